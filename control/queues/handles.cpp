#include "control/queues/handles.hpp"

#include <array>
#include <cstdint>

#include "control/devices/device.hpp"
#include "control/devices/driver.hpp"
#include "control/errors/error.hpp"

namespace pumice {

void HandleDeleter::operator()(magma_event_t event) const noexcept {
  if (!gpu_resources_are_gone()) cleaning_up([&] { driver().destroy_event(event); });
}

void HandleDeleter::operator()(Stream stream) const noexcept {
  if (!gpu_resources_are_gone()) cleaning_up([&] { driver().destroy_stream(stream); });
}

void HandleDeleter::operator()(CublasHandle handle) const noexcept {
  if (!gpu_resources_are_gone()) cleaning_up([&] { driver().destroy_cublas(handle); });
}

std::recursive_mutex& mutex_of(CublasHandle handle) {
  // A prime number of them, since the addresses are aligned. Handles that hash to the same one are merely
  // serialised.
  static std::array<std::recursive_mutex, 61> mutexes;
  return mutexes[reinterpret_cast<std::uintptr_t>(handle) % mutexes.size()];
}

}  // namespace pumice
