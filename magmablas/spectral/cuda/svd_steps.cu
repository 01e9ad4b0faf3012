// The steps of the large SVD. In a step of the reduction, a thread takes one row and one column.
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/ops/level2.hpp"
#include "magmablas/spectral/cuda/steps.cuh"
#include "magmablas/spectral/ops/bidiagonal.hpp"

namespace pumice::spectral {
namespace {

// Few, so that the step's loads spread over many multiprocessors.
constexpr int kThreads = 64;

template <class T>
__global__ void __launch_bounds__(kThreads)
    bidiagonal_step_kernel(const __grid_constant__ BidiagonalStep<T> job) {
  dense::wait_for_previous_kernel();
  job.finish(job.reflector(), (std::int64_t{blockIdx.x} * kThreads) + threadIdx.x);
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
  dense::wait_for_previous_kernel();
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
  const int bytes = dense::attribute_of(executor, cudaDevAttrMaxSharedMemoryPerBlockOptin);
  if ((kBlockThreads + ((room.rows | 1) * room.columns)) * std::int64_t{sizeof(T)} > bytes) return false;
  dense::launch(last_steps_kernel<T>, {1, kBlockThreads, bytes}, executor, reduction);
  return true;
}
template bool finish_in_one_block(const Executor&, const Reduction<float>&);
template bool finish_in_one_block(const Executor&, const Reduction<double>&);
template bool finish_in_one_block(const Executor&, const Reduction<Complex<float>>&);
template bool finish_in_one_block(const Executor&, const Reduction<Complex<double>>&);

template <class T>
void run_on_gpu(const Executor& executor, const BidiagonalStep<T>& job) {
  dense::launch(bidiagonal_step_kernel<T>, {dim3(ceil_div(job.indices(), kThreads)), kThreads}, executor,
                job);
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, BidiagonalStep);

}  // namespace pumice::spectral
