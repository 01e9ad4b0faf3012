// From checked arguments to a Call on the processor that holds the data.
#pragma once

#include "control/queues/call.hpp"
#include "interface/arguments.hpp"
#include "magmablas/updates/updates.hpp"

namespace pumice::updates {

inline Part require_part(magma_uplo_t uplo, int argument) {
  require(uplo == MagmaFull || uplo == MagmaUpper || uplo == MagmaLower, argument,
          "it is none of MagmaFull, MagmaUpper and MagmaLower");
  return part_of(uplo);
}

// From the lowest to the end of the highest of m x n entries, m and n > 0, which lie inc and ld apart.
template <class T>
size_t span_bytes(int64_t m, int64_t inc, int64_t n = 1, int64_t ld = 0) {
  const auto reach = [](int64_t count, int64_t step) {
    return static_cast<size_t>(count - 1) *
           (step < 0 ? -static_cast<size_t>(step) : static_cast<size_t>(step));
  };
  return (reach(m, inc) + reach(n, ld) + 1) * sizeof(T);
}

template <class T>
Operand vector_operand(const T* x, int64_t n, int64_t inc, int argument) {
  return {x, argument, span_bytes<T>(n, inc)};
}

template <class T>
Operand matrix_operand(const T* a, int64_t m, int64_t n, int64_t ld, int argument) {
  return {a, argument, span_bytes<T>(m, 1, n, ld)};
}

// Starts a call that moves `entries` entries of each operand, none of which may be NULL.
template <class T>
Call stream_through(Caller caller, std::initializer_list<Operand> operands, int64_t entries) {
  for (const Operand& operand : operands) require_pointer(operand.data, operand.argument);
  const auto bytes = entries * static_cast<int64_t>(sizeof(T) * operands.size());
  return {caller.routine, caller.queue, Work::kStreaming, operands, entries, bytes};
}

}  // namespace pumice::updates
