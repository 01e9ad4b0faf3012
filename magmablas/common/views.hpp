// Ranges of indices.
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

}  // namespace pumice
