// set_pointer: the array's own memory picks the side that writes it.
#include <cstdint>

#include "control/queues/call.hpp"
#include "interface/arguments.hpp"
#include "interface/edge.hpp"
#include "magmablas/batched/cuda/engines.hpp"

namespace pumice::batched {
namespace {

template <class T>
void set_pointer(Caller caller, T** array, T* input, std::int64_t lda, std::int64_t row, std::int64_t column,
                 std::int64_t offset, std::int64_t count) noexcept {
  reporting(caller.routine, [&] {
    require_size(count, 7);
    if (count == 0) return;
    require_pointer(static_cast<const void*>(array), 1);
    const auto bytes = [](std::int64_t entries) { return static_cast<std::uintptr_t>(entries) * sizeof(T); };
    const Pointers job{reinterpret_cast<void**>(array), count,
                       reinterpret_cast<std::uintptr_t>(input) + bytes(row + (column * lda)), bytes(offset)};
    const std::size_t written = count * sizeof(T*);
    const Call call(caller.routine, caller.queue, Work::kBlas,
                    {{static_cast<const void*>(array), 1, written}}, count, 0);
    if (call.on_gpu()) return write_pointers_on_gpu(job, call.queue().stream());
    for (std::int64_t k = 0; k < count; ++k) job.write(k);
  });
}

}  // namespace
}  // namespace pumice::batched

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_SET_POINTER(name, T)                                                               \
  extern "C" void name(T** array, T* input, magma_int_t lda, magma_int_t row, magma_int_t column, \
                       magma_int_t offset, magma_int_t count, magma_queue_t queue) {              \
    pumice::batched::set_pointer({#name, queue}, array, input, lda, row, column, offset, count);  \
  }
PUMICE_SET_POINTER(magma_sset_pointer, float)
PUMICE_SET_POINTER(magma_dset_pointer, double)
PUMICE_SET_POINTER(magma_cset_pointer, magmaFloatComplex)
PUMICE_SET_POINTER(magma_zset_pointer, magmaDoubleComplex)
PUMICE_SET_POINTER(magma_iset_pointer, magma_int_t)
// NOLINTEND(bugprone-macro-parentheses)
