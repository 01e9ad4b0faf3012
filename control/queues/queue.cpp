#include "control/queues/queue.hpp"

#include <chrono>
#include <cstring>
#include <optional>
#include <thread>
#include <tuple>
#include <utility>

#include "control/devices/driver.hpp"
#include "control/errors/error.hpp"
#include "control/memory/blocks.hpp"
#include "control/memory/readable.hpp"
#include "control/queues/cublas_pool.hpp"
#include "control/routing/settings.hpp"

namespace pumice {
namespace {

using Clock = std::chrono::steady_clock;

// Asking the stream takes about a microsecond, during which a result goes unseen: this keeps that near 1%.
constexpr std::chrono::microseconds kStreamCheckInterval{100};
// By then the cost of a system call is lost in the wait.
constexpr std::chrono::milliseconds kYieldAfter{1};
// A few microseconds of polling between looks at the clock.
constexpr int kPollsPerClockRead = 64;

void pause_briefly() {
#ifdef __x86_64__
  __builtin_ia32_pause();
#endif
}

std::uint64_t poll(const volatile std::uint64_t* word) {
  for (int attempt = 0; attempt < kPollsPerClockRead; ++attempt) {
    if (const std::uint64_t value = __atomic_load_n(word, __ATOMIC_ACQUIRE); value != 0) return value;
    pause_briefly();
  }
  return 0;
}

// Where their destructors must not call CUDA.
void abandon(std::vector<std::unique_ptr<VendorState>>& states) {
  for (auto& state : states) std::ignore = state.release();
}

}  // namespace

Queue::Queue(int device, Origin origin, Stream lent_stream, CublasHandle lent_cublas, Queue* default_queue)
    : device_(device), origin_(origin), default_queue_(default_queue), forced_route_(environment_route()) {
  if (!has_gpu()) return;
  sm_count_ = driver().sm_count(device);
  polling_suffices_ = driver().shares_managed_memory(device);
  if (origin == Origin::kOwnStream) {
    own_stream_.reset(driver().create_stream());
    stream_ = own_stream_.get();
  } else {
    stream_ = lent_stream;
    mark_shared();
  }
  if (lent_cublas != nullptr) {
    bind_shared(lent_cublas, stream_);
    cublas_ = lent_cublas;
  }
  if (origin != Origin::kDefault) take_memory();
}

Queue::~Queue() {
  if (gpu_lost_in_fork()) {
    abandon(vendor_states_);
  } else if (has_gpu()) {
    // Only a GPU has blocks, and in a forked child their lock may be held for ever.
    free_blocks_of(*this);
  }
}

void Queue::take_memory() {
  std::optional<QueueMemory> memory = take_pooled_memory(device_);
  if (!memory) {
    if (is_capturing()) fail(MAGMA_ERR_NOT_SUPPORTED, "create the queue before the graph capture begins");
    memory = QueueMemory{make_buffer(MemoryKind::kDevice, kZeroedBytes + kInitialWorkspaceBytes),
                         make_buffer(MemoryKind::kPinned, kMappedBytes)};
    driver().enqueue_fill(memory->device.get(), 0, kZeroedBytes, stream_);
    ++enqueued_;
  }
  memory_ = std::move(*memory);
  std::memset(mapped(), 0, kMappedBytes);
}

Location Queue::locate(const void* lowest, std::size_t bytes) const {
  const Location location = pumice::locate(lowest, bytes);
  // Memory from cudaMallocAsync in a capture is only an address until the graph runs, and unknown to CUDA.
  const bool in_graph = location.residency == Residency::kHost && lowest != nullptr && stream_ != nullptr &&
                        is_capturing() && !host_can_read(lowest);
  return in_graph ? Location{Residency::kDevice, device_} : location;
}

CublasHandle Queue::cublas() {
  if (cublas_ != nullptr) return cublas_;
  if (is_capturing()) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "cuBLAS cannot start during a graph capture; call magma_queue_get_cublas_handle before it");
  }
  OwnedCublas handle = take_cublas(device_);
  driver().bind_cublas(handle.get(), stream_);
  own_cublas_ = std::move(handle);
  return cublas_ = own_cublas_.get();
}

std::uint64_t Queue::wait_for_mapped(const volatile std::uint64_t* word) {
  if (!polling_suffices_) synchronize();
  if (const std::uint64_t value = poll(word); value != 0) return value;
  const Clock::time_point start = Clock::now();
  Clock::time_point checked = start;
  while (true) {
    if (const std::uint64_t value = poll(word); value != 0) return value;
    const Clock::time_point now = Clock::now();
    if (now - start > kYieldAfter) std::this_thread::yield();
    if (now - checked < kStreamCheckInterval) continue;
    checked = now;
    require_not_capturing();
    if (driver().is_idle(stream_) && poll(word) == 0) {
      faulted_ = true;
      fail(MAGMA_ERR_UNKNOWN, "the GPU finished without delivering a result");
    }
  }
}

bool Queue::stream_is_capturing() const {
  if (!has_gpu() || !driver().has_context(device_)) return false;
  // The default stream's handle means the current device's.
  const DeviceGuard guard(device_);
  return driver().is_capturing(stream_);
}

void Queue::require_not_capturing() const {
  if (is_capturing()) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "a call that waits for the queue cannot be captured in a graph; "
         "use an _async form with device data and a device or pinned result");
  }
}

void Queue::synchronize() {
  // Without a context there is no work, and waiting would make one.
  if (!has_gpu() || !driver().has_context(device_)) return;
  const DeviceGuard guard(device_);
  require_not_capturing();
  const std::uint64_t enqueued = enqueued_.load(std::memory_order_acquire);
  driver().synchronize(stream_);
  note_finished(enqueued);
}

void Queue::wait_if_busy() {
  if (default_queue_ != nullptr && default_queue_->has_unfinished_sections() && has_gpu() &&
      driver().has_context(device_)) {
    const std::uint64_t enqueued = default_queue_->enqueued_.load(std::memory_order_acquire);
    const DeviceGuard guard(device_);
    driver().wait_behind_default_stream();
    default_queue_->note_finished(enqueued);
  }
  if (may_be_busy()) synchronize();
}

// Threads that race may move the count back, which only costs a needless wait.
void Queue::note_finished(std::uint64_t enqueued) { finished_.store(enqueued, std::memory_order_release); }

void Queue::close() {
  if (!has_gpu()) return;
  const std::scoped_lock lock(mutex_);
  if (!memory_.device && !own_cublas_) return;
  std::optional<DeviceGuard> guard;
  if (driver().has_context(device_)) {
    guard.emplace(device_);
  } else {
    // CUDA has shut down, and a vendor's library may crash on being asked to free anything.
    std::ignore = own_cublas_.release();
    abandon(vendor_states_);
    faulted_ = true;
  }
  const BesideCaptures relaxed;
  // Moved to locals so that they are freed, not pooled, if the wait fails.
  const OwnedStream stream = std::move(own_stream_);
  QueueMemory memory = std::move(memory_);
  OwnedCublas handle = std::move(own_cublas_);
  cublas_ = nullptr;
  const auto states = std::exchange(vendor_states_, {});
  free_blocks_of(*this);
  if (!is_default()) {
    synchronize();
  } else if (guard) {
    driver().wait_behind_default_stream();
  }
  if (faulted_.exchange(false)) return;
  if (memory.device) pool_memory(device_, std::move(memory));
  if (handle) pool_cublas(device_, std::move(handle));
}

GpuSection::GpuSection(Queue& queue) : queue_(queue), lock_(queue.mutex_), guard_(queue.device_) {
  // Work on the default stream would ruin a capture in progress on another; asking fails without that harm.
  if (queue.stream_ == nullptr) driver().is_capturing(nullptr);
}

// Counted at the end, so that a synchronize() which sees the count also sees the work.
GpuSection::~GpuSection() {
  const std::uint64_t enqueued = queue_.enqueued_.load(std::memory_order_relaxed) + 1;
  queue_.enqueued_.store(enqueued, std::memory_order_release);
  if (finished_) queue_.note_finished(enqueued);
}

}  // namespace pumice
