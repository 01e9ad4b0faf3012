// A queue on simulated GPU 0, and one float in each kind of memory. Nothing may be left behind.
#pragma once

#include "control/queues/call.hpp"
#include "testing/simulated/simulated_gpu.hpp"
#include "testing/unit/runtime/fixture.hpp"

namespace pumice::test {

class SimulatedTest : public RuntimeTest {
 protected:
  void SetUp() override {
    RuntimeTest::SetUp();
    ASSERT_EQ(magma_smalloc(&device, 1), MAGMA_SUCCESS);
    ASSERT_EQ(magma_smalloc_pinned(&pinned, 1), MAGMA_SUCCESS);
    *device = 1;
    *pinned = 2;
    magma_queue_sync(queue);
  }

  void TearDown() override {
    simulation().broken = false;
    simulation().capturing = nullptr;
    magma_free(device);
    magma_free_pinned(pinned);
    RuntimeTest::TearDown();
    EXPECT_EQ(live_resources(), 0U);
    EXPECT_FALSE(simulation().capture_spoilt.exchange(false));
  }

  // The side that a small call on these operands takes.
  static magma_route_t route_of(magma_queue_t on, std::initializer_list<Operand> operands,
                                Work work = Work::kReduction, std::int64_t bytes = 4) {
    const Call call("routine", on, work, operands, 1, bytes);
    return call.queue().last_route();
  }

  float* device = nullptr;
  float* pinned = nullptr;
  float host = 3;
};

}  // namespace pumice::test
