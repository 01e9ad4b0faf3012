// The dot.
#pragma once

#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/scaled.hpp"

namespace pumice {

enum class Conjugate : std::uint8_t { kNone, kX };

template <class T>
struct Dot : SumOperation<T, T, 2> {
  using Real = RealOf<T>;
  static constexpr bool kAnswersEachLine = true;
  static constexpr Effort kLeastEffort = Effort::kQuick;
  static constexpr int kRetriedLength = kIsSingle<T> ? 0 : 64;
  template <class V>
  using RealSum = BoundedSum<kIsSingle<T> ? 2 : 3, V>;
  template <class V>
  using Partial = std::conditional_t<kIsComplex<T>, ComplexSum<RealSum<V>>, RealSum<V>>;

  // -1 if x is conjugated, or else 1: one product for each item is cheaper than a choice for each term.
  double imaginary_sign;
  // x and y are one vector, so the imaginary part of their dotc is an exact 0, which no bound could prove.
  bool same_operands = false;

  explicit Dot(Conjugate conjugate = Conjugate::kNone)
      : imaginary_sign(conjugate == Conjugate::kX ? -1 : 1) {}

  // Of real items.
  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD auto quick_chunk(const Items& items) const {
    if constexpr (kIsSingle<T>) {
      return quick_float_sum<kItems, V>(
          items, [&](V sum, int k) { return multiply_add(items.x(k), items.y(k), sum); });
    } else {
      return quick_double_products<kItems, V>(items);
    }
  }

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    return sum_each_part<T>([&](int into) {
      const auto left = [&](int k, int term) { return left_factor(items.x(k), into, term); };
      const auto right = [&](int k, int term) { return part_of(items.y(k), into ^ term); };
      if constexpr (kIsSingle<T>) {
        return sum_doubles<kItems, kParts<T>, 2 * Format<float>::kPrecision, V>(
            items, [&](int k, int term) { return left(k, term) * right(k, term); });
      } else {
        return sum_double_products<kItems, kParts<T>, V>(items, left, right);
      }
    });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T y) const {
    for (int into = 0; into < kParts<T>; ++into) {
      for (int term = 0; term < kParts<T>; ++term)
        exact.add_product(into, left_factor(x, into, term), part_of(y, into ^ term));
    }
  }

  // The real part still shows a term that is not finite.
  [[nodiscard]] PUMICE_HD Partial<double> tightened(Partial<double> sum) const {
    if constexpr (kIsComplex<T>) {
      if (is_real()) sum.im = {};
    }
    return sum;
  }

  [[nodiscard]] PUMICE_HD Bracket<T> retry(const Lines<T>& lines, std::int64_t line) const {
    MagnifiedSum<kParts<T>> sum;
    const auto add_line = [&] {
      PUMICE_NO_UNROLL
      for (int k = 0; k < static_cast<int>(lines.length()); ++k)
        add_exactly(sum, *lines.x.at(line, k), *lines.y.at(line, k));
    };
    add_line();
    sum.knows_shifts = true;
    add_line();
    return bracket_from_parts<T>(sum.bracket(0), is_real() ? Bracket<double>{} : sum.bracket(kParts<T> - 1));
  }

 private:
  [[nodiscard]] PUMICE_HD bool is_real() const {
    return !kIsComplex<T> || (same_operands && imaginary_sign < 0);
  }

  // Part `into` of the result is the sum over `term` of this, times part `into ^ term` of y.
  template <class Value>
  [[nodiscard]] PUMICE_HD RealOf<Value> left_factor(Value x, int into, int term) const {
    if (term == 0) return part_of(x, 0);
    const RealOf<Value> imaginary =
        part_of(x, 1) *
        static_cast<std::conditional_t<std::is_same_v<Value, T>, Real, double>>(imaginary_sign);
    return into == 0 ? -imaginary : imaginary;
  }
};

}  // namespace pumice
