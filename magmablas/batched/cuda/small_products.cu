#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/product_kernel.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {
namespace {

// Up to these orders our kernel was ahead of cuBLAS 13.0 on an H100.
constexpr int kMostGemvOrder = 64;
constexpr int kMostTransposedGemvOrder = 24;
constexpr int kMostGemmOrder = 20;

}  // namespace

template <class T>
bool GpuEngines<T>::small_products(const Products<T>& job, Stream stream) {
  const bool only_ours = job.depth == 0 || job.b.ld < 0 || job.c.ld < 0;
  if (job.columns == 1) {
    const int most = job.a.view == View::kPlain ? kMostGemvOrder : kMostTransposedGemvOrder;
    if (job.order() > most && !only_ours) return false;
    launch_products<T, 1, 1, 8>(job, stream);
  } else {
    if (job.order() > kMostGemmOrder && !only_ours) return false;
    launch_products<T, 2, 4, 2>(job, stream);
  }
  return true;
}

PUMICE_INSTANTIATE_MEMBER(GpuEngines, small_products);

}  // namespace pumice::batched
