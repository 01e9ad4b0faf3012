// LU, and what follows from it. In each routine, array 0 is A and array 1 holds its pivots.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, getrf_), SDCZ(, getrs_), SDCZ(, gesv_), SDCZ(, getri_);

namespace {

Shape pivots(const Arguments& a, magma_int_t count) { return packed(a, count, Content::kIntegers).host(); }

auto factor(const Arguments& a, magma_int_t order) {
  return [=](const Places& p) { lapack(a.precision, SDCZ(, getrf_))(order, order, p[0], p[0].ld, p[1]); };
}

// Complex pivots are chosen by |re| + |im|.
WideMatrix product(const Arguments& a, const Widened& arrays) {
  return from_lu(arrays[0], arrays[1], a.precision.is_complex() ? 1.415 : 1);
}

Description getrf(const Arguments& a) {
  const magma_int_t steps = std::min(a.m, a.n);
  return {{a.m, a.n, matrix(a, a.m, a.n), bare(pivots(a, steps))},
          dense_cost(a.m, a.n, 1.0 * steps * steps * ((std::max(a.m, a.n) / 2.0) - (steps / 6.0))),
          [a](const Widened& before, const Widened& after) {
            return departure(a, before[0], product(a, after));
          }};
}

Description getrs(const Arguments& a) {
  return {{a.transa, a.m, a.n, square(a, a.m).input(), bare(pivots(a, a.m).input()), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n),
          [a](const Widened& before, const Widened& after) {
            return solve_residual(a, product(a, before).op(a.transa), after[2], before[2]);
          },
          factor(a, a.m)};
}

Description gesv(const Arguments& a) {
  return {{a.m, a.n, square(a, a.m), bare(pivots(a, a.m)), matrix(a, a.m, a.n)},
          dense_cost(a.m, a.m, ((a.m / 3.0) + a.n) * a.m * a.m),
          [a](const Widened& before, const Widened& after) {
            if (a.n == 0) return departure(a, before[0], after[0]);  // MAGMA returns at once
            return std::max(departure(a, before[0], product(a, after)),
                            solve_residual(a, before[0], after[2], before[2]));
          }};
}

Description getri(const Arguments& a) {
  const Parameter dwork = unchecked(bare(packed(a, a.n, Content::kWorkspace)));
  return {{a.n, square(a, a.n), bare(pivots(a, a.n).input()), for_us(dwork), for_us({a.n, a.n - 1}),
           for_lapack(workspace(0, blocked(a.n)))},
          cubic_cost(a.n, 2.0 / 3),
          [a](const Widened& before, const Widened& after) {
            return inverse_residual(a, product(a, before), after[0]);
          },
          factor(a, a.n)};
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, getrf)), factorisations(), 2, "pad", getrf, {SDCZ(, getrf_)}},
    {NAMED(SDCZ(magma_, getrf_gpu)), factorisations(), 2, "pad", getrf, {SDCZ(, getrf_)}},
    {NAMED(SDCZ(magma_, getrf_native)), factorisations(), 2, "pad", getrf, {SDCZ(, getrf_)}},
    {NAMED(SDCZ(magma_, getrs_gpu)), factorisations(), 2, "transa pad", getrs, {SDCZ(, getrs_)}},
    {NAMED(SDCZ(magma_, gesv)), factorisations(), 2, "pad", gesv, {SDCZ(, gesv_)}},
    {NAMED(SDCZ(magma_, gesv_gpu)), factorisations(), 2, "pad", gesv, {SDCZ(, gesv_)}},
    {NAMED(SDCZ(magma_, getri_gpu)), factorisations(), 1, "pad", getri, {SDCZ(, getri_)}}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
