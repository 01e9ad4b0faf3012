/* Which eigenvalues a routine finds: all, those in an interval of values, or those in a range of indices. */
#ifndef PUMICE_RANGE_H
#define PUMICE_RANGE_H

#include "pumice_types.h"

typedef enum PUMICE_ENUM_BASE { MagmaRangeAll = 311, MagmaRangeV = 312, MagmaRangeI = 313 } magma_range_t;

#endif /* PUMICE_RANGE_H */
