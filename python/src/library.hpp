// Calls of the C interface for an element type that is known only at run time.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <new>
#include <stdexcept>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "pumice_routines.hpp"

namespace pumice::python {

enum class Kind { kFloat, kDouble, kComplexFloat, kComplexDouble, kInt32, kInt64 };

// The type of pivots.
inline constexpr Kind kIndex = sizeof(magma_int_t) == 8 ? Kind::kInt64 : Kind::kInt32;

inline bool is_complex(Kind kind) { return kind == Kind::kComplexFloat || kind == Kind::kComplexDouble; }

inline Kind real_kind(Kind kind) {
  if (!is_complex(kind)) return kind;
  return kind == Kind::kComplexFloat ? Kind::kFloat : Kind::kDouble;
}

inline int64_t bytes_of(Kind kind) { return std::array{4, 8, 8, 16, 4, 8}[static_cast<int>(kind)]; }

// Python sees a MemoryError.
class OutOfMemory : public std::bad_alloc {
 public:
  explicit OutOfMemory(const char* cause) : cause_(cause) {}
  [[nodiscard]] const char* what() const noexcept override { return cause_.what(); }

 private:
  std::runtime_error cause_;
};

inline void throw_last_error() {
  const magma_int_t code = magma_get_last_error();
  if (code == MAGMA_SUCCESS) return;
  if (code == MAGMA_ERR_HOST_ALLOC || code == MAGMA_ERR_DEVICE_ALLOC)
    throw OutOfMemory(magma_get_last_error_message());
  throw std::runtime_error(std::string(magma_strerror(code)) + ": " + magma_get_last_error_message());
}

template <class Integer = magma_int_t>
bool fits(int64_t value) {
  return static_cast<Integer>(value) == value;
}

template <class Parameter, class Value>
Parameter argument(Value value) {
  if constexpr (std::is_class_v<Parameter>) {
    return {static_cast<decltype(Parameter::x)>(value), 0};
  } else if constexpr (std::is_integral_v<Parameter>) {
    if (!fits<Parameter>(value))
      throw std::overflow_error("a matrix or a stack is too large for 32-bit sizes");
    return static_cast<Parameter>(value);
  } else {
    return static_cast<Parameter>(value);
  }
}

// Returns what the routine does, which is 0 or LAPACK's positive info.
template <class Result, class... Parameters, class... Values>
magma_int_t invoke(Result (*routine)(Parameters...), Values... values) {
  magma_int_t info = 0;
  if constexpr (sizeof...(Parameters) > sizeof...(Values)) {
    invoke(routine, values..., &info);
  } else if constexpr (std::is_void_v<Result>) {
    routine(argument<Parameters>(values)...);
  } else {
    info = routine(argument<Parameters>(values)...);
  }
  throw_last_error();
  return info;
}

// For a routine whose real and complex forms take different arguments.
template <bool kComplex, class Routine, class... Values>
magma_int_t call_either(Kind kind, Routine /*routine*/, Values... values) {
  constexpr int kSingle = kComplex ? 2 : 0;
  return real_kind(kind) == Kind::kFloat ? invoke(std::get<kSingle>(Routine::kByPrecision), values...)
                                         : invoke(std::get<kSingle + 1>(Routine::kByPrecision), values...);
}

// Pointers to elements are passed as void*, and scalars as real numbers. A last argument `info` is left out.
template <class Routine, class... Values>
magma_int_t call(Kind kind, Routine routine, Values... values) {
  return is_complex(kind) ? call_either<true>(kind, routine, values...)
                          : call_either<false>(kind, routine, values...);
}

// The package promises results that repeat, so it overrides MAGMA_MATH on every queue that it uses.

// For host arrays. It does not start CUDA.
inline magma_queue_t host_queue() {
  static magma_queue_t queue = nullptr;  // first set under the GIL
  if (queue != nullptr) return queue;
  magma_set_error_handler([](const char*, magma_int_t, magma_int_t, const char*) {});
  invoke(magma_queue_set_math, magma_host_queue(), MagmaMathRepeatable);
  return queue = magma_host_queue();
}

// Prepares the default queues, which may move a large host matrix to a GPU, and returns NULL for them.
inline magma_queue_t default_queues() {
  static std::atomic<bool> prepared{false};
  if (prepared) return nullptr;
  constexpr int kMostDevices = 64;
  std::array<magma_device_t, kMostDevices> devices{};
  magma_int_t count = 0;
  invoke(magma_getdevices, devices.data(), kMostDevices, &count);
  for (magma_int_t i = 0; i < count; ++i)
    invoke(magma_queue_set_math, magma_default_queue(devices[i]), MagmaMathRepeatable);
  prepared = true;
  return nullptr;
}

// A queue on another library's stream, or on a stream of its own.
class Queue {
 public:
  Queue(magma_device_t device, bool borrows, uintptr_t stream) {
    magma_device_t current = 0;
    magma_getdevice(&current);
    if (borrows) {
      magma_queue_create_from_cuda(device, reinterpret_cast<CUstream_st*>(stream), nullptr, nullptr, &queue_);
    } else {
      magma_queue_create(device, &queue_);
    }
    if (current != device) magma_setdevice(current);
    throw_last_error();
    if (magma_queue_get_cuda_stream(queue_) == nullptr && magma_getdevice_arch() == 0) {
      magma_queue_destroy(queue_);
      throw std::runtime_error(
          "pumice cannot use the GPU: it was built without CUDA, or this process was forked");
    }
    invoke(magma_queue_set_math, queue_, MagmaMathRepeatable);
  }
  ~Queue() {
    magma_queue_destroy(queue_);
    magma_get_last_error();
  }
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  [[nodiscard]] magma_queue_t get() const { return queue_; }
  [[nodiscard]] uintptr_t stream() const {
    return reinterpret_cast<uintptr_t>(magma_queue_get_cuda_stream(queue_));
  }

 private:
  magma_queue_t queue_ = nullptr;
};

// Copies between any two memories after the queue's earlier work, and waits.
inline void transfer(Kind kind, int64_t count, const void* from, void* to, magma_queue_t queue) {
  invoke(magma_copyvector_internal, count, bytes_of(kind), from, 1, to, 1, queue, __func__, __FILE__,
         __LINE__);
}

inline void wait_for(magma_queue_t queue) {
  magma_queue_sync(queue);
  throw_last_error();
}

}  // namespace pumice::python
