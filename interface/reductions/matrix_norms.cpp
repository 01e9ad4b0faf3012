#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"
#include "interface/reductions/element_type.hpp"
#include "interface/reductions/matrix_requests.hpp"
#include "interface/reductions/run.hpp"
#include "magmablas/common/float_mode.hpp"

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
  require_size(m, 4);
  require_size(n, 5);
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

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_LANGE(name, T, R)                                                                        \
  extern "C" R name(magma_norm_t norm, magma_int_t m, magma_int_t n, const T* A, magma_int_t lda,       \
                    R* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {                          \
    return norm_value(__func__, norm, [&] { return general(m, n, inner(A), lda); }, queue);             \
  }                                                                                                     \
  extern "C" magma_int_t name##_async(magma_norm_t norm, int64_t m, int64_t n, const T* A, int64_t lda, \
                                      R* result, magma_queue_t queue) {                                 \
    return norm_status(__func__, norm, [&] { return general(m, n, inner(A), lda); }, result, queue);    \
  }
#define PUMICE_LANSY(name, diagonal, T, R)                                                             \
  extern "C" R name(magma_norm_t norm, magma_uplo_t uplo, magma_int_t n, const T* A, magma_int_t lda,  \
                    R* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) {                         \
    return norm_value(                                                                                 \
        __func__, norm, [&] { return symmetric(uplo, Diagonal::diagonal, n, inner(A), lda); }, queue); \
  }                                                                                                    \
  extern "C" magma_int_t name##_async(magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* A,     \
                                      int64_t lda, R* result, magma_queue_t queue) {                   \
    return norm_status(                                                                                \
        __func__, norm, [&] { return symmetric(uplo, Diagonal::diagonal, n, inner(A), lda); }, result, \
        queue);                                                                                        \
  }
#define PUMICE_LANTR(name, T, R)                                                                            \
  extern "C" R name(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, magma_int_t m, magma_int_t n,  \
                    const T* A, magma_int_t lda, R* /*work*/, magma_int_t /*lwork*/, magma_queue_t queue) { \
    return norm_value(__func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, queue);   \
  }                                                                                                         \
  extern "C" magma_int_t name##_async(magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m,   \
                                      int64_t n, const T* A, int64_t lda, R* result, magma_queue_t queue) { \
    return norm_status(                                                                                     \
        __func__, norm, [&] { return trapezoid(uplo, diag, m, n, inner(A), lda); }, result, queue);         \
  }
// NOLINTEND(bugprone-macro-parentheses)
PUMICE_LANGE(magmablas_slange, float, float)
PUMICE_LANSY(magmablas_slansy, kAsStored, float, float)
PUMICE_LANTR(magmablas_slantr, float, float)
PUMICE_LANGE(magmablas_dlange, double, double)
PUMICE_LANSY(magmablas_dlansy, kAsStored, double, double)
PUMICE_LANTR(magmablas_dlantr, double, double)
PUMICE_LANGE(magmablas_clange, magmaFloatComplex, float)
PUMICE_LANSY(magmablas_clansy, kAsStored, magmaFloatComplex, float)
PUMICE_LANSY(magmablas_clanhe, kRealPart, magmaFloatComplex, float)
PUMICE_LANTR(magmablas_clantr, magmaFloatComplex, float)
PUMICE_LANGE(magmablas_zlange, magmaDoubleComplex, double)
PUMICE_LANSY(magmablas_zlansy, kAsStored, magmaDoubleComplex, double)
PUMICE_LANSY(magmablas_zlanhe, kRealPart, magmaDoubleComplex, double)
PUMICE_LANTR(magmablas_zlantr, magmaDoubleComplex, double)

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
