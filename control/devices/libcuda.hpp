// The few calls of CUDA's driver library that its run time lacks, or makes a context for. They are looked up
// at run time, so that Pumice loads on a machine without a driver. Only for files that are compiled with
// CUDA.
#pragma once

#include <cuda.h>

namespace pumice {

struct LibCuda {
  decltype(&cuPointerGetAttributes) pointer_attributes;
  decltype(&cuThreadExchangeStreamCaptureMode) exchange_capture_mode;
  decltype(&cuStreamIsCapturing) is_capturing;
  decltype(&cuCtxSetCurrent) set_context;
  decltype(&cuCtxGetDevice) device_of_context;
  decltype(&cuCtxGetId) id_of_context;
  decltype(&cuDevicePrimaryCtxGetState) primary_state;
  decltype(&cuDevicePrimaryCtxRetain) retain_primary;
  decltype(&cuDevicePrimaryCtxRelease) release_primary;
};

// Only once CUDA's run time has found a GPU, and so has loaded a driver with all of these.
const LibCuda& libcuda();

void check_libcuda(CUresult status, const char* what);

}  // namespace pumice
