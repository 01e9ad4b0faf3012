#include <cuda_runtime_api.h>

#include <memory>

#include "testing/bench/gpu_clock.hpp"
#include "testing/support/cuda_status.hpp"

namespace pumice::test {
namespace {

auto recorded(magma_queue_t queue) {
  cudaEvent_t made = nullptr;
  check_cuda(cudaEventCreate(&made));
  std::unique_ptr<CUevent_st, decltype(&cudaEventDestroy)> event(made, cudaEventDestroy);
  check_cuda(cudaEventRecord(made, magma_queue_get_cuda_stream(queue)));
  return event;
}

}  // namespace

double gpu_seconds(const std::function<void()>& call, magma_queue_t queue) {
  const auto start = recorded(queue);
  call();
  const auto end = recorded(queue);
  check_cuda(cudaEventSynchronize(end.get()));
  float milliseconds = 0;
  check_cuda(cudaEventElapsedTime(&milliseconds, start.get(), end.get()));
  return milliseconds * 1e-3;
}

}  // namespace pumice::test
