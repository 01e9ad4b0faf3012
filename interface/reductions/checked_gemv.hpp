// gemv_exact as a caller gives it: the checks, and the Call.
#pragma once

#include <cstdlib>

#include "control/memory/transfer.hpp"
#include "interface/arguments.hpp"
#include "interface/reductions/request.hpp"
#include "magmablas/reductions/gemv_exact.hpp"

namespace pumice {

template <class T>
void checked_gemv(Caller caller, magma_trans_t trans, int64_t m, int64_t n, T alpha, const T* a, int64_t lda,
                  const T* x, int64_t incx, T beta, T* y, int64_t incy) {
  require_trans(trans, 1);
  require_size(m, 2);
  require_size(n, 3);
  require_loose_ld(lda, m, 6);
  require_nonzero_stride(incx, 8);
  require_nonzero_stride(incy, 11);
  const int64_t length = trans == MagmaNoTrans ? n : m;
  const int64_t count = trans == MagmaNoTrans ? m : n;
  if (count == 0) return;

  const bool reads = length > 0 && !is_zero(alpha);
  const Operand matrix = reads ? checked_operand(column_major(a, m, n, lda), 5) : Operand{nullptr, 5};
  const Operand in = reads ? checked_operand(x, length, incx, 7) : Operand{nullptr, 7};
  const Operand out = checked_operand(y, count, incy, 10);
  if (reads) {
    require_apart(Footprint::of(a, m, n, lda), footprint_of(y, count, incy), 10);
    require_apart(footprint_of(x, length, incx), footprint_of(y, count, incy), 10);
  }
  const int64_t entries = reads ? m * n : count;
  Call call(caller.routine, caller.queue, Work::kReduction, {matrix, in, out}, entries,
            entries * static_cast<int64_t>(sizeof(T)));
  if (reads) {
    a = call.reach(0, a, matrix.bytes);
    x = call.reach(1, x, in.bytes);
  }
  // A forced route works on a copy of y, which the Call owns.
  T* const reached = const_cast<T*>(call.reach(2, y, out.bytes));
  gemv_exact(call, trans, m, n, alpha, a, lda, x, incx, beta, reached, incy);
  if (reached == y) return;
  const size_t pitch = count == 1 ? sizeof(T) : std::abs(incy) * sizeof(T);
  copy_and_wait(call.queue(), y, reached, CopyShape{sizeof(T), static_cast<size_t>(count), pitch, pitch});
}

}  // namespace pumice
