// Batched gemm and gemv.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "interface/batched/route.hpp"
#include "interface/blas/dispatch.hpp"
#include "magmablas/batched/cpu/engines.hpp"
#include "magmablas/batched/cuda/engines.hpp"

namespace pumice::batched {

// The places of the operands among a routine's arguments. Each is followed by its leading dimension or step,
// and then by its stride, if it has one.
struct ProductSignature {
  int a;
  int b;
  int c;
  int count;
  bool strided;
};

inline constexpr ProductSignature kGemv{5, 7, 10, 12, false};
inline constexpr ProductSignature kGemvStrided{5, 8, 12, 15, true};
inline constexpr ProductSignature kGemm{7, 9, 12, 14, false};
inline constexpr ProductSignature kGemmStrided{7, 10, 14, 17, true};

template <class T>
Members<T> listed(T* const* pointers, std::int64_t ld) {
  return {pointers, nullptr, 0, ld, View::kPlain};
}

template <class T>
Members<T> spaced(T* first, std::int64_t ld, std::int64_t stride) {
  return {nullptr, first, stride, ld, View::kPlain};
}

template <class T>
Call start(Caller caller, const ProductSignature& at, const Products<T>& job) {
  const std::int64_t work = work_of(job.rows * greater(job.columns, job.depth),
                                    lesser(job.columns, job.depth), sizeof(T), job.count);
  if (!at.strided) {
    const auto list = [](const auto& operand, int argument, bool used) {
      if (used) require_pointer(static_cast<const void*>(operand.pointers), argument);
      return used ? List{static_cast<const void*>(operand.pointers), argument} : List{};
    };
    return start_batch(
        caller, {list(job.a, at.a, job.depth > 0), list(job.b, at.b, job.depth > 0), list(job.c, at.c, true)},
        job.count, work);
  }
  const auto whole = [&](const auto& operand, int argument, std::int64_t rows, std::int64_t columns) {
    if (rows == 0 || columns == 0) return Operand{nullptr, argument};
    require_pointer(operand.first, argument);
    const std::int64_t to_last = (job.count - 1) * operand.stride;
    const std::int64_t entries =
        std::abs(to_last) +
        std::abs(operand.seen(operand.first, rows, columns).offset(rows - 1, columns - 1)) + 1;
    return Operand{operand.first + lesser<std::int64_t>(to_last, 0), argument, entries * sizeof(T)};
  };
  return {caller.routine,
          caller.queue,
          Work::kBlas,
          {whole(job.a, at.a, job.rows, job.depth), whole(job.b, at.b, job.depth, job.columns),
           whole(job.c, at.c, job.rows, job.columns)},
          job.count,
          work};
}

// Checks what is left to check, from C's stride on.
template <class T>
void run(Caller caller, const ProductSignature& at, Products<T> job) {
  const bool is_empty = job.rows == 0 || job.columns == 0 || (job.of_vectors && job.depth == 0);
  require(!at.strided || job.c.stride != 0 || job.count <= 1 || is_empty, at.c + 2,
          "the stride is 0, so every member would write the same output");
  require_size(job.count, at.count);
  if (is_zero(job.alpha)) job.depth = 0;
  if (job.count == 0 || is_empty || (job.depth == 0 && is_one(job.beta))) return;
  job.reads_c = !is_zero(job.beta);
  start(caller, at, job).run(job);
}

template <class T>
void gemv(Caller caller, const ProductSignature& at, magma_trans_t trans, std::int64_t m, std::int64_t n,
          T alpha, Members<const T> a, Members<const T> x, T beta, Members<T> y, std::int64_t count) {
  require_trans(trans, 1);
  require_size(m, 2);
  require_size(n, 3);
  require_loose_ld(a.ld, m, at.a + 1);
  require_nonzero_stride(x.ld, at.b + 1);
  require_nonzero_stride(y.ld, at.c + 1);
  a.view = view_of(trans);
  x.view = y.view = View::kTransposed;
  const bool plain = trans == MagmaNoTrans;
  run<T>(caller, at, {count, plain ? m : n, 1, plain ? n : m, alpha, beta, true, true, a, x, y});
}

template <class T>
void gemm(Caller caller, const ProductSignature& at, magma_trans_t trans_a, magma_trans_t trans_b,
          std::int64_t m, std::int64_t n, std::int64_t k, T alpha, Members<const T> a, Members<const T> b,
          T beta, Members<T> c, std::int64_t count) {
  require_trans(trans_a, 1);
  require_trans(trans_b, 2);
  require_size(m, 3);
  require_size(n, 4);
  require_size(k, 5);
  require_loose_ld(a.ld, trans_a == MagmaNoTrans ? m : k, at.a + 1);
  require_loose_ld(b.ld, trans_b == MagmaNoTrans ? k : n, at.b + 1);
  require_loose_ld(c.ld, m, at.c + 1);
  a.view = view_of(trans_a);
  b.view = view_of(trans_b);
  run<T>(caller, at, {count, m, n, k, alpha, beta, true, false, a, b, c});
}

template <class T>
void gemv_listed(Caller caller, magma_trans_t trans, int64_t m, int64_t n, T alpha, const T* const* a,
                 int64_t lda, const T* const* x, int64_t incx, T beta, T** y, int64_t incy, int64_t count) {
  gemv(caller, kGemv, trans, m, n, alpha, listed(a, lda), listed(x, incx), beta, listed(y, incy), count);
}

template <class T>
void gemv_strided(Caller caller, magma_trans_t trans, int64_t m, int64_t n, T alpha, const T* a, int64_t lda,
                  int64_t stride_a, const T* x, int64_t incx, int64_t stride_x, T beta, T* y, int64_t incy,
                  int64_t stride_y, int64_t count) {
  gemv(caller, kGemvStrided, trans, m, n, alpha, spaced(a, lda, stride_a), spaced(x, incx, stride_x), beta,
       spaced(y, incy, stride_y), count);
}

template <class T>
void gemm_listed(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, int64_t m, int64_t n, int64_t k,
                 T alpha, const T* const* a, int64_t lda, const T* const* b, int64_t ldb, T beta, T** c,
                 int64_t ldc, int64_t count) {
  gemm(caller, kGemm, trans_a, trans_b, m, n, k, alpha, listed(a, lda), listed(b, ldb), beta, listed(c, ldc),
       count);
}

template <class T>
void gemm_strided(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, int64_t m, int64_t n,
                  int64_t k, T alpha, const T* a, int64_t lda, int64_t stride_a, const T* b, int64_t ldb,
                  int64_t stride_b, T beta, T* c, int64_t ldc, int64_t stride_c, int64_t count) {
  gemm(caller, kGemmStrided, trans_a, trans_b, m, n, k, alpha, spaced(a, lda, stride_a),
       spaced(b, ldb, stride_b), beta, spaced(c, ldc, stride_c), count);
}

}  // namespace pumice::batched
