/* Generated from tools/generate/table.py by `make generate`. Do not edit. */

/* MAGMA's names for pointers to operands. */
#ifndef PUMICE_POINTERS_H
#define PUMICE_POINTERS_H

#include "pumice_types.h"

typedef float* magmaFloat_ptr;
typedef const float* magmaFloat_const_ptr;
typedef double* magmaDouble_ptr;
typedef const double* magmaDouble_const_ptr;
typedef magmaFloatComplex* magmaFloatComplex_ptr;
typedef const magmaFloatComplex* magmaFloatComplex_const_ptr;
typedef magmaDoubleComplex* magmaDoubleComplex_ptr;
typedef const magmaDoubleComplex* magmaDoubleComplex_const_ptr;
typedef magmaHalf* magmaHalf_ptr;
typedef const magmaHalf* magmaHalf_const_ptr;
typedef magma_int_t* magmaInt_ptr;
typedef const magma_int_t* magmaInt_const_ptr;
typedef void* magma_ptr;
typedef const void* magma_const_ptr;
typedef magma_index_t* magmaIndex_ptr;
typedef const magma_index_t* magmaIndex_const_ptr;

#endif /* PUMICE_POINTERS_H */
