// One call of each reduction, for tests about something other than shapes.
#pragma once

#include <vector>

#include "testing/unit/support/problem.hpp"

namespace pumice::test {

// Every vector routine, batches of long and of short vectors, and every matrix routine with every norm, each
// on about `elements` elements.
std::vector<Reduction> every_reduction(int64_t elements);

// A problem of just that call.
Problem random_problem(const Precision& precision, const Reduction& call, const Kind& kind, Random& random);

}  // namespace pumice::test
