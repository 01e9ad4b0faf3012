// What iterative refinement does with its corrections, and when it stops. The vectors are in host memory, and
// a complex one counts as its parts. docs/reference/factorisations.md has the reasoning.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <random>
#include <vector>

namespace pumice::dense {

// Inf if there is a NaN. Each value is taken times its weight, if there are any.
template <class R>
R largest_of(const R* values, std::size_t length, const R* weights = nullptr) {
  R largest = 0;
  for (std::size_t i = 0; i < length; ++i) {
    if (!std::isfinite(values[i])) return std::numeric_limits<R>::infinity();
    largest = std::max(largest, std::abs(values[i]) * (weights != nullptr ? weights[i] : 1));
  }
  return largest;
}

// One column of the equilibrated system's solution. Times their weights, which are at most 1, its entries are
// in the proportions of the caller's unknowns. Errors are measured so, relative to the power of two below the
// largest. Its residual and correction are scaled too, which keeps them clear of underflow.
template <class R>
class Iterate {
 public:
  Iterate(R* x, const std::vector<R>& weights) : x_(x), weights_(weights.data()), length_(weights.size()) {
    measure();
  }

  [[nodiscard]] bool is_done() const { return done_; }
  [[nodiscard]] bool has_converged() const { return correction_ <= Limits::epsilon(); }
  [[nodiscard]] R scale() const { return 1 / unit_; }
  // A share of the last correction's largest entry may be left in any unknown, even the one of weight 1. This
  // is that entry in ulps, and no less than what underflow in the equilibrated system may hide.
  [[nodiscard]] R amplification() const {
    if (unit_ == Limits::min() && reach_ == 0) return 0;  // the solution is 0
    return std::max(reach_, Limits::min() / Limits::epsilon() * (unit_ / weighted_unit_)) / Limits::epsilon();
  }

  // One that is no smaller than the last is left out.
  void correct(const R* d) {
    const R to_weighted = unit_ / weighted_unit_;
    const R size = largest_of(d, length_, weights_) * to_weighted;
    const R before = correction_;
    reach_ = largest_of(d, length_) * to_weighted;
    correction_ = left_out_ = size;
    done_ = has_converged() || !(size < before / 2);
    if (!has_converged() && !(size < before)) return;
    left_out_ = 0;
    for (std::size_t i = 0; i < length_; ++i) {
      const R corrected = std::fma(d[i], unit_, x_[i]);
      left_out_ =
          std::max(left_out_, std::abs(d[i] - ((corrected - x_[i]) / unit_)) * weights_[i] * to_weighted);
      x_[i] = corrected;
    }
    const R old_unit = weighted_unit_;
    measure();
    if (done_) {
      weighted_unit_ = old_unit;
    } else {
      correction_ *= old_unit / weighted_unit_;
    }
  }

  // The caller's unknown i becomes entry i times 2^exponent(i), which may round it or overflow.
  template <class Exponent>
  void unscale(const Exponent& exponent) {
    R lost = 0;
    for (std::size_t i = 0; i < length_; ++i) {
      const R unknown = std::ldexp(x_[i], exponent(i));
      if (!std::isfinite(unknown)) correction_ = Limits::infinity();
      lost = std::max(lost, std::abs(x_[i] - std::ldexp(unknown, -exponent(i))) * weights_[i]);
      x_[i] = unknown;
    }
    left_out_ += lost / weighted_unit_;
  }

  // Relative to the largest entry, where a step leaves that share of an error.
  [[nodiscard]] R error(R contraction) const {
    if (!std::isfinite(correction_) || contraction >= 1) return Limits::infinity();
    const R error = left_out_ + (reach_ * contraction / (1 - contraction));
    return error == 0 ? 0 : error / (largest_ / weighted_unit_);
  }

 private:
  using Limits = std::numeric_limits<R>;

  static R power_below(R value) { return std::ldexp(R{1}, std::ilogb(std::max(value, Limits::min()))); }

  void measure() {
    largest_ = largest_of(x_, length_, weights_);
    if (std::isinf(largest_)) {
      done_ = true;
      correction_ = largest_;
    } else {
      unit_ = power_below(largest_of(x_, length_));
      weighted_unit_ = power_below(largest_);
    }
  }

  R* x_;
  const R* weights_;
  std::size_t length_;
  R largest_ = 0;  // with its weight
  R unit_ = 1;     // of the corrections
  R weighted_unit_ = 1;
  R correction_ = Limits::infinity();  // the last one's size
  R reach_ = 0;                        // the same, if every weight were 1
  R left_out_ = 0;                     // of that correction, by rounding
  bool done_ = false;
};

// A small correction implies a small error only if a step removes most of any error, which fails near a
// singular matrix. So a column of known errors is refined too, toward the solution 0 of A y = 0.
template <class R>
class Probe {
 public:
  // y holds zeros.
  Probe(R* y, std::size_t length) : y_(y), length_(length) { stir(); }

  [[nodiscard]] bool is_done() const {
    R doubt = 1;
    for (const R share : shares_) doubt *= trusted(share) * amplification_;
    return !contracts() || doubt <= kLeastDoubt;
  }
  [[nodiscard]] bool contracts() const { return largest_share() * amplification_ <= kMostContraction; }
  // The largest share of an error that a step has left; 1 if that is too much to estimate anything by.
  [[nodiscard]] R contraction() const { return contracts() ? largest_share() : 1; }

  // From now on, a step must leave that many times less.
  void amplify(R factor) { amplification_ = std::max(amplification_, factor); }

  void correct(const R* d) {
    for (std::size_t i = 0; i < length_; ++i) y_[i] = (y_[i] + d[i]) / kSize;
    const R left = shares_.emplace_back(largest_of(y_, length_));
    for (std::size_t i = 0; i < length_ && left > 0; ++i) y_[i] /= left;
    stir();
  }

 private:
  // That of a column's last corrections, so that both meet the same underflow.
  static constexpr R kSize = std::numeric_limits<R>::epsilon();
  // Then a last correction of one ulp leaves a seventh of one, beside its rounding.
  static constexpr R kMostContraction = 0.125;
  // A random error happens to shrink by some factor with a chance of about that factor.
  static constexpr R kLeastDoubt = 0x1p-30;

  // A share below the rounding of y cannot be seen, which matters only once it is amplified.
  [[nodiscard]] R trusted(R share) const { return amplification_ > 1 ? std::max(share, kSize) : share; }
  [[nodiscard]] R largest_share() const { return trusted(largest_of(shares_.data(), shares_.size())); }

  // A step's remainder reveals persistent errors, and a new random part those that grow for only one step.
  void stir() {
    std::uniform_real_distribution<R> draw(-0.5, 0.5);
    for (std::size_t i = 0; i < length_; ++i) {
      const R drawn = draw(random_);
      y_[i] = (y_[i] + drawn + std::copysign(R{0.5}, drawn)) * kSize;
    }
  }

  R* y_;
  std::size_t length_;
  std::mt19937 random_;    // NOLINT(bugprone-random-generator-seed): a call must repeat
  std::vector<R> shares_;  // that the steps have left
  R amplification_ = 1;
};

}  // namespace pumice::dense
