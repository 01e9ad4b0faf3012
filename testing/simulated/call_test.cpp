// Routes, ordering, staging and capture.
#include <cstdint>
#include <cstdlib>

#include "control/routing/routing.hpp"
#include "testing/simulated/fixture.hpp"

namespace pumice::test {
namespace {

using SimulatedCall = SimulatedTest;

TEST_F(SimulatedCall, TheOperandsDecideTheSide) {
  float managed = 0;
  float prefetched = 0;
  pretend(&managed, sizeof managed, {Residency::kManaged, 0});
  pretend(&prefetched, sizeof prefetched, {Residency::kManagedOnHost, 0});
  EXPECT_EQ(route_of(queue, {{pinned, 1}, {device, 2}}), MagmaRouteGPU);
  EXPECT_EQ(route_of(queue, {{device, 1}, {nullptr, 2}, {&prefetched, 3}}), MagmaRouteGPU);
  EXPECT_EQ(route_of(queue, {{&managed, 1}, {&prefetched, 2}}), MagmaRouteGPU);
  EXPECT_EQ(route_of(queue, {{&managed, 1}, {&host, 2}}), MagmaRouteCPU);
  EXPECT_EQ(route_of(queue, {{pinned, 1}, {&prefetched, 2}}), MagmaRouteCPU);
  forget(&managed);
  forget(&prefetched);

  const Error error = thrown_by([&] { route_of(queue, {{device, 2}, {&host, 4}}); });
  EXPECT_EQ(error.code(), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(error.argument(), 4);
}

TEST_F(SimulatedCall, TheHostQueueNeverAsksTheGpu) {
  magma_queue_t on_host = magma_host_queue();
  EXPECT_EQ(magma_queue_set_route(on_host, MagmaRouteGPU), MAGMA_ERR_NOT_SUPPORTED);
  magma_get_last_error();
  simulation().broken = true;
  EXPECT_EQ(route_of(on_host, {{pinned, 1}}, Work::kReduction, INT64_MAX), MagmaRouteCPU);
  float product = 0;
  magma_sgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, &host, 1, pinned, 1, 0, &product, 1, on_host);
  EXPECT_EQ(magma_ssum_async(1, &product, 1, &host, on_host), MAGMA_SUCCESS);
  float* members[] = {&product};
  magma_int_t info = -1;
  magma_spotrf_batched(MagmaLower, 1, members, 1, &info, 1, on_host);
  magma_queue_sync(on_host);
  magma_queue_destroy(on_host);
  EXPECT_EQ(host, 6);
  EXPECT_EQ(info, 0);
  EXPECT_EQ(magma_queue_get_cuda_stream(on_host), nullptr);
  EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
}

TEST_F(SimulatedCall, OnlyReductionsAreForcedAndBlasKeepsPinnedDataOnTheCpu) {
  magma_queue_set_route(queue, MagmaRouteCPU);
  EXPECT_EQ(route_of(queue, {{device, 1}}), MagmaRouteCPU);
  EXPECT_EQ(route_of(queue, {{device, 1}}, Work::kStreaming), MagmaRouteGPU);
  magma_queue_set_route(queue, MagmaRouteGPU);
  EXPECT_EQ(route_of(queue, {{&host, 1}}), MagmaRouteGPU);
  EXPECT_EQ(route_of(queue, {{&host, 1}}, Work::kStreaming), MagmaRouteCPU);
  EXPECT_EQ(route_of(queue, {{pinned, 1}}, Work::kBlas, INT64_MAX), MagmaRouteCPU);
}

TEST_F(SimulatedCall, TheCpuWaitsForEarlierWorkButNotForAnIdleStream) {
  magma_sgetvector_async(1, device, 1, pinned, 1, queue);
  EXPECT_EQ(*pinned, 2);
  route_of(queue, {{pinned, 1}});
  EXPECT_EQ(*pinned, 1);

  const int waits = simulation().synchronizations;
  route_of(queue, {{pinned, 1}});
  Call("routine", queue, Work::kReduction, {{device, 1}}, 1, 4).mark_finished();
  route_of(queue, {{pinned, 1}});
  EXPECT_EQ(simulation().synchronizations, waits);

  enqueue(magma_queue_get_cuda_stream(queue), [&] { host = 7; });
  route_of(queue, {{&host, 1}});
  EXPECT_EQ(host, 7);
}

TEST_F(SimulatedCall, TheCpuAlsoWaitsForEarlierCallsOnTheNullQueue) {
  magma_sgetvector_async(1, device, 1, pinned, 1, nullptr);
  EXPECT_EQ(*pinned, 2);
  route_of(queue, {{pinned, 1}});
  EXPECT_EQ(*pinned, 1);
}

TEST_F(SimulatedCall, AHostCopyOrFillKeepsItsPlaceInTheQueue) {
  float copied = 0;
  magma_sgetvector_async(1, device, 1, &host, 1, queue);
  magma_scopyvector_async(1, &host, 1, &copied, 1, queue);
  EXPECT_EQ(copied, 1);
  magma_scopyvector_async(1, pinned, 1, device, 1, queue);
  magma_scopyvector(0, nullptr, 1, nullptr, 1, queue);
  EXPECT_EQ(*device, 2);
  magma_sgetvector_async(1, device, 1, &host, 1, queue);
  fill(&host, 0, sizeof host, queue);
  magma_queue_sync(queue);
  EXPECT_EQ(host, 0);
}

TEST_F(SimulatedCall, AForcedRouteStagesDataAndDeliversTheResult) {
  for (const magma_route_t forced : {MagmaRouteCPU, MagmaRouteGPU}) {
    magma_queue_set_route(queue, forced);
    const float* data = forced == MagmaRouteCPU ? device : &host;
    Call call("routine", queue, Work::kReduction, {{data, 1}, {pinned, 2}}, 1, 8);
    const float* staged = call.reach(0, data, sizeof(float));
    EXPECT_EQ(magma_is_devptr(staged), forced == MagmaRouteGPU ? 1 : 0);
    EXPECT_EQ(*staged, *data);
    EXPECT_EQ(reinterpret_cast<uintptr_t>(staged) % 256, reinterpret_cast<uintptr_t>(data) % 256);
    EXPECT_EQ(call.reach(1, pinned, sizeof(float)), pinned);
    const auto value = static_cast<float>(forced + 10);
    for (float* result : {device, pinned, &host}) {
      call.deliver(result, &value, sizeof value);
      EXPECT_EQ(*result, value);
    }
  }
}

TEST_F(SimulatedCall, RunsOnTheQueuesDeviceAndRestoresTheCallers) {
  magma_queue_t second = nullptr;
  magma_queue_create(1, &second);
  EXPECT_EQ(current_device(), 1);
  const Buffer far = make_buffer(MemoryKind::kDevice, 4);
  {
    const Call call("routine", queue, Work::kReduction, {{device, 1}}, 1, 4);
    EXPECT_EQ(current_device(), 0);
    EXPECT_EQ(call.queue().sm_count(), 100);
  }
  EXPECT_EQ(current_device(), 1);
  EXPECT_EQ(thrown_by([&] { route_of(second, {{device, 1}}); }).code(), MAGMA_ERR_INVALID_PTR);
  magma_setdevice(0);
  EXPECT_EQ(&Call("routine", nullptr, Work::kReduction, {{far.get(), 1}}, 1, 4).queue(),
            magma_default_queue(1));
  EXPECT_EQ(locate(magma_default_queue(1)->zeroed()).device, 1);
  EXPECT_EQ(magma_mem_size(second), magma_mem_size(queue) + 1);
  magma_queue_destroy(second);
  EXPECT_EQ(current_device(), 0);
}

TEST_F(SimulatedCall, DuringACaptureNothingWaitsOrAllocates) {
  simulation().capturing = magma_queue_get_cuda_stream(queue);
  EXPECT_EQ(route_of(queue, {{pinned, 1}}), MagmaRouteGPU);
  fill(pinned, 0, sizeof(float), queue);
  EXPECT_EQ(thrown_by([&] { route_of(queue, {{&host, 1}}); }).code(), MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_EQ(thrown_by([&] { route_of(nullptr, {{device, 1}}); }).code(), MAGMA_ERR_NOT_SUPPORTED);
  EXPECT_EQ(magma_queue_get_cublas_handle(queue), nullptr);
  EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
  magma_sgetvector(1, device, 1, pinned, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
  magma_ssetvector_async(1, &host, 1, device, 1, queue);
  EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
  magma_queue_destroy(queue);
  EXPECT_TRUE(reported(MAGMA_ERR_NOT_SUPPORTED));
  simulation().capturing = nullptr;
  magma_queue_sync(queue);
  EXPECT_EQ(*pinned, 0);
}

TEST_F(SimulatedCall, AQueueDrawnIntoACaptureByAnEventKnowsIt) {
  magma_event_t event = nullptr;
  magma_event_create(&event);
  simulation().capturing = queue->stream();
  magma_queue_wait_event(queue, event);
  EXPECT_TRUE(queue->is_capturing());
  magma_event_destroy(event);
}

TEST_F(SimulatedCall, ScratchStartsCleanAndIsReused) {
  const std::byte* first = queue->zeroed();
  EXPECT_EQ(*first, std::byte{0});
  queue->mapped()[8] = std::byte{1};

  const int allocations = simulation().allocations;
  for (int round = 0; round < 10000; ++round) {
    magma_queue_destroy(queue);
    magma_queue_create(0, &queue);
  }
  EXPECT_EQ(simulation().allocations, allocations);
  EXPECT_EQ(queue->zeroed(), first);
  EXPECT_EQ(queue->mapped()[8], std::byte{0});
}

class Environment : public SimulatedTest {
 protected:
  // Returns what the library prints as it starts with the variable set.
  std::string restart_with(const char* name, const char* value) {
    magma_queue_destroy(queue);
    magma_finalize();
    setenv(name, value, 1);
    ::testing::internal::CaptureStderr();
    magma_init();
    magma_queue_create(0, &queue);
    gpus = magma_num_gpus();
    unsetenv(name);
    return ::testing::internal::GetCapturedStderr();
  }

  magma_int_t gpus = 0;
};

TEST_F(Environment, SetsTheRouteTheLogTheInstructionSetAndTheGpuCount) {
  EXPECT_EQ(restart_with("MAGMA_ROUTE", "GPU"), "");
  EXPECT_EQ(route_of(queue, {{&host, 1}}), MagmaRouteGPU);
  EXPECT_EQ(route_of(nullptr, {{&host, 1}}), MagmaRouteGPU);
  restart_with("MAGMA_ISA", "generic");
  EXPECT_EQ(active_isa(), Isa::kGeneric);
  EXPECT_EQ(route_of(nullptr, {{&host, 1}}), MagmaRouteCPU);
  EXPECT_EQ(gpus, 1);
  restart_with("MAGMA_NUM_GPUS", "8");
  EXPECT_EQ(gpus, 2);
  EXPECT_EQ(active_isa(), best_isa());
  restart_with("MAGMA_LOG", "1");
  ::testing::internal::CaptureStderr();
  route_of(queue, {{pinned, 1}});
  EXPECT_EQ(::testing::internal::GetCapturedStderr(),
            "pumice: routine size=1 residency=pinned route=cpu threads=1 math=repeatable\n");
}

TEST_F(Environment, AValueThatIsNotUnderstoodGetsOneWarningAndTheDefault) {
  for (const char* name : {"MAGMA_ROUTE", "MAGMA_LOG", "MAGMA_ISA", "MAGMA_NUM_GPUS"}) {
    EXPECT_TRUE(mentions(restart_with(name, "2x"), name));
    EXPECT_EQ(restart_with(name, "2x"), "");
    EXPECT_EQ(gpus, 1);
    EXPECT_EQ(active_isa(), best_isa());
    EXPECT_EQ(queue->forced_route(), MagmaRouteAuto);
  }
}

}  // namespace
}  // namespace pumice::test
