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
  require_apart(Footprint::of(a, m, n, lda), Footprint::of(at, n, m, ldat), 5);
  const Call call =
      stream_through<T>(caller, {matrix_operand(a, m, n, lda, 3), matrix_operand(at, n, m, ldat, 5)}, m * n);
  if (!conjugated && (m == 1 || n == 1)) {
    run<T>(call, Copy<T>{}, vector_sweep(m * n, a, m == 1 ? lda : 1, at, m == 1 ? 1 : ldat));
  } else {
    call.run(Transposition<T>{{a, m, n, 1, lda, conjugated}, column_major(at, n, m, ldat)});
  }
}

// n, A and lda are arguments n_argument and the next two.
template <class T>
void mirror(Caller caller, const Mirror<T>& job, int n_argument) {
  const int64_t n = job.a.rows;
  require_size(n, n_argument);
  require(job.a.column_step >= n, n_argument + 2, "the leading dimension is less than n");
  if (n == 0) return;
  stream_through<T>(caller, {matrix_operand(job.a.data, n, n, job.a.column_step, n_argument + 1)}, n * n)
      .run(job);
}

template <class T>
void transpose_inplace(Caller caller, bool conjugated, int64_t n, T* a, int64_t lda) {
  mirror<T>(caller, {column_major(a, n, n, lda), Onto::kBoth, conjugated}, 1);
}

template <class T>
void symmetrize(Caller caller, magma_uplo_t uplo, int64_t n, T* a, int64_t lda) {
  require_uplo(uplo, 1);
  const Onto onto = uplo == MagmaUpper ? Onto::kLower : Onto::kUpper;
  mirror<T>(caller, {column_major(a, n, n, lda), onto, true}, 2);
}

}  // namespace pumice::updates
