#include "control/queues/cublas_pool.hpp"

#include <array>
#include <tuple>

#include "control/devices/device.hpp"
#include "control/devices/driver.hpp"
#include "control/errors/error.hpp"
#include "control/memory/pool.hpp"

namespace pumice {
namespace {

std::array<Pool<CublasHandle>, kMaxDevices> pools;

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

void empty_cublas_pool(int device) {
  while (const std::optional<CublasHandle> pooled = pools[device].take()) {
    cleaning_up([&] {
      // Once CUDA has shut down, cuBLAS may crash on being asked to free anything.
      if (!driver().has_context(device)) return;
      const DeviceGuard guard(device);
      HandleDeleter()(*pooled);
    });
  }
}

}  // namespace pumice
