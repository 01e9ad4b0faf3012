#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pumice::test {

// printf into a string.
[[gnu::format(printf, 1, 2)]] std::string format(const char* pattern, ...);

std::vector<std::string_view> split(std::string_view text, char separator);

// Whether it is one of the words that spaces separate.
bool has_word(std::string_view words, std::string_view word);

}  // namespace pumice::test
