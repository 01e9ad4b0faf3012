#include "control/memory/host_copy.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <atomic>
#include <cstring>

#include "control/threads/parallel.hpp"

namespace pumice {
namespace {

// Threads take this much at a time. Equal shares of 16 MiB ran a quarter slower on 16 Xeon cores, where some
// threads lag.
constexpr std::size_t kTurnBytes = std::size_t{64} << 10;

#ifdef __SSE2__
void stream(std::byte* to, const std::byte* from, std::size_t bytes) {
  constexpr std::size_t kLine = 64;
  // Only whole cache lines are worth streaming.
  const std::size_t head = std::min(bytes, -reinterpret_cast<std::uintptr_t>(to) % kLine);
  const std::size_t tail = head + ((bytes - head) / kLine * kLine);
  std::memcpy(to, from, head);
  for (std::size_t k = head; k < tail; k += sizeof(__m128i))
    _mm_stream_si128(reinterpret_cast<__m128i*>(to + k),
                     _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + k)));
  std::memcpy(to + tail, from + tail, bytes - tail);
}

void finish_streaming() { _mm_sfence(); }
#else
void stream(std::byte* to, const std::byte* from, std::size_t bytes) { std::memcpy(to, from, bytes); }

void finish_streaming() {}
#endif

// `bytes` of the runs laid end to end, from `begin` on.
void copy_part(std::byte* to, const std::byte* from, const CopyShape& shape, std::size_t begin,
               std::size_t bytes, Stores stores) {
  for (std::size_t run = begin / shape.run_bytes, offset = begin % shape.run_bytes; bytes > 0;
       ++run, offset = 0) {
    const std::size_t length = std::min(shape.run_bytes - offset, bytes);
    std::byte* target = to + (run * shape.to_pitch) + offset;
    const std::byte* source = from + (run * shape.from_pitch) + offset;
    if (stores == Stores::kStreaming) {
      stream(target, source, length);
    } else {
      std::memcpy(target, source, length);
    }
    bytes -= length;
  }
}

}  // namespace

void copy_on_threads(std::byte* to, const std::byte* from, const CopyShape& shape, Stores stores,
                     int threads) {
  const std::size_t total = shape.run_bytes * shape.count;
  std::atomic<std::size_t> turns_taken{0};
  in_parallel(threads, [&](std::size_t rank, std::size_t size) {
    for (std::size_t turn = rank; turn * kTurnBytes < total;
         turn = size + turns_taken.fetch_add(1, std::memory_order_relaxed))
      copy_part(to, from, shape, turn * kTurnBytes, std::min(kTurnBytes, total - (turn * kTurnBytes)),
                stores);
    finish_streaming();
  });
}

}  // namespace pumice
