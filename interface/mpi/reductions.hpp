// A reduction across ranks. It returns a status, and throws nothing.
#pragma once

#include <optional>

#include "interface/arguments.hpp"
#include "magma_mpi.h"
#include "magmablas/common/scalar.hpp"
#include "pumice_partial_sums.h"

namespace pumice::mpi {

// One sum, or a batch of dots.
struct Job {
  Caller caller;
  pumice_sum_t sum;
  pumice_operands_t operands;
  std::optional<pumice_batch_t> batch;
  int64_t result_bytes;  // of one; a batch's elements are as large
  MPI_Comm comm;

  [[nodiscard]] int64_t count() const { return batch ? batch->count : 1; }
};

magma_int_t reduce_across_ranks(const Job& job, void* results) noexcept;

template <class T>
constexpr magma_element_t element_type() {
  if (std::is_same_v<RealOf<T>, float>) return kIsComplex<T> ? MagmaComplexFloat : MagmaRealFloat;
  return kIsComplex<T> ? MagmaComplexDouble : MagmaRealDouble;
}

template <class T, class Result>
magma_int_t reduce(Caller caller, pumice_sum_kind_t kind, pumice_operands_t operands, Result* results,
                   MPI_Comm comm, std::optional<pumice_batch_t> batch = {}) {
  return reduce_across_ranks({caller, {kind, element_type<T>()}, operands, batch, sizeof(Result), comm},
                             results);
}

}  // namespace pumice::mpi
