#include "interface/reductions/vector_forms.hpp"

using namespace pumice;

float magma_sasum(magma_int_t n, const float* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Asum<float>{}, n, x, incx, queue);
}

magma_int_t magma_sasum_async(int64_t n, const float* x, int64_t incx, float* result, magma_queue_t queue) {
  return vector_status(__func__, Asum<float>{}, n, x, incx, result, queue);
}

magma_int_t magma_sasum_batched_strided(int64_t n, const float* x, int64_t incx, int64_t stride,
                                        float* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Asum<float>{}, n, x, incx, stride, results, count, queue);
}

double magma_dasum(magma_int_t n, const double* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Asum<double>{}, n, x, incx, queue);
}

magma_int_t magma_dasum_async(int64_t n, const double* x, int64_t incx, double* result, magma_queue_t queue) {
  return vector_status(__func__, Asum<double>{}, n, x, incx, result, queue);
}

magma_int_t magma_dasum_batched_strided(int64_t n, const double* x, int64_t incx, int64_t stride,
                                        double* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Asum<double>{}, n, x, incx, stride, results, count, queue);
}

float magma_scasum(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Asum<Complex<float>>{}, n, x, incx, queue);
}

magma_int_t magma_scasum_async(int64_t n, const magmaFloatComplex* x, int64_t incx, float* result,
                               magma_queue_t queue) {
  return vector_status(__func__, Asum<Complex<float>>{}, n, x, incx, result, queue);
}

magma_int_t magma_scasum_batched_strided(int64_t n, const magmaFloatComplex* x, int64_t incx, int64_t stride,
                                         float* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Asum<Complex<float>>{}, n, x, incx, stride, results, count, queue);
}

double magma_dzasum(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx, magma_queue_t queue) {
  return vector_value(__func__, Asum<Complex<double>>{}, n, x, incx, queue);
}

magma_int_t magma_dzasum_async(int64_t n, const magmaDoubleComplex* x, int64_t incx, double* result,
                               magma_queue_t queue) {
  return vector_status(__func__, Asum<Complex<double>>{}, n, x, incx, result, queue);
}

magma_int_t magma_dzasum_batched_strided(int64_t n, const magmaDoubleComplex* x, int64_t incx, int64_t stride,
                                         double* results, int64_t count, magma_queue_t queue) {
  return batch_status(__func__, Asum<Complex<double>>{}, n, x, incx, stride, results, count, queue);
}
