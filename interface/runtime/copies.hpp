// Copies of vectors and matrices. Set, get and copy differ only in name.
#pragma once

#include "control/memory/transfer.hpp"
#include "interface/arguments.hpp"

namespace pumice::copies {

// A vector is a matrix of one row, its stride the leading dimension.
struct Matrices {
  int64_t rows;
  int64_t columns;
  int64_t element_bytes;
  const void* source;
  int64_t source_ld;
  void* target;
  int64_t target_ld;
};

// Places among a routine's arguments.
struct Signature {
  int n;
  int source;
};

void check_and_copy(Caller caller, Completion completion, Signature at, const Matrices& m);

inline void vector(Caller caller, Completion completion, int64_t n, int64_t element_bytes, const void* x,
                   int64_t incx, void* y, int64_t incy) {
  check_and_copy(caller, completion, {1, 3}, {1, n, element_bytes, x, incx, y, incy});
}

template <class T>
void vector(Caller caller, Completion completion, int64_t n, const T* x, int64_t incx, T* y, int64_t incy) {
  check_and_copy(caller, completion, {1, 2}, {1, n, sizeof(T), x, incx, y, incy});
}

inline void matrix(Caller caller, Completion completion, int64_t m, int64_t n, int64_t element_bytes,
                   const void* a, int64_t lda, void* b, int64_t ldb) {
  check_and_copy(caller, completion, {2, 4}, {m, n, element_bytes, a, lda, b, ldb});
}

template <class T>
void matrix(Caller caller, Completion completion, int64_t m, int64_t n, const T* a, int64_t lda, T* b,
            int64_t ldb) {
  check_and_copy(caller, completion, {2, 3}, {m, n, sizeof(T), a, lda, b, ldb});
}

}  // namespace pumice::copies
