// The vector code of the exact pass, and of the search for terms that are not finite. Only for *_simd.cpp.
#pragma once

#include <cstddef>

#include "magmablas/reductions/cpu/simd_items.hpp"

namespace pumice::cpu::PUMICE_ISA {

inline constexpr int kProductBits = ceil_log2(kBatchedProducts);
// What each anchored sum takes off the top of its terms, at least.
inline constexpr int kBitsPerLevel = 50 - kProductBits;

PUMICE_HD std::int64_t largest_lane(Lane<Doubles>::Int values) {
  std::int64_t largest = values[0];
  for (int lane = 1; lane < kWidth; ++lane) largest = greater<std::int64_t>(largest, values[lane]);
  return largest;
}

// Takes anchored sums of the terms, and then of what is left of them, until that is nothing. All lanes share
// an anchor, so their totals add up exactly. No term or remainder is subnormal.
PUMICE_HD bool peel(Doubles* terms, int vectors, std::int64_t exponent, Distilled& distilled) {
  constexpr int kWays = Lane<Doubles>::kWays;
  while (exponent != 0) {
    auto level = Level<Doubles>::anchored(Lane<Doubles>::Int{} + (exponent + 1), kProductBits);
    LargestExponent<Doubles> largest;
    for (int first = 0; first < vectors; first += kWays) {
      PUMICE_UNROLL
      for (int way = 0; way < kWays; ++way) {
        terms[first + way] = deposit(level[way], terms[first + way]);
        largest.see(terms[first + way], way);
      }
    }
    const Doubles totals = level.total();
    double sum = 0;
    for (int lane = 0; lane < kWidth; ++lane) sum += totals[lane];
    if (!is_finite(sum) || distilled.count == Distilled::kMost) return false;
    if (sum != 0) distilled.sums[distilled.count++] = sum;
    exponent = largest_lane(largest.exponent());
  }
  return true;
}

template <class R>
bool distil(const Factors<R>& factors, int count, Distilled& distilled) {
  constexpr int kWays = Lane<Doubles>::kWays;
  const int vectors = count / kWidth;
  Doubles values[kBatchedProducts / kWidth];
  Doubles errors[kIsSingle<R> ? 1 : kBatchedProducts / kWidth];
  LargestExponent<Doubles> largest;
  SmallestExponent<Doubles> smallest_left(true);
  SmallestExponent<Doubles> smallest_right(true);
  // It stays 0 unless a product or its error is not finite.
  Level<Doubles> poison;
  for (int first = 0; first < vectors; first += kWays) {
    PUMICE_UNROLL
    for (int way = 0; way < kWays; ++way) {
      const int k = first + way;
      const Doubles a = load_lanes(factors.left + std::ptrdiff_t{k} * kWidth);
      const Doubles b = load_lanes(factors.right + std::ptrdiff_t{k} * kWidth);
      const WithError<Doubles> product = two_product(a, b);
      values[k] = product.value;
      largest.see(product.value, way);
      if constexpr (kIsSingle<R>) {
        smallest_left.see(product.value);
      } else {
        errors[k] = product.error;
        smallest_left.see(a);
        smallest_right.see(b);
      }
      poison[way] = multiply_add(kIsSingle<R> ? product.value : product.error, Doubles{}, poison[way]);
    }
  }

  constexpr int kPrecision = Format<R>::kPrecision;
  constexpr int kMostBits = Distilled::kMost / 2 * kBitsPerLevel;
  const auto quantum = kIsSingle<R> ? smallest_left.quantum(2 * kPrecision)
                                    : smallest_left.quantum(kPrecision) + smallest_right.quantum(kPrecision) -
                                          Format<double>::kBias;
  const std::int64_t exponent = largest_lane(largest.exponent());
  const std::int64_t least_quantum = greater<std::int64_t>(exponent - kMostBits, 1);
  if (Lane<Doubles>::any((quantum < least_quantum) | (poison.total() != 0.0))) return false;
  distilled.count = 0;
  return peel(values, vectors, exponent, distilled) &&
         (kIsSingle<R> || exponent == 0 || peel(errors, vectors, exponent - kPrecision, distilled));
}

template <class R>
bool all_finite(const R* numbers, std::int64_t count) {
  // Only an exponent of all ones carries into the sign.
  BitsOf<R> carries = 0;
  for (std::int64_t k = 0; k < count; ++k) carries |= magnitude_bits(numbers[k]) + Format<R>::kHiddenBit;
  return (carries & Format<R>::kSign) == 0;
}

}  // namespace pumice::cpu::PUMICE_ISA
