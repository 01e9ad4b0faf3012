// O(n^3) work on the side that the size rule, or a forced route, picks. Matrices that are elsewhere are
// copied there, and back once the work has succeeded.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

#include "control/memory/scratch.hpp"
#include "control/routing/size_rule.hpp"
#include "interface/blas/operands.hpp"

namespace pumice::blas {

// The part of a matrix that is read, and the part that is written. Only a square one has triangles.
template <class T>
struct Use {
  MatrixArgument<T> matrix{};
  std::optional<magma_uplo_t> read;
  std::optional<magma_uplo_t> written;
};

template <class T>
Use<std::remove_const_t<T>> reading(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  return {{{const_cast<std::remove_const_t<T>*>(a.data), a.rows, a.columns, a.ld}, a.argument}, part, {}};
}

template <class T>
Use<T> updating(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  return {a, part, part};
}

// Memory on a Call's side, until the end of the scope.
class SideMemory {
 public:
  explicit SideMemory(const Call& call) : scratch_(call) {}

  template <class T>
  Matrix<T> take_matrix(magma_int_t rows, magma_int_t columns) {
    const auto taken = scratch_.take_matrix<T>(rows, columns);
    return {taken.data, rows, columns, static_cast<magma_int_t>(taken.column_step)};
  }

 private:
  Scratch scratch_;
};

template <class T>
struct Hybrid {
  // One without columns is left alone, as are those past a routine's last.
  using Uses = std::array<Use<T>, 3>;
  using Matrices = std::array<Matrix<T>, 3>;
  using Body = std::function<void(const Call&, const Matrices&)>;

  // Whether the work would leave the side that holds its data. It never does during a graph capture.
  static bool moves(Caller caller, const DenseWork& work, const Uses& uses);

  // Calls `body` with the matrices as its side reaches them, and waits for it. Where the GPU turns out to
  // lack the memory for host matrices, `body` runs again on the CPU.
  static void run(Caller caller, const DenseWork& work, const Uses& uses, const Body& body);
};

// The same, for body(call, matrix...).
template <class T, class Body, class... More>
void run_hybrid(Caller caller, const DenseWork& work, const Body& body, const Use<T>& first,
                const More&... more) {
  const auto spread = [&body](const Call& call, const typename Hybrid<T>::Matrices& matrices) {
    if constexpr (sizeof...(More) == 0) {
      body(call, matrices[0]);
    } else if constexpr (sizeof...(More) == 1) {
      body(call, matrices[0], matrices[1]);
    } else {
      body(call, matrices[0], matrices[1], matrices[2]);
    }
  };
  Hybrid<T>::run(caller, work, {first, more...}, spread);
}

}  // namespace pumice::blas
