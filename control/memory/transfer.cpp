// A large copy between ordinary host memory and a GPU is staged through two pinned buffers: the host's
// threads fill or drain one while the other crosses the bus. CUDA's own copy does the same on one thread.
#include "control/memory/transfer.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <cstring>

#include "control/memory/memory.hpp"
#include "control/queues/call.hpp"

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

// A copy, or one piece's way into a buffer or out of it.
struct Leg {
  std::byte* to;
  const std::byte* from;
  CopyShape shape;
};

// `shape`, as one run if it has no gaps.
CopyShape joined(const CopyShape& shape) {
  const bool gapless = shape.to_pitch == shape.run_bytes && shape.from_pitch == shape.run_bytes;
  return gapless ? CopyShape{shape.bytes()} : shape;
}

std::size_t ceil_div(std::size_t x, std::size_t y) { return (x + y - 1) / y; }

bool staging_pays(const CopyShape& shape) {
  return shape.bytes() >= kLeastStagedBytes && available_threads() > 1;
}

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

  expect_host_work(static_cast<std::int64_t>(std::min(shape.bytes(), kStagingBytes)));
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

// Neither CUDA's copies nor its fills take a range that is registered in parts.
bool only_host_fills(const Location& location) {
  return location.residency == Residency::kHost || location.partly_pinned;
}

// A copy that is not empty, and where its two ends live.
struct Transfer : Leg {
  Location target;
  Location source;

  Transfer(const Queue* queue, void* lowest_target, const void* lowest_source, const CopyShape& given)
      : Leg{static_cast<std::byte*>(lowest_target), static_cast<const std::byte*>(lowest_source),
            joined(given)},
        target(locate_on(queue, to, ((shape.count - 1) * shape.to_pitch) + shape.run_bytes)),
        source(locate_on(queue, from, ((shape.count - 1) * shape.from_pitch) + shape.run_bytes)) {}

  [[nodiscard]] bool partly_pinned() const { return target.partly_pinned || source.partly_pinned; }
  [[nodiscard]] bool pageable() const {
    return target.residency == Residency::kHost || source.residency == Residency::kHost;
  }
  [[nodiscard]] bool on_host() const {
    return target.device == kNoDevice && source.device == kNoDevice && (pageable() || partly_pinned());
  }

  // After the queue's earlier work. It has finished on return.
  void run(Queue& queue) const {
    if (on_host()) {
      queue.wait_if_busy();
      for (std::size_t k = 0; k < shape.count; ++k)
        std::memmove(to + (k * shape.to_pitch), from + (k * shape.from_pitch), shape.run_bytes);
      return;
    }
    queue.require_not_capturing();
    const DeviceGuard guard(queue.device());
    queue.ready_stream();
    if (partly_pinned() || (pageable() && staging_pays(shape))) {
      Pool<Buffer>& pool = pools_of(queue.device()).staging;
      // After an error they are freed, which waits for a piece that is still being copied.
      Buffer buffers = pool.take();
      if (!buffers) buffers = try_buffer(MemoryKind::kPinned, 2 * kStagingBytes);
      if (buffers) {
        relay(queue, /*to_device=*/target.device != kNoDevice, *this, buffers.get());
        return pool.put(std::move(buffers));
      }
      if (partly_pinned())
        fail(MAGMA_ERR_HOST_ALLOC, "cannot allocate pinned memory to copy a partly registered array");
    }
    driver().enqueue_copy(to, from, shape, queue.stream());
    queue.synchronize();
  }
};

}  // namespace

void copy(const char* routine, std::int64_t size, void* to, const void* from, CopyShape shape,
          magma_queue_t queue, Completion completion) {
  if (shape.bytes() == 0) {
    Queue& resolved = resolve_queue(queue);
    if (completion == Completion::kFinished) resolved.wait_if_busy();
    return;
  }
  const Transfer transfer(queue, to, from, shape);
  Queue& resolved = resolve_queue(
      queue, transfer.target.device != kNoDevice ? transfer.target.device : transfer.source.device);
  if (logs_calls) {
    log_call(routine, size, std::max(transfer.target.residency, transfer.source.residency),
             {transfer.on_host() ? Processor::kCpu : Processor::kGpu, 1});
  }
  if (completion == Completion::kFinished || transfer.on_host() || transfer.partly_pinned())
    return transfer.run(resolved);
  if (transfer.pageable()) resolved.require_not_capturing();
  const GpuSection section(resolved);
  driver().enqueue_copy(to, from, transfer.shape, resolved.stream());
}

void copy_and_wait(Queue& queue, void* to, const void* from, CopyShape shape) {
  if (shape.bytes() == 0) return queue.synchronize();
  const Transfer transfer(nullptr, to, from, shape);
  if (transfer.on_host()) queue.synchronize();  // an open Call's work is not counted yet
  transfer.run(queue);
}

void deliver_from_host(magma_queue_t queue, void* result, const void* value, std::size_t bytes) {
  const Location location = locate_on(queue, result, bytes);
  Queue& resolved = resolve_queue(queue, location.device);
  if (location.residency != Residency::kHost) return copy_and_wait(resolved, result, value, bytes);
  resolved.wait_if_busy();
  std::memcpy(result, value, bytes);
}

void fill(void* to, int value, std::size_t bytes, magma_queue_t queue) {
  const Location location = bytes > 0 ? locate_on(queue, to, bytes) : Location{};
  Queue& resolved = resolve_queue(queue, location.device);
  if (bytes == 0) return;
  if (only_host_fills(location)) {
    resolved.wait_if_busy();
    std::memset(to, value, bytes);
  } else {
    const GpuSection section(resolved);
    driver().enqueue_fill(to, value, bytes, resolved.stream());
  }
}

void fill_now(void* to, int value, std::size_t bytes) {
  if (bytes == 0) return;
  const Location location = locate(to, bytes);
  if (only_host_fills(location)) {
    std::memset(to, value, bytes);
    return;
  }
  Queue& queue = resolve_queue(nullptr, location.device);
  const GpuSection section(queue);
  driver().enqueue_fill(to, value, bytes, queue.stream());
  queue.synchronize();
}

}  // namespace pumice
