// LU of the equilibrated matrix, and iterative refinement on exact residuals until the solution is right to
// its last bit.
#pragma once

#include <algorithm>
#include <climits>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <vector>

#include "magmablas/common/float_mode.hpp"
#include "magmablas/dense/convergence.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/reductions/gemv_exact.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/norms.hpp"
#include "magmablas/updates/updates.hpp"

namespace pumice::dense {

// Powers of two that bring the rows of a square matrix, and then its columns, to norms near 1.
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

// The executor finds the corrections, and the host applies them. The probe is one more column, the last.
template <class T>
class Refinement {
 public:
  using R = RealOf<T>;

  Refinement(const Executor& executor, MatrixIn<T> a, std::int64_t nrhs)
      : executor_(executor), n_(a.rows), nrhs_(nrhs), scaling_(executor, a) {}

  magma_int_t factor() {
    updates::copy_part(executor_, MagmaFull, scaling_.matrix(), factors_);
    return Lapack<T>::getrf(executor_, factors_, pivots_.data());
  }

  // Returns whether every column has converged. `solution` may be b.
  bool solve(MatrixIn<T> b, Matrix<T> solution) {
    weigh_unknowns();
    const std::vector<int> shifts = scale_right_sides(b);
    find_corrections({0, nrhs_ + 1});
    std::copy_n(host_d_.data, n_ * nrhs_, host_x_.data);
    for (std::int64_t j = 0; j < nrhs_; ++j) iterates_.emplace_back(parts(host_x_, j), weights_);
    probe_.correct(parts(host_d_, nrhs_));
    refine();
    for (const Iterate<R>& iterate : iterates_) {
      if (iterate.has_converged()) probe_.amplify(iterate.amplification());
    }
    refine();
    for (std::int64_t j = 0; j < nrhs_; ++j)
      iterates_[j].unscale([&](std::int64_t i) { return scaling_.of_column(i / kParts<T>) + shifts[j]; });
    vendor::transfer(executor_, host_x_.some_columns(0, nrhs_), solution);
    const auto has_converged = [](const Iterate<R>& iterate) { return iterate.has_converged(); };
    return probe_.contracts() && std::all_of(iterates_.begin(), iterates_.end(), has_converged);
  }

  [[nodiscard]] R error(std::int64_t j) const { return iterates_[j].error(probe_.contraction()); }

 private:
  static R* parts(Matrix<T> matrix, std::int64_t j) { return reinterpret_cast<R*>(matrix.at(0, j)); }
  static Matrix<T> part(Matrix<T> matrix, Range columns) { return matrix.block({0, matrix.rows}, columns); }

  void weigh_unknowns() {
    int most = INT_MIN;
    for (std::int64_t i = 0; i < n_; ++i) most = std::max(most, scaling_.of_column(i));
    for (std::int64_t i = 0; i < kParts<T> * n_; ++i)
      weights_[i] = std::ldexp(R{1}, scaling_.of_column(i / kParts<T>) - most);
  }

  // Scales B's rows as A's, and then divides each column by a power of two that brings its largest entry near
  // 1. Returns those exponents.
  std::vector<int> scale_right_sides(MatrixIn<T> b) {
    const Matrix<T> scaled = host_d_.some_columns(0, nrhs_);
    vendor::transfer(executor_, b, scaled);
    std::vector<int> shifts(nrhs_, INT_MIN / 2);
    for (std::int64_t j = 0; j < nrhs_; ++j) {
      R* column = parts(scaled, j);
      const auto of_row = [&](std::int64_t i) { return scaling_.of_row(i / kParts<T>); };
      for (std::int64_t i = 0; i < kParts<T> * n_; ++i) {
        if (column[i] != 0 && is_finite(column[i]))
          shifts[j] = std::max(shifts[j], std::ilogb(column[i]) + of_row(i));
      }
      for (std::int64_t i = 0; i < kParts<T> * n_; ++i)
        column[i] = std::ldexp(column[i], of_row(i) - shifts[j]);
    }
    vendor::transfer(executor_, scaled, b_);
    return shifts;
  }

  [[nodiscard]] bool is_done(std::int64_t j) const {
    return j == nrhs_ ? probe_.is_done() : iterates_[j].is_done();
  }

  // d = A^-1 (b - A x), scaled. Before there are iterates, x is 0.
  void find_corrections(Range columns) {
    vendor::transfer(executor_, part(host_x_, columns), part(x_, columns));
    const Matrix<const T> a = scaling_.matrix();
    const auto residual = [&](std::int64_t j, R of_product, R of_b) {
      gemv_exact(executor_, MagmaNoTrans, n_, n_, from_real<T>(-of_product), a.data, a.column_step,
                 x_.at(0, j), 1, from_real<T>(of_b), d_.at(0, j), 1);
    };
    if (const Range given = columns.within({0, nrhs_}); given.size() > 0) {
      updates::copy_part(executor_, MagmaFull, part(b_, given), part(d_, given));
      for (std::int64_t j = given.begin; j < given.end && !iterates_.empty(); ++j) {
        if (!is_done(j)) residual(j, iterates_[j].scale(), iterates_[j].scale());
      }
    }
    if (columns.end > nrhs_) residual(nrhs_, 1, 0);
    Lapack<T>::getrs(executor_, MagmaNoTrans, factors_, pivots_.data(), part(d_, columns));
    vendor::transfer(executor_, part(d_, columns), part(host_d_, columns));
  }

  // Corrects each column until it is done.
  void refine() {
    for (Range open{0, nrhs_ + 1};;) {
      while (open.size() > 0 && is_done(open.begin)) ++open.begin;
      while (open.size() > 0 && is_done(open.end - 1)) --open.end;
      if (open.size() == 0) return;
      find_corrections(open);
      for (std::int64_t j = open.begin; j < open.end; ++j) {
        if (is_done(j)) continue;
        j == nrhs_ ? probe_.correct(parts(host_d_, j)) : iterates_[j].correct(parts(host_d_, j));
      }
    }
  }

  const Executor& executor_;
  std::int64_t n_;
  std::int64_t nrhs_;
  Equilibration<T> scaling_;
  Scratch scratch_{executor_};
  Matrix<T> factors_ = scratch_.take_matrix<T>(n_, n_);
  Matrix<T> b_ = scratch_.take_matrix<T>(n_, nrhs_);
  Matrix<T> x_ = scratch_.take_matrix<T>(n_, nrhs_ + 1);
  Matrix<T> d_ = scratch_.take_matrix<T>(n_, nrhs_ + 1);
  std::vector<T> on_host_ = std::vector<T>(2 * n_ * (nrhs_ + 1));
  Matrix<T> host_x_ = column_major(on_host_.data(), n_, nrhs_ + 1, n_);
  Matrix<T> host_d_ = column_major(host_x_.at(0, nrhs_ + 1), n_, nrhs_ + 1, n_);
  std::vector<magma_int_t> pivots_ = std::vector<magma_int_t>(n_);
  std::vector<R> weights_ = std::vector<R>(kParts<T> * n_);
  std::vector<Iterate<R>> iterates_;
  Probe<R> probe_ = Probe<R>(parts(host_x_, nrhs_), weights_.size());
};

// Returns 0, the place of a zero pivot, or n + 1 if a column has not converged. Unless a pivot is zero, X is
// written, and so is each column's estimated error, in host memory.
template <class T>
magma_int_t gesv_accurate(const Executor& executor, MatrixIn<T> a, MatrixIn<T> b, Matrix<T> x,
                          RealOf<T>* errors) {
  magma_int_t info = 0;
  cpu::in_default_float_mode([&] {
    Refinement<T> refinement(executor, a, b.columns);
    info = refinement.factor();
    if (info != 0) return;
    if (!refinement.solve(b, x)) info = static_cast<magma_int_t>(a.rows + 1);
    for (std::int64_t j = 0; j < b.columns; ++j) errors[j] = refinement.error(j);
  });
  return info;
}

}  // namespace pumice::dense
