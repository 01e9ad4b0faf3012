// The transposes and symmetrize.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {

template <class T>
void transpose(Caller caller, bool conjugated, int64_t m, int64_t n, const T* a, int64_t lda, T* at,
               int64_t ldat) {
  require_size(m, 1);
  require_size(n, 2);
  // As in MAGMA, an empty matrix may have a leading dimension of 0.
  require(lda >= m, 4, "the leading dimension is less than m");
  require(ldat >= n, 6, "the leading dimension is less than n");
  if (m == 0 || n == 0) return;
  require(a != at || a == nullptr, 5, "AT is A; use the _inplace form");
  const Call call =
      stream_through<T>(caller, {matrix_operand(a, m, n, lda, 3), matrix_operand(at, n, m, ldat, 5)}, m * n);
  const Transposition<T> job{m, n, a, lda, at, ldat, conjugated};
  if (!conjugated && (m == 1 || n == 1)) {
    run<T>(call, Copy<T>{}, vector_sweep(m * n, a, m == 1 ? lda : 1, at, m == 1 ? 1 : ldat));
  } else if (call.on_gpu()) {
    GpuEngines<T>::transpose(job, call.queue().stream());
  } else {
    CpuEngines<T>::transpose(job, call.threads());
  }
}

// n, A and lda are arguments n_argument and the next two.
template <class T>
void mirror(Caller caller, const Mirror<T>& job, int n_argument) {
  require_size(job.n, n_argument);
  require(job.lda >= job.n, n_argument + 2, "the leading dimension is less than n");
  if (job.n == 0) return;
  const Call call = stream_through<T>(caller, {matrix_operand(job.a, job.n, job.n, job.lda, n_argument + 1)},
                                      job.n * job.n);
  if (call.on_gpu()) {
    GpuEngines<T>::mirror(job, call.queue().stream());
  } else {
    CpuEngines<T>::mirror(job, call.threads());
  }
}

template <class T>
void transpose_inplace(Caller caller, bool conjugated, int64_t n, T* a, int64_t lda) {
  mirror<T>(caller, {n, a, lda, Onto::kBoth, conjugated}, 1);
}

template <class T>
void symmetrize(Caller caller, magma_uplo_t uplo, int64_t n, T* a, int64_t lda) {
  const Onto onto = require_triangle(uplo, 1) == Part::kUpper ? Onto::kLower : Onto::kUpper;
  mirror<T>(caller, {n, a, lda, onto, true}, 2);
}

}  // namespace pumice::updates
