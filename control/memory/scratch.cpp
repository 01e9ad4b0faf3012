#include "control/memory/scratch.hpp"

#include <utility>

#include "control/memory/memory.hpp"

namespace pumice {

using BlockList = std::unique_ptr<ScratchBlock>;

struct ScratchBlock {
  const Queue* queue = nullptr;  // its owner; NULL on the host
  Buffer memory;
  std::size_t bytes = 0;
  std::size_t most_kept = 0;  // of its owner's idle bytes
  std::uint64_t call = 0;     // the queue's last call that used it
  bool in_graph = false;
  BlockList next;
};

namespace {

// On both ends of a host block. It keeps the allocation's alignment.
constexpr std::size_t kHostMargin = 256;
// A device block is an eighth larger than was asked, up to this, so that a slowly growing problem seldom
// allocates.
constexpr std::size_t kMostHeadroom = std::size_t{64} << 20;
// The host keeps this much idle memory, and a queue one part in kKeptShare of its device's, which the
// caller's own cudaMalloc cannot ask back. A call that needs more runs far longer than its allocation takes.
constexpr std::size_t kMostKeptOnHost = std::size_t{256} << 20;
constexpr std::size_t kKeptShare = 4;

// Of every owner, so that an allocation which fails can free them without any queue's lock. Smallest first.
BlockList& idle_blocks() { return immortal<BlockList>(); }

BlockList pop(BlockList& list) {
  BlockList block = std::move(list);
  list = std::move(block->next);
  return block;
}

void push(BlockList& list, BlockList block) {
  block->next = std::move(list);
  list = std::move(block);
}

// Freeing waits for the kernels that may still use a block, so it happens outside the lock.
template <class Predicate>
bool free_idle_if(const Predicate& is_doomed) {
  BlockList doomed;
  const std::scoped_lock lock(pool_mutex);
  for (BlockList* link = &idle_blocks(); *link;) {
    if (is_doomed(**link)) {
      push(doomed, pop(*link));
    } else {
      link = &(*link)->next;
    }
  }
  return doomed != nullptr;
}

// The owner's smallest idle block of `bytes` or more. Failing that, the host gives its largest, to be
// replaced.
BlockList take_idle(const Queue* queue, std::size_t bytes) {
  const std::scoped_lock lock(pool_mutex);
  BlockList* largest = nullptr;
  for (BlockList* link = &idle_blocks(); *link; link = &(*link)->next) {
    if ((*link)->queue != queue) continue;
    if ((*link)->bytes >= bytes) return pop(*link);
    largest = link;
  }
  return largest != nullptr && queue == nullptr && bytes <= kMostKeptOnHost ? pop(*largest) : nullptr;
}

// Frees it instead if its owner keeps enough.
void make_idle(BlockList block) {
  const std::scoped_lock lock(pool_mutex);
  std::size_t kept = block->bytes;
  BlockList* place = &idle_blocks();
  for (ScratchBlock* idle = place->get(); idle != nullptr; idle = idle->next.get()) {
    if (idle->queue == block->queue) kept += idle->bytes;
    if (idle->bytes < block->bytes) place = &idle->next;
  }
  if (kept <= block->most_kept || block->in_graph) push(*place, std::move(block));
}

// Leaves `block` without memory if there is not enough.
void allocate_block(ScratchBlock& block, std::size_t bytes) {
  const MemoryKind kind = block.queue != nullptr ? MemoryKind::kDevice : MemoryKind::kHost;
  const std::size_t margins = block.queue != nullptr ? 0 : 2 * kHostMargin;
  if (block.queue != nullptr && bytes > block_ledger.most_device_bytes) return;
  block.memory = try_buffer(kind, bytes + margins);
  block.bytes = bytes;
  if (block.memory) block_ledger.allocated_bytes += bytes;
}

// NULL if the memory is lacking.
BlockList new_block(const Queue* queue, std::uint64_t call, std::size_t bytes) {
  auto block = std::make_unique<ScratchBlock>();
  block->queue = queue;
  if (queue == nullptr) {
    block->most_kept = kMostKeptOnHost;
    allocate_block(*block, bytes);
    if (!block->memory) free_idle_blocks_of(nullptr);
  } else {
    // What this call has used stays, so that repeating it finds every block again.
    free_idle_if(
        [&](const auto& idle) { return idle.queue == queue && !idle.in_graph && idle.call != call; });
    block->most_kept = capacity_of(queue->device()).total / kKeptShare;
    allocate_block(*block, bytes + std::min(bytes / 8, kMostHeadroom));
  }
  if (!block->memory) allocate_block(*block, bytes);
  return block->memory ? std::move(block) : nullptr;
}

}  // namespace

Scratch::~Scratch() {
  if (end_ != 0) {
    // A run that lies under another scope's comes back with the last of them.
    if (queue_->lent_bytes_ == end_) queue_->lent_bytes_ = begin_;
    if (--queue_->borrowers_ == 0) queue_->lent_bytes_ = 0;
  }
  for (BlockList held(blocks_); held;) make_idle(pop(held));
}

std::byte* Scratch::take_array(std::size_t count, std::size_t entry_bytes, bool required) {
  std::size_t bytes = 0;
  const bool too_many = __builtin_mul_overflow(count, entry_bytes, &bytes) || bytes > PTRDIFF_MAX;
  bytes =
      too_many ? PTRDIFF_MAX : (std::max<std::size_t>(bytes, 1) + kAlignment - 1) / kAlignment * kAlignment;
  std::byte* taken = bytes <= bytes_left() ? take_own(bytes) : take_block(bytes);
  if (taken != nullptr || !required) return taken;
  if (queue_ == nullptr) fail(MAGMA_ERR_HOST_ALLOC, "cannot allocate %zu bytes of host memory", bytes);
  fail(MAGMA_ERR_DEVICE_ALLOC,
       "cannot grow the queue's workspace by %zu bytes; free some device memory and call again", bytes);
}

std::byte* Scratch::take_own(std::size_t bytes) {
  const std::size_t offset = queue_->lent_bytes_;
  if (end_ == 0) ++queue_->borrowers_;
  if (end_ != offset) begin_ = offset;
  end_ = queue_->lent_bytes_ = offset + bytes;
  return queue_->zeroed() + kZeroedBytes + offset;
}

std::byte* Scratch::take_block(std::size_t bytes) {
  const bool capturing = queue_ != nullptr && queue_->is_capturing();
  const std::uint64_t call = queue_ != nullptr ? queue_->enqueued_.load(std::memory_order_relaxed) : 0;
  BlockList block = take_idle(queue_, bytes);
  if (block && block->bytes < bytes) block_ledger.outgrown_bytes += std::exchange(block, nullptr)->bytes;
  if (!block && capturing) {
    fail(MAGMA_ERR_NOT_SUPPORTED,
         "the workspace must grow by %zu bytes, which it cannot during a graph capture; "
         "make the same call once on this queue before capturing",
         bytes);
  }
  if (!block) block = new_block(queue_, call, bytes);
  if (!block) return nullptr;
  block->call = call;
  block->in_graph |= capturing;
  block->next.reset(blocks_);
  blocks_ = block.release();
  return blocks_->memory.get() + (queue_ != nullptr ? 0 : kHostMargin);
}

bool free_idle_blocks() {
  const int device = current_device();
  return free_idle_if([&](const auto& idle) {
    return idle.queue != nullptr && idle.queue->device() == device && !idle.in_graph;
  });
}

void free_idle_blocks_of(const Queue* queue) noexcept {
  free_idle_if([&](const auto& idle) { return idle.queue == queue; });
}

}  // namespace pumice
