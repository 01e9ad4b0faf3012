// Reductions in CUDA graphs, in stream order, and on a GPU that other streams keep busy.
#include <cuda_runtime_api.h>

#include <deque>

#include "testing/support/cuda_status.hpp"
#include "testing/support/graph.hpp"
#include "testing/unit/support/busy.hpp"
#include "testing/unit/support/catalogue.hpp"
#include "testing/unit/support/checker.hpp"

namespace pumice::test {
namespace {

class ReductionStreams : public ReductionTest {
 protected:
  void compare(const Problem& problem, const std::vector<Value>& got, const std::string& when) {
    for (size_t k = 0; k < got.size(); ++k) {
      expect_same(got[k], problem.wanted[0][k], [&] {
        return Caller(precision(), problem.calls[0]).describe() + " [" + problem.label + "] " + when +
               ", result " + std::to_string(k);
      });
    }
  }

  // Overwrites one copy of a problem's operands with another, in stream order.
  void copy_operands(const Problem& problem, Operands from, Operands to) {
    const auto copy = [&](const std::byte* source, const std::byte* target, int64_t bytes) {
      check_cuda(cudaMemcpyAsync(const_cast<std::byte*>(target), source, bytes, cudaMemcpyDefault,
                                 magma_queue_get_cuda_stream(queue())));
    };
    copy(from.x, to.x, static_cast<int64_t>(problem.x.size()) - problem.x_origin);
    if (!problem.y.empty()) copy(from.y, to.y, static_cast<int64_t>(problem.y.size()) - problem.y_origin);
  }

  // Captures one call on ordinary data, then replays it on data of other kinds.
  void replay_on_changing_data(const Reduction& call, int replays) {
    std::deque<Problem> problems;
    std::deque<Placed> sources;
    for (const char* kind : {"uniform", "wide-above", "zeros", "tie", "wide-below", "huge", "tiny-below"}) {
      sources.emplace_back(
          problems.emplace_back(random_problem(precision(), call, kind_named(kind), random())),
          Memory::kDevice, queue());
    }
    const Placed live(problems[0], Memory::kDevice, queue());
    const Caller caller(precision(), call);
    const Results results(caller, call.results(), random().below(2) == 0 ? Memory::kDevice : Memory::kPinned,
                          queue());
    magma_int_t status = MAGMA_ERR;
    const Graph graph(queue(),
                      [&] { status = caller.status_form(live.operands(), results.data(), queue()); });
    ASSERT_EQ(status, MAGMA_SUCCESS) << caller.describe() << ": " << magma_get_last_error_message();
    EXPECT_TRUE(results.untouched()) << caller.describe() << " ran during the capture";
    for (int replay = 0; replay < replays; ++replay) {
      const size_t k = replay < 7 ? replay : random().below(7);
      copy_operands(problems[k], sources[k].operands(), live.operands());
      graph.replay();
      // Whatever state the replay leaves in the queue must suit a plain call, and the other way round.
      if (!call.batch && replay % 5 == 4)
        compare(problems[k], {caller.blocking(live.operands(), queue())}, "after a replay");
      compare(problems[k], results.read(), "in replay " + std::to_string(replay));
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, ReductionStreams, precisions_on({Side::kGpu}), name_of_parameters);

TEST_P(ReductionStreams, EveryStatusFormCanBeCaptured) {
  for (const int64_t elements : {200, 20000}) {
    for (const Reduction& call : every_reduction(elements)) replay_on_changing_data(call, 10);
  }
}

TEST_P(ReductionStreams, AThousandReplays) {
  replay_on_changing_data({random().pick(sum_ops()), 40000}, 1000);
}

TEST_P(ReductionStreams, AQuickReturnCanBeCaptured) {
  for (Reduction call : every_reduction(20)) {
    call.n = 0;
    const Caller caller(precision(), call);
    for (const Memory memory : {Memory::kDevice, Memory::kPinned}) {
      const Results results(caller, call.results(), memory, queue());
      const Graph graph(
          queue(), [&] { EXPECT_EQ(caller.status_form({nullptr}, results.data(), queue()), MAGMA_SUCCESS); });
      EXPECT_TRUE(results.untouched()) << caller.describe();
      graph.replay();
      for (const Value got : results.read()) expect_same(got, {0}, [&] { return caller.describe(); });
    }
  }
}

TEST_P(ReductionStreams, ACallThatMustBlockFailsInACaptureAndLeavesItIntact) {
  const Problem problem = random_problem(precision(), {kNrm2, 1000}, kind_named("uniform"), random());
  const Placed placed(problem, Memory::kDevice, queue());
  const Caller caller(precision(), problem.calls[0]);
  const Results on_host(caller, 1, Memory::kHost, queue());
  const Results on_device(caller, 1, Memory::kDevice, queue());
  const Graph graph(queue(), [&] {
    EXPECT_NE(caller.status_form(placed.operands(), on_host.data(), queue()), MAGMA_SUCCESS);
    EXPECT_EQ(caller.status_form(placed.operands(), on_device.data(), queue()), MAGMA_SUCCESS);
  });
  graph.replay();
  compare(problem, on_device.read(), "in the replay");
  EXPECT_TRUE(on_host.untouched());
}

// The call is long enough for its wait to ask CUDA about the stream.
TEST_P(ReductionStreams, WaitingOnAnotherQueueLeavesACaptureIntact) {
  const Problem problem = random_problem(precision(), {kNrm2, 1000}, kind_named("uniform"), random());
  const Placed placed(problem, Memory::kDevice, queue());
  const Caller caller(precision(), problem.calls[0]);
  const Results on_device(caller, 1, Memory::kDevice, queue());
  magma_queue_t other = nullptr;
  magma_queue_create(magma_queue_get_device(queue()), &other);
  float* one = nullptr;
  ASSERT_EQ(magma_smalloc(&one, 1), MAGMA_SUCCESS);
  magmablas_slaset(MagmaFull, 1, 1, 1, 1, one, 1, other);
  const Graph graph(queue(), [&] {
    EXPECT_EQ(caller.status_form(placed.operands(), on_device.data(), queue()), MAGMA_SUCCESS);
    EXPECT_EQ(magma_sdot(1 << 30, one, 0, one, 0, other), 0x1p30F);
    magma_queue_sync(other);
  });
  graph.replay();
  compare(problem, on_device.read(), "in the replay");
  magma_free(one);
  magma_queue_destroy(other);
}

// Many queues each enqueue every reduction without waiting, while other streams hold part of the GPU. A
// kernel that waits for blocks that are not resident would hang here, and one that shares workspace with
// its neighbour in the stream or in another queue would be wrong.
TEST_P(ReductionStreams, ManyQueuesOnABusyGpu) {
  int sm_count = 0;
  check_cuda(cudaDeviceGetAttribute(&sm_count, cudaDevAttrMultiProcessorCount, 0));
  std::deque<Problem> problems;
  std::deque<Placed> placed;
  for (const Reduction& call : every_reduction(150000)) {
    const Kind kind = kind_named(random().below(3) == 0 ? "uniform" : "wide-below");
    placed.emplace_back(problems.emplace_back(random_problem(precision(), call, kind, random())),
                        Memory::kDevice, queue());
  }
  const std::array<Library, 2> hogs;
  const std::array<Library, 8> workers;
  std::deque<Results> results;
  for (const Problem& problem : problems) {
    for (const Library& worker : workers) {
      results.emplace_back(Caller(precision(), problem.calls[0]), problem.calls[0].results(), Memory::kDevice,
                           worker.queue());
    }
  }
  for (size_t k = 0; k < problems.size(); ++k) {
    for (const Library& hog : hogs)
      check_cuda(occupy(magma_queue_get_cuda_stream(hog.queue()), random().between(1, 3 * sm_count), 500));
    for (size_t w = 0; w < workers.size(); ++w) {
      const size_t turn = (k + (3 * w)) % problems.size();
      const Caller caller(precision(), problems[turn].calls[0]);
      EXPECT_EQ(caller.status_form(placed[turn].operands(), results[(turn * workers.size()) + w].data(),
                                   workers.at(w).queue()),
                MAGMA_SUCCESS)
          << caller.describe();
    }
    const Reduction& call = problems[k].calls[0];
    if (!call.batch && k % 4 == 0)
      compare(problems[k], {Caller(precision(), call).blocking(placed[k].operands(), queue())},
              "blocking, on a busy GPU");
  }
  for (size_t i = 0; i < results.size(); ++i)
    compare(problems[i / workers.size()], results[i].read(), "on a busy GPU");
}

TEST_P(ReductionStreams, TheCpuWaitsForTheQueuesEarlierWork) {
  const Problem before = random_problem(precision(), {kAsum, 100}, kind_named("zeros"), random());
  const Problem after = random_problem(precision(), {kAsum, 100}, kind_named("uniform"), random());
  const Placed source(after, Memory::kDevice, queue());
  const Placed live(before, Memory::kPinned, queue());
  const ScopedRoute on_cpu({"pinned-forced-cpu", Memory::kPinned, MagmaRouteCPU, best_isa(), 1}, queue());
  check_cuda(occupy(magma_queue_get_cuda_stream(queue()), 1, 3000));
  copy_operands(after, source.operands(), live.operands());
  compare(after, {Caller(precision(), after.calls[0]).blocking(live.operands(), queue())}, "behind a copy");
}

}  // namespace
}  // namespace pumice::test
