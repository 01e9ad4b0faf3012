// The inertia of a factored Hermitian matrix.
#pragma once

#include "interface/lapack/systems.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/dense/inertia.hpp"

namespace pumice::lapack {

// Only two diagonals of A are copied to the host. Without pivots, D is A's diagonal. The counts are the
// argument after the last of the others.
template <class T>
magma_int_t count_signs(Caller caller, const blas::MatrixArgument<const T>& a, magma_uplo_t uplo,
                        const blas::MatrixArgument<const magma_int_t>& pivots, int* counts) {
  const auto diagonal = [&](const T* first, std::int64_t length) {
    return reading(blas::checked_matrix(first, 1, length, a.column_step + 1, a.argument));
  };
  const auto body = [&](const Executor& /*executor*/, Matrix<T> d, Matrix<T> e, Matrix<magma_int_t> ipiv,
                        Matrix<int> result) {
    if (!ipiv.empty())
      require_pivots(Method::kLdl, ipiv.data, static_cast<magma_int_t>(a.rows), pivots.argument);
    cpu::in_default_float_mode([&] { dense::inertia<T>(d, e, ipiv.data, result.data); });
  };
  const bool has_blocks = !pivots.empty() && a.rows > 1;
  if (!a.empty()) require_pointer(a.data, a.argument);
  return run_hybrid(
      caller, {Dense::kProduct, a.rows + 1, 1, 1, Processor::kCpu}, body, diagonal(a.data, a.rows),
      has_blocks ? diagonal(uplo == MagmaLower ? a.at(1, 0) : a.at(0, 1), a.rows - 1) : diagonal(nullptr, 0),
      reading(pivots), updating(blas::checked_matrix(counts, 3, 1, 3, pivots.argument + 1)));
}

template <class T>
magma_int_t diinertia(Caller caller, magma_int_t n, const T* a, magma_int_t lda, int* counts) {
  require_first(n);
  return count_signs(caller, checked_matrix(a, n, n, lda, 2), MagmaLower, {{nullptr, 0, 0, 1, 1}, 3}, counts);
}

template <class T>
magma_int_t heinertia(Caller caller, magma_uplo_t uplo, magma_int_t n, const T* a, magma_int_t lda,
                      const magma_int_t* ipiv, int* counts) {
  require_first(uplo, n);
  const auto factors = checked_matrix(a, n, n, lda, 3);
  return count_signs(caller, factors, uplo, blas::checked_matrix(ipiv, n, n > 0 ? 1 : 0, n, 5), counts);
}

}  // namespace pumice::lapack
