// A host array, such as pivots or tau, where an executor's jobs can read it until the end of the scope.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::dense {

template <class T>
class WithinReach {
 public:
  WithinReach(const Executor& executor, const T* on_host, std::int64_t count)
      : scratch_(executor), data_(on_host) {
    if (!executor.on_gpu()) return;
    T* copy = scratch_.take<T>(count);
    vendor::transfer(executor, on_host, copy, count);
    data_ = copy;
  }

  [[nodiscard]] const T* data() const { return data_; }

 private:
  Scratch scratch_;
  const T* data_;
};

}  // namespace pumice::dense
