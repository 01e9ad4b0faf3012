// Command lines, over getopt_long.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pumice::test {

// A mistake on the command line.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct Flag {
  const char* name;
  std::string letters;   // its short forms
  std::string argument;  // what --help calls the value; empty if the flag takes none
  std::string help;
  std::function<void(std::string_view)> apply;
};

// Applies each flag on the command line in turn. After --help, which it answers, it returns false.
[[nodiscard]] bool parse_flags(int argc, char** argv, const std::string& purpose, std::vector<Flag> flags);

int64_t parse_integer(std::string_view text, int64_t least, int64_t most);

std::string parse_path(std::string_view text);

// The position of text among choices, which are separated by '|'.
size_t parse_choice(std::string_view text, std::string_view choices);

// A program's exit status: 0 if body returns true, 2 if it throws a UsageError, and otherwise 1.
int exit_status(const char* program, const std::function<bool()>& body) noexcept;

}  // namespace pumice::test
