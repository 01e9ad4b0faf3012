#include "testing/testers/options.hpp"

#include <cctype>
#include <limits>

#include "testing/support/inputs.hpp"
#include "testing/support/library.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {
namespace {

constexpr int64_t kLargestCount = 1 << 20;
constexpr int64_t kLargestInt = std::numeric_limits<int>::max();

template <class Integer>
Flag integer_flag(const char* name, Integer& target, int64_t least, int64_t most, const char* help) {
  return {name, "", "N", format("%s (default %lld)", help, static_cast<long long>(target)),
          [&target, least, most](std::string_view text) {
            target = static_cast<Integer>(parse_integer(text, least, most));
          }};
}

Flag switch_flag(const char* name, const char* letters, bool& target, const char* help) {
  return {name, letters, "", help, [&target](std::string_view) { target = true; }};
}

// One that takes LAPACK's letters, or a switch for each choice.
void add_flags(const Option& option, OptionValues& values, std::vector<Flag>& flags) {
  const std::string help = format("%s (default %c)", option.help, option.choices[0].letter);
  std::string letters;
  for (const Option::Choice& choice : option.choices) {
    letters += format("%s%c", letters.empty() ? "" : "|", choice.letter);
    if (choice.flag == nullptr) continue;
    flags.push_back({choice.flag, format("%c", std::toupper(choice.flag[0])), "", help,
                     [&](std::string_view) { option.set(values, choice.value); }});
  }
  flags.push_back({option.name, "", letters, help, [&, letters](std::string_view text) {
                     option.set(values, option.choices[parse_choice(text, letters)].value);
                   }});
}

std::vector<Flag> all_optional_flags(Options& o) {
  static constexpr const char* kRouteNames = "auto|cpu|gpu";
  static constexpr std::array kRoutes{MagmaRouteAuto, MagmaRouteCPU, MagmaRouteGPU};
  std::vector<Flag> flags{
      {"input", "", std::string(kInputKindNames), "the kind of data (default uniform)",
       [&o](std::string_view text) {
         o.input = static_cast<InputKind>(parse_choice(text, kInputKindNames));
       }},
      {"route", "", kRouteNames, "force the side that computes",
       [&o](std::string_view text) { o.route = kRoutes[parse_choice(text, kRouteNames)]; }},
      {"norm", "", kNormNames, "the norm; repeatable (default all four)",
       [&o](std::string_view text) { o.norms.push_back(kNorms[parse_choice(text, kNormNames)]); }},
      integer_flag("incx", o.call.incx, -kLargestCount, kLargestCount, "the stride of x"),
      integer_flag("incy", o.call.incy, -kLargestCount, kLargestCount, "the stride of y"),
      integer_flag("pad", o.call.pad, 0, kLargestCount, "unused elements after each column or vector"),
      integer_flag("batch", o.call.batch, 0, kLargestInt, "the number of vectors or matrices"),
  };
  for (const Option& option : all_options()) add_flags(option, o.call, flags);
  return flags;
}

}  // namespace

std::vector<Flag> common_flags(Options& o, int dimensions) {
  static constexpr std::array kShapes{"n", "m[,n]", "m[,n[,k]]"};
  return {
      {"range", "nN", kShapes.at(dimensions - 1),
       "a size, each part a number, start:end:step or start:end:xfactor; repeatable",
       [&o, dimensions](std::string_view text) {
         for (const Size& size : parse_sizes(text, dimensions)) o.sizes.push_back(size);
       }},
      switch_flag("check", "c", o.check, "check the results"),
      switch_flag("lapack", "l", o.lapack, "also time the host's BLAS or LAPACK"),
      switch_flag("quick", "", o.quick, "time one call and measure no ceilings"),
      integer_flag("niter", o.niter, 1, kLargestCount, "rows for each size, each with the next seed"),
      integer_flag("cold-iters", o.cold_iters, 0, kLargestCount, "untimed calls before the timed ones"),
      integer_flag("seed", o.seed, 0, std::numeric_limits<int64_t>::max(), "the seed of the data"),
      {"residency", "", std::string(kMemoryNames),
       "where the data lives (default device, or host with no GPU)",
       [&o](std::string_view text) { o.residency = static_cast<Memory>(parse_choice(text, kMemoryNames)); }},
      integer_flag("dev", o.device, 0, kLargestCount, "the GPU"),
      integer_flag("offset", o.offset, 0, kLargestCount, "elements between an aligned address and the data"),
      {"csv", "", "FILE", "also write the rows to FILE, which must not exist",
       [&o](std::string_view text) { o.csv = parse_path(text); }},
  };
}

std::vector<Flag> optional_flags(Options& options, std::string_view names) {
  std::vector<Flag> flags;
  for (Flag& flag : all_optional_flags(options)) {
    if (has_word(names, flag.name)) flags.push_back(std::move(flag));
  }
  return flags;
}

}  // namespace pumice::test
