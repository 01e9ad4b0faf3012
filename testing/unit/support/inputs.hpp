// The kinds of input that the reduction tests draw from.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "testing/support/input_formula.hpp"
#include "testing/support/precision.hpp"
#include "testing/unit/support/steering.hpp"

namespace pumice::test {

// How large the largest terms are.
enum class Scale : uint8_t { kUnit, kHuge, kTiny, kSubnormal, kAny };

struct Kind {
  const char* name;
  InputKind pattern;
  Scale scale;
  Goal goal = {};
  bool whole_range = false;  // scattered terms cover every binade below the scale, not just 300

  [[nodiscard]] bool is_steered() const { return goal.aim != Aim::kNone; }
};

// Every kind that makes sense for the term: products, signed terms and differences add the cancelling ones.
const std::vector<Kind>& kinds(Term term);
// A few that between them take every path: ordinary, tied, nearly tied, huge and tiny.
std::vector<Kind> core_kinds(Term term);
Kind kind_named(std::string_view name);

// The exponent of the largest term, or for squares of its root.
int top_exponent(const Precision& precision, Scale scale, int64_t terms, Random& random);

// Numbers below 2^(top + 1). A scattered kind spans `wide` binades, unless it takes the whole range.
Reals fill(const Precision& precision, const Kind& kind, int top, int wide, int64_t count, Random& random);

// Numbers of the kind's pattern and scale, not yet steered, whose sum of `terms` terms stays in range.
// y is empty unless the terms are products or differences.
struct Vectors {
  Reals x;
  Reals y;
};
Vectors draw(const Precision& precision, const Kind& kind, Term term, int64_t reals, int64_t terms,
             Random& random);

// `count` different positions in [0, size), in random order.
std::vector<int64_t> distinct_positions(int64_t count, int64_t size, Random& random);

// Positions in [0, size) where a vector register, a warp, a block or a thread's share is likely to end:
// the two ends and a sample, `most` in all. A vector no longer than that gives every position.
std::vector<int64_t> border_positions(int64_t size, int64_t most, Random& random);

// How many of `size` places to give over to steering.
int64_t steering_slots(int64_t size);

// n elements of the kind. The products are steered as a dot without conjugation.
Vectors make_vectors(const Precision& precision, const Kind& kind, Term term, int64_t n, Random& random);

}  // namespace pumice::test
