// The transposes, symmetrize, the row swaps and larfg.
#include <algorithm>
#include <cstdlib>

#include "testing/routines/fortran.hpp"
#include "testing/routines/updates/families.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {

extern "C" FortranRoutine clacgv_, zlacgv_, scopy_, dcopy_, ccopy_, zcopy_, sswap_, dswap_, cswap_, zswap_,
    slaswp_, dlaswp_, claswp_, zlaswp_, slarfg_, dlarfg_, clarfg_, zlarfg_, srotg_, drotg_, clartg_, zlartg_;

namespace {

Shapes matrix_and_transpose(const Arguments& a) {
  return {matrix_shape(a, a.m, a.n), matrix_shape(a, a.n, a.m)};
}
Shapes square(const Arguments& a) { return {matrix_shape(a, a.n, a.n)}; }
Cost moves_matrix(const Arguments& a) { return {2.0 * a.m * a.n, 0}; }
Cost moves_square(const Arguments& a) { return {2.0 * a.n * a.n, 0}; }
Cost moves_rows(const Arguments& a) { return {4.0 * a.k * a.n, 0}; }

void conjugate(const Arguments& a, magma_int_t n, const Place& x, magma_int_t inc) {
  if (a.precision.is_complex()) fortran(a.precision, nullptr, nullptr, clacgv_, zlacgv_)(n, x, inc);
}

void copy(const Arguments& a, magma_int_t n, const Place& x, magma_int_t incx, const Place& y,
          magma_int_t incy) {
  fortran(a.precision, scopy_, dcopy_, ccopy_, zcopy_)(n, x, incx, y, incy);
}

void swap(const Arguments& a, magma_int_t n, const Place& x, magma_int_t incx, const Place& y,
          magma_int_t incy) {
  fortran(a.precision, sswap_, dswap_, cswap_, zswap_)(n, x, incx, y, incy);
}

template <bool kConjugated>
void copy_rows_to_columns(const Arguments& a, const Places& p) {
  for (int64_t i = 0; i < a.m && a.n > 0; ++i) {
    const Place column = p[1].at(i * p[1].ld, a.precision);
    copy(a, a.n, p[0].at(i, a.precision), p[0].ld, column, 1);
    if (kConjugated) conjugate(a, a.n, column, 1);
  }
}

template <bool kConjugated>
void swap_rows_and_columns(const Arguments& a, const Places& p) {
  for (magma_int_t i = 0; i < a.n; ++i) {
    swap(a, i, p[0].at(i, a.precision), p[0].ld, p[0].at(int64_t{i} * p[0].ld, a.precision), 1);
  }
  for (int64_t j = 0; j < a.n && kConjugated; ++j) conjugate(a, a.n, p[0].at(j * p[0].ld, a.precision), 1);
}

void mirror_triangle(const Arguments& a, const Places& p) {
  const magma_int_t from_inc = a.uplo == MagmaLower ? p[0].ld : 1;
  const magma_int_t to_inc = a.uplo == MagmaLower ? 1 : p[0].ld;
  for (magma_int_t i = 0; i < a.n; ++i) {
    const Place to = p[0].at(int64_t{i} * from_inc, a.precision);
    copy(a, i, p[0].at(int64_t{i} * to_inc, a.precision), from_inc, to, to_inc);
    conjugate(a, i, to, to_inc);
    if (!a.precision.is_complex()) continue;
    std::byte* diagonal = p[0].at(int64_t{i} * (p[0].ld + 1), a.precision).data;
    std::fill_n(diagonal + a.precision.real_bytes, a.precision.real_bytes, std::byte{0});
  }
}

// Pivots may repeat, and lie on either side of their row.
void draw_pivots(Arguments& a) {
  a.k = std::min(a.k, a.m);
  if (a.incx == 0) a.incx = 1;
  const int64_t step = std::abs(a.incx);
  a.pivots.assign((a.k * step) + 1, 0);
  Random random(a.m + a.k);
  for (int64_t i = 0; i < a.k; ++i) a.pivots[i * step] = static_cast<magma_int_t>(1 + random.below(a.m));
}

// The row, from 0, of the i-th swap.
int64_t swapped_row(const Arguments& a, int64_t i) { return a.incx > 0 ? i : a.k - 1 - i; }

Routine transpose() {
  Routine routine{{"stranspose", "dtranspose", "ctranspose", "ztranspose"}, matrix_updates(), 2, "pad"};
  routine.shapes = matrix_and_transpose;
  routine.cost = moves_matrix;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose,
                magmablas_ztranspose)(a.m, a.n, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = copy_rows_to_columns<false>;
  return routine;
}

Routine transpose_conj() {
  Routine routine{{nullptr, nullptr, "ctranspose_conj", "ztranspose_conj"}, matrix_updates(), 2, "pad"};
  routine.shapes = matrix_and_transpose;
  routine.cost = moves_matrix;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose_conj,
                magmablas_ztranspose_conj)(a.m, a.n, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = copy_rows_to_columns<true>;
  return routine;
}

Routine transpose_inplace() {
  Routine routine{{"stranspose_inplace", "dtranspose_inplace", "ctranspose_inplace", "ztranspose_inplace"},
                  square_updates(),
                  1,
                  "pad"};
  routine.shapes = square;
  routine.cost = moves_square;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                magmablas_ctranspose_inplace, magmablas_ztranspose_inplace)(a.n, p[0], p[0].ld, queue);
  };
  routine.reference = swap_rows_and_columns<false>;
  return routine;
}

Routine transpose_conj_inplace() {
  Routine routine{
      {nullptr, nullptr, "ctranspose_conj_inplace", "ztranspose_conj_inplace"}, square_updates(), 1, "pad"};
  routine.shapes = square;
  routine.cost = moves_square;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                magmablas_ctranspose_conj_inplace,
                magmablas_ztranspose_conj_inplace)(a.n, p[0], p[0].ld, queue);
  };
  routine.reference = swap_rows_and_columns<true>;
  return routine;
}

Routine symmetrize() {
  Routine routine{
      {"ssymmetrize", "dsymmetrize", "csymmetrize", "zsymmetrize"}, square_updates(), 1, "lower upper pad"};
  routine.shapes = square;
  routine.cost = [](const Arguments& a) { return Cost{1.0 * a.n * a.n, 0}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_ssymmetrize, magmablas_dsymmetrize, magmablas_csymmetrize,
                magmablas_zsymmetrize)(a.uplo, a.n, p[0], p[0].ld, queue);
  };
  routine.reference = mirror_triangle;
  return routine;
}

Routine laswp() {
  Routine routine{{"slaswp", "dlaswp", "claswp", "zlaswp"}, row_swaps(), 3, "incx pad"};
  routine.shapes = [](const Arguments& a) { return Shapes{matrix_shape(a, a.n, a.m)}; };
  routine.cost = moves_rows;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_slaswp, magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp)(
        a.n, p[0], p[0].ld, 1, a.k, a.pivots.data(), a.incx, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    for (int64_t i = 0; i < a.k && a.n > 0; ++i) {
      const int64_t row = swapped_row(a, i);
      const int64_t pivot = a.pivots[row * std::abs(a.incx)] - 1;
      swap(a, a.n, p[0].at(row * p[0].ld, a.precision), 1, p[0].at(pivot * p[0].ld, a.precision), 1);
    }
  };
  routine.prepare = draw_pivots;
  return routine;
}

Routine laswpx() {
  Routine routine{{"slaswpx", "dlaswpx", "claswpx", "zlaswpx"}, row_swaps(), 3, "incx pad"};
  routine.shapes = [](const Arguments& a) { return Shapes{matrix_shape(a, a.m, a.n)}; };
  routine.cost = moves_rows;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_slaswpx, magmablas_dlaswpx, magmablas_claswpx, magmablas_zlaswpx)(
        a.n, p[0], 1, p[0].ld, 1, a.k, a.pivots.data(), a.incx, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    // One at a time: optimised versions assume that no pivot lies above its row.
    for (int64_t i = 0; i < a.k; ++i) {
      const auto row = static_cast<magma_int_t>(swapped_row(a, i) + 1);
      const magma_int_t* ipiv = a.pivots.data() + (int64_t{row - 1} * (std::abs(a.incx) - 1));
      fortran(a.precision, slaswp_, dlaswp_, claswp_, zlaswp_)(a.n, p[0], p[0].ld, row, row, ipiv,
                                                               kUnitStride);
    }
  };
  routine.prepare = draw_pivots;
  return routine;
}

Routine larfg() {
  Routine routine{{"slarfg", "dlarfg", "clarfg", "zlarfg"}, vector_updates(), 1, "incx"};
  routine.shapes = [](const Arguments& a) {
    return Shapes{vector_shape(a, 1, 1), vector_shape(a, a.n - 1, a.incx), vector_shape(a, 1, 1)};
  };
  routine.cost = [](const Arguments& a) { return Cost{3.0 * a.n, 1.0 + a.n}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg)(
        a.n, p[0], p[1], p[1].ld, p[2], queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, slarfg_, dlarfg_, clarfg_, zlarfg_)(a.n, p[0], p[1], p[1].ld, p[2]);
  };
  routine.prepare = [](Arguments& a) { a.incx = std::abs(a.incx); };
  return routine;
}

Routine rotg() {
  Family family{{1}, {}, "1"};
  family.has_queue = false;
  family.spoils_input = true;
  Routine routine{{"srotg", "drotg", "crotg", "zrotg"}, family, 1, ""};
  routine.shapes = [](const Arguments& a) {
    Shapes scalars(4, vector_shape(a, 1, 1));
    scalars[2].precision = a.precision.real();
    return scalars;
  };
  routine.cost = [](const Arguments& /*a*/) { return Cost{6, 4}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_srotg, magma_drotg, magma_crotg, magma_zrotg)(p[0], p[1], p[2], p[3],
                                                                                 queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    const auto rotation = fortran(a.precision, srotg_, drotg_, clartg_, zlartg_);
    if (!a.precision.is_complex()) return rotation(p[0], p[1], p[2], p[3]);
    // LAPACK defines the same complex rotation, and OpenBLAS 0.3.26 gets crotg wrong.
    const Value first = a.precision.load(p[0].data);
    rotation(Scalar(first.re, first.im), p[1], p[2], p[3], p[0]);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{transpose(),
                     transpose_conj(),
                     transpose_inplace(),
                     transpose_conj_inplace(),
                     symmetrize(),
                     laswp(),
                     laswpx(),
                     larfg(),
                     rotg()};
});

}  // namespace
}  // namespace pumice::test
