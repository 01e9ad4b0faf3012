// The small jobs on one thread, which is a group of one lane.
#include "magmablas/common/simd_table.hpp"
#include "magmablas/spectral/cpu/kernels.hpp"
#include "magmablas/spectral/ops/small_solvers.hpp"

namespace pumice::cpu::PUMICE_ISA {
namespace {

using namespace spectral;

struct Thread {
  static constexpr bool leads() { return true; }
  static constexpr bool stores() { return true; }
  static constexpr bool any(bool condition) { return condition; }
  static void sync() {}

  template <class Visit>
  static void share(int count, const Visit& visit) {
    for (int i = 0; i < count; ++i) visit(i);
  }
  template <class Visit>
  static void share_entries(int rows, int columns, const Visit& visit) {
    for (int j = 0; j < columns; ++j) share(rows, [&](int i) { visit(i, j); });
  }

  // Rows lie side by side, so they share vectors.
  template <class Start, class Load, class Step, class Finish>
  [[gnu::noinline]] static void along_rows(int count, int steps, Start start, Load load, Step step,
                                           Finish finish) {
    constexpr int kRows = 128;
    decltype(start(0)) held[kRows];
    for (int first = 0; first < count; first += kRows) {
      const int rows = lesser(kRows, count - first);
      for (int i = 0; i < rows; ++i) held[i] = start(first + i);
      for (int k = 0; k < steps; ++k) {
#pragma omp simd
        for (int i = 0; i < rows; ++i) held[i] = step(first + i, k, held[i], load(first + i, k));
      }
      for (int i = 0; i < rows; ++i) finish(first + i, held[i]);
    }
  }

  // Enough chains at once to hide an FMA's latency.
  template <class Start, class Load, class Step, class Finish>
  [[gnu::noinline]] static void along_columns(int count, int steps, Start start, Load load, Step step,
                                              Finish finish) {
    constexpr int kChains = kIsComplex<decltype(start(0))> ? 4 : 8;
    for (int first = 0; first < count; first += kChains) {
      decltype(start(0)) held[kChains];
      PUMICE_UNROLL
      for (int j = 0; j < kChains; ++j) held[j] = start(lesser(first + j, count - 1));
      for (int k = 0; k < steps; ++k) {
        PUMICE_UNROLL
        for (int j = 0; j < kChains; ++j)
          held[j] = step(lesser(first + j, count - 1), k, held[j], load(lesser(first + j, count - 1), k));
      }
      PUMICE_UNROLL
      for (int j = 0; j < kChains; ++j) finish(lesser(first + j, count - 1), held[j]);
    }
  }
};

template <class Job>
void solve(const Job& job, Range members, std::byte* memory) {
  for (std::int64_t member = members.begin; member < members.end; ++member) {
    Workspace workspace{memory, kHostColumnBytes};
    Solver<Job>(job, workspace).run(Thread{}, job, member);
  }
}

template <class T>
void finish_step(const BidiagonalStep<T>& shared) {
  const BidiagonalStep<T> job = shared;  // which no store can change
  const dense::Householder<T> reflector = job.reflector();
  for (std::int64_t index = 0; index < job.indices(); ++index) job.finish(reflector, index);
}

}  // namespace

template <class T>
constexpr SmallKernels<T> filled(Compiled<SmallKernels<T>> /*table*/) {
  return {{solve<EigenBatch<T>>, solve<SvdBatch<T>>, solve<QrBatch<T>>}, finish_step<T>};
}
PUMICE_INSTANTIATE_TABLE(SmallKernels);

}  // namespace pumice::cpu::PUMICE_ISA
