// Row swaps on the CPU. Each thread applies all the swaps, in order, to its own columns.
#include <algorithm>
#include <cstdint>
#include <utility>

#include "magmablas/common/elements.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {
namespace {

// Where rows are not contiguous, columns go in groups whose cache lines survive from one swap to the next.
constexpr int64_t kColumnGroup = 16;

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const Interchanges<T>& job) {
  const Pivots& swaps = job.swaps;
  const Matrix<T>& a = job.a;
  const int64_t group = a.column_step <= a.row_step ? a.columns : kColumnGroup;
  cpu::share_out(a.columns, executor.team_for(2 * swaps.count * a.columns * sizeof(T)), [&](Range mine) {
    for (int64_t first = mine.begin; first < mine.end; first += group) {
      const int64_t last = std::min(mine.end, first + group);
      for (int64_t k = 0; k < swaps.count; ++k) {
        T* row = a.at(swaps.row(k), 0);
        T* pivot_row = a.at(swaps.pivot(k), 0);
        if (row == pivot_row) continue;
        for (int64_t j = first; j < last; ++j)
          std::swap(row[j * a.column_step], pivot_row[j * a.column_step]);
      }
    }
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Interchanges);

}  // namespace pumice::updates
