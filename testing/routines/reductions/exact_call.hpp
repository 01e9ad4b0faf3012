// The same reductions from the MPFR oracle, on data in host memory.
#pragma once

#include "testing/routines/reductions/matrix_call.hpp"
#include "testing/routines/reductions/vector_call.hpp"

namespace pumice::tester {

Value exact(const VectorCall& call);
Value exact(const MatrixCall& call);

// The error in ulp of the result's precision. For an index it is the number of positions.
double ulp_error(Value got, Value want, Precision precision);
double ulp_error(Value got, Value want, const VectorRoutine& routine);

}  // namespace pumice::tester
