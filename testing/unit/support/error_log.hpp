// Collects the errors that the library reports on each thread, for as long as it lives.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "magma_v2.h"

namespace pumice::test {

class ErrorLog {
 public:
  struct Report {
    std::string routine;
    magma_int_t argument = 0;
    magma_int_t code = MAGMA_SUCCESS;
    std::string cause{};
  };

  ErrorLog() : handler_before_(magma_set_error_handler(record)) { reports().clear(); }
  ~ErrorLog() { magma_set_error_handler(handler_before_); }
  ErrorLog(const ErrorLog&) = delete;
  ErrorLog& operator=(const ErrorLog&) = delete;

  static std::vector<Report>& reports() {
    thread_local std::vector<Report> all;
    return all;
  }

  // The thread's latest report, or an empty one. It forgets them all.
  static Report take_last() {
    std::vector<Report> all = std::exchange(reports(), {});
    return all.empty() ? Report{} : std::move(all.back());
  }

 private:
  static void record(const char* routine, magma_int_t argument, magma_int_t code, const char* cause) {
    reports().push_back({routine, argument, code, cause});
  }

  magma_error_handler_t handler_before_;
};

}  // namespace pumice::test
