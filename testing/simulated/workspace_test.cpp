// Scoped workspace, and what else a queue keeps for its calls.
#include "control/memory/workspace.hpp"

#include <cstdint>

#include "testing/simulated/fixture.hpp"

namespace pumice::test {
namespace {

constexpr size_t kMiB = size_t{1} << 20;

class SimulatedWorkspace : public SimulatedTest {
 protected:
  // Where a call of its own gets `bytes`.
  std::byte* take_once(size_t bytes) {
    const GpuSection section(*queue);
    return Workspace(*queue).take<std::byte>(bytes);
  }
};

TEST_F(SimulatedWorkspace, ScopesNestAndGiveBackWhatTheyTook) {
  Workspace outer(*queue);
  const char* first = outer.take<char>(1);
  EXPECT_EQ(reinterpret_cast<uintptr_t>(first) % 256, 0U);
  {
    Workspace inner(*queue);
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
    Workspace outer(*queue);
    const char* held = nullptr;
    {
      Workspace inner(*queue);
      inner.take<char>(1);
      held = outer.take<char>(1);
    }
    EXPECT_GT(Workspace(*queue).take<char>(1024), held);
  }
  EXPECT_EQ(Workspace(*queue).bytes_left(), kInitialWorkspaceBytes);
}

TEST_F(SimulatedWorkspace, ARepeatedCallAllocatesNothing) {
  const auto call = [&] {
    const GpuSection section(*queue);
    {
      Workspace scope(*queue);
      EXPECT_NE(scope.take<char>(10 * kMiB), scope.take<char>(35 * kMiB));
    }
    Workspace(*queue).take<char>(50 * kMiB);
  };
  call();
  const int allocations = simulation().allocations;
  call();
  take_once(51 * kMiB);
  EXPECT_EQ(simulation().allocations, allocations);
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
  Workspace scope(*queue);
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
  Workspace scope(*queue);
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
