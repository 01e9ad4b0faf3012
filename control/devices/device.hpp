// The GPUs this process can use, the calling thread's current one, and where a pointer's memory lives.
#pragma once

#include <cstddef>
#include <cstdint>

#include "pumice_types.h"

namespace pumice {

using Stream = CUstream_st*;
using CublasHandle = cublasContext*;

// cudaStreamLegacy and cudaStreamPerThread.
inline Stream legacy_stream() { return reinterpret_cast<Stream>(std::uintptr_t{1}); }
inline Stream per_thread_stream() { return reinterpret_cast<Stream>(std::uintptr_t{2}); }

inline constexpr int kNoDevice = -1;
inline constexpr int kMaxDevices = 64;

// 0 without CUDA, a driver or a card, and in the child of a process that had already used CUDA.
int gpu_count();
inline bool has_gpu() { return gpu_count() > 0; }
// True in that child. The GPU memory and streams it inherited cannot be used, or freed.
bool gpu_lost_in_fork();

// Without a GPU the host is the one device.
inline int device_count() { return has_gpu() ? gpu_count() : 1; }
int current_device();

struct Capacity {
  std::size_t free;
  std::size_t total;
};

// In bytes.
Capacity capacity_of(int device);

struct NonCopyable {
  NonCopyable() = default;
  NonCopyable(const NonCopyable&) = delete;
  NonCopyable& operator=(const NonCopyable&) = delete;
};

// Makes a device current for its lifetime.
class DeviceGuard : NonCopyable {
 public:
  explicit DeviceGuard(int device);
  ~DeviceGuard();

 private:
  int restore_ = kNoDevice;
};

// For its lifetime the thread may allocate and wait. Otherwise that would spoil any capture in CUDA's global
// mode, even one of another thread and stream. Only where has_gpu().
class BesideCaptures : NonCopyable {
 public:
  static constexpr int kRelaxed = 2;

  BesideCaptures();
  ~BesideCaptures();

 private:
  int restore_;
};

// For its lifetime, the GPU memory and the handles that the thread releases are only forgotten. They went
// with their context, and their addresses may be another owner's by now.
struct ContextIsGone : NonCopyable {
  ContextIsGone() { ++depth; }
  ~ContextIsGone() { --depth; }

  static inline thread_local int depth = 0;
};

inline bool gpu_resources_are_gone() { return ContextIsGone::depth > 0 || gpu_lost_in_fork(); }

// What can be allocated. Without a GPU every kind is host memory.
enum class MemoryKind : std::uint8_t { kHost, kPinned, kDevice };

// In order of how firmly each decides the route: a call goes by the greatest among its operands.
enum class Residency : std::uint8_t {
  kPinned,
  kManagedOnHost,  // managed memory that was last prefetched to the host
  kManaged,
  kHost,  // ordinary host memory
  kDevice,
};

struct Location {
  Residency residency = Residency::kHost;
  int device = kNoDevice;      // set for device and managed memory
  bool partly_pinned = false;  // of ordinary host memory: CUDA refuses to copy such a range
};

constexpr bool cpu_reaches(Residency residency) { return residency != Residency::kDevice; }
constexpr bool gpu_reaches(Residency residency) { return residency != Residency::kHost; }
constexpr bool is_on_gpu(Residency residency) {
  return residency == Residency::kDevice || residency == Residency::kManaged;
}

inline const char* name_of(Residency residency) {
  constexpr const char* kNames[] = {"pinned", "managed-on-host", "managed", "host", "device"};
  return kNames[static_cast<int>(residency)];
}

// Of the `bytes` from `lowest` on, or of one byte. A range is pinned only if all of it is. NULL is ordinary
// host memory. Asks CUDA nothing where there is no GPU.
Location locate(const void* lowest, std::size_t bytes = 1);

// For the rare pointers that CUDA does not know. It asks the kernel, which takes microseconds. Device
// memory's addresses are never readable.
bool host_can_read(const void* pointer);

}  // namespace pumice
