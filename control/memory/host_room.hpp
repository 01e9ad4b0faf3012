// Host memory that one call leaves for the next, until the last magma_finalize.
#pragma once

#include <cstddef>
#include <memory>

#include "control/memory/memory.hpp"

namespace pumice {

class HostRoom {
 public:
  // Uninitialised, and aligned for any vector. A room of no bytes holds nothing.
  explicit HostRoom(std::size_t bytes);
  ~HostRoom();
  HostRoom(const HostRoom&) = delete;
  HostRoom& operator=(const HostRoom&) = delete;

  [[nodiscard]] std::byte* data() const { return block_->memory.get(); }

  static void free_spare();

 private:
  struct Block {
    Buffer memory;
    std::size_t bytes;
  };

  static std::unique_ptr<Block> exchange_spare(std::unique_ptr<Block> block);

  std::unique_ptr<Block> block_;
};

}  // namespace pumice
