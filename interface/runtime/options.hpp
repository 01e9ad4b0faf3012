// Between LAPACK's characters and MAGMA's enums.
#pragma once

#include "interface/arguments.hpp"
#include "interface/edge.hpp"
#include "interface/generated/spellings.hpp"

namespace pumice {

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
  if (const char* word = lapack_word(value)) return word;
  report(caller.routine, {MAGMA_ERR_ILLEGAL_VALUE, 1, "unknown value"});
  return "";
}

}  // namespace pumice
