// BLAS 2.
#include "testing/oracle/gemv.hpp"
#include "testing/routines/blas/family.hpp"
#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgemv_, dgemv_, cgemv_, zgemv_, sger_, dger_, cgerc_, zgerc_, cgeru_, zgeru_,
    ssymv_, dsymv_, chemv_, zhemv_, ssyr_, dsyr_, cher_, zher_, ssyr2_, dsyr2_, cher2_, zher2_, strmv_,
    dtrmv_, ctrmv_, ztrmv_, strsv_, dtrsv_, ctrsv_, ztrsv_;

namespace {

Shapes gemv_shapes(const Arguments& a) {
  const bool plain = a.transa == MagmaNoTrans;
  return {matrix_shape(a, a.m, a.n), vector_shape(a, plain ? a.n : a.m, a.incx),
          vector_shape(a, plain ? a.m : a.n, a.incy)};
}

Shapes ger_shapes(const Arguments& a) {
  return {vector_shape(a, a.m, a.incx), vector_shape(a, a.n, a.incy), matrix_shape(a, a.m, a.n)};
}
Shapes triangular_shapes(const Arguments& a) {
  return {matrix_shape(a, a.n, a.n, Content::kTriangular), vector_shape(a, a.n, a.incx)};
}
Shape hermitian(const Arguments& a) { return matrix_shape(a, a.n, a.n, Content::kHermitian); }

Cost ger_cost(const Arguments& a) { return {2.0 * a.m * a.n, 2, 1.0 * a.m * a.n}; }
Cost triangular_cost(const Arguments& a) { return {0.5 * a.n * a.n, 1.0 + a.n, 0.5 * a.n * a.n}; }

Routine gemv() {
  Routine routine{{"sgemv", "dgemv", "cgemv", "zgemv"}, vendor_blas(), 2, "transa incx incy pad"};
  routine.shapes = gemv_shapes;
  routine.cost = [](const Arguments& a) { return Cost{1.0 * a.m * a.n, 1.0 + a.m + a.n, 1.0 * a.m * a.n}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgemv, magma_dgemv, magma_cgemv, magma_zgemv)(
        a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sgemv_, dgemv_, cgemv_, zgemv_)(a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[1],
                                                         p[1].ld, a.beta, p[2], p[2].ld);
  };
  return routine;
}

// `length` elements, `step` apart, with the imaginary parts times `sign`.
Reals widened(const Precision& precision, const Place& first, int64_t length, int64_t step, double sign = 1) {
  Reals reals;
  for (int64_t i = 0; i < length; ++i) {
    const Value value = precision.load(first.data, (step < 0 ? i + 1 - length : i) * step);
    reals.push_back(value.re);
    if (precision.is_complex()) reals.push_back(sign * value.im);
  }
  return reals;
}

// 0 if every entry of y is the oracle's, and otherwise Inf.
double gemv_exact_error(const Arguments& a, const Places& before, const Places& after) {
  const Precision& precision = a.precision;
  const bool plain = a.transa == MagmaNoTrans;
  const int64_t length = plain ? a.n : a.m;
  const int64_t count = plain ? a.m : a.n;
  const auto element = [&](const void* array, int64_t i) {
    const Value value = precision.load(static_cast<const std::byte*>(array), i);
    return Complex<double>{value.re, value.im};
  };
  const Reals x = widened(precision, before[1], length, a.incx);
  for (int64_t i = 0; i < count; ++i) {
    const Reals row = widened(precision, before[0].at(plain ? i : i * before[0].ld, precision), length,
                              plain ? before[0].ld : 1, a.transa == MagmaConjTrans ? -1 : 1);
    const int64_t place = (a.incy < 0 ? i + 1 - count : i) * a.incy;
    const oracle::GemvEntry entry({precision.parts, length, row.data(), x.data(),
                                   element(a.alpha.address(precision), 0),
                                   element(a.beta.address(precision), 0), element(before[2].data, place)});
    const auto wanted = precision.is_single() ? entry.rounded<float>() : entry.rounded<double>();
    const auto got = element(after[2].data, place);
    if (got.re != wanted.re || got.im != wanted.im) return kInf;
  }
  return 0;
}

Routine gemv_exact() {
  Routine routine = gemv();
  routine.names = {"sgemv_exact", "dgemv_exact", "cgemv_exact", "zgemv_exact"};
  routine.family = {routine.family.small_sizes, routine.family.large_sizes};
  routine.family.obeys_forced_route = true;
  routine.family.small_cases = 12;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sgemv_exact, magma_dgemv_exact, magma_cgemv_exact, magma_zgemv_exact)(
        a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  // A tester's many calls would otherwise take y to Inf, and time the special cases.
  routine.prepare = [](Arguments& a) {
    const magmaDoubleComplex beta = a.beta;
    a.beta = Scalar(beta.x / 2, beta.y / 2);
  };
  routine.residual = gemv_exact_error;
  return routine;
}

Routine gerc() {
  Routine routine{{"sger", "dger", "cgerc", "zgerc"}, vendor_blas(), 2, "incx incy pad"};
  routine.shapes = ger_shapes;
  routine.cost = ger_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sger, magma_dger, magma_cgerc, magma_zgerc)(
        a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sger_, dger_, cgerc_, zgerc_)(a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2],
                                                       p[2].ld);
  };
  return routine;
}

Routine geru() {
  Routine routine{{nullptr, nullptr, "cgeru", "zgeru"}, vendor_blas(), 2, "incx incy pad"};
  routine.shapes = ger_shapes;
  routine.cost = ger_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_sger, magma_dger, magma_cgeru, magma_zgeru)(
        a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sger_, dger_, cgeru_, zgeru_)(a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2],
                                                       p[2].ld);
  };
  return routine;
}

Routine hemv() {
  Routine routine{{"ssymv", "dsymv", "chemv", "zhemv"}, vendor_blas(), 1, "lower upper incx incy pad"};
  routine.shapes = [](const Arguments& a) {
    return Shapes{hermitian(a), vector_shape(a, a.n, a.incx), vector_shape(a, a.n, a.incy)};
  };
  routine.cost = [](const Arguments& a) { return Cost{0.5 * a.n * a.n, 1.0 + a.n, 1.0 * a.n * a.n}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssymv, magma_dsymv, magma_chemv, magma_zhemv)(
        a.uplo, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssymv_, dsymv_, chemv_, zhemv_)(a.uplo, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld,
                                                         a.beta, p[2], p[2].ld);
  };
  return routine;
}

Routine her() {
  Routine routine{{"ssyr", "dsyr", "cher", "zher"}, vendor_blas(), 1, "lower upper incx pad"};
  routine.shapes = [](const Arguments& a) { return Shapes{vector_shape(a, a.n, a.incx), hermitian(a)}; };
  routine.cost = [](const Arguments& a) { return Cost{1.0 * a.n * a.n, 2, 0.5 * a.n * a.n}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssyr, magma_dsyr, magma_cher, magma_zher)(a.uplo, a.n, a.alpha, p[0],
                                                                             p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssyr_, dsyr_, cher_, zher_)(a.uplo, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld);
  };
  return routine;
}

Routine her2() {
  Routine routine{{"ssyr2", "dsyr2", "cher2", "zher2"}, vendor_blas(), 1, "lower upper incx incy pad"};
  routine.shapes = [](const Arguments& a) {
    return Shapes{vector_shape(a, a.n, a.incx), vector_shape(a, a.n, a.incy), hermitian(a)};
  };
  routine.cost = [](const Arguments& a) { return Cost{1.0 * a.n * a.n, 3, 1.0 * a.n * a.n}; };
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_ssyr2, magma_dsyr2, magma_cher2, magma_zher2)(
        a.uplo, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, ssyr2_, dsyr2_, cher2_, zher2_)(a.uplo, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld,
                                                         p[2], p[2].ld);
  };
  return routine;
}

Routine trmv() {
  Routine routine{{"strmv", "dtrmv", "ctrmv", "ztrmv"}, vendor_blas(), 1, "lower upper transa diag incx pad"};
  routine.shapes = triangular_shapes;
  routine.cost = triangular_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_strmv, magma_dtrmv, magma_ctrmv, magma_ztrmv)(
        a.uplo, a.transa, a.diag, a.n, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, strmv_, dtrmv_, ctrmv_, ztrmv_)(a.uplo, a.transa, a.diag, a.n, p[0], p[0].ld, p[1],
                                                         p[1].ld);
  };
  return routine;
}

Routine trsv() {
  Routine routine{{"strsv", "dtrsv", "ctrsv", "ztrsv"}, vendor_blas(), 1, "lower upper transa diag incx pad"};
  routine.shapes = triangular_shapes;
  routine.cost = triangular_cost;
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magma_strsv, magma_dtrsv, magma_ctrsv, magma_ztrsv)(
        a.uplo, a.transa, a.diag, a.n, p[0], p[0].ld, p[1], p[1].ld, queue);
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, strsv_, dtrsv_, ctrsv_, ztrsv_)(a.uplo, a.transa, a.diag, a.n, p[0], p[0].ld, p[1],
                                                         p[1].ld);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{gemv(), gemv_exact(), gerc(), geru(), hemv(), her(), her2(), trmv(), trsv()};
});

}  // namespace
}  // namespace pumice::test
