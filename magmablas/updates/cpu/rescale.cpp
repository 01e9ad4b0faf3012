// Scaling by powers of two on the CPU.
#include "magmablas/common/elements.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/updates/cpu/engines.hpp"

namespace pumice::updates {

template <class T>
void run_on_cpu(const Executor& executor, const Rescaling<T>& job) {
  const Team team = executor.team_for(work_of(job.to.rows, 0, sizeof(T), job.to.columns));
  cpu::share_out(job.to.columns, team, [&](Range columns) {
    for (int64_t j = columns.begin; j < columns.end; ++j) {
      for (int64_t i = 0; i < job.to.rows; ++i) job.write(i, j);
    }
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Rescaling);

}  // namespace pumice::updates
