// A routine's arrays on the host: their shapes, their contents, and how far apart two results are.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "testing/routines/arguments.hpp"

namespace pumice::tester::described {

using Bytes = std::vector<std::byte>;

enum class Content : uint8_t {
  kRandom,      // in (-1, 1), the padding too, so that a stray read or write shows in the result
  kHermitian,   // with a real diagonal
  kTriangular,  // diagonally dominant, with a stored or a unit diagonal
};

// A vector is one row, and its ld is its stride.
struct Shape {
  Precision precision;
  int64_t rows;
  int64_t columns;
  magma_int_t ld;
  Content content = Content::kRandom;

  [[nodiscard]] int64_t entries() const;
  [[nodiscard]] int64_t bytes() const { return entries() * element_bytes(precision); }
};

using Shapes = std::vector<Shape>;

inline Shape vector_shape(const Arguments& a, int64_t length, magma_int_t inc) {
  return {a.precision, 1, length, inc};
}
Shape matrix_shape(const Arguments& a, magma_int_t rows, magma_int_t columns,
                   Content content = Content::kRandom);

Bytes make_array(const Shape& shape, uint64_t seed);

// The largest difference between two arrays, in unit roundoffs of max(1, the largest entry of `want`).
// A NaN or Inf in either gives Inf.
double distance(Precision precision, const Bytes& got, const Bytes& want);

}  // namespace pumice::tester::described
