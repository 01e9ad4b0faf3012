// The sizes of a batch's members, and the jobs that look through them where they are unequal.
#pragma once

#include <cstdint>

#include "magmablas/dense/ops/members.hpp"

namespace pumice::batched {

using dense::Each;

// One value for all members, or an array with one for each and its largest. A batch has arrays for all its
// sizes or for none.
struct Size {
  std::int64_t most = 0;
  const magma_int_t* each = nullptr;
};

// One operand of every member.
template <class T>
struct Members {
  dense::Starts<T> starts;
  T* first = nullptr;
  Size ld;  // or a vector's step

  [[nodiscard]] Each<T> matrices(Size rows, Size columns) const {
    return {column_major(first, rows.most, columns.most, ld.each != nullptr ? rows.most + 2 : ld.most),
            starts,
            {rows.each, columns.each, ld.each}};
  }
  // As rows. In gemv, a member whose other size is 0 has no vectors.
  [[nodiscard]] Each<T> vectors(Size length, Size other) const {
    Each<T> rows = matrices({1, other.each}, length);
    if (rows.view.column_step >= 0 || length.most == 0) return rows;
    const std::int64_t far_end = (1 - length.most) * ld.most;
    if (starts.listed != nullptr) rows.starts.offset += far_end;
    if (first != nullptr) rows.view.data += far_end;
    return rows;
  }
};

template <class T>
Members<T> listed(T* const* pointers, std::int64_t ld) {
  return {{pointers}, nullptr, {ld}};
}

template <class T>
Members<T> spaced(T* first, std::int64_t ld, std::int64_t stride) {
  return {{nullptr, stride}, first, {ld}};
}

// A member's extent is the greater of two of its sizes, or 0 if it is empty. Its level is the least l with
// extent <= 2^l.
inline constexpr int kLevels = 64;

PUMICE_HD std::int64_t extent_of(std::int64_t rows, std::int64_t columns) {
  return lesser(rows, columns) > 0 ? greater(rows, columns) : 0;
}

struct Census {
  std::int64_t count;
  Size rows;
  Size columns;
  const unsigned* by_level = nullptr;     // on the host, if it knows how many members each level has
  const magma_int_t* failures = nullptr;  // a member whose entry is not 0 is left out
};

// Finds the largest entry of some arrays of sizes, and whether they are valid and all alike.
struct Survey {
  static constexpr int kMostArrays = 6;
  using Word = unsigned long long;  // NOLINT(google-runtime-int): the type of CUDA's atomics

  struct Array {
    const magma_int_t* each;
    const magma_int_t* least;  // for a leading dimension
    bool is_step;              // which may be anything but 0
  };

  // Each word starts as 0, and only grows.
  struct Maxima {
    Word most[kMostArrays];
    Word first[kMostArrays];  // the bits of member 0's size
    Word invalid[kMostArrays];
    Word unequal;
  };

  struct Findings {
    Maxima maxima;
    unsigned by_level[kLevels];
  };

  std::int64_t count;
  Array arrays[kMostArrays];
  const magma_int_t* rows;
  const magma_int_t* columns;
  Findings* findings;

  // Returns the member's level, or -1 if it is empty.
  PUMICE_HD int note(std::int64_t member, Maxima& found) const {
#ifdef __CUDA_ARCH__
#pragma unroll
#endif
    for (int j = 0; j < kMostArrays; ++j) {
      const Array& array = arrays[j];
      if (array.each == nullptr) continue;
      const std::int64_t size = array.each[member];
      if (size > 0) found.most[j] = greater(found.most[j], static_cast<Word>(size));
      if (member == 0) found.first[j] = static_cast<Word>(size);
      if (array.is_step ? size == 0 : size < (array.least != nullptr ? array.least[member] : 0))
        found.invalid[j] = 1;
      if (size != array.each[0]) found.unequal = 1;
    }
    const std::int64_t extent = extent_of(rows[member], columns[member]);
    return extent > 0 ? ceil_log2(extent) : -1;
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

}  // namespace pumice::batched
