// Ranges of indices, and views of vectors and matrices.
#pragma once

#include <cstdint>

#include "magmablas/common/bits.hpp"

namespace pumice {

struct Range {
  std::int64_t begin;
  std::int64_t end;

  [[nodiscard]] PUMICE_HD std::int64_t size() const { return end - begin; }
  [[nodiscard]] PUMICE_HD bool contains(std::int64_t i) const { return begin <= i && i < end; }
  // Its size is not positive if they do not meet.
  [[nodiscard]] PUMICE_HD Range within(Range other) const {
    return {greater(begin, other.begin), lesser(end, other.end)};
  }
};

template <class T>
struct Strided {
  const T* data;
  std::int64_t step;       // between items
  std::int64_t line_step;  // between lines

  [[nodiscard]] PUMICE_HD const T* at(std::int64_t line, std::int64_t item) const {
    return data + (line * line_step + item * step);
  }
};

}  // namespace pumice
