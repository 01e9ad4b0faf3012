#include "control/memory/host_room.hpp"

#include <atomic>
#include <utility>

namespace pumice {

HostRoom::HostRoom(std::size_t bytes) {
  if (bytes == 0) return;
  block_ = exchange_spare(nullptr);
  if (block_ != nullptr && block_->bytes >= bytes) return;
  block_ = std::make_unique<Block>(Block{make_buffer(MemoryKind::kHost, bytes), bytes});
}

HostRoom::~HostRoom() {
  if (block_ != nullptr) exchange_spare(std::move(block_));
}

void HostRoom::free_spare() { exchange_spare(nullptr); }

std::unique_ptr<HostRoom::Block> HostRoom::exchange_spare(std::unique_ptr<Block> block) {
  static std::atomic<Block*> spare{nullptr};
  return std::unique_ptr<Block>(spare.exchange(block.release()));
}

}  // namespace pumice
