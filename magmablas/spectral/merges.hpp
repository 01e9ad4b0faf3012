// Runs the merges of ops/secular.hpp.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/spectral/cpu/steps.hpp"
#include "magmablas/spectral/ops/secular.hpp"

namespace pumice::spectral {

// For the lowest level.
Merges take_merges(Scratch& scratch, std::int64_t order, bool squared, double tolerance);

// From the given parts of the entries and states, to the values and all that write_vector reads.
void solve_merges(const Executor& executor, const Merges& merges);

// Each node's vectors = its children's, times its coefficients. Without `all_rows`, only its first and last
// rows, which are all that later merges read. It leaves a level that is not regular to
// Node::multiply_children.
template <class R>
void multiply_children(const Executor& executor, const Level& level, MatrixIn<R> children,
                       MatrixIn<R> coefficients, Matrix<R> vectors, bool all_rows);

}  // namespace pumice::spectral
