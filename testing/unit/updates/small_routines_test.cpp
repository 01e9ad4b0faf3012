// rotg, printing, and row swaps in reverse.
#include <gtest/gtest.h>

#include <cmath>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "testing/unit/support/error_log.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

using Doubles = std::vector<double>;
using Floats = std::vector<float>;

class SmallRoutines : public UpdateTest {
 protected:
  // r, z, c and s.
  Doubles rotation(double a, double b) {
    const auto data = place(Doubles{a, b, NAN, NAN});
    magma_drotg(data.data(), data.data() + 1, data.data() + 2, data.data() + 3, queue());
    return data.read();
  }

  // r, b and s in pairs, and c.
  Doubles rotation(magmaDoubleComplex a, magmaDoubleComplex b) {
    const auto data = place(Doubles{a.x, a.y, b.x, b.y, NAN, NAN, NAN});
    magma_zrotg(as_complex(data), as_complex(data) + 1, data.data() + 6, as_complex(data) + 2, queue());
    return data.read();
  }

  static void expect_near(const Doubles& got, const Doubles& want) {
    for (size_t i = 0; i < want.size(); ++i) EXPECT_DOUBLE_EQ(got[i], want[i]) << "entry " << i;
  }
};

TEST_P(SmallRoutines, RotgFollowsTheSignsOfBlas) {
  expect_near(rotation(4, -3), {5, -0.6, 0.8, -0.6});
  expect_near(rotation(-4, -3), {-5, 0.6, 0.8, 0.6});
  expect_near(rotation(3, -4), {-5, -1 / 0.6, -0.6, 0.8});
  expect_near(rotation(-3, -4), {-5, 1 / 0.6, 0.6, 0.8});
  expect_near(rotation(0, -2), {-2, 1, 0, 1});
  expect_near(rotation(-2, 0), {-2, 0, 1, 0});
  expect_near(rotation(0, 0), {0, 0, 1, 0});
  expect_near(rotation({0, 0}, {0, 2}), {2, 0, 0, 2, 0, -1, 0});
  expect_near(rotation({1, 2}, {0, 0}), {1, 2, 0, 0, 0, 0, 1});
  EXPECT_TRUE(std::isnan(rotation(NAN, 1)[0]));
  EXPECT_TRUE(std::isnan(rotation({1, 0}, {0, NAN})[6]));
}

TEST_P(SmallRoutines, RotgHoldsOverTheWholeRange) {
  for (const int exponent : {-1074, -1040, -600, 0, 600, 1021}) {
    const double u = std::ldexp(1.0, exponent);
    expect_near(rotation(4 * u, 3 * u), {5 * u, 0.6, 0.8, 0.6});
    expect_near(rotation({0, 3 * u}, {4 * u, 0}), {0, 5 * u, 4 * u, 0, 0, 0.8, 0.6});
    EXPECT_DOUBLE_EQ(rotation(u, u)[2], std::sqrt(0.5));
  }
  expect_near(rotation(0x1p500, 0x1p-500), {0x1p500, 0x1p-1000, 1, 0x1p-1000});
}

TEST_P(SmallRoutines, RotgTakesScalarsInDifferentMemories) {
  const auto pair = place(Floats{4, 3, 0, 3, 4, 0});
  auto* complex_pair = reinterpret_cast<magmaFloatComplex*>(pair.data()) + 1;
  float c = 0;
  float s = 0;
  magma_srotg(pair.data(), pair.data() + 1, &c, &s, queue());
  EXPECT_EQ((Floats{c, s}), (Floats{0.8F, 0.6F}));
  magmaFloatComplex complex_s{};
  magma_crotg(complex_pair, complex_pair + 1, &c, &complex_s, queue());
  EXPECT_EQ((Floats{c, complex_s.x, complex_s.y}), (Floats{0.6F, 0, 0.8F}));

  const ErrorLog log;
  magma_srotg(pair.data(), pair.data() + 1, &c, nullptr, queue());
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(pair.read(), (Floats{5, 0.6F, 0, 5, 4, 0}));
}

TEST_P(SmallRoutines, PrintWritesRowsAndSkipsThePadding) {
  const auto d = place(Doubles{1, -2.5, NAN, NAN, 3, 0.125});
  const auto s = place(Floats{1, -2.5, NAN, NAN, 3, 0.125});
  const auto* c = reinterpret_cast<const magmaFloatComplex*>(s.data());
  testing::internal::CaptureStdout();
  magma_sprint_gpu(2, 2, s.data(), 4, queue());
  magma_dprint_gpu(2, 2, d.data(), 4, queue());
  magma_cprint_gpu(1, 2, c, 2, queue());
  magma_zprint_gpu(1, 2, as_complex(d), 2, queue());
  magma_sprint(2, 2, s.data(), 4);
  magma_dprint(2, 2, d.data(), 4);
  magma_cprint(1, 2, c, 2);
  magma_zprint(1, 2, as_complex(d), 2);
  magma_dprint(2, 0, nullptr, 2);
  const std::string reals = "[\n   1.0000   3.0000\n  -2.5000   0.1250\n];\n";
  const std::string pairs = "[\n   1.0000-2.5000i   3.0000+0.1250i\n];\n";
  const std::string all = reals + reals + pairs + pairs;
  EXPECT_EQ(testing::internal::GetCapturedStdout(), all + all + "[\n];\n");
}

TEST_P(SmallRoutines, PrintNamesAnIllegalArgumentAndPrintsNothing) {
  const ErrorLog log;
  const auto a = place(Doubles(4));
  testing::internal::CaptureStdout();
  magma_dprint_gpu(-1, 2, a.data(), 2, queue());
  magma_dprint_gpu(2, -1, a.data(), 2, queue());
  magma_dprint_gpu(2, 2, nullptr, 2, queue());
  magma_dprint_gpu(2, 2, a.data(), 1, queue());
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
  for (const int argument : {1, 2, 3, 4}) EXPECT_EQ(ErrorLog::reports().at(argument - 1).argument, argument);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_ILLEGAL_VALUE);
}

// More swaps than the GPU composes at once, with pivots above, among and below their rows.
TEST_P(SmallRoutines, ANegativeInciAppliesTheSwapsInReverse) {
  constexpr int kRows = 400;
  constexpr int kColumns = 3;
  constexpr int kFirst = 20;
  constexpr int kLast = 320;
  Doubles start(size_t{kRows} * kColumns);
  std::iota(start.begin(), start.end(), 0);
  for (const int inci : {1, 2}) {
    std::vector<magma_int_t> ipiv(static_cast<size_t>(kLast) * inci, -1);
    Doubles want = start;
    for (int k = kLast; k >= kFirst; --k) {
      const int pivot = (k * k % kRows) + 1;
      ipiv[static_cast<size_t>(k - 1) * inci] = pivot;
      for (int j = 0; j < kColumns; ++j)
        std::swap(want[((k - 1) * kColumns) + j], want[((pivot - 1) * kColumns) + j]);
    }
    const auto a = place(start);
    magmablas_dlaswp(kColumns, a.data(), kColumns, kFirst, kLast, ipiv.data(), -inci, queue());
    EXPECT_EQ(a.read(), want);
    magmablas_dlaswpx(kColumns, a.data(), kColumns, 1, kFirst, kLast, ipiv.data(), inci, queue());
    EXPECT_EQ(a.read(), start);
    magmablas_dlaswpx(kColumns, a.data(), kColumns, 1, kFirst, kLast, ipiv.data(), -inci, queue());
    EXPECT_EQ(a.read(), want);
  }
}

INSTANTIATE_TEST_SUITE_P(, SmallRoutines, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
