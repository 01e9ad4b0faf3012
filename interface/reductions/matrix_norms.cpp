#include "control/transfer.hpp"
#include "interface/edge.hpp"
#include "interface/reductions/element_type.hpp"
#include "interface/reductions/matrix_requests.hpp"
#include "interface/reductions/run.hpp"

using namespace pumice;

namespace {

template <class T>
RealOf<T> wait_for_norm(const char* routine, magma_norm_t norm, const Matrix<T>& matrix,
                        magma_queue_t queue) {
  return with_norm_request(
      norm, matrix, [&](const auto& request) { return reduce<OfWhole>(routine, request, queue); },
      [&](const auto& request) { return reduce<OfLargestLine>(routine, request, queue); });
}

// describe() checks the arguments that follow `norm`.
template <class Describe>
auto norm_value(const char* routine, magma_norm_t norm, const Describe& describe,
                magma_queue_t queue) noexcept {
  return matrix_norm_of(routine, [&] {
    require_norm(norm, 1);
    return wait_for_norm(routine, norm, describe(), queue);
  });
}

template <class Describe, class Real>
magma_int_t norm_status(const char* routine, magma_norm_t norm, const Describe& describe, Real* result,
                        magma_queue_t queue) noexcept {
  return status_of([&] {
    require_queue(queue);
    require_norm(norm, 1);
    const auto matrix = describe();
    const int argument = matrix.argument + 2;
    with_norm_request(
        norm, matrix,
        [&](const auto& request) { reduce_into<OfWhole>(routine, request, result, argument, queue); },
        [&](const auto& request) { reduce_into<OfLargestLine>(routine, request, result, argument, queue); });
  });
}

// A row-major matrix is the transpose of a column-major one.
template <class T>
void widened_norm(const char* routine, magma_order_t order, magma_norm_t norm, int64_t m, int64_t n,
                  const T* entries, int64_t lda, double* result, magma_queue_t queue) {
  require(order == MagmaRowMajor || order == MagmaColMajor, 2,
          "order is neither MagmaRowMajor nor MagmaColMajor");
  require_norm(norm, 3);
  require(m >= 0, 4, "m is negative");
  require(n >= 0, 5, "n is negative");
  if (order == MagmaRowMajor) {
    std::swap(m, n);
    if (norm == MagmaOneNorm || norm == MagmaInfNorm)
      norm = norm == MagmaOneNorm ? MagmaInfNorm : MagmaOneNorm;
  }
  const Matrix<T> matrix = rectangle(m, n, entries, lda, 6);
  require_pointer(result, 8);
  const RealOf<T> narrow = wait_for_norm(routine, norm, matrix, queue);
  double wide = 0;
  cpu::in_default_float_mode([&] { wide = narrow; });
  deliver_from_host(queue, result, &wide, sizeof wide);
}

}  // namespace

float magmablas_slange(magma_norm_t norm, magma_int_t m, magma_int_t n, const float* A, magma_int_t lda,
                       float* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return general(m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_slange_async(magma_norm_t norm, int64_t m, int64_t n, const float* A, int64_t lda,
                                   float* result, magma_queue_t queue) {
  return norm_status(__func__, norm, [&] { return general(m, n, inner(A), lda); }, result, queue);
}

float magmablas_slansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const float* A, magma_int_t lda,
                       float* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_slansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const float* A,
                                   int64_t lda, float* result, magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, result, queue);
}

float magmablas_slantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                       const float* A, magma_int_t lda, float* /*work*/, magma_int_t /*lwork*/,
                       magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_slantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, const float* A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, result, queue);
}

double magmablas_dlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const double* A, magma_int_t lda,
                        double* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return general(m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_dlange_async(magma_norm_t norm, int64_t m, int64_t n, const double* A, int64_t lda,
                                   double* result, magma_queue_t queue) {
  return norm_status(__func__, norm, [&] { return general(m, n, inner(A), lda); }, result, queue);
}

double magmablas_dlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const double* A, magma_int_t lda,
                        double* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_dlansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const double* A,
                                   int64_t lda, double* result, magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, result, queue);
}

double magmablas_dlantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                        const double* A, magma_int_t lda, double* /*work*/, magma_int_t /*lwork*/,
                        magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_dlantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, const double* A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, result, queue);
}

float magmablas_clange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaFloatComplex* A,
                       magma_int_t lda, float* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return general(m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_clange_async(magma_norm_t norm, int64_t m, int64_t n, const magmaFloatComplex* A,
                                   int64_t lda, float* result, magma_queue_t queue) {
  return norm_status(__func__, norm, [&] { return general(m, n, inner(A), lda); }, result, queue);
}

float magmablas_clansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex* A,
                       magma_int_t lda, float* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_clansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   const magmaFloatComplex* A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, result, queue);
}

float magmablas_clanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaFloatComplex* A,
                       magma_int_t lda, float* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kRealPart, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_clanhe_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   const magmaFloatComplex* A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kRealPart, n, inner(A), lda); }, result, queue);
}

float magmablas_clantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                       const magmaFloatComplex* A, magma_int_t lda, float* /*work*/, magma_int_t /*lwork*/,
                       magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_clantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, const magmaFloatComplex* A, int64_t lda, float* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, result, queue);
}

double magmablas_zlange(magma_norm_t norm, magma_int_t m, magma_int_t n, const magmaDoubleComplex* A,
                        magma_int_t lda, double* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return general(m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_zlange_async(magma_norm_t norm, int64_t m, int64_t n, const magmaDoubleComplex* A,
                                   int64_t lda, double* result, magma_queue_t queue) {
  return norm_status(__func__, norm, [&] { return general(m, n, inner(A), lda); }, result, queue);
}

double magmablas_zlansy(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex* A,
                        magma_int_t lda, double* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_zlansy_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   const magmaDoubleComplex* A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kAsStored, n, inner(A), lda); }, result, queue);
}

double magmablas_zlanhe(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const magmaDoubleComplex* A,
                        magma_int_t lda, double* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {
  return norm_value(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kRealPart, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_zlanhe_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n,
                                   const magmaDoubleComplex* A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return symmetric(uplo, Diagonal::kRealPart, n, inner(A), lda); }, result, queue);
}

double magmablas_zlantr(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,
                        const magmaDoubleComplex* A, magma_int_t lda, double* /*work*/, magma_int_t /*lwork*/,
                        magma_queue_t queue) {
  return norm_value(__func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, queue);
}

magma_int_t magmablas_zlantr_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,
                                   int64_t n, const magmaDoubleComplex* A, int64_t lda, double* result,
                                   magma_queue_t queue) {
  return norm_status(
      __func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, result, queue);
}

magma_int_t magma_lange_ex(magma_element_t type, magma_order_t order, magma_norm_t norm, int64_t m, int64_t n,
                           const void* A, int64_t lda, double* result, magma_queue_t queue) {
  const char* routine = __func__;
  return status_of([&] {
    require_queue(queue);
    with_element_type(type, 1, [&](auto element) {
      widened_norm(routine, order, norm, m, n, static_cast<const decltype(element)*>(A), lda, result, queue);
    });
  });
}
