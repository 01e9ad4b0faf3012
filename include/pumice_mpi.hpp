// The reductions of magma_mpi.h on pumice.hpp's containers and views. Link with -lpumice_mpi.
//
// Each is collective and waits. A rank passes its own part, and every rank gets the bits that one call on the
// whole vector gives. If one rank's arguments are refused, or the ranks disagree, all throw the same code.
#pragma once

#include "magma_mpi.h"
#include "pumice.hpp"

#include "pumice_hide_macros.hpp"

namespace pumice {
inline namespace v2 {
namespace detail {

// `bind` checks the arguments. A rank that it refuses still meets the others, with a count that C refuses.
template <class Bind>
auto bound_or_failed(MPI_Comm comm, const Bind& bind) {
  try {
    return bind();
  } catch (const std::exception& error) {
    initialize();
    const magma_int_t pending = pumice_exchange_last_error(MAGMA_SUCCESS);
    const magma_int_t code =
        magma_sdot_batched_strided_mpi(0, nullptr, 1, 0, nullptr, 1, 0, nullptr, -1, comm, nullptr);
    pumice_exchange_last_error(pending);
    throw Error(code, error.what());
  }
}

}  // namespace detail
}  // namespace v2
}  // namespace pumice

#include "pumice_routines_mpi.hpp"

#include "pumice_restore_macros.hpp"
