// The caller's function, file and line, which the macros over NAME_internal pass for error reports.
#pragma once

#include <cstdio>

#include "control/errors/error.hpp"

namespace pumice {

struct CallSite {
  const char* function = nullptr;
  const char* file = nullptr;
  int line = 0;
};

// As reporting() in edge.hpp, with the call site added to the cause.
template <class Body>
void reporting_at(const char* routine, const CallSite& site, const Body& body) noexcept {
  try {
    body();
  } catch (...) {
    const Error error = current_error();
    if (site.function == nullptr || site.file == nullptr) {
      report(routine, error);
      return;
    }
    Error::Text cause{};
    std::snprintf(cause.data(), cause.size(), "%.200s, in %s at %s:%d", error.what(), site.function,
                  site.file, site.line);
    report(routine, {error.code(), error.argument(), cause.data()});
  }
}

}  // namespace pumice
