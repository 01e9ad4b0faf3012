// Sums and products together with their rounding errors.
#pragma once

#include "magmablas/common/lane.hpp"

namespace pumice {

template <class V>
struct WithError {
  V value;
  V error;
};

// Knuth's TwoSum. An overflow makes the error NaN.
template <class V>
PUMICE_HD WithError<V> two_sum(V a, V b) {
  const V sum = a + b;
  const V b_taken = sum - a;
  return {sum, (a - (sum - b_taken)) + (b - b_taken)};
}

// Veltkamp's split into two halves of 26 bits.
template <class V>
PUMICE_HD WithError<V> split_in_half(V x) {
  const V spread = x * (0x1p27 + 1);
  const V high = spread - (spread - x);
  return {high, x - high};
}

// Exact unless the error underflows. Without FMA it is Dekker's product, whose error is not finite for
// factors above 2^996.
template <class V>
PUMICE_HD WithError<V> two_product(V a, V b) {
  const V product = a * b;
  if constexpr (kHasFma) {
    return {product, Lane<V>::fma(a, b, -product)};
  } else {
    const WithError<V> x = split_in_half(a);
    const WithError<V> y = split_in_half(b);
    return {product,
            ((x.value * y.value - product) + x.value * y.error + x.error * y.value) + x.error * y.error};
  }
}

// Adds to an accumulator whose exponent is at least the term's, and returns what did not fit (Dekker's
// Fast2Sum).
template <class V>
PUMICE_HD V deposit(V& accumulator, V term) {
  const V before = accumulator;
  accumulator = before + term;
  return term - (accumulator - before);
}

// Likewise for a * b. What did not fit comes back rounded once.
template <class V>
PUMICE_HD V deposit_product(V& accumulator, V a, V b) {
  if constexpr (kHasFma) {
    const V before = accumulator;
    accumulator = Lane<V>::fma(a, b, before);
    return Lane<V>::fma(a, b, before - accumulator);
  } else {
    const WithError<V> product = two_product(a, b);
    return deposit(accumulator, product.value) + product.error;
  }
}

}  // namespace pumice
