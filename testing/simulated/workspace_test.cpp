// Scoped workspace, and what else a queue keeps for its calls.
#include "control/memory/scratch.hpp"

#include <array>
#include <cstdint>
#include <thread>
#include <vector>

#include "magmablas/common/matrix.hpp"
#include "testing/simulated/fixture.hpp"
#include "testing/unit/support/math_setting.hpp"

namespace pumice::test {
namespace {

constexpr size_t kMiB = size_t{1} << 20;

class SimulatedWorkspace : public SimulatedTest {
 protected:
  // Where a call of its own gets `bytes`.
  std::byte* take_once(size_t bytes) {
    const GpuSection section(*queue);
    return Scratch(*queue).take<std::byte>(bytes);
  }
};

TEST_F(SimulatedWorkspace, ScopesNestAndGiveBackWhatTheyTook) {
  Scratch outer(*queue);
  const char* first = outer.take<char>(1);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(first) % 256, 0U);
  {
    Scratch inner(*queue);
    EXPECT_EQ(inner.take<char>(257), first + 256);
    EXPECT_EQ(inner.take<char>(0), first + 768);
    EXPECT_EQ(magma_is_devptr(inner.take<double>(kMiB)), 1);
    EXPECT_EQ(inner.bytes_left(), kInitialWorkspaceBytes - 1024);
  }
  EXPECT_EQ(outer.take<char>(outer.bytes_left()), first + 256);
  EXPECT_EQ(outer.bytes_left(), 0U);
  EXPECT_NE(outer.take<char>(1), outer.take<char>(1));
}

TEST_F(SimulatedWorkspace, AnOuterScopeMayTakeWhileAnInnerOneIsOpen) {
  {
    Scratch outer(*queue);
    const char* held = nullptr;
    {
      Scratch inner(*queue);
      inner.take<char>(1);
      held = outer.take<char>(1);
    }
    EXPECT_GT(Scratch(*queue).take<char>(1024), held);
  }
  EXPECT_EQ(Scratch(*queue).bytes_left(), kInitialWorkspaceBytes);
}

TEST_F(SimulatedWorkspace, ARepeatedCallAllocatesNothing) {
  const auto call = [&] {
    const GpuSection section(*queue);
    {
      Scratch scope(*queue);
      EXPECT_NE(scope.take<char>(10 * kMiB), scope.take<char>(35 * kMiB));
    }
    Scratch(*queue).take<char>(50 * kMiB);
  };
  call();
  const int allocations = simulation().allocations;
  call();
  take_once(51 * kMiB);
  EXPECT_EQ(simulation().allocations, allocations);
}

TEST_F(SimulatedWorkspace, OnTheHostNestedScopesReuseTheirBlocksOnAnyThread) {
  const Executor cpu(*queue, {Processor::kCpu, 1});
  const auto call = [&] {
    Scratch outer(cpu);
    const Matrix<double> held = outer.take_matrix<double>(1000, 3);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(held.at(0, 1)) % Scratch::kAlignment, 0U);
    for (const size_t bytes : {3 * kMiB, size_t{1}, 5 * kMiB})
      EXPECT_NE(Scratch(cpu).take<double>(bytes / sizeof(double)), held.data);
  };
  call();
  std::thread([&] {
    simulation().allocations_until_failure = 0;
    call();
    simulation().allocations_until_failure = -1;
  }).join();
  EXPECT_EQ(Scratch(cpu).try_take<double>(SIZE_MAX / 4), nullptr);
  EXPECT_EQ(thrown_by([&] { Scratch(cpu).take_matrix<double>(INT64_MAX, 4); }).code(), MAGMA_ERR_HOST_ALLOC);
}

TEST_F(SimulatedWorkspace, LapackGetsItsLeastWorkspaceWhereItsBestDoesNotFit) {
  constexpr magma_int_t kLong = 50000;
  std::vector<double> a(size_t{2} * kLong, 4);
  a[0] = 3;
  std::vector<double> c(a.size(), 1);
  std::vector<double> work(kLong);
  std::array<double, 2> tau{};
  const ScopedMath math(MagmaMathVendor, queue);
  free_idle_blocks_of(nullptr);
  simulation().most_host_bytes = kMiB;
  EXPECT_EQ(magma_dgeqrf(2, kLong, a.data(), 2, tau.data(), work.data(), kLong, nullptr), 0);
  EXPECT_EQ(magma_dormqr(MagmaRight, MagmaNoTrans, kLong, 2, 1, a.data(), 2, tau.data(), c.data(), kLong,
                         work.data(), kLong, nullptr),
            0);
  simulation().most_host_bytes = SIZE_MAX;
  EXPECT_NEAR(a[a.size() - 2], -5.6, 1e-14);
  EXPECT_NEAR(c[0], -1.4, 1e-14);
}

TEST_F(SimulatedWorkspace, AnOutgrownBlockIsFreedUnlessAGraphPointsIntoIt) {
  take_once(8 * kMiB);
  const size_t live = live_resources();
  const std::byte* captured = take_once(16 * kMiB);
  EXPECT_EQ(live_resources(), live);
  simulation().capturing = magma_queue_get_cuda_stream(queue);
  EXPECT_EQ(take_once(16 * kMiB), captured);
  EXPECT_TRUE(mentions(thrown_by([&] { take_once(32 * kMiB); }).what(), "before capturing"));
  simulation().capturing = nullptr;
  take_once(32 * kMiB);
  EXPECT_EQ(live_resources(), live + 1);
  EXPECT_EQ(magma_is_devptr(captured), 1);
}

TEST_F(SimulatedWorkspace, AnAllocationThatFailsGetsTheIdleBlocks) {
  Scratch scope(*queue);
  const char* held = scope.take<char>(8 * kMiB);
  take_once(16 * kMiB);
  const size_t live = live_resources();
  simulation().allocations_until_failure = 0;
  void* pointer = nullptr;
  EXPECT_EQ(magma_malloc(&pointer, 8), MAGMA_SUCCESS);
  magma_free(pointer);
  EXPECT_EQ(live_resources(), live - 1);
  EXPECT_EQ(magma_is_devptr(held), 1);
}

TEST_F(SimulatedWorkspace, ATakeThatFailsLeavesTheRest) {
  Scratch scope(*queue);
  const char* held = scope.take<char>(8 * kMiB);
  const size_t live = live_resources();
  EXPECT_EQ(scope.try_take<double>(SIZE_MAX / 4), nullptr);
  const Error error = thrown_by([&] { scope.take<char>(size_t{1} << 40); });
  EXPECT_EQ(error.code(), MAGMA_ERR_DEVICE_ALLOC);
  EXPECT_TRUE(mentions(error.what(), "free some device memory"));
  simulation().allocations_until_failure = 0;  // the list's node
  EXPECT_EQ(thrown_by([&] { scope.take<char>(8 * kMiB); }).code(), MAGMA_ERR_HOST_ALLOC);
  EXPECT_EQ(live_resources(), live);
  EXPECT_EQ(magma_is_devptr(held), 1);
  simulation().allocations_until_failure = 1;  // no room to spare, but enough for the request
  EXPECT_NE(scope.take<char>(8 * kMiB), held);
}

TEST_F(SimulatedWorkspace, AVendorsStateIsMadeOnceAndEndsWithTheQueue) {
  struct State : VendorState {
    explicit State(const Queue& /*queue*/) {}
    Buffer handle = make_buffer(MemoryKind::kDevice, 1);
  };
  const size_t live = live_resources();
  const State* first = &queue->vendor_state<State>();
  EXPECT_EQ(&queue->vendor_state<State>(), first);
  EXPECT_EQ(live_resources(), live + 1);
}

TEST_F(SimulatedWorkspace, ADriverMayChooseTheSide) {
  const Placement placement(queue, {{&host, 1, sizeof host}, {device, 2, sizeof host}});
  EXPECT_EQ(placement.residency, Residency::kDevice);
  const Call call("routine", placement, {Processor::kGpu, 1}, 1);
  EXPECT_EQ(magma_queue_last_route(queue), MagmaRouteGPU);
  EXPECT_FALSE(call.reaches(0));
  EXPECT_TRUE(call.reaches(1));
}

}  // namespace
}  // namespace pumice::test
