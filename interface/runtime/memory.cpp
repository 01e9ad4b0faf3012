// Entry points that allocate, free and fill memory.
#include "control/memory/memory.hpp"

#include <limits>

#include "control/memory/transfer.hpp"
#include "interface/edge.hpp"

using namespace pumice;

namespace {

template <class T>
magma_int_t allocate_array(MemoryKind kind, T** ptr, size_t count, size_t element_bytes) {
  return status_of([&] {
    require_pointer(static_cast<const void*>(ptr), 1);
    *ptr = nullptr;
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, element_bytes, &bytes)) bytes = std::numeric_limits<size_t>::max();
    *ptr = reinterpret_cast<T*>(allocate(kind, bytes));
  });
}

magma_int_t release(MemoryKind kind, void* ptr) {
  return status_of([&] { deallocate(kind, ptr); });
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): T is a type
#define PUMICE_MALLOC(name, kind, T, element_bytes)                     \
  magma_int_t name(T** ptr, size_t count) {                             \
    return allocate_array(MemoryKind::kind, ptr, count, element_bytes); \
  }
#define PUMICE_MALLOCS(prefix, T, element_bytes)             \
  PUMICE_MALLOC(prefix##malloc, kDevice, T, element_bytes)   \
  PUMICE_MALLOC(prefix##malloc_cpu, kHost, T, element_bytes) \
  PUMICE_MALLOC(prefix##malloc_pinned, kPinned, T, element_bytes)
// NOLINTEND(bugprone-macro-parentheses)

PUMICE_MALLOCS(magma_, void, 1)
PUMICE_MALLOCS(magma_i, magma_int_t, sizeof(magma_int_t))
PUMICE_MALLOCS(magma_s, float, sizeof(float))
PUMICE_MALLOCS(magma_d, double, sizeof(double))
PUMICE_MALLOCS(magma_c, magmaFloatComplex, sizeof(magmaFloatComplex))
PUMICE_MALLOCS(magma_z, magmaDoubleComplex, sizeof(magmaDoubleComplex))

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
