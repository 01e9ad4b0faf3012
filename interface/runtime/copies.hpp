// Copies of vectors and matrices. Set, get and copy differ only in name.
#pragma once

#include "control/memory/memory.hpp"
#include "control/memory/transfer.hpp"
#include "interface/arguments.hpp"

namespace pumice::copies {

// In bytes. A vector is a matrix of one row, whose m is no argument and whose stride is the leading
// dimension.
template <class Entry>
size_t checked_pitch(Integer m, int64_t n, int64_t element_bytes, const PlacedArray<Entry>& a) {
  const bool empty = m.value == 0 || n == 0;
  if (!empty) require_pointer(a.data, a.place);
  require(a.step >= m.value, a.place + 1,
          m.place == 0 ? "the stride is not positive" : "the leading dimension is less than m");
  if (empty) return 0;
  int64_t span = 0;
  const bool overflows = __builtin_mul_overflow(a.step, n - 1, &span) ||
                         __builtin_add_overflow(span, m.value, &span) ||
                         __builtin_mul_overflow(span, element_bytes, &span);
  require(!overflows, a.place + 1, "the operand would span more bytes than memory can hold");
  return n > 1 ? static_cast<size_t>(a.step * element_bytes) : 0;
}

[[gnu::noinline]] inline void check_and_copy(Caller caller, Completion completion, Integer m, Integer n,
                                             Integer element_bytes, const PlacedArray<const void>& from,
                                             const PlacedArray<void>& to) {
  require(m.value >= 0, m.place, "m is negative");
  require(n.value >= 0, n.place, "n is negative");
  require(element_bytes.value > 0, element_bytes.place, "the element size is not positive");
  const size_t from_pitch = checked_pitch(m, n.value, element_bytes.value, from);
  const size_t to_pitch = checked_pitch(m, n.value, element_bytes.value, to);
  const size_t run_bytes = static_cast<size_t>(m.value) * static_cast<size_t>(element_bytes.value);
  const auto runs = static_cast<size_t>(n.value);
  const auto move = [&](void* target, const void* source, CopyShape shape, Completion when) {
    copy(caller.routine, m.value * n.value, target, source, shape, caller.queue, when);
  };
  const auto read = Footprint::of(static_cast<const std::byte*>(from.data), run_bytes, n.value, from_pitch);
  const auto written = Footprint::of(static_cast<std::byte*>(to.data), run_bytes, n.value, to_pitch);
  if (coincide(read, written) || !overlap(read, written))
    return move(to.data, from.data, {run_bytes, runs, to_pitch, from_pitch}, completion);
  // PRIMME shifts columns within one array, which CUDA's copies leave undefined.
  const Buffer between = make_buffer(MemoryKind::kHost, run_bytes * runs);
  move(between.get(), from.data, {run_bytes, runs, run_bytes, from_pitch}, Completion::kFinished);
  move(to.data, between.get(), {run_bytes, runs, to_pitch, run_bytes}, Completion::kFinished);
}

}  // namespace pumice::copies
