// The sizes of a batch's members, and the jobs on its arrays of sizes and of pointers.
#pragma once

#include "magmablas/dense/ops/members.hpp"

namespace pumice::batched {

using dense::Each;

// One value for all members, or an array with one for each and its largest. A batch has arrays for all its
// sizes or for none.
struct Size {
  std::int64_t most = 0;
  const magma_int_t* each = nullptr;
};

// A member's extent is the greater of two of its sizes, or 0 if it is empty.
PUMICE_HD std::int64_t extent_of(std::int64_t rows, std::int64_t columns) {
  return lesser(rows, columns) > 0 ? greater(rows, columns) : 0;
}

// Its level is the least l with extent <= 2^l. The last level also has all larger extents.
inline constexpr int kLevels = 40;

PUMICE_HD int level_of(std::int64_t extent) { return lesser(ceil_log2(extent), kLevels - 1); }

struct Census {
  std::int64_t count;
  Size rows;
  Size columns;
  const unsigned* by_level = nullptr;     // on the host, if it knows how many members each level has
  const magma_int_t* failures = nullptr;  // a member whose entry is not 0 is left out
  const unsigned* exact_count = nullptr;  // in the GPU's memory, where it may be 0 in place of `count`
};

// Finds the largest entry of some arrays of sizes, and whether they are valid and all alike.
struct Survey {
  static constexpr int kMostArrays = 6;
  using Word = unsigned long long;  // NOLINT(google-runtime-int): the type of CUDA's atomics

  struct Array {
    const magma_int_t* each = nullptr;
    std::int64_t expected = 0;           // if it is not 0, any other size counts as unequal
    const magma_int_t* least = nullptr;  // for a leading dimension
    bool is_step = false;                // which may be anything but 0
    magma_int_t* maximum = nullptr;      // where the GPU stores it, unless an array is invalid
  };

  // They start as zeros.
  struct Findings {
    Word most[kMostArrays];  // of steps, the bits of the first
    unsigned invalid;        // a bit for each array
    unsigned unequal;        // the number of members, if they are
    unsigned by_level[kLevels];
  };

  std::int64_t count;
  Array arrays[kMostArrays];  // the first two give the extents
  Findings* findings;
  bool checks = false;
  bool to_host =
      false;  // the findings are in the host's memory, which waits for them; else in the executor's

  // Leaves the counting of levels to the caller: returns the member's, or -1 if it is empty.
  PUMICE_HD int note(std::int64_t member, Findings& found) const {
    // All the loads come before any use.
    std::int64_t sizes[kMostArrays];
    for (int j = 0; j < kMostArrays; ++j) sizes[j] = arrays[j].each != nullptr ? arrays[j].each[member] : 0;
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
    for (int j = 0; j < kMostArrays; ++j) {
      const Array& array = arrays[j];
      const std::int64_t size = sizes[j];
      if (array.each == nullptr) continue;
      if (array.is_step ? member == 0 : size > 0)
        found.most[j] = greater(found.most[j], static_cast<Word>(size));
      if (checks && (array.is_step ? size == 0 : size < (array.least != nullptr ? array.least[member] : 0)))
        found.invalid |= 1U << j;
      if (size != (array.expected != 0 ? array.expected : array.each[0]))
        found.unequal = static_cast<unsigned>(lesser<std::int64_t>(count, UINT32_MAX));
    }
    const std::int64_t extent = extent_of(sizes[0], sizes[1]);
    return extent > 0 ? level_of(extent) : -1;
  }
};

// Lists the members of each class, in any order. Class c has the extents above least[c] that no earlier one
// has.
struct Sorting {
  static constexpr int kMostClasses = 8;

  Census members;
  int classes;
  std::int64_t least[kMostClasses];
  unsigned* counts;      // they start as zeros
  magma_int_t* numbers;  // members.count for each class
};

// Evenly spaced pointers, to be written. The addresses are only numbers here: nothing says that the processor
// that writes them can follow them.
struct Pointers {
  void** array;
  std::int64_t count;
  std::uintptr_t first;
  std::uintptr_t step;

  PUMICE_HD void write(std::int64_t k) const {
    array[k] = reinterpret_cast<void*>(first + (static_cast<std::uintptr_t>(k) * step));
  }
};

// On the GPU they can be captured, and only a survey for the host waits.
void run_on_cpu(const Executor& executor, const Survey& job);
void run_on_gpu(const Executor& executor, const Survey& job);
void run_on_gpu(const Executor& executor, const Sorting& job);
void run_on_cpu(const Executor& executor, const Pointers& job);
void run_on_gpu(const Executor& executor, const Pointers& job);

}  // namespace pumice::batched
