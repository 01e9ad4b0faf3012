// The benchmark's special inputs must be as hard as their names say.
#include <gtest/gtest.h>

#include <cmath>
#include <limits>
#include <vector>

#include "testing/oracle/exact_sum.hpp"
#include "testing/oracle/oracle.hpp"
#include "testing/support/input_formula.hpp"

namespace pumice::test {
namespace {

constexpr std::array<int64_t, 4> kLengths{8, 9, 100, 5001};

template <class T>
std::vector<T> generate(InputKind kind, Role role, int64_t n) {
  constexpr bool kSingle = std::is_same_v<RealOf<T>, float>;
  const Precision complex = kSingle ? Precision::kC : Precision::kZ;
  const InputFormula formula(kind, role, kIsComplex<T> ? complex : complex.real(), {n}, 1);
  std::vector<T> data(n);
  for (int64_t i = 0; i < n; ++i) formula.store(i, reinterpret_cast<std::byte*>(data.data()));
  return data;
}

template <class R>
class TesterInputs : public ::testing::Test {};
using RealTypes = ::testing::Types<float, double>;
TYPED_TEST_SUITE(TesterInputs, RealTypes);

TYPED_TEST(TesterInputs, SumsLieOnAMidpointThatRoundsDown) {
  for (const InputKind kind : {InputKind::kTies, InputKind::kSumMidpoint}) {
    for (const int64_t n : kLengths) {
      const std::vector<TypeParam> x = generate<TypeParam>(kind, Role::kX, n);
      const TypeParam rounded = oracle::asum(n, x.data(), 1);
      oracle::ExactSum& error = oracle::cleared_sum();
      for (const TypeParam entry : x) error.add(std::abs(entry));
      error.add(-rounded);
      const double half_ulp = std::ldexp(1.0, std::ilogb(rounded) - std::numeric_limits<TypeParam>::digits);
      error.add(-half_ulp);
      EXPECT_NE(mpfr_zero_p(error.value().get()), 0) << "n = " << n;
    }
  }
}

TYPED_TEST(TesterInputs, NormIsJustAboveAMidpoint) {
  for (const int64_t n : kLengths) {
    const std::vector<TypeParam> x = generate<TypeParam>(InputKind::kNormMidpoint, Role::kX, n);
    const double below = std::abs(x[0]);
    const double half_ulp = std::ldexp(below, -std::numeric_limits<TypeParam>::digits);
    oracle::ExactSum& excess = oracle::cleared_sum();
    for (const TypeParam entry : x) excess.add_product(entry, entry);
    excess.add_product(-below, below);
    excess.add_product(-2 * below, half_ulp);
    excess.add_product(-half_ulp, half_ulp);
    const double relative = excess.value().rounded<double>() / below / below;
    EXPECT_GT(relative, 0) << "n = " << n;
    EXPECT_LT(relative, 0x1p-160) << "n = " << n;
  }
}

TYPED_TEST(TesterInputs, DotsCancel) {
  using T = Complex<TypeParam>;
  for (const int64_t n : kLengths) {
    const auto modulus_of_dot = [&](InputKind kind) {
      const T dot = oracle::dot(oracle::Conjugate::kYes, n, generate<T>(kind, Role::kX, n).data(), 1,
                                generate<T>(kind, Role::kY, n).data(), 1);
      return std::hypot(dot.re, dot.im);
    };
    EXPECT_EQ(modulus_of_dot(InputKind::kCancel), 0);
    EXPECT_EQ(modulus_of_dot(InputKind::kWideCancel), 0);
    EXPECT_LT(modulus_of_dot(InputKind::kOrthogonal),
              4 * std::sqrt(n) * std::numeric_limits<TypeParam>::epsilon());
    EXPECT_GT(modulus_of_dot(InputKind::kUniform), 0.01);
  }
}

}  // namespace
}  // namespace pumice::test
