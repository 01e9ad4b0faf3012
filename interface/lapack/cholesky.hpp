// Cholesky, the solves and the inverse that follow from it, and the inverse of a triangular matrix.
#pragma once

#include "interface/lapack/driver.hpp"

namespace pumice::lapack {

// potrf, potri and hetrf_nopiv.
template <class T, class Body>
magma_int_t in_place(Caller caller, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda,
                     const Body& body) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  const auto matrix = checked_matrix(a, n, n, lda, 3);
  return n == 0 ? 0 : run_hybrid(caller, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo));
}

template <class T>
magma_int_t potrf(Caller caller, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda) {
  return in_place(caller, uplo, n, a, lda, [&](const Executor& executor, Matrix<T> triangle) {
    return dispatch(executor, &Lapack<T>::potrf, uplo, triangle);
  });
}

template <class T>
magma_int_t potri(Caller caller, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda) {
  return in_place(caller, uplo, n, a, lda, [&](const Executor& executor, Matrix<T> triangle) {
    const magma_int_t info = vendor::first_zero_pivot<T>(executor, triangle);
    if (info == 0) dispatch(executor, &Lapack<T>::potri, uplo, triangle);
    return info;
  });
}

template <class T>
magma_int_t potrs(Caller caller, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                  T* b, magma_int_t ldb) {
  require_uplo(uplo, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2);
  const auto body = [&](const Executor& executor, Matrix<T> l, Matrix<T> x) {
    dispatch(executor, &Lapack<T>::potrs, uplo, l, x);
  };
  return system.solve(caller, {Dense::kProduct, n, nrhs, n}, uplo, body);
}

template <class T>
magma_int_t posv(Caller caller, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                 T* b, magma_int_t ldb) {
  require_uplo(uplo, 1);
  const System system(n, nrhs, a, lda, b, ldb, 2);
  const auto body = [&](const Executor& executor, Matrix<T> l, Matrix<T> x) {
    const magma_int_t info = dispatch(executor, &Lapack<T>::potrf, uplo, l);
    if (info == 0) dispatch(executor, &Lapack<T>::potrs, uplo, l, x);
    return info;
  };
  return system.factor_and_solve(caller, {Dense::kCholesky, n, n, n}, uplo, body);
}

template <class T>
magma_int_t trtri(Caller caller, magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, T* a, magma_int_t lda) {
  require_uplo(uplo, 1);
  require_diag(diag, 2);
  require_size(n, 3);
  const auto matrix = checked_matrix(a, n, n, lda, 4);
  if (n == 0) return 0;
  const auto body = [&](const Executor& executor, Matrix<T> triangle) {
    const magma_int_t info = diag == MagmaUnit ? 0 : vendor::first_zero_pivot<T>(executor, triangle);
    if (info == 0) dispatch(executor, &Lapack<T>::trtri, {uplo, MagmaNoTrans, diag}, triangle);
    return info;
  };
  return run_hybrid(caller, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo));
}

}  // namespace pumice::lapack
