#include "examples/poisson_cg/cublas.hpp"

namespace example {

std::optional<CgResult> cg_on_cublas(const Strip& /*strip*/, magma_queue_t /*queue*/) { return std::nullopt; }

}  // namespace example
