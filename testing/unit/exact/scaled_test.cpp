// The bound on a partial sum times a number. An end-to-end test seldom lands where its smallest term decides.
#include "magmablas/rounding/scaled.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "testing/oracle/exact_sum.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {
namespace {

template <int kLevels>
void check_bound() {
  Random random(kLevels);
  const auto draw = [&](int exponent) {
    return std::ldexp(random.sign() * (1 + random.fraction()), exponent);
  };
  for (int round = 0; round < 3000; ++round) {
    int exponent = random.between(-600, 400);
    BoundedSum<kLevels, double> sum{};
    for (double& level : sum.level) {
      level = random.below(3) == 0 ? 0 : draw(exponent);
      exponent -= random.between(20, 70);
    }
    sum.lost = random.below(2) == 0 ? 0 : std::abs(draw(exponent));
    const double factor = random.below(8) == 0 ? random.sign() : draw(random.between(-600, 400));
    const BoundedSum<kLevels, double> product = scaled(sum, factor);

    // Each end of the old interval, times the factor, lies within the new one.
    for (const double side : {-1.0, 1.0}) {
      oracle::ExactSum& room = oracle::cleared_sum();
      room.add_product(product.lost, 1 + 0x1p-10);
      room.add_product(-sum.lost, std::abs(factor));
      for (const double level : sum.level) room.add_product(side * level, factor);
      for (const double level : product.level) room.add(-side * level);
      ASSERT_GE(mpfr_sgn(room.value().get()), 0) << "round " << round;
    }
  }
}

TEST(ScaledSum, TheBoundHoldsWithTwoLevels) { check_bound<2>(); }
TEST(ScaledSum, TheBoundHoldsWithThreeLevels) { check_bound<3>(); }

}  // namespace
}  // namespace pumice::test
