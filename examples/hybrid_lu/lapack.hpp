// The host LAPACK routines that this example calls.
#pragma once

#include "magma_v2.h"

extern "C" {
void sgetrf_(const magma_int_t* m, const magma_int_t* n, float* a, const magma_int_t* lda, magma_int_t* ipiv,
             magma_int_t* info);
void dgesv_(const magma_int_t* n, const magma_int_t* nrhs, double* a, const magma_int_t* lda,
            magma_int_t* ipiv, double* b, const magma_int_t* ldb, magma_int_t* info);
}
