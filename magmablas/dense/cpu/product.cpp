// Cuts a product into blocks of C. Each thread packs what its own blocks need, so none waits for another.
#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <utility>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/dense/cpu/kernels.hpp"

namespace pumice::dense {
namespace {

// Of all threads together, for packed blocks and sums, unless a quarter of the operands is more.
constexpr std::int64_t kRoomBytes = 48 << 20;
constexpr std::int64_t kSegmentSumsBytes = 8 << 20;
constexpr std::int64_t kStackBytes = 32 << 10;
// A larger block saves next to no packing.
constexpr std::int64_t kLongestSide = 1536;
// Packing an entry takes about as long as this many multiply-adds.
constexpr std::int64_t kPackingCost = 16;
// B is packed if its rows are further apart than this, since a column would then crowd few sets of the cache.
constexpr std::int64_t kNearBytes = 384;

std::int64_t round_up(std::int64_t size, std::int64_t unit) { return ceil_div(size, unit) * unit; }

template <class T>
bool needs_no_packing(const Product<T>& job) {
  return job.depth() > 0 && std::max({job.c.rows, job.c.columns, job.depth()}) <= kMostSmallOrder &&
         job.accumulation == Accumulation::kScaledSums && job.part == Part::kFull && !job.hermitian &&
         job.c.row_step == 1;
}

template <class T>
Product<T> member_of(const Product<T>& job, std::int64_t member) {
  Product<T> one = job;
  one.a.data = job.batch.a.of(member, job.a.data);
  one.b.data = job.batch.b.of(member, job.b.data);
  one.c.data = job.batch.c.of(member, job.c.data);
  return one;
}

// The blocks of each member of a batch, and the memory that a thread needs for one.
template <class T>
class Grid {
 public:
  Grid(const Product<T>& job, bool swapped, const Crew& crew)
      : job_(job), kernels_(active_kernels<T>()), swapped_(swapped), crew_(crew) {
    const int threads = crew.workers();
    // Half of a triangle's blocks are empty, and the others unequal.
    const bool uneven = job.part != Part::kFull &&
                        std::max(job.c.rows, job.c.columns) < 4 * std::min(job.c.rows, job.c.columns);
    cut(1, 1);
    if (threads > 1 && job.batch.count < 4 * std::int64_t{threads})
      cut_for(ceil_div(uneven ? 4 * threads : threads, job.batch.count));
    if (height_ > kLongestSide || width_ > kLongestSide)
      cut(down_ * ceil_div(height_, kLongestSide), across_ * ceil_div(width_, kLongestSide));
    const std::int64_t operands = (job.c.rows * job.c.columns) + ((job.c.rows + job.c.columns) * job.depth());
    const std::int64_t most = std::max<std::int64_t>(kRoomBytes / sizeof(T), operands / 4);
    while (room() * threads > most && std::max(height_, width_) > kernels_.sizes.tile_rows + kTileColumns)
      height_ > width_ ? cut(2 * down_, across_) : cut(down_, 2 * across_);
  }

  // The last member may have less depth than the others.
  void run(const Executor& executor, std::int64_t last_depth) const {
    const std::int64_t blocks = down_ * across_;
    const std::int64_t tasks = job_.batch.count * blocks;
    const std::int64_t grain =
        crew_.workers() == 1 ? tasks : ceil_div(tasks, 32 * std::int64_t{crew_.workers()});
    const bool on_stack = room() * std::int64_t{sizeof(T)} <= kStackBytes;
    Scratch scratch(executor);
    T* const rooms = on_stack ? nullptr : scratch.take<T>(room() * crew_.workers());
    std::atomic<std::int64_t> taken{0};
    crew_.run([&](const cpu::Worker& worker) {
      alignas(kAlignment) T stack[kStackBytes / sizeof(T)];
      T* const memory = on_stack ? stack : rooms + (worker.rank * room());
      ProductBlock<T> block{{},
                            {},
                            swapped_,
                            memory,
                            b_room_ > 0 ? memory + a_room_ : nullptr,
                            sums_room_ > 0 ? memory + a_room_ + b_room_ : nullptr};
      // A thread's first block is the same in each call, which may find its entries still in the cache.
      for (std::int64_t turn = worker.rank; turn * grain < tasks;
           turn = worker.size + (worker.size > 1 ? taken++ : turn)) {
        for (std::int64_t task = turn * grain; task < std::min(tasks, (turn + 1) * grain); ++task) {
          // By diagonals, with the main one last: a triangle's blocks there are the smallest.
          const std::int64_t i = blocks == 1 ? 0 : task % down_;
          const std::int64_t j = blocks == 1 ? 0 : ((task % blocks / down_) + i + 1) % across_;
          block.rows = {i * height_, std::min(job_.c.rows, (i + 1) * height_)};
          block.columns = {j * width_, std::min(job_.c.columns, (j + 1) * width_)};
          Product<T> one = member_of(job_, blocks == 1 ? task : task / blocks);
          if (task >= tasks - blocks) one.a.columns = one.b.rows = last_depth;
          kernels_.product(one, block);
        }
      }
    });
  }

 private:
  static constexpr std::int64_t kAlignment = 64;

  [[nodiscard]] std::int64_t room() const { return a_room_ + b_room_ + sums_room_; }

  void cut(std::int64_t down, std::int64_t across) {
    const BlockSizes& sizes = kernels_.sizes;
    height_ = round_up(down == 1 ? job_.c.rows : ceil_div(job_.c.rows, down), sizes.tile_rows);
    width_ = round_up(across == 1 ? job_.c.columns : ceil_div(job_.c.columns, across), kTileColumns);
    down_ = down == 1 ? 1 : ceil_div(job_.c.rows, height_);
    across_ = across == 1 ? 1 : ceil_div(job_.c.columns, width_);
    const std::int64_t depth = std::min(job_.depth(), sizes.packed_depth);
    const bool packs_b =
        job_.b.conjugated || std::abs(job_.b.row_step) * std::int64_t{sizeof(T)} > kNearBytes;
    const bool keeps_sums = job_.accumulation == Accumulation::kScaledSums && job_.depth() > depth;
    a_room_ = round_up(std::min(height_, sizes.packed_rows) * depth, kAlignment / sizeof(T));
    b_room_ = packs_b ? round_up(width_ * depth, kAlignment / sizeof(T)) : 0;
    sums_room_ = keeps_sums ? round_up(height_ * width_, kAlignment / sizeof(T)) : 0;
  }

  // Into at most this many blocks, each as quick as can be.
  void cut_for(std::int64_t blocks) {
    std::pair<std::int64_t, std::int64_t> best{std::numeric_limits<std::int64_t>::max(), 1};
    for (std::int64_t down = 1; down <= blocks; ++down) {
      if (blocks / down == blocks / (down + 1)) continue;
      cut(down, blocks / down);
      best = std::min(best, {(height_ * width_) + (kPackingCost * (height_ + width_)), down});
    }
    cut(best.second, blocks / best.second);
  }

  const Product<T>& job_;
  const Kernels<T>& kernels_;
  bool swapped_;
  const Crew& crew_;
  std::int64_t height_ = 0;
  std::int64_t width_ = 0;
  std::int64_t down_ = 1;
  std::int64_t across_ = 1;
  std::int64_t a_room_ = 0;
  std::int64_t b_room_ = 0;
  std::int64_t sums_room_ = 0;
};

// For a small C and many terms: the threads sum different segments, which are then added in order.
template <class T>
void add_segments(const Executor& executor, const Product<T>& job, bool swapped, const Crew& crew) {
  const std::int64_t entries = job.c.rows * job.c.columns;
  const std::int64_t segments = ceil_div(job.depth(), kSegment);
  const std::int64_t together = std::min<std::int64_t>(segments, kSegmentSumsBytes / (entries * sizeof(T)));
  Scratch scratch(executor);
  T* const sums = scratch.take<T>(together * entries);
  for (std::int64_t first = 0; first < segments; first += together) {
    const std::int64_t count = std::min(together, segments - first);
    const Range terms{first * kSegment, std::min(job.depth(), (first + count) * kSegment)};
    Product<T> parts{job.a.some_columns(terms.begin, kSegment), job.b.some_rows(terms.begin, kSegment),
                     column_major(sums, job.c.rows, job.c.columns, job.c.rows), Accumulation::kScaledSums,
                     from_real<T>(1)};
    parts.part = job.part;
    parts.batch = {count,
                   {nullptr, kSegment * job.a.column_step},
                   {nullptr, kSegment * job.b.row_step},
                   {nullptr, entries}};
    Grid<T>(parts, swapped, crew).run(executor, terms.size() - ((count - 1) * kSegment));
    crew.share_out(entries, 16, [&](Range share) {
      for (std::int64_t place = share.begin; place < share.end; ++place) {
        const std::int64_t i = place % job.c.rows;
        const std::int64_t j = place / job.c.rows;
        if (!job.covers(i, j)) continue;
        T value = first == 0 ? job.initial(job.c.at(i, j), i == j) : *job.c.at(i, j);
        for (std::int64_t s = 0; s < count; ++s)
          value = plus_scaled(value, job.alpha, sums[(s * entries) + place]);
        *job.c.at(i, j) = job.stored(value, i == j);
      }
    });
  }
}

}  // namespace

template <class T>
void run_on_cpu(const Executor& executor, const Product<T>& given) {
  const cpu::DefaultFloatMode mode;
  const auto rows = static_cast<double>(given.c.rows);
  const auto columns = static_cast<double>(given.c.columns);
  const auto depth = static_cast<double>(given.depth());
  const double members = static_cast<double>(given.batch.count) * (given.part == Part::kFull ? 1 : 0.5);
  const Crew crew = Crew::of<T>(executor, members * rows * columns * depth,
                                members * ((rows * columns) + ((rows + columns) * depth)));
  if (needs_no_packing(given)) {
    return crew.share_out(given.batch.count, 1,
                          [&](Range share) { active_kernels<T>().small_products(given, share); });
  }
  // The kernels want C stored by columns.
  const bool swapped =
      std::abs(given.c.column_step) == 1 && (std::abs(given.c.row_step) != 1 || given.c.rows == 1);
  const Product<T> job = swapped ? given.transposed() : given;
  const bool is_small = rows * columns * sizeof(T) * crew.workers() <= kSegmentSumsBytes;
  if (crew.workers() > 1 && job.batch.count == 1 && job.accumulation == Accumulation::kScaledSums &&
      job.depth() >= 2 * kSegment && is_small)
    return add_segments(executor, member_of(job, 0), swapped, crew);
  Grid<T>(job, swapped, crew).run(executor, job.depth());
}

PUMICE_INSTANTIATE_JOB(run_on_cpu, Product);

}  // namespace pumice::dense
