#include "control/queues/queue.hpp"

#include <sched.h>

#include <chrono>
#include <cstring>
#include <map>
#include <utility>

#include "control/memory/memory.hpp"
#include "control/memory/scratch.hpp"
#include "control/queues/call.hpp"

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

std::uint64_t poll(const volatile std::uint64_t* word) {
  for (int attempt = 0; attempt < kPollsPerClockRead; ++attempt) {
    if (const std::uint64_t value = __atomic_load_n(word, __ATOMIC_ACQUIRE); value != 0) return value;
#ifdef __x86_64__
    __builtin_ia32_pause();
#endif
  }
  return 0;
}

int gpu_of(const Queue& queue) {
  if (queue.device() == kNoDevice) fail(MAGMA_ERR_NOT_SUPPORTED, "the host queue has no GPU");
  return queue.device();
}

struct StateDeleter {
  void operator()(VendorState* state) const noexcept {
    if (!gpu_resources_are_gone()) delete state;
  }
};

// What close() gives up.
struct Resources {
  OwnedStream stream;
  QueueMemory memory;
  OwnedCublas cublas;
  std::map<VendorState* (*)(Queue&), std::unique_ptr<VendorState, StateDeleter>> states;
};

}  // namespace

struct Queue::Owned {
  std::recursive_mutex mutex;  // a copy inside a Call may find that the device has been reset
  Resources resources;
  OwnedEvent last_work;  // only for cudaStreamPerThread, which is another stream in each thread
};

Queue::Queue(int device)
    : device_(device),
      forced_route_(device == kNoDevice ? MagmaRouteCPU : default_route.load()),
      math_(default_math.load()) {
  if (is_on_gpu()) {
    const GpuProperties gpu = driver().properties(device);
    sm_count_ = gpu.sm_count;
    polling_suffices_ = gpu.shares_managed_memory;
    mark_shared();
  }
  owned_ = new Owned;
}

Queue::Queue(Queue& default_queue, const Lent* lent) : Queue(default_queue.device()) {
  default_queue_ = &default_queue;
  if (!has_gpu()) return;
  default_queue.follow_context();
  shared_ = lent != nullptr;
  if (lent == nullptr) owned_->resources.stream.reset(driver().create_stream());
  stream_ = lent != nullptr ? lent->stream : owned_->resources.stream.get();
  cublas_ = lent != nullptr ? lent->cublas : nullptr;
  if (cublas_ != nullptr) driver().share_cublas(cublas_, stream_);
  context_ = driver().context_id(device_);
  ensure_memory();
  if (stream_ == per_thread_stream()) owned_->last_work.reset(driver().create_event(/*timed=*/false));
  if (orders_threads()) driver().record_event(owned_->last_work.get(), stream_);
}

Queue::~Queue() {
  free_idle_blocks_of(this);
  delete owned_;
}

void Queue::ensure_memory() {
  if (zeroed() != nullptr) return;
  QueueMemory memory = pools_of(device_).queue_memory.take();
  if (!memory.device) {
    if (is_capturing()) fail(MAGMA_ERR_NOT_SUPPORTED, "create the queue before the graph capture begins");
    memory.device = make_buffer(MemoryKind::kDevice, kZeroedBytes + kInitialWorkspaceBytes);
    memory.mapped = make_buffer(MemoryKind::kPinned, kMappedBytes);
    driver().enqueue_fill(memory.device.get(), 0, kZeroedBytes, stream_);
    ++enqueued_;
  }
  owned_->resources.memory = std::move(memory);
  std::memset(mapped(), 0, kMappedBytes);
}

std::byte* Queue::zeroed() const { return owned_->resources.memory.device.get(); }

std::byte* Queue::mapped() const { return owned_->resources.memory.mapped.get(); }

VendorState& Queue::state_made_by(VendorState* (*make)(Queue&)) {
  auto& state = owned_->resources.states[make];
  if (state) return *state;
  const BesideCaptures relaxed;
  state.reset(make(*this));
  return *state;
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
  const BesideCaptures relaxed;
  OwnedCublas handle = pools_of(device_).cublas.take();
  if (!handle) handle.reset(driver().create_cublas());
  driver().reset_cublas(handle.get(), stream_);
  cublas_ = handle.get();
  owned_->resources.cublas = std::move(handle);
  return cublas_;
}

std::uint64_t Queue::wait_for_mapped(const volatile std::uint64_t* word) {
  if (!polling_suffices_) synchronize();
  if (const std::uint64_t value = poll(word); value != 0) return value;
  const Clock::time_point start = Clock::now();
  for (Clock::time_point checked = start;;) {
    if (const std::uint64_t value = poll(word); value != 0) return value;
    const Clock::time_point now = Clock::now();
    if (now - start > kYieldAfter) sched_yield();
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
  return is_on_gpu() && driver().has_context(device_) &&
         (is_default() || context_ == driver().context_id(device_));
}

// Whether calls are ordered by last_work. In a capture, the graph orders them.
bool Queue::orders_threads() const { return owned_->last_work && !driver().is_capturing(stream_); }

bool Queue::is_capturing() const {
  if (!is_shared() || !has_stream()) return false;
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
  const std::uint64_t enqueued = enqueued_;
  driver().synchronize(stream_);
  if (owned_->last_work) driver().synchronize_event(owned_->last_work.get());
  finished_.store(enqueued, std::memory_order_release);
}

void Queue::wait_if_busy() {
  const std::uint64_t before = is_default() ? 0 : default_queue_->enqueued_.load();
  if (!is_default() && before != default_queue_->finished_ && has_gpu() && driver().has_context(device_)) {
    const DeviceGuard guard(device_);
    driver().wait_behind_default_stream();
    default_queue_->finished_ = before;
  }
  if (is_shared() || enqueued_ != finished_) synchronize();
}

// A default queue answers for its device's pools too. After cudaDeviceReset it forgets what they all held.
void Queue::follow_context() {
  const std::uint64_t context = driver().context_id(device_);
  if (std::uint64_t none = 0; context_ == context || context_.compare_exchange_strong(none, context)) return;
  const std::scoped_lock lock(owned_->mutex);
  if (context_ == context) return;
  const ContextIsGone gone;
  forget_resources();
  empty_pools_of(device_);
  context_ = context;
}

void Queue::ready_stream() {
  if (is_default()) return follow_context();
  if (context_ != driver().context_id(device_))
    fail(MAGMA_ERR_UNKNOWN, "the queue's device has been reset, or CUDA has shut down; create a new queue");
  if (orders_threads()) driver().wait_for_event(stream_, owned_->last_work.get());
}

// Under the lock.
void Queue::forget_resources() {
  const ContextIsGone gone;
  owned_->resources = {};
  owned_->last_work.reset();
  cublas_ = nullptr;
  free_idle_blocks_of(this);
  faulted_ = false;
}

void Queue::close() {
  if (!has_gpu()) return;
  const std::scoped_lock lock(owned_->mutex);
  if (is_default()) follow_context();
  if (zeroed() == nullptr && !owned_->resources.cublas) return;
  // The device was reset, or CUDA has shut down.
  if (!has_stream()) return forget_resources();
  const DeviceGuard guard(device_);
  const BesideCaptures relaxed;
  // A local, so that they are freed, not pooled, if the wait fails.
  Resources closing = std::exchange(owned_->resources, {});
  cublas_ = nullptr;
  free_idle_blocks_of(this);
  is_default() ? driver().wait_behind_default_stream() : synchronize();
  if (faulted_.exchange(false)) return;
  if (closing.memory.device) pools_of(device_).queue_memory.put(std::move(closing.memory));
  if (!closing.cublas) return;
  driver().reset_cublas(closing.cublas.get(), nullptr);
  pools_of(device_).cublas.put(std::move(closing.cublas));
}

GpuSection::GpuSection(Queue& queue) : queue_(queue), lock_(queue.owned_->mutex), guard_(gpu_of(queue)) {
  // Work on the default stream would invalidate a capture on another stream. This query fails harmlessly
  // instead.
  if (queue.is_on_default_stream()) driver().is_capturing(nullptr);
  queue.ready_stream();
}

// Counted at the end, so that a synchronize() which sees the count also sees the work.
GpuSection::~GpuSection() {
  cleaning_up([&] {
    if (queue_.orders_threads()) driver().record_event(queue_.owned_->last_work.get(), queue_.stream_);
  });
  const std::uint64_t enqueued = queue_.enqueued_.load(std::memory_order_relaxed) + 1;
  queue_.enqueued_.store(enqueued, std::memory_order_release);
  if (finished_) queue_.finished_.store(enqueued, std::memory_order_release);
}

}  // namespace pumice
