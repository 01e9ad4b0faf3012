// The exact gemv as a step of an algorithm.
#pragma once

#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/gemv.hpp"

namespace pumice {

// The arguments are BLAS's, and checked. y is not empty, and the executor reaches all that is read.
template <class T>
void gemv_exact(const Executor& executor, magma_trans_t trans, std::int64_t m, std::int64_t n, T alpha,
                const T* a, std::int64_t lda, const T* x, std::int64_t incx, T beta, T* y,
                std::int64_t incy) {
  const auto first = [](std::int64_t size, std::int64_t inc) { return inc < 0 ? (1 - size) * inc : 0; };
  Lines<T> lines = Lines<T>::of(as_rows(a, m, 1, n, lda));
  if (trans == MagmaNoTrans) lines = lines.transposed();
  y += first(lines.count(), incy);
  if (lines.length() == 0 || is_zero(alpha)) {
    // The engines need something to read, and the sum is then ignored.
    static constexpr T kZero{};
    const T* any = executor.on_gpu() ? reinterpret_cast<const T*>(executor.queue().zeroed()) : &kZero;
    alpha = T{};
    lines = Lines<T>::of(as_rows(any, 1, 1, lines.count()));
  } else {
    lines.y = as_rows(x + first(lines.length(), incx), lines.length(), incx, lines.count());
  }
  const Gemv<T> op(trans == MagmaConjTrans ? Conjugate::kX : Conjugate::kNone, alpha, beta, y, incy);
  executor.run(LineResults<Gemv<T>>{op, lines, y});
}

}  // namespace pumice
