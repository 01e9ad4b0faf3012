// The QR panel. A block holds a chunk in its registers: a warp has every eighth column, and a lane one chain
// of rows. The chunk stays there if the grid has a block for each; else each step loads and stores it.
//
// Blocks exchange their sums by polling, and every step has its own places for them.
// The grid's barrier needs nothing of libcu++, which would double this file's compile time.
#define _CG_LIMIT_INCLUDED_DEPENDENCIES
#include <cooperative_groups.h>

#include <algorithm>

#include "magmablas/common/warp.cuh"
#include "magmablas/dense/blocking.hpp"
#include "magmablas/dense/cuda/between_blocks.cuh"
#include "magmablas/dense/ops/householder.hpp"

namespace pumice::dense {
namespace {

using namespace gpu;

constexpr int kWarps = 8;
constexpr int kThreads = kWarps * kWarpThreads;
constexpr int kOwnColumns = kMostQrPanelWidth / kWarps;
constexpr int kOwnRows = kChunkRows / kRowChains;
static_assert(kRowChains == kWarpThreads && kOwnColumns * kSliceChains == kWarpThreads);

template <class T>
constexpr int kBlocksPerSm = sizeof(T) > sizeof(double) ? 1 : 2;

// For each step and column, the slices' sums and then the entry in the diagonal's row. A column past the last
// has the slices' fields.
template <class T>
struct Exchange {
  T* values;
  int width;
  int slices;

  [[nodiscard]] __device__ T* at(int step, int column, int slice) const {
    return values + ((((step * (width + 1)) + column) * (slices + 1)) + slice);
  }
  [[nodiscard]] __device__ const RealOf<T>* real_at(int step, int column, int slice) const {
    return reinterpret_cast<const RealOf<T>*>(at(step, column, slice));
  }
  __device__ void clear() const {
    auto* words = reinterpret_cast<unsigned*>(values);
    const int count = reinterpret_cast<unsigned*>(at(width, 0, 0)) - words;
    for (int word = (blockIdx.x * kThreads) + threadIdx.x; word < count; word += gridDim.x * kThreads)
      words[word] = kUnwritten * 0x01010101U;
  }
};

// Finishes step k's reduction. Each run of kSliceChains lanes gets the multiple for one of the warp's
// columns.
template <class T>
__device__ __forceinline__ Householder<T> gather(const QrPanel<T>& job, const Exchange<T>& exchange, int k,
                                                 int column, T& multiple) {
  using R = RealOf<T>;
  constexpr int kTurns = kSliceGroup / kSliceChains;
  const int chain = static_cast<int>(threadIdx.x) % kSliceChains;
  const bool is_live = column > k && column < exchange.width;
  T product{};
  R squares = 0;
  int field = 1;
  T alpha{};
  T top{};
  for (int first = 0; first < exchange.slices; first += kSliceGroup) {
    T products[kTurns];
    R norms[kTurns];
    int fields[kTurns] = {};
    const auto is_past = [&](int turn) {
      return turn > 0 && first + (turn * kSliceChains) >= exchange.slices;
    };
    bool missing = false;
    do {
      missing = false;
      alpha = peek(exchange.at(k, k, exchange.slices), missing);
      top = peek(exchange.at(k, column, exchange.slices), missing, is_live);
#pragma unroll
      for (int turn = 0; turn < kTurns; ++turn) {
        if (is_past(turn)) break;
        const int slice = first + (turn * kSliceChains) + chain;
        const bool exists = slice < exchange.slices;
        products[turn] = peek(exchange.at(k, column, slice), missing, exists && is_live);
        norms[turn] = peek(exchange.real_at(k, k, slice), missing, exists);
        fields[turn] = exponent_field(peek(exchange.real_at(k, exchange.width, slice), missing, exists));
      }
    } while (__any_sync(kAllLanes, missing));
    int largest = field;
#pragma unroll
    for (const int one : fields) largest = max(largest, one);
    largest = static_cast<int>(warp_maximum(largest));
    product = times(rescaling<R>(field, largest, false), product);
    squares *= rescaling<R>(field, largest, true);
    field = largest;
#pragma unroll
    for (int turn = 0; turn < kTurns; ++turn) {
      if (is_past(turn)) break;
      product = plus(product, times(rescaling<R>(fields[turn], field, false), products[turn]));
      squares += rescaling<R>(fields[turn], field, true) * norms[turn];
    }
  }
  product = add_by_halves(product, kSliceChains);
  const Householder<T> reflector = Householder<T>::of(alpha, add_by_halves(squares, kSliceChains), field);
  multiple = reflector.multiple(top, product);
  if (blockIdx.x == 0 && chain == 0) {
    if (is_live) *job.r.at(k, column) = canonical(minus(top, multiple));
    if (column == k) {
      *job.r.at(k, k) = from_real<T>(canonical(reflector.beta));
      job.tau[k] = canonical(reflector.tau);
    }
  }
  return reflector;
}

// Turn k of the loop applies reflector k, and starts the reduction for the next.
template <class T>
__global__ void __launch_bounds__(kThreads, kBlocksPerSm<T>)
    qr_panel_kernel(const __grid_constant__ QrPanel<T> job, std::int64_t slice_rows, int slices) {
  using R = RealOf<T>;
  __shared__ T next_columns[2][kChunkRows];
  extern __shared__ std::uint64_t own_words[];
  const int lane = static_cast<int>(threadIdx.x) % kWarpThreads;
  const int warp = static_cast<int>(threadIdx.x) / kWarpThreads;
  const int summed_column = warp + (lane / kSliceChains * kWarps);
  const int width = static_cast<int>(job.a.columns);
  const bool stays = slice_rows == kChunkRows && gridDim.x == slices;
  const Exchange<T> exchange{slices == 1 ? reinterpret_cast<T*>(own_words) : job.sums, width, slices};
  if (slices > 1) {
    exchange.clear();
    cooperative_groups::this_grid().sync();
  }

  T a[kOwnColumns][kOwnRows] = {};
  T x[kOwnRows] = {};
  int buffer = 0;
  for (int k = -1; k < width; ++k) {
    Householder<T> reflector{};
    T multiple{};
    if (k >= 0) reflector = gather(job, exchange, k, summed_column, multiple);
    for (int slice = blockIdx.x; slice < slices; slice += gridDim.x) {
      T sums[kOwnColumns] = {};
      int field = 1;
      const std::int64_t end = lesser(job.a.rows, (slice + 1) * slice_rows);
      for (std::int64_t first = slice * slice_rows; first < end; first += kChunkRows) {
        T* const own = job.a.data + first + lane;
        const int rows_left = static_cast<int>(lesser<std::int64_t>(end - first, kChunkRows)) - lane;
        const auto load = [&](int column, T(&to)[kOwnRows]) {
          const T* from = own + (column * job.a.column_step);
#pragma unroll
          for (int i = 0; i < kOwnRows; ++i)
            to[i] = i * kRowChains < rows_left ? from[std::int64_t{i} * kRowChains] : T{};
        };
        if (k < 0 || !stays) {
          if (k >= 0) load(k, x);
#pragma unroll
          for (int c = 0; c < kOwnColumns; ++c) {
            if (const int column = warp + (c * kWarps); column > k && column < width) load(column, a[c]);
          }
        }
#pragma unroll
        for (T& entry : x) entry = k < 0 ? T{} : reflector.entry_of_v(entry);
#pragma unroll
        for (int c = 0; c < kOwnColumns; ++c) {
          const int column = warp + (c * kWarps);
          const T own_multiple = from_lane(multiple, c * kSliceChains);
          if (column <= k || column >= width) continue;
#pragma unroll
          for (int i = 0; i < kOwnRows; ++i) a[c][i] = minus_product(a[c][i], x[i], own_multiple);
          if (first == 0 && lane == k + 1) {
            publish(exchange.at(k + 1, column, slices), canonical(a[c][0]));
            a[c][0] = T{};
          }
          if (column != k + 1) continue;
#pragma unroll
          for (int i = 0; i < kOwnRows; ++i) next_columns[buffer][lane + (i * kRowChains)] = a[c][i];
        }
        // Every warp has now read column k, so V may replace it.
        __syncthreads();
        const auto store = [&](int column, const T(&from)[kOwnRows]) {
          T* to = own + (column * job.a.column_step);
#pragma unroll
          for (int i = 0; i < kOwnRows; ++i) {
            if (i * kRowChains < rows_left) to[std::int64_t{i} * kRowChains] = canonical(from[i]);
          }
        };
        if (k >= 0 && warp == k % kWarps) {
          if (first == 0 && lane <= k) x[0] = from_real<T>(lane == k ? 1 : 0);
          store(k, x);
        }
        if (k + 1 == width) continue;

        int largest = field;
#pragma unroll
        for (int i = 0; i < kOwnRows; ++i) {
          x[i] = next_columns[buffer][lane + (i * kRowChains)];
          largest = max(largest, exponent_field(x[i]));
        }
        buffer ^= 1;
        largest = invertible_field<R>(static_cast<int>(warp_maximum(largest)));
        const R scale = power_of_two<R>(Format<R>::kBias - largest);
#pragma unroll
        for (int c = 0; c < kOwnColumns; ++c) {
          const int column = warp + (c * kWarps);
          if (column <= k || column >= width) continue;
          if (!stays && (k >= 0 || first == 0)) store(column, a[c]);
          const R own_scale = column == k + 1 ? scale : 1;
          sums[c] = times(rescaling<R>(field, largest, column == k + 1), sums[c]);
#pragma unroll
          for (int i = 0; i < kOwnRows; ++i)
            sums[c] = plus_product(sums[c], conjugate(times(scale, x[i])), times(own_scale, a[c][i]));
        }
        field = largest;
      }
      if (k + 1 == width) continue;
      const T sum = add_each_by_halves(sums);
      if (lane % kSliceChains == 0 && summed_column > k && summed_column < width)
        publish(exchange.at(k + 1, summed_column, slice), canonical(sum));
      if (threadIdx.x == 0)
        publish(exchange.at(k + 1, width, slice), from_real<T>(power_of_two<R>(field - Format<R>::kBias)));
    }
    if (!stays || slices == 1) __syncthreads();
  }
}

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const QrPanel<T>& job) {
  const int slices = job.slices();
  const int blocks =
      std::min({slices, executor.queue().sm_count() * kBlocksPerSm<T>, gpu_blocking.most_panel_blocks});
  const Grid alone{1, kThreads, static_cast<int>(QrPanel<T>::most_sums(1, job.a.columns) * sizeof(T))};
  const Grid together{blocks, kThreads, 0, Blocks::kCooperative};
  launch(qr_panel_kernel<T>, slices == 1 ? alone : together, executor.stream(), job, job.slice_rows(),
         slices);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, QrPanel);

}  // namespace pumice::dense
