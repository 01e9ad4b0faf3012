// Hermitian eigenproblems. p[0] is A, p[1] holds the eigenvalues, and p[2] is B.
#include <algorithm>

#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine ssyevd_, dsyevd_, cheevd_, zheevd_, ssygst_, dsygst_, chegst_, zhegst_, ssygvd_,
    dsygvd_, chegvd_, zhegvd_, zhegv_;

namespace {

Typed<const std::byte> letter(magma_vec_t jobz) {
  return Typed(reinterpret_cast<const std::byte*>(jobz == MagmaVec ? "V" : "N"));
}

// Calls real(work, lwork, iwork, liwork) or complex(work, lwork, rwork, lrwork, iwork, liwork), with
// workspaces of MAGMA's sizes.
template <class Real, class Complex>
auto with_workspaces(const Arguments& a, const Real& real, const Complex& complex) {
  const int64_t n = a.n;
  const int64_t squares = a.jobz == MagmaVec ? n * n : 0;
  const Place work = scratch(1 + ((6 + magma_get_zhetrd_nb(a.n)) * n) + (2 * squares), 0);
  const Place iwork = scratch(3 + (5 * n), 1);
  if (!a.precision.is_complex()) return real(work, work.ld, iwork, iwork.ld);
  const Place rwork = scratch(1 + (5 * n) + (2 * squares), 2);
  return complex(work, work.ld, rwork, rwork.ld, iwork, iwork.ld);
}

// As driver(), with the workspaces added too.
template <class S, class D, class C, class Z>
auto eigen_driver(const Arguments& a, S s, D d, C c, Z z) {
  return [=, &a](const auto&... first) {
    return with_workspaces(
        a, [&](const auto&... work) { return driver(a.precision, s, d, s, d)(first..., work...); },
        [&](const auto&... work) { return driver(a.precision, c, z, c, z)(first..., work...); });
  };
}

auto eigen_lapack(const Arguments& a, FortranRoutine* s, FortranRoutine* d, FortranRoutine* c,
                  FortranRoutine* z) {
  return [=, &a](const auto&... first) {
    const auto call = [&](const auto&... work) { lapack(a.precision, s, d, c, z)(first..., work...); };
    with_workspaces(a, call, call);
  };
}

Shapes eigen_shapes(const Arguments& a) {
  Shape values = on_host(vector_shape(a, a.n, 1));
  values.precision = a.precision.real();
  return {matrix_shape(a, a.n, a.n, Content::kHermitian), values};
}

// By convention: what the vectors really cost depends on the matrix.
Cost eigen_cost(const Arguments& a) {
  return dense_cost(a.n, a.n, (a.jobz == MagmaVec ? 2 : 2.0 / 3) * a.n * a.n * a.n);
}

WideMatrix stored_hermitian(const Arguments& a, const Place& place) {
  return WideMatrix(a.precision, place, a.n, a.n).hermitian(a.uplo);
}

// Against the QR algorithm's, in double precision.
double values_residual(const Arguments& a, magma_int_t itype, const WideMatrix& left, const WideMatrix& right,
                       const Place& w) {
  const Place wanted{scratch(a.n, 3).data, 1};
  const Place work = blocked_work(a.n);
  const WideMatrix left_copy = left.corner(a.n, a.n);
  const WideMatrix right_copy = right.corner(a.n, a.n);
  const magma_int_t ld = left.place().ld;
  wide_lapack(zhegv_)(itype, letter(MagmaNoVec), MagmaLower, a.n, left_copy.place(), ld, right_copy.place(),
                      ld, wanted, work, work.ld, scratch(3 * int64_t{a.n}, 1));
  const WideMatrix values(Precision::kD, wanted, 1, a.n);
  return scaled(a, values - WideMatrix(a.precision.real(), w, 1, a.n), values.norm());
}

// Of the problem of that type, with its vectors' normalisation.
double eigen_residual(const Arguments& a, magma_int_t itype, const WideMatrix& right, const Places& before,
                      const Places& after) {
  const WideMatrix left = stored_hermitian(a, before[0]);
  if (a.jobz == MagmaNoVec)
    return values_residual(a, itype, left, right, after[1]) +
           if_other_triangle_changed(a, before[0], after[0], a.n);
  const WideMatrix w(a.precision.real(), after[1], 1, a.n);
  const WideMatrix z(a.precision, after[0], a.n, a.n);
  WideMatrix zw = z;
  for (magma_int_t j = 0; j < a.n; ++j) {
    if (j > 0 && w(0, j).real() < w(0, j - 1).real()) return kInf;
    for (magma_int_t i = 0; i < a.n; ++i) zw(i, j) *= w(0, j);
  }
  const double scale = left.norm() * z.norm();
  const double equation =
      itype == 1 ? scaled(a, (left * z) - (right * zw), scale)
                 : scaled(a, ((itype == 2 ? left * right : right * left) * z) - zw, scale * right.norm());
  const double normalisation = itype == 3
                                   ? scaled(a, right - (z * z.adjoint()), right.norm())
                                   : scaled(a, WideMatrix::identity(a.n) - (z.adjoint() * right * z), 1);
  return std::max(equation, normalisation);
}

Routine heevd(const Names& names) {
  Routine routine = factorisation(names, 1, "jobz lower upper pad");
  routine.shapes = eigen_shapes;
  routine.cost = eigen_cost;
  routine.initialise = [](const Arguments& a, const Places& p) { poison_hermitian(a, p[0], a.n); };
  routine.reference = [](const Arguments& a, const Places& p) {
    eigen_lapack(a, ssyevd_, dsyevd_, cheevd_, zheevd_)(letter(a.jobz), a.uplo, a.n, p[0], p[0].ld, p[1]);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return eigen_residual(a, 1, WideMatrix::identity(a.n), before, after);
  };
  return routine;
}

Routine heevd() {
  Routine routine = heevd({"ssyevd", "dsyevd", "cheevd", "zheevd"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return eigen_driver(a, magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd)(a.jobz, a.uplo, a.n, p[0],
                                                                                   p[0].ld, p[1]);
  };
  return routine;
}

Routine heevd_gpu() {
  Routine routine = heevd({"ssyevd_gpu", "dsyevd_gpu", "cheevd_gpu", "zheevd_gpu"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return eigen_driver(a, magma_ssyevd_gpu, magma_dsyevd_gpu, magma_cheevd_gpu, magma_zheevd_gpu)(
        a.jobz, a.uplo, a.n, p[0], p[0].ld, p[1], nullptr, p[0].ld);
  };
  return routine;
}

// Here p[1] is B.
Routine hegst() {
  Routine routine =
      factorisation({"ssygst_gpu", "dsygst_gpu", "chegst_gpu", "zhegst_gpu"}, 1, "itype lower upper pad");
  routine.shapes = [](const Arguments& a) {
    return Shapes{matrix_shape(a, a.n, a.n, Content::kHermitian),
                  matrix_shape(a, a.n, a.n, Content::kPositiveDefinite)};
  };
  routine.cost = [](const Arguments& a) { return dense_cost(a.n, a.n, 0.5 * a.n * a.n * a.n); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison_hermitian(a, p[0], a.n);
    make_cholesky_factor(a, p[1], a.n);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return driver(a.precision, magma_ssygst_gpu, magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu)(
        a.itype, a.uplo, a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    lapack(a.precision, ssygst_, dsygst_, chegst_, zhegst_)(a.itype, a.uplo, a.n, p[0], p[0].ld, p[1],
                                                            p[1].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    const WideMatrix l = cholesky_factor(a, before[1], a.n);
    const WideMatrix matrix = stored_hermitian(a, before[0]);
    const WideMatrix c = stored_hermitian(a, after[0]);
    const WideMatrix difference =
        a.itype == 1 ? (l * c * l.adjoint()) - matrix : (l.adjoint() * matrix * l) - c;
    return scaled(a, difference, (a.itype == 1 ? matrix : c).norm()) +
           if_other_triangle_changed(a, before[0], after[0], a.n) +
           if_changed(a, before[1], after[1], a.n, a.n);
  };
  return routine;
}

Routine hegvd() {
  Routine routine = factorisation({"ssygvd", "dsygvd", "chegvd", "zhegvd"}, 1, "itype jobz lower upper pad");
  routine.shapes = [](const Arguments& a) {
    Shapes shapes = eigen_shapes(a);
    shapes.push_back(matrix_shape(a, a.n, a.n, Content::kPositiveDefinite));
    return shapes;
  };
  routine.cost = eigen_cost;
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison_hermitian(a, p[0], a.n);
    poison_hermitian(a, p[2], a.n);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t) {
    return eigen_driver(a, magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd)(
        a.itype, a.jobz, a.uplo, a.n, p[0], p[0].ld, p[2], p[2].ld, p[1]);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    eigen_lapack(a, ssygvd_, dsygvd_, chegvd_, zhegvd_)(a.itype, letter(a.jobz), a.uplo, a.n, p[0], p[0].ld,
                                                        p[2], p[2].ld, p[1]);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) {
    return std::max(eigen_residual(a, a.itype, stored_hermitian(a, before[2]), before, after),
                    cholesky_residual(a, before[2], after[2], a.n));
  };
  return routine;
}

const Registry<Routine> kRegistered([] { return std::vector{heevd(), heevd_gpu(), hegst(), hegvd()}; });

}  // namespace
}  // namespace pumice::test
