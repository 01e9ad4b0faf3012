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
    T* c = job.c[member] + job.c.origin(job.rows);
    for (std::int64_t j = 0; j < job.columns; ++j) {
      for (std::int64_t i = 0; i < job.rows; ++i) job.finish(c + job.c.layout().at(i, j), T{});
    }
  }
}

}  // namespace

template <class T>
void CpuEngines<T>::small_systems(const Executor& executor, const Systems<T>& job) {
  const int threads = executor.threads();
  const auto kernel = cpu::active_table<Kernels<T>>().systems;
  const std::int64_t vectors = job.rows * tile_pitch(job.columns) * kParts<T>;
  Scratch scratch(executor);
  auto* tiles = vectors > kMostOnStack ? scratch.take<WidestVector>(threads * vectors) : nullptr;
  cpu::in_default_float_mode([&] {
    cpu::on_team(threads, [&](const cpu::Worker& thread) {
      WidestVector on_stack[kMostOnStack];
      kernel(job, thread.share_of({0, job.count}),
             tiles != nullptr ? tiles + (thread.rank * vectors) : on_stack);
    });
  });
}

template <class T>
bool CpuEngines<T>::small_products(const Products<T>& job, int threads) {
  if (job.depth > 0 && job.order() > kMostProductOrder) return false;
  const auto kernel = job.depth == 0 ? scale<T> : cpu::active_table<Kernels<T>>().products;
  cpu::share_out(job.count, threads, [&](Range members) { kernel(job, members); });
  return true;
}

PUMICE_INSTANTIATE_CLASS(CpuEngines);

}  // namespace pumice::batched
