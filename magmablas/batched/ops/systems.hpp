// A batch of linear systems, and what is to be done with them.
#pragma once

#include <algorithm>

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "magmablas/dense/ops/elimination.hpp"
#include "pumice_types.h"

namespace pumice::batched {

// Up to this order a matrix fits both processors' nearest memory, and has kernels of its own.
inline constexpr int kSmallOrder = 64;

enum class Method : std::uint8_t { kLu, kCholesky };

// op(A), which is `rows` by `columns`, of a column-major A.
template <class Index, class T>
PUMICE_HD Matrix<T, Index> viewed(magma_trans_t trans, T* data, Index rows, Index columns, Index ld) {
  const bool plain = trans == MagmaNoTrans;
  return {data, rows, columns, plain ? 1 : ld, plain ? ld : 1, trans == MagmaConjTrans};
}

enum class Task : std::uint8_t {
  kFactor,  // and then solve for the right-hand sides, if any, of the members that have factors
  kSolve,
  kInvert,  // b is only written
};

template <class T>
struct Systems {
  Method method;
  Task task;
  magma_trans_t trans;  // for Cholesky, MagmaConjTrans if the upper triangle is the stored one
  std::int64_t count;
  std::int64_t rows;
  std::int64_t columns;
  T* const* a;
  std::int64_t lda;
  magma_int_t* const* pivots;  // for LU
  magma_int_t* info;           // but for kSolve
  std::int64_t right_sides = 0;
  T* const* b = nullptr;
  std::int64_t ldb = 0;
  // For getrf on the GPU, of members that only it can find to be alike. Nothing is done unless *unequal is 0.
  const unsigned* unequal = nullptr;
  const magma_int_t* stored_lda = nullptr;

  [[nodiscard]] PUMICE_HD bool is_called_off() const { return unequal != nullptr && *unequal != 0; }
  [[nodiscard]] PUMICE_HD std::int64_t ld_of_a() const { return unequal != nullptr ? *stored_lda : lda; }

  // One member's matrices as they are stored.
  [[nodiscard]] PUMICE_HD Matrix<T> a_of(std::int64_t member) const {
    return column_major(a[member], rows, columns, lda);
  }
  [[nodiscard]] PUMICE_HD Matrix<T> b_of(std::int64_t member) const {
    return column_major(b[member], rows, right_sides, ldb);
  }

  [[nodiscard]] PUMICE_HD std::int64_t steps() const { return lesser(rows, columns); }
  [[nodiscard]] PUMICE_HD std::int64_t order() const { return greater(rows, columns); }
};

// False, with nothing done, past kSmallOrder.
template <class T>
bool run_on_cpu(const Executor& executor, const Systems<T>& job);

// The GPU's kernels for small systems. The last does only the solves of a job.
template <class T>
struct LuInRegisters : Systems<T> {};
template <class T>
struct FactorInTiles : Systems<T> {};
template <class T>
struct SolveInTiles : Systems<T> {};
PUMICE_DECLARE_OFFER(LuInRegisters);
PUMICE_DECLARE_OFFER(FactorInTiles);
PUMICE_DECLARE_OFFER(SolveInTiles);

// A solve is a forward substitution with a lower triangle, then a backward one with an upper triangle.
template <class T, class Index>
struct Substitutions {
  Matrix<const T, Index> lower;
  Matrix<const T, Index> upper;
  bool unit_lower;  // and the rows are interchanged first
  bool unit_upper;  // and the interchanges are undone last

  static PUMICE_HD Substitutions of(Method method, magma_trans_t trans, const T* factors, Index order,
                                    Index ld) {
    const auto a = viewed(trans, factors, order, order, ld);
    if (method == Method::kCholesky) return {a, a.adjoint(), false, false};
    return {a, a, trans == MagmaNoTrans, trans != MagmaNoTrans};
  }

  // From a stored diagonal entry, of which Cholesky reads only the real part.
  [[nodiscard]] PUMICE_HD Divisor<T> divisor(T entry) const {
    if (kIsComplex<T> && !unit_lower && !unit_upper)
      return Divisor<T>::from(Divisor<RealOf<T>>::of(real_part(entry)));
    return Divisor<T>::of(conjugate_if(lower.conjugated, entry));
  }
};

// The row, from 0, that a pivot names, or -1 if it is outside the matrix. Such a member's solution is NaN.
template <class Index>
PUMICE_HD Index exchanged_row(magma_int_t pivot, Index order) {
  return pivot >= 1 && pivot <= order ? static_cast<Index>(pivot - 1) : -1;
}

inline bool has_stray_pivot(const magma_int_t* pivots, std::int64_t order) {
  return std::any_of(pivots, pivots + order,
                     [&](magma_int_t pivot) { return exchanged_row(pivot, order) < 0; });
}

template <class T>
PUMICE_HD T not_a_number() {
  return from_parts<T>(quiet_nan<RealOf<T>>(), quiet_nan<RealOf<T>>());
}

// What precedes a large getrs or getri: getri's info, and the first B of a member that is not singular.
template <class T>
struct SolveStart : Systems<T> {
  // Only for getri, or a member with a pivot outside the matrix.
  static PUMICE_HD T entry(bool has_stray_pivot, std::int64_t i, std::int64_t j) {
    return has_stray_pivot ? not_a_number<T>() : from_real<T>(i == j ? 1 : 0);
  }
};
PUMICE_DECLARE_JOB(SolveStart);

}  // namespace pumice::batched
