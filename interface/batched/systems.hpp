// Batched factorisations and solves.
#pragma once

#include "interface/batched/call.hpp"
#include "magmablas/batched/algorithms.hpp"

namespace pumice::batched {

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
