// The small kernels around a batch's arithmetic: its pointers, its sizes, and the start of its solves.
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/dense/cuda/members.cuh"

namespace pumice::batched {
namespace {

constexpr int kThreads = 256;
constexpr int kResidentBlocks = 8;

__device__ std::int64_t thread_in_grid() { return (std::int64_t{blockIdx.x} * kThreads) + threadIdx.x; }

__global__ void __launch_bounds__(kThreads) pointers_kernel(Pointers job) {
  if (thread_in_grid() < job.count) job.write(thread_in_grid());
}

// A block gathers its own findings first.
__global__ void __launch_bounds__(kThreads) survey_kernel(const __grid_constant__ Survey job) {
  using Word = Survey::Word;
  constexpr unsigned kMaxima = sizeof(Survey::Maxima) / sizeof(Word);
  __shared__ Survey::Findings own;
  Word* const maxima = reinterpret_cast<Word*>(&own);
  if (threadIdx.x < kMaxima) maxima[threadIdx.x] = 0;
  if (threadIdx.x < kLevels) own.by_level[threadIdx.x] = 0;
  __syncthreads();
  Survey::Maxima of_thread{};
  for (std::int64_t member = thread_in_grid(); member < job.count;
       member += std::int64_t{gridDim.x} * kThreads) {
    if (const int level = job.note(member, of_thread); level >= 0) atomicAdd(&own.by_level[level], 1);
  }
#pragma unroll
  for (unsigned k = 0; k < kMaxima; ++k) {
    Word word = reinterpret_cast<const Word*>(&of_thread)[k];
    for (int distance = 1; distance < gpu::kWarpThreads; distance *= 2)
      word = greater(word, __shfl_xor_sync(~0U, word, distance));
    if (threadIdx.x % gpu::kWarpThreads == 0) atomicMax(maxima + k, word);
  }
  __syncthreads();
  if (threadIdx.x < kMaxima)
    atomicMax(reinterpret_cast<Word*>(job.findings) + threadIdx.x, maxima[threadIdx.x]);
  if (threadIdx.x < kLevels) atomicAdd(&job.findings->by_level[threadIdx.x], own.by_level[threadIdx.x]);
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

void clear(const Executor& executor, void* memory, std::size_t bytes) {
  check_cuda(cudaMemsetAsync(memory, 0, bytes, executor.stream()), "clearing counters");
}

}  // namespace

void run_on_gpu(const Executor& executor, const Pointers& job) {
  gpu::launch(pointers_kernel, {ceil_div(job.count, kThreads), kThreads}, executor.stream(), job);
}

void run_on_gpu(const Executor& executor, const Survey& job) {
  clear(executor, job.findings, sizeof *job.findings);
  const auto blocks = lesser<std::int64_t>(ceil_div(job.count, kThreads),
                                           std::int64_t{kResidentBlocks} * executor.queue().sm_count());
  gpu::launch(survey_kernel, {blocks, kThreads}, executor.stream(), job);
}

void run_on_gpu(const Executor& executor, const Sorting& job) {
  clear(executor, job.counts, job.classes * sizeof *job.counts);
  gpu::launch(sorting_kernel, {ceil_div(job.members.count, kThreads), kThreads}, executor.stream(), job);
}

template <class T>
void run_on_gpu(const Executor& executor, const SolveStart<T>& job) {
  const dense::Selection members{job.count};
  const std::int64_t parts =
      lesser(job.right_sides, dense::parts_to_fill(executor, members, kResidentBlocks));
  dense::launch(solve_start_kernel<T>,
                {dense::blocks_for(executor, members, parts, kResidentBlocks), kThreads}, executor, job,
                members);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, SolveStart);

}  // namespace pumice::batched
