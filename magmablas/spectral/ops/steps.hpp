// Steps that are written once for both processors. A step is a struct with operator()(lanes, item). Its items
// are independent, and each is run by a warp or by one host thread. All lanes run all of the code, except in:
//
//   for_each(count, body)              body(i) for each i. Afterwards all lanes see what it stored.
//   in_order(count, load, visit)       visit(i, load(i)) with i rising, on all lanes. Loads may run ahead.
//   fold(count, unit, term, combine)   term(i) joins chain i % kChains, and the chains combine by halves.
//                                      `combine` is commutative, and `unit` changes nothing.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/lane.hpp"
#include "magmablas/dense/ops/householder.hpp"

namespace pumice::spectral {

using dense::exponent_field;
using dense::fused_times;
using dense::Householder;
using dense::normal_exponent;
using dense::power_of_two;

enum class Band : std::uint8_t { kTridiagonal, kBidiagonal };

// A band for divide and conquer, which works on doubles. beside[i] is the entry (i - 1, i).
struct Diagonals {
  double* diagonal;
  double* beside;
};

inline constexpr int kChains = 32;

template <class Step>
struct Each {
  Step step;
  std::int64_t items;
  std::int64_t length;  // about how many terms an item has
};
PUMICE_DECLARE_JOB(Each);

// Work that a lane does alone. Its fold is one chain.
struct OneLane {
  template <class Body>
  static PUMICE_HD void for_each(int count, const Body& body) {
    PUMICE_NO_UNROLL
    for (int i = 0; i < count; ++i) body(i);
  }
  template <class Value, class Term, class Combine>
  static PUMICE_HD Value fold(int count, Value chain, const Term& term, const Combine& combine) {
    for (int i = 0; i < count; ++i) chain = combine(chain, term(i));
    return chain;
  }
};

// One host thread in place of a warp.
struct HostLanes : OneLane {
  template <class Load, class Visit>
  static PUMICE_HD void in_order(int count, const Load& load, const Visit& visit) {
    for (int i = 0; i < count; ++i) visit(i, load(i));
  }

  template <class Value, class Term, class Combine>
  static PUMICE_HD Value fold(int count, Value unit, const Term& term, const Combine& combine) {
    if (count <= 0) return unit;
    Value chains[kChains];
    int used = lesser(count, kChains);
    for (int lane = 0; lane < used; ++lane) chains[lane] = term(lane);
    for (int first = kChains; first < count; first += kChains) {
      const int active = lesser(count - first, kChains);
      for (int lane = 0; lane < active; ++lane) chains[lane] = combine(chains[lane], term(first + lane));
    }
    for (int half = kChains / 2; half > 0; half /= 2) {
      for (int lane = half; lane < used; ++lane)
        chains[lane - half] = combine(chains[lane - half], chains[lane]);
      used = lesser(used, half);
    }
    return chains[0];
  }
};

template <class Lanes, class Term>
PUMICE_HD auto sum_of(const Lanes& lanes, int count, const Term& term) {
  using Value = decltype(term(0));
  return lanes.fold(count, Value{}, term, [](Value a, Value b) { return plus(a, b); });
}

// Of terms that are not negative. The order is free, so a host thread needs only one chain.
template <class Lanes, class Term>
PUMICE_HD auto largest_of(const Lanes& lanes, int count, const Term& term) {
  using Value = decltype(term(0));
  using Folding = std::conditional_t<std::is_base_of_v<OneLane, Lanes>, OneLane, Lanes>;
  return Folding(lanes).fold(count, Value{}, term, [](Value a, Value b) { return greater(a, b); });
}

PUMICE_HD double root_of(double square) { return Rounded<double>::square_root(square); }

}  // namespace pumice::spectral
