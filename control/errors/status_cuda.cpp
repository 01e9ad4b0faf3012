#include <array>

#include "control/devices/libcublas.hpp"
#include "control/errors/cuda_status.hpp"
#include "control/errors/error.hpp"
#include "control/routing/routing.hpp"

namespace pumice {
namespace {

struct Diagnosis {
  int code;
  const char* advice = "";
};

Diagnosis diagnose(cudaError_t status) {
  switch (status) {
    case cudaErrorMemoryAllocation:
      return {MAGMA_ERR_DEVICE_ALLOC};
    case cudaErrorInvalidValue:
    case cudaErrorInvalidDevice:
    case cudaErrorInvalidResourceHandle:
      return {MAGMA_ERR_ILLEGAL_VALUE};
    case cudaErrorInvalidDevicePointer:
      return {MAGMA_ERR_INVALID_PTR};
    case cudaErrorNoKernelImageForDevice:
    case cudaErrorInvalidDeviceFunction:
      return {MAGMA_ERR_NOT_SUPPORTED, "; rebuild Pumice with this GPU in GPU_TARGET"};
    case cudaErrorUnsupportedPtxVersion:
    case cudaErrorJitCompilerNotFound:
    case cudaErrorJitCompilationDisabled:
      return {MAGMA_ERR_NOT_SUPPORTED, "; update the driver, or rebuild Pumice with this GPU in GPU_TARGET"};
    case cudaErrorStreamCaptureImplicit:
      return {MAGMA_ERR_NOT_SUPPORTED, "; the NULL queue cannot be used during a graph capture"};
    case cudaErrorStreamCaptureUnsupported:
    case cudaErrorStreamCaptureInvalidated:
    case cudaErrorCapturedEvent:
    case cudaErrorNotSupported:
      return {MAGMA_ERR_NOT_SUPPORTED};
    default:
      return {MAGMA_ERR_UNKNOWN};
  }
}

int code_of(cublasStatus_t status) {
  switch (status) {
    case CUBLAS_STATUS_ALLOC_FAILED:
      return MAGMA_ERR_DEVICE_ALLOC;
    case CUBLAS_STATUS_INVALID_VALUE:
      return MAGMA_ERR_ILLEGAL_VALUE;
    case CUBLAS_STATUS_ARCH_MISMATCH:
    case CUBLAS_STATUS_NOT_SUPPORTED:
      return MAGMA_ERR_NOT_SUPPORTED;
    default:
      return MAGMA_ERR_UNKNOWN;
  }
}

}  // namespace

void fail_cuda(cudaError_t status, const char* what) {
  cudaGetLastError();
  const Diagnosis diagnosis = diagnose(status);
  fail(diagnosis.code, "%s: %s%s", what, cudaGetErrorString(status), diagnosis.advice);
}

void check_cublas(int status, const char* what) {
  const auto typed = static_cast<cublasStatus_t>(status);
  if (typed != CUBLAS_STATUS_SUCCESS)
    fail(code_of(typed), "%s: %s", what, libcublas().cublasGetStatusString(typed));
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
