#include "control/threads/threads.hpp"

#include <omp.h>
#include <pthread.h>

#include <atomic>

namespace pumice {
namespace {

std::atomic<bool> forked{false};

// At load, not in magma_init: the parent may have started OpenMP's threads by itself.
[[gnu::constructor]] void watch_for_fork() {
  pthread_atfork(nullptr, nullptr, [] { forked.store(true); });
}

}  // namespace

bool in_forked_child() { return forked.load(std::memory_order_relaxed); }

int available_threads() { return in_forked_child() || omp_in_parallel() != 0 ? 1 : omp_get_max_threads(); }

}  // namespace pumice
