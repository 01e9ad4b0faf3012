// The transposes, symmetrize and the row swaps.
#pragma once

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

template <class T>
void mirror(Caller caller, Onto onto, bool conjugated, Integer order, PlacedArray<T> a) {
  const int64_t n = order.value;
  require_size(n, order.place);
  require(a.step >= n, a.place + 1, "the leading dimension is less than n");
  if (n == 0) return;
  const Call call = stream_through<T>(caller, {matrix_operand(a.data, n, n, a.step, a.place)}, n * n);
  call.run(Mirror<T>{column_major(a.data, n, n, a.step), onto, conjugated});
}

template <class T>
void symmetrize(Caller caller, magma_uplo_t uplo, int64_t n, T* a, int64_t lda) {
  require_uplo(uplo, 1);
  mirror<T>(caller, uplo == MagmaUpper ? Onto::kLower : Onto::kUpper, true, {2, n}, {3, a, lda});
}

// k1, k2, ipiv and inci are arguments k1_argument and the next three. They tell how many rows A has.
template <class T>
void swap_rows(Caller caller, Matrix<T> a, int64_t k1, int64_t k2, const magma_int_t* ipiv, int64_t inci,
               int k1_argument) {
  const int ipiv_argument = k1_argument + 2;
  require(k1 >= 1, k1_argument, "k1 is less than 1");
  require(k2 >= 0, k1_argument + 1, "k2 is negative");
  require_nonzero_stride(inci, k1_argument + 3);
  if (a.columns == 0 || k2 < k1) return;
  require_pointer(ipiv, ipiv_argument);
  if (!cpu_reaches(locate(ipiv).residency)) {
    fail_argument(MAGMA_ERR_INVALID_PTR, ipiv_argument,
                  "the pivots are in device memory; the host must read them");
  }
  const int64_t first_row = (inci > 0 ? k1 : k2) - 1;
  const Pivots swaps{first_row, k2 - k1 + 1, ipiv + (first_row * std::abs(inci)), inci};
  a.rows = k2;
  for (int64_t k = 0; k < swaps.count; ++k) {
    require(swaps.pivot(k) >= 0, ipiv_argument, "a pivot is less than 1");
    a.rows = std::max(a.rows, swaps.pivot(k) + 1);
  }

  const Operand matrix{a.data, 2, span_bytes<T>(a.rows, a.row_step, a.columns, a.column_step)};
  stream_through<T>(caller, {matrix}, 2 * swaps.count * a.columns).run(Interchanges<T>{swaps, a});
}

template <class T>
void laswp(Caller caller, int64_t n, T* at, int64_t ldat, int64_t k1, int64_t k2, const magma_int_t* ipiv,
           int64_t inci) {
  require_size(n, 1);
  require(ldat >= n, 3, "the leading dimension is less than n");
  swap_rows<T>(caller, {at, 0, n, ldat, 1}, k1, k2, ipiv, inci, 4);
}

template <class T>
void laswpx(Caller caller, int64_t n, T* a, int64_t ldx, int64_t ldy, int64_t k1, int64_t k2,
            const magma_int_t* ipiv, int64_t inci) {
  require_size(n, 1);
  require_positive_stride(ldx, 3);
  require_positive_stride(ldy, 4);
  swap_rows<T>(caller, {a, 0, n, ldx, ldy}, k1, k2, ipiv, inci, 5);
}

}  // namespace pumice::updates
