// Householder QR in LAPACK's format, and least squares.
#pragma once

#include <vector>

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/factorisations.hpp"
#include "magmablas/spectral/solvers.hpp"

namespace pumice::lapack {

// A small matrix takes the batches' algorithm, so that a member has the single call's bits.
template <class T>
bool is_as_member(const Executor& executor, Matrix<T> a) {
  return !executor.uses_vendor() && spectral::is_small(a.rows, a.columns);
}

template <class T>
magma_int_t geqrf(Caller caller, Integer m, Integer n, Output<T>&& a, Placed<T*> tau, Workspace<T> work) {
  require_legal(m, n, a.sized(m, n));
  const std::int64_t k = std::min(a.rows, a.columns);
  const auto body = [&](const Executor& executor, Matrix<T> qr) {
    if (!is_as_member(executor, qr)) return Lapack<T>::geqrf(executor, qr, tau);
    spectral::Batches<T>::qr_alone(executor, spectral::QrTask::kFactor, qr, tau, k);
  };
  return work.around(n, [&]() -> magma_int_t {
    if (k == 0) return 0;
    require_host_array(tau, tau.place);
    return run_hybrid(caller, {Dense::kQr, m, n, k}, body, a);
  });
}

// With column pivots, which cuSOLVER lacks.
template <class T>
magma_int_t geqp3(Caller caller, Integer m, Integer n, Output<T>&& a, Integers jpvt, Output<T>&& tau,
                  Workspace<T> work) {
  require_legal(m, n, a.sized(m, n));
  const auto body = [&](const Executor& executor, Matrix<T> qr, Matrix<T> its_tau) {
    return Lapack<T>::geqp3(executor, qr, jpvt, its_tau.data);
  };
  return work.around_in_any_memory(caller, 1, [&]() -> magma_int_t {
    const std::int64_t k = std::min(a.rows, a.columns);
    if (k == 0) return 0;
    require_host_array(jpvt, jpvt.place);
    return run_hybrid(caller, {Dense::kQr, m, n, k, MagmaRouteCPU}, body, a, tau.as_column(k));
  });
}

template <class T>
magma_int_t ungqr(Caller caller, Integer m, Integer n, Integer k, Output<T>&& a, Placed<T*> tau) {
  require_legal(m);
  require(0 <= n && n <= m, n.place, "n is outside 0 ... m");
  require(0 <= k && k <= n, k.place, "k is outside 0 ... n");
  require_legal(a.sized(m, n));
  if (n == 0) return 0;
  if (k > 0) require_host_array(tau, tau.place);
  const auto body = [&](const Executor& executor, Matrix<T> q) {
    if (!is_as_member(executor, q)) return Lapack<T>::ungqr(executor, q, k, tau);
    spectral::Batches<T>::qr_alone(executor, spectral::QrTask::kGenerate, q, tau, k);
  };
  return run_hybrid(caller, {Dense::kQr, m, n, std::max<std::int64_t>(k, 1)}, body, a);
}

template <class T>
magma_int_t unmqr(Caller caller, magma_side_t side, magma_trans_t trans, Integer m, Integer n, Integer k,
                  Output<T>&& a, Placed<T*> tau, Output<T>&& c, Workspace<T> work) {
  require_legal(side, trans);
  require(!kIsComplex<T> || trans != MagmaTrans, 2, "a complex Q takes MagmaNoTrans or MagmaConjTrans");
  require_legal(m, n);
  const std::int64_t order = side == MagmaLeft ? m : n;
  require(0 <= k && k <= order, k.place, "k is outside 0 ... the order of Q");
  require_legal(a.sized(order, k), c.sized(m, n));
  a.is_written = false;
  const auto body = [&](const Executor& executor, Matrix<T> q, Matrix<T> product) {
    Lapack<T>::unmqr(executor, side, trans, q, tau, product, vendor::Reflectors::kShared);
  };
  return work.around(side == MagmaLeft ? n : m, [&]() -> magma_int_t {
    if (c.empty() || k == 0) return 0;
    require_host_array(tau, tau.place);
    return run_hybrid(caller, {Dense::kQr, m, n, k}, body, a, c);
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
magma_int_t gels(Caller caller, magma_trans_t trans, Integer m, Integer n, Integer nrhs, Output<T>&& a,
                 Output<T>&& b, Workspace<T> work) {
  require(trans == MagmaNoTrans, 1, "as in MAGMA, it must be MagmaNoTrans");
  require_legal(m);
  require(0 <= n && n <= m, n.place, "as in MAGMA, n must be in 0 ... m");
  require_legal(nrhs, a.sized(m, n), b.sized(m, nrhs));
  return work.around(
      1, [&] { return n == 0 ? 0 : run_hybrid(caller, {Dense::kQr, m, n, n}, &least_squares<T>, a, b); });
}

}  // namespace pumice::lapack
