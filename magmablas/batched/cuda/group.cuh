// The threads that work on one small matrix, and its tile of shared memory.
//
// A group has as many lanes as its matrix needs, not a power of two, and a warp holds all the groups that
// fit. Lane g has rows g, g + lanes, and so on. A matrix with more rows than a warp holds takes a block of
// two.
#pragma once

#include "magmablas/batched/ops/systems.hpp"
#include "magmablas/common/warp.cuh"
#include "magmablas/dense/cuda/members.cuh"

namespace pumice::batched {

using namespace gpu;

inline constexpr int kMostBlockWarps = 4;
inline constexpr int kMostBlockThreads = kMostBlockWarps * kWarpThreads;

// A class of orders: up to kOrder, with kRows rows a lane, and kSpare registers a thread beside its rows.
template <int kOrderOf, int kRowsOf, int kSpareOf>
struct OrderClass {
  static constexpr int kOrder = kOrderOf;
  static constexpr int kRows = kRowsOf;
  static constexpr int kSpare = kSpareOf;
  static constexpr int kWarps = ceil_div(kOrder / kRows, kWarpThreads);
  // The most lanes of a group. One that has its warps to itself takes them whole.
  static constexpr int kLanes = kOrder / kRows > kWarpThreads / 2 ? kWarps* kWarpThreads : kOrder / kRows;

  static int lanes_for(std::int64_t rows) {
    return kLanes >= kWarpThreads ? kLanes : static_cast<int>(ceil_div(rows, kRows));
  }
};

// The blocks that a multiprocessor should hold.
template <class T, class Class>
constexpr int resident_blocks() {
  constexpr int kRegisters = 1 << 16;
  constexpr int kMostBlocks = 12;
  constexpr int kOfRows = Class::kRows * Class::kOrder * sizeof(T) / sizeof(int);
  return std::min(kMostBlocks, kRegisters / (kMostBlockThreads * (kOfRows + Class::kSpare)));
}

struct GroupPlan {
  int lanes;
  int pitch;     // entries between the lines of a tile
  int bytes;     // of shared memory for a group
  int per_warp;  // groups
  int per_block;
  int threads;
  // How far down the batch a group asks for a matrix, so that it is in the L2 cache when its own group
  // starts.
  int ahead;
  // For tile_kernel, which has no registers to keep them in.
  int steps;
  int pitch_bytes;
  unsigned lanes_reciprocal;  // times 2^kReciprocalBits

  static constexpr int kReciprocalBits = 16;

  static GroupPlan of(int lanes, int pitch = 0, std::int64_t bytes = 0) {
    // Small blocks fill a multiprocessor's shared memory best, and large ones start fastest.
    constexpr int kBlockBytes = 16 << 10;
    GroupPlan plan{};
    plan.lanes = lanes;
    plan.pitch = pitch;
    // An odd number of packs spreads a warp's tiles over the banks.
    plan.bytes = bytes == 0 ? 0 : static_cast<int>(ceil_div(bytes, kPackBytes) | 1) * kPackBytes;
    plan.per_warp = std::max(1, kWarpThreads / lanes);
    const int warps = std::clamp(kBlockBytes / std::max(1, plan.per_warp * plan.bytes), 1, kMostBlockWarps);
    plan.per_block = lanes > kWarpThreads ? 1 : warps * plan.per_warp;
    plan.threads = lanes > kWarpThreads ? lanes : warps * kWarpThreads;
    plan.lanes_reciprocal = static_cast<unsigned>(ceil_div(1 << kReciprocalBits, lanes));
    return plan;
  }
};

// Keeps a value in its register. The compiler would rather work it out again in each turn of a loop.
__device__ __forceinline__ void pin(int& value) { asm volatile("" : "+r"(value)); }

extern __shared__ uint4 shares[];

__device__ __forceinline__ int first_share() { return static_cast<int>(__cvta_generic_to_shared(shares)); }

// Lanes that are left over, or whose member is past the batch's end, have no rows. They go through every
// shuffle and barrier, and write nothing. The left-over ones read what the warp's last group reads.
struct Group {
  std::int64_t member;
  bool present;
  int lanes;
  int lane;
  int first_lane;  // in the warp
  int share;       // the address of its bytes of shared memory

  // kLanes says whether a group has one or two warps to itself. Any smaller number leaves it to the plan.
  template <int kLanes = 1>
  static __device__ __forceinline__ Group of(const GroupPlan& plan, std::int64_t count) {
    const int warp = static_cast<int>(threadIdx.x / kWarpThreads);
    const int in_warp = static_cast<int>(threadIdx.x % kWarpThreads);
    if constexpr (kLanes > kWarpThreads) {
      return {blockIdx.x, true, kLanes, static_cast<int>(threadIdx.x), 0, first_share()};
    } else {
      constexpr bool kAlone = kLanes == kWarpThreads;
      const int per_warp = kAlone ? 1 : plan.per_warp;
      const int lanes = kAlone ? kWarpThreads : plan.lanes;
      const int index =
          kAlone ? 0 : static_cast<int>((in_warp * plan.lanes_reciprocal) >> GroupPlan::kReciprocalBits);
      const int followed = lesser(index, per_warp - 1);
      const int in_block = (warp * per_warp) + followed;
      const std::int64_t member = (std::int64_t{blockIdx.x} * plan.per_block) + in_block;
      return {
          lesser(member, count - 1), index < per_warp && member < count,     lanes, in_warp - (index * lanes),
          followed * lanes,          first_share() + (in_block * plan.bytes)};
    }
  }

  // kSmallOrder, which no matrix has, in a lane that is not present.
  [[nodiscard]] __device__ __forceinline__ int row(int slot) const {
    return present ? lane + (slot * lanes) : kSmallOrder;
  }
};

// The maximum over a group of up to kLanes lanes. With two warps, a barrier must stand between two calls.
template <int kLanes>
class GroupMaximum {
 public:
  __device__ __forceinline__ explicit GroupMaximum(const Group& group) {
#pragma unroll
    for (int round = 0; round < kRounds; ++round) {
      const int ahead = group.lane + (1 << round < group.lanes ? 1 << round : 0);
      partners_[round] = group.first_lane + (ahead < group.lanes ? ahead : ahead - group.lanes);
      if constexpr (kLanes < kWarpThreads) pin(partners_[round]);
    }
  }

  __device__ __forceinline__ unsigned operator()(unsigned value) const {
    if constexpr (kLanes >= kWarpThreads) value = warp_maximum(value);
    if constexpr (kLanes > kWarpThreads) {
      __shared__ Pack<unsigned, 2> of_warps;
      if (threadIdx.x % kWarpThreads == 0) of_warps.entries[threadIdx.x / kWarpThreads] = value;
      __syncthreads();
      const Pack<unsigned, 2> both = of_warps;
      value = greater(both.entries[0], both.entries[1]);
    } else if constexpr (kLanes > 1 && kLanes < kWarpThreads) {
      // Around the ring of lanes. Meeting a value twice does a maximum no harm.
#pragma unroll
      for (const int partner : partners_) value = greater(value, from_lane(value, partner));
    }
    return value;
  }

 private:
  static constexpr int kRounds = kLanes > 1 && kLanes < kWarpThreads ? ceil_log2(kLanes) : 1;
  int partners_[kRounds];
};

template <class T>
__device__ __forceinline__ const T* member_ahead(const Systems<T>& job, const GroupPlan& plan,
                                                 const Group& group) {
  return job.a[lesser(group.member + plan.ahead, job.count - 1)];
}

// Asks for what a group will need after its matrix is loaded: its first right-hand side, if any, and the
// matrix of a later member, of which a lane takes a column for each of its rows.
template <class Class, class T>
__device__ __forceinline__ void prefetch_rest(const Systems<T>& job, const Group& group, const T* b,
                                              const T* later) {
  const int rows = static_cast<int>(job.rows);
#pragma unroll
  for (int r = 0; r < Class::kRows; ++r) {
    const int j = group.row(r);
    if (j < rows && job.right_sides > 0 && job.task != Task::kInvert) prefetch(b + j);
    const T* column = later + (j * job.ld_of_a());
#pragma unroll
    for (int i = 0; i < Class::kOrder; i += kCacheLineBytes / sizeof(T)) {
      if (j < static_cast<int>(job.columns) && i < rows) prefetch(column + i);
    }
  }
}

// __cvta_shared_to_generic would say this better, but sends nvcc 13.0 into an endless loop.
template <class T>
__device__ __forceinline__ T* in_shared_memory(int address) {
  return reinterpret_cast<T*>(reinterpret_cast<std::byte*>(shares) + (address - first_share()));
}

template <int kWarps>
__device__ __forceinline__ void synchronize() {
  if constexpr (kWarps > 1) {
    __syncthreads();
  } else {
    __syncwarp();
  }
}

// False, with nothing launched, if this GPU's shared memory is too small.
template <class T>
bool launch_groups(void (*kernel)(Systems<T>, GroupPlan), const Executor& executor, const Systems<T>& job,
                   GroupPlan plan) {
  constexpr int kBytesAhead = 4 << 20;
  constexpr int kMostStaticBytes = 1 << 10;
  constexpr int kBytesOfAnyGpu = 48 << 10;
  plan.ahead = static_cast<int>(kBytesAhead / (job.rows * job.columns * sizeof(T)));
  const int bytes = plan.per_block * plan.bytes;
  if (bytes + kMostStaticBytes > kBytesOfAnyGpu) {
    const int available = most_shared_bytes() - kMostStaticBytes;
    if (bytes > available) return false;
    allow_shared_bytes(kernel, available);
  }
  launch(kernel, {ceil_div(job.count, plan.per_block), plan.threads, bytes}, executor.stream(), job, plan);
  return true;
}

}  // namespace pumice::batched
