#include "control/devices/libcuda.hpp"
#include "control/devices/shared_library.hpp"
#include "control/errors/cuda_status.hpp"

namespace pumice {
namespace {

LibCuda look_up() {
  const SharedLibrary library("CUDA's driver", "libcuda.so.1");
  LibCuda found{};
  library.find(found.pointer_attributes, "cuPointerGetAttributes");
  library.find(found.exchange_capture_mode, "cuThreadExchangeStreamCaptureMode");
  library.find(found.is_capturing, "cuStreamIsCapturing");
  library.find(found.set_context, "cuCtxSetCurrent");
  library.find(found.device_of_context, "cuCtxGetDevice");
  library.find(found.id_of_context, "cuCtxGetId");
  library.find(found.primary_state, "cuDevicePrimaryCtxGetState");
  library.find(found.retain_primary, "cuDevicePrimaryCtxRetain");
  library.find(found.release_primary, "cuDevicePrimaryCtxRelease_v2");
  return found;
}

}  // namespace

const LibCuda& libcuda() {
  static const LibCuda functions = look_up();
  return functions;
}

// The two libraries number their errors alike.
void check_libcuda(CUresult status, const char* what) { check_cuda(static_cast<cudaError_t>(status), what); }

}  // namespace pumice
