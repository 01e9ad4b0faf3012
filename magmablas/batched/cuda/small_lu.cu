#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/order_classes.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool GpuEngines<T>::small_lu(const Systems<T>& job, Stream stream) {
  return decltype(lu_tile_classes<T>())::template launch<Method::kLu>(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(GpuEngines, small_lu);

}  // namespace pumice::batched
