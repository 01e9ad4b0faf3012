#include "testing/testers/reductions/findings.hpp"

#include <cmath>
#include <limits>

#include "testing/support/inputs.hpp"
#include "testing/support/timing.hpp"

namespace pumice::tester {

LapackError lapack_error(Value got, Value reference, double scale, int64_t terms, Precision precision) {
  // Ours: one rounding, and an ulp for a complex modulus. LAPACK's: an ulp of a double for each term.
  const double ours = std::ldexp(2.0, 1 - digits(precision));
  const double theirs = static_cast<double>(terms + 4) * std::numeric_limits<double>::epsilon();
  const double difference = std::hypot(got.re - reference.re, got.im - reference.im);
  return {difference == 0 ? 0 : difference / scale, ours + theirs};
}

bool checks_against_lapack(const Session& session) {
  return session.options().check && is_moderate(session.options().input);
}

void report(Session& session, Row row, const Findings& found) {
  const auto bytes = static_cast<double>(found.bytes);
  row.text("route", found.route)
      .microseconds("us", found.seconds)
      .fixed("GB/s", billions_per_second(bytes, found.seconds), 1)
      .fixed("Gflop/s", billions_per_second(static_cast<double>(found.flops), found.seconds), 1)
      .ratio("/ceiling", session.seconds_at_read_ceiling(bytes), found.seconds);
  if (found.cublas_seconds) row.ratio("/cuBLAS", found.cublas_seconds, found.seconds);
  if (found.lapack_seconds) row.ratio("/LAPACK", found.lapack_seconds, found.seconds);
  if (found.async_seconds) row.microseconds("async_us", found.async_seconds);
  if (found.cublas_async_seconds) row.ratio("async/cuBLAS", found.cublas_async_seconds, found.async_seconds);
  if (session.options().check) {
    row.general("LAPACK_err", found.lapack ? std::optional(found.lapack->error) : std::nullopt);
  }
  if (found.ulp) row.general("ulp", found.ulp);
  if (found.async_ulp) row.general("async_ulp", found.async_ulp);
  if (found.cublas_ulp) row.general("cuBLAS_ulp", found.cublas_ulp);

  const bool near_lapack = !found.lapack || found.lapack->error <= found.lapack->allowed;
  const bool exact = found.ulp.value_or(0) == 0 && found.async_ulp.value_or(0) == 0;
  session.report(row, found.forms_agree && near_lapack && exact);
}

}  // namespace pumice::tester
