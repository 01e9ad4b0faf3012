// Cholesky, what follows from it, and the triangular inverse.
#include <algorithm>

#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine spotrf_, dpotrf_, cpotrf_, zpotrf_, spotrs_, dpotrs_, cpotrs_, zpotrs_, sposv_,
    dposv_, cposv_, zposv_, spotri_, dpotri_, cpotri_, zpotri_, strtri_, dtrtri_, ctrtri_, ztrtri_;

WideMatrix cholesky_factor(const Arguments& a, const Place& factor, magma_int_t order) {
  const WideMatrix stored = WideMatrix(a.precision, factor, order, order).triangle(a.uplo);
  return a.uplo == MagmaLower ? stored : stored.adjoint();
}

double cholesky_residual(const Arguments& a, const Place& before, const Place& after, magma_int_t order) {
  const WideMatrix matrix = WideMatrix(a.precision, before, order, order).hermitian(a.uplo);
  const WideMatrix l = cholesky_factor(a, after, order);
  return scaled(a, matrix - (l * l.adjoint()), matrix.norm()) +
         if_other_triangle_changed(a, before, after, order);
}

void make_cholesky_factor(const Arguments& a, const Place& matrix, magma_int_t order) {
  lapack(a.precision, spotrf_, dpotrf_, cpotrf_, zpotrf_)(a.uplo, order, matrix, matrix.ld);
  poison(a, matrix, order, order, a.uplo);
}

namespace {

// A routine on one square matrix, of that many multiply-adds over n^3.
Routine in_place(const Names& names, const char* flags, Content content, double share) {
  Routine routine = factorisation(names, 1, flags);
  routine.shapes = [content](const Arguments& a) { return Shapes{matrix_shape(a, a.n, a.n, content)}; };
  routine.cost = [share](const Arguments& a) { return dense_cost(a.n, a.n, share * a.n * a.n * a.n); };
  return routine;
}

template <class... Forms>
Routine solver(const Names& names, Forms... forms) {
  Routine routine = factorisation(names, 2, "lower upper pad");
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, a.m, a.m, Content::kPositiveDefinite), matrix_shape(a, a.m, a.n)};
  };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(a.uplo, a.m, a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

template <class... Forms>
Routine potrf(const Names& names, Forms... forms) {
  Routine routine = in_place(names, "lower upper pad", Content::kPositiveDefinite, 1.0 / 6);
  routine.initialise = [](const Arguments& a, const Places& p) { poison_hermitian(a, p[0], a.n); };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(a.uplo, a.n, p[0], p[0].ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, spotrf_, dpotrf_, cpotrf_, zpotrf_)(a.uplo, a.n, p[0], p[0].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return cholesky_residual(a, before[0], after[0], a.n);
  };
  return routine;
}

Routine potrs() {
  Routine routine = solver({"spotrs_gpu", "dpotrs_gpu", "cpotrs_gpu", "zpotrs_gpu"}, magma_spotrs_gpu,
                           magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu);
  routine.cost = [](const Arguments& a) { return dense_cost(a.m, a.n, 1.0 * a.m * a.m * a.n); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    make_cholesky_factor(a, p[0], a.m);
    poison(a, p[1], a.m, a.n);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, spotrs_, dpotrs_, cpotrs_, zpotrs_)(a.uplo, a.m, a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const WideMatrix l = cholesky_factor(a, before[0], a.m);
    return solve_residual(a, l * l.adjoint(), {a.precision, after[1], a.m, a.n},
                          {a.precision, before[1], a.m, a.n}) +
           if_changed(a, before[0], after[0], a.m, a.m);
  };
  return routine;
}

template <class... Forms>
Routine posv(const Names& names, Forms... forms) {
  Routine routine = solver(names, forms...);
  routine.cost = [](const Arguments& a) { return dense_cost(a.m, a.m, ((a.m / 6.0) + a.n) * a.m * a.m); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison_hermitian(a, p[0], a.m);
    poison(a, p[1], a.m, a.n);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, sposv_, dposv_, cposv_, zposv_)(a.uplo, a.m, a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const WideMatrix matrix = WideMatrix(a.precision, before[0], a.m, a.m).hermitian(a.uplo);
    return std::max(
        cholesky_residual(a, before[0], after[0], a.m),
        solve_residual(a, matrix, {a.precision, after[1], a.m, a.n}, {a.precision, before[1], a.m, a.n}));
  };
  return routine;
}

template <class... Forms>
Routine potri(const Names& names, Forms... forms) {
  Routine routine = in_place(names, "lower upper pad", Content::kPositiveDefinite, 1.0 / 3);
  routine.initialise = [](const Arguments& a, const Places& p) { make_cholesky_factor(a, p[0], a.n); };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(a.uplo, a.n, p[0], p[0].ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, spotri_, dpotri_, cpotri_, zpotri_)(a.uplo, a.n, p[0], p[0].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const WideMatrix l = cholesky_factor(a, before[0], a.n);
    return inverse_residual(a, l * l.adjoint(),
                            WideMatrix(a.precision, after[0], a.n, a.n).hermitian(a.uplo)) +
           if_other_triangle_changed(a, before[0], after[0], a.n);
  };
  return routine;
}

template <class... Forms>
Routine trtri(const Names& names, Forms... forms) {
  Routine routine = in_place(names, "lower upper diag pad", Content::kTriangular, 1.0 / 6);
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison(a, p[0], a.n, a.n, a.uplo);
    for (int64_t j = 0; j < a.n && a.diag == MagmaUnit; ++j)
      a.precision.store(p[0].data, j * (p[0].ld + 1), {kNan, kNan});
  };
  routine.ours = [=](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, forms...)(a.uplo, a.diag, a.n, p[0], p[0].ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, strtri_, dtrtri_, ctrtri_, ztrtri_)(a.uplo, a.diag, a.n, p[0], p[0].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const auto triangle = [&](const Place& p) {
      return WideMatrix(a.precision, p, a.n, a.n).triangle(a.uplo, a.diag);
    };
    double unit_diagonal = 0;
    for (int64_t j = 0; j < a.n && a.diag == MagmaUnit; ++j) {
      const int64_t entry = j * (before[0].ld + 1);
      unit_diagonal += if_changed(a, before[0].at(entry, a.precision), after[0].at(entry, a.precision), 1, 1);
    }
    return inverse_residual(a, triangle(before[0]), triangle(after[0])) + unit_diagonal +
           if_other_triangle_changed(a, before[0], after[0], a.n);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{
      potrf({"spotrf", "dpotrf", "cpotrf", "zpotrf"}, magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf),
      potrf({"spotrf_gpu", "dpotrf_gpu", "cpotrf_gpu", "zpotrf_gpu"}, magma_spotrf_gpu, magma_dpotrf_gpu,
            magma_cpotrf_gpu, magma_zpotrf_gpu),
      potrf({"spotrf_native", "dpotrf_native", "cpotrf_native", "zpotrf_native"}, magma_spotrf_native,
            magma_dpotrf_native, magma_cpotrf_native, magma_zpotrf_native),
      potrs(),
      posv({"sposv", "dposv", "cposv", "zposv"}, magma_sposv, magma_dposv, magma_cposv, magma_zposv),
      posv({"sposv_gpu", "dposv_gpu", "cposv_gpu", "zposv_gpu"}, magma_sposv_gpu, magma_dposv_gpu,
           magma_cposv_gpu, magma_zposv_gpu),
      potri({"spotri", "dpotri", "cpotri", "zpotri"}, magma_spotri, magma_dpotri, magma_cpotri, magma_zpotri),
      potri({"spotri_gpu", "dpotri_gpu", "cpotri_gpu", "zpotri_gpu"}, magma_spotri_gpu, magma_dpotri_gpu,
            magma_cpotri_gpu, magma_zpotri_gpu),
      trtri({"strtri", "dtrtri", "ctrtri", "ztrtri"}, magma_strtri, magma_dtrtri, magma_ctrtri, magma_ztrtri),
      trtri({"strtri_gpu", "dtrtri_gpu", "ctrtri_gpu", "ztrtri_gpu"}, magma_strtri_gpu, magma_dtrtri_gpu,
            magma_ctrtri_gpu, magma_ztrtri_gpu)};
});

}  // namespace
}  // namespace pumice::test
