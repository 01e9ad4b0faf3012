#include "interface/reductions/vector_forms.hpp"

using namespace pumice;

namespace {

// The index is at most n, so it fits.
template <class T>
magma_int_t index_value(const char* routine, Extreme extreme, magma_int_t n, const T* x, magma_int_t incx,
                        magma_queue_t queue) noexcept {
  return static_cast<magma_int_t>(
      vector_value(routine, IndexOfExtreme<Inner<T>>(extreme), n, x, incx, queue));
}

}  // namespace

magma_int_t magma_isamax(magma_int_t n, const float* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kLargest, n, x, incx, queue);
}

magma_int_t magma_isamax_async(int64_t n, const float* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<float>(Extreme::kLargest), n, x, incx, result, queue);
}

magma_int_t magma_isamin(magma_int_t n, const float* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kSmallest, n, x, incx, queue);
}

magma_int_t magma_isamin_async(int64_t n, const float* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<float>(Extreme::kSmallest), n, x, incx, result, queue);
}

magma_int_t magma_idamax(magma_int_t n, const double* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kLargest, n, x, incx, queue);
}

magma_int_t magma_idamax_async(int64_t n, const double* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<double>(Extreme::kLargest), n, x, incx, result, queue);
}

magma_int_t magma_idamin(magma_int_t n, const double* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kSmallest, n, x, incx, queue);
}

magma_int_t magma_idamin_async(int64_t n, const double* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<double>(Extreme::kSmallest), n, x, incx, result, queue);
}

magma_int_t magma_icamax(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kLargest, n, x, incx, queue);
}

magma_int_t magma_icamax_async(int64_t n, const magmaFloatComplex* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<Complex<float>>(Extreme::kLargest), n, x, incx, result,
                       queue);
}

magma_int_t magma_icamin(magma_int_t n, const magmaFloatComplex* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kSmallest, n, x, incx, queue);
}

magma_int_t magma_icamin_async(int64_t n, const magmaFloatComplex* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<Complex<float>>(Extreme::kSmallest), n, x, incx, result,
                       queue);
}

magma_int_t magma_izamax(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kLargest, n, x, incx, queue);
}

magma_int_t magma_izamax_async(int64_t n, const magmaDoubleComplex* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<Complex<double>>(Extreme::kLargest), n, x, incx, result,
                       queue);
}

magma_int_t magma_izamin(magma_int_t n, const magmaDoubleComplex* x, magma_int_t incx, magma_queue_t queue) {
  return index_value(__func__, Extreme::kSmallest, n, x, incx, queue);
}

magma_int_t magma_izamin_async(int64_t n, const magmaDoubleComplex* x, int64_t incx, int64_t* result,
                               magma_queue_t queue) {
  return vector_status(__func__, IndexOfExtreme<Complex<double>>(Extreme::kSmallest), n, x, incx, result,
                       queue);
}
