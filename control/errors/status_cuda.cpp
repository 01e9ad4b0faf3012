#include <array>

#include "control/devices/cuda_libraries.hpp"
#include "control/errors/cuda_status.hpp"
#include "control/errors/error.hpp"
#include "control/routing/routing.hpp"

namespace pumice {
namespace {

struct Diagnosis {
  int status;
  int code;
  const char* advice = "";
};

constexpr const char* kRebuild = "; rebuild Pumice with this GPU in GPU_TARGET";
constexpr const char* kUpdate = "; update the driver, or rebuild Pumice with this GPU in GPU_TARGET";

constexpr Diagnosis kOfCuda[] = {{cudaErrorMemoryAllocation, MAGMA_ERR_DEVICE_ALLOC},
                                 {cudaErrorInvalidValue, MAGMA_ERR_ILLEGAL_VALUE},
                                 {cudaErrorInvalidDevice, MAGMA_ERR_ILLEGAL_VALUE},
                                 {cudaErrorInvalidResourceHandle, MAGMA_ERR_ILLEGAL_VALUE},
                                 {cudaErrorInvalidDevicePointer, MAGMA_ERR_INVALID_PTR},
                                 {cudaErrorNoKernelImageForDevice, MAGMA_ERR_NOT_SUPPORTED, kRebuild},
                                 {cudaErrorInvalidDeviceFunction, MAGMA_ERR_NOT_SUPPORTED, kRebuild},
                                 {cudaErrorUnsupportedPtxVersion, MAGMA_ERR_NOT_SUPPORTED, kUpdate},
                                 {cudaErrorJitCompilerNotFound, MAGMA_ERR_NOT_SUPPORTED, kUpdate},
                                 {cudaErrorJitCompilationDisabled, MAGMA_ERR_NOT_SUPPORTED, kUpdate},
                                 {cudaErrorStreamCaptureImplicit, MAGMA_ERR_NOT_SUPPORTED,
                                  "; the NULL queue cannot be used during a graph capture"},
                                 {cudaErrorStreamCaptureUnsupported, MAGMA_ERR_NOT_SUPPORTED},
                                 {cudaErrorStreamCaptureInvalidated, MAGMA_ERR_NOT_SUPPORTED},
                                 {cudaErrorCapturedEvent, MAGMA_ERR_NOT_SUPPORTED},
                                 {cudaErrorNotSupported, MAGMA_ERR_NOT_SUPPORTED}};

constexpr Diagnosis kOfCublas[] = {{CUBLAS_STATUS_ALLOC_FAILED, MAGMA_ERR_DEVICE_ALLOC},
                                   {CUBLAS_STATUS_INVALID_VALUE, MAGMA_ERR_ILLEGAL_VALUE},
                                   {CUBLAS_STATUS_ARCH_MISMATCH, MAGMA_ERR_NOT_SUPPORTED},
                                   {CUBLAS_STATUS_NOT_SUPPORTED, MAGMA_ERR_NOT_SUPPORTED}};

template <class Diagnoses>
[[noreturn]] void fail_by(const Diagnoses& diagnoses, int status, const char* what, const char* description) {
  for (const Diagnosis& known : diagnoses) {
    if (known.status == status) fail(known.code, "%s: %s%s", what, description, known.advice);
  }
  fail(MAGMA_ERR_UNKNOWN, "%s: %s", what, description);
}

}  // namespace

void fail_cuda(cudaError_t status, const char* what) {
  cudaGetLastError();
  fail_by(kOfCuda, status, what, cudaGetErrorString(status));
}

void check_cublas(int status, const char* what) {
  if (status != CUBLAS_STATUS_SUCCESS)
    fail_by(kOfCublas, status, what, libcublas().cublasGetStatusString(static_cast<cublasStatus_t>(status)));
}

std::recursive_mutex& mutex_of(CublasHandle handle) {
  // A prime number of them, since the addresses are aligned. Handles that share one are merely serialised.
  static std::array<std::recursive_mutex, 61> mutexes;
  return mutexes[reinterpret_cast<std::uintptr_t>(handle) % mutexes.size()];
}

// It delegates, so that the destructor runs if a step here throws.
CublasScope::CublasScope(Queue& queue) : CublasScope(queue.cublas()) {
  vendor_has_run = true;
  if (!queue.is_shared()) return;
  lock_ = std::unique_lock(mutex_of(handle_));
  check_cublas(libcublas().cublasGetPointerMode(handle_, &callers_mode_), "cublasGetPointerMode");
  check_cublas(libcublas().cublasGetStream(handle_, &callers_stream_), "cublasGetStream");
  // Only if it must be: binding also discards a workspace that the caller gave the handle.
  rebound_ = callers_stream_ != queue.stream();
  if (rebound_) check_cublas(libcublas().cublasSetStream(handle_, queue.stream()), "cublasSetStream");
  if (callers_mode_ != CUBLAS_POINTER_MODE_HOST)
    check_cublas(libcublas().cublasSetPointerMode(handle_, CUBLAS_POINTER_MODE_HOST), "cublasSetPointerMode");
}

CublasScope::~CublasScope() {
  cleaning_up([&] {
    if (callers_mode_ != CUBLAS_POINTER_MODE_HOST)
      check_cublas(libcublas().cublasSetPointerMode(handle_, callers_mode_), "cublasSetPointerMode");
    if (rebound_) check_cublas(libcublas().cublasSetStream(handle_, callers_stream_), "cublasSetStream");
  });
}

}  // namespace pumice
