// Between LAPACK's characters and MAGMA's enums.
#pragma once

#include <array>
#include <string_view>
#include <tuple>

#include "interface/arguments.hpp"
#include "interface/edge.hpp"

namespace pumice {

template <class Enum>
struct Spelling {
  Enum value;
  const char* word;          // LAPACK reads only its first character; NULL in an unused entry
  std::string_view letters;  // all that mean this value
};

template <class Enum>
using Spellings = std::array<Spelling<Enum>, 7>;

inline constexpr std::tuple kSpellings{
#include "interface/generated/spellings.inc"
};

// An unknown letter gives 0, which a routine then refuses as its own argument.
template <class Enum>
[[gnu::noinline]] Enum option(char letter) {
  for (const Spelling<Enum>& spelling : std::get<Spellings<Enum>>(kSpellings)) {
    if (spelling.letters.find(letter) != std::string_view::npos) return spelling.value;
  }
  // As in LAPACK's lacpy and laset, any other letter means the whole matrix.
  if constexpr (std::is_same_v<Enum, magma_uplo_t>) return MagmaFull;
  return {};
}

template <class Enum>
Enum enum_of(Caller caller, char letter) {
  if (const Enum value = option<Enum>(letter); value != Enum{}) return value;
  report(caller.routine, {MAGMA_ERR_ILLEGAL_VALUE, 1, "unknown character"});
  // A client that passes another letter goes on to get its eigenvalues from MAGMA, and MGmol's tests rely on
  // that.
  if constexpr (std::is_same_v<Enum, magma_vec_t>) return MagmaNoVec;
  return {};
}

template <class Enum>
const char* word_of(Caller caller, Enum value) {
  for (const Spelling<Enum>& spelling : std::get<Spellings<Enum>>(kSpellings)) {
    if (spelling.value == value && spelling.word != nullptr) return spelling.word;
  }
  report(caller.routine, {MAGMA_ERR_ILLEGAL_VALUE, 1, "unknown value"});
  return "";
}

}  // namespace pumice
