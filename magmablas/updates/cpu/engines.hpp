// The CPU's engines for the updates. Each has finished when it returns.
#pragma once

#include <cstdint>

#include "magmablas/updates/ops/conversions.hpp"
#include "magmablas/updates/ops/elementwise.hpp"
#include "magmablas/updates/ops/larfg_scalars.hpp"
#include "magmablas/updates/ops/row_swaps.hpp"
#include "magmablas/updates/ops/sweep.hpp"
#include "magmablas/updates/ops/transpose_modes.hpp"

namespace pumice::updates {

template <class T>
struct CpuEngines {
  static void elementwise(const Operation<T>& op, const Sweep<T>& sweep, int threads);
  static void transpose(const Transposition<T>& job, int threads);
  static void mirror(const Mirror<T>& job, int threads);
  static void swap_rows(const Pivots& swaps, int64_t columns, const Entries<T>& a, int threads);
  static void reflect(const Reflection<T>& job);
};

template <class From, class To>
struct CpuConversion {
  // Returns whether an entry did not fit.
  static bool convert(const Sweep<From, To>& sweep, int threads);
};

}  // namespace pumice::updates
