// A bounded pool of idle resources.
#pragma once

#include <array>
#include <cstddef>
#include <mutex>
#include <optional>

namespace pumice {

// Holds plain pointers, so that no destructor calls CUDA while the process exits.
template <class Item>
class Pool {
 public:
  std::optional<Item> take() {
    const std::scoped_lock lock(mutex_);
    if (size_ == 0) return std::nullopt;
    return items_[--size_];
  }

  // False if it is full, and the item is still the caller's.
  bool put(const Item& item) {
    const std::scoped_lock lock(mutex_);
    if (size_ == items_.size()) return false;
    items_[size_++] = item;
    return true;
  }

 private:
  // Two queues each for eight threads. A greater burst does not keep its memory.
  static constexpr std::size_t kCapacity = 16;

  std::mutex mutex_;
  std::array<Item, kCapacity> items_{};
  std::size_t size_ = 0;
};

}  // namespace pumice
