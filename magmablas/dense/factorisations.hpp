// LU, Cholesky, LDL^H and QR, their solves, inverses and inertia. Pivots and info are in the executor's
// memory, and *info starts as 0. Where the pivots are NULL, no rows are exchanged.
#pragma once

#include <cmath>

#include "control/devices/driver.hpp"
#include "magmablas/dense/ops/entrywise.hpp"
#include "magmablas/dense/products.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::dense {

// The transpose of a stored lower triangle is the upper one of A's conjugate, whose factor is L's transpose.
// So that view serves for the lower forms of Cholesky and LDL^H.
template <class T>
struct Factorisations {
  // *info becomes the place, from 1, of the first pivot that is 0, or the number of those that were replaced.
  static void lu(const Executor& executor, Matrix<T> a, magma_int_t* pivots, magma_int_t* info,
                 LeastPivot<T> least = {});
  // A = U^H U. *info becomes the place of the first pivot that is not positive, and U is NaN from that row
  // on.
  static void cholesky(const Executor& executor, Matrix<T> upper, magma_int_t* info);
  // A = U^H D U without pivots, with D in place of U's diagonal of ones. *info becomes the place of the first
  // pivot that is 0 or not finite.
  static void ldl(const Executor& executor, Matrix<T> upper, magma_int_t* info);
};

// Calls factor(pivots, info) with both in the executor's memory, and fetches them in one copy.
template <class Factor>
magma_int_t with_info(const Executor& executor, magma_int_t* ipiv, std::int64_t count, const Factor& factor) {
  magma_int_t info = 0;
  if (!executor.on_gpu()) {
    factor(ipiv, &info);
    return info;
  }
  Scratch scratch(executor);
  Scratch host_scratch(executor.host());
  auto* results = scratch.take<magma_int_t>(count + 1);
  auto* fetched = host_scratch.take<magma_int_t>(count + 1);
  driver().enqueue_fill(results + count, 0, sizeof info, executor.stream());
  factor(results, results + count);
  vendor::transfer(executor, results, fetched, count + 1);
  std::copy_n(fetched, count, ipiv);
  return fetched[count];
}

// B = op(A)^-1 B, from A's factors.
template <class T>
void solve_lu(const Executor& executor, magma_trans_t trans, MatrixIn<T> lu, const magma_int_t* pivots,
              Matrix<T> b) {
  if (trans == MagmaNoTrans) {
    if (pivots != nullptr) executor.run(RowSwaps<T>{b, pivots, 0, b.rows});
    solve<T>(executor, {lu, Part::kLower, Diagonal::kOnes}, b);
    solve<T>(executor, {lu, Part::kUpper}, b);
  } else {
    const Matrix<const T> flipped = trans == MagmaTrans ? lu.transposed() : lu.adjoint();
    solve<T>(executor, {flipped, Part::kLower}, b);
    solve<T>(executor, {flipped, Part::kUpper, Diagonal::kOnes}, b);
    if (pivots != nullptr) executor.run(RowSwaps<T>{b, pivots, 0, b.rows, true});
  }
}

// B = A^-1 B, where A = L L^H.
template <class T>
void solve_cholesky(const Executor& executor, MatrixIn<T> lower, Matrix<T> b) {
  const Triangular<T> l{lower, Part::kLower, Diagonal::kReal};
  solve(executor, l, b);
  solve(executor, l.adjoint(), b);
}

// B = A^-1 B, where A = L D L^H.
template <class T>
void solve_ldl(const Executor& executor, MatrixIn<T> lower, Matrix<T> b) {
  const Triangular<T> l{lower, Part::kLower, Diagonal::kOnes};
  solve(executor, l, b);
  executor.run(PivotScaling<T>{lower, true, b, b});
  solve(executor, l.adjoint(), b);
}

// The inverses work on this many columns at a time. It decides the order of potri's sums, and how far a NaN
// spreads in the others, so it is the same on every processor.
inline constexpr std::int64_t kInverseWidth = 512;

// The lower triangle of A becomes its inverse: the solution for each column of the identity.
template <class T>
void invert_lower(const Executor& executor, Matrix<T> a, Diagonal diagonal) {
  Scratch scratch(executor);
  T* memory = scratch.take<T>(a.rows * std::min(a.rows, kInverseWidth));
  for (std::int64_t first = 0; first < a.rows; first += kInverseWidth) {
    const std::int64_t order = a.rows - first;
    const Matrix<T> rest = a.block(first, first, order, order);
    const Matrix<T> x = column_major(memory, order, std::min(order, kInverseWidth), order);
    set_identity(executor, x);
    solve<T>(executor, {rest, Part::kLower, diagonal}, x);
    // A diagonal of ones is not stored, so the copy then starts a row further down.
    const std::int64_t skipped = diagonal == Diagonal::kOnes ? 1 : 0;
    if (order == skipped) break;
    executor.run(Expansion<T>{{x.some_rows(skipped, order - skipped), Diagonal::kStored},
                              Above::kUnchanged,
                              rest.block(skipped, 0, order - skipped, x.columns)});
  }
}

// The factors become A^-1 = U^-1 L^-1 P, with the bits that solve_lu gives for the identity. The backward
// substitution takes some rows at a time from the bottom, after moving U's part of them out of the way.
template <class T>
void invert_lu(const Executor& executor, Matrix<T> a, const magma_int_t* pivots) {
  const std::int64_t n = a.rows;
  invert_lower(executor, a, Diagonal::kOnes);
  Scratch scratch(executor);
  T* memory = scratch.take<T>(n * std::min(n, kInverseWidth));
  for (std::int64_t end = n; end > 0; end -= kInverseWidth) {
    const std::int64_t height = std::min(end, kInverseWidth);
    const std::int64_t first = end - height;
    const Matrix<T> x = a.some_rows(first, height);
    const Matrix<T> from_diagonal = x.some_columns(first, n - first);
    const Matrix<T> u = column_major(memory, height, n - first, height);
    copy<T>(executor, from_diagonal, u);
    executor.run(Expansion<T>{{from_diagonal, Diagonal::kOnes}, Above::kZeros, from_diagonal});
    if (end < n) {
      update<T>(executor, Accumulation::kSubtract, u.some_columns(height, n - end).columns_reversed(),
                a.some_rows(end, n - end).rows_reversed(), x);
    }
    solve<T>(executor, {u.some_columns(0, height), Part::kUpper}, x);
  }
  executor.run(RowSwaps<T>{a.transposed(), pivots, 0, n, true});
}

// The lower triangle L becomes that of (L L^H)^-1 = W^H W, where W = L^-1. Rows of the product need only the
// rows of W from there down, so they replace W from the top.
template <class T>
void invert_cholesky(const Executor& executor, Matrix<T> a) {
  invert_lower(executor, a, Diagonal::kReal);
  Scratch scratch(executor);
  T* memory = scratch.take<T>(a.rows * std::min(a.rows, kInverseWidth));
  for (std::int64_t first = 0; first < a.rows; first += kInverseWidth) {
    const std::int64_t rest = a.rows - first;
    const std::int64_t height = std::min(rest, kInverseWidth);
    const Matrix<T> w = column_major(memory, rest, height, rest);
    const Matrix<T> left = a.block(first, 0, height, first);
    executor.run(Expansion<T>{{a.block(first, first, rest, height), Diagonal::kStored}, Above::kZeros, w});
    apply_triangle<T>(executor, Apply::kMultiply, {w.some_rows(0, height).adjoint(), Part::kUpper}, left);
    update<T>(executor, Accumulation::kAdd, w.some_rows(height, rest - height).adjoint(),
              a.block(first + height, 0, rest - height, first), left);
    multiply<T>(executor, from_real<T>(1), w.adjoint(), w, T{}, a.block(first, first, height, height),
                Part::kLower, true);
  }
}

// The signs of the eigenvalues of a D with blocks of order 1 and 2. The diagonal and the entries beside it
// are rows, in host memory. A negative pivot starts a block of order 2; with NULL there is none. The counts
// are of the positive, the negative and the rest.
template <class T>
void inertia(MatrixIn<T> diagonal, MatrixIn<T> beside, const magma_int_t* pivots, int* counts) {
  using R = RealOf<T>;
  std::fill_n(counts, 3, 0);
  const auto count = [counts](R value) { ++counts[value > 0 ? 0 : 2 - static_cast<int>(value < 0)]; };
  for (std::int64_t k = 0; k < diagonal.columns; ++k) {
    const R a = real_part(*diagonal.at(0, k));
    if (pivots == nullptr || pivots[k] > 0) {
      count(a);
      continue;
    }
    const R b = std::hypot(real_part(*beside.at(0, k)), imag_part(*beside.at(0, k)));
    const R c = real_part(*diagonal.at(0, ++k));
    // The eigenvalue of larger magnitude has the trace's sign, and the determinant gives the other's.
    const R larger = a + c < 0 ? -1 : 1;
    count(b == 0 ? a : larger);
    count(b == 0 ? c : larger * (((a / b) * c) - b));
  }
}

// Householder QR in LAPACK's storage, and what is done with its reflectors. No matrix is empty, and tau is in
// the executor's memory.
template <class T>
struct Qr {
  // A is column-major, and becomes R and the reflectors.
  static void factor(const Executor& executor, Matrix<T> a, T* tau);

  // A, whose first `reflectors` columns hold those of Q, becomes Q's first columns.
  static void generate(const Executor& executor, Matrix<T> a, std::int64_t reflectors, const T* tau);

  // C = op(Q) C or C op(Q), where op is the adjoint for any `trans` but MagmaNoTrans. Each column of V holds
  // a reflector. A column of C on the left, or a row on the right, does not depend on the others.
  static void multiply(const Executor& executor, magma_side_t side, magma_trans_t trans, Matrix<const T> v,
                       const T* tau, Matrix<T> c);

  // Factors A, which has no more columns than rows. The top of B becomes the solution, and the rest that of
  // Q^H B. Returns the place, from 1, of R's first zero on the diagonal, and then leaves B as it is; else 0.
  // It waits for the GPU to learn that.
  static magma_int_t least_squares(const Executor& executor, Matrix<T> a, Matrix<T> b);
};

}  // namespace pumice::dense
