// Batched gemm and gemv.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "interface/batched/route.hpp"
#include "interface/overlap.hpp"
#include "magmablas/batched/algorithms.hpp"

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

// Checks what is left to check, from C's stride on.
template <class T>
void run(Caller caller, const ProductSignature& at, const Products<T>& job) {
  const std::int64_t count = job.members.count;
  const Matrix<T>& c = job.c.view;
  const std::int64_t depth = vendor::columns_of(job.a.view, job.trans_a);
  const bool is_empty = c.empty() || (job.of_vectors && depth == 0);
  require(!at.strided || job.c.starts.stride != 0 || count <= 1 || is_empty, at.c + 2,
          "the stride is 0, so every member would write the same output");
  require_size(count, at.count);
  const bool reads = depth > 0 && !is_zero(job.alpha);
  if (count == 0 || is_empty || (!reads && is_one(job.beta))) return;

  const std::int64_t terms = reads ? depth : 0;
  const std::int64_t narrow = lesser(c.rows, c.columns);
  const std::int64_t work =
      work_of(greater(c.rows, c.columns) * greater(narrow, terms), lesser(narrow, terms), sizeof(T), count);
  if (!at.strided) {
    const Lists lists{reads ? list(job.a.starts.listed, at.a) : List{},
                      reads ? list(job.b.starts.listed, at.b) : List{}, list(job.c.starts.listed, at.c)};
    return Algorithms<T>::multiply(start_batch(caller, lists, count, work), job);
  }
  const auto whole = [&](const auto& operand, int argument, bool used) {
    if (!used) return Operand{nullptr, argument};
    require_pointer(operand.view.data, argument);
    const std::int64_t to_last = (count - 1) * operand.starts.stride;
    const std::int64_t to_end = operand.view.offset(operand.view.rows - 1, operand.view.columns - 1);
    return Operand{operand.view.data + lesser<std::int64_t>(to_last, 0) + lesser<std::int64_t>(to_end, 0),
                   argument, (std::abs(to_last) + std::abs(to_end) + 1) * sizeof(T)};
  };
  const auto footprint = [&](const auto& operand) {
    return footprint_of(operand.view).repeated(count, operand.starts.stride);
  };
  require(!members_overlap(footprint(job.c)), at.c + 2, "the members that are written overlap");
  if (reads) {
    require_apart(footprint(job.a), footprint(job.c), at.c);
    require_apart(footprint(job.b), footprint(job.c), at.c);
  }
  Algorithms<T>::multiply(
      Call(caller.routine, caller.queue, Work::kBlas,
           {whole(job.a, at.a, reads), whole(job.b, at.b, reads), whole(job.c, at.c, true)}, count, work),
      job);
}

template <class T>
void gemv(Caller caller, const ProductSignature& at, magma_trans_t trans, std::int64_t m, std::int64_t n,
          T alpha, Members<const T> a, Members<const T> x, T beta, Members<T> y, std::int64_t count) {
  require_trans(trans, 1);
  require_size(m, 2);
  require_size(n, 3);
  require_loose_ld(a.ld.most, m, at.a + 1);
  require_nonzero_stride(x.ld.most, at.b + 1);
  require_nonzero_stride(y.ld.most, at.c + 1);
  const auto [of_y, of_x] = stored_order(trans, Size{m}, Size{n});
  run<T>(caller, at,
         {{count, {m}, {n}},
          trans,
          MagmaTrans,
          alpha,
          beta,
          a.matrices({m}, {n}),
          x.vectors(of_x, of_y),
          y.vectors(of_y, of_x),
          true,
          true});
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
  const auto [a_rows, a_columns] = stored_order(trans_a, m, k);
  const auto [b_rows, b_columns] = stored_order(trans_b, k, n);
  require_loose_ld(a.ld.most, a_rows, at.a + 1);
  require_loose_ld(b.ld.most, b_rows, at.b + 1);
  require_loose_ld(c.ld.most, m, at.c + 1);
  run<T>(caller, at,
         {{count, {m}, {n}},
          trans_a,
          trans_b,
          alpha,
          beta,
          a.matrices({a_rows}, {a_columns}),
          b.matrices({b_rows}, {b_columns}),
          c.matrices({m}, {n}),
          false,
          true});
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
