// The reduction to bidiagonal form. docs/internals/svd.md derives it.
#pragma once

#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

// Reflects column 0 of the matrix A - L R onto its first entry, and finds the rest of that row. The next step
// does the same to the transpose. Each step adds a column to L and a row to R.
template <class T>
struct BidiagonalStep {
  using R = RealOf<T>;

  Matrix<T> a;        // column 0 is up to date. It becomes the reflector, and row 0 is brought up to date
  Matrix<T> left;     // L, with the new column
  Matrix<T> right;    // R, with the new row
  const T* products;  // x^H (A L), where x is column 0; all without row 0
  T* tau;
  double* length;

  // The matrix is scaled to about 1, so a column whose squares might underflow is negligible.
  [[nodiscard]] PUMICE_HD bool is_negligible() const {
    return real_part(products[0]) < power_of_two<R>(Format<R>::kPrecision - Format<R>::kBias);
  }
  [[nodiscard]] PUMICE_HD Householder<T> reflector() const {
    if (is_negligible()) return Householder<T>::of(*a.data, 0, 1);
    return Householder<T>::of(*a.data, real_part(products[0]), Format<R>::kBias);
  }

  [[nodiscard]] PUMICE_HD std::int64_t indices() const { return greater(a.rows, a.columns); }

  // That row and that column, where they exist. Indices are independent.
  PUMICE_HD void finish(const Householder<T>& h, std::int64_t index) const {
    const auto terms = static_cast<int>(right.rows - 1);
    if (index == 0) {
      *tau = h.tau;
      *length = h.beta;
      return;
    }
    if (index < a.columns) {
      T top = *a.at(0, index);
      T product = products[index];
      PUMICE_UNROLL
      for (int term = 0; term < terms; ++term) {
        const T factor = *right.at(term, index);
        top = minus_product(top, *left.at(0, term), factor);
        product = minus_product(product, products[a.columns + term], factor);
      }
      const T multiple = *right.at(terms, index) = h.multiple(top, is_negligible() ? T{} : product);
      *a.at(0, index) = minus(top, multiple);
    }
    if (index < a.rows)
      *left.at(index, terms) = *a.at(index, 0) = is_negligible() ? T{} : h.entry_of_v(*a.at(index, 0));
  }
};
PUMICE_DECLARE_JOB(BidiagonalStep);

// Where the reduction stands. `room` is the rest of A with margins for a panel: L to its right and R below.
// So one gemv passes over A and L together.
template <class T>
struct Reduction {
  // Steps between updates of A, which then cost a sixteenth of the steps' own traffic. It is part of the
  // bits.
  static constexpr int kPanelTerms = 32;

  Matrix<T> room;
  Diagonals band;
  T* tau;       // `order` for the columns, and then those for the rows
  T* products;  // as many as the room has rows
  std::int64_t order;
  std::int64_t done = 0;

  [[nodiscard]] PUMICE_HD bool is_finished() const { return done + 1 == 2 * order; }
  [[nodiscard]] PUMICE_HD int terms() const { return static_cast<int>(done % kPanelTerms); }
  // Its adjoint times its first column is the conjugate of the step's products.
  [[nodiscard]] PUMICE_HD Matrix<T> below() const {
    return room.block(1, 0, room.rows - kPanelTerms - 1, room.columns - kPanelTerms + terms());
  }
  [[nodiscard]] PUMICE_HD BidiagonalStep<T> step() const {
    const Matrix<T> a = room.block(0, 0, room.rows - kPanelTerms, room.columns - kPanelTerms);
    return {a,
            room.block(0, a.columns, a.rows, terms() + 1),
            room.block(a.rows, 0, terms() + 1, a.columns),
            products,
            tau + (done % 2 * order) + (done / 2),
            (done % 2 == 0 ? band.diagonal : band.beside + 1) + (done / 2)};
  }
  PUMICE_HD void advance() {
    room = room.some_columns(1, room.columns - 1).transposed();
    ++done;
  }
};

// Between panels, on the GPU: takes all the remaining steps in one kernel, with the same bits, if the room
// fits in shared memory. Returns whether it did.
template <class T>
bool finish_in_one_block(const Executor& executor, const Reduction<T>& reduction);

}  // namespace pumice::spectral
