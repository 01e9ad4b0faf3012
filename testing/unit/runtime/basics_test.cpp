// The routing rule, errors, constants and macros: everything that is the same with and without a GPU.
#include <omp.h>

#include <cmath>
#include <cstdlib>
#include <limits>
#include <stdexcept>
#include <thread>
#include <vector>

#include "control/routing/routing.hpp"
#include "control/threads/parallel.hpp"
#include "interface/edge.hpp"
#include "testing/unit/runtime/fixture.hpp"

namespace pumice::test {
namespace {

constexpr Thresholds kThresholds{1000, 400, 5000, 2};

TEST(RoutingRule, FollowsResidencySizeThreadsAndForcing) {
  struct Case {
    Residency residency;
    int64_t bytes;
    int threads;
    magma_route_t forced;
    int want_threads;  // 0 for the GPU
  };
  constexpr int64_t kHuge = std::numeric_limits<int64_t>::max();
  const std::vector<Case> cases = {{Residency::kDevice, 1, 16, MagmaRouteAuto, 0},
                                   {Residency::kManaged, 1, 16, MagmaRouteAuto, 0},
                                   {Residency::kManagedOnHost, kHuge, 1, MagmaRouteAuto, 1},
                                   {Residency::kHost, 999, 2, MagmaRouteAuto, 1},
                                   {Residency::kHost, 1000, 2, MagmaRouteAuto, 2},
                                   {Residency::kHost, 6399, 16, MagmaRouteAuto, 1},
                                   {Residency::kHost, 6400, 16, MagmaRouteAuto, 16},
                                   {Residency::kHost, kHuge, 16, MagmaRouteAuto, 16},
                                   {Residency::kHost, kHuge, 1, MagmaRouteAuto, 1},
                                   {Residency::kPinned, 4999, 1, MagmaRouteAuto, 1},
                                   {Residency::kPinned, 5000, 1, MagmaRouteAuto, 0},
                                   {Residency::kPinned, 19999, 2, MagmaRouteAuto, 2},
                                   {Residency::kPinned, 20000, 2, MagmaRouteAuto, 0},
                                   {Residency::kPinned, kHuge, 3, MagmaRouteAuto, 3},
                                   {Residency::kHost, 1, 16, MagmaRouteGPU, 0},
                                   {Residency::kDevice, 1, 16, MagmaRouteCPU, 1},
                                   {Residency::kDevice, kHuge, 4, MagmaRouteCPU, 4},
                                   {Residency::kPinned, kHuge, 1, MagmaRouteCPU, 1}};
  for (const Case& c : cases) {
    const auto route = choose_route(c.residency, c.bytes, c.threads, c.forced, kThresholds);
    EXPECT_EQ(route.processor == pumice::Processor::kGpu ? 0 : route.threads, c.want_threads)
        << name_of(c.residency) << ", " << c.bytes << " bytes, " << c.threads << " threads, forced "
        << c.forced;
  }
}

TEST(RoutingRule, OffersOneThreadInsideAParallelRegion) {
  int excess = 0;
#pragma omp parallel num_threads(2) reduction(+ : excess)
  excess += omp_in_parallel() != 0 ? available_threads() - 1 : 0;
  EXPECT_EQ(excess, 0);
  EXPECT_EQ(available_threads(), omp_get_max_threads());
}

using Errors = RuntimeTest;

TEST_F(Errors, AStatusIsSilentButKeepsItsCodeAndCause) {
  EXPECT_EQ(status_of([] { require(false, 3, "too small"); }), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_STREQ(magma_get_last_error_message(), "argument 3: too small");
  EXPECT_EQ(status_of([] { require_pointer(nullptr, 1); }), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(status_of([] { throw std::bad_alloc(); }), MAGMA_ERR_HOST_ALLOC);
  EXPECT_EQ(status_of([] { throw std::runtime_error("odd"); }), MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(status_of([] { throw 1; }), MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_UNKNOWN);
}

TEST_F(Errors, AValueBecomesNanZeroOrMinusI) {
  const auto illegal = [](auto value) {
    return [value] {
      require(false, 4, "no");
      return value;
    };
  };
  EXPECT_TRUE(std::isnan(value_of("f", illegal(1.0F))));
  EXPECT_TRUE(std::isnan(value_of("f", illegal(Complex<double>{1, 1})).im));
  EXPECT_EQ(value_of("f", illegal(7)), 0);
  EXPECT_EQ(matrix_norm_of("f", illegal(1.0)), -4);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 4));
  EXPECT_TRUE(std::isnan(matrix_norm_of("f", []() -> double { fail(MAGMA_ERR_UNKNOWN, "fault"); })));
  EXPECT_TRUE(reported(MAGMA_ERR_UNKNOWN));
}

TEST_F(Errors, TheLastCodeIsPerThreadAndClearedByReading) {
  magma_xerbla("solver", 2);
  std::thread([] { EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS); }).join();
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
  EXPECT_EQ(take_report().routine, "solver");
  EXPECT_EQ(pumice_exchange_last_error(MAGMA_ERR_NAN), MAGMA_SUCCESS);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_NAN);
  magma_xerbla(nullptr, -MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_TRUE(reported(MAGMA_ERR_DEVICE_ALLOC));
}

TEST_F(Errors, TheDefaultHandlerPrintsAndAThrowingOneIsContained) {
  magma_set_error_handler(nullptr);
  ::testing::internal::CaptureStderr();
  magma_xerbla("solver", 2);
  EXPECT_EQ(::testing::internal::GetCapturedStderr(), "pumice: solver: argument 2: illegal value\n");
  magma_set_error_handler(
      [](const char*, magma_int_t, magma_int_t, const char*) { throw std::logic_error("handler"); });
  EXPECT_NO_THROW(magma_xerbla("solver", 2));
}

TEST_F(Errors, EveryCodeHasItsOwnText) {
  std::vector<std::string> seen = {magma_strerror(-999), magma_strerror(-3), magma_strerror(3)};
  for (const int code : {0, -100, -101, -103, -104, -112, -113, -115, -116, -117, -118}) {
    for (const std::string& text : seen) EXPECT_NE(text, magma_strerror(code)) << code;
    seen.emplace_back(magma_strerror(code));
  }
}

using Constants = RuntimeTest;

template <class Enum>
void expect_spellings(Enum (*to_enum)(char), const char* (*to_word)(Enum), const std::string& letters,
                      const std::vector<int>& values) {
  for (size_t i = 0; i < letters.size(); ++i) {
    EXPECT_EQ(to_enum(letters[i]), values[i]) << letters[i];
    EXPECT_EQ(to_enum(static_cast<char>(std::tolower(letters[i]))), values[i]) << letters[i];
    EXPECT_EQ(to_enum(*to_word(static_cast<Enum>(values[i]))), values[i]) << letters[i];
  }
}

TEST_F(Constants, ConvertToAndFromLapackCharacters) {
  expect_spellings(magma_order_const, lapack_order_const, "RC", {101, 102});
  expect_spellings(magma_trans_const, lapack_trans_const, "NTC", {111, 112, 113});
  expect_spellings(magma_uplo_const, lapack_uplo_const, "ULG", {121, 122, 123});
  expect_spellings(magma_diag_const, lapack_diag_const, "NU", {131, 132});
  expect_spellings(magma_side_const, lapack_side_const, "LR", {141, 142});
  expect_spellings(magma_norm_const, lapack_norm_const, "1O2FEIM", {171, 171, 173, 174, 174, 175, 177});
  EXPECT_EQ(magma_trans_const('\0'), 0);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 1));
  EXPECT_STREQ(lapack_norm_const(static_cast<magma_norm_t>(172)), "");
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 1));
}

TEST_F(Constants, VersionAndIntegerHelpers) {
  magma_int_t major = 0;
  magma_int_t minor = 0;
  magma_version(&major, &minor, nullptr);
  EXPECT_EQ((major * 100) + minor, 209);
  constexpr magma_int_t kLargest = std::numeric_limits<magma_int_t>::max();
  EXPECT_EQ(magma_ceildiv(kLargest, 2), (kLargest / 2) + 1);
  EXPECT_EQ(magma_ceildiv(0, 32), 0);
  EXPECT_EQ(magma_roundup(32, 32), 32);
  EXPECT_EQ(magma_roundup(33, 32), 64);
}

TEST(ScalarMacros, DoComplexArithmetic) {
  const magmaDoubleComplex a = MAGMA_Z_MAKE(3, -4);
  const magmaDoubleComplex b = MAGMA_Z_MAKE(1, 2);
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_ADD(a, b), MAGMA_Z_MAKE(4, -2)));
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_SUB(a, b), MAGMA_Z_MAKE(2, -6)));
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_MUL(a, b), MAGMA_Z_MAKE(11, 2)));
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, b), MAGMA_Z_MAKE(-1, -2)));
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_DIV(a, MAGMA_Z_MAKE(2, -1)), MAGMA_Z_MAKE(2, -1)));
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_CONJ(MAGMA_Z_NEGATE(a)), MAGMA_Z_MAKE(-3, -4)));
  EXPECT_FALSE(MAGMA_Z_EQUAL(a, MAGMA_Z_CONJ(a)));
  EXPECT_EQ(MAGMA_Z_ABS(a), 5);
  EXPECT_EQ(MAGMA_Z_ABS1(a), 7);
  EXPECT_TRUE(MAGMA_C_EQUAL(MAGMA_C_MUL(MAGMA_C_MAKE(3, -4), MAGMA_C_MAKE(1, 2)), MAGMA_C_MAKE(11, 2)));
  EXPECT_TRUE(MAGMA_C_EQUAL(MAGMA_C_DIV(MAGMA_C_MAKE(3, -4), MAGMA_C_MAKE(1, 2)), MAGMA_C_MAKE(-1, -2)));
  EXPECT_TRUE(MAGMA_C_EQUAL(MAGMA_C_ADD(MAGMA_C_NEG_ONE, MAGMA_C_HALF), MAGMA_C_NEG_HALF));
  EXPECT_TRUE(std::isnan(MAGMA_C_IMAG(MAGMA_C_NAN)) && std::isinf(MAGMA_Z_REAL(MAGMA_Z_INF)));
  EXPECT_EQ(MAGMA_S_ABS(MAGMA_S_SUB(MAGMA_S_HALF, MAGMA_S_MAKE(2, 9))), 1.5F);
  EXPECT_EQ(MAGMA_D_IMAG(MAGMA_D_ONE), MAGMA_D_ZERO);
}

TEST(ScalarMacros, DoNotOverflowOnTheWay) {
  const magmaDoubleComplex z = MAGMA_Z_MAKE(0x3p1000, 0x4p1000);
  const magmaFloatComplex c = MAGMA_C_MAKE(0x3p100, 0x4p100);
  EXPECT_EQ(MAGMA_Z_ABS(z), 0x5p1000);
  EXPECT_EQ(MAGMA_C_ABS(c), 0x5p100F);
  EXPECT_TRUE(MAGMA_Z_EQUAL(MAGMA_Z_DIV(z, z), MAGMA_Z_ONE));
  EXPECT_TRUE(MAGMA_C_EQUAL(MAGMA_C_DIV(c, c), MAGMA_C_ONE));
}

using Devices = RuntimeTest;

TEST_F(Devices, AGpuIsPresentIfRequired) {
  if (std::getenv("PUMICE_REQUIRE_GPU") == nullptr && !have_gpu()) GTEST_SKIP() << "no GPU";
  EXPECT_TRUE(have_gpu()) << "make test-gpu needs a GPU and a build with CUDA";
}

TEST_F(Devices, ThereIsAlwaysDeviceZero) {
  magma_device_t device = -1;
  magma_int_t count = -1;
  magma_getdevices(&device, 1, &count);
  EXPECT_EQ(count, 1);
  EXPECT_EQ(device, 0);
  magma_getdevices(nullptr, 0, &count);
  EXPECT_EQ(count, 0);
  magma_setdevice(0);
  magma_getdevice(&device);
  EXPECT_EQ(device, 0);
  EXPECT_GE(magma_num_gpus(), 1);
  EXPECT_GT(magma_mem_size(queue), 0U);
  size_t free_bytes = 0;
  size_t total_bytes = 0;
  EXPECT_EQ(magma_mem_info(&free_bytes, nullptr), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(free_bytes, 0U);
  EXPECT_EQ(magma_mem_info(&free_bytes, &total_bytes), MAGMA_SUCCESS);
  EXPECT_GT(free_bytes, 0U);
  EXPECT_LT(free_bytes, total_bytes);
  for (const magma_device_t missing : {-1, 1000}) {
    magma_setdevice(missing);
    EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 1));
  }
  magma_getdevice(nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 1));
}

TEST_F(Devices, TheEnvironmentIsPrintedAsComments) {
  ::testing::internal::CaptureStdout();
  magma_print_environment();
  const std::string text = ::testing::internal::GetCapturedStdout();
  EXPECT_EQ(text.rfind("% Pumice ", 0), 0U);
  EXPECT_EQ(mentions(text, "% device 0"), have_gpu()) << text;
}

using Queues = RuntimeTest;

TEST_F(Queues, AFailedCreationGivesNullAndNamesTheCallSite) {
  magma_queue_t other = queue;
  magma_queue_create(1000, &other);
  EXPECT_EQ(other, nullptr);
  const Reported report = take_report();
  EXPECT_EQ(report.routine, "magma_queue_create");
  EXPECT_TRUE(mentions(report.cause, __FILE__)) << report.cause;
  magma_queue_create_from_cuda(0, nullptr, nullptr, nullptr, nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 5));
}

TEST_F(Queues, TheDefaultQueueIsWhatNullMeansAndOutlivesDestroy) {
  magma_queue_t standing = magma_default_queue(0);
  magma_queue_destroy(standing);
  magma_queue_destroy(nullptr);
  EXPECT_EQ(magma_default_queue(0), standing);
  EXPECT_EQ(magma_queue_get_device(standing), 0);
  EXPECT_EQ(magma_queue_get_cuda_stream(standing), nullptr);
  const double before = magma_wtime();
  EXPECT_GE(magma_sync_wtime(nullptr), before);
  EXPECT_EQ(magma_default_queue(-1), nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 1));
}

TEST_F(Queues, HaveCudaHandlesAndAGpuRouteOnlyWithAGpu) {
  EXPECT_EQ(magma_queue_get_cuda_stream(queue) != nullptr, have_gpu());
  EXPECT_EQ(magma_queue_get_cublas_handle(queue) != nullptr, have_gpu());
  EXPECT_EQ(magma_queue_last_route(queue), MagmaRouteAuto);
  EXPECT_EQ(magma_queue_set_route(queue, MagmaRouteGPU),
            have_gpu() ? MAGMA_SUCCESS : MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_EQ(magma_queue_set_route(queue, MagmaRouteCPU), MAGMA_SUCCESS);
  EXPECT_EQ(magma_queue_set_route(queue, static_cast<magma_route_t>(3)), MAGMA_ERR_ILLEGAL_VALUE);
}

}  // namespace
}  // namespace pumice::test
