// alpha * (a line's dot with one vector) + beta * y, rounded once.
#pragma once

#include "magmablas/reductions/ops/dot.hpp"

namespace pumice {

// A part of a scalar that is 0 takes no product, so with alpha = 0 the sum is ignored, and with beta = 0 y
// is.
template <class T>
class Gemv : public Dot<T> {
 public:
  using Real = RealOf<T>;
  static constexpr bool kAnswersWhole = false;
  static constexpr bool kSharesY = true;
  static constexpr Effort kEffortOfLines = Effort::kBoundError;
  static constexpr int kRetriedLength = 0;

  // `y` is line 0's result.
  Gemv(Conjugate conjugate, T alpha, T beta, const T* y, std::int64_t incy)
      : Dot<T>(conjugate), alpha_(alpha), beta_(beta), y_(is_zero(beta) ? nullptr : y), incy_(incy) {}

  [[nodiscard]] PUMICE_HD std::int64_t place_of(std::int64_t line) const { return line * incy_; }
  [[nodiscard]] bool reads_results() const { return y_ != nullptr; }

  [[nodiscard]] PUMICE_HD Bracket<T> bracket(const PartialOf<Dot<T>>& sum, std::int64_t line) const {
    const T y = old_result(line);
    if constexpr (kIsComplex<T>) {
      return Dot<T>::bracket(
          ComplexSum<RealSum>{finished(0, sum.re, sum.im, y), finished(1, sum.im, sum.re, y)});
    } else {
      return Dot<T>::bracket(finished(0, sum, sum, y));
    }
  }

  template <class Exact>
  [[nodiscard]] PUMICE_HD T round(const Exact& exact, std::int64_t line) const {
    const T y = old_result(line);
    return round_each_part<T>([&](int into) {
      NonFiniteProducts<Real> special{};
      const auto digits_of = [&](int term) {
        const int part = kIsComplex<T> ? into ^ term : 0;
        const Real alpha = factor(alpha_, into, term);
        const Real beta = factor(beta_, into, term);
        if (alpha != 0) special.add_product(0, alpha, non_finite_value<Real, Real>(exact, part));
        if (beta != 0) special.add_product(0, beta, part_of(y, part));
        return ScaledDigits<Real, Exact>(alpha, exact, part, exact_product(beta, part_of(y, part)));
      };
      const auto first = digits_of(0);
      const auto second = kIsComplex<T> ? digits_of(1) : first;
      if (special.decides(0)) return non_finite_value<Real, Real>(special, 0);
      return round_leading<Real>(leading_bits<ScaledLayout<Real>>(
          [&](int k) { return first(k) + (kIsComplex<T> ? second(k) : 0); }));
    });
  }

 private:
  using RealSum = typename Dot<T>::template RealSum<double>;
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

  T alpha_;
  T beta_;
  const T* y_;
  std::int64_t incy_;
};

}  // namespace pumice
