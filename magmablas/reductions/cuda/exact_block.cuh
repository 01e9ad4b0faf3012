// The exact pass of one block, in shared memory.
#pragma once

#include "magmablas/reductions/cuda/task.cuh"
#include "magmablas/reductions/ops/steps.hpp"

namespace pumice::gpu {

// Several accumulators side by side, so that a warp's atomics seldom conflict. They hold parts of one sum, or
// one line's sum each. Digits are 32 bits wide, since shared memory has no native 64-bit addition.
template <class Summed, int kColumnCount>
class ExactBlock {
 public:
  using Real = RealOf<Summed>;
  using Layout = ExactLayout<Real>;
  static constexpr int kColumns = kColumnCount;

  // What round() reads: this thread's column, or the total that complete() made.
  struct Reader {
    const ExactBlock& block;
    bool own_column;

    [[nodiscard]] __device__ std::int64_t slot(int part, int k) const {
      const int row = part * Layout::kSlots + k;
      return own_column ? block.cells_[row][threadIdx.x % kColumns] - kBias : block.totals_[row];
    }
  };

  // Into this thread's column.
  __device__ __forceinline__ void add_product(int part, Real a, Real b) {
    const ExactTerm<Real> term = exact_product(a, b);
    int row = part * Layout::kSlots + term.slot;
    const unsigned column = threadIdx.x % kColumns;
    if (!term.is_finite()) {
      atomicOr(&cells_[row][column], 1U);
      return;
    }
    std::int64_t carry = 0;
    const auto add_digit = [&](std::int64_t amount) {
      const unsigned before =
          amount == 0 ? 0 : atomicAdd(&cells_[row][column], static_cast<unsigned>(amount));
      carry = (before + amount) >> kDigitBits;
      ++row;
    };
#pragma unroll
    for (const std::int64_t digit : term.digit) add_digit(carry + (term.negative ? -digit : digit));
    while (carry != 0) add_digit(carry);
  }

  // The whole block calls clear() and complete().
  __device__ void clear() {
    __syncthreads();
    for (unsigned k = threadIdx.x; k < kRows * kColumns; k += kBlockThreads)
      cells_[k / kColumns][k % kColumns] = kBias;
    __syncthreads();
  }

  // Adds every stride-th item from `start` on, counted through the chosen lines in order.
  template <class Op>
  __device__ __forceinline__ void add(const Op& op, const LinesOf<Op>& lines, Range chosen, unsigned start,
                                      unsigned stride) {
    // A grid has fewer than 2^31 threads, so these divisions can be narrow.
    const auto wrap = static_cast<unsigned>(lesser<std::int64_t>(lines.length(), 1U << 31));
    const unsigned line_stride = stride / wrap;
    const unsigned index_stride = stride % wrap;
    std::int64_t index = start % wrap;
    for (std::int64_t line = chosen.begin + start / wrap; line < chosen.end; line += line_stride) {
      add_item_exactly(op, lines, line, index, *this);
      index += index_stride;
      if (index >= lines.length()) {
        index -= lines.length();
        ++line;
      }
    }
  }

  // Joins the columns, which hold `added` of a sum's pieces, with those of other blocks. True in the block
  // that comes last, where a Reader then reads the whole sum.
  __device__ bool complete(GridSum* grid_sum, unsigned added, unsigned pieces) {
    __syncthreads();
#pragma unroll 1
    for (unsigned row = threadIdx.x; row < kRows; row += kBlockThreads) {
      std::int64_t total = -kColumns * kBias;
#pragma unroll 16
      for (unsigned k = 0; k < kColumns; ++k) total += cells_[row][(row + k) % kColumns];
      totals_[row] = total;
      if (added != pieces && total != 0) atomicAdd(&grid_sum->slots[row], static_cast<AtomicWord>(total));
    }
    if (added != pieces) {
      if (!arrives_last(&grid_sum->pieces_added, added, pieces)) return false;
      for (unsigned row = threadIdx.x; row < kRows; row += kBlockThreads)
        totals_[row] = static_cast<std::int64_t>(atomicExch(&grid_sum->slots[row], 0));
    }
    __syncthreads();
    return true;
  }

 private:
  static constexpr unsigned kRows = kParts<Summed> * Layout::kSlots;
  // Digits start half full, so that a sum that changes sign does not borrow all the way up.
  static constexpr std::int64_t kBias = std::int64_t{1} << (kDigitBits - 1);

  unsigned cells_[kRows][kColumns];
  std::int64_t totals_[kRows];
};

}  // namespace pumice::gpu
