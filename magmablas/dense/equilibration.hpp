// Powers of two that bring the rows of a square matrix, and then its columns, to norms near 1.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/norms.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::dense {

template <class T>
class Equilibration {
  using R = RealOf<T>;
  using Limits = std::numeric_limits<R>;

 public:
  // A matrix that is scaled well enough stays as it is, with exponents of 0. Any other is copied.
  Equilibration(const Executor& executor, MatrixIn<T> a)
      : executor_(executor), scratch_(executor), matrix_(a), exponents_(2 * a.rows) {
    const std::vector<int> found = exponents_of_norms();
    const int* rows = found.data();
    const int* columns = rows + a.rows;
    if (is_even(rows) && is_even(columns)) return;

    const Matrix<T> copy = scratch_.take_matrix<T>(a.rows, a.rows);
    matrix_ = copy;
    // The columns are measured with the rows near the top of the range, where a tiny one does not vanish.
    constexpr int kLift = Limits::max_exponent - 20;
    for (std::int64_t i = 0; i < a.rows; ++i) exponents_[i] = kLift - rows[i];
    rescale(a, copy);
    const std::vector<int> lifted = exponents_of_norms();
    for (std::int64_t i = 0; i < a.rows; ++i) {
      exponents_[i] = -rows[i];
      exponents_[a.rows + i] = kLift - lifted[a.rows + i];
    }
    rescale(a, copy);
  }

  // Entry (i, j) is A's times 2^(of_row(i) + of_column(j)).
  [[nodiscard]] MatrixIn<T> matrix() const { return matrix_; }
  [[nodiscard]] int of_row(std::int64_t i) const { return exponents_[i]; }
  [[nodiscard]] int of_column(std::int64_t j) const { return exponents_[matrix_.rows + j]; }

 private:
  // Of the rows, and then of the columns. A norm of 0 or NaN has 0, and no scaling could help it.
  [[nodiscard]] std::vector<int> exponents_of_norms() const {
    const std::int64_t n = matrix_.rows;
    Scratch scratch(executor_);
    R* results = scratch.take<R>(2 * n);
    executor_.run(LineResults<Nrm2<T>>{{}, Lines<T>::of(matrix_), results});
    executor_.run(LineResults<Nrm2<T>>{{}, Lines<T>::of(matrix_.transposed()), results + n});
    std::vector<R> norms(2 * n);
    vendor::transfer(executor_, results, norms.data(), 2 * n);
    std::vector<int> exponents(2 * n);
    std::transform(norms.begin(), norms.end(), exponents.begin(),
                   [](R norm) { return norm > 0 ? std::ilogb(std::min(norm, Limits::max())) : 0; });
    return exponents;
  }

  // Whether those norms are close to one another, and far from both ends of the range.
  [[nodiscard]] bool is_even(const int* exponents) const {
    constexpr int kMostSpread = 3;
    const auto [least, most] = std::minmax_element(exponents, exponents + matrix_.rows);
    return *most - *least <= kMostSpread && std::abs(*most) <= Limits::max_exponent / 4;
  }

  void rescale(MatrixIn<T> from, Matrix<T> to) const {
    const auto exponents = vendor::within_reach(executor_, exponents_.data(), 2 * to.rows);
    executor_.run(Rescaling<T>{from, exponents.matrix().data, to});
  }

  const Executor& executor_;
  Scratch scratch_;
  Matrix<const T> matrix_;
  std::vector<int> exponents_;
};

}  // namespace pumice::dense
