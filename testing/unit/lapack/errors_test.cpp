// The illegal arguments that the descriptions do not give, workspace queries and block sizes.
#include <array>
#include <tuple>

#include "testing/unit/lapack/fixture.hpp"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test {
namespace {

// A legal call, without its info, to be made illegal in one argument at a time.
template <class Routine, class... Arguments>
class Legal {
 public:
  explicit Legal(Routine routine, Arguments... arguments) : routine_(routine), arguments_(arguments...) {}

  template <int kPlace, class Value>
  const Legal& refuses(Value value) const {
    auto arguments = arguments_;
    std::get<kPlace - 1>(arguments) = value;
    magma_int_t info = 0;
    EXPECT_EQ(std::apply([&](auto... each) { return routine_(each..., &info); }, arguments), -kPlace);
    const ErrorLog::Report report = ErrorLog::take_last();
    EXPECT_EQ(info, -kPlace) << report.routine;
    EXPECT_EQ(report.argument, kPlace) << report.routine;
    EXPECT_NE(magma_get_last_error(), MAGMA_SUCCESS);
    return *this;
  }

 private:
  Routine routine_;
  std::tuple<Arguments...> arguments_;
};

class FactorisationErrors : public FactorisationTest {
 private:
  ErrorLog log_;
};

TEST_P(FactorisationErrors, EachIllegalArgumentIsNamedAndNothingIsWritten) {
  const std::vector<double> before(200, 1.5);
  const auto data = place(before);
  magmaDoubleComplex* a = as_complex(data);
  magmaDoubleComplex* b = a + 50;
  const Buffer<double> on_host(Memory::kHost, before, queue());
  magmaDoubleComplex* tau = as_complex(on_host);
  magmaDoubleComplex* work = tau + 10;
  double* w = on_host.data() + 100;
  double* rwork = w + 10;
  const std::vector<magma_int_t> integers_before(30, 2);
  std::vector<magma_int_t> integers = integers_before;
  magma_int_t* ipiv = integers.data();
  std::array<magma_int_t, 2> too_low{1, 0};
  std::array<magma_int_t, 2> too_high{3, 2};

  Legal(magma_zgetrs_gpu, MagmaTrans, 2, 1, a, 2, ipiv, b, 2)
      .refuses<6>(too_low.data())
      .refuses<6>(too_high.data());
  Legal(magma_zgetri_gpu, 2, a, 2, ipiv, b, 2).refuses<4>(too_high.data());
  Legal(magma_zungqr2, 3, 2, 1, a, 3, tau).refuses<2>(4).refuses<3>(3);
  Legal(magma_zunmqr, MagmaRight, MagmaConjTrans, 4, 3, 2, a, 3, tau, b, 4, work, 4)
      .refuses<2>(MagmaTrans)
      .refuses<5>(4);
  Legal(magma_zgels, MagmaNoTrans, 3, 2, 1, a, 3, b, 3, work, 1).refuses<1>(MagmaConjTrans).refuses<3>(4);
  Legal(magma_zhegst_gpu, 1, MagmaLower, 2, a, 2, b, 2).refuses<1>(4);
  if (side() == Side::kGpu) {
    Legal(magma_zgetrf_gpu, 3, 2, a, 3, ipiv).refuses<5>(reinterpret_cast<magma_int_t*>(b));
    Legal(magma_zgeqrf, 3, 2, a, 3, tau, work, 2).refuses<5>(b).refuses<6>(b);
    Legal(magma_zheevd, MagmaVec, MagmaLower, 2, a, 2, w, work, 8, rwork, 19, ipiv, 13)
        .refuses<6>(data.data());
  }
  EXPECT_EQ(data.read(), before);
  EXPECT_EQ(on_host.read(), before);
  EXPECT_EQ(integers, integers_before);
}

TEST_P(FactorisationErrors, InfoMayBeNull) {
  EXPECT_EQ(magma_dpotrf(MagmaLower, 1, place(std::vector{-1.0}).data(), 1, nullptr), 1);
}

TEST_P(FactorisationErrors, AQueryGivesTheLeastWorkspaceAndReadsNoMatrix) {
  double work = 0;
  EXPECT_EQ(magma_dgeqrf(9, 7, nullptr, 9, nullptr, &work, -1, &info), 0);
  EXPECT_EQ(work, 7);
  EXPECT_EQ(magma_dormqr(MagmaRight, MagmaTrans, 9, 7, 3, nullptr, 7, nullptr, nullptr, 9, &work, -1, &info),
            0);
  EXPECT_EQ(work, 9);
  EXPECT_EQ(magma_dgels_gpu(MagmaNoTrans, 9, 7, 3, nullptr, 9, nullptr, 9, &work, -1, &info), 0);
  EXPECT_EQ(work, 1);
  const auto dwork = place(std::vector{0.0});
  EXPECT_EQ(magma_dgetri_gpu(9, nullptr, 9, nullptr, dwork.data(), -1, &info), 0);
  EXPECT_EQ(dwork.read()[0], 9);

  magma_int_t iwork = 0;
  EXPECT_EQ(magma_dsygvd(1, MagmaNoVec, MagmaLower, 10, nullptr, 10, nullptr, 10, nullptr, &work, 0, &iwork,
                         -1, &info),
            0);
  EXPECT_EQ(std::pair(work, iwork), std::pair(21.0, magma_int_t{1}));
  magmaDoubleComplex entries{};
  EXPECT_EQ(magma_zheevd_gpu(MagmaVec, MagmaLower, 10, nullptr, 10, nullptr, nullptr, 10, &entries, -1, &work,
                             -1, &iwork, -1, &info),
            0);
  EXPECT_EQ(std::tuple(entries.x, work, iwork), std::tuple(120.0, 251.0, magma_int_t{53}));
}

TEST_P(FactorisationErrors, ASizeThatAFloatCannotHoldIsRoundedUp) {
  float work = 0;
  magma_int_t iwork = 0;
  EXPECT_EQ(magma_ssyevd(MagmaVec, MagmaLower, 4096, nullptr, 4096, nullptr, &work, -1, &iwork, -1, &info),
            0);
  EXPECT_EQ(work, 33579012.0F);  // for 33,579,009
  EXPECT_EQ(magma_ssyevd(MagmaVec, MagmaLower, 40000, nullptr, 40000, nullptr, &work, -1, &iwork, -1, &info),
            0);
  EXPECT_TRUE(sizeof(magma_int_t) > sizeof(int) ? work > 3.2e9 : work == 1) << work;
}

INSTANTIATE_TEST_SUITE_P(, FactorisationErrors, both_sides(), name_by_side);

// Clients size a workspace with another precision's.
TEST(BlockSizes, AreEqualAcrossPrecisions) {
  for (const auto nb : {magma_get_spotrf_nb, magma_get_dpotrf_nb, magma_get_cpotrf_nb, magma_get_zpotrf_nb,
                        magma_get_sgetri_nb, magma_get_dgetri_nb, magma_get_cgetri_nb, magma_get_zgetri_nb,
                        magma_get_ssytrd_nb, magma_get_dsytrd_nb, magma_get_chetrd_nb, magma_get_zhetrd_nb})
    EXPECT_EQ(nb(1000), 64);
  for (const auto nb : {magma_get_sgetrf_nb, magma_get_dgetrf_nb, magma_get_cgetrf_nb, magma_get_zgetrf_nb,
                        magma_get_sgeqrf_nb, magma_get_dgeqrf_nb, magma_get_cgeqrf_nb, magma_get_zgeqrf_nb})
    EXPECT_EQ(nb(1000, 10), 64);
}

}  // namespace
}  // namespace pumice::test
