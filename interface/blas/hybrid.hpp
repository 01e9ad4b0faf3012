// O(n^3) work on the processor that the size rule, or a forced route, picks. Matrices that are elsewhere are
// copied there, and back once the work has succeeded.
#pragma once

#include <functional>
#include <initializer_list>
#include <tuple>
#include <type_traits>

#include "control/routing/size_rule.hpp"
#include "interface/blas/operands.hpp"
#include "interface/edge.hpp"

namespace pumice::blas {

// What a routine does with its part of a matrix. Only a square one has triangles.
template <class T>
struct Use : MatrixArgument<T> {
  bool is_read;
  bool is_written;
  bool may_be_output = false;  // of the same shape, since it is read before anything is written
};

template <class T>
Use<std::remove_const_t<T>> reading(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  auto* data = const_cast<std::remove_const_t<T>*>(a.data);
  return {{column_major(data, a.rows, a.columns, a.column_step), a.argument, part, a.diag}, true, false};
}

template <class T>
Use<T> writing(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  return {{a, a.argument, part}, false, true};
}

template <class T>
Use<T> updating(const MatrixArgument<T>& a, magma_uplo_t part = MagmaFull) {
  return {{a, a.argument, part}, true, true};
}

template <class Other, class T>
void require_unshared(const Use<Other>& other, const Use<T>& use) {
  if (!use.is_written || other.argument == use.argument) return;
  if (other.may_be_output && coincide(other.footprint(), use.footprint())) return;
  require_apart(other.footprint(), use.footprint(), use.argument);
}

// A Use of any type, as a matrix whose steps count bytes. One with no columns is left alone.
struct StagedMatrix {
  template <class T>
  StagedMatrix(const Use<T>& use)
      : given{reinterpret_cast<std::byte*>(use.data), use.rows, use.columns, sizeof(T),
              use.column_step * std::int64_t{sizeof(T)}},
        operand(use.columns == 0 ? Operand{nullptr, 0} : use.operand()),
        part(use.part),
        is_complex(kIsComplex<T>),
        is_read(use.is_read),
        is_written(use.is_written) {}

  template <class T>
  [[nodiscard]] Matrix<T> reached_as() const {
    return column_major(reinterpret_cast<T*>(reached.data), given.rows, given.columns,
                        reached.column_step / std::int64_t{sizeof(T)});
  }

  Matrix<std::byte> given;
  Matrix<std::byte> reached{};  // by the executor: `given` itself, or a copy
  Operand operand;
  magma_uplo_t part;
  bool is_complex;
  bool is_read;
  bool is_written;
  Residency residency{};
};

// Whether the work would leave the processor that holds its data. It never does during a graph capture. The
// work is on entries of the first matrix's type. may_move answers for most calls without locating a pointer.
bool may_move(Caller caller, const DenseWork& work, bool is_complex);
bool moves(Caller caller, const DenseWork& work, std::initializer_list<StagedMatrix> given);

void run_staged(Caller caller, const DenseWork& work, std::initializer_list<StagedMatrix> given,
                const std::function<void(const Executor&, const StagedMatrix*)>& body);

// Calls body(executor, matrix...) with the matrices as the executor reaches them, waits for it, and returns
// its info, if it has one. Where the GPU turns out to lack the memory for host matrices, it runs again on the
// CPU.
template <class Body, class... Ts>
magma_int_t run_hybrid(Caller caller, const DenseWork& work, const Body& body, const Use<Ts>&... uses) {
  const auto check = [&](const auto& other) { (require_unshared(other, uses), ...); };
  (check(uses), ...);
  magma_int_t info = 0;
  const auto run = [&](const Executor& executor, const StagedMatrix* staged) {
    const auto next = [&staged] { return staged++; };
    const std::tuple<const Executor&, Matrix<Ts>...> reached{executor, next()->template reached_as<Ts>()...};
    info = finding_of([&] { return std::apply(body, reached); });
  };
  run_staged(caller, work, {uses...}, std::cref(run));
  return info;
}

}  // namespace pumice::blas
