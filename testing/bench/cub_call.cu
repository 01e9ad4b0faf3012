#include "testing/bench/cub_call.hpp"

#include <thrust/iterator/counting_iterator.h>

#include <cub/device/device_reduce.cuh>
#include <cuda/std/functional>

#include "testing/support/cuda_status.hpp"

namespace pumice::test {
namespace {

template <class R>
struct Square {
  __host__ __device__ R operator()(R x) const { return x * x; }
};

template <class R>
struct Magnitude {
  __host__ __device__ R operator()(R x) const { return std::abs(x); }
};

template <class R>
struct Product {
  const R* x;
  const R* y;
  __host__ __device__ R operator()(int i) const { return x[i] * y[i]; }
};

template <class R>
cudaError_t reduce(const Reduction& call, Operands operands, const Buffer<>& buffer, cudaStream_t stream) {
  const int64_t result_room = aligned_spacing(sizeof(R));
  const auto sum = [&](auto input, auto term) {
    size_t workspace_bytes = buffer.bytes() - result_room;
    return cub::DeviceReduce::TransformReduce(buffer.data() + result_room, workspace_bytes, input,
                                              reinterpret_cast<R*>(buffer.data()), static_cast<int>(call.n),
                                              cuda::std::plus<R>(), term, R{0}, stream);
  };
  const auto* x = reinterpret_cast<const R*>(operands.x);
  if (call.op == kNrm2) return sum(x, Square<R>());
  if (call.op == kAsum) return sum(x, Magnitude<R>());
  return sum(thrust::counting_iterator<int>(0), Product<R>{x, reinterpret_cast<const R*>(operands.y)});
}

}  // namespace

void cub_async(const Caller& caller, Operands operands, const Buffer<>& buffer, magma_queue_t queue) {
  const auto typed = caller.precision.is_single() ? reduce<float> : reduce<double>;
  check_cuda(typed(caller.call, operands, buffer, magma_queue_get_cuda_stream(queue)));
}

}  // namespace pumice::test
