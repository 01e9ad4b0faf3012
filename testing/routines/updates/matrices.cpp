// The matrix updates and the changes of precision.
#include "testing/routines/fortran.hpp"
#include "testing/routines/updates/families.hpp"
#include "testing/support/sizes.hpp"

namespace pumice::test {

extern "C" FortranRoutine sscal_, dscal_, cscal_, zscal_, saxpy_, daxpy_, caxpy_, zaxpy_, slag2d_, dlag2s_,
    clag2z_, zlag2c_, slacpy_, dlacpy_, clacpy_, zlacpy_, slaset_, dlaset_, claset_, zlaset_, slascl_,
    dlascl_, clascl_, zlascl_;

namespace {

Shapes one_matrix(const Arguments& a) { return {matrix_shape(a, a.m, a.n)}; }

// The leading dimensions differ, so that mixing them up shows.
Shapes two_matrices(const Arguments& a) {
  Shapes shapes(2, matrix_shape(a, a.m, a.n));
  shapes[1].ld += a.pad;
  return shapes;
}

Precision other_precision(Precision precision) {
  if (precision.is_complex()) return precision.is_single() ? Precision::kZ : Precision::kC;
  return precision.is_single() ? Precision::kD : Precision::kS;
}

Shapes two_precisions(const Arguments& a) {
  Shapes shapes = two_matrices(a);
  shapes[1].precision = other_precision(a.precision);
  return shapes;
}

Cost conversion_cost(const Arguments& a) {
  return {entries_in(a.uplo, a.m, a.n) * (a.precision.is_single() ? 3 : 1.5), 0};
}

void add_columns(const Arguments& a, const Places& p) {
  for (int64_t j = 0; j < a.n && a.m > 0; ++j) {
    const Place from = p[0].at(j * p[0].ld, a.precision);
    const Place to = p[1].at(j * p[1].ld, a.precision);
    fortran(a.precision, sscal_, dscal_, cscal_, zscal_)(a.m, a.beta, to, kUnitStride);
    fortran(a.precision, saxpy_, daxpy_, caxpy_, zaxpy_)(a.m, a.alpha, from, kUnitStride, to, kUnitStride);
  }
}

// Column by column, because LAPACK has no routine that widens a triangle.
void convert_columns(const Arguments& a, const Places& p) {
  for (magma_int_t j = 0; j < a.n && a.m > 0; ++j) {
    const int64_t first = a.uplo == MagmaLower ? j : 0;
    const auto rows = static_cast<magma_int_t>(a.uplo == MagmaUpper ? j + 1 : a.m - first);
    const Place from = p[0].at(first + (int64_t{j} * p[0].ld), a.precision);
    const Place to = p[1].at(first + (int64_t{j} * p[1].ld), other_precision(a.precision));
    magma_int_t info = 0;
    fortran(a.precision, slag2d_, dlag2s_, clag2z_, zlag2c_)(rows, magma_int_t{1}, from, from.ld, to, to.ld,
                                                             info);
  }
}

Routine lacpy() {
  Routine routine{{"slacpy", "dlacpy", "clacpy", "zlacpy"}, matrix_updates(), 2, "lower upper full pad"};
  routine.shapes = two_matrices;
  routine.cost = [](const Arguments& a) { return Cost{2 * entries_in(a.uplo, a.m, a.n), 0}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy)(
        a.uplo, a.m, a.n, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, slacpy_, dlacpy_, clacpy_, zlacpy_)(a.uplo, a.m, a.n, p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

Routine laset() {
  Routine routine{{"slaset", "dlaset", "claset", "zlaset"}, matrix_updates(), 2, "lower upper full pad"};
  routine.shapes = one_matrix;
  routine.cost = [](const Arguments& a) { return Cost{entries_in(a.uplo, a.m, a.n), 0}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_slaset, magmablas_dlaset, magmablas_claset, magmablas_zlaset)(
        a.uplo, a.m, a.n, a.alpha, a.beta, p[0], p[0].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, slaset_, dlaset_, claset_, zlaset_)(a.uplo, a.m, a.n, a.alpha, a.beta, p[0],
                                                             p[0].ld);
  };
  return routine;
}

Routine lascl() {
  Routine routine{{"slascl", "dlascl", "clascl", "zlascl"}, matrix_updates(), 2, "lower upper full pad"};
  routine.shapes = one_matrix;
  routine.cost = [](const Arguments& a) { return Cost{2 * entries_in(a.uplo, a.m, a.n), 1}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    magma_int_t info = -1;
    form(a.precision, magmablas_slascl, magmablas_dlascl, magmablas_clascl, magmablas_zlascl)(
        a.uplo, magma_int_t{0}, magma_int_t{0}, Scalar(0.9), a.alpha, a.m, a.n, p[0], p[0].ld, queue, &info);
    return info;
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    magma_int_t info = 0;
    fortran(a.precision, slascl_, dlascl_, clascl_, zlascl_)(
        a.uplo, magma_int_t{0}, magma_int_t{0}, Scalar(0.9), a.alpha, a.m, a.n, p[0], p[0].ld, info);
  };
  return routine;
}

Routine geadd() {
  Routine routine{{"sgeadd", "dgeadd", "cgeadd", "zgeadd"}, matrix_updates(), 2, "pad"};
  routine.shapes = two_matrices;
  routine.cost = [](const Arguments& a) { return Cost{3.0 * a.m * a.n, 2}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_sgeadd, magmablas_dgeadd, magmablas_cgeadd, magmablas_zgeadd)(
        a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = add_columns;
  routine.prepare = [](Arguments& a) { a.beta = 1; };
  return routine;
}

Routine geadd2() {
  Routine routine{{"sgeadd2", "dgeadd2", "cgeadd2", "zgeadd2"}, matrix_updates(), 2, "pad"};
  routine.shapes = two_matrices;
  routine.cost = [](const Arguments& a) { return Cost{3.0 * a.m * a.n, 2}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_sgeadd2, magmablas_dgeadd2, magmablas_cgeadd2, magmablas_zgeadd2)(
        a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld, queue);
  };
  routine.reference = add_columns;
  return routine;
}

Routine lag2() {
  Routine routine{{"slag2d", "dlag2s", "clag2z", "zlag2c"}, matrix_updates(), 2, "pad"};
  routine.shapes = two_precisions;
  routine.cost = conversion_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    magma_int_t info = -1;
    form(a.precision, magmablas_slag2d, magmablas_dlag2s, magmablas_clag2z, magmablas_zlag2c)(
        a.m, a.n, p[0], p[0].ld, p[1], p[1].ld, queue, &info);
    return info;
  };
  routine.reference = convert_columns;
  routine.prepare = [](Arguments& a) { a.uplo = MagmaFull; };
  return routine;
}

Routine lat2() {
  Routine routine{{"slat2d", "dlat2s", "clat2z", "zlat2c"}, square_updates(), 1, "lower upper pad"};
  routine.shapes = two_precisions;
  routine.cost = conversion_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    magma_int_t info = -1;
    form(a.precision, magmablas_slat2d, magmablas_dlat2s, magmablas_clat2z, magmablas_zlat2c)(
        a.uplo, a.n, p[0], p[0].ld, p[1], p[1].ld, queue, &info);
    return info;
  };
  routine.reference = convert_columns;
  routine.prepare = [](Arguments& a) { a.m = a.n; };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{lacpy(), laset(), lascl(), geadd(), geadd2(), lag2(), lat2()};
});

}  // namespace
}  // namespace pumice::test
