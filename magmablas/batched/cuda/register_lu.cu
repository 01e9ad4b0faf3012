#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/batched/cuda/order_classes.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool Launchers<T>::lu_in_registers(const Systems<T>& job, Stream stream) {
  return decltype(register_classes<T>())::launch(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(Launchers, lu_in_registers);

}  // namespace pumice::batched
