#include "magmablas/reductions/ops/norms.hpp"
#include "interface/reductions/vector_forms.hpp"

using namespace pumice;

namespace {

template <class T>
void column_norms(Caller caller, int64_t m, int64_t n, const T* matrix, int64_t lda,
                  RealOf<T>* norms) noexcept {
  reporting(caller.routine, [&] {
    require_size(m, 1);
    require_size(n, 2);
    require_loose_ld(lda, m, 4);
    const Request<Nrm2<T>> request{{}, Lines<T>::of({matrix, 1, lda}, m, n), 3};
    reduce_each_into(caller.routine, request, norms, 5, caller.queue);
  });
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_NRM2(name, T, R)                                                                      \
  PUMICE_VECTOR_FORMS(magma_##name, Nrm2<Inner<T>>(), T, R)                                          \
  extern "C" void magmablas_##name##_cols(magma_int_t m, magma_int_t n, const T* A, magma_int_t lda, \
                                          R* norms, magma_queue_t queue) {                           \
    column_norms({__func__, queue}, m, n, inner(A), lda, norms);                                     \
  }
// NOLINTEND(bugprone-macro-parentheses)
PUMICE_NRM2(snrm2, float, float)
PUMICE_NRM2(dnrm2, double, double)
PUMICE_NRM2(scnrm2, magmaFloatComplex, float)
PUMICE_NRM2(dznrm2, magmaDoubleComplex, double)

PUMICE_PAIR_FORMS(magma_snrm2_diff, Nrm2Diff<float>(), float, float)
PUMICE_PAIR_FORMS(magma_dnrm2_diff, Nrm2Diff<double>(), double, double)
PUMICE_PAIR_FORMS(magma_scnrm2_diff, Nrm2Diff<Complex<float>>(), magmaFloatComplex, float)
PUMICE_PAIR_FORMS(magma_dznrm2_diff, Nrm2Diff<Complex<double>>(), magmaDoubleComplex, double)
