// The updates and the BLAS past 65,535 tiles and past 32-bit offsets.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "testing/unit/support/gpu_share.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

class UpdateHuge : public UpdateTest {
 protected:
  using Floats = std::unique_ptr<float, magma_int_t (*)(void*)>;

  // Outside the pool, which would keep it. On the host only the pages that a test touches exist.
  [[nodiscard]] Floats allocate(size_t count) const {
    float* data = nullptr;
    if (side() == Side::kCpu) {
      magma_smalloc_cpu(&data, count);
      return {data, magma_free_cpu};
    }
    if (may_take_from_gpu(count * sizeof(float))) magma_smalloc(&data, count);
    return {data, [](void* pointer) { return magma_free(pointer); }};
  }
};

TEST_P(UpdateHuge, MoreThan65535TilesAlongEitherSide) {
  constexpr magma_int_t kLong = (512 << 16) + 3;
  constexpr magma_int_t kEntries = 2 * kLong;
  const auto entry = [](int64_t i) { return static_cast<float>(i % 16777213); };
  std::vector<float> host(kEntries);
  for (int64_t i = 0; i < kEntries; ++i) host[i] = entry(i);
  const Floats tall = allocate(kEntries);
  const Floats wide = allocate(size_t{3} * kLong);
  ASSERT_TRUE(tall && wide);

  // Each step needs the one before to have reached every entry.
  magma_ssetvector(kEntries, host.data(), 1, tall.get(), 1, queue());
  magmablas_stranspose(kLong, 2, tall.get(), kLong, wide.get(), 3, queue());
  magmablas_slacpy(MagmaFull, 2, kLong, wide.get(), 3, tall.get(), 2, queue());
  magmablas_sgeadd(2, kLong, 1, tall.get(), 2, wide.get(), 3, queue());
  const magma_int_t pivot = 2;
  magmablas_slaswpx(kLong, wide.get(), 1, 3, 1, 1, &pivot, 1, queue());
  magmablas_stranspose(2, kLong, wide.get(), 3, tall.get(), kLong, queue());
  magma_sgetvector(kEntries, tall.get(), 1, host.data(), 1, queue());
  int64_t wrong = 0;
  for (int64_t i = 0; i < kEntries; ++i)
    wrong += host[i] == 2 * entry(i < kLong ? i + kLong : i - kLong) ? 0 : 1;
  EXPECT_EQ(wrong, 0);
}

TEST_P(UpdateHuge, OffsetsPast32Bits) {
  constexpr magma_int_t kLd = (1 << 30) + 1;
  const Floats memory = allocate((size_t{2} * kLd) + 8);
  if (!memory) GTEST_SKIP() << "no room for 8 GiB";
  float* a = memory.get();
  const auto small = place(std::vector<float>{1, 2, 3, 4, 5, 6, 7, 8, 9});
  const std::array<magma_int_t, 1> ipiv{3};
  magma_int_t info = -1;

  magmablas_slaset(MagmaFull, 3, 3, 0, 10, a, kLd, queue());
  magmablas_sgeadd(3, 3, 1, small.data(), 3, a, kLd, queue());  // columns (11 2 3) (4 15 6) (7 8 19)
  magmablas_stranspose_inplace(3, a, kLd, queue());             // (11 4 7) (2 15 8) (3 6 19)
  magmablas_slaswp(3, a, kLd, 1, 1, ipiv.data(), 1, queue());   // (3 6 19) (2 15 8) (11 4 7)
  magma_sswap(3, a, kLd, a + 1, -kLd, queue());                 // (4 11 19) (15 2 8) (6 3 7)
  magmablas_slascl(MagmaUpper, 0, 0, 1, 2, 3, 3, a, kLd, queue(), &info);  // (8 11 19) (30 4 8) (12 6 14)
  magmablas_stranspose(3, 3, a, kLd, small.data(), 3, queue());
  EXPECT_EQ(info, 0);
  EXPECT_EQ(small.read(), (std::vector<float>{8, 30, 12, 11, 4, 6, 19, 8, 14}));
}

INSTANTIATE_TEST_SUITE_P(, UpdateHuge, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
