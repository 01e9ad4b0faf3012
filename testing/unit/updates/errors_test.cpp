// Each illegal argument of the updates and the BLAS is reported by its place, and nothing is written.
#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>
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

  // Makes a legal call illegal in one argument at a time: a pointer NULL, an option unknown, and an integer
  // `integers[i]`, where kAnyValue passes one over.
  static constexpr magma_int_t kAnyValue = 99;

  template <class... Parameters>
  class Spoiler {
   public:
    Spoiler(const char* name, void (*routine)(Parameters...), std::vector<magma_int_t> integers)
        : name_(name), routine_(routine), integers_(std::move(integers)) {}

    void operator()(Parameters... legal) {
      std::tuple<Parameters...> arguments(legal...);
      std::apply([&](auto&... each) { (spoil(each, [&] { std::apply(routine_, arguments); }), ...); },
                 arguments);
      EXPECT_EQ(integers_used_, integers_.size()) << name_;
    }

   private:
    template <class Argument, class Call>
    void spoil(Argument& argument, const Call& call) {
      ++place_;
      const Argument legal = argument;
      if constexpr (std::is_same_v<Argument, magma_int_t>) {
        argument = integers_.at(integers_used_++);
      } else if constexpr (std::is_enum_v<Argument> ||
                           (std::is_pointer_v<Argument> && !std::is_same_v<Argument, magma_queue_t>)) {
        argument = Argument{};
      } else {
        return;
      }
      bool illegal = true;
      if constexpr (std::is_same_v<Argument, magma_int_t>) illegal = argument != kAnyValue;
      if (illegal) {
        call();
        expect_report(name_, place_,
                      std::is_pointer_v<Argument> ? MAGMA_ERR_INVALID_PTR : MAGMA_ERR_ILLEGAL_VALUE);
      }
      argument = legal;
    }

    const char* name_;
    void (*routine_)(Parameters...);
    std::vector<magma_int_t> integers_;
    size_t integers_used_ = 0;
    magma_int_t place_ = 0;
  };

  template <class... Parameters>
  static Spoiler<Parameters...> spoil(const char* name, void (*routine)(Parameters...),
                                      std::vector<magma_int_t> integers) {
    return {name, routine, std::move(integers)};
  }

 private:
  ErrorLog log_;
};

TEST_P(UpdateErrors, EachIllegalArgumentIsNamed) {
  const std::vector<double> before(96, 1.5);
  const auto data = place(before);
  magmaDoubleComplex* a = as_complex(data);
  magmaDoubleComplex* b = a + 16;
  magmaDoubleComplex* c = a + 32;
  auto* narrow = reinterpret_cast<magmaFloatComplex*>(c);
  const magmaDoubleComplex two = MAGMA_Z_MAKE(2, 0);
  const std::array<magma_int_t, 2> ipiv{2, 2};
  magma_queue_t q = queue();
  magma_int_t info = 0;
  constexpr magma_int_t kAny = kAnyValue;
  constexpr auto kN = MagmaNoTrans;
  constexpr auto kC = MagmaConjTrans;

  spoil("magma_zaxpy", magma_zaxpy, {kAny, kAny, kAny})(2, two, a, 1, b, 1, q);
  spoil("magma_zscal", magma_zscal, {kAny, kAny})(2, two, a, 1, q);
  spoil("magma_zcopy", magma_zcopy, {kAny, kAny, kAny})(2, a, 1, b, 1, q);
  spoil("magma_zswap", magma_zswap, {kAny, kAny, kAny})(2, a, 1, b, 1, q);
  spoil("magma_zrot", magma_zrot, {kAny, kAny, kAny})(2, a, 1, b, 1, 2, two, q);

  // m = 3, n = 2 and k = 4, so that a leading dimension is checked against the right one.
  spoil("magma_zgemv", magma_zgemv, {-1, -1, 2, 0, 0})(kC, 3, 2, two, a, 3, b, 1, two, c, 1, q);
  spoil("magma_zgerc", magma_zgerc, {-1, -1, 0, 0, 2})(3, 2, two, a, 1, b, 1, c, 3, q);
  spoil("magma_zhemv", magma_zhemv, {-1, 1, 0, 0})(MagmaLower, 2, two, a, 2, b, 1, two, c, 1, q);
  spoil("magma_zher", magma_zher, {-1, 0, 1})(MagmaLower, 2, 2, a, 1, c, 2, q);
  spoil("magma_zher2", magma_zher2, {-1, 0, 0, 1})(MagmaLower, 2, two, a, 1, b, 1, c, 2, q);
  spoil("magma_ztrsv", magma_ztrsv, {-1, 1, 0})(MagmaLower, kN, MagmaUnit, 2, a, 2, c, 1, q);
  spoil("magma_zgemm", magma_zgemm, {-1, -1, -1, 3, 3, 2})(kC, kN, 3, 2, 4, two, a, 4, b, 4, two, c, 3, q);
  spoil("magma_zhemm", magma_zhemm, {-1, -1, 1, 2, 2})(MagmaRight, MagmaLower, 3, 2, two, a, 2, b, 3, two, c,
                                                       3, q);
  spoil("magma_zherk", magma_zherk, {-1, -1, 3, 1})(MagmaLower, kC, 2, 4, 2, a, 4, 2, c, 2, q);
  spoil("magma_zsyr2k", magma_zsyr2k, {-1, -1, 1, 1, 1})(MagmaLower, kN, 2, 4, two, a, 2, b, 2, two, c, 2, q);
  spoil("magma_ztrmm", magma_ztrmm, {-1, -1, 2, 2})(MagmaLeft, MagmaLower, kN, MagmaUnit, 3, 2, two, a, 3, c,
                                                    3, q);

  spoil("magmablas_zlacpy", magmablas_zlacpy, {-1, -1, 2, 2})(MagmaFull, 3, 2, a, 3, c, 3, q);
  spoil("magmablas_zlaset", magmablas_zlaset, {-1, -1, 2})(MagmaFull, 3, 2, two, two, a, 3, q);
  spoil("magmablas_zlascl", magmablas_zlascl, {kAny, kAny, -1, -1, 2})(MagmaFull, 0, 0, 1, 2, 3, 2, a, 3, q,
                                                                       &info);
  EXPECT_EQ(info, -9);
  spoil("magmablas_zgeadd", magmablas_zgeadd, {-1, -1, 2, 2})(3, 2, two, a, 3, c, 3, q);
  spoil("magmablas_zgeadd2", magmablas_zgeadd2, {-1, -1, 2, 2})(3, 2, two, a, 3, two, c, 3, q);
  spoil("magmablas_zlag2c", magmablas_zlag2c, {-1, -1, 2, 2})(3, 2, a, 3, narrow, 3, q, &info);
  EXPECT_EQ(info, -6);
  spoil("magmablas_clat2z", magmablas_clat2z, {-1, 1, 1})(MagmaUpper, 2, narrow, 2, a, 2, q, &info);
  spoil("magmablas_zsymmetrize", magmablas_zsymmetrize, {-1, 1})(MagmaLower, 2, a, 2, q);
  spoil("magmablas_ztranspose", magmablas_ztranspose, {-1, -1, 2, 1})(3, 2, a, 3, c, 2, q);
  spoil("magmablas_ztranspose_conj_inplace", magmablas_ztranspose_conj_inplace, {-1, 1})(2, a, 2, q);
  spoil("magmablas_zlaswp", magmablas_zlaswp, {-1, 1, 0, -1, 0})(2, a, 2, 1, 2, ipiv.data(), 1, q);
  spoil("magmablas_zlaswpx", magmablas_zlaswpx, {-1, 0, 0, 0, -1, 0})(2, a, 1, 2, 1, 2, ipiv.data(), 1, q);
  spoil("magmablas_zlarfg", magmablas_zlarfg, {-1, 0})(3, a, b, 1, c, q);

  magmablas_zlascl(MagmaFull, 0, 0, 0, 2, 3, 2, a, 3, q, &info);
  expect_report("magmablas_zlascl", 4, MAGMA_ERR_ILLEGAL_VALUE);
  magmablas_zlascl(MagmaFull, 0, 0, 1, std::nan(""), 3, 2, a, 3, q, &info);
  expect_report("magmablas_zlascl", 5, MAGMA_ERR_ILLEGAL_VALUE);
  magma_zherk(MagmaLower, MagmaTrans, 2, 2, 2, a, 2, 2, c, 2, q);
  expect_report("magma_zherk", 2, MAGMA_ERR_ILLEGAL_VALUE);
  magma_zsyrk(MagmaLower, kC, 2, 2, two, a, 2, two, c, 2, q);
  expect_report("magma_zsyrk", 2, MAGMA_ERR_ILLEGAL_VALUE);
  magmablas_zsymmetrize(MagmaFull, 2, a, 2, q);
  expect_report("magmablas_zsymmetrize", 1, MAGMA_ERR_ILLEGAL_VALUE);
  magmablas_ztranspose(2, 2, a, 2, a, 2, q);
  expect_report("magmablas_ztranspose", 5, MAGMA_ERR_ILLEGAL_VALUE);
  magma_zgemv(kN, 3, 2, two, a, 3, b, 1, two, c, std::numeric_limits<magma_int_t>::max() / 2 + 1, q);
  expect_report("magma_zgemv", 11, MAGMA_ERR_NOT_SUPPORTED);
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
  auto* half_aligned = reinterpret_cast<magmaDoubleComplex*>(device.data() + 3);
  magma_ztrmv(MagmaLower, MagmaNoTrans, MagmaNonUnit, 1, as_complex(device), 1, half_aligned, 1, queue());
  expect_report("magma_ztrmv", 7, MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(device.read(), before);
  EXPECT_EQ(host, before);
}

INSTANTIATE_TEST_SUITE_P(, UpdateDeviceErrors, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test
