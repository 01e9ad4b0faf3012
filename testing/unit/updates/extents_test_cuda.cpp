// The updates tell the run time exactly how far each operand reaches.
#include <cuda_runtime_api.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <functional>
#include <memory>
#include <vector>

#include "testing/unit/support/error_log.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

using UpdateExtents = UpdateTest;

// Beside device memory, an array that ends where the registered page does is taken, and one that goes one
// entry further is ordinary host memory and refused.
TEST_P(UpdateExtents, EndAtTheLastEntry) {
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  const std::unique_ptr<float, void (*)(void*)> pages(static_cast<float*>(std::aligned_alloc(page, 2 * page)),
                                                      std::free);
  std::memset(pages.get(), 0, 2 * page);
  ASSERT_EQ(cudaHostRegister(pages.get(), page, cudaHostRegisterDefault), cudaSuccess);
  float* end = pages.get() + (page / sizeof(float));
  const auto device = place(std::vector<float>(128));
  float* d = device.data();
  magma_queue_t q = queue();
  magma_int_t info = 0;

  const ErrorLog log;
  const auto expect_span = [&](int entries, const std::function<void(float*)>& routine) {
    routine(end - entries);
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << entries;
    routine(end - entries + 1);
    EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR) << entries;
  };
  expect_span(9, [&](float* x) { magma_saxpy(5, 1, x, -2, d, 1, q); });
  expect_span(13, [&](float* y) { magma_sswap(5, d, 1, y, 3, q); });
  expect_span(10, [&](float* a) { magmablas_slacpy(MagmaUpper, 5, 2, a, 8, d, 5, q); });
  expect_span(19, [&](float* b) { magmablas_slacpy(MagmaLower, 3, 6, d, 3, b, 8, q); });
  expect_span(27, [&](float* b) { magmablas_sgeadd(3, 4, 1, d, 3, b, 8, q); });
  expect_span(20, [&](float* at) { magmablas_stranspose(3, 4, d, 3, at, 8, q); });
  expect_span(11, [&](float* a) { magmablas_slag2d(3, 2, a, 8, reinterpret_cast<double*>(d), 3, q, &info); });
  expect_span(7, [&](float* x) { magmablas_slarfg(5, d, x, 2, d + 1, q); });
  magma_queue_sync(q);
  EXPECT_EQ(cudaHostUnregister(pages.get()), cudaSuccess);
}

INSTANTIATE_TEST_SUITE_P(, UpdateExtents, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test
