#include "control/threads/threads.hpp"

#include <omp.h>
#include <pthread.h>

#include <atomic>
#include <fstream>
#include <sstream>
#include <string>

namespace pumice {
namespace {

std::atomic<bool> forked{false};

// A child that loads the library itself has missed the fork, but Linux remembers it.
bool was_forked_without_exec() {
  constexpr int kFieldsBeforeFlags = 6;   // after the program's name, which may hold any character
  constexpr unsigned kForkNoExec = 0x40;  // PF_FORKNOEXEC
  std::string status;
  std::getline(std::ifstream("/proc/self/stat"), status, '\0');
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  for (int k = 0; k < kFieldsBeforeFlags; ++k) fields >> status;
  unsigned flags = 0;
  return fields >> flags && (flags & kForkNoExec) != 0;
}

// At load, not in magma_init: the parent may have started OpenMP's threads by itself.
[[gnu::constructor]] void watch_for_fork() {
  forked.store(was_forked_without_exec());
  pthread_atfork(nullptr, nullptr, [] { forked.store(true); });
}

}  // namespace

bool in_forked_child() { return forked.load(std::memory_order_relaxed); }

int available_threads() { return in_forked_child() || omp_in_parallel() != 0 ? 1 : omp_get_max_threads(); }

}  // namespace pumice
