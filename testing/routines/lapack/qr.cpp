// QR and least squares. k is the number of reflectors, or in gels of right-hand sides. Except in gels, array
// 0 is A and array 1 is tau.
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, geqrf_), SD_CZ(, orgqr_, ungqr_), SD_CZ(, ormqr_, unmqr_), SDCZ(, gels_);

namespace {

Shape tau(const Arguments& a, magma_int_t k) { return packed(a, k).host(); }

auto factor(const Arguments& a, magma_int_t m) {
  return [=](const Places& p) {
    const WideMatrix work(blocked(a.k), 1);
    lapack(a.precision, SDCZ(, geqrf_))(m, a.k, p[0], p[0].ld, p[1], work.place(), work.rows());
  };
}

// The first n columns of the product of the reflectors.
WideMatrix product(const Widened& arrays, magma_int_t n) {
  const WideMatrix stored = arrays[0];
  const WideMatrix scales = arrays[1];
  WideMatrix q = stored.corner(stored.rows(), scales.columns()).corner(stored.rows(), n);
  const WideMatrix work(blocked(n), 1);
  wide_lapack(zungqr_)(q.rows(), n, scales.columns(), q.place(), q.place().ld, scales.place(), work.place(),
                       work.rows());
  return q;
}

// Of k reflectors of falling length, each applied to those of n columns that follow it.
Cost householder_cost(double m, double n, double k) {
  return dense_cost(m, n, (2 * m * n * k) - ((m + n) * k * k) + (2 * k * k * k / 3));
}

template <bool kTakesWork>
Description geqrf(const Arguments& a) {
  const magma_int_t k = std::min(a.m, a.n);
  const Parameter work = workspace(a.n, blocked(a.n));
  return {{a.m, a.n, matrix(a, a.m, a.n), bare(tau(a, k)), kTakesWork ? work : for_lapack(work)},
          householder_cost(a.m, a.n, k),
          [a, k](const Widened& before, const Widened& after) {
            const WideMatrix q = product(after, k);
            return std::max(departure(a, before[0], q * after[0].corner(k, a.n).triangle(MagmaUpper)),
                            scaled(a, (WideMatrix::identity(k) - (q.adjoint() * q)).corner(a.m, k), 1));
          }};
}

template <bool kTakesTriangles>
Description ungqr(Arguments& a) {
  a.n = std::min(a.n, a.m);
  a.k = std::min(a.k, a.n);
  const Parameter triangles = kTakesTriangles ? for_us(nullptr) : Parameter();
  const Parameter block = kTakesTriangles ? for_us(unchecked(32)) : Parameter();
  return {{a.m, a.n, a.k, matrix(a, a.m, a.n).only(MagmaLower).with(&Shape::writes, Writes::kAll),
           bare(tau(a, a.k).input()), triangles, block, for_lapack(workspace(0, blocked(a.n)))},
          householder_cost(a.m, a.n, a.k),
          [a](const Widened& before, const Widened& after) {
            return scaled(a, product(before, a.n) - after[0], 1);
          },
          factor(a, a.m)};
}

Description unmqr(Arguments& a) {
  const magma_int_t order = a.side == MagmaLeft ? a.m : a.n;
  const magma_int_t other = a.m + a.n - order;
  a.k = std::min(a.k, order);
  if (a.transa != MagmaNoTrans) a.transa = a.precision.is_complex() ? MagmaConjTrans : MagmaTrans;
  return {{a.side, a.transa, a.m, a.n, a.k, matrix(a, order, a.k).only(MagmaLower).input(),
           bare(tau(a, a.k).input()), matrix(a, a.m, a.n), workspace(other, blocked(std::max(a.m, a.n)))},
          dense_cost(a.m, a.n, ((2.0 * order) - a.k) * a.k * other),
          [a, order](const Widened& before, const Widened& after) {
            const WideMatrix q = product(before, order).op(a.transa);
            const WideMatrix c = before[2];
            return scaled(a, (a.side == MagmaLeft ? q * c : c * q) - after[2], c.norm());
          },
          factor(a, order)};
}

Description gels(Arguments& a) {
  a.n = std::min(a.n, a.m);
  const double solving = ((2.0 * a.m) - (0.5 * a.n)) * a.n * a.k;
  return {{MagmaNoTrans, a.m, a.n, a.k, matrix(a, a.m, a.n), matrix(a, a.m, a.k),
           workspace(1, blocked(a.n + a.k))},
          dense_cost(a.m, a.n, householder_cost(a.m, a.n, a.n).multiply_adds + solving),
          // The residual is orthogonal to A's columns.
          [a](const Widened& before, const Widened& after) {
            const WideMatrix left = before[0];
            const WideMatrix b = before[1];
            const WideMatrix x = after[1].corner(a.n, a.k);
            return scaled(a, left.adjoint() * (b - (left * x)),
                          left.adjoint().norm() * (b.norm() + (left.norm() * x.norm())));
          }};
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, geqrf)), factorisations(), 2, "pad", geqrf<true>, {SDCZ(, geqrf_)}},
    {NAMED(SDCZ(magma_, geqrf2_gpu)), factorisations(), 2, "pad", geqrf<false>, {SDCZ(, geqrf_)}},
    {NAMED(SD_CZ(magma_, orgqr2, ungqr2)), factorisations(), 3, "pad", ungqr<false>, {SD_CZ(, orgqr_, ungqr_)}},
    {NAMED(SD_CZ(magma_, orgqr_gpu, ungqr_gpu)), factorisations(), 3, "pad", ungqr<true>, {SD_CZ(, orgqr_, ungqr_)}},
    {NAMED(SD_CZ(magma_, ormqr, unmqr)), factorisations(), 3, "side transa pad", unmqr, {SD_CZ(, ormqr_, unmqr_)}},
    {NAMED(SDCZ(magma_, gels)), factorisations(), 3, "pad", gels, {SDCZ(, gels_)}},
    {NAMED(SDCZ(magma_, gels_gpu)), factorisations(), 3, "pad", gels, {SDCZ(, gels_)}}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
