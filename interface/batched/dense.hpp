// Batches of the BLAS, of factorisations and of solves: the routines of magmablas/batched/algorithms.hpp.
#pragma once

#include <cstdlib>

#include "interface/batched/call.hpp"
#include "magmablas/batched/algorithms.hpp"

namespace pumice::batched {

// Strided members are routed by their data.
template <class T>
void start_strided(BatchCall& call, const Stack<const T>& a, const Stack<const T>& b, const Stack<T>& c,
                   bool reads, std::int64_t work) {
  const auto whole = [&](const auto& stack, bool is_used) {
    if (!is_used) return Operand{nullptr, stack.place};
    const auto view = stack.each().view;
    require_pointer(view.data, stack.place);
    const std::int64_t to_last = (call.count() - 1) * stack.starts.stride;
    const std::int64_t to_end = view.offset(view.rows - 1, view.columns - 1);
    return Operand{view.data + lesser<std::int64_t>(to_last, 0) + lesser<std::int64_t>(to_end, 0),
                   stack.place, (std::abs(to_last) + std::abs(to_end) + 1) * sizeof(T)};
  };
  const auto footprint = [&](const auto& stack) {
    return footprint_of(stack.each().view).repeated(call.count(), stack.starts.stride);
  };
  require(!members_overlap(footprint(c)), c.place + 2, "the members that are written overlap");
  if (reads) {
    require_apart(footprint(a), footprint(c), c.place);
    require_apart(footprint(b), footprint(c), c.place);
  }
  call.start_on({whole(a, reads), whole(b, reads), whole(c, true)}, work);
}

// Checks what is left to check, from C's stride on.
template <class T>
void multiply(BatchCall& call, magma_trans_t trans_a, magma_trans_t trans_b, T alpha, const Stack<const T>& a,
              const Stack<const T>& b, T beta, const Stack<T>& c) {
  require(!c.is_strided || c.starts.stride != 0 || call.count() <= 1 || call.is_empty(), c.place + 2,
          "the stride is 0, so every member would write the same output");
  const std::int64_t depth = stored_order(trans_a, *a.rows, *a.columns).second.most;
  const bool reads = !is_zero(alpha) && (depth > 0 || !call.is_equal());
  if (!call.has_work() || (call.is_equal() && !reads && is_one(beta))) return;

  const Matrix<T> shape = c.each().view;
  const std::int64_t terms = reads ? depth : 0;
  const std::int64_t narrow = lesser(shape.rows, shape.columns);
  const std::int64_t work = work_of(greater(shape.rows, shape.columns) * greater(narrow, terms),
                                    lesser(narrow, terms), sizeof(T), call.count());
  if (c.is_strided) {
    start_strided(call, a, b, c, reads, work);
  } else {
    call.start({a.list(reads), b.list(reads), c.list()}, {}, work);
  }
  if (call.is_empty()) return;
  Algorithms<T>::multiply(call.executor(), {call.census(), trans_a, trans_b, alpha, beta, a.each(), b.each(),
                                            c.each(), c.of_vectors, call.is_equal()});
}

template <class T>
void gemv(Caller caller, Form form, magma_trans_t trans, SizeArgument m, SizeArgument n, T alpha,
          Stack<const T> a, Stack<const T> x, T beta, Stack<T> y, Integer count) {
  require_trans(trans, 1);
  BatchCall call(caller, form, count, m, n);
  const auto [of_y, of_x] = stored_order(trans, m, n);
  call.matrices(a, m, n, true);
  call.vectors(x, of_x, of_y);
  call.vectors(y, of_y, of_x);
  multiply(call, trans, MagmaTrans, alpha, a, x, beta, y);
}

template <class T>
void gemm(Caller caller, Form form, magma_trans_t trans_a, magma_trans_t trans_b, SizeArgument m,
          SizeArgument n, SizeArgument k, T alpha, Stack<const T> a, Stack<const T> b, T beta, Stack<T> c,
          Integer count) {
  blas::require_legal(trans_a, trans_b);
  BatchCall call(caller, form, count, m, n);
  call.size(k);
  const auto [a_rows, a_columns] = stored_order(trans_a, m, k);
  const auto [b_rows, b_columns] = stored_order(trans_b, k, n);
  call.matrices(a, a_rows, a_columns, true);
  call.matrices(b, b_rows, b_columns, true);
  call.matrices(c, m, n, true);
  multiply(call, trans_a, trans_b, alpha, a, b, beta, c);
}

// A rank-k update has no B. Either scalar may be real.
template <class T, class Alpha, class Beta>
void rank_update(Caller caller, Form form, vendor::Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans,
                 SizeArgument n, SizeArgument k, Alpha alpha, Stack<const T> a, Stack<const T> b, Beta beta,
                 Stack<T> c, Integer count) {
  blas::require_rank_update<T>(symmetry, uplo, trans);
  BatchCall call(caller, form, count, n, n);
  call.size(k);
  const auto [rows, columns] = stored_order(trans, n, k);
  call.matrices(a, rows, columns);
  if (b.place != 0) call.matrices(b, rows, columns);
  call.matrices(c, n, n);
  if (!call.has_work()) return;
  call.start({a.list(!is_zero(alpha)), b.list(!is_zero(alpha)), c.list()}, {}, 0);
  if (call.is_empty()) return;
  const Each<const T> right = b.place != 0 ? b.each() : a.each();
  Algorithms<T>::update(call.executor(), call.census(), symmetry, uplo, trans, blas::widened<T>(alpha),
                        a.each(), b.place != 0 ? &right : nullptr, blas::widened<T>(beta), c.each());
}

template <class T>
void trsm(Caller caller, Form form, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
          magma_diag_t diag, SizeArgument m, SizeArgument n, T alpha, Stack<const T> a, Stack<T> b,
          Integer count) {
  blas::require_legal(side, uplo, trans, diag);
  BatchCall call(caller, form, count, m, n);
  const Size& order = side == MagmaLeft ? m : n;
  call.matrices(a, order, order);
  call.matrices(b, m, n);
  if (!call.has_work()) return;
  call.start({a.list(!is_zero(alpha)), b.list()}, {},
             work_of(m.most * n.most, order.most, sizeof(T), count.value));
  if (!call.is_empty())
    Algorithms<T>::trsm(call.executor(), call.census(), side, {uplo, trans, diag}, alpha, a.each(), b.each());
}

// LU's routines take pivots and a trans, and Cholesky's an uplo.
template <class T>
void systems(Caller caller, Task task, std::optional<magma_trans_t> lu_trans,
             std::optional<magma_uplo_t> uplo, SizeArgument m, SizeArgument n, SizeArgument right_sides,
             Stack<T> a, const Stack<magma_int_t>& pivots, Stack<T> b, Integers info, Integer count) {
  blas::require_legal(lu_trans, uplo);
  const magma_trans_t trans = uplo == MagmaUpper ? MagmaConjTrans : lu_trans.value_or(MagmaNoTrans);
  BatchCall call(caller, Form::kEqual, count, m, n);
  call.size(right_sides);
  call.matrices(a, m, n);
  if (b.place != 0) call.matrices(b, m, right_sides);
  const bool is_idle = call.is_empty() || (b.place != 0 && right_sides.most == 0);
  if (!call.has_members() || (task == Task::kSolve && is_idle)) return;
  if (is_idle) return call.clear(info);

  const std::int64_t terms = (task == Task::kFactor ? lesser(m.most, n.most) : 0) + right_sides.most;
  call.start({a.list(), pivots.list(), b.list()}, info,
             work_of(m.most * n.most, terms, sizeof(T), count.value));
  Algorithms<T>::run(call.executor(),
                     {pivots.place != 0 ? Method::kLu : Method::kCholesky, task, trans, count.value, m.most,
                      n.most, a.starts.listed, a.ld.most, pivots.starts.listed, info.value, right_sides.most,
                      b.starts.listed, b.ld.most});
}

// LU of unequal members, or without pivots.
template <class T>
void lu(Caller caller, Form form, SizeArgument m, SizeArgument n, Stack<T> a,
        const Stack<magma_int_t>& pivots, dense::LeastPivot<T> least, Integers info, Integer count,
        Integers work_bytes) {
  // No workspace is used, but a caller may mistake a size of 0 for a failed allocation.
  constexpr magma_int_t kTokenBytes = 256;
  if (work_bytes.place != 0) require_pointer(work_bytes.value, work_bytes.place);
  if (work_bytes.place != 0 && *work_bytes.value < 0) {
    *work_bytes.value = kTokenBytes;
    return;
  }
  BatchCall call(caller, form, count, m, n);
  call.matrices(a, m, n);
  if (!call.has_members()) return;
  call.start({a.list(call.has_work()), pivots.list()}, info,
             work_of(m.most * n.most, lesser(m.most, n.most), sizeof(T), count.value));
  least.stored = call.reach(least.stored);
  Algorithms<T>::factor_lu(call.executor(), call.census(), a.each(), pivots.starts.listed, info.value, least);
}

}  // namespace pumice::batched
