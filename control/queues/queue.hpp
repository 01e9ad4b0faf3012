// A queue: a stream, and what kernels on that stream need. Entry points reach it through a Call.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <mutex>
#include <vector>

#include "control/devices/device.hpp"
#include "control/queues/handles.hpp"
#include "control/queues/queue_memory.hpp"
#include "pumice_types.h"

namespace pumice {

// What a vendor's library keeps for one queue, such as a cuSOLVER handle.
class VendorState {
 public:
  VendorState() = default;
  virtual ~VendorState() = default;
  VendorState(const VendorState&) = delete;
  VendorState& operator=(const VendorState&) = delete;
};

class Queue {
 public:
  enum class Origin : std::uint8_t { kOwnStream, kLentStream, kDefault };

  // `device` must be current, except for a default queue, which takes its memory on first use.
  Queue(int device, Origin origin, Stream lent_stream, CublasHandle lent_cublas,
        Queue* default_queue = nullptr);
  // Without close(), the memory is freed rather than pooled.
  ~Queue();
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  // ---- For GPU engines, inside a Call on the GPU (the queue is locked and its device is current) ----

  [[nodiscard]] int device() const { return device_; }
  [[nodiscard]] int sm_count() const { return sm_count_; }
  [[nodiscard]] Stream stream() const { return stream_; }
  // Made on first use and bound to the stream. Use it through a CublasScope (control/errors/cuda_status.hpp).
  CublasHandle cublas();
  [[nodiscard]] bool has_cublas() const { return cublas_ != nullptr; }
  // The queue's one State, a VendorState made as State(queue) on first use. close() destroys it, with the
  // device current and the stream idle.
  template <class State>
  State& vendor_state() {
    for (const auto& state : vendor_states_) {
      if (auto* found = dynamic_cast<State*>(state.get())) return *found;
    }
    const BesideCaptures relaxed;
    return static_cast<State&>(*vendor_states_.emplace_back(std::make_unique<State>(*this)));
  }

  // kZeroedBytes of device memory, 256-byte aligned and zero when first allocated. The reduction kernels keep
  // their counters there and leave them ready for the next launch, on this queue or the next to get this
  // memory.
  [[nodiscard]] std::byte* zeroed() const { return memory_.device.get(); }

  // kMappedBytes of pinned memory, 256-byte aligned, at one address for host and device. Zero at creation.
  [[nodiscard]] std::byte* mapped() const { return memory_.mapped.get(); }
  // Returns a mapped word, with acquire ordering, once a kernel has made it nonzero. Throws if the stream
  // faults, or runs dry without that store.
  std::uint64_t wait_for_mapped(const volatile std::uint64_t* word);

  // Free unless the caller can reach the stream.
  [[nodiscard]] bool is_capturing() const { return is_shared() && stream_is_capturing(); }
  // Call it before enqueuing work that the host will wait for: nothing runs during a capture.
  void require_not_capturing() const;

  // As pumice::locate, but it also knows the memory that the queue's graph capture has allocated.
  [[nodiscard]] Location locate(const void* lowest, std::size_t bytes = 1) const;

  // ---- For the rest of control/ and the run time's entry points ----

  // Inside a GpuSection. A default queue has no memory until it first runs a kernel.
  void ensure_memory() {
    if (!memory_.device) take_memory();
  }

  // Waits for the stream. Needs no lock.
  void synchronize();
  // False only when the stream is known to be idle.
  [[nodiscard]] bool may_be_busy() const { return is_shared() || has_unfinished_sections(); }
  // Before work on the CPU. The stream's GPU work would follow earlier calls on the NULL queue, so this does
  // too.
  void wait_if_busy();
  // From now on the caller may put work on the stream, or capture it, unseen.
  void mark_shared() { shared_.store(true, std::memory_order_release); }
  [[nodiscard]] bool is_shared() const { return shared_.load(std::memory_order_acquire); }
  [[nodiscard]] bool is_default() const { return origin_ == Origin::kDefault; }

  [[nodiscard]] magma_route_t forced_route() const { return forced_route_.load(std::memory_order_relaxed); }
  void force_route(magma_route_t route) { forced_route_.store(route, std::memory_order_relaxed); }
  [[nodiscard]] magma_math_t math() const { return math_.load(std::memory_order_relaxed); }
  void set_math(magma_math_t math) { math_.store(math, std::memory_order_relaxed); }
  [[nodiscard]] magma_route_t last_route() const { return last_route_.load(std::memory_order_relaxed); }
  void record_route(magma_route_t route) { last_route_.store(route, std::memory_order_relaxed); }

  // For a default queue, which answers for its device's pools too. After cudaDeviceReset it forgets what they
  // held, and starts afresh.
  void follow_context();
  // For work that is enqueued and waited for without a GpuSection, with the device current.
  void ready_stream();

  // Waits for the stream, then gives up its vendors' handles and its memory. Only a default queue may be
  // used again afterwards.
  void close();

 private:
  friend class GpuSection;
  friend class Scratch;

  // How much of its own workspace is lent out, from the start on, and to how many scopes.
  struct Loans {
    std::size_t bytes = 0;
    int scopes = 0;

    // A run that lies under another scope's comes back with the last of them.
    void end(std::size_t run_begin, std::size_t run_end) {
      if (bytes == run_end) bytes = run_begin;
      if (--scopes == 0) bytes = 0;
    }
  };

  void take_memory();
  void require_context(std::uint64_t context) const;
  // These two need the lock.
  void move_to_context(std::uint64_t context);
  void forget_resources();
  // False where there can be no work on the stream, and asking about it could make a context, or crash.
  [[nodiscard]] bool has_stream() const;
  [[nodiscard]] bool is_on_default_stream() const { return stream_ == nullptr || stream_ == legacy_stream(); }
  // Whether calls are ordered by last_work_. In a capture, the graph orders them.
  [[nodiscard]] bool orders_threads() const;
  [[nodiscard]] bool stream_is_capturing() const;
  void note_finished(std::uint64_t enqueued);
  [[nodiscard]] bool has_unfinished_sections() const {
    return enqueued_.load(std::memory_order_acquire) != finished_.load(std::memory_order_acquire);
  }

  int device_;
  Origin origin_;
  Queue* default_queue_;  // of the same device; NULL in a default queue
  int sm_count_ = 0;
  bool polling_suffices_ = true;  // else the host may touch managed memory only after a real wait
  Stream stream_ = nullptr;
  CublasHandle cublas_ = nullptr;
  OwnedStream own_stream_;
  OwnedCublas own_cublas_;
  OwnedEvent last_work_;  // only for cudaStreamPerThread, which is another stream in each thread
  std::atomic<std::uint64_t> context_{0};  // the Driver::context_id of all that it holds

  std::mutex mutex_;
  QueueMemory memory_;
  Loans loans_;
  std::vector<std::unique_ptr<VendorState>> vendor_states_;

  // The number of GpuSections that have ended, and how many of those are known to have run.
  std::atomic<std::uint64_t> enqueued_{0};
  std::atomic<std::uint64_t> finished_{0};
  std::atomic<bool> shared_{false};
  std::atomic<bool> faulted_{false};
  std::atomic<magma_route_t> forced_route_{MagmaRouteAuto};
  std::atomic<magma_route_t> last_route_{MagmaRouteAuto};
  std::atomic<magma_math_t> math_;
};

// The right to put work on a queue's stream: holds its lock, with its device current.
class GpuSection {
 public:
  explicit GpuSection(Queue& queue);
  ~GpuSection();
  GpuSection(const GpuSection&) = delete;
  GpuSection& operator=(const GpuSection&) = delete;

  // Everything enqueued so far has run, and nothing more will be enqueued in this section.
  void mark_finished() { finished_ = true; }

 private:
  Queue& queue_;
  std::lock_guard<std::mutex> lock_;
  DeviceGuard guard_;
  bool finished_ = false;
};

}  // namespace pumice

struct magma_queue final : pumice::Queue {
  using Queue::Queue;
};
