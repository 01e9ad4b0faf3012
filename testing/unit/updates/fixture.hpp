// What the tests of the updates and the BLAS share.
#pragma once

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "testing/unit/support/routes.hpp"

namespace pumice::test {

inline std::string side_name(Side side) { return side == Side::kCpu ? "cpu" : "gpu"; }

// The routes that differ for routines with no kernel per instruction set.
inline std::vector<Route> update_routes(Side side, bool with_forced = false) {
  std::vector<Route> distinct;
  for (const Route& route : routes(side)) {
    if ((with_forced || route.forced == MagmaRouteAuto) && route.isa == best_isa()) distinct.push_back(route);
  }
  return distinct;
}

// Runs once on host memory and once on device memory.
class UpdateTest : public RouteTest, public ::testing::WithParamInterface<Side> {
 protected:
  [[nodiscard]] Side side() const override { return GetParam(); }

  template <class T>
  [[nodiscard]] Buffer<T> place(const std::vector<T>& values) const {
    return {memory(), values, queue()};
  }

  void TearDown() override {
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << magma_get_last_error_message();
  }
};

inline auto both_sides() { return ::testing::Values(Side::kCpu, Side::kGpu); }
inline std::string name_by_side(const ::testing::TestParamInfo<Side>& info) { return side_name(info.param); }

// Complex numbers are written as pairs of doubles.
inline magmaDoubleComplex* as_complex(const Buffer<double>& pairs) {
  return reinterpret_cast<magmaDoubleComplex*>(pairs.data());
}

}  // namespace pumice::test
