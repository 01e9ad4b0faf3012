// Matrices entry by entry: lacpy, laset, lascl, lascl2, geadd, and the changes of precision.
#pragma once

#include <array>

#include "control/memory/scratch.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/common/float_mode.hpp"

namespace pumice::updates {

template <class T>
void lacpy(Caller caller, magma_uplo_t uplo, int64_t m, int64_t n, const T* a, int64_t lda, T* b,
           int64_t ldb) {
  const Region region{m, n, require_part(uplo, 1)};
  require_size(m, 2);
  require_size(n, 3);
  require_ld(lda, m, 5);
  require_ld(ldb, m, 7);
  if (m == 0 || n == 0) return;
  require_same_or_apart(footprint_of(column_major(a, m, n, lda), uplo),
                        footprint_of(column_major(b, m, n, ldb), uplo), 6);
  const Call call = stream_through<T>(
      caller, {matrix_operand(a, region, lda, 4), matrix_operand(b, region, ldb, 6)}, m * n);
  run<T>(call, Copy<T>{}, matrix_sweep(region, a, lda, b, ldb));
}

template <class T>
void laset(Caller caller, magma_uplo_t uplo, int64_t m, int64_t n, T offdiag, T diag, T* a, int64_t lda) {
  const Region region{m, n, require_part(uplo, 1)};
  require_size(m, 2);
  require_size(n, 3);
  require_ld(lda, m, 7);
  if (m == 0 || n == 0) return;
  const Call call = stream_through<T>(caller, {matrix_operand(a, region, lda, 6)}, m * n);
  run<T>(call, Fill<T>{{}, offdiag}, matrix_sweep(region, a, lda, a, lda));
  using Bits = std::array<BitsOf<RealOf<T>>, kParts<T>>;
  if (bit_cast<Bits>(diag) == bit_cast<Bits>(offdiag)) return;
  run<T>(call, Fill<T>{{}, diag}, vector_sweep(std::min(m, n), a, lda + 1, a, lda + 1));
}

template <class T>
void lascl(Caller caller, magma_uplo_t type, int64_t /*kl*/, int64_t /*ku*/, RealOf<T> from, RealOf<T> to,
           int64_t m, int64_t n, T* a, int64_t lda, const magma_int_t* info) {
  const Region region{m, n, require_part(type, 1)};
  require(!is_zero(from) && !std::isnan(from), 4, "cfrom is 0 or NaN");
  require(!std::isnan(to), 5, "cto is NaN");
  require_size(m, 6);
  require_size(n, 7);
  require_ld(lda, m, 9);
  require_pointer(info, 11);
  if (m == 0 || n == 0) return;
  const Call call = stream_through<T>(caller, {matrix_operand(a, region, lda, 8)}, m * n);
  const Sweep<T> sweep = matrix_sweep(region, a, lda, a, lda);
  cpu::in_default_float_mode([&] {
    for_each_safe_factor(from, to,
                         [&](RealOf<T> factor) { run<T>(call, Scale<T, RealOf<T>>{{}, factor}, sweep); });
  });
}

template <class T>
void lascl2(Caller caller, magma_uplo_t type, int64_t m, int64_t n, const RealOf<T>* d, T* a, int64_t lda,
            const magma_int_t* info) {
  using R = RealOf<T>;
  const Part part = require_part(type, 1);
  require_size(m, 2);
  require_size(n, 3);
  require_ld(lda, m, 6);
  require_pointer(info, 8);
  if (m == 0 || n == 0) return;
  const Region region = Region{m, n, part}.trimmed();
  const Call call = stream_through<T>(
      caller, {vector_operand(d, region.m, 1, 4), matrix_operand(a, region, lda, 5)}, m * n);
  Scratch scratch(call);
  const R* factors = d;
  if constexpr (kIsComplex<T>) {
    // A sweep pairs entries of one type, so each part of an entry gets a factor of its own.
    R* pairs = scratch.take<R>(2 * region.m);
    for (R* first : {pairs, pairs + 1}) run<R>(call, Copy<R>{}, vector_sweep(region.m, d, 1, first, 2));
    factors = pairs;
  }
  run<T>(call, ScaleParts<T>{}, matrix_sweep(region, reinterpret_cast<const T*>(factors), 0, a, lda));
}

// As BLAS means it: a factor of 0 hides its operand, and a real beta alone scales the two parts separately.
template <class T>
Operation<T> cheapest_axpby(T alpha, T beta) {
  if (!is_zero(alpha)) {
    if (is_zero(beta)) return ScaledCopy<T>{{}, alpha};
    if (is_one(beta)) return Axpy<T>{{}, alpha};
    return Axpby<T>{{}, alpha, beta};
  }
  if (is_zero(beta)) return Fill<T>{{}, T{}};
  if (is_zero(imag_part(beta))) return Scale<T, RealOf<T>>{{}, real_part(beta)};
  return Scale<T>{{}, beta};
}

template <class T>
void geadd(Caller caller, Integer rows, Integer columns, T alpha, const PlacedArray<const T>& a, T beta,
           const PlacedArray<T>& b) {
  const auto [m, n] = std::pair(rows.value, columns.value);
  require_size(m, 1);
  require_size(n, 2);
  require_ld(a.step, m, 5);
  require_ld(b.step, m, b.place + 1);
  if (m == 0 || n == 0 || (is_zero(alpha) && is_one(beta))) return;
  const Region region{m, n, Part::kFull};
  const Operation<T> op = cheapest_axpby(alpha, beta);
  const Operand output = matrix_operand(b.data, region, b.step, b.place);
  if (is_zero(alpha))
    return run(stream_through<T>(caller, {output}, m * n), op,
               matrix_sweep(region, b.data, b.step, b.data, b.step));
  require_same_or_apart(Footprint::of(a.data, m, n, a.step), Footprint::of(b.data, m, n, b.step), b.place);
  const Call call = stream_through<T>(caller, {matrix_operand(a.data, region, a.step, 4), output}, m * n);
  run(call, op, matrix_sweep(region, a.data, a.step, b.data, b.step));
}

// Returns the info: 1 if an entry was out of range. info_argument is 0 for a routine that has no info.
template <class From, class To>
magma_int_t convert(Caller caller, magma_uplo_t uplo, int64_t m, int64_t n, const From* src, int64_t ldsrc,
                    To* dst, int64_t lddst, const magma_int_t* info, int info_argument) {
  const Region region{m, n, part_of(uplo)};
  require_ld(ldsrc, m, 4);
  require_ld(lddst, m, 6);
  if (info_argument > 0) require_pointer(info, info_argument);
  if (m == 0 || n == 0) return 0;
  require_apart(footprint_of(column_major(src, m, n, ldsrc), uplo),
                footprint_of(column_major(dst, m, n, lddst), uplo), 5);
  const Call call = stream_through<From>(
      caller, {matrix_operand(src, region, ldsrc, 3), matrix_operand(dst, region, lddst, 5)}, m * n);
  return call.run(Conversion<From, To>{matrix_sweep(region, src, ldsrc, dst, lddst)}) ? 1 : 0;
}

template <class From, class To>
magma_int_t lag2(Caller caller, int info_argument, int64_t m, int64_t n, const From* src, int64_t ldsrc,
                 To* dst, int64_t lddst, const magma_int_t* info = nullptr) {
  require_size(m, 1);
  require_size(n, 2);
  return convert(caller, MagmaFull, m, n, src, ldsrc, dst, lddst, info, info_argument);
}

template <class From, class To>
magma_int_t lat2(Caller caller, magma_uplo_t uplo, int64_t n, const From* src, int64_t ldsrc, To* dst,
                 int64_t lddst, const magma_int_t* info) {
  require_uplo(uplo, 1);
  require_size(n, 2);
  return convert(caller, uplo, n, n, src, ldsrc, dst, lddst, info, 8);
}

}  // namespace pumice::updates
