// The lanes of ops/steps.hpp as a warp.
#pragma once

#include "magmablas/common/warp.cuh"
#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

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
      for (int i = first; i < lesser(count, first + kChains); ++i) visit(i, gpu::from_lane(own, i - first));
    }
  }

  template <class Value, class Term, class Combine>
  __device__ __forceinline__ Value fold(int count, Value chain, const Term& term,
                                        const Combine& combine) const {
#pragma unroll 2
    for (int i = lane; i < count; i += kChains) chain = combine(chain, term(i));
#pragma unroll
    for (int half = kChains / 2; half > 0; half /= 2) chain = combine(chain, gpu::from_partner(chain, half));
    return chain;
  }
};

}  // namespace pumice::spectral
