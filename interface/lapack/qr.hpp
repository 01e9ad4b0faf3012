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

template <class T>
magma_int_t geqrf2(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, T* tau) {
  require_first(m, n);
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  const magma_int_t k = std::min(m, n);
  if (k == 0) return 0;
  require_host_array(tau, 5);
  const auto body = [&](const Executor& executor, Matrix<T> qr) {
    if (!is_as_member(executor, qr)) return Lapack<T>::geqrf(executor, qr, tau);
    spectral::Batches<T>::qr_alone(executor, spectral::QrTask::kFactor, qr, tau, k);
  };
  return run_hybrid(caller, {Dense::kQr, m, n, k}, body, updating(matrix));
}

template <class T>
magma_int_t geqrf(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, T* tau, T* work,
                  magma_int_t lwork) {
  require_first(m, n);
  require_ld(lda, m, 4);
  return Workspace(work, n, lwork, 6).around([&] { return geqrf2(caller, m, n, a, lda, tau); });
}

// With column pivots, which cuSOLVER lacks.
template <class T>
magma_int_t geqp3(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, magma_int_t* jpvt,
                  T* tau, T* work, magma_int_t lwork, RealOf<T>* /*rwork*/ = nullptr) {
  require_first(m, n);
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  const auto body = [&](const Executor& executor, Matrix<T> qr, Matrix<T> its_tau) {
    return ThinDrivers<T>::geqp3(executor, qr, jpvt, its_tau.data);
  };
  return around_any_workspace(caller, work, 1, lwork, 7, [&]() -> magma_int_t {
    const magma_int_t k = std::min(m, n);
    if (k == 0) return 0;
    require_host_array(jpvt, 5);
    return run_hybrid(caller, {Dense::kQr, m, n, k, Processor::kCpu}, body, updating(matrix),
                      updating(checked_matrix(tau, k, 1, k, 6)));
  });
}

template <class T, class... Unused>
magma_int_t ungqr(Caller caller, magma_int_t m, magma_int_t n, magma_int_t k, T* a, magma_int_t lda, T* tau,
                  Unused... /*triangles_and_block*/) {
  require_first(m);
  require(0 <= n && n <= m, 2, "n is outside 0 ... m");
  require(0 <= k && k <= n, 3, "k is outside 0 ... n");
  const auto matrix = checked_matrix(a, m, n, lda, 4);
  if (n == 0) return 0;
  if (k > 0) require_host_array(tau, 6);
  const auto body = [&](const Executor& executor, Matrix<T> q) {
    if (!is_as_member(executor, q)) return Lapack<T>::ungqr(executor, q, k, tau);
    spectral::Batches<T>::qr_alone(executor, spectral::QrTask::kGenerate, q, tau, k);
  };
  return run_hybrid(caller, {Dense::kQr, m, n, std::max<magma_int_t>(k, 1)}, body, updating(matrix));
}

template <class T>
magma_int_t unmqr(Caller caller, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                  magma_int_t k, T* a, magma_int_t lda, const T* tau, T* c, magma_int_t ldc, T* work,
                  magma_int_t lwork) {
  require_first(side, trans);
  require(!kIsComplex<T> || trans != MagmaTrans, 2, "a complex Q takes MagmaNoTrans or MagmaConjTrans");
  require_size(m, 3);
  require_size(n, 4);
  const magma_int_t order = side == MagmaLeft ? m : n;
  require(0 <= k && k <= order, 5, "k is outside 0 ... the order of Q");
  const auto reflectors = checked_matrix(a, order, k, lda, 6);
  const auto matrix = checked_matrix(c, m, n, ldc, 9);
  const auto body = [&](const Executor& executor, Matrix<T> q, Matrix<T> product) {
    Lapack<T>::unmqr(executor, side, trans, q, tau, product, vendor::Reflectors::kShared);
  };
  return Workspace(work, side == MagmaLeft ? n : m, lwork, 11).around([&]() -> magma_int_t {
    if (matrix.empty() || k == 0) return 0;
    require_host_array(tau, 8);
    return run_hybrid(caller, {Dense::kQr, m, n, k}, body, reading(reflectors), updating(matrix));
  });
}

template <class T>
magma_int_t least_squares(const Executor& executor, Matrix<T> a, Matrix<T> b) {
  if (!executor.uses_vendor() && b.columns > 0) return dense::Qr<T>::least_squares(executor, a, b);
  std::vector<T> tau(a.columns);
  Lapack<T>::geqrf(executor, a, tau.data());
  if (b.columns == 0) return 0;
  const Matrix<T> r = a.block(0, 0, a.columns, a.columns);
  if (const magma_int_t info = vendor::first_zero_pivot<T>(executor, r)) return info;
  Lapack<T>::unmqr(executor, MagmaLeft, MagmaConjTrans, a, tau.data(), b, vendor::Reflectors::kOwn);
  dense::Blas<T>::triangular(executor, dense::Apply::kSolve, MagmaLeft, {MagmaUpper}, from_real<T>(1), r,
                             b.some_rows(0, a.columns));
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
  return Workspace(work, 1, lwork, 9).around([&] {
    return n == 0 ? 0
                  : run_hybrid(caller, {Dense::kQr, m, n, n}, &least_squares<T>, updating(matrix),
                               updating(rhs));
  });
}

}  // namespace pumice::lapack
