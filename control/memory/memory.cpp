// Allocates, frees and locates memory.
#include "control/memory/memory.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <map>
#include <optional>

#include "control/memory/scratch.hpp"

namespace pumice {
namespace {

// What cudaMalloc gives, so that a program sees the same alignment without a GPU.
constexpr std::size_t kAlignment = 256;

// Where the host is the device, the size of each allocation of kind kDevice by its start. Addresses are
// inverted, so that a leak checker still finds a lost one.
using DeviceRanges = std::map<std::uintptr_t, std::size_t>;

std::uintptr_t key_of(const void* pointer) { return ~reinterpret_cast<std::uintptr_t>(pointer); }

Buffer allocate_on_host(MemoryKind kind, std::size_t bytes) {
  void* pointer = nullptr;
  if (posix_memalign(&pointer, kAlignment, bytes) != 0) return nullptr;
  Buffer buffer(static_cast<std::byte*>(pointer));
  if (kind != MemoryKind::kDevice) return buffer;
  const std::scoped_lock lock(pool_mutex);
  immortal<DeviceRanges>()[key_of(pointer)] = bytes;
  return buffer;
}

}  // namespace

Buffer try_buffer(MemoryKind kind, std::size_t bytes) {
  // Such a block could not be distinguished from the parent's when it is freed.
  if (kind != MemoryKind::kHost && gpu_lost_in_fork())
    fail(MAGMA_ERR_NOT_SUPPORTED, "CUDA does not survive fork; use magma_malloc_cpu in the child");
  if (bytes > PTRDIFF_MAX) return nullptr;
  bytes = std::max<std::size_t>(bytes, 1);
  if (kind == MemoryKind::kHost || !has_gpu()) return allocate_on_host(kind, bytes);
  const BesideCaptures relaxed;
  void* pointer = driver().allocate(kind, bytes);
  const bool retries = pointer == nullptr && kind == MemoryKind::kDevice && free_idle_blocks();
  return {static_cast<std::byte*>(retries ? driver().allocate(kind, bytes) : pointer), {kind}};
}

Buffer make_buffer(MemoryKind kind, std::size_t bytes) {
  if (Buffer buffer = try_buffer(kind, bytes)) return buffer;
  if (kind == MemoryKind::kDevice)
    fail(MAGMA_ERR_DEVICE_ALLOC, "cannot allocate %zu bytes of device memory", bytes);
  fail(MAGMA_ERR_HOST_ALLOC, "cannot allocate %zu bytes of %s memory", bytes,
       kind == MemoryKind::kPinned ? "pinned" : "host");
}

void deallocate(MemoryKind kind, void* pointer) {
  if (pointer == nullptr || (kind != MemoryKind::kHost && gpu_resources_are_gone())) return;
  if (kind == MemoryKind::kHost || !has_gpu()) {
    std::unique_lock lock(pool_mutex);
    immortal<DeviceRanges>().erase(key_of(pointer));
    lock.unlock();
    return std::free(pointer);
  }
  // On the memory's own device, so that the current one gets no context.
  std::optional<DeviceGuard> guard;
  const int owner = gpu_count() > 1 ? driver().owner_of(pointer) : kNoDevice;
  if (owner != kNoDevice && driver().has_context(owner)) guard.emplace(owner);
  const BesideCaptures relaxed;
  driver().deallocate(kind, pointer);
}

Location locate(const void* lowest, std::size_t bytes) {
  if (lowest == nullptr || !has_gpu()) return {};
  const Mapping first = driver().locate(lowest);
  if (first.location.residency != Residency::kPinned || bytes <= first.bytes_on) return first.location;
  // An MPI library registers the pages that it has sent, which may be any of an array's.
  for (std::size_t covered = first.bytes_on; covered < bytes;) {
    const Mapping next = driver().locate(static_cast<const std::byte*>(lowest) + covered);
    if (next.location.residency != Residency::kPinned || next.bytes_on == 0)
      return {Residency::kHost, kNoDevice, true};
    covered += next.bytes_on;
  }
  return {Residency::kPinned, kNoDevice, true};
}

bool host_can_read(const void* pointer) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return true;
  const bool faults = write(ends[1], pointer, 1) < 0 && errno == EFAULT;
  for (const int end : ends) close(end);
  return !faults;
}

bool is_device_memory(const void* pointer) {
  if (has_gpu()) return locate(pointer).residency == Residency::kDevice;
  const std::scoped_lock lock(pool_mutex);
  const DeviceRanges& ranges = immortal<DeviceRanges>();
  const auto nearest = ranges.lower_bound(key_of(pointer));
  return nearest != ranges.end() && nearest->first - key_of(pointer) < nearest->second;
}

void empty_pools_of(int device) {
  Pools& pools = pools_of(device);
  while (pools.queue_memory.take().device) continue;
  while (pools.staging.take()) continue;
  while (cublasContext* handle = pools.cublas.take().release()) {
    cleaning_up([&] {
      // Once CUDA has shut down, cuBLAS may crash on being asked to free anything.
      if (!driver().has_context(device)) return;
      const DeviceGuard guard(device);
      HandleDeleter()(handle);
    });
  }
}

}  // namespace pumice
