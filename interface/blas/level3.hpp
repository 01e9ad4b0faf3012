// BLAS 3, on the processor that the size rule picks.
#pragma once

#include <cstdint>

#include "interface/blas/dispatch.hpp"
#include "interface/blas/hybrid.hpp"

namespace pumice::blas {

// The order of A, in a routine that takes a side.
inline magma_int_t order_on(magma_side_t side, magma_int_t m, magma_int_t n) {
  return side == MagmaLeft ? m : n;
}

// What a routine adds to C: alpha times a product of `terms` terms, after C is scaled by beta.
template <class T>
struct Update {
  T alpha;
  magma_int_t terms;
  T beta;
  Symmetry symmetry = Symmetry::kSymmetric;
};

template <class T>
void scale(Caller caller, const Update<T>& update, const Use<T>& output) {
  if (is_one(update.beta)) return;
  const MatrixArgument<T>& c = output.matrix;
  const Call call = updates::stream_through<T>(caller, {c.operand()}, c.rows * c.columns);
  dense::multiply<T>(call, T{}, c.some_columns(0, 0), c.some_rows(0, 0), update.beta, c,
                     updates::part_of(*output.written),
                     kIsComplex<T> && update.symmetry == Symmetry::kHermitian);
}

// Calls multiply(executor, c, inputs...), unless there is no product to add.
template <class T, class Multiply, class... Inputs>
void accumulate(Caller caller, const Update<T>& update, const Multiply& multiply, const Use<T>& c,
                const Inputs&... inputs) {
  const MatrixArgument<T>& out = c.matrix;
  if (out.rows == 0 || out.columns == 0) return;
  if (update.terms == 0 || is_zero(update.alpha)) return scale(caller, update, c);
  const DenseWork work{Dense::kProduct, out.rows, out.columns, update.terms};
  if (moves(caller, work, c, inputs...)) {
    run_hybrid(caller, work, multiply, c, inputs...);
  } else {
    (require_unshared(inputs, c), ...);
    multiply(BlasCall(caller, work, inputs.matrix..., out), out, inputs.matrix...);
  }
}

// With beta = 0, C is not read.
template <class T>
Use<T> scaling(const MatrixArgument<T>& c, T beta, magma_uplo_t part = MagmaFull) {
  return is_zero(beta) ? Use<T>{c, {}, part} : updating(c, part);
}

template <class T>
void gemm(Caller caller, magma_trans_t trans_a, magma_trans_t trans_b, magma_int_t m, magma_int_t n,
          magma_int_t k, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, T beta, T* c,
          magma_int_t ldc) {
  require_trans(trans_a, 1);
  require_trans(trans_b, 2);
  require_size(m, 3);
  require_size(n, 4);
  require_size(k, 5);
  const auto left = checked_factor(a, trans_a, m, k, lda, 7);
  const auto right = checked_factor(b, trans_b, k, n, ldb, 9);
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    dispatch(executor, &Blas<T>::gemm, trans_a, trans_b, alpha, x, y, beta, out);
  };
  accumulate<T>(caller, {alpha, k, beta}, multiply, scaling(checked_matrix(c, m, n, ldc, 12), beta),
                reading(left), reading(right));
}

// symm and hemm.
template <class T>
void symm(Caller caller, Symmetry symmetry, magma_side_t side, magma_uplo_t uplo, magma_int_t m,
          magma_int_t n, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, T beta, T* c,
          magma_int_t ldc) {
  require_side(side, 1);
  require_uplo(uplo, 2);
  require_size(m, 3);
  require_size(n, 4);
  const magma_int_t k = order_on(side, m, n);
  const auto square = checked_matrix(a, k, k, lda, 6);
  const auto in = checked_matrix(b, m, n, ldb, 8);
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    dispatch(executor, &Blas<T>::symm, symmetry, side, uplo, alpha, x, y, beta, out);
  };
  accumulate<T>(caller, {alpha, k, beta}, multiply, scaling(checked_matrix(c, m, n, ldc, 11), beta),
                reading(square, uplo), reading(in));
}

// A Hermitian update has real scalars.
template <class T, class Scalar>
T widened(Scalar value) {
  if constexpr (kIsComplex<Scalar>) {
    return value;
  } else {
    return from_real<T>(value);
  }
}

// The first four arguments of the rank updates.
template <class T>
void require_rank_update(Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
                         magma_int_t k) {
  require_uplo(uplo, 1);
  require_trans(trans, 2);
  if (kIsComplex<T> && symmetry == Symmetry::kHermitian) {
    require(trans != MagmaTrans, 2, "a Hermitian update takes MagmaNoTrans or MagmaConjTrans");
  } else if (kIsComplex<T>) {
    require(trans != MagmaConjTrans, 2, "a complex symmetric update takes MagmaNoTrans or MagmaTrans");
  }
  require_size(n, 3);
  require_size(k, 4);
}

// syrk and herk.
template <class T, class Scalar>
void rank_k(Caller caller, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
            magma_int_t k, Scalar alpha, const T* a, magma_int_t lda, Scalar beta, T* c, magma_int_t ldc) {
  require_rank_update<T>(symmetry, uplo, trans, n, k);
  const auto factor = checked_factor(a, trans, n, k, lda, 6);
  const Update<T> update{widened<T>(alpha), k, widened<T>(beta), symmetry};
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x) {
    dispatch(executor, &Blas<T>::syrk, symmetry, uplo, trans, update.alpha, x, update.beta, out);
  };
  accumulate(caller, update, multiply, scaling(checked_matrix(c, n, n, ldc, 9), update.beta, uplo),
             reading(factor));
}

// syr2k and her2k.
template <class T, class Beta>
void rank_2k(Caller caller, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans, magma_int_t n,
             magma_int_t k, T alpha, const T* a, magma_int_t lda, const T* b, magma_int_t ldb, Beta beta,
             T* c, magma_int_t ldc) {
  require_rank_update<T>(symmetry, uplo, trans, n, k);
  const auto left = checked_factor(a, trans, n, k, lda, 6);
  const auto right = checked_factor(b, trans, n, k, ldb, 8);
  const Update<T> update{alpha, k, widened<T>(beta), symmetry};
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    dispatch(executor, &Blas<T>::syr2k, symmetry, uplo, trans, alpha, x, y, update.beta, out);
  };
  accumulate(caller, update, multiply, scaling(checked_matrix(c, n, n, ldc, 11), update.beta, uplo),
             reading(left), reading(right));
}

// trmm and trsm. With alpha = 0 the result is 0, as if they had a beta of 0.
template <class T>
void triangular(Caller caller, Apply apply, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                magma_diag_t diag, magma_int_t m, magma_int_t n, T alpha, const T* a, magma_int_t lda, T* b,
                magma_int_t ldb) {
  require_side(side, 1);
  require_uplo(uplo, 2);
  require_trans(trans, 3);
  require_diag(diag, 4);
  require_size(m, 5);
  require_size(n, 6);
  const magma_int_t k = order_on(side, m, n);
  const auto triangle = checked_triangle(a, k, lda, 8, uplo, diag);
  const auto multiply = [&](const Executor& executor, Matrix<T> out, MatrixIn<T> x) {
    const auto routine = apply == Apply::kSolve ? &Blas<T>::trsm : &Blas<T>::trmm;
    dispatch(executor, routine, side, {uplo, trans, diag}, alpha, x, out);
  };
  accumulate<T>(caller, {alpha, k, T{}}, multiply, updating(checked_matrix(b, m, n, ldb, 10)),
                reading(triangle, uplo));
}

}  // namespace pumice::blas
