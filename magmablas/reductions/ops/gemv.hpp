// alpha * (a line's products with one vector) + beta * y, rounded once.
#pragma once

#include <cstdint>

#include "magmablas/common/arithmetic.hpp"
#include "magmablas/reductions/ops/dot.hpp"
#include "magmablas/rounding/non_finite.hpp"
#include "magmablas/rounding/scaled.hpp"

namespace pumice {

// A part of a scalar that is 0 takes no product, so with alpha = 0 the sum is ignored, and with beta = 0 y
// is.
template <class T>
class Gemv : public Products<T> {
 public:
  using Real = RealOf<T>;
  static constexpr bool kAnswersWhole = false;
  static constexpr bool kSharesY = true;
  static constexpr Effort kEffortOfLines = Effort::kBoundError;

  // `y` is line 0's result.
  Gemv(Conjugate conjugate, T alpha, T beta, const T* y, std::int64_t incy)
      : Products<T>(conjugate), alpha_(alpha), beta_(beta), y_(is_zero(beta) ? nullptr : y), incy_(incy) {}

  [[nodiscard]] PUMICE_HD std::int64_t place_of(std::int64_t line) const { return line * incy_; }
  [[nodiscard]] bool reads_results() const { return y_ != nullptr; }
  // A residual has hardly more bits than a result holds.
  [[nodiscard]] bool expects_ties() const { return reads_results(); }

  [[nodiscard]] PUMICE_HD Bracket<T> bracket(const PartialOf<Products<T>>& sum, std::int64_t line) const {
    const T y = old_result(line);
    if constexpr (kIsComplex<T>) {
      return Products<T>::bracket(
          ComplexSum<RealSum>{finished(0, sum.re, sum.im, y), finished(1, sum.im, sum.re, y)});
    } else {
      return Products<T>::bracket(finished(0, sum, sum, y));
    }
  }

  template <class Exact>
  [[nodiscard]] PUMICE_HD T round(const Exact& exact, std::int64_t line) const {
    const T y = old_result(line);
    Real parts[kParts<T>];
    PUMICE_NO_UNROLL
    for (int part = 0; part < kParts<T>; ++part) parts[part] = round_part(part, exact, y);
    return bit_cast<T>(parts);
  }

 private:
  using RealSum = typename Products<T>::template RealSum<double>;
  static constexpr int kLevels = sizeof(RealSum::level) / sizeof(double);

  [[nodiscard]] PUMICE_HD T old_result(std::int64_t line) const {
    return y_ == nullptr ? T{} : y_[place_of(line)];
  }

  // Part `into` of scalar * z is the sum over `term` of this, times part `into ^ term` of z.
  static PUMICE_HD Real factor(T scalar, int into, int term) {
    return term > into ? -part_of(scalar, term) : part_of(scalar, term);
  }

  [[nodiscard]] PUMICE_HD RealSum finished(int into, const RealSum& same, const RealSum& other, T y) const {
    RealSum total = real_part(alpha_) == 0 ? RealSum{} : scaled(same, real_part(alpha_));
    if (imag_part(alpha_) != 0) total.merge(scaled(other, factor(alpha_, into, 1)));
    PUMICE_UNROLL
    for (int term = 0; term < kParts<T>; ++term) {
      const Real beta = factor(beta_, into, term);
      if (beta != 0) total.merge(product_of<kLevels>(beta, part_of(y, into ^ term)));
    }
    return total;
  }

  // y's parts are taken as exact sums of one term, so that both scalars go the same way.
  template <class Exact>
  [[nodiscard]] PUMICE_HD Real round_part(int into, const Exact& exact, T y) const {
    using Layout = ExactLayout<Real>;
    const auto of_sum = [&](int term) {
      return [&exact, part = into ^ term](int k) { return exact.slot(part, k); };
    };
    const auto of_y = [&](int term) {
      return [own = exact_product<Real>(part_of(y, into ^ term), 1)](int k) -> std::int64_t {
        std::int64_t digit = 0;
        PUMICE_UNROLL
        for (int j = 0; j < Layout::kTermDigits; ++j) digit = k == own.slot + j ? own.digit[j] : digit;
        return own.negative ? -digit : digit;
      };
    };

    NonFiniteProducts<Real> special{};
    ScaledDigits<Real> by_alpha[kParts<T>];
    ScaledDigits<Real> by_beta[kParts<T>];
    PUMICE_UNROLL
    for (int term = 0; term < kParts<T>; ++term) {
      const Real alpha = factor(alpha_, into, term);
      const Real beta = factor(beta_, into, term);
      if (alpha != 0)
        special.add_product(0, alpha, bit_cast<Real>(non_finite_bits<Real, Real>(of_sum(term))));
      if (beta != 0) special.add_product(0, beta, part_of(y, into ^ term));
      by_alpha[term] = {alpha, of_sum(term)};
      by_beta[term] = {beta, of_y(term)};
    }
    if (special.decides(0))
      return bit_cast<Real>(non_finite_bits<Real, Real>([&](int k) { return special.slot(0, k); }));
    return round_leading<Real>(leading_bits<ScaledLayout<Real>>([&](int k) {
      std::int64_t digit = 0;
      PUMICE_UNROLL
      for (int term = 0; term < kParts<T>; ++term)
        digit += by_alpha[term].digit(k, of_sum(term)) + by_beta[term].digit(k, of_y(term));
      return digit;
    }));
  }

  T alpha_;
  T beta_;
  const T* y_;
  std::int64_t incy_;
};

}  // namespace pumice
