// Generated from interface/routines/options.def and statuses.def by `make generate`. Do not edit.
#pragma once

#include "pumice_types.h"

namespace pumice {

// Each gives 0 or NULL for what the tables lack.
inline const char* description_of(magma_int_t code) {
  switch (code) {
    case MAGMA_SUCCESS:
      return "success";
    case MAGMA_ERR:
      return "error";
    case MAGMA_ERR_NOT_INITIALIZED:
      return "not initialized";
    case MAGMA_ERR_NOT_SUPPORTED:
      return "not supported";
    case MAGMA_ERR_ILLEGAL_VALUE:
      return "illegal value";
    case MAGMA_ERR_HOST_ALLOC:
      return "out of host memory";
    case MAGMA_ERR_DEVICE_ALLOC:
      return "out of device memory";
    case MAGMA_ERR_INVALID_PTR:
      return "invalid pointer";
    case MAGMA_ERR_UNKNOWN:
      return "unknown error";
    case MAGMA_ERR_NOT_IMPLEMENTED:
      return "not implemented";
    case MAGMA_ERR_NAN:
      return "NaN found";
    default:
      return nullptr;
  }
}

template <class Enum>
Enum option(char letter);

template <>
[[gnu::noinline]]
inline magma_order_t option(char letter) {
  switch (letter) {
    case 'R':
    case 'r':
      return MagmaRowMajor;
    case 'C':
    case 'c':
      return MagmaColMajor;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_order_t value) {
  switch (value) {
    case MagmaRowMajor:
      return "Row";
    case MagmaColMajor:
      return "Column";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_trans_t option(char letter) {
  switch (letter) {
    case 'N':
    case 'n':
      return MagmaNoTrans;
    case 'T':
    case 't':
      return MagmaTrans;
    case 'C':
    case 'c':
      return MagmaConjTrans;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_trans_t value) {
  switch (value) {
    case MagmaNoTrans:
      return "No transpose";
    case MagmaTrans:
      return "Transpose";
    case MagmaConjTrans:
      return "Conjugate transpose";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_uplo_t option(char letter) {
  switch (letter) {
    case 'L':
    case 'l':
      return MagmaLower;
    case 'U':
    case 'u':
      return MagmaUpper;
    default:
      return MagmaFull;
  }
}

inline const char* lapack_word(magma_uplo_t value) {
  switch (value) {
    case MagmaLower:
      return "Lower";
    case MagmaUpper:
      return "Upper";
    case MagmaFull:
      return "General";
    case MagmaHessenberg:
      return "Hessenberg";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_diag_t option(char letter) {
  switch (letter) {
    case 'N':
    case 'n':
      return MagmaNonUnit;
    case 'U':
    case 'u':
      return MagmaUnit;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_diag_t value) {
  switch (value) {
    case MagmaNonUnit:
      return "Non-unit";
    case MagmaUnit:
      return "Unit";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_side_t option(char letter) {
  switch (letter) {
    case 'L':
    case 'l':
      return MagmaLeft;
    case 'R':
    case 'r':
      return MagmaRight;
    case 'B':
    case 'b':
      return MagmaBothSides;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_side_t value) {
  switch (value) {
    case MagmaLeft:
      return "Left";
    case MagmaRight:
      return "Right";
    case MagmaBothSides:
      return "Both";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_norm_t option(char letter) {
  switch (letter) {
    case '1':
    case 'O':
    case 'o':
      return MagmaOneNorm;
    case '2':
      return MagmaTwoNorm;
    case 'F':
    case 'f':
    case 'E':
    case 'e':
      return MagmaFrobeniusNorm;
    case 'I':
    case 'i':
      return MagmaInfNorm;
    case 'M':
    case 'm':
      return MagmaMaxNorm;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_norm_t value) {
  switch (value) {
    case MagmaOneNorm:
      return "1-norm";
    case MagmaTwoNorm:
      return "2-norm";
    case MagmaFrobeniusNorm:
      return "Frobenius";
    case MagmaInfNorm:
      return "Infinity";
    case MagmaMaxNorm:
      return "Max";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_vec_t option(char letter) {
  switch (letter) {
    case 'N':
    case 'n':
      return MagmaNoVec;
    case 'V':
    case 'v':
      return MagmaVec;
    case 'I':
    case 'i':
      return MagmaIVec;
    case 'A':
    case 'a':
      return MagmaAllVec;
    case 'S':
    case 's':
      return MagmaSomeVec;
    case 'O':
    case 'o':
      return MagmaOverwriteVec;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_vec_t value) {
  switch (value) {
    case MagmaNoVec:
      return "No vectors";
    case MagmaVec:
      return "Vectors";
    case MagmaIVec:
      return "Identity";
    case MagmaAllVec:
      return "All";
    case MagmaSomeVec:
      return "Some";
    case MagmaOverwriteVec:
      return "Overwrite";
    case MagmaBacktransVec:
      return "Backtransform";
    default:
      return nullptr;
  }
}

template <>
[[gnu::noinline]]
inline magma_range_t option(char letter) {
  switch (letter) {
    case 'A':
    case 'a':
      return MagmaRangeAll;
    case 'V':
    case 'v':
      return MagmaRangeV;
    case 'I':
    case 'i':
      return MagmaRangeI;
    default:
      return {};
  }
}

inline const char* lapack_word(magma_range_t value) {
  switch (value) {
    case MagmaRangeAll:
      return "All";
    case MagmaRangeV:
      return "Values";
    case MagmaRangeI:
      return "Indices";
    default:
      return nullptr;
  }
}

}  // namespace pumice
