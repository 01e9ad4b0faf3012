// One thread's part in the fast pass over one line.
#pragma once

#include <cstdint>
#include <type_traits>

#include "magmablas/reductions/cuda/line_plan.hpp"
#include "magmablas/reductions/ops/chunk.hpp"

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
struct Seat {
  int line_in_group;
  int member;  // of the line's team. An `across` block may have a few threads beyond its last member.

  static __device__ Seat along(const LinePlan& plan) {
    const auto thread = static_cast<int>(threadIdx.x);
    return {thread >> (__ffs(plan.team_threads) - 1), thread & (plan.team_threads - 1)};
  }
  static __device__ Seat across(const LinePlan& plan) {
    const auto lines = static_cast<unsigned>(plan.group_lines);
    return {static_cast<int>(threadIdx.x % lines), static_cast<int>(threadIdx.x / lines)};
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

// The items that a team walks: those of `body`, from item 0 at x and y.
template <class T>
struct Strand {
  const T* x;
  const T* y;
  std::int64_t x_step;
  std::int64_t y_step;
  Range body;
  std::int64_t origin;  // where single items' tiles start

  static __device__ Strand of_line(const Lines<T>& lines, std::int64_t line, bool across) {
    const Range body = lines.body(line);
    // The rows of a warp start together, to stay side by side.
    const std::int64_t origin = across && body.begin > 0 ? line & -std::int64_t{kWarpThreads} : body.begin;
    return {lines.x.at(line, 0), lines.y.at(line, 0), lines.x.column_step, lines.y.column_step, body, origin};
  }
};

// Merges into `sum` this thread's items of the segment blockIdx.y.
template <bool kMayPack, class Op>
__device__ __forceinline__ void walk(const Op& op, const Strand<typename Op::Item>& strand,
                                     const LinePlan& plan, int member, PartialOf<Op>& sum) {
  using Item = typename Op::Item;
  constexpr int kItems = kChunkItems<Op>;
  const bool y_matches = Op::kOperands == 1 || (strand.y_step == 1 && bytes_past(kPackBytes, strand.x) ==
                                                                          bytes_past(kPackBytes, strand.y));
  const bool packed = kMayPack && strand.x_step == 1 && bytes_past(sizeof(Item), strand.x) == 0 && y_matches;
  const ChunkLayout<Item> layout{packed, plan.team_threads};
  const int tile = plan.team_threads * kItems;
  const int advance = plan.segments * tile;

  // The first tile may start early, on a boundary in memory.
  const unsigned boundary = plan.team_threads >= kWarpThreads ? kCacheLineBytes : kPackBytes;
  const auto early =
      static_cast<int>(packed ? bytes_past(boundary, strand.x + strand.body.begin) / sizeof(Item)
                              : strand.body.begin - strand.origin);
  const int start =
      static_cast<int>(blockIdx.y) * tile + (packed ? member * kPackItems<Item> : member) - early;
  const Item* x = strand.x + (strand.body.begin + start) * strand.x_step;
  const Item* y = strand.y + (strand.body.begin + start) * strand.y_step;
  int skipped = greater(-start, 0);
#pragma unroll 1
  for (std::int64_t left = strand.body.size() - start; left > 0; left -= advance) {
    const Window window{skipped, static_cast<int>(lesser<std::int64_t>(left, tile))};
    Chunk<Op, kItems> chunk;
    const auto load = [&](auto clipped) {
      constexpr bool kClipped = decltype(clipped)::value;
      load_chunk<kClipped>(x, strand.x_step, layout, window, op.padding(), chunk.operand[0]);
      if constexpr (Op::kOperands == 2)
        load_chunk<kClipped>(y, strand.y_step, layout, window, op.padding(), chunk.operand[1]);
    };
    if (window.covers(0, layout.offset(kItems - 1))) {
      load(std::false_type{});
    } else {
      load(std::true_type{});
    }
    x += advance * strand.x_step;
    y += advance * strand.y_step;
    skipped = greater(skipped - advance, 0);
    // Padding before the line wins only if all items rank as low as it does, and then item 0 is the answer.
    sum.merge(chunk.reduce(
        op, [&](int k) { return greater<std::int64_t>(strand.body.end - left + layout.offset(k), 0); }));
  }
}

}  // namespace pumice::gpu
