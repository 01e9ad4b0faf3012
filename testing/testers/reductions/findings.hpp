// What a reduction tester finds for one size, and the row that shows it.
#pragma once

#include <optional>
#include <string>

#include "testing/routines/reductions/dispatch.hpp"
#include "testing/testers/session.hpp"

namespace pumice::tester {

struct LapackError {
  double error;
  double allowed;
};

// Compares with a sum of that many terms in double precision. The error is relative to scale.
LapackError lapack_error(Value got, Value reference, double scale, int64_t terms, Precision precision);

// Whether -c also compares with LAPACK, which cannot be trusted on extreme input.
bool checks_against_lapack(const Session& session);

// What was not measured stays unset, and has no column.
struct Findings {
  std::string route;
  int64_t bytes = 0;
  int64_t flops = 0;
  double seconds = 0;
  std::optional<double> cublas_seconds;
  std::optional<double> async_seconds;
  std::optional<double> cublas_async_seconds;
  std::optional<double> lapack_seconds;
  std::optional<LapackError> lapack;
  std::optional<double> ulp;
  std::optional<double> async_ulp;
  std::optional<double> cublas_ulp;
  bool forms_agree = true;  // the blocking and the status form gave the same bits
};

// Adds the findings to a row that holds the sizes, and reports it.
void report(Session& session, Row row, const Findings& found);

}  // namespace pumice::tester
