// From checked arguments to the engine on the side that holds the data.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "control/call.hpp"
#include "control/error.hpp"
#include "interface/arguments.hpp"
#include "magmablas/updates/cpu/engines.hpp"
#include "magmablas/updates/cuda/engines.hpp"

namespace pumice::updates {

inline Part part_of(magma_uplo_t uplo) {
  if (uplo == MagmaFull) return Part::kFull;
  return uplo == MagmaUpper ? Part::kUpper : Part::kLower;
}

inline Part require_triangle(magma_uplo_t uplo, int argument) {
  require_uplo(uplo, argument);
  return part_of(uplo);
}

inline Part require_part(magma_uplo_t uplo, int argument) {
  require_uplo_or_full(uplo, argument);
  return part_of(uplo);
}

// Starts a call that moves `entries` entries of each operand, none of which may be NULL.
template <class T>
Call stream_through(Caller caller, std::initializer_list<Operand> operands, int64_t entries) {
  for (const Operand& operand : operands) require_pointer(operand.data, operand.argument);
  const auto bytes = entries * static_cast<int64_t>(sizeof(T) * operands.size());
  return {caller.routine, caller.queue, Work::kStreaming, operands, entries, bytes};
}

template <class T>
void run(const Call& call, const Operation<T>& op, const Sweep<T>& sweep) {
  if (call.on_gpu()) {
    GpuEngines<T>::elementwise(op, sweep, call.queue().stream());
  } else {
    CpuEngines<T>::elementwise(op, sweep, call.threads());
  }
}

// y = beta * y as BLAS means it: with beta = 0, y is not read. A real beta scales the two parts separately.
template <class T>
void run_beta(const Call& call, T beta, const Sweep<T>& sweep) {
  if (is_zero(beta)) {
    run<T>(call, Fill<T>{{}, T{}}, sweep);
  } else if (is_zero(imag_part(beta))) {
    run<T>(call, Scale<T, RealOf<T>>{{}, real_part(beta)}, sweep);
  } else {
    run<T>(call, Scale<T>{{}, beta}, sweep);
  }
}

}  // namespace pumice::updates
