// Batched gemv and gemm, with arrays of pointers and with strides.
#include "testing/routines/batched/family.hpp"
#include "testing/routines/fortran.hpp"

namespace pumice::test {

extern "C" FortranRoutine sgemv_, dgemv_, cgemv_, zgemv_, sgemm_, dgemm_, cgemm_, zgemm_;

namespace {

using Names = std::array<const char*, 4>;

Shape applied(const Arguments& a, magma_trans_t trans, magma_int_t rows, magma_int_t columns) {
  return trans == MagmaNoTrans ? matrix_shape(a, rows, columns) : matrix_shape(a, columns, rows);
}

Routine any_gemv(const Names& names) {
  Routine routine{names, batch_family({{200, 131}}), 2, "transa incx incy pad batch"};
  routine.shapes = [](const Arguments& a) {
    const bool plain = a.transa == MagmaNoTrans;
    return Shapes{matrix_shape(a, a.m, a.n), vector_shape(a, plain ? a.n : a.m, a.incx),
                  vector_shape(a, plain ? a.m : a.n, a.incy)};
  };
  routine.cost = [](const Arguments& a) {
    return Cost{(1.0 * a.m * a.n) + a.m + a.n, 1.0 + a.m + a.n, 1.0 * a.m * a.n};
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sgemv_, dgemv_, cgemv_, zgemv_)(a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[1],
                                                         p[1].ld, a.beta, p[2], p[2].ld);
  };
  return routine;
}

Routine gemv() {
  Routine routine = any_gemv({"sgemv_batched", "dgemv_batched", "cgemv_batched", "zgemv_batched"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_sgemv_batched, magmablas_dgemv_batched, magmablas_cgemv_batched,
                magmablas_zgemv_batched)(a.transa, a.m, a.n, a.alpha, p[0].pointers, p[0].ld, p[1].pointers,
                                         p[1].ld, a.beta, p[2].pointers, p[2].ld, a.batch, queue);
  };
  return routine;
}

Routine gemv_strided() {
  Routine routine = any_gemv(
      {"sgemv_batched_strided", "dgemv_batched_strided", "cgemv_batched_strided", "zgemv_batched_strided"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_sgemv_batched_strided, magmablas_dgemv_batched_strided,
                magmablas_cgemv_batched_strided, magmablas_zgemv_batched_strided)(
        a.transa, a.m, a.n, a.alpha, p[0], p[0].ld, p[0].stride, p[1], p[1].ld, p[1].stride, a.beta, p[2],
        p[2].ld, p[2].stride, a.batch, queue);
  };
  return routine;
}

Routine any_gemm(const Names& names) {
  Routine routine{names, batch_family({{130, 97, 75}, {150, 70, 0}}), 3, "transa transb pad batch"};
  routine.family.small_sizes = {0, 1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 17, 33};
  routine.family.small_cases = 72;
  routine.shapes = [](const Arguments& a) {
    return Shapes{applied(a, a.transa, a.m, a.k), applied(a, a.transb, a.k, a.n), matrix_shape(a, a.m, a.n)};
  };
  routine.cost = [](const Arguments& a) {
    return Cost{(1.0 * a.m * a.n) + (1.0 * a.k * (a.m + a.n)), 1.0 + a.k, 1.0 * a.m * a.n * a.k};
  };
  routine.reference = [](const Arguments& a, const Places& p) {
    fortran(a.precision, sgemm_, dgemm_, cgemm_, zgemm_)(a.transa, a.transb, a.m, a.n, a.k, a.alpha, p[0],
                                                         p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld);
  };
  return routine;
}

// The two names of the one routine take turns.
Routine gemm() {
  Routine routine = any_gemm({"sgemm_batched", "dgemm_batched", "cgemm_batched", "zgemm_batched"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    const auto call = a.k % 2 == 0 ? form(a.precision, magma_sgemm_batched, magma_dgemm_batched,
                                          magma_cgemm_batched, magma_zgemm_batched)
                                   : form(a.precision, magmablas_sgemm_batched, magmablas_dgemm_batched,
                                          magmablas_cgemm_batched, magmablas_zgemm_batched);
    return call(a.transa, a.transb, a.m, a.n, a.k, a.alpha, p[0].pointers, p[0].ld, p[1].pointers, p[1].ld,
                a.beta, p[2].pointers, p[2].ld, a.batch, queue);
  };
  return routine;
}

Routine gemm_strided() {
  Routine routine = any_gemm(
      {"sgemm_batched_strided", "dgemm_batched_strided", "cgemm_batched_strided", "zgemm_batched_strided"});
  routine.ours = [](const Arguments& a, const Places& p, magma_queue_t queue) {
    return form(a.precision, magmablas_sgemm_batched_strided, magmablas_dgemm_batched_strided,
                magmablas_cgemm_batched_strided, magmablas_zgemm_batched_strided)(
        a.transa, a.transb, a.m, a.n, a.k, a.alpha, p[0], p[0].ld, p[0].stride, p[1], p[1].ld, p[1].stride,
        a.beta, p[2], p[2].ld, p[2].stride, a.batch, queue);
  };
  return routine;
}

const Registry<Routine> kRegistered([] {
  return std::vector{gemv(), gemv_strided(), gemm(), gemm_strided()};
});

}  // namespace
}  // namespace pumice::test
