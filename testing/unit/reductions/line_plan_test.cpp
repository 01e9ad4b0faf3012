// The GPU's plans are pure functions of a shape, so their limits are checked here for GPUs of any size.
#include "magmablas/reductions/cuda/line_plan.hpp"
#include "testing/support/random.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>

namespace pumice::gpu {
namespace {

void expect_sound(const LineShape& shape, const GridLimits& limits) {
  const LinePlan plan = plan_lines(shape, limits);
  EXPECT_LE(plan.team_threads * plan.group_lines, kBlockThreads);
  EXPECT_GE(plan.groups * plan.group_lines, plan.lead + ((plan.fold - 1) * shape.step) + shape.count);
  EXPECT_LE(std::int64_t{plan.group_blocks} * plan.segments,
            std::int64_t{kMaxWaves} * limits.resident_blocks);
  EXPECT_TRUE(plan.slots() == 1 || plan.slots() * shape.count <= limits.line_partials);
  EXPECT_TRUE(plan.across || plan.team_threads * plan.group_lines == kBlockThreads);
  EXPECT_EQ(plan.fold & (plan.fold - 1), 0);
  EXPECT_TRUE((shape.may_fold && plan.across) || (plan.fold == 1 && plan.lead == 0));
}

TEST(LinePlan, CoversEveryLineWithinItsLimits) {
  test::Random random(31);
  const auto size_below = [&](double bits) {
    return static_cast<std::int64_t>(std::exp2(bits * random.fraction()));
  };
  for (int trial = 0; trial < 200000 && !HasFailure(); ++trial) {
    LineShape shape{};
    shape.length = size_below(34);
    shape.count = size_below(26);
    shape.item_bytes = 4 << random.below(3);
    shape.chunk_items = kChunkBytes / shape.item_bytes;
    shape.items_past_boundary = static_cast<int>(random.below(kCacheLineBytes / shape.item_bytes));
    shape.interleaved = shape.count > 1 && random.below(2) == 0;
    shape.step = shape.interleaved ? shape.count + size_below(10) - 1 : 1;
    shape.triangular = random.below(4) == 0;
    shape.may_fold = !shape.triangular && random.below(4) != 0;
    SCOPED_TRACE(trial);
    expect_sound(shape, {static_cast<int>(1 + size_below(10)), 80000 + size_below(18)});
  }
}

}  // namespace
}  // namespace pumice::gpu
