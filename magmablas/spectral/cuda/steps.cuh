// The lanes of ops/steps.hpp as a warp, and the kernel that gives each item one.
#pragma once

#include "magmablas/dense/cuda/launch.cuh"
#include "magmablas/dense/cuda/warp.cuh"
#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

template <class Value>
__device__ __forceinline__ Value shuffled(Value value, int from_lane) {
  struct Words {
    int each[sizeof(Value) / 4];
  };
  auto words = bit_cast<Words>(value);
#pragma unroll
  for (int& word : words.each) word = __shfl_sync(dense::kAllLanes, word, from_lane);
  return bit_cast<Value>(words);
}

struct WarpLanes {
  int lane;

  template <class Body>
  __device__ __forceinline__ void for_each(int count, const Body& body) const {
#pragma unroll 1
    for (int i = lane; i < count; i += kChains) body(i);
    __syncwarp();
  }

  template <class Load, class Visit>
  __device__ __forceinline__ void in_order(int count, const Load& load, const Visit& visit) const {
    for (int first = 0; first < count; first += kChains) {
      const auto own = load(lesser(first + lane, count - 1));
      for (int i = first; i < lesser(count, first + kChains); ++i) visit(i, shuffled(own, i - first));
    }
  }

  template <class Value, class Term, class Combine>
  __device__ __forceinline__ Value fold(int count, Value chain, const Term& term,
                                        const Combine& combine) const {
#pragma unroll 2
    for (int i = lane; i < count; i += kChains) chain = combine(chain, term(i));
#pragma unroll
    for (int half = kChains / 2; half > 0; half /= 2) chain = combine(chain, shuffled(chain, lane ^ half));
    return chain;
  }
};

inline constexpr int kStepWarps = 4;

template <class Step>
__global__ void __launch_bounds__(kStepWarps* kChains) each_kernel(const __grid_constant__ Each<Step> job) {
  const auto item = static_cast<int>((blockIdx.x * kStepWarps) + (threadIdx.x / kChains));
  dense::wait_for_previous_kernel();
  if (item < job.items) job.step(WarpLanes{static_cast<int>(threadIdx.x % kChains)}, item);
}

template <class Step>
void run_on_gpu(const Executor& executor, const Each<Step>& job) {
  if (job.items > 0)
    dense::launch(each_kernel<Step>, {dim3(ceil_div(job.items, kStepWarps)), kStepWarps * kChains}, executor,
                  job);
}

}  // namespace pumice::spectral
