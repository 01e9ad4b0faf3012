// The updates and the BLAS on special values, special strides and the ends of the range, with results worked
// out exactly.
#include <gtest/gtest.h>

#include <algorithm>
#include <cfenv>
#include <cfloat>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "magmablas/updates/ops/permutations.hpp"
#include "testing/support/precision.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/support/float_mode.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

using Doubles = std::vector<double>;
using Floats = std::vector<float>;

using UpdateValues = UpdateTest;

TEST_P(UpdateValues, AxpyRoundsTheProductBeforeItAdds) {
  // The square is 1 + 2^-29 + 2^-60, and a fused multiply-add would keep the last term.
  constexpr magma_int_t kN = 4099;
  const auto x = place(Doubles(kN, 1 + 0x1p-30));
  const auto y = place(Doubles(kN, -1));
  magma_daxpy(kN, 1 + 0x1p-30, x.data(), 1, y.data(), 1, queue());
  EXPECT_EQ(y.read(), Doubles(kN, 0x1p-29));

  const auto z = place(Doubles(kN + 1, 1 + 0x1p-30));
  magma_zscal((kN + 1) / 2, MAGMA_Z_MAKE(1 + 0x1p-30, 1 + 0x1p-30), as_complex(z), 1, queue());
  const Doubles products = z.read();
  for (size_t i = 0; i < products.size(); ++i) ASSERT_EQ(products[i], i % 2 == 0 ? 0 : 2 + 0x1p-28) << i;
}

TEST_P(UpdateValues, TheCallersRoundingModeIsIgnoredAndKept) {
  const auto kN = static_cast<magma_int_t>(threaded_elements(Precision::kS));
  const auto x = place(Doubles(kN, 0x1p-60));
  const auto y = place(Doubles(kN, 1));
  std::fesetround(FE_UPWARD);
  magma_daxpy(kN, 1, x.data(), 1, y.data(), 1, queue());
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(y.read(), Doubles(kN, 1));
}

TEST_P(UpdateValues, ScalarsAreReadInTheDefaultModeToo) {
  constexpr double kSubnormal = 0x1p-1030;
  const auto large = place(Doubles{0x1p1000, 0});
  const auto third = place(Doubles{1});
  const auto scaled = place(Doubles{1});
  const auto filled = place(Doubles{7, 7});
  const auto added = place(Doubles{0});
  const auto kept = place(Doubles{0x1p1000});
  const auto turned = place(Doubles{0x1p1000, 0});
  magma_int_t info = -1;
  set_float_mode({FE_UPWARD, true});
  magmablas_dlascl(MagmaFull, 0, 0, 3, 1, 1, 1, third.data(), 1, queue(), &info);
  magmablas_dlascl(MagmaFull, 0, 0, kSubnormal, 0x1p-1000, 1, 1, scaled.data(), 1, queue(), &info);
  magmablas_dlaset(MagmaFull, 2, 1, 0, kSubnormal, filled.data(), 2, queue());
  magma_daxpy(1, kSubnormal, large.data(), 1, added.data(), 1, queue());
  magmablas_dgeadd2(1, 1, 0, large.data(), 1, kSubnormal, kept.data(), 1, queue());
  magma_zscal(1, MAGMA_Z_MAKE(1, kSubnormal), as_complex(turned), 1, queue());
  set_float_mode({});
  EXPECT_EQ(info, 0);
  EXPECT_EQ(third.read(), Doubles{0x1.5555555555555p-2});
  EXPECT_EQ(scaled.read(), Doubles{0x1p30});
  EXPECT_EQ(filled.read(), (Doubles{kSubnormal, 0}));
  EXPECT_EQ(added.read(), Doubles{0x1p-30});
  EXPECT_EQ(kept.read(), Doubles{0x1p-30});
  EXPECT_EQ(turned.read(), (Doubles{0x1p1000, 0x1p-30}));
}

TEST_P(UpdateValues, ZeroStridesActInOrder) {
  const auto kN = static_cast<magma_int_t>(threaded_elements(Precision::kS));
  Doubles counting(kN);
  std::iota(counting.begin(), counting.end(), 1);
  const auto x = place(counting);
  const auto y = place(Doubles{0.5});
  magma_daxpy(kN, 2, x.data(), 1, y.data(), 0, queue());
  EXPECT_EQ(y.read()[0], 0.5 + (static_cast<double>(kN) * (kN + 1)));
  magma_dcopy(kN, x.data(), -1, y.data(), 0, queue());
  EXPECT_EQ(y.read()[0], 1);
  magma_dcopy(kN, y.data(), 0, x.data(), 1, queue());
  EXPECT_EQ(x.read(), Doubles(kN, 1));

  const auto one = place(Doubles{9});
  const auto three = place(Doubles{1, 2, 3});
  magma_dswap(3, one.data(), 0, three.data(), 1, queue());
  EXPECT_EQ(one.read(), Doubles{3});
  EXPECT_EQ(three.read(), (Doubles{9, 1, 2}));
  magma_drot(3, one.data(), 0, three.data(), -1, 0, 1, queue());
  EXPECT_EQ(one.read(), Doubles{9});
  EXPECT_EQ(three.read(), (Doubles{-1, -2, -3}));
}

TEST_P(UpdateValues, ScalMultipliesEvenByZero) {
  const auto x = place(Doubles{kNan, kInf, 3});
  magma_dscal(3, 0, x.data(), 1, queue());
  const Doubles got = x.read();
  EXPECT_TRUE(std::isnan(got[0]) && std::isnan(got[1]) && got[2] == 0);

  const auto z = place(Doubles{kInf, 3});
  magma_zdscal(1, 2, as_complex(z), 1, queue());
  EXPECT_EQ(z.read(), (Doubles{kInf, 6}));
}

TEST_P(UpdateValues, AnOutputWithBetaZeroIsNotRead) {
  const auto ones = place(Doubles(4, 1));
  const double* a = ones.data();
  const auto after = [&](auto call) {
    const auto c = place(Doubles(4, kNan));
    call(c.data());
    Doubles got = c.read();
    std::replace_if(got.begin(), got.end(), [](double value) { return std::isnan(value); }, -1);
    return got;
  };
  magma_queue_t q = queue();
  for (const double alpha : {0.0, 1.0}) {
    const double sum = 2 * alpha;
    EXPECT_EQ(after([&](double* c) { magmablas_dgeadd2(2, 2, alpha, a, 2, 0, c, 2, q); }), Doubles(4, alpha));
    EXPECT_EQ(after([&](double* c) { magmablas_dgemv(MagmaTrans, 2, 2, alpha, a, 2, a, 1, 0, c, -2, q); }),
              (Doubles{sum, -1, sum, -1}));
    EXPECT_EQ(after([&](double* c) { magma_dsymv(MagmaUpper, 2, alpha, a, 2, a, 1, 0, c, 1, q); }),
              (Doubles{sum, sum, -1, -1}));
    EXPECT_EQ(after([&](double* c) {
                magmablas_dgemm(MagmaNoTrans, MagmaTrans, 2, 2, 2, alpha, a, 2, a, 2, 0, c, 2, q);
              }),
              Doubles(4, sum));
    EXPECT_EQ(
        after([&](double* c) { magma_dsymm(MagmaLeft, MagmaLower, 2, 2, alpha, a, 2, a, 2, 0, c, 2, q); }),
        Doubles(4, sum));
    EXPECT_EQ(after([&](double* c) { magma_dsyrk(MagmaLower, MagmaNoTrans, 2, 2, alpha, a, 2, 0, c, 2, q); }),
              (Doubles{sum, sum, -1, sum}));
    EXPECT_EQ(
        after([&](double* c) { magma_dsyr2k(MagmaUpper, MagmaTrans, 2, 1, alpha, a, 1, a, 1, 0, c, 2, q); }),
        (Doubles{sum, -1, sum, sum}));
  }
  EXPECT_EQ(after([&](double* c) {
              magma_dtrsm(MagmaLeft, MagmaLower, MagmaNoTrans, MagmaUnit, 2, 2, 0, nullptr, 2, c, 2, q);
            }),
            Doubles(4, 0));
}

TEST_P(UpdateValues, AnInputThatCannotMatterMayBeNull) {
  const auto c = place(Doubles{1, 2, 3, 4});
  magma_daxpy(4, 0, nullptr, 1, c.data(), 1, queue());
  magmablas_dgeadd(2, 2, 0, nullptr, 2, c.data(), 2, queue());
  magma_dger(2, 2, 0, nullptr, 1, nullptr, 1, c.data(), 2, queue());
  magma_dgemv(MagmaNoTrans, 4, 0, 1, nullptr, 4, nullptr, 1, 5, c.data(), 1, queue());
  EXPECT_EQ(c.read(), (Doubles{1, 2, 3, 4}));
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, 2, 2, 0, kNan, nullptr, 2, nullptr, 1, 3, c.data(), 2, queue());
  EXPECT_EQ(c.read(), (Doubles{3, 6, 9, 12}));

  magma_int_t info = -1;
  magma_dswap(-1, nullptr, 1, nullptr, 1, queue());
  magmablas_dlacpy(MagmaFull, 0, 5, nullptr, 1, nullptr, 1, queue());
  magmablas_dlaswp(3, nullptr, 3, 1, 0, nullptr, 1, queue());
  magmablas_dlag2s(5, 0, nullptr, 5, nullptr, 5, queue(), &info);
  EXPECT_EQ(info, 0);
}

TEST_P(UpdateValues, AnEmptyHermitianUpdateStillMakesTheDiagonalReal) {
  const auto c = place(Doubles{1, 2, 3, 4, 5, 6, 7, 8});
  magma_zherk(MagmaLower, MagmaNoTrans, 2, 0, 1, nullptr, 2, 2, as_complex(c), 2, queue());
  EXPECT_EQ(c.read(), (Doubles{2, 0, 6, 8, 5, 6, 14, 0}));
}

TEST_P(UpdateValues, LasetKeepsTheSignOfAZeroDiagonal) {
  const auto a = place(Doubles(4, kNan));
  magmablas_dlaset(MagmaFull, 2, 2, 0.0, -0.0, a.data(), 2, queue());
  const Doubles got = a.read();
  for (size_t i = 0; i < got.size(); ++i)
    EXPECT_TRUE(got[i] == 0 && std::signbit(got[i]) == (i % 3 == 0)) << i;
}

TEST_P(UpdateValues, LasclTakesARatioThatIsOutOfRange) {
  const auto scaled = [&](double from, double to, double value) {
    const auto a = place(Doubles{value});
    magma_int_t info = -1;
    magmablas_dlascl(MagmaFull, 0, 0, from, to, 1, 1, a.data(), 1, queue(), &info);
    EXPECT_EQ(info, 0);
    return a.read()[0];
  };
  EXPECT_EQ(scaled(0x1p-1074, 0x1p1021, 0x3p-1074), 0x3p1021);
  EXPECT_EQ(scaled(0x1p1021, -0x1p-1074, 0x3p1021), -0x3p-1074);
  EXPECT_EQ(scaled(0x1p-600, 0x1p600, 0x5p-700), 0x5p500);
  EXPECT_EQ(scaled(kInf, 1, 7), 0);
  EXPECT_EQ(scaled(2, 0, 7), 0);
  EXPECT_EQ(scaled(-2, kInf, 7), -kInf);
}

TEST_P(UpdateValues, NarrowingReportsOnlyEntriesThatItConverts) {
  constexpr magma_int_t kN = 70;
  const auto narrow = place(Floats(size_t{2} * kN * kN));
  const auto info_for = [&](magma_uplo_t uplo, size_t real, double value) {
    Doubles values(size_t{2} * kN * kN, FLT_MAX);
    values.at(real) = value;
    const auto wide = place(values);
    auto* to = reinterpret_cast<magmaFloatComplex*>(narrow.data());
    magma_int_t info = -1;
    if (uplo == MagmaFull) {
      magmablas_dlag2s((2 * kN) - 1, kN, wide.data(), 2 * kN, narrow.data(), 2 * kN, queue(), &info);
    } else {
      magmablas_zlat2c(uplo, kN, as_complex(wide), kN, to, kN, queue(), &info);
    }
    return info;
  };
  const double beyond = std::nextafter(double{FLT_MAX}, kInf);
  EXPECT_EQ(info_for(MagmaFull, 0, beyond), 1);
  EXPECT_EQ(info_for(MagmaFull, 0, kNan), 0);
  EXPECT_EQ(info_for(MagmaFull, (2 * kN * kN) - 2, -kInf), 1);
  EXPECT_EQ(info_for(MagmaFull, (2 * kN) - 1, beyond), 0) << "padding";
  EXPECT_EQ(info_for(MagmaLower, 3, -beyond), 1) << "an imaginary part";
  EXPECT_EQ(info_for(MagmaUpper, 3, -beyond), 0) << "the other triangle";
}

TEST_P(UpdateValues, LaswpSwapsOnlyItsRangeAndReadsThePivotsAtOnce) {
  const auto rows = place(Doubles{1, 2, 3, 4, 5});
  std::vector<magma_int_t> ipiv{-9, 0, 5, 0, 5, 0, -9};
  magmablas_dlaswp(1, rows.data(), 1, 2, 3, ipiv.data(), 2, queue());
  ipiv.assign(ipiv.size(), 1);
  EXPECT_EQ(rows.read(), (Doubles{1, 5, 2, 4, 3}));
}

// (3, 4, 12) times a power of two gives the same tau and v at every scale.
TEST_P(UpdateValues, LarfgHoldsOverTheWholeRange) {
  for (const int exponent : {-1074, -1060, -1026, -1000, -600, 0, 600, 1020}) {
    const double unit = std::ldexp(1.0, exponent);
    const auto data = place(Doubles{12 * unit, 3 * unit, 4 * unit, kNan});
    magmablas_dlarfg(3, data.data(), data.data() + 1, 1, data.data() + 3, queue());
    const Doubles got = data.read();
    EXPECT_EQ(got[0], -13 * unit) << exponent;
    EXPECT_DOUBLE_EQ(got[1], 3.0 / 25) << exponent;
    EXPECT_DOUBLE_EQ(got[2], 4.0 / 25) << exponent;
    EXPECT_DOUBLE_EQ(got[3], 25.0 / 13) << exponent;
  }
}

// The norm of x rounds to a few bits, and tau and v must not.
TEST_P(UpdateValues, LarfgRetakesASubnormalNorm) {
  constexpr magma_int_t kCount = 301;
  Floats values(2 * kCount + 4, FLT_TRUE_MIN);
  values[1] = 0;
  const auto data = place(values);
  auto* alpha = reinterpret_cast<magmaFloatComplex*>(data.data());
  magmablas_clarfg(kCount + 1, alpha, alpha + 1, 1, alpha + 1 + kCount, queue());
  const Floats got = data.read();
  const double length = std::sqrt((2.0 * kCount) + 1);
  EXPECT_EQ(got[0], -25 * FLT_TRUE_MIN);
  EXPECT_FLOAT_EQ(got[2], 1 / (1 + length));
  EXPECT_FLOAT_EQ(got[2 * kCount + 1], 1 / (1 + length));
  EXPECT_FLOAT_EQ(got[2 * kCount + 2], (1 + length) / length);
}

TEST_P(UpdateValues, LarfgOfAReducedVectorIsTheIdentity) {
  const auto data = place(Doubles{5, 0, 0, kNan});
  magmablas_dlarfg(3, data.data(), data.data() + 1, 1, data.data() + 3, queue());
  EXPECT_EQ(data.read(), (Doubles{5, 0, 0, 0}));

  const auto lone = place(Doubles{3, 4, kNan, kNan});
  magmablas_zlarfg(1, as_complex(lone), nullptr, 1, as_complex(lone) + 1, queue());
  EXPECT_EQ(lone.read(), (Doubles{-5, 0, 8.0 / 5, 4.0 / 5})) << "but beta is always real";
}

TEST_P(UpdateValues, ANullQueueIsTheDefaultQueue) {
  const auto x = place(Doubles{1, 2});
  magma_dscal(2, 3, x.data(), 1, nullptr);
  magma_queue_sync(magma_default_queue(0));
  EXPECT_EQ(x.read(), (Doubles{3, 6}));
}

INSTANTIATE_TEST_SUITE_P(, UpdateValues, both_sides(), name_by_side);

// The GPU's row swaps rest on this, so it is tested where there is no GPU too.
TEST(RowMoves, EqualTheSwapsInOrder) {
  Random random(1);
  for (int trial = 0; trial < 200; ++trial) {
    const int64_t first = random.below(50);
    const int64_t count =
        trial == 0 ? updates::RowMoves::kMaxSwaps : 1 + random.below(updates::RowMoves::kMaxSwaps);
    std::vector<int64_t> want(first + count + 1 + random.below(trial % 2 == 0 ? 5000 : 5));
    std::iota(want.begin(), want.end(), 0);
    std::vector<int64_t> got = want;
    std::vector<magma_int_t> ipiv(count);
    for (int64_t k = 0; k < count; ++k) {
      ipiv[k] = static_cast<magma_int_t>(1 + random.below(static_cast<int64_t>(want.size())));
      std::swap(want[first + k], want[ipiv[k] - 1]);
    }
    const updates::RowMoves moves = updates::compose({first, count, ipiv.data(), 1});
    for (int k = 0; k < moves.size; ++k) got[moves.rows[k]] = moves.rows[moves.source[k]];
    ASSERT_EQ(got, want) << trial;
  }
}

}  // namespace
}  // namespace pumice::test
