// The lanes of ops/steps.hpp, on one host thread.
#pragma once

#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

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

}  // namespace pumice::spectral
