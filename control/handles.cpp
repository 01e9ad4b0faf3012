#include "control/handles.hpp"

#include "control/device.hpp"
#include "control/driver.hpp"
#include "control/error.hpp"

namespace pumice {

void HandleDeleter::operator()(Stream stream) const noexcept {
  if (!gpu_lost_in_fork()) cleaning_up([&] { driver().destroy_stream(stream); });
}

void HandleDeleter::operator()(CublasHandle handle) const noexcept {
  if (!gpu_lost_in_fork()) cleaning_up([&] { driver().destroy_cublas(handle); });
}

}  // namespace pumice
