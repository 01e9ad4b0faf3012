#include "testing/unit/dense/calls.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "testing/model/qr.hpp"

namespace pumice::test::calls {
namespace {

using model::Dense;

constexpr Value kUntouched{-kNan, -kNan};

// Becomes whichever number a routine takes.
struct Scalar {
  template <class T>
  operator T() const {
    if constexpr (std::is_arithmetic_v<T>) {
      return static_cast<T>(value.re);
    } else {
      return {static_cast<decltype(T::x)>(value.re), static_cast<decltype(T::x)>(value.im)};
    }
  }
  Value value;
};

// Calls the form that has precision p.
#define PUMICE_CALL_ONE_OF(s, d, c, z, ...) dispatch(p, [&](auto form) { form(__VA_ARGS__); }, s, d, c, z)
#define PUMICE_CALL(name, ...) \
  PUMICE_CALL_ONE_OF(magma_s##name, magma_d##name, magma_c##name, magma_z##name, __VA_ARGS__)
#define PUMICE_CALL_MIRRORED(name, ...)    \
  mirror == MagmaTrans                     \
      ? PUMICE_CALL(sy##name, __VA_ARGS__) \
      : PUMICE_CALL_ONE_OF(magma_ssy##name, magma_dsy##name, magma_che##name, magma_zhe##name, __VA_ARGS__)
#define PUMICE_MATRIX(i) at.matrices[i].data, at.matrices[i].ld

magma_trans_t any_trans(Draw& draw) { return draw.option({MagmaNoTrans, MagmaTrans, MagmaConjTrans}); }
magma_trans_t any_mirror(Draw& draw) { return draw.option({MagmaTrans, MagmaConjTrans}); }
magma_uplo_t any_uplo(Draw& draw) { return draw.option({MagmaLower, MagmaUpper}); }

// A matrix whose op() has these sizes. It is not read if alpha is 0.
Table factor(Draw& draw, magma_trans_t trans, int64_t rows, int64_t columns, Value alpha) {
  Table a = draw.matrix(rows, columns).op(trans);
  if (alpha.re == 0 && alpha.im == 0) a.entries.assign(a.entries.size(), kUntouched);
  return a;
}

// It is not read if beta is 0.
Table addend(Draw& draw, int64_t rows, int64_t columns, Value beta, magma_uplo_t part = MagmaFull) {
  Table c = draw.matrix(rows, columns, part);
  if (beta.re == 0 && beta.im == 0) c.entries.assign(c.entries.size(), kUntouched);
  return c;
}

Call gemm(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t ta = any_trans(draw);
  const magma_trans_t tb = any_trans(draw);
  const Scalar alpha{draw.scalar()};
  const Scalar beta{draw.scalar()};
  return {{{factor(draw, ta, z.m, z.k, alpha.value), factor(draw, tb, z.k, z.n, alpha.value),
            addend(draw, z.m, z.n, beta.value)}},
          [=](const Site& at) {
            if (at.members == 0)
              return PUMICE_CALL(gemm, ta, tb, z.m, z.n, z.k, alpha, PUMICE_MATRIX(0), PUMICE_MATRIX(1), beta,
                                 PUMICE_MATRIX(2), at.queue);
            PUMICE_CALL(gemm_batched, ta, tb, z.m, z.n, z.k, alpha, PUMICE_MATRIX(0), PUMICE_MATRIX(1), beta,
                        PUMICE_MATRIX(2), at.members, at.queue);
          },
          [=](State& s) {
            Dense(p).gemm(alpha.value, s.matrices[0].op(ta), s.matrices[1].op(tb), beta.value, s.matrices[2]);
          }};
}

Call symm(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t mirror = any_mirror(draw);
  const magma_side_t side = draw.option({MagmaLeft, MagmaRight});
  const magma_uplo_t uplo = any_uplo(draw);
  const Scalar alpha{draw.scalar()};
  const Scalar beta{draw.scalar()};
  const magma_int_t order = side == MagmaLeft ? z.m : z.n;
  return {{{draw.matrix(order, order, uplo), factor(draw, MagmaNoTrans, z.m, z.n, alpha.value),
            addend(draw, z.m, z.n, beta.value)}},
          [=](const Site& at) {
            PUMICE_CALL_MIRRORED(mm, side, uplo, z.m, z.n, alpha, PUMICE_MATRIX(0), PUMICE_MATRIX(1), beta,
                                 PUMICE_MATRIX(2), at.queue);
          },
          [=](State& s) {
            Dense(p).symm(mirror, side, uplo, alpha.value, s.matrices[0], s.matrices[1], beta.value,
                          s.matrices[2]);
          }};
}

// syrk and herk with one factor, and syr2k and her2k with two.
template <int kFactors>
Call rank_update(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t mirror = any_mirror(draw);
  const magma_trans_t trans = draw.option({MagmaNoTrans, mirror});
  const magma_uplo_t uplo = any_uplo(draw);
  const Scalar alpha{draw.scalar(mirror == MagmaConjTrans && kFactors == 1)};
  const Scalar beta{draw.scalar(mirror == MagmaConjTrans)};
  State input{{addend(draw, z.n, z.n, beta.value, uplo)}};
  for (int i = 0; i < kFactors; ++i) input.matrices.push_back(factor(draw, trans, z.n, z.k, alpha.value));
  return {input,
          [=](const Site& at) {
            if constexpr (kFactors == 1) {
              PUMICE_CALL_MIRRORED(rk, uplo, trans, z.n, z.k, alpha, PUMICE_MATRIX(1), beta, PUMICE_MATRIX(0),
                                   at.queue);
            } else {
              PUMICE_CALL_MIRRORED(r2k, uplo, trans, z.n, z.k, alpha, PUMICE_MATRIX(1), PUMICE_MATRIX(2),
                                   beta, PUMICE_MATRIX(0), at.queue);
            }
          },
          [=](State& s) {
            const Table a = s.matrices[1].op(trans);
            if (kFactors == 1)
              return Dense(p).gemm(alpha.value, a, a.op(mirror), beta.value, s.matrices[0], uplo, mirror);
            Dense(p).syr2k(mirror, uplo, alpha.value, a, s.matrices.back().op(trans), beta.value,
                           s.matrices[0]);
          }};
}

// Well conditioned, with a diagonal that is not real.
Table triangle(Draw& draw, int64_t order, magma_uplo_t uplo, magma_diag_t diag) {
  Table a = draw.matrix(order, order, uplo);
  const double small = std::ldexp(1, -std::ilogb(order));
  for (int64_t j = 0; j < order; ++j) {
    for (int64_t i = 0; i < order; ++i) {
      if (i != j && model::is_in(uplo, i, j))
        a(i, j) = {draw.precision.round(a(i, j).re * small), draw.precision.round(a(i, j).im * small)};
    }
    a(j, j) = diag == MagmaUnit ? kUntouched : Value{draw.precision.round(a(j, j).re + 2), a(j, j).im};
  }
  return a;
}

template <bool kSolves>
Call triangular(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t trans = any_trans(draw);
  const magma_side_t side = draw.option({MagmaLeft, MagmaRight});
  const magma_uplo_t uplo = any_uplo(draw);
  const magma_diag_t diag = draw.option({MagmaNonUnit, MagmaUnit});
  const Scalar alpha{draw.scalar()};
  return {{{triangle(draw, side == MagmaLeft ? z.m : z.n, uplo, diag), addend(draw, z.m, z.n, alpha.value)}},
          [=](const Site& at) {
            if (at.members > 0) {
              PUMICE_CALL_ONE_OF(magmablas_strsm_batched, magmablas_dtrsm_batched, magmablas_ctrsm_batched,
                                 magmablas_ztrsm_batched, side, uplo, trans, diag, z.m, z.n, alpha,
                                 PUMICE_MATRIX(0), PUMICE_MATRIX(1), at.members, at.queue);
            } else if constexpr (kSolves) {
              PUMICE_CALL(trsm, side, uplo, trans, diag, z.m, z.n, alpha, PUMICE_MATRIX(0), PUMICE_MATRIX(1),
                          at.queue);
            } else {
              PUMICE_CALL(trmm, side, uplo, trans, diag, z.m, z.n, alpha, PUMICE_MATRIX(0), PUMICE_MATRIX(1),
                          at.queue);
            }
          },
          [=](State& s) {
            Dense(p).triangular(kSolves, side, uplo, trans, diag, alpha.value, s.matrices[0], s.matrices[1]);
          }};
}

// A vector is stored as a column or as a row, and perhaps from the far end.
class Stride {
 public:
  explicit Stride(Draw& draw) : is_row_(draw.any(2) == 1), is_backward_(draw.any(3) == 1) {}

  // From a column to what is stored, or back.
  [[nodiscard]] Table turned(Table vector) const {
    if (is_backward_) std::reverse(vector.entries.begin(), vector.entries.end());
    return vector.op(is_row_ ? MagmaTrans : MagmaNoTrans);
  }
  [[nodiscard]] magma_int_t of(const Placed& placed) const {
    return (is_backward_ ? -1 : 1) * (is_row_ ? placed.ld : 1);
  }

 private:
  bool is_row_;
  bool is_backward_;
};

#define PUMICE_VECTOR(i, stride) at.matrices[i].data, (stride).of(at.matrices[i])

// gemv, or hemv of order m.
template <bool kHermitian>
Call matrix_vector(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t m = draw.sizes.m;
  const magma_int_t n = kHermitian ? m : draw.sizes.n;
  const magma_trans_t trans = kHermitian ? MagmaNoTrans : any_trans(draw);
  const magma_uplo_t uplo = kHermitian ? any_uplo(draw) : MagmaFull;
  const Scalar alpha{draw.scalar()};
  const Scalar beta{draw.scalar()};
  const Stride x(draw);
  const Stride y(draw);
  const magma_int_t rows = trans == MagmaNoTrans ? m : n;
  return {
      {{kHermitian ? draw.matrix(m, m, uplo) : factor(draw, trans, m, n, alpha.value),
        x.turned(factor(draw, MagmaNoTrans, n, 1, alpha.value)), y.turned(addend(draw, m, 1, beta.value))}},
      [=](const Site& at) {
        if (kHermitian)
          return PUMICE_CALL_ONE_OF(magma_ssymv, magma_dsymv, magma_chemv, magma_zhemv, uplo, m, alpha,
                                    PUMICE_MATRIX(0), PUMICE_VECTOR(1, x), beta, PUMICE_VECTOR(2, y),
                                    at.queue);
        if (at.members == 0)
          return PUMICE_CALL(gemv, trans, rows, m + n - rows, alpha, PUMICE_MATRIX(0), PUMICE_VECTOR(1, x),
                             beta, PUMICE_VECTOR(2, y), at.queue);
        PUMICE_CALL_ONE_OF(magmablas_sgemv_batched, magmablas_dgemv_batched, magmablas_cgemv_batched,
                           magmablas_zgemv_batched, trans, rows, m + n - rows, alpha, PUMICE_MATRIX(0),
                           PUMICE_VECTOR(1, x), beta, PUMICE_VECTOR(2, y), at.members, at.queue);
      },
      [=](State& s) {
        const Table a =
            kHermitian ? model::completed(MagmaConjTrans, uplo, s.matrices[0]) : s.matrices[0].op(trans);
        Table result = y.turned(s.matrices[2]);
        Dense(p).gemv(alpha.value, a, x.turned(s.matrices[1]), beta.value, result);
        s.matrices[2] = y.turned(result);
      }};
}

template <bool kSolves>
Call triangle_vector(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t n = draw.sizes.m;
  const magma_trans_t trans = any_trans(draw);
  const magma_uplo_t uplo = any_uplo(draw);
  const magma_diag_t diag = draw.option({MagmaNonUnit, MagmaUnit});
  const Stride x(draw);
  return {{{triangle(draw, n, uplo, diag), x.turned(draw.matrix(n, 1))}},
          [=](const Site& at) {
            if (kSolves)
              return PUMICE_CALL(trsv, uplo, trans, diag, n, PUMICE_MATRIX(0), PUMICE_VECTOR(1, x), at.queue);
            PUMICE_CALL(trmv, uplo, trans, diag, n, PUMICE_MATRIX(0), PUMICE_VECTOR(1, x), at.queue);
          },
          [=](State& s) {
            Table b = x.turned(s.matrices[1]);
            const bool is_lower = (uplo == MagmaLower) == (trans == MagmaNoTrans);
            if (kSolves) {
              Dense(p).triangular(true, MagmaLeft, uplo, trans, diag, {1}, s.matrices[0], b);
            } else {
              Dense(p).gemv({1}, s.matrices[0].op(trans), Table(b), {0}, b,
                            is_lower ? MagmaLower : MagmaUpper, diag);
            }
            s.matrices[1] = x.turned(b);
          }};
}

// gerc, geru, her and her2.
Call ger(Draw& draw) {
  const Precision p = draw.precision;
  const magma_uplo_t part = draw.option({MagmaFull, MagmaLower, MagmaUpper});
  const bool is_second_kind = draw.option({false, true});
  const bool is_her = part != MagmaFull && !is_second_kind;
  const magma_int_t m = draw.sizes.m;
  const magma_int_t n = part == MagmaFull ? draw.sizes.n : m;
  const Scalar alpha{draw.scalar(is_her)};
  const Stride x(draw);
  const Stride y(draw);
  return {{{draw.matrix(m, n, part), x.turned(draw.matrix(m, 1)), y.turned(draw.matrix(n, 1))}},
          [=](const Site& at) {
            const auto general = [&](auto form) {
              form(m, n, alpha, PUMICE_VECTOR(1, x), PUMICE_VECTOR(2, y), PUMICE_MATRIX(0), at.queue);
            };
            if (part == MagmaFull)
              return dispatch(p, general, magma_sger, magma_dger, is_second_kind ? magma_cgeru : magma_cgerc,
                              is_second_kind ? magma_zgeru : magma_zgerc);
            if (is_her)
              return PUMICE_CALL_ONE_OF(magma_ssyr, magma_dsyr, magma_cher, magma_zher, part, n, alpha,
                                        PUMICE_VECTOR(1, x), PUMICE_MATRIX(0), at.queue);
            PUMICE_CALL_ONE_OF(magma_ssyr2, magma_dsyr2, magma_cher2, magma_zher2, part, n, alpha,
                               PUMICE_VECTOR(1, x), PUMICE_VECTOR(2, y), PUMICE_MATRIX(0), at.queue);
          },
          [=](State& s) {
            const Table left = x.turned(s.matrices[1]);
            const Table right = is_her ? left : y.turned(s.matrices[2]);
            const bool is_geru = part == MagmaFull && is_second_kind;
            Dense(p).ger(alpha.value, left, right.op(is_geru ? MagmaTrans : MagmaConjTrans), s.matrices[0],
                         part, is_second_kind && !is_geru ? 2 : 1);
          }};
}

Call trtri(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t n = draw.sizes.m;
  const magma_uplo_t uplo = any_uplo(draw);
  const magma_diag_t diag = draw.option({MagmaNonUnit, MagmaUnit});
  return {{{triangle(draw, n, uplo, diag)}},
          [=](const Site& at) { PUMICE_CALL(trtri_gpu, uplo, diag, n, PUMICE_MATRIX(0), at.info); },
          [=](State& s) { Dense(p).trtri(uplo, diag, s.matrices[0]); }};
}

Call getrf(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  Table a = draw.matrix(z.m, z.n);
  if (draw.option({false, true}) && draw.is_special) std::fill_n(&a(0, z.n / 2), z.m, Value{0});
  return {{{a}, model::Pivots(std::min(z.m, z.n))},
          [=](const Site& at) {
            if (at.members == 0)
              return PUMICE_CALL(getrf_gpu, z.m, z.n, PUMICE_MATRIX(0), at.pivots, at.info);
            PUMICE_CALL(getrf_batched, z.m, z.n, PUMICE_MATRIX(0), at.pivots, at.info, at.members, at.queue);
          },
          [=](State& s) { s.info = Dense(p).getrf(s.matrices[0], s.pivots); }};
}

// Two triangles and some pivots, which serve as well as a real factorisation's.
State lu_factors(Draw& draw, int64_t order) {
  State factors{{triangle(draw, order, MagmaFull, MagmaNonUnit)}};
  Random random(order + std::lround(std::fmin(std::abs(factors.matrices[0](0, 0).re), 4) * 1e6));
  for (int64_t k = 0; k < order; ++k)
    factors.pivots.push_back(static_cast<magma_int_t>(k + 1 + random.below(order - k)));
  return factors;
}

Call getrs(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t trans = any_trans(draw);
  State input = lu_factors(draw, z.m);
  input.matrices.push_back(draw.matrix(z.m, z.n));
  return {input,
          [=](const Site& at) {
            if (at.members == 0)
              return PUMICE_CALL(getrs_gpu, trans, z.m, z.n, PUMICE_MATRIX(0), at.pivots, PUMICE_MATRIX(1),
                                 at.info);
            PUMICE_CALL(getrs_batched, trans, z.m, z.n, PUMICE_MATRIX(0), at.pivots, PUMICE_MATRIX(1),
                        at.members, at.queue);
          },
          [=](State& s) { Dense(p).getrs(trans, s.matrices[0], s.pivots, s.matrices[1]); }};
}

Call gesv(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  return {{{draw.matrix(z.m, z.m), draw.matrix(z.m, z.n)}, model::Pivots(z.m)},
          [=](const Site& at) {
            if (at.members == 0)
              return PUMICE_CALL(gesv_gpu, z.m, z.n, PUMICE_MATRIX(0), at.pivots, PUMICE_MATRIX(1), at.info);
            PUMICE_CALL(gesv_batched, z.m, z.n, PUMICE_MATRIX(0), at.pivots, PUMICE_MATRIX(1), at.info,
                        at.members, at.queue);
          },
          [=](State& s) {
            s.info = Dense(p).getrf(s.matrices[0], s.pivots);
            if (s.info == 0) Dense(p).getrs(MagmaNoTrans, s.matrices[0], s.pivots, s.matrices[1]);
          }};
}

// The inverse is in the second matrix. In a single call, that starts as a copy of the factors.
Call getri(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t n = draw.sizes.m;
  State input = lu_factors(draw, n);
  input.matrices.push_back(input.matrices[0]);
  return {input,
          [=](const Site& at) {
            const Buffer<> work(at.queue, Memory::kHost, n * p.element_bytes());
            if (at.members == 0)
              return PUMICE_CALL(getri_gpu, n, PUMICE_MATRIX(1), at.pivots, Typed(work.data()), n, at.info);
            PUMICE_CALL(getri_outofplace_batched, n, PUMICE_MATRIX(0), at.pivots, PUMICE_MATRIX(1), at.info,
                        at.members, at.queue);
          },
          [=](State& s) {
            Dense(p).getrs(MagmaNoTrans, s.matrices[0], s.pivots, s.matrices[1] = Table::identity(n));
          }};
}

Call potrf(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t n = draw.sizes.m;
  const magma_uplo_t uplo = any_uplo(draw);
  Table a = draw.dominant(n, uplo);
  if (draw.option({false, true}) && draw.is_special) a(n / 2, n / 2) = {-1};
  return {{{a}},
          [=](const Site& at) {
            if (at.members == 0) return PUMICE_CALL(potrf_gpu, uplo, n, PUMICE_MATRIX(0), at.info);
            PUMICE_CALL(potrf_batched, uplo, n, PUMICE_MATRIX(0), at.info, at.members, at.queue);
          },
          [=](State& s) { s.info = Dense(p).potrf(uplo, s.matrices[0]); }};
}

Call potrs(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_uplo_t uplo = any_uplo(draw);
  return {{{draw.dominant(z.m, uplo), draw.matrix(z.m, z.n)}},
          [=](const Site& at) {
            if (at.members == 0)
              return PUMICE_CALL(potrs_gpu, uplo, z.m, z.n, PUMICE_MATRIX(0), PUMICE_MATRIX(1), at.info);
            PUMICE_CALL(potrs_batched, uplo, z.m, z.n, PUMICE_MATRIX(0), PUMICE_MATRIX(1), at.members,
                        at.queue);
          },
          [=](State& s) { Dense(p).potrs(uplo, s.matrices[0], s.matrices[1]); }};
}

Call posv(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_uplo_t uplo = any_uplo(draw);
  return {{{draw.dominant(z.m, uplo), draw.matrix(z.m, z.n)}},
          [=](const Site& at) {
            if (at.members == 0)
              return PUMICE_CALL(posv_gpu, uplo, z.m, z.n, PUMICE_MATRIX(0), PUMICE_MATRIX(1), at.info);
            PUMICE_CALL(posv_batched, uplo, z.m, z.n, PUMICE_MATRIX(0), PUMICE_MATRIX(1), at.info, at.members,
                        at.queue);
          },
          [=](State& s) {
            s.info = Dense(p).potrf(uplo, s.matrices[0]);
            if (s.info == 0) Dense(p).potrs(uplo, s.matrices[0], s.matrices[1]);
          }};
}

Call potri(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t n = draw.sizes.m;
  const magma_uplo_t uplo = any_uplo(draw);
  return {{{draw.dominant(n, uplo)}},
          [=](const Site& at) { PUMICE_CALL(potri_gpu, uplo, n, PUMICE_MATRIX(0), at.info); },
          [=](State& s) { Dense(p).potri(uplo, s.matrices[0]); }};
}

// In the calls of QR, tau is the second matrix. Calls body(tau, workspace), with both in host memory.
template <class Body>
void with_tau(const Site& at, const Precision& p, magma_int_t count, magma_int_t lwork, const Body& body) {
  const auto bytes = static_cast<magma_int_t>(p.element_bytes());
  Bytes tau(size_t{1} * count * bytes);
  Bytes work(size_t{1} * lwork * bytes);
  magma_getvector(count, bytes, at.matrices[1].data, 1, tau.data(), 1, at.queue);
  body(Typed(tau.data()), Typed(work.data()));
  magma_setvector(count, bytes, tau.data(), 1, at.matrices[1].data, 1, at.queue);
}

// Not unitary, but near enough that nothing grows. A special draw has a tau of 0.
State reflectors(Draw& draw, int64_t rows, int64_t columns, int64_t count) {
  State state{{draw.matrix(rows, columns), draw.matrix(count, 1)}};
  const double small = std::ldexp(0.5, -std::ilogb(rows));
  for (Value& tau : state.matrices[1].entries)
    tau = {draw.precision.round(tau.re * small), draw.precision.round(tau.im * small)};
  if (draw.is_special && count > 0) state.matrices[1](count / 2, 0) = {0};
  return state;
}

Call geqrf(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_int_t k = std::min(z.m, z.n);
  return {{{draw.matrix(z.m, z.n), Table(k, 1)}},
          [=](const Site& at) {
            if (at.members > 0)
              return PUMICE_CALL(geqrf_batched, z.m, z.n, PUMICE_MATRIX(0), at.matrices[1].data, at.info,
                                 at.members, at.queue);
            with_tau(at, p, k, 0, [&](auto tau, auto /*work*/) {
              PUMICE_CALL(geqrf2_gpu, z.m, z.n, PUMICE_MATRIX(0), tau, at.info);
            });
          },
          [=](State& s) { model::Qr(p).geqrf(s.matrices[0], s.matrices[1]); }};
}

Call ungqr(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t m = draw.sizes.m;
  const magma_int_t n = std::min(m, draw.sizes.n);
  const magma_int_t k = std::min(n, draw.sizes.k);
  return {reflectors(draw, m, n, k),
          [=](const Site& at) {
            with_tau(at, p, k, 0, [&](auto tau, auto /*work*/) {
              PUMICE_CALL_ONE_OF(magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2, m, n, k,
                                 PUMICE_MATRIX(0), tau, at.info);
            });
          },
          [=](State& s) { model::Qr(p).ungqr(s.matrices[0], s.matrices[1]); }};
}

// Q has order m, on either side.
Call unmqr(Draw& draw) {
  const Precision p = draw.precision;
  const Sizes z = draw.sizes;
  const magma_trans_t trans = draw.option({MagmaConjTrans, MagmaNoTrans});
  const magma_side_t side = draw.option({MagmaLeft, MagmaRight});
  const magma_int_t k = std::min(z.m, z.k);
  const magma_int_t m = side == MagmaLeft ? z.m : z.n;
  const magma_int_t n = side == MagmaLeft ? z.n : z.m;
  State input = reflectors(draw, z.m, k, k);
  input.matrices.push_back(draw.matrix(m, n));
  return {input,
          [=](const Site& at) {
            with_tau(at, p, k, z.n, [&](auto tau, auto work) {
              PUMICE_CALL_ONE_OF(magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr, side, trans, m, n, k,
                                 PUMICE_MATRIX(0), tau, PUMICE_MATRIX(2), work, z.n, at.info);
            });
          },
          [=](State& s) { model::Qr(p).unmqr(side, trans, s.matrices[0], s.matrices[1], s.matrices[2]); }};
}

Call gels(Draw& draw) {
  const Precision p = draw.precision;
  const magma_int_t m = draw.sizes.m;
  const magma_int_t n = std::min(m, draw.sizes.n);
  const magma_int_t sides = 1 + (draw.sizes.k % 7);
  Table a = draw.matrix(m, n);
  if (draw.option({false, true}) && draw.is_special) std::fill_n(&a(0, n / 2), m, Value{0});
  return {{{a, draw.matrix(m, sides)}},
          [=](const Site& at) {
            Bytes work(p.element_bytes());
            PUMICE_CALL(gels_gpu, MagmaNoTrans, m, n, sides, PUMICE_MATRIX(0), PUMICE_MATRIX(1),
                        Typed(work.data()), 1, at.info);
          },
          [=](State& s) { s.info = model::Qr(p).gels(s.matrices[0], s.matrices[1]); }};
}

}  // namespace

Draw::Draw(const Precision& of, Sizes wanted, int trial, bool special, int member)
    : precision(of),
      sizes(wanted),
      is_special(special),
      combination_(trial),
      scalars_(split_mix(trial)),
      entries_(split_mix(~trial) + member),
      non_finite_(special && entries_.below(3) == 0),
      is_first_(trial == 0) {}

double Draw::real() { return precision.round((2 * entries_.fraction()) - 1); }

Value Draw::scalar(bool is_real) {
  if (is_first_) return {std::exchange(has_alpha_, true) ? 0.0 : 1.0};
  const int64_t kind = scalars_.below(5);
  if (is_special && kind < 2) return {static_cast<double>(kind)};
  const double re = precision.round(scalars_.fraction() + 0.5);
  return {re, is_real || kind == 2 || !precision.is_complex() ? 0 : precision.round(scalars_.fraction() - 1)};
}

Table Draw::matrix(int64_t rows, int64_t columns, magma_uplo_t part) {
  Table a(rows, columns);
  for (Value& entry : a.entries) entry = {real(), precision.is_complex() ? real() : 0};
  std::vector<double> specials{0, 0, 1, 1, 1, 3 * precision.smallest()};
  if (non_finite_) specials.insert(specials.end(), {precision.largest(), kInf, kNan});
  for (int i = 0; i < 6 && is_special && !a.entries.empty(); ++i) {
    Value& entry = a.entries[entries_.below(rows * columns)];
    const double special = entries_.pick(specials);
    entry = {entries_.sign() * special};
    if (precision.is_complex() && entries_.below(2) == 0) std::swap(entry.re, entry.im);
  }
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) a(i, j) = model::is_in(part, i, j) ? a(i, j) : kUntouched;
  }
  return a;
}

Table Draw::dominant(int64_t order, magma_uplo_t part) {
  Table a = matrix(order, order, part);
  for (int64_t i = 0; i < order; ++i)
    a(i, i) = {precision.round(a(i, i).re + static_cast<double>(order + 1)),
               precision.is_complex() ? kUntouched.im : 0};
  return a;
}

const std::vector<Routine>& routines() {
  static const std::vector<Routine> kAll{{"gemv", matrix_vector<false>, 3, true},
                                         {"hemv", matrix_vector<true>, 2},
                                         {"trmv", triangle_vector<false>, 12},
                                         {"trsv", triangle_vector<true>, 12},
                                         {"ger", ger, 6},
                                         {"gemm", gemm, 9, true},
                                         {"symm", symm, 8},
                                         {"syrk", rank_update<1>, 8},
                                         {"syr2k", rank_update<2>, 8},
                                         {"trmm", triangular<false>, 24},
                                         {"trsm", triangular<true>, 24, true},
                                         {"trtri", trtri, 4, false, true},
                                         {"getrf", getrf, 2, true},
                                         {"getrs", getrs, 3, true},
                                         {"gesv", gesv, 1, true},
                                         {"getri", getri, 1, true, true},
                                         {"potrf", potrf, 4, true},
                                         {"potrs", potrs, 2, true},
                                         {"posv", posv, 2, true},
                                         {"potri", potri, 2, false, true},
                                         {"geqrf", geqrf, 1, true},
                                         {"ungqr", ungqr, 1, false, true},
                                         {"unmqr", unmqr, 4},
                                         {"gels", gels, 2}};
  return kAll;
}

const Routine& routine(const std::string& name) {
  for (const Routine& each : routines()) {
    if (each.name == name) return each;
  }
  throw std::invalid_argument("no routine " + name);
}

}  // namespace pumice::test::calls
