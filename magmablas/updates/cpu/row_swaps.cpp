// Row swaps on the CPU. Each thread applies all the swaps, in order, to its own columns.
#include <algorithm>
#include <cstdint>
#include <utility>

#include "magmablas/common/elements.hpp"
#include "magmablas/common/share_out.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {
namespace {

// Where rows are not contiguous, columns go in groups whose cache lines survive from one swap to the next.
constexpr int64_t kColumnGroup = 16;

}  // namespace

template <class T>
void CpuEngines<T>::swap_rows(const Pivots& swaps, int64_t columns, const Entries<T>& a, int threads) {
  const int64_t group = a.ld <= a.inc ? columns : kColumnGroup;
  cpu::share_out(columns, threads, [&](Range mine) {
    for (int64_t first = mine.begin; first < mine.end; first += group) {
      const int64_t last = std::min(mine.end, first + group);
      for (int64_t k = 0; k < swaps.count; ++k) {
        T* row = a.data + (swaps.row(k) * a.inc);
        T* pivot_row = a.data + (swaps.pivot(k) * a.inc);
        if (row == pivot_row) continue;
        for (int64_t j = first; j < last; ++j) std::swap(row[j * a.ld], pivot_row[j * a.ld]);
      }
    }
  });
}

PUMICE_INSTANTIATE_MEMBER(CpuEngines, swap_rows);

}  // namespace pumice::updates
