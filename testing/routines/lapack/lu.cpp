// LU, and what follows from it.
#include <algorithm>
#include <utility>

#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgetrf_, dgetrf_, cgetrf_, zgetrf_, sgetrs_, dgetrs_, cgetrs_, zgetrs_, sgesv_,
    dgesv_, cgesv_, zgesv_, sgetri_, dgetri_, cgetri_, zgetri_;

namespace {

// In every routine here, p[0] is A and p[1] its pivots.
void run_getrf(const Arguments& a, const Places& p, magma_int_t m, magma_int_t n) {
  lapack(a.precision, sgetrf_, dgetrf_, cgetrf_, zgetrf_)(m, n, p[0], p[0].ld, p[1]);
}

// P L U; or NaN, unless the pivots are those of partial pivoting.
WideMatrix product_of_factors(const Arguments& a, const Places& p, magma_int_t m, magma_int_t n) {
  const magma_int_t steps = std::min(m, n);
  const WideMatrix factors(a.precision, p[0], m, n);
  const WideMatrix l = factors.corner(m, steps).triangle(MagmaLower, MagmaUnit);
  WideMatrix product = l * factors.corner(steps, n).triangle(MagmaUpper);
  const magma_int_t* pivots = p[1];
  // Complex pivots are chosen by |re| + |im|.
  const double largest = a.precision.is_complex() ? 1.415 : 1;
  for (magma_int_t k = steps - 1; k >= 0; --k) {
    bool legal = k < pivots[k] && pivots[k] <= m;
    for (magma_int_t i = k; i < m; ++i) legal = legal && std::abs(l(i, k)) <= largest;
    for (magma_int_t j = 0; j < n && legal; ++j) std::swap(product(k, j), product(pivots[k] - 1, j));
    if (!legal) product(0, 0) = kNan;
  }
  return product;
}

double lu_residual(const Arguments& a, const Places& before, const Places& after, magma_int_t m,
                   magma_int_t n) {
  const WideMatrix matrix(a.precision, before[0], m, n);
  return scaled(a, matrix - product_of_factors(a, after, m, n), matrix.norm());
}

Shapes solve_shapes(const Arguments& a) {
  return {matrix_shape(a, a.m, a.m), on_host(integer_shape(a, a.m)), matrix_shape(a, a.m, a.n)};
}

template <class... Forms>
Routine getrf(const Names& names, Forms... forms) {
  Routine routine = factorisation(names, 2, "pad");
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, a.m, a.n), on_host(integer_shape(a, std::min(a.m, a.n)))};
  };
  routine.cost = [](const Arguments& a) {
    const double steps = std::min(a.m, a.n);
    return dense_cost(a.m, a.n, steps * steps * ((std::max(a.m, a.n) / 2.0) - (steps / 6)));
  };
  routine.initialise = [](const Arguments& a, const Places& p) { poison(a, p[0], a.m, a.n); };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(a.m, a.n, p[0], p[0].ld, p[1]);
  };
  routine.reference = [](const Arguments& a, const Places& p) { run_getrf(a, p, a.m, a.n); };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return lu_residual(a, before, after, a.m, a.n);
  };
  return routine;
}

Routine getrs() {
  Routine routine = factorisation({"sgetrs_gpu", "dgetrs_gpu", "cgetrs_gpu", "zgetrs_gpu"}, 2, "transa pad");
  routine.shapes = solve_shapes;
  routine.cost = [](const Arguments& a) { return dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    run_getrf(a, p, a.m, a.m);
    poison(a, p[0], a.m, a.m);
    poison(a, p[2], a.m, a.n);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, magma_sgetrs_gpu, magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu)(
        a.transa, a.m, a.n, p[0], p[0].ld, p[1], p[2], p[2].ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, sgetrs_, dgetrs_, cgetrs_, zgetrs_)(a.transa, a.m, a.n, p[0], p[0].ld, p[1], p[2],
                                                            p[2].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return solve_residual(a, product_of_factors(a, before, a.m, a.m).op(a.transa),
                          {a.precision, after[2], a.m, a.n}, {a.precision, before[2], a.m, a.n}) +
           if_changed(a, before[0], after[0], a.m, a.m);
  };
  return routine;
}

template <class... Forms>
Routine gesv(const Names& names, Forms... forms) {
  Routine routine = factorisation(names, 2, "pad");
  routine.shapes = solve_shapes;
  routine.cost = [](const Arguments& a) { return dense_cost(a.m, a.m, ((a.m / 3.0) + a.n) * a.m * a.m); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison(a, p[0], a.m, a.m);
    poison(a, p[2], a.m, a.n);
  };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(a.m, a.n, p[0], p[0].ld, p[1], p[2], p[2].ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, sgesv_, dgesv_, cgesv_, zgesv_)(a.m, a.n, p[0], p[0].ld, p[1], p[2], p[2].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return std::max(lu_residual(a, before, after, a.m, a.m),
                    solve_residual(a, {a.precision, before[0], a.m, a.m}, {a.precision, after[2], a.m, a.n},
                                   {a.precision, before[2], a.m, a.n}));
  };
  return routine;
}

Routine getri() {
  Routine routine = factorisation({"sgetri_gpu", "dgetri_gpu", "cgetri_gpu", "zgetri_gpu"}, 1, "pad");
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, a.n, a.n), on_host(integer_shape(a, a.n)),
                  vector_shape(a, a.n, 1, Content::kWorkspace)};
  };
  routine.cost = [](const Arguments& a) { return dense_cost(a.n, a.n, 2.0 / 3 * a.n * a.n * a.n); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    run_getrf(a, p, a.n, a.n);
    poison(a, p[0], a.n, a.n);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, magma_sgetri_gpu, magma_dgetri_gpu, magma_cgetri_gpu, magma_zgetri_gpu)(
        a.n, p[0], p[0].ld, p[1], p[2], a.n);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    const Place work = blocked_work(a.n);
    lapack(a.precision, sgetri_, dgetri_, cgetri_, zgetri_)(a.n, p[0], p[0].ld, p[1], work, work.ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return inverse_residual(a, product_of_factors(a, before, a.n, a.n), {a.precision, after[0], a.n, a.n});
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{
      getrf({"sgetrf", "dgetrf", "cgetrf", "zgetrf"}, magma_sgetrf, magma_dgetrf, magma_cgetrf, magma_zgetrf),
      getrf({"sgetrf_gpu", "dgetrf_gpu", "cgetrf_gpu", "zgetrf_gpu"}, magma_sgetrf_gpu, magma_dgetrf_gpu,
            magma_cgetrf_gpu, magma_zgetrf_gpu),
      getrf({"sgetrf_native", "dgetrf_native", "cgetrf_native", "zgetrf_native"}, magma_sgetrf_native,
            magma_dgetrf_native, magma_cgetrf_native, magma_zgetrf_native),
      getrs(),
      gesv({"sgesv", "dgesv", "cgesv", "zgesv"}, magma_sgesv, magma_dgesv, magma_cgesv, magma_zgesv),
      gesv({"sgesv_gpu", "dgesv_gpu", "cgesv_gpu", "zgesv_gpu"}, magma_sgesv_gpu, magma_dgesv_gpu,
           magma_cgesv_gpu, magma_zgesv_gpu),
      getri()};
});

}  // namespace
}  // namespace pumice::test
