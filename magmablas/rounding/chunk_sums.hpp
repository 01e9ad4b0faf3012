// Sums a chunk of at most kItems items, each giving kTerms terms, with a bound on the error.
//
// One sweep finds the chunk's largest and smallest exponents. The largest sets an anchor, a power of two so
// far above the terms that an accumulator started there splits each term exactly in three operations. The
// smallest can prove that nothing was lost, which settles ties and exact zeros. docs/internals/rounding.md
// derives every exponent below.
//
// `items` has count(), a multiple of Lane<V>::kWays; look_ahead(item), where the CPU prefetches; and
// proves_exactness(), false to skip the search for the smallest exponent.
#pragma once

#include <utility>

#include "magmablas/rounding/bounded_sum.hpp"

namespace pumice {

// Calls visit(item, term of that item, way).
template <class V, int kTerms, class Items, class Visit>
PUMICE_HD void for_each_term(const Items& items, const Visit& visit) {
  constexpr int kWays = Lane<V>::kWays;
  constexpr int kStep = kWays > kTerms ? kWays / kTerms : 1;
  PUMICE_UNROLL_CHUNK
  for (int first = 0; first < items.count(); first += kStep) {
    PUMICE_UNROLL
    for (int slot = 0; slot < kStep * kTerms; ++slot)
      visit(first + slot / kTerms, slot % kTerms, slot % kWays);
  }
}

// Fused where the processor can, so a bound must allow for a rounded product unless that is an exact double.
template <class V>
PUMICE_HD V multiply_add(V a, V b, V sum) {
  return kHasFma ? Lane<V>::fma(a, b, sum) : a * b + sum;
}

// One level of a chunk's sum, spread over independent accumulators.
template <class V>
class Level {
 public:
  PUMICE_HD explicit Level(V anchor = V{}) : anchor_(anchor) {
    PUMICE_UNROLL
    for (V& way : ways_) way = anchor;
  }

  // For 2^count_bits terms of at most 2^top each. NaN if that overflows, or if a term is not finite.
  static PUMICE_HD Level anchored(typename Lane<V>::Int top, int count_bits) {
    using Int = typename Lane<V>::Int;
    const Int exponent = lesser<Int>(top + count_bits + 2, Int{} + Format<double>::kNonFiniteExponent);
    return Level(Lane<V>::power(exponent) * 1.5);
  }

  PUMICE_HD V& operator[](int way) { return ways_[way]; }

  [[nodiscard]] PUMICE_HD V total() const {
    V sum = ways_[0] - anchor_;
    PUMICE_UNROLL
    for (int way = 1; way < Lane<V>::kWays; ++way) sum += ways_[way] - anchor_;
    return sum;
  }

 private:
  V anchor_;
  V ways_[Lane<V>::kWays];
};

template <class V>
class LargestExponent {
 public:
  using Int = typename Lane<V>::Int;

  // It may pass over a NaN, which shows in the sum itself.
  PUMICE_HD void see(V x, int way) { keys_[way] = Lane<V>::max_magnitude(keys_[way], x); }

  [[nodiscard]] PUMICE_HD Int exponent() const {
    auto key = keys_[0];
    PUMICE_UNROLL
    for (int way = 1; way < Lane<V>::kWays; ++way) key = Lane<V>::max(key, keys_[way]);
    return Lane<V>::exponent(key);
  }

  // Everything seen is below 2^top. It stays high enough for a bound to be a normal number that covers
  // underflow.
  [[nodiscard]] PUMICE_HD Int top() const {
    constexpr int kLowestTop = 200;
    return greater<Int>(exponent() + 1, Int{} + kLowestTop);
  }

 private:
  typename Lane<V>::Key keys_[Lane<V>::kWays]{};
};

template <class V>
class SmallestExponent {
 public:
  PUMICE_HD explicit SmallestExponent(bool sought) : sought_(sought), key_(sought ? ~Key{} : Key{}) {}

  PUMICE_HD void see(V x) {
    if (sought_) key_ = Lane<V>::min(key_, Lane<V>::nonzero_key(x));
  }
  // Everything seen, having `precision` significant bits, is a multiple of 2^quantum. Huge if it was all
  // zero.
  [[nodiscard]] PUMICE_HD typename Lane<V>::Int quantum(int precision) const {
    return Lane<V>::exponent(key_) - (precision - 1);
  }

 private:
  using Key = typename Lane<V>::Key;
  bool sought_;
  Key key_;
};

// The error of 2^count_bits plain additions of multiples of 2^quantum, whose partial sums stay near 2^top or
// below.
template <class V, bool kMayBeTiny = false, class Int>
PUMICE_HD V plain_sum_error(Int top, Int quantum, int count_bits) {
  const Int half_ulp = top - Format<double>::kPrecision;
  const Int bound = half_ulp + count_bits;
  return quantum >= half_ulp ? V{} : Lane<V>::power(kMayBeTiny ? greater<Int>(bound, Int{} + 1) : bound);
}

// Non-negative terms that are floats.
template <int kItems, int kTerms, class V, class Items, class Term>
PUMICE_HD BoundedSum<1, V> sum_float_magnitudes(const Items& items, const Term& term) {
  Level<V> level;
  SmallestExponent<V> smallest(items.proves_exactness());
  for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
    const V value = term(item, part);
    smallest.see(value);
    level[way] += value;
    items.look_ahead(item);
  });
  const V sum = level.total();
  const auto top = Lane<V>::exponent(Lane<V>::key(sum)) + 1;
  constexpr int kCountBits = ceil_log2(std::int64_t{kItems} * kTerms);
  return {{sum}, plain_sum_error<V>(top, smallest.quantum(Format<float>::kPrecision), kCountBits)};
}

// Terms of either sign with at most kPrecision significant bits.
template <int kItems, int kTerms, int kPrecision, class V, class Items, class Term>
PUMICE_HD BoundedSum<2, V> sum_doubles(const Items& items, const Term& term) {
  constexpr int kCountBits = ceil_log2(std::int64_t{kItems} * kTerms);
  V terms[kItems][kTerms];
  LargestExponent<V> largest;
  SmallestExponent<V> smallest(items.proves_exactness());
  for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
    const V value = term(item, part);
    terms[item][part] = value;
    largest.see(value, way);
    smallest.see(value);
  });

  // No addition underflows, so tiny doubles need only their bound kept a normal number.
  constexpr bool kMayBeTiny = kPrecision == Format<double>::kPrecision;
  const auto top = kMayBeTiny ? largest.exponent() + 1 : largest.top();
  Level<V> high = Level<V>::anchored(top, kCountBits);
  Level<V> low;
  for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
    low[way] += deposit(high[way], terms[item][part]);
    items.look_ahead(item);
  });
  const auto low_top = top + (2 * kCountBits - 51);
  return {{high.total(), low.total()},
          plain_sum_error<V, kMayBeTiny>(low_top, smallest.quantum(kPrecision), kCountBits)};
}

// The next two square terms that are a WithError<V>, whose error counts only if kUnrounded.
//
// The squares of terms in the range of floats, so that no square or sum underflows or overflows. A float's
// square is an exact double; an unrounded term's errs as much as four more additions do.
template <int kItems, int kTerms, bool kUnrounded, class V, class Items, class Term>
PUMICE_HD BoundedSum<1, V> sum_float_squares(const Items& items, const Term& term) {
  Level<V> level;
  for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
    const V value = term(item, part).value;
    level[way] = multiply_add(value, value, level[way]);
    items.look_ahead(item);
  });
  const V sum = level.total();
  constexpr int kRoundings = kItems * kTerms + (kUnrounded ? 4 : 0);
  return {{sum}, sum * (kRoundings * 0x1p-53)};
}

// The squares of any doubles.
template <int kItems, int kTerms, bool kUnrounded, class V, class Items, class Term>
PUMICE_HD ScaledSquares<V> sum_double_squares(const Items& items, const Term& term) {
  using Int = typename Lane<V>::Int;
  constexpr int kCountBits = ceil_log2(std::int64_t{kItems} * kTerms);
  constexpr int kBias = Format<double>::kBias;
  LargestExponent<V> largest;
  for_each_term<V, kTerms>(items,
                           [&](int item, int part, int way) { largest.see(term(item, part).value, way); });

  const Int exponent = largest.exponent();
  const auto tiny = exponent < kBias - kRangeShift / 2;
  const auto huge = exponent > kBias + kRangeShift / 2;
  const Int shift = tiny ? Int{} + kRangeShift : (huge ? Int{} - kRangeShift : Int{});
  const V scale = Lane<V>::power(shift + kBias);
  const Int scaled_top = exponent + shift + 1;
  const Int top = scaled_top + scaled_top - kBias;

  Level<V> high = Level<V>::anchored(top, kCountBits);
  Level<V> low;
  Level<V> crossed;
  const auto sum_scaled = [&](V factor) {
    for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
      const WithError<V> x = term(item, part);
      const V scaled = x.value * factor;
      low[way] += deposit_product(high[way], scaled, scaled);
      if constexpr (kUnrounded) crossed[way] = multiply_add(scaled, x.error * factor, crossed[way]);
      items.look_ahead(item);
    });
  };
  // Ordinary data gets a loop from which the compiler drops the product.
  if (Lane<V>::any(shift != 0)) {
    sum_scaled(scale);
  } else {
    sum_scaled(V{} + 1.0);
  }
  const V zero{};
  BoundedSum<2, V> sum{{high.total(), low.total()}, Lane<V>::power(top + (3 * kCountBits - 103))};
  if constexpr (kUnrounded) {
    sum.level[1] += crossed.total() * 2.0;
    sum.lost *= 4.0;
  }
  // Only zeros and small subnormal numbers leave the anchored level empty, and theirs is a plain sum.
  sum.lost = sum.level[0] == 0.0 ? sum.level[1] * (kItems * kTerms * 0x1p-51) : sum.lost;
  return {sum, tiny ? zero : (huge ? zero + 2.0 : zero + 1.0)};
}

// The products left(item, term) * right(item, term) of any doubles.
template <int kItems, int kTerms, class V, class Items, class Left, class Right>
PUMICE_HD BoundedSum<3, V> sum_double_products(const Items& items, const Left& left, const Right& right) {
  constexpr int kCountBits = ceil_log2(std::int64_t{kItems} * kTerms);
  constexpr int kPrecision = Format<double>::kPrecision;
  LargestExponent<V> largest;
  SmallestExponent<V> smallest_left(items.proves_exactness());
  SmallestExponent<V> smallest_right(items.proves_exactness());
  for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
    const V a = left(item, part);
    const V b = right(item, part);
    largest.see(a * b, way);
    smallest_left.see(a);
    smallest_right.see(b);
  });

  const auto top = largest.top();
  Level<V> high = Level<V>::anchored(top, kCountBits);
  Level<V> middle = Level<V>::anchored(top + (kCountBits - 51), kCountBits);
  Level<V> low;
  typename Lane<V>::Key spilled{};
  for_each_term<V, kTerms>(items, [&](int item, int part, int way) {
    const WithError<V> product = two_product(left(item, part), right(item, part));
    const V rest = deposit(middle[way], deposit(high[way], product.value));
    const V error_rest = deposit(middle[way], product.error);
    low[way] += rest + error_rest;
    if (items.proves_exactness()) spilled |= Lane<V>::key(rest) | Lane<V>::key(error_rest);
    items.look_ahead(item);
  });
  const auto low_top = top + (3 * kCountBits - 101);
  const auto quantum =
      smallest_left.quantum(kPrecision) + smallest_right.quantum(kPrecision) - Format<double>::kBias;
  // Factors with short significands, such as integers, never reach the last level, whatever their range.
  const auto untouched = Lane<V>::exponent(spilled) == 0 && quantum > 0;
  const V lost = plain_sum_error<V>(low_top, untouched ? low_top : quantum, kCountBits + 1);
  return {{high.total(), middle.total(), low.total()}, lost};
}

// The quick sums have one level fewer, and take under half the operations. That is enough unless they cancel.
// Floats and their products are exact doubles, so added(sum, item) errs by half an ulp of its result at most.
template <int kItems, class V, class Items, class Added>
PUMICE_HD BoundedSum<1, V> quick_float_sum(const Items& items, const Added& added) {
  Level<V> level;
  LargestExponent<V> largest;
  for_each_term<V, 1>(items, [&](int item, int /*part*/, int way) {
    level[way] = added(level[way], item);
    largest.see(level[way], way);
    items.look_ahead(item);
  });
  // Adding up the ways errs as much as this many more items do.
  constexpr int kRoundings = kItems + (Lane<V>::kWays * Lane<V>::kWays);
  return {{level.total()}, Lane<V>::power(largest.exponent()) * (kRoundings * 0x1p-53)};
}

template <int kItems, class V, class Items>
PUMICE_HD BoundedSum<2, V> quick_double_products(const Items& items) {
  constexpr int kCountBits = ceil_log2(kItems);
  LargestExponent<V> largest;
  for_each_term<V, 1>(
      items, [&](int item, int /*part*/, int way) { largest.see(items.x(item) * items.y(item), way); });

  const auto top = largest.top();
  Level<V> high = Level<V>::anchored(top, kCountBits);
  Level<V> low;
  for_each_term<V, 1>(items, [&](int item, int /*part*/, int way) {
    low[way] += deposit_product(high[way], items.x(item), items.y(item));
    items.look_ahead(item);
  });
  return {{high.total(), low.total()}, Lane<V>::power(top + (3 * kCountBits - 103))};
}

}  // namespace pumice
