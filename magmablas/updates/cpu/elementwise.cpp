// The CPU's elementwise engine. These loops wait for memory, so the baseline instruction set serves.
#include <algorithm>
#include <atomic>
#include <cstdint>
#include <variant>

#include "magmablas/common/elements.hpp"
#include "magmablas/common/share_out.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {
namespace {

// Threads take whole columns when each can have this many, which keeps their shares within a quarter of even.
constexpr int64_t kMinColumnsPerThread = 4;

// The arguments are copies so that the compiler knows that no store changes them, and vectorises.
template <class Op, class X, class Y>
[[gnu::noinline]] bool walk(const Op op, const Sweep<X, Y> sweep, Range rows, Range columns) {
  int out_of_range = 0;
  if (!sweep.unit_strides()) {
    for (int64_t i = rows.begin; i < rows.end; ++i) {
      out_of_range |=
          static_cast<int>(step(op, sweep.x.data + (i * sweep.x.inc), sweep.y.data + (i * sweep.y.inc)));
    }
    return out_of_range != 0;
  }
  for (int64_t j = columns.begin; j < columns.end; ++j) {
    X* x = sweep.x.data + (j * sweep.x.ld);
    Y* y = sweep.y.data + (j * sweep.y.ld);
    const int64_t end = std::min(rows.end, sweep.region.end_row(j));
    for (int64_t i = std::max(rows.begin, sweep.region.first_row(j)); i < end; ++i) {
      out_of_range |= static_cast<int>(step(op, x + i, y + i));
    }
  }
  return out_of_range != 0;
}

template <class Op, class X, class Y>
bool run(const Op& op, const Sweep<X, Y>& sweep, int threads) {
  const Range rows{0, sweep.region.m};
  const Range columns{0, sweep.region.n};
  const bool by_columns = columns.end >= kMinColumnsPerThread * threads;
  std::atomic<bool> out_of_range{false};
  cpu::share_out(by_columns ? columns.end : rows.end, sweep.template sequential<Op>() ? 1 : threads,
                 [&](Range mine) {
                   if (walk(resolved(op), sweep, by_columns ? rows : mine, by_columns ? mine : columns))
                     out_of_range = true;
                 });
  return out_of_range;
}

}  // namespace

template <class T>
void CpuEngines<T>::elementwise(const Operation<T>& op, const Sweep<T>& sweep, int threads) {
  std::visit([&](const auto& chosen) { run(chosen, sweep, threads); }, op);
}

template <class From, class To>
bool CpuConversion<From, To>::convert(const Sweep<From, To>& sweep, int threads) {
  return run(Convert<From, To>{}, sweep, threads);
}

PUMICE_INSTANTIATE_MEMBER(CpuEngines, elementwise);
PUMICE_INSTANTIATE_CONVERSIONS(CpuConversion);

}  // namespace pumice::updates
