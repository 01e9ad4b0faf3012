// What an operation tells the engines. It derives from a struct here, and restates what differs. The engines
// know it by these members alone.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/rounding/bracket.hpp"
#include "magmablas/rounding/exact_rounding.hpp"

namespace pumice {

// How hard the CPU's fast pass tries. Each effort settles results that the one before it leaves open.
enum class Effort : std::uint8_t {
  kQuick,           // the operation's quick_chunk()
  kBoundError,      // enough for all but a tie or a zero
  kProveExactness,  // half as many instructions again
};

template <class Stored, class Returned, int kOperandCount>
struct ReductionOperation {
  using Item = Stored;
  using Real = RealOf<Stored>;
  using Result = Returned;
  static constexpr int kOperands = kOperandCount;

  // The questions that it answers. Kernels are compiled only for these.
  static constexpr bool kAnswersWhole = true;
  static constexpr bool kAnswersEachLine = false;
  static constexpr bool kAnswersUnroundedLines = false;
  // For a sum of term(item), which is a Result and never negative. `TermSum` is the operation that sums
  // those.
  static constexpr bool kAnswersLargestLine = false;
  static constexpr bool kTakesTriangles = false;
  // Every line has the same y.
  static constexpr bool kSharesY = false;

  // An operation that gives the same result for the parts of complex items, taken as twice as many real ones.
  using OnParts = void;
  // For a complex sum of products of parts: the operation that sums products of real items. This one then has
  // odd_sign(part), the sign with which the products of x's imaginary parts enter that part of the result.
  using OnPairs = void;

  // An item that changes nothing.
  [[nodiscard]] PUMICE_HD Stored padding() const { return Stored{}; }
};

template <class Op>
inline constexpr bool kAnswersAnything = Op::kAnswersWhole || Op::kAnswersEachLine || Op::kAnswersLargestLine;

template <class Op>
inline constexpr bool kSplitsInParts = kIsComplex<typename Op::Item> && !std::is_void_v<typename Op::OnParts>;

template <class Op>
using PartialOf = typename Op::template Partial<double>;

// A correctly rounded sum. The operation adds:
//   Partial<V>                 a partial result in lanes V, which merges with others
//   chunk<kItems, V>(items)    the fast pass. items.x(k) and items.y(k) are the k-th items, widened to lanes
//   add_exactly(exact, x, y)   the exact pass over one item, as calls of exact.add_product(part, a, b)
// The factors a and b are of SummedReal, which need not be the type that is stored or the one returned.
template <class Stored, class Returned, int kOperandCount, class SummedReal = RealOf<Stored>>
struct SumOperation : ReductionOperation<Stored, Returned, kOperandCount> {
  using Summed = std::conditional_t<kIsComplex<Returned>, Complex<SummedReal>, SummedReal>;
  static constexpr bool kIsSum = true;
  static constexpr Effort kLeastEffort = Effort::kBoundError;
  // From memory a quick attempt seldom saves much, and a sum that cancels would be read twice.
  static constexpr Effort kLeastEffortFromMemory = Effort::kBoundError;
  static constexpr Effort kGreatestEffort = Effort::kProveExactness;
  // That of the first try at each of many lines, unless the operation expects ties.
  static constexpr Effort kEffortOfLines = Effort::kProveExactness;
  static bool expects_ties() { return false; }
  // The longest line for which the operation's retry(lines, line) gives a second bracket.
  static constexpr int kRetriedLength = 0;

  // An operation of two operands sees them before the engines do, and may then know more than a partial says.
  static void look_at(const Lines<Stored>& /*lines*/) {}
  template <class Partial>
  static PUMICE_HD Partial tightened(const Partial& partial) {
    return partial;
  }

  // Where a line's result goes, and whether the finishing step reads what is there. If so it runs once.
  static PUMICE_HD std::int64_t place_of(std::int64_t line) { return line; }
  static bool reads_results() { return false; }

  // The finishing step: bracket() after the fast pass, and round() after the exact one. An operation that
  // scales a sum, or adds to it before it is rounded, has its own pair. `line` is 0 for the whole.
  template <int kLevels>
  static PUMICE_HD Bracket<RealOf<Returned>> bracket(const BoundedSum<kLevels, double>& sum,
                                                     std::int64_t /*line*/ = 0) {
    return bracket_of_sum<RealOf<Returned>>(enclose(sum));
  }

  template <class Sum>
  static PUMICE_HD Bracket<Returned> bracket(const ComplexSum<Sum>& sum, std::int64_t /*line*/ = 0) {
    const auto re = bracket(sum.re);
    const auto im = bracket(sum.im);
    return {{re.low, im.low}, {re.high, im.high}};
  }

  template <class Exact>
  static PUMICE_HD Returned round(const Exact& exact, std::int64_t /*line*/ = 0) {
    const auto rounded = [&](int part) {
      return round_exact_sum<RealOf<Returned>, SummedReal>([&](int k) { return exact.slot(part, k); });
    };
    if constexpr (kIsComplex<Returned>) {
      return {rounded(0), rounded(1)};
    } else {
      return rounded(0);
    }
  }
};

// A sum of squares whose finishing step takes the root.
template <class Stored, int kOperandCount>
struct RootOperation : SumOperation<Stored, RealOf<Stored>, kOperandCount> {
  using Real = RealOf<Stored>;
  // A root is almost never a tie, so a proof would not pay.
  static constexpr Effort kGreatestEffort = Effort::kBoundError;
  template <class V>
  using Partial = std::conditional_t<kIsSingle<Stored>, BoundedSum<1, V>, ScaledSquares<V>>;

  static PUMICE_HD Bracket<Real> bracket(const Partial<double>& squares, std::int64_t /*line*/ = 0) {
    return bracket_of_root(squares);
  }

  template <class Exact>
  static PUMICE_HD Real round(const Exact& exact, std::int64_t /*line*/ = 0) {
    return round_exact_root<Real, Real>([&](int k) { return exact.slot(0, k); });
  }
};

template <class V>
PUMICE_HD V part_of(V x, int /*part*/) {
  return x;
}

template <class V>
PUMICE_HD V part_of(Complex<V> z, int part) {
  return part == 0 ? z.re : z.im;
}

}  // namespace pumice
