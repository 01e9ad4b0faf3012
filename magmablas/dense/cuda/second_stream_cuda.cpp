#include "control/errors/cuda_status.hpp"
#include "control/queues/handles.hpp"
#include "magmablas/dense/cuda/second_stream.hpp"

namespace pumice::dense {
namespace {

struct SecondStream final : VendorState {
  explicit SecondStream(Queue& /*queue*/) {
    int least = 0;
    int greatest = 0;
    check_cuda(cudaDeviceGetStreamPriorityRange(&least, &greatest), "asking for the streams' priorities");
    cudaStream_t made = nullptr;
    check_cuda(cudaStreamCreateWithPriority(&made, cudaStreamNonBlocking, greatest), "creating a stream");
    stream.reset(made);
    cudaEvent_t mark = nullptr;
    check_cuda(cudaEventCreateWithFlags(&mark, cudaEventDisableTiming), "creating an event");
    event.reset(mark);
  }

  OwnedStream stream;
  OwnedEvent event;
};

}  // namespace

Stream urgent_stream(Queue& queue) { return queue.vendor_state<SecondStream>().stream.get(); }

void order_streams(Queue& queue, Stream earlier, Stream later) {
  cudaEvent_t event = queue.vendor_state<SecondStream>().event.get();
  check_cuda(cudaEventRecord(event, earlier), "recording an event");
  check_cuda(cudaStreamWaitEvent(later, event), "waiting for an event");
}

}  // namespace pumice::dense
