// The solve to the last bit. Its residual is the forward error, in ulps.
#include <algorithm>
#include <vector>

#include "testing/oracle/oracle.hpp"
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgesv_, dgesv_, cgesv_, zgesv_, slacpy_, dlacpy_, clacpy_, zlacpy_;

namespace {

// An exact residual takes long, so only so many columns get one.
constexpr magma_int_t kMostColumns = 5;

// Of A^-1 (b - A x), by the oracle's residuals and LAPACK's solve, which gets the leading digits right.
double largest_error(const Arguments& a, const WideMatrix& matrix, const WideMatrix& b, const WideMatrix& x) {
  const magma_int_t n = a.m;
  const magma_int_t checked = std::min(a.n, kMostColumns);
  const auto column = [&](int64_t k) { return checked == 1 ? 0 : k * (a.n - 1) / (checked - 1); };
  WideMatrix rows = matrix.op(MagmaTrans).corner(n + 1, n);
  WideMatrix errors(n, checked);
  for (magma_int_t k = 0; k < checked; ++k) {
    std::vector<Complex<double>> factors(n + 1, {-1, 0});
    for (magma_int_t i = 0; i < n; ++i) factors[i] = {x(i, column(k)).real(), x(i, column(k)).imag()};
    for (magma_int_t i = 0; i < n; ++i) {
      rows(n, i) = b(i, column(k));
      const auto* row = reinterpret_cast<const Complex<double>*>(&rows(0, i));
      const Complex<double> residual = oracle::dot(oracle::Conjugate::kNo, n + 1, row, 1, factors.data(), 1);
      errors(i, k) = {residual.re, residual.im};
    }
  }
  wide_lapack(zgesv_)(n, checked, matrix.corner(n, n).place(), n, scratch(n), errors.place(), n);
  double largest = 0;
  for (magma_int_t k = 0; k < checked; ++k) {
    double entry = 0;
    for (magma_int_t i = 0; i < n; ++i) entry = std::max(entry, std::abs(x(i, column(k))));
    for (magma_int_t i = 0; i < n; ++i)
      largest = std::max(largest, std::abs(errors(i, k)) / a.precision.ulp(entry));
  }
  return largest;
}

Routine gesv_accurate() {
  Routine routine =
      factorisation({"sgesv_accurate", "dgesv_accurate", "cgesv_accurate", "zgesv_accurate"}, 2, "pad");
  routine.family.has_queue = true;
  routine.family.tester_sizes = "256:4096:x2,1";
  routine.shapes = [](const Arguments& a) {
    // A large random matrix is too ill-conditioned for single precision.
    const Content content = a.precision.is_single() ? Content::kTriangular : Content::kRandom;
    return Shapes{matrix_shape(a, a.m, a.m, content), matrix_shape(a, a.m, a.n), matrix_shape(a, a.m, a.n)};
  };
  routine.cost = [](const Arguments& a) { return dense_cost(a.m, a.m, ((a.m / 3.0) + a.n) * a.m * a.m); };
  routine.initialise = [](const Arguments& a, const Places& p) {
    poison(a, p[0], a.m, a.m);
    poison(a, p[1], a.m, a.n);
  };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgesv_accurate, magma_dgesv_accurate, magma_cgesv_accurate,
                magma_zgesv_accurate)(a.m, a.n, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld, nullptr, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, slacpy_, dlacpy_, clacpy_, zlacpy_)(MagmaFull, a.m, a.n, p[1], p[1].ld, p[2],
                                                             p[2].ld);
    lapack(a.precision, sgesv_, dgesv_, cgesv_, zgesv_)(a.m, a.n, p[0], p[0].ld, scratch(a.m), p[2], p[2].ld);
  };
  routine.residual = [](const Arguments& a, const Places& before, const Places& after) -> double {
    if (a.m == 0 || a.n == 0) return 0;
    const WideMatrix matrix(a.precision, before[0], a.m, a.m);
    const WideMatrix b(a.precision, before[1], a.m, a.n);
    const WideMatrix x(a.precision, after[2], a.m, a.n);
    const double ulps = largest_error(a, matrix, b, x);
    if (ulps > 1 || solve_residual(a, matrix, x, b) > 2) return kInf;
    return ulps + if_changed(a, before[0], after[0], a.m, a.m) + if_changed(a, before[1], after[1], a.m, a.n);
  };
  return routine;
}

const Registry<Routine> kRegistered([] { return std::vector{gesv_accurate()}; });

}  // namespace
}  // namespace pumice::test
