/* Run where cuBLAS and cuSOLVER cannot be loaded. Only hgemm on the GPU needs them. */
#include <assert.h>
#include <magma_v2.h>
#include <string.h>

enum { kOrder = 512 }; /* large enough for the size rule */
static double a[kOrder * kOrder];
static double square[kOrder * kOrder];

int main(void) {
  magma_int_t info = -1;
  double* device = NULL;
  magmaHalf some;
  memset(&some, 0x3c, sizeof some);
  magma_queue_set_math(NULL, MagmaMathVendor);
  magmablas_dlaset(MagmaFull, kOrder, kOrder, 0, 3, a, kOrder, NULL);
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, kOrder, kOrder, kOrder, 1, a, kOrder, a, kOrder, 0, square, kOrder,
              NULL);
  assert(square[0] == 9 && magma_queue_last_route(NULL) == MagmaRouteCPU);
  magma_dpotrf(MagmaLower, kOrder, square, kOrder, &info);
  assert(info == 0 && square[0] == 3 && magma_get_last_error() == MAGMA_SUCCESS);
  if (magma_getdevice_arch() == 0) return 0;

  magma_dmalloc(&device, 2);
  magma_dsetvector(2, a, 1, device, 1, NULL);
  assert(magma_dnrm2(2, device, 1, NULL) == 3);
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, device, 1, device, 1, 0, device + 1, 1, NULL);
  assert(magma_dnrm2(1, device + 1, 1, NULL) == 9 && magma_get_last_error() == MAGMA_SUCCESS);
  magma_hgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, some, (magmaHalf*)device, 1, (magmaHalf*)device, 1, some,
              (magmaHalf*)(device + 1), 1, NULL);
  assert(magma_get_last_error() == MAGMA_ERR_NOT_SUPPORTED &&
         strstr(magma_get_last_error_message(), "cuBLAS"));
  return 0;
}
