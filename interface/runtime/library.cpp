// The entry points that describe the library and its host, the clock and the square roots.
#include <chrono>
#include <complex>
#include <cstdio>

#include "control/memory/memory.hpp"
#include "control/threads/isa.hpp"
#include "control/threads/parallel.hpp"
#include "interface/edge.hpp"

using namespace pumice;

void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
  if (major != nullptr) *major = MAGMA_VERSION_MAJOR;
  if (minor != nullptr) *minor = MAGMA_VERSION_MINOR;
  if (micro != nullptr) *micro = MAGMA_VERSION_MICRO;
}

void magma_print_environment() {
  reporting(__func__, [] {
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
  });
}

magma_int_t magma_is_devptr(const void* ptr) {
  return value_of(__func__, [&] { return is_device_memory(ptr) ? 1 : 0; });
}

real_Double_t magma_wtime() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

template <class T>
static T principal_root(T a) {
  const auto root = std::sqrt(std::complex(a.x, a.y));
  return {root.real(), root.imag()};
}

float magma_ssqrt(float a) { return std::sqrt(a); }
double magma_dsqrt(double a) { return std::sqrt(a); }
magmaFloatComplex magma_csqrt(magmaFloatComplex a) { return principal_root(a); }
magmaDoubleComplex magma_zsqrt(magmaDoubleComplex a) { return principal_root(a); }
