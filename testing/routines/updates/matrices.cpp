// The matrix updates and the changes of precision.
#include "testing/routines/updates/families.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, scal_), csscal_, zdscal_, SDCZ(, axpy_), slag2d_, dlag2s_, clag2z_, zlag2c_,
    SDCZ(, lacpy_), SDCZ(, laset_), SDCZ(, lascl_);

namespace {

Shape first(const Arguments& a) { return matrix(a, a.m, a.n); }
// The leading dimensions differ, so that mixing them up shows.
Shape second(const Arguments& a) { return first(a).with(&Shape::ld, first(a).ld + a.pad); }
double entries(const Arguments& a) { return entries_in(a.uplo, a.m, a.n); }

Description lacpy(const Arguments& a) {
  return {{a.uplo, a.m, a.n, first(a), second(a)}, {2 * entries(a), 0}};
}

Description laset(const Arguments& a) {
  return {{a.uplo, a.m, a.n, a.alpha, a.beta, first(a)}, {entries(a), 0}};
}

Description lascl(const Arguments& a) {
  const Parameter band = unchecked(magma_int_t{0});
  return {{a.uplo, band, band, Scalar(0.9), a.alpha, a.m, a.n, first(a)}, {2 * entries(a), 1}};
}

Description lascl2(const Arguments& a) {
  return {{a.uplo, a.m, a.n, bare(packed(a, a.m).real().input()), first(a)}, {2 * entries(a), 0}};
}

// Each product is rounded once, so the results must be equal.
void scale_rows(const Arguments& a, const Places& p) {
  for (magma_int_t i = 0; i < a.m; ++i) {
    const int64_t begin = a.uplo == MagmaUpper ? i : 0;
    const int64_t end = a.uplo == MagmaLower ? std::min(i + 1, a.n) : a.n;
    if (begin >= end) continue;
    fortran(a.precision, sscal_, dscal_, csscal_, zdscal_)(
        static_cast<magma_int_t>(end - begin), p[0].at(i, a.precision.real()),
        p[1].at(i + (begin * p[1].ld), a.precision), p[1].ld);
  }
}

Description geadd(Arguments& a) {
  a.beta = 1;
  return {{a.m, a.n, a.alpha, first(a), second(a)}, {3.0 * a.m * a.n, 2}};
}

Description geadd2(const Arguments& a) {
  return {{a.m, a.n, a.alpha, first(a), a.beta, second(a)}, {3.0 * a.m * a.n, 2}};
}

void add_columns(const Arguments& a, const Places& p) {
  for (int64_t j = 0; j < a.n && a.m > 0; ++j) {
    const Place from = p[0].at(j * p[0].ld, a.precision);
    const Place to = p[1].at(j * p[1].ld, a.precision);
    fortran(a.precision, SDCZ(, scal_))(a.m, a.beta, to, kUnitStride);
    fortran(a.precision, SDCZ(, axpy_))(a.m, a.alpha, from, kUnitStride, to, kUnitStride);
  }
}

Precision other_precision(const Arguments& a) {
  if (a.precision.is_complex()) return a.precision.is_single() ? Precision::kZ : Precision::kC;
  return a.precision.is_single() ? Precision::kD : Precision::kS;
}

Description conversion(const Arguments& a, const Parameter& lead) {
  return {{lead, a.n, first(a), second(a).as(other_precision(a))},
          {entries(a) * (a.precision.is_single() ? 3 : 1.5), 0}};
}

Description lag2(Arguments& a) {
  a.uplo = MagmaFull;
  return conversion(a, a.m);
}

Description lat2(Arguments& a) {
  a.m = a.n;
  return conversion(a, a.uplo);
}

// Column by column, because LAPACK has no routine that widens a triangle.
void convert_columns(const Arguments& a, const Places& p) {
  for (magma_int_t j = 0; j < a.n && a.m > 0; ++j) {
    const int64_t top = a.uplo == MagmaLower ? j : 0;
    const auto rows = static_cast<magma_int_t>(a.uplo == MagmaUpper ? j + 1 : a.m - top);
    const Place from = p[0].at(top + (int64_t{j} * p[0].ld), a.precision);
    const Place to = p[1].at(top + (int64_t{j} * p[1].ld), other_precision(a));
    lapack(a.precision, slag2d_, dlag2s_, clag2z_, zlag2c_)(rows, magma_int_t{1}, from, from.ld, to, to.ld);
  }
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magmablas_, lacpy)), matrix_updates(), 2, "lower upper full pad", lacpy, {SDCZ(, lacpy_)}},
    {NAMED(SDCZ(magmablas_, laset)), matrix_updates(), 2, "lower upper full pad", laset, {SDCZ(, laset_)}},
    {NAMED(SDCZ(magmablas_, lascl)), matrix_updates(), 2, "lower upper full pad", lascl, {SDCZ(, lascl_)}},
    {NAMED(SDCZ(magmablas_, lascl2)), matrix_updates(), 2, "lower upper full pad", lascl2, scale_rows},
    {NAMED(SDCZ(magmablas_, geadd)), matrix_updates(), 2, "pad", geadd, add_columns},
    {NAMED(SDCZ(magmablas_, geadd2)), matrix_updates(), 2, "pad", geadd2, add_columns},
    {NAMED(magmablas_slag2d, magmablas_dlag2s, magmablas_clag2z, magmablas_zlag2c), matrix_updates(), 2, "pad",
     lag2, convert_columns},
    {NAMED(magmablas_slat2d, magmablas_dlat2s, magmablas_clat2z, magmablas_zlat2c), square_updates(), 1,
     "lower upper pad", lat2, convert_columns}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
