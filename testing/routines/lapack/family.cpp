#include "testing/routines/lapack/family.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace pumice::test {
namespace {

bool is_outside(magma_uplo_t part, int64_t i, int64_t j) {
  return part != MagmaFull && (part == MagmaUpper ? i > j : i < j);
}

}  // namespace

Routine factorisation(const Names& names, int dimensions, const char* flags) {
  // The large sizes pass the block sizes of LAPACK and of getri on the host.
  Family family{{0, 1, 2, 5, 17, 34}, {{131, 70, 9}, {66, 133, 66}}, "256:4096:x2"};
  family.counts_flops = family.whole_elements = family.spoils_input = family.obeys_forced_route = true;
  family.has_queue = false;
  family.small_cases = 24;
  return {names, family, dimensions, flags};
}

Place scratch(int64_t entries, size_t slot) {
  thread_local std::array<std::vector<magmaDoubleComplex>, 4> slots;
  std::vector<magmaDoubleComplex>& memory = slots.at(slot);
  // OpenBLAS reads a little past some of its arrays.
  memory.resize(std::max<size_t>(memory.size(), (2 * entries) + 1));
  return {reinterpret_cast<std::byte*>(memory.data()),
          static_cast<magma_int_t>(std::max<int64_t>(entries, 1))};
}

void poison(const Arguments& a, const Place& matrix, magma_int_t rows, magma_int_t columns,
            magma_uplo_t part) {
  for (int64_t j = 0; j < columns && rows > 0; ++j) {
    // The last column has no padding.
    for (int64_t i = 0; i < (j + 1 < columns ? matrix.ld : rows); ++i) {
      if (i >= rows || is_outside(part, i, j))
        a.precision.store(matrix.data, i + (j * matrix.ld), {kNan, kNan});
    }
  }
}

void poison_hermitian(const Arguments& a, const Place& matrix, magma_int_t order) {
  poison(a, matrix, order, order, a.uplo);
  for (int64_t j = 0; j < order; ++j) {
    const int64_t diagonal = j * (matrix.ld + 1);
    a.precision.store(matrix.data, diagonal, {a.precision.load(matrix.data, diagonal).re, kNan});
  }
}

double if_changed(const Arguments& a, const Place& before, const Place& after, magma_int_t rows,
                  magma_int_t columns) {
  const int64_t bytes = Shape{a.precision, rows, columns, before.ld}.bytes();
  return bytes == 0 || std::memcmp(before.data, after.data, bytes) == 0 ? 0 : kInf;
}

double if_other_triangle_changed(const Arguments& a, const Place& before, const Place& after,
                                 magma_int_t order) {
  double residual = 0;
  for (magma_int_t j = 0; j < order; ++j) {
    const int64_t first = (int64_t{j} * before.ld) + (a.uplo == MagmaUpper ? j + 1 : 0);
    const magma_int_t length = a.uplo == MagmaUpper ? order - j - 1 : j;
    residual += if_changed(a, before.at(first, a.precision), after.at(first, a.precision), length, 1);
  }
  return residual;
}

double scaled(const Arguments& a, const WideMatrix& difference, double scale) {
  const double norm = difference.norm();
  if (norm == 0 || std::isinf(norm)) return norm;
  const auto side = static_cast<double>(std::max(difference.rows(), difference.columns()));
  return std::ldexp(norm / (scale * side), a.precision.digits);
}

double solve_residual(const Arguments& a, const WideMatrix& matrix, const WideMatrix& x,
                      const WideMatrix& b) {
  return scaled(a, b - (matrix * x), matrix.norm() * x.norm());
}

}  // namespace pumice::test
