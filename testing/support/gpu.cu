#include "testing/support/gpu.hpp"

#include <array>

#include "testing/support/cuda_status.hpp"

namespace pumice::test {
namespace {

constexpr int kThreads = 512;
constexpr int kLoadsInFlight = 4;
constexpr int64_t kTileWords = int64_t{kThreads} * kLoadsInFlight;

__device__ unsigned read_sink;

// Reads whole tiles. The store, which almost never happens, keeps the loads alive.
__global__ void __launch_bounds__(kThreads) read_kernel(const uint4* __restrict__ data, int64_t tiles) {
  unsigned folded = 0;
  for (int64_t tile = blockIdx.x; tile < tiles; tile += gridDim.x) {
    const uint4* words = data + tile * kTileWords + threadIdx.x;
#pragma unroll
    for (int64_t load = 0; load < kLoadsInFlight; ++load) {
      const uint4 word = words[load * kThreads];
      folded ^= word.x ^ word.y ^ word.z ^ word.w;
    }
  }
  if (folded == 0x9e3779b9U) read_sink = folded;
}

__global__ void __launch_bounds__(kThreads) fill_kernel(InputFormula formula, std::byte* data) {
  const int64_t step = int64_t{gridDim.x} * kThreads;
  for (int64_t i = int64_t{blockIdx.x} * kThreads + threadIdx.x; i < formula.elements(); i += step) {
    formula.store(i, data);
  }
}

int current_device() {
  int device = 0;
  check_cuda(cudaGetDevice(&device));
  return device;
}

int attribute(cudaDeviceAttr which) {
  int value = 0;
  check_cuda(cudaDeviceGetAttribute(&value, which, current_device()));
  return value;
}

int resident_blocks() {
  return attribute(cudaDevAttrMultiProcessorCount) *
         (attribute(cudaDevAttrMaxThreadsPerMultiProcessor) / kThreads);
}

}  // namespace

std::string gpu_name() {
  cudaDeviceProp properties{};
  check_cuda(cudaGetDeviceProperties(&properties, current_device()));
  return properties.name;
}

int64_t gpu_cache_bytes() { return attribute(cudaDevAttrL2CacheSize); }

std::byte* allocate_managed(int64_t bytes) {
  std::byte* data = nullptr;
  check_cuda(cudaMallocManaged(&data, bytes));
  return data;
}

void free_managed(std::byte* data) { cudaFree(data); }

void prefetch_managed(const std::byte* data, int64_t bytes, Memory to, magma_queue_t queue) {
  if (bytes == 0 || attribute(cudaDevAttrConcurrentManagedAccess) == 0) return;
  cudaStream_t stream = magma_queue_get_cuda_stream(queue);
#if CUDART_VERSION >= 13000
  const cudaMemLocation target{to == Memory::kDevice ? cudaMemLocationTypeDevice : cudaMemLocationTypeHost,
                               to == Memory::kDevice ? current_device() : 0};
  check_cuda(cudaMemPrefetchAsync(data, bytes, target, 0, stream));
#else
  check_cuda(
      cudaMemPrefetchAsync(data, bytes, to == Memory::kDevice ? current_device() : cudaCpuDeviceId, stream));
#endif
  check_cuda(cudaStreamSynchronize(stream));
}

void gpu_read(const std::byte* data, int64_t bytes, int shape, magma_queue_t queue) {
  const int64_t tiles = bytes / (kTileWords * static_cast<int64_t>(sizeof(uint4)));
  const int64_t resident = resident_blocks();
  const std::array<int64_t, kGpuReadShapes> blocks{resident / 2, resident, tiles};
  read_kernel<<<static_cast<unsigned>(blocks.at(shape)), kThreads, 0, magma_queue_get_cuda_stream(queue)>>>(
      reinterpret_cast<const uint4*>(data), tiles);
  check_cuda(cudaGetLastError());
}

void gpu_fill(const InputFormula& formula, std::byte* data, magma_queue_t queue) {
  cudaStream_t stream = magma_queue_get_cuda_stream(queue);
  fill_kernel<<<resident_blocks(), kThreads, 0, stream>>>(formula, data);
  check_cuda(cudaGetLastError());
  check_cuda(cudaStreamSynchronize(stream));
}

}  // namespace pumice::test
