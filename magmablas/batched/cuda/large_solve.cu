// Solves of any order, in place: a warp for each right-hand side, a lane for each of the current rows.
#include <cstdint>

#include "magmablas/batched/cuda/access.cuh"
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {
namespace {

constexpr int kWarps = 4;

template <class T>
struct LargeSystem {
  const T* a;
  T* b;
  std::int64_t order;
  Substitutions<std::int64_t> plan;
  int lane;

  // A backward substitution is a forward one with the rows and columns counted from the end.
  __device__ void substitute(bool forward) const {
    const auto layout = forward ? plan.lower : plan.upper;
    const bool unit = forward ? plan.unit_lower : plan.unit_upper;
    const std::int64_t origin = forward ? 0 : order - 1;
    const std::int64_t direction = forward ? 1 : -1;
    const std::int64_t next_column = direction * layout.column_step;
    for (std::int64_t first = 0; first < order; first += kWarpThreads) {
      const std::int64_t i = origin + (direction * lesser(first + lane, order - 1));
      const T* entry = a + layout.at(i, origin);
      const T* known = b + origin;
      const Divisor<T> diagonal = plan.divisor(load(a + layout.at(i, i)));
      T x = load(b + i);
#pragma unroll 8
      for (std::int64_t k = 0; k < first; ++k, entry += next_column, known += direction)
        x = minus_product(x, conjugate_if(layout.conjugated, load(entry)), load(known));
      const int rows = static_cast<int>(lesser<std::int64_t>(kWarpThreads, order - first));
#pragma unroll 4
      for (int owner = 0; owner < rows; ++owner, entry += next_column) {
        const bool waits = lane > owner && lane < rows;
        const T factor = waits ? conjugate_if(layout.conjugated, load(entry)) : T{};
        const T solved = from_lane(unit ? x : diagonal.divide(x), owner);
        if (waits) x = minus_product(x, factor, solved);
      }
      __syncwarp();
      if (lane < rows) store(b + i, canonical(unit ? x : diagonal.divide(x)));
      __syncwarp();
    }
  }

  __device__ void interchange(const magma_int_t* pivots, bool forward) const {
    for (std::int64_t step = 0; step < order && lane == 0; ++step) {
      const std::int64_t k = forward ? step : order - 1 - step;
      const std::int64_t other = exchanged_row(pivots[k], k, order);
      const T old = load(b + k);
      store(b + k, load(b + other));
      store(b + other, old);
    }
    __syncwarp();
  }

  // From 1, or 0.
  [[nodiscard]] __device__ std::int64_t first_zero_pivot() const {
    for (std::int64_t first = 0; first < order; first += kWarpThreads) {
      const std::int64_t k = first + lane;
      const unsigned zeros =
          __ballot_sync(kWholeWarp, k < order && equals_zero(load(a + plan.lower.at(k, k))));
      if (zeros != 0) return first + __ffs(static_cast<int>(zeros));
    }
    return 0;
  }
};

template <class T>
__global__ void __launch_bounds__(kWarps* kWarpThreads) large_solve_kernel(Systems<T> job) {
  const std::int64_t warp = (std::int64_t{blockIdx.x} * kWarps) + (threadIdx.x / kWarpThreads);
  const std::int64_t member = warp / job.right_sides;
  const std::int64_t side = warp % job.right_sides;
  if (member >= job.count || (job.task == Task::kFactor && job.info[member] != 0)) return;
  const LargeSystem<T> system{in_global_memory(job.a[member]),
                              in_global_memory(job.b[member]) + (side * job.ldb), job.rows,
                              Substitutions<std::int64_t>::of(job.method, job.view, job.lda),
                              static_cast<int>(threadIdx.x % kWarpThreads)};
  if (job.task == Task::kInvert) {
    const std::int64_t info = system.first_zero_pivot();
    if (side == 0 && system.lane == 0) job.info[member] = static_cast<magma_int_t>(info);
    if (info != 0) return;
    for (std::int64_t i = system.lane; i < job.rows; i += kWarpThreads)
      store(system.b + i, from_real<T>(i == side ? 1 : 0));
    __syncwarp();
  }
  if (system.plan.unit_lower) system.interchange(job.pivots[member], true);
#pragma unroll 1
  for (int pass = 0; pass < 2; ++pass) system.substitute(pass == 0);
  if (system.plan.unit_upper) system.interchange(job.pivots[member], false);
}

}  // namespace

template <class T>
void GpuEngines<T>::large_solve(const Systems<T>& job, Stream stream) {
  gpu::launch(large_solve_kernel<T>, ceil_div(job.count * job.right_sides, kWarps), kWarps * kWarpThreads,
              stream, job);
}

PUMICE_INSTANTIATE_MEMBER(GpuEngines, large_solve);

}  // namespace pumice::batched
