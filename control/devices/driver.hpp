// What the run time needs from CUDA. The rest of control/ is the same in every build, and can be tested on a
// simulated GPU. Each function throws an Error if CUDA fails, and acts on the current device unless given
// one.
#pragma once

#include "control/devices/device.hpp"

namespace pumice {

// `count` runs of `run_bytes` each, their starts a pitch apart.
struct CopyShape {
  std::size_t run_bytes;
  std::size_t count = 1;
  std::size_t to_pitch = 0;
  std::size_t from_pitch = 0;

  [[nodiscard]] std::size_t bytes() const { return run_bytes * count; }
};

struct GpuProperties {
  int architecture;  // 900 for sm_90
  int sm_count;
  bool shares_managed_memory;  // else the host may touch managed memory only after it has synchronised
};

// What CUDA knows of one address.
struct Mapping {
  Location location;
  std::size_t bytes_on = 0;  // from that address to the end of its allocation or registration
};

enum class VendorLibrary : std::uint8_t { kCublas, kCusolver };

// It has no virtual destructor, so that the one instance outlives every static object.
class Driver {
 public:
  static constexpr int kLostInFork = -1;

  // Or kLostInFork, in the child of a process that had used CUDA. Makes no context.
  virtual int count_gpus() noexcept = 0;
  // For magma_print_environment: versions, and the GPUs or why there are none.
  virtual void print_environment() = 0;
  virtual int current_device() = 0;
  virtual void set_device(int device) = 0;
  // False too once CUDA has shut down, as the process exits.
  virtual bool has_context(int device) = 0;
  // Of the device's primary context, which a reset replaces; 0 if there is none. Makes no context.
  virtual std::uint64_t context_id(int device) = 0;
  // For a thread with no context: set_device, without making it the thread's choice; and the way back.
  virtual void visit_device(int device) = 0;
  virtual void end_visit() = 0;
  virtual GpuProperties properties(int device) = 0;
  virtual Capacity capacity() = 0;

  // Makes no context.
  virtual Mapping locate(const void* pointer) = 0;
  // The device whose context allocated the memory, or kNoDevice.
  virtual int owner_of(const void* pointer) = 0;
  // Of kind kPinned or kDevice; NULL when there is not enough.
  virtual void* allocate(MemoryKind kind, std::size_t bytes) = 0;
  // Waits for all work that may use the memory.
  virtual void deallocate(MemoryKind kind, void* pointer) = 0;
  virtual void enqueue_copy(void* to, const void* from, const CopyShape& shape, Stream stream) = 0;
  virtual void enqueue_fill(void* to, int value, std::size_t bytes, Stream stream) = 0;

  virtual Stream create_stream() = 0;
  virtual void destroy(Stream stream) = 0;
  virtual void synchronize(Stream stream) = 0;
  // Waits for the default stream's work, even while a capture bars that stream.
  virtual void wait_behind_default_stream() = 0;
  virtual bool is_idle(Stream stream) = 0;
  // Throws for the default stream while a blocking stream is being captured, and leaves that capture valid.
  virtual bool is_capturing(Stream stream) = 0;

  // Sets the calling thread's cudaStreamCaptureMode, and returns the one before.
  virtual int exchange_capture_mode(int mode) noexcept = 0;

  virtual magma_event_t create_event(bool timed) = 0;
  virtual void destroy(magma_event_t event) = 0;
  virtual void record_event(magma_event_t event, Stream stream) = 0;
  virtual bool has_happened(magma_event_t event) = 0;
  virtual void synchronize_event(magma_event_t event) = 0;
  virtual void wait_for_event(Stream stream, magma_event_t event) = 0;

  // Loads it, if it can.
  virtual bool can_load(VendorLibrary library) = 0;
  virtual CublasHandle create_cublas() = 0;
  // Gives it the settings of a new one, on `stream`.
  virtual void reset_cublas(CublasHandle handle, Stream stream) = 0;
  // Binds a handle that the caller lends or takes, and so other queues and threads may be using. One that is
  // bound there already keeps any workspace that the caller gave it. Throws if the caller's cuBLAS may be
  // another library than ours.
  virtual void share_cublas(CublasHandle handle, Stream stream) = 0;
  // Waits for the whole device, and so spoils any capture on it.
  virtual void destroy(CublasHandle handle) = 0;
};

// NULL in a build without CUDA.
Driver* built_driver();
// Only where has_gpu().
inline Driver& driver() { return *built_driver(); }

}  // namespace pumice
