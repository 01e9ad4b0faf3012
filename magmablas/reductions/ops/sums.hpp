// The sums over one vector.
#pragma once

#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/modulus.hpp"

namespace pumice {

// The sum of the magnitudes of all parts, or with kOfModuli of the moduli of complex items.
template <class T, bool kOfModuli>
struct MagnitudeSum : SumOperation<T, RealOf<T>, 1> {
  using Real = RealOf<T>;
  static constexpr bool kAnswersWhole = !kOfModuli;
  static constexpr bool kAnswersEachLine = !kOfModuli;
  static constexpr bool kAnswersLargestLine = kOfModuli == kIsComplex<T>;
  static constexpr bool kTakesTriangles = kAnswersLargestLine;
  static constexpr int kTerms = kOfModuli ? 1 : kParts<T>;
  using TermSum = MagnitudeSum<Real, false>;
  using OnParts = std::conditional_t<kOfModuli, void, TermSum>;
  template <class V>
  using Partial = BoundedSum<kIsSingle<T> ? 1 : 2, V>;

  static PUMICE_HD Real term(T x, int part = 0) {
    return kOfModuli ? modulus(x) : magnitude(part_of(x, part));
  }

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    const auto of_parts = [](double re, double im) -> double {
      return term(from_parts<T>(static_cast<Real>(re), static_cast<Real>(im)));
    };
    const auto terms = [&](int k, int part) {
      const auto x = items.x(k);
      return kOfModuli ? Lane<V>::map(of_parts, real_part(x), imag_part(x)) : Lane<V>::abs(part_of(x, part));
    };
    if constexpr (kIsSingle<T>) {
      return sum_float_magnitudes<kItems, kTerms, V>(items, terms);
    } else {
      return sum_doubles<kItems, kTerms, Format<double>::kPrecision, V>(items, terms);
    }
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    for (int part = 0; part < kTerms; ++part) exact.add_product(0, term(x, part), 1);
  }
};

template <class T>
using Asum = MagnitudeSum<T, false>;
template <class T>
using ModulusSum = MagnitudeSum<T, true>;
// What the one and infinity norms take of each column or row.
template <class T>
using LineSum = MagnitudeSum<T, kIsComplex<T>>;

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
    return sum_each_part<T>([&](int part) {
      return quick_float_sum<kItems, V>(items, [&](V sum, int k) { return sum + part_of(items.x(k), part); });
    });
  }

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    return sum_each_part<T>([&](int part) {
      return sum_doubles<kItems, 1, Format<RealOf<T>>::kPrecision, V>(
          items, [&](int k, int /*term*/) { return part_of(items.x(k), part); });
    });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T /*y*/) const {
    for (int part = 0; part < kParts<T>; ++part) exact.add_product(part, part_of(x, part), 1);
  }
};

}  // namespace pumice
