// QR with column pivots, which cuSOLVER lacks.
#pragma once

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/thin_drivers.hpp"

namespace pumice::lapack {

template <class T>
magma_int_t geqp3(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, magma_int_t* jpvt,
                  T* tau, T* work, magma_int_t lwork, RealOf<T>* /*rwork*/ = nullptr) {
  require_size(m, 1);
  require_size(n, 2);
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  if (lwork == kQuery) {
    require_pointer(work, 7);
    const T least = from_real<T>(1);
    deliver_from_host(caller.queue, work, &least, sizeof least);
    return 0;
  }
  require(lwork >= 1, 8, "the workspace is too small");
  const magma_int_t k = std::min(m, n);
  if (k == 0) return 0;
  require_host_array(jpvt, 5);
  const auto body = [&](const Executor& executor, Matrix<T> qr, Matrix<T> its_tau) {
    return dense::ThinDrivers<T>::geqp3(executor, qr, jpvt, its_tau.data);
  };
  return run_hybrid(caller, {Dense::kQr, m, n, k, Processor::kCpu}, body, updating(matrix),
                    updating(checked_matrix(tau, k, 1, k, 6)));
}

}  // namespace pumice::lapack
