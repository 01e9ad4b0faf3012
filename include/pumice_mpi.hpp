// The reductions of magma_mpi.h on pumice.hpp's containers and views. Link with -lpumice_mpi.
//
// Each is collective and waits. A rank passes its own part, and every rank gets the bits that one call on the
// whole vector gives. If one rank's arguments are refused, or the ranks disagree, all throw the same code.
#pragma once

#include "magma_mpi.h"
#include "pumice.hpp"

#include "pumice_hide_macros.hpp"

namespace pumice {
inline namespace v1 {
namespace detail {

// `bind` checks the arguments. A rank that it refuses still meets the others, with a count that C refuses.
template <class Bind>
auto bound_or_failed(MPI_Comm comm, const Bind& bind) {
  try {
    initialize();
    return bind();
  } catch (const std::exception& error) {
    throw Error(status_of(magma_sdot_batched_strided_mpi, 0, nullptr, 1, 0, nullptr, 1, 0, nullptr, -1, comm,
                          nullptr),
                error.what());
  }
}

template <class Value, class Routine, class X>
Value across_ranks(Routine routine, const X& x, MPI_Comm comm, magma_queue_t queue) {
  const auto v = bound_or_failed(comm, [&] { return strided(x); });
  Value result{};
  check(status_of(routine, v.n, v.x, v.incx, &result, comm, queue));
  return result;
}

template <class Value, class Routine, class X, class Y>
Value pair_across_ranks(Routine routine, const X& x, const Y& y, MPI_Comm comm, magma_queue_t queue) {
  const auto [v, w] = bound_or_failed(comm, [&] { return paired(x, y); });
  Value result{};
  check(status_of(routine, v.size(), v.data(), v.stride(), w.data(), w.stride(), &result, comm, queue));
  return result;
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

// All the dots in one collective.
template <class X, class Y, class Results>
void dot_cols(const X& x, const Y& y, Results&& results, MPI_Comm comm, magma_queue_t queue = nullptr) {
  constexpr auto routine =
      detail::pick<detail::EntryOf<X>>(magma_sdot_batched_strided_mpi, magma_ddot_batched_strided_mpi,
                                       magma_cdotc_batched_strided_mpi, magma_zdotc_batched_strided_mpi);
  const auto call =
      detail::bound_or_failed(comm, [&] { return detail::of_column_pairs(routine, x, y, results); });
  detail::check(call(comm, queue));
}

}  // namespace mpi
}  // namespace v1
}  // namespace pumice

#include "pumice_restore_macros.hpp"
