// An input whose error is the whole of the fast pass's bound, so that any smaller bound gives a wrong result.
// Unlike bound_test.cpp it goes through the kernels of a GPU, where there is one.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "magma_v2.h"

namespace {

// In some orders the two large terms fill both levels of a sum, the smallest drops out, and the large ones
// cancel before 1.5 arrives. What dropped out is 3/4 of an ulp: half of it would not move the rounding.
TEST(DroppedTerm, StillDecidesTheRounding) {
  constexpr float kUlp = 0x1p-23F;
  std::array<float, 6> terms = {-0x1p100F, -0x1p40F, 0.75F * kUlp, 1.5F, 0x1p40F, 0x1p100F};
  // So far apart that they meet only when partial sums merge.
  constexpr magma_int_t kSpacing = 5003;
  constexpr magma_int_t kLength = kSpacing * terms.size();
  std::vector<float> x(kLength);
  const std::vector<float> ones(kLength, 1);

  ASSERT_EQ(magma_init(), MAGMA_SUCCESS);
  float* device = nullptr;
  ASSERT_EQ(magma_smalloc(&device, x.size() + ones.size()), MAGMA_SUCCESS);
  magma_ssetvector(kLength, ones.data(), 1, device + kLength, 1, nullptr);
  do {
    for (size_t k = 0; k < terms.size(); ++k) x[k * kSpacing] = terms[k];
    magma_ssetvector(kLength, x.data(), 1, device, 1, nullptr);
    EXPECT_EQ(magma_sdot(kLength, device, 1, device + kLength, 1, nullptr), 1.5F + kUlp)
        << testing::PrintToString(terms);
  } while (!HasFailure() && std::next_permutation(terms.begin(), terms.end()));
  EXPECT_EQ(magma_free(device), MAGMA_SUCCESS);
  EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
}

}  // namespace
