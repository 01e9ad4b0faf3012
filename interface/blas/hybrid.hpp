// O(n^3) work on the processor that the size rule, or a forced route, picks. Matrices that are elsewhere are
// copied there, and back once the work has succeeded.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <type_traits>
#include <utility>

#include "control/routing/size_rule.hpp"
#include "interface/blas/operands.hpp"
#include "interface/edge.hpp"

namespace pumice::blas {

// The part of a matrix that is read, and the part that is written. Only a square one has triangles.
template <class T>
struct Use {
  MatrixArgument<T> matrix{};
  std::optional<magma_uplo_t> read;
  std::optional<magma_uplo_t> written;
  bool may_be_output = false;  // of the same shape, since it is read before anything is written

  [[nodiscard]] Footprint footprint() const {
    const magma_uplo_t part = read.value_or(written.value_or(MagmaFull));
    return footprint_of(matrix, part == written.value_or(part) ? part : MagmaFull, matrix.diag);
  }
};

template <class Other, class T>
void require_unshared(const Use<Other>& other, const Use<T>& use) {
  if (!use.written || other.matrix.argument == use.matrix.argument) return;
  if (other.may_be_output && coincide(other.footprint(), use.footprint())) return;
  require_apart(other.footprint(), use.footprint(), use.matrix.argument);
}

template <class T>
Use<std::remove_const_t<T>> reading(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  auto* data = const_cast<std::remove_const_t<T>*>(a.data);
  return {{column_major(data, a.rows, a.columns, a.column_step), a.argument, part, a.diag}, part, {}};
}

template <class T>
Use<T> updating(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  return {a, part, part};
}

// A Use of any type, as a matrix whose steps count bytes. One with no columns is left alone.
struct StagedMatrix {
  template <class T>
  explicit StagedMatrix(const Use<T>& use)
      : given{reinterpret_cast<std::byte*>(use.matrix.data), use.matrix.rows, use.matrix.columns, sizeof(T),
              use.matrix.column_step * std::int64_t{sizeof(T)}},
        operand(given.columns == 0 ? Operand{nullptr, 0} : use.matrix.operand()),
        is_complex(kIsComplex<T>),
        read(use.read),
        written(use.written) {}

  template <class T>
  [[nodiscard]] Matrix<T> reached_as() const {
    return column_major(reinterpret_cast<T*>(reached.data), given.rows, given.columns,
                        reached.column_step / std::int64_t{sizeof(T)});
  }

  Matrix<std::byte> given;
  Matrix<std::byte> reached{};  // by the executor: `given` itself, or a copy
  Operand operand;
  bool is_complex;
  std::optional<magma_uplo_t> read;
  std::optional<magma_uplo_t> written;
};

// The work is on entries of the first matrix's type.
bool may_move(Caller caller, const DenseWork& work, bool is_complex);
bool moves_staged(Caller caller, const DenseWork& work, const StagedMatrix* matrices, std::size_t count);
void run_staged(Caller caller, const DenseWork& work, StagedMatrix* matrices, std::size_t count,
                const std::function<void(const Executor&)>& body);

// Whether the work would leave the processor that holds its data. It never does during a graph capture.
template <class T, class... More>
bool moves(Caller caller, const DenseWork& work, const Use<T>& first, const Use<More>&... more) {
  if (!may_move(caller, work, kIsComplex<T>)) return false;
  const std::array matrices{StagedMatrix(first), StagedMatrix(more)...};
  return moves_staged(caller, work, matrices.data(), matrices.size());
}

template <class... Ts, class Body, std::size_t... kPlaces>
auto with_reached(const Body& body, const Executor& executor, const StagedMatrix* matrices,
                  std::index_sequence<kPlaces...> /*places*/) {
  return body(executor, matrices[kPlaces].template reached_as<Ts>()...);
}

// Calls body(executor, matrix...) with the matrices as the executor reaches them, waits for it, and returns
// its info, if it has one. Where the GPU turns out to lack the memory for host matrices, it runs again on the
// CPU.
template <class Body, class... Ts>
magma_int_t run_hybrid(Caller caller, const DenseWork& work, const Body& body, const Use<Ts>&... uses) {
  const auto check = [&](const auto& other) { (require_unshared(other, uses), ...); };
  (check(uses), ...);
  std::array<StagedMatrix, sizeof...(Ts)> matrices{StagedMatrix(uses)...};
  magma_int_t info = 0;
  const auto run = [&](const Executor& executor) {
    info = finding_of([&] {
      return with_reached<Ts...>(body, executor, matrices.data(), std::index_sequence_for<Ts...>{});
    });
  };
  run_staged(caller, work, matrices.data(), matrices.size(), std::cref(run));
  return info;
}

}  // namespace pumice::blas
