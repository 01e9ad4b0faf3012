/* A program built outside the checkout, against an installed Pumice. */
#include <float.h>
#include <magma_v2.h>
#include <stdio.h>

static int check(int holds, const char* what) {
  if (!holds) fprintf(stderr, "client: wrong %s\n", what);
  return holds ? 0 : 1;
}

int main(void) {
  /* The smallest double breaks a tie, which a library compiled with -ffast-math would miss. */
  const double tie[] = {0x1p53, 1, 0x1p-1074};
  const double sides[] = {3e200, 4e200};
  volatile double smallest_normal = DBL_MIN;
  volatile double three = 3;
  double* x = NULL;
  double product = 0;
  magma_queue_t queue = NULL;
  int wrong = check(magma_init() == MAGMA_SUCCESS, "magma_init");

  magma_queue_create(0, &queue);
  wrong += check(magma_dmalloc(&x, 3) == MAGMA_SUCCESS, "magma_dmalloc");
  magma_dsetvector(3, tie, 1, x, 1, queue);
  wrong += check(magma_dasum(3, x, 1, queue) == 0x1p53 + 2, "sum");
  wrong += check(magma_dnrm2(1, sides, 1, queue) == 3e200, "norm");
  magma_dgemv(MagmaNoTrans, 1, 1, 1, sides + 1, 1, tie + 1, 1, 0, &product, 1, queue);
  wrong += check(product == 4e200, "product from the host BLAS");
  wrong += check(MAGMA_Z_ABS(MAGMA_Z_MAKE(three, 4)) == 5, "modulus, which needs -lm");
  wrong += check(smallest_normal / 2 > 0, "mode: loading the library turned on flush-to-zero");
  magma_free(x);
  magma_queue_destroy(queue);
  return wrong + check(magma_finalize() == MAGMA_SUCCESS, "magma_finalize");
}
