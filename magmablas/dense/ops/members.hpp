// How a kernel finds the members of a batch, and their pointers and sizes.
#pragma once

#include "magmablas/dense/ops/product.hpp"
#include "pumice_types.h"

namespace pumice::dense {

// The members that a job takes.
struct Selection {
  std::int64_t count = 1;
  std::int64_t likely = count;            // what a launch is tuned for
  const magma_int_t* numbers = nullptr;   // or NULL for 0 ... count - 1
  const unsigned* exact_count = nullptr;  // where only the GPU knows it, and `count` is a bound
  const magma_int_t* failures = nullptr;  // a member whose entry is not 0 is left out
  bool has_lists = true;                  // else no memory is read to find a member
};

// Of each member as it is stored, or NULL where all are alike. A vector is one row, whose leading dimension
// is its step. With a negative step it starts at its far end.
struct Sizes {
  const magma_int_t* rows = nullptr;
  const magma_int_t* columns = nullptr;
  const magma_int_t* lds = nullptr;
};

// The same view of every member. Among unequal members it is a view of the largest, with a leading dimension
// above 1. A member is the top left corner of that, and has the part of the view that falls within it.
template <class T>
struct Each {
  Matrix<T> view{};
  Starts<T> starts{};
  Sizes sizes{};
  // Where the view of unequal members starts.
  std::int64_t row = 0;
  std::int64_t column = 0;

  [[nodiscard]] PUMICE_HD bool is_unequal() const { return sizes.lds != nullptr; }
  [[nodiscard]] PUMICE_HD T* start_of(std::int64_t member) const { return starts.of(member, view.data); }

  [[nodiscard]] PUMICE_HD Matrix<T> of(std::int64_t member) const { return of(member, start_of(member)); }
  [[nodiscard]] PUMICE_HD Matrix<T> of(std::int64_t member, T* start) const {
    Matrix<T> own = view;
    own.data = start;
    if (is_unequal()) {
      const bool transposed = view.row_step != 1 && view.row_step != -1;
      if (transposed) own = own.transposed();
      const std::int64_t ld = sizes.lds[member];
      const std::int64_t columns = sizes.columns[member];
      const std::int64_t i = clip(row, own.row_step, sizes.rows[member], own.rows);
      const std::int64_t j = clip(column, own.column_step, columns, own.columns);
      if (!own.empty()) own.data += i + ((ld < 0 ? j + 1 - columns : j) * ld);
      own.column_step = own.column_step < 0 ? -ld : ld;
      if (transposed) own = own.transposed();
    }
#ifdef __CUDA_ARCH__
    __builtin_assume(__isGlobal(own.data));
#endif
    return own;
  }

 private:
  // Cuts a run of `length` indices down to those below `size`, and returns its new first one.
  static PUMICE_HD std::int64_t clip(std::int64_t first, std::int64_t step, std::int64_t size,
                                     std::int64_t& length) {
    const std::int64_t kept = step < 0 ? lesser(first, size - 1) : first;
    length = greater<std::int64_t>(0, step < 0 ? length - (first - kept) : lesser(length, size - first));
    return kept;
  }
};

}  // namespace pumice::dense
