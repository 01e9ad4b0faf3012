#include "testing/support/flags.hpp"

#include <getopt.h>

#include <algorithm>
#include <charconv>
#include <cstdio>

#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

// getopt_long returns this plus the flag's position for a long form, and the letter for a short one.
constexpr int kFirstLongCode = 256;

void print_help(const char* program, const std::string& purpose, const std::vector<Flag>& flags) {
  std::printf("Usage: %s [flags]\n%s\n\n", program, purpose.c_str());
  for (const Flag& flag : flags) {
    std::string forms;
    for (const char letter : flag.letters) forms += format("-%c, ", letter);
    std::printf("  %s--%s %s\n        %s\n", forms.c_str(), flag.name, flag.argument.c_str(),
                flag.help.c_str());
  }
}

const Flag& flag_of(int code, const std::vector<Flag>& flags) {
  if (code >= kFirstLongCode) return flags[code - kFirstLongCode];
  return *std::find_if(flags.begin(), flags.end(), [&](const Flag& flag) {
    return flag.letters.find(static_cast<char>(code)) != std::string::npos;
  });
}

}  // namespace

bool parse_flags(int argc, char** argv, const std::string& purpose, std::vector<Flag> flags) {
  bool help = false;
  flags.push_back({"help", "h", "", "print this text", [&](std::string_view) { help = true; }});

  std::string short_forms;
  std::vector<option> long_forms;
  for (const Flag& flag : flags) {
    const bool takes_value = !flag.argument.empty();
    for (const char letter : flag.letters) short_forms += format("%c%s", letter, takes_value ? ":" : "");
    long_forms.push_back({flag.name, takes_value ? required_argument : no_argument, nullptr,
                          kFirstLongCode + static_cast<int>(long_forms.size())});
  }
  long_forms.push_back({});

  for (;;) {
    const int code = getopt_long(argc, argv, short_forms.c_str(), long_forms.data(), nullptr);
    if (code == -1) break;
    if (code == '?') throw UsageError("bad command line");  // getopt_long has said what is wrong
    const Flag& flag = flag_of(code, flags);
    try {
      flag.apply(optarg != nullptr ? optarg : "");
    } catch (const UsageError& error) {
      throw UsageError(format("--%s: %s", flag.name, error.what()));
    }
  }
  if (optind < argc) throw UsageError(format("unexpected argument '%s'", argv[optind]));
  if (help) print_help(argv[0], purpose, flags);
  return !help;
}

int64_t parse_integer(std::string_view text, int64_t least, int64_t most) {
  int64_t value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || stop != text.data() + text.size() || value < least || value > most) {
    throw UsageError("'" + std::string(text) + "' is not an integer from " + std::to_string(least) + " to " +
                     std::to_string(most));
  }
  return value;
}

std::string parse_path(std::string_view text) {
  if (text.empty()) throw UsageError("the file name is empty");
  return std::string(text);
}

size_t parse_choice(std::string_view text, std::string_view choices) {
  const std::vector<std::string_view> names = split(choices, '|');
  const auto found = std::find(names.begin(), names.end(), text);
  if (found == names.end()) {
    throw UsageError("'" + std::string(text) + "' is not one of " + std::string(choices));
  }
  return static_cast<size_t>(found - names.begin());
}

int exit_status(const char* program, const std::function<bool()>& body) noexcept {
  try {
    return body() ? 0 : 1;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "%s: %s (--help lists the flags)\n", program, error.what());
    return 2;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", program, error.what());
    return 1;
  }
}

}  // namespace pumice::test
