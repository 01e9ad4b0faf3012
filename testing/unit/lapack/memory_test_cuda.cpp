// The factorisations' device memory. These tests need the GPU to themselves.
#include <cuda_runtime_api.h>

#include <memory>

#include "testing/unit/lapack/fixture.hpp"
#include "testing/unit/runtime/fresh_process.hpp"
#include "testing/unit/support/error_log.hpp"
#include "testing/unit/support/gpu_share.hpp"
#include "testing/unit/support/math_setting.hpp"

namespace pumice::test {
namespace {

constexpr size_t kMebibyte = size_t{1} << 20;

size_t free_bytes() {
  size_t bytes = 0;
  size_t total = 0;
  EXPECT_EQ(cudaMemGetInfo(&bytes, &total), cudaSuccess);
  return bytes;
}

// All of the GPU's free memory but that much.
auto take_all_but(size_t left) {
  void* memory = nullptr;
  EXPECT_EQ(cudaMalloc(&memory, free_bytes() - left), cudaSuccess);
  return std::unique_ptr<void, decltype(&cudaFree)>(memory, cudaFree);
}

// Solves for the first unit vector.
void expect_solved(Square matrix) {
  const magma_int_t n = matrix.n;
  std::vector<double> x(matrix.entries.begin(), matrix.entries.begin() + n);
  std::vector<magma_int_t> ipiv(n);
  EXPECT_EQ(magma_dgesv(n, 1, matrix.entries.data(), n, ipiv.data(), x.data(), n, nullptr), 0);
  for (magma_int_t i = 0; i < n; ++i) ASSERT_NEAR(x[i], i == 0 ? 1 : 0, 1e-13);
}

class FactorisationMemoryHuge : public ::testing::Test {
 protected:
  void SetUp() override {
    if (const Library library; !has_gpu()) GTEST_SKIP() << "no GPU";
    if (!has_whole_gpu()) GTEST_SKIP() << kNeedsWholeGpu;
  }
};

// cuSOLVER's count of this workspace wraps round. The reflectors are those of the identity, so Q is -I.
TEST_F(FactorisationMemoryHuge, AVeryTallQIsFormed) {
  constexpr magma_int_t kRows = 34000000;
  constexpr magma_int_t kColumns = 130;
  const Library library;
  const ScopedMath math(MagmaMathVendor, library.queue());
  float* q = nullptr;
  if (magma_smalloc(&q, size_t{kRows} * kColumns) != MAGMA_SUCCESS) GTEST_SKIP() << "the GPU is too small";
  magmablas_slaset(MagmaFull, kRows, kColumns, 0, 7, q, kRows, library.queue());
  std::vector<float> tau(kColumns, 2);
  EXPECT_EQ(magma_sorgqr2(kRows, kColumns, kColumns, q, kRows, tau.data(), nullptr), 0);
  float last = 0;
  magma_sgetvector(1, q + ((int64_t{kRows} + 1) * (kColumns - 1)), 1, &last, 1, library.queue());
  EXPECT_EQ(last, -1);
  EXPECT_EQ(magmablas_slange(MagmaOneNorm, kRows, kColumns, q, kRows, nullptr, 0, library.queue()), 1);
  magma_free(q);
}

TEST_F(FactorisationMemoryHuge, ARepeatedCallTakesNoneAndTheLastFinalizeFreesAll) {
  const Square matrix(1500);
  const magma_int_t n = matrix.n;
  std::vector<double> work(3 * matrix.entries.size());
  std::vector<double> w(n);
  std::vector<magma_int_t> iwork(size_t{6} * n);
  const auto calls = [&] {
    magma_queue_set_route(magma_default_queue(0), MagmaRouteGPU);
    expect_solved(matrix);
    Square a = matrix;
    EXPECT_EQ(magma_dgesv_accurate(n, 1, a.entries.data(), n, matrix.entries.data(), n, w.data(), n, nullptr,
                                   magma_default_queue(0)),
              0);
    EXPECT_EQ(magma_dsyevd(MagmaVec, MagmaLower, n, a.entries.data(), n, w.data(), work.data(), 3 * n * n,
                           iwork.data(), 6 * n, nullptr),
              0);
    magma_queue_set_route(magma_default_queue(0), MagmaRouteAuto);
  };
  // CUDA keeps the kernels that it has loaded.
  magma_init();
  calls();
  magma_finalize();
  const size_t at_rest = free_bytes();

  magma_init();
  calls();
  const size_t in_use = free_bytes();
  EXPECT_LT(in_use, at_rest);
  for (int repeat = 0; repeat < 3; ++repeat) calls();
  EXPECT_EQ(free_bytes(), in_use);
  magma_finalize();
  EXPECT_EQ(free_bytes(), at_rest);
}

// Each amount runs out at another step: the queue's own memory, the copy, the handles or the kernels.
TEST_F(FactorisationMemoryHuge, AHostMatrixIsSolvedHoweverLittleIsLeft) {
  in_fresh_process([] {
    const Square matrix(1500);
    const Library library;
    for (const size_t left : {4, 16, 32, 48, 64, 96, 128, 192, 256, 512}) {
      SCOPED_TRACE(::testing::Message() << left << " MiB");
      const auto taken = take_all_but(left * kMebibyte);
      expect_solved(matrix);
      EXPECT_TRUE(left > 16 || last_route(magma_default_queue(0)) == "cpu");
    }
    const Buffer<double> a(Memory::kDevice, matrix.entries, library.queue());
    EXPECT_EQ(magma_dpotrf_gpu(MagmaLower, matrix.n, a.data(), matrix.n, nullptr), 0);
  });
}

TEST_F(FactorisationMemoryHuge, ADeviceMatrixWithNoRoomBesideItIsLeftWhole) {
  const Square matrix(1500);
  const Library library;
  const ErrorLog log;
  const Buffer<double> a(Memory::kDevice, matrix.entries, library.queue());
  const Buffer<double> factor(Memory::kDevice, matrix.entries, library.queue());
  const auto reduce = [&](magma_int_t n) {
    return magma_dsygst_gpu(1, MagmaLower, n, a.data(), matrix.n, factor.data(), matrix.n, nullptr);
  };
  auto taken = take_all_but(12 * kMebibyte);
  EXPECT_EQ(reduce(matrix.n), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(ErrorLog::take_last().code, MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_TRUE(has_bits_of(a, matrix.entries));
  taken.reset();
  EXPECT_EQ(reduce(matrix.n), 0);
}

}  // namespace
}  // namespace pumice::test
