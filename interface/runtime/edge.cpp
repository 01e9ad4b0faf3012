// Where errors leave the library: the handler, and the thread's last error.
#include "interface/edge.hpp"

#include <atomic>
#include <cstdio>
#include <utility>

#include "interface/generated/spellings.hpp"

using namespace pumice;

namespace {

std::atomic<magma_error_handler_t> installed_handler{nullptr};
thread_local int last_code = MAGMA_SUCCESS;

void print_error(const char* routine, magma_int_t argument, magma_int_t code, const char* cause) {
  if (argument > 0) {
    std::fprintf(stderr, "pumice: %s: argument %d: %s\n", routine, static_cast<int>(argument), cause);
  } else {
    std::fprintf(stderr, "pumice: %s: %s (error %d)\n", routine, cause, static_cast<int>(code));
  }
}

}  // namespace

void pumice::report(const char* routine, const Error& error) noexcept {
  remember(error);
  last_code = error.code();
  const magma_error_handler_t handler = installed_handler.load();
  // A handler written in C++ may throw, and that must not cross C either.
  cleaning_up([&] {
    (handler != nullptr ? handler : print_error)(routine, error.argument(), error.code(), error.what());
  });
}

magma_int_t pumice::status_of_exception() noexcept {
  const Error error = current_error();
  remember(error);
  return last_code = error.code();
}

magma_int_t pumice::report_exception(const char* routine, const CallSite* site) noexcept {
  Error error = current_error();
  if (site != nullptr && site->function != nullptr && site->file != nullptr) {
    Error::Text cause{};
    std::snprintf(cause.data(), cause.size(), "%.200s, in %s at %s:%d", error.what(), site->function,
                  site->file, site->line);
    error = {error.code(), error.argument(), cause.data()};
  }
  report(routine, error);
  return error.argument() > 0 ? -error.argument() : error.code();
}

magma_error_handler_t magma_set_error_handler(magma_error_handler_t handler) {
  return installed_handler.exchange(handler);
}

magma_int_t magma_get_last_error() { return std::exchange(last_code, MAGMA_SUCCESS); }

magma_int_t pumice_exchange_last_error(magma_int_t code) { return std::exchange(last_code, code); }

const char* magma_get_last_error_message() { return last_error_message.data(); }

const char* magma_strerror(magma_int_t code) {
  if (const char* description = description_of(code)) return description;
  if (code > 0) return "an outcome particular to the routine";
  return code > MAGMA_ERR ? "illegal argument" : "unknown error code";
}

void magma_xerbla(const char* routine, magma_int_t i) {
  const char* name = routine != nullptr ? routine : "an unnamed routine";
  if (i > 0 && i < -MAGMA_ERR)
    return report(name, {MAGMA_ERR_ILLEGAL_VALUE, static_cast<int>(i), "illegal value"});
  const int code = i > 0 && i <= -MAGMA_ERR_NAN ? static_cast<int>(-i) : MAGMA_ERR;
  report(name, {code, 0, magma_strerror(code)});
}
