// Between LAPACK's characters and MAGMA's enums.
#include <array>
#include <optional>
#include <string_view>

#include "interface/edge.hpp"
#include "interface/runtime/options.hpp"

using namespace pumice;

namespace {

template <class Enum>
struct Spelling {
  Enum value;
  const char* word;          // LAPACK reads only its first character
  std::string_view letters;  // all that mean this value
};

template <class Enum, std::size_t N>
using Spellings = std::array<Spelling<Enum>, N>;

constexpr Spellings<magma_norm_t, 5> kNorms{{{MagmaOneNorm, "1-norm", "1Oo"},
                                             {MagmaTwoNorm, "2-norm", "2"},
                                             {MagmaFrobeniusNorm, "Frobenius", "FfEe"},
                                             {MagmaInfNorm, "Infinity", "Ii"},
                                             {MagmaMaxNorm, "Max", "Mm"}}};
constexpr Spellings<magma_uplo_t, 4> kTriangles{{{MagmaUpper, "Upper", "Uu"},
                                                 {MagmaLower, "Lower", "Ll"},
                                                 {MagmaFull, "General", ""},
                                                 {MagmaHessenberg, "Hessenberg", ""}}};
constexpr Spellings<magma_trans_t, 3> kTranspositions{{{MagmaNoTrans, "No transpose", "Nn"},
                                                       {MagmaTrans, "Transpose", "Tt"},
                                                       {MagmaConjTrans, "Conjugate transpose", "Cc"}}};
constexpr Spellings<magma_diag_t, 2> kDiagonals{
    {{MagmaNonUnit, "Non-unit", "Nn"}, {MagmaUnit, "Unit", "Uu"}}};
constexpr Spellings<magma_side_t, 3> kSides{
    {{MagmaLeft, "Left", "Ll"}, {MagmaRight, "Right", "Rr"}, {MagmaBothSides, "Both", "Bb"}}};
constexpr Spellings<magma_vec_t, 7> kVectors{{{MagmaNoVec, "No vectors", "Nn"},
                                              {MagmaVec, "Vectors", "Vv"},
                                              {MagmaIVec, "Identity", "Ii"},
                                              {MagmaAllVec, "All", "Aa"},
                                              {MagmaSomeVec, "Some", "Ss"},
                                              {MagmaOverwriteVec, "Overwrite", "Oo"},
                                              {MagmaBacktransVec, "Backtransform", ""}}};
constexpr Spellings<magma_range_t, 3> kRanges{
    {{MagmaRangeAll, "All", "Aa"}, {MagmaRangeV, "Values", "Vv"}, {MagmaRangeI, "Indices", "Ii"}}};
constexpr Spellings<magma_order_t, 2> kOrders{
    {{MagmaRowMajor, "Row", "Rr"}, {MagmaColMajor, "Column", "Cc"}}};

template <class Enum, std::size_t N>
std::optional<Enum> spelt(const Spellings<Enum, N>& spellings, char letter) {
  for (const Spelling<Enum>& spelling : spellings) {
    if (spelling.letters.find(letter) != std::string_view::npos) return spelling.value;
  }
  return std::nullopt;
}

template <class Enum, std::size_t N>
Enum enum_of(const char* routine, const Spellings<Enum, N>& spellings, char letter, Enum after_error = {}) {
  if (const std::optional<Enum> value = spelt(spellings, letter)) return *value;
  report(routine, {MAGMA_ERR_ILLEGAL_VALUE, 1, "unknown character"});
  return after_error;
}

template <class Enum, std::size_t N>
const char* word_of(const char* routine, const Spellings<Enum, N>& spellings, Enum value) {
  for (const Spelling<Enum>& spelling : spellings) {
    if (spelling.value == value) return spelling.word;
  }
  report(routine, {MAGMA_ERR_ILLEGAL_VALUE, 1, "unknown value"});
  return "";
}

}  // namespace

template <class Enum>
Enum pumice::option(char letter) {
  std::optional<Enum> value;
  if constexpr (std::is_same_v<Enum, magma_uplo_t>) value = magma_uplo_const(letter);
  if constexpr (std::is_same_v<Enum, magma_trans_t>) value = spelt(kTranspositions, letter);
  if constexpr (std::is_same_v<Enum, magma_diag_t>) value = spelt(kDiagonals, letter);
  if constexpr (std::is_same_v<Enum, magma_side_t>) value = spelt(kSides, letter);
  if constexpr (std::is_same_v<Enum, magma_norm_t>) value = spelt(kNorms, letter);
  if constexpr (std::is_same_v<Enum, magma_vec_t>) value = spelt(kVectors, letter);
  if constexpr (std::is_same_v<Enum, magma_range_t>) value = spelt(kRanges, letter);
  return value.value_or(Enum{});
}

template magma_uplo_t pumice::option(char);
template magma_trans_t pumice::option(char);
template magma_diag_t pumice::option(char);
template magma_side_t pumice::option(char);
template magma_norm_t pumice::option(char);
template magma_vec_t pumice::option(char);
template magma_range_t pumice::option(char);

magma_norm_t magma_norm_const(char letter) { return enum_of(__func__, kNorms, letter); }
const char* lapack_norm_const(magma_norm_t value) { return word_of(__func__, kNorms, value); }
// As in LAPACK's lacpy and laset, any other letter means the whole matrix.
magma_uplo_t magma_uplo_const(char letter) { return spelt(kTriangles, letter).value_or(MagmaFull); }
const char* lapack_uplo_const(magma_uplo_t value) { return word_of(__func__, kTriangles, value); }
magma_trans_t magma_trans_const(char letter) { return enum_of(__func__, kTranspositions, letter); }
const char* lapack_trans_const(magma_trans_t value) { return word_of(__func__, kTranspositions, value); }
magma_diag_t magma_diag_const(char letter) { return enum_of(__func__, kDiagonals, letter); }
const char* lapack_diag_const(magma_diag_t value) { return word_of(__func__, kDiagonals, value); }
magma_side_t magma_side_const(char letter) { return enum_of(__func__, kSides, letter); }
const char* lapack_side_const(magma_side_t value) { return word_of(__func__, kSides, value); }
magma_order_t magma_order_const(char letter) { return enum_of(__func__, kOrders, letter); }
const char* lapack_order_const(magma_order_t value) { return word_of(__func__, kOrders, value); }
// A client that passes another letter goes on to get its eigenvalues from MAGMA, and MGmol's tests rely on
// that.
magma_vec_t magma_vec_const(char letter) { return enum_of(__func__, kVectors, letter, MagmaNoVec); }
const char* lapack_vec_const(magma_vec_t value) { return word_of(__func__, kVectors, value); }
magma_range_t magma_range_const(char letter) { return enum_of(__func__, kRanges, letter); }
const char* lapack_range_const(magma_range_t value) { return word_of(__func__, kRanges, value); }
