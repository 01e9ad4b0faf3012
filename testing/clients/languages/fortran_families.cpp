// The C calls that fortran_families_test.f90 compares with.
#include <cstdlib>
#include <string_view>

#include "magma_v2.h"

// Runs the named routine on a, of 4 by 4, and b, of 4 by 2. Any other result goes to the start of b.
extern "C" void c_family(const char* name, magmaDoubleComplex* a, magmaDoubleComplex* b,
                         magma_queue_t queue) {
  const std::string_view routine = name;
  const magmaDoubleComplex alpha = MAGMA_Z_MAKE(2, -1);
  const magmaDoubleComplex beta = MAGMA_Z_MAKE(-3, 0.5);
  magma_int_t pivots[4] = {3, 4, 3, 4};
  magma_int_t info = 0;
  magmaDoubleComplex work[24];
  if (routine == "sum") {
    b[0] = magma_zsum(16, a, 1, queue);
  } else if (routine == "axpy") {
    magma_zaxpy(4, alpha, a, 2, b, -1, queue);
  } else if (routine == "lascl") {
    magmablas_zlascl(MagmaLower, 0, 0, 3, 7, 4, 4, a, 4, queue, &info);
  } else if (routine == "laswp") {
    magmablas_zlaswp(4, a, 4, 1, 2, pivots, 1, queue);
  } else if (routine == "trsv") {
    magma_ztrsv(MagmaUpper, MagmaConjTrans, MagmaNonUnit, 4, a, 4, b, 2, queue);
  } else if (routine == "gemm") {
    magma_zgemm(MagmaTrans, MagmaNoTrans, 4, 2, 3, alpha, a, 4, a, 4, beta, b, 4, queue);
  } else if (routine == "gemv_exact") {
    magma_zgemv_exact(MagmaConjTrans, 4, 3, alpha, a, 4, a, 1, beta, b, 2, queue);
  } else if (routine == "gesv_accurate") {
    magma_zgesv_accurate(4, 2, a, 4, b, 4, b, 4, nullptr, queue);
  } else if (routine == "gesv") {
    magma_zgesv(4, 2, a, 4, pivots, b, 4, &info);
  } else if (routine == "posv") {
    magma_zposv(MagmaLower, 4, 2, a, 4, b, 4, &info);
  } else if (routine == "gels") {
    magma_zgels(MagmaNoTrans, 4, 3, 2, a, 4, b, 4, work, 24, &info);
  } else if (routine == "heevd") {
    double w[4];
    double rwork[4];
    magma_zheevd(MagmaNoVec, MagmaLower, 4, a, 4, w, work, 24, rwork, 4, pivots, 4, &info);
    for (int i = 0; i < 4; ++i) b[i] = MAGMA_Z_MAKE(w[i], 0);
  } else if (routine == "gesv_batched") {
    magmaDoubleComplex* matrices[] = {a, a + 10};
    magmaDoubleComplex* sides[] = {b, b + 4};
    magma_int_t* pivot_lists[] = {pivots, pivots + 2};
    magma_int_t infos[2];
    magma_zgesv_batched(2, 1, matrices, 4, pivot_lists, sides, 4, infos, 2, queue);
  } else {
    std::abort();
  }
}
