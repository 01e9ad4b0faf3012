// Chooses a product's tiles, and runs its segments in turn or side by side.
#include <algorithm>
#include <initializer_list>

#include "control/memory/scratch.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cuda/product_kernel.cuh"
#include "magmablas/dense/ops/product.hpp"

namespace pumice::dense {
namespace {

// A tile's kernel, its speed on a full GPU in per cent of the best, and the terms that it could add in the
// time of its start and end. Measured on an H100 at order 4096, with depths from 64 to 4096.
template <class T>
struct Choice {
  void (*kernel)(TiledProduct<T>);
  int rows;
  int columns;
  int threads;
  int shared_bytes;
  int resident_blocks;
  int per_cent;
  int overhead;
};

template <class T, class Tile>
Choice<T> rated(int per_cent, int overhead = 100) {
  return {product_kernel<T, Tile>,       Tile::kRows,   Tile::kColumns, Tile::kThreads,
          SharedLayout<T, Tile>::kBytes, Tile::kBlocks, per_cent,       overhead};
}

template <class T>
TileGrid grid_of(const Choice<T>& tile, const TiledProduct<T>& tiled) {
  const Matrix<T>& c = tiled.job.c;
  const auto down = static_cast<unsigned>(ceil_div(c.rows, tile.rows));
  if (tiled.job.part == Part::kFull || c.rows != c.columns || tiled.members.count > 1)
    return {down, static_cast<unsigned>(ceil_div(c.columns, tile.columns)), false};
  return {down + 1, ((down * (tile.rows / tile.columns)) + 1) / 2, true};
}

// Of the busiest multiprocessor.
template <class T>
double time_with(const Choice<T>& tile, const TiledProduct<T>& tiled, int multiprocessors) {
  constexpr int kOnEveryGpu = 64 << 10;
  if (tile.shared_bytes > kOnEveryGpu && tile.shared_bytes > most_shared_bytes()) return infinity<double>();
  const Product<T>& job = tiled.job;
  const std::int64_t entries = std::int64_t{tile.rows} * tile.columns;
  const TileGrid grid = grid_of(tile, tiled);
  std::int64_t tiles = std::int64_t{grid.down} * grid.across;
  if (job.part != Part::kFull && !grid.is_folded) {
    const std::int64_t order = std::min(job.c.rows, job.c.columns);
    tiles -= order * std::max<std::int64_t>(order - tile.rows, 0) / (2 * entries);
  }
  const std::int64_t turns = ceil_div(tiles * tiled.members.likely * tiled.segments.count, multiprocessors);
  return static_cast<double>(turns * entries) *
         (static_cast<double>(job.depth() + tile.overhead) / tile.per_cent);
}

template <class T>
void launch_best(const Executor& executor, TiledProduct<T> tiled, std::initializer_list<Choice<T>> choices) {
  Choice<T> tile = *choices.begin();
  auto least = infinity<double>();
  for (const Choice<T>& choice : choices) {
    const double time = time_with(choice, tiled, executor.queue().sm_count());
    if (time < least) tile = choice;
    least = std::min(least, time);
  }
  tiled.tiles = grid_of(tile, tiled);
  // A single product can afford idle blocks to balance its last wave; a factorisation's many cannot.
  const int waves = tiled.job.accumulation == Accumulation::kScaledSums ? 8 : 2;
  dim3 blocks = blocks_for(executor, tiled.members, std::int64_t{tiled.tiles.down} * tiled.tiles.across,
                           waves * tile.resident_blocks);
  blocks.y = tiled.segments.count;
  allow_shared_bytes(tile.kernel, tile.shared_bytes);
  launch_overlapping(tile.kernel, {blocks, dim3(tile.threads), tile.shared_bytes}, executor.stream(), tiled);
}

bool mma_is_fma_chain() {
  const int major = device_attribute(cudaDevAttrComputeCapabilityMajor);
  return gpu_blocking.mma && (major == 8 || major == 9) &&
         device_attribute(cudaDevAttrComputeCapabilityMinor) == 0 && runs_ptx_of(8);
}

template <class T>
void launch_tiles(const Executor& executor, const Product<T>& job, const Segments& segments) {
  const Batch<T>& batch = job.batch;
  const bool is_batch =
      batch.count > 1 || batch.a.listed != nullptr || batch.b.listed != nullptr || batch.c.listed != nullptr;
  const Selection members = is_batch ? Selection{batch.count} : members_of(job.c.data);
  const TiledProduct<T> tiled{
      job, members, each_of(job.a, batch.a), each_of(job.b, batch.b), each_of(job.c, batch.c), segments, {}};
  if constexpr (std::is_same_v<T, float>) {
    launch_best(executor, tiled,
                {rated<T, FmaTile<T, TileShape<128, 128, 8, 4, 2>, 8, 8>>(100),
                 rated<T, FmaTile<T, TileShape<64, 64, 8, 4, 4>, 8, 4>>(82),
                 rated<T, FmaTile<T, TileShape<32, 32, 8, 4, 12>, 4, 4>>(54)});
  } else if constexpr (kIsSingle<T>) {
    launch_best(executor, tiled,
                {rated<T, FmaTile<T, TileShape<128, 128, 8, 3, 1>, 8, 8>>(100, 60),
                 rated<T, FmaTile<T, TileShape<64, 32, 8, 3, 4>, 4, 4>>(92, 40),
                 rated<T, FmaTile<T, TileShape<32, 32, 16, 3, 4>, 2, 2>>(70, 40)});
  } else if constexpr (kIsComplex<T>) {
    if (!mma_is_fma_chain())
      return launch_best(executor, tiled, {rated<T, FmaTile<T, TileShape<32, 32, 8, 3, 2>, 2, 2>>(100)});
    launch_best(executor, tiled,
                {rated<T, MmaTile<T, TileShape<64, 64, 8, 4, 2>, 32, 32>>(100, 60),
                 rated<T, MmaTile<T, TileShape<32, 32, 8, 4, 4>, 16, 16>>(84, 40)});
  } else {
    if (!mma_is_fma_chain())
      return launch_best(executor, tiled, {rated<T, FmaTile<T, TileShape<64, 64, 8, 3, 2>, 4, 4>>(100)});
    launch_best(executor, tiled,
                {rated<T, MmaTile<T, TileShape<128, 64, 16, 4, 2>, 64, 32>>(100, 130),
                 rated<T, MmaTile<T, TileShape<64, 64, 16, 4, 3>, 32, 32>>(96),
                 rated<T, MmaTile<T, TileShape<64, 32, 16, 4, 4>, 32, 16>>(85),
                 rated<T, MmaTile<T, TileShape<32, 32, 16, 4, 5>, 16, 16>>(67)});
  }
}

constexpr int kSumThreads = 64;

// Adds the sums of some segments to C, in order. The grid has a row of blocks for each member.
template <class T>
__global__ void __launch_bounds__(kSumThreads)
    add_sums_kernel(const __grid_constant__ Product<T> job, const T* sums, int segments) {
  constexpr int kAtOnce = 32 / kParts<T>;
  const int entries = static_cast<int>(job.c.rows * job.c.columns);
  const int entry = (blockIdx.x * kSumThreads) + threadIdx.x;
  const int i = entry % static_cast<int>(job.c.rows);
  const int j = entry / static_cast<int>(job.c.rows);
  wait_for_previous_kernel();
  if (entry >= entries || !job.covers(i, j)) return;
  T* const to = job.batch.c.of(blockIdx.y, job.c.data) + job.c.offset(i, j);
  sums += blockIdx.y * segments * entries;
  T value = job.initial(to, i == j);
  for (int first = 0; first < segments; first += kAtOnce) {
    T loaded[kAtOnce];
#pragma unroll
    for (int n = 0; n < kAtOnce; ++n) loaded[n] = sums[entry + (lesser(first + n, segments - 1) * entries)];
#pragma unroll
    for (int n = 0; n < kAtOnce; ++n) {
      if (first + n < segments) value = plus_scaled(value, job.alpha, loaded[n]);
    }
  }
  *to = job.stored(value, i == j);
}

// Beyond this, C's own tiles fill the GPU, and the sums of segments would only add traffic.
constexpr std::int64_t kMostSumBytes = 32 << 20;
constexpr std::int64_t kLeastSideBySide = 4;

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Product<T>& job) {
  // The kernel is fastest for a column-major C. A real product has the same bits as its transpose.
  if (!kIsComplex<T> && job.c.column_step == 1 && job.c.row_step > 1 && job.c.columns > 1)
    return run_on_gpu(executor, job.transposed());
  Product<T> rest = job;
  if (job.depth() == 0) rest.alpha = T{};
  const bool is_chain = job.accumulation != Accumulation::kScaledSums;
  const std::int64_t segments = is_chain ? 1 : std::max<std::int64_t>(ceil_div(job.depth(), kSegment), 1);
  const std::int64_t entries = job.c.rows * job.c.columns;
  const std::int64_t bytes = job.batch.count * entries * std::int64_t{sizeof(T)};

  Scratch scratch(executor);
  T* sums = nullptr;
  std::int64_t at_once = 1;
  if (segments > 1 && job.batch.count < executor.queue().sm_count() && !is_stand_in(job.c.data) &&
      !executor.overlaps() && bytes * kLeastSideBySide <= kMostSumBytes) {
    const auto within = [&](std::int64_t limit) { return std::min({segments, limit / bytes, kMostInGrid}); };
    // A capture cannot allocate.
    if (!executor.queue().is_capturing())
      sums = scratch.try_take<T>(job.batch.count * entries * (at_once = within(kMostSumBytes)));
    if (sums == nullptr) {
      at_once = within(scratch.bytes_left());
      if (at_once > 1) sums = scratch.take<T>(job.batch.count * entries * at_once);
    }
  }
  for (std::int64_t first = 0; first < segments; first += std::max<std::int64_t>(at_once, 1)) {
    if (sums == nullptr) {
      launch_tiles(executor, rest, {first, 1, 0});
    } else {
      const auto count = static_cast<int>(std::min(at_once, segments - first));
      Product<T> alone = job;
      alone.c = column_major(sums, job.c.rows, job.c.columns, job.c.rows);
      alone.batch.c = {nullptr, count * entries};
      alone.alpha = from_real<T>(1);
      alone.beta = T{};
      alone.hermitian = false;
      launch_tiles(executor, alone, {first, count, entries});
      launch_overlapping(add_sums_kernel<T>,
                         {dim3(ceil_div(entries, kSumThreads), job.batch.count), kSumThreads},
                         executor.stream(), rest, sums, count);
    }
    rest.beta = from_real<T>(1);
  }
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Product);

}  // namespace pumice::dense
