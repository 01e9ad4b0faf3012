/* Generated from interface/routines/ by `make generate`. Do not edit. */

/* Pumice's whole C interface. Valid C99 and C++; needs none of CUDA's headers. */
#ifndef PUMICE_MAGMA_V2_H
#define PUMICE_MAGMA_V2_H

#include "pumice_auxiliary.h"
#include "pumice_batched.h"
#include "pumice_blas.h"
#include "pumice_copies.h"
#include "pumice_cublas.h"
#include "pumice_half.h"
#include "pumice_lapack.h"
#include "pumice_reductions.h"
#include "pumice_runtime.h"
#include "pumice_scalars.h"
#include "pumice_types.h"
#include "pumice_updates.h"
#include "pumice_vbatched.h"

#endif /* PUMICE_MAGMA_V2_H */
