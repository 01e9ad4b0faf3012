// The norms of a matrix. A form named _into leaves its result where the caller says.
#pragma once

#include "control/memory/transfer.hpp"
#include "interface/reductions/element_type.hpp"
#include "interface/reductions/matrix_requests.hpp"
#include "interface/reductions/run.hpp"
#include "magmablas/common/float_mode.hpp"

namespace pumice {

template <class T>
RealOf<T> wait_for_norm(Caller caller, magma_norm_t norm, const NormOperand<T>& matrix) {
  return with_norm_request(
      norm, matrix,
      [&](const auto& request) { return reduce<OfWhole>(caller.routine, request, caller.queue); },
      [&](const auto& request) { return reduce<OfLargestLine>(caller.routine, request, caller.queue); });
}

template <class T>
void norm_into(Caller caller, magma_norm_t norm, const NormOperand<T>& matrix, RealOf<T>* result) {
  const int argument = matrix.argument + 2;
  with_norm_request(
      norm, matrix,
      [&](const auto& request) {
        reduce_into<OfWhole>(caller.routine, request, result, argument, caller.queue);
      },
      [&](const auto& request) {
        reduce_into<OfLargestLine>(caller.routine, request, result, argument, caller.queue);
      });
}

template <class T>
RealOf<T> lange(Caller caller, magma_norm_t norm, int64_t m, int64_t n, const T* a, int64_t lda,
                RealOf<T>* /*work*/, int64_t /*lwork*/) {
  require_norm(norm, 1);
  return wait_for_norm(caller, norm, general(m, n, a, lda));
}

template <class T>
void lange_into(Caller caller, magma_norm_t norm, int64_t m, int64_t n, const T* a, int64_t lda,
                RealOf<T>* result) {
  require_norm(norm, 1);
  norm_into(caller, norm, general(m, n, a, lda), result);
}

template <class T>
RealOf<T> lansy(Caller caller, Diagonal diagonal, magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a,
                int64_t lda, RealOf<T>* /*work*/, int64_t /*lwork*/) {
  require_norm(norm, 1);
  return wait_for_norm(caller, norm, symmetric(uplo, diagonal, n, a, lda));
}

template <class T>
void lansy_into(Caller caller, Diagonal diagonal, magma_norm_t norm, magma_uplo_t uplo, int64_t n, const T* a,
                int64_t lda, RealOf<T>* result) {
  require_norm(norm, 1);
  norm_into(caller, norm, symmetric(uplo, diagonal, n, a, lda), result);
}

template <class T>
RealOf<T> lantr(Caller caller, magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m, int64_t n,
                const T* a, int64_t lda, RealOf<T>* /*work*/, int64_t /*lwork*/) {
  require_norm(norm, 1);
  return wait_for_norm(caller, norm, trapezoid(uplo, diag, m, n, a, lda));
}

template <class T>
void lantr_into(Caller caller, magma_norm_t norm, magma_uplo_t uplo, magma_diag_t diag, int64_t m, int64_t n,
                const T* a, int64_t lda, RealOf<T>* result) {
  require_norm(norm, 1);
  norm_into(caller, norm, trapezoid(uplo, diag, m, n, a, lda), result);
}

// A row-major matrix is the transpose of a column-major one.
template <class T>
void widened_norm(Caller caller, magma_order_t order, magma_norm_t norm, int64_t m, int64_t n,
                  const T* entries, int64_t lda, double* result) {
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
  const NormOperand<T> matrix = rectangle(m, n, entries, lda, 6);
  require_pointer(result, 8);
  const RealOf<T> narrow = wait_for_norm(caller, norm, matrix);
  double wide = 0;
  cpu::in_default_float_mode([&] { wide = narrow; });
  deliver_from_host(caller.queue, result, &wide, sizeof wide);
}

inline void lange_ex(Caller caller, magma_element_t type, magma_order_t order, magma_norm_t norm, int64_t m,
                     int64_t n, const void* a, int64_t lda, double* result) {
  with_element_type(type, 1, [&](auto element) {
    widened_norm(caller, order, norm, m, n, static_cast<const decltype(element)*>(a), lda, result);
  });
}

template <class T>
void column_norms(Caller caller, int64_t m, int64_t n, const T* a, int64_t lda, RealOf<T>* norms) {
  require_size(m, 1);
  require_size(n, 2);
  require_loose_ld(lda, m, 4);
  const Request<Nrm2<T>> request{{}, Lines<T>::of(as_rows(a, m, 1, n, lda)), 3};
  reduce_each_into(caller.routine, request, norms, 5, caller.queue);
}

}  // namespace pumice
