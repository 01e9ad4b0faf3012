// Test data as a pure function of the position, so that any thread of the host or the GPU can make any entry.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "magmablas/common/scalar.hpp"
#include "testing/support/precision.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {

enum class InputKind : std::uint8_t {
  kUniform,       // in (-1, 1)
  kZeros,         //
  kOnes,          //
  kTenths,        // all 0.1: equal entries with a full mantissa
  kIntegers,      // from -8 to 8
  kTies,          // 1 or -1, and one entry that puts the sum of magnitudes on a rounding midpoint
  kOrthogonal,    // y has had one step of Gram-Schmidt against x
  kCancel,        // uniform entries whose dot is exactly 0
  kEqual,         // uniform, and y is x
  kNearlyEqual,   // y is x, each entry off by up to 2^8 ulp
  kEvenAndOdd,    // cos and sin of a grid from -pi to pi
  kHuge,          // near 1e200, or 1e30 in single precision
  kTiny,          // near 1e-200, or 1e-30
  kWide,          // exponents spread over half the range
  kWideCancel,    // wide entries whose dot is exactly 0
  kSumMidpoint,   // wide entries whose magnitudes sum exactly to a rounding midpoint
  kNormMidpoint,  // wide entries whose 2-norm exceeds a midpoint by less than one part in 2^160
  kOneNan,        // uniform, but for one real of x
  kOneInf,        //
  kGaussian,      // exp(-800 t^2), where t goes from -1 to 1 through all the vectors
  // The rest take a Spread, as does kUniform.
  kSignedZeros,
  kLargeIntegers,  // from -1000 to 1000
  kSparse,         // nearly all zeros
  kScattered,      // over the binades
  kRising,         // through the binades, in order
  kFalling,
};

// Magnitudes are under 2^(top + 1), and go that many binades lower.
struct Spread {
  int top = 0;
  int binades = 0;
};

// Which operand of a dot product. A routine with one operand uses kX.
enum class Role : std::uint8_t { kX, kY };

// Element i of vector j is at j * stride + i * inc.
struct VectorSet {
  int64_t length = 0;
  int64_t inc = 1;
  int64_t count = 1;
  int64_t stride = 0;
};

// Each vector of the layout has the property that the kind names.
class InputFormula {
 public:
  InputFormula(InputKind kind, Role role, Precision precision, const VectorSet& layout, uint64_t seed,
               Spread spread = {});

  [[nodiscard]] PUMICE_HD int64_t elements() const { return layout_.length * layout_.count; }

  // Writes one of the elements() to its place.
  PUMICE_HD void store(int64_t element, std::byte* data) const {
    const int64_t vector = element / layout_.length;
    const int64_t i = element % layout_.length;
    const int64_t place = (vector * layout_.stride + i * layout_.inc) * parts_;
    for (int part = 0; part < parts_; ++part) {
      const double entry = value(vector, i * parts_ + part);
      if (single_) {
        reinterpret_cast<float*>(data)[place + part] = static_cast<float>(entry);
      } else {
        reinterpret_cast<double*>(data)[place + part] = entry;
      }
    }
  }

  // Those of the first vector, rounded to the precision.
  [[nodiscard]] Reals values() const;

 private:
  static constexpr int64_t kSparseOneIn = 300;

  // Below, r counts the real numbers of one vector.
  [[nodiscard]] PUMICE_HD int64_t reals() const { return layout_.length * parts_; }

  [[nodiscard]] PUMICE_HD double value(int64_t vector, int64_t r) const {
    const uint64_t bits = random_bits(role_, vector, r);
    switch (kind_) {
      case InputKind::kUniform:
        return spread_.top == 0 ? uniform(bits) : ldexp(uniform(bits), spread_.top);
      case InputKind::kEqual:
        return uniform(random_bits(Role::kX, vector, r));
      case InputKind::kNearlyEqual:
        return uniform(random_bits(Role::kX, vector, r)) *
               (role_ == Role::kX ? 1 : 1 + ldexp(uniform(bits), 8 - digits_));
      case InputKind::kEvenAndOdd: {
        const double angle = M_PI * grid(r / parts_, layout_.length);
        return role_ == Role::kX ? cos(fabs(angle)) : copysign(sin(fabs(angle)), angle);
      }
      case InputKind::kOneNan:
      case InputKind::kOneInf:
        if (role_ == Role::kY || r != reals() / 3) return uniform(bits);
        return kind_ == InputKind::kOneNan ? kNan : kInf;
      case InputKind::kGaussian: {
        const double t = grid((vector * reals()) + r, layout_.count * reals());
        return exp(-800 * t * t);
      }
      case InputKind::kSignedZeros:
        return 0 * uniform(bits);
      case InputKind::kLargeIntegers:
        return static_cast<double>(bits % 2001) - 1000;
      case InputKind::kSparse:
        return split_mix(bits) % (reals() < kSparseOneIn ? reals() : kSparseOneIn) == 0 ? below_top(bits, 0)
                                                                                        : 0;
      case InputKind::kScattered:
        return below_top(bits, static_cast<int64_t>(split_mix(bits) % (spread_.binades + 1)));
      case InputKind::kRising:
        return below_top(bits, (reals() - 1 - r) * spread_.binades / reals());
      case InputKind::kFalling:
        return below_top(bits, r * spread_.binades / reals());
      case InputKind::kZeros:
        return 0;
      case InputKind::kOnes:
        return 1;
      case InputKind::kTenths:
        return 0.1;
      case InputKind::kIntegers:
        return static_cast<double>(bits % 17) - 8;
      case InputKind::kHuge:
        return uniform(bits) * (single_ ? 1e30 : 1e200);
      case InputKind::kTiny:
        return uniform(bits) * (single_ ? 1e-30 : 1e-200);
      case InputKind::kWide:
        return wide(bits);
      case InputKind::kOrthogonal:
        return orthogonal(r);
      case InputKind::kCancel:
      case InputKind::kWideCancel:
        return cancelling(vector, r);
      case InputKind::kTies:
      case InputKind::kSumMidpoint:
      case InputKind::kNormMidpoint:
        break;
    }
    // y holds the signs of x, which makes the dot the sum of magnitudes.
    const double sign = (random_bits(Role::kX, vector, r) & 1U) != 0 ? -1 : 1;
    if (role_ == Role::kY) return sign;
    return sign * (kind_ == InputKind::kNormMidpoint ? norm_midpoint(bits, r) : sum_midpoint(vector, r));
  }

  [[nodiscard]] PUMICE_HD uint64_t random_bits(Role role, int64_t vector, int64_t r) const {
    const auto counter = static_cast<uint64_t>(2 * (vector * reals() + r) + (role == Role::kY ? 2 : 1));
    return split_mix(key_ + counter * kSplitMixStep);
  }

  [[nodiscard]] PUMICE_HD double uniform(uint64_t bits) const {
    const double entry = static_cast<double>(static_cast<int64_t>(bits)) * 0x1p-63;
    return single_ ? static_cast<float>(entry) : entry;
  }

  [[nodiscard]] PUMICE_HD double spread(uint64_t bits, int least_exponent, int most_exponent) const {
    const auto above_least = static_cast<int>(split_mix(bits) % (most_exponent - least_exponent + 1));
    return ldexp(uniform(bits), least_exponent + above_least);
  }

  // The centre of cell i of n from -1 to 1. Mirrored cells give opposite numbers.
  [[nodiscard]] static PUMICE_HD double grid(int64_t i, int64_t n) {
    return static_cast<double>((2 * i) + 1 - n) / static_cast<double>(n);
  }

  [[nodiscard]] PUMICE_HD double below_top(uint64_t bits, int64_t binades) const {
    const double entry = uniform(bits);
    return ldexp(entry + copysign(1.0, entry), spread_.top - static_cast<int>(binades));
  }

  // Products of two of these stay in range.
  [[nodiscard]] PUMICE_HD double wide(uint64_t bits) const {
    return single_ ? spread(bits, -60, 60) : spread(bits, -480, 480);
  }

  // All vectors of a batch are equal, since there is one projection.
  [[nodiscard]] PUMICE_HD double orthogonal(int64_t r) const {
    const double x = uniform(random_bits(Role::kX, 0, r));
    if (role_ == Role::kX) return x;
    const double y = fma(-projection_.re, x, uniform(random_bits(Role::kY, 0, r)));
    if (parts_ == 1) return y;
    const bool real_part = r % 2 == 0;
    const double other_x = uniform(random_bits(Role::kX, 0, real_part ? r + 1 : r - 1));
    return fma(real_part ? projection_.im : -projection_.im, other_x, y);
  }

  // The second half mirrors the first, negated in y.
  [[nodiscard]] PUMICE_HD double cancelling(int64_t vector, int64_t r) const {
    const int64_t i = r / parts_;
    const int64_t mirror = layout_.length - 1 - i;
    const uint64_t bits = random_bits(role_, vector, (i < mirror ? i : mirror) * parts_ + r % parts_);
    const double entry = kind_ == InputKind::kCancel ? uniform(bits) : wide(bits);
    if (role_ == Role::kX || i < mirror) return entry;
    return i == mirror ? 0 : -entry;
  }

  // Runs of chain_ entries 2^a, 2^b - 2^a, 2^c - 2^b, ... each sum to 2^top_. The last entry tops them up.
  [[nodiscard]] PUMICE_HD double sum_midpoint(int64_t vector, int64_t r) const {
    if (r == reals() - 1) return to_midpoint_;
    if (r >= (reals() - 1) / chain_ * chain_) return 0;
    return partial_sum(vector, r) - (r % chain_ == 0 ? 0 : partial_sum(vector, r - 1));
  }

  // Neighbours are under digits_ binades apart, so their difference is exact.
  [[nodiscard]] PUMICE_HD double partial_sum(int64_t vector, int64_t r) const {
    const auto links_left = static_cast<int>(chain_ - 1 - r % chain_);
    const auto jitter = static_cast<int>(random_bits(Role::kY, vector, r) % 4);
    return ldexp(1.0, links_left == 0 ? top_ : top_ - links_left * (digits_ - 4) - jitter);
  }

  // With p digits, the first squares sum to (1 + 2^-p)^2 = 1 + 2^-2p + 2^(1-p). The rest are far smaller.
  [[nodiscard]] PUMICE_HD double norm_midpoint(uint64_t bits, int64_t r) const {
    if (r == 0) return ldexp(1.0, top_);
    if (r == 1) return ldexp(1.0, top_ - digits_);
    if (r == 2 || (r == 3 && single_)) return ldexp(1.0, top_ - digits_ / 2);
    return single_ ? spread(bits, -120, top_ - 100) : spread(bits, -500, top_ - 180);
  }

  [[nodiscard]] Complex<double> find_projection() const;
  void plan_chains(int longest_chain, int top);

  InputKind kind_;
  Role role_;
  VectorSet layout_;
  Spread spread_;
  uint64_t key_;
  bool single_;
  int parts_;
  int digits_;
  Complex<double> projection_{};
  int top_ = 0;
  int64_t chain_ = 1;
  double to_midpoint_ = 0;
};

}  // namespace pumice::test
