// Memory that an algorithm borrows on its executor's processor, until the end of a scope.
//
//   Scratch scratch(executor);
//   T* copy = scratch.take<T>(count);
#pragma once

#include <cstddef>
#include <list>

#include "control/memory/host_room.hpp"
#include "control/memory/workspace.hpp"
#include "control/queues/executor.hpp"

namespace pumice {

class Scratch {
 public:
  explicit Scratch(const Executor& executor) : on_gpu_(executor.on_gpu()), device_(executor.queue()) {}

  // Aligned for any vector, with any contents. Throws if the memory is lacking.
  template <class T>
  T* take(std::size_t count) {
    if (on_gpu_) return device_.take<T>(count);
    return reinterpret_cast<T*>(host_.emplace_back((count + 1) * sizeof(T)).data());
  }

 private:
  bool on_gpu_;
  Workspace device_;
  std::list<HostRoom> host_;
};

}  // namespace pumice
