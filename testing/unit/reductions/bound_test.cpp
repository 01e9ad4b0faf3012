// The fast pass's error bound and rounding test against MPFR, with the GPU's chunks and with the CPU's
// kernels.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "control/routing/routing.hpp"
#include "magmablas/reductions/cpu/kernels.hpp"
#include "magmablas/reductions/cuda/line_plan.hpp"
#include "magmablas/reductions/ops/list.hpp"
#include "magmablas/reductions/ops/steps.hpp"
#include "testing/oracle/exact_sum.hpp"
#include "testing/support/random.hpp"

namespace pumice {
namespace {

constexpr Effort kEfforts[] = {Effort::kQuick, Effort::kBoundError, Effort::kProveExactness};

template <class R>
void add_true_term(const Nrm2<R>& /*op*/, oracle::ExactSum& sum, R x, R /*y*/) {
  sum.add_product(x, x);
}

template <class R>
void add_true_term(const Asum<R>& /*op*/, oracle::ExactSum& sum, R x, R /*y*/) {
  sum.add(std::fabs(x));
}

template <class R>
void add_true_term(const Dot<R>& /*op*/, oracle::ExactSum& sum, R x, R y) {
  sum.add_product(x, y);
}

template <class R>
void add_true_term(const Sum<R>& /*op*/, oracle::ExactSum& sum, R x, R /*y*/) {
  sum.add(x);
}

template <class R>
void add_true_term(const Nrm2Diff<R>& /*op*/, oracle::ExactSum& sum, R x, R y) {
  sum.add_squared_difference(x, y);
}

// The distance from the truth to the partial's centre, over its radius. 0 if the partial admits that it knows
// nothing.
template <int kLevels>
double share_of_bound(const BoundedSum<kLevels, double>& partial, oracle::BigFloat& truth, int scale = 0) {
  const Enclosure sum = enclose(partial);
  if (!std::isfinite(sum.high + sum.low + sum.radius)) return 0;
  oracle::BigFloat error(2 * oracle::BigFloat::kWholeRange);
  mpfr_mul_2si(error.get(), truth.get(), scale, MPFR_RNDN);
  mpfr_sub_d(error.get(), error.get(), sum.high, MPFR_RNDN);
  mpfr_sub_d(error.get(), error.get(), sum.low, MPFR_RNDN);
  if (mpfr_zero_p(error.get()) != 0) return 0;
  mpfr_div_d(error.get(), error.get(), sum.radius, MPFR_RNDN);
  return std::fabs(mpfr_get_d(error.get(), MPFR_RNDA));
}

double share_of_bound(const ScaledSquares<double>& partial, oracle::BigFloat& truth) {
  return share_of_bound(partial.sum, truth, 2 * kRangeShift * (1 - static_cast<int>(partial.range)));
}

template <class Op>
class Bound : public testing::Test {
 protected:
  using R = typename Op::Item;
  static constexpr int kChunk = gpu::kChunkItems<Op>;
  static constexpr int kTrials = 3000;

  void TearDown() override { cap_isa(best_isa()); }

  // A random centre and spread of exponents, and a random number of significant bits.
  void draw(int count) {
    using Limits = std::numeric_limits<R>;
    const int lowest = Limits::min_exponent - Limits::digits;
    const int centre = between(0, 1) == 0 ? between(-4, 4) : between(lowest, Limits::max_exponent);
    const int spread = between(0, 1 << between(0, 8));
    const int digits = between(0, 1) == 0 ? Limits::digits : between(1, Limits::digits);
    const bool same_sign = between(0, 1) == 0;
    for (std::vector<R>* operand : {&x_, &y_}) {
      operand->resize(count);
      for (R& item : *operand) {
        const auto significand = static_cast<R>(random_.bits() >> (64 - digits));
        item = std::ldexp(same_sign || between(0, 1) == 0 ? significand : -significand,
                          centre - digits - between(0, spread));
      }
    }
  }

  // As a GPU thread does.
  [[nodiscard]] PartialOf<Op> by_chunks() const {
    PartialOf<Op> sum{};
    for (std::size_t first = 0; first < x_.size(); first += kChunk) {
      Chunk<Op, kChunk> chunk{};
      for (int k = 0; k < kChunk; ++k) {
        chunk.operand[Op::kOperands - 1][k] = y_[first + k];
        chunk.operand[0][k] = x_[first + k];
      }
      sum.merge(Op{}.template chunk<kChunk, double>(chunk));
    }
    return sum;
  }

  [[nodiscard]] PartialOf<Op> by_cpu_kernel(Effort effort) const {
    const auto count = static_cast<std::int64_t>(x_.size());
    return cpu::active_table<cpu::Kernels<Op>>().along(
        Op{}, {as_rows(x_.data(), count, 1), as_rows(y_.data(), count, 1)}, 0, {0, count}, effort);
  }

  // Returns whether the partial settles the result.
  bool check(const PartialOf<Op>& partial) {
    oracle::ExactSum& truth = oracle::cleared_sum();
    for (std::size_t k = 0; k < x_.size(); ++k) add_true_term(Op{}, truth, x_[k], y_[k]);
    EXPECT_LE(share_of_bound(partial, truth.value()), 1);
    const R want = (std::is_same_v<EuclideanNorm<R, Op::kOperands>, Op> ? truth.root() : truth.value())
                       .template rounded<R>();
    const Bracket<R> bracket = Op::bracket(partial);
    EXPECT_FALSE(want < bracket.low || want > bracket.high) << std::hexfloat << want;
    return is_settled(bracket);
  }

  int between(int low, int high) { return random_.between(low, high); }

  test::Random random_{2718};
  std::vector<R> x_;
  std::vector<R> y_;
};

using Operations = testing::Types<Nrm2<float>, Nrm2<double>, Asum<float>, Asum<double>, Dot<float>,
                                  Dot<double>, Sum<float>, Sum<double>, Nrm2Diff<float>, Nrm2Diff<double>>;
TYPED_TEST_SUITE(Bound, Operations);

TYPED_TEST(Bound, HoldsForTheGpusChunks) {
  int settled = 0;
  for (int trial = 0; trial < this->kTrials && !this->HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    this->draw(this->kChunk * this->between(1, 1 << this->between(0, 5)));
    settled += this->check(this->by_chunks()) ? 1 : 0;
  }
  // A bound can hold by being useless.
  EXPECT_GT(settled, this->kTrials / 2);
}

TYPED_TEST(Bound, HoldsForEachInstructionSet) {
  for (int isa = 0; isa <= static_cast<int>(best_isa()); ++isa) {
    cap_isa(static_cast<Isa>(isa));
    for (int trial = 0; trial < this->kTrials / 3 && !this->HasFailure(); ++trial) {
      SCOPED_TRACE(testing::Message() << name_of(active_isa()) << ", trial " << trial);
      this->draw(this->between(1, 1 << this->between(0, 11)));
      for (const Effort effort : kEfforts) this->check(this->by_cpu_kernel(effort));
    }
  }
}

using BoundOfNorm = Bound<Nrm2<double>>;

TEST_F(BoundOfNorm, SettlesSubnormalNumbersOfEverySize) {
  for (int digits = 1; digits <= 40; ++digits) {
    x_.resize(kChunk);
    for (double& item : x_) item = std::ldexp(random_.bits() >> (64 - digits), -1074);
    y_ = x_;
    EXPECT_TRUE(check(by_chunks())) << digits << " digits";
  }
}

TEST(SecondTry, ProvesThatTinyProductsCancel) {
  const std::array<double, 2> x{0x1.23456789abcdep-600, -0x1.23456789abcdep-600};
  const std::array<double, 2> y{0x1.fedcba9876543p-500, 0x1.fedcba9876543p-500};
  const Bracket<double> bracket = Dot<double>().retry({as_rows(x.data(), 2, 1), as_rows(y.data(), 2, 1)}, 0);
  EXPECT_TRUE(is_settled(bracket));
  EXPECT_EQ(bracket.low, 0);
}

template <class Op>
class BoundOfDot : public Bound<Op> {
 protected:
  using R = typename Op::Item;

  void draw_uniform(int count) {
    for (std::vector<R>* operand : {&this->x_, &this->y_}) {
      operand->resize(count);
      for (R& item : *operand) item = static_cast<R>((2 * this->random_.fraction()) - 1);
    }
  }

  // Takes the operands as complex vectors of half the length.
  void check_complex(Conjugate conjugate, Effort effort) const {
    using T = Complex<R>;
    const std::vector<R>& x = this->x_;
    const std::vector<R>& y = this->y_;
    const auto count = static_cast<std::int64_t>(x.size() / 2);
    const Lines<T> lines{as_rows(reinterpret_cast<const T*>(x.data()), count, 1),
                         as_rows(reinterpret_cast<const T*>(y.data()), count, 1)};
    const auto partial =
        cpu::active_table<cpu::Kernels<Dot<T>>>().along(Dot<T>(conjugate), lines, 0, {0, count}, effort);
    const R sign = conjugate == Conjugate::kX ? -1 : 1;
    for (const bool imaginary : {false, true}) {
      oracle::ExactSum& truth = oracle::cleared_sum();
      for (std::size_t k = 0; k < x.size(); k += 2) {
        truth.add_product(x[k], y[imaginary ? k + 1 : k]);
        truth.add_product((imaginary ? sign : -sign) * x[k + 1], y[imaginary ? k : k + 1]);
      }
      EXPECT_LE(share_of_bound(imaginary ? partial.im : partial.re, truth.value()), 1);
    }
  }
};

using Dots = testing::Types<Dot<float>, Dot<double>>;
TYPED_TEST_SUITE(BoundOfDot, Dots);

TYPED_TEST(BoundOfDot, HoldsForBothPartsOfAComplexOne) {
  for (int isa = 0; isa <= static_cast<int>(best_isa()); ++isa) {
    cap_isa(static_cast<Isa>(isa));
    for (int trial = 0; trial < this->kTrials / 10 && !this->HasFailure(); ++trial) {
      SCOPED_TRACE(testing::Message() << name_of(active_isa()) << ", trial " << trial);
      this->draw(2 * this->between(1, 1 << this->between(0, 11)));
      for (const Effort effort : kEfforts)
        this->check_complex(trial % 2 == 0 ? Conjugate::kX : Conjugate::kNone, effort);
    }
  }
}

TYPED_TEST(BoundOfDot, TheQuickEffortSettlesAllButCancellation) {
  for (int isa = 0; isa <= static_cast<int>(best_isa()); ++isa) {
    cap_isa(static_cast<Isa>(isa));
    for (const int count : {16, 100, 5000}) {
      SCOPED_TRACE(testing::Message() << name_of(active_isa()) << ", n = " << count);
      this->draw_uniform(count);
      EXPECT_TRUE(this->check(this->by_cpu_kernel(Effort::kQuick)));
      // The second half takes away all of the first but a little.
      for (int k = 0; k < count / 2; ++k) {
        this->x_[(count / 2) + k] = -this->x_[k];
        this->y_[(count / 2) + k] = this->y_[k];
      }
      this->x_[0] *= 0x1p-40F;
      this->x_[count / 2] = 0;
      EXPECT_FALSE(this->check(this->by_cpu_kernel(Effort::kQuick)));
      EXPECT_TRUE(this->check(this->by_cpu_kernel(Effort::kBoundError)));
    }
  }
}

using BoundOfFloatSum = Bound<Sum<float>>;

TEST_F(BoundOfFloatSum, HoldsForBothPartsOfAComplexOne) {
  using T = Complex<float>;
  for (int isa = 0; isa <= static_cast<int>(best_isa()); ++isa) {
    cap_isa(static_cast<Isa>(isa));
    for (int trial = 0; trial < kTrials / 10 && !HasFailure(); ++trial) {
      SCOPED_TRACE(testing::Message() << name_of(active_isa()) << ", trial " << trial);
      const int count = between(1, 1 << between(0, 11));
      draw(2 * count);
      const Lines<T> lines = Lines<T>::of(as_rows(reinterpret_cast<const T*>(x_.data()), count, 1));
      const auto partial =
          cpu::active_table<cpu::Kernels<Sum<T>>>().along({}, lines, 0, {0, count}, Effort::kQuick);
      for (const std::size_t part : {0, 1}) {
        oracle::ExactSum& truth = oracle::cleared_sum();
        for (std::size_t k = part; k < x_.size(); k += 2) truth.add(x_[k]);
        EXPECT_LE(share_of_bound(part == 0 ? partial.re : partial.im, truth.value()), 1);
      }
    }
  }
}

// After a 1, each addition drops a whole half ulp, always on the same side.
TEST(BoundOfQuickFloats, IsAlmostReached) {
  constexpr int kCount = 32;
  std::vector<float> x(kCount, 0x1p-53F);
  x[0] = 1;
  const std::vector<float> y(kCount, 1);
  const auto partial = cpu::active_table<cpu::Kernels<Dot<float>>>().along(
      Dot<float>(), {as_rows(x.data(), kCount, 1), as_rows(y.data(), kCount, 1)}, 0, {0, kCount},
      Effort::kQuick);
  oracle::ExactSum& truth = oracle::cleared_sum();
  for (const float term : x) truth.add(term);
  EXPECT_LE(share_of_bound(partial, truth.value()), 1);
  EXPECT_GT(share_of_bound(partial, truth.value()), 0.9);
}

// Here the error is all of the bound.
TEST(BoundOfMerge, CoversWhatFallsOutOfTheLastLevel) {
  BoundedSum<2, double> sum{{1, 0x1p-53}, 0};
  sum.merge({{0x1p-200, 0}, 0});
  oracle::ExactSum& truth = oracle::cleared_sum();
  for (const double term : {1.0, 0x1p-53, 0x1p-200}) truth.add(term);
  EXPECT_LE(share_of_bound(sum, truth.value()), 1);
  EXPECT_GT(share_of_bound(sum, truth.value()), 0.99);
  EXPECT_FALSE(is_settled(Asum<double>::bracket(sum)));
}

TEST(BoundOfMerge, IsZeroForAnExactTie) {
  BoundedSum<2, double> sum{{1, 0}, 0};
  sum.merge({{0x1p-53, 0}, 0});
  const Bracket<double> bracket = Asum<double>::bracket(sum);
  EXPECT_TRUE(is_settled(bracket));
  EXPECT_EQ(bracket.low, 1);
}

}  // namespace
}  // namespace pumice
