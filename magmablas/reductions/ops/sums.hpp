// The sums over one vector.
#pragma once

#include <type_traits>

#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/chunk_sums.hpp"
#include "magmablas/rounding/modulus.hpp"
#include "magmablas/rounding/quick_sums.hpp"

namespace pumice {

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
  static constexpr bool kAnswersEachLine = true;
  static constexpr bool kAnswersLargestLine = !kIsComplex<T>;
  static constexpr bool kTakesTriangles = kAnswersLargestLine;
  using OnParts = Asum<RealOf<T>>;
  using TermSum = Asum;
  template <class V>
  using Partial = MagnitudeSum<RealOf<T>, V>;

  static PUMICE_HD T term(T x) { return magnitude(x); }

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
  static constexpr bool kAnswersWhole = false;
  static constexpr bool kAnswersLargestLine = kIsComplex<T>;
  static constexpr bool kTakesTriangles = true;
  using TermSum = Asum<Real>;
  template <class V>
  using Partial = MagnitudeSum<Real, V>;

  static PUMICE_HD Real term(T x) { return modulus(x); }

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    const auto of_parts = [](double re, double im) -> double {
      return term(T{static_cast<Real>(re), static_cast<Real>(im)});
    };
    return sum_magnitudes<Real, kItems, 1, V>(items, [&](int k, int /*part*/) {
      const Complex<V> z = items.x(k);
      return Lane<V>::map(of_parts, z.re, z.im);
    });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    exact.add_product(0, term(x), 1);
  }
};

// What the one and infinity norms take of each column or row.
template <class T>
using LineSum = std::conditional_t<kIsComplex<T>, ModulusSum<T>, Asum<T>>;

// The signed sum.
template <class T>
struct Sum : SumOperation<T, T, 1> {
  static constexpr bool kAnswersEachLine = true;
  template <class V>
  using Partial = std::conditional_t<kIsComplex<T>, ComplexSum<BoundedSum<2, V>>, BoundedSum<2, V>>;
  // With two levels, a core sums floats at half the speed of memory.
  static constexpr Effort kLeastEffort = kIsSingle<T> ? Effort::kQuick : Effort::kBoundError;
  static constexpr Effort kLeastEffortFromMemory = kLeastEffort;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD auto quick_chunk(const Items& items) const {
    return of_parts([&](int part) {
      return quick_float_sum<kItems, V>(items, [&](V sum, int k) { return sum + part_of(items.x(k), part); });
    });
  }

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    return of_parts([&](int part) {
      return sum_doubles<kItems, 1, Format<RealOf<T>>::kPrecision, V>(
          items, [&](int k, int /*term*/) { return part_of(items.x(k), part); });
    });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    for (int part = 0; part < kParts<T>; ++part) exact.add_product(part, part_of(x, part), 1);
  }

 private:
  template <class OfPart>
  static PUMICE_HD auto of_parts(const OfPart& of_part) {
    if constexpr (kIsComplex<T>) {
      return ComplexSum<decltype(of_part(0))>{of_part(0), of_part(1)};
    } else {
      return of_part(0);
    }
  }
};

}  // namespace pumice
