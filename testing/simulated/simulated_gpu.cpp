#include "testing/simulated/simulated_gpu.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <new>
#include <utility>
#include <vector>

#include "control/devices/device.hpp"
#include "control/errors/error.hpp"

namespace pumice::test {
namespace {

constexpr int kGpus = 2;
constexpr std::size_t kCapacity = std::size_t{1} << 30;

struct Range {
  std::size_t bytes;
  Location location;
};

std::recursive_mutex state_mutex;
std::map<const std::byte*, Range> ranges;
std::map<Stream, std::vector<std::function<void()>>> pending;
std::atomic<std::size_t> live_handles{0};
thread_local int current_gpu = 0;
thread_local int chosen_gpu = 0;  // differs from the current one during a visit
thread_local int capture_mode = 0;
thread_local int depth_in_simulator = 0;

bool allocation_fails() {
  std::atomic<int>& countdown = simulation().allocations_until_failure;
  return countdown >= 0 && countdown.fetch_sub(1) == 0;
}

// Held by each simulated CUDA call. The simulator's own bookkeeping never runs out of memory.
class Entry {
 public:
  explicit Entry(bool needs_context = true) : lock_(state_mutex) {
    if (needs_context && simulation().broken) fail(MAGMA_ERR_UNKNOWN, "simulated fault");
    if (needs_context && simulation().shut_down) fail(MAGMA_ERR_UNKNOWN, "CUDA has shut down");
    if (needs_context) simulation().contexts |= 1U << current_gpu;
    ++depth_in_simulator;
  }
  ~Entry() { --depth_in_simulator; }
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;

 private:
  std::lock_guard<std::recursive_mutex> lock_;
};

void unsafe_in_a_capture() {
  if (simulation().capturing != nullptr && capture_mode != BesideCaptures::kRelaxed)
    simulation().capture_spoilt = true;
}

// Releasing succeeds once CUDA has shut down.
void end_release() { const Entry entry(!simulation().shut_down); }

template <class Handle>
Handle create_handle() {
  const Entry entry;
  if (allocation_fails()) fail(MAGMA_ERR_DEVICE_ALLOC, "simulated lack of memory");
  ++live_handles;
  return static_cast<Handle>(std::malloc(1));
}

void destroy_handle(void* handle) {
  std::free(handle);
  --live_handles;
  end_release();
}

void run(Stream stream) {
  const Entry entry;
  if (stream != nullptr && stream == simulation().capturing) std::abort();  // CUDA would ruin the capture
  for (const auto& work : std::exchange(pending[stream], {})) work();
}

class SimulatedDriver final : public Driver {
 public:
  int count_gpus() noexcept override { return kGpus; }
  void print_environment() override { std::puts("% simulated GPUs"); }
  int current_device() override { return current_gpu; }
  void set_device(int device) override {
    chosen_gpu = current_gpu = device;
    simulation().contexts |= 1U << device;
  }
  bool has_context(int device) override {
    return !simulation().shut_down && (simulation().contexts >> device & 1U) != 0;
  }
  std::uint64_t context_id(int /*device*/) override { return 1 + simulation().resets; }
  void visit_device(int device) override { current_gpu = device; }
  void end_visit() override { current_gpu = chosen_gpu; }
  GpuProperties properties(int device) override {
    return {900, 100 + device, simulation().shares_managed_memory};
  }
  Capacity capacity() override {
    return simulation().full ? Capacity{} : Capacity{kCapacity + current_gpu, 2 * kCapacity};
  }

  Mapping locate(const void* pointer) override {
    const Entry entry(false);
    const auto* address = static_cast<const std::byte*>(pointer);
    auto range = ranges.upper_bound(address);
    if (range == ranges.begin()) return {};
    --range;
    const auto offset = static_cast<std::size_t>(address - range->first);
    if (offset >= range->second.bytes) return {};
    return {range->second.location, range->second.bytes - offset};
  }

  int owner_of(const void* pointer) override { return locate(pointer).location.device; }

  void* allocate(MemoryKind kind, std::size_t bytes) override {
    const Entry entry;
    unsafe_in_a_capture();
    void* pointer = nullptr;
    if (allocation_fails() || bytes > kCapacity || posix_memalign(&pointer, 256, bytes) != 0) return nullptr;
    ++simulation().allocations;
    std::memset(pointer, 0xA5, std::min<std::size_t>(bytes, 1024));
    pretend(pointer, bytes,
            kind == MemoryKind::kDevice ? Location{Residency::kDevice, current_gpu}
                                        : Location{Residency::kPinned});
    return pointer;
  }

  void deallocate(MemoryKind /*kind*/, void* pointer) override {
    simulation().full = false;
    const Entry entry(false);
    unsafe_in_a_capture();
    for (auto& [stream, work] : pending) {
      if (simulation().broken || simulation().shut_down) work.clear();
      if (!work.empty() && (stream == nullptr || stream != simulation().capturing)) run(stream);
    }
    forget(pointer);
    std::free(pointer);
    end_release();
  }

  void enqueue_copy(void* to, const void* from, const CopyShape& shape, Stream stream) override {
    const Entry entry;
    require_one_mapping(to, ((shape.count - 1) * shape.to_pitch) + shape.run_bytes);
    require_one_mapping(from, ((shape.count - 1) * shape.from_pitch) + shape.run_bytes);
    enqueue(stream, [=] {
      for (std::size_t i = 0; i < shape.count; ++i) {
        std::memcpy(static_cast<char*>(to) + (i * shape.to_pitch),
                    static_cast<const char*>(from) + (i * shape.from_pitch), shape.run_bytes);
      }
    });
  }

  void enqueue_fill(void* to, int value, std::size_t bytes, Stream stream) override {
    const Entry entry;
    require_one_mapping(to, bytes);
    enqueue(stream, [=] { std::memset(to, value, bytes); });
  }

  Stream create_stream() override { return create_handle<Stream>(); }

  void destroy(Stream stream) override {
    const Entry entry(false);
    pending.erase(stream);
    destroy_handle(stream);
  }

  void synchronize(Stream stream) override {
    ++simulation().synchronizations;
    run(stream);
  }

  void wait_behind_default_stream() override { synchronize(nullptr); }

  bool is_idle(Stream stream) override {
    run(stream);
    return true;
  }

  bool is_capturing(Stream stream) override {
    simulation().contexts |= 1U << current_gpu;
    if (simulation().capturing == nullptr) return false;
    if (stream == nullptr || stream == legacy_stream())
      fail(MAGMA_ERR_NOT_SUPPORTED, "the default stream during a capture");
    return stream == simulation().capturing;
  }

  int exchange_capture_mode(int mode) noexcept override { return std::exchange(capture_mode, mode); }

  magma_event_t create_event(bool /*timed*/) override { return create_handle<magma_event_t>(); }
  void destroy(magma_event_t event) override { destroy_handle(event); }
  void record_event(magma_event_t /*event*/, Stream stream) override { run(stream); }
  bool has_happened(magma_event_t /*event*/) override {
    const Entry entry;
    return true;
  }
  void synchronize_event(magma_event_t /*event*/) override {}
  void wait_for_event(Stream /*stream*/, magma_event_t /*event*/) override {}

  bool can_load(VendorLibrary library) override {
    return library == VendorLibrary::kCublas || simulation().has_cusolver;
  }
  CublasHandle create_cublas() override {
    unsafe_in_a_capture();
    return create_handle<CublasHandle>();
  }
  void share_cublas(CublasHandle /*handle*/, Stream /*stream*/) override {}
  void reset_cublas(CublasHandle /*handle*/, Stream /*stream*/) override {}
  void destroy(CublasHandle handle) override {
    if (simulation().shut_down) std::abort();  // as cuBLAS may
    if (simulation().capturing != nullptr) simulation().capture_spoilt = true;
    destroy_handle(handle);
  }

 private:
  void require_one_mapping(const void* lowest, std::size_t bytes) {
    const Mapping mapping = locate(lowest);
    if (mapping.location.residency != Residency::kHost && bytes > mapping.bytes_on)
      fail(MAGMA_ERR_ILLEGAL_VALUE, "the range leaves its mapping");
  }
};

}  // namespace

Simulation& simulation() {
  static Simulation instance;
  return instance;
}

std::size_t live_resources() {
  const Entry entry(false);
  return ranges.size() + live_handles;
}

void enqueue(Stream stream, std::function<void()> work) {
  const Entry entry;
  pending[stream].push_back(std::move(work));
}

void pretend(const void* start, std::size_t bytes, Location location) {
  const Entry entry(false);
  ranges[static_cast<const std::byte*>(start)] = {bytes, location};
}

void forget(const void* start) {
  const Entry entry(false);
  ranges.erase(static_cast<const std::byte*>(start));
}

// The linker sends the library's host allocations here (--wrap).
extern "C" {
void* __real__Znwm(std::size_t bytes);
int __real_posix_memalign(void** pointer, std::size_t alignment, std::size_t bytes);

void* __wrap__Znwm(std::size_t bytes) {
  if (depth_in_simulator == 0 && allocation_fails()) throw std::bad_alloc();
  return __real__Znwm(bytes);
}

int __wrap_posix_memalign(void** pointer, std::size_t alignment, std::size_t bytes) {
  if (depth_in_simulator == 0 && (bytes > simulation().most_host_bytes || allocation_fails())) return ENOMEM;
  return __real_posix_memalign(pointer, alignment, bytes);
}
}

}  // namespace pumice::test

pumice::Driver* pumice::built_driver() {
  static test::SimulatedDriver instance;
  return &instance;
}
