#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/batched/cuda/product_kernel.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {
namespace {

// Where our kernels are ahead of cuBLAS 13.0 on an H100.
template <class T>
bool beats_cublas(const Products<T>& job) {
  const std::int64_t order = job.order();
  if (job.columns == 1) return order <= (job.a.view != View::kPlain && sizeof(T) == 16 ? 11 : kSmallOrder);
  if (job.a.view != View::kPlain) return order <= (!kIsComplex<T> ? 20 : kIsSingle<T> ? 19 : 13);
  // Just past 32, cuBLAS's tiles are mostly empty.
  const bool just_past_a_tile = !std::is_same_v<T, float> && Range{33, 36}.contains(order);
  return order <= (std::is_same_v<T, double> ? 22 : 20) || just_past_a_tile;
}

}  // namespace

template <class T>
bool Launchers<T>::small_products(const Products<T>& job, bool at_any_order, Stream stream) {
  if (!at_any_order && job.depth > 0 && job.b.ld > 0 && job.c.ld > 0 && !beats_cublas(job)) return false;
  if (!fits_an_int(job)) {
    launch_products<T, Patch<1, 1, 2, 1, std::int64_t>>(job, stream);
  } else if (job.columns > 1) {
    (job.rows <= 4 ? launch_products<T, Patch<1, 2, 2>>
                   : launch_products<T, Patch<2, 4, 2, 1, int, 8, false>>)(job, stream);
  } else {
    // Threads that each walked a long stored column would meet in the same banks of the cache.
    const bool split = job.a.view != View::kPlain && (job.depth == 16 || job.depth > 20);
    (split ? launch_products<T, Patch<1, 1, 4, 4, int, 12>>
           : launch_products<T, Patch<1, 1, 8, 1, int, 10, false>>)(job, stream);
  }
  return true;
}

PUMICE_INSTANTIATE_MEMBER(Launchers, small_products);

}  // namespace pumice::batched
