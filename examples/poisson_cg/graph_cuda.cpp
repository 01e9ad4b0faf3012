#include <cuda_runtime.h>

#include <memory>
#include <stdexcept>

#include "examples/poisson_cg/graph.hpp"
#include "examples/support.hpp"

namespace example {
namespace {

void check_cuda(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

}  // namespace

Work recorded(magma_queue_t queue, const Work& work) {
  if (!has_gpu()) return work;
  cudaStream_t stream = magma_queue_get_cuda_stream(queue);
  check_cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  work();
  cudaGraph_t graph = nullptr;
  check_cuda(cudaStreamEndCapture(stream, &graph));
  cudaGraphExec_t executable = nullptr;
  const cudaError_t status = cudaGraphInstantiateWithFlags(&executable, graph, 0);
  cudaGraphDestroy(graph);
  check_cuda(status);
  const std::shared_ptr<CUgraphExec_st> owned(executable, cudaGraphExecDestroy);
  return [owned, stream] { check_cuda(cudaGraphLaunch(owned.get(), stream)); };
}

}  // namespace example
