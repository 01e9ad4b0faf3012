// The correctly rounded reductions. An operation gives the engines:
//   chunk(items)        the fast pass over a few items: a Partial, which merges with others
//   bracket(partial)    the rounding test
//   add_exactly(...)    the exact pass over one item
//   round(exact)        the result of the exact pass
// items.x(k) and items.y(k) are the k-th item of each operand, widened to lanes.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/rounding/bracket.hpp"
#include "magmablas/rounding/chunk_sums.hpp"
#include "magmablas/rounding/exact_rounding.hpp"
#include "magmablas/rounding/modulus.hpp"

namespace pumice {

template <class T>
inline constexpr bool kIsSingle = std::is_same_v<RealOf<T>, float>;

template <class V>
PUMICE_HD V part_of(V x, int /*part*/) {
  return x;
}

template <class V>
PUMICE_HD V part_of(Complex<V> z, int part) {
  return part == 0 ? z.re : z.im;
}

template <class T, class ResultType, int kOperandCount>
struct SumOperation {
  using Item = T;
  using Real = RealOf<T>;
  using Result = ResultType;
  static constexpr int kOperands = kOperandCount;
  static constexpr bool kIsSum = true;
  static constexpr bool kCanProveExactness = true;

  // An item that changes nothing.
  [[nodiscard]] PUMICE_HD T padding() const { return T{}; }

  template <int kLevels>
  static PUMICE_HD Bracket<Real> bracket(const BoundedSum<kLevels, double>& sum) {
    return bracket_of_sum<Real>(enclose(sum));
  }

  template <class Sum>
  static PUMICE_HD Bracket<Result> bracket(const ComplexSum<Sum>& sum) {
    const Bracket<Real> re = bracket(sum.re);
    const Bracket<Real> im = bracket(sum.im);
    return {{re.low, im.low}, {re.high, im.high}};
  }

  template <class Exact>
  static PUMICE_HD Result round(const Exact& exact) {
    const auto rounded = [&](int part) {
      return round_exact_sum<Real>([&](int k) { return exact.slot(part, k); });
    };
    if constexpr (kIsComplex<Result>) {
      return {rounded(0), rounded(1)};
    } else {
      return rounded(0);
    }
  }
};

// The 2-norm and the Frobenius norm.
template <class T>
struct Nrm2 : SumOperation<T, RealOf<T>, 1> {
  using Real = RealOf<T>;
  // A root is almost never a tie, so it would not pay.
  static constexpr bool kCanProveExactness = false;
  template <class V>
  using Partial = std::conditional_t<kIsSingle<T>, BoundedSum<1, V>, ScaledSquares<V>>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    const auto term = [&](int k, int part) { return part_of(items.x(k), part); };
    if constexpr (kIsSingle<T>) {
      return sum_float_squares<kItems, kParts<T>, V>(items, term);
    } else {
      return sum_double_squares<kItems, kParts<T>, V>(items, term);
    }
  }

  static PUMICE_HD Bracket<Real> bracket(const Partial<double>& squares) { return bracket_of_root(squares); }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    for (int part = 0; part < kParts<T>; ++part) exact.add_product(0, part_of(x, part), part_of(x, part));
  }

  template <class Exact>
  static PUMICE_HD Real round(const Exact& exact) {
    return round_exact_root<Real>([&](int k) { return exact.slot(0, k); });
  }
};

template <class R, class V>
using MagnitudeSum = BoundedSum<kIsSingle<R> ? 1 : 2, V>;

// Sums non-negative terms that are numbers of type R.
template <class R, int kItems, int kTerms, class V, class Items, class Term>
PUMICE_HD MagnitudeSum<R, V> sum_magnitudes(const Items& items, const Term& term) {
  if constexpr (kIsSingle<R>) {
    return sum_float_magnitudes<kItems, kTerms, V>(items, term);
  } else {
    return sum_doubles<kItems, kTerms, Format<R>::kPrecision, V>(items, term);
  }
}

// The sum of abs(re) + abs(im).
template <class T>
struct Asum : SumOperation<T, RealOf<T>, 1> {
  template <class V>
  using Partial = MagnitudeSum<RealOf<T>, V>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    return sum_magnitudes<RealOf<T>, kItems, kParts<T>, V>(
        items, [&](int k, int part) { return Lane<V>::abs(part_of(items.x(k), part)); });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    for (int part = 0; part < kParts<T>; ++part) exact.add_product(0, magnitude(part_of(x, part)), 1);
  }
};

// The sum of the moduli of complex numbers.
template <class T>
struct ModulusSum : SumOperation<T, RealOf<T>, 1> {
  using Real = RealOf<T>;
  template <class V>
  using Partial = MagnitudeSum<Real, V>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    const auto of_parts = [](double re, double im) -> double {
      return modulus(T{static_cast<Real>(re), static_cast<Real>(im)});
    };
    return sum_magnitudes<Real, kItems, 1, V>(items, [&](int k, int /*part*/) {
      const Complex<V> z = items.x(k);
      return Lane<V>::map(of_parts, z.re, z.im);
    });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    exact.add_product(0, modulus(x), 1);
  }
};

// What the one and infinity norms take of each column or row.
template <class T>
using LineSum = std::conditional_t<kIsComplex<T>, ModulusSum<T>, Asum<T>>;

enum class Conjugate : std::uint8_t { kNone, kX };

template <class T>
struct Dot : SumOperation<T, T, 2> {
  using Real = RealOf<T>;
  template <class V>
  using RealSum = BoundedSum<kIsSingle<T> ? 2 : 3, V>;
  template <class V>
  using Partial = std::conditional_t<kIsComplex<T>, ComplexSum<RealSum<V>>, RealSum<V>>;

  explicit Dot(Conjugate conjugate = Conjugate::kNone)
      : imaginary_sign_(conjugate == Conjugate::kX ? -1 : 1) {}

  // -1 if x is conjugated, or else 1.
  [[nodiscard]] PUMICE_HD double imaginary_sign() const { return imaginary_sign_; }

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

  // One product for each item is cheaper than a choice for each term.
  double imaginary_sign_;
};

}  // namespace pumice
