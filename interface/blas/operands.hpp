// The checked operands of BLAS and LAPACK.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/vendor/operands.hpp"

namespace pumice::blas {

using vendor::Symmetry;

inline void require_legal(magma_side_t side, int argument) { require_side(side, argument); }
inline void require_legal(magma_uplo_t uplo, int argument) { require_uplo(uplo, argument); }
inline void require_legal(magma_trans_t trans, int argument) { require_trans(trans, argument); }
inline void require_legal(magma_diag_t diag, int argument) { require_diag(diag, argument); }
inline void require_legal(std::int64_t size, int argument) { require_size(size, argument); }

// Checks the options and sizes with which a routine's arguments start.
template <class... Values>
void require_first(Values... values) {
  int argument = 0;
  (require_legal(values, ++argument), ...);
}

// They know their place among the arguments. The leading dimension or stride is the next.
template <class T>
struct MatrixArgument : Matrix<T> {
  int argument;
  // The entries that the routine touches.
  magma_uplo_t part = MagmaFull;
  magma_diag_t diag = MagmaNonUnit;

  [[nodiscard]] Footprint footprint() const { return footprint_of(*this, part, diag); }

  // For a Call. It must not be empty.
  [[nodiscard]] Operand operand() const {
    require_pointer(this->data, argument);
    return updates::matrix_operand(this->data, this->rows, this->columns, this->column_step, argument);
  }
  [[nodiscard]] std::int64_t work() const { return this->rows * this->columns * std::int64_t{sizeof(T)}; }
};

template <class T>
struct VectorArgument : vendor::Vector<T> {
  int argument;

  [[nodiscard]] Footprint footprint() const { return footprint_of(this->data, this->length, this->inc); }
  [[nodiscard]] Operand operand() const {
    require_pointer(this->data, argument);
    return updates::vector_operand(this->data, this->length, this->inc, argument);
  }
  [[nodiscard]] std::int64_t work() const { return this->length * std::int64_t{sizeof(T)}; }
};

template <class T>
MatrixArgument<T> checked_matrix(T* data, std::int64_t rows, std::int64_t columns, std::int64_t ld,
                                 int argument) {
  require_loose_ld(ld, rows, argument + 1);
  return {column_major(data, rows, columns, ld), argument};
}

template <class T>
MatrixArgument<T> checked_triangle(T* data, std::int64_t order, std::int64_t ld, int argument,
                                   magma_uplo_t uplo, magma_diag_t diag = MagmaNonUnit) {
  return {checked_matrix(data, order, order, ld, argument), argument, uplo, diag};
}

// A matrix whose op() is m x n.
template <class T>
MatrixArgument<T> checked_factor(T* data, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t ld,
                                 int argument) {
  return trans == MagmaNoTrans ? checked_matrix(data, m, n, ld, argument)
                               : checked_matrix(data, n, m, ld, argument);
}

template <class T>
VectorArgument<T> checked_vector(T* data, magma_int_t length, magma_int_t inc, int argument) {
  require_nonzero_stride(inc, argument + 1);
  return {{data, length, inc}, argument};
}

}  // namespace pumice::blas
