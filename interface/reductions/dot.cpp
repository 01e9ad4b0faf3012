#include "magmablas/reductions/ops/dot.hpp"
#include "interface/reductions/vector_forms.hpp"

using namespace pumice;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_DOT(name, conjugate, T)                               \
  PUMICE_PAIR_FORMS(name, Dot<Inner<T>>(Conjugate::conjugate), T, T) \
  PUMICE_PAIR_BATCH(name, Dot<Inner<T>>(Conjugate::conjugate), T, T)
// NOLINTEND(bugprone-macro-parentheses)
PUMICE_DOT(magma_sdot, kNone, float)
PUMICE_DOT(magma_ddot, kNone, double)
PUMICE_DOT(magma_cdotc, kX, magmaFloatComplex)
PUMICE_DOT(magma_cdotu, kNone, magmaFloatComplex)
PUMICE_DOT(magma_zdotc, kX, magmaDoubleComplex)
PUMICE_DOT(magma_zdotu, kNone, magmaDoubleComplex)
