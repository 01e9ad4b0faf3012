#include "testing/testers/options.hpp"

#include <algorithm>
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

template <class Value>
Flag switch_flag(const char* name, const char* letters, Value& target, Value value, const char* help) {
  return {name, letters, "", help, [&target, value](std::string_view) { target = value; }};
}

// A flag whose value is one of LAPACK's option letters.
template <class Enum>
Flag letter_flag(const char* name, const char* choices, Enum& target, Enum (*convert)(char),
                 const char* help) {
  return {name, "", choices, help, [&target, choices, convert](std::string_view text) {
            parse_choice(text, choices);
            target = convert(text[0]);
          }};
}

std::vector<Flag> all_optional_flags(Options& o) {
  static constexpr const char* kRouteNames = "auto|cpu|gpu";
  static constexpr std::array kRoutes{MagmaRouteAuto, MagmaRouteCPU, MagmaRouteGPU};
  return {
      {"input", "", std::string(kInputKindNames), "the kind of data (default uniform)",
       [&o](std::string_view text) {
         o.input = static_cast<InputKind>(parse_choice(text, kInputKindNames));
       }},
      {"route", "", kRouteNames, "force the side that computes",
       [&o](std::string_view text) { o.route = kRoutes[parse_choice(text, kRouteNames)]; }},
      {"norm", "", kNormNames, "the norm; repeatable (default all four)",
       [&o](std::string_view text) { o.norms.push_back(kNorms[parse_choice(text, kNormNames)]); }},
      integer_flag("incx", o.incx, -kLargestCount, kLargestCount, "the stride of x"),
      integer_flag("incy", o.incy, -kLargestCount, kLargestCount, "the stride of y"),
      integer_flag("pad", o.pad, 0, kLargestCount, "unused elements after each column or vector"),
      integer_flag("batch", o.batch, 0, kLargestInt, "the number of vectors or matrices"),
      switch_flag("lower", "L", o.uplo, MagmaLower, "use the lower triangle (the default)"),
      switch_flag("upper", "U", o.uplo, MagmaUpper, "use the upper triangle"),
      switch_flag("full", "F", o.uplo, MagmaFull, "use the whole matrix"),
      letter_flag("diag", "N|U", o.diag, magma_diag_const, "a stored or a unit diagonal (default N)"),
      letter_flag("side", "L|R", o.side, magma_side_const, "the side that A is on (default L)"),
      letter_flag("transa", "N|T|C", o.transa, magma_trans_const, "what is applied to A (default N)"),
      letter_flag("transb", "N|T|C", o.transb, magma_trans_const, "what is applied to B (default N)"),
      letter_flag("jobz", "N|V", o.jobz, magma_vec_const, "whether to find eigenvectors too (default V)"),
      integer_flag("itype", o.itype, 1, 3, "the form of a generalised eigenproblem"),
  };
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
      switch_flag("check", "c", o.check, true, "check the results"),
      switch_flag("lapack", "l", o.lapack, true, "also time the host's BLAS or LAPACK"),
      switch_flag("quick", "", o.quick, true, "time one call and measure no ceilings"),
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
