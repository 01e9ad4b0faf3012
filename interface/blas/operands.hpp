// The checked operands of BLAS and LAPACK.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/vendor/operands.hpp"

namespace pumice::blas {

using vendor::Matrix;
using vendor::MatrixIn;

// They know their place among the arguments. The leading dimension or stride is the next.
template <class T>
struct MatrixArgument : Matrix<T> {
  int argument;

  // For a Call. It must not be empty.
  [[nodiscard]] Operand operand() const {
    require_pointer(this->data, argument);
    return updates::matrix_operand(this->data, this->rows, this->columns, this->ld, argument);
  }
  [[nodiscard]] std::int64_t work() const { return static_cast<std::int64_t>(this->entries() * sizeof(T)); }
};

template <class T>
struct VectorArgument : vendor::Vector<T> {
  int argument;

  [[nodiscard]] Operand operand() const {
    require_pointer(this->data, argument);
    return updates::vector_operand(this->data, this->length, this->inc, argument);
  }
  [[nodiscard]] std::int64_t work() const { return this->length * std::int64_t{sizeof(T)}; }
};

template <class T>
MatrixArgument<T> checked_matrix(T* data, magma_int_t rows, magma_int_t columns, magma_int_t ld,
                                 int argument) {
  require_ld(ld, rows, argument + 1);
  return {{data, rows, columns, ld}, argument};
}

template <class T>
VectorArgument<T> checked_vector(T* data, magma_int_t length, magma_int_t inc, int argument) {
  require_nonzero_stride(inc, argument + 1);
  return {{data, length, inc}, argument};
}

// CUDA's libraries load a complex entry in one piece.
template <class T>
bool is_aligned(const T* data) {
  return reinterpret_cast<std::uintptr_t>(data) % sizeof(T) == 0;
}

}  // namespace pumice::blas
