// Allocation, fills, copies and events. Without a GPU the same cases run on host memory.
#include <array>
#include <cstdint>
#include <limits>
#include <numeric>
#include <vector>

#include "control/memory/memory.hpp"
#include "testing/unit/runtime/fixture.hpp"

namespace pumice::test {
namespace {

constexpr std::array kKinds{MemoryKind::kHost, MemoryKind::kPinned, MemoryKind::kDevice};

using Allocation = RuntimeTest;

TEST_F(Allocation, GivesAlignedMemoryOfEachKindEvenForSizeZero) {
  for (const size_t count : {0, 1000}) {
    magmaDoubleComplex* device = nullptr;
    float* host = nullptr;
    magma_int_t* pinned = nullptr;
    ASSERT_EQ(magma_zmalloc(&device, count), MAGMA_SUCCESS);
    ASSERT_EQ(magma_smalloc_cpu(&host, count), MAGMA_SUCCESS);
    ASSERT_EQ(magma_imalloc_pinned(&pinned, count), MAGMA_SUCCESS);
    for (const void* pointer : std::array<void*, 3>{device, host, pinned}) {
      EXPECT_NE(pointer, nullptr);
      EXPECT_EQ(reinterpret_cast<uintptr_t>(pointer) % 256, 0U);
      EXPECT_EQ(magma_is_devptr(pointer), pointer == device ? 1 : 0);
    }
    EXPECT_EQ(magma_memset(device, 0, count * sizeof *device), MAGMA_SUCCESS);
    EXPECT_EQ(magma_free(device), MAGMA_SUCCESS);
    EXPECT_EQ(magma_free_cpu(host), MAGMA_SUCCESS);
    EXPECT_EQ(magma_free_pinned(pinned), MAGMA_SUCCESS);
  }
}

TEST_F(Allocation, DeviceMemoryIsKnownFromItsFirstByteToItsLastUntilItIsFreed) {
  constexpr size_t kCount = size_t{1} << 20;
  float* device = nullptr;
  ASSERT_EQ(magma_smalloc(&device, kCount), MAGMA_SUCCESS);
  EXPECT_EQ(magma_is_devptr(device + kCount - 1), 1);
  EXPECT_TRUE(have_gpu() || magma_is_devptr(device + kCount) == 0);
  EXPECT_EQ(magma_is_devptr(&kCount), 0);
  magma_free(device);
  EXPECT_EQ(magma_is_devptr(device), 0);
}

TEST_F(Allocation, RefusesACountWhoseBytesOverflow) {
  constexpr size_t kWrapsToEight = (std::numeric_limits<size_t>::max() / 8) + 2;
  double stale = 0;
  double* pointer = &stale;
  EXPECT_EQ(magma_dmalloc(&pointer, kWrapsToEight), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_EQ(pointer, nullptr);
  EXPECT_EQ(magma_dmalloc_cpu(&pointer, kWrapsToEight), MAGMA_ERR_HOST_ALLOC);
  EXPECT_EQ(magma_dmalloc_pinned(&pointer, kWrapsToEight), MAGMA_ERR_HOST_ALLOC);
}

TEST_F(Allocation, TakesNullOnlyWhereItWouldNotBeUsed) {
  EXPECT_EQ(magma_malloc(nullptr, 8), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(magma_memset(nullptr, 0, 1), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(magma_memset_async(nullptr, 0, 1, queue), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(magma_memset(nullptr, 0, 0), MAGMA_SUCCESS);
  EXPECT_EQ(magma_memset_async(nullptr, 0, 0, queue), MAGMA_SUCCESS);
  EXPECT_EQ(magma_free(nullptr) + magma_free_cpu(nullptr) + magma_free_pinned(nullptr), MAGMA_SUCCESS);
  EXPECT_EQ(magma_is_devptr(nullptr), 0);
}

// Floats first, first + 1, ... in one kind of memory.
class Floats {
 public:
  static constexpr int kCount = 64;

  static std::vector<float> counting_from(float first) {
    std::vector<float> values(kCount);
    std::iota(values.begin(), values.end(), first);
    return values;
  }

  explicit Floats(MemoryKind kind) : buffer_(make_buffer(kind, kCount * sizeof(float))) {}
  [[nodiscard]] float* data() const { return reinterpret_cast<float*>(buffer_.get()); }
  void write(const std::vector<float>& values, magma_queue_t queue) const {
    magma_ssetvector(kCount, values.data(), 1, data(), 1, queue);
  }
  [[nodiscard]] std::vector<float> read(magma_queue_t queue) const {
    std::vector<float> values(kCount);
    magma_sgetvector(kCount, data(), 1, values.data(), 1, queue);
    return values;
  }

 private:
  pumice::Buffer buffer_;
};

using Copies = RuntimeTest;

TEST_F(Copies, MoveMatricesAndStridedVectorsBetweenAnyMemoryAndLeaveTheGaps) {
  struct Shape {
    int m, n, ld_from, ld_to;
  };
  const std::vector<float> source = Floats::counting_from(1);
  for (const MemoryKind from_kind : kKinds) {
    for (const MemoryKind to_kind : kKinds) {
      const Floats from(from_kind);
      const Floats to(to_kind);
      from.write(source, queue);
      for (const auto [m, n, ld_from, ld_to] : {Shape{4, 5, 4, 4},
                                                {4, 5, 7, 4},
                                                {3, 6, 3, 9},
                                                {5, 1, 60, 5},
                                                {1, 9, 1, 1},
                                                {1, 9, 7, 2},
                                                {0, 3, 1, 1}}) {
        std::vector<float> want = Floats::counting_from(100);
        to.write(want, queue);
        if (m == 1) {
          magma_copyvector_async(n, sizeof(float), from.data(), ld_from, to.data(), ld_to, queue);
        } else {
          magma_scopymatrix_async(m, n, from.data(), ld_from, to.data(), ld_to, queue);
        }
        for (int k = 0; k < m * n; ++k) want[(k % m) + (k / m * ld_to)] = source[(k % m) + (k / m * ld_from)];
        EXPECT_EQ(to.read(queue), want)
            << m << " by " << n << ", kinds " << int(from_kind) << " to " << int(to_kind);
      }
    }
  }
}

TEST_F(Copies, WorkOnTheNullQueueWithAnyElementSize) {
  const Floats device(MemoryKind::kDevice);
  std::string text = "............";
  magma_setmatrix(2, 2, 3, "abcdef---ghijkl", 3, device.data(), 2, nullptr);
  magma_getvector(2, 3, device.data(), 3, text.data(), 2, nullptr);
  EXPECT_EQ(text, "abc...jkl...");
}

TEST_F(Copies, FillsTouchOnlyTheirBytes) {
  for (const MemoryKind kind : kKinds) {
    const Floats floats(kind);
    std::vector<float> want = Floats::counting_from(1);
    floats.write(want, queue);
    EXPECT_EQ(magma_memset(floats.data() + 1, 0, sizeof(float)), MAGMA_SUCCESS);
    EXPECT_EQ(magma_memset_async(floats.data() + 3, 0x40, sizeof(float), queue), MAGMA_SUCCESS);
    want[1] = 0;
    want[3] = 0x1.80808p1F;
    EXPECT_EQ(floats.read(queue), want);
  }
}

TEST_F(Copies, NameTheBadArgumentAndWriteNothing) {
  constexpr magma_int_t kLargest = std::numeric_limits<magma_int_t>::max();
  const float x = 1;
  float y = 2;
  magma_setvector(-1, 4, &x, 1, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 1));
  magma_setvector(1, 0, &x, 1, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 2));
  magma_getvector(1, 4, nullptr, 1, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 3));
  magma_sgetvector(1, &x, 0, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 3));
  magma_scopyvector_async(1, &x, 1, &y, -1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 5));
  magma_ssetmatrix(-1, 1, &x, 1, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 1));
  magma_ssetmatrix(1, -1, &x, 1, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 2));
  magma_sgetmatrix(1, 1, &x, 1, nullptr, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 5));
  magma_copymatrix(2, 1, 4, &x, 2, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 7));
  magma_copymatrix(1, kLargest, 16, &x, kLargest, &y, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_ILLEGAL_VALUE, 5));
  magma_zsetmatrix(0, 5, nullptr, 1, nullptr, 1, queue);
  EXPECT_TRUE(reported(MAGMA_SUCCESS));
  EXPECT_EQ(y, 2);
}

using CopiesHuge = RuntimeTest;

TEST_F(CopiesHuge, TakeAPitchPastTwoGiB) {
  constexpr magma_int_t kStride = (1 << 29) + 1;
  const pumice::Buffer sparse = make_buffer(MemoryKind::kDevice, (size_t{kStride} + 1) * sizeof(float));
  auto* floats = reinterpret_cast<float*>(sparse.get());
  const std::array<float, 2> values{3, 4};
  float last = 0;
  magma_ssetvector(2, values.data(), 1, floats, kStride, queue);
  magma_sgetvector(1, floats + kStride, 1, &last, 1, queue);
  EXPECT_EQ(last, 4);
}

using Events = RuntimeTest;

TEST_F(Events, OrderOneQueueAfterAnother) {
  const Floats from(MemoryKind::kPinned);
  const Floats to(MemoryKind::kDevice);
  magma_queue_t second = nullptr;
  magma_queue_create(0, &second);
  for (const auto create : {magma_event_create, magma_event_create_untimed}) {
    const std::vector<float> want = Floats::counting_from(create == magma_event_create ? 1 : 2);
    from.write(want, queue);
    magma_event_t event = nullptr;
    create(&event);
    magma_queue_wait_event(second, event);  // never recorded, so no wait
    magma_event_sync(event);
    magma_ssetvector_async(Floats::kCount, from.data(), 1, to.data(), 1, queue);
    magma_event_record(event, queue);
    magma_event_query(event);
    magma_queue_wait_event(second, event);
    EXPECT_EQ(to.read(second), want);
    magma_event_destroy(event);
  }
  magma_queue_destroy(second);
}

TEST_F(Events, MustNotBeNullExceptToDestroy) {
  magma_event_create(nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 1));
  magma_event_record(nullptr, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 1));
  magma_event_query(nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 1));
  magma_event_sync(nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 1));
  magma_queue_wait_event(queue, nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_INVALID_PTR, 2));
  magma_event_destroy(nullptr);
}

}  // namespace
}  // namespace pumice::test
