// LU with partial pivoting, and the solves and the inverse that follow from it.
#pragma once

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/getri.hpp"

namespace pumice::lapack {

// A pivot out of range would take the row swaps outside the matrix. Earlier work may still be writing them.
inline void require_pivots(const Executor& executor, const magma_int_t* ipiv, magma_int_t n, int argument) {
  executor.finish();
  require(std::all_of(ipiv, ipiv + n, [n](magma_int_t pivot) { return 1 <= pivot && pivot <= n; }), argument,
          "a pivot is outside 1 ... n");
}

template <class T>
magma_int_t getrf(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, magma_int_t* ipiv) {
  require_size(m, 1);
  require_size(n, 2);
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  if (m == 0 || n == 0) return 0;
  require_host_array(ipiv, 5);
  const auto body = [&](const Executor& executor, Matrix<T> lu) {
    return dispatch(executor, &Lapack<T>::getrf, lu, ipiv);
  };
  return run_hybrid(caller, {Dense::kLu, m, n, std::min(m, n)}, body, updating(matrix));
}

template <class T>
magma_int_t getrs(Caller caller, magma_trans_t trans, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                  const magma_int_t* ipiv, T* b, magma_int_t ldb) {
  require_trans(trans, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2, ipiv);
  const auto body = [&](const Executor& executor, Matrix<T> lu, Matrix<T> x) {
    require_pivots(executor, ipiv, n, 6);
    dispatch(executor, &Lapack<T>::getrs, trans, lu, ipiv, x);
  };
  return system.solve(caller, {Dense::kProduct, n, nrhs, n}, MagmaFull, body);
}

template <class T>
magma_int_t gesv(Caller caller, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, magma_int_t* ipiv,
                 T* b, magma_int_t ldb) {
  const System system(n, nrhs, a, lda, b, ldb, 1, ipiv);
  const auto body = [&](const Executor& executor, Matrix<T> lu, Matrix<T> x) {
    const magma_int_t info = dispatch(executor, &Lapack<T>::getrf, lu, ipiv);
    if (info == 0) dispatch(executor, &Lapack<T>::getrs, MagmaNoTrans, lu, ipiv, x);
    return info;
  };
  return system.factor_and_solve(caller, {Dense::kLu, n, n, n}, MagmaFull, body);
}

template <class T>
magma_int_t getri(Caller caller, magma_int_t n, T* a, magma_int_t lda, const magma_int_t* ipiv, T* work,
                  magma_int_t lwork) {
  require_size(n, 1);
  const auto factors = checked_matrix(a, n, n, lda, 2);
  if (lwork == kQuery) {
    require_pointer(work, 5);
    const T least = WorkArgument<T>::entry_for(std::max<double>(n, 1));
    deliver_from_host(caller.queue, work, &least, sizeof least);
    return 0;
  }
  require(lwork >= n, 6, "the workspace is too small");
  if (n == 0) return 0;
  require_host_array(ipiv, 4);
  const auto body = [&](const Executor& executor, Matrix<T> lu) {
    require_pivots(executor, ipiv, n, 4);
    return dense::getri(executor, lu, ipiv);
  };
  return run_hybrid(caller, {Dense::kLu, n, n, n}, body, updating(factors));
}

}  // namespace pumice::lapack
