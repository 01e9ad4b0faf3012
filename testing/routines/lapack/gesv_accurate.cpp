// The solve to the last bit. Its residual is the forward error, in ulps.
#include <algorithm>
#include <vector>

#include "testing/oracle/oracle.hpp"
#include "testing/routines/lapack/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, gesv_), SDCZ(, lacpy_);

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
  std::vector<magma_int_t> pivots(n);
  wide_lapack(zgesv_)(n, checked, matrix.corner(n, n).place(), n, pivots.data(), errors.place(), n);
  double largest = 0;
  for (magma_int_t k = 0; k < checked; ++k) {
    double entry = 0;
    for (magma_int_t i = 0; i < n; ++i) entry = std::max(entry, std::abs(x(i, column(k))));
    for (magma_int_t i = 0; i < n; ++i)
      largest = std::max(largest, std::abs(errors(i, k)) / a.precision.ulp(entry));
  }
  return largest;
}

Description gesv_accurate(const Arguments& a) {
  // A large random matrix is too ill-conditioned for single precision.
  const Content content = a.precision.is_single() ? Content::kTriangular : Content::kRandom;
  const auto residual = [a](const Widened& before, const Widened& after) -> double {
    if (a.m == 0 || a.n == 0) return 0;
    const double ulps = largest_error(a, before[0], before[1], after[2]);
    return ulps > 1 || solve_residual(a, before[0], after[2], before[1]) > 2 ? kInf : ulps;
  };
  const Shape b = matrix(a, a.m, a.n);
  return {{a.m, a.n, square(a, a.m, content).input(), b.input(), b, nullptr},
          dense_cost(a.m, a.m, ((a.m / 3.0) + a.n) * a.m * a.m),
          residual};
}

void copy_and_solve(const Arguments& a, const Places& p) {
  std::vector<magma_int_t> pivots(a.m + 1);
  fortran(a.precision, SDCZ(, lacpy_))(MagmaFull, a.m, a.n, p[1], p[1].ld, p[2], p[2].ld);
  lapack(a.precision, SDCZ(, gesv_))(a.m, a.n, p[0], p[0].ld, pivots.data(), p[2], p[2].ld);
}

const Registry<Routine> kRegistered([] {
  Family family = factorisations();
  family.has_queue = family.returns_status = true;
  family.tester_sizes = "256:4096:x2,1";
  return std::vector<Routine>{
      {NAMED(SDCZ(magma_, gesv_accurate)), family, 2, "pad", gesv_accurate, copy_and_solve}};
});

}  // namespace
}  // namespace pumice::test
