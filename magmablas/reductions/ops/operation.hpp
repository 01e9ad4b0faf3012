// What an operation tells the engines. It derives from a struct here, and restates what differs. The engines
// know it by these members alone.
#pragma once

#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/rounding/bracket.hpp"
#include "magmablas/rounding/chunk_sums.hpp"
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

  // Unless it is a sum, it adds Partial<V>, rank(item), and the finishing step result(partial).
  static constexpr bool kIsSum = false;

  // The questions that it answers. Kernels are compiled only for these.
  static constexpr bool kAnswersWhole = true;
  static constexpr bool kAnswersEachLine = false;
  // For a sum of term(item), which is a Result and never negative. `TermSum` is the operation that sums
  // those.
  static constexpr bool kAnswersLargestLine = false;
  static constexpr bool kTakesTriangles = false;
  // Every line has the same y.
  static constexpr bool kSharesY = false;

  // An operation that gives the same result for the parts of complex items, taken as twice as many real ones.
  using OnParts = void;

  // An item that changes nothing.
  [[nodiscard]] PUMICE_HD Stored padding() const { return Stored{}; }
};

template <class Op>
inline constexpr bool kSumsLines = Op::kAnswersEachLine || Op::kAnswersLargestLine;

template <class Op>
inline constexpr bool kSplitsInParts = kIsComplex<typename Op::Item> && !std::is_void_v<typename Op::OnParts>;

template <class Op>
using LinesOf = Lines<typename Op::Item>;
template <class Op>
using PartialOf = typename Op::template Partial<double>;
template <class Op>
using ExactSumOf = ExactSum<typename Op::Summed>;
template <class Op>
using NonFiniteOf = NonFiniteProducts<typename Op::Summed>;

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
  // That of the first try at each of many lines, unless the operation reads its results: a residual is often
  // a tie.
  static constexpr Effort kEffortOfLines = Effort::kProveExactness;
  // The longest line for which the operation's retry(lines, line) gives a second bracket.
  static constexpr int kRetriedLength = 0;

  // An operation that knows more about its operands than a partial says can narrow the bound.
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
    return bracket_from_parts<Returned>(bracket(sum.re), bracket(sum.im));
  }

  template <class Exact>
  static PUMICE_HD Returned round(const Exact& exact, std::int64_t /*line*/ = 0) {
    return round_each_part<Returned>(
        [&](int part) { return round_exact_sum<RealOf<Returned>, SummedReal>(exact, part); });
  }
};

}  // namespace pumice
