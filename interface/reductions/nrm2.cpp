#include "interface/reductions/vector_forms.hpp"

using namespace pumice;

namespace {

template <class T>
void column_norms(const char* routine, int64_t m, int64_t n, const T* matrix, int64_t lda, RealOf<T>* norms,
                  magma_queue_t queue) noexcept {
  reporting(routine, [&] {
    require(m >= 0, 1, "m is negative");
    require(n >= 0, 2, "n is negative");
    require(lda >= m, 4, "lda is less than m");
    reduce_each_into(routine, Request<Nrm2<T>>{{}, Lines<T>::of({matrix, 1, lda}, m, n), 3}, norms, 5, queue);
  });
}

}  // namespace

float magma_snrm2(magma_int_t n, const float* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Nrm2<float>{}, n, x, incx, queue);
}

magma_int_t magma_snrm2_async(int64_t n, const float* x, int64_t incx, float* result, magma_queue_t queue) {
  return vector_status(__func__, Nrm2<float>{}, n, x, incx, result, queue);
}

magma_int_t magma_snrm2_batched_strided(int64_t n, const float* x, int64_t incx, int64_t stride,
                                        float* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Nrm2<float>{}, n, x, incx, stride, results, count, queue);
}

void magmablas_snrm2_cols(magma_int_t m, magma_int_t n, const float* A, magma_int_t lda, float* norms,
                          magma_queue_t queue) {
  column_norms(__func__, m, n, inner(A), lda, norms, queue);
}

double magma_dnrm2(magma_int_t n, const double* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Nrm2<double>{}, n, x, incx, queue);
}

magma_int_t magma_dnrm2_async(int64_t n, const double* x, int64_t incx, double* result, magma_queue_t queue) {
  return vector_status(__func__, Nrm2<double>{}, n, x, incx, result, queue);
}

magma_int_t magma_dnrm2_batched_strided(int64_t n, const double* x, int64_t incx, int64_t stride,
                                        double* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Nrm2<double>{}, n, x, incx, stride, results, count, queue);
}

void magmablas_dnrm2_cols(magma_int_t m, magma_int_t n, const double* A, magma_int_t lda, double* norms,
                          magma_queue_t queue) {
  column_norms(__func__, m, n, inner(A), lda, norms, queue);
}

float magma_scnrm2(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Nrm2<Complex<float>>{}, n, x, incx, queue);
}

magma_int_t magma_scnrm2_async(int64_t n, const magmaFloatComplex* x, int64_t incx, float* result,
                               magma_queue_t queue) {
  return vector_status(__func__, Nrm2<Complex<float>>{}, n, x, incx, result, queue);
}

magma_int_t magma_scnrm2_batched_strided(int64_t n, const magmaFloatComplex* x, int64_t incx, int64_t stride,
                                         float* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Nrm2<Complex<float>>{}, n, x, incx, stride, results, count, queue);
}

void magmablas_scnrm2_cols(magma_int_t m, magma_int_t n, const magmaFloatComplex* A, magma_int_t lda,
                           float* norms, magma_queue_t queue) {
  column_norms(__func__, m, n, inner(A), lda, norms, queue);
}

double magma_dznrm2(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Nrm2<Complex<double>>{}, n, x, incx, queue);
}

magma_int_t magma_dznrm2_async(int64_t n, const magmaDoubleComplex* x, int64_t incx, double* result,
                               magma_queue_t queue) {
  return vector_status(__func__, Nrm2<Complex<double>>{}, n, x, incx, result, queue);
}

magma_int_t magma_dznrm2_batched_strided(int64_t n, const magmaDoubleComplex* x, int64_t incx, int64_t stride,
                                         double* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Nrm2<Complex<double>>{}, n, x, incx, stride, results, count, queue);
}

void magmablas_dznrm2_cols(magma_int_t m, magma_int_t n, const magmaDoubleComplex* A, magma_int_t lda,
                           double* norms, magma_queue_t queue) {
  column_norms(__func__, m, n, inner(A), lda, norms, queue);
}
