// Ordinary host memory, moved through pinned buffers.
#include <omp.h>

#include <cstring>
#include <numeric>
#include <vector>

#include "control/memory/transfer.hpp"
#include "testing/simulated/fixture.hpp"

namespace pumice::test {
namespace {

class SimulatedStaging : public SimulatedTest {
 protected:
  SimulatedStaging() { omp_set_num_threads(3); }
  ~SimulatedStaging() override { omp_set_num_threads(threads_); }

  // Sets and gets an m by n matrix of ints, with another leading dimension in each of the three places.
  void expect_round_trip(int m, int n, int padding) {
    const auto entries = [&](int ld) { return static_cast<size_t>(ld) * n; };
    const int ld_source = m + padding;
    const int ld_device = m + (2 * padding);
    const int ld_target = m + (3 * padding);
    std::vector<int> source(entries(ld_source));
    std::iota(source.begin(), source.end(), 1);
    std::vector<int> on_device(entries(ld_device));
    pretend(on_device.data(), on_device.size() * sizeof(int), {Residency::kDevice, 0});
    std::vector<int> target(entries(ld_target));
    magma_setmatrix(m, n, sizeof(int), source.data(), ld_source, on_device.data(), ld_device, queue);
    magma_getmatrix(m, n, sizeof(int), on_device.data(), ld_device, target.data(), ld_target, queue);
    forget(on_device.data());
    for (const auto& [copy, ld] : {std::pair{&on_device, ld_device}, {&target, ld_target}}) {
      std::vector<int> want(entries(ld));
      for (size_t j = 0; j < static_cast<size_t>(n); ++j)
        std::memcpy(&want[j * ld], &source[j * ld_source], m * sizeof(int));
      EXPECT_TRUE(*copy == want) << m << " by " << n << ", ld " << ld;
    }
  }

 private:
  int threads_ = omp_get_max_threads();
};

TEST_F(SimulatedStaging, MovesEveryShapeAndLeavesTheGaps) {
  const size_t live = live_resources();
  expect_round_trip(1000, 1500, 0);
  EXPECT_EQ(live_resources(), live + 1);  // the buffers
  const int allocations = simulation().allocations;
  expect_round_trip(1001, 1499, 3);
  expect_round_trip(37, 120001, 1);  // streamed, from every alignment
  expect_round_trip(1, 1100001, 1);
  expect_round_trip(1000003, 2, 5);
  expect_round_trip((4 * kStagingBytes / sizeof(int)) + 7, 1, 0);
  EXPECT_EQ(simulation().allocations, allocations);
}

TEST_F(SimulatedStaging, ASmallCopyOrOneWithoutPinnedMemoryGoesDirectly) {
  const size_t live = live_resources();
  expect_round_trip(100, 100, 1);
  const std::vector<char> source(kStagingBytes, 7);
  const Buffer target = make_buffer(MemoryKind::kDevice, kStagingBytes);
  simulation().allocations_until_failure = 0;
  copy_and_wait(*queue, target.get(), source.data(), kStagingBytes);
  EXPECT_EQ(std::memcmp(target.get(), source.data(), kStagingBytes), 0);
  EXPECT_EQ(live_resources(), live + 1);
}

TEST_F(SimulatedStaging, FollowsTheQueuesEarlierWorkInsideACall) {
  std::vector<char> values(kStagingBytes, 1);
  const Buffer target = make_buffer(MemoryKind::kDevice, kStagingBytes);
  const Call call("routine", Placement(queue, {{values.data(), 1, kStagingBytes}}), {Processor::kGpu, 1}, 1);
  enqueue(queue->stream(), [&] { values[0] = 2; });
  copy_and_wait(*queue, target.get(), values.data(), kStagingBytes);
  EXPECT_EQ(*target, std::byte{2});
  enqueue(queue->stream(), [&] { *target = std::byte{3}; });
  copy_and_wait(*queue, values.data(), target.get(), kStagingBytes);
  EXPECT_EQ(values[0], 3);
}

}  // namespace
}  // namespace pumice::test
