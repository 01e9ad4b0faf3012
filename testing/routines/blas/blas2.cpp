// BLAS 2.
#include "testing/oracle/gemv.hpp"
#include "testing/routines/blas/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, gemv_), sger_, dger_, cgerc_, zgerc_, cgeru_, zgeru_, ssymv_, dsymv_, chemv_,
    zhemv_, ssyr_, dsyr_, cher_, zher_, ssyr2_, dsyr2_, cher2_, zher2_, SDCZ(, trmv_), SDCZ(, trsv_);

namespace {

Shape hermitian(const Arguments& a) { return square(a, a.n, Content::kHermitian); }

Description gemv(const Arguments& a) {
  const bool plain = a.transa == MagmaNoTrans;
  return {{a.transa, a.m, a.n, a.alpha, matrix(a, a.m, a.n).input(), x_vector(a, plain ? a.n : a.m).input(),
           a.beta, y_vector(a, plain ? a.m : a.n)},
          {1.0 * a.m * a.n, 1.0 + a.m + a.n, 1.0 * a.m * a.n}};
}

// 0 if every entry of y is the oracle's, and otherwise Inf.
double gemv_exact_error(const Arguments& a, const Widened& before, const Widened& after) {
  const int64_t length = before.shapes[1].columns;
  const auto parts = [&](const auto& entry_at) {
    Reals reals;
    for (int64_t j = 0; j < length; ++j) {
      const WideMatrix::Entry entry = entry_at(j);
      reals.push_back(entry.real());
      if (a.precision.is_complex()) reals.push_back(entry.imag());
    }
    return reals;
  };
  const auto rounded = [&](const Scalar& scalar) {
    const Value value = a.precision.load(static_cast<const std::byte*>(scalar.address(a.precision)));
    return Complex<double>{value.re, value.im};
  };
  const Reals x = parts([&](int64_t j) { return before.entry(1, 0, j); });
  for (int64_t i = 0; i < before.shapes[2].columns; ++i) {
    const Reals row = parts([&](int64_t j) {
      if (a.transa == MagmaNoTrans) return before.entry(0, i, j);
      return a.transa == MagmaTrans ? before.entry(0, j, i) : std::conj(before.entry(0, j, i));
    });
    const WideMatrix::Entry y = before.entry(2, 0, i);
    const oracle::GemvEntry entry({a.precision.parts, length, row.data(), x.data(), rounded(a.alpha),
                                   rounded(a.beta), Complex<double>{y.real(), y.imag()}});
    const auto wanted = a.precision.is_single() ? entry.rounded<float>() : entry.rounded<double>();
    if (after.entry(2, 0, i) != WideMatrix::Entry(wanted.re, wanted.im)) return kInf;
  }
  return 0;
}

Description gemv_exact(Arguments& a) {
  // A tester's many calls would otherwise take y to Inf, and time the special cases.
  const magmaDoubleComplex beta = a.beta;
  a.beta = Scalar(beta.x / 2, beta.y / 2);
  Description description = gemv(a);
  description.residual = [a](const Widened& before, const Widened& after) {
    return gemv_exact_error(a, before, after);
  };
  return description;
}

Family exact_products() {
  Family family{vendor_blas().small_sizes, vendor_blas().large_sizes};
  family.obeys_forced_route = family.returns_status = true;
  family.small_cases = 12;
  return family;
}

Description ger(const Arguments& a) {
  return {{a.m, a.n, a.alpha, x_vector(a, a.m), y_vector(a, a.n), matrix(a, a.m, a.n)},
          {2.0 * a.m * a.n, 2, 1.0 * a.m * a.n}};
}

Description hemv(const Arguments& a) {
  return {{a.uplo, a.n, a.alpha, hermitian(a), x_vector(a, a.n), a.beta, y_vector(a, a.n)},
          {0.5 * a.n * a.n, 1.0 + a.n, 1.0 * a.n * a.n}};
}

Description her(const Arguments& a) {
  return {{a.uplo, a.n, a.alpha, x_vector(a, a.n), hermitian(a)}, {1.0 * a.n * a.n, 2, 0.5 * a.n * a.n}};
}

Description her2(const Arguments& a) {
  return {{a.uplo, a.n, a.alpha, x_vector(a, a.n), y_vector(a, a.n), hermitian(a)},
          {1.0 * a.n * a.n, 3, 1.0 * a.n * a.n}};
}

Description trmv(const Arguments& a) {
  return {{a.uplo, a.transa, a.diag, a.n, square(a, a.n, Content::kTriangular), x_vector(a, a.n)},
          {0.5 * a.n * a.n, 1.0 + a.n, 0.5 * a.n * a.n}};
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magma_, gemv)), vendor_blas(), 2, "transa incx incy pad", gemv, {SDCZ(, gemv_)},
     NAMED(SDCZ(magmablas_, gemv))},
    {NAMED(SDCZ(magma_, gemv_exact)), exact_products(), 2, "transa incx incy pad", gemv_exact, {SDCZ(, gemv_)}},
    {NAMED(magma_sger, magma_dger, magma_cgerc, magma_zgerc), vendor_blas(), 2, "incx incy pad", ger,
     {sger_, dger_, cgerc_, zgerc_}},
    {NAMED(CZ(magma_, geru)), vendor_blas(), 2, "incx incy pad", ger, {CZ(, geru_)}},
    {NAMED(SD_CZ(magma_, symv, hemv)), vendor_blas(), 1, "lower upper incx incy pad", hemv,
     {SD_CZ(, symv_, hemv_)}, NAMED(SD_CZ(magmablas_, symv, hemv))},
    {NAMED(SD_CZ(magma_, syr, her)), vendor_blas(), 1, "lower upper incx pad", her, {SD_CZ(, syr_, her_)}},
    {NAMED(SD_CZ(magma_, syr2, her2)), vendor_blas(), 1, "lower upper incx incy pad", her2,
     {SD_CZ(, syr2_, her2_)}},
    {NAMED(SDCZ(magma_, trmv)), vendor_blas(), 1, "lower upper transa diag incx pad", trmv, {SDCZ(, trmv_)},
     NAMED(SDCZ(magmablas_, trmv))},
    {NAMED(SDCZ(magma_, trsv)), vendor_blas(), 1, "lower upper transa diag incx pad", trmv, {SDCZ(, trsv_)},
     NAMED(SDCZ(magmablas_, trsv))}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
