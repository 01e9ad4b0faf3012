// Failing allocations, broken contexts, fork, and races in the life cycle.
#include <sys/wait.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <thread>
#include <vector>

#include "control/memory/scratch.hpp"
#include "interface/edge.hpp"
#include "testing/simulated/fixture.hpp"

namespace pumice::test {
namespace {

class SimulatedFault : public SimulatedTest {
 protected:
  // Runs `step`, which returns a status, with its first allocation failing, then its second, and so on until
  // it needs no more. Returns how many runs failed.
  template <class Step>
  int fail_each_allocation(const Step& step) {
    // The fixture's handler allocates.
    const magma_error_handler_t handler =
        magma_set_error_handler([](const char*, magma_int_t, magma_int_t, const char*) {});
    int failures = 0;
    for (int allowed = 0;; ++allowed) {
      const size_t live = live_resources();
      simulation().allocations_until_failure = allowed;
      const magma_int_t status = step();
      const bool struck = simulation().allocations_until_failure.exchange(-1) < 0;
      if (status == MAGMA_SUCCESS) break;
      ++failures;
      EXPECT_TRUE(status == MAGMA_ERR_HOST_ALLOC || status == MAGMA_ERR_DEVICE_ALLOC) << status;
      EXPECT_EQ(live_resources(), live) << "allocation " << allowed;
      EXPECT_EQ(route_of(queue, {{device, 1}}), MagmaRouteGPU);
      if (!struck) break;
    }
    magma_set_error_handler(handler);
    return failures;
  }

  [[nodiscard]] volatile std::uint64_t* word() const {
    return reinterpret_cast<std::uint64_t*>(queue->mapped());
  }
};

TEST_F(SimulatedFault, EachAllocationOfAQueueCanFail) {
  magma_queue_t second = nullptr;
  // The object in two parts, its stream, its device memory and its mapped memory.
  EXPECT_EQ(fail_each_allocation([&] {
              magma_queue_create(0, &second);
              return magma_get_last_error();
            }),
            5);
  EXPECT_EQ(fail_each_allocation([&] {
              magma_queue_get_cublas_handle(second);
              return magma_get_last_error();
            }),
            1);
  magma_default_queue(1);
  magma_setdevice(1);
  magma_queue_set_route(nullptr, MagmaRouteGPU);
  EXPECT_EQ(fail_each_allocation([&] { return status_of([&] { route_of(nullptr, {{pinned, 1}}); }); }), 2);
  magma_setdevice(0);
  magma_queue_destroy(second);
}

TEST_F(SimulatedFault, QueuesThatComeAndGoLeaveNothingBehind) {
  const auto left_after = [&](int queues) {
    for (int made = 0; made < queues; ++made) {
      magma_queue_t brief = nullptr;
      magma_queue_create(0, &brief);
      EXPECT_EQ(route_of(brief, {{device, 1}}), MagmaRouteGPU);
      magma_queue_destroy(brief);
    }
    return live_resources();
  };
  const size_t pooled = left_after(10);
  EXPECT_EQ(left_after(1000), pooled);
}

TEST_F(SimulatedFault, EachAllocationOfACallCanFail) {
  for (const magma_route_t forced : {MagmaRouteCPU, MagmaRouteGPU}) {
    const float* data = forced == MagmaRouteCPU ? device : &host;
    EXPECT_EQ(fail_each_allocation([&] {
                magma_queue_set_route(queue, forced);
                const magma_int_t status = status_of([&] {
                  Call call("routine", queue, Work::kReduction, {{data, 1}, {data, 2}}, 1, 8);
                  call.reach(0, data, sizeof(float));
                  call.reach(1, data, sizeof(float));
                });
                magma_queue_set_route(queue, MagmaRouteAuto);
                return status;
              }),
              2);
  }
}

TEST_F(SimulatedFault, EachAllocationOfTheCallersCanFail) {
  void* pointer = nullptr;
  magma_event_t event = nullptr;
  EXPECT_EQ(fail_each_allocation([&] { return magma_malloc(&pointer, 8); }), 1);
  magma_free(pointer);
  EXPECT_EQ(fail_each_allocation([&] { return magma_malloc_pinned(&pointer, 8); }), 1);
  magma_free_pinned(pointer);
  EXPECT_EQ(fail_each_allocation([&] { return magma_malloc_cpu(&pointer, 8); }), 1);
  magma_free_cpu(pointer);
  EXPECT_EQ(fail_each_allocation([&] {
              magma_event_create(&event);
              return magma_get_last_error();
            }),
            1);
  magma_event_destroy(event);
}

TEST_F(SimulatedFault, PollingEndsWithTheResultOrWithAnError) {
  enqueue(queue->stream(), [&] { *word() = 42; });
  EXPECT_EQ(queue->wait_for_mapped(word()), 42U);
  *word() = 0;
  simulation().broken = true;
  EXPECT_TRUE(mentions(thrown_by([&] { queue->wait_for_mapped(word()); }).what(), "simulated fault"));
  simulation().broken = false;
  EXPECT_TRUE(mentions(thrown_by([&] { queue->wait_for_mapped(word()); }).what(), "without delivering"));

  // That kernel may have left its counters in any state, so no other queue gets them.
  const std::byte* counters = queue->zeroed();
  magma_queue_destroy(std::exchange(queue, nullptr));
  EXPECT_EQ(magma_is_devptr(counters), 0);
}

TEST_F(SimulatedFault, OnABrokenContextEveryCallSaysSoAndEverythingIsReleased) {
  route_of(nullptr, {{device, 1}});
  magma_queue_sync(nullptr);
  magma_queue_get_cublas_handle(queue);
  const std::byte* counters = queue->zeroed();
  magma_event_t event = nullptr;
  magma_event_create(&event);
  simulation().broken = true;
  magma_event_query(event);
  EXPECT_TRUE(reported(MAGMA_ERR_UNKNOWN));
  magma_event_destroy(event);
  EXPECT_TRUE(reported(MAGMA_ERR_UNKNOWN));
  EXPECT_EQ(magma_memset_async(device, 0, 4, queue), MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(thrown_by([&] { route_of(queue, {{&host, 1}}); }).code(), MAGMA_ERR_UNKNOWN);
  magma_queue_destroy(queue);
  EXPECT_TRUE(reported(MAGMA_ERR_UNKNOWN));
  EXPECT_EQ(magma_is_devptr(counters), 0);
  magma_queue_create(0, &queue);
  EXPECT_TRUE(reported(MAGMA_ERR_UNKNOWN));
  EXPECT_EQ(magma_finalize(), MAGMA_ERR_UNKNOWN);
  EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
}

TEST_F(SimulatedFault, AForkedChildLeavesCudaAndTheParentsLocksAlone) {
  magma_queue_get_cublas_handle(queue);
  const GpuSection held(*queue);
  const pid_t child = fork();
  if (child == 0) {
    alarm(30);
    simulation().broken = true;
    void* pointer = nullptr;
    bool right = route_of(queue, {{&host, 1}}) == MagmaRouteCPU && available_threads() == 1 &&
                 magma_malloc(&pointer, 8) == MAGMA_ERR_NOT_SUPPORTED && magma_free(device) == MAGMA_SUCCESS;
    magma_queue_destroy(queue);
    right = right && magma_finalize() == MAGMA_SUCCESS && reported(MAGMA_SUCCESS);
    _exit(right ? 0 : 1);
  }
  int status = -1;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  EXPECT_EQ(status, 0);
}

TEST_F(SimulatedFault, AForkMayRaceWithTheFreeingOfIdleBlocks) {
  const auto take_and_free = [&] {
    Scratch(Executor(*queue, {Processor::kCpu, 1})).take<char>(1);
    free_idle_blocks_of(nullptr);
  };
  std::atomic<bool> done{false};
  std::thread other([&] {
    while (!done) take_and_free();
  });
  for (int round = 0; round < 20; ++round) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(30);
      free_idle_blocks_of(queue);  // takes the lock, and needs no allocator
      _exit(0);
    }
    int status = -1;
    EXPECT_EQ(waitpid(child, &status, 0), child);
    EXPECT_EQ(status, 0);
  }
  done = true;
  other.join();
}

using LifeCycle = SimulatedTest;

TEST_F(LifeCycle, IsCountedAndAQueueMayBeDestroyedAfterTheEnd) {
  EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
  EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
  EXPECT_EQ(route_of(queue, {{device, 1}}), MagmaRouteGPU);
  EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
  EXPECT_EQ(magma_finalize(), MAGMA_ERR_NOT_INITIALIZED);
  magma_queue_destroy(std::exchange(queue, nullptr));
  EXPECT_EQ(live_resources(), 2U);
  EXPECT_EQ(magma_init(), MAGMA_SUCCESS);
}

TEST_F(LifeCycle, AQueueOrACallStartsTheLibraryAndIsNotCounted) {
  magma_queue_destroy(queue);
  magma_finalize();
  setenv("MAGMA_ROUTE", "gpu", 1);
  EXPECT_EQ(route_of(nullptr, {{&host, 1}}), MagmaRouteGPU);
  unsetenv("MAGMA_ROUTE");
  EXPECT_EQ(magma_finalize(), MAGMA_ERR_NOT_INITIALIZED);
  magma_init();
  EXPECT_EQ(route_of(nullptr, {{&host, 1}}), MagmaRouteCPU);
  EXPECT_EQ(magma_finalize(), MAGMA_SUCCESS);
  EXPECT_EQ(live_resources(), 2U);
  magma_queue_create(0, &queue);
  EXPECT_EQ(route_of(queue, {{device, 1}}), MagmaRouteGPU);
  magma_init();
}

TEST_F(LifeCycle, InitAndFinalizeMayRaceWithEachOtherAndWithCalls) {
  magma_finalize();
  std::atomic<int> wrong{0};
  const auto churn = [&](bool holds_the_library) {
    for (int round = 0; round < 100; ++round) {
      if (holds_the_library) wrong += magma_init() != MAGMA_SUCCESS ? 1 : 0;
      const magma_int_t status = status_of([&] {
        const Call call("routine", nullptr, Work::kReduction, {{device, 1}}, 1, 4);
        wrong += magma_is_devptr(call.queue().zeroed()) == 0 ? 1 : 0;
        std::this_thread::yield();
      });
      wrong += status != MAGMA_SUCCESS ? 1 : 0;
      if (holds_the_library) wrong += magma_finalize() != MAGMA_SUCCESS ? 1 : 0;
    }
  };
  std::vector<std::thread> threads(4);
  for (size_t i = 0; i < threads.size(); ++i) threads[i] = std::thread(churn, i % 2 == 0);
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(wrong, 0);
  EXPECT_EQ(magma_finalize(), MAGMA_ERR_NOT_INITIALIZED);
  magma_init();
}

}  // namespace
}  // namespace pumice::test
