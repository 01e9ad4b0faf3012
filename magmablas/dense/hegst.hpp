// A generalised Hermitian eigenproblem to standard form, and its eigenvectors back. `itype` is LAPACK's, and
// `factor` is potrf's, of B.
#pragma once

#include "magmablas/dense/dispatch.hpp"
#include "magmablas/updates/updates.hpp"

namespace pumice::dense {

// On a whole copy of A. cuSOLVER has no hegst, and LAPACK's writes to B while it runs.
template <class T>
void hegst_on_copy(const Executor& executor, magma_int_t itype, magma_uplo_t uplo, Matrix<T> a,
                   MatrixIn<T> factor) {
  Scratch scratch(executor);
  const Matrix<T> whole = scratch.take_matrix<T>(a.rows, a.rows);
  updates::copy_part(executor, uplo, a, whole);
  executor.run(
      updates::Mirror<T>{whole, uplo == MagmaUpper ? updates::Onto::kLower : updates::Onto::kUpper, true});
  const Apply apply = itype == 1 ? Apply::kSolve : Apply::kMultiply;
  const vendor::Triangle l = vendor::cholesky_factor(uplo, MagmaLower);
  const vendor::Triangle u = vendor::cholesky_factor(uplo, MagmaUpper);
  Blas<T>::triangular(executor, apply, MagmaLeft, itype == 1 ? l : u, from_real<T>(1), factor, whole);
  Blas<T>::triangular(executor, apply, MagmaRight, itype == 1 ? u : l, from_real<T>(1), factor, whole);
  updates::make_diagonal_real(executor, whole);
  updates::copy_part(executor, uplo, whole, a);
}

// Larger matrices are halved, which needs no copy and half the operations. It is part of the result's bits.
inline constexpr std::int64_t kMostHegstCopy = 512;

template <class T>
void hegst(const Executor& executor, magma_int_t itype, magma_uplo_t uplo, Matrix<T> a, MatrixIn<T> factor) {
  if (executor.uses_vendor() || a.rows <= kMostHegstCopy)
    return hegst_on_copy<T>(executor, itype, uplo, a, factor);
  const std::int64_t half = first_half(a.rows, kMostHegstCopy / 2);
  const std::int64_t rest = a.rows - half;
  const auto top = [&](auto whole) { return whole.block(0, 0, half, half); };
  const auto bottom = [&](auto whole) { return whole.block(half, half, rest, rest); };
  const Matrix<T> c = as_lower(uplo, a);
  const Matrix<const T> l = as_lower(uplo, factor);
  const Matrix<T> c21 = c.block(half, 0, rest, half);
  const Matrix<const T> l21 = l.block(half, 0, rest, half);
  const Triangular<T> l11{top(l), Part::kLower};
  const Triangular<T> l22{bottom(l), Part::kLower};
  const bool inverts = itype == 1;
  const T one = from_real<T>(1);
  // Half of the diagonal block's term goes in before the rank-2k update and half after, so that update has
  // all of it.
  const auto add_half = [&] {
    multiply_symmetric<T>(executor, !inverts, from_real<T>(inverts ? -0.5 : 0.5),
                          inverts ? top(c) : bottom(c), Above::kAdjoint, l21, one, c21);
  };
  const auto add_term = [&](MatrixIn<T> x, MatrixIn<T> y) {
    if (inverts)
      return update<T>(executor, Accumulation::kSubtract, x, y.adjoint(), bottom(c), Part::kLower, true);
    update<T>(executor, Accumulation::kAdd, x.adjoint(), y, top(c), Part::kLower, true);
  };
  const Apply apply = inverts ? Apply::kSolve : Apply::kMultiply;
  hegst<T>(executor, itype, uplo, top(a), top(factor));
  apply_triangle(executor, apply, (inverts ? l11.adjoint() : l11).transposed(), c21.transposed());
  add_half();
  add_term(c21, l21);
  add_term(l21, c21);
  add_half();
  apply_triangle(executor, apply, inverts ? l22 : l22.adjoint(), c21);
  hegst<T>(executor, itype, uplo, bottom(a), bottom(factor));
}

template <class T>
void transform_back(const Executor& executor, magma_int_t itype, magma_uplo_t uplo, MatrixIn<T> factor,
                    Matrix<T> vectors) {
  const vendor::Triangle t = vendor::cholesky_factor(uplo, itype == 3 ? MagmaLower : MagmaUpper);
  Blas<T>::triangular(executor, itype == 3 ? Apply::kMultiply : Apply::kSolve, MagmaLeft, t, from_real<T>(1),
                      factor, vectors);
}

}  // namespace pumice::dense
