// LU of a panel: in the registers of one block or cluster where it fits, else a launch for each column.
#include <algorithm>

#include "control/memory/scratch.hpp"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/between_blocks.cuh"
#include "magmablas/dense/cuda/members.cuh"
#include "magmablas/dense/ops/panels.hpp"

namespace pumice::dense {
namespace {

constexpr int kMostThreads = 512;
constexpr int kMostWarps = kMostThreads / kWarpThreads;

// A candidate for the pivot, or bid. The largest size wins, and among equals the first row. All zeros means
// no candidate.
struct alignas(16) Bid {
  unsigned high;
  unsigned low;
  unsigned earliness;

  template <class T>
  static __device__ __forceinline__ Bid of(T entry, int place) {
    const std::uint64_t key = std::uint64_t{pivot_key(entry)} << (kIsSingle<T> ? 32 : 0);
    return {static_cast<unsigned>(key >> 32) + 1, static_cast<unsigned>(key), ~static_cast<unsigned>(place)};
  }
  [[nodiscard]] __device__ __forceinline__ int place() const { return static_cast<int>(~earliness); }
  [[nodiscard]] __device__ __forceinline__ bool beats(const Bid& other) const {
    return high != other.high ? high > other.high
           : low != other.low ? low > other.low
                              : earliness > other.earliness;
  }
};

__device__ __forceinline__ int winning_lane(const Bid& bid) {
  bool in = bid.high == warp_maximum(bid.high);
  unsigned left = __ballot_sync(kAllLanes, in);
  if ((left & (left - 1)) != 0) {
    in &= bid.low == warp_maximum(in ? bid.low : 0);
    in &= bid.earliness == warp_maximum(in ? bid.earliness : 0);
    left = __ballot_sync(kAllLanes, in);
  }
  return 31 - __clz(static_cast<int>(left));
}

template <class T>
struct Panels {
  LuPanel<T> job;
  Selection members = members_of(job.a.data);
  Each<T> a = each_of(job.a);
  Each<magma_int_t> pivots = each_of(job.pivots);
  Each<magma_int_t> info = each_of(job.info);
  Each<const RealOf<T>> least = each_of(job.least.stored);

  // An unequal member's panel may have more columns than rows.
  [[nodiscard]] __device__ __forceinline__ LuPanel<T> of(unsigned member) const {
    return {a.of(member),
            job.offset,
            pivots.start_of(member),
            info.start_of(member),
            {job.least.size, least.start_of(member)}};
  }
};

// A bid, with its row from the pivot's column on.
template <class T>
struct alignas(16) Offer {
  Bid bid;
  T row[kWidestPanel<T>];
};

// If none has a claim, any lane may win.
template <class T>
__device__ __forceinline__ const Offer<T>& best_of(const Offer<T>* offers, int count) {
  const int lane = threadIdx.x % kWarpThreads;
  return offers[lesser(winning_lane(lane < count ? offers[lane].bid : Bid{}), count - 1)];
}

template <class T>
struct Offers {
  Offer<T> of_warps[2][kMostWarps];
  Offer<T> of_blocks[2][kMostClusterBlocks];
  Arrivals arrivals[2];
  // Of each step.
  T pivots[kWidestPanel<T>];
  int places[kWidestPanel<T>];
};

// Columns are factored in phases of this many. Within a phase a row's entries move down their registers at
// each step, so the code is a short loop whose register indices are constants.
constexpr int kPhase = 8;

// One thread's row, which stays in its registers and only records its position.
template <class T>
struct PanelRow {
  static constexpr int kWidth = kWidestPanel<T>;
  T entries[kWidth];
  int place;  // negative past the panel's end
  int steps;
  bool searches;

  template <int kFirst>
  __device__ __forceinline__ void factor_from(const LuPanel<T>& job, Offers<T>& offers) {
    constexpr int kLive = kWidth - kFirst;
    if (kFirst >= steps) return;
    T* live = entries + kFirst;
    T done[kPhase];
#pragma unroll 1
    for (int k = kFirst; k < kFirst + kPhase; ++k) {
      const Offer<T>* best = k < steps ? &find_pivot<kLive>(job, offers, k) : nullptr;
#pragma unroll
      for (int n = 1; n < kPhase; ++n) done[n - 1] = done[n];
      if (best != nullptr && place > k) {
        const T l = done[kPhase - 1] = Divisor<T>::of(nonzero(best->row[0])).divide(live[0]);
#pragma unroll
        for (int n = 1; n < kLive; ++n) live[n - 1] = minus_product(live[n], l, best->row[n]);
      } else {
        done[kPhase - 1] = live[0];
#pragma unroll
        for (int n = 1; n < kLive; ++n) live[n - 1] = live[n];
      }
    }
#pragma unroll
    for (int n = kLive - 1; n >= 0; --n) live[n] = n < kPhase ? done[n] : live[n - kPhase];
    if constexpr (kLive > kPhase) factor_from<kFirst + kPhase>(job, offers);
  }

  template <int kLive>
  __device__ __forceinline__ const Offer<T>& find_pivot(const LuPanel<T>& job, Offers<T>& offers, int k) {
    T* live = entries + (kWidth - kLive);
    const int lane = threadIdx.x % kWarpThreads;
    const int warp = threadIdx.x / kWarpThreads;
    const int warps = blockDim.x / kWarpThreads;
    if (!searches && place == k) job.replace_if_tiny(live[0]);
    const Bid bid = (searches ? place >= k : place == k) ? Bid::of(live[0], place) : Bid{};
    if (lane == winning_lane(bid)) {
      Offer<T>& own = offers.of_warps[k % 2][warp];
      own.bid = bid;
#pragma unroll
      for (int n = 0; n < kLive; ++n) own.row[n] = live[n];
    }
    __syncthreads();
    const Offer<T>* best = &best_of(offers.of_warps[k % 2], warps);
    if (kCanSend && gridDim.x > 1) {
      constexpr int kPacks = (sizeof(Bid) + (kLive * sizeof(T))) / sizeof(int4);
      Arrivals& arrivals = offers.arrivals[k % 2];
      if (lane < kPacks) {
        const int4 pack = reinterpret_cast<const int4*>(best)[lane];
        for (int block = warp; block < gridDim.x; block += warps)
          arrivals.send(block, reinterpret_cast<int4*>(&offers.of_blocks[k % 2][blockIdx.x]) + lane, pack);
      }
      arrivals.wait(sizeof(int4) * kPacks * gridDim.x, k / 2);
      best = &best_of(offers.of_blocks[k % 2], gridDim.x);
    }
    const int pivot = best->bid.place();
    place = place == pivot ? k : place == k ? pivot : place;
    if (threadIdx.x == 0) {
      offers.pivots[k] = best->row[0];
      offers.places[k] = pivot;
    }
    return *best;
  }
};

template <class T>
__global__ void __launch_bounds__(kMostThreads)
    register_panel_kernel(const __grid_constant__ Panels<T> panels) {
  __shared__ Offers<T> offers;
  // There are no registers to keep it in.
  LuPanel<T>& kept = one_for_block<LuPanel<T>>();
  const auto find = [&](unsigned member, unsigned /*part*/) {
    if (threadIdx.x == 0) kept = panels.of(member);
    if (kCanSend && gridDim.x > 1) Arrivals::prepare(offers.arrivals);
    __syncthreads();
    return static_cast<int>(lesser(kept.a.rows, kept.a.columns));
  };
  const auto each_entry = [&](PanelRow<T>& row, const auto& visit) {
    const int width = row.place >= 0 ? static_cast<int>(kept.a.columns) : 0;
    const std::int64_t ld = kept.a.column_step;
    T* entry = gpu::in_global_memory(kept.a.data + row.place);
#pragma unroll
    for (int j = 0; j < kWidestPanel<T>; ++j, entry += ld) visit(row.entries[j], entry, j < width);
  };
  for_each_member(panels.members, find, [&](int steps, unsigned /*part*/) {
    const int home = (blockIdx.x * blockDim.x) + threadIdx.x;
    PanelRow<T> row;
    row.place = home < kept.a.rows ? home : -1;
    row.steps = steps;
    row.searches = panels.job.pivots != nullptr;
    each_entry(row, [](T& held, const T* stored, bool exists) { held = exists ? *stored : T{}; });
    row.template factor_from<0>(kept, offers);
    each_entry(row, [](T held, T* stored, bool exists) {
      if (exists) *stored = canonical(held);
    });
    if (kCanSend && gridDim.x > 1) Arrivals::retire(offers.arrivals);
    if (home >= kWarpThreads) return;
    // Only the first zero may reach info.
    __syncwarp();
    const unsigned zeros =
        __ballot_sync(kAllLanes, home < steps && equals_zero(offers.pivots[home % kWidestPanel<T>]));
    if (home < steps) kept.record(home, offers.places[home], from_real<T>(home + 1 == __ffs(zeros) ? 0 : 1));
  });
}

constexpr int kTallThreads = 256;

struct TallSearch {
  Bid* bids;                  // one for each block
  unsigned* finished_blocks;  // one for each member that is in progress
};

// The best bid of the block, in every thread.
__device__ Bid best_in_block(const Bid& bid) {
  constexpr int kWarps = kTallThreads / kWarpThreads;
  __shared__ Bid of_warps[kWarps];
  const int lane = threadIdx.x % kWarpThreads;
  __syncthreads();
  if (lane == winning_lane(bid)) of_warps[threadIdx.x / kWarpThreads] = bid;
  __syncthreads();
  return of_warps[winning_lane(of_warps[lane % kWarps]) % kWarps];
}

// Eliminates column k - 1 and searches column k. The last block to finish exchanges the rows.
template <class T>
__device__ __forceinline__ void take_tall_step(const LuPanel<T>& job, TallSearch search, int k) {
  __shared__ T pivot_row[kMostPanelWidth];
  const Matrix<T>& a = job.a;
  const int width = static_cast<int>(a.columns);
  const int steps = static_cast<int>(lesser(a.rows, a.columns));
  if (k > steps || steps == 0) return;
  if (k > 0 && threadIdx.x < width) pivot_row[threadIdx.x] = *a.at(k - 1, threadIdx.x);
  __syncthreads();
  const auto divisor = Divisor<T>::of(k > 0 ? nonzero(pivot_row[k - 1]) : from_real<T>(1));
  Bid best{};
  for (std::int64_t i = k + (blockIdx.x * kTallThreads) + threadIdx.x; i < a.rows;
       i += std::int64_t{gridDim.x} * kTallThreads) {
    if (k > 0) {
      const T l = divisor.divide(*a.at(i, k - 1));
      for (int first = k; first < width; first += kPhase) {
        T loaded[kPhase];
#pragma unroll
        for (int n = 0; n < kPhase; ++n) loaded[n] = *a.at(i, lesser(first + n, width - 1));
#pragma unroll
        for (int n = 0; n < kPhase; ++n) {
          if (first + n < width) *a.at(i, first + n) = minus_product(loaded[n], l, pivot_row[first + n]);
        }
      }
      *a.at(i, k - 1) = canonical(l);
    }
    if (k == steps || (job.pivots == nullptr && i > k)) continue;
    const Bid bid = Bid::of(*a.at(i, k), static_cast<int>(i));
    if (bid.beats(best)) best = bid;
  }
  if (k == steps) return;
  __threadfence();
  best = best_in_block(best);
  bool is_last = false;
  if (threadIdx.x == 0) {
    search.bids[blockIdx.x] = best;
    __threadfence();
    is_last = atomicInc(search.finished_blocks, gridDim.x - 1) == gridDim.x - 1;
    __threadfence();
  }
  if (__syncthreads_or(is_last) == 0) return;
  for (int block = threadIdx.x; block < gridDim.x; block += kTallThreads) {
    if (search.bids[block].beats(best)) best = search.bids[block];
  }
  const int place = best_in_block(best).place();
  if (threadIdx.x >= width) return;
  T of_pivot = *a.at(place, threadIdx.x);
  if (job.pivots == nullptr && threadIdx.x == k) job.replace_if_tiny(of_pivot);
  *a.at(place, threadIdx.x) = *a.at(k, threadIdx.x);
  *a.at(k, threadIdx.x) = canonical(of_pivot);
  if (threadIdx.x == k) job.record(k, place, of_pivot);
}

template <class T>
__global__ void __launch_bounds__(kTallThreads)
    tall_panel_kernel(const __grid_constant__ Panels<T> panels, TallSearch all, int k) {
  const TallSearch own{all.bids + (std::size_t{blockIdx.z} * gridDim.x), all.finished_blocks + blockIdx.z};
  for_each_member(panels.members,
                  [&](unsigned member, unsigned /*part*/) { take_tall_step(panels.of(member), own, k); });
}

// Blocks that share a member take no other, so they never search two at once.
template <class T>
void factor_tall(const Executor& executor, const Panels<T>& panels) {
  const Matrix<T>& a = panels.job.a;
  if (a.rows > INT_MAX) fail(MAGMA_ERR_NOT_SUPPORTED, "the GPU factors at most 2^31 - 1 rows");
  constexpr std::int64_t kResidentBlocks = 4;
  const std::int64_t resident = kResidentBlocks * executor.queue().sm_count();
  const std::int64_t at_once = std::min(panels.members.count, resident);
  const dim3 blocks(std::min(ceil_div(a.rows, kTallThreads), resident / at_once), 1, at_once);
  Scratch scratch(executor);
  const TallSearch search{scratch.take<Bid>(resident), scratch.take<unsigned>(at_once)};
  fill_bytes(search.finished_blocks, 0, at_once, executor.stream());
  for (int k = 0; k <= a.columns; ++k)
    launch_overlapping(tall_panel_kernel<T>, {blocks, kTallThreads}, executor.stream(), panels, search, k);
}

// Measured on an H100: one block is fastest up to this many rows, and beyond that, blocks of this many
// threads.
constexpr int kMostRowsAlone = 256;
constexpr int kUsualThreads = 128;

}  // namespace

template <class T>
void run_on_gpu(const Executor& executor, const LuPanel<T>& job) {
  const Panels<T> panels{job};
  const std::int64_t rows = job.a.rows;
  std::int64_t blocks = 1;
  if (rows > kMostRowsAlone) {
    const std::int64_t most = most_cluster_blocks(executor.queue(), register_panel_kernel<T>, kMostThreads);
    const std::int64_t fewest = ceil_div(rows, kMostThreads);
    if (fewest > most) return factor_tall(executor, panels);
    blocks = std::clamp(std::min(ceil_div(rows, kUsualThreads), parts_to_fill(executor, panels.members, 1)),
                        fewest, most);
  }
  const auto threads = static_cast<int>(ceil_div(rows, blocks * kWarpThreads) * kWarpThreads);
  const dim3 grid = blocks_for(executor, panels.members, ceil_div(rows, threads), 2 * kMostThreads / threads);
  const Blocks kind = rows > threads ? Blocks::kCluster : Blocks::kIndependent;
  launch_overlapping(register_panel_kernel<T>, Grid{grid, dim3(threads), 0, kind}, executor.stream(), panels);
}

PUMICE_INSTANTIATE_JOB(run_on_gpu, LuPanel);

}  // namespace pumice::dense
