// Loading cuSOLVER, the order of streams, and orders at which a triangle travels in several strips.
#include <cusolverDn.h>
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

#include "control/devices/cuda_libraries.hpp"
#include "control/errors/error.hpp"
#include "control/routing/routing.hpp"
#include "testing/routines/placed_trial.hpp"
#include "testing/unit/lapack/fixture.hpp"
#include "testing/unit/support/busy.hpp"

namespace pumice::test {
namespace {

const std::string kCusolverFile = "libcusolver.so." + std::to_string(CUSOLVER_VER_MAJOR);

// The child is a fresh process, whose loader meets an empty file of that name first.
TEST(CusolverDeathTest, IsNotLoadedAtTheStartAndItsAbsenceIsExplained) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto load = [] {
    const Library library;
    if (dlopen(kCusolverFile.c_str(), RTLD_LAZY | RTLD_NOLOAD) != nullptr) std::_Exit(1);
    try {
      libcusolver();
    } catch (const Error& error) {
      std::fputs(error.what(), stderr);
      std::_Exit(error.code() == MAGMA_ERR_NOT_SUPPORTED ? 0 : 2);
    }
  };
  constexpr const char* kMark = "PUMICE_TEST_HIDES_CUSOLVER";
  std::string directory = ::testing::TempDir() + "pumice-XXXXXX";
  const char* inherited = std::getenv("LD_LIBRARY_PATH");
  const std::string path = inherited == nullptr ? "" : inherited;
  if (std::getenv(kMark) == nullptr) {
    ASSERT_NE(mkdtemp(directory.data()), nullptr);
    std::ofstream(directory + "/" + kCusolverFile).close();
    setenv("LD_LIBRARY_PATH", (path.empty() ? directory : directory + ":" + path).c_str(), 1);
    setenv(kMark, "1", 1);
  }
  EXPECT_EXIT(load(), ::testing::ExitedWithCode(0), "needs cuSOLVER.*libcusolver");
  unsetenv(kMark);
  setenv("LD_LIBRARY_PATH", path.c_str(), 1);
  std::filesystem::remove_all(directory);
}

using FactorisationsOnGpu = FactorisationTest;

TEST_P(FactorisationsOnGpu, FollowEarlierWorkOnAQueue) {
  const Buffer<double> nine(Memory::kDevice, {9.0}, queue());
  for (const Memory memory : {Memory::kDevice, Memory::kPinned}) {
    const Buffer<double> a(memory, {4.0}, queue());
    // Loading a kernel waits for the GPU, which would hide a missing wait.
    ASSERT_EQ(magma_dpotrf_gpu(MagmaLower, 1, a.data(), 1, &info), 0);
    ASSERT_EQ(occupy(magma_queue_get_cuda_stream(queue()), 1, 20000), cudaSuccess);
    magma_dcopyvector_async(1, nine.data(), 1, a.data(), 1, queue());
    EXPECT_EQ(magma_dpotrf_gpu(MagmaLower, 1, a.data(), 1, &info), 0);
    EXPECT_EQ(a.read()[0], 3) << name(memory);
  }
}

TEST_P(FactorisationsOnGpu, WaitForPivotsThatAreOnTheirWay) {
  const Buffer<magma_int_t> one(Memory::kDevice, std::vector<magma_int_t>{1}, queue());
  const Buffer<magma_int_t> ipiv(Memory::kPinned, std::vector<magma_int_t>{0}, queue());
  const auto send_late = [&] {
    *ipiv.data() = 0;
    ASSERT_EQ(occupy(magma_queue_get_cuda_stream(queue()), 1, 20000), cudaSuccess);
    magma_getvector_async(1, sizeof(magma_int_t), one.data(), 1, ipiv.data(), 1, queue());
  };
  for (const Memory memory : {Memory::kDevice, Memory::kPinned}) {
    const Buffer<double> a(memory, {4.0, 2.0}, queue());
    send_late();
    EXPECT_EQ(magma_dgetrs_gpu(MagmaNoTrans, 1, 1, a.data(), 1, ipiv.data(), a.data() + 1, 1, &info), 0);
    send_late();
    EXPECT_EQ(magma_dgetri_gpu(1, a.data(), 1, ipiv.data(), nullptr, 1, &info), 0);
    EXPECT_EQ(a.read(), (std::vector{0.25, 0.5})) << name(memory);
  }
}

TEST_P(FactorisationsOnGpu, TheAccurateSolveIsRefusedInACaptureWhichStaysEmpty) {
  const Buffer<double> a(Memory::kDevice, {4.0, 2.0}, queue());
  cudaStream_t stream = magma_queue_get_cuda_stream(queue());
  ASSERT_EQ(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaSuccess);
  EXPECT_EQ(magma_dgesv_accurate(1, 1, a.data(), 1, a.data() + 1, 1, a.data() + 1, 1, nullptr, queue()),
            MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_NOT_SUPPORTED);
  cudaGraph_t graph = nullptr;
  ASSERT_EQ(cudaStreamEndCapture(stream, &graph), cudaSuccess);
  size_t nodes = 1;
  EXPECT_EQ(cudaGraphGetNodes(graph, nullptr, &nodes), cudaSuccess);
  EXPECT_EQ(nodes, 0U);
  cudaGraphDestroy(graph);
}

TEST_P(FactorisationsOnGpu, HostMatricesMoveFromTheirThresholdOn) {
  const auto least = static_cast<magma_int_t>(gpu_min_order(Dense::kCholesky));
  if (least < 2 || least > 2048) GTEST_SKIP() << "this site's threshold is " << least;
  for (const Memory memory : {Memory::kHost, Memory::kPinned}) {
    for (const magma_int_t n : {least - 1, least}) {
      const Buffer<double> a(memory, Square(n).entries, queue());
      EXPECT_EQ(magma_dpotrf(MagmaLower, n, a.data(), n, &info), 0);
      EXPECT_EQ(last_route(magma_default_queue(0)), n == least ? "gpu" : "cpu");
    }
  }
}

TEST_P(FactorisationsOnGpu, AgreeAtOrdersOfSeveralStripsAndPanels) {
  for (const char* key : {"zgetri_gpu", "zposv", "zpotri", "ztrtri", "zgels", "zunmqr", "zhegvd"}) {
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      Arguments a;
      a.precision = uplo == MagmaLower ? Precision::kD : Precision::kC;
      a.m = a.n = 530;
      a.k = 300;
      a.pad = 1;
      a.uplo = uplo;
      const Trial trial(routine_named(key), a);
      const Arrays inputs = trial.make_arrays(1);
      for (const Route& route : update_routes(Side::kGpu, true)) {
        if (route.name != "device" && route.name != "host-forced-gpu") continue;
        const ScopedRoute scope(route, queue());
        const Arrays got = PlacedTrial(trial, inputs, route.memory, queue()).run();
        EXPECT_LE(trial.error(got, inputs), trial.tolerance()) << key << " " << uplo << " " << route.name;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, FactorisationsOnGpu, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test
