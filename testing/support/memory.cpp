#include "testing/support/memory.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "testing/support/gpu.hpp"
#include "testing/support/library.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

// CUDA takes far longer to allocate than a test case takes to run, so its blocks of these sizes are reused.
constexpr int64_t kSmallestKept = 4096;
constexpr int64_t kLargestKept = 64 * kMiB;

struct Spares {
  std::mutex mutex;
  std::map<std::pair<Memory, int64_t>, std::vector<std::byte*>> blocks;
};

Spares& spares() {
  static Spares instance;
  return instance;
}

std::byte* new_block(Memory memory, int64_t bytes) {
  if (memory == Memory::kManaged) return allocate_managed(bytes);
  const auto allocator = memory == Memory::kHost     ? magma_malloc_cpu
                         : memory == Memory::kPinned ? magma_malloc_pinned
                                                     : magma_malloc;
  void* data = nullptr;
  check_status(allocator(&data, bytes), ("allocating " + std::to_string(bytes) + " bytes").c_str());
  return static_cast<std::byte*>(data);
}

}  // namespace

std::string name(Memory memory) {
  return std::string(split(kMemoryNames, '|').at(static_cast<size_t>(memory)));
}

std::unique_ptr<std::byte, Release> allocate(Memory memory, int64_t bytes) {
  if (memory == Memory::kHost || bytes > kLargestKept || !has_gpu())
    return {new_block(memory, bytes), {memory, 0}};
  int64_t capacity = kSmallestKept;
  while (capacity < bytes) capacity *= 2;
  const std::scoped_lock lock(spares().mutex);
  std::vector<std::byte*>& spare = spares().blocks[{memory, capacity}];
  if (spare.empty()) spare.push_back(new_block(memory, capacity));
  std::byte* data = spare.back();
  spare.pop_back();
  return {data, {memory, capacity}};
}

void Release::operator()(std::byte* data) const {
  if (kept_bytes != 0) {
    const std::scoped_lock lock(spares().mutex);
    spares().blocks[{memory, kept_bytes}].push_back(data);
  } else if (memory == Memory::kHost) {
    magma_free_cpu(data);
  } else if (memory == Memory::kPinned) {
    magma_free_pinned(data);
  } else if (memory == Memory::kManaged) {
    free_managed(data);
  } else {
    magma_free(data);
  }
}

void copy_bytes(const void* from, void* to, int64_t bytes, Memory memory, magma_queue_t queue) {
  const auto* source = static_cast<const std::byte*>(from);
  auto* target = static_cast<std::byte*>(to);
  if (memory != Memory::kDevice) {
    magma_queue_sync(queue);
    std::copy_n(source, bytes, target);
    return;
  }
  // In pieces whose size fits magma_int_t.
  for (int64_t done = 0; done < bytes; done += kGiB) {
    const auto piece = static_cast<magma_int_t>(std::min(kGiB, bytes - done));
    magma_copyvector(piece, 1, source + done, 1, target + done, 1, queue);
  }
}

}  // namespace pumice::test
