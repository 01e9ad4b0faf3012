#include "testing/testers/operand.hpp"

#include <algorithm>

#include "testing/support/gpu.hpp"

namespace pumice::test {
namespace {

int64_t copies_beyond_cache(int64_t spacing, Memory memory, const Session& session) {
  constexpr int64_t kCacheMultiple = 4;
  if (memory != Memory::kDevice || !has_gpu() || session.options().quick) return 1;
  return (kCacheMultiple * gpu_cache_bytes() + spacing - 1) / spacing;
}

}  // namespace

Operand::Operand(const std::byte* host, int64_t bytes, int64_t bytes_per_element, Memory memory,
                 Copies copies, const Session& session)
    : queue_(session.queue()),
      bytes_(bytes),
      offset_(session.options().offset * bytes_per_element),
      spacing_(aligned_spacing(bytes + offset_)),
      buffer_(queue_, memory,
              spacing_ * (copies == Copies::kOne ? 1 : copies_beyond_cache(spacing_, memory, session))) {
  copy_bytes(host, first(), bytes, memory, queue_);
  for (int64_t filled = spacing_; filled < buffer_.bytes(); filled *= 2) {
    copy_bytes(buffer_.data(), buffer_.data() + filled, std::min(filled, buffer_.bytes() - filled), memory,
               queue_);
  }
  prefetch();
}

void Operand::prefetch() const {
  if (buffer_.memory() == Memory::kManaged)
    prefetch_managed(buffer_.data(), buffer_.bytes(), Memory::kDevice, queue_);
}

Bytes Operand::download() const {
  Bytes host(bytes_);
  copy_bytes(first(), host.data(), bytes_, buffer_.memory(), queue_);
  prefetch();
  return host;
}

void Operand::restore(const Operand& original) const {
  copy_bytes(original.first(), first(), bytes_, buffer_.memory(), queue_);
  prefetch();
}

}  // namespace pumice::test
