// The GPU's reductions, as host code sees them. Each runs on a locked queue, over at least one item.
// `enqueue` does not block and can be captured; its results go to memory that the GPU can write.
#pragma once

#include <cstddef>

#include "control/queue.hpp"
#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/reductions/ops/lines.hpp"
#include "magmablas/reductions/ops/sums.hpp"
#include "magmablas/rounding/exact_sum.hpp"

namespace pumice::gpu {

// The engines leave the first bytes of the workspace alone, so that a caller can have results put there.
inline constexpr std::size_t kCallerWorkspaceBytes = std::size_t{256} << 10;

// One result for all the items of all the lines.
template <class Op>
struct Whole {
  using Input = Lines<typename Op::Item>;
  static void enqueue(Queue& queue, const Op& op, const Input& lines, typename Op::Result* result);
  static typename Op::Result wait(Queue& queue, const Op& op, const Input& lines);
};

// What nrm2, asum and dot have besides.
template <class Op>
struct Sums {
  using Input = Lines<typename Op::Item>;
  // One result for each line.
  static void enqueue_each(Queue& queue, const Op& op, const Input& lines, typename Op::Result* results);
  // The two passes over the whole, unrounded.
  static PartialOf<Op> wait_for_fast_pass(Queue& queue, const Op& op, const Input& lines);
  static void enqueue_exact_pass(Queue& queue, const Op& op, const Input& lines,
                                 ExactSum<typename Op::Result>* sum);
};

// The largest of the lines' sums.
template <class Op>
struct LargestLine {
  using Input = Lines<typename Op::Item>;
  static void enqueue(Queue& queue, const Op& op, const Input& lines, typename Op::Result* result);
  static typename Op::Result wait(Queue& queue, const Op& op, const Input& lines);
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are templates
#define PUMICE_INSTANTIATE_REAL(Engine, Op) \
  template struct Engine<Op<float>>;        \
  template struct Engine<Op<double>>
#define PUMICE_INSTANTIATE_COMPLEX(Engine, Op) \
  template struct Engine<Op<Complex<float>>>;  \
  template struct Engine<Op<Complex<double>>>
#define PUMICE_INSTANTIATE(Engine, Op) \
  PUMICE_INSTANTIATE_REAL(Engine, Op); \
  PUMICE_INSTANTIATE_COMPLEX(Engine, Op)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace pumice::gpu
