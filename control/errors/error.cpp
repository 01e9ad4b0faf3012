#include "control/errors/error.hpp"

#include <cstdarg>
#include <cstdio>
#include <new>

namespace pumice {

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
  Error::Text& text = last_error_message;
  if (error.argument() > 0) {
    std::snprintf(text.data(), text.size(), "argument %d: %.280s", error.argument(), error.what());
  } else {
    std::snprintf(text.data(), text.size(), "%s", error.what());
  }
}

}  // namespace pumice
