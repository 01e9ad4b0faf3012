// Hard matrices for eigenproblems and the SVD. They are the same on every host, so results can have stored
// digests.
#pragma once

#include <complex>
#include <functional>
#include <string>
#include <vector>

#include "testing/support/precision.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {

// Column-major. The entries are not yet rounded to the precision, and are real if it is.
using Entries = std::vector<std::complex<double>>;

struct MatrixKind {
  std::string name;
  // A whole Hermitian matrix of order n, with a norm that is 0 or within a factor of 4 n of 1.
  std::function<Entries(int64_t n, Precision precision, Random& random)> make;
};

// Those of LAPACK's own suite, and others on which solvers have failed.
const std::vector<MatrixKind>& hermitian_kinds();

// Any shape, with exponents that follow a pattern drawn at random: by rows, columns, blocks, bands or single
// entries. The parts are below 1, and reach down into the precision's subnormals.
Entries with_exponent_pattern(int64_t rows, int64_t columns, Precision precision, Random& random);

// The powers of two that take such matrices, of an order up to 512, near underflow, nowhere, and near
// overflow.
std::vector<int> extreme_exponents(Precision precision);

}  // namespace pumice::test
