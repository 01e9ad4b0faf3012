// Entry points for the life cycle, errors and the clock.
#include "control/queues/library.hpp"

#include <chrono>
#include <cstdio>
#include <string>

#include "control/devices/driver.hpp"
#include "control/errors/last_error.hpp"
#include "control/threads/isa.hpp"
#include "control/threads/threads.hpp"
#include "interface/edge.hpp"

using namespace pumice;

magma_int_t magma_init() { return status_of(initialize); }

magma_int_t magma_finalize() { return status_of(finalize); }

void magma_version(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
  if (major != nullptr) *major = MAGMA_VERSION_MAJOR;
  if (minor != nullptr) *minor = MAGMA_VERSION_MINOR;
  if (micro != nullptr) *micro = MAGMA_VERSION_MICRO;
}

void magma_print_environment() {
  reporting(__func__, [] {
    std::printf("%% Pumice %d.%d.%d, MAGMA interface %d.%d.%d, %zu-bit magma_int_t\n", PUMICE_VERSION_MAJOR,
                PUMICE_VERSION_MINOR, PUMICE_VERSION_PATCH, MAGMA_VERSION_MAJOR, MAGMA_VERSION_MINOR,
                MAGMA_VERSION_MICRO, 8 * sizeof(magma_int_t));
    std::printf("%% host: %s kernels, %d threads\n", name_of(active_isa()), available_threads());
    if (built_driver() == nullptr) {
      std::puts("% built without CUDA");
    } else if (gpu_lost_in_fork()) {
      std::puts("% no GPU in the child of a process that used CUDA");
    } else {
      std::fputs(driver().describe().c_str(), stdout);
    }
  });
}

magma_error_handler_t magma_set_error_handler(magma_error_handler_t handler) {
  return exchange_error_handler(handler);
}

magma_int_t magma_get_last_error() { return take_last_error_code(); }

magma_int_t pumice_exchange_last_error(magma_int_t code) {
  return exchange_last_error_code(static_cast<int>(code));
}

const char* magma_get_last_error_message() { return last_error_message(); }

const char* magma_strerror(magma_int_t code) { return describe_code(code); }

void magma_xerbla(const char* routine, magma_int_t i) {
  const char* name = routine != nullptr ? routine : "an unnamed routine";
  if (i > 0 && i < -MAGMA_ERR) {
    report(name, {MAGMA_ERR_ILLEGAL_VALUE, static_cast<int>(i), "illegal value"});
  } else {
    const int code = i > 0 && i <= -MAGMA_ERR_NAN ? static_cast<int>(-i) : MAGMA_ERR;
    report(name, {code, 0, describe_code(code)});
  }
}

real_Double_t magma_wtime() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

real_Double_t magma_sync_wtime(magma_queue_t queue) {
  return value_of(__func__, [&] {
    resolve_queue(queue).synchronize();
    return magma_wtime();
  });
}
