// The ways in which this machine can run a call, and a fixture that skips GPU tests where there is no GPU.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "control/routing/routing.hpp"
#include "magma_v2.h"
#include "testing/support/library.hpp"
#include "testing/support/memory.hpp"
#include "testing/support/precision.hpp"

namespace pumice::test {

// kGpu stands for every route that needs a GPU, including those that bring its data to the CPU.
enum class Side : uint8_t { kCpu, kGpu };

// Threads on a threaded route: odd, so that work is not shared out evenly.
inline constexpr int kSeveralThreads = 3;

struct Route {
  std::string name;
  Memory memory;
  magma_route_t forced;
  Isa isa;
  int threads;
};

// kCpu: each instruction set on one thread and on several. kGpu: device memory first, then pinned and
// managed memory, then the forced routes.
std::vector<Route> routes(Side side);

// Just enough for a team of kSeveralThreads, with a margin for shapes that round their sides down.
int64_t threaded_elements(const Precision& precision);

// Makes the queue, the default queue and the calling thread take a route while it lives.
class ScopedRoute {
 public:
  ScopedRoute(const Route& route, magma_queue_t queue);
  ~ScopedRoute();
  ScopedRoute(const ScopedRoute&) = delete;
  ScopedRoute& operator=(const ScopedRoute&) = delete;
  ScopedRoute(ScopedRoute&&) = delete;
  ScopedRoute& operator=(ScopedRoute&&) = delete;

 private:
  magma_queue_t queue_;
  int threads_before_;
};

class RouteTest : public ::testing::Test {
 protected:
  [[nodiscard]] virtual Side side() const = 0;
  [[nodiscard]] Memory memory() const { return side() == Side::kCpu ? Memory::kHost : Memory::kDevice; }
  [[nodiscard]] magma_queue_t queue() const { return library_.queue(); }
  void SetUp() override;

 private:
  Library library_;
};

}  // namespace pumice::test
