// The headers beside cuBLAS's, and their scalar arithmetic in device code.
#include <cublas_v2.h>
#include <gtest/gtest.h>

#include <cmath>
#include <type_traits>
#include <vector>

#include "magma_operators.h"
#include "magma_v2.h"
#include "testing/unit/support/error_log.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

static_assert(std::is_same_v<magmaDoubleComplex, cuDoubleComplex> && std::is_same_v<magmaHalf, __half>);

__global__ void compute(magmaDoubleComplex* z) {
  z[0] /= z[1];
  z[1] = (2 * conj(z[1])) + fabs(MAGMA_C_MAKE(3, 4));
  z[2] = MAGMA_Z_INF;
  z[3] = MAGMA_Z_MAKE(isnan(real(MAGMA_C_NAN)) && isnan(MAGMA_D_NAN), -MAGMA_S_INF);
  z[4] = MAGMA_Z_DIV(z[4], z[5]);
}

using ScalarsInDeviceCode = UpdateTest;

TEST_P(ScalarsInDeviceCode, GiveTheHostsResults) {
  const double* infinity = &MAGMA_D_INF;
  const auto z =
      place(std::vector<double>{0x1p1023, 0x1p1023, 4, 4, 0, 0, 0, 0, 1, 1, *infinity, -*infinity});
  compute<<<1, 1, 0, magma_queue_get_cuda_stream(queue())>>>(as_complex(z));
  EXPECT_EQ(z.read(), (std::vector<double>{0x1p1021, 0, 13, -8, *infinity, *infinity, 1, -*infinity, 0, 0,
                                           *infinity, -*infinity}));
}

INSTANTIATE_TEST_SUITE_P(, ScalarsInDeviceCode, ::testing::Values(Side::kGpu), name_by_side);

TEST(CublasConstants, TranslateEveryOptionAndReportOthers) {
  const ErrorLog log;
  EXPECT_TRUE(cublas_trans_const(MagmaNoTrans) == CUBLAS_OP_N &&
              cublas_trans_const(MagmaTrans) == CUBLAS_OP_T &&
              cublas_trans_const(MagmaConjTrans) == CUBLAS_OP_C);
  EXPECT_TRUE(cublas_uplo_const(MagmaLower) == CUBLAS_FILL_MODE_LOWER &&
              cublas_uplo_const(MagmaUpper) == CUBLAS_FILL_MODE_UPPER &&
              cublas_uplo_const(MagmaFull) == CUBLAS_FILL_MODE_FULL);
  EXPECT_TRUE(cublas_diag_const(MagmaUnit) == CUBLAS_DIAG_UNIT &&
              cublas_diag_const(MagmaNonUnit) == CUBLAS_DIAG_NON_UNIT);
  EXPECT_TRUE(cublas_side_const(MagmaLeft) == CUBLAS_SIDE_LEFT &&
              cublas_side_const(MagmaRight) == CUBLAS_SIDE_RIGHT);
  EXPECT_TRUE(ErrorLog::reports().empty());
  cublas_trans_const(magma_trans_t{});
  cublas_uplo_const(MagmaHessenberg);
  cublas_diag_const(magma_diag_t{});
  cublas_side_const(MagmaBothSides);
  EXPECT_EQ(ErrorLog::reports().size(), 4U);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_ILLEGAL_VALUE);
}

}  // namespace
}  // namespace pumice::test
