#include "testing/unit/support/busy.hpp"

namespace pumice::test {
namespace {

constexpr int kThreads = 512;
constexpr long long kCyclesPerMicrosecond = 1500;

__global__ void spin(long long cycles) {
  const long long start = clock64();
  while (clock64() - start < cycles) __nanosleep(200);
}

}  // namespace

cudaError_t occupy(cudaStream_t stream, int blocks, int microseconds) {
  spin<<<blocks, kThreads, 0, stream>>>(microseconds * kCyclesPerMicrosecond);
  return cudaGetLastError();
}

}  // namespace pumice::test
