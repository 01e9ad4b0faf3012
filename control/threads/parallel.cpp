#include "control/threads/parallel.hpp"

#include <omp.h>
#include <pthread.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <utility>

#include "control/threads/backoff.hpp"

namespace pumice {
namespace {

using Clock = Backoff::Clock;
using Duration = Backoff::Duration;

// One thread's speed over data in its caches, to a factor of two on current x86 and Arm servers.
constexpr std::int64_t kBytesPerNanosecond = 10;
// In a shorter region, all workers are assumed to take as long as the first. Adding up their times on one
// cache line would slow it measurably.
constexpr std::chrono::microseconds kBriefWork{20};
// The largest stack use of a CPU kernel, plus a quarter.
constexpr std::size_t kLeastStackBytes = std::size_t{160} << 10;

std::atomic<bool> forked{false};
thread_local std::int64_t work_of_call = 0;
// A worker's time at barriers, which is not work.
thread_local Duration waited{};

// A child that loads the library itself has missed the fork, but Linux remembers it.
bool was_forked_without_exec() {
  constexpr unsigned kForkNoExec = 0x40;  // PF_FORKNOEXEC
  std::FILE* file = std::fopen("/proc/self/stat", "re");
  if (file == nullptr) return false;
  std::array<char, 512> status{};
  const std::size_t length = std::fread(status.data(), 1, status.size() - 1, file);
  std::fclose(file);
  // The flags are the seventh field after the program's name, which may hold any character.
  const auto* fields = static_cast<const char*>(memrchr(status.data(), ')', length));
  unsigned flags = 0;
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): the kernel printed it with %u
  if (fields == nullptr || std::sscanf(fields, ") %*s %*s %*s %*s %*s %*s %u", &flags) != 1) return false;
  return (flags & kForkNoExec) != 0;
}

// At load, not in magma_init: the parent may have started OpenMP's threads by itself.
[[gnu::constructor]] void watch_for_fork() {
  forked.store(was_forked_without_exec());
  pthread_atfork(nullptr, nullptr, [] { forked.store(true); });
}

Duration time_alone(std::int64_t work) {
  return work > 0 ? std::chrono::nanoseconds(work / kBytesPerNanosecond) : Duration::max();
}

std::size_t stack_left() {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return SIZE_MAX;
  void* lowest = nullptr;
  std::size_t bytes = 0;
  pthread_attr_getstack(&attributes, &lowest, &bytes);
  pthread_attr_destroy(&attributes);
  return static_cast<std::size_t>(static_cast<char*>(__builtin_frame_address(0)) -
                                  static_cast<char*>(lowest));
}

// Measured, since every loaded library's thread-local storage comes out of OMP_STACKSIZE.
bool workers_have_stack(int threads) {
  std::size_t left = SIZE_MAX;
#pragma omp parallel num_threads(threads)
  if (omp_get_thread_num() == 1) left = stack_left();
  if (left >= kLeastStackBytes) return true;
  std::fprintf(stderr,
               "pumice: using one thread, since OpenMP's have %zu KiB of stack left and need %zu; raise "
               "OMP_STACKSIZE\n",
               left >> 10, kLeastStackBytes >> 10);
  return false;
}

}  // namespace

bool in_forked_child() { return forked.load(std::memory_order_relaxed); }

int available_threads() { return in_forked_child() || omp_in_parallel() != 0 ? 1 : omp_get_max_threads(); }

void expect_host_work(std::int64_t bytes) { work_of_call = bytes; }

void wait_for_team() {
  const Clock::time_point arrived = Clock::now();
#pragma omp barrier
  waited += Clock::now() - arrived;
}

void in_parallel(Team team, FunctionRef<void, int, int> body) {
  if (team.threads == 1) return body(0, 1);
  static const bool have_stack = workers_have_stack(team.threads);
  const Clock::time_point start = Clock::now();
  const Duration alone = time_alone(team.work > 0 ? team.work : work_of_call);
  if (!have_stack || (may_back_off.load() && !process_backoff.allows_team(start, alone))) return body(0, 1);

  std::atomic<Duration::rep> work{0};
#pragma omp parallel num_threads(team.threads)
  {
    const int rank = omp_get_thread_num();
    const int size = omp_get_num_threads();
    const Clock::time_point began = Clock::now();
    body(rank, size);
    const Duration worked = Clock::now() - began - std::exchange(waited, {});
    const Duration brief = std::min<Duration>(worked, kBriefWork);
    const Duration counted = worked - brief + (rank == 0 ? size * brief : Duration{});
    if (counted > Duration{}) work.fetch_add(counted.count(), std::memory_order_relaxed);
  }
  const Clock::time_point end = Clock::now();
  process_backoff.record(end, end - start, Duration(work.load()));
}

}  // namespace pumice
