// Pivots, tau and info between the host and an executor's memory.
#pragma once

#include "control/devices/driver.hpp"
#include "control/memory/scratch.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::dense {

// A host array where the executor's jobs can read it until the end of the scope.
template <class T>
class WithinReach {
 public:
  WithinReach(const Executor& executor, const T* on_host, std::int64_t count)
      : scratch_(executor), data_(on_host) {
    if (!executor.on_gpu() || on_host == nullptr) return;
    T* copy = scratch_.take<T>(count);
    vendor::transfer(executor, on_host, copy, count);
    data_ = copy;
  }

  [[nodiscard]] const T* data() const { return data_; }

 private:
  Scratch scratch_;
  const T* data_;
};

// Calls factor(pivots, info) with both in the executor's memory, and fetches them in one copy.
template <class Factor>
magma_int_t with_info(const Executor& executor, magma_int_t* ipiv, std::int64_t count, const Factor& factor) {
  magma_int_t info = 0;
  if (!executor.on_gpu()) {
    factor(ipiv, &info);
    return info;
  }
  Scratch scratch(executor);
  Scratch host_scratch(executor.host());
  auto* results = scratch.take<magma_int_t>(count + 1);
  auto* fetched = host_scratch.take<magma_int_t>(count + 1);
  driver().enqueue_fill(results + count, 0, sizeof info, executor.stream());
  factor(results, results + count);
  vendor::transfer(executor, results, fetched, count + 1);
  std::copy_n(fetched, count, ipiv);
  return fetched[count];
}

}  // namespace pumice::dense
