// BLAS 2.
#pragma once

#include <cstdint>

#include "interface/blas/dispatch.hpp"

namespace pumice::blas {

template <class T>
void scale(Caller caller, T beta, const VectorArgument<T>& y) {
  if (is_one(beta)) return;
  const Call call = updates::stream_through<T>(caller, {y.operand()}, y.length);
  dense::gemv<T>(call, T{}, {}, {}, beta, dense::column_of<T>(y));
}

template <class T>
void gemv(Caller caller, magma_trans_t trans, magma_int_t m, magma_int_t n, T alpha, const T* a,
          magma_int_t lda, const T* x, magma_int_t incx, T beta, T* y, magma_int_t incy) {
  require_trans(trans, 1);
  require_size(m, 2);
  require_size(n, 3);
  const auto matrix = checked_matrix(a, m, n, lda, 5);
  const auto in = checked_vector(x, trans == MagmaNoTrans ? n : m, incx, 7);
  const auto out = checked_vector(y, trans == MagmaNoTrans ? m : n, incy, 10);
  if (m == 0 || n == 0) return;
  if (is_zero(alpha)) return scale(caller, beta, out);
  dispatch(BlasCall(caller, int64_t{m} * n, matrix, in, out), &Blas<T>::gemv, trans, alpha, matrix, in, beta,
           out);
}

template <class T>
void hemv(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* a, magma_int_t lda, const T* x,
          magma_int_t incx, T beta, T* y, magma_int_t incy) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  const auto matrix = checked_triangle(a, n, lda, 4, uplo);
  const auto in = checked_vector(x, n, incx, 6);
  const auto out = checked_vector(y, n, incy, 9);
  if (n == 0) return;
  if (is_zero(alpha)) return scale(caller, beta, out);
  dispatch(BlasCall(caller, n, matrix, in, out), &Blas<T>::hemv, uplo, alpha, matrix, in, beta, out);
}

template <class T>
void ger(Caller caller, Symmetry symmetry, magma_int_t m, magma_int_t n, T alpha, const T* x,
         magma_int_t incx, const T* y, magma_int_t incy, T* a, magma_int_t lda) {
  require_size(m, 1);
  require_size(n, 2);
  const auto left = checked_vector(x, m, incx, 4);
  const auto right = checked_vector(y, n, incy, 6);
  const auto matrix = checked_matrix(a, m, n, lda, 8);
  if (m == 0 || n == 0 || is_zero(alpha)) return;
  dispatch(BlasCall(caller, int64_t{m} * n, left, right, matrix), &Blas<T>::ger, symmetry, alpha, left, right,
           matrix);
}

template <class T>
void her2(Caller caller, magma_uplo_t uplo, magma_int_t n, T alpha, const T* x, magma_int_t incx, const T* y,
          magma_int_t incy, T* a, magma_int_t lda) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  const auto left = checked_vector(x, n, incx, 4);
  const auto right = checked_vector(y, n, incy, 6);
  const auto matrix = checked_triangle(a, n, lda, 8, uplo);
  if (n == 0 || is_zero(alpha)) return;
  dispatch(BlasCall(caller, int64_t{n} * n, left, right, matrix), &Blas<T>::her2, uplo, alpha, left, right,
           matrix);
}

template <class T>
void her(Caller caller, magma_uplo_t uplo, magma_int_t n, RealOf<T> alpha, const T* x, magma_int_t incx, T* a,
         magma_int_t lda) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  const auto in = checked_vector(x, n, incx, 4);
  const auto matrix = checked_triangle(a, n, lda, 6, uplo);
  if (n == 0 || is_zero(alpha)) return;
  dispatch(BlasCall(caller, n, in, matrix), &Blas<T>::her, uplo, alpha, in, matrix);
}

// trmv and trsv.
template <class T>
void triangular(Caller caller, Apply apply, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                magma_int_t n, const T* a, magma_int_t lda, T* x, magma_int_t incx) {
  require_uplo(uplo, 1);
  require_trans(trans, 2);
  require_diag(diag, 3);
  require_size(n, 4);
  const auto matrix = checked_triangle(a, n, lda, 5, uplo, diag);
  const auto out = checked_vector(x, n, incx, 7);
  if (n == 0) return;
  const auto routine = apply == Apply::kSolve ? &Blas<T>::trsv : &Blas<T>::trmv;
  dispatch(BlasCall(caller, n, matrix, out), routine, {uplo, trans, diag}, matrix, out);
}

}  // namespace pumice::blas
