// set_pointer: the array's own memory picks the processor that writes it.
#pragma once

#include <cstdint>

#include "control/queues/call.hpp"
#include "interface/arguments.hpp"
#include "magmablas/batched/cpu/engines.hpp"
#include "magmablas/batched/cuda/engines.hpp"

namespace pumice::batched {

template <class T>
void set_pointer(Caller caller, T** array, T* input, std::int64_t lda, std::int64_t row, std::int64_t column,
                 std::int64_t offset, std::int64_t count) {
  require_size(count, 7);
  if (count == 0) return;
  require_pointer(static_cast<const void*>(array), 1);
  const auto bytes = [](std::int64_t entries) { return static_cast<std::uintptr_t>(entries) * sizeof(T); };
  const Pointers job{reinterpret_cast<void**>(array), count,
                     reinterpret_cast<std::uintptr_t>(input) + bytes(row + (column * lda)), bytes(offset)};
  const std::size_t written = count * sizeof(T*);
  const Call call(caller.routine, caller.queue, Work::kBlas, {{static_cast<const void*>(array), 1, written}},
                  count, 0);
  call.run(job);
}

}  // namespace pumice::batched
