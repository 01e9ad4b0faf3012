// Where an algorithm runs: on a stream of the GPU, or on some threads of the CPU.
#pragma once

#include "control/errors/error.hpp"
#include "control/queues/queue.hpp"
#include "control/threads/parallel.hpp"

namespace pumice {

// Without CUDA no call is routed to a GPU, and code under `if constexpr (kWithCuda)` needs no definitions.
#ifdef PUMICE_WITHOUT_CUDA
inline constexpr bool kWithCuda = false;
#else
inline constexpr bool kWithCuda = true;
#endif

// An algorithm describes each step as a job, a plain struct from a family's ops/. The family's cpu/ and cuda/
// declare run_on_cpu and run_on_gpu for it in the job's namespace, and run() picks one of the two.
class Executor {
 public:
  Executor(Queue& queue, Route route)
      : queue_(&queue), route_(route), stream_(queue.stream()), math_(queue.math()) {}

  [[nodiscard]] Route route() const { return route_; }
  [[nodiscard]] bool on_gpu() const { return route_.processor == Processor::kGpu; }
  [[nodiscard]] int threads() const { return route_.threads; }
  // Whether routines that a vendor's library has are to run on it.
  [[nodiscard]] bool uses_vendor() const { return math_ == MagmaMathVendor; }
  [[nodiscard]] Queue& queue() const { return *queue_; }
  [[nodiscard]] Stream stream() const { return stream_; }
  // Whether another stream works for the same queue meanwhile. The queue's scratch memory serves only one.
  [[nodiscard]] bool overlaps() const { return overlaps_; }

  [[nodiscard]] Executor overlapping_on(Stream stream) const {
    Executor lane = *this;
    lane.stream_ = stream;
    lane.overlaps_ = true;
    return lane;
  }

  // The threads for one step of a call: all of them if its work_of() pays for them, else one.
  [[nodiscard]] Team team_for(std::int64_t work) const { return {threads_for(work, threads()), work}; }
  // One host thread beside this executor, for the steps and the scratch memory that stay on the host.
  [[nodiscard]] Executor host() const { return {*queue_, {Processor::kCpu, 1}}; }

  // The CPU has done the job when this returns. The GPU has it on its stream.
  template <class Job>
  auto run(const Job& job) const {
    if (!on_gpu()) return run_on_cpu(*this, job);
    if constexpr (kWithCuda) return run_on_gpu(*this, job);
    fail(MAGMA_ERR_NOT_SUPPORTED, "this library was built without CUDA");
  }

  // Returns once the queue's earlier work, and every job so far, has run.
  void finish() const {
    if (on_gpu()) queue_->synchronize();
  }

 private:
  Queue* queue_;
  Route route_;
  Stream stream_;
  magma_math_t math_;
  bool overlaps_ = false;
};

}  // namespace pumice
