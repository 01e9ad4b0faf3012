#include "magmablas/reductions/ops/sums.hpp"
#include "interface/reductions/vector_forms.hpp"

using namespace pumice;

PUMICE_VECTOR_FORMS(magma_sasum, Asum<float>(), float, float)
PUMICE_VECTOR_FORMS(magma_dasum, Asum<double>(), double, double)
PUMICE_VECTOR_FORMS(magma_scasum, Asum<Complex<float>>(), magmaFloatComplex, float)
PUMICE_VECTOR_FORMS(magma_dzasum, Asum<Complex<double>>(), magmaDoubleComplex, double)

PUMICE_VECTOR_FORMS(magma_ssum, Sum<float>(), float, float)
PUMICE_VECTOR_FORMS(magma_dsum, Sum<double>(), double, double)
PUMICE_VECTOR_FORMS(magma_csum, Sum<Complex<float>>(), magmaFloatComplex, magmaFloatComplex)
PUMICE_VECTOR_FORMS(magma_zsum, Sum<Complex<double>>(), magmaDoubleComplex, magmaDoubleComplex)
