// The options that routines take, such as uplo. A member and a row here give a new one its testers' flag, its
// turn in the unit tests and its letter for LAPACK.
#pragma once

#include <stdexcept>
#include <type_traits>
#include <vector>

#include "magma_v2.h"

namespace pumice::test {

struct OptionValues {
  magma_uplo_t uplo = MagmaLower;
  magma_trans_t transa = MagmaNoTrans;
  magma_trans_t transb = MagmaNoTrans;
  magma_side_t side = MagmaLeft;
  magma_diag_t diag = MagmaNonUnit;
  magma_vec_t jobz = MagmaVec;
  magma_range_t range = MagmaRangeI;
  magma_int_t itype = 1;
  magma_vec_t jobu = MagmaSomeVec;
  magma_vec_t jobvt = MagmaSomeVec;
};

struct Option {
  struct Choice {
    char letter;  // LAPACK's
    int value;
    const char* flag = nullptr;  // if it has one of its own, which routines name in place of the option
  };

  template <auto kMember>
  static Option of(const char* name, const char* help, const std::vector<Choice>& choices) {
    return {name, help, choices, [](const OptionValues& all) { return static_cast<int>(all.*kMember); },
            [](OptionValues& all, int value) {
              all.*kMember = static_cast<std::remove_reference_t<decltype(all.*kMember)>>(value);
            }};
  }

  const char* name;
  const char* help;
  std::vector<Choice> choices;  // the default first
  int (*get)(const OptionValues&);
  void (*set)(OptionValues&, int value);
};

inline const std::vector<Option>& all_options() {
  using V = OptionValues;
  static const std::vector<Option::Choice> kTransposes{
      {'N', MagmaNoTrans}, {'T', MagmaTrans}, {'C', MagmaConjTrans}};
  static const std::vector<Option::Choice> kSingularVectors{
      {'S', MagmaSomeVec}, {'A', MagmaAllVec}, {'O', MagmaOverwriteVec}, {'N', MagmaNoVec}};
  static const std::vector kOptions{
      Option::of<&V::uplo>(
          "uplo", "the part of the matrix",
          {{'L', MagmaLower, "lower"}, {'U', MagmaUpper, "upper"}, {'G', MagmaFull, "full"}}),
      Option::of<&V::transa>("transa", "what is applied to A", kTransposes),
      Option::of<&V::transb>("transb", "what is applied to B", kTransposes),
      Option::of<&V::side>("side", "the side that A is on", {{'L', MagmaLeft}, {'R', MagmaRight}}),
      Option::of<&V::diag>("diag", "a stored or a unit diagonal", {{'N', MagmaNonUnit}, {'U', MagmaUnit}}),
      Option::of<&V::jobz>("jobz", "whether to find eigenvectors too", {{'V', MagmaVec}, {'N', MagmaNoVec}}),
      Option::of<&V::jobu>("jobu", "which left singular vectors to find", kSingularVectors),
      Option::of<&V::jobvt>("jobvt", "which right singular vectors to find", kSingularVectors),
      Option::of<&V::range>("range", "the lowest n eigenvalues of order m, the negative ones, or all",
                            {{'I', MagmaRangeI}, {'V', MagmaRangeV}, {'A', MagmaRangeAll}}),
      Option::of<&V::itype>("itype", "the form of a generalised eigenproblem",
                            {{'1', 1}, {'2', 2}, {'3', 3}})};
  return kOptions;
}

// No two of MAGMA's constants are equal, so the value alone tells.
inline const char& lapack_letter(int value) {
  for (const Option& option : all_options()) {
    for (const Option::Choice& choice : option.choices) {
      if (choice.value == value) return choice.letter;
    }
  }
  throw std::invalid_argument("no option has that value");
}

}  // namespace pumice::test
