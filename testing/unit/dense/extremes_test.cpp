// Systems at the ends of the range, and hosts in odd states, where the vendors' libraries go wrong.
#include <gtest/gtest.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <limits>
#include <vector>

#include "testing/unit/dense/calls_fixture.hpp"
#include "testing/unit/runtime/fresh_process.hpp"
#include "testing/unit/support/mapping.hpp"

namespace pumice::test::calls {
namespace {

class DenseExtremes : public CallTest {
 protected:
  using Pair = std::array<Value, 2>;
  using Check = std::function<void(const State& result, int64_t at)>;

  // Subnormal, with no finite reciprocal.
  static double tiny() { return std::ldexp(1, -precision().max_exponent - 7); }
  static double huge() { return std::ldexp(1, precision().max_exponent); }

  // A system of order 2, by rows, with equal right sides. It stands alone and inside an identity, where
  // it straddles a block's edge, in single calls and in batches. The routine takes its first options.
  void solve(const std::string& name, std::array<Pair, 2> rows, Pair right, const Check& check) const {
    for (const magma_int_t order : {2, 300}) {
      const int64_t at = order == 2 ? 0 : 127;
      Draw draw(precision(), {order, 3, 0}, 0);
      Call call = routine(name).draw(draw);
      Table& a = call.input.matrices[0] = Table::identity(order);
      Table& b = call.input.matrices[1] = Table(order, name == "trsv" ? 1 : 3);
      for (int i = 0; i < 2; ++i) {
        for (int j = 0; j < 2; ++j) a(at + i, at + j) = rows.at(i).at(j);
        for (int j = 0; j < b.columns; ++j) b(at + i, j) = right.at(i);
      }
      for (size_t k = 0; k < call.input.pivots.size(); ++k)
        call.input.pivots[k] = static_cast<magma_int_t>(k + 1);
      for (const bool as_batch : {false, routine(name).has_batch}) {
        for (const Route& route : order == 2 ? engines(as_batch) : std::vector{fastest(side())}) {
          SCOPED_TRACE(::testing::Message() << name << (as_batch ? " batched" : "") << " of order " << order
                                            << " on " << route.name);
          const State result = on(route, std::vector(as_batch ? 2 : 1, call), as_batch).back();
          EXPECT_EQ(result.info, 0);
          check(result, at);
        }
      }
    }
  }

  static void expect_solution(const State& result, int64_t at, double first, double second) {
    const Table& x = result.matrices[1];
    for (int j = 0; j < x.columns; ++j) {
      EXPECT_EQ((Reals{x(at, j).re, x(at, j).im, x(at + 1, j).re, x(at + 1, j).im}),
                (Reals{first, 0, second, 0}));
    }
  }
};

TEST_P(DenseExtremes, SubnormalPivot) {
  const double t = tiny();
  solve("gesv", {Pair{{{4 * t}, {0}}}, Pair{{{2 * t}, {1}}}}, {{{4 * t}, {2 * t}}},
        [](const State& result, int64_t at) {
          EXPECT_EQ(result.matrices[0](at + 1, at).re, 0.5);
          expect_solution(result, at, 1, 0);
        });
}

TEST_P(DenseExtremes, SubnormalDiagonal) {
  for (const char* name : {"trsv", "trsm", "getrs"}) {
    solve(name, {Pair{{{1}, {0}}}, Pair{{{0}, {tiny()}}}}, {{{1}, {2 * tiny()}}},
          [](const State& result, int64_t at) { expect_solution(result, at, 1, 2); });
  }
}

TEST_P(DenseExtremes, HugePivot) {
  const double m = huge();
  const double im = precision().is_complex() ? m : 0;
  solve("gesv", {Pair{{{m, im}, {0}}}, Pair{{{m / 2}, {1}}}}, {{{m / 2, im / 2}, {m / 4}}},
        [](const State& result, int64_t at) { expect_solution(result, at, 0.5, 0); });
}

TEST_P(DenseExtremes, CholeskyAcrossTheRange) {
  const double low = precision().round(precision().is_single() ? 1e-40 : 1e-310);
  const double high = precision().round(precision().is_single() ? 1e38 : 1e308);
  const double beside = precision().round(0.05);
  solve("posv", {Pair{{{low}, {beside}}}, Pair{{{beside}, {high}}}}, {{{0}, {0}}},
        [&](const State& result, int64_t at) {
          const double below = beside / std::sqrt(low);
          const double last = std::sqrt(high - (below * below));
          EXPECT_NEAR(result.matrices[0](at + 1, at).re, below, 4 * precision().ulp(below));
          EXPECT_NEAR(result.matrices[0](at + 1, at + 1).re, last, 4 * precision().ulp(last));
        });
}

INSTANTIATE_TEST_SUITE_P(, DenseExtremes, CallTest::all(), CallTest::name_of);

TEST(DenseHosts, SolvesWithLittleAddressSpace) {
  in_fresh_process([] {
    const Library library;
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t most = (pages * getpagesize()) + (100 * kMiB);
    const rlimit limit{most, most};
    ASSERT_EQ(setrlimit(RLIMIT_AS, &limit), 0);
    Reals a{2, 0, 0, 0, 1, 2, 0, 0, 0, 1, 2, 0, 0, 0, 1, 2};
    Reals b{3, 3, 3, 2};
    model::Pivots pivots(4);
    magma_int_t info = -1;
    EXPECT_EQ(magma_dgesv(4, 1, a.data(), 4, pivots.data(), b.data(), 4, &info), 0);
    EXPECT_EQ(b, Reals(4, 1));
  });
}

TEST(DenseHosts, RankUpdateWithTheLargestLeadingDimension) {
  constexpr int64_t kLd = std::numeric_limits<int32_t>::max();
  const Library library;
  const Mapping memory(((2 * kLd) + 3) * sizeof(double));
  auto* a = reinterpret_cast<double*>(memory.data());
  const Reals x{1, 2, 3};
  for (const magma_math_t math : {MagmaMathRepeatable, MagmaMathVendor}) {
    magma_queue_set_math(library.queue(), math);
    magma_dsyr(MagmaUpper, 3, 1, x.data(), 1, a, kLd, library.queue());
  }
  EXPECT_EQ((Reals{a[0], a[1], a[kLd], a[kLd + 1], a[2 * kLd], a[(2 * kLd) + 2]}),
            (Reals{2, 0, 4, 8, 6, 18}));
}

TEST(DenseHosts, Tf32OverrideChangesNothing) {
  if (!has_gpu()) GTEST_SKIP() << "no GPU";
  setenv("NVIDIA_TF32_OVERRIDE", "1", 1);
  in_fresh_process([] {
    const Library library;
    Draw draw(Precision::kS, {256, 256, 256}, 0);
    Call call = routine("gemm").draw(draw);
    call.input.matrices[1] = Table::identity(256);
    const State result = run({call}, false, Precision::kS, Memory::kDevice, library.queue())[0];
    EXPECT_TRUE(same_bits({{result.matrices[2]}}, {{result.matrices[0]}}, Precision::kS));
  });
  unsetenv("NVIDIA_TF32_OVERRIDE");
}

}  // namespace
}  // namespace pumice::test::calls
