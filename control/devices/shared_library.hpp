// CUDA's libraries are loaded at run time, so that Pumice loads on a machine without them. Only for files
// that are compiled with CUDA.
#pragma once

#include <cuda.h>

namespace pumice {

// It is never unloaded.
class SharedLibrary {
 public:
  // Converts to a pointer to any function.
  struct Symbol {
    void* address;

    template <class Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }
  };

  // Takes the process's own copy of `file` if there is one. Throws if there is none and none can be loaded.
  // One that is loaded here shuts down early as the process exits, just after `at_exit` has run.
  SharedLibrary(const char* title, const char* file, void (*at_exit)() = nullptr);

  // False if the process had it already.
  [[nodiscard]] bool loaded_here() const { return loaded_here_; }
  // Throws if the library has no such function.
  [[nodiscard]] Symbol find(const char* name) const;

 private:
  const char* title_;
  bool loaded_here_;
  void* handle_;
};

// The few calls of CUDA's driver library that its run time lacks, or makes a context for.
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

// Loaded on first use. Throws if it cannot be; the next call then tries again.
const SharedLibrary& libcusolver();

}  // namespace pumice
