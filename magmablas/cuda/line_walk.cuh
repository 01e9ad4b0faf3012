// One thread's part in the fast pass over one line.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/cuda/line_plan.hpp"
#include "magmablas/ops/chunk.hpp"

namespace pumice::gpu {

template <class T>
inline constexpr int kPackItems = kPackBytes / sizeof(T);

template <class T>
__device__ __forceinline__ T load_item(const T* item) {
  if constexpr (kIsComplex<T>) {
    return {__ldg(&item->re), __ldg(&item->im)};
  } else {
    return __ldg(item);
  }
}

template <class T>
__device__ __forceinline__ void load_pack(const T* aligned, T* items) {
  struct Pack {
    T item[kPackItems<T>];
  };
  // Loaded as another type, the items would be moved between registers, and each move waits for its load.
  using Vector = std::conditional_t<sizeof(RealOf<T>) == 4, float4, double2>;
  const auto pack = bit_cast<Pack>(__ldg(reinterpret_cast<const Vector*>(aligned)));
#pragma unroll
  for (int k = 0; k < kPackItems<T>; ++k) items[k] = pack.item[k];
}

template <class T>
__host__ __device__ __forceinline__ unsigned bytes_past(unsigned alignment, const T* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer) & (alignment - 1);
}

// Where a thread stands in its block.
struct Seat {
  int line_in_group;
  int member;  // of the line's team. An `across` block may have a few threads beyond its last member.

  __device__ explicit Seat(const LinePlan& plan) {
    const auto inner = static_cast<unsigned>(plan.across ? plan.group_lines : plan.team_threads);
    const auto outer_index = static_cast<int>(threadIdx.x / inner);
    const auto inner_index = static_cast<int>(threadIdx.x % inner);
    line_in_group = plan.across ? inner_index : outer_index;
    member = plan.across ? outer_index : inner_index;
  }
};

// The longest lines of a triangle go first, so that short ones fill the last wave.
template <class T>
__device__ __forceinline__ std::int64_t group_at(const Lines<T>& lines, const LinePlan& plan,
                                                 std::int64_t turn) {
  return lines.stored == Stored::kUpToDiagonal ? plan.groups - 1 - turn : turn;
}

// Where a thread's chunk lies in a tile: packs of consecutive items, or single items, a team apart.
template <class T>
struct ChunkLayout {
  bool packed;
  int team_threads;

  [[nodiscard]] __device__ int offset(int k) const {
    return k / kPackItems<T> * kPackItems<T> * team_threads + k % kPackItems<T> * (packed ? 1 : team_threads);
  }
};

// The offsets, from a thread's first item, that are inside the line.
struct Window {
  int begin;
  int end;

  [[nodiscard]] __device__ bool covers(int first, int last) const { return begin <= first && last < end; }
};

// Items outside the window are not read. kClipped says whether there can be any.
template <bool kClipped, class T, int kItems>
__device__ __forceinline__ void load_chunk(const T* first, std::int64_t step, const ChunkLayout<T>& layout,
                                           Window window, T padding, T (&items)[kItems]) {
  if (layout.packed) {
#pragma unroll
    for (int k = 0; k < kItems; k += kPackItems<T>) {
      const int at = k * layout.team_threads;
      if (!kClipped || window.covers(at, at + kPackItems<T> - 1)) {
        load_pack(first + at, items + k);
      } else {
#pragma unroll
        for (int j = 0; j < kPackItems<T>; ++j)
          items[k + j] = window.covers(at + j, at + j) ? load_item(first + at + j) : padding;
      }
    }
  } else {
    const std::int64_t jump = step * layout.team_threads;
#pragma unroll
    for (int k = 0; k < kItems; ++k, first += jump) {
      const int at = k * layout.team_threads;
      items[k] = !kClipped || window.covers(at, at) ? load_item(first) : padding;
    }
  }
}

// Merges into `sum` this thread's items of the line's body, in the segment blockIdx.y.
template <class Op>
__device__ __forceinline__ void walk_line(const Op& op, const Lines<typename Op::Item>& lines,
                                          const LinePlan& plan, std::int64_t line, int member,
                                          PartialOf<Op>& sum) {
  using Item = typename Op::Item;
  constexpr int kItems = kChunkItems<Op>;
  const Range body = lines.body(line);
  const Item* const x = lines.x.at(line, 0);
  const Item* const y = lines.y.at(line, 0);
  const bool y_matches =
      Op::kOperands == 1 || (lines.y.step == 1 && bytes_past(kPackBytes, x) == bytes_past(kPackBytes, y));
  const ChunkLayout<Item> layout{lines.x.step == 1 && bytes_past(sizeof(Item), x) == 0 && y_matches,
                                 plan.team_threads};

  // The first tile starts early: on a boundary in memory, or where a warp's other lines start.
  std::int64_t first = body.begin;
  if (layout.packed) {
    constexpr unsigned kCacheLineBytes = 128;
    const unsigned alignment = plan.team_threads >= kWarpThreads ? kCacheLineBytes : kPackBytes;
    first +=
        member * kPackItems<Item> - static_cast<int>(bytes_past(alignment, x + body.begin) / sizeof(Item));
  } else {
    first = (plan.across && body.begin > 0 ? line / kWarpThreads * kWarpThreads : body.begin) + member;
  }

  const int tile = plan.team_threads * kItems;
  const int last_offset = layout.offset(kItems - 1);
  for (first += blockIdx.y * tile; first < body.end; first += plan.segments * tile) {
    const Window window{static_cast<int>(greater<std::int64_t>(body.begin - first, 0)),
                        static_cast<int>(lesser<std::int64_t>(body.end - first, tile))};
    Chunk<Op, kItems> chunk;
    const auto load = [&](auto clipped) {
      constexpr bool kClipped = decltype(clipped)::value;
      load_chunk<kClipped>(x + first * lines.x.step, lines.x.step, layout, window, op.padding(),
                           chunk.operand[0]);
      if constexpr (Op::kOperands == 2)
        load_chunk<kClipped>(y + first * lines.y.step, lines.y.step, layout, window, op.padding(),
                             chunk.operand[1]);
    };
    if (window.covers(0, last_offset)) {
      load(std::false_type{});
    } else {
      load(std::true_type{});
    }
    // Padding before the line wins only if all items rank as low as it does, and then item 0 is the answer.
    sum.merge(chunk.reduce(op, [&](int k) { return greater<std::int64_t>(first + layout.offset(k), 0); }));
  }
}

}  // namespace pumice::gpu
