// What the BLAS 2 and 3 entry points share: their checks, and the way to cuBLAS or the host BLAS.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <limits>

#include "interface/arguments.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/vendor/blas_problem.hpp"

namespace pumice::updates {

inline void require_trans(magma_trans_t trans, int argument) {
  require(trans == MagmaNoTrans || trans == MagmaTrans || trans == MagmaConjTrans, argument,
          "it is none of MagmaNoTrans, MagmaTrans and MagmaConjTrans");
}

inline void require_diag(magma_diag_t diag, int argument) {
  require(diag == MagmaUnit || diag == MagmaNonUnit, argument, "it is neither MagmaUnit nor MagmaNonUnit");
}

// An operand with checked dimensions: a matrix, or a vector whose ld is its stride. It is argument
// `argument`, and ld is the next.
template <class T>
struct BlasOperand {
  T* data = nullptr;
  magma_int_t ld = 0;
  int argument = 0;    // 0 where the routine has no such operand
  int64_t length = 0;  // of a vector
};

template <class T>
BlasOperand<T> checked_matrix(T* data, magma_int_t ld, int64_t rows, int argument) {
  require_ld(ld, rows, argument + 1);
  return {data, ld, argument, 0};
}

template <class T>
BlasOperand<T> checked_vector(T* data, magma_int_t inc, int64_t length, int argument) {
  require(inc != 0, argument + 1, "the stride is 0");
  return {data, inc, argument, length};
}

template <class T>
void require_takeable(const BlasOperand<T>& operand, bool on_gpu) {
  if (on_gpu && reinterpret_cast<uintptr_t>(operand.data) % sizeof(T) != 0) {
    fail_argument(MAGMA_ERR_INVALID_PTR, operand.argument,
                  "cuBLAS needs an array aligned to the size of an entry");
  }
  // A BLAS may index a vector in its own integers.
  const int64_t last = operand.length - 1;
  if (last > 0 && std::abs(int64_t{operand.ld}) > (std::numeric_limits<magma_int_t>::max() - 1) / last) {
    fail_argument(MAGMA_ERR_NOT_SUPPORTED, operand.argument + 1,
                  "the vector spans more entries than the BLAS can index");
  }
}

// Completes the problem with its operands, and hands it over.
template <class T>
void submit(Caller caller, BlasProblem<T> problem, const BlasOperand<const T>& a,
            const BlasOperand<const T>& b, const BlasOperand<T>& c) {
  require_pointer(a.data, a.argument);
  if (b.argument != 0) require_pointer(b.data, b.argument);
  require_pointer(c.data, c.argument);
  const int64_t size = std::max<int64_t>(problem.m, 1) * problem.n;
  const Call call(caller.routine, caller.queue, Work::kBlas,
                  {{a.data, a.argument}, {b.data, b.argument}, {c.data, c.argument}}, size, 0);
  require_takeable(a, call.on_gpu());
  require_takeable(b, call.on_gpu());
  require_takeable(c, call.on_gpu());
  problem.a = a.data;
  problem.lda = a.ld;
  problem.b = b.data;
  problem.ldb = b.ld;
  problem.c = c.data;
  problem.ldc = c.ld;
  if (call.on_gpu()) {
    GpuEngines<T>::blas(problem, call.queue());
  } else {
    CpuEngines<T>::blas(problem);
  }
}

}  // namespace pumice::updates
