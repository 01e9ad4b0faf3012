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
    if (on_routes.empty()) return;
    const Call call = drawn(routine, sizes, trial, special);
    const State expected = modelled(call);
    for (const Route& route : on_routes) {
      EXPECT_TRUE(same_bits(on(route, {call}, false, ld)[0], expected, precision()))
          << label(routine, sizes, trial) << ", on " << route.name;
    }
  }
};

TEST_P(DenseOrder, AllOptionsWithSmallBlocks) {
  Random random(precision().element);
  for (const Routine& routine : routines()) {
    for (int trial = 0; trial < std::max(2 * routine.combinations, 12) && !HasFailure(); ++trial) {
      const auto size = [&] { return random.between(1, random.below(4) == 0 ? 4 : 40); };
      shrink_blocks(trial);
      const bool special = trial / routine.combinations % 2 == 1;
      expect_model(routine, {size(), size(), size() - 1}, trial, special, some_engines());
    }
  }
}

TEST_P(DenseOrder, UsualBlocks) {
  int trial = 0;
  for (const Routine& routine : routines()) {
    const Sizes thin = precision().is_complex() ? Sizes{9, 131, 3} : Sizes{135, 1, 9};
    for (const Sizes sizes : {Sizes{70, 67, 20}, thin})
      expect_model(routine, sizes, ++trial, false, some_engines());
  }
}

// Past a packed block in each direction, past the side of a thread's block, and past one or more segments.
TEST_P(DenseOrder, LongSides) {
  int trial = 2 * precision().element;
  for (const Sizes sizes :
       {Sizes{270, 7, 520}, {1600, 3, 5}, {3, 1600, 5}, {5, 3, 4096}, {17, 7, 4097}, {3, 9, 13000}}) {
    expect_model(routine("gemm"), sizes, trial += 5, false, some_engines());
  }
  for (trial = precision().element; trial < 8; trial += 5) {
    expect_model(routine("syrk"), {0, 7, 8200}, trial, false, some_engines());
    expect_model(routine("syr2k"), {0, 19, 530}, trial, false, some_engines());
  }
  expect_model(routine("getrf"), {9000, 11, 0}, 0, false, some_engines());
  expect_model(routine("getrs"), {1100, 2, 0}, 1, false, some_engines());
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
    for (int form = 0; form < 3; ++form) expect_model(routine("gemv"), sizes, ++trial, false, some_engines());
    expect_model(routine("ger"), sizes, 3 * trial, false, some_engines());
  }
  for (const char* name : {"hemv", "trmv", "trsv", "ger"}) {
    for (const magma_int_t order : {32, 33, 64, 65, 128, 163, 270}) {
      for (int form = 0; form < 3; ++form) {
        ++trial;
        expect_model(routine(name), {order, 3, 0}, trial, trial % 5 == 0, some_engines());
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
  for (const char* name : {"geqrf", "ungqr", "gels"}) expect(name, {40, 35, 33}, 0);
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

TEST(DenseHosts, SubnormalAlphaCountsUnderDenormalsAreZero) {
  const Library library;
  const double alpha = 0x1p-1030;
  const double x = 0x1p500;
  double a = 0;
  set_float_mode({FE_TONEAREST, true});
  magma_dsyr(MagmaLower, 1, alpha, &x, 1, &a, 1, library.queue());
  set_float_mode({});
  EXPECT_EQ(a, 0x1p-30);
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
      {"gemv", {0xdf0d216d, 0x6b996822, 0xfcc7359d, 0x570cf2ce}},
      {"hemv", {0x09e0e8e6, 0xf7a61fe9, 0x1fefc3c6, 0x988ac261}},
      {"trmv", {0x33c8bac7, 0x69d83130, 0x239a647d, 0x643fe7e9}},
      {"trsv", {0xb1402717, 0x4ec5ca91, 0x7130859d, 0xa008900b}},
      {"ger", {0xc7bde846, 0xb9af6eca, 0xd36bd01b, 0x9a6f9291}},
      {"gemm", {0x51f76b30, 0xdfdc1441, 0x08d1f040, 0x9baaf5c6}},
      {"symm", {0x4fb6511e, 0x1a6292e0, 0xbdc639b1, 0xd02f6e1b}},
      {"syrk", {0x5facf2b1, 0x9ba6afa2, 0xf740abee, 0xf7bd3c39}},
      {"syr2k", {0xd52d58cb, 0x21741cb1, 0x1b898e77, 0x0bbea5ad}},
      {"trmm", {0x557798bc, 0xc9a33f3f, 0x9a3fae3a, 0x76ff1bd9}},
      {"trsm", {0x430acee1, 0x4a89cf1d, 0xe60b01aa, 0xa47dac6b}},
      {"trtri", {0xd0bf67ef, 0xd9dac1a0, 0x137cfde8, 0x3503454a}},
      {"getrf", {0x5850f113, 0x649de246, 0x5078caf2, 0x4f00e247}},
      {"getrs", {0x0d4fa132, 0x94296c1b, 0xee60f167, 0xbc8bb5ab}},
      {"gesv", {0xe5993572, 0xc67ff9b8, 0x893ef1ff, 0xc42a5744}},
      {"getri", {0xc9cece0a, 0xf505c220, 0x0b5ebca8, 0x4e1d1d35}},
      {"potrf", {0xd21ae5a8, 0x20ef6423, 0x817adaa8, 0xcdec7be4}},
      {"potrs", {0xc14af1f2, 0x465d99e4, 0x71921703, 0xac02dbca}},
      {"posv", {0x4daf9c7a, 0x47b86b88, 0x1d2e7607, 0x7cea3b41}},
      {"potri", {0x61254e9e, 0xfa58651f, 0xca25b781, 0x9e51b8f8}},
      {"geqrf", {0x814e09b5, 0x6d342f1b, 0xac0e093e, 0x1b956fde}},
      {"ungqr", {0x580ef473, 0x5f6c11fb, 0xad302ad8, 0x1a906f51}},
      {"unmqr", {0xb0795da0, 0xf89e5651, 0x5028d8fa, 0x23bb7a9b}},
      {"gels", {0x110d4a1c, 0xf056a499, 0x8b268ef2, 0xbc4207b9}},
  };
  for (const Routine& routine : routines()) {
    const State state = on(fastest(side()), {drawn(routine, {203, 150, 4200}, 1)})[0];
    EXPECT_EQ(digest_of(state), digests.at(routine.name).at(precision().element)) << routine.name;
  }
}

INSTANTIATE_TEST_SUITE_P(, DenseOrder, CallTest::all(), CallTest::name_of);

// In the real precisions, for which the model is quick enough.
using DenseInverses = DenseOrder;

TEST_P(DenseInverses, OfMoreThanOnePanel) {
  expect_model(routine(precision().is_single() ? "getri" : "potri"), {515, 0, 0}, 0, false,
               {fastest(side())});
}

INSTANTIATE_TEST_SUITE_P(, DenseInverses,
                         ::testing::Combine(::testing::Range(0, 2),
                                            ::testing::Values(Side::kCpu, Side::kGpu)),
                         CallTest::name_of);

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
  int first_trial = 5 * precision().element;
  for (const magma_int_t order : {1, 2, 3, 4, 6, 7, 8, 11, 16, 17, 22, 24, 32, 34, 48, 49, 64, 65, 97, 150}) {
    int trial = ++first_trial;  // so that a routine's options change from one order to the next
    for (const Routine& routine : routines()) {
      if (!routine.has_batch || HasFailure()) continue;
      for (int turn = 0; turn < 2; ++turn) {
        const Sizes sizes{order, turn % 2 == 0 ? order : 1 + (order / 5), order};
        const bool special = (++trial / 4) % 2 == 1;
        std::vector<Call> members;
        std::vector<State> alone;
        for (int member = 0; member < (order < 20 ? 19 : 3); ++member) {
          members.push_back(drawn(routine, sizes, trial, special, member));
          alone.push_back(on(routes(Side::kCpu).end()[-2], {members.back()})[0]);
        }
        for (const Route& route :
             order < 40 && side() == Side::kCpu ? some_engines() : std::vector{fastest(side())}) {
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
