// MAGMA's block sizes. No routine here uses one, but callers size their workspaces with them.
#pragma once

#include "interface/arguments.hpp"

namespace pumice::lapack {

// MAGMA's own, for getri and hetrd. Callers mix the precisions, so all get the same.
inline magma_int_t block_size(Caller /*caller*/, magma_int_t /*m*/, magma_int_t /*n*/ = 0) { return 64; }

}  // namespace pumice::lapack
