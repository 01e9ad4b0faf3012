// What the factorisations' entry points share.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>

#include "control/queues/library.hpp"
#include "interface/blas/hybrid.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/thin_drivers.hpp"
#include "magmablas/spectral/ops/small.hpp"

namespace pumice::lapack {

using blas::reading;
using blas::require_first;
using blas::run_hybrid;
using blas::updating;
using dense::Lapack;
using dense::ThinDrivers;

// LAPACK, unlike MAGMA's BLAS, wants a positive leading dimension even of an empty matrix.
template <class T>
blas::MatrixArgument<T> checked_matrix(T* data, std::int64_t rows, std::int64_t columns, std::int64_t ld,
                                       int argument) {
  require_ld(ld, rows, argument + 1);
  return {column_major(data, rows, columns, ld), argument};
}

inline void require_host_array(const void* array, int argument) {
  require_pointer(array, argument);
  if (!cpu_reaches(locate(array).residency))
    fail_argument(MAGMA_ERR_INVALID_PTR, argument, "it is in device memory, and must be in host memory");
}

// The size of a workspace that asks how large it must be.
inline constexpr magma_int_t kQuery = -1;

// A workspace's size as one of its entries. It is rounded up where a float cannot hold it.
template <class T>
T size_as_entry(double size) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(size);
  } else {
    const auto rounded = static_cast<RealOf<T>>(size);
    return from_real<T>(rounded < size ? std::nextafter(rounded, 2 * rounded) : rounded);
  }
}

// A caller's workspace, whose size is the next argument. The routines allocate their own memory, so this is
// only checked, and gets the minimum size in its first entry.
template <class T>
class Workspace {
 public:
  // A minimum size that does not fit magma_int_t is not required of the caller.
  Workspace(T* data, double least, magma_int_t size, int argument)
      : data_(data), least_(least < kCountable ? std::max(least, 1.0) : 1), is_query_(size == kQuery) {
    require_host_array(data, argument);
    require(is_query_ || static_cast<double>(size) >= least_, argument + 1, "the workspace is too small");
  }

  void tell_size() const { *data_ = size_as_entry<T>(least_); }

  // Returns run()'s info, unless the call is a query.
  template <class Run>
  [[nodiscard]] magma_int_t around(const Run& run) const {
    const magma_int_t info = is_query_ ? 0 : run();
    tell_size();
    return info;
  }

 private:
  static constexpr double kCountable =
      std::numeric_limits<int>::max() * (sizeof(magma_int_t) > sizeof(int) ? 0x1p21 : 0.999);

  T* data_;
  double least_;
  bool is_query_;
};

// The same for a workspace in any memory, which only a query touches.
template <class T, class Run>
magma_int_t around_any_workspace(Caller caller, T* work, magma_int_t least, magma_int_t size, int argument,
                                 const Run& run) {
  require(size == kQuery || size >= least, argument + 1, "the workspace is too small");
  if (size != kQuery) return run();
  require_pointer(work, argument);
  const T entry = size_as_entry<T>(std::max<double>(least, 1));
  deliver_from_host(caller.queue, work, &entry, sizeof entry);
  return 0;
}

// No routine here uses MAGMA's block sizes, but callers size their workspaces with them. This is its own for
// getri and hetrd. Callers mix the precisions, so all get the same.
inline magma_int_t block_size(Caller /*caller*/, magma_int_t /*m*/, magma_int_t /*n*/ = 0) { return 64; }

// The work of a single eigenproblem or SVD. A small one is a long chain of rotations, which the host runs
// several times faster than a GPU's thread. So it comes to the host even from device memory, unless the queue
// asks for a route or for the vendor.
inline DenseWork spectral_work(Caller caller, std::int64_t m, std::int64_t n) {
  const Queue& queue = resolve_queue(caller.queue);
  const bool is_free = queue.forced_route() == MagmaRouteAuto && queue.math() == MagmaMathRepeatable;
  return {Dense::kEigen, m, n, std::min(m, n),
          is_free && spectral::is_small(m, n) ? std::optional(Processor::kCpu) : std::nullopt};
}

}  // namespace pumice::lapack
