#include "interface/runtime/copies.hpp"

#include "control/memory/memory.hpp"
#include "interface/overlap.hpp"

namespace pumice::copies {
namespace {

// Checks one side, whose pointer is argument `argument` and leading dimension the next. Returns its pitch.
size_t checked_pitch(const Matrices& m, const void* data, std::int64_t ld, int argument,
                     const char* too_small) {
  const bool empty = m.rows == 0 || m.columns == 0;
  if (!empty) require_pointer(data, argument);
  require(ld >= m.rows, argument + 1, too_small);
  if (empty) return 0;
  std::int64_t span = 0;
  const bool overflows = __builtin_mul_overflow(ld, m.columns - 1, &span) ||
                         __builtin_add_overflow(span, m.rows, &span) ||
                         __builtin_mul_overflow(span, m.element_bytes, &span);
  require(!overflows, argument + 1, "the operand would span more bytes than memory can hold");
  return m.columns > 1 ? static_cast<size_t>(ld * m.element_bytes) : 0;
}

}  // namespace

void check_and_copy(Caller caller, Completion completion, Signature at, const Matrices& m) {
  require(m.rows >= 0, 1, "m is negative");
  require(m.columns >= 0, at.n, "n is negative");
  require(m.element_bytes > 0, at.n + 1, "the element size is not positive");
  const char* too_small = at.n == 1 ? "the stride is not positive" : "the leading dimension is less than m";
  const size_t from_pitch = checked_pitch(m, m.source, m.source_ld, at.source, too_small);
  const size_t to_pitch = checked_pitch(m, m.target, m.target_ld, at.source + 2, too_small);
  const size_t run_bytes = static_cast<size_t>(m.rows) * static_cast<size_t>(m.element_bytes);
  const auto bytes_at = [&](const void* data, size_t pitch) {
    return Footprint::of(static_cast<const std::byte*>(data), static_cast<int64_t>(run_bytes), m.columns,
                         static_cast<int64_t>(pitch));
  };
  const auto runs = static_cast<size_t>(m.columns);
  const auto move = [&](void* to, const void* from, CopyShape shape, Completion when) {
    copy(caller.routine, m.rows * m.columns, to, from, shape, caller.queue, when);
  };
  const Footprint source = bytes_at(m.source, from_pitch);
  const Footprint target = bytes_at(m.target, to_pitch);
  if (coincide(source, target) || !overlap(source, target))
    return move(m.target, m.source, {run_bytes, runs, to_pitch, from_pitch}, completion);
  // PRIMME shifts columns within one array, which CUDA's copies leave undefined.
  const Buffer between = make_buffer(MemoryKind::kHost, run_bytes * runs);
  move(between.get(), m.source, {run_bytes, runs, run_bytes, from_pitch}, Completion::kFinished);
  move(m.target, between.get(), {run_bytes, runs, to_pitch, run_bytes}, Completion::kFinished);
}

}  // namespace pumice::copies
