// The forms of a reduction across ranks. They return a status, and throw nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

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
magma_int_t of_pair(Caller caller, pumice_sum_kind_t kind, int64_t n, const T* x, int64_t incx, const T* y,
                    int64_t incy, Result* result, MPI_Comm comm) {
  return reduce_across_ranks(
      {caller, {kind, element_type<T>()}, {n, x, incx, y, incy}, {}, sizeof(Result), comm}, result);
}

template <class T, class Result>
magma_int_t of_vector(Caller caller, pumice_sum_kind_t kind, int64_t n, const T* x, int64_t incx,
                      Result* result, MPI_Comm comm) {
  return of_pair<T>(caller, kind, n, x, incx, nullptr, 0, result, comm);
}

template <class T>
magma_int_t of_each_pair(Caller caller, pumice_sum_kind_t kind, int64_t n, const T* x, int64_t incx,
                         int64_t stridex, const T* y, int64_t incy, int64_t stridey, T* results,
                         int64_t count, MPI_Comm comm) {
  const pumice_batch_t batch{stridex, stridey, count};
  return reduce_across_ranks(
      {caller, {kind, element_type<T>()}, {n, x, incx, y, incy}, batch, sizeof(T), comm}, results);
}

}  // namespace pumice::mpi
