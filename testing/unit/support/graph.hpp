// CUDA graphs, for the files that only a CUDA build compiles.
#pragma once

#include <functional>

#include "control/cuda_status.hpp"
#include "magma_v2.h"

namespace pumice::test {

// What a body enqueues on a queue, captured.
class Graph {
 public:
  Graph(magma_queue_t queue, const std::function<void()>& body)
      : stream_(magma_queue_get_cuda_stream(queue)) {
    pumice::check_cuda(cudaStreamBeginCapture(stream_, cudaStreamCaptureModeGlobal), "beginning a capture");
    body();
    cudaGraph_t graph = nullptr;
    pumice::check_cuda(cudaStreamEndCapture(stream_, &graph), "ending a capture");
    const cudaError_t status = cudaGraphInstantiateWithFlags(&executable_, graph, 0);
    cudaGraphDestroy(graph);
    pumice::check_cuda(status, "instantiating a graph");
  }
  ~Graph() { cudaGraphExecDestroy(executable_); }
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  void replay() const { pumice::check_cuda(cudaGraphLaunch(executable_, stream_), "launching a graph"); }

 private:
  cudaStream_t stream_;
  cudaGraphExec_t executable_ = nullptr;
};

}  // namespace pumice::test
