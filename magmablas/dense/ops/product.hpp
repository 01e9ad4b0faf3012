// The product of two matrices, added to a third. docs/internals/order.md explains the orders.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/elimination.hpp"

namespace pumice::dense {

// The terms in one chain of a sum. It is part of every product's bits. A long sum's segments can run side by
// side, while a product up to this depth passes over C once.
inline constexpr std::int64_t kSegment = 4096;

// How the terms a(i,k) * b(k,j) reach c(i,j). Each goes through plus_product or minus_product, with k rising.
enum class Accumulation : std::uint8_t {
  kScaledSums,  // c = scaled(beta, c), then c = plus_scaled(c, alpha, sum) for each segment's sum from zero
  kAdd,         // one chain that starts from c
  kSubtract,
};

// A factor of 0 hides a NaN in the entry. A real factor scales each part, so that an infinite part stays one.
template <class T>
PUMICE_HD T scaled(T factor, T entry) {
  if (equals_zero(factor)) return T{};
  return imag_part(factor) == 0 ? times(real_part(factor), entry) : times(factor, entry);
}

template <class T>
PUMICE_HD T plus_scaled(T entry, T factor, T sum) {
  if constexpr (kIsComplex<T>) {
    if (factor.im == 0)
      return {plus_product(entry.re, factor.re, sum.re), plus_product(entry.im, factor.re, sum.im)};
  }
  return plus_product(entry, factor, sum);
}

// Where one operand of each member of a batch starts: `offset` entries past listed[member], or else `stride`
// entries after the previous member's.
template <class T>
struct Starts {
  T* const* listed = nullptr;
  std::int64_t stride = 0;
  std::int64_t offset = 0;

  [[nodiscard]] PUMICE_HD T* of(std::int64_t member, T* first) const {
    return listed != nullptr ? listed[member] + offset : first + (member * stride);
  }
};

template <class T>
struct Batch {
  std::int64_t count = 1;
  Starts<const T> a;
  Starts<const T> b;
  Starts<T> c;
};

// C is not empty. With no terms, A and B are not read.
template <class T>
struct Product {
  Matrix<const T> a;
  Matrix<const T> b;
  Matrix<T> c;
  Accumulation accumulation;
  T alpha{};
  T beta{};
  Part part = Part::kFull;  // of C, that is read and written
  bool hermitian = false;   // C's diagonal is real: its imaginary parts are ignored, and stored as 0
  Batch<T> batch{};

  [[nodiscard]] PUMICE_HD std::int64_t depth() const { return a.columns; }
  // C^T from B^T A^T. The factors of each term change places, which changes the bits of a complex product.
  [[nodiscard]] Product transposed() const {
    const Part other = part == Part::kFull ? part : part == Part::kLower ? Part::kUpper : Part::kLower;
    return {b.transposed(), a.transposed(), c.transposed(),
            accumulation,   alpha,          beta,
            other,          hermitian,      {batch.count, batch.b, batch.a, batch.c}};
  }

  [[nodiscard]] PUMICE_HD bool covers(std::int64_t i, std::int64_t j) const {
    return part == Part::kFull || (part == Part::kLower ? i >= j : i <= j);
  }
  // What an entry of C holds before the first term, and what is stored after the last.
  [[nodiscard]] PUMICE_HD T initial(const T* entry, bool on_diagonal) const {
    if (accumulation == Accumulation::kScaledSums && equals_zero(beta)) return T{};
    const T old = hermitian && on_diagonal ? from_real<T>(real_part(*entry)) : *entry;
    return accumulation == Accumulation::kScaledSums ? scaled(beta, old) : old;
  }
  [[nodiscard]] PUMICE_HD T stored(T value, bool on_diagonal) const {
    return canonical(hermitian && on_diagonal ? from_real<T>(real_part(value)) : value);
  }
};

PUMICE_DECLARE_JOB(Product);

}  // namespace pumice::dense
