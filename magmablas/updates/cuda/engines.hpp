// The GPU's engines for the updates. Each puts its work on the stream and returns.
#pragma once

#include <cstdint>

#include "control/queues/queue.hpp"
#include "magmablas/updates/ops/conversions.hpp"
#include "magmablas/updates/ops/elementwise.hpp"
#include "magmablas/updates/ops/larfg_scalars.hpp"
#include "magmablas/updates/ops/row_swaps.hpp"
#include "magmablas/updates/ops/sweep.hpp"
#include "magmablas/updates/ops/transpose_modes.hpp"

namespace pumice::updates {

template <class T>
struct GpuEngines {
  static void elementwise(const Operation<T>& op, const Sweep<T>& sweep, Stream stream);
  static void transpose(const Transposition<T>& job, Stream stream);
  static void mirror(const Mirror<T>& job, Stream stream);
  static void swap_rows(const Pivots& swaps, int64_t columns, const Entries<T>& a, Stream stream);
  static void reflect(const Reflection<T>& job, Stream stream);
};

template <class From, class To>
struct GpuConversion {
  // Narrowing sets *out_of_range to 1 if an entry does not fit. Widening does not use it.
  static void convert(const Sweep<From, To>& sweep, int* out_of_range, Stream stream);
};

}  // namespace pumice::updates
