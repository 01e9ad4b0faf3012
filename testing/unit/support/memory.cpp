#include "testing/unit/support/memory.hpp"

#include <algorithm>
#include <map>
#include <mutex>
#include <new>
#include <utility>

namespace pumice::test {
namespace {

constexpr std::align_val_t kAlignment{256};
constexpr size_t kSmallestPooledBlock = 4096;

// Keeps its blocks until the process ends.
class Pool {
 public:
  std::byte* take(Memory memory, size_t bytes) {
    const std::scoped_lock lock(mutex_);
    std::vector<std::byte*>& spare = spare_[{memory, capacity_for(bytes)}];
    if (spare.empty()) return tester::allocate(static_cast<int64_t>(capacity_for(bytes)), memory);
    std::byte* data = spare.back();
    spare.pop_back();
    return data;
  }

  void give_back(Memory memory, size_t bytes, std::byte* data) {
    const std::scoped_lock lock(mutex_);
    spare_[{memory, capacity_for(bytes)}].push_back(data);
  }

 private:
  static size_t capacity_for(size_t bytes) {
    size_t capacity = kSmallestPooledBlock;
    while (capacity < bytes) capacity *= 2;
    return capacity;
  }

  std::mutex mutex_;
  std::map<std::pair<Memory, size_t>, std::vector<std::byte*>> spare_;
};

Pool& pool() {
  static Pool instance;
  return instance;
}

}  // namespace

Block::Block(Memory memory, size_t bytes, magma_queue_t queue)
    : memory_(memory),
      bytes_(bytes),
      queue_(queue),
      data_(memory == Memory::kHost ? static_cast<std::byte*>(::operator new(bytes, kAlignment))
                                    : pool().take(memory, bytes)) {}

Block::~Block() {
  if (memory_ == Memory::kHost) {
    ::operator delete(data_, kAlignment);
  } else {
    pool().give_back(memory_, bytes_, data_);
  }
}

void Block::write(const std::byte* source) const {
  if (memory_ == Memory::kDevice) {
    magma_setvector(static_cast<magma_int_t>(bytes_), 1, source, 1, data_, 1, queue_);
  } else {
    magma_queue_sync(queue_);
    std::copy_n(source, bytes_, data_);
  }
}

void Block::read(std::byte* destination) const {
  if (memory_ == Memory::kDevice) {
    magma_getvector(static_cast<magma_int_t>(bytes_), 1, data_, 1, destination, 1, queue_);
  } else {
    magma_queue_sync(queue_);
    std::copy_n(data_, bytes_, destination);
  }
}

}  // namespace pumice::test
