// What the BLAS 2 and 3 entry points share: their checked operands, and the Call that takes them.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <limits>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/vendor/blas.hpp"

namespace pumice::blas {

using vendor::Matrix;
using vendor::MatrixIn;
using vendor::Symmetry;

// What a routine does with a triangular matrix.
enum class Apply : std::uint8_t { kMultiply, kSolve };

// Operands that know their place among the arguments. The leading dimension or stride is the next.
template <class T>
struct MatrixArgument : Matrix<T> {
  int argument;
};

template <class T>
struct VectorArgument : vendor::Vector<T> {
  int argument;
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

// A Call whose side's BLAS can take the operands.
class BlasCall : public Call {
 public:
  template <class... Arguments>
  BlasCall(Caller caller, std::int64_t size, const Arguments&... arguments)
      : Call(caller.routine, caller.queue, Work::kBlas, {operand_of(arguments)...}, size, 0) {
    (require_takeable(arguments), ...);
  }

 private:
  template <class Argument>
  static Operand operand_of(const Argument& argument) {
    require_pointer(argument.data, argument.argument);
    return {argument.data, argument.argument};
  }

  template <class T>
  void require_aligned(T* data, int argument) const {
    if (on_gpu() && reinterpret_cast<std::uintptr_t>(data) % sizeof(T) != 0)
      fail_argument(MAGMA_ERR_INVALID_PTR, argument, "cuBLAS needs an array aligned to the size of an entry");
  }

  template <class T>
  void require_takeable(const MatrixArgument<T>& a) const {
    require_aligned(a.data, a.argument);
  }

  template <class T>
  void require_takeable(const VectorArgument<T>& x) const {
    require_aligned(x.data, x.argument);
    // A BLAS may index a vector in its own integers.
    const std::int64_t last = x.length - 1;
    if (last > 0 && std::abs(std::int64_t{x.inc}) > (std::numeric_limits<magma_int_t>::max() - 1) / last) {
      fail_argument(MAGMA_ERR_NOT_SUPPORTED, x.argument + 1,
                    "the vector spans more entries than the BLAS can index");
    }
  }
};

}  // namespace pumice::blas
