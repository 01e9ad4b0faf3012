#include "control/memory/staged_copy.hpp"

#include <algorithm>
#include <tuple>

#include "control/devices/driver.hpp"
#include "control/memory/host_copy.hpp"
#include "control/memory/memory.hpp"
#include "control/memory/pool.hpp"
#include "control/threads/parallel.hpp"
#include "control/threads/threads.hpp"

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

// Pairs of buffers that no copy is using.
Pool<std::byte*> pool;

Buffer take_pooled() { return {pool.take().value_or(nullptr), {MemoryKind::kPinned}}; }

// A copy, cut into pieces that fit a buffer: several whole runs each, or parts of one long run.
class Pieces {
 public:
  struct Piece {
    std::size_t run_bytes;
    std::size_t count;
    std::size_t to_offset;
    std::size_t from_offset;
  };

  explicit Pieces(const CopyShape& shape) : shape_(shape) {
    const std::size_t most =
        std::clamp(shape.run_bytes * shape.count / kLeastPieces, kLeastPieceBytes, kStagingBytes);
    part_bytes_ = ceil_div(shape.run_bytes, ceil_div(shape.run_bytes, most));
    parts_ = ceil_div(shape.run_bytes, part_bytes_);
    runs_ = parts_ > 1 ? 1 : most / part_bytes_;
  }

  [[nodiscard]] std::size_t size() const { return parts_ * ceil_div(shape_.count, runs_); }

  Piece operator[](std::size_t index) const {
    const std::size_t run = index / parts_ * runs_;
    const std::size_t offset = index % parts_ * part_bytes_;
    return {std::min(part_bytes_, shape_.run_bytes - offset), std::min(runs_, shape_.count - run),
            (run * shape_.to_pitch) + offset, (run * shape_.from_pitch) + offset};
  }

 private:
  static std::size_t ceil_div(std::size_t x, std::size_t y) { return (x + y - 1) / y; }

  CopyShape shape_;
  std::size_t part_bytes_;
  std::size_t parts_;  // of a run
  std::size_t runs_;   // in a piece
};

// Piece i passes through buffer i % 2: one step puts it there, and the other takes it out.
class Relay {
 public:
  Relay(Queue& queue, std::byte* to, const std::byte* from, const CopyShape& shape, std::byte* buffers)
      : queue_(queue), to_(to), from_(from), shape_(shape), pieces_(shape), buffers_(buffers) {}

  void upload() {
    queue_.synchronize();  // its work may write the source
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      put(i, Mover::kHost);
      if (i > 0) queue_.synchronize();
      take(i, Mover::kGpu);
    }
    queue_.synchronize();
  }

  void download() {
    put(0, Mover::kGpu);
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      queue_.synchronize();
      if (i + 1 < pieces_.size()) put(i + 1, Mover::kGpu);
      take(i, Mover::kHost);
    }
  }

 private:
  enum class Mover : std::uint8_t { kHost, kGpu };

  [[nodiscard]] std::byte* buffer(std::size_t i) const { return buffers_ + (i % 2 * kStagingBytes); }

  void put(std::size_t i, Mover mover) const {
    const Pieces::Piece piece = pieces_[i];
    move(mover, buffer(i), from_ + piece.from_offset,
         {piece.run_bytes, piece.count, piece.run_bytes, shape_.from_pitch});
  }

  void take(std::size_t i, Mover mover) const {
    const Pieces::Piece piece = pieces_[i];
    move(mover, to_ + piece.to_offset, buffer(i),
         {piece.run_bytes, piece.count, shape_.to_pitch, piece.run_bytes});
  }

  void move(Mover mover, std::byte* to, const std::byte* from, const CopyShape& shape) const {
    if (mover == Mover::kHost) return copy_on_threads(to, from, joined(shape), stores_, threads_);
    driver().enqueue_copy(to, from, joined(shape), queue_.stream());
  }

  Queue& queue_;
  std::byte* to_;
  const std::byte* from_;
  CopyShape shape_;
  Pieces pieces_;
  std::byte* buffers_;
  Stores stores_ =
      shape_.run_bytes * shape_.count >= kLeastStreamedBytes ? Stores::kStreaming : Stores::kCached;
  int threads_ = staging_pays(shape_) ? available_threads() : 1;
};

}  // namespace

bool staging_pays(const CopyShape& shape) {
  return shape.run_bytes * shape.count >= kLeastStagedBytes && available_threads() > 1;
}

bool staged_copy(Queue& queue, Direction direction, void* to, const void* from, const CopyShape& shape) {
  // After an error they are freed, which waits for a piece that is still being copied.
  Buffer buffers = take_pooled();
  if (!buffers) buffers.reset(try_allocate(MemoryKind::kPinned, 2 * kStagingBytes));
  if (!buffers) return false;
  expect_host_work(static_cast<std::int64_t>(std::min(shape.run_bytes * shape.count, kStagingBytes)));
  Relay relay(queue, static_cast<std::byte*>(to), static_cast<const std::byte*>(from), shape, buffers.get());
  if (direction == Direction::kToDevice) {
    relay.upload();
  } else {
    relay.download();
  }
  if (pool.put(buffers.get())) std::ignore = buffers.release();
  return true;
}

void free_staging_buffers() {
  // A forked child must not take the lock.
  if (!has_gpu()) return;
  while (const Buffer buffers = take_pooled()) {
  }
}

}  // namespace pumice
