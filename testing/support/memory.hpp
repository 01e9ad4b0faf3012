// Memory of each residency.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "magma_v2.h"

namespace pumice::tester {

inline constexpr int64_t kMiB = int64_t{1} << 20;
inline constexpr int64_t kGiB = int64_t{1} << 30;

enum class Residency : std::uint8_t { kHost, kPinned, kManaged, kDevice };
inline constexpr std::string_view kResidencyNames = "host|pinned|managed|device";

std::string name(Residency residency);

// Uninitialised memory, for the caller to free or keep. Throws on failure.
std::byte* allocate(int64_t bytes, Residency residency);

// The same with an owner.
class Buffer {
 public:
  Buffer(int64_t bytes, Residency residency);

  [[nodiscard]] std::byte* data() const { return data_.get(); }
  [[nodiscard]] int64_t bytes() const { return bytes_; }

 private:
  struct Release {
    Residency residency;
    void operator()(std::byte* data) const;
  };
  std::unique_ptr<std::byte, Release> data_;
  int64_t bytes_;
};

// Copies between any two residencies, in the queue's order, and waits.
void copy_bytes(const std::byte* from, std::byte* to, int64_t bytes, magma_queue_t queue);

// Hands out equally spaced places in turn, so that a timed call never finds its data in the GPU's cache.
class Rotation {
 public:
  Rotation(std::byte* first, int64_t spacing, int64_t places)
      : first_(first), spacing_(spacing), places_(places) {}

  [[nodiscard]] std::byte* first() const { return first_; }

  std::byte* next() {
    if (++place_ == places_) place_ = 0;
    return first_ + place_ * spacing_;
  }

 private:
  std::byte* first_ = nullptr;
  int64_t spacing_ = 0;
  int64_t places_ = 1;
  int64_t place_ = 0;
};

// The spacing at which copies of that size keep the alignment of an allocation.
constexpr int64_t aligned_spacing(int64_t bytes) {
  constexpr int64_t kAlignment = 256;
  return bytes <= 0 ? kAlignment : (bytes + kAlignment - 1) / kAlignment * kAlignment;
}

}  // namespace pumice::tester
