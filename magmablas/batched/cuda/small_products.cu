#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/product_kernel.cuh"
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::batched {
namespace {

// Where this kernel is ahead of the dense tiles on an H100. A longer gemv is no longer one chain.
template <class T>
bool is_small(const SmallProducts<T>& job) {
  const std::int64_t order = job.order();
  if (job.c.view.columns == 1) return order <= dense::kVectorSegment;
  if (job.a.view.row_step != 1) return order <= (!kIsComplex<T> ? 20 : kIsSingle<T> ? 19 : 13);
  // Just past 32 or 64, the tiles are mostly empty.
  if (std::is_same_v<T, float>)
    return order <= 23 || Range{33, 41}.contains(order) || Range{65, 69}.contains(order);
  return order <= (std::is_same_v<T, double> ? 22 : 20) || Range{33, 36}.contains(order);
}

}  // namespace

template <class T>
bool run_if_small(const Executor& executor, const SmallProducts<T>& job) {
  if (!is_small(job)) return false;
  const bool of_vectors = job.c.view.columns == 1;
  void (*launch)(const SmallProducts<T>&, cudaStream_t) = nullptr;
  if (job.c.is_unequal() || !fits_an_int(job)) {
    launch = of_vectors ? launch_products<T, Patch<1, 1, 8, 1, std::int64_t, 8, false>>
                        : launch_products<T, Patch<2, 4, 2, 1, std::int64_t, 6, false>>;
  } else if (!of_vectors) {
    launch = job.c.view.rows <= 4 ? launch_products<T, Patch<1, 2, 2>>
                                  : launch_products<T, Patch<2, 4, 2, 1, int, 8, false>>;
    if constexpr (std::is_same_v<T, float>) {
      if (job.c.view.rows > 20) launch = launch_products<T, Patch<4, 4, 2, 1, int, 8, false>>;
    }
  } else {
    // Threads that each walked a long stored column would conflict in the same banks of the cache.
    const bool split = job.a.view.row_step != 1 && (job.depth() == 16 || job.depth() > 20);
    launch = split ? launch_products<T, Patch<1, 1, 4, 4, int, 12, false>>
                   : launch_products<T, Patch<1, 1, 8, 1, int, 10, false>>;
  }
  launch(job, executor.stream());
  return true;
}

PUMICE_INSTANTIATE_OFFER(run_if_small, SmallProducts);

}  // namespace pumice::batched
