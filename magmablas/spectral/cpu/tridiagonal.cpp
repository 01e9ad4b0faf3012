// How threads share a panel of the reduction to tridiagonal form.
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/spectral/cpu/tridiagonal_kernels.hpp"

namespace pumice::spectral {

// Columns of tiles are assigned in alternating order, so that each thread gets long ones and short ones, and
// keeps them in its cache. Steps walk them in alternate directions, and so start with what the last one left
// there.
template <class T>
void run_on_cpu(const Executor& executor, const TridiagonalPanel<T>& job) {
  const auto& kernels = cpu::active_table<TridiagonalKernels<T>>();
  const int first = job.first_tile();
  // A step has three barriers, so it must be worth several threads by itself.
  const std::int64_t entries = std::int64_t{job.tiles_from(first)} * kTile * kTile;
  const bool is_shared = dense::Crew::of<T>(executor, 0, static_cast<double>(entries)).workers() > 1;
  const Team team{is_shared ? executor.threads() : 1, job.heads.size() * entries * std::int64_t{sizeof(T)}};
  int field = 0;
  cpu::in_default_float_mode([&] {
    cpu::on_team(team, [&](const cpu::Worker& worker) {
      const int round = 2 * worker.size;
      for (auto head = static_cast<int>(job.heads.begin); head < job.heads.end; ++head) {
        if (worker.rank == 0) field = kernels.start(job, head);
        worker.barrier();
        for (int done = 0; done <= job.tiles() - first; ++done) {
          const int place = head % 2 == 0 ? done : job.tiles() - first - done;
          if (lesser(place % round, round - 1 - (place % round)) == worker.rank)
            kernels.tiles(job, head, place == 0 ? job.tiles() : first + place - 1);
        }
        worker.barrier();
        const Range tile_rows = worker.share_of({first, job.tiles()});
        if (tile_rows.size() > 0) kernels.rows(job, head, field, tile_rows);
        worker.barrier();
      }
    });
  });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, TridiagonalPanel);

}  // namespace pumice::spectral
