// The small steps of QR. A warp takes some rows of one column.
#include <algorithm>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/launch.cuh"
#include "magmablas/dense/cuda/warp.cuh"
#include "magmablas/dense/ops/qr_steps.hpp"

namespace pumice::dense {
namespace {

constexpr int kWarps = 4;
constexpr int kThreads = kWarps * kWarpThreads;

Grid grid_for(std::int64_t rows, std::int64_t columns) {
  constexpr std::int64_t kBlocksToFillAGpu = 4096;
  const std::int64_t across = ceil_div(columns, kWarps);
  return {dim3(across, std::min(ceil_div(rows, kWarpThreads), ceil_div(kBlocksToFillAGpu, across))),
          kThreads};
}

__device__ std::int64_t own_column() {
  return (std::int64_t{blockIdx.x} * kWarps) + (threadIdx.x / kWarpThreads);
}
__device__ std::int64_t first_row() { return (blockIdx.y * kWarpThreads) + (threadIdx.x % kWarpThreads); }
__device__ std::int64_t row_stride() { return std::int64_t{gridDim.y} * kWarpThreads; }

template <class T>
__global__ void __launch_bounds__(kThreads)
    column_fields_kernel(const __grid_constant__ ColumnFields<T> job) {
  const std::int64_t j = own_column();
  wait_for_previous_kernel();
  if (j >= job.a.columns) return;
  int field = 0;
#pragma unroll 8
  for (std::int64_t i = first_row(); i < job.a.rows; i += row_stride())
    field = max(field, exponent_field(*job.a.at(i, j)));
  field = static_cast<int>(warp_maximum(field));
  if (threadIdx.x % kWarpThreads == 0) atomicMax(job.fields + j, field);
}

template <class Job>
__global__ void __launch_bounds__(kThreads) each_entry_kernel(const __grid_constant__ Job job) {
  const std::int64_t j = own_column();
  wait_for_previous_kernel();
  if (j >= job.to.columns || !job.changes(j)) return;
#pragma unroll 1
  for (std::int64_t i = first_row(); i < job.to.rows; i += row_stride()) job.write(i, j);
}

template <class Job>
void for_each_entry(const Executor& executor, const Job& job) {
  launch(each_entry_kernel<Job>, grid_for(job.to.rows, job.to.columns), executor, job);
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const ColumnFields<T>& job) {
  check_cuda(cudaMemsetAsync(job.fields, 0, job.a.columns * sizeof(int), executor.stream()),
             "clearing memory");
  launch(column_fields_kernel<T>, grid_for(job.a.rows, job.a.columns), executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, ColumnFields);

template <class T>
void run_on_gpu(const Executor& executor, const Shift<T>& job) {
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, Shift);

template <class T>
void run_on_gpu(const Executor& executor, const WeightedSum<T>& job) {
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, WeightedSum);

template <class T>
void run_on_gpu(const Executor& executor, const SetAside<T>& job) {
  for_each_entry(executor, job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, SetAside);

}  // namespace pumice::dense
