// A queue: a stream, and what kernels on that stream need. Entry points reach it through a Call. Nearly every
// unit includes this file, so what needs a large standard header is in queue.cpp.
#pragma once

#include <atomic>

#include "control/routing/routing.hpp"

namespace pumice {

inline constexpr std::size_t kZeroedBytes = std::size_t{512} << 10;
// CUDA allocates in steps of 2 MiB, so the two add up to 6.
inline constexpr std::size_t kInitialWorkspaceBytes = (std::size_t{6} << 20) - kZeroedBytes;
inline constexpr std::size_t kMappedBytes = 256;

// What a vendor's library keeps for one queue, such as a cuSOLVER handle.
struct VendorState : NonCopyable {
  virtual ~VendorState() = default;
};

class Queue : NonCopyable {
 public:
  // What stays the caller's. The handle may be NULL.
  struct Lent {
    Stream stream;
    CublasHandle cublas;
  };

  // A default queue, which takes its memory on first use. That of kNoDevice is the host queue.
  explicit Queue(int device);
  // On a new stream unless one is lent. The default queue's device must be current.
  Queue(Queue& default_queue, const Lent* lent);
  // Without close(), the memory is freed rather than pooled.
  ~Queue();

  // ---- For GPU engines, inside a Call on the GPU (the queue is locked and its device is current) ----

  [[nodiscard]] int device() const { return device_; }
  [[nodiscard]] int sm_count() const { return sm_count_; }
  [[nodiscard]] Stream stream() const { return stream_; }
  // Made on first use and bound to the stream. Use it through a CublasScope (devices/cuda_libraries.hpp).
  CublasHandle cublas();
  [[nodiscard]] bool has_cublas() const { return cublas_ != nullptr; }
  // The queue's one State, a VendorState made as State(queue) on first use. close() destroys it, with the
  // device current and the stream idle.
  template <class State>
  State& vendor_state() {
    return static_cast<State&>(state_made_by([](Queue& queue) -> VendorState* { return new State(queue); }));
  }

  // kZeroedBytes of device memory, 256-byte aligned and zero when first allocated. The reduction kernels keep
  // their counters there and leave them ready for the next launch, on this queue or the next to get this
  // memory.
  [[nodiscard]] std::byte* zeroed() const;
  // kMappedBytes of pinned memory, 256-byte aligned, at one address for host and device. Zero at creation.
  [[nodiscard]] std::byte* mapped() const;
  // Returns a mapped word, with acquire ordering, once a kernel has made it nonzero. Throws if the stream
  // faults, or runs dry without that store.
  std::uint64_t wait_for_mapped(const volatile std::uint64_t* word);

  // Free unless the caller can reach the stream.
  [[nodiscard]] bool is_capturing() const;
  // Call it before enqueuing work that the host will wait for: nothing runs during a capture.
  void require_not_capturing() const;

  // As pumice::locate, but it also knows the memory that the queue's graph capture has allocated.
  [[nodiscard]] Location locate(const void* lowest, std::size_t bytes = 1) const;

  // ---- For the rest of control/ and the run time's entry points ----

  // With the device current. A default queue has no memory until it first runs a kernel.
  void ensure_memory();
  // Waits for the stream. Needs no lock.
  void synchronize();
  // Before work on the CPU. The stream's GPU work would follow earlier calls on the NULL queue, so this does
  // too.
  void wait_if_busy();
  // From now on the caller may put work on the stream, or capture it, unseen.
  void mark_shared() { shared_.store(true, std::memory_order_release); }
  [[nodiscard]] bool is_shared() const { return shared_.load(std::memory_order_acquire); }
  [[nodiscard]] bool is_default() const { return default_queue_ == nullptr; }
  [[nodiscard]] bool is_on_gpu() const { return device_ != kNoDevice && has_gpu(); }

  [[nodiscard]] magma_route_t forced_route() const { return forced_route_.load(std::memory_order_relaxed); }
  void force_route(magma_route_t route) { forced_route_.store(route, std::memory_order_relaxed); }
  [[nodiscard]] magma_math_t math() const { return math_.load(std::memory_order_relaxed); }
  void set_math(magma_math_t math) { math_.store(math, std::memory_order_relaxed); }
  [[nodiscard]] magma_route_t last_route() const { return last_route_.load(std::memory_order_relaxed); }
  void record_route(magma_route_t route) { last_route_.store(route, std::memory_order_relaxed); }

  // Before enqueuing work, with the device current. Throws if the device has been reset under the queue.
  void ready_stream();
  // Waits for the stream, then gives up its vendors' handles and its memory. Only a default queue may be
  // used again afterwards.
  void close();

 private:
  friend class GpuSection;
  friend class Scratch;
  struct Owned;

  VendorState& state_made_by(VendorState* (*make)(Queue&));
  void follow_context();
  void forget_resources();
  // False where there can be no work on the stream, and asking about it could make a context, or crash.
  [[nodiscard]] bool has_stream() const;
  [[nodiscard]] bool is_on_default_stream() const { return stream_ == nullptr || stream_ == legacy_stream(); }
  [[nodiscard]] bool orders_threads() const;

  int device_;
  Queue* default_queue_ = nullptr;  // of the same device
  int sm_count_ = 0;
  bool polling_suffices_ = true;  // else the host may touch managed memory only after a real wait
  Stream stream_ = nullptr;
  CublasHandle cublas_ = nullptr;
  Owned* owned_;
  std::atomic<std::uint64_t> context_{0};  // the Driver::context_id of all that it holds

  // How much of its own workspace is lent out, from the start on, and to how many scopes.
  std::size_t lent_bytes_ = 0;
  int borrowers_ = 0;

  // The number of GpuSections that have ended, and how many of those are known to have run. Threads that race
  // may move the second back, which only costs a needless wait.
  std::atomic<std::uint64_t> enqueued_{0};
  std::atomic<std::uint64_t> finished_{0};
  std::atomic<bool> shared_{false};
  std::atomic<bool> faulted_{false};
  std::atomic<magma_route_t> forced_route_;
  std::atomic<magma_route_t> last_route_{MagmaRouteAuto};
  std::atomic<magma_math_t> math_;
};

// ---- The library's life cycle, and the default queues that live as long as the process ----

// Counted. The first reads the environment; the last finalize frees what the library holds on the GPUs.
void initialize();
void finalize();

// `queue`, or for NULL the default queue of the data's device (the current device for host data). Starts
// the library, with or without magma_init, and is not counted.
magma_queue& resolve_queue(magma_queue_t queue, int data_device = kNoDevice);
magma_queue& host_queue();

// Through `queue` unless it is NULL.
inline Location locate_on(const Queue* queue, const void* lowest, std::size_t bytes) {
  return queue != nullptr ? queue->locate(lowest, bytes) : locate(lowest, bytes);
}

void destroy_queue(magma_queue_t queue);

}  // namespace pumice

struct magma_queue final : pumice::Queue {
  using Queue::Queue;
};
