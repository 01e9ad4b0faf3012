// CUDA graphs, for the files that only a CUDA build compiles.
#pragma once

#include <functional>

#include "magma_v2.h"
#include "testing/support/cuda_status.hpp"

namespace pumice::test {

// What a body enqueues on a queue, captured.
class Graph {
 public:
  Graph(magma_queue_t queue, const std::function<void()>& body)
      : stream_(magma_queue_get_cuda_stream(queue)) {
    check_cuda(cudaStreamBeginCapture(stream_, cudaStreamCaptureModeGlobal));
    body();
    cudaGraph_t graph = nullptr;
    check_cuda(cudaStreamEndCapture(stream_, &graph));
    const cudaError_t status = cudaGraphInstantiateWithFlags(&executable_, graph, 0);
    cudaGraphDestroy(graph);
    check_cuda(status);
  }
  ~Graph() { cudaGraphExecDestroy(executable_); }
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  void replay() const { check_cuda(cudaGraphLaunch(executable_, stream_)); }

 private:
  cudaStream_t stream_;
  cudaGraphExec_t executable_ = nullptr;
};

}  // namespace pumice::test
