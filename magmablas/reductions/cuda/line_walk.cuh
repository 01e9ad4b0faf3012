// One thread's part in the fast pass over one line.
#pragma once

#include "magmablas/reductions/cuda/line_plan.hpp"
#include "magmablas/reductions/ops/steps.hpp"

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
  using Vector = std::conditional_t<kIsSingle<T>, float4, double2>;
  const auto pack = bit_cast<Pack>(__ldg(reinterpret_cast<const Vector*>(aligned)));
#pragma unroll
  for (int k = 0; k < kPackItems<T>; ++k) items[k] = pack.item[k];
}

template <class T>
__host__ __device__ __forceinline__ unsigned bytes_past(unsigned alignment, const T* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer) & (alignment - 1);
}

// Where a thread stands in its block.
struct ThreadPlace {
  bool across;
  int line_in_group;
  int member;  // of the line's team. An `across` block may have a few threads beyond its last member.

  static __device__ ThreadPlace in(const LinePlan& plan, bool across) {
    const auto thread = static_cast<int>(threadIdx.x);
    if (!across) return {false, thread >> (__ffs(plan.team_threads) - 1), thread & (plan.team_threads - 1)};
    return {true, static_cast<int>(threadIdx.x % plan.group_lines),
            static_cast<int>(threadIdx.x / plan.group_lines)};
  }

  // The longest lines of a triangle go first, so that short ones fill the last wave.
  [[nodiscard]] __device__ std::int64_t line(const LinePlan& plan, Stored stored, std::int64_t turn) const {
    return (stored == Stored::kUpToDiagonal ? plan.groups - 1 - turn : turn) * plan.group_lines +
           line_in_group;
  }
};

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

// One chunk of each operand, from item `first` of a line that may end before the chunk does.
template <class Op, int kItems>
__device__ __forceinline__ void load_clipped(const Op& op, const LinesOf<Op>& lines, std::int64_t line,
                                             int first, const ChunkLayout<typename Op::Item>& layout,
                                             Chunk<Op, kItems>& chunk) {
  const Window window{0, static_cast<int>(lines.length()) - first};
  load_chunk<true>(lines.x.at(line, first), lines.x.column_step, layout, window, op.padding(),
                   chunk.operand[0]);
  if constexpr (Op::kOperands == 2)
    load_chunk<true>(lines.y.at(line, first), lines.y.column_step, layout, window, op.padding(),
                     chunk.operand[1]);
}

// Merges into `sum` this thread's items of the segment blockIdx.y. Of a folded line, which is stored whole,
// it takes every fold-th item from `strand` on.
template <class Op>
__device__ __forceinline__ void walk(const Op& op, const LinesOf<Op>& lines, std::int64_t line,
                                     const LinePlan& plan, ThreadPlace place, PartialOf<Op>& sum,
                                     int strand = 0, int fold = 1) {
  using Item = typename Op::Item;
  constexpr int kItems = kChunkItems<Op>;
  const Item* x = lines.x.at(line, strand);
  const Item* y = lines.y.at(line, 0);
  const std::int64_t x_step = lines.x.column_step * fold;
  const std::int64_t y_step = lines.y.column_step;
  Range body = lines.body(line);
  if (fold > 1) body.end = (body.end - strand + fold - 1) >> (__ffs(fold) - 1);
  const bool y_matches =
      Op::kOperands == 1 || (y_step == 1 && bytes_past(kPackBytes, x) == bytes_past(kPackBytes, y));
  const bool packed = !place.across && x_step == 1 && bytes_past(sizeof(Item), x) == 0 && y_matches;
  const ChunkLayout<Item> layout{packed, plan.team_threads};
  const int tile = plan.team_threads * kItems;
  const int advance = plan.segments * tile;

  // The first tile may start early: on a boundary in memory, or so that the rows of a warp stay side by side.
  const unsigned boundary = plan.team_threads >= kWarpThreads ? kCacheLineBytes : kPackBytes;
  const int row_lead = place.across && body.begin > 0 ? 1 + static_cast<int>(line & (kWarpThreads - 1)) : 0;
  const int early = packed ? static_cast<int>(bytes_past(boundary, x + body.begin) / sizeof(Item)) : row_lead;
  const int start =
      static_cast<int>(blockIdx.y) * tile + place.member * (packed ? kPackItems<Item> : 1) - early;
  x += (body.begin + start) * x_step;
  y += (body.begin + start) * y_step;
  int skipped = greater(-start, 0);
#pragma unroll 1
  for (std::int64_t left = body.size() - start; left > 0; left -= advance) {
    const Window window{skipped, static_cast<int>(lesser<std::int64_t>(left, tile))};
    Chunk<Op, kItems> chunk;
    const auto load = [&](auto clipped) {
      constexpr bool kClipped = decltype(clipped)::value;
      load_chunk<kClipped>(x, x_step, layout, window, op.padding(), chunk.operand[0]);
      if constexpr (Op::kOperands == 2)
        load_chunk<kClipped>(y, y_step, layout, window, op.padding(), chunk.operand[1]);
    };
    if (window.covers(0, layout.offset(kItems - 1))) {
      load(std::false_type{});
    } else {
      load(std::true_type{});
    }
    x += advance * x_step;
    y += advance * y_step;
    skipped = greater(skipped - advance, 0);
    // Padding before the line wins only if all items rank as low as it does, and then item 0 is the answer.
    sum.merge(chunk.reduce(
        op, [&](int k) { return greater<std::int64_t>(body.end - left + layout.offset(k), 0); }));
  }
}

}  // namespace pumice::gpu
