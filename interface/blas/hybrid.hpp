// O(n^3) work on the processor that the size rule, or a forced route, picks. Matrices that are elsewhere are
// copied there, and back once the work has succeeded.
#pragma once

#include <initializer_list>

#include "control/routing/routing.hpp"
#include "control/threads/function_ref.hpp"
#include "interface/blas/operands.hpp"
#include "interface/edge.hpp"

namespace pumice::blas {

// A matrix of any type, whose steps count bytes. One with no columns is left alone.
struct StagedMatrix : MatrixUse {
  template <class T>
  [[gnu::noinline]] StagedMatrix(const MatrixArgument<T>& a)
      : MatrixUse(a),
        given{reinterpret_cast<std::byte*>(const_cast<std::remove_const_t<T>*>(a.data)), a.rows, a.columns,
              sizeof(T), a.column_step * std::int64_t{sizeof(T)}},
        is_complex(kIsComplex<std::remove_const_t<T>>) {}

  template <class T>
  void redirect(Matrix<T>& a) const {
    a.data = reinterpret_cast<T*>(reached.data);
    a.column_step = reached.column_step / std::int64_t{sizeof(T)};
  }

  Matrix<std::byte> given;
  Matrix<std::byte> reached{};  // by the executor: `given` itself, or a copy
  std::byte* block = nullptr;   // on the host, for a diagonal block of a triangle on its way back
  bool is_complex;
  Residency residency{};
};

// Whether the work would leave the processor that holds its data. It never does during a graph capture. The
// work is on entries of the first matrix's type. may_move answers for most calls without locating a pointer.
bool may_move(Caller caller, const DenseWork& work, bool is_complex);
bool moves(Caller caller, const DenseWork& work, std::initializer_list<StagedMatrix> given);

magma_int_t run_staged(Caller caller, const DenseWork& work, std::initializer_list<StagedMatrix> given,
                       FunctionRef<magma_int_t, const Executor&, const StagedMatrix*> body);

// Calls body(executor, matrix...) with the matrices as the executor reaches them, waits for it, and returns
// its info, if it has one. Where the GPU turns out to lack the memory for host matrices, it runs again on the
// CPU.
template <class Body, class... Ts>
magma_int_t run_hybrid(Caller caller, const DenseWork& work, const Body& body,
                       MatrixArgument<Ts>... matrices) {
  const auto run = [&](const Executor& executor, const StagedMatrix* staged) {
    (staged++->redirect(matrices), ...);
    return finding_of([&] { return body(executor, matrices...); });
  };
  return run_staged(caller, work, {matrices...}, run);
}

}  // namespace pumice::blas
