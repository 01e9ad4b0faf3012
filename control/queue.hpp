// A queue: a stream, and what kernels on that stream need. Entry points reach it through a Call.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

#include "control/device.hpp"
#include "control/scratch.hpp"
#include "pumice_types.h"

namespace pumice {

using Stream = CUstream_st*;
using CublasHandle = cublasContext*;

class Queue {
 public:
  enum class Origin : std::uint8_t { kOwnStream, kLentStream, kDefault };

  // `device` must be current, except for a default queue, which takes its scratch on first use.
  Queue(int device, Origin origin, Stream lent_stream, CublasHandle lent_cublas);
  ~Queue();
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  // ---- For GPU engines, inside a Call on the GPU (the queue is locked and its device is current) ----

  [[nodiscard]] int device() const { return device_; }
  [[nodiscard]] int sm_count() const { return sm_count_; }
  [[nodiscard]] Stream stream() const { return stream_; }
  // Made on first use and bound to the stream. Use it through a CublasScope (control/cuda_status.hpp).
  CublasHandle cublas();

  // kZeroedBytes of device memory, 256-byte aligned, that every kernel finds zero and must leave zero.
  [[nodiscard]] std::byte* zeroed() const { return scratch_.device.get(); }
  // At least `bytes` of device memory, 256-byte aligned, with any contents. Growing gives a new buffer and
  // keeps the old one alive. Throws if it must grow while out of memory or capturing.
  std::byte* workspace(std::size_t bytes) {
    return bytes <= workspace_bytes_ ? workspace_ : grow_workspace(bytes);
  }

  // kMailboxBytes of pinned memory, 256-byte aligned, at one address for host and device. Zero at creation.
  [[nodiscard]] std::byte* mailbox() const { return scratch_.mailbox.get(); }
  // 1, 2, 3, ...
  std::uint64_t next_ticket() { return ++last_ticket_; }
  // Returns, with acquire ordering, once a kernel has stored `ticket` in `word`. Throws if the stream faults,
  // or runs dry without that store.
  void wait_for_ticket(const volatile std::uint64_t* word, std::uint64_t ticket);

  // Free unless the caller can reach the stream.
  [[nodiscard]] bool is_capturing() const { return is_shared() && stream_is_capturing(); }
  // Call it before enqueuing work that the host will wait for: nothing runs during a capture.
  void require_not_capturing() const;

  // ---- For the rest of control/ and the run time's entry points ----

  // Waits for the stream. Needs no lock.
  void synchronize();
  // False only when the stream is known to be idle.
  [[nodiscard]] bool may_be_busy() const {
    return is_shared() ||
           enqueued_.load(std::memory_order_acquire) != finished_.load(std::memory_order_acquire);
  }
  // From now on the caller may put work on the stream, or capture it, unseen.
  void mark_shared() { shared_.store(true, std::memory_order_release); }
  [[nodiscard]] bool is_shared() const { return shared_.load(std::memory_order_acquire); }
  [[nodiscard]] bool is_default() const { return origin_ == Origin::kDefault; }

  [[nodiscard]] magma_route_t forced_route() const { return forced_route_.load(std::memory_order_relaxed); }
  void force_route(magma_route_t route) { forced_route_.store(route, std::memory_order_relaxed); }
  [[nodiscard]] magma_route_t last_route() const { return last_route_.load(std::memory_order_relaxed); }
  void record_route(magma_route_t route) { last_route_.store(route, std::memory_order_relaxed); }

  // Waits for the stream, then gives up the handle, the stream and the scratch. Throws the first error after
  // releasing everything. A default queue can be used again afterwards.
  void close();

 private:
  friend class GpuSection;

  void take_scratch();
  std::byte* grow_workspace(std::size_t bytes);
  [[nodiscard]] bool stream_is_capturing() const;
  void note_finished(std::uint64_t enqueued);
  void release(bool reusable);

  int device_;
  Origin origin_;
  int sm_count_ = 0;
  Stream stream_ = nullptr;
  CublasHandle cublas_ = nullptr;
  bool owns_cublas_ = false;

  std::mutex mutex_;
  Scratch scratch_;
  std::vector<Buffer> grown_workspaces_;
  std::byte* workspace_ = nullptr;
  std::size_t workspace_bytes_ = 0;
  std::uint64_t last_ticket_ = 0;

  // The number of GpuSections that have ended, and how many of those are known to have run.
  std::atomic<std::uint64_t> enqueued_{0};
  std::atomic<std::uint64_t> finished_{0};
  std::atomic<bool> shared_{false};
  std::atomic<bool> faulted_{false};
  std::atomic<magma_route_t> forced_route_{MagmaRouteAuto};
  std::atomic<magma_route_t> last_route_{MagmaRouteAuto};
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
