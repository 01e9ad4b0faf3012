// What the factorisations' entry points share.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "interface/blas/hybrid.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::lapack {

using blas::reading;
using blas::run_hybrid;
using blas::updating;
using dense::Blas;
using dense::dispatch;
using dense::Lapack;

// LAPACK, unlike MAGMA's BLAS, wants a positive leading dimension even of an empty matrix.
template <class T>
blas::MatrixArgument<T> checked_matrix(T* data, std::int64_t rows, std::int64_t columns, std::int64_t ld,
                                       int argument) {
  require_ld(ld, rows, argument + 1);
  return blas::checked_matrix(data, rows, columns, ld, argument);
}

template <class T>
void require_host_array(const T* array, int argument) {
  require_pointer(array, argument);
  if (!cpu_reaches(locate(array).residency))
    fail_argument(MAGMA_ERR_INVALID_PTR, argument, "it is in device memory, and must be in host memory");
}

// The checked arguments n, nrhs, A, lda, perhaps ipiv, B and ldb of a solve, where n is argument `first`.
template <class T>
class System {
 public:
  System(magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, T* b, magma_int_t ldb, int first,
         std::optional<const magma_int_t*> ipiv = std::nullopt) {
    require_size(n, first);
    require_size(nrhs, first + 1);
    a_ = checked_matrix(a, n, n, lda, first + 2);
    b_ = checked_matrix(b, n, nrhs, ldb, first + (ipiv ? 5 : 4));
    if (ipiv && !b_.empty()) require_host_array(*ipiv, first + 4);
  }

  // Both call body(executor, A, B) unless B is empty. The first only reads that part of A.
  template <class Body>
  [[nodiscard]] magma_int_t solve(Caller caller, const DenseWork& work, magma_uplo_t part,
                                  const Body& body) const {
    return b_.empty() ? 0 : run_hybrid(caller, work, body, reading(a_, part), updating(b_));
  }
  template <class Body>
  [[nodiscard]] magma_int_t factor_and_solve(Caller caller, const DenseWork& work, magma_uplo_t part,
                                             const Body& body) const {
    return b_.empty() ? 0 : run_hybrid(caller, work, body, updating(a_, part), updating(b_));
  }

 private:
  blas::MatrixArgument<T> a_{};
  blas::MatrixArgument<T> b_{};
};

// A caller's workspace, whose size is the next argument. The routines allocate their own memory, so this is
// only checked, and gets the minimum size in its first entry.
template <class T>
class WorkArgument {
 public:
  // A minimum size that does not fit magma_int_t is not required of the caller.
  WorkArgument(T* data, double least, magma_int_t size, bool is_query, int argument)
      : data_(data), least_(least < kCountable ? std::max(least, 1.0) : 1) {
    require_host_array(data, argument);
    require(is_query || static_cast<double>(size) >= least_, argument + 1, "the workspace is too small");
  }

  void tell_size() const { *data_ = entry_for(least_); }

  // Rounded up, where a float cannot hold it.
  static T entry_for(double size) {
    if constexpr (std::is_integral_v<T>) {
      return static_cast<T>(size);
    } else {
      const auto rounded = static_cast<RealOf<T>>(size);
      return from_real<T>(rounded < size ? std::nextafter(rounded, 2 * rounded) : rounded);
    }
  }

 private:
  static constexpr double kCountable =
      std::numeric_limits<int>::max() * (sizeof(magma_int_t) > sizeof(int) ? 0x1p21 : 0.999);

  T* data_;
  double least_;
};

inline constexpr magma_int_t kQuery = -1;

}  // namespace pumice::lapack
