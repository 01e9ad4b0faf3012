// Batches beside the GPU's other work: graphs, and arrays of pointers that are not where their members are.
#include "testing/support/graph.hpp"
#include "testing/unit/batched/fixture.hpp"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test::batched {
namespace {

class BatchedOnGpu : public BatchTest {
 protected:
  void expect_captured() const {
    for (const Routine& described : Registry<Routine>::all()) {
      // These look through their sizes first.
      const bool waits = described.key() == "zgetrf_vbatched" || described.key() == "zgetrf_nopiv_vbatched";
      if (!described.takes("batch") || waits) continue;
      for (const int order : {5, 64, 90, 330}) {
        for (const Precision precision : {Precision::kD, Precision::kZ}) {
          // Only LU and Cholesky have a second stream to capture, and large eigenproblems and QR wait.
          const bool looks_ahead = described.key() == "zgesv_batched" || described.key() == "zposv_batched";
          if (described.name(precision) == nullptr || (order > 90 && !looks_ahead)) continue;
          SCOPED_TRACE(::testing::Message() << described.name(precision) << " " << order);
          const Trial trial(described, sized(precision, order, order, order == 90 ? 5 : 2));
          const Arrays inputs = trial.make_arrays(1);
          PlacedTrial data = placed(trial, inputs);
          const Graph graph(queue(), [&] { EXPECT_EQ(data.call(), 0); });
          EXPECT_TRUE(data.read() == inputs);
          graph.replay();
          EXPECT_LE(trial.error(data.read(), trial.standard(inputs)), trial.tolerance());
        }
      }
    }
  }
};

TEST_P(BatchedOnGpu, EveryRoutineCanBeCapturedAtEveryOrder) { expect_captured(); }

TEST_P(BatchedOnGpu, EveryRoutineCanBeCapturedOnceCublasHasStarted) {
  ASSERT_NE(magma_queue_get_cublas_handle(queue()), nullptr);
  expect_captured();
}

// A grid's second and third dimensions end at 65,535.
TEST_P(BatchedOnGpu, HugeBatchesOfLargerOrdersRepeatAFewMembers) {
  for (const char* stem : {"gesv", "posv"}) {
    for (const int order : {40, 66})
      expect_many_to_repeat_a_few(routine(stem), sized(Precision::kS, order, 1, 7), 9'400);
  }
}

TEST_P(BatchedOnGpu, TheMembersAndTheirListsMayBeInDifferentMemory) {
  const Trial trial(routine("gesv"), sized(Precision::kD, 6, 1, 50));
  const Arrays inputs = trial.make_arrays(1);
  const Arrays want = on_host(trial, inputs);
  struct Case {
    Memory members;
    Memory lists;
    const char* route;
  };
  for (const auto& [members, lists, route] : {Case{Memory::kDevice, Memory::kPinned, "gpu"},
                                              {Memory::kDevice, Memory::kManaged, "gpu"},
                                              {Memory::kPinned, Memory::kDevice, "gpu"},
                                              {Memory::kManaged, Memory::kPinned, "gpu"},
                                              {Memory::kManaged, Memory::kHost, "cpu"},
                                              {Memory::kPinned, Memory::kHost, "cpu"},
                                              {Memory::kHost, Memory::kPinned, "cpu"}}) {
    SCOPED_TRACE(name(members) + " members, " + name(lists) + " lists");
    // A pinned info array suits both sides, and so decides nothing.
    const Buffer<> info(Memory::kPinned, inputs[kInfo], queue());
    PlacedTrial data(trial, inputs, members, queue(), nullptr, lists);
    data.places[kInfo].data = info.data();
    EXPECT_EQ(data.call(), 0);
    EXPECT_EQ(last_route(queue()), route);
    Arrays got = data.read();
    got[kInfo] = info.read();
    EXPECT_TRUE(got == want);
  }
}

TEST_P(BatchedOnGpu, AListThatTheGpuCannotReadIsRefused) {
  const Trial trial(routine("potrs"), sized(Precision::kD, 6, 1, 50));
  const Arrays inputs = trial.make_arrays(1);
  PlacedTrial data(trial, inputs, Memory::kDevice, queue(), nullptr, Memory::kHost);
  const ErrorLog log;
  EXPECT_EQ(data.call(), -4);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);
  EXPECT_TRUE(data.read() == inputs);
}

INSTANTIATE_TEST_SUITE_P(, BatchedOnGpu, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test::batched
