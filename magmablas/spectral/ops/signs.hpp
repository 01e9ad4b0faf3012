// The sign rule: a vector's first entry of largest modulus is real and positive.
#pragma once

#include <limits>

#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

// For each column of `vectors`. The same column of `partners`, if there is one, is multiplied by the same
// phase. A conjugated view stands for the conjugates of what is stored.
template <class T>
struct FixSigns {
  using R = RealOf<T>;

  Matrix<T> vectors;
  Matrix<T> partners;

  template <class Lanes>
  PUMICE_HD void operator()(const Lanes& lanes, int j) const {
    const auto rows = static_cast<int>(vectors.rows);
    R scale = 1;
    if constexpr (kIsComplex<T>) {
      const int field = largest_of(lanes, rows, [&](int i) { return exponent_field(*vectors.at(i, j)); });
      scale = power_of_two<R>(-normal_exponent<R>(field));
    }
    // Ordered as the moduli are.
    const auto size = [&](int i) {
      const T x = times(scale, *vectors.at(i, j));
      const R of_x = kIsComplex<T> ? (real_part(x) * real_part(x)) + (imag_part(x) * imag_part(x))
                                   : magnitude(real_part(x));
      return is_finite(of_x) ? of_x : 0;
    };
    const R largest = largest_of(lanes, rows, size);
    const int pivot =
        rows - largest_of(lanes, rows, [&](int i) { return size(i) == largest ? rows - i : 0; });
    const T entry = times(scale, vectors.value(pivot, j));
    T phase = from_real<T>(real_part(entry) < 0 ? -1 : 1);
    R modulus = largest;
    if constexpr (kIsComplex<T>) {
      modulus = Rounded<R>::square_root(largest);
      if (modulus > 0) phase = {entry.re / modulus, -entry.im / modulus};
    }
    // The phase rounds the other moduli, so one that is nearly as large could overtake the pivot's.
    constexpr R kLead = 1 + (3 * std::numeric_limits<R>::epsilon());
    const auto is_rival = [&](int i) { return i != pivot && size(i) * kLead * kLead >= largest ? 1 : 0; };
    if (largest_of(lanes, kIsComplex<T> ? rows : 0, is_rival) != 0) modulus *= kLead;
    const auto turned = [&](const Matrix<T>& a, int i) {
      return conjugate_if(a.conjugated, times(phase, a.value(i, j)));
    };
    lanes.for_each(rows, [&](int i) {
      *vectors.at(i, j) =
          canonical(i == pivot && largest > 0 ? from_real<T>(modulus / scale) : turned(vectors, i));
    });
    if (j < partners.columns)
      lanes.for_each(static_cast<int>(partners.rows),
                     [&](int i) { *partners.at(i, j) = canonical(turned(partners, i)); });
  }
};

template <class T>
using EachFixSigns = Each<FixSigns<T>>;

}  // namespace pumice::spectral
