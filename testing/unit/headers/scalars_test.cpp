// MAGMA's scalar macros, operators and constants.
#include <gtest/gtest.h>
#include <mpfr.h>

#include <array>
#include <cfloat>
#include <cmath>
#include <complex>
#include <random>
#include <string>
#include <utility>

#include "magma_operators.h"
#include "magma_v2.h"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test {
namespace {

using Pair = std::pair<double, double>;
constexpr double kInf = INFINITY;

template <class T>
Pair parts(T z) {
  return {z.x, z.y};
}

Pair quotient(magmaDoubleComplex a, magmaDoubleComplex b) { return parts(MAGMA_Z_DIV(a, b)); }

// Each part from exact products, to 53 bits in a range without limits.
Pair reference_quotient(magmaDoubleComplex a, magmaDoubleComplex b) {
  const auto part = [b](double p, double q) {
    std::array<mpfr_t, 6> x;
    for (mpfr_t& each : x) mpfr_init2(each, 128);
    const std::array values{p, q, b.x, b.y};
    for (size_t i = 0; i < values.size(); ++i) mpfr_set_d(x[i], values[i], MPFR_RNDN);
    mpfr_fmma(x[4], x[0], x[2], x[1], x[3], MPFR_RNDN);
    mpfr_fmma(x[5], x[2], x[2], x[3], x[3], MPFR_RNDN);
    mpfr_div(x[4], x[4], x[5], MPFR_RNDN);
    const double result = mpfr_get_d(x[4], MPFR_RNDN);
    for (mpfr_t& each : x) mpfr_clear(each);
    return result;
  };
  return {part(a.x, a.y), part(a.y, -a.x)};
}

TEST(ComplexDivision, HoldsAtTheEndsOfTheRange) {
  EXPECT_EQ(quotient({0x1p1023, 0x1p1023}, {4, 4}), Pair(0x1p1021, 0));
  EXPECT_EQ(quotient({4, 4}, {0x1p1023, 0x1p1023}), Pair(0x1p-1021, 0));
  EXPECT_EQ(quotient({DBL_MAX, DBL_MAX}, {DBL_MAX, -DBL_MAX}), Pair(0, 1));
  EXPECT_EQ(quotient({0x5p-1074, 0}, {0x2p-1074, 0x1p-1074}), Pair(2, -1));
  EXPECT_EQ(quotient({0x1p1000, 0x1p-1000}, {1, 0}), Pair(0x1p1000, 0x1p-1000));
  EXPECT_EQ(quotient({0x1p1023, 0x1p-1023}, {0x1p677, 0x1p-677}), Pair(0x1p346, -0x1p-1008));
  EXPECT_EQ(parts(MAGMA_C_DIV(MAGMA_C_MAKE(0x1p127, 0x1p127), MAGMA_C_MAKE(4, 4))), Pair(0x1p125, 0));
  EXPECT_EQ(parts(MAGMA_C_DIV(MAGMA_C_MAKE(0x5p-149, 0), MAGMA_C_MAKE(0x2p-149, 0x1p-149))), Pair(2, -1));
}

TEST(ComplexDivision, TakesZeroAndInfinity) {
  EXPECT_EQ(quotient({1, -2}, {0, 0}), Pair(kInf, -kInf));
  EXPECT_EQ(quotient({1, 2}, {3, kInf}), Pair(0, 0));
  EXPECT_EQ(quotient({1, 2}, MAGMA_Z_INF), Pair(0, 0));
  EXPECT_EQ(quotient({kInf, 4}, {2, 0}), Pair(kInf, 2));
  EXPECT_TRUE(std::isnan(quotient({1, 2}, {1, NAN}).first));
  EXPECT_EQ(parts(MAGMA_C_DIV(MAGMA_C_MAKE(1, -2), MAGMA_C_ZERO)), Pair(kInf, -kInf));
  EXPECT_EQ(parts(MAGMA_C_DIV(MAGMA_C_ONE, MAGMA_C_INF)), Pair(0, 0));
}

TEST(ComplexDivision, IsAccurateWhereverTheQuotientIsInRange) {
  std::mt19937_64 random(1);
  const auto draw = [&random] {
    constexpr std::array kCentres{-1050, -1010, -970, -500, 0, 500, 970, 1000};
    const int exponent = kCentres.at(random() % kCentres.size()) + static_cast<int>(random() % 49) - 24;
    return std::ldexp(std::uniform_real_distribution(-1.0, 1.0)(random), exponent);
  };
  int checked = 0;
  for (int trial = 0; trial < 30000; ++trial) {
    const magmaDoubleComplex a{draw(), draw()};
    const magmaDoubleComplex b{draw(), draw()};
    const auto [re, im] = reference_quotient(a, b);
    const double size = std::hypot(re, im);
    if (!(size < DBL_MAX)) continue;
    const Pair got = quotient(a, b);
    ASSERT_LE(std::hypot(got.first - re, got.second - im), (3 * DBL_EPSILON * size) + (2 * DBL_TRUE_MIN))
        << std::hexfloat << a.x << ' ' << a.y << " / " << b.x << ' ' << b.y;
    ++checked;
  }
  EXPECT_GT(checked, 20000);
}

TEST(ScalarRoutines, SquareRootsArePrincipalAndDoNotOverflow) {
  EXPECT_EQ(magma_ssqrt(6.25F), 2.5F);
  EXPECT_EQ(magma_dsqrt(6.25), 2.5);
  EXPECT_EQ(parts(magma_csqrt({-3, 4})), Pair(1, 2));
  EXPECT_EQ(parts(magma_zsqrt({-4, -0.0})), Pair(0, -2));
  EXPECT_EQ(parts(magma_zsqrt({0, 0x1p1023})), Pair(0x1p511, 0x1p511));
  EXPECT_EQ(parts(magma_zsqrt({0, 0x1p-1073})), Pair(0x1p-537, 0x1p-537));
}

TEST(ScalarConstants, NanAndInfHaveAddressesAndAreConstantExpressions) {
  static_assert(MAGMA_S_INF > FLT_MAX && MAGMA_D_INF > DBL_MAX);
  const auto at = [](const auto* address) { return *address; };
  EXPECT_TRUE(std::isnan(at(&MAGMA_S_NAN)) && std::isnan(at(&MAGMA_D_NAN)));
  EXPECT_TRUE(std::isnan(at(&MAGMA_C_NAN).y) && std::isnan(at(&MAGMA_Z_NAN).x));
  EXPECT_EQ(Pair(at(&MAGMA_S_INF), at(&MAGMA_D_INF)), Pair(kInf, kInf));
  EXPECT_EQ(parts(at(&MAGMA_C_INF)), Pair(kInf, kInf));
  EXPECT_EQ(parts(at(&MAGMA_Z_INF)), Pair(kInf, kInf));
}

template <class T>
void check_operators() {
  const T a{3, 4};
  const T b{1, -2};
  EXPECT_EQ(parts(-a + b), Pair(-2, -6));
  EXPECT_EQ(parts(a - b), Pair(2, 6));
  EXPECT_EQ(parts(a * b), Pair(11, -2));
  EXPECT_EQ(parts(a / b), Pair(-1, 2));
  EXPECT_EQ(parts(1 + (a + 2)), Pair(6, 4));
  EXPECT_EQ(parts(1 - (a - 2.0F)), Pair(0, -4));
  EXPECT_EQ(parts(3 * (a * 2.0) / 4), Pair(4.5, 6));
  EXPECT_EQ(parts(5 / b), Pair(1, 2));
  EXPECT_EQ(parts(T{INFINITY, 1} * 2), Pair(kInf, 2));
  T c = a;
  EXPECT_EQ(parts((((c += b) -= a) *= a) /= b), parts(a));
  EXPECT_EQ(parts((((c += 2) -= 1) *= 3) /= 4), Pair(3, 3));
  EXPECT_TRUE(a == conj(conj(a)) && a != conj(a) && a != 3 && 3 != a && a * conj(a) == 25 &&
              25 == a * conj(a));
  EXPECT_EQ(Pair(real(b), imag(b)), Pair(1, -2));
  EXPECT_EQ(Pair(fabs(a), abs1(b)), Pair(5, 3));
}

TEST(ScalarOperators, WorkOnBothComplexTypesAndBesideTheStandardOnes) {
  check_operators<magmaFloatComplex>();
  check_operators<magmaDoubleComplex>();
  EXPECT_EQ(Pair(real(-2.0) + conj(1.0F), imag(2.0) + abs1(-3.0F)), Pair(-1, 3));
  EXPECT_EQ(imag(conj(std::complex<double>(1, 2))), -2);
}

TEST(Letters, AnyButUAndLMeansTheWholeMatrix) {
  magma_get_last_error();
  for (const char letter : {'G', 'A', 'N', 'x', 'H', ' ', '\0'})
    EXPECT_EQ(magma_uplo_const(letter), MagmaFull);
  EXPECT_EQ(magma_uplo_const('u'), MagmaUpper);
  EXPECT_EQ(magma_uplo_const(*MagmaLowerStr), MagmaLower);
  EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
}

TEST(Letters, GoToLapackeAndBack) {
  EXPECT_EQ((std::string{lapacke_norm_const(MagmaInfNorm), lapacke_uplo_const(MagmaHessenberg),
                         lapacke_trans_const(MagmaConjTrans), lapacke_diag_const(MagmaUnit),
                         lapacke_side_const(MagmaBothSides), lapacke_order_const(MagmaRowMajor),
                         lapacke_vec_const(MagmaNoVec), lapacke_vec_const(MagmaVec)}),
            "IHCUBRNV");
  EXPECT_EQ(magma_vec_const('v'), MagmaVec);
  EXPECT_EQ(magma_vec_const(*MagmaNoVecStr), MagmaNoVec);
  for (const magma_vec_t job : {MagmaIVec, MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec})
    EXPECT_EQ(magma_vec_const(lapacke_vec_const(job)), job);
  EXPECT_EQ(magma_vec_const('a'), MagmaAllVec);
  EXPECT_EQ(magma_vec_const(*MagmaSomeVecStr), MagmaSomeVec);
  EXPECT_EQ(magma_side_const(*MagmaBothSidesStr), MagmaBothSides);
  const ErrorLog log;
  EXPECT_EQ(magma_vec_const('T'), MagmaNoVec);
  EXPECT_EQ(lapacke_vec_const(magma_vec_t{}), '\0');
  EXPECT_EQ(ErrorLog::reports().size(), 2U);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_ILLEGAL_VALUE);
}

TEST(Letters, StartTheStringsThatLapackTakes) {
  EXPECT_EQ((std::string{*MagmaRowMajorStr, *MagmaColMajorStr}), "RC");
  EXPECT_EQ((std::string{*MagmaNoTransStr, *MagmaTransStr, *MagmaConjTransStr, *Magma_ConjTransStr}), "NTCC");
  EXPECT_EQ((std::string{*MagmaUpperStr, *MagmaLowerStr, *MagmaFullStr}), "ULF");
  EXPECT_EQ((std::string{*MagmaNonUnitStr, *MagmaUnitStr}), "NU");
  EXPECT_EQ((std::string{*MagmaLeftStr, *MagmaRightStr, *MagmaBothSidesStr}), "LRB");
  EXPECT_EQ((std::string{*MagmaOneNormStr, *MagmaTwoNormStr, *MagmaFrobeniusNormStr, *MagmaInfNormStr,
                         *MagmaMaxNormStr}),
            "12FIM");
  EXPECT_EQ((std::string{*MagmaForwardStr, *MagmaBackwardStr, *MagmaColumnwiseStr, *MagmaRowwiseStr}),
            "FBCR");
  EXPECT_EQ((std::string{*MagmaNoVecStr, *MagmaVecStr, *MagmaIVecStr, *MagmaAllVecStr, *MagmaSomeVecStr,
                         *MagmaOverwriteVecStr}),
            "NVIASO");
}

// Clients size arrays by these, and bindings to other languages repeat them as numbers.
static_assert(MagmaMaxGPUs == 8 && MagmaNoVec == 301 && MagmaVec == 302 && MagmaBothSides == 143 &&
              MagmaHessenberg == 124);

}  // namespace
}  // namespace pumice::test
