// The library's one parallel region.
#pragma once

#include <cstdint>

namespace pumice {

using WorkerFunction = void (*)(const void* body, int rank, int size);
void run_workers(int threads, WorkerFunction worker, const void* body);

// Runs body(rank, size) on each worker of a team of `threads`; or of one, where a team would be slower or its
// stacks too small. The body must not throw.
template <class Body>
void in_parallel(int threads, const Body& body) {
  run_workers(
      threads,
      [](const void* erased, int rank, int size) { (*static_cast<const Body*>(erased))(rank, size); }, &body);
}

// How much the calling thread's next regions will read and write, if the call knows; else 0.
void expect_host_work(std::int64_t bytes);

// On unless turned off, by a test or tuner that must get the threads it asks for.
void allow_backing_off(bool allowed);

class Backoff;
Backoff& backoff();

}  // namespace pumice
