// syrk, herk, syr2k and her2k, for members of unequal sizes.
#pragma once

#include "interface/batched/call.hpp"
#include "interface/blas/level3.hpp"
#include "magmablas/batched/algorithms.hpp"

namespace pumice::batched {

// A rank-k update has no B. Either scalar may be real.
template <class T, class Alpha, class Beta>
void rank_update(Caller caller, Form form, vendor::Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans,
                 SizeArgument n, SizeArgument k, Alpha alpha, Stack<const T> a, Stack<const T> b, Beta beta,
                 Stack<T> c, Count count) {
  blas::require_rank_update<T>(symmetry, uplo, trans, 0, 0);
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

}  // namespace pumice::batched
