// The bytes that an operand takes up, and whether two operands share any. This is a part of pumice.hpp, which
// is the one to include.
#pragma once

#include <algorithm>
#include <cstdint>

#include "pumice_types.h"

namespace pumice {
inline namespace v2 {
namespace detail {

// Members of lines of neighbouring entries. Addresses and steps are in bytes, and no step is negative.
struct Footprint {
  struct Repeat {
    int64_t count = 1;
    int64_t step = 0;
  };

  int64_t first;
  int64_t entry_bytes;
  int64_t length;  // of a line, in entries
  Repeat lines{};
  Repeat members{};
  magma_uplo_t uplo = MagmaFull;  // with the lines as columns
  magma_diag_t diag = MagmaNonUnit;

  // `columns` of `rows` entries, `ld` entries apart. A strided vector is one row.
  template <class Entry>
  static Footprint of(const Entry* data, int64_t rows, int64_t columns, int64_t ld) {
    constexpr auto kBytes = static_cast<int64_t>(sizeof(Entry));
    return {static_cast<int64_t>(reinterpret_cast<uintptr_t>(data)),
            kBytes,
            data == nullptr ? 0 : rows,
            {ld == 0 ? std::min<int64_t>(columns, 1) : columns, columns > 1 ? ld * kBytes : 0}};
  }

  // `count` of these, `stride` entries apart.
  [[nodiscard]] Footprint repeated(int64_t count, int64_t stride) const {
    Footprint batch = *this;
    const int64_t step = count > 1 ? stride * entry_bytes : 0;
    batch.members = {step == 0 ? std::min<int64_t>(count, 1) : count, std::max(step, -step)};
    if (step < 0) batch.first += (count - 1) * step;
    return batch;
  }

  [[nodiscard]] bool empty() const { return length <= 0 || lines.count <= 0 || members.count <= 0; }
  [[nodiscard]] int64_t end() const {
    return first + ((members.count - 1) * members.step) + ((lines.count - 1) * lines.step) +
           (length * entry_bytes);
  }

  // Its parts are its members, or if it has only one, that one's lines.
  [[nodiscard]] Repeat parts() const { return members.count > 1 ? members : lines; }
  [[nodiscard]] bool has_equal_parts() const { return members.count > 1 || uplo == MagmaFull; }
  [[nodiscard]] bool is_one_run() const { return parts().count == 1 && uplo == MagmaFull; }
  [[nodiscard]] Footprint part(int64_t k) const {
    const int64_t start = first + (k * parts().step);
    if (members.count > 1) return {start, entry_bytes, length, lines, {}, uplo, diag};
    const int64_t skipped = diag == MagmaUnit ? 1 : 0;
    const int64_t top = uplo == MagmaLower ? k + skipped : 0;
    const int64_t bottom = uplo == MagmaUpper ? std::min(k + 1 - skipped, length) : length;
    return {start + (top * entry_bytes), entry_bytes, bottom - top};
  }
};

// Exact, so blocks of one matrix and interleaved vectors are apart. It takes a few steps, except for
// triangles and unequal strides in one range of memory, which take one for each line.
inline bool overlap(const Footprint& a, const Footprint& b) {
  if (a.empty() || b.empty() || a.first >= b.end() || b.first >= a.end()) return false;
  if (a.is_one_run()) return b.is_one_run() || overlap(b, a);
  const auto [count, step] = a.parts();
  if (count == 1) return overlap(a.part(0), b);
  if (step < b.parts().step) return overlap(b, a);
  // With equal steps, part i of one meets part j of the other as part i - j meets part 0.
  const bool in_step = step == b.parts().step && a.has_equal_parts() && b.has_equal_parts();
  const Footprint other = in_step ? b.part(0) : b;
  const int64_t part_bytes = a.end() - a.first - ((count - 1) * step);
  int64_t k = std::max(in_step ? 1 - b.parts().count : 0, (other.first - a.first - part_bytes) / step);
  for (; k < count && a.first + (k * step) < other.end(); ++k) {
    if (overlap(a.part(k), other)) return true;
  }
  return false;
}

inline bool members_overlap(const Footprint& batch) {
  if (batch.members.count <= 1) return false;
  Footprint rest = batch;
  rest.first += batch.members.step;
  --rest.members.count;
  return overlap(batch.part(0), rest);
}

// Whether two operands of one shape are the same entries.
inline bool coincide(const Footprint& a, const Footprint& b) {
  return a.first == b.first && a.entry_bytes == b.entry_bytes && a.end() == b.end();
}

}  // namespace detail
}  // namespace v2
}  // namespace pumice
