#include "testing/routines/arrays.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "testing/support/inputs.hpp"

namespace pumice::test {
namespace {

void give_structure(const Shape& shape, std::byte* member) {
  const bool triangular = shape.content == Content::kTriangular;
  const auto order = static_cast<double>(shape.rows);
  for (int64_t i = 0; i < shape.entries(); i += triangular ? 1 : shape.ld + 1) {
    const auto [re, im] = shape.precision.load(member, i);
    Value entry{shape.content == Content::kPositiveDefinite ? (1.5 * order) + std::abs(re) : re};
    if (triangular) entry = {0.5 * re / (order + 1), 0.5 * im / (order + 1)};
    if (triangular && i % (shape.ld + 1) == 0) entry.re = re + std::copysign(1.0, re);
    shape.precision.store(member, i, entry);
  }
}

}  // namespace

int64_t Shape::entry_bytes() const {
  return content == Content::kIntegers ? static_cast<int64_t>(sizeof(magma_int_t))
                                       : precision.element_bytes();
}

int64_t Shape::entries() const {
  return rows <= 0 || columns <= 0 ? 0 : ((columns - 1) * std::abs(ld)) + rows;
}

Shape matrix_shape(const Arguments& a, magma_int_t rows, magma_int_t columns, Content content) {
  return {a.precision, rows, columns, std::max<magma_int_t>(1, rows + a.pad), content};
}

Bytes make_array(const Shape& shape, uint64_t seed) {
  Bytes bytes(shape.bytes(), std::byte{0xff});
  if (shape.content == Content::kIntegers) return bytes;
  host_fill({InputKind::kUniform, Role::kX, shape.precision, {shape.bytes() / shape.entry_bytes()}, seed},
            bytes.data());
  if (shape.content == Content::kRandom || shape.content == Content::kWorkspace) return bytes;
  for (int64_t k = 0; k < shape.count; ++k)
    give_structure(shape, bytes.data() + (k * shape.stride * shape.entry_bytes()));
  return bytes;
}

double distance(const Shape& shape, const Bytes& got, const Bytes& want) {
  if (shape.content == Content::kWorkspace) return 0;
  if (shape.content == Content::kIntegers) return got == want ? 0 : kInf;
  const Precision& real = shape.precision.real();
  double largest = 1;
  double difference = 0;
  for (int64_t i = 0, count = shape.bytes() / real.real_bytes; i < count; ++i) {
    const double wanted = real.load(want.data(), i).re;
    const double apart = std::abs(real.load(got.data(), i).re - wanted);
    if (!std::isfinite(apart)) return kInf;
    largest = std::max(largest, std::abs(wanted));
    difference = std::max(difference, apart);
  }
  return std::ldexp(difference / largest, real.digits);
}

bool same_padding(const Shape& shape, const Bytes& a, const Bytes& b) {
  Bytes patched = a;
  for (int64_t k = 0; k < shape.count && shape.rows > 0; ++k) {
    for (int64_t j = 0; j < shape.columns; ++j) {
      const int64_t column = ((k * shape.stride) + (j * std::abs(shape.ld))) * shape.entry_bytes();
      std::copy_n(&b[column], shape.rows * shape.entry_bytes(), &patched[column]);
    }
  }
  return patched == b;
}

}  // namespace pumice::test
