#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/batched/cuda/order_classes.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool GpuEngines<T>::lu_in_registers(const Systems<T>& job, Stream stream) {
  return decltype(register_classes<T>())::launch(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(GpuEngines, lu_in_registers);

}  // namespace pumice::batched
