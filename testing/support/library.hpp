// The library's life cycle and errors, in C++ terms.
#pragma once

#include <array>
#include <string>

#include "magma_v2.h"

namespace pumice::test {

// Throws if a status is not MAGMA_SUCCESS.
void check_status(magma_int_t status, const char* what);

// Throws if a routine that returns no status has reported an error since the last look.
void check_last_error();

// Initialises the library and holds one queue.
class Library {
 public:
  explicit Library(magma_device_t device = 0);
  ~Library();
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;

  [[nodiscard]] magma_queue_t queue() const { return queue_; }

 private:
  magma_queue_t queue_ = nullptr;
};

bool has_gpu();

inline constexpr std::array kNorms{MagmaMaxNorm, MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm};
inline constexpr const char* kNormNames = "max|one|inf|fro";
std::string name(magma_norm_t norm);

// "cpu" or "gpu": the side that ran the queue's last reduction.
std::string last_route(magma_queue_t queue);

// The GPU, the thread count and the host BLAS, in one line.
std::string describe_machine();

}  // namespace pumice::test
