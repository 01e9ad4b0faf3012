// QR and least squares. k is the number of reflectors, or in gels of right-hand sides.
#include <algorithm>

#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgeqrf_, dgeqrf_, cgeqrf_, zgeqrf_, sorgqr_, dorgqr_, cungqr_, zungqr_, sormqr_,
    dormqr_, cunmqr_, zunmqr_, sgels_, dgels_, cgels_, zgels_;

namespace {

// Except in gels, p[0] is A and p[1] is tau.
void run_geqrf(const Arguments& a, const Places& p, magma_int_t m, magma_int_t n) {
  const Place work = blocked_work(n);
  lapack(a.precision, sgeqrf_, dgeqrf_, cgeqrf_, zgeqrf_)(m, n, p[0], p[0].ld, p[1], work, work.ld);
}

// The first n columns of the product of k reflectors of order m.
WideMatrix product_of_reflectors(const Arguments& a, const Places& p, magma_int_t m, magma_int_t n,
                                 magma_int_t k) {
  WideMatrix q = WideMatrix(a.precision, p[0], m, k).corner(m, n);
  const WideMatrix tau(a.precision, p[1], 1, k);
  const Place work = blocked_work(n);
  wide_lapack(zungqr_)(m, n, k, q.place(), q.place().ld, tau.place(), work, work.ld);
  return q;
}

Shape tau_shape(const Arguments& a, magma_int_t k) { return on_host(vector_shape(a, k, 1)); }

// Of k reflectors of falling length, each applied to those of n columns that follow it.
Cost householder_cost(double m, double n, double k) {
  return dense_cost(m, n, (2 * m * n * k) - ((m + n) * k * k) + (2 * k * k * k / 3));
}

Routine geqrf(const Names& names) {
  Routine routine = factorisation(names, 2, "pad");
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, a.m, a.n), tau_shape(a, std::min(a.m, a.n))};
  };
  routine.cost = [](const Arguments& a) { return householder_cost(a.m, a.n, std::min(a.m, a.n)); };
  routine.initialise = [](const Arguments& a, const Places& p) { poison(a, p[0], a.m, a.n); };
  routine.reference = [](const Arguments& a, const Places& p) { run_geqrf(a, p, a.m, a.n); };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const magma_int_t k = std::min(a.m, a.n);
    const WideMatrix matrix(a.precision, before[0], a.m, a.n);
    const WideMatrix q = product_of_reflectors(a, after, a.m, k, k);
    const WideMatrix r = WideMatrix(a.precision, after[0], k, a.n).triangle(MagmaUpper);
    const WideMatrix departure = WideMatrix::identity(k) - (q.adjoint() * q);
    return std::max(scaled(a, matrix - (q * r), matrix.norm()), scaled(a, departure.corner(a.m, k), 1));
  };
  return routine;
}

Routine geqrf() {
  Routine routine = geqrf({"sgeqrf", "dgeqrf", "cgeqrf", "zgeqrf"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    const Place work = scratch(a.n);
    return driver(a.precision, magma_sgeqrf, magma_dgeqrf, magma_cgeqrf, magma_zgeqrf)(
        a.m, a.n, p[0], p[0].ld, p[1], work, work.ld);
  };
  return routine;
}

Routine geqrf2() {
  Routine routine = geqrf({"sgeqrf2_gpu", "dgeqrf2_gpu", "cgeqrf2_gpu", "zgeqrf2_gpu"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, magma_sgeqrf2_gpu, magma_dgeqrf2_gpu, magma_cgeqrf2_gpu, magma_zgeqrf2_gpu)(
        a.m, a.n, p[0], p[0].ld, p[1]);
  };
  return routine;
}

Routine ungqr() {
  Routine routine = factorisation({"sorgqr2", "dorgqr2", "cungqr2", "zungqr2"}, 3, "pad");
  routine.prepare = [](Arguments& a) {
    a.n = std::min(a.n, a.m);
    a.k = std::min(a.k, a.n);
  };
  routine.shapes = [](const Arguments& a) { return Shapes{matrix_shape(a, a.m, a.n), tau_shape(a, a.k)}; };
  routine.cost = [](const Arguments& a) { return householder_cost(a.m, a.n, a.k); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    run_geqrf(a, p, a.m, a.k);
    poison(a, p[0], a.m, a.n, MagmaLower);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2)(
        a.m, a.n, a.k, p[0], p[0].ld, p[1]);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    const Place work = blocked_work(a.n);
    lapack(a.precision, sorgqr_, dorgqr_, cungqr_, zungqr_)(a.m, a.n, a.k, p[0], p[0].ld, p[1], work,
                                                            work.ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return scaled(
        a, product_of_reflectors(a, before, a.m, a.n, a.k) - WideMatrix(a.precision, after[0], a.m, a.n), 1);
  };
  return routine;
}

magma_int_t order(const Arguments& a) { return a.side == MagmaLeft ? a.m : a.n; }

Routine unmqr() {
  Routine routine = factorisation({"sormqr", "dormqr", "cunmqr", "zunmqr"}, 3, "side transa pad");
  routine.prepare = [](Arguments& a) {
    a.k = std::min(a.k, order(a));
    if (a.transa != MagmaNoTrans) a.transa = a.precision.is_complex() ? MagmaConjTrans : MagmaTrans;
  };
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, order(a), a.k), tau_shape(a, a.k), matrix_shape(a, a.m, a.n)};
  };
  routine.cost = [](const Arguments& a) {
    return dense_cost(a.m, a.n, ((2.0 * order(a)) - a.k) * a.k * (a.m + a.n - order(a)));
  };
  routine.initialise = [](const Arguments& a, const Places& p) {
    run_geqrf(a, p, order(a), a.k);
    poison(a, p[0], order(a), a.k, MagmaLower);
    poison(a, p[2], a.m, a.n);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    const Place work = scratch(a.m + a.n - order(a));
    return driver(a.precision, magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr)(
        a.side, a.transa, a.m, a.n, a.k, p[0], p[0].ld, p[1], p[2], p[2].ld, work, work.ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    const Place work = blocked_work(std::max(a.m, a.n));
    lapack(a.precision, sormqr_, dormqr_, cunmqr_, zunmqr_)(a.side, a.transa, a.m, a.n, a.k, p[0], p[0].ld,
                                                            p[1], p[2], p[2].ld, work, work.ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const WideMatrix q = product_of_reflectors(a, before, order(a), order(a), a.k).op(a.transa);
    const WideMatrix c(a.precision, before[2], a.m, a.n);
    return scaled(a, (a.side == MagmaLeft ? q * c : c * q) - WideMatrix(a.precision, after[2], a.m, a.n),
                  c.norm()) +
           if_changed(a, before[0], after[0], order(a), a.k);
  };
  return routine;
}

template <class... Forms>
Routine gels(const Names& names, Forms... forms) {
  Routine routine = factorisation(names, 3, "pad");
  routine.prepare = [](Arguments& a) { a.n = std::min(a.n, a.m); };
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, a.m, a.n), matrix_shape(a, a.m, a.k)};
  };
  routine.cost = [](const Arguments& a) {
    return dense_cost(
        a.m, a.n, householder_cost(a.m, a.n, a.n).multiply_adds + (((2.0 * a.m) - (0.5 * a.n)) * a.n * a.k));
  };
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison(a, p[0], a.m, a.n);
    poison(a, p[1], a.m, a.k);
  };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(MagmaNoTrans, a.m, a.n, a.k, p[0], p[0].ld, p[1], p[1].ld,
                                         scratch(1), 1);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    const Place work = blocked_work(a.n + a.k);
    lapack(a.precision, sgels_, dgels_, cgels_, zgels_)(MagmaNoTrans, a.m, a.n, a.k, p[0], p[0].ld, p[1],
                                                        p[1].ld, work, work.ld);
  };
  // The residual is orthogonal to A's columns.
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const WideMatrix matrix(a.precision, before[0], a.m, a.n);
    const WideMatrix b(a.precision, before[1], a.m, a.k);
    const WideMatrix x(a.precision, after[1], a.n, a.k);
    return scaled(a, matrix.adjoint() * (b - (matrix * x)),
                  matrix.adjoint().norm() * (b.norm() + (matrix.norm() * x.norm())));
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{
      geqrf(),
      geqrf2(),
      ungqr(),
      unmqr(),
      gels({"sgels", "dgels", "cgels", "zgels"}, magma_sgels, magma_dgels, magma_cgels, magma_zgels),
      gels({"sgels_gpu", "dgels_gpu", "cgels_gpu", "zgels_gpu"}, magma_sgels_gpu, magma_dgels_gpu,
           magma_cgels_gpu, magma_zgels_gpu)};
});

}  // namespace
}  // namespace pumice::test
