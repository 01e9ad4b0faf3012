// The panel of a Householder QR, and its order of operations. docs/internals/order.md explains it.
//
// Step k needs one reduction: the products y^H a(:,j) for j > k and y^H y, where y is column k below the
// diagonal, times a power of two that brings its largest part near 1.
//
//   A slice is a run of chunks. Its row i belongs to chain i % kRowChains. Before each chunk the chains are
//   rescaled to the largest exponent so far, and at the end they are added by halves.
//   Slice s belongs to chain s % kSliceChains. These chains are rescaled before each kSliceGroup slices, and
//   are added by halves too.
//
// An engine may give the sums rows of zeros, in place of those above the diagonal or past the end.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/elimination.hpp"

namespace pumice::dense {

inline constexpr int kMostQrPanelWidth = 32;
inline constexpr int kChunkRows = 256;
inline constexpr int kRowChains = 32;
inline constexpr int kMostSlices = 256;
inline constexpr int kSliceChains = 8;
inline constexpr int kSliceGroup = 32;

// The biased exponent of the larger part.
template <class T>
PUMICE_HD int exponent_field(T a) {
  const auto of = [](auto part) {
    return static_cast<int>(magnitude_bits(part) >> Format<RealOf<T>>::kFractionBits);
  };
  return greater(of(real_part(a)), of(imag_part(a)));
}

// The nearest field whose power of two and its reciprocal are both normal.
template <class R>
PUMICE_HD int invertible_field(int field) {
  return greater(1, lesser(field, (2 * Format<R>::kBias) - 1));
}

// The exponent of that field.
template <class R>
PUMICE_HD int normal_exponent(int field) {
  return invertible_field<R>(field) - Format<R>::kBias;
}

// 0 below the normal range.
template <class R>
PUMICE_HD R power_of_two(int exponent) {
  return bit_cast<R>(static_cast<BitsOf<R>>(greater(exponent + Format<R>::kBias, 0))
                     << Format<R>::kFractionBits);
}

// The exponent that moves a column away from the ends of the range. It is 0 for all but extreme columns, so
// that small entries beside large ones survive.
template <class R>
PUMICE_HD int shift_to_safety(int field) {
  constexpr int kLeast = 3 * Format<R>::kPrecision;   // what underflows is then far below a rounding error
  constexpr int kMost = (2 * Format<R>::kBias) - 36;  // room for a sum of 2^32 entries
  return greater(kLeast, lesser(field, kMost)) - field;
}

// What takes a sum from the scale of one field to that of a larger one. y^H y has the scale twice.
template <class R>
PUMICE_HD R rescaling(int from, int to, bool of_squares) {
  return power_of_two<R>((of_squares ? 2 : 1) * (from - to));
}

// With explicit FMAs: in vector code, GCC 12 fuses a complex times() even where it is told not to.
template <class T>
PUMICE_HD T fused_times(T a, T b) {
  return plus_product(T{}, a, b);
}

// H = I - tau v v^H with v(0) = 1 and H^H (alpha, x) = (beta, 0), with the signs of LAPACK's larfg.
template <class T>
struct Householder {
  using R = RealOf<T>;

  R beta;
  T tau;
  R scale;       // brings the larger of alpha and x near 1
  T reciprocal;  // of the scaled alpha - beta
  R from_sums;   // from y's scale to that one

  // `squares` is y^H y, for y = x 2^(bias - field).
  static PUMICE_HD Householder of(T alpha, R squares, int field) {
    if (squares == 0 && imag_part(alpha) == 0 && !is_nan(real_part(alpha)))
      return {real_part(alpha), T{}, 0, T{}, 0};
    const int largest = greater(field, invertible_field<R>(exponent_field(alpha)));
    const R scale = power_of_two<R>(Format<R>::kBias - largest);
    const T near_one = times(scale, alpha);
    const T rest = from_real<T>(squares * rescaling<R>(field, largest, true));
    const R norm = Rounded<R>::square_root(real_part(plus_product(rest, conjugate(near_one), near_one)));
    const R beta = real_part(near_one) < 0 ? norm : -norm;
    const T gap = minus(near_one, from_real<T>(beta));
    T tau = from_real<T>(-real_part(gap) / beta);
    if constexpr (kIsComplex<T>) tau.im = -gap.im / beta;
    return {beta * power_of_two<R>(largest - Format<R>::kBias), tau, scale,
            Divisor<T>::scaled_by(1, gap).reciprocal, rescaling<R>(field, largest, false)};
  }

  [[nodiscard]] PUMICE_HD T entry_of_v(T x) const { return fused_times(reciprocal, times(scale, x)); }

  // The multiple of v that a column loses, from its entry in the diagonal's row and its product with y. It is
  // finite or NaN, so that rows of zeros need no special case.
  [[nodiscard]] PUMICE_HD T multiple(T top, T product) const {
    if (equals_zero(tau)) return T{};
    const T weight =
        fused_times(conjugate(tau), plus_product(top, conjugate(reciprocal), times(from_sums, product)));
    return is_finite(real_part(weight)) && is_finite(imag_part(weight)) ? weight
                                                                        : times(quiet_nan<R>(), weight);
  }
};

// A column-major panel, with no more columns than rows or kMostQrPanelWidth, becomes V with its ones and
// zeros. R goes to the upper triangle of `r`.
template <class T>
struct QrPanel {
  Matrix<T> a;
  Matrix<T> r;
  T* tau;
  T* sums;  // scratch, of most_sums() entries

  [[nodiscard]] PUMICE_HD std::int64_t slice_rows() const {
    return ceil_div(a.rows, std::int64_t{kChunkRows} * kMostSlices) * kChunkRows;
  }
  [[nodiscard]] PUMICE_HD int slices() const { return static_cast<int>(ceil_div(a.rows, slice_rows())); }

  // For each step: each slice's sums and field, and the diagonal's row. No panel with fewer rows needs more.
  static std::int64_t most_sums(std::int64_t rows, std::int64_t columns) {
    return columns * (columns + 1) * (lesser<std::int64_t>(ceil_div(rows, kChunkRows), kMostSlices) + 1);
  }
};
PUMICE_DECLARE_JOB(QrPanel);

}  // namespace pumice::dense
