#include "testing/bench/pool.hpp"

#include <stdexcept>

#include "testing/support/inputs.hpp"

namespace pumice::test {
namespace {

constexpr uint64_t kSeed = 1;

// Lets an operand of the pool's nominal size start off an aligned address, or have its sides rounded up.
constexpr int64_t kSlackBytes = 32 * kMiB;

}  // namespace

Pool::Pool(int64_t bytes, Memory residency, Role role, magma_queue_t queue)
    : buffer_(queue, residency, bytes + kSlackBytes), role_(role), queue_(queue) {}

void Pool::fill_uniform(Precision precision) {
  const Precision real = precision.real();
  if (uniform_ == real) return;
  fill(InputKind::kUniform, real, {buffer_.bytes() / real.real_bytes});
  uniform_ = real;
}

void Pool::fill(InputKind kind, Precision precision, const VectorSet& layout) {
  const int64_t last = (layout.count - 1) * layout.stride + (layout.length - 1) * layout.inc;
  const int64_t bytes = (last + 1) * precision.element_bytes();
  if (!holds(bytes)) throw std::length_error("the data does not fit the pool");
  uniform_.reset();
  test::fill(InputFormula(kind, role_, precision, layout, kSeed), buffer_, queue_);
  filled_ = bytes;
  position_ = 0;
}

const std::byte* Pool::next(int64_t bytes) {
  if (bytes > filled_) throw std::length_error("the operand does not fit the pool's data");
  if (position_ + bytes > filled_) position_ = 0;
  const std::byte* operand = data() + position_;
  position_ += aligned_spacing(bytes);
  return operand;
}

}  // namespace pumice::test
