// The solve that is right to its last bit.
#pragma once

#include <vector>

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/gesv_accurate.hpp"

namespace pumice::lapack {

// One more than a size must fit too.
inline magma_int_t counted(std::int64_t size, int argument) {
  if (size >= std::numeric_limits<magma_int_t>::max())
    fail_argument(MAGMA_ERR_NOT_SUPPORTED, argument, "LAPACK cannot count that far; build with MAGMA_ILP64");
  return static_cast<magma_int_t>(size);
}

template <class T>
blas::MatrixArgument<T> checked(T* data, magma_int_t rows, magma_int_t columns, std::int64_t ld,
                                int argument) {
  require_ld(ld, rows, argument + 1);
  return checked_matrix(data, rows, columns, counted(ld, argument + 1), argument);
}

template <class T>
magma_int_t gesv_accurate(Caller caller, std::int64_t order, std::int64_t columns, const T* a,
                          std::int64_t lda, const T* b, std::int64_t ldb, T* x, std::int64_t ldx,
                          RealOf<T>* errors) {
  require_first(order, columns);
  const magma_int_t n = counted(order, 1);
  const magma_int_t nrhs = counted(columns, 2);
  const auto matrix = checked(a, n, n, lda, 3);
  const auto right = checked(b, n, nrhs, ldb, 5);
  const auto solution = checked(x, n, nrhs, ldx, 7);
  if (nrhs == 0) return 0;
  if (errors != nullptr) require_host_array(errors, 9);
  resolve_queue(caller.queue).require_not_capturing();

  std::vector<RealOf<T>> estimates(nrhs, n == 0 ? 0 : std::numeric_limits<RealOf<T>>::infinity());
  const auto body = [&](const Executor& executor, Matrix<T> its_a, Matrix<T> its_b, Matrix<T> its_x) {
    return dense::gesv_accurate<T>(executor, its_a, its_b, its_x, estimates.data());
  };
  auto right_sides = reading(right);
  right_sides.may_be_output = true;
  const magma_int_t info = n == 0 ? 0
                                  : run_hybrid(caller, {Dense::kLu, n, n, n}, body, reading(matrix),
                                               right_sides, updating(solution));
  if (errors != nullptr) std::copy(estimates.begin(), estimates.end(), errors);
  return info;
}

}  // namespace pumice::lapack
