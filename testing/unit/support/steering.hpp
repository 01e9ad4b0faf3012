// Builds hard inputs: a few extra terms that steer any sum onto a rounding boundary, or a hair from it.
#pragma once

#include <cstdint>
#include <vector>

#include "testing/oracle/big_float.hpp"
#include "testing/routines/reductions/reduction.hpp"

namespace pumice::test {

// Where the result goes: onto a midpoint, just to one side of it, or (terms of either sign only) to 0.
enum class Aim : uint8_t { kNone, kTie, kAbove, kBelow, kZero };

struct Goal {
  Aim aim = Aim::kNone;
  // The result stays within two ulps of where it was, unless the terms cancel this many of its leading bits.
  int cancelled_bits = 0;
  // A miss is about 2^-miss_bits of the sum, or else as little as the format allows.
  int miss_bits = 332;
};

struct Factors {
  double x;
  double y;
};

// Terms enough for a sum that spans the whole exponent range.
inline constexpr int64_t kSteeringTerms = 96;

double toward_zero(const Precision& precision, oracle::BigFloat& value);

// Sets `gap` to what a sum of products lacks of its goal, or to 0 if that is out of range.
void gap_to(const Precision& precision, oracle::BigFloat& sum, Goal goal, oracle::BigFloat& gap);

// At most `slots` terms that take `sum` to its goal, or as near as that many can. Each is x * y. Squared
// differences are steered as squares.
std::vector<Factors> steer(const Precision& precision, Term term, oracle::BigFloat& sum, Goal goal,
                           int64_t slots);

}  // namespace pumice::test
