// Beside other users of CUDA: their registered pages, their captures, their choice of contexts, and their
// exit.
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <thread>

#include "control/memory/scratch.hpp"
#include "testing/simulated/fixture.hpp"
#include "testing/unit/runtime/fresh_process.hpp"

namespace pumice::test {
namespace {

using SimulatedNeighbours = SimulatedTest;

TEST_F(SimulatedNeighbours, TheGpuGetsAnArrayOnlyIfAllOfItIsRegistered) {
  std::array<float, 3> thirds{};
  magma_queue_set_route(queue, MagmaRouteGPU);
  const auto gpu_reaches_it = [&] {
    const Call call("routine", queue, Work::kReduction, {{thirds.data(), 1, sizeof thirds}}, 3,
                    sizeof thirds);
    EXPECT_EQ(call.reaches(thirds.data(), sizeof thirds), call.reaches(0));
    return call.reaches(0);
  };
  for (const int third : {0, 2, 1}) {
    EXPECT_FALSE(gpu_reaches_it());
    pretend(&thirds.at(third), sizeof(float), {Residency::kPinned});
  }
  EXPECT_TRUE(gpu_reaches_it());
  for (const float& third : thirds) forget(&third);
}

TEST_F(SimulatedNeighbours, APartlyRegisteredArrayIsCopiedAndFilled) {
  using Pair = std::array<float, 2>;
  const Buffer far = make_buffer(MemoryKind::kDevice, sizeof(Pair));
  auto* on_device = reinterpret_cast<float*>(far.get());
  for (const int registered : {1, 2}) {
    Pair pair{3, 4};
    for (int k = 0; k < registered; ++k) pretend(&pair.at(k), sizeof(float), {Residency::kPinned});
    magma_ssetvector_async(2, pair.data(), 1, on_device, 1, queue);
    EXPECT_EQ(magma_memset_async(pair.data(), 0, sizeof pair, queue), MAGMA_SUCCESS);
    EXPECT_EQ(pair, (Pair{0, 0}));
    magma_sgetvector(2, on_device, 1, pair.data(), 1, queue);
    EXPECT_EQ(pair, (Pair{3, 4}));
    for (const float& entry : pair) forget(&entry);
  }
}

TEST_F(SimulatedNeighbours, NoAllocationOrReleaseSpoilsAnothersCapture) {
  simulation().capturing = magma_queue_get_cuda_stream(queue);
  magma_queue_t other = nullptr;
  magma_queue_create(0, &other);
  EXPECT_NE(magma_queue_get_cublas_handle(other), nullptr);
  magma_queue_set_route(other, MagmaRouteGPU);
  {
    Call call("routine", other, Work::kReduction, {{&host, 1}}, 1, 4);
    EXPECT_EQ(*call.reach(0, &host, sizeof host), host);
    Scratch(*other).take<char>(2 * kInitialWorkspaceBytes);
  }
  magma_queue_destroy(other);
  EXPECT_FALSE(simulation().capture_spoilt);
}

TEST_F(SimulatedNeighbours, TheCpuFollowsTheNullQueueWhileAnotherQueueIsCaptured) {
  magma_queue_t captured = nullptr;
  magma_queue_create(0, &captured);
  magma_sgetvector_async(1, device, 1, pinned, 1, nullptr);
  simulation().capturing = magma_queue_get_cuda_stream(captured);
  EXPECT_EQ(route_of(queue, {{&host, 1}}), MagmaRouteCPU);
  EXPECT_EQ(*pinned, 1);
  simulation().capturing = nullptr;
  magma_queue_destroy(captured);
}

TEST_F(SimulatedNeighbours, AQueueOnTheLegacyStreamIsRefusedDuringACapture) {
  magma_queue_t legacy = nullptr;
  magma_queue_create_from_cuda(0, legacy_stream(), nullptr, nullptr, &legacy);
  simulation().capturing = magma_queue_get_cuda_stream(queue);
  EXPECT_EQ(magma_memset_async(device, 0, sizeof(float), legacy), MAGMA_ERR_NOT_SUPPORTED);
  simulation().capturing = nullptr;
  magma_queue_destroy(legacy);
  EXPECT_EQ(*device, 1);
}

TEST_F(SimulatedNeighbours, NothingFromBeforeAResetIsUsedOrFreedAfterIt) {
  in_fresh_process([&] {
    magma_queue_t pooled = nullptr;
    magma_queue_create(0, &pooled);
    for (magma_queue_t on : {queue, pooled, magma_default_queue(0)}) {
      route_of(on, {{device, 1}});
      magma_queue_get_cublas_handle(on);
    }
    magma_queue_destroy(pooled);
    const std::size_t lost = live_resources();
    ++simulation().resets;

    EXPECT_EQ(magma_memset_async(device, 0, sizeof(float), queue), MAGMA_ERR_UNKNOWN);
    magma_sgetvector(1, device, 1, &host, 1, queue);
    EXPECT_TRUE(reported(MAGMA_ERR_UNKNOWN));
    magma_queue_destroy(queue);
    const int allocations = simulation().allocations;
    route_of(nullptr, {{device, 1}});
    magma_queue_create(0, &queue);
    EXPECT_EQ(simulation().allocations - allocations, 4) << "device and pinned memory for each";
    magma_queue_destroy(queue);
    EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
    EXPECT_EQ(live_resources(), lost);
    _exit(HasFailure() ? 1 : 0);  // past the sanitizer's search for leaks
  });
}

TEST_F(SimulatedNeighbours, AnAddressThatACaptureAllocatedIsDeviceMemory) {
  void* reserved = mmap(nullptr, 1, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  ASSERT_NE(reserved, MAP_FAILED);
  simulation().capturing = magma_queue_get_cuda_stream(queue);
  EXPECT_EQ(route_of(queue, {{reserved, 1}, {device, 2}}), MagmaRouteGPU);
  EXPECT_EQ(queue->locate(&host).residency, Residency::kHost);
  munmap(reserved, 1);
}

TEST_F(SimulatedNeighbours, HostWorkOnTheNullQueueMakesNoContext) {
  const unsigned contexts = simulation().contexts.exchange(0);
  float copy = 0;
  EXPECT_EQ(route_of(nullptr, {{&host, 1}}), MagmaRouteCPU);
  magma_scopyvector(1, &host, 1, &copy, 1, nullptr);
  EXPECT_EQ(magma_memset_async(&copy, 0, sizeof copy, nullptr), MAGMA_SUCCESS);
  magma_queue_sync(nullptr);
  EXPECT_EQ(simulation().contexts.exchange(contexts), 0U);
}

TEST_F(SimulatedNeighbours, AThreadThatChoseNoDeviceMakesNoContextOnTheFirst) {
  magma_queue_t second = nullptr;
  magma_queue_create(1, &second);
  void* far = nullptr;
  magma_malloc(&far, 4);
  magma_setdevice(0);
  simulation().contexts = 2;
  std::thread([&] {
    EXPECT_EQ(route_of(second, {{far, 1}}), MagmaRouteGPU);
    EXPECT_EQ(route_of(second, {{&host, 1}}), MagmaRouteCPU);
    magma_sgetvector(1, static_cast<float*>(far), 1, &host, 1, second);
    magma_free(far);
    magma_queue_destroy(second);
    EXPECT_EQ(current_device(), 0);
  }).join();
  EXPECT_EQ(simulation().contexts.exchange(3), 2U);
}

TEST_F(SimulatedNeighbours, WhereManagedMemoryIsNotSharedPollingSynchronises) {
  for (const bool shared : {false, true}) {
    simulation().shares_managed_memory = shared;
    magma_queue_destroy(queue);
    magma_queue_create(0, &queue);
    auto* word = reinterpret_cast<std::uint64_t*>(queue->mapped());
    *word = 1;
    const int waits = simulation().synchronizations;
    queue->wait_for_mapped(word);
    EXPECT_EQ(simulation().synchronizations - waits, shared ? 0 : 1);
  }
}

TEST_F(SimulatedNeighbours, EverythingCanBeReleasedAfterCudaHasShutDown) {
  const auto release_late = [&] {
    magma_queue_t second = nullptr;
    magma_queue_create(1, &second);
    magma_queue_get_cublas_handle(second);
    magma_setdevice(0);
    route_of(nullptr, {{device, 1}});
    simulation().shut_down = true;
    const bool computes = route_of(queue, {{&host, 1}}) == MagmaRouteCPU;
    magma_queue_destroy(second);
    return computes && magma_free(device) == MAGMA_SUCCESS && magma_free_pinned(pinned) == MAGMA_SUCCESS &&
           magma_finalize() == MAGMA_SUCCESS && reported(MAGMA_SUCCESS);
  };
  // A fresh process, not a forked one, which would have no GPU.
  ::testing::GTEST_FLAG(death_test_style) = "threadsafe";
  EXPECT_EXIT(_exit(release_late() ? 0 : 1), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace pumice::test
