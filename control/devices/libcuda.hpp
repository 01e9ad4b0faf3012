// The few calls of CUDA's driver library that its run time lacks, or makes a context for. Only for files that
// are compiled with CUDA.
#pragma once

#include <cuda.h>

#include "control/devices/shared_library.hpp"

namespace pumice {

struct LibCuda {
  SharedLibrary library{"CUDA's driver", "libcuda.so.1"};
  decltype(&cuPointerGetAttributes) pointer_attributes = library.find("cuPointerGetAttributes");
  decltype(&cuThreadExchangeStreamCaptureMode) swap_mode = library.find("cuThreadExchangeStreamCaptureMode");
  decltype(&cuStreamIsCapturing) is_capturing = library.find("cuStreamIsCapturing");
  decltype(&cuCtxSetCurrent) set_context = library.find("cuCtxSetCurrent");
  decltype(&cuCtxGetDevice) device_of_context = library.find("cuCtxGetDevice");
  decltype(&cuCtxGetId) id_of_context = library.find("cuCtxGetId");
  decltype(&cuDevicePrimaryCtxGetState) primary_state = library.find("cuDevicePrimaryCtxGetState");
  decltype(&cuDevicePrimaryCtxRetain) retain_primary = library.find("cuDevicePrimaryCtxRetain");
  decltype(&cuDevicePrimaryCtxRelease) release_primary = library.find("cuDevicePrimaryCtxRelease_v2");
};

// Only once CUDA's run time has found a GPU, and so has loaded a driver with all of these.
inline const LibCuda& libcuda() {
  static const LibCuda functions;
  return functions;
}

}  // namespace pumice
