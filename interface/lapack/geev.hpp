// The eigenproblem of a general matrix.
#pragma once

#include <vector>

#include "interface/lapack/eigen.hpp"
#include "magmablas/dense/thin_drivers.hpp"

namespace pumice::lapack {

template <class T>
blas::MatrixArgument<T> checked_eigenvectors(magma_vec_t job, T* v, magma_int_t n, magma_int_t ldv,
                                             int argument) {
  const magma_int_t order = job == MagmaVec ? n : 0;
  return checked_matrix(v, order, order, ldv, argument);
}

// A real problem has wi, and its later arguments are one place on.
template <class T>
magma_int_t check_and_run_geev(Caller caller, magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, T* a,
                               magma_int_t lda, T* w, T* wi, T* vl, magma_int_t ldvl, T* vr, magma_int_t ldvr,
                               T* work, magma_int_t lwork) {
  constexpr int kVl = kIsComplex<T> ? 7 : 8;
  require_job(jobvl, 1);
  require_job(jobvr, 2);
  require_size(n, 3);
  const auto matrix = checked_matrix(a, n, n, lda, 4);
  const auto left = checked_eigenvectors(jobvl, vl, n, ldvl, kVl);
  const auto right = checked_eigenvectors(jobvr, vr, n, ldvr, kVl + 2);
  const WorkArgument workspace(work, 1, lwork, lwork == kQuery, kVl + 4);
  magma_int_t info = 0;
  if (lwork != kQuery && n > 0) {
    require_host_array(w, 6);
    if (!kIsComplex<T>) require_host_array(wi, 7);
    std::vector<T> values((kIsComplex<T> ? 1 : 2) * static_cast<std::size_t>(n));
    const auto body = [&](const Executor& executor, Matrix<T> its_a, Matrix<T> its_left,
                          Matrix<T> its_right) {
      return dense::ThinDrivers<T>::geev(executor, its_a, values.data(), its_left, its_right);
    };
    // cuSOLVER has no left vectors. It overtakes the host at an order this many times the symmetric
    // solver's threshold, on an H100 beside 16 threads.
    constexpr std::int64_t kLaterOffload = 3;
    const std::int64_t order = ceil_div(n, kLaterOffload);
    const DenseWork size{Dense::kEigen, order, order, order,
                         jobvl == MagmaVec ? std::optional(Processor::kCpu) : std::nullopt};
    info = run_hybrid(caller, size, body, reading(matrix), updating(left), updating(right));
    std::copy_n(values.begin(), n, w);
    std::copy(values.begin() + n, values.end(), wi);
  }
  workspace.tell_size();
  return info;
}

template <class R>
magma_int_t geev(Caller caller, magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, R* a, magma_int_t lda,
                 R* wr, R* wi, R* vl, magma_int_t ldvl, R* vr, magma_int_t ldvr, R* work, magma_int_t lwork) {
  return check_and_run_geev(caller, jobvl, jobvr, n, a, lda, wr, wi, vl, ldvl, vr, ldvr, work, lwork);
}

template <class T>
magma_int_t geev(Caller caller, magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, T* a, magma_int_t lda,
                 T* w, T* vl, magma_int_t ldvl, T* vr, magma_int_t ldvr, T* work, magma_int_t lwork,
                 RealOf<T>* /*rwork*/) {
  return check_and_run_geev<T>(caller, jobvl, jobvr, n, a, lda, w, nullptr, vl, ldvl, vr, ldvr, work, lwork);
}

}  // namespace pumice::lapack
