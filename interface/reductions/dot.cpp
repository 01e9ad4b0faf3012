#include "interface/edge.hpp"
#include "interface/reductions/run.hpp"
#include "interface/reductions/vector_requests.hpp"

using namespace pumice;

namespace {

template <class T>
T dot_value(const char* routine, Conjugate conjugate, int64_t n, const T* x, int64_t incx, const T* y,
            int64_t incy, magma_queue_t queue) noexcept {
  return outer(value_of(routine, [&] {
    return reduce(routine, dot_request<Inner<T>>(conjugate, n, {inner(x), incx, 0}, {inner(y), incy, 0}, 4),
                  queue);
  }));
}

template <class T>
magma_int_t dot_status(const char* routine, Conjugate conjugate, int64_t n, const T* x, int64_t incx,
                       const T* y, int64_t incy, T* result, magma_queue_t queue) noexcept {
  return status_of([&] {
    require_queue(queue);
    reduce_into(routine, dot_request<T>(conjugate, n, {x, incx, 0}, {y, incy, 0}, 4), result, 6, queue);
  });
}

template <class T>
magma_int_t dot_batch(const char* routine, Conjugate conjugate, int64_t n, const Strided<T>& x,
                      const Strided<T>& y, T* results, int64_t count, magma_queue_t queue) noexcept {
  return status_of([&] {
    require_queue(queue);
    require(count >= 0, 9, "count is negative");
    reduce_each_into(routine, dot_request(conjugate, n, x, y, 5, count), results, 8, queue);
  });
}

}  // namespace

float magma_sdot(magma_int_t n, const float* x, magma_int_t incx, const float* y, magma_int_t incy,
                 magma_queue_t queue) {
  return dot_value(__func__, Conjugate::kNone, n, x, incx, y, incy, queue);
}

magma_int_t magma_sdot_async(int64_t n, const float* x, int64_t incx, const float* y, int64_t incy,
                             float* result, magma_queue_t queue) {
  return dot_status(__func__, Conjugate::kNone, n, inner(x), incx, inner(y), incy, inner(result), queue);
}

magma_int_t magma_sdot_batched_strided(int64_t n, const float* x, int64_t incx, int64_t stridex,
                                       const float* y, int64_t incy, int64_t stridey, float* results,
                                       int64_t count, magma_queue_t queue) {
  return dot_batch(__func__, Conjugate::kNone, n, {inner(x), incx, stridex}, {inner(y), incy, stridey},
                   inner(results), count, queue);
}

double magma_ddot(magma_int_t n, const double* x, magma_int_t incx, const double* y, magma_int_t incy,
                  magma_queue_t queue) {
  return dot_value(__func__, Conjugate::kNone, n, x, incx, y, incy, queue);
}

magma_int_t magma_ddot_async(int64_t n, const double* x, int64_t incx, const double* y, int64_t incy,
                             double* result, magma_queue_t queue) {
  return dot_status(__func__, Conjugate::kNone, n, inner(x), incx, inner(y), incy, inner(result), queue);
}

magma_int_t magma_ddot_batched_strided(int64_t n, const double* x, int64_t incx, int64_t stridex,
                                       const double* y, int64_t incy, int64_t stridey, double* results,
                                       int64_t count, magma_queue_t queue) {
  return dot_batch(__func__, Conjugate::kNone, n, {inner(x), incx, stridex}, {inner(y), incy, stridey},
                   inner(results), count, queue);
}

magmaFloatComplex magma_cdotc(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
                              const magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue) {
  return dot_value(__func__, Conjugate::kX, n, x, incx, y, incy, queue);
}

magma_int_t magma_cdotc_async(int64_t n, const magmaFloatComplex* x, int64_t incx, const magmaFloatComplex* y,
                              int64_t incy, magmaFloatComplex* result, magma_queue_t queue) {
  return dot_status(__func__, Conjugate::kX, n, inner(x), incx, inner(y), incy, inner(result), queue);
}

magma_int_t magma_cdotc_batched_strided(int64_t n, const magmaFloatComplex* x, int64_t incx, int64_t stridex,
                                        const magmaFloatComplex* y, int64_t incy, int64_t stridey,
                                        magmaFloatComplex* results, int64_t count, magma_queue_t queue) {
  return dot_batch(__func__, Conjugate::kX, n, {inner(x), incx, stridex}, {inner(y), incy, stridey},
                   inner(results), count, queue);
}

magmaFloatComplex magma_cdotu(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx,
                              const magmaFloatComplex* y, magma_int_t incy, magma_queue_t queue) {
  return dot_value(__func__, Conjugate::kNone, n, x, incx, y, incy, queue);
}

magma_int_t magma_cdotu_async(int64_t n, const magmaFloatComplex* x, int64_t incx, const magmaFloatComplex* y,
                              int64_t incy, magmaFloatComplex* result, magma_queue_t queue) {
  return dot_status(__func__, Conjugate::kNone, n, inner(x), incx, inner(y), incy, inner(result), queue);
}

magma_int_t magma_cdotu_batched_strided(int64_t n, const magmaFloatComplex* x, int64_t incx, int64_t stridex,
                                        const magmaFloatComplex* y, int64_t incy, int64_t stridey,
                                        magmaFloatComplex* results, int64_t count, magma_queue_t queue) {
  return dot_batch(__func__, Conjugate::kNone, n, {inner(x), incx, stridex}, {inner(y), incy, stridey},
                   inner(results), count, queue);
}

magmaDoubleComplex magma_zdotc(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
                               const magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue) {
  return dot_value(__func__, Conjugate::kX, n, x, incx, y, incy, queue);
}

magma_int_t magma_zdotc_async(int64_t n, const magmaDoubleComplex* x, int64_t incx,
                              const magmaDoubleComplex* y, int64_t incy, magmaDoubleComplex* result,
                              magma_queue_t queue) {
  return dot_status(__func__, Conjugate::kX, n, inner(x), incx, inner(y), incy, inner(result), queue);
}

magma_int_t magma_zdotc_batched_strided(int64_t n, const magmaDoubleComplex* x, int64_t incx, int64_t stridex,
                                        const magmaDoubleComplex* y, int64_t incy, int64_t stridey,
                                        magmaDoubleComplex* results, int64_t count, magma_queue_t queue) {
  return dot_batch(__func__, Conjugate::kX, n, {inner(x), incx, stridex}, {inner(y), incy, stridey},
                   inner(results), count, queue);
}

magmaDoubleComplex magma_zdotu(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx,
                               const magmaDoubleComplex* y, magma_int_t incy, magma_queue_t queue) {
  return dot_value(__func__, Conjugate::kNone, n, x, incx, y, incy, queue);
}

magma_int_t magma_zdotu_async(int64_t n, const magmaDoubleComplex* x, int64_t incx,
                              const magmaDoubleComplex* y, int64_t incy, magmaDoubleComplex* result,
                              magma_queue_t queue) {
  return dot_status(__func__, Conjugate::kNone, n, inner(x), incx, inner(y), incy, inner(result), queue);
}

magma_int_t magma_zdotu_batched_strided(int64_t n, const magmaDoubleComplex* x, int64_t incx, int64_t stridex,
                                        const magmaDoubleComplex* y, int64_t incy, int64_t stridey,
                                        magmaDoubleComplex* results, int64_t count, magma_queue_t queue) {
  return dot_batch(__func__, Conjugate::kNone, n, {inner(x), incx, stridex}, {inner(y), incy, stridey},
                   inner(results), count, queue);
}
