// The arguments of BLAS and LAPACK as the table of routines passes them, and their checks.
#pragma once

#include <optional>

#include "interface/updates/dispatch.hpp"
#include "magmablas/vendor/argument.hpp"

namespace pumice {

// What a routine does with a matrix. Only a square one has triangles.
struct MatrixUse {
  int place;
  bool is_written;
  bool is_read = true;
  bool may_be_output = false;  // of the same shape, since it is read before anything is written
  magma_uplo_t part = MagmaFull;
  magma_diag_t diag = MagmaNonUnit;
};

// It is empty until the body, which takes it as a temporary, gives it its sizes.
template <class T>
struct MatrixArgument : Matrix<T>, MatrixUse {
  MatrixArgument(int at = 0, T* first = nullptr, std::int64_t ld = 1)
      : Matrix<T>{first, 0, 0, 1, ld}, MatrixUse{at, !std::is_const_v<T>} {}

  MatrixArgument& sized(std::int64_t m, std::int64_t n, magma_uplo_t uplo = MagmaFull,
                        magma_diag_t its_diag = MagmaNonUnit) {
    this->rows = m;
    this->columns = n;
    part = uplo;
    diag = its_diag;
    return *this;
  }
  // So that op() of it is m x n.
  MatrixArgument& as_factor(magma_trans_t trans, std::int64_t m, std::int64_t n) {
    return trans == MagmaNoTrans ? sized(m, n) : sized(n, m);
  }
  // For an array with no leading dimension.
  MatrixArgument& as_column(std::int64_t length) {
    this->column_step = length;
    return sized(length, length > 0 ? 1 : 0);
  }

  [[nodiscard]] Footprint footprint() const { return footprint_of(*this, part, diag); }
  // For a Call. It must not be empty.
  [[nodiscard]] Operand operand() const {
    require_pointer(this->data, place);
    return updates::matrix_operand(this->data, this->rows, this->columns, this->column_step, place);
  }
  [[nodiscard]] std::int64_t work() const { return this->rows * this->columns * std::int64_t{sizeof(T)}; }
};

template <class T>
using Input = MatrixArgument<const T>;
template <class T>
using Output = MatrixArgument<T>;

template <class T>
struct VectorArgument : vendor::Vector<T> {
  int place;

  VectorArgument(int at = 0, T* lowest = nullptr, std::int64_t stride = 1)
      : vendor::Vector<T>{lowest, 0, stride}, place(at) {}

  VectorArgument& sized(std::int64_t n) {
    this->length = n;
    return *this;
  }

  [[nodiscard]] Footprint footprint() const { return footprint_of(this->data, this->length, this->inc); }
  [[nodiscard]] Operand operand() const {
    require_pointer(this->data, place);
    return updates::vector_operand(this->data, this->length, this->inc, place);
  }
  [[nodiscard]] std::int64_t work() const { return this->length * std::int64_t{sizeof(T)}; }
};

// Options have no places of their own. They are the routine's first arguments, and are counted.
template <auto kRequireLd>
struct ArgumentChecker {
  int options = 0;

  void check(magma_side_t side) { require_side(side, ++options); }
  void check(magma_uplo_t uplo) { require_uplo(uplo, ++options); }
  void check(magma_trans_t trans) { require_trans(trans, ++options); }
  void check(magma_diag_t diag) { require_diag(diag, ++options); }
  void check(Integer size) { require_size(size, size.place); }
  template <class Option>
  void check(std::optional<Option> option) {
    if (option) check(*option);
  }
  template <class T>
  void check(const MatrixArgument<T>& a) {
    if (a.place != 0) kRequireLd(a.column_step, a.rows, a.place + 1);
  }
  template <class T>
  void check(const VectorArgument<T>& x) {
    require_nonzero_stride(x.inc, x.place + 1);
  }
};

}  // namespace pumice

namespace pumice::blas {

using vendor::Symmetry;

// Checks options, sizes, leading dimensions and strides, in the order given.
template <auto kRequireLd = require_loose_ld, class... Arguments>
void require_legal(const Arguments&... arguments) {
  ArgumentChecker<kRequireLd> checker;
  (checker.check(arguments), ...);
}

// The first two arguments of the rank updates.
template <class T>
void require_rank_update(Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans) {
  require_legal(uplo, trans);
  if (kIsComplex<T> && symmetry == Symmetry::kHermitian) {
    require(trans != MagmaTrans, 2, "a Hermitian update takes MagmaNoTrans or MagmaConjTrans");
  } else if (kIsComplex<T>) {
    require(trans != MagmaConjTrans, 2, "a complex symmetric update takes MagmaNoTrans or MagmaTrans");
  }
}

// A Hermitian update has real scalars.
template <class T, class Scalar>
T widened(Scalar value) {
  return from_parts<T>(real_part(value), imag_part(value));
}

// A call on the processor that holds the operands.
template <class Written, class... Read>
Call call_in_place(Caller caller, std::int64_t size, std::int64_t work, const Written& output,
                   const Read&... inputs) {
  (require_apart(inputs.footprint(), output.footprint(), output.place), ...);
  return {caller.routine, caller.queue, Work::kBlas, {inputs.operand()..., output.operand()}, size, work};
}

}  // namespace pumice::blas
