// Sums of products, and the dot.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/magnified.hpp"
#include "magmablas/rounding/quick_sums.hpp"

namespace pumice {

enum class Conjugate : std::uint8_t { kNone, kX };

// The two passes over the products x * y.
template <class T>
struct Products : SumOperation<T, T, 2> {
  using Real = RealOf<T>;
  static constexpr bool kAnswersEachLine = true;
  using OnPairs = std::conditional_t<kIsComplex<T>, Products<Real>, void>;
  template <class V>
  using RealSum = BoundedSum<kIsSingle<T> ? 2 : 3, V>;
  template <class V>
  using Partial = std::conditional_t<kIsComplex<T>, ComplexSum<RealSum<V>>, RealSum<V>>;

  explicit Products(Conjugate conjugate = Conjugate::kNone)
      : imaginary_sign_(conjugate == Conjugate::kX ? -1 : 1) {}

  [[nodiscard]] PUMICE_HD double odd_sign(int part) const {
    return part == 0 ? -imaginary_sign_ : imaginary_sign_;
  }

  // Of real items. It is enough unless the dot cancels, in under half the instructions.
  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD auto quick_chunk(const Items& items) const {
    return quick_products<T, kItems, V>(items);
  }

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    if constexpr (kIsComplex<T>) {
      return {sum_for<0, kItems, V>(items), sum_for<1, kItems, V>(items)};
    } else {
      return sum_for<0, kItems, V>(items);
    }
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T y) const {
    for (int into = 0; into < kParts<T>; ++into) {
      for (int term = 0; term < kParts<T>; ++term)
        exact.add_product(into, left_factor(x, into, term), part_of(y, into ^ term));
    }
  }

 private:
  // Part `into` of the result is the sum over `term` of this, times part `into ^ term` of y.
  template <class Value>
  [[nodiscard]] PUMICE_HD RealOf<Value> left_factor(Value x, int into, int term) const {
    if (term == 0) return part_of(x, 0);
    const RealOf<Value> imaginary =
        part_of(x, 1) *
        static_cast<std::conditional_t<std::is_same_v<Value, T>, Real, double>>(imaginary_sign_);
    return into == 0 ? -imaginary : imaginary;
  }

  template <int kInto, int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD RealSum<V> sum_for(const Items& items) const {
    const auto left = [&](int k, int term) { return left_factor(items.x(k), kInto, term); };
    const auto right = [&](int k, int term) { return part_of(items.y(k), kInto ^ term); };
    if constexpr (kIsSingle<T>) {
      return sum_doubles<kItems, kParts<T>, 2 * Format<float>::kPrecision, V>(
          items, [&](int k, int term) { return left(k, term) * right(k, term); });
    } else {
      return sum_double_products<kItems, kParts<T>, V>(items, left, right);
    }
  }

  // -1 if x is conjugated, or else 1: one product for each item is cheaper than a choice for each term.
  double imaginary_sign_;
};

template <class T>
struct Dot : Products<T> {
  using Real = RealOf<T>;
  static constexpr bool kAnswersUnroundedLines = true;
  static constexpr Effort kLeastEffort = Effort::kQuick;
  static constexpr int kRetriedLength = kIsSingle<T> ? 0 : 64;

  using Products<T>::Products;

  void look_at(const Lines<T>& lines) {
    is_real_ = this->odd_sign(1) < 0 && lines.x.data == lines.y.data &&
               lines.x.column_step == lines.y.column_step && lines.x.row_step == lines.y.row_step;
  }

  // The real part still shows a term that is not finite.
  [[nodiscard]] PUMICE_HD PartialOf<Products<T>> tightened(PartialOf<Products<T>> sum) const {
    if constexpr (kIsComplex<T>) {
      if (is_real_) sum.im = {};
    }
    return sum;
  }

  [[nodiscard]] PUMICE_HD Bracket<T> retry(const Lines<T>& lines, std::int64_t line) const {
    const auto add_line = [&](auto& sum) {
      PUMICE_NO_UNROLL
      for (int k = 0; k < static_cast<int>(lines.length()); ++k)
        this->add_exactly(sum, *lines.x.at(line, k), *lines.y.at(line, k));
    };
    MagnifiedSum<kParts<T>> sum{};
    add_line(sum.shifts);
    add_line(sum);
    const Bracket<Real> re = sum.bracket(0);
    if constexpr (kIsComplex<T>) {
      const Bracket<Real> im = is_real_ ? Bracket<Real>{} : sum.bracket(1);
      return {{re.low, im.low}, {re.high, im.high}};
    } else {
      return re;
    }
  }

 private:
  // A vector's dotc with itself, whose imaginary part is an exact 0 that no bound could prove.
  bool is_real_ = false;
};

}  // namespace pumice
