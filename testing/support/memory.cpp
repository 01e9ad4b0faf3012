#include "testing/support/memory.hpp"

#include <algorithm>

#include "testing/support/gpu.hpp"
#include "testing/support/library.hpp"
#include "testing/support/text.hpp"

namespace pumice::tester {

std::byte* allocate(int64_t bytes, Residency residency) {
  if (residency == Residency::kManaged) return allocate_managed(bytes);
  const auto allocator = residency == Residency::kHost     ? magma_malloc_cpu
                         : residency == Residency::kPinned ? magma_malloc_pinned
                                                           : magma_malloc;
  void* data = nullptr;
  check_status(allocator(&data, bytes), ("allocating " + std::to_string(bytes) + " bytes").c_str());
  return static_cast<std::byte*>(data);
}

std::string name(Residency residency) {
  return std::string(split(kResidencyNames, '|').at(static_cast<size_t>(residency)));
}

Buffer::Buffer(int64_t bytes, Residency residency)
    : data_(allocate(std::max<int64_t>(bytes, 1), residency), Release{residency}), bytes_(bytes) {}

void Buffer::Release::operator()(std::byte* data) const {
  switch (residency) {
    case Residency::kHost:
      magma_free_cpu(data);
      break;
    case Residency::kPinned:
      magma_free_pinned(data);
      break;
    case Residency::kManaged:
      free_managed(data);
      break;
    case Residency::kDevice:
      magma_free(data);
      break;
  }
}

void copy_bytes(const std::byte* from, std::byte* to, int64_t bytes, magma_queue_t queue) {
  // In pieces whose size fits magma_int_t.
  for (int64_t done = 0; done < bytes; done += kGiB) {
    const auto piece = static_cast<magma_int_t>(std::min(kGiB, bytes - done));
    magma_copyvector(piece, 1, from + done, 1, to + done, 1, queue);
    check_last_error();
  }
}

}  // namespace pumice::tester
