// Householder QR in LAPACK's format, and least squares.
#pragma once

#include <vector>

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/qr.hpp"
#include "magmablas/spectral/batches.hpp"

namespace pumice::lapack {

// A small matrix takes the batches' algorithm, so that a member has the single call's bits.
template <class T>
bool is_as_member(const Executor& executor, Matrix<T> a) {
  return !executor.uses_vendor() && spectral::is_small(a.rows, a.columns);
}

// The first four arguments of both forms of geqrf.
template <class T>
blas::MatrixArgument<T> checked_general(magma_int_t m, magma_int_t n, T* a, magma_int_t lda) {
  require_size(m, 1);
  require_size(n, 2);
  return checked_matrix(a, m, n, lda, 3);
}

template <class T>
magma_int_t factor(Caller caller, const blas::MatrixArgument<T>& a, T* tau) {
  const std::int64_t reflectors = std::min(a.rows, a.columns);
  if (reflectors == 0) return 0;
  require_host_array(tau, 5);
  const auto body = [&](const Executor& executor, Matrix<T> qr) {
    if (is_as_member(executor, qr))
      return spectral::Batches<T>::qr_alone(executor, spectral::QrTask::kFactor, qr, tau, reflectors);
    dispatch(executor, &Lapack<T>::geqrf, qr, tau);
  };
  return run_hybrid(caller, {Dense::kQr, a.rows, a.columns, reflectors}, body, updating(a));
}

template <class T>
magma_int_t geqrf2(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, T* tau) {
  return factor(caller, checked_general(m, n, a, lda), tau);
}

template <class T>
magma_int_t geqrf(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, T* tau, T* work,
                  magma_int_t lwork) {
  const auto matrix = checked_general(m, n, a, lda);
  const WorkArgument workspace(work, n, lwork, lwork == kQuery, 6);
  if (lwork != kQuery) factor(caller, matrix, tau);
  workspace.tell_size();
  return 0;
}

template <class T>
magma_int_t ungqr(Caller caller, magma_int_t m, magma_int_t n, magma_int_t k, T* a, magma_int_t lda,
                  const T* tau) {
  require_size(m, 1);
  require(0 <= n && n <= m, 2, "n is outside 0 ... m");
  require(0 <= k && k <= n, 3, "k is outside 0 ... n");
  const auto matrix = checked_matrix(a, m, n, lda, 4);
  if (n == 0) return 0;
  if (k > 0) require_host_array(tau, 6);
  const auto body = [&](const Executor& executor, Matrix<T> q) {
    if (is_as_member(executor, q))
      return spectral::Batches<T>::qr_alone(executor, spectral::QrTask::kGenerate, q, const_cast<T*>(tau), k);
    dispatch(executor, &Lapack<T>::ungqr, q, k, tau);
  };
  return run_hybrid(caller, {Dense::kQr, m, n, std::max<magma_int_t>(k, 1)}, body, updating(matrix));
}

template <class T>
magma_int_t ungqr_gpu(Caller caller, magma_int_t m, magma_int_t n, magma_int_t k, T* a, magma_int_t lda,
                      const T* tau, const T* /*triangles*/, magma_int_t /*block*/) {
  return ungqr(caller, m, n, k, a, lda, tau);
}

template <class T>
magma_int_t unmqr(Caller caller, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                  magma_int_t k, T* a, magma_int_t lda, const T* tau, T* c, magma_int_t ldc, T* work,
                  magma_int_t lwork) {
  require_side(side, 1);
  require_trans(trans, 2);
  require(!kIsComplex<T> || trans != MagmaTrans, 2, "a complex Q takes MagmaNoTrans or MagmaConjTrans");
  require_size(m, 3);
  require_size(n, 4);
  const magma_int_t order = side == MagmaLeft ? m : n;
  require(0 <= k && k <= order, 5, "k is outside 0 ... the order of Q");
  const auto reflectors = checked_matrix(a, order, k, lda, 6);
  const auto matrix = checked_matrix(c, m, n, ldc, 9);
  const WorkArgument workspace(work, side == MagmaLeft ? n : m, lwork, lwork == kQuery, 11);
  if (lwork != kQuery && m > 0 && n > 0 && k > 0) {
    require_host_array(tau, 8);
    const auto body = [&](const Executor& executor, Matrix<T> q, Matrix<T> product) {
      dispatch(executor, &Lapack<T>::unmqr, side, trans, q, tau, product, vendor::Reflectors::kShared);
    };
    run_hybrid(caller, {Dense::kQr, m, n, k}, body, reading(reflectors), updating(matrix));
  }
  workspace.tell_size();
  return 0;
}

template <class T>
magma_int_t least_squares(const Executor& executor, Matrix<T> a, Matrix<T> b) {
  if (!executor.uses_vendor() && b.columns > 0) return dense::Qr<T>::least_squares(executor, a, b);
  std::vector<T> tau(a.columns);
  dispatch(executor, &Lapack<T>::geqrf, a, tau.data());
  if (b.columns == 0) return 0;
  const Matrix<T> r = a.block(0, 0, a.columns, a.columns);
  if (const magma_int_t info = vendor::first_zero_pivot<T>(executor, r)) return info;
  dispatch(executor, &Lapack<T>::unmqr, MagmaLeft, MagmaConjTrans, a, tau.data(), b,
           vendor::Reflectors::kOwn);
  dispatch(executor, &Blas<T>::trsm, MagmaLeft, {MagmaUpper}, from_real<T>(1), r, b.some_rows(0, a.columns));
  return 0;
}

template <class T>
magma_int_t gels(Caller caller, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs, T* a,
                 magma_int_t lda, T* b, magma_int_t ldb, T* work, magma_int_t lwork) {
  require(trans == MagmaNoTrans, 1, "as in MAGMA, it must be MagmaNoTrans");
  require_size(m, 2);
  require(0 <= n && n <= m, 3, "as in MAGMA, n must be in 0 ... m");
  require_size(nrhs, 4);
  const auto matrix = checked_matrix(a, m, n, lda, 5);
  const auto rhs = checked_matrix(b, m, nrhs, ldb, 7);
  const WorkArgument workspace(work, 1, lwork, lwork == kQuery, 9);
  const bool idle = lwork == kQuery || n == 0;
  const magma_int_t info =
      idle ? 0 : run_hybrid(caller, {Dense::kQr, m, n, n}, least_squares<T>, updating(matrix), updating(rhs));
  workspace.tell_size();
  return info;
}

}  // namespace pumice::lapack
