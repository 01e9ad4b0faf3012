#include <cuda_runtime_api.h>

#include "testing/unit/support/managed.hpp"

namespace pumice::test {

std::byte* allocate_managed(size_t bytes) {
  void* data = nullptr;
  return cudaMallocManaged(&data, bytes) == cudaSuccess ? static_cast<std::byte*>(data) : nullptr;
}

}  // namespace pumice::test
