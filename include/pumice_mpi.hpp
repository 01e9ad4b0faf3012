// The reductions of magma_mpi.h on pumice.hpp's containers and views. Link with -lpumice_mpi.
//
// Each is collective and waits. A rank passes its own part, and every rank gets the bits that one call on the
// whole vector gives. If one rank's arguments are refused, every rank throws.
#pragma once

#include "magma_mpi.h"
#include "pumice.hpp"

#include "pumice_hide_macros.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

// `bind` checks the arguments and gives a call that lacks its last ones. A rank that it refuses must still
// meet the others: `fail` joins their collective with arguments that the C routine refuses.
template <class Bind, class Fail>
auto bound_or_failed(const Bind& bind, const Fail& fail) {
  try {
    return bind();
  } catch (const Error&) {
    fail();
    throw;
  }
}

template <class Value, class Routine, class X>
Value across_ranks(Routine routine, const X& x, MPI_Comm comm, magma_queue_t queue) {
  queue = or_default(queue);
  const auto v =
      bound_or_failed([&] { return strided(x); }, [&] { routine(0, nullptr, 1, nullptr, comm, queue); });
  Value result{};
  check(status_of(routine, v.n, v.x, v.incx, &result, comm, queue));
  return result;
}

template <class Value, class Routine, class X, class Y>
Value pair_across_ranks(Routine routine, const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue) {
  queue = or_default(queue);
  const auto [v, w] = bound_or_failed([&] { return paired(x, y); },
                                      [&] { routine(0, nullptr, 1, nullptr, 1, nullptr, comm, queue); });
  Value result{};
  check(status_of(routine, v.size(), v.data(), v.stride(), w.data(), w.stride(), &result, comm, queue));
  return result;
}

// A rank whose matrix is refused must still join an allreduce of the right length.
template <class Matrix>
int64_t unchecked_columns(const Matrix& a) {
  if constexpr (kIsA<MatrixSpan, Matrix>) {
    return a.cols();
  } else if constexpr (kIsA<MatrixView, Matrix>) {
    return a.cols;
  } else {
    const std::vector<Axis> axes = axes_of(a);
    return axes.size() >= 2 ? axes[1].extent : 1;
  }
}

}  // namespace detail

namespace mpi {

template <class X>
detail::RealOf<X> norm_2(const X& x, MPI_Comm comm, magma_queue_t queue = nullptr) {
  return detail::across_ranks<detail::RealOf<X>>(
      detail::pick<detail::EntryOf<X>>(magma_snrm2_mpi, magma_dnrm2_mpi, magma_scnrm2_mpi, magma_dznrm2_mpi),
      x, comm, queue);
}

template <class X>
detail::RealOf<X> asum(const X& x, MPI_Comm comm, magma_queue_t queue = nullptr) {
  return detail::across_ranks<detail::RealOf<X>>(
      detail::pick<detail::EntryOf<X>>(magma_sasum_mpi, magma_dasum_mpi, magma_scasum_mpi, magma_dzasum_mpi),
      x, comm, queue);
}

template <class X>
detail::EntryOf<X> sum(const X& x, MPI_Comm comm, magma_queue_t queue = nullptr) {
  return detail::across_ranks<detail::EntryOf<X>>(
      detail::pick<detail::EntryOf<X>>(magma_ssum_mpi, magma_dsum_mpi, magma_csum_mpi, magma_zsum_mpi), x,
      comm, queue);
}

template <class X, class Y>
detail::RealOf<X> norm_2_diff(const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue = nullptr) {
  return detail::pair_across_ranks<detail::RealOf<X>>(
      detail::pick<detail::EntryOf<X>>(magma_snrm2_diff_mpi, magma_dnrm2_diff_mpi, magma_scnrm2_diff_mpi,
                                       magma_dznrm2_diff_mpi),
      x, y, comm, queue);
}

template <class X, class Y>
detail::EntryOf<X> dot(const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue = nullptr) {
  return detail::pair_across_ranks<detail::EntryOf<X>>(
      detail::pick<detail::EntryOf<X>>(magma_sdot_mpi, magma_ddot_mpi, magma_cdotc_mpi, magma_zdotc_mpi), x,
      y, comm, queue);
}

template <class X, class Y>
detail::EntryOf<X> dotu(const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue = nullptr) {
  return detail::pair_across_ranks<detail::EntryOf<X>>(
      detail::pick<detail::EntryOf<X>>(magma_sdot_mpi, magma_ddot_mpi, magma_cdotu_mpi, magma_zdotu_mpi), x,
      y, comm, queue);
}

// All the dots for one allreduce. Every rank's x must have the same number of columns.
template <class X, class Y, class Results>
void dot_cols(const X& x, const Y& y, Results&& results, MPI_Comm comm, magma_queue_t queue = nullptr) {
  constexpr auto routine =
      detail::pick<detail::EntryOf<X>>(magma_sdot_batched_strided_mpi, magma_ddot_batched_strided_mpi,
                                       magma_cdotc_batched_strided_mpi, magma_zdotc_batched_strided_mpi);
  queue = detail::or_default(queue);
  const int64_t count = detail::unchecked_columns(x);
  const auto call =
      detail::bound_or_failed([&] { return detail::of_column_pairs(routine, x, y, results); },
                              [&] { routine(0, nullptr, 1, 0, nullptr, 1, 0, nullptr, count, comm, queue); });
  detail::check(call(comm, queue));
}

}  // namespace mpi
}  // namespace v1
}  // namespace pumice

#include "pumice_restore_macros.hpp"
