// Which kernel takes which orders.
#pragma once

#include "magmablas/batched/cuda/register_kernel.cuh"
#include "magmablas/batched/cuda/tile_kernel.cuh"

namespace pumice::batched {

// Each launches the first class that takes the job, and returns false if none does.
template <class... Classes>
struct RegisterClasses {
  template <class T>
  static bool launch(const Systems<T>& job, cudaStream_t stream) {
    return (launch_in_registers<T, Classes>(job, stream) || ...);
  }
};

template <class... Classes>
struct TileClasses {
  template <Method kMethod, class T>
  static bool launch(const Systems<T>& job, cudaStream_t stream) {
    return (launch_with_tile<T, kMethod, Classes>(job, stream) || ...);
  }
};

// Chosen among variants timed at every order on an H100. Only real double LU has the finer classes, since
// each costs a second or more of compiling for each GPU.
template <class T>
constexpr auto register_classes() {
  constexpr int kSpare = sizeof(T) == 16 ? 48 : 40;
  using To2 = RegisterClass<1, 2, kSpare>;
  using To4 = RegisterClass<3, 4, kSpare>;
  using To8 = RegisterClass<5, 8, kSpare>;
  if constexpr (std::is_same_v<T, double>) {
    return RegisterClasses<To2, To4, To8, RegisterClass<9, 12, 40>, RegisterClass<13, 16, 40>,
                           RegisterClass<21, 24, 32>, RegisterClass<25, 32, 32>>{};
  } else {
    return RegisterClasses<To2, To4, To8>{};
  }
}

template <class T>
constexpr auto lu_tile_classes() {
  if constexpr (std::is_same_v<T, double>) {
    return TileClasses<TileClass<20, 2, 4, 48>, TileClass<48, 2, 8, 60>, TileClass<64, 1, 8, 40>>{};
  } else if constexpr (std::is_same_v<T, float>) {
    return TileClasses<TileClass<16, 2, 4, 40>, TileClass<32, 2, 8, 32>, TileClass<64, 2, 16, 40>>{};
  } else if constexpr (sizeof(T) == 16) {
    return TileClasses<TileClass<16, 1, 4, 64>, TileClass<32, 1, 8, 40>, TileClass<48, 1, 16, 60>>{};
  } else {
    return TileClasses<TileClass<16, 2, 4, 64>, TileClass<32, 1, 8, 32>, TileClass<64, 1, 16, 40>>{};
  }
}

template <class T>
constexpr auto cholesky_classes() {
  using To8 = TileClass<8, 1, 4, 40>;
  if constexpr (sizeof(T) == 16) {
    return TileClasses<To8, TileClass<16, 1, 4, 64>, TileClass<32, 1, 8, 40>, TileClass<48, 1, 16, 60>>{};
  } else {
    return TileClasses<To8, TileClass<16, 2, 4, 64>, TileClass<32, 2, 8, 40>, TileClass<64, 1, 16, 40>>{};
  }
}

}  // namespace pumice::batched
