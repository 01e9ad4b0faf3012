// How threads share a panel of the reduction to tridiagonal form.
#include "control/queues/executor.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/spectral/cpu/tridiagonal_kernels.hpp"

namespace pumice::spectral {

// Columns of tiles are dealt back and forth, so that each thread gets long ones and short ones, and keeps
// them in its cache. Steps walk them in alternate directions, and so start with what the last one left there.
template <class T>
void run_on_cpu(const Executor& executor, const TridiagonalPanel<T>& job) {
  // With fewer tiles, a step's three barriers cost more than its threads save.
  constexpr int kLeastSharedTiles = 28;
  const auto& kernels = cpu::active_table<TridiagonalKernels<T>>();
  const auto first = static_cast<int>(job.heads.begin / kTile);
  const std::int64_t bytes = job.heads.size() * job.tiles_from(first) * kTile * kTile * sizeof(T);
  int field = 0;
  cpu::in_default_float_mode([&] {
    cpu::on_team(job.tiles_from(first) < kLeastSharedTiles ? Team(1) : executor.team_for(bytes),
                 [&](const cpu::Worker& worker) {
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
