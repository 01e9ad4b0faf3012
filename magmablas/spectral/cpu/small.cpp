// Threads share the members of a small job.
#include "control/memory/scratch.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/kernel_table.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/spectral/cpu/small_kernels.hpp"
#include "magmablas/spectral/ops/small_solvers.hpp"

namespace pumice::spectral {
namespace {

// AVX-512's table is empty. On such short columns it gains a tenth, for a third of these kernels' compile
// time.
template <class T>
const SmallKernels<T>& kernels() {
  return cpu::active_table<SmallKernels<T>, Isa::kAvx2>();
}

template <class T, class Job>
void share_members(const Executor& executor, const Job& job) {
  const int threads = job.count > 1 ? executor.threads() : 1;
  const std::int64_t bytes =
      ceil_div(workspace_bytes(job, kHostColumnBytes), Scratch::kAlignment) * Scratch::kAlignment;
  const auto kernel = std::get<SmallKernel<Job>>(kernels<T>().of_jobs);
  Scratch scratch(executor);
  auto* memory = scratch.take<std::byte>(threads * bytes);
  cpu::in_default_float_mode([&] {
    cpu::on_team(threads, [&](const cpu::Worker& worker) {
      kernel(job, worker.share_of({0, job.count}), memory + (worker.rank * bytes));
    });
  });
}

}  // namespace

PUMICE_DEFINE_SMALL_JOBS(run_on_cpu, share_members);

template <class T>
void run_on_cpu(const Executor& /*executor*/, const BidiagonalStep<T>& job) {
  cpu::in_default_float_mode([&] { kernels<T>().bidiagonal_step(job); });
}
PUMICE_INSTANTIATE_JOB(run_on_cpu, BidiagonalStep);

}  // namespace pumice::spectral
