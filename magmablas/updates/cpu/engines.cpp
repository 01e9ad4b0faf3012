// The CPU's engines for row swaps and larfg's scalars.
#include <cstdlib>
#include <utility>

#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/updates/ops/larfg_scalars.hpp"
#include "magmablas/updates/ops/row_swaps.hpp"

namespace pumice::updates {

// Each thread applies all the swaps, in order, to its own columns.
template <class T>
void run_on_cpu(const Executor& executor, const Interchanges<T>& job) {
  // A few columns at a time have their misses overlap, and still fit in one set of the cache.
  const int64_t together = std::abs(job.a.column_step) == 1 ? 256 : 4;
  const Team team = executor.team_for(4 * job.swaps.count * job.a.columns * sizeof(T));
  cpu::share_out(job.a.columns, job.a.columns > together ? team : 1, [&](Range share) {
    const Pivots swaps = job.swaps;
    cpu::for_each_piece(share, together, [&](Range columns) {
      const Matrix<T> a = job.a.some_columns(columns.begin, columns.size());
      for (int64_t k = 0; k < swaps.count; ++k) {
        T* const row = a.at(swaps.row(k), 0);
        T* const other = a.at(swaps.pivot(k), 0);
        if (row == other) continue;
        for (int64_t j = 0; j < a.columns; ++j) std::swap(row[j * a.column_step], other[j * a.column_step]);
      }
    });
  });
}

template <class T>
void run_on_cpu(const Executor& /*executor*/, const Reflection<T>& job) {
  cpu::in_default_float_mode([&] {
    TinySquares squares = 0;
    if (norm_lost_digits(job.norm())) {
      for (int64_t i = 0; i < job.count; ++i) squares += tiny_squares(job.x[i * job.incx]);
    }
    write_scalars(job, squares);
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Interchanges);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Reflection);

}  // namespace pumice::updates
