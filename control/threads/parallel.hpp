// The host threads that a call may use, and the library's one parallel region.
#pragma once

#include <cstdint>

#include "control/threads/function_ref.hpp"

namespace pumice {

// OpenMP's thread count; but 1 inside a parallel region, and in a child after fork, where libgomp hangs.
int available_threads();
// Whether this process came from a fork, before the library was loaded or after.
bool in_forked_child();

// The threads of one parallel region, and its work: the bytes that one thread would stream in the same time.
struct Team {
  // A region that states no work is taken for one pass over its call's.
  Team(int thread_count, std::int64_t bytes = 0) : threads(thread_count), work(bytes) {}

  int threads;
  std::int64_t work;
};

// Runs body(rank, size) on each worker of the team; or on one, where a team would be slower or its
// stacks too small. The body must not throw.
void in_parallel(Team team, FunctionRef<void, int, int> body);

// Inside a region of several workers, returns once all of them have called it.
void wait_for_team();

// The work of the calling thread's current call, or 0 if it is unknown.
void expect_host_work(std::int64_t bytes);

}  // namespace pumice
