// LU and LDL^H without pivots. They run on our own kernels whatever the queue's arithmetic.
#pragma once

#include "interface/lapack/cholesky.hpp"
#include "magmablas/dense/cholesky.hpp"

namespace pumice::lapack {

template <class T>
magma_int_t getrf_nopiv(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda) {
  require_size(m, 1);
  require_size(n, 2);
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  if (m == 0 || n == 0) return 0;
  const auto body = [&](const Executor& executor, Matrix<T> lu) {
    return dense::Repeatable<T>::lapack().getrf(executor, lu, nullptr);
  };
  return run_hybrid(caller, {Dense::kLu, m, n, std::min(m, n)}, body, updating(matrix));
}

template <class T>
magma_int_t getrs_nopiv(Caller caller, magma_trans_t trans, magma_int_t n, magma_int_t nrhs, T* a,
                        magma_int_t lda, T* b, magma_int_t ldb) {
  require_trans(trans, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2);
  const auto body = [&](const Executor& executor, Matrix<T> lu, Matrix<T> x) {
    dense::Repeatable<T>::lapack().getrs(executor, trans, lu, nullptr, x);
  };
  return system.solve(caller, {Dense::kProduct, n, nrhs, n}, MagmaFull, body);
}

template <class T>
magma_int_t gesv_nopiv(Caller caller, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, T* b,
                       magma_int_t ldb) {
  const System system(n, nrhs, a, lda, b, ldb, 1);
  const auto body = [&](const Executor& executor, Matrix<T> lu, Matrix<T> x) {
    const Lapack<T>& ours = dense::Repeatable<T>::lapack();
    const magma_int_t info = ours.getrf(executor, lu, nullptr);
    if (info == 0) ours.getrs(executor, MagmaNoTrans, lu, nullptr, x);
    return info;
  };
  return system.factor_and_solve(caller, {Dense::kLu, n, n, n}, MagmaFull, body);
}

template <class T>
magma_int_t hetrf_nopiv(Caller caller, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda) {
  return in_place(caller, uplo, n, a, lda, [&](const Executor& executor, Matrix<T> ld) {
    return dense::Ldl<T>::factor(executor, uplo, ld);
  });
}

template <class T>
magma_int_t hetrs_nopiv(Caller caller, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a,
                        magma_int_t lda, T* b, magma_int_t ldb) {
  require_uplo(uplo, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2);
  const auto body = [&](const Executor& executor, Matrix<T> ld, Matrix<T> x) {
    dense::Ldl<T>::solve(executor, uplo, ld, x);
  };
  return system.solve(caller, {Dense::kProduct, n, nrhs, n}, uplo, body);
}

template <class T>
magma_int_t hesv_nopiv(Caller caller, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a,
                       magma_int_t lda, T* b, magma_int_t ldb) {
  require_uplo(uplo, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2);
  const auto body = [&](const Executor& executor, Matrix<T> ld, Matrix<T> x) {
    const magma_int_t info = dense::Ldl<T>::factor(executor, uplo, ld);
    if (info == 0) dense::Ldl<T>::solve(executor, uplo, ld, x);
    return info;
  };
  return system.factor_and_solve(caller, {Dense::kCholesky, n, n, n}, uplo, body);
}

}  // namespace pumice::lapack
