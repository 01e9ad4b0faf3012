// What the factorisations' entry points share.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "interface/blas/hybrid.hpp"
#include "magmablas/dense/dispatch.hpp"

namespace pumice::lapack {

using blas::run_hybrid;
using dense::Lapack;

// LAPACK, unlike MAGMA's BLAS, wants a positive leading dimension even of an empty matrix.
template <class... Arguments>
void require_legal(const Arguments&... arguments) {
  blas::require_legal<require_ld>(arguments...);
}

// Unless the routine has no such argument.
[[gnu::noinline]] inline void require_host_array(const void* array, int place) {
  if (place == 0) return;
  require_pointer(array, place);
  if (!cpu_reaches(locate(array).residency))
    fail_argument(MAGMA_ERR_INVALID_PTR, place, "it is in device memory, and must be in host memory");
}

// A caller's workspace. The routines allocate their own memory, so this is only checked, and gets the minimum
// size in its first entry.
template <class T>
struct Workspace {
  int place = 0;
  T* data = nullptr;
  magma_int_t size = 0;

  [[nodiscard]] bool is_query() const { return size == -1; }

  [[gnu::noinline]] void require_room(double least, bool in_query) const {
    require_host_array(data, place);
    require(place == 0 || in_query || static_cast<double>(size) >= required(least), place + 1, kTooSmall);
  }
  [[gnu::noinline]] void tell_size(double least) const {
    if (place != 0) *data = as_entry(required(least));
  }

  // Returns run()'s info, unless the call is a query.
  template <class Run>
  [[nodiscard]] magma_int_t around(double least, const Run& run) const {
    require_room(least, is_query());
    const magma_int_t info = is_query() ? 0 : run();
    tell_size(least);
    return info;
  }

  // The same for a workspace in any memory, which only a query touches.
  template <class Run>
  [[nodiscard]] magma_int_t around_in_any_memory(Caller caller, std::int64_t least, const Run& run) const {
    require(is_query() || size >= least, place + 1, kTooSmall);
    if (!is_query()) return run();
    require_pointer(data, place);
    const T entry = as_entry(std::max<double>(least, 1));
    deliver_from_host(caller.queue, data, &entry, sizeof entry);
    return 0;
  }

 private:
  static constexpr const char* kTooSmall = "the workspace is too small";

  // A minimum size that does not fit magma_int_t is not required of the caller.
  static double required(double least) {
    constexpr double kCountable =
        std::numeric_limits<int>::max() * (sizeof(magma_int_t) > sizeof(int) ? 0x1p21 : 0.999);
    return least < kCountable ? std::max(least, 1.0) : 1;
  }

  // It is rounded up where a float cannot hold it.
  static T as_entry(double least) {
    const auto rounded = static_cast<RealOf<T>>(least);
    if constexpr (std::is_integral_v<T>) {
      return rounded;
    } else {
      return from_real<T>(rounded < least ? std::nextafter(rounded, 2 * rounded) : rounded);
    }
  }
};

// No routine here uses MAGMA's block sizes, but callers size their workspaces with them. This is its own for
// getri and hetrd. Callers mix the precisions, so all get the same.
inline magma_int_t block_size(Caller /*caller*/, magma_int_t /*m*/, magma_int_t /*n*/ = 0) { return 64; }

}  // namespace pumice::lapack
