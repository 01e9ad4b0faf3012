// The routines that describe the library and its host, the clock and the square roots.
#pragma once

#include <chrono>
#include <complex>
#include <cstdio>

#include "control/devices/driver.hpp"
#include "control/routing/routing.hpp"
#include "control/threads/parallel.hpp"
#include "interface/arguments.hpp"

namespace pumice {

inline void get_version(Caller /*caller*/, magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
  if (major != nullptr) *major = MAGMA_VERSION_MAJOR;
  if (minor != nullptr) *minor = MAGMA_VERSION_MINOR;
  if (micro != nullptr) *micro = MAGMA_VERSION_MICRO;
}

inline void print_environment(Caller /*caller*/) {
  std::printf("%% Pumice %d.%d.%d, MAGMA interface %d.%d.%d, %zu-bit magma_int_t\n", PUMICE_VERSION_MAJOR,
              PUMICE_VERSION_MINOR, PUMICE_VERSION_PATCH, MAGMA_VERSION_MAJOR, MAGMA_VERSION_MINOR,
              MAGMA_VERSION_MICRO, 8 * sizeof(magma_int_t));
  std::printf("%% host: %s kernels, %d threads\n", name_of(active_isa()), available_threads());
  if (built_driver() == nullptr) {
    std::puts("% built without CUDA");
  } else if (gpu_lost_in_fork()) {
    std::puts("% no GPU in the child of a process that used CUDA");
  } else {
    driver().print_environment();
  }
}

template <class T>
T principal_root(T a) {
  const auto root = std::sqrt(std::complex(a.x, a.y));
  return {root.real(), root.imag()};
}

}  // namespace pumice
