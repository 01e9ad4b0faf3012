// The jobs of BLAS 2. A vector is a matrix of one column. docs/internals/order.md explains the orders.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/product.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {

// The terms in one chain of a row's sum. It is part of the bits of gemv, hemv and trmv. It is short, so that
// a few long rows give a GPU enough chains, and a square of this order fits in shared memory.
inline constexpr int kVectorSegment = 64;

// y = alpha A x + beta y. Each segment of a row is summed from zero by plus_product, with k rising. Then
// neighbouring sums are added in pairs, level by level; one without a neighbour moves up as it is.
template <class T>
struct MatrixVector {
  Matrix<const T> a;  // with no columns, neither it nor x is read
  Matrix<const T> x;
  Matrix<T> y;  // not empty
  T alpha;
  T beta;
  Batch<T> batch{};

  [[nodiscard]] PUMICE_HD MatrixVector of_member(std::int64_t member) const {
    MatrixVector one = *this;
    one.a.data = batch.a.of(member, a.data);
    one.x.data = batch.b.of(member, x.data);
    one.y.data = batch.c.of(member, y.data);
    return one;
  }

  // An engine may leave the sums of one level in memory, `count` for each row, member after member. In this
  // job they stand in place of A, and there is no x.
  [[nodiscard]] MatrixVector from_sums(const T* sums, std::int64_t count) const {
    const Batch<T> members{batch.count, {nullptr, y.rows * count}, {}, batch.c};
    return {column_major(sums, y.rows, count, y.rows), {}, y, alpha, beta, members};
  }

  PUMICE_HD void finish(std::int64_t row, T sum) const {
    T* entry = y.at(row, 0);
    *entry = canonical(plus_scaled(equals_zero(beta) ? T{} : scaled(beta, *entry), alpha, sum));
  }
};

// A MatrixVector of one member, whose square A is given by its lower triangle L. Terms outside a triangular
// matrix are left out, and x may be y.
template <class T>
struct TriangleVector {
  MatrixVector<T> product;
  Part part;  // kLower: A is L. kUpper: A is L's transpose. kFull: A is Hermitian.
  Diagonal diagonal;

  [[nodiscard]] PUMICE_HD bool has_lower() const { return part != Part::kUpper; }
  [[nodiscard]] PUMICE_HD bool has_upper() const { return part != Part::kLower; }
  // Views that hold A below and above the diagonal.
  [[nodiscard]] PUMICE_HD Matrix<const T> lower() const { return product.a; }
  [[nodiscard]] PUMICE_HD Matrix<const T> upper() const {
    return part == Part::kFull ? product.a.adjoint() : product.a.transposed();
  }

  [[nodiscard]] PUMICE_HD T plus_diagonal_term(T sum, std::int64_t k) const {
    const T x = product.x.value(k, 0);
    if (diagonal == Diagonal::kOnes) return plus(sum, x);
    return plus_product(sum, Lower<T>{product.a, diagonal}.on_diagonal(k), x);
  }
};

// B = L^-1 B by elimination.hpp's forward substitution, at any order. Each column passes over L on its own,
// so it suits a few columns. B is not empty.
template <class T>
struct Substitution {
  Lower<T> lower;
  Matrix<T> b;
};

// A += alpha x y^T, and then that term's adjoint if the rank is 2. Each term is one plus_product of left()
// and right(). A triangle is a Hermitian matrix's, with a real diagonal. A is column-major, and not empty.
template <class T>
struct RankUpdate {
  T alpha;
  Matrix<const T> x;
  Matrix<const T> y;
  Matrix<T> a;
  Part part;
  int rank;

  [[nodiscard]] PUMICE_HD T left(std::int64_t row, int term) const {
    return term == 0 ? x.value(row, 0) : conjugate(y.value(row, 0));
  }
  [[nodiscard]] PUMICE_HD T right(int term, std::int64_t column) const {
    return term == 0 ? scaled(alpha, y.value(column, 0)) : conjugate(scaled(alpha, x.value(column, 0)));
  }
  [[nodiscard]] PUMICE_HD Range rows_of(std::int64_t column) const {
    return {part == Part::kLower ? column : 0, part == Part::kUpper ? column + 1 : a.rows};
  }
};

PUMICE_DECLARE_JOB(MatrixVector);
PUMICE_DECLARE_JOB(TriangleVector);
PUMICE_DECLARE_JOB(Substitution);
PUMICE_DECLARE_JOB(RankUpdate);

}  // namespace pumice::dense
