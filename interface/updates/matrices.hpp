// Matrices entry by entry: lacpy, laset, lascl, lascl2, geadd, and the changes of precision.
#pragma once

#include <array>

#include "control/memory/scratch.hpp"
#include "interface/blas/operands.hpp"
#include "magmablas/common/float_mode.hpp"

namespace pumice::updates {

// Gives some matrices their one shape, and checks it.
template <class... T>
void require_shape(magma_uplo_t uplo, Integer m, Integer n, MatrixArgument<T>&... matrices) {
  blas::require_legal<require_ld>(m, n, matrices.sized(m, n, uplo)...);
}

// Only the rows and columns in which its part has an entry need exist.
template <class T>
Operand operand_of_part(const MatrixArgument<T>& a) {
  const Region region = Region{a.rows, a.columns, part_of(a.part)}.trimmed();
  return matrix_operand(a.data, region.m, region.n, a.column_step, a.place);
}

template <class X, class Y>
auto sweep_of(const MatrixArgument<X>& x, const Output<Y>& y) {
  return matrix_sweep({y.rows, y.columns, part_of(y.part)}, x.data, x.column_step, y.data, y.column_step);
}

// Runs an operation that reads A and writes B.
template <class T>
void update_matrices(Caller caller, const Operation<T>& op, const Input<T>& a, const Output<T>& b) {
  require_same_or_apart(a.footprint(), b.footprint(), b.place);
  run(stream_through<T>(caller, {operand_of_part(a), operand_of_part(b)}, b.rows * b.columns), op,
      sweep_of(a, b));
}

template <class T>
void lacpy(Caller caller, magma_uplo_t uplo, Integer m, Integer n, Input<T>&& a, Output<T>&& b) {
  require_part(uplo, 1);
  require_shape(uplo, m, n, a, b);
  if (!b.empty()) update_matrices<T>(caller, Copy<T>{}, a, b);
}

template <class T>
void laset(Caller caller, magma_uplo_t uplo, Integer m, Integer n, T offdiag, T diag, Output<T>&& a) {
  require_part(uplo, 1);
  require_shape(uplo, m, n, a);
  if (a.empty()) return;
  const Call call = stream_through<T>(caller, {operand_of_part(a)}, m * n);
  run<T>(call, Fill<T>{{}, offdiag}, sweep_of(a, a));
  using Bits = std::array<BitsOf<RealOf<T>>, kParts<T>>;
  if (bit_cast<Bits>(diag) == bit_cast<Bits>(offdiag)) return;
  const int64_t step = a.column_step + 1;
  run<T>(call, Fill<T>{{}, diag}, vector_sweep(std::min(a.rows, a.columns), a.data, step, a.data, step));
}

template <class T>
void lascl(Caller caller, magma_uplo_t type, RealOf<T> from, RealOf<T> to, Integer m, Integer n,
           Output<T>&& a, Integers info) {
  require_part(type, 1);
  require(!is_zero(from) && !std::isnan(from), 4, "cfrom is 0 or NaN");
  require(!std::isnan(to), 5, "cto is NaN");
  require_shape(type, m, n, a);
  require_pointer(info, info.place);
  if (a.empty()) return;
  const Call call = stream_through<T>(caller, {operand_of_part(a)}, m * n);
  const auto multiply = [&](RealOf<T> factor) {
    run<T>(call, Scale<T, RealOf<T>>{{}, factor}, sweep_of(a, a));
  };
  cpu::in_default_float_mode([&] { for_each_safe_factor(from, to, multiply); });
}

template <class T>
void lascl2(Caller caller, magma_uplo_t type, Integer m, Integer n, Input<RealOf<T>>&& d, Output<T>&& a,
            Integers info) {
  using R = RealOf<T>;
  const Part part = require_part(type, 1);
  require_shape(type, m, n, a);
  require_pointer(info, info.place);
  if (a.empty()) return;
  const Region region = Region{m, n, part}.trimmed();
  const Call call =
      stream_through<T>(caller, {vector_operand(d.data, region.m, 1, d.place), operand_of_part(a)}, m * n);
  Scratch scratch(call);
  const R* factors = d.data;
  if constexpr (kIsComplex<T>) {
    // A sweep pairs entries of one type, so each part of an entry gets a factor of its own.
    R* pairs = scratch.take<R>(2 * region.m);
    for (R* first : {pairs, pairs + 1}) run<R>(call, Copy<R>{}, vector_sweep(region.m, d.data, 1, first, 2));
    factors = pairs;
  }
  run<T>(call, ScaleParts<T>{},
         matrix_sweep(region, reinterpret_cast<const T*>(factors), 0, a.data, a.column_step));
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
void geadd(Caller caller, Integer m, Integer n, T alpha, Input<T>&& a, T beta, Output<T>&& b) {
  require_shape(MagmaFull, m, n, a, b);
  if (b.empty() || (is_zero(alpha) && is_one(beta))) return;
  const Operation<T> op = cheapest_axpby(alpha, beta);
  if (!is_zero(alpha)) return update_matrices(caller, op, a, b);
  run(stream_through<T>(caller, {b.operand()}, m * n), op, sweep_of(b, b));
}

template <class T, class R = std::conditional_t<kIsSingle<T>, double, float>>
using OtherWidth = std::conditional_t<kIsComplex<T>, Complex<R>, R>;

// lag2, or with a triangle, lat2. Returns the info: 1 if an entry was out of range.
template <class From, class To = OtherWidth<From>>
magma_int_t convert(Caller caller, std::optional<magma_uplo_t> triangle, Integer m, Integer n,
                    Input<From>&& src, Output<To>&& dst, Integers info) {
  blas::require_legal(triangle);
  require_shape(triangle.value_or(MagmaFull), m, n, src, dst);
  if (info.place != 0) require_pointer(info, info.place);
  if (dst.empty()) return 0;
  require_apart(src.footprint(), dst.footprint(), dst.place);
  const Call call = stream_through<From>(caller, {operand_of_part(src), operand_of_part(dst)}, m * n);
  return call.run(Conversion<From, To>{sweep_of(src, dst)}) ? 1 : 0;
}

}  // namespace pumice::updates
