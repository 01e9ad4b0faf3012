// One line on stderr that overwrites itself. It appears only on a terminal.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <string>

namespace pumice::test {

inline void show_progress(const std::string& text) {
  if (isatty(STDERR_FILENO) != 0) std::fprintf(stderr, "\r\033[K%s", text.c_str());
}

inline void clear_progress() { show_progress(""); }

}  // namespace pumice::test
