// How threads share the members of a small job, the items of a step, and a panel of the reduction to
// tridiagonal form.
#include "control/memory/scratch.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/spectral/cpu/kernels.hpp"
#include "magmablas/spectral/ops/merges.hpp"
#include "magmablas/spectral/ops/small_solvers.hpp"

namespace pumice::spectral {
namespace {

// AVX-512 has no table. On such short columns it gains a tenth, for a third of these kernels' compile
// time.
template <class T>
const SmallKernels<T>& small_kernels() {
  return cpu::active_table<SmallKernels<T>, Isa::kAvx2>();
}

}  // namespace

template <template <class> class Job, class T, class>
void run_on_cpu(const Executor& executor, const Job<T>& job) {
  const int threads = job.count > 1 ? executor.threads() : 1;
  const std::int64_t bytes =
      ceil_div(workspace_bytes(job, kHostColumnBytes), Scratch::kAlignment) * Scratch::kAlignment;
  const auto kernel = std::get<SmallKernel<Job<T>>>(small_kernels<T>().of_jobs);
  Scratch scratch(executor);
  auto* memory = scratch.take<std::byte>(threads * bytes);
  cpu::on_team(threads, [&](const cpu::Worker& worker) {
    kernel(job, worker.share_of({0, job.count}), memory + (worker.rank * bytes));
  });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, EigenBatch);
PUMICE_INSTANTIATE_JOB(run_on_cpu, SvdBatch);
PUMICE_INSTANTIATE_JOB(run_on_cpu, QrBatch);

template <class T>
void run_on_cpu(const Executor& /*executor*/, const BidiagonalStep<T>& job) {
  cpu::in_default_float_mode([&] { small_kernels<T>().bidiagonal_step(job); });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, BidiagonalStep);

template <class Step>
void run_on_cpu(const Executor& executor, const Each<Step>& job) {
  // A term with a division takes about as long as this many of a product's multiply-adds.
  constexpr double kCostOfTerm = 32;
  const double terms = kCostOfTerm * static_cast<double>(job.items) * static_cast<double>(job.length);
  dense::Crew::of<double>(executor, terms, 0).share_out(job.items, 1, [&](Range items) {
    const Step step = job.step;  // which no store can change
    for (auto item = static_cast<int>(items.begin); item < items.end; ++item) step(HostLanes{}, item);
  });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, EachFixSigns);
PUMICE_INSTANTIATE_MERGE_STEPS(run_on_cpu);

// A thread keeps the same columns of tiles in its cache. Steps walk them in alternate directions, and so
// start with what the last one left there.
template <class T>
void run_on_cpu(const Executor& executor, const TridiagonalPanel<T>& job) {
  const auto& kernels = cpu::active_table<TridiagonalKernels<T>>();
  const int first = job.first_tile();
  // A step has three barriers, so it must be worth several threads by itself.
  const std::int64_t entries = std::int64_t{job.tiles_from(first)} * kTile * kTile;
  const bool is_shared = dense::Crew::of<T>(executor, 0, static_cast<double>(entries)).workers() > 1;
  const Team team{is_shared ? executor.threads() : 1, job.heads.size() * entries * std::int64_t{sizeof(T)}};
  int field = 0;
  cpu::on_team(team, [&](const cpu::Worker& worker) {
    for (auto head = static_cast<int>(job.heads.begin); head < job.heads.end; ++head) {
      if (worker.rank == 0) field = kernels.start(job, head);
      worker.barrier();
      for (int done = 0; done <= job.tiles() - first; ++done) {
        const int place = head % 2 == 0 ? done : job.tiles() - first - done;
        if (worker.takes(place)) kernels.tiles(job, head, place == 0 ? job.tiles() : first + place - 1);
      }
      worker.barrier();
      const Range tile_rows = worker.share_of({first, job.tiles()});
      if (tile_rows.size() > 0) kernels.rows(job, head, field, tile_rows);
      worker.barrier();
    }
  });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, TridiagonalPanel);

}  // namespace pumice::spectral
