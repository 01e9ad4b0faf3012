// The illegal arguments of the updates and the BLAS that their descriptions do not give.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <vector>

#include "testing/unit/support/error_log.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

class UpdateErrors : public UpdateTest {
 protected:
  static void expect_report(const char* routine, magma_int_t argument, magma_int_t code) {
    const ErrorLog::Report last = ErrorLog::take_last();
    EXPECT_EQ(last.routine, routine) << "argument " << argument;
    EXPECT_EQ(last.argument, argument) << routine;
    EXPECT_EQ(magma_get_last_error(), code) << routine << " argument " << argument;
  }

 private:
  ErrorLog log_;
};

TEST_P(UpdateErrors, EachIllegalArgumentIsNamed) {
  const std::vector<double> before(96, 1.5);
  const auto data = place(before);
  magmaDoubleComplex* a = as_complex(data);
  magmaDoubleComplex* c = a + 32;
  auto* narrow = reinterpret_cast<magmaFloatComplex*>(c);
  const magmaDoubleComplex two = MAGMA_Z_MAKE(2, 0);
  magma_queue_t q = queue();
  magma_int_t info = 0;

  magmablas_zlascl(MagmaFull, 0, 0, 1, 2, 3, 2, a, 3, q, nullptr);
  expect_report("magmablas_zlascl", 11, MAGMA_ERR_INVALID_PTR);
  magmablas_zlag2c(3, 2, a, 3, narrow, 3, q, nullptr);
  expect_report("magmablas_zlag2c", 8, MAGMA_ERR_INVALID_PTR);
  magmablas_clat2z(MagmaUpper, 2, narrow, 2, a, 2, q, nullptr);
  expect_report("magmablas_clat2z", 8, MAGMA_ERR_INVALID_PTR);
  magmablas_zlascl(MagmaFull, 0, 0, 0, 2, 3, 2, a, 3, q, &info);
  expect_report("magmablas_zlascl", 4, MAGMA_ERR_ILLEGAL_VALUE);
  magmablas_zlascl(MagmaFull, 0, 0, 1, std::nan(""), 3, 2, a, 3, q, &info);
  expect_report("magmablas_zlascl", 5, MAGMA_ERR_ILLEGAL_VALUE);
  magma_zherk(MagmaLower, MagmaTrans, 2, 2, 2, a, 2, 2, c, 2, q);
  expect_report("magma_zherk", 2, MAGMA_ERR_ILLEGAL_VALUE);
  magma_zsyrk(MagmaLower, MagmaConjTrans, 2, 2, two, a, 2, two, c, 2, q);
  expect_report("magma_zsyrk", 2, MAGMA_ERR_ILLEGAL_VALUE);
  magmablas_ztranspose(2, 2, a, 2, a, 2, q);
  expect_report("magmablas_ztranspose", 5, MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(data.read(), before);
}

TEST_P(UpdateErrors, ABadLastPivotStopsTheFirstSwap) {
  const auto rows = place(std::vector<double>{1, 2});
  const std::array<magma_int_t, 2> ipiv{2, 0};
  magmablas_dlaswp(1, rows.data(), 1, 1, 2, ipiv.data(), 1, queue());
  expect_report("magmablas_dlaswp", 6, MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(rows.read(), (std::vector<double>{1, 2}));
}

INSTANTIATE_TEST_SUITE_P(, UpdateErrors, both_sides(), name_by_side);

using UpdateDeviceErrors = UpdateErrors;

TEST_P(UpdateDeviceErrors, MemoryThatTheSideCannotUseIsRefused) {
  const std::vector<double> before(8, 1.5);
  const auto device = place(before);
  std::vector<double> host = before;
  magma_daxpy(8, 2, host.data(), 1, device.data(), 1, queue());
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);
  magma_dger(2, 2, 1, device.data(), 1, device.data(), 1, host.data(), 2, queue());
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);
  magmablas_dlarfg(3, host.data(), device.data(), 1, device.data() + 4, queue());
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);

  const auto ipiv = place(std::vector<magma_int_t>{2});
  magmablas_dlaswp(1, device.data(), 1, 1, 1, ipiv.data(), 1, queue());
  expect_report("magmablas_dlaswp", 6, MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(device.read(), before);
  EXPECT_EQ(host, before);
}

TEST_P(UpdateDeviceErrors, AComplexArrayNeedsOnlyItsPartsAlignment) {
  const auto device = place(std::vector<double>(6, 1.5));
  auto* half_aligned = reinterpret_cast<magmaDoubleComplex*>(device.data() + 3);
  magma_ztrmv(MagmaLower, MagmaNoTrans, MagmaNonUnit, 1, as_complex(device), 1, half_aligned, 1, queue());
  EXPECT_EQ(device.read(), (std::vector<double>{1.5, 1.5, 1.5, 0, 4.5, 1.5}));
}

INSTANTIATE_TEST_SUITE_P(, UpdateDeviceErrors, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test
