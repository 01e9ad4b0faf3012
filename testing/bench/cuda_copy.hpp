// CUDA's own copy, as a peer.
#pragma once

#include <cstdint>

namespace pumice::test {

// `count` runs of `run_bytes`, their starts `pitch` apart on both sides. Finished on return.
void cuda_copy(void* to, const void* from, int64_t run_bytes, int64_t count, int64_t pitch);

}  // namespace pumice::test
