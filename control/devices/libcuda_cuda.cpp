#include <dlfcn.h>

#include <type_traits>

#include "control/devices/libcuda.hpp"
#include "control/errors/cuda_status.hpp"
#include "control/errors/error.hpp"

namespace pumice {
namespace {

LibCuda look_up() {
  void* library = dlopen("libcuda.so.1", RTLD_LAZY | RTLD_NOLOAD);
  if (library == nullptr) fail(MAGMA_ERR_UNKNOWN, "libcuda.so.1 is not loaded");
  const auto find = [&](auto& function, const char* name) {
    function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(dlsym(library, name));
    if (function == nullptr) fail(MAGMA_ERR_UNKNOWN, "libcuda.so.1 lacks %s", name);
  };
  LibCuda found{};
  find(found.pointer_attributes, "cuPointerGetAttributes");
  find(found.exchange_capture_mode, "cuThreadExchangeStreamCaptureMode");
  find(found.is_capturing, "cuStreamIsCapturing");
  find(found.set_context, "cuCtxSetCurrent");
  find(found.device_of_context, "cuCtxGetDevice");
  find(found.primary_state, "cuDevicePrimaryCtxGetState");
  find(found.retain_primary, "cuDevicePrimaryCtxRetain");
  find(found.release_primary, "cuDevicePrimaryCtxRelease_v2");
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
