// The small jobs on the GPU. A block is one member's group, or one warp of several groups.
#include <algorithm>

#include "control/memory/scratch.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/spectral/ops/small_solvers.hpp"

namespace pumice::spectral {
namespace {

constexpr int kMostLanes = 128;
constexpr int kLoadsAhead = 4;

struct Lanes {
  bool has_member;  // one past the batch's end repeats the last member, to keep step

  static __device__ bool leads() { return threadIdx.x == 0; }
  [[nodiscard]] __device__ bool stores() const { return has_member; }
  static __device__ bool any(bool condition) { return __syncthreads_or(static_cast<int>(condition)) != 0; }
  static __device__ void sync() { __syncthreads(); }

  template <class Visit>
  static __device__ __forceinline__ void share(int count, const Visit& visit) {
#pragma unroll 1
    for (auto i = static_cast<int>(threadIdx.x); i < count; i += static_cast<int>(blockDim.x)) visit(i);
  }
  template <class Visit>
  static __device__ __forceinline__ void share_entries(int rows, int columns, const Visit& visit) {
    share(rows, [&](int i) {
#pragma unroll 1
      for (int j = 0; j < columns; ++j) visit(i, j);
    });
  }
  // Few warps fit beside a large member, so nothing else would hide the loads' latency.
  template <class Start, class Load, class Step, class Finish>
  static __device__ __forceinline__ void along_rows(int count, int steps, Start start, Load load, Step step,
                                                    Finish finish) {
    share(count, [&](int i) {
      auto held = start(i);
      int k = 0;
#pragma unroll 1
      for (; k + kLoadsAhead <= steps; k += kLoadsAhead) {
        decltype(load(0, 0)) terms[kLoadsAhead];
#pragma unroll
        for (int ahead = 0; ahead < kLoadsAhead; ++ahead) terms[ahead] = load(i, k + ahead);
#pragma unroll
        for (int ahead = 0; ahead < kLoadsAhead; ++ahead) held = step(i, k + ahead, held, terms[ahead]);
      }
#pragma unroll 1
      for (; k < steps; ++k) held = step(i, k, held, load(i, k));
      finish(i, held);
    });
  }
  template <class... Arguments>
  static __device__ __forceinline__ void along_columns(Arguments... arguments) {
    along_rows(arguments...);
  }
};

struct Workspaces {
  std::byte* global;  // or NULL, for shared memory
  int bytes;          // of each group
};

template <class Job>
__global__ void __launch_bounds__(kMostLanes)
    small_kernel(const __grid_constant__ Job job, Workspaces workspaces) {
  extern __shared__ __align__(16) std::byte shared[];
  std::byte* block_memory =
      workspaces.global != nullptr
          ? workspaces.global + (std::int64_t{blockIdx.x} * blockDim.y * workspaces.bytes)
          : shared;
  for (std::int64_t first = std::int64_t{blockIdx.x} * blockDim.y; first < job.count;
       first += std::int64_t{gridDim.x} * blockDim.y) {
    const std::int64_t member = first + threadIdx.y;
    Workspace workspace{block_memory + (std::int64_t{threadIdx.y} * workspaces.bytes), 1};
    Solver<Job>(job, workspace).run(Lanes{member < job.count}, job, lesser(member, job.count - 1));
    __syncthreads();
  }
}

}  // namespace

template <template <class> class Job, class T, class>
void run_on_gpu(const Executor& executor, const Job<T>& job) {
  // A row for each lane, or two just past a power of two: the best of 1, 2 and 4 at orders 3 to 128, on an
  // H200.
  const int lanes =
      std::min(kMostLanes, 1 << ceil_log2(ceil_div(2 * std::max(job.a.shape.rows, job.a.shape.columns), 3)));
  const int groups = std::max(1, gpu::kWarpThreads / lanes);
  // An odd number of these puts neighbouring groups in different banks.
  const int unit = std::min(lanes, gpu::kWarpThreads / 2) * static_cast<int>(sizeof(RealOf<T>));
  Workspaces workspaces{nullptr, static_cast<int>(ceil_div(workspace_bytes(job, 1), unit) | 1) * unit};
  const int block_bytes = groups * workspaces.bytes;
  std::int64_t blocks = std::min<std::int64_t>(ceil_div(job.count, groups), INT_MAX);
  const int most_shared = gpu::most_shared_bytes();
  Scratch scratch(executor);
  if (block_bytes > most_shared) {
    // A capture cannot allocate. Otherwise a few blocks fill each multiprocessor's share of the cache.
    constexpr std::int64_t kBlocksPerMultiprocessor = 4;
    const std::int64_t most = executor.queue().is_capturing()
                                  ? scratch.bytes_left() / block_bytes
                                  : kBlocksPerMultiprocessor * executor.queue().sm_count();
    blocks = std::clamp<std::int64_t>(most, 1, blocks);
    workspaces.global = scratch.take<std::byte>(blocks * block_bytes);
  }
  const int shared_bytes = workspaces.global != nullptr ? 0 : block_bytes;
  if (shared_bytes > gpu::kUnaskedSharedBytes) gpu::allow_shared_bytes(small_kernel<Job<T>>, most_shared);
  gpu::launch(small_kernel<Job<T>>, {blocks, dim3(lanes, groups), shared_bytes}, executor.stream(), job,
              workspaces);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, EigenBatch);
PUMICE_INSTANTIATE_JOB(run_on_gpu, SvdBatch);
PUMICE_INSTANTIATE_JOB(run_on_gpu, QrBatch);

}  // namespace pumice::spectral
