// The scale of a problem, and the signs of its vectors.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/ops/qr_steps.hpp"
#include "magmablas/spectral/cpu/steps.hpp"
#include "magmablas/spectral/ops/signs.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::spectral {

// The exponent of A's largest part, such that 2^exponent and 2^-exponent are normal; none if A is not finite.
// It waits for the GPU.
template <class T>
std::optional<int> largest_exponent(const Executor& executor, MatrixIn<T> a) {
  using R = RealOf<T>;
  Scratch scratch(executor);
  int* found = scratch.take<int>(a.columns);
  executor.run(dense::ColumnFields<T>{a, found});
  std::vector<int> fields(a.columns);
  vendor::transfer(executor, found, fields.data(), a.columns);
  const int field = *std::max_element(fields.begin(), fields.end());
  if (field == Format<R>::kNonFiniteExponent) return std::nullopt;
  return dense::invertible_field<R>(field) - Format<R>::kBias;
}

template <class T>
void fix_signs(const Executor& executor, Matrix<T> vectors, Matrix<T> partners = {}) {
  executor.run(Each<FixSigns<T>>{{vectors, partners}, vectors.columns, vectors.rows});
}

}  // namespace pumice::spectral
