#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <algorithm>
#include <limits>
#include <string>

#include "control/cuda_status.hpp"
#include "control/device.hpp"
#include "control/driver.hpp"
#include "control/immortal.hpp"

namespace pumice {
namespace {

// cudaDeviceProp::memPitch, which is the same on every GPU that CUDA supports.
constexpr std::size_t kMaxPitch = std::numeric_limits<int>::max();

int attribute(cudaDeviceAttr which, int device) {
  int value = 0;
  check_cuda(cudaDeviceGetAttribute(&value, which, device), "cudaDeviceGetAttribute");
  return value;
}

std::string version_text(int version) {
  return std::to_string(version / 1000) + "." + std::to_string(version % 1000 / 10);
}

bool was_prefetched_to_host(const void* managed) {
  int device = cudaInvalidDeviceId;
  const cudaError_t status =
      cudaMemRangeGetAttribute(&device, sizeof device, cudaMemRangeAttributeLastPrefetchLocation, managed, 1);
  // A system that cannot prefetch refuses the question.
  if (status == cudaErrorInvalidValue || status == cudaErrorInvalidDevice ||
      status == cudaErrorNotSupported) {
    cudaGetLastError();
    return false;
  }
  check_cuda(status, "cudaMemRangeGetAttribute");
  return device == cudaCpuDeviceId;
}

bool is_ready(cudaError_t status, const char* what) {
  if (status != cudaErrorNotReady) check_cuda(status, what);
  if (status == cudaErrorNotReady && cudaPeekAtLastError() == cudaErrorNotReady) cudaGetLastError();
  return status == cudaSuccess;
}

class CudaDriver final : public Driver {
 public:
  int count_gpus() noexcept override {
    int count = 0;
    if (cudaGetDeviceCount(&count) == cudaSuccess) return count;
    cudaGetLastError();
    return 0;
  }

  std::string describe() override {
    std::string text = "% CUDA " + version_text(CUDART_VERSION);
    int count = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
      cudaGetLastError();
      return text + ", no GPU: " + cudaGetErrorString(status) + "\n";
    }
    int version = 0;
    check_cuda(cudaDriverGetVersion(&version), "cudaDriverGetVersion");
    text += ", driver " + version_text(version) + "\n";
    for (int device = 0; device < count; ++device) {
      cudaDeviceProp gpu{};
      check_cuda(cudaGetDeviceProperties(&gpu, device), "cudaGetDeviceProperties");
      text += "% device " + std::to_string(device) + ": " + gpu.name + ", sm_" +
              std::to_string((gpu.major * 10) + gpu.minor) + ", " + std::to_string(gpu.multiProcessorCount) +
              " SMs, " + std::to_string(gpu.totalGlobalMem >> 20) + " MiB\n";
    }
    return text;
  }

  int current_device() override {
    int device = 0;
    check_cuda(cudaGetDevice(&device), "cudaGetDevice");
    return device;
  }

  void set_device(int device) override { check_cuda(cudaSetDevice(device), "cudaSetDevice"); }

  int sm_count(int device) override { return attribute(cudaDevAttrMultiProcessorCount, device); }

  int architecture(int device) override {
    return (100 * attribute(cudaDevAttrComputeCapabilityMajor, device)) +
           (10 * attribute(cudaDevAttrComputeCapabilityMinor, device));
  }

  Capacity capacity() override {
    Capacity bytes{};
    check_cuda(cudaMemGetInfo(&bytes.free, &bytes.total), "cudaMemGetInfo");
    return bytes;
  }

  Location locate(const void* pointer) override {
    cudaPointerAttributes found{};
    check_cuda(cudaPointerGetAttributes(&found, pointer), "cudaPointerGetAttributes");
    switch (found.type) {
      case cudaMemoryTypeDevice:
        return {Residency::kDevice, found.device};
      case cudaMemoryTypeManaged:
        return {was_prefetched_to_host(pointer) ? Residency::kManagedOnHost : Residency::kManaged,
                found.device};
      case cudaMemoryTypeHost: {
        // Some systems map registered memory at another address, where our kernels would not look.
        const bool moved = found.devicePointer != nullptr && found.devicePointer != pointer;
        return {moved ? Residency::kHost : Residency::kPinned};
      }
      default:
        return {};
    }
  }

  void* allocate(MemoryKind kind, std::size_t bytes) override {
    void* pointer = nullptr;
    if (kind == MemoryKind::kDevice) {
      const cudaError_t status = cudaMalloc(&pointer, bytes);
      return allocated(status, "cudaMalloc", pointer);
    }
    const cudaError_t status = cudaHostAlloc(&pointer, bytes, cudaHostAllocPortable | cudaHostAllocMapped);
    return allocated(status, "cudaHostAlloc", pointer);
  }

  void deallocate(MemoryKind kind, void* pointer) override {
    const cudaError_t status = kind == MemoryKind::kDevice ? cudaFree(pointer) : cudaFreeHost(pointer);
    // To these two, the only value that can be invalid is the pointer.
    check_cuda(status == cudaErrorInvalidValue ? cudaErrorInvalidDevicePointer : status, "freeing memory");
  }

  void enqueue_copy(void* to, const void* from, const CopyShape& shape, Stream stream) override {
    if (shape.count > 1 && std::max(shape.to_pitch, shape.from_pitch) <= kMaxPitch) {
      check_cuda(cudaMemcpy2DAsync(to, shape.to_pitch, from, shape.from_pitch, shape.run_bytes, shape.count,
                                   cudaMemcpyDefault, stream),
                 "cudaMemcpy2DAsync");
      return;
    }
    for (std::size_t run = 0; run < shape.count; ++run) {
      check_cuda(cudaMemcpyAsync(static_cast<std::byte*>(to) + (run * shape.to_pitch),
                                 static_cast<const std::byte*>(from) + (run * shape.from_pitch),
                                 shape.run_bytes, cudaMemcpyDefault, stream),
                 "cudaMemcpyAsync");
    }
  }

  void enqueue_fill(void* to, int value, std::size_t bytes, Stream stream) override {
    check_cuda(cudaMemsetAsync(to, value, bytes, stream), "cudaMemsetAsync");
  }

  Stream create_stream() override {
    Stream stream = nullptr;
    check_cuda(cudaStreamCreate(&stream), "cudaStreamCreate");
    return stream;
  }

  void destroy_stream(Stream stream) override { check_cuda(cudaStreamDestroy(stream), "cudaStreamDestroy"); }

  void synchronize(Stream stream) override {
    const BesideCaptures relaxed;
    check_cuda(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
  }

  bool is_idle(Stream stream) override {
    const BesideCaptures relaxed;
    return is_ready(cudaStreamQuery(stream), "cudaStreamQuery");
  }

  bool is_capturing(Stream stream) override {
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    check_cuda(cudaStreamIsCapturing(stream, &capture), "cudaStreamIsCapturing");
    return capture != cudaStreamCaptureStatusNone;
  }

  // It fails only where the calls that it guards fail too, and those are reported.
  int exchange_capture_mode(int mode) noexcept override {
    static_assert(BesideCaptures::kRelaxed == cudaStreamCaptureModeRelaxed);
    auto exchanged = static_cast<cudaStreamCaptureMode>(mode);
    cudaThreadExchangeStreamCaptureMode(&exchanged);
    return exchanged;
  }

  magma_event_t create_event(bool timed) override {
    magma_event_t event = nullptr;
    check_cuda(cudaEventCreateWithFlags(&event, timed ? cudaEventDefault : cudaEventDisableTiming),
               "cudaEventCreateWithFlags");
    return event;
  }

  void destroy_event(magma_event_t event) override {
    check_cuda(cudaEventDestroy(event), "cudaEventDestroy");
  }

  void record_event(magma_event_t event, Stream stream) override {
    check_cuda(cudaEventRecord(event, stream), "cudaEventRecord");
  }

  bool has_happened(magma_event_t event) override {
    const BesideCaptures relaxed;
    return is_ready(cudaEventQuery(event), "cudaEventQuery");
  }

  void synchronize_event(magma_event_t event) override {
    const BesideCaptures relaxed;
    check_cuda(cudaEventSynchronize(event), "cudaEventSynchronize");
  }

  void wait_for_event(Stream stream, magma_event_t event) override {
    check_cuda(cudaStreamWaitEvent(stream, event, 0), "cudaStreamWaitEvent");
  }

  CublasHandle create_cublas() override {
    CublasHandle handle = nullptr;
    check_cublas(cublasCreate(&handle), "cublasCreate");
    return handle;
  }

  void bind_cublas(CublasHandle handle, Stream stream) override {
    check_cublas(cublasSetStream(handle, stream), "cublasSetStream");
  }

  void destroy_cublas(CublasHandle handle) override { check_cublas(cublasDestroy(handle), "cublasDestroy"); }

 private:
  // NULL when memory has run out, which the caller words. CUDA calls an absurd size an invalid value.
  static void* allocated(cudaError_t status, const char* what, void* pointer) {
    if (status == cudaErrorMemoryAllocation || status == cudaErrorInvalidValue) {
      cudaGetLastError();
      return nullptr;
    }
    check_cuda(status, what);
    return pointer;
  }
};

}  // namespace

Driver* built_driver() { return &immortal<CudaDriver>(); }

}  // namespace pumice
