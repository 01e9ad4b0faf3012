// The questions that engines answer of some lines, and the instantiation of those that an operation takes.
#pragma once

#include "magmablas/common/elements.hpp"
#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/reductions/ops/operation.hpp"
#include "magmablas/rounding/exact_sum.hpp"

namespace pumice {

template <class Op>
using LinesOf = Lines<typename Op::Item>;

template <class Op>
using ExactSumOf = ExactSum<typename Op::Summed>;

// The two passes over the whole, as MPI's ranks need them.
template <class Op>
inline constexpr bool kAnswersUnrounded = Op::kIsSum && Op::kAnswersWhole;

}  // namespace pumice

// Each side has a class for each question. Its second parameter says whether the operation answers that
// question; if not, the class is empty, and asking does not compile.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of types and templates
#define PUMICE_ENGINES_OF_TYPE(T, Op)    \
  template struct Whole<Op<T>>;          \
  template struct Unrounded<Op<T>>;      \
  template struct EachLine<Op<T>>;       \
  template struct UnroundedLines<Op<T>>; \
  template struct LargestLine<Op<T>>
#define PUMICE_INSTANTIATE_ENGINES(Op) PUMICE_FOR_EACH_ELEMENT(PUMICE_ENGINES_OF_TYPE, Op);
// NOLINTEND(bugprone-macro-parentheses)
