// Chooses a product's tiles, and runs its segments in turn or side by side.
#include <algorithm>
#include <tuple>

#include "control/memory/scratch.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cuda/product_kernel.cuh"
#include "magmablas/dense/ops/product.hpp"

namespace pumice::dense {
namespace {

// A tile, its speed on a full GPU in per cent of the best, and the terms that it could add in the time of its
// start and end. Measured on an H100 at order 4096, with depths from 64 to 4096.
template <class Kind, int kPerCent, int kOverhead = 100>
struct Rated {
  using Tile = Kind;
  static double time_per_entry(std::int64_t depth) {
    return static_cast<double>(depth + kOverhead) / kPerCent;
  }
};

using C = Complex<float>;
using Z = Complex<double>;

template <class T>
struct Tiles;
template <>
struct Tiles<float> {
  using Fma = std::tuple<Rated<FmaTile<float, TileShape<128, 128, 8, 4, 2>, 8, 8>, 100>,
                         Rated<FmaTile<float, TileShape<64, 64, 8, 4, 4>, 8, 4>, 82>,
                         Rated<FmaTile<float, TileShape<32, 32, 8, 4, 12>, 4, 4>, 54>>;
};
template <>
struct Tiles<C> {
  using Fma = std::tuple<Rated<FmaTile<C, TileShape<128, 128, 8, 3, 1>, 8, 8>, 100, 60>,
                         Rated<FmaTile<C, TileShape<64, 32, 8, 3, 4>, 4, 4>, 92, 40>,
                         Rated<FmaTile<C, TileShape<32, 32, 16, 3, 4>, 2, 2>, 70, 40>>;
};
template <>
struct Tiles<double> {
  using Fma = std::tuple<Rated<FmaTile<double, TileShape<64, 64, 8, 3, 2>, 4, 4>, 100>>;
  using Mma = std::tuple<Rated<MmaTile<double, TileShape<128, 64, 16, 4, 2>, 64, 32>, 100, 130>,
                         Rated<MmaTile<double, TileShape<64, 64, 16, 4, 3>, 32, 32>, 96>,
                         Rated<MmaTile<double, TileShape<64, 32, 16, 4, 4>, 32, 16>, 85>,
                         Rated<MmaTile<double, TileShape<32, 32, 16, 4, 5>, 16, 16>, 67>>;
};
template <>
struct Tiles<Z> {
  using Fma = std::tuple<Rated<FmaTile<Z, TileShape<32, 32, 8, 3, 2>, 2, 2>, 100>>;
  using Mma = std::tuple<Rated<MmaTile<Z, TileShape<64, 64, 8, 4, 2>, 32, 32>, 100, 60>,
                         Rated<MmaTile<Z, TileShape<32, 32, 8, 4, 4>, 16, 16>, 84, 40>>;
};

// With the tile whose busiest multiprocessor finishes first.
template <class T, class... Choices>
void launch_best(std::tuple<Choices...> /*choices*/, const Executor& executor, const Product<T>& job,
                 const Segments& segments) {
  const auto time_of = [&](std::int64_t rows, std::int64_t columns, int shared_bytes, double per_entry) {
    std::int64_t tiles = ceil_div(job.c.rows, rows) * ceil_div(job.c.columns, columns);
    if (job.part != Part::kFull) {
      const std::int64_t order = std::min(job.c.rows, job.c.columns);
      tiles -= order * std::max<std::int64_t>(order - std::max(rows, columns), 0) / (2 * rows * columns);
    }
    constexpr int kOnEveryGpu = 64 << 10;
    if (shared_bytes > kOnEveryGpu &&
        shared_bytes > attribute_of(executor, cudaDevAttrMaxSharedMemoryPerBlockOptin))
      return infinity<double>();
    const std::int64_t turns =
        ceil_div(tiles * members_of(job).likely * segments.count, executor.queue().sm_count());
    return static_cast<double>(turns * rows * columns) * per_entry;
  };
  const double times[] = {time_of(Choices::Tile::kRows, Choices::Tile::kColumns,
                                  SharedLayout<T, typename Choices::Tile>::kBytes,
                                  Choices::time_per_entry(job.depth()))...};
  constexpr std::array kLaunchers{launch_product<T, typename Choices::Tile>...};
  kLaunchers[std::min_element(std::begin(times), std::end(times)) - times](executor, job, segments);
}

template <class T>
void launch_tiles(const Executor& executor, const Product<T>& job, const Segments& segments) {
  if constexpr (!kIsSingle<T>) {
    const int capability = capability_of(executor);
    if (gpu_blocking.mma && (capability == 80 || capability == 90) && newest_code(executor) >= 80)
      return launch_best(typename Tiles<T>::Mma{}, executor, job, segments);
  }
  launch_best(typename Tiles<T>::Fma{}, executor, job, segments);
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

template <class T>
Product<T> transpose_of(const Product<T>& job) {
  Product<T> turned = job;
  turned.a = job.b.transposed();
  turned.b = job.a.transposed();
  turned.c = job.c.transposed();
  if (job.part != Part::kFull) turned.part = job.part == Part::kLower ? Part::kUpper : Part::kLower;
  std::swap(turned.batch.a, turned.batch.b);
  return turned;
}

// Beyond this, C's own tiles fill the GPU, and the sums of segments would only add traffic.
constexpr std::int64_t kMostSumBytes = 32 << 20;
constexpr std::int64_t kLeastSideBySide = 4;

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const Product<T>& job) {
  // The kernel is fastest for a column-major C. A real product has the same bits as its transpose.
  if (!kIsComplex<T> && job.c.column_step == 1 && job.c.row_step > 1 && job.c.columns > 1)
    return run_on_gpu(executor, transpose_of(job));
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
    constexpr std::int64_t kMostInGrid = 65535;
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
      launch(add_sums_kernel<T>, {dim3(ceil_div(entries, kSumThreads), job.batch.count), kSumThreads},
             executor, rest, static_cast<const T*>(sums), count);
    }
    rest.beta = from_real<T>(1);
  }
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, Product);

}  // namespace pumice::dense
