// The oracle and the hard inputs are themselves checked, against plain MPFR arithmetic.
#include "testing/oracle/oracle.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "testing/oracle/big_float.hpp"
#include "testing/unit/support/matrix_problem.hpp"

namespace pumice::test {
namespace {

using oracle::BigFloat;

// The unrounded result of a real vector, one MPFR operation a term.
void plain_result(Op op, const Vectors& vectors, BigFloat& result) {
  const bool squares = op->term == Term::kSquare || op->term == Term::kSquaredDifference;
  for (size_t i = 0; i < vectors.x.size(); ++i) {
    BigFloat term(BigFloat::kWholeRange, op->term == Term::kAbsolute ? std::abs(vectors.x[i]) : vectors.x[i]);
    if (op->term == Term::kSquaredDifference) mpfr_sub_d(term.get(), term.get(), vectors.y[i], MPFR_RNDN);
    if (squares) mpfr_sqr(term.get(), term.get(), MPFR_RNDN);
    if (op->term == Term::kProduct) mpfr_mul_d(term.get(), term.get(), vectors.y[i], MPFR_RNDN);
    ASSERT_EQ(mpfr_add(result.get(), result.get(), term.get(), MPFR_RNDN), 0);
  }
  if (squares) mpfr_sqrt(result.get(), result.get(), MPFR_RNDN);
}

double rounded(const Precision& precision, const BigFloat& value) {
  return precision.is_single() ? value.rounded<float>() : value.rounded<double>();
}

TEST(Oracle, AgreesWithPlainMpfrOnEveryKindOfInput) {
  Random random(1);
  for (const Precision& precision : {kPrecisions[0], kPrecisions[1]}) {
    for (const Op op : without(kDotc, sum_ops())) {
      for (const Kind& kind : kinds(op->term)) {
        for (const int64_t n : {1, 3, 20, 150}) {
          const Vectors vectors = make_vectors(precision, kind, op->term, n, random);
          BigFloat result;
          plain_result(op, vectors, result);
          const Value got = vector_problem(precision, {op, n}, kind.name, vectors).wanted[0][0];
          ASSERT_EQ(hex(got), hex({rounded(precision, result)}))
              << Caller(precision, {op, n}).describe() << ' ' << kind.name;
        }
      }
    }
  }
}

// How far the result's magnitude lies above the nearest midpoint, as a share of the result.
double miss(const Precision& precision, Op op, const Vectors& vectors) {
  BigFloat result;
  plain_result(op, vectors, result);
  mpfr_abs(result.get(), result.get(), MPFR_RNDN);
  const double floor =
      precision.is_single() ? mpfr_get_flt(result.get(), MPFR_RNDZ) : mpfr_get_d(result.get(), MPFR_RNDZ);
  mpfr_sub_d(result.get(), result.get(), floor, MPFR_RNDN);
  mpfr_sub_d(result.get(), result.get(), precision.ulp(floor) / 2, MPFR_RNDN);
  mpfr_div_d(result.get(), result.get(), floor, MPFR_RNDN);
  return mpfr_get_d(result.get(), MPFR_RNDA);
}

TEST(HardInputs, HitOrBarelyMissAMidpoint) {
  Random random(2);
  for (const Precision& precision : {kPrecisions[0], kPrecisions[1]}) {
    for (const Op op : without(kDotc, sum_ops())) {
      const auto miss_of = [&](const char* kind, int64_t n) {
        return miss(precision, op, make_vectors(precision, kind_named(kind), op->term, n, random));
      };
      const double bound = precision.is_single() ? 0x1p-250 : 0x1p-300;
      for (int trial = 0; trial < 10; ++trial) {
        SCOPED_TRACE(Caller(precision, {op, 200}).describe());
        const double above = miss_of("huge-above", 200);
        const double below = miss_of("huge-below", 200);
        ASSERT_TRUE(above > 0 && above < bound) << above;
        ASSERT_TRUE(below < 0 && below > -bound) << below;
        ASSERT_EQ(miss_of("tie", 200), 0);
        ASSERT_EQ(miss_of("tie", 8), 0);
        ASSERT_EQ(miss_of("whole-range-tie", 200), 0);
      }
    }
  }
}

TEST(Oracle, CountsUlpsInEachFormat) {
  EXPECT_EQ(oracle::ulp_distance(1.0F, 1.0F + 0x1p-22F), 2);
  EXPECT_EQ(oracle::ulp_distance(1.0 + 0x1p-52, 1.0 - 0x1p-53), 2);
  EXPECT_EQ(oracle::ulp_distance(-0.0, 0.0), 1);
  EXPECT_EQ(oracle::ulp_distance(-0x1p-1074, 0x1p-1074), 3);
  EXPECT_EQ(oracle::ulp_distance(kNan, -kNan), 0);
  EXPECT_EQ(oracle::ulp_distance(kNan, kInf), kInf);
  EXPECT_EQ(oracle::ulp_distance(Complex<float>{1, 2}, Complex<float>{1, 2 + 0x1p-22F}), 1);
}

// The oracle borrows the library's modulus, so this is what holds that formula to the true value.
TEST(Modulus, IsWithinOneUlpAtEveryScale) {
  Random random(3);
  for (const Precision& precision : {kPrecisions[2], kPrecisions[3]}) {
    const auto number = [&](int exponent) {
      return std::fmin(precision.round(std::ldexp(1 + random.fraction(), exponent)), precision.largest());
    };
    for (int trial = 0; trial < 100000; ++trial) {
      const int top = random.between(precision.min_exponent, precision.max_exponent);
      const int gap =
          random.between(0, random.pick(std::array{0, 2, precision.digits, top - precision.min_exponent}));
      const double a = number(top);
      const double b = number(top - gap);
      BigFloat exact(200, a);
      mpfr_hypot(exact.get(), exact.get(), BigFloat(64, b).get(), MPFR_RNDN);
      const double nearest = rounded(precision, exact);
      const double got = trial % 2 == 0 ? modulus_in(precision, a, -b) : modulus_in(precision, -b, a);
      ASSERT_EQ(std::isinf(got), std::isinf(nearest)) << hex({a, b});
      ASSERT_EQ(modulus_in(precision, -a, 0), a);
      ASSERT_EQ(modulus_in(precision, 0, b), b);
      if (std::isinf(got)) continue;
      mpfr_sub_d(exact.get(), exact.get(), got, MPFR_RNDN);
      ASSERT_LE(std::abs(mpfr_get_d(exact.get(), MPFR_RNDA)), precision.ulp(nearest)) << hex({a, b});
    }
  }
}

TEST(Modulus, OfSpecialValues) {
  for (const Precision& precision : {kPrecisions[2], kPrecisions[3]}) {
    EXPECT_EQ(hex({modulus_in(precision, -0.0, -0.0)}), hex({0}));
    EXPECT_EQ(modulus_in(precision, 3 * precision.smallest(), 4 * precision.smallest()),
              5 * precision.smallest());
    EXPECT_EQ(modulus_in(precision, precision.largest(), 1), precision.largest());
    EXPECT_EQ(modulus_in(precision, precision.largest(), precision.largest()), kInf);
    EXPECT_EQ(modulus_in(precision, 1, -kInf), kInf);
    EXPECT_EQ(modulus_in(precision, kInf, kInf), kInf);
    for (const double other : {0.0, 1.0, kInf}) {
      EXPECT_TRUE(std::isnan(modulus_in(precision, other, kNan)));
      EXPECT_TRUE(std::isnan(modulus_in(precision, kNan, other)));
    }
  }
}

}  // namespace
}  // namespace pumice::test
