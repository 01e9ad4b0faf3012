#include "interface/reductions/vector_forms.hpp"
#include "magmablas/reductions/ops/extremes.hpp"

using namespace pumice;

// An index is at most n, so it fits the type of n.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_INDEX(name, extreme, T)                                                  \
  PUMICE_VECTOR_VALUE(name, IndexOfExtreme<Inner<T>>(Extreme::extreme), T, magma_int_t) \
  PUMICE_VECTOR_ASYNC(name, IndexOfExtreme<Inner<T>>(Extreme::extreme), T, int64_t)
// NOLINTEND(bugprone-macro-parentheses)
PUMICE_INDEX(magma_isamax, kLargest, float)
PUMICE_INDEX(magma_idamax, kLargest, double)
PUMICE_INDEX(magma_icamax, kLargest, magmaFloatComplex)
PUMICE_INDEX(magma_izamax, kLargest, magmaDoubleComplex)
PUMICE_INDEX(magma_isamin, kSmallest, float)
PUMICE_INDEX(magma_idamin, kSmallest, double)
PUMICE_INDEX(magma_icamin, kSmallest, magmaFloatComplex)
PUMICE_INDEX(magma_izamin, kSmallest, magmaDoubleComplex)
