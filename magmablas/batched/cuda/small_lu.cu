#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/order_classes.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool GpuEngines<T>::small_lu(const Systems<T>& job, Stream stream) {
  return launch_first_that_fits<Method::kLu>(job, stream, classes_of<T, Method::kLu>());
}

PUMICE_INSTANTIATE_MEMBER(GpuEngines, small_lu);

}  // namespace pumice::batched
