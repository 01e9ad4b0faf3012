// Inside the library an error is an exception. interface/edge.hpp turns it into what a C caller sees.
#pragma once

#include <array>
#include <exception>

#include "pumice_types.h"

namespace pumice {

// Holds its text in place, so that running out of memory can be reported.
class Error : public std::exception {
 public:
  using Text = std::array<char, 320>;

  Error(int code, int argument, const char* cause) noexcept;

  [[nodiscard]] int code() const noexcept { return code_; }
  // Counts from 1; 0 when no one argument is at fault.
  [[nodiscard]] int argument() const noexcept { return argument_; }
  [[nodiscard]] const char* what() const noexcept override { return cause_.data(); }

 private:
  int code_;
  int argument_;
  Text cause_{};
};

// Throws an Error that blames no argument, with a printf-style cause.
[[noreturn, gnu::cold, gnu::format(printf, 2, 3)]] void fail(int code, const char* format, ...);
[[noreturn, gnu::cold]] void fail_argument(int code, int argument, const char* cause);

inline void require(bool legal, int argument, const char* cause) {
  if (!legal) fail_argument(MAGMA_ERR_ILLEGAL_VALUE, argument, cause);
}

inline void require_pointer(const void* pointer, int argument) {
  if (pointer == nullptr) fail_argument(MAGMA_ERR_INVALID_PTR, argument, "the pointer is NULL");
}

// The exception being handled, as an Error. Call it only inside a catch block.
Error current_error() noexcept;

// The cause of the thread's latest failure, for magma_get_last_error_message.
inline thread_local Error::Text last_error_message{};
void remember(const Error& error) noexcept;

// For a destructor, which cannot throw. CUDA fails to release something only once its context is broken, and
// then every later call says so; here the cause is only remembered.
template <class Step>
void cleaning_up(const Step& step) noexcept {
  try {
    step();
  } catch (...) {
    remember(current_error());
  }
}

}  // namespace pumice
