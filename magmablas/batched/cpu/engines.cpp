#include "magmablas/batched/cpu/engines.hpp"

#include "control/memory/scratch.hpp"
#include "magmablas/batched/cpu/kernels.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/kernel_table.hpp"
#include "magmablas/common/share_out.hpp"

namespace pumice::batched {
namespace {

constexpr std::int64_t kMostOnStack = 1100;  // order 33, if real

// Products with no terms, of any size.
template <class T>
void scale(const Products<T>& job, Range members) {
  for (std::int64_t member = members.begin; member < members.end; ++member) {
    const Matrix<T> c = job.c_of(member);
    for (std::int64_t j = 0; j < c.columns; ++j) {
      for (std::int64_t i = 0; i < c.rows; ++i) job.finish(c.at(i, j), T{});
    }
  }
}

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const Systems<T>& job) {
  if (job.order() > kSmallOrder) return run_on_vendor(executor, job);
  const int threads = executor.threads();
  const auto kernel = cpu::active_table<Kernels<T>>().systems;
  const std::int64_t vectors = job.rows * tile_pitch(job.columns) * kParts<T>;
  Scratch scratch(executor);
  auto* tiles = vectors > kMostOnStack ? scratch.take<WidestVector>(threads * vectors) : nullptr;
  cpu::in_default_float_mode([&] {
    cpu::on_team(threads, [&](const cpu::Worker& worker) {
      WidestVector on_stack[kMostOnStack];
      kernel(job, worker.share_of({0, job.count}),
             tiles != nullptr ? tiles + (worker.rank * vectors) : on_stack);
    });
  });
}

template <class T>
void run_on_cpu(const Executor& executor, const Products<T>& job) {
  if (job.depth > 0 && job.order() > kMostProductOrder) return run_on_vendor(executor, job);
  const auto kernel = job.depth == 0 ? scale<T> : cpu::active_table<Kernels<T>>().products;
  cpu::share_out(job.count, executor.threads(), [&](Range members) { kernel(job, members); });
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Systems);
PUMICE_INSTANTIATE_JOB(run_on_cpu, Products);

}  // namespace pumice::batched
