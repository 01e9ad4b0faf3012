#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/batched/cuda/order_classes.cuh"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {

template <class T>
bool Launchers<T>::small_cholesky(const Systems<T>& job, Stream stream) {
  return decltype(cholesky_classes<T>())::template launch<Method::kCholesky>(job, stream);
}

PUMICE_INSTANTIATE_MEMBER(Launchers, small_cholesky);

}  // namespace pumice::batched
