// Hermitian indefinite systems with Bunch and Kaufman's pivots, and the inertia.
#pragma once

#include "interface/lapack/driver.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/dense/inertia.hpp"
#include "magmablas/dense/thin_drivers.hpp"

namespace pumice::lapack {

// Any others would take the solve outside the matrix.
inline void require_block_pivots(const magma_int_t* ipiv, magma_int_t n, int argument) {
  for (magma_int_t k = 0; k < n; ++k) {
    const magma_int_t pivot = ipiv[k];
    require(-n <= pivot && pivot <= n && pivot != 0, argument, "a pivot's magnitude is outside 1 ... n");
    if (pivot > 0) continue;
    ++k;
    require(k < n && ipiv[k] == pivot, argument, "a negative pivot has no equal beside it");
  }
}

// cuSOLVER has only the real forms. Its sytrf overtakes the host's at an order this many times LU's
// threshold, on an H100 beside 16 threads.
template <class T>
DenseWork indefinite_work(magma_int_t n, magma_int_t columns) {
  constexpr std::int64_t kLaterOffload = 4;
  const std::int64_t order = ceil_div(n, kLaterOffload);
  return {Dense::kLu, order, ceil_div(columns, kLaterOffload), order,
          kIsComplex<T> ? std::optional(Processor::kCpu) : std::nullopt};
}

template <class T>
magma_int_t hetrf(Caller caller, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda, magma_int_t* ipiv) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  const auto matrix = checked_matrix(a, n, n, lda, 3);
  if (n == 0) return 0;
  require_host_array(ipiv, 5);
  const auto body = [&](const Executor& executor, Matrix<T> ld) {
    return dense::ThinDrivers<T>::hetrf(executor, uplo, ld, ipiv);
  };
  return run_hybrid(caller, indefinite_work<T>(n, n), body, updating(matrix, uplo));
}

template <class T>
magma_int_t hetrs(Caller caller, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                  const magma_int_t* ipiv, T* b, magma_int_t ldb) {
  require_uplo(uplo, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2, ipiv);
  const auto body = [&](const Executor& executor, Matrix<T> ld, Matrix<T> x) {
    executor.finish();
    require_block_pivots(ipiv, n, 6);
    dense::ThinDrivers<T>::hetrs(executor, uplo, ld, ipiv, x);
  };
  return system.solve(caller, indefinite_work<T>(n, nrhs), uplo, body);
}

template <class T>
magma_int_t hesv(Caller caller, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                 magma_int_t* ipiv, T* b, magma_int_t ldb) {
  require_uplo(uplo, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2, ipiv);
  const auto body = [&](const Executor& executor, Matrix<T> ld, Matrix<T> x) {
    const magma_int_t info = dense::ThinDrivers<T>::hetrf(executor, uplo, ld, ipiv);
    if (info == 0) dense::ThinDrivers<T>::hetrs(executor, uplo, ld, ipiv, x);
    return info;
  };
  return system.factor_and_solve(caller, indefinite_work<T>(n, n), uplo, body);
}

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
    if (!ipiv.empty()) require_block_pivots(ipiv.data, static_cast<magma_int_t>(a.rows), pivots.argument);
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
  require_size(n, 1);
  return count_signs(caller, checked_matrix(a, n, n, lda, 2), MagmaLower, {{nullptr, 0, 0, 1, 1}, 3}, counts);
}

template <class T>
magma_int_t heinertia(Caller caller, magma_uplo_t uplo, magma_int_t n, const T* a, magma_int_t lda,
                      const magma_int_t* ipiv, int* counts) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  const auto factors = checked_matrix(a, n, n, lda, 3);
  return count_signs(caller, factors, uplo, blas::checked_matrix(ipiv, n, n > 0 ? 1 : 0, n, 5), counts);
}

}  // namespace pumice::lapack
