// What the examples share: the library, queues, events and memory as RAII, and a main program.
#pragma once

#include <charconv>
#include <cinttypes>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <new>
#include <random>
#include <stdexcept>
#include <vector>

#include "magma_v2.h"

namespace example {

inline void check(magma_int_t status) {
  if (status != MAGMA_SUCCESS) throw std::runtime_error(magma_get_last_error_message());
}

inline bool has_gpu() { return magma_getdevice_arch() > 0; }

struct Library {
  Library() { check(magma_init()); }
  ~Library() { magma_finalize(); }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
};

class Queue {
 public:
  explicit Queue(magma_device_t device = 0) {
    magma_queue_create(device, &queue_);
    check(magma_get_last_error());
  }
  ~Queue() { magma_queue_destroy(queue_); }
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  operator magma_queue_t() const { return queue_; }

 private:
  magma_queue_t queue_ = nullptr;
};

class Event {
 public:
  Event() { magma_event_create_untimed(&event_); }
  ~Event() { magma_event_destroy(event_); }
  Event(const Event&) = delete;
  Event& operator=(const Event&) = delete;

  operator magma_event_t() const { return event_; }

 private:
  magma_event_t event_ = nullptr;
};

// Without a GPU all three are host memory.
enum class Memory { kDevice, kPinned, kHost };

template <class T>
class Array {
 public:
  explicit Array(size_t count, Memory memory = Memory::kDevice) : memory_(memory) {
    const auto allocate = memory == Memory::kDevice   ? magma_malloc
                          : memory == Memory::kPinned ? magma_malloc_pinned
                                                      : magma_malloc_cpu;
    if (count > SIZE_MAX / sizeof(T)) throw std::bad_alloc();
    check(allocate(&data_, count * sizeof(T)));
  }
  ~Array() {
    if (memory_ == Memory::kDevice) magma_free(data_);
    if (memory_ == Memory::kPinned) magma_free_pinned(data_);
    if (memory_ == Memory::kHost) magma_free_cpu(data_);
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;

  operator T*() const { return static_cast<T*>(data_); }

 private:
  Memory memory_;
  void* data_ = nullptr;
};

// The seconds that `work` takes, with what it leaves on the queue.
template <class Work>
double seconds_of(magma_queue_t queue, Work work) {
  const double start = magma_sync_wtime(queue);
  work();
  const double seconds = magma_sync_wtime(queue) - start;
  check(magma_get_last_error());
  return seconds;
}

// Uniform in [-1, 1). The values of std::uniform_real_distribution differ between C++ libraries.
inline double random_entry(std::mt19937_64& engine) {
  return (static_cast<double>(engine() >> 11U) * 0x1p-52) - 1;
}

// The FNV-1a hash of the values' bytes, which is the same on every route.
template <class T>
void print_digest(const std::vector<T>& values) {
  uint64_t digest = 0xcbf29ce484222325U;
  const auto* bytes = reinterpret_cast<const unsigned char*>(values.data());
  for (size_t i = 0; i < values.size() * sizeof(T); ++i) digest = (digest ^ bytes[i]) * 0x100000001b3U;
  std::printf("digest %016" PRIx64 "\n", digest);
}

// 0 if the text is anything else.
inline magma_int_t positive_size(const char* text) {
  magma_int_t size = 0;
  const char* end = text + std::strlen(text);
  const auto [stop, error] = std::from_chars(text, end, size);
  return error == std::errc{} && stop == end && size > 0 ? size : 0;
}

// The program's one optional argument, a size from 1 to `most`.
struct SizeArgument {
  const char* meaning;
  magma_int_t usual;
  magma_int_t most;
};

// Runs body(size) with the library initialised. The exit status is 0 if it returns true, and 2 for a bad
// command line.
inline int run_main(int argc, char** argv, const SizeArgument& argument, bool (*body)(magma_int_t)) {
  const magma_int_t size = argc == 2 ? positive_size(argv[1]) : argument.usual;
  if (argc > 2 || size == 0 || size > argument.most) {
    std::fprintf(stderr, "usage: %s [N]\nN is %s, from 1 to %lld (default %lld)\n", argv[0], argument.meaning,
                 static_cast<long long>(argument.most), static_cast<long long>(argument.usual));
    return 2;
  }
  try {
    const Library library;
    const bool ok = body(size);
    std::puts(ok ? "ok" : "failed");
    return ok ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", argv[0], error.what());
    return 1;
  }
}

}  // namespace example
