#include "control/errors/error.hpp"

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <new>
#include <utility>

#include "control/errors/last_error.hpp"

namespace pumice {
namespace {

std::atomic<ErrorHandler> installed_handler{nullptr};
thread_local int last_code = MAGMA_SUCCESS;
thread_local Error::Text last_message{};

void print_error(const char* routine, magma_int_t argument, magma_int_t code, const char* cause) {
  if (argument > 0) {
    std::fprintf(stderr, "pumice: %s: argument %d: %s\n", routine, static_cast<int>(argument), cause);
  } else {
    std::fprintf(stderr, "pumice: %s: %s (error %d)\n", routine, cause, static_cast<int>(code));
  }
}

}  // namespace

Error::Error(int code, int argument, const char* cause) noexcept : code_(code), argument_(argument) {
  std::snprintf(cause_.data(), cause_.size(), "%s", cause);
}

void fail(int code, const char* format, ...) {
  Error::Text cause{};
  va_list values;
  va_start(values, format);
  std::vsnprintf(cause.data(), cause.size(), format, values);
  va_end(values);
  throw Error(code, 0, cause.data());
}

void fail_argument(int code, int argument, const char* cause) { throw Error(code, argument, cause); }

Error current_error() noexcept {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return {MAGMA_ERR_HOST_ALLOC, 0, "out of host memory"};
  } catch (const std::exception& other) {
    return {MAGMA_ERR_UNKNOWN, 0, other.what()};
  } catch (...) {
    return {MAGMA_ERR_UNKNOWN, 0, "an unknown exception"};
  }
}

void remember(const Error& error) noexcept {
  if (error.argument() > 0) {
    std::snprintf(last_message.data(), last_message.size(), "argument %d: %.280s", error.argument(),
                  error.what());
  } else {
    std::snprintf(last_message.data(), last_message.size(), "%s", error.what());
  }
}

void report(const char* routine, const Error& error) noexcept {
  remember(error);
  last_code = error.code();
  const ErrorHandler handler = installed_handler.load();
  // A handler written in C++ may throw, and that must not cross C either.
  cleaning_up([&] {
    (handler != nullptr ? handler : print_error)(routine, error.argument(), error.code(), error.what());
  });
}

int exchange_last_error_code(int code) noexcept { return std::exchange(last_code, code); }

int take_last_error_code() noexcept { return exchange_last_error_code(MAGMA_SUCCESS); }

const char* last_error_message() noexcept { return last_message.data(); }

const char* describe_code(long long code) noexcept {
  switch (code) {
    case MAGMA_SUCCESS:
      return "success";
    case MAGMA_ERR:
      return "error";
    case MAGMA_ERR_NOT_INITIALIZED:
      return "not initialized";
    case MAGMA_ERR_NOT_SUPPORTED:
      return "not supported";
    case MAGMA_ERR_ILLEGAL_VALUE:
      return "illegal value";
    case MAGMA_ERR_HOST_ALLOC:
      return "out of host memory";
    case MAGMA_ERR_DEVICE_ALLOC:
      return "out of device memory";
    case MAGMA_ERR_INVALID_PTR:
      return "invalid pointer";
    case MAGMA_ERR_UNKNOWN:
      return "unknown error";
    case MAGMA_ERR_NOT_IMPLEMENTED:
      return "not implemented";
    case MAGMA_ERR_NAN:
      return "NaN found";
    default:
      if (code > 0) return "an outcome particular to the routine";
      return code > MAGMA_ERR ? "illegal argument" : "unknown error code";
  }
}

ErrorHandler exchange_error_handler(ErrorHandler handler) noexcept {
  return installed_handler.exchange(handler);
}

}  // namespace pumice
