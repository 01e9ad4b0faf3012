#include "testing/testers/operand.hpp"

#include <algorithm>

#include "testing/support/gpu.hpp"

namespace pumice::tester {
namespace {

int64_t copies_needed(int64_t spacing, const Session& session) {
  constexpr int64_t kCacheMultiple = 4;
  if (session.residency() != Residency::kDevice || !has_gpu() || session.options().quick) return 1;
  return (kCacheMultiple * gpu_cache_bytes() + spacing - 1) / spacing;
}

}  // namespace

Operand::Operand(const std::byte* host, int64_t bytes, int64_t bytes_per_element, const Session& session)
    : queue_(session.queue()),
      bytes_(bytes),
      spacing_(aligned_spacing(bytes + session.options().offset * bytes_per_element)),
      buffer_(spacing_ * copies_needed(spacing_, session), session.residency()),
      copies_(buffer_.data() + session.options().offset * bytes_per_element, spacing_,
              buffer_.bytes() / spacing_) {
  copy_bytes(host, first(), bytes, queue_);
  for (int64_t filled = spacing_; filled < buffer_.bytes(); filled *= 2) {
    copy_bytes(buffer_.data(), buffer_.data() + filled, std::min(filled, buffer_.bytes() - filled), queue_);
  }
  if (session.residency() == Residency::kManaged) {
    prefetch_managed(buffer_.data(), buffer_.bytes(), Side::kGpu, queue_);
  }
}

}  // namespace pumice::tester
