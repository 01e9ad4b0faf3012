// The same reductions from the host's BLAS and LAPACK, on data in host memory.
#pragma once

#include "testing/routines/reductions/matrix_call.hpp"
#include "testing/routines/reductions/vector_call.hpp"

namespace pumice::tester {

// BLAS has no iamin, so that runs iamax, which is as much work.
Value lapack(const VectorCall& call);
Value lapack(const MatrixCall& call);

}  // namespace pumice::tester
