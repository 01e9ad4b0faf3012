// Batches of any sizes, on either processor, with the bits of the single calls. The GPU never waits.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/products.hpp"
#include "magmablas/batched/ops/systems.hpp"
#include "magmablas/dense/ops/panels.hpp"
#include "magmablas/vendor/argument.hpp"

namespace pumice::batched {

// No output is empty in all the members.
template <class T>
struct Algorithms {
  using In = Each<const T>;
  using Out = Each<T>;

  static void multiply(const Executor& executor, const Products<T>& job);
  // syrk and herk, or with a `b`, syr2k and her2k.
  static void update(const Executor& executor, const Census& members, vendor::Symmetry symmetry,
                     magma_uplo_t uplo, magma_trans_t trans, T alpha, const In& a, const In* b, T beta,
                     const Out& c);
  static void trsm(const Executor& executor, const Census& members, magma_side_t side, vendor::Triangle t,
                   T alpha, const In& a, const Out& b);

  static void run(const Executor& executor, const Systems<T>& job);
  // Without pivots, no rows are exchanged. `least.stored` has an entry for each member. A may be empty.
  static void factor_lu(const Executor& executor, Census members, const Out& a, magma_int_t* const* pivots,
                        magma_int_t* info, dense::LeastPivot<T> least = {});
};

}  // namespace pumice::batched
