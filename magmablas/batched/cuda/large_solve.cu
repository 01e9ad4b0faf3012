// Solves of any order, in place: a warp for each right-hand side, a lane for each of the current rows.
#include <cstdint>

#include "magmablas/batched/cuda/access.cuh"
#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/launch.cuh"

namespace pumice::batched {
namespace {

constexpr int kWarps = 4;

template <class T>
struct LargeSystem {
  T* b;
  std::int64_t order;
  Substitutions<T, std::int64_t> plan;
  int lane;

  // A backward substitution is a forward one with the rows and columns counted from the end.
  __device__ void substitute(bool forward) const {
    const Matrix<const T> triangle = forward ? plan.lower : plan.upper;
    const bool unit = forward ? plan.unit_lower : plan.unit_upper;
    const std::int64_t origin = forward ? 0 : order - 1;
    const std::int64_t direction = forward ? 1 : -1;
    const std::int64_t next_column = direction * triangle.column_step;
    for (std::int64_t first = 0; first < order; first += kWarpThreads) {
      const std::int64_t i = origin + (direction * lesser(first + lane, order - 1));
      const T* entry = triangle.at(i, origin);
      const T* known = b + origin;
      const Divisor<T> diagonal = plan.divisor(load(triangle.at(i, i)));
      T x = load(b + i);
#pragma unroll 8
      for (std::int64_t k = 0; k < first; ++k, entry += next_column, known += direction)
        x = minus_product(x, conjugate_if(triangle.conjugated, load(entry)), load(known));
      const int rows = static_cast<int>(lesser<std::int64_t>(kWarpThreads, order - first));
#pragma unroll 4
      for (int owner = 0; owner < rows; ++owner, entry += next_column) {
        const bool waits = lane > owner && lane < rows;
        const T factor = waits ? conjugate_if(triangle.conjugated, load(entry)) : T{};
        const T solved = from_lane(unit ? x : diagonal.divide(x), owner);
        if (waits) x = minus_product(x, factor, solved);
      }
      __syncwarp();
      if (lane < rows) store(b + i, canonical(unit ? x : diagonal.divide(x)));
      __syncwarp();
    }
  }

  [[nodiscard]] __device__ bool are_valid(const magma_int_t* pivots) const {
    bool valid = true;
    for (std::int64_t k = lane; k < order; k += kWarpThreads)
      valid = valid && exchanged_row(pivots[k], order) >= 0;
    return __all_sync(kWholeWarp, valid);
  }

  __device__ void interchange(const magma_int_t* pivots, bool forward) const {
    for (std::int64_t step = 0; step < order && lane == 0; ++step) {
      const std::int64_t k = forward ? step : order - 1 - step;
      const std::int64_t other = pivots[k] - 1;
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
      const unsigned zeros = __ballot_sync(kWholeWarp, k < order && equals_zero(load(plan.lower.at(k, k))));
      if (zeros != 0) return first + __ffs(static_cast<int>(zeros));
    }
    return 0;
  }
};

template <class T>
__global__ void __launch_bounds__(kWarps* kWarpThreads) large_solve_kernel(Systems<T> job) {
  const std::int64_t warp = (std::int64_t{blockIdx.x} * kWarps) + (threadIdx.x / kWarpThreads);
  const std::int64_t member = warp / job.right_sides;
  const std::int64_t column = warp % job.right_sides;
  if (member >= job.count || (job.task == Task::kFactor && job.info[member] != 0)) return;
  const Matrix<T> a = job.a_of(member);
  const LargeSystem<T> system{in_global_memory(job.b_of(member).at(0, column)), a.rows,
                              Substitutions<T, std::int64_t>::of(
                                  job.method, job.view, in_global_memory(a.data), a.rows, a.column_step),
                              static_cast<int>(threadIdx.x % kWarpThreads)};
  if (job.task == Task::kInvert) {
    const std::int64_t info = system.first_zero_pivot();
    if (column == 0 && system.lane == 0) job.info[member] = static_cast<magma_int_t>(info);
    if (info != 0) return;
    for (std::int64_t i = system.lane; i < a.rows; i += kWarpThreads)
      store(system.b + i, from_real<T>(i == column ? 1 : 0));
    __syncwarp();
  }
  if (job.method == Method::kLu && !system.are_valid(job.pivots[member])) {
    for (std::int64_t i = system.lane; i < a.rows; i += kWarpThreads) store(system.b + i, not_a_number<T>());
    return;
  }
  if (system.plan.unit_lower) system.interchange(job.pivots[member], true);
#pragma unroll 1
  for (int pass = 0; pass < 2; ++pass) system.substitute(pass == 0);
  if (system.plan.unit_upper) system.interchange(job.pivots[member], false);
}

}  // namespace

template <class T>
void Launchers<T>::large_solve(const Systems<T>& job, Stream stream) {
  gpu::launch(large_solve_kernel<T>, ceil_div(job.count * job.right_sides, kWarps), kWarps * kWarpThreads,
              stream, job);
}

PUMICE_INSTANTIATE_MEMBER(Launchers, large_solve);

}  // namespace pumice::batched
