// Two simulated GPUs that take CUDA's place under the run time, so that its logic and its handling of faults
// are tested on any machine. A stream runs its work only when it is waited for, which exposes a missing wait.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>

#include "control/devices/driver.hpp"

namespace pumice::test {

struct Simulation {
  std::atomic<bool> broken{false};                 // every call fails, as on a broken context
  std::atomic<Stream> capturing{nullptr};          // the stream being captured
  std::atomic<int> allocations_until_failure{-1};  // on this one of any kind, host too; negative for never
  std::atomic<std::size_t> most_host_bytes{SIZE_MAX};  // of one aligned allocation
  std::atomic<int> synchronizations{0};
  std::atomic<int> allocations{0};          // of device and pinned memory, ever
  std::atomic<unsigned> contexts{0};        // a bit for each GPU that has one
  std::atomic<bool> capture_spoilt{false};  // by an allocation or a free, as in CUDA's global mode
  std::atomic<bool> shut_down{false};       // as after CUDA's exit handler
  std::atomic<bool> full{false};            // reports no memory, until some is freed
  std::atomic<bool> shares_managed_memory{true};
  std::atomic<unsigned> resets{0};  // as by cudaDeviceReset
  std::atomic<bool> has_cusolver{true};
};

Simulation& simulation();

// Blocks, streams, events and cuBLAS handles that exist.
std::size_t live_resources();
// Stands for a kernel launch.
void enqueue(Stream stream, std::function<void()> work);
// Makes a range of host memory count as living elsewhere, until forget().
void pretend(const void* start, std::size_t bytes, Location location);
void forget(const void* start);

}  // namespace pumice::test
