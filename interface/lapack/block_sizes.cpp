// MAGMA's block sizes. No routine here uses one, but callers size their workspaces with them.
#include "pumice_lapack.h"

namespace {

// MAGMA's own, for getri and hetrd. Callers mix the precisions, so all get the same.
constexpr magma_int_t kBlockSize = 64;

}  // namespace

#define PUMICE_OF_ORDER(name) \
  extern "C" magma_int_t name(magma_int_t /*n*/) { return kBlockSize; }
PUMICE_OF_ORDER(magma_get_spotrf_nb)
PUMICE_OF_ORDER(magma_get_dpotrf_nb)
PUMICE_OF_ORDER(magma_get_cpotrf_nb)
PUMICE_OF_ORDER(magma_get_zpotrf_nb)
PUMICE_OF_ORDER(magma_get_sgetri_nb)
PUMICE_OF_ORDER(magma_get_dgetri_nb)
PUMICE_OF_ORDER(magma_get_cgetri_nb)
PUMICE_OF_ORDER(magma_get_zgetri_nb)
PUMICE_OF_ORDER(magma_get_ssytrd_nb)
PUMICE_OF_ORDER(magma_get_dsytrd_nb)
PUMICE_OF_ORDER(magma_get_chetrd_nb)
PUMICE_OF_ORDER(magma_get_zhetrd_nb)

#define PUMICE_OF_SHAPE(name) \
  extern "C" magma_int_t name(magma_int_t /*m*/, magma_int_t /*n*/) { return kBlockSize; }
PUMICE_OF_SHAPE(magma_get_sgetrf_nb)
PUMICE_OF_SHAPE(magma_get_dgetrf_nb)
PUMICE_OF_SHAPE(magma_get_cgetrf_nb)
PUMICE_OF_SHAPE(magma_get_zgetrf_nb)
PUMICE_OF_SHAPE(magma_get_sgeqrf_nb)
PUMICE_OF_SHAPE(magma_get_dgeqrf_nb)
PUMICE_OF_SHAPE(magma_get_cgeqrf_nb)
PUMICE_OF_SHAPE(magma_get_zgeqrf_nb)
