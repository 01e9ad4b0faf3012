/* The updates and BLAS 2 and 3 together. */
#ifndef PUMICE_LAYER_H
#define PUMICE_LAYER_H

#include "pumice_blas.h"
#include "pumice_updates.h"

#endif /* PUMICE_LAYER_H */
