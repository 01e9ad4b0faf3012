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
  kTriangular,        // diagonally dominant, with a stored or a unit diagonal
  kIntegers,          // of type magma_int_t, all -1
  kWorkspace,         // random, and never compared
};

// A vector is one row, and its ld is its stride.
struct Shape {
  Precision precision;
  int64_t rows;
  int64_t columns;
  magma_int_t ld;
  Content content = Content::kRandom;
  bool on_host = false;  // wherever the other arrays are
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
};

using Shapes = std::vector<Shape>;
using Arrays = std::vector<Bytes>;

Shape matrix_shape(const Arguments& a, magma_int_t rows, magma_int_t columns,
                   Content content = Content::kRandom);

inline Shape vector_shape(const Arguments& a, int64_t length, magma_int_t inc,
                          Content content = Content::kRandom) {
  return {a.precision, 1, length, inc, content};
}

inline Shape integer_shape(const Arguments& a, int64_t length) {
  return vector_shape(a, length, 1, Content::kIntegers);
}

inline Shape on_host(Shape shape) {
  shape.on_host = true;
  return shape;
}

Bytes make_array(const Shape& shape, uint64_t seed);

// The largest difference between two arrays, in unit roundoffs of max(1, the largest entry of `want`).
// A NaN or Inf in either gives Inf, as do integers that differ.
double distance(const Shape& shape, const Bytes& got, const Bytes& want);

// Whether the gaps between columns and between members are alike.
bool same_padding(const Shape& shape, const Bytes& a, const Bytes& b);

}  // namespace pumice::test
