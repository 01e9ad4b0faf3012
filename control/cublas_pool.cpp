#include "control/cublas_pool.hpp"

#include <array>
#include <tuple>

#include "control/device.hpp"
#include "control/driver.hpp"
#include "control/error.hpp"
#include "control/shelf.hpp"

namespace pumice {
namespace {

std::array<Shelf<CublasHandle>, kMaxDevices> pools;

}  // namespace

OwnedCublas take_cublas(int device) {
  if (const std::optional<CublasHandle> pooled = pools[device].take()) return OwnedCublas(*pooled);
  const BesideCaptures relaxed;
  return OwnedCublas(driver().create_cublas());
}

void pool_cublas(int device, OwnedCublas handle) {
  driver().reset_cublas(handle.get());
  if (pools[device].put(handle.get())) std::ignore = handle.release();
}

void empty_cublas_pools() {
  for (int device = 0; device < gpu_count(); ++device) {
    while (const std::optional<CublasHandle> pooled = pools[device].take()) {
      cleaning_up([&] {
        // Once CUDA has shut down, cuBLAS may crash on being asked to free anything.
        if (!driver().has_context(device)) return;
        const DeviceGuard guard(device);
        HandleDeleter()(*pooled);
      });
    }
  }
}

}  // namespace pumice
