// Owners of CUDA's streams and events and of cuBLAS's handles.
#pragma once

#include "control/devices/driver.hpp"
#include "control/memory/memory.hpp"

namespace pumice {

struct HandleDeleter {
  template <class Handle>
  void operator()(Handle handle) const noexcept {
    if (!gpu_resources_are_gone()) cleaning_up([&] { driver().destroy(handle); });
  }
};

using OwnedStream = std::unique_ptr<CUstream_st, HandleDeleter>;
using OwnedEvent = std::unique_ptr<CUevent_st, HandleDeleter>;
using OwnedCublas = std::unique_ptr<cublasContext, HandleDeleter>;

}  // namespace pumice
