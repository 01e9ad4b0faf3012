// The scale of a problem, and the signs of its vectors.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "control/memory/scratch.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/spectral/ops/signs.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::spectral {

// The largest exponent_field of each column. It waits for the GPU.
template <class T>
std::vector<int> column_fields(const Executor& executor, MatrixIn<T> a) {
  Scratch scratch(executor);
  int* found = scratch.take<int>(a.columns);
  if (!a.empty()) executor.run(dense::ColumnFields<T>{a, found});
  std::vector<int> fields(a.columns);
  vendor::transfer(executor, found, fields.data(), a.columns);
  return fields;
}

// The normal_exponent of A's largest part; none if A is not finite.
template <class T>
std::optional<int> largest_exponent(const Executor& executor, MatrixIn<T> a) {
  const std::vector<int> fields = column_fields<T>(executor, a);
  const int field = *std::max_element(fields.begin(), fields.end());
  if (field == Format<RealOf<T>>::kNonFiniteExponent) return std::nullopt;
  return normal_exponent<RealOf<T>>(field);
}

template <class T>
Matrix<RealOf<T>> real_parts(Matrix<T> a) {
  return {reinterpret_cast<RealOf<T>*>(a.data), a.rows, a.columns, kParts<T> * a.row_step,
          kParts<T> * a.column_step};
}

template <class T>
void fix_signs(const Executor& executor, Matrix<T> vectors, Matrix<T> partners = {}) {
  executor.run(EachFixSigns<T>{{vectors, partners}, vectors.columns, vectors.rows});
}

}  // namespace pumice::spectral
