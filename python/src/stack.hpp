// Runs a batched routine over a stack of matrices that have any strides.
//
// The C routines work in place on column-major matrices, so each argument has a Slot whose members are packed
// that way. On a GPU a slot holds the whole stack. On the host a long stack goes through in chunks that stay
// in a thread's cache from the copy in to the copy out.
#pragma once

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

#include "python/src/host_block.hpp"
#include "python/src/host_copy.hpp"
#include "python/src/place.hpp"

namespace pumice::python {

inline constexpr int kMostSlots = 5;

// The same part of the transpose.
inline magma_uplo_t mirrored(magma_uplo_t part) {
  return part == MagmaFull ? MagmaFull : part == MagmaLower ? MagmaUpper : MagmaLower;
}

struct Slot {
  int index = 0;
  Kind kind = Kind::kFloat;
  int rank = 2;  // a member of rank 1 is a column
  int64_t rows = 0;
  int64_t columns = 0;
  int64_t ld = 1;
  const Array* source = nullptr;  // copied in, on the host
  Walk source_members;
  magma_uplo_t source_part = MagmaFull;  // the rest becomes 0
  Array whole;                           // the packed stack, unless the slot is scratch memory
  Array result;                          // row-major and copied out, on the host
  int64_t result_rows = 0;
  magma_uplo_t part = MagmaFull;

  [[nodiscard]] int64_t entries() const { return rows * columns; }
  [[nodiscard]] int64_t bytes() const { return entries() * bytes_of(kind); }
};

// Consecutive members of every slot.
struct Chunk {
  int64_t first = 0;
  int64_t count = 0;
  magma_queue_t queue = host_queue();
  magma_int_t* info = nullptr;
  std::array<std::byte*, kMostSlots> starts{};
  std::array<void*, kMostSlots> lists{};

  [[nodiscard]] bool is_on_host() const { return queue == host_queue(); }
  [[nodiscard]] void* data(const Slot& slot, int64_t member = 0) const {
    return starts[slot.index] + (member * slot.bytes());
  }

  // The array of pointers to the members.
  [[nodiscard]] void* list(const Slot& slot) const {
    void* pointers = lists[slot.index];
    const int64_t step = count > 1 ? slot.entries() : 0;
    if (is_on_host()) {
      for (int64_t k = 0; k < count; ++k) static_cast<void**>(pointers)[k] = data(slot, k);
    } else if (slot.kind == kIndex) {
      invoke(magma_iset_pointer, pointers, data(slot), 1, 0, 0, step, count, queue);
    } else {
      call(slot.kind, c_api::set_pointer, pointers, data(slot), 1, 0, 0, step, count, queue);
    }
    return pointers;
  }

  // The members where the host can read them, which may be in `spare`.
  [[nodiscard]] const void* on_host(const Slot& slot, std::vector<std::byte>& spare) const {
    if (is_on_host()) return data(slot);
    spare.resize(count * slot.bytes());
    transfer(slot.kind, count * slot.entries(), data(slot), spare.data(), queue);
    return spare.data();
  }
};

class Stack {
 public:
  Stack(Place& place, const Shape& batch) : place_(place), batch_(batch), count_(batch.product()) {}

  // Whether to call the routine for one matrix, which may move a large one from the host to a GPU.
  [[nodiscard]] bool is_one_large_matrix() const {
    constexpr int64_t kLargeEntries = int64_t{128} * 128;
    return place_.on_host() && count_ == 1 && slots_[0].entries() > kLargeEntries;
  }

  Slot& scratch(Kind kind, const Shape& member) {
    Slot& slot = slots_.at(size_);
    slot.index = size_++;
    slot.kind = kind;
    slot.rank = member.size();
    slot.rows = member[0];
    slot.columns = slot.rank == 2 ? member[1] : 1;
    slot.ld = std::max<int64_t>(slot.rows, 1);
    return slot;
  }

  // The last `rank` axes of the array are a member. The array must outlive the stack.
  Slot& copy_of(const Array& array, int rank = 2) { return input(array, rank, false); }
  // The same for an argument that the routine only reads. It is not copied if it is already packed.
  Slot& reading(const Array& array, int rank = 2) { return input(array, rank, true); }

  // Makes the slot a result as it is, which for matrices is a row-major stack of their transposes.
  Slot& keep_packed(Slot& slot) {
    if (!slot.whole.object) slot.whole = place_.empty(batch_ + packed_shape(slot), slot.kind);
    return slot;
  }

  // Makes the slot's first `rows` rows a result, with zeros outside `part`.
  Slot& keep(Slot& slot, magma_uplo_t part = MagmaFull, int64_t rows = -1) {
    slot.result_rows = rows < 0 ? slot.rows : rows;
    slot.part = part;
    if (slot.rank == 1 || !place_.on_host()) return keep_packed(slot);
    slot.result = place_.empty(batch_ + Shape{slot.result_rows, slot.columns}, slot.kind);
    return slot;
  }

  // After run, what `keep` asked for.
  [[nodiscard]] nb::object result(const Slot& slot) const {
    if (slot.rank == 1) return slot.whole.object;
    return place_.on_host() ? slot.result.object : place_.transposes(slot.whole, slot.result_rows, slot.part);
  }

  // Calls body(chunk), perhaps on several threads at once. Returns the first info that is not 0, if
  // `has_info`.
  template <class Body>
  magma_int_t run(bool has_info, const Body& body) {
    if (count_ == 0) return 0;
    if (is_one_large_matrix()) default_queues();
    const Function function{
        &body, [](const void* object, const Chunk& chunk) { (*static_cast<const Body*>(object))(chunk); }};
    return place_.on_host() ? run_on_host(has_info, function) : run_on_gpu(has_info, function);
  }

 private:
  struct Function {
    const void* object;
    void (*call)(const void*, const Chunk&);
  };

  static constexpr int64_t kAlignment = 64;
  // With its source and its result, a chunk fits the second-level cache.
  static constexpr int64_t kChunkBytes = int64_t{128} << 10;
  // The batched kernels take small members a SIMD register's worth at a time.
  static constexpr int64_t kLanes = 16;
  // Fewer chunks for each thread would leave some threads idle for long, so the library shares out the work
  // instead.
  static constexpr int64_t kLeastChunksEach = 4;

  static Shape packed_shape(const Slot& slot) {
    return slot.rank == 2 ? Shape{slot.columns, slot.rows} : Shape{slot.rows};
  }

  static HostMatrix member_of(const Array& array, int rank, const Walk& members, int64_t index) {
    return {array.at(members.offset(index)), array.strides[-rank], array.strides[-1], members.stride()};
  }

  Slot& input(const Array& array, int rank, bool is_only_read) {
    const Shape member = rank == 2 ? Shape{array.shape[-2], array.shape[-1]} : Shape{array.shape[-1]};
    Slot& slot = scratch(array.kind, member);
    const Walk& members = slot.source_members = array.members(batch_, rank);
    if (is_only_read && array.strides[-rank] == 1 && (slot.columns == 1 || array.strides[-1] == slot.rows) &&
        (count_ == 1 || (members.is_even() && members.stride() == slot.entries()))) {
      slot.whole = array;
    } else if (place_.on_host()) {
      slot.source = &array;
    } else {
      Shape axes = axes_in_order(batch_.size() + rank);
      if (rank == 2) std::swap(axes[-1], axes[-2]);
      slot.whole = place_.copy(array, batch_ + member, axes);
    }
    return slot;
  }

  // Lays a chunk of up to `capacity` members out in scratch memory, and returns the bytes that it takes.
  int64_t lay_out(Chunk& chunk, std::byte* memory, int64_t capacity) const {
    int64_t used = 0;
    const auto take = [&](int64_t bytes) {
      std::byte* start = memory != nullptr ? memory + used : nullptr;
      used += ((bytes / kAlignment) + 1) * kAlignment;
      return start;
    };
    chunk.info = reinterpret_cast<magma_int_t*>(take(capacity * int64_t{sizeof(magma_int_t)}));
    for (int i = 0; i < size_; ++i) {
      const Slot& slot = slots_[i];
      chunk.lists[i] = take(capacity * int64_t{sizeof(void*)});
      chunk.starts[i] =
          slot.whole.object ? slot.whole.data + (chunk.first * slot.bytes()) : take(capacity * slot.bytes());
    }
    return used;
  }

  static magma_int_t first_failure(const magma_int_t* info, int64_t count) {
    const magma_int_t* found = std::find_if(info, info + count, [](magma_int_t value) { return value != 0; });
    return found != info + count ? *found : 0;
  }

  magma_int_t run_on_gpu(bool has_info, Function body) {
    Chunk chunk{0, count_, place_.queue()};
    const Array memory =
        place_.empty({lay_out(chunk, nullptr, count_) / bytes_of(Kind::kInt32)}, Kind::kInt32);
    lay_out(chunk, memory.data, count_);
    std::vector<magma_int_t> info(has_info ? count_ : 0);
    place_.run(count_, [&] {
      body.call(body.object, chunk);
      if (has_info) transfer(kIndex, count_, chunk.info, info.data(), chunk.queue);
    });
    return first_failure(info.data(), static_cast<int64_t>(info.size()));
  }

  // Calls copy(member, first line, end line) for all the chunk's lines, which several threads may share.
  template <class Copy>
  static void for_lines(int64_t members, int64_t lines, int threads, const Copy& copy) {
    if (lines == 0) return;
    in_parallel(members * lines, threads, [&](int64_t first, int64_t end) {
      for (int64_t k = first / lines; k * lines < end; ++k)
        copy(k, std::max<int64_t>(first - (k * lines), 0), std::min(end - (k * lines), lines));
    });
  }

  static bool has_small_members(const Slot& slot, int threads) {
    constexpr int64_t kMostEntries = 64;
    return threads == 1 && slot.entries() <= kMostEntries;
  }

  static void copy_in(const Slot& slot, const Chunk& chunk, int threads) {
    const Walk& members = slot.source_members;
    const auto from = [&](int64_t k) { return member_of(*slot.source, slot.rank, members, chunk.first + k); };
    const auto to = [&](int64_t k) { return HostMatrix{chunk.data(slot, k), 1, slot.rows, slot.entries()}; };
    if (has_small_members(slot, threads) && members.is_even())
      return copy_small_matrices(slot.kind, from(0), to(0), slot.rows, slot.columns, chunk.count,
                                 slot.source_part);
    for_lines(chunk.count, slot.columns, threads, [&](int64_t k, int64_t first, int64_t end) {
      copy_matrix(slot.kind, from(k), to(k), {0, slot.rows, first, end}, slot.source_part);
    });
  }

  // Copies the transposes, whose columns are the result's rows.
  static void copy_out(const Slot& slot, const Chunk& chunk, int threads) {
    const magma_uplo_t part = mirrored(slot.part);
    const int64_t entries = slot.result_rows * slot.columns;
    const auto from = [&](int64_t k) {
      return HostMatrix{chunk.data(slot, k), slot.rows, 1, slot.entries()};
    };
    const auto to = [&](int64_t k) {
      return HostMatrix{slot.result.at((chunk.first + k) * entries), 1, slot.columns, entries};
    };
    if (has_small_members(slot, threads))
      return copy_small_matrices(slot.kind, from(0), to(0), slot.columns, slot.result_rows, chunk.count,
                                 part);
    for_lines(chunk.count, slot.result_rows, threads, [&](int64_t k, int64_t first, int64_t end) {
      copy_matrix(slot.kind, from(k), to(k), {0, slot.columns, first, end}, part);
    });
  }

  // Members first ... end, `capacity` at a time.
  magma_int_t run_range(bool has_info, Function body, int64_t first, int64_t end, int64_t capacity,
                        int threads) const {
    Chunk chunk;
    const HostBlock memory = working_copy(lay_out(chunk, nullptr, capacity));
    magma_int_t info = 0;
    for (chunk.first = first; chunk.first < end; chunk.first += capacity) {
      chunk.count = std::min(capacity, end - chunk.first);
      lay_out(chunk, memory.get(), capacity);
      const auto threads_for = [&](const Slot& slot) {
        return chunk.count * slot.bytes() > 2 * kChunkBytes ? threads : 1;
      };
      for (int i = 0; i < size_; ++i) {
        if (slots_[i].source != nullptr) copy_in(slots_[i], chunk, threads_for(slots_[i]));
      }
      body.call(body.object, chunk);
      if (has_info && info == 0) info = first_failure(chunk.info, chunk.count);
      for (int i = 0; i < size_; ++i) {
        if (slots_[i].result.object) copy_out(slots_[i], chunk, threads_for(slots_[i]));
      }
    }
    return info;
  }

  magma_int_t run_on_host(bool has_info, Function body) const {
    int64_t member_bytes = sizeof(void*);
    int64_t most_entries = 0;
    for (int i = 0; i < size_; ++i) {
      member_bytes += slots_[i].bytes();
      most_entries = std::max(most_entries, slots_[i].entries());
    }
    int64_t capacity = std::max<int64_t>(kChunkBytes / member_bytes, 1);
    if (capacity > kLanes) capacity -= capacity % kLanes;
    const int64_t chunks = (count_ + capacity - 1) / capacity;
    magma_int_t info = 0;
    place_.run(count_ * most_entries, [&] {
      const int threads =
          count_ * member_bytes > kChunkBytes ? static_cast<int>(magma_get_parallel_numthreads()) : 1;
      if (chunks < kLeastChunksEach * threads) {
        info = run_range(has_info, body, 0, count_, count_, threads);
        return;
      }
      int64_t failed = chunks;
      std::mutex mutex;
      in_parallel(chunks, threads, [&](int64_t first, int64_t end) {
        const magma_int_t found =
            run_range(has_info, body, first * capacity, std::min(end * capacity, count_), capacity, 1);
        const std::scoped_lock lock(mutex);
        if (found != 0 && first < failed) {
          failed = first;
          info = found;
        }
      });
    });
    return info;
  }

  Place& place_;
  Shape batch_;
  int64_t count_;
  std::array<Slot, kMostSlots> slots_;
  int size_ = 0;
};

}  // namespace pumice::python
