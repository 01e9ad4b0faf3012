#include "testing/support/ceilings.hpp"

#include <omp.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "testing/support/gpu.hpp"
#include "testing/support/timing.hpp"

namespace pumice::test {
namespace {

constexpr int64_t kLineBytes = 64;
constexpr Effort kCeilingEffort{1, 5, 4e-3, 0.15};

double rate(int64_t bytes, const std::function<void()>& call, magma_queue_t queue) {
  return static_cast<double>(bytes) / median_seconds(call, queue, kCeilingEffort);
}

// One load from each cache line moves as many bytes as a full read, whatever the instruction set.
template <int kStreams, int kPrefetchBytes>
void read_lines(const std::byte* data, int64_t bytes) {
  const int64_t length = bytes / kStreams;
  for (int64_t at = 0; at < length; at += kLineBytes) {
    for (int stream = 0; stream < kStreams; ++stream) {
      const std::byte* line = data + stream * length + at;
      if (kPrefetchBytes > 0 && at + kPrefetchBytes < length) __builtin_prefetch(line + kPrefetchBytes, 0, 2);
      [[maybe_unused]] const std::byte loaded = *static_cast<const volatile std::byte*>(line);
    }
  }
}

// Calls work(start, length) on each thread's share of a range.
void share_among_threads(int64_t bytes, const std::function<void(int64_t, int64_t)>& work) {
#pragma omp parallel
  {
    const int64_t share = bytes / omp_get_num_threads();
    work(share * omp_get_thread_num(), share);
  }
}

double gpu_read_ceiling(const std::byte* data, int64_t bytes, magma_queue_t queue) {
  double best = 0;
  for (int shape = 0; shape < kGpuReadShapes; ++shape) {
    best = std::max(best, rate(bytes, [&] { gpu_read(data, bytes, shape, queue); }, queue));
  }
  return best;
}

double host_read_ceiling(const std::byte* data, int64_t bytes, magma_queue_t queue) {
  double best = 0;
  for (const auto read : {read_lines<1, 0>, read_lines<1, 4096>, read_lines<4, 0>, read_lines<4, 1024>}) {
    const auto read_share = [&](int64_t start, int64_t length) { read(data + start, length); };
    best = std::max(best, rate(bytes, [&] { share_among_threads(bytes, read_share); }, queue));
  }
  return best;
}

double gpu_copy_ceiling(std::byte* data, int64_t bytes, magma_queue_t queue) {
  const auto half = static_cast<magma_int_t>(std::min(bytes / 2, kGiB));
  return rate(
      2 * int64_t{half}, [&] { magma_copyvector_async(half, 1, data, 1, data + half, 1, queue); }, queue);
}

double host_copy_ceiling(std::byte* data, int64_t bytes, magma_queue_t queue) {
  const int64_t half = bytes / 2;
  const auto copy_share = [&](int64_t start, int64_t length) {
    std::memcpy(data + half + start, data + start, length);
  };
  return rate(bytes, [&] { share_among_threads(half, copy_share); }, queue);
}

}  // namespace

Ceilings measure_ceilings(bool on_gpu, std::byte* data, int64_t bytes, magma_queue_t queue, char margin) {
  const double read = (on_gpu ? gpu_read_ceiling : host_read_ceiling)(data, bytes, queue);
  const double copy = (on_gpu ? gpu_copy_ceiling : host_copy_ceiling)(data, bytes, queue);
  std::printf("%c %s ceilings: read %.0f GB/s, copy %.0f GB/s\n", margin, on_gpu ? "GPU" : "host",
              read * 1e-9, copy * 1e-9);
  return {read, copy};
}

}  // namespace pumice::test
