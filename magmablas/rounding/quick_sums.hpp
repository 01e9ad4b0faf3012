// Sums a chunk of products, or of floats, with one level fewer than chunk_sums.hpp, in under half the
// operations. That is enough unless the sum cancels. `items` is as in chunk_sums.hpp, and
// docs/internals/rounding.md derives the bounds.
#pragma once

#include "magmablas/rounding/chunk_sums.hpp"

namespace pumice {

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

template <class R, int kItems, class V, class Items>
PUMICE_HD auto quick_products(const Items& items) {
  if constexpr (kIsSingle<R>) {
    return quick_float_sum<kItems, V>(
        items, [&](V sum, int item) { return multiply_add(items.x(item), items.y(item), sum); });
  } else {
    return quick_double_products<kItems, V>(items);
  }
}

}  // namespace pumice
