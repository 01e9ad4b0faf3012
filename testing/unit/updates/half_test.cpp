// Half precision: every half, every tie between two of them, and products whose sums are exact.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <utility>
#include <vector>

#include "testing/unit/support/error_log.hpp"
#include "testing/unit/updates/fixture.hpp"

#ifdef PUMICE_CUDA_COMPLEX
#include <cuda_fp16.h>
#endif

namespace pumice::test {
namespace {

using Halves = std::vector<uint16_t>;
using Floats = std::vector<float>;

constexpr uint16_t kSign = 0x8000;
constexpr uint16_t kOne = 0x3c00;
constexpr uint16_t kLargest = 0x7bff;
constexpr uint16_t kHalfNan = 0x7e01;
constexpr float kInf = std::numeric_limits<float>::infinity();

// By the standard's formula.
float value_of(int bits) {
  const int exponent = (bits >> 10) & 31;
  const auto fraction = static_cast<float>(bits & 1023);
  float size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? kInf : NAN;
  return (bits & kSign) != 0 ? -size : size;
}

// Of an integer below 2048.
uint16_t bits_of(int value) {
  if (value == 0) return 0;
  const int exponent = std::ilogb(value);
  return ((exponent + 15) << 10) + ((std::abs(value) << (10 - exponent)) - 1024) + (value < 0 ? kSign : 0);
}

magmaHalf half_of(uint16_t bits) {
  magmaHalf half{};
  std::memcpy(static_cast<void*>(&half), &bits, sizeof bits);
  return half;
}

magmaHalf* halves(const Buffer<uint16_t>& buffer) { return reinterpret_cast<magmaHalf*>(buffer.data()); }

class HalfPrecision : public UpdateTest {
 protected:
  Halves narrowed(const Floats& values, magma_int_t expected_info = 0) {
    const auto n = static_cast<magma_int_t>(values.size());
    const auto source = place(values);
    const auto target = place(Halves(values.size()));
    magma_int_t info = -1;
    magmablas_slag2h(n, 1, source.data(), n, halves(target), n, &info, queue());
    EXPECT_EQ(info, expected_info);
    return target.read();
  }

  // C = 2 op(A) op(B) - C, where NaNs fill the padding.
  void check_product(magma_trans_t trans_a, magma_trans_t trans_b, int m, int n, int k) {
    const auto left = [](int i, int l) { return ((i + (2 * l)) % 3) - 1; };
    const auto right = [](int l, int j) { return l % 7 == 0 || l > 1020 ? ((l + j) % 4) - 1 : 0; };
    const auto before = [](int i, int j) { return ((i + j) % 5) + 1; };
    const auto after = [&](int i, int j) {
      int sum = 0;
      for (int l = 0; l < k; ++l) sum += left(i, l) * right(l, j);
      return (2 * sum) - before(i, j);
    };
    const auto ld = [](magma_trans_t trans, int rows, int columns) {
      return (trans == MagmaNoTrans ? rows : columns) + 1;
    };
    const auto stored = [&](magma_trans_t trans, int rows, int columns, const auto& entry) {
      Halves all(static_cast<size_t>(rows + 1) * (columns + 1), kHalfNan);
      const int step = ld(trans, rows, columns);
      for (int j = 0; j < columns; ++j) {
        for (int i = 0; i < rows; ++i)
          all[trans == MagmaNoTrans ? i + (j * step) : j + (i * step)] = bits_of(entry(i, j));
      }
      return all;
    };
    const auto a = place(stored(trans_a, m, k, left));
    const auto b = place(stored(trans_b, k, n, right));
    const auto c = place(stored(MagmaNoTrans, m, n, before));
    magma_hgemm(trans_a, trans_b, m, n, k, half_of(bits_of(2)), halves(a), ld(trans_a, m, k), halves(b),
                ld(trans_b, k, n), half_of(bits_of(-1)), halves(c), m + 1, queue());
    EXPECT_EQ(c.read(), stored(MagmaNoTrans, m, n, after))
        << trans_a << ' ' << trans_b << ' ' << m << ' ' << n << ' ' << k;
  }
};

TEST_P(HalfPrecision, EveryHalfWidensExactly) {
  Halves all(1 << 16);
  for (size_t i = 0; i < all.size(); ++i) all[i] = static_cast<uint16_t>(i);
  const auto source = place(all);
  const auto target = place(Floats(all.size()));
  magmablas_hlag2s(256, 256, halves(source), 256, target.data(), 256, queue());
  const Floats got = target.read();
  for (const uint16_t bits : all) {
    const float want = value_of(bits);
    ASSERT_TRUE(std::isnan(want) ? std::isnan(got[bits]) : got[bits] == want) << bits;
    ASSERT_EQ(std::signbit(got[bits]), (bits & kSign) != 0) << bits;
  }
}

TEST_P(HalfPrecision, NarrowingRoundsToNearestWithTiesToEven) {
  Floats values{65504, std::numeric_limits<float>::denorm_min()};
  Halves want{kLargest, 0};
  for (const int sign : {0, int{kSign}}) {
    for (int bits = sign; bits < sign + kLargest; ++bits) {
      const float tie = (value_of(bits) + value_of(bits + 1)) / 2;
      values.insert(values.end(),
                    {value_of(bits), std::nextafter(tie, 0.0F), tie, std::nextafter(tie, 2 * tie)});
      for (const int up : {0, 0, bits % 2, 1}) want.push_back(bits + up);
    }
  }
  EXPECT_EQ(narrowed(values), want);
}

TEST_P(HalfPrecision, NarrowingTellsOfEntriesOutOfRange) {
  for (const float beyond : {65505.0F, -1e30F, kInf}) narrowed({1, beyond, 2}, 1);
  EXPECT_TRUE(std::isnan(value_of(narrowed({NAN})[0])));
}

TEST_P(HalfPrecision, ConversionsTakeAnyAlignmentAndLeaveThePadding) {
  constexpr size_t kColumns = 3;
  for (const int m : {1, 5, 2100}) {
    const size_t ld = m + 2;
    Floats values(1 + (ld * kColumns), kInf);
    Halves want(values.size(), kHalfNan);
    for (size_t i = 1; i < values.size(); ++i) {
      if ((i - 1) % ld >= ld - 2) continue;
      want[i] = bits_of(static_cast<int>(i % 1000));
      values[i] = static_cast<float>(i % 1000);
    }
    const auto source = place(values);
    const auto narrow = place(Halves(values.size(), kHalfNan));
    const auto wide = place(Floats(values.size(), kInf));
    magma_int_t info = -1;
    magmablas_slag2h(m, kColumns, source.data() + 1, m + 2, halves(narrow) + 1, m + 2, &info, queue());
    magmablas_hlag2s(m, kColumns, halves(narrow) + 1, m + 2, wide.data() + 1, m + 2, queue());
    EXPECT_EQ(info, 0);
    EXPECT_EQ(narrow.read(), want);
    EXPECT_EQ(wide.read(), values);
  }
}

// The long sides span two of the host's tiles.
TEST_P(HalfPrecision, ProductsOfIntegersAreExact) {
  for (const magma_trans_t trans_a : {MagmaNoTrans, MagmaTrans, MagmaConjTrans}) {
    for (const magma_trans_t trans_b : {MagmaNoTrans, MagmaTrans}) {
      for (const auto [m, n, k] :
           {std::array{1, 1, 1}, {17, 9, 30}, {1030, 2, 8}, {2, 1030, 8}, {3, 2, 1030}, {4, 3, 0}}) {
        check_product(trans_a, trans_b, m, n, k);
      }
    }
  }
}

TEST_P(HalfPrecision, ProductsAreSummedInFloat) {
  constexpr int kTerms = 4096;  // a sum of ones in half precision stops at 2048
  const auto ones = place(Halves(kTerms, kOne));
  const auto c = place(Halves{kHalfNan});
  magma_hgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, kTerms, half_of(kOne), halves(ones), 1, halves(ones), kTerms,
              half_of(0), halves(c), 1, queue());
  EXPECT_EQ(value_of(c.read()[0]), kTerms);
}

// cuBLAS cuts so long a sum into pieces.
TEST_P(HalfPrecision, PartialSumsMayPassTheRangeOfHalves) {
  constexpr magma_int_t kRows = 17;
  constexpr magma_int_t kColumns = 15;
  constexpr magma_int_t kTerms = 16384;
  Halves left(size_t{kRows} * kTerms, bits_of(64));
  std::fill_n(left.begin(), left.size() / 2, bits_of(-64));
  const auto a = place(left);
  const auto b = place(Halves(size_t{kTerms} * kColumns, bits_of(64)));
  const auto c = place(Halves(size_t{kRows} * kColumns, kOne));
  magma_hgemm(MagmaNoTrans, MagmaNoTrans, kRows, kColumns, kTerms, half_of(kOne), halves(a), kRows, halves(b),
              kTerms, half_of(0), halves(c), kRows, queue());
  for (const uint16_t bits : c.read()) ASSERT_EQ(value_of(bits), 0);
}

TEST_P(HalfPrecision, AProductWithoutAlphaOnlyScales) {
  const auto c = place(Halves{bits_of(3), kHalfNan, bits_of(30000 / 32)});
  const auto scale = [&](uint16_t beta, magma_int_t ldc) {
    magma_hgemm(MagmaTrans, MagmaNoTrans, 1, 2, 5, half_of(0), nullptr, 5, nullptr, 5, half_of(beta),
                halves(c), ldc, queue());
    return c.read();
  };
  EXPECT_EQ(scale(bits_of(-128), 2), (Halves{bits_of(-384), kHalfNan, 0xfc00})) << "the last overflows";
  EXPECT_EQ(scale(0, 1), (Halves{0, 0, 0xfc00}));
}

TEST_P(HalfPrecision, IllegalArgumentsAreNamedAndNothingIsWritten) {
  const ErrorLog log;
  const auto h = place(Halves(4, kOne));
  const auto factor = place(Halves(4, kOne));
  const auto f = place(Floats(4, 2));
  const auto reported = [] {
    magma_get_last_error();
    return std::exchange(ErrorLog::reports(), {}).at(0).argument;
  };
  for (const int bad : {1, 2, 3, 4, 5, 7, 8, 9, 10, 12, 13}) {
    const auto trans = [bad](int place) { return bad == place ? magma_trans_t{} : MagmaNoTrans; };
    const auto size = [bad](int place) { return bad == place ? -1 : 2; };
    const auto ld = [bad](int place) { return bad == place ? 1 : 2; };
    const auto data = [&](int place) { return bad == place ? nullptr : halves(place == 12 ? h : factor); };
    magma_hgemm(trans(1), trans(2), size(3), size(4), size(5), half_of(kOne), data(7), ld(8), data(9), ld(10),
                half_of(kOne), data(12), ld(13), queue());
    EXPECT_EQ(reported(), bad);
  }
  magma_int_t info = 0;
  magmablas_slag2h(2, 2, f.data(), 2, halves(h), 1, &info, queue());
  EXPECT_EQ(reported(), 6);
  EXPECT_EQ(info, -6);
  magmablas_slag2h(2, 2, f.data(), 2, halves(h), 2, nullptr, queue());
  EXPECT_EQ(reported(), 7);
  magmablas_hlag2s(2, 2, nullptr, 2, f.data(), 2, queue());
  EXPECT_EQ(reported(), 3);
  EXPECT_EQ(h.read(), Halves(4, kOne));
  EXPECT_EQ(f.read(), Floats(4, 2));
}

INSTANTIATE_TEST_SUITE_P(, HalfPrecision, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
