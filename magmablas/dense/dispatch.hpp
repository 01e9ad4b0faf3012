// Runs a routine of BLAS or LAPACK on the arithmetic that the queue asks for.
//
//   dispatch(executor, &Blas<T>::trsm, MagmaLeft, {MagmaUpper}, one, a, b);
#pragma once

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <type_traits>

#include "control/errors/error.hpp"
#include "control/routing/log.hpp"
#include "magmablas/vendor/blas_library.hpp"
#include "magmablas/vendor/lapack_library.hpp"

namespace pumice::dense {

template <class T>
using Blas = vendor::BlasLibrary<T>;
template <class T>
using Lapack = vendor::Factorisations<T>;

template <class T>
struct Repeatable {
  static const Blas<T>& blas();
  static const Lapack<T>& lapack();
};

template <class T>
const Blas<T>& library_for(const Executor& executor, bool vendors, const Blas<T>* /*kind*/) {
  return vendors ? Blas<T>::of(executor) : Repeatable<T>::blas();
}

template <class T>
const Lapack<T>& library_for(const Executor& executor, bool vendors, const Lapack<T>* /*kind*/) {
  return vendors ? vendor::LapackLibrary<T>::of(executor) : Repeatable<T>::lapack();
}

// The vendors index with 32 bits in places, and CUDA's libraries load a complex entry in one piece.
template <class T>
bool vendor_reaches(const Executor& executor, T* data, std::int64_t count, std::int64_t step) {
  return std::abs(step) < std::numeric_limits<int>::max() / greater<std::int64_t>(count, 1) &&
         (!executor.on_gpu() || reinterpret_cast<std::uintptr_t>(data) % sizeof(T) == 0);
}

template <class T>
bool vendor_takes(const Executor& executor, const Matrix<T>& a) {
  return vendor_reaches(executor, a.data, a.columns, a.column_step);
}

template <class T>
bool vendor_takes(const Executor& executor, const vendor::Vector<T>& x) {
  return vendor_reaches(executor, x.data, x.length, x.inc);
}

// OpenBLAS takes a beta of NaN for 0.
template <class Other>
bool vendor_takes(const Executor& /*executor*/, const Other& other) {
  if constexpr (kIsComplex<Other> || std::is_floating_point_v<Other>)
    return !std::isnan(real_part(other)) && !std::isnan(imag_part(other));
  return true;
}

// A vendor refuses a call before it writes anything, and ours then takes over.
template <class Result, class Library, class... Arguments>
Result dispatch(const Executor& executor, Result (Library::*routine)(const Executor&, Arguments...) const,
                std::common_type_t<Arguments>... arguments) {
  constexpr const Library* kKind = nullptr;
  if (executor.uses_vendor() && (vendor_takes(executor, arguments) && ...)) {
    const bool had_run = vendor_has_run;
    try {
      return (library_for(executor, true, kKind).*routine)(executor, arguments...);
    } catch (const Error& error) {
      if (error.code() != MAGMA_ERR_NOT_SUPPORTED) throw;
      vendor_has_run = had_run;
    }
  }
  return (library_for(executor, false, kKind).*routine)(executor, arguments...);
}

}  // namespace pumice::dense
