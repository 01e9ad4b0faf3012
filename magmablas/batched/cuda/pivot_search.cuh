// A group's search for the first largest entry of a column.
//
// A row bids with one word: the leading bits of its entry's size, its place, and its line of the tile. One
// maximum over the group then names the pivot, unless another bid has the same leading bits.
#pragma once

#include "magmablas/batched/cuda/group.cuh"

namespace pumice::batched {

// All zeros for a row that does not exist or has been a pivot.
struct Bidder {
  unsigned size_mask;
  unsigned tag;

  [[nodiscard]] __device__ __forceinline__ bool is_open() const { return size_mask != 0; }

  template <class T>
  [[nodiscard]] __device__ __forceinline__ unsigned bid(T entry) const {
    const RealOf<T> size = kIsComplex<T> ? pivot_size(entry) : real_part(entry);
    // The shift drops the sign.
    return (lesser(high_word(size) << 1, high_word(quiet_nan<RealOf<T>>()) << 1) & size_mask) | tag;
  }

 private:
  static __device__ __forceinline__ unsigned high_word(float value) { return __float_as_uint(value); }
  static __device__ __forceinline__ unsigned high_word(double value) { return __double2hiint(value); }
};

template <class T, int kRows>
struct Candidates {
  struct {
    T entry;
    Bidder bidder;
  } rows[kRows];
};

// For matrices of up to kOrder rows, in groups of up to kLanes lanes.
template <int kOrder, int kLanes>
class PivotSearch {
 public:
  static constexpr int kIndexBits = ceil_log2(kOrder);
  static constexpr unsigned kIndexMask = (1U << kIndexBits) - 1;
  static constexpr unsigned kTagMask = (1U << (2 * kIndexBits)) - 1;

  // The low bits of a bid. An earlier place is a higher bid.
  static __device__ __forceinline__ unsigned tag(int place, int line) {
    return ((~place & kIndexMask) << kIndexBits) | (line & kIndexMask);
  }
  static __device__ __forceinline__ int place_of(unsigned bid) { return (~bid >> kIndexBits) & kIndexMask; }
  static __device__ __forceinline__ int line_of(unsigned bid) { return bid & kIndexMask; }

  static __device__ __forceinline__ Bidder bidder(int row) { return {~kTagMask, tag(row, row)}; }

  // True of every bid but the winner that has its leading bits, and of a few more.
  static __device__ __forceinline__ bool is_close(unsigned bid, unsigned winner) {
    return winner - bid - 1 < kTagMask;
  }

  // Whether a real pivot needs no scale.
  template <class R>
  static __device__ __forceinline__ bool is_plain(unsigned winner) {
    constexpr Range kExponents = Scale<R>::plain_exponents();
    constexpr int kShift = 32 - ceil_log2(Format<R>::kNonFiniteExponent);
    return winner - (static_cast<unsigned>(kExponents.begin) << kShift) <
           static_cast<unsigned>(kExponents.end - kExponents.begin) << kShift;
  }

  // The row that was in place k takes the pivot's.
  static __device__ __forceinline__ void exchange(Bidder& row, int k, unsigned winner) {
    constexpr unsigned kPlaceMask = kTagMask & ~kIndexMask;
    if (row.tag >= kPlaceMask - (k << kIndexBits)) row.tag = merge_bits(kPlaceMask, winner, row.tag);
  }

  __device__ __forceinline__ explicit PivotSearch(const Group& group) {
#pragma unroll
    for (int round = 0; round < kRounds; ++round) {
      const int ahead = group.lane + (1 << round < group.lanes ? 1 << round : 0);
      partners_[round] = group.first_lane + (ahead < group.lanes ? ahead : ahead - group.lanes);
    }
  }

  // With two warps, a barrier must stand between two calls.
  [[nodiscard]] __device__ __forceinline__ unsigned highest(unsigned value) const {
#if __CUDA_ARCH__ >= 800
    if constexpr (kLanes >= kWarpThreads) value = __reduce_max_sync(kWholeWarp, value);
#else
    if constexpr (kLanes >= kWarpThreads) {
      for (int step = 1; step < kWarpThreads; step *= 2)
        value = greater(value, __shfl_xor_sync(kWholeWarp, value, step));
    }
#endif
    if constexpr (kLanes > kWarpThreads) {
      __shared__ Pack<unsigned, 2> of_warps;
      if (threadIdx.x % kWarpThreads == 0) of_warps.entries[threadIdx.x / kWarpThreads] = value;
      __syncthreads();
      const Pack<unsigned, 2> both = of_warps;
      value = greater(both.entries[0], both.entries[1]);
    } else if constexpr (kLanes < kWarpThreads) {
      // Around the ring of lanes. Meeting a value twice does a maximum no harm.
#pragma unroll
      for (int round = 0; round < kRounds; ++round)
        value = greater(value, from_lane(value, partners_[round]));
    }
    return value;
  }

  // Over all the groups that keep in step. Also a barrier.
  static __device__ __forceinline__ bool any(bool condition) {
    if constexpr (kLanes > kWarpThreads) {
      return __syncthreads_or(condition) != 0;
    } else {
      __syncwarp();
      return __any_sync(kWholeWarp, condition) != 0;
    }
  }

  // The tag of the pivot, by whole keys, which the lanes compare a word at a time.
  template <class T, int kRows>
  static __device__ __noinline__ unsigned settle(PivotSearch search, Candidates<T, kRows> candidates) {
    std::uint64_t key = 0;
    unsigned tag = 0;
#pragma unroll
    for (const auto& [entry, bidder] : candidates.rows) {
      const std::uint64_t own = pivot_key(entry);
      if (bidder.is_open() && (own > key || (own == key && bidder.tag > tag))) {
        key = own;
        tag = bidder.tag;
      }
    }
    auto word = static_cast<unsigned>(key >> 32);
    auto next = static_cast<unsigned>(key);
    unsigned best = 0;
#pragma unroll 1
    for (int round = 0; round < 3; ++round) {
      best = search.highest(word);
      if constexpr (kLanes > kWarpThreads) __syncthreads();
      if (word != best) next = tag = 0;
      word = next;
      next = tag;
    }
    return best;
  }

 private:
  // (ones & mask) | (zeros & ~mask), which the compiler would spread over three instructions.
  static __device__ __forceinline__ unsigned merge_bits(unsigned mask, unsigned ones, unsigned zeros) {
    unsigned merged = 0;
    asm("lop3.b32 %0, %1, %2, %3, 0xca;" : "=r"(merged) : "r"(mask), "r"(ones), "r"(zeros));
    return merged;
  }

  static constexpr int kRounds = kLanes > 1 && kLanes < kWarpThreads ? ceil_log2(kLanes) : 1;
  int partners_[kRounds];
};

}  // namespace pumice::batched
