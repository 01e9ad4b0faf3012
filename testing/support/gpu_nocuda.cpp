#include "testing/support/gpu.hpp"
#include "testing/support/no_cuda.hpp"

namespace pumice::test {

std::string gpu_name() { throw_no_cuda(); }
int64_t gpu_cache_bytes() { throw_no_cuda(); }
std::byte* allocate_managed(int64_t) { throw_no_cuda(); }
void free_managed(std::byte*) { throw_no_cuda(); }
void prefetch_managed(const std::byte*, int64_t, Memory, magma_queue_t) { throw_no_cuda(); }
void gpu_read(const std::byte*, int64_t, int, magma_queue_t) { throw_no_cuda(); }
void gpu_fill(const InputFormula&, std::byte*, magma_queue_t) { throw_no_cuda(); }

}  // namespace pumice::test
