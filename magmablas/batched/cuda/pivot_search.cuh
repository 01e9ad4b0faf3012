// A group's search for the first largest entry of a column.
//
// Rows never move: each has a tag, with its present place and its home, which is the lane or line that holds
// it. A row bids with one word, the leading bits of its entry's size and then its tag. One maximum over the
// group names the pivot, unless another bid has the same leading bits.
#pragma once

#include "magmablas/batched/cuda/group.cuh"

namespace pumice::batched {

// For matrices of up to kOrder rows, in groups of up to kLanes lanes with kRows rows each.
template <class T, int kOrder, int kLanes, int kRows>
class PivotSearch {
  using R = RealOf<T>;
  static constexpr int kHomeBits = ceil_log2(kOrder > kWarpThreads ? kOrder : kWarpThreads);
  static constexpr unsigned kHomeMask = (1U << kHomeBits) - 1;
  static constexpr unsigned kTagMask = (1U << (kHomeBits + ceil_log2(kOrder))) - 1;
  static constexpr unsigned kPlaceMask = kTagMask & ~kHomeMask;

 public:
  struct Column {
    T entries[kRows];
  };

  // Of a tag or a bid. An earlier place is a higher one.
  static __device__ __forceinline__ int place_of(unsigned tag) { return (~tag & kPlaceMask) >> kHomeBits; }
  static __device__ __forceinline__ int home_of(unsigned tag) { return tag & kHomeMask; }

  __device__ __forceinline__ explicit PivotSearch(const Group& group) : maximum_(group) {}

  __device__ __forceinline__ void enter(int r, bool exists, int place, int home) {
    tags_[r] = exists ? lowest_tag(place) | home : kTagMask + 1;
  }

  [[nodiscard]] __device__ __forceinline__ unsigned tag(int r) const { return tags_[r]; }
  // Whether the row exists and its place is k or later.
  [[nodiscard]] __device__ __forceinline__ bool is_open(int r, int k) const {
    return static_cast<int>(tags_[r]) < lowest_tag(k - 1);
  }
  [[nodiscard]] __device__ __forceinline__ bool won(int r, unsigned winner) const {
    return tags_[r] == (winner & kTagMask);
  }
  [[nodiscard]] __device__ __forceinline__ unsigned highest(unsigned value) const { return maximum_(value); }

  // Finds the highest bid for step k. False, in all the groups that keep in step, unless each one's is surely
  // its pivot's, and that is finite, not zero and, if real, needs no scale. Also a barrier.
  __device__ __forceinline__ bool try_quickly(const Column& column, int k, bool present,
                                              unsigned& winner) const {
    unsigned bids[kRows];
    winner = 0;
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const R size = kIsComplex<T> ? pivot_size(column.entries[r]) : real_part(column.entries[r]);
      // The shift drops the sign.
      bids[r] = is_open(r, k) ? ((high_word(size) << 1) & ~kTagMask) | tags_[r] : 0;
      winner = greater(winner, bids[r]);
    }
    winner = maximum_(winner);
    bool unsure = !is_plain(winner);
#pragma unroll
    for (int r = 0; r < kRows; ++r) unsure |= winner - bids[r] - 1 < kTagMask;
    if constexpr (kLanes > kWarpThreads) {
      return __syncthreads_or(unsure) == 0;
    } else {
      return __any_sync(kAllLanes, unsure && present) == 0;
    }
  }

  // The tag of the pivot, by whole keys, which the lanes compare a word at a time.
  [[nodiscard]] __device__ __forceinline__ unsigned settle(const Column& column, int k) const {
    std::uint64_t key = 0;
    unsigned tag = 0;
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      const std::uint64_t own = pivot_key(column.entries[r]);
      if (is_open(r, k) && (own > key || (own == key && tags_[r] > tag))) {
        key = own;
        tag = tags_[r];
      }
    }
    auto word = static_cast<unsigned>(key >> 32);
    auto next = static_cast<unsigned>(key);
    unsigned best = 0;
#pragma unroll 1
    for (int round = 0; round < 3; ++round) {
      best = maximum_(word);
      if constexpr (kLanes > kWarpThreads) __syncthreads();
      if (word != best) next = tag = 0;
      word = next;
      next = tag;
    }
    return best;
  }

  // The pivot's row and the one in place k change places.
  __device__ __forceinline__ void exchange(int k, unsigned winner) {
    const unsigned change = (winner ^ lowest_tag(k)) & kPlaceMask;
#pragma unroll
    for (int r = 0; r < kRows; ++r) {
      if (won(r, winner) || (is_open(r, k) && !is_open(r, k + 1))) tags_[r] ^= change;
    }
  }

 private:
  // Negative past the last place, and so compared as signed.
  static __device__ __forceinline__ int lowest_tag(int place) {
    return static_cast<int>(kPlaceMask) - (place << kHomeBits);
  }

  static __device__ __forceinline__ unsigned high_word(float value) { return __float_as_uint(value); }
  static __device__ __forceinline__ unsigned high_word(double value) { return __double2hiint(value); }

  static __device__ __forceinline__ bool is_plain(unsigned bid) {
    constexpr Range kExponents = Scale<R>::plain_exponents();
    constexpr int kShift = 32 - ceil_log2(Format<R>::kNonFiniteExponent);
    return bid - (static_cast<unsigned>(kExponents.begin) << kShift) <
           static_cast<unsigned>(kExponents.end - kExponents.begin) << kShift;
  }

  GroupMaximum<kLanes> maximum_;
  unsigned tags_[kRows];
};

}  // namespace pumice::batched
