#include "magmablas/batched/for_each.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "control/memory/scratch.hpp"
#include "magmablas/common/team.hpp"

namespace pumice::batched {
namespace {

// Up to either limit, running all members as one class is faster than sorting them.
constexpr std::int64_t kMostUnsortedExtent = 64;
constexpr std::int64_t kMostUnsortedMembers = 4;
// The extent of the last class: one panel, and the smallest tile.
constexpr int kLastLevel = 5;
// A class of unknown count is tuned for members with this many entries in all.
constexpr std::int64_t kLikelyEntries = 8 << 20;
// Members that may turn out to be done get a grid that fills the GPU, but is soon over if it has no work.
constexpr std::int64_t kMostIdleBlocks = 8192;

// Below this work a member's own steps do not keep several threads busy: order 128 or so.
constexpr double kLeastSharedWork = 16 << 20;
constexpr std::int64_t kTurnsPerThread = 16;

}  // namespace

void for_each_class(const Executor& executor, const Census& census,
                    FunctionRef<void, const dense::Selection&, std::int64_t> visit) {
  std::int64_t extent = extent_of(census.rows.most, census.columns.most);
  if (census.rows.each == nullptr || extent <= kMostUnsortedExtent || census.count <= kMostUnsortedMembers) {
    const std::int64_t likely =
        census.exact_count != nullptr ? lesser(census.count, kMostIdleBlocks) : census.count;
    return visit({census.count, likely, nullptr, census.exact_count, census.failures}, extent);
  }
  Scratch scratch(executor);
  // Each class has a quarter of the last one's extent, so all the later ones add a third to its launches.
  Sorting sorting{census, 0, {}, scratch.take<unsigned>(Sorting::kMostClasses), nullptr};
  for (int level = ceil_log2(extent); level > kLastLevel && sorting.classes + 1 < Sorting::kMostClasses;) {
    level = std::max(level - 2, kLastLevel);
    sorting.least[sorting.classes++] = std::int64_t{1} << level;
  }
  ++sorting.classes;
  sorting.numbers = scratch.take<magma_int_t>(sorting.classes * census.count);
  if constexpr (kWithCuda) run_on_gpu(executor, sorting);

  for (int c = 0; c < sorting.classes; extent = sorting.least[c++]) {
    dense::Selection members{census.count, std::clamp(kLikelyEntries / extent / extent, {1}, census.count),
                             sorting.numbers + (c * census.count), sorting.counts + c, census.failures};
    if (census.by_level != nullptr) {
      members.count = members.likely =
          std::accumulate(census.by_level + level_of(sorting.least[c] + 1),
                          census.by_level + level_of(extent) + 1, std::int64_t{0});
      members.exact_count = nullptr;
    }
    if (members.count > 0) visit(members, extent);
  }
}

void share_members(const Executor& executor, std::int64_t count, FunctionRef<double, std::int64_t> work_of,
                   FunctionRef<void, const Executor&, std::int64_t> visit) {
  const cpu::DefaultFloatMode mode;
  double total = 0;
  for (std::int64_t member = 0; member < count && executor.threads() > 1; ++member) total += work_of(member);
  const Team team = executor.team_for(static_cast<std::int64_t>(std::min(total, 0x1p62)));
  const double least_shared = std::max(kLeastSharedWork, 1.5 * total / team.threads);
  const auto is_shared = [&](std::int64_t member) {
    return total >= least_shared && work_of(member) >= least_shared;
  };
  std::int64_t shared = 0;
  for (std::int64_t member = 0; member < count; ++member) {
    if (!is_shared(member)) continue;
    visit(executor, member);
    ++shared;
  }

  const Executor alone = executor.host();
  const std::int64_t grain = ceil_div(count, kTurnsPerThread * team.threads);
  std::atomic<std::int64_t> taken{0};
  cpu::on_team(count - shared > 1 ? team : Team{1, 0}, [&](const cpu::Worker& /*worker*/) {
    for (std::int64_t first = 0; (first = taken.fetch_add(grain)) < count;) {
      for (std::int64_t member = first; member < std::min(count, first + grain); ++member) {
        if (shared == 0 || !is_shared(member)) visit(alone, member);
      }
    }
  });
}

}  // namespace pumice::batched
