// Lengths and offsets past 2^24, 2^31 and 2^32.
#include <algorithm>
#include <cmath>
#include <memory>

#include "testing/unit/support/checker.hpp"
#include "testing/unit/support/gpu_share.hpp"
#include "testing/unit/support/mapping.hpp"

namespace pumice::test {
namespace {

constexpr int64_t two_to(int power) { return int64_t{1} << power; }

class HugeOperands : public ReductionTest {
 protected:
  // Zeros, in device memory or in a sparse mapping. False if the GPU cannot spare that much.
  bool allocate(int64_t elements) {
    const size_t bytes = elements * precision().element_bytes();
    if (side() == Side::kCpu) {
      data_ = host_.emplace(bytes).data();
      return true;
    }
    void* device = nullptr;
    if (!may_take_from_gpu(bytes) || magma_malloc(&device, bytes) != MAGMA_SUCCESS) return false;
    device_.reset(device);
    data_ = static_cast<std::byte*>(device);
    EXPECT_EQ(magma_memset_async(device, 0, bytes, queue()), MAGMA_SUCCESS);
    return true;
  }

  void set(int64_t element, double real_part) {
    magma_setvector(1, precision().real_bytes, precision().encode({real_part}).data(), 1,
                    data_ + (element * precision().element_bytes()), 1, queue());
  }

  // For a count that is a power of two.
  void fill(int64_t count, double real_part) {
    set(0, real_part);
    for (int64_t done = 1; done < count; done *= 2) {
      magma_copyvector(done, precision().element_bytes(), data_, 1,
                       data_ + (done * precision().element_bytes()), 1, queue());
    }
  }

  void expect(const Reduction& call, const std::vector<Value>& wanted) {
    check_placed(call, {data_, data_}, wanted, "huge");
  }

  // The oracle reads only the few elements that a widely strided call does.
  void expect_as_packed(const Reduction& call, const Reduction& packed, const Reals& real_parts) {
    Reals reals(real_parts.size() * precision().parts);
    for (size_t i = 0; i < real_parts.size(); ++i) reals[i * precision().parts] = real_parts[i];
    const Storage storage{reals, 0};
    expect(call, make_problem(precision(), {packed}, "", storage, storage).wanted[0]);
  }

 private:
  struct FreeDevice {
    void operator()(void* device) const { magma_free(device); }
  };

  std::optional<Mapping> host_;
  std::unique_ptr<void, FreeDevice> device_;
  std::byte* data_ = nullptr;
};
INSTANTIATE_TEST_SUITE_P(, HugeOperands, precisions_and_sides(), name_of_parameters);

TEST_P(HugeOperands, IndicesPast2To24) {
  const int64_t n = two_to(24) + 9;
  ASSERT_TRUE(allocate(n));
  set(n - 3, -2);
  set(n - 1, 2);
  expect({kIamax, n}, {{static_cast<double>(n - 2)}});
  fill(two_to(24), 1);
  for (const int64_t i : {0, 1}) set(two_to(24) + i, 1);
  expect({kIamin, n}, {{static_cast<double>(two_to(24) + 3)}});
}

// A 3 by 3 matrix whose last column starts past 2^31. The second round is a tie broken by the smallest
// number, which takes the exact pass there too.
TEST_P(HugeOperands, OffsetsPast2To31) {
  const int64_t lda = two_to(30) + 3;
  if (!allocate((2 * lda) + 3)) GTEST_SKIP() << kNeedsWholeGpu;
  const double tie = precision().ulp(1) / 2;
  const double least = precision().smallest();
  for (const Reals& entries :
       {Reals{2, -1, 4, 1, 5, -9, -3, 6, 8}, Reals{tie, 0, least, least, 0, tie, 1, tie, 1}}) {
    for (int64_t k = 0; k < 9; ++k) set((k % 3) + (k / 3 * lda), entries[k]);
    for (const Op op : vector_ops()) {
      expect_as_packed({op, 3, lda, -lda}, {op, 3, 3, -3}, entries);
      expect_as_packed({op, 2, 2 * lda, 1}, {op, 2, 6, 1}, entries);
    }
    for (const Op op : batched_ops())
      expect_as_packed({op, 3, 1, 1, Batch{3, lda, lda}}, {op, 3, 1, 1, Batch{3, 3, 3}}, entries);
    for (const Op op : matrix_ops()) {
      for (const magma_norm_t norm : kNorms) {
        for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
          expect_as_packed(matrix_norm(op, norm, 3, 3, lda, uplo), matrix_norm(op, norm, 3, 3, 3, uplo),
                           entries);
        }
      }
    }
  }
}

using HugeRealVectors = HugeOperands;
INSTANTIATE_TEST_SUITE_P(, HugeRealVectors,
                         ::testing::Combine(::testing::Values(0, 1),
                                            ::testing::Values(Side::kCpu, Side::kGpu)),
                         name_of_parameters);

TEST_P(HugeRealVectors, RoundingErrorsThatAllLeanOneWayDoNotAddUp) {
  const double tenth = precision().round(0.1);
  ASSERT_TRUE(allocate(two_to(26)));
  fill(two_to(26), tenth);
  expect({kNrm2, two_to(26)}, {{std::ldexp(tenth, 13)}});
  expect({kAsum, two_to(26)}, {{std::ldexp(tenth, 26)}});
}

using HugeFloatVectors = HugeOperands;
INSTANTIATE_TEST_SUITE_P(, HugeFloatVectors,
                         ::testing::Combine(::testing::Values(0), ::testing::Values(Side::kCpu, Side::kGpu)),
                         name_of_parameters);

TEST_P(HugeFloatVectors, ASumOfOnesKeepsGrowing) {
  if (!allocate(two_to(29))) GTEST_SKIP() << kNeedsWholeGpu;
  fill(two_to(29), 1);
  expect({kNrm2, two_to(28)}, {{16384}});
  expect({kDotu, two_to(29)}, {{0x1p29}});
}

TEST_P(HugeFloatVectors, TheStatusFormsTake2To32Plus5Elements) {
  const int64_t n = two_to(32) + 5;
  if (!allocate(n)) GTEST_SKIP() << kNeedsWholeGpu;
  set(3, 3);
  set(two_to(31) + 1, -4);
  set(n - 1, 12);
  expect({kNrm2, n}, {{13}});
  expect({kIamax, n}, {{static_cast<double>(n)}});
  if (side() == Side::kCpu)
    return;  // each pass over 16 GiB takes a CPU seconds, and the rest share these walks
  expect({kAsum, n}, {{19}});
  expect({kDotu, n}, {{169}});
  expect(matrix_norm(kLange, MagmaOneNorm, n, 1, n), {{19}});
  set(two_to(32), 0x1p24);
  set(two_to(32) + 1, 2);
  set(n - 2, precision().smallest());
  expect({kAsum, n}, {{0x1p24 + 22}});
}

}  // namespace
}  // namespace pumice::test
