// The host's engines for batches: threads share out the members.
#include "control/memory/scratch.hpp"
#include "magmablas/batched/cpu/kernels.hpp"
#include "magmablas/batched/ops/sizes.hpp"
#include "magmablas/common/kernel_table.hpp"
#include "magmablas/common/team.hpp"

namespace pumice::batched {
namespace {

constexpr std::int64_t kMostOnStack = 1100;  // order 33, if real

}  // namespace

template <class T>
bool run_on_cpu(const Executor& executor, const Systems<T>& job) {
  if (job.order() > kSmallOrder) return false;
  const int threads = executor.threads();
  const auto kernel = cpu::active_table<Kernels<T>>().systems;
  const std::int64_t vectors = job.rows * tile_pitch(job.columns) * kParts<T>;
  Scratch scratch(executor);
  auto* tiles = vectors > kMostOnStack ? scratch.take<WidestVector>(threads * vectors) : nullptr;
  cpu::on_team(threads, [&](const cpu::Worker& worker) {
    WidestVector on_stack[kMostOnStack];
    kernel(job, worker.share_of({0, job.count}),
           tiles != nullptr ? tiles + (worker.rank * vectors) : on_stack);
  });
  return true;
}

template <class T>
void run_on_cpu(const Executor& executor, const SolveStart<T>& job) {
  cpu::share_out(job.count, executor.threads(), [&](Range members) {
    for (std::int64_t member = members.begin; member < members.end; ++member) {
      const bool stray = has_stray_pivot(job.pivots[member], job.rows);
      if (job.task == Task::kInvert) {
        std::int64_t k = 0;
        while (k < job.rows && !equals_zero(*job.a_of(member).at(k, k))) ++k;
        job.info[member] = static_cast<magma_int_t>(k < job.rows ? k + 1 : 0);
      }
      if (job.task == Task::kInvert ? job.info[member] != 0 : !stray) continue;
      const Matrix<T> b = job.b_of(member);
      for (std::int64_t j = 0; j < b.columns; ++j) {
        for (std::int64_t i = 0; i < b.rows; ++i) *b.at(i, j) = job.entry(stray, i, j);
      }
    }
  });
}

void run_on_cpu(const Executor& /*executor*/, const Pointers& job) {
  for (std::int64_t k = 0; k < job.count; ++k) job.write(k);
}

void run_on_cpu(const Executor& /*executor*/, const Survey& job) {
  *job.findings = {};
  for (std::int64_t member = 0; member < job.count; ++member) {
    if (const int level = job.note(member, *job.findings); level >= 0) ++job.findings->by_level[level];
  }
}

PUMICE_INSTANTIATE_OFFER(run_on_cpu, Systems);
PUMICE_INSTANTIATE_JOB(run_on_cpu, SolveStart);

}  // namespace pumice::batched
