// Where an algorithm runs: on a stream of the GPU, or on some threads of the CPU.
#pragma once

#include "control/queues/queue.hpp"
#include "control/routing/routing.hpp"

namespace pumice {

// An algorithm describes each step as a job, a plain struct from a family's ops/. The family's cpu/ and cuda/
// declare run_on_cpu and run_on_gpu for it in the job's namespace, and run() picks one of the two.
class Executor {
 public:
  Executor(Queue& queue, Route route) : queue_(&queue), route_(route) {}

  [[nodiscard]] Route route() const { return route_; }
  [[nodiscard]] bool on_gpu() const { return route_.processor == Processor::kGpu; }
  [[nodiscard]] int threads() const { return route_.threads; }
  [[nodiscard]] Queue& queue() const { return *queue_; }
  [[nodiscard]] Stream stream() const { return queue_->stream(); }

  // The CPU has done the job when this returns. The GPU has it on its stream.
  template <class Job>
  auto run(const Job& job) const {
    return on_gpu() ? run_on_gpu(*this, job) : run_on_cpu(*this, job);
  }

 private:
  Queue* queue_;
  Route route_;
};

}  // namespace pumice
