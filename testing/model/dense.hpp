// The orders of docs/internals/order.md for BLAS, LU and Cholesky, as plain loops. It shares no code with
// the library, so that the tests can compare the two bit for bit.
#pragma once

#include <cstdint>
#include <vector>

#include "magma_v2.h"
#include "testing/support/precision.hpp"

namespace pumice::test::model {

// A matrix of any precision, widened.
struct Table {
  Table(int64_t height, int64_t width) : rows(height), columns(width), entries(height * width, Value{0}) {}

  Value& operator()(int64_t i, int64_t j) { return entries[i + (j * rows)]; }
  Value operator()(int64_t i, int64_t j) const { return entries[i + (j * rows)]; }
  [[nodiscard]] Table op(magma_trans_t trans) const;
  static Table identity(int64_t order);

  int64_t rows;
  int64_t columns;
  std::vector<Value> entries;
};

using Pivots = std::vector<magma_int_t>;

inline bool is_in(magma_uplo_t part, int64_t i, int64_t j) {
  return part == MagmaFull || (part == MagmaLower ? i >= j : i <= j);
}

inline Value conjugated(Value a) { return {a.re, -a.im}; }
inline bool vanishes(Value a) { return a.re == 0 && a.im == 0; }
// One NaN and one zero.
Value stored(Value a);
// The symmetric or Hermitian matrix that a triangle stands for.
Table completed(magma_trans_t mirror, magma_uplo_t uplo, Table a);

// `mirror` is MagmaConjTrans for a Hermitian matrix, and MagmaTrans for a symmetric one.
class Dense {
 public:
  explicit Dense(const Precision& precision) : precision_(precision) {}

  // y = alpha A x + beta y, with the terms of a part of A. That is also hemv and trmv.
  void gemv(Value alpha, const Table& a, const Table& x, Value beta, Table& y, magma_uplo_t part = MagmaFull,
            magma_diag_t diag = MagmaNonUnit) const;
  // A += alpha x y, for a column and a row, and then its adjoint if the rank is 2. A triangle's diagonal is
  // real.
  void ger(Value alpha, const Table& x, const Table& y, Table& a, magma_uplo_t part, int rank) const;

  // C = alpha A B + beta C, on a part of C.
  void gemm(Value alpha, const Table& a, const Table& b, Value beta, Table& c, magma_uplo_t part = MagmaFull,
            magma_trans_t mirror = MagmaTrans) const;
  void symm(magma_trans_t mirror, magma_side_t side, magma_uplo_t uplo, Value alpha, const Table& a,
            const Table& b, Value beta, Table& c) const;
  // A and B have as many rows as C.
  void syr2k(magma_trans_t mirror, magma_uplo_t uplo, Value alpha, const Table& a, const Table& b, Value beta,
             Table& c) const;
  // trsm or trmm.
  void triangular(bool solves, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
                  Value alpha, const Table& a, Table& b) const;
  void trtri(magma_uplo_t uplo, magma_diag_t diag, Table& a) const;

  magma_int_t getrf(Table& a, Pivots& pivots) const;
  void getrs(magma_trans_t trans, const Table& a, const Pivots& pivots, Table& b) const;

  magma_int_t potrf(magma_uplo_t uplo, Table& a) const;
  void potrs(magma_uplo_t uplo, const Table& a, Table& b) const;
  // Up to order 4096, where a sum is one segment.
  void potri(magma_uplo_t uplo, Table& a) const;

 protected:
  enum class Diagonal : uint8_t { kAny, kOnes, kReal };

  [[nodiscard]] double fused(double a, double b, double c) const;
  [[nodiscard]] Value plus(Value a, Value b) const;
  [[nodiscard]] Value plus_product(Value c, Value a, Value b) const;
  [[nodiscard]] Value minus_product(Value c, Value a, Value b) const;
  [[nodiscard]] Value scaled(Value factor, Value entry) const;
  [[nodiscard]] Value plus_scaled(Value entry, Value factor, Value sum) const;
  [[nodiscard]] Value quotient(Value dividend, Value divisor, Diagonal kind) const;
  void substitute(const Table& t, magma_uplo_t uplo, Diagonal diagonal, Table& b) const;
  void multiply(const Table& t, magma_uplo_t uplo, Diagonal diagonal, Table& b) const;

  Precision precision_;
};

}  // namespace pumice::test::model
