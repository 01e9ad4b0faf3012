// The small kernels around a batch's arithmetic: its pointers, its sizes, and the start of its solves.
#include "magmablas/batched/ops/sizes.hpp"
#include "magmablas/batched/ops/systems.hpp"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/members.cuh"

namespace pumice::batched {
namespace {

constexpr int kThreads = 256;
constexpr int kResidentBlocks = 8;

__device__ std::int64_t thread_in_grid() { return (std::int64_t{blockIdx.x} * kThreads) + threadIdx.x; }

__global__ void __launch_bounds__(kThreads) pointers_kernel(Pointers job) {
  if (thread_in_grid() < job.count) job.write(thread_in_grid());
}

// It lies at the end of the queue's zeroed memory, and each survey leaves it zero.
struct Tally {
  Survey::Findings sum;
  unsigned blocks_done;
};

// It lies in the queue's mapped memory.
struct Report {
  std::uint64_t is_ready;
  Survey::Findings findings;
};
static_assert(sizeof(Report) < kMappedBytes);

// A block gathers its own findings first. The last one to end reports them all.
__global__ void __launch_bounds__(kThreads)
    survey_kernel(const __grid_constant__ Survey job, Tally* tally, Report* report) {
  __shared__ Survey::Findings own;
  if (threadIdx.x == 0) own = {};
  __syncthreads();
  Survey::Findings of_thread{};
  for (std::int64_t member = thread_in_grid(); member < job.count;
       member += std::int64_t{gridDim.x} * kThreads) {
    if (const int level = job.note(member, of_thread); level >= 0) atomicAdd(&own.by_level[level], 1);
  }
#pragma unroll
  for (int j = 0; j < Survey::kMostArrays; ++j) {
    Survey::Word most = of_thread.most[j];
    for (int mask = 1; mask < gpu::kWarpThreads; mask *= 2)
      most = greater(most, gpu::from_partner(most, mask));
    if (threadIdx.x % gpu::kWarpThreads == 0) atomicMax(&own.most[j], most);
  }
  if (of_thread.invalid != 0) atomicOr(&tally->sum.invalid, of_thread.invalid);
  if (of_thread.unequal != 0) atomicOr(&own.unequal, of_thread.unequal);
  __syncthreads();
  const unsigned k = threadIdx.x;
  if (k < Survey::kMostArrays) atomicMax(&tally->sum.most[k], own.most[k]);
  if (k < kLevels && own.by_level[k] != 0) atomicAdd(&tally->sum.by_level[k], own.by_level[k]);
  if (k == 0) atomicOr(&tally->sum.unequal, own.unequal);
  __threadfence();
  __syncthreads();
  if (k != 0 || atomicAdd(&tally->blocks_done, 1) != gridDim.x - 1) return;

  __threadfence();
  const Survey::Findings found = tally->sum;
  *tally = {};
  (job.to_host ? report->findings : *job.findings) = found;
  if (!job.to_host) return;
#pragma unroll
  for (int j = 0; j < Survey::kMostArrays; ++j) {
    if (job.arrays[j].maximum != nullptr && found.invalid == 0)
      *job.arrays[j].maximum = static_cast<magma_int_t>(found.most[j]);
  }
  __threadfence_system();
  static_cast<volatile Report*>(report)->is_ready = 1;
}

__global__ void __launch_bounds__(kThreads) sorting_kernel(const __grid_constant__ Sorting job) {
  const std::int64_t member = thread_in_grid();
  if (member >= job.members.count) return;
  const std::int64_t extent = extent_of(job.members.rows.each[member], job.members.columns.each[member]);
  for (int c = 0; c < job.classes; ++c) {
    if (extent <= job.least[c]) continue;
    job.numbers[(c * job.members.count) + atomicAdd(job.counts + c, 1)] = static_cast<magma_int_t>(member);
    return;
  }
}

// Each block looks at the whole diagonal and all the pivots, and fills some columns.
template <class T>
__global__ void __launch_bounds__(kThreads) solve_start_kernel(SolveStart<T> job, dense::Selection members) {
  __shared__ unsigned first_zero;
  const auto n = static_cast<unsigned>(job.rows);
  const bool inverts = job.task == Task::kInvert;
  dense::for_each_member(members, [&](unsigned member, unsigned part) {
    if (threadIdx.x == 0) first_zero = n;
    __syncthreads();
    bool stray = false;
    for (unsigned k = threadIdx.x; k < n; k += kThreads) {
      stray |= exchanged_row(job.pivots[member][k], job.rows) < 0;
      if (inverts && equals_zero(*job.a_of(member).at(k, k))) atomicMin(&first_zero, k);
    }
    stray = __syncthreads_or(stray) != 0;
    if (inverts && part == 0 && threadIdx.x == 0) job.info[member] = first_zero < n ? first_zero + 1 : 0;
    if (first_zero < n || !(stray || inverts)) return;
    const Matrix<T> b = job.b_of(member);
    for (std::int64_t j = part; j < b.columns; j += gridDim.x) {
      for (unsigned i = threadIdx.x; i < n; i += kThreads) *b.at(i, j) = job.entry(stray, i, j);
    }
  });
}

}  // namespace

void run_on_gpu(const Executor& executor, const Pointers& job) {
  gpu::launch(pointers_kernel, {ceil_div(job.count, kThreads), kThreads}, executor.stream(), job);
}

void run_on_gpu(const Executor& executor, const Survey& job) {
  // Each block ends with atomics on the same words, so more would be slower.
  constexpr std::int64_t kBlocksPerMultiprocessor = 4;
  Queue& queue = executor.queue();
  auto* report = reinterpret_cast<Report*>(queue.mapped());
  if (job.to_host) {
    queue.require_not_capturing();
    report->is_ready = 0;
  }
  const auto blocks = lesser(ceil_div(job.count, kThreads), kBlocksPerMultiprocessor * queue.sm_count());
  gpu::launch(survey_kernel, {blocks, kThreads}, executor.stream(), job,
              reinterpret_cast<Tally*>(queue.zeroed() + kZeroedBytes) - 1, report);
  if (!job.to_host) return;
  queue.wait_for_mapped(&report->is_ready);
  *job.findings = report->findings;
}

void run_on_gpu(const Executor& executor, const Sorting& job) {
  gpu::fill_bytes(job.counts, 0, job.classes, executor.stream());
  gpu::launch(sorting_kernel, {ceil_div(job.members.count, kThreads), kThreads}, executor.stream(), job);
}

template <class T>
void run_on_gpu(const Executor& executor, const SolveStart<T>& job) {
  const dense::Selection members{job.count};
  const std::int64_t parts =
      lesser(job.right_sides, dense::parts_to_fill(executor, members, kResidentBlocks));
  gpu::launch_overlapping(solve_start_kernel<T>,
                          {dense::blocks_for(executor, members, parts, kResidentBlocks), kThreads},
                          executor.stream(), job, members);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, SolveStart);

}  // namespace pumice::batched
