// Batched gemv and gemm, with arrays of pointers and with strides.
#include "testing/routines/batched/family.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, gemv_), SDCZ(, gemm_);

namespace {

Parameter by_pointers(const Shape& shape) { return listed(shape); }

template <Parameter (*kBatch)(const Shape&)>
Description gemv(const Arguments& a) {
  const bool plain = a.transa == MagmaNoTrans;
  return {{a.transa, a.m, a.n, a.alpha, kBatch(matrix(a, a.m, a.n).input()),
           kBatch(x_vector(a, plain ? a.n : a.m).input()), a.beta, kBatch(y_vector(a, plain ? a.m : a.n)),
           for_us(a.batch)},
          {(1.0 * a.m * a.n) + a.m + a.n, 1.0 + a.m + a.n, 1.0 * a.m * a.n}};
}

template <Parameter (*kBatch)(const Shape&)>
Description gemm(const Arguments& a) {
  return {
      {a.transa, a.transb, a.m, a.n, a.k, a.alpha, kBatch(matrix(a, a.transa, a.m, a.k).input()),
       kBatch(matrix(a, a.transb, a.k, a.n).input()), a.beta, kBatch(matrix(a, a.m, a.n)), for_us(a.batch)},
      {(1.0 * a.m * a.n) + (1.0 * a.k * (a.m + a.n)), 1.0 + a.k, 1.0 * a.m * a.n * a.k}};
}

const Registry<Routine> kRegistered([] {
  const Family vectors = batch_family({{200, 131}, {3, 40000}});
  Family matrices = batch_family({{130, 97, 75}, {150, 70, 0}, {5, 3, 9000}});
  matrices.small_sizes = {0, 1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 17, 33};
  matrices.small_cases = 72;
  // clang-format off
  return std::vector<Routine>{
      {NAMED(SDCZ(magmablas_, gemv_batched)), vectors, 2, "transa incx incy pad batch", gemv<by_pointers>,
       {SDCZ(, gemv_)}},
      {NAMED(SDCZ(magmablas_, gemv_batched_strided)), vectors, 2, "transa incx incy pad batch", gemv<strided>,
       {SDCZ(, gemv_)}},
      {NAMED(SDCZ(magma_, gemm_batched)), matrices, 3, "transa transb pad batch", gemm<by_pointers>,
       {SDCZ(, gemm_)}, NAMED(SDCZ(magmablas_, gemm_batched))},
      {NAMED(SDCZ(magmablas_, gemm_batched_strided)), matrices, 3, "transa transb pad batch", gemm<strided>,
       {SDCZ(, gemm_)}}};
  // clang-format on
});

}  // namespace
}  // namespace pumice::test
