// The update whose scalars stay in memory. Its description covers sizes, strides and the routes' bits.
#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <vector>

#include "testing/unit/support/float_mode.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

using AxpbyRatio = UpdateTest;
INSTANTIATE_TEST_SUITE_P(, AxpbyRatio, both_sides(), name_by_side);

TEST_P(AxpbyRatio, HasTheBitsOfScalAndAxpyWithTheRatiosTakenOnTheHost) {
  Reals values(1003);
  for (size_t i = 0; i < values.size(); ++i) values[i] = std::sin(i + 1);
  const auto x = place(values);
  const auto y = place(values);
  const auto expected = place(values);
  const double* v = x.data();
  EXPECT_EQ(magma_daxpby_ratio(1000, 0.3, v, v + 1, v + 3, 1, -0.7, v + 2, v + 3, y.data(), 1, queue()),
            MAGMA_SUCCESS);
  magma_dscal(1000, -0.7 * (values[2] / values[3]), expected.data(), 1, queue());
  magma_daxpy(1000, 0.3 * (values[0] / values[1]), v + 3, 1, expected.data(), 1, queue());
  EXPECT_EQ(y.read(), expected.read());
}

TEST_P(AxpbyRatio, NullIsOneAndAZeroNumeratorGivesZero) {
  const auto numbers = place(Reals{0, 4});
  const double* zero = numbers.data();
  const double* four = zero + 1;
  const auto result = [&](const double* a_num, const double* a_den, const double* b_num,
                          const double* b_den) {
    const auto y = place(Reals{100});
    EXPECT_EQ(magma_daxpby_ratio(1, 2, a_num, a_den, four, 1, 3, b_num, b_den, y.data(), 1, queue()),
              MAGMA_SUCCESS);
    return y.read()[0];
  };
  EXPECT_EQ(result(nullptr, nullptr, nullptr, nullptr), 308);
  EXPECT_EQ(result(four, nullptr, nullptr, four), 107);
  EXPECT_EQ(result(nullptr, four, four, nullptr), 1202);
  EXPECT_EQ(result(zero, zero, four, four), 300);
  EXPECT_EQ(result(four, four, zero, zero), 8);
  EXPECT_EQ(result(four, zero, four, four), kInf);
}

TEST_P(AxpbyRatio, AZeroConstantHidesItsVectorAndItsNumbers) {
  const auto numbers = place(Reals{kNan, 2, 6, 8});
  const double* nan = numbers.data();
  const double* two = nan + 1;
  const auto y = place(Reals{kNan, kInf});
  EXPECT_EQ(magma_daxpby_ratio(2, 1, nullptr, two, two + 1, -1, 0, nan, y.data(), y.data(), 1, queue()),
            MAGMA_SUCCESS);
  EXPECT_EQ(y.read(), (Reals{4, 3}));
  EXPECT_EQ(magma_daxpby_ratio(2, 0, nan, nan, nullptr, 1, 5, two, nullptr, y.data(), -1, queue()),
            MAGMA_SUCCESS);
  EXPECT_EQ(y.read(), (Reals{40, 30}));
  y.write(Reals{kNan, kInf}.data());
  EXPECT_EQ(magma_daxpby_ratio(2, 0, nan, nan, nullptr, 1, 0, nan, nan, y.data(), 1, queue()), MAGMA_SUCCESS);
  EXPECT_EQ(y.read(), (Reals{0, 0}));
}

TEST_P(AxpbyRatio, ComplexNumbersDivideWithoutSquaring) {
  for (const double scale : {0x1p-1060, 1.0, 0x1p1000}) {
    // (5 + 10i) / (2 + i) = 4 + 3i, and (5 + 10i) / (-1 + 2i) = 3 - 4i.
    const auto numbers = place(Reals{5 * scale, 10 * scale, 2 * scale, scale, -scale, 2 * scale, 1, 0});
    const auto y = place(Reals{100, 0});
    const magmaDoubleComplex* z = as_complex(numbers);
    EXPECT_EQ(magma_zaxpby_ratio(1, {0, 1}, z, z + 1, z + 3, 1, {1, 0}, z, z + 2, as_complex(y), 1, queue()),
              MAGMA_SUCCESS);
    EXPECT_EQ(y.read(), (Reals{297, -396})) << scale;
  }
}

TEST_P(AxpbyRatio, TheLargestComplexNumbersDivide) {
  const auto numbers = place(Reals{1, 0, 4, 4, 0x1p1023, 0x1p1023});
  const magmaDoubleComplex* z = as_complex(numbers);
  const auto quotient = [&](int above, int below) {
    const auto y = place(Reals{kNan, kNan});
    EXPECT_EQ(
        magma_zaxpby_ratio(1, {1, 0}, z + above, z + below, z, 1, {0, 0}, z, z, as_complex(y), 1, queue()),
        MAGMA_SUCCESS);
    return y.read();
  };
  EXPECT_EQ(quotient(2, 1), (Reals{0x1p1021, 0}));
  EXPECT_EQ(quotient(1, 2), (Reals{0x1p-1021, 0}));
  EXPECT_EQ(quotient(2, 2), (Reals{1, 0}));
}

TEST_P(AxpbyRatio, TheSmallestComplexNumbersDivide) {
  constexpr double kLeast = 0x1p-1074;
  const auto numbers = place(Reals{1, 0, kLeast, 0, 2 * kLeast, kLeast, 0x1p-73, 0x1p-74});
  const magmaDoubleComplex* z = as_complex(numbers);
  const auto quotient = [&](int above, int below) {
    const auto y = place(Reals{kNan, kNan});
    EXPECT_EQ(
        magma_zaxpby_ratio(1, {1, 0}, z + above, z + below, z, 1, {0, 0}, z, z, as_complex(y), 1, queue()),
        0);
    return y.read();
  };
  EXPECT_EQ(quotient(1, 2), (Reals{0.4, -0.2}));
  EXPECT_EQ(quotient(1, 3), (Reals{0.4 * 0x1p-1000, -0.2 * 0x1p-1000}));
  EXPECT_EQ(quotient(3, 2), (Reals{0x1p1000, 0}));

  const auto singles = place(std::vector<float>{1, 0, 0x1p-149F, 0, 0x2p-149F, 0x1p-149F, 7, 7});
  auto* c = reinterpret_cast<magmaFloatComplex*>(singles.data());
  EXPECT_EQ(magma_caxpby_ratio(1, {1, 0}, c + 1, c + 2, c, 1, {0, 0}, c, c, c + 3, 1, queue()), 0);
  EXPECT_EQ(std::pair(singles.read()[6], singles.read()[7]), std::pair(0.4F, -0.2F));
}

TEST_P(AxpbyRatio, TheCallersFloatModeHasNoEffect) {
  const auto numbers = place(std::vector{0x1p-149F, 0x3p-149F, 1.0F});
  const auto y = place(std::vector{0.0F});
  const float* v = numbers.data();
  set_float_mode({FE_DOWNWARD, true});
  const magma_int_t status = magma_saxpby_ratio(1, 1, v, v + 1, v + 2, 1, 0, v, v, y.data(), 1, queue());
  set_float_mode({});
  EXPECT_EQ(status, MAGMA_SUCCESS);
  EXPECT_EQ(y.read()[0], 1.0F / 3);
}

TEST_P(AxpbyRatio, TheNumbersMayBeInAnyMemoryAndComeFromEarlierWork) {
  for (const Route& of_vectors : update_routes(side())) {
    for (const Route& of_numbers : update_routes(side())) {
      const Buffer<double> x(of_vectors.memory, {3, 4}, queue());
      const Buffer<double> y(of_vectors.memory, {1, 2}, queue());
      const Buffer<double> numbers(of_numbers.memory, {kNan, kNan}, queue());
      const auto source = place(Reals{3, 4});
      double* dot = numbers.data();
      EXPECT_EQ(magma_ddot_async(2, source.data(), 1, source.data(), 1, dot, queue()), MAGMA_SUCCESS);
      EXPECT_EQ(magma_dnrm2_async(2, source.data(), 1, dot + 1, queue()), MAGMA_SUCCESS);
      EXPECT_EQ(magma_daxpby_ratio(2, 1, dot, dot + 1, x.data(), 1, 1, dot, nullptr, y.data(), 1, queue()),
                MAGMA_SUCCESS);
      EXPECT_EQ(y.read(), (Reals{40, 70})) << of_vectors.name << " and " << of_numbers.name;
    }
  }
}

TEST_P(AxpbyRatio, BadArgumentsAreNamedAndWriteNothing) {
  const Reals before{1, 2, 3};
  const auto in = place(before);
  const auto out = place(before);
  const double* x = in.data();
  double* y = out.data();
  const auto expect = [&](magma_int_t status, magma_int_t code, const char* named) {
    EXPECT_EQ(status, code) << named;
    EXPECT_NE(std::string(magma_get_last_error_message()).find(named), std::string::npos)
        << magma_get_last_error_message();
    magma_get_last_error();
  };
  constexpr magma_int_t kIllegal = MAGMA_ERR_ILLEGAL_VALUE;
  expect(magma_daxpby_ratio(-1, 1, x, x, x, 1, 1, x, x, y, 1, queue()), kIllegal, "argument 1");
  expect(magma_daxpby_ratio(2, 1, y, x, x, 1, 1, x, x, y, 1, queue()), kIllegal, "argument 3");
  expect(magma_daxpby_ratio(2, 1, x, y + 1, x, 1, 1, x, x, y, -1, queue()), kIllegal, "argument 4");
  expect(magma_daxpby_ratio(2, 1, x, x, nullptr, 1, 1, x, x, y, 1, queue()), MAGMA_ERR_INVALID_PTR,
         "argument 5");
  expect(magma_daxpby_ratio(2, 1, x, x, x, INT64_MIN, 1, x, x, y, 1, queue()), kIllegal, "argument 5");
  expect(magma_daxpby_ratio(2, 1, x, x, x, 1, 1, y + 2, x, y, 2, queue()), kIllegal, "argument 8");
  expect(magma_daxpby_ratio(1, 1, x, x, x, 1, 1, x, y, y, 1, queue()), kIllegal, "argument 9");
  expect(magma_daxpby_ratio(2, 1, x, x, x, 1, 1, x, x, nullptr, 1, queue()), MAGMA_ERR_INVALID_PTR,
         "argument 10");
  expect(magma_daxpby_ratio(2, 1, x, x, x, 1, 1, x, x, y, 0, queue()), kIllegal, "argument 11");
  EXPECT_EQ(magma_daxpby_ratio(0, 1, x, x, nullptr, 1, 1, x, x, nullptr, 1, queue()), MAGMA_SUCCESS);
  EXPECT_EQ(out.read(), before);

  // A number between y's entries is not written, and x may be one repeated entry.
  EXPECT_EQ(magma_daxpby_ratio(2, 1, y + 1, x, x + 2, 0, 1, x, x, y, 2, queue()), MAGMA_SUCCESS);
  EXPECT_EQ(out.read(), (Reals{7, 2, 9}));
}

}  // namespace
}  // namespace pumice::test
