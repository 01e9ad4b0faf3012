// CUDA's libraries are loaded at run time, so that Pumice loads on a machine without them. Only for files
// that are compiled with CUDA.
#pragma once

#include <cublas_v2.h>
#include <cuda.h>

#include <mutex>

#include "control/queues/queue.hpp"

// Every function that Pumice calls, but for cublasGemmEx, which is overloaded.
// clang-format off
#define PUMICE_CUBLAS_FORMS(apply, s, d, c, z) apply(cublasS##s) apply(cublasD##d) apply(cublasC##c) apply(cublasZ##z)
#define PUMICE_CUBLAS_FAMILY(apply, name) PUMICE_CUBLAS_FORMS(apply, name, name, name, name)
#define PUMICE_CUBLAS_FUNCTIONS(apply)                                                   \
  apply(cublasCreate) apply(cublasDestroy) apply(cublasGetStatusString)                  \
  apply(cublasGetStream) apply(cublasSetStream)                                          \
  apply(cublasGetPointerMode) apply(cublasSetPointerMode)                                \
  apply(cublasGetMathMode) apply(cublasSetMathMode)                                      \
  apply(cublasSetAtomicsMode) apply(cublasSetSmCountTarget)                              \
  PUMICE_CUBLAS_FORMS(apply, symv, symv, hemv, hemv)                                     \
  PUMICE_CUBLAS_FORMS(apply, ger, ger, gerc, gerc) apply(cublasCgeru) apply(cublasZgeru) \
  PUMICE_CUBLAS_FORMS(apply, syr, syr, her, her)                                         \
  PUMICE_CUBLAS_FORMS(apply, syr2, syr2, her2, her2)                                     \
  PUMICE_CUBLAS_FAMILY(apply, symm) apply(cublasChemm) apply(cublasZhemm)                \
  PUMICE_CUBLAS_FAMILY(apply, syrk) apply(cublasCherk) apply(cublasZherk)                \
  PUMICE_CUBLAS_FAMILY(apply, syr2k) apply(cublasCher2k) apply(cublasZher2k)             \
  PUMICE_CUBLAS_FAMILY(apply, trmv) PUMICE_CUBLAS_FAMILY(apply, trsv)                    \
  PUMICE_CUBLAS_FAMILY(apply, trmm) PUMICE_CUBLAS_FAMILY(apply, trsm)                    \
  PUMICE_CUBLAS_FAMILY(apply, gemv) PUMICE_CUBLAS_FAMILY(apply, gemm)                    \
  PUMICE_CUBLAS_FAMILY(apply, gemvBatched) PUMICE_CUBLAS_FAMILY(apply, gemmBatched)      \
  PUMICE_CUBLAS_FAMILY(apply, gemvStridedBatched) PUMICE_CUBLAS_FAMILY(apply, gemmStridedBatched)
// clang-format on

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

using CublasGemmEx = cublasStatus_t(cublasHandle_t, cublasOperation_t, cublasOperation_t, int, int, int,
                                    const void*, const void*, cudaDataType, int, const void*, cudaDataType,
                                    int, const void*, void*, cudaDataType, int, cublasComputeType_t,
                                    cublasGemmAlgo_t);

struct LibCublas {
#define PUMICE_MEMBER(name) decltype(&::name) name;  // NOLINT(bugprone-macro-parentheses): a declaration
  PUMICE_CUBLAS_FUNCTIONS(PUMICE_MEMBER)
#undef PUMICE_MEMBER
  CublasGemmEx* cublasGemmEx;
};

// The program's own if it has one, or else the toolkit's, loaded on first use. The same for the life of the
// process. Throws if there is none; the next call then looks again.
const LibCublas& libcublas();

// A library that was loaded late shuts down early, before the destructors of older static objects.
bool cublas_has_shut_down();

// Before a handle passes between the caller and Pumice. Throws if the two may have different libraries.
void require_callers_cublas();

// Held while a handle that several queues may share is bound or used.
std::recursive_mutex& mutex_of(CublasHandle handle);

// The queue's cuBLAS handle, on the queue's stream and taking scalars from the host. The stream and the
// pointer mode that the caller had set come back at the end. Scopes may nest.
class CublasScope : NonCopyable {
 public:
  explicit CublasScope(Queue& queue);
  ~CublasScope();

  [[nodiscard]] CublasHandle handle() const { return handle_; }

 private:
  explicit CublasScope(CublasHandle handle) : handle_(handle) {}

  BesideCaptures relaxed_;  // cuBLAS allocates when it likes
  CublasHandle handle_;
  std::unique_lock<std::recursive_mutex> lock_;
  Stream callers_stream_ = nullptr;
  bool rebound_ = false;
  cublasPointerMode_t callers_mode_ = CUBLAS_POINTER_MODE_HOST;
};

}  // namespace pumice
