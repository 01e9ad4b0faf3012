// BLAS and the factorisations have the model's bits on every engine, alone and in a batch.
#include <gtest/gtest.h>

#include <array>
#include <map>
#include <string>
#include <vector>

#include "testing/unit/dense/calls_fixture.hpp"
#include "testing/unit/support/float_mode.hpp"
#include "testing/unit/support/gpu_share.hpp"

namespace pumice::test::calls {
namespace {

class DenseOrder : public CallTest {
 protected:
  void expect_model(const Routine& routine, Sizes sizes, int trial, bool special,
                    const std::vector<Route>& on_routes, int64_t ld = 0) const {
    const Call call = drawn(routine, sizes, trial, special);
    const State expected = modelled(call);
    for (const Route& route : on_routes) {
      EXPECT_TRUE(same_bits(on(route, {call}, false, ld)[0], expected, precision()))
          << label(routine, sizes, trial) << ", on " << route.name;
    }
  }
};

TEST_P(DenseOrder, AllOptionsWithSmallBlocks) {
  Random random(1);
  for (const Routine& routine : routines()) {
    for (int trial = 0; trial < std::max(2 * routine.combinations, 24) && !HasFailure(); ++trial) {
      const auto size = [&] { return random.between(1, random.below(4) == 0 ? 4 : 40); };
      shrink_blocks(trial);
      const bool special = trial / routine.combinations % 2 == 1;
      expect_model(routine, {size(), size(), size() - 1}, trial, special, engines());
    }
  }
}

TEST_P(DenseOrder, UsualBlocks) {
  int trial = 0;
  for (const Routine& routine : routines()) {
    for (const Sizes sizes : {Sizes{70, 67, 20}, {135, 1, 9}, {9, 131, 3}})
      expect_model(routine, sizes, ++trial, false, engines());
  }
}

// Past a packed block in each direction, past the side of a thread's block, and past one or more segments.
TEST_P(DenseOrder, LongSides) {
  int trial = 0;
  for (const Sizes sizes :
       {Sizes{270, 7, 520}, {1600, 3, 5}, {3, 1600, 5}, {5, 3, 4096}, {17, 7, 4097}, {3, 9, 13000}}) {
    for (int turn = 0; turn < 2; ++turn) expect_model(routine("gemm"), sizes, trial += 5, false, engines());
  }
  for (trial = 0; trial < 8; trial += 3) {
    expect_model(routine("syrk"), {0, 7, 8200}, trial, false, engines());
    expect_model(routine("syr2k"), {0, 19, 530}, trial, false, engines());
  }
  expect_model(routine("getrf"), {9000, 11, 0}, 0, false, engines());
  expect_model(routine("getrs"), {1100, 2, 0}, 1, false, engines());
}

// Rows of one segment and of many, and triangles around a vector, a warp, a segment and a few of them.
TEST_P(DenseOrder, LongVectors) {
  int trial = 0;
  for (const Sizes sizes : {Sizes{64, 64, 0},
                            {33, 65, 0},
                            {2100, 5, 0},
                            {5, 449, 0},
                            {20, 2100, 0},
                            {1, 20'000, 0},
                            {3, 9000, 0}}) {
    for (int form = 0; form < 3; ++form) expect_model(routine("gemv"), sizes, ++trial, false, engines());
    expect_model(routine("ger"), sizes, 3 * trial, false, engines());
  }
  for (const char* name : {"hemv", "trmv", "trsv", "ger"}) {
    for (const magma_int_t order : {32, 33, 64, 65, 128, 163, 270}) {
      for (int form = 0; form < 3; ++form) {
        ++trial;
        expect_model(routine(name), {order, 3, 0}, trial, trial % 5 == 0, engines());
      }
    }
  }
}

// As little work as reaches each of the GPU's dense kernels, for compute-sanitizer.
TEST_P(DenseOrder, EachKernel) {
  const auto expect = [&](const char* name, Sizes sizes, int trial) {
    expect_model(routine(name), sizes, trial, false, {fastest(side())});
  };
  int turn = 0;
  for (const char* name : {"gemv", "hemv", "trmv", "trsv", "ger", "symm", "trmm", "trsm", "getrs", "potrf"})
    expect(name, {70, 37, 20}, ++turn);
  for (const int trial : {0, 1}) expect("gemv", {9, 2200, 0}, trial);
  expect("gemm", {5, 3, 4100}, 1);
  for (const bool has_features : {true, false}) {
    dense::gpu_blocking.clusters = dense::gpu_blocking.mma = has_features;
    dense::gpu_blocking.most_panel_blocks = has_features ? 3 : 2;
    expect("gemm", {70, 37, 20}, ++turn);
    expect("getrf", {1100, 4, 0}, 0);
    expect("gels", {600, 4, 0}, 0);
  }
  expect("geqrf", {40, 35, 0}, 0);
}

TEST_P(DenseOrder, InversesOfMoreThanOnePanel) {
  const char* const names[] = {"trtri", "getri", "potri", "trtri"};
  expect_model(routine(names[precision().element % 4]), {515, 0, 0}, precision().element, false,
               {fastest(side())});
}

TEST_P(DenseOrder, CallersFloatModeChangesNothing) {
  for (const Routine& routine : routines()) {
    Call call = drawn(routine, {37, 35, 9}, 2, true);
    const State expected = modelled(call);
    call.library = [library = call.library](const Site& at) {
      const FloatMode odd{FE_UPWARD, true};
      set_float_mode(odd);
      library(at);
      const FloatMode after = current_float_mode();
      set_float_mode({});
      EXPECT_TRUE(after == odd);
    };
    for (const Route& route : engines())
      EXPECT_TRUE(same_bits(on(route, {call})[0], expected, precision()))
          << routine.name << " on " << route.name;
  }
}

TEST_P(DenseOrder, WideLeadingDimensions) {
  if (side() == Side::kGpu && !may_take_from_gpu(11 * kGiB)) GTEST_SKIP() << kNeedsWholeGpu;
  const auto past = [](int64_t bytes) { return (bytes / precision().element_bytes()) + 1; };
  for (const Routine& routine : routines()) {
    expect_model(routine, {3, 3, 3}, 1, false, {fastest(side())}, past(2 * kGiB));
    if (precision() == Precision::kS)
      expect_model(routine, {40, 40, 40}, 0, false, {fastest(side())}, past(kGiB / 4));
  }
}

// A release that changes one of these says so in docs/guide/upgrading.md.
TEST_P(DenseOrder, StoredDigests) {
  const std::map<std::string, std::array<uint32_t, 4>> digests{
      {"gemv", {0, 0, 0, 0}},  {"hemv", {0, 0, 0, 0}},  {"trmv", {0, 0, 0, 0}},  {"trsv", {0, 0, 0, 0}},
      {"ger", {0, 0, 0, 0}},   {"gemm", {0, 0, 0, 0}},  {"symm", {0, 0, 0, 0}},  {"syrk", {0, 0, 0, 0}},
      {"syr2k", {0, 0, 0, 0}}, {"trmm", {0, 0, 0, 0}},  {"trsm", {0, 0, 0, 0}},  {"trtri", {0, 0, 0, 0}},
      {"getrf", {0, 0, 0, 0}}, {"getrs", {0, 0, 0, 0}}, {"gesv", {0, 0, 0, 0}},  {"getri", {0, 0, 0, 0}},
      {"potrf", {0, 0, 0, 0}}, {"potrs", {0, 0, 0, 0}}, {"posv", {0, 0, 0, 0}},  {"potri", {0, 0, 0, 0}},
      {"geqrf", {0, 0, 0, 0}}, {"ungqr", {0, 0, 0, 0}}, {"unmqr", {0, 0, 0, 0}}, {"gels", {0, 0, 0, 0}},
  };
  for (const Routine& routine : routines()) {
    const State state = on(fastest(side()), {drawn(routine, {203, 150, 4200}, 1)})[0];
    EXPECT_EQ(digest_of(state), digests.at(routine.name).at(precision().element)) << routine.name;
  }
}

INSTANTIATE_TEST_SUITE_P(, DenseOrder, CallTest::all(), CallTest::name_of);

// Too large for the model: the GPU's biggest tiles, tallest panels and look-ahead, against the CPU.
using DenseOrderLarge = DenseOrder;

TEST_P(DenseOrderLarge, GpuHasTheCpusBits) {
  const auto compare = [&](const Routine& routine, Sizes sizes, int trial) {
    const Call call = drawn(routine, sizes, trial);
    EXPECT_TRUE(
        same_bits(on(fastest(Side::kGpu), {call})[0], on(fastest(Side::kCpu), {call})[0], precision()))
        << label(routine, sizes, trial);
  };
  int trial = precision().element;
  for (const Routine& routine : routines()) compare(routine, {1102, 900, 300}, trial += 5);
  for (const Sizes sizes :
       {Sizes{2302, 2100, 70}, {2049, 1797, 33}, {100'000, 40, 40}, {40, 40, 100'000}, {500, 600, 4200}})
    compare(routine("gemm"), sizes, trial += 2);
  compare(routine("syrk"), {0, 2302, 70}, trial);
  for (const bool clusters : {true, false}) {
    dense::gpu_blocking.clusters = clusters;
    for (const Sizes sizes : {Sizes{3000, 70, 0}, {8100, 40, 0}, {20'000, 40, 0}, {150'000, 9, 0}})
      compare(routine("getrf"), sizes, 0);
  }
}

INSTANTIATE_TEST_SUITE_P(, DenseOrderLarge,
                         ::testing::Combine(::testing::Range(0, 4), ::testing::Values(Side::kGpu)),
                         CallTest::name_of);

using BatchOrder = DenseOrder;

// The orders lie on both sides of the limits of the kernels for small members.
TEST_P(BatchOrder, MembersHaveTheSingleCallsBits) {
  int trial = 0;
  for (const magma_int_t order : {1, 2, 3, 4, 6, 7, 8, 11, 16, 17, 22, 24, 32, 34, 48, 49, 64, 65, 97, 150}) {
    for (const Routine& routine : routines()) {
      if (!routine.has_batch || HasFailure()) continue;
      for (int turn = 0; turn < (order < 40 ? 4 : 2); ++turn) {
        const Sizes sizes{order, turn % 2 == 0 ? order : 1 + (order / 5), order};
        const bool special = (++trial / 4) % 2 == 1;
        std::vector<Call> members;
        std::vector<State> alone;
        for (int member = 0; member < (order < 20 ? 19 : 3); ++member) {
          members.push_back(drawn(routine, sizes, trial, special, member));
          alone.push_back(on(routes(Side::kCpu).end()[-2], {members.back()})[0]);
        }
        for (const Route& route : order < 40 ? engines(true) : std::vector{fastest(side())}) {
          const std::vector<State> found = on(route, members, true);
          for (size_t member = 0; member < members.size(); ++member) {
            ASSERT_TRUE(same_bits(found[member], alone[member], precision()))
                << label(routine, sizes, trial) << ", member " << member << " on " << route.name;
          }
        }
      }
      ++trial;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, BatchOrder, CallTest::all(), CallTest::name_of);

}  // namespace
}  // namespace pumice::test::calls
