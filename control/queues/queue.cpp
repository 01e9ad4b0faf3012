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
#include "control/memory/staged_copy.hpp"
#include "control/queues/cublas_pool.hpp"
#include "control/routing/settings.hpp"

namespace pumice {
namespace {

using Clock = std::chrono::steady_clock;

// Querying the stream takes about a microsecond, during which a result is not noticed. This keeps that near
// 1% of the time.
constexpr std::chrono::microseconds kStreamCheckInterval{100};
// By then the cost of a system call is negligible next to the wait.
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

int gpu_of(const Queue& queue) {
  if (queue.device() == kNoDevice) fail(MAGMA_ERR_NOT_SUPPORTED, "the host queue has no GPU");
  return queue.device();
}

// Where their destructors must not call CUDA.
void abandon(std::vector<std::unique_ptr<VendorState>>& states) {
  for (auto& state : states) std::ignore = state.release();
  states.clear();
}

}  // namespace

Queue::Queue(int device, Origin origin, Stream lent_stream, CublasHandle lent_cublas, Queue* default_queue)
    : device_(device),
      origin_(origin),
      default_queue_(default_queue),
      forced_route_(device == kNoDevice ? MagmaRouteCPU : environment_route()),
      math_(environment_math()) {
  if (device == kNoDevice || !has_gpu()) return;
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
  if (origin == Origin::kDefault) return;
  context_ = driver().context_id(device);
  take_memory();
  if (stream_ == per_thread_stream()) last_work_.reset(driver().create_event(/*timed=*/false));
  if (orders_threads()) driver().record_event(last_work_.get(), stream_);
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
  if (device_ == kNoDevice) return {};
  const Location location = pumice::locate(lowest, bytes);
  // Memory from cudaMallocAsync in a capture is only an address until the graph runs, and unknown to CUDA.
  const bool in_graph = location.residency == Residency::kHost && lowest != nullptr &&
                        !is_on_default_stream() && is_capturing() && !host_can_read(lowest);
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

bool Queue::has_stream() const {
  return device_ != kNoDevice && has_gpu() && driver().has_context(device_) &&
         (is_default() || context_ == driver().context_id(device_));
}

bool Queue::orders_threads() const { return last_work_ && !driver().is_capturing(stream_); }

bool Queue::stream_is_capturing() const {
  if (!has_stream()) return false;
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
  if (!has_stream()) return;
  const DeviceGuard guard(device_);
  require_not_capturing();
  const std::uint64_t enqueued = enqueued_.load(std::memory_order_acquire);
  driver().synchronize(stream_);
  if (last_work_) driver().synchronize_event(last_work_.get());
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

void Queue::follow_context() {
  if (!has_gpu()) return;
  const std::uint64_t context = driver().context_id(device_);
  // Only a reset takes the lock, which the thread may be holding otherwise.
  if (std::uint64_t known = 0; context_.compare_exchange_strong(known, context) || known == context) return;
  const std::scoped_lock lock(mutex_);
  move_to_context(context);
}

void Queue::require_context(std::uint64_t context) const {
  if (context != context_)
    fail(MAGMA_ERR_UNKNOWN, "the queue's device has been reset, or CUDA has shut down; create a new queue");
}

void Queue::ready_stream() {
  is_default() ? follow_context() : require_context(driver().context_id(device_));
  if (orders_threads()) driver().wait_for_event(stream_, last_work_.get());
}

void Queue::move_to_context(std::uint64_t context) {
  if (context_ == context) return;
  if (context_ != 0) {
    const ContextIsGone gone;
    forget_resources();
    empty_memory_pool(device_);
    empty_cublas_pool(device_);
    free_staging_buffers();
  }
  context_ = context;
}

void Queue::forget_resources() {
  const ContextIsGone gone;
  own_stream_.reset();
  own_cublas_.reset();
  cublas_ = nullptr;
  last_work_.reset();
  memory_ = {};
  abandon(vendor_states_);
  free_blocks_of(*this);
  faulted_ = false;
}

void Queue::close() {
  if (!has_gpu()) return;
  if (is_default()) follow_context();
  const std::scoped_lock lock(mutex_);
  if (!memory_.device && !own_cublas_) return;
  // The device was reset, or CUDA has shut down.
  if (!has_stream()) return forget_resources();
  const DeviceGuard guard(device_);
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
  } else {
    driver().wait_behind_default_stream();
  }
  if (faulted_.exchange(false)) return;
  if (memory.device) pool_memory(device_, std::move(memory));
  if (handle) pool_cublas(device_, std::move(handle));
}

GpuSection::GpuSection(Queue& queue) : queue_(queue), lock_(queue.mutex_), guard_(gpu_of(queue)) {
  // Work on the default stream would invalidate a capture on another stream. This query fails harmlessly
  // instead.
  if (queue.is_on_default_stream()) driver().is_capturing(nullptr);
  const std::uint64_t context = driver().context_id(queue.device_);
  queue.is_default() ? queue.move_to_context(context) : queue.require_context(context);
  if (queue.orders_threads()) driver().wait_for_event(queue.stream_, queue.last_work_.get());
}

// Counted at the end, so that a synchronize() which sees the count also sees the work.
GpuSection::~GpuSection() {
  cleaning_up([&] {
    if (queue_.orders_threads()) driver().record_event(queue_.last_work_.get(), queue_.stream_);
  });
  const std::uint64_t enqueued = queue_.enqueued_.load(std::memory_order_relaxed) + 1;
  queue_.enqueued_.store(enqueued, std::memory_order_release);
  if (finished_) queue_.note_finished(enqueued);
}

}  // namespace pumice
