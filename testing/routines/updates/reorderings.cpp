// The transposes, symmetrize, the row swaps and larfg.
#include <algorithm>
#include <cstdlib>

#include "testing/routines/updates/families.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {

extern "C" FortranRoutine clacgv_, zlacgv_, SDCZ(, copy_), SDCZ(, swap_), SDCZ(, laswp_),
    SDCZ(, larfg_), srotg_, drotg_, clartg_, zlartg_;

namespace {

void conjugate(const Arguments& a, magma_int_t n, const Place& x, magma_int_t inc) {
  if (a.precision.is_complex()) fortran(a.precision, CZ(, lacgv_))(n, x, inc);
}

Description transpose(const Arguments& a) {
  return {{a.m, a.n, matrix(a, a.m, a.n), matrix(a, a.n, a.m)}, {2.0 * a.m * a.n, 0}};
}
Description transpose_inplace(const Arguments& a) { return {{a.n, square(a, a.n)}, {2.0 * a.n * a.n, 0}}; }
Description symmetrize(const Arguments& a) { return {{a.uplo, a.n, square(a, a.n)}, {1.0 * a.n * a.n, 0}}; }

template <bool kConjugated>
void copy_rows_to_columns(const Arguments& a, const Places& p) {
  for (int64_t i = 0; i < a.m && a.n > 0; ++i) {
    const Place column = p[1].at(i * p[1].ld, a.precision);
    fortran(a.precision, SDCZ(, copy_))(a.n, p[0].at(i, a.precision), p[0].ld, column, kUnitStride);
    if (kConjugated) conjugate(a, a.n, column, 1);
  }
}

template <bool kConjugated>
void swap_rows_and_columns(const Arguments& a, const Places& p) {
  for (magma_int_t i = 0; i < a.n; ++i) {
    fortran(a.precision, SDCZ(, swap_))(i, p[0].at(i, a.precision), p[0].ld,
                                        p[0].at(int64_t{i} * p[0].ld, a.precision), kUnitStride);
  }
  for (int64_t j = 0; j < a.n && kConjugated; ++j) conjugate(a, a.n, p[0].at(j * p[0].ld, a.precision), 1);
}

void mirror_triangle(const Arguments& a, const Places& p) {
  const magma_int_t from_inc = a.uplo == MagmaLower ? p[0].ld : 1;
  const magma_int_t to_inc = a.uplo == MagmaLower ? 1 : p[0].ld;
  for (magma_int_t i = 0; i < a.n; ++i) {
    const Place to = p[0].at(int64_t{i} * from_inc, a.precision);
    fortran(a.precision, SDCZ(, copy_))(i, p[0].at(int64_t{i} * to_inc, a.precision), from_inc, to, to_inc);
    conjugate(a, i, to, to_inc);
    if (!a.precision.is_complex()) continue;
    std::byte* diagonal = p[0].at(int64_t{i} * (p[0].ld + 1), a.precision).data;
    std::fill_n(diagonal + a.precision.real_bytes, a.precision.real_bytes, std::byte{0});
  }
}

// Of k pivots, which may repeat, and lie on either side of their row.
Description row_swap(Arguments& a, std::vector<Parameter> parameters) {
  a.k = std::min(a.k, a.m);
  if (a.incx == 0) a.incx = 1;
  const int64_t step = std::abs(a.incx);
  const Parameter pivots = bare(packed(a, (a.k * step) + 1, Content::kIntegers).host());
  parameters.insert(parameters.end(), {Parameter(1, 0), a.k, pivots, Parameter(a.incx, 0)});
  const auto draw = [a, step](const Places& p) {
    Random random(a.m + a.k);
    magma_int_t* ipiv = p[1];
    for (int64_t i = 0; i < a.k; ++i) ipiv[i * step] = static_cast<magma_int_t>(1 + random.below(a.m));
  };
  return {parameters, {4.0 * a.k * a.n, 0}, {}, draw};
}

Description laswp(Arguments& a) { return row_swap(a, {a.n, matrix(a, a.n, a.m)}); }

Description laswpx(Arguments& a) {
  const Shape shape = matrix(a, a.m, a.n);
  return row_swap(a, {a.n, bare(shape), Parameter(1, 0), Parameter(shape.ld, 0)});
}

template <bool kTransposed>
void swap_rows(const Arguments& a, const Places& p) {
  const magma_int_t* ipiv = p[1];
  // One at a time: optimised versions of laswp assume that no pivot lies above its row.
  for (magma_int_t i = 0; i < a.k && a.n > 0; ++i) {
    const magma_int_t row = a.incx > 0 ? i + 1 : a.k - i;
    const magma_int_t* pivot = ipiv + (int64_t{row - 1} * std::abs(a.incx));
    const auto column = [&](int64_t j) { return p[0].at((j - 1) * p[0].ld, a.precision); };
    if (kTransposed) {
      fortran(a.precision, SDCZ(, swap_))(a.n, column(row), kUnitStride, column(*pivot), kUnitStride);
    } else {
      fortran(a.precision, SDCZ(, laswp_))(a.n, p[0], p[0].ld, row, row, pivot - (row - 1), kUnitStride);
    }
  }
}

Description larfg(Arguments& a) {
  a.incx = std::abs(a.incx);
  return {{a.n, bare(packed(a, 1)), x_vector(a, a.n - 1), bare(packed(a, 1))}, {3.0 * a.n, 1.0 + a.n}};
}

Description rotg(const Arguments& a) {
  const Shape number = packed(a, 1);
  return {{bare(number), bare(number), bare(number.real()), bare(number)}, {6, 4}};
}

void make_rotation(const Arguments& a, const Places& p) {
  const auto rotation = fortran(a.precision, SD_CZ(, rotg_, lartg_));
  if (!a.precision.is_complex()) return rotation(p[0], p[1], p[2], p[3]);
  // LAPACK defines the same complex rotation, and OpenBLAS 0.3.26 gets crotg wrong.
  const Value first = a.precision.load(p[0].data);
  rotation(Scalar(first.re, first.im), p[1], p[2], p[3], p[0]);
}

Family scalars() {
  Family family{{1}, {}, "1"};
  family.has_queue = false;
  family.spoils_input = true;
  return family;
}

// clang-format off
const Registry<Routine> kRegistered([] { return std::vector<Routine>{
    {NAMED(SDCZ(magmablas_, transpose)), matrix_updates(), 2, "pad", transpose, copy_rows_to_columns<false>},
    {NAMED(CZ(magmablas_, transpose_conj)), matrix_updates(), 2, "pad", transpose, copy_rows_to_columns<true>},
    {NAMED(SDCZ(magmablas_, transpose_inplace)), square_updates(), 1, "pad", transpose_inplace,
     swap_rows_and_columns<false>},
    {NAMED(CZ(magmablas_, transpose_conj_inplace)), square_updates(), 1, "pad", transpose_inplace,
     swap_rows_and_columns<true>},
    {NAMED(SDCZ(magmablas_, symmetrize)), square_updates(), 1, "lower upper pad", symmetrize, mirror_triangle},
    {NAMED(SDCZ(magmablas_, laswp)), row_swaps(), 3, "incx pad", laswp, swap_rows<true>},
    {NAMED(SDCZ(magmablas_, laswpx)), row_swaps(), 3, "incx pad", laswpx, swap_rows<false>},
    {NAMED(SDCZ(magmablas_, larfg)), vector_updates(), 1, "incx", larfg, {SDCZ(, larfg_)}},
    {NAMED(SDCZ(magma_, rotg)), scalars(), 1, "", rotg, make_rotation}};
});
// clang-format on

}  // namespace
}  // namespace pumice::test
