#include "control/devices/driver.hpp"
#include "control/errors/cuda_status.hpp"
#include "control/memory/memory.hpp"
#include "magmablas/dense/blocking.hpp"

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
  }

  OwnedStream stream;
  OwnedEvent event{driver().create_event(false)};
};

}  // namespace

Stream urgent_stream(Queue& queue) { return queue.vendor_state<SecondStream>().stream.get(); }

void order_streams(Queue& queue, Stream earlier, Stream later) {
  cudaEvent_t event = queue.vendor_state<SecondStream>().event.get();
  driver().record_event(event, earlier);
  driver().wait_for_event(later, event);
}

}  // namespace pumice::dense
