/* More of MAGMA's constants, and its inline helpers. */
#ifndef PUMICE_AUXILIARY_H
#define PUMICE_AUXILIARY_H

#include "pumice_options.h"

/* For x >= 0 and y > 0. */
PUMICE_INLINE magma_int_t magma_ceildiv(magma_int_t x, magma_int_t y) {
  return (x / y) + (x % y > 0 ? 1 : 0);
}
PUMICE_INLINE magma_int_t magma_roundup(magma_int_t x, magma_int_t y) { return magma_ceildiv(x, y) * y; }

#endif /* PUMICE_AUXILIARY_H */
