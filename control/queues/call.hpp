// One call on a queue: everything an entry point does between checking its arguments and running an engine.
//
//   Call call("magma_snrm2", queue, Work::kReduction, {{x, 2, span_bytes}}, n, n * sizeof(float));
//   x = call.reach(0, x, span_bytes);
//   call.run(job);
#pragma once

#include <array>
#include <mutex>
#include <optional>

#include "control/memory/memory.hpp"
#include "control/memory/transfer.hpp"
#include "control/queues/executor.hpp"

namespace pumice {

enum class Work : std::uint8_t {
  kReduction,  // obeys a forced route, so its operands go through Call::reach
  kStreaming,  // touches each element about once
  kBlas,       // reuses its operands, so pinned data stays on the CPU rather than cross the bus many times
};

struct Operand {
  const void* data;       // its lowest address; NULL for an operand that this call will not touch
  int argument;           // its place among the routine's arguments, for error reports
  std::size_t bytes = 1;  // from `data` to the end of its last entry, gaps included
};

inline constexpr std::size_t kMaxOperands = 5;

// Where a call's operands live, and on which queue it runs.
struct Placement {
  // Throws for device memory of another GPU than the queue's.
  Placement(magma_queue_t given, std::initializer_list<Operand> operands)
      : Placement(given, operands.begin(), operands.size()) {}
  // With `found`, for any number of operands. Their locations go there, and not to `locations`.
  Placement(magma_queue_t given, const Operand* operands, std::size_t count, Location* found = nullptr);

  Queue* queue = nullptr;
  Residency residency = Residency::kHost;  // the greatest, which decides the route
  std::array<Location, kMaxOperands> locations;
};

// The right to put work on a queue's stream: holds its lock, with its device current.
class GpuSection {
 public:
  explicit GpuSection(Queue& queue);
  ~GpuSection();

  // Everything enqueued so far has run, and nothing more will be enqueued in this section.
  void mark_finished() { finished_ = true; }

 private:
  Queue& queue_;
  std::lock_guard<std::recursive_mutex> lock_;
  DeviceGuard guard_;
  bool finished_ = false;
};

class Call : public Executor {
 public:
  // `size` (elements) is for the log and `bytes` (all that is read or written) for the routing rule. A
  // reduction's result is not an operand. On the GPU the queue stays locked, with its device current, until
  // the Call ends. On the CPU the queue's earlier work has finished and nothing is locked.
  Call(const char* routine, magma_queue_t queue, Work work, std::initializer_list<Operand> operands,
       std::int64_t size, std::int64_t bytes);
  // On a route that the driver chose. Bringing each operand within that processor's reach is the driver's
  // task, so device memory may stand beside ordinary host memory. On the GPU, vendors may allocate and wait
  // in it.
  Call(const char* routine, const Placement& placement, Route route, std::int64_t size);
  ~Call();

  // `operand` is its place in the constructor's list.
  [[nodiscard]] bool reaches(std::size_t operand) const {
    const Residency residency = placement_.locations[operand].residency;
    return on_gpu() ? gpu_reaches(residency) : cpu_reaches(residency);
  }
  // Whether the chosen processor can use memory that is no operand, such as a result.
  [[nodiscard]] bool reaches(const void* lowest, std::size_t bytes) const;

  // The `bytes` from `lowest` on, where the chosen processor can read them: `lowest` itself, unless a forced
  // route needs a copy. That lives as long as the Call and has the same address modulo 256.
  template <class T>
  const T* reach(std::size_t operand, const T* lowest, std::size_t bytes) {
    if (reaches(operand)) return lowest;
    return reinterpret_cast<const T*>(stage(operand, reinterpret_cast<const std::byte*>(lowest), bytes));
  }

  // Writes bytes computed on the host to memory of any residency, after the queue's earlier work. Blocks.
  void deliver(void* result, const void* host_value, std::size_t bytes);

  // Says that the GPU has finished all this call enqueued (its result has arrived), which saves a later
  // CPU route from asking CUDA. Optional.
  void mark_finished() {
    if (section_) section_->mark_finished();
  }

 private:
  Call(const char* routine, const Placement& placement, Work work, std::initializer_list<Operand> operands,
       std::int64_t size, std::int64_t bytes);
  void open(const char* routine, std::int64_t size);
  const std::byte* stage(std::size_t operand, const std::byte* lowest, std::size_t bytes);

  Placement placement_;
  std::optional<BesideCaptures> relaxed_;
  std::optional<GpuSection> section_;
  std::array<Buffer, kMaxOperands> staged_;
  // The log's line waits for the end of the call, when it is known whose arithmetic ran.
  const char* logged_routine_ = nullptr;
  std::int64_t logged_size_ = 0;
};

}  // namespace pumice
