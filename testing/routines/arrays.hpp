// A routine's arrays on the host: their shapes, their contents, and how far apart two results are.
#pragma once

#include <cstdint>
#include <vector>

#include "testing/routines/arguments.hpp"

namespace pumice::test {

enum class Content : uint8_t {
  kRandom,            // in (-1, 1), the padding too, so that a stray read or write shows in the result
  kHermitian,         // with a real diagonal; the triangles differ, so that reading the wrong one shows
  kPositiveDefinite,  // the same, in either triangle
  kCholeskyFactor,    // of such a matrix
  kTriangular,        // diagonally dominant, with a stored or a unit diagonal
  kIntegers,          // of type magma_int_t, all -1
  kWorkspace,         // random, and never compared
};

enum class Writes : uint8_t { kPart, kAll, kNothing };

// A vector is one row, and its ld is its stride.
struct Shape {
  Precision precision;
  int64_t rows;
  int64_t columns;
  magma_int_t ld;
  Content content = Content::kRandom;
  bool on_host = false;  // wherever the other arrays are
  // What the routine may read, and what it may write.
  magma_uplo_t part = MagmaFull;
  magma_diag_t diag = MagmaNonUnit;
  Writes writes = Writes::kPart;
  // Trial sets these for a batch.
  int64_t count = 1;
  int64_t stride = 0;

  [[nodiscard]] int64_t entry_bytes() const;
  // Of one member.
  [[nodiscard]] int64_t entries() const;
  // Of them all.
  [[nodiscard]] int64_t bytes() const {
    return count == 0 ? 0 : (((count - 1) * stride) + entries()) * entry_bytes();
  }
  [[nodiscard]] bool is_in_part(int64_t i, int64_t j) const;

  // Each of these returns a changed copy.
  [[nodiscard]] Shape as(const Precision& other) const { return with(&Shape::precision, other); }
  [[nodiscard]] Shape real() const { return as(precision.real()); }
  [[nodiscard]] Shape host() const { return with(&Shape::on_host, true); }
  [[nodiscard]] Shape input() const { return with(&Shape::writes, Writes::kNothing); }
  [[nodiscard]] Shape only(magma_uplo_t uplo) const { return with(&Shape::part, uplo); }
  template <class T>
  [[nodiscard]] Shape with(T Shape::* member, const T& value) const {
    Shape changed = *this;
    changed.*member = value;
    return changed;
  }
};

using Shapes = std::vector<Shape>;
using Arrays = std::vector<Bytes>;

Shape matrix(const Arguments& a, magma_int_t rows, magma_int_t columns, Content content = Content::kRandom);
// One that has those sizes once `trans` is applied.
inline Shape matrix(const Arguments& a, magma_trans_t trans, magma_int_t rows, magma_int_t columns) {
  return trans == MagmaNoTrans ? matrix(a, rows, columns) : matrix(a, columns, rows);
}
inline Shape square(const Arguments& a, magma_int_t order, Content content = Content::kRandom) {
  return matrix(a, order, order, content);
}
inline Shape x_vector(const Arguments& a, int64_t length) { return {a.precision, 1, length, a.incx}; }
inline Shape y_vector(const Arguments& a, int64_t length) { return {a.precision, 1, length, a.incy}; }
inline Shape packed(const Arguments& a, int64_t length, Content content = Content::kRandom) {
  return {a.precision, 1, length, 1, content};
}

Bytes make_array(const Shape& shape, uint64_t seed);

// Puts NaN in all that a routine may not read, the imaginary parts on a Hermitian diagonal included.
void poison(const Shape& shape, std::byte* member);

// The largest difference between two arrays, in unit roundoffs of max(1, the largest entry of `want`).
// A NaN or Inf in either gives Inf, as do integers that differ.
double distance(const Shape& shape, const Bytes& got, const Bytes& want);

// Whether all that the routine may not write is alike, the gaps between columns and members included.
bool same_outside(const Shape& shape, const Bytes& a, const Bytes& b);

}  // namespace pumice::test
