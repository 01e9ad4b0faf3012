// What the factorisations' entry points share.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

#include "interface/blas/hybrid.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::lapack {

using blas::checked_matrix;
using blas::Matrix;
using blas::reading;
using blas::updating;

// Returns the info that body(call, matrix...) gives.
template <class Body, class... Uses>
magma_int_t solve(Caller caller, const DenseWork& work, const Body& body, const Uses&... uses) {
  magma_int_t info = 0;
  const auto keep_info = [&](const Call& call, auto... matrices) { info = body(call, matrices...); };
  blas::run_hybrid(caller, work, keep_info, uses...);
  return info;
}

template <class T>
void require_host_array(const T* array, int argument) {
  require_pointer(array, argument);
  if (!cpu_reaches(locate(array).residency))
    fail_argument(MAGMA_ERR_INVALID_PTR, argument, "it is in device memory, and must be in host memory");
}

// A caller's workspace, whose size is the next argument. Each side finds its own memory, so this is only
// checked, and told its least size.
template <class T>
class WorkArgument {
 public:
  // A size that magma_int_t cannot count is not asked of the caller.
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

// to = from, on one part.
template <class T>
void copy_part(const Call& call, magma_uplo_t part, Matrix<T> from, Matrix<T> to) {
  const updates::Region region{from.rows, from.columns, updates::part_of(part)};
  updates::run<T>(call, updates::Copy<T>{},
                  updates::matrix_sweep(region, from.data, from.ld, to.data, to.ld));
}

}  // namespace pumice::lapack
