#include "control/memory/staged_copy.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <cstring>
#include <optional>

#include "control/memory/pool.hpp"
#include "control/threads/parallel.hpp"

namespace pumice {
namespace {

// These and kStagingBytes are from a sweep of sizes, on an H100 beside 16 Xeon cores. `bench --group
// transfers` shows their effect.
constexpr std::size_t kLeastStagedBytes = std::size_t{1} << 20;
// A smaller copy is cut into this many pieces, so that most of it overlaps...
constexpr std::size_t kLeastPieces = 4;
// ...but not so small that the wait for each becomes measurable.
constexpr std::size_t kLeastPieceBytes = std::size_t{1} << 20;
// A smaller copy finds its data in the caches, or leaves it there.
constexpr std::size_t kLeastStreamedBytes = std::size_t{16} << 20;
// Threads take this much at a time. Equal shares of 16 MiB ran a quarter slower, since some threads lag.
constexpr std::size_t kTurnBytes = std::size_t{64} << 10;

// One piece's way into a buffer, or out of it.
struct Leg {
  std::byte* to;
  const std::byte* from;
  CopyShape shape;
};

std::size_t ceil_div(std::size_t x, std::size_t y) { return (x + y - 1) / y; }

// Streaming stores bypass the caches, which saves reading the target first.
void copy_run(std::byte* to, const std::byte* from, std::size_t bytes, [[maybe_unused]] bool streams) {
  std::size_t done = 0;
#ifdef __SSE2__
  if (streams) {
    constexpr std::size_t kLine = 64;  // only whole cache lines are worth streaming
    done = std::min(bytes, -reinterpret_cast<std::uintptr_t>(to) % kLine);
    std::memcpy(to, from, done);
    for (const std::size_t end = bytes - ((bytes - done) % kLine); done < end; done += sizeof(__m128i))
      _mm_stream_si128(reinterpret_cast<__m128i*>(to + done),
                       _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + done)));
  }
#endif
  std::memcpy(to + done, from + done, bytes - done);
}

// Threads take turns along the runs, laid end to end.
void copy_on_threads(const Leg& leg, int threads, bool streams) {
  const CopyShape& shape = leg.shape;
  std::atomic<std::size_t> turns_taken{0};
  in_parallel(threads, [&](std::size_t rank, std::size_t size) {
    for (std::size_t turn = rank; turn * kTurnBytes < shape.bytes(); turn = size + turns_taken++) {
      std::size_t run = turn * kTurnBytes / shape.run_bytes;
      std::size_t offset = turn * kTurnBytes % shape.run_bytes;
      for (std::size_t left = kTurnBytes; left > 0 && run < shape.count; ++run, offset = 0) {
        const std::size_t bytes = std::min(shape.run_bytes - offset, left);
        copy_run(leg.to + (run * shape.to_pitch) + offset, leg.from + (run * shape.from_pitch) + offset,
                 bytes, streams);
        left -= bytes;
      }
    }
#ifdef __SSE2__
    _mm_sfence();
#endif
  });
}

// The pieces pass through the two buffers in turn. Each is several whole runs, or a part of one long run.
void relay(Queue& queue, bool to_device, const Leg& whole, std::byte* buffers) {
  const CopyShape& shape = whole.shape;
  const int threads = staging_pays(shape) ? available_threads() : 1;
  const auto on_host = [&](const Leg& leg) {
    copy_on_threads(leg, threads, shape.bytes() >= kLeastStreamedBytes);
  };
  const auto on_gpu = [&](const Leg& leg) {
    driver().enqueue_copy(leg.to, leg.from, leg.shape, queue.stream());
  };
  const std::size_t most = std::clamp(shape.bytes() / kLeastPieces, kLeastPieceBytes, kStagingBytes);
  const std::size_t part_bytes = ceil_div(shape.run_bytes, ceil_div(shape.run_bytes, most));
  const std::size_t runs = part_bytes < shape.run_bytes ? 1 : most / part_bytes;

  if (to_device) queue.synchronize();  // its work may write the source
  std::optional<Leg> previous;
  for (std::size_t run = 0, piece = 0; run < shape.count; run += runs) {
    for (std::size_t offset = 0; offset < shape.run_bytes; offset += part_bytes) {
      std::byte* buffer = buffers + (piece++ % 2 * kStagingBytes);
      const std::size_t bytes = std::min(part_bytes, shape.run_bytes - offset);
      const std::size_t count = std::min(runs, shape.count - run);
      const Leg in{buffer, whole.from + (run * shape.from_pitch) + offset,
                   joined({bytes, count, bytes, shape.from_pitch})};
      const Leg out{whole.to + (run * shape.to_pitch) + offset, buffer,
                    joined({bytes, count, shape.to_pitch, bytes})};
      if (to_device) on_host(in);
      if (previous) queue.synchronize();
      on_gpu(to_device ? out : in);
      if (previous && !to_device) on_host(*previous);
      previous = out;
    }
  }
  queue.synchronize();
  if (!to_device) on_host(*previous);
}

}  // namespace

bool staging_pays(const CopyShape& shape) {
  return shape.bytes() >= kLeastStagedBytes && available_threads() > 1;
}

bool staged_copy(Queue& queue, bool to_device, void* to, const void* from, const CopyShape& shape) {
  Pool<Buffer>& pool = pools_of(queue.device()).staging;
  // After an error they are freed, which waits for a piece that is still being copied.
  Buffer buffers = pool.take();
  if (!buffers) buffers = Buffer(try_allocate(MemoryKind::kPinned, 2 * kStagingBytes), {MemoryKind::kPinned});
  if (!buffers) return false;
  expect_host_work(static_cast<std::int64_t>(std::min(shape.bytes(), kStagingBytes)));
  relay(queue, to_device, {static_cast<std::byte*>(to), static_cast<const std::byte*>(from), shape},
        buffers.get());
  pool.put(std::move(buffers));
  return true;
}

}  // namespace pumice
