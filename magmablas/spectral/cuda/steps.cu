// The short steps of the large eigensolver and SVD: those of divide and conquer, the sign rule, and those
// between the products of the reduction to bidiagonal form.
#include "control/queues/executor.hpp"
#include "magmablas/common/launch.cuh"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/spectral/cuda/warp_lanes.cuh"
#include "magmablas/spectral/ops/bidiagonal.hpp"
#include "magmablas/spectral/ops/merges.hpp"
#include "magmablas/spectral/ops/signs.hpp"

namespace pumice::spectral {
namespace {

using namespace gpu;

constexpr int kStepWarps = 4;

template <class Step>
__global__ void __launch_bounds__(kStepWarps* kChains) each_kernel(const __grid_constant__ Each<Step> job) {
  const auto item = static_cast<int>((blockIdx.x * kStepWarps) + (threadIdx.x / kChains));
  wait_for_previous_kernel();
  if (item < job.items) job.step(WarpLanes{static_cast<int>(threadIdx.x % kChains)}, item);
}

// A thread takes one row and one column. A block has few, so that the step's loads spread over many
// multiprocessors.
constexpr int kStepThreads = 64;

template <class T>
__global__ void __launch_bounds__(kStepThreads)
    bidiagonal_step_kernel(const __grid_constant__ BidiagonalStep<T> job) {
  wait_for_previous_kernel();
  job.finish(job.reflector(), (std::int64_t{blockIdx.x} * kStepThreads) + threadIdx.x);
}

// The longest row or column of a room that one block takes: four of gemv's segments, and a thread for each.
constexpr int kBlockThreads = 4 * dense::kVectorSegment;

template <class T, class Visit>
__device__ __forceinline__ void share_entries(const Matrix<T>& a, const Visit& visit) {
  const auto rows = static_cast<int>(a.rows);
#pragma unroll 1
  for (auto entry = static_cast<int>(threadIdx.x); entry < rows * a.columns; entry += kBlockThreads)
    visit(entry % rows, entry / rows);
  __syncthreads();
}

// Column j's product with the first, in gemv's order.
template <class T>
__device__ __forceinline__ T product_of(const Matrix<T>& below, int j) {
  const auto rows = static_cast<int>(below.rows);
  const auto step = static_cast<int>(below.row_step);
  const T* column = below.at(0, j);
  T first_pair{};
  T second_pair{};
#pragma unroll 1
  for (int first = 0; first < rows; first += dense::kVectorSegment) {
    T sum{};
#pragma unroll 8
    for (int i = first, at = first * step; i < lesser(rows, first + dense::kVectorSegment); ++i, at += step)
      sum = plus_product(sum, column[at], conjugate(below.data[at]));
    if (first < 2 * dense::kVectorSegment) {
      first_pair = plus(first_pair, sum);
    } else {
      second_pair = plus(second_pair, sum);
    }
  }
  return canonical(plus(first_pair, second_pair));
}

// Two launches for each step would take ten times as long as its work.
template <class T>
__global__ void __launch_bounds__(kBlockThreads)
    last_steps_kernel(const __grid_constant__ Reduction<T> given) {
  extern __shared__ __align__(16) std::byte shared[];
  Reduction<T> reduction = given;
  reduction.products = reinterpret_cast<T*>(shared);
  reduction.room = column_major(reduction.products + kBlockThreads, given.room.rows, given.room.columns,
                                given.room.rows | 1);
  const Matrix<T> whole = reduction.step().a;
  const auto index = static_cast<int>(threadIdx.x);
  wait_for_previous_kernel();
  share_entries(whole, [&](int i, int j) { *whole.at(i, j) = *given.room.at(i, j); });
  for (; !reduction.is_finished(); reduction.advance()) {
    const Matrix<T> below = reduction.below();
    if (index < below.columns) reduction.products[index] = product_of(below, index);
    __syncthreads();
    const BidiagonalStep<T> step = reduction.step();
    step.finish(step.reflector(), index);
    __syncthreads();
    if (step.right.rows < Reduction<T>::kPanelTerms) continue;
    share_entries(step.a.block(1, 1, step.a.rows - 1, step.a.columns - 1), [&](int i, int j) {
      T entry = *step.a.at(i + 1, j + 1);
#pragma unroll 8
      for (int k = 0; k < Reduction<T>::kPanelTerms; ++k)
        entry = minus_product(entry, *step.left.at(i + 1, k), *step.right.at(k, j + 1));
      *step.a.at(i + 1, j + 1) = canonical(entry);
    });
  }
  share_entries(whole, [&](int i, int j) { *given.room.at(i, j) = *whole.at(i, j); });
}

}  // namespace

template <class T>
bool finish_in_one_block(const Executor& executor, const Reduction<T>& reduction) {
  const Matrix<T>& room = reduction.room;
  if (room.rows > kBlockThreads) return false;
  const int bytes = most_shared_bytes();
  if ((kBlockThreads + ((room.rows | 1) * room.columns)) * std::int64_t{sizeof(T)} > bytes) return false;
  allow_shared_bytes(last_steps_kernel<T>, bytes);
  launch_overlapping(last_steps_kernel<T>, {1, kBlockThreads, bytes}, executor.stream(), reduction);
  return true;
}
template bool finish_in_one_block(const Executor&, const Reduction<float>&);
template bool finish_in_one_block(const Executor&, const Reduction<double>&);
template bool finish_in_one_block(const Executor&, const Reduction<Complex<float>>&);
template bool finish_in_one_block(const Executor&, const Reduction<Complex<double>>&);

template <class T>
void run_on_gpu(const Executor& executor, const BidiagonalStep<T>& job) {
  launch_overlapping(bidiagonal_step_kernel<T>, {ceil_div(job.indices(), kStepThreads), kStepThreads},
                     executor.stream(), job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, BidiagonalStep);

template <class Step>
void run_on_gpu(const Executor& executor, const Each<Step>& job) {
  const Grid grid{ceil_div(job.items, kStepWarps), kStepWarps * kChains};
  if (job.items > 0) launch_overlapping(each_kernel<Step>, grid, executor.stream(), job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, EachFixSigns);
PUMICE_INSTANTIATE_MERGE_STEPS(run_on_gpu);

}  // namespace pumice::spectral
