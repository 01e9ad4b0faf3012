#include "testing/routines/arrays.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "testing/routines/fortran.hpp"
#include "testing/support/inputs.hpp"

namespace pumice::test {

extern "C" FortranRoutine SDCZ(, potrf_);

namespace {

void give_structure(const Shape& shape, std::byte* member) {
  const bool triangular = shape.content == Content::kTriangular;
  const auto order = static_cast<double>(shape.rows);
  for (int64_t i = 0; i < shape.entries(); i += triangular ? 1 : shape.ld + 1) {
    const auto [re, im] = shape.precision.load(member, i);
    Value entry{shape.content == Content::kHermitian ? re : (1.5 * order) + std::abs(re)};
    if (triangular) entry = {0.5 * re / (order + 1), 0.5 * im / (order + 1)};
    if (triangular && i % (shape.ld + 1) == 0) entry.re = re + std::copysign(1.0, re);
    shape.precision.store(member, i, entry);
  }
  if (shape.content == Content::kCholeskyFactor)
    lapack(shape.precision, SDCZ(, potrf_))(shape.part, static_cast<magma_int_t>(order), member, shape.ld);
}

}  // namespace

int64_t Shape::entry_bytes() const {
  return content == Content::kIntegers ? static_cast<int64_t>(sizeof(magma_int_t))
                                       : precision.element_bytes();
}

int64_t Shape::entries() const {
  return rows <= 0 || columns <= 0 ? 0 : ((columns - 1) * std::abs(ld)) + rows;
}

bool Shape::is_in_part(int64_t i, int64_t j) const {
  if (i == j && diag == MagmaUnit) return false;
  return i < rows && (i == j || part == MagmaFull || (i < j) == (part == MagmaUpper));
}

Shape matrix(const Arguments& a, magma_int_t rows, magma_int_t columns, Content content) {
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

void poison(const Shape& shape, std::byte* member) {
  const bool hermitian = shape.content == Content::kHermitian || shape.content == Content::kPositiveDefinite;
  for (int64_t entry = 0; entry < shape.entries() && shape.content != Content::kIntegers; ++entry) {
    const int64_t i = entry % shape.ld;
    const int64_t j = entry / shape.ld;
    if (!shape.is_in_part(i, j)) shape.precision.store(member, entry, {kNan, kNan});
    if (hermitian && i == j)
      shape.precision.store(member, entry, {shape.precision.load(member, entry).re, kNan});
  }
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

bool same_outside(const Shape& shape, const Bytes& a, const Bytes& b) {
  const magma_uplo_t part = shape.writes == Writes::kAll ? MagmaFull : shape.part;
  const int64_t unit = shape.diag == MagmaUnit ? 1 : 0;
  const int64_t size = shape.entry_bytes();
  Bytes patched = a;
  for (int64_t k = 0; k < shape.count && shape.writes != Writes::kNothing; ++k) {
    for (int64_t j = 0; j < shape.columns; ++j) {
      const int64_t first = part == MagmaLower ? j + unit : 0;
      const int64_t end = part == MagmaUpper ? std::min(j + 1 - unit, shape.rows) : shape.rows;
      const int64_t start = ((k * shape.stride) + (j * std::abs(shape.ld)) + first) * size;
      if (first < end) std::copy_n(&b[start], (end - first) * size, &patched[start]);
    }
  }
  return patched == b;
}

}  // namespace pumice::test
