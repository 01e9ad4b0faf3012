// A batch of products C = alpha * A * B + beta * C. In gemv, B and C have one column.
#pragma once

#include <cstdint>

#include "magmablas/batched/ops/systems.hpp"

namespace pumice::batched {

// One operand of every member: listed in `pointers`, or else `stride` apart from `first` on.
template <class T>
struct Members {
  T* const* pointers;
  T* first;
  std::int64_t stride;
  // The leading dimension of a matrix, or the step of a vector, which may be negative.
  std::int64_t ld;
  View view;

  [[nodiscard]] PUMICE_HD T* operator[](std::int64_t member) const {
    return pointers != nullptr ? pointers[member] : first + (member * stride);
  }
  // The view of a member that starts at `data`.
  template <class Index = std::int64_t>
  [[nodiscard]] PUMICE_HD Matrix<T, Index> seen(T* data, std::int64_t rows, std::int64_t columns) const {
    return viewed(view, data, static_cast<Index>(rows), static_cast<Index>(columns), static_cast<Index>(ld));
  }
  // The place of the first entry. A vector with a negative step starts at its far end.
  [[nodiscard]] PUMICE_HD std::int64_t origin(std::int64_t rows) const {
    return ld < 0 ? (1 - rows) * ld : 0;
  }
};

template <class T>
struct Products {
  std::int64_t count;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t depth;  // 0 if alpha is 0 or beta is NaN, and then A and B are not read
  T alpha;
  T beta;
  bool reads_c;
  // B and C are vectors, each seen as the transpose of a row whose leading dimension is its step.
  bool of_vectors;
  Members<const T> a;
  Members<const T> b;
  Members<T> c;

  // One member's op(A), op(B) and C.
  [[nodiscard]] PUMICE_HD Matrix<const T> a_of(std::int64_t member) const {
    return a.seen(a[member], rows, depth);
  }
  [[nodiscard]] PUMICE_HD Matrix<const T> b_of(std::int64_t member) const {
    return b.seen(b[member] + b.origin(depth), depth, columns);
  }
  [[nodiscard]] PUMICE_HD Matrix<T> c_of(std::int64_t member) const {
    return c.seen(c[member] + c.origin(rows), rows, columns);
  }

  [[nodiscard]] PUMICE_HD std::int64_t order() const { return greater(greater(rows, columns), depth); }
  // A complex product by 1 would make a NaN of an infinite part.
  [[nodiscard]] PUMICE_HD bool keeps_c() const {
    return kIsComplex<T> && real_part(beta) == 1 && imag_part(beta) == 0;
  }
  [[nodiscard]] PUMICE_HD T times_beta(T old) const { return keeps_c() ? old : times(beta, old); }
  // An entry of C, from the sum of -a * b that minus_product leaves.
  [[nodiscard]] PUMICE_HD T result(T negated_sum, T old) const {
    const T scaled = reads_c ? times_beta(old) : T{};
    return depth == 0 ? scaled : minus(scaled, times(alpha, negated_sum));
  }
  PUMICE_HD void finish(T* entry, T negated_sum) const {
    *entry = result(negated_sum, reads_c ? *entry : T{});
  }
};

}  // namespace pumice::batched
