// The reductions that pick one item. They need no rounding test: an operation gives each item an integer
// rank, and the engines find the first item of the highest rank.
#pragma once

#include <limits>

#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/modulus.hpp"

namespace pumice {

template <class Rank>
struct HighestRank {
  static constexpr bool kHasIndex = false;

  Rank rank;

  static PUMICE_HD HighestRank of(Rank rank, std::int64_t /*index*/) { return {rank}; }
  PUMICE_HD void merge(const HighestRank& other) { rank = greater(rank, other.rank); }
};

template <class Rank>
struct FirstOfHighestRank {
  static constexpr bool kHasIndex = true;
  static constexpr std::int64_t kLastIndex = std::numeric_limits<std::int64_t>::max();

  Rank rank;
  // Counts down as the index goes up, so that all zeros loses to every item.
  std::int64_t earliness;

  static PUMICE_HD FirstOfHighestRank of(Rank rank, std::int64_t index) { return {rank, kLastIndex - index}; }
  [[nodiscard]] PUMICE_HD std::int64_t index() const { return kLastIndex - earliness; }
  PUMICE_HD void merge(const FirstOfHighestRank& other) {
    if (other.rank > rank || (other.rank == rank && other.earliness > earliness)) *this = other;
  }
};

// The max norm.
template <class T>
struct MaxModulus : ReductionOperation<T, RealOf<T>, 1> {
  static constexpr bool kTakesTriangles = true;
  using Result = RealOf<T>;
  using Rank = BitsOf<Result>;
  template <class V>
  using Partial = HighestRank<Rank>;

  [[nodiscard]] PUMICE_HD Rank rank(T x) const { return magnitude_bits(modulus(x)); }
  static PUMICE_HD Result result(const HighestRank<Rank>& highest) {
    return highest.rank > Format<Result>::kInfinity ? quiet_nan<Result>() : bit_cast<Result>(highest.rank);
  }
};

enum class Extreme : std::uint8_t { kLargest, kSmallest };

// iamax and iamin: the 1-based index of the first NaN, or else of the first extreme of abs(re) + abs(im).
template <class T>
class IndexOfExtreme : public ReductionOperation<T, std::int64_t, 1> {
 public:
  using Real = RealOf<T>;
  using Rank = BitsOf<Real>;
  using Result = std::int64_t;
  template <class V>
  using Partial = FirstOfHighestRank<Rank>;

  explicit IndexOfExtreme(Extreme extreme) : reverse_(extreme == Extreme::kSmallest ? ~Rank{0} : 0) {}

  [[nodiscard]] PUMICE_HD T padding() const { return from_real<T>(reverse_ == 0 ? 0 : infinity<Real>()); }

  [[nodiscard]] PUMICE_HD Rank rank(T x) const {
    constexpr Rank kInfinity = Format<Real>::kInfinity;
    if constexpr (kIsComplex<T>) {
      const Rank sum = magnitude_bits(magnitude(x.re) + magnitude(x.im));
      const Rank half_sum = magnitude_bits(magnitude(x.re) * Real{0.5} + magnitude(x.im) * Real{0.5});
      // A sum that overflows gets the bits it would have with one more exponent. Infinity lands above those.
      const Rank size = sum < kInfinity ? sum : half_sum + Format<Real>::kHiddenBit;
      return sum > kInfinity ? kNanRank : ordered(size);
    } else {
      const Rank size = magnitude_bits(x);
      return size > kInfinity ? kNanRank : ordered(size);
    }
  }

  static PUMICE_HD Result result(const FirstOfHighestRank<Rank>& first) { return first.index() + 1; }

 private:
  // Not all ones, which the GPU's blocks cannot hand to each other.
  static constexpr Rank kNanRank = ~Rank{1};

  // Keeps or reverses the order of sizes without a branch, and stays below kNanRank.
  [[nodiscard]] PUMICE_HD Rank ordered(Rank size) const { return (size ^ reverse_) + 2 * reverse_; }

  Rank reverse_;
};

}  // namespace pumice
