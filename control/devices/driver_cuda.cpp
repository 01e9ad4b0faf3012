#include <cuda_runtime_api.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <cstdio>
#include <cstdlib>

#include "control/devices/cuda_libraries.hpp"
#include "control/errors/cuda_status.hpp"
#include "control/memory/memory.hpp"
#include "control/threads/parallel.hpp"

namespace pumice {
namespace {

// cudaDeviceProp::memPitch, which is the same on every GPU that CUDA supports.
constexpr std::size_t kMaxPitch = INT_MAX;

// Set just before CUDA's own exit handlers run. Until then no call needs to ask whether they have.
std::atomic<bool> exiting{false};

int attribute(cudaDeviceAttr which, int device) {
  int value = 0;
  check_cuda(cudaDeviceGetAttribute(&value, which, device), "cudaDeviceGetAttribute");
  return value;
}

// The two libraries number their errors alike.
void check_libcuda(CUresult status, const char* what) { check_cuda(static_cast<cudaError_t>(status), what); }

// True for a status among `expected`, which is then cleared. Throws for any other error.
bool failed_with(std::initializer_list<cudaError_t> expected, cudaError_t status, const char* what) {
  const bool is_expected = std::find(expected.begin(), expected.end(), status) != expected.end();
  check_cuda(is_expected ? cudaSuccess : status, what);
  if (is_expected && cudaPeekAtLastError() == status) cudaGetLastError();
  return is_expected;
}

bool was_prefetched_to_host(const void* managed, int owner) {
  const DeviceGuard guard(owner);
  const BesideCaptures relaxed;
  int device = cudaInvalidDeviceId;
  const cudaError_t status =
      cudaMemRangeGetAttribute(&device, sizeof device, cudaMemRangeAttributeLastPrefetchLocation, managed, 1);
  // A system that cannot prefetch refuses the question.
  return !failed_with({cudaErrorInvalidValue, cudaErrorInvalidDevice, cudaErrorNotSupported}, status,
                      "cudaMemRangeGetAttribute") &&
         device == cudaCpuDeviceId;
}

// Once CUDA has shut down, as the process exits, everything is released already.
void check_release(cudaError_t status, const char* what) {
  if (status != cudaErrorCudartUnloading) check_cuda(status, what);
}

// cudaPointerGetAttributes gives no range.
struct PointerFacts {
  unsigned type = 0;  // 0 for memory that CUDA does not know
  unsigned is_managed = 0;
  int device = kNoDevice;
  CUdeviceptr on_device = 0;
  CUdeviceptr start = 0;
  std::size_t bytes = 0;

  CUresult ask(const void* pointer) {
    std::array questions{CU_POINTER_ATTRIBUTE_MEMORY_TYPE,      CU_POINTER_ATTRIBUTE_IS_MANAGED,
                         CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,   CU_POINTER_ATTRIBUTE_DEVICE_POINTER,
                         CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
    std::array<void*, questions.size()> answers{&type, &is_managed, &device, &on_device, &start, &bytes};
    return libcuda().pointer_attributes(questions.size(), questions.data(), answers.data(),
                                        reinterpret_cast<CUdeviceptr>(pointer));
  }
};

bool primary_is_active(int device) {
  unsigned flags = 0;
  int active = 0;
  const CUresult status = libcuda().primary_state(device, &flags, &active);
  if (status == CUDA_ERROR_DEINITIALIZED) return false;
  check_libcuda(status, "cuDevicePrimaryCtxGetState");
  return active != 0;
}

class CudaDriver final : public Driver {
 public:
  int count_gpus() noexcept override {
    int count = 0;
    cudaError_t status = cudaGetDeviceCount(&count);
    if (status != cudaSuccess) {
      cudaGetLastError();
    } else if (count > 0) {
      // In a forked child the run time returns its parent's cached count, so ask the driver.
      status = cudaErrorUnknown;
      cleaning_up([&] { status = static_cast<cudaError_t>(PointerFacts().ask(&count)); });
    }
    if (status == cudaSuccess && std::atexit([] { exiting.store(true); }) != 0) exiting.store(true);
    if (status == cudaErrorInitializationError && in_forked_child()) return kLostInFork;
    return status == cudaSuccess ? count : 0;
  }

  void print_environment() override {
    std::printf("%% CUDA %d.%d", CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
    int count = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
      cudaGetLastError();
      std::printf(", no GPU: %s\n", cudaGetErrorString(status));
      return;
    }
    int version = 0;
    check_cuda(cudaDriverGetVersion(&version), "cudaDriverGetVersion");
    std::printf(", driver %d.%d\n", version / 1000, version % 1000 / 10);
    for (int device = 0; device < count; ++device) {
      cudaDeviceProp gpu{};
      check_cuda(cudaGetDeviceProperties(&gpu, device), "cudaGetDeviceProperties");
      std::printf("%% device %d: %s, sm_%d, %d SMs, %zu MiB\n", device, gpu.name,
                  (10 * gpu.major) + gpu.minor, gpu.multiProcessorCount, gpu.totalGlobalMem >> 20);
    }
  }

  int current_device() override {
    int device = 0;
    check_release(cudaGetDevice(&device), "cudaGetDevice");
    return device;
  }

  void set_device(int device) override { check_cuda(cudaSetDevice(device), "cudaSetDevice"); }

  bool has_context(int device) override {
    int current = 0;
    if (exiting.load(std::memory_order_relaxed) && cudaGetDevice(&current) == cudaErrorCudartUnloading)
      return false;
    // It may be one that the caller made.
    if (libcuda().device_of_context(&current) == CUDA_SUCCESS && current == device) return true;
    return primary_is_active(device);
  }

  std::uint64_t context_id(int device) override {
    // Usually it is the thread's current one. CUDA's own ids may start from 0.
    unsigned long long id = 0;
    if (libcuda().id_of_context(nullptr, &id) == CUDA_SUCCESS && id + 1 == primary_ids_[device])
      return id + 1;
    if (!primary_is_active(device)) return 0;
    const BesideCaptures relaxed;
    CUcontext context = nullptr;
    // A context that has faulted may refuse, but is still the same one.
    if (libcuda().retain_primary(&context, device) != CUDA_SUCCESS) return primary_ids_[device];
    if (libcuda().id_of_context(context, &id) == CUDA_SUCCESS) primary_ids_[device] = id + 1;
    libcuda().release_primary(device);
    return primary_ids_[device];
  }

  void visit_device(int device) override {
    // From here on the run time holds the context.
    check_cuda(cudaInitDevice(device, 0, 0), "cudaInitDevice");
    CUcontext context = nullptr;
    check_libcuda(libcuda().retain_primary(&context, device), "cuDevicePrimaryCtxRetain");
    check_libcuda(libcuda().release_primary(device), "cuDevicePrimaryCtxRelease");
    check_libcuda(libcuda().set_context(context), "cuCtxSetCurrent");
  }

  void end_visit() override { check_libcuda(libcuda().set_context(nullptr), "cuCtxSetCurrent"); }

  GpuProperties properties(int device) override {
    const int major = attribute(cudaDevAttrComputeCapabilityMajor, device);
    const int minor = attribute(cudaDevAttrComputeCapabilityMinor, device);
    return {(100 * major) + (10 * minor), attribute(cudaDevAttrMultiProcessorCount, device),
            attribute(cudaDevAttrConcurrentManagedAccess, device) != 0};
  }

  Capacity capacity() override {
    const BesideCaptures relaxed;
    Capacity bytes{};
    check_cuda(cudaMemGetInfo(&bytes.free, &bytes.total), "cudaMemGetInfo");
    return bytes;
  }

  Mapping locate(const void* pointer) override {
    PointerFacts facts;
    const CUresult status = facts.ask(pointer);
    if (status == CUDA_ERROR_DEINITIALIZED && host_can_read(pointer)) return {};
    check_libcuda(status, "cuPointerGetAttributes");
    if (facts.type == 0) return {};
    const auto address = reinterpret_cast<CUdeviceptr>(pointer);
    Location location{Residency::kDevice, facts.device};
    if (facts.is_managed != 0) {
      location.residency =
          was_prefetched_to_host(pointer, facts.device) ? Residency::kManagedOnHost : Residency::kManaged;
    } else if (facts.type == CU_MEMORYTYPE_HOST) {
      // Some systems map registered memory at another address, where our kernels would not look.
      const bool moved = facts.on_device != 0 && facts.on_device != address;
      location = {moved ? Residency::kHost : Residency::kPinned};
    }
    const bool in_range = address - facts.start < facts.bytes;
    return {location, in_range ? facts.start + facts.bytes - address : 0};
  }

  int owner_of(const void* pointer) override {
    PointerFacts facts;
    return facts.ask(pointer) == CUDA_SUCCESS && facts.type != 0 ? facts.device : kNoDevice;
  }

  void* allocate(MemoryKind kind, std::size_t bytes) override {
    void* pointer = nullptr;
    const bool pins = kind == MemoryKind::kPinned;
    const cudaError_t status =
        pins ? cudaHostAlloc(&pointer, bytes, cudaHostAllocPortable | cudaHostAllocMapped)
             : cudaMalloc(&pointer, bytes);
    // CUDA reports an absurd size as an invalid value.
    const char* what = pins ? "cudaHostAlloc" : "cudaMalloc";
    return failed_with({cudaErrorMemoryAllocation, cudaErrorInvalidValue}, status, what) ? nullptr : pointer;
  }

  void deallocate(MemoryKind kind, void* pointer) override {
    const cudaError_t status = kind == MemoryKind::kDevice ? cudaFree(pointer) : cudaFreeHost(pointer);
    // For these two calls, an invalid value can only mean the pointer.
    check_release(status == cudaErrorInvalidValue ? cudaErrorInvalidDevicePointer : status, "freeing memory");
  }

  void enqueue_copy(void* to, const void* from, const CopyShape& shape, Stream stream) override {
    const BesideCaptures relaxed;  // a copy of ordinary host memory may wait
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

  void destroy(Stream stream) override { check_release(cudaStreamDestroy(stream), "cudaStreamDestroy"); }

  void synchronize(Stream stream) override {
    const BesideCaptures relaxed;
    check_cuda(cudaStreamSynchronize(stream), "cudaStreamSynchronize");
  }

  void wait_behind_default_stream() override {
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    if (cudaStreamIsCapturing(nullptr, &capture) != cudaErrorStreamCaptureImplicit)
      return synchronize(nullptr);
    cudaGetLastError();
    // Work on any blocking stream follows the default stream's.
    const OwnedStream follower(create_stream());
    check_cuda(cudaLaunchHostFunc(follower.get(), [](void* /*data*/) {}, nullptr), "cudaLaunchHostFunc");
    synchronize(follower.get());
  }

  bool is_idle(Stream stream) override {
    const BesideCaptures relaxed;
    return !failed_with({cudaErrorNotReady}, cudaStreamQuery(stream), "cudaStreamQuery");
  }

  bool is_capturing(Stream stream) override {
    // The driver answers sooner, but only the run time gives a new thread its context.
    if (CUstreamCaptureStatus found{}; libcuda().is_capturing(stream, &found) == CUDA_SUCCESS)
      return found != CU_STREAM_CAPTURE_STATUS_NONE;
    cudaStreamCaptureStatus capture = cudaStreamCaptureStatusNone;
    check_release(cudaStreamIsCapturing(stream, &capture), "cudaStreamIsCapturing");
    return capture != cudaStreamCaptureStatusNone;
  }

  // It fails only where the calls that it guards fail too, and those are reported.
  int exchange_capture_mode(int mode) noexcept override {
    static_assert(BesideCaptures::kRelaxed == CU_STREAM_CAPTURE_MODE_RELAXED);
    auto exchanged = static_cast<CUstreamCaptureMode>(mode);
    libcuda().swap_mode(&exchanged);
    return exchanged;
  }

  magma_event_t create_event(bool timed) override {
    magma_event_t event = nullptr;
    check_cuda(cudaEventCreateWithFlags(&event, timed ? cudaEventDefault : cudaEventDisableTiming),
               "cudaEventCreateWithFlags");
    return event;
  }

  void destroy(magma_event_t event) override { check_release(cudaEventDestroy(event), "cudaEventDestroy"); }

  void record_event(magma_event_t event, Stream stream) override {
    check_cuda(cudaEventRecord(event, stream), "cudaEventRecord");
  }

  bool has_happened(magma_event_t event) override {
    const BesideCaptures relaxed;
    return !failed_with({cudaErrorNotReady}, cudaEventQuery(event), "cudaEventQuery");
  }

  void synchronize_event(magma_event_t event) override {
    const BesideCaptures relaxed;
    check_release(cudaEventSynchronize(event), "cudaEventSynchronize");
  }

  void wait_for_event(Stream stream, magma_event_t event) override {
    check_cuda(cudaStreamWaitEvent(stream, event, 0), "cudaStreamWaitEvent");
  }

  bool can_load(VendorLibrary library) override {
    const BesideCaptures relaxed;
    try {
      libcublas();
      if (library == VendorLibrary::kCusolver) libcusolver();
      return true;
    } catch (const Error&) {
      return false;
    }
  }

  CublasHandle create_cublas() override {
    CublasHandle handle = nullptr;
    check_cublas(libcublas().cublasCreate(&handle), "cublasCreate");
    return handle;
  }

  void share_cublas(CublasHandle handle, Stream stream) override {
    require_callers_cublas();
    const std::scoped_lock lock(mutex_of(handle));
    Stream bound = nullptr;
    check_cublas(libcublas().cublasGetStream(handle, &bound), "cublasGetStream");
    if (bound != stream) check_cublas(libcublas().cublasSetStream(handle, stream), "cublasSetStream");
  }

  void reset_cublas(CublasHandle handle, Stream stream) override {
    if (cublas_has_shut_down()) return;
    // Binding also discards a workspace that the caller gave it.
    check_cublas(libcublas().cublasSetStream(handle, stream), "cublasSetStream");
    check_cublas(libcublas().cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST), "cublasSetPointerMode");
    check_cublas(libcublas().cublasSetMathMode(handle, CUBLAS_DEFAULT_MATH), "cublasSetMathMode");
    check_cublas(libcublas().cublasSetAtomicsMode(handle, CUBLAS_ATOMICS_NOT_ALLOWED),
                 "cublasSetAtomicsMode");
    check_cublas(libcublas().cublasSetSmCountTarget(handle, 0), "cublasSetSmCountTarget");
  }

  void destroy(CublasHandle handle) override {
    if (!cublas_has_shut_down()) check_cublas(libcublas().cublasDestroy(handle), "cublasDestroy");
  }

 private:
  std::array<std::atomic<std::uint64_t>, kMaxDevices> primary_ids_{};
};

CudaDriver cuda_driver;

}  // namespace

Driver* built_driver() { return &cuda_driver; }

}  // namespace pumice
