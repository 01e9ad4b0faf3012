// lacpy, laset, lascl, lascl2 and geadd.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "control/memory/scratch.hpp"
#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/updates/ops/lascl_steps.hpp"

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

template <class R>
bool identical(R a, R b) {
  return bit_cast<BitsOf<R>>(a) == bit_cast<BitsOf<R>>(b);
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
  if (identical(real_part(diag), real_part(offdiag)) && identical(imag_part(diag), imag_part(offdiag)))
    return;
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
  const T* factors = nullptr;
  if constexpr (kIsComplex<T>) {
    // A sweep pairs entries of one type, so each part of an entry gets a factor of its own.
    R* pairs = scratch.take<R>(2 * region.m);
    for (R* first : {pairs, pairs + 1}) run<R>(call, Copy<R>{}, vector_sweep(region.m, d, 1, first, 2));
    factors = reinterpret_cast<const T*>(pairs);
  } else {
    factors = d;
  }
  run<T>(call, ScaleParts<T>{}, matrix_sweep(region, factors, 0, a, lda));
}

template <class T>
Operation<T> cheapest_axpby(T alpha, T beta) {
  if (is_zero(beta)) return ScaledCopy<T>{{}, alpha};
  if (is_one(beta)) return Axpy<T>{{}, alpha};
  return Axpby<T>{{}, alpha, beta};
}

template <class T>
void add(Caller caller, int64_t m, int64_t n, T alpha, const T* a, int64_t lda, T beta, T* b, int64_t ldb,
         int b_argument) {
  require_size(m, 1);
  require_size(n, 2);
  require_ld(lda, m, 5);
  require_ld(ldb, m, b_argument + 1);
  if (m == 0 || n == 0) return;
  const Region region{m, n, Part::kFull};
  const Operand output = matrix_operand(b, region, ldb, b_argument);
  if (!is_zero(alpha)) {
    require_same_or_apart(Footprint::of(a, m, n, lda), Footprint::of(b, m, n, ldb), b_argument);
    const Call call = stream_through<T>(caller, {matrix_operand(a, region, lda, 4), output}, m * n);
    run(call, cheapest_axpby(alpha, beta), matrix_sweep(region, a, lda, b, ldb));
  } else if (!is_one(beta)) {
    const Call call = stream_through<T>(caller, {output}, m * n);
    run_beta(call, beta, matrix_sweep(region, b, ldb, b, ldb));
  }
}

template <class T>
void geadd(Caller caller, int64_t m, int64_t n, T alpha, const T* a, int64_t lda, T* b, int64_t ldb) {
  add(caller, m, n, alpha, a, lda, from_real<T>(1), b, ldb, 6);
}

template <class T>
void geadd2(Caller caller, int64_t m, int64_t n, T alpha, const T* a, int64_t lda, T beta, T* b,
            int64_t ldb) {
  add(caller, m, n, alpha, a, lda, beta, b, ldb, 7);
}

}  // namespace pumice::updates
