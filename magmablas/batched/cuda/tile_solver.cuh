// Solves with factors that are in shared memory, by the lanes of one warp.
#pragma once

#include "magmablas/batched/cuda/group.cuh"

namespace pumice::batched {

template <class T, int kRows>
struct TileSolver {
  Group group;
  Substitutions<T, int> plan;
  // For each of the lane's rows: its line of the tile, and its row of B before and after the solve.
  int line[kRows];
  int source[kRows];
  int target[kRows];

  // With `b` NULL, this group only keeps in step. kSides right-hand sides go through the factors together.
  // Without valid pivots the solution is NaN.
  template <int kSides>
  __device__ __forceinline__ void solve(T* b, std::int64_t ldb, Range sides, bool of_identity,
                                        bool has_pivots = true) const {
    const int order = plan.lower.rows;
    Divisor<T> diagonal[kRows];
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const int i = group.row(r);
      diagonal[r] = plan.divisor(i < order ? load(plan.lower.at(line[r], i)) : from_real<T>(1));
      if (!has_pivots) diagonal[r].reciprocal = not_a_number<T>();
    }
#pragma unroll 1
    for (std::int64_t first = sides.begin; first < sides.end; first += kSides) {
      T x[kRows][kSides];
      const auto for_each_entry = [&](const auto& visit) {
#pragma unroll
        for (int r = 0; r < kRows; ++r) {
#pragma unroll
          for (int s = 0; s < kSides; ++s)
            visit(r, s, b != nullptr && group.row(r) < order && (s == 0 || first + s < sides.end));
        }
      };
      for_each_entry([&](int r, int s, bool exists) {
        x[r][s] = from_real<T>(source[r] == first + s ? 1 : 0);
        if (exists && !of_identity) x[r][s] = load(in_global_memory(b + ((first + s) * ldb) + source[r]));
      });
      if (plan.unit_lower) {
        substitute<true, true>(x, plan.lower, diagonal);
      } else {
        substitute<true, false>(x, plan.lower, diagonal);
      }
      if (plan.unit_upper) {
        substitute<false, true>(x, plan.upper, diagonal);
      } else {
        substitute<false, false>(x, plan.upper, diagonal);
      }
      for_each_entry([&](int r, int s, bool exists) {
        if (exists) store(in_global_memory(b + ((first + s) * ldb) + target[r]), canonical(x[r][s]));
      });
    }
  }

 private:
  template <bool kForward, bool kUnit, int kSides>
  __device__ __forceinline__ void substitute(T (&x)[kRows][kSides], Matrix<const T, int> factor,
                                             const Divisor<T> (&diagonal)[kRows]) const {
    const int order = plan.lower.rows;
    const T* lines[kRows];
#pragma unroll
    for (int r = 0; r < kRows; ++r)
      lines[r] = factor.data + (group.row(r) < order ? factor.offset(line[r], 0) : 0);
#pragma unroll
    for (int pass = 0; pass < kRows; ++pass) {
      const int slot = kForward ? pass : kRows - 1 - pass;
      const int owners = lesser(group.lanes, order - (slot * group.lanes));
      constexpr int kUnrolled = kIsComplex<T> || kSides > 1 ? 1 : 4;
#pragma unroll kUnrolled
      for (int step = 0; step < owners; ++step) {
        const int owner = kForward ? step : owners - 1 - step;
        const int column = (owner + (slot * group.lanes)) * factor.column_step;
        T known[kSides];
#pragma unroll
        for (int s = 0; s < kSides; ++s)
          known[s] =
              from_lane(kUnit ? x[slot][s] : diagonal[slot].divide(x[slot][s]), group.first_lane + owner);
#pragma unroll
        for (int r = kForward ? slot : 0; r < (kForward ? kRows : slot + 1); ++r) {
          const T entry = conjugate_if(factor.conjugated, load(lines[r] + column));
          if (r != slot || (kForward ? group.lane > owner : group.lane < owner)) {
#pragma unroll
            for (int s = 0; s < kSides; ++s) x[r][s] = minus_product(x[r][s], entry, known[s]);
          }
        }
      }
      if constexpr (!kUnit) {
#pragma unroll
        for (int s = 0; s < kSides; ++s) x[slot][s] = diagonal[slot].divide(x[slot][s]);
      }
    }
  }
};

}  // namespace pumice::batched
