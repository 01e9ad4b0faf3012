#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/batched/cuda/order_classes.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool Launchers<T>::small_lu(const Systems<T>& job, Stream stream) {
  return decltype(lu_tile_classes<T>())::template launch<Method::kLu>(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(Launchers, small_lu);

}  // namespace pumice::batched
