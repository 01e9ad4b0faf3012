// The host's engines for batches: threads share out the members.
#pragma once

#include <algorithm>

#include "control/queues/executor.hpp"
#include "magmablas/batched/ops/sizes.hpp"
#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

// False, with nothing done, past kSmallOrder.
template <class T>
bool run_on_cpu(const Executor& executor, const Systems<T>& job);
template <class T>
void run_on_cpu(const Executor& executor, const SolveStart<T>& job);

inline void run_on_cpu(const Executor& /*executor*/, const Pointers& job) {
  for (std::int64_t k = 0; k < job.count; ++k) job.write(k);
}

inline void run_on_cpu(const Executor& /*executor*/, const Survey& job) {
  *job.findings = {};
  for (std::int64_t member = 0; member < job.count; ++member) {
    if (const int level = job.note(member, *job.findings); level >= 0) ++job.findings->by_level[level];
  }
}

inline bool has_stray_pivot(const magma_int_t* pivots, std::int64_t order) {
  return std::any_of(pivots, pivots + order,
                     [&](magma_int_t pivot) { return exchanged_row(pivot, order) < 0; });
}

}  // namespace pumice::batched
