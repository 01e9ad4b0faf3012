#include "testing/routines/arrays.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "testing/support/random.hpp"

namespace pumice::tester::described {
namespace {

template <class R>
void fill(const Shape& shape, uint64_t seed, R* reals) {
  Random random(seed);
  const int64_t width = parts(shape.precision);
  const double scale = shape.content == Content::kTriangular ? 0.5 / static_cast<double>(shape.rows + 1) : 1;
  std::generate_n(reals, shape.entries() * width,
                  [&] { return static_cast<R>(((2 * random.fraction()) - 1) * scale); });
  if (shape.content == Content::kRandom) return;
  for (int64_t i = 0; i < shape.rows; ++i) {
    R* diagonal = reals + (i * (shape.ld + 1) * width);
    if (shape.content == Content::kTriangular)
      diagonal[0] = static_cast<R>(random.sign() * (1 + random.fraction()));
    if (shape.content == Content::kHermitian && width == 2) diagonal[1] = 0;
  }
}

template <class R>
double distance_of(const Bytes& got_bytes, const Bytes& want_bytes) {
  const auto* got = reinterpret_cast<const R*>(got_bytes.data());
  const auto* want = reinterpret_cast<const R*>(want_bytes.data());
  double largest = 1;
  double difference = 0;
  for (size_t i = 0; i < want_bytes.size() / sizeof(R); ++i) {
    const double apart = std::abs(double{got[i]} - double{want[i]});
    if (!std::isfinite(apart)) return std::numeric_limits<double>::infinity();
    largest = std::max(largest, std::abs(double{want[i]}));
    difference = std::max(difference, apart);
  }
  return difference / largest / (std::numeric_limits<R>::epsilon() / 2);
}

}  // namespace

int64_t Shape::entries() const {
  return rows <= 0 || columns <= 0 ? 0 : ((columns - 1) * std::abs(ld)) + rows;
}

Shape matrix_shape(const Arguments& a, magma_int_t rows, magma_int_t columns, Content content) {
  return {a.precision, rows, columns, std::max<magma_int_t>(1, rows + a.pad), content};
}

Bytes make_array(const Shape& shape, uint64_t seed) {
  Bytes bytes(shape.bytes());
  if (is_single(shape.precision)) {
    fill(shape, seed, reinterpret_cast<float*>(bytes.data()));
  } else {
    fill(shape, seed, reinterpret_cast<double*>(bytes.data()));
  }
  return bytes;
}

double distance(Precision precision, const Bytes& got, const Bytes& want) {
  if (got.size() != want.size()) return std::numeric_limits<double>::infinity();
  return is_single(precision) ? distance_of<float>(got, want) : distance_of<double>(got, want);
}

}  // namespace pumice::tester::described
