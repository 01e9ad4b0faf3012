// Entry points that free and fill memory.
#include "control/memory/memory.hpp"

#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"

using namespace pumice;

namespace {

magma_int_t release(MemoryKind kind, void* ptr) {
  return status_of([&] { deallocate(kind, ptr); });
}

}  // namespace

// These return a status and print nothing, so they have no use for the call site.
magma_int_t magma_free_internal(magma_ptr ptr, const char* /*func*/, const char* /*file*/, int /*line*/) {
  return release(MemoryKind::kDevice, ptr);
}

magma_int_t magma_free_pinned_internal(void* ptr, const char* /*func*/, const char* /*file*/, int /*line*/) {
  return release(MemoryKind::kPinned, ptr);
}

magma_int_t magma_free_cpu(void* ptr) { return release(MemoryKind::kHost, ptr); }

magma_int_t magma_memset(void* ptr, int value, size_t bytes) {
  return status_of([&] {
    if (bytes > 0) require_pointer(ptr, 1);
    fill_now(ptr, value, bytes);
  });
}

magma_int_t magma_memset_async(void* ptr, int value, size_t bytes, magma_queue_t queue) {
  return status_of([&] {
    if (bytes > 0) require_pointer(ptr, 1);
    fill(ptr, value, bytes, queue);
  });
}
