// What iterative refinement does with its corrections, and when it stops. The vectors are in host memory, and
// a complex one counts as its parts. docs/reference/factorisations.md has the reasoning.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <random>

namespace pumice::lapack {

// Inf if there is a NaN.
template <class R>
R largest_of(const R* values, std::size_t length) {
  R largest = 0;
  for (std::size_t i = 0; i < length; ++i) {
    if (std::isnan(values[i])) return std::numeric_limits<R>::infinity();
    largest = std::max(largest, std::abs(values[i]));
  }
  return largest;
}

// One column of the solution. Its residual and correction are scaled so that an ulp of its largest entry is
// epsilon, which keeps them clear of underflow.
template <class R>
class Iterate {
 public:
  Iterate(R* x, std::size_t length) : x_(x), length_(length) { measure(); }

  [[nodiscard]] bool is_done() const { return done_; }
  [[nodiscard]] bool has_converged() const { return correction_ <= Limits::epsilon(); }
  [[nodiscard]] R scale() const { return 1 / unit_; }

  // One that is no smaller than the last is left out.
  void correct(const R* d) {
    const R size = largest_of(d, length_);
    const R before = correction_;
    correction_ = left_out_ = size;
    done_ = has_converged() || size >= before / 2;
    if (!has_converged() && size >= before) return;
    left_out_ = 0;
    for (std::size_t i = 0; i < length_; ++i) {
      const R corrected = std::fma(d[i], unit_, x_[i]);
      left_out_ = std::max(left_out_, std::abs(d[i] - ((corrected - x_[i]) / unit_)));
      x_[i] = corrected;
    }
    const R old_unit = unit_;
    measure();
    if (done_) {
      unit_ = old_unit;
    } else {
      correction_ *= old_unit / unit_;
    }
  }

  // Relative to the largest entry, where a step leaves that share of an error.
  [[nodiscard]] R error(R contraction) const {
    if (std::isinf(correction_) || contraction >= 1) return Limits::infinity();
    const R error = left_out_ + (correction_ * contraction / (1 - contraction));
    return error == 0 ? 0 : error / (largest_ / unit_);
  }

 private:
  using Limits = std::numeric_limits<R>;

  void measure() {
    largest_ = largest_of(x_, length_);
    if (std::isinf(largest_)) {
      done_ = true;
      correction_ = largest_;
    } else {
      unit_ = std::ldexp(R{1}, std::ilogb(std::max(largest_, Limits::min())));
    }
  }

  R* x_;
  std::size_t length_;
  R largest_ = 0;
  R unit_ = 1;
  R correction_ = Limits::infinity();  // the last one's size
  R left_out_ = 0;                     // of that correction, by rounding
  bool done_ = false;
};

// A small correction shows a small error only if a step removes most of any error, and near a singular matrix
// it does not. So a column of known errors is refined too, toward the solution 0 of A y = 0.
template <class R>
class Probe {
 public:
  // y holds zeros.
  Probe(R* y, std::size_t length) : y_(y), length_(length) { stir(); }

  [[nodiscard]] bool is_done() const { return !contracts() || doubt_ <= kLeastDoubt; }
  [[nodiscard]] bool contracts() const { return contraction_ <= kMostContraction; }
  // The largest share of an error that a step has left; 1 if that is too much to estimate anything by.
  [[nodiscard]] R contraction() const { return contracts() ? contraction_ : 1; }

  void correct(const R* d) {
    for (std::size_t i = 0; i < length_; ++i) y_[i] = (y_[i] + d[i]) / kSize;
    const R left = largest_of(y_, length_);
    contraction_ = std::max(contraction_, left);
    doubt_ *= left;
    if (is_done()) return;
    for (std::size_t i = 0; i < length_; ++i) y_[i] /= left;
    stir();
  }

 private:
  // That of a column's last corrections, so that both meet the same underflow.
  static constexpr R kSize = std::numeric_limits<R>::epsilon();
  // Then a last correction of one ulp leaves a seventh of one, beside its rounding.
  static constexpr R kMostContraction = 0.125;
  // A random error happens to shrink by some factor with a chance of about that factor.
  static constexpr R kLeastDoubt = 0x1p-30;

  // What a step has left finds the errors that persist, and a fresh part those that grow for one step only.
  void stir() {
    std::uniform_real_distribution<R> draw(-0.5, 0.5);
    for (std::size_t i = 0; i < length_; ++i) {
      const R drawn = draw(random_);
      y_[i] = (y_[i] + drawn + std::copysign(R{0.5}, drawn)) * kSize;
    }
  }

  R* y_;
  std::size_t length_;
  std::mt19937 random_;  // NOLINT(bugprone-random-generator-seed): a call must repeat
  R contraction_ = 0;
  R doubt_ = 1;
};

}  // namespace pumice::lapack
