#include "testing/support/sizes.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "magma_v2.h"
#include "testing/support/flags.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

// Leaves room to multiply a size by a stride and an element size in 64 bits.
constexpr int64_t kLargestSize = std::min<int64_t>(std::numeric_limits<magma_int_t>::max(), 1LL << 38);
constexpr int64_t kLargestFactor = 1 << 20;
constexpr size_t kMostSizes = 100000;

UsageError bad_size(std::string_view text, const std::string& fault) {
  return UsageError{"'" + std::string(text) + "' " + fault};
}

std::vector<int64_t> parse_range(std::string_view text) {
  const std::vector<std::string_view> fields = split(text, ':');
  if (fields.size() != 1 && fields.size() != 3) throw bad_size(text, "is neither n nor start:end:step");
  const int64_t start = parse_integer(fields[0], 0, kLargestSize);
  if (fields.size() == 1) return {start};

  const int64_t end = parse_integer(fields[1], 0, kLargestSize);
  const bool geometric = fields[2].substr(0, 1) == "x";
  const int64_t factor = geometric ? parse_integer(fields[2].substr(1), 2, kLargestFactor) : 1;
  const int64_t step = geometric ? 0 : parse_integer(fields[2], -kLargestSize, kLargestSize);
  if (start * factor + step == start || (step < 0 ? end > start : end < start)) {
    throw bad_size(text, "never reaches its end");
  }
  std::vector<int64_t> values;
  for (int64_t value = start; step < 0 ? value >= end : value <= end; value = value * factor + step) {
    if (values.size() == kMostSizes) throw bad_size(text, format("holds more than %zu sizes", kMostSizes));
    values.push_back(value);
  }
  return values;
}

}  // namespace

std::vector<Size> parse_sizes(std::string_view text, int dimensions) {
  std::vector<std::vector<int64_t>> ranges;
  size_t count = kMostSizes + 1;
  for (const std::string_view part : split(text, ',')) {
    ranges.push_back(parse_range(part));
    if (part.find(':') != std::string_view::npos) count = std::min(count, ranges.back().size());
  }
  if (static_cast<int>(ranges.size()) > dimensions) {
    throw bad_size(text, format("has %zu dimensions, and this routine takes %d", ranges.size(), dimensions));
  }
  if (count > kMostSizes) count = 1;

  std::vector<Size> sizes;
  for (size_t i = 0; i < count; ++i) {
    const auto part = [&](size_t dimension) {
      const std::vector<int64_t>& range = ranges[std::min(dimension, ranges.size() - 1)];
      return range[std::min(i, range.size() - 1)];
    };
    sizes.push_back({part(0), part(1), part(2)});
  }
  return sizes;
}

}  // namespace pumice::test
