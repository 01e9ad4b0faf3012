// What the batched routines share: which processor runs one whose operands are arrays of pointers, and
// checks.
#pragma once

#include <cstdint>
#include <utility>

#include "control/queues/call.hpp"
#include "interface/arguments.hpp"
#include "magmablas/vendor/operands.hpp"

namespace pumice::batched {

// An array with a pointer for each member. It is NULL where the call does not use it.
struct List {
  const void* pointers = nullptr;
  int argument = 0;
};

template <class T>
List list(T* const* pointers, int argument) {
  require_pointer(static_cast<const void*>(pointers), argument);
  return {static_cast<const void*>(pointers), argument};
}

inline Operand infos(const magma_int_t* info, int argument, std::int64_t count) {
  require_pointer(info, argument);
  return {info, argument, count * sizeof *info};
}

struct Lists {
  List a;
  List b;
  List c;
  Operand info{nullptr, 0};
  List d{};
};

// Arrays in device or managed memory go to the GPU. For those on the host, the first members that are not
// NULL decide. `work` is the size that the host's threads are chosen by, as bytes.
Call start_batch(Caller caller, const Lists& lists, std::int64_t count, std::int64_t work);

// The sizes of a stored matrix, from those of op() of it, or the other way round.
template <class Size>
std::pair<Size, Size> stored_order(magma_trans_t trans, Size rows, Size columns) {
  return trans == MagmaNoTrans ? std::pair(rows, columns) : std::pair(columns, rows);
}

// trsm's first four arguments.
inline vendor::Triangle checked_triangle(magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                                         magma_diag_t diag) {
  require_side(side, 1);
  require_uplo(uplo, 2);
  require_trans(trans, 3);
  require_diag(diag, 4);
  return {uplo, trans, diag};
}

}  // namespace pumice::batched
