// Which factor_kernel takes which orders.
#pragma once

#include "magmablas/batched/cuda/factor_kernel.cuh"

namespace pumice::batched {

template <class... Classes>
struct ClassList {};

// Chosen among variants timed at every order on an H100. Only real double LU has the finer classes, since
// each costs about a second of compiling for each GPU.
template <class T, Method kMethod>
constexpr auto classes_of() {
  using To4 = OrderClass<4, 1, 4, 32>;
  using To8 = OrderClass<8, 1, 4, 40>;
  using To16 = OrderClass<16, 2, 4, 64>;
  if constexpr (sizeof(T) == 16) {
    return ClassList<To4, To8, OrderClass<16, 1, 4, 64>, OrderClass<32, 1, 8, 40>, OrderClass<48, 1, 16, 60>>{};
  } else if constexpr (kMethod == Method::kCholesky) {
    return ClassList<To8, To16, OrderClass<32, 2, 8, 40>, OrderClass<64, 1, 16, 40>>{};
  } else if constexpr (std::is_same_v<T, double>) {
    return ClassList<To4, To8, OrderClass<12, 2, 4, 48>, To16, OrderClass<20, 2, 4, 48>, OrderClass<24, 1, 4, 32>,
                     OrderClass<32, 1, 4, 32>, OrderClass<48, 2, 8, 60>, OrderClass<64, 1, 8, 40>>{};
  } else if constexpr (std::is_same_v<T, float>) {
    return ClassList<To4, To8, OrderClass<16, 2, 4, 32>, OrderClass<32, 2, 8, 32>, OrderClass<64, 2, 16, 40>>{};
  } else {
    return ClassList<To4, To8, To16, OrderClass<32, 1, 8, 32>, OrderClass<64, 1, 16, 40>>{};
  }
}

template <Method kMethod, class T, class... Classes>
bool launch_first_that_fits(const Systems<T>& job, cudaStream_t stream, ClassList<Classes...> /*classes*/) {
  return ((job.order() <= Classes::kOrder && launch_factor<T, kMethod, Classes>(job, stream)) || ...);
}

}  // namespace pumice::batched
