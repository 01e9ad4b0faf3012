// The transposes, symmetrize and the row swaps.
#pragma once

#include "interface/blas/operands.hpp"

namespace pumice::updates {

template <class T>
void transpose(Caller caller, bool conjugated, Integer m, Integer n, Input<T>&& a, Output<T>&& at) {
  blas::require_legal(m, n, a.sized(m, n), at.sized(n, m));
  if (a.empty()) return;
  require_apart(a.footprint(), at.footprint(), at.place);
  const Call call = stream_through<T>(caller, {a.operand(), at.operand()}, m * n);
  a.conjugated = conjugated;
  if (conjugated || (m > 1 && n > 1)) return call.run(Transposition<T>{a, at});
  run<T>(call, Copy<T>{},
         vector_sweep(m * n, a.data, m == 1 ? a.column_step : 1, at.data, m == 1 ? 1 : at.column_step));
}

// A transpose in place, or with the triangle that is to be kept, symmetrize.
template <class T>
void mirror(Caller caller, bool conjugated, std::optional<magma_uplo_t> kept, Integer n, Output<T>&& a) {
  blas::require_legal(kept, n, a.sized(n, n));
  if (a.empty()) return;
  const Onto onto = !kept ? Onto::kBoth : kept == MagmaUpper ? Onto::kLower : Onto::kUpper;
  stream_through<T>(caller, {a.operand()}, n * n).run(Mirror<T>{a, onto, conjugated});
}

// The pivots tell how many rows A has.
template <class T>
void swap_rows(Caller caller, Matrix<T> a, Integer k1, Integer k2, PlacedArray<const magma_int_t> ipiv) {
  require(k1 >= 1, k1.place, "k1 is less than 1");
  require(k2 >= 0, k2.place, "k2 is negative");
  require_nonzero_stride(ipiv.step, ipiv.place + 1);
  if (a.columns == 0 || k2 < k1) return;
  require_pointer(ipiv.data, ipiv.place);
  if (!cpu_reaches(locate(ipiv.data).residency))
    fail_argument(MAGMA_ERR_INVALID_PTR, ipiv.place,
                  "the pivots are in device memory; the host must read them");
  const int64_t first_row = (ipiv.step > 0 ? k1 : k2) - 1;
  const Pivots swaps{first_row, k2 - k1 + 1, ipiv.data + (first_row * std::abs(ipiv.step)), ipiv.step};
  a.rows = k2;
  for (int64_t k = 0; k < swaps.count; ++k) {
    require(swaps.pivot(k) >= 0, ipiv.place, "a pivot is less than 1");
    a.rows = std::max(a.rows, swaps.pivot(k) + 1);
  }

  const Operand matrix{a.data, 2, span_bytes<T>(a.rows, a.row_step, a.columns, a.column_step)};
  stream_through<T>(caller, {matrix}, 2 * swaps.count * a.columns).run(Interchanges<T>{swaps, a});
}

template <class T>
void laswp(Caller caller, int64_t n, T* at, int64_t ldat, int64_t k1, int64_t k2, const magma_int_t* ipiv,
           int64_t inci) {
  require_size(n, 1);
  require_loose_ld(ldat, n, 3);
  swap_rows<T>(caller, {at, 0, n, ldat, 1}, {4, k1}, {5, k2}, {6, ipiv, inci});
}

template <class T>
void laswpx(Caller caller, int64_t n, T* a, int64_t ldx, int64_t ldy, int64_t k1, int64_t k2,
            const magma_int_t* ipiv, int64_t inci) {
  require_size(n, 1);
  require_positive_stride(ldx, 3);
  require_positive_stride(ldy, 4);
  swap_rows<T>(caller, {a, 0, n, ldx, ldy}, {5, k1}, {6, k2}, {7, ipiv, inci});
}

}  // namespace pumice::updates
