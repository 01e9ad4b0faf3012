// Runs calls on every engine of one side, in one precision.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>
#include <tuple>
#include <vector>

#include "control/routing/routing.hpp"
#include "magmablas/dense/blocking.hpp"
#include "testing/unit/dense/calls.hpp"

namespace pumice::test::calls {

class CallTest : public RouteTest, public ::testing::WithParamInterface<std::tuple<int, Side>> {
 public:
  static auto all() {
    return ::testing::Combine(::testing::Range(0, 4), ::testing::Values(Side::kCpu, Side::kGpu));
  }
  static std::string name_of(const ::testing::TestParamInfo<ParamType>& info) {
    return kPrecisions.at(std::get<0>(info.param)).letter +
           std::string(std::get<1>(info.param) == Side::kCpu ? "_cpu" : "_gpu");
  }

 protected:
  [[nodiscard]] Side side() const override { return std::get<1>(GetParam()); }
  [[nodiscard]] static const Precision& precision() { return kPrecisions.at(std::get<0>(GetParam())); }

  // Even the smallest work gets a route's threads.
  void SetUp() override {
    RouteTest::SetUp();
    magma_get_last_error();
    Thresholds eager = kBuiltThresholds;
    eager.openmp_min_bytes = eager.bytes_per_thread = 1;
    thresholds_in_use = eager;
    dense::cpu_blocking.bytes_per_thread = 256;
  }
  void TearDown() override {
    thresholds_in_use = kBuiltThresholds;
    dense::cpu_blocking = cpu_;
    dense::gpu_blocking = gpu_;
  }

  // So that small matrices reach every branch. The GPU also goes without each of its optional features.
  static void shrink_blocks(int trial) {
    for (dense::Blocking* blocking : {&dense::cpu_blocking, &dense::gpu_blocking}) {
      blocking->leaf_order = 3 + (trial % 11);
      blocking->panel_width = 2 + (trial % 7);
      blocking->expansion_bytes = 2000;
    }
    dense::gpu_blocking.look_ahead = 4 + (trial % 5);
    dense::gpu_blocking.clusters = trial % 3 != 0;
    dense::gpu_blocking.mma = trial % 4 != 0;
  }

  // Every instruction set on one thread and on several; or device memory, and host memory sent to the GPU.
  [[nodiscard]] std::vector<Route> engines(bool for_batch = false) const {
    std::vector<Route> chosen;
    for (const Route& route : routes(side())) {
      if (side() == Side::kCpu || route.name == "device" || (route.name == "host-forced-gpu" && !for_batch))
        chosen.push_back(route);
    }
    return chosen;
  }
  // For long work: each instruction set once, on one thread and on several by turns. Under
  // PUMICE_TEST_THINNING, most calls get none.
  [[nodiscard]] std::vector<Route> some_engines() const {
    const std::vector<Route> all = engines();
    std::vector<Route> chosen;
    if (std::getenv("PUMICE_TEST_THINNING") != nullptr && ++calls_ % kThinning != 1) return chosen;
    for (size_t i = 0; i < all.size(); i += 2)
      chosen.push_back(all[i + (side() == Side::kCpu ? turn_++ % 2 : 0)]);
    return chosen;
  }
  [[nodiscard]] static Route fastest(Side side) {
    return side == Side::kCpu ? routes(side).back() : routes(side).front();
  }

  static Call drawn(const Routine& routine, Sizes sizes, int trial, bool special = false, int member = 0) {
    Draw draw(precision(), sizes, trial, special && !routine.finite_only, member);
    return routine.draw(draw);
  }

  [[nodiscard]] std::vector<State> on(const Route& route, const std::vector<Call>& members,
                                      bool as_batch = false, int64_t ld = 0) const {
    const ScopedRoute scope(route, queue());
    return run(members, as_batch, precision(), route.memory, queue(), ld);
  }

  [[nodiscard]] static ::testing::Message label(const Routine& routine, Sizes sizes, int trial) {
    return ::testing::Message() << routine.name << ", sizes " << sizes.m << " " << sizes.n << " " << sizes.k
                                << ", trial " << trial;
  }

 private:
  static constexpr size_t kThinning = 5;

  mutable size_t calls_ = 0;
  mutable size_t turn_ = 0;
  dense::Blocking cpu_ = dense::cpu_blocking;
  dense::Blocking gpu_ = dense::gpu_blocking;
};

}  // namespace pumice::test::calls
