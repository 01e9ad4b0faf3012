// The routines for members of unequal sizes. The numbers are the places of their arguments.
#pragma once

#include <cstdint>

#include "interface/batched/unequal.hpp"
#include "interface/blas/level3.hpp"
#include "magmablas/batched/algorithms.hpp"

namespace pumice::batched {

using vendor::Symmetry;

// The arrays of pointers to a product's factors are not read if alpha is 0.
template <class T>
List factors(T alpha, const T* const* pointers, int argument) {
  return is_zero(alpha) ? List{} : list(pointers, argument);
}

// False for an empty batch.
inline bool has_members(std::int64_t count, int argument) {
  require_size(count, argument);
  return count > 0;
}

template <class T>
void gemm_unequal(Caller caller, Form form, magma_trans_t trans_a, magma_trans_t trans_b, magma_int_t* m,
                  magma_int_t* n, magma_int_t* k, T alpha, const T* const* a, magma_int_t* lda,
                  const T* const* b, magma_int_t* ldb, T beta, T** c, magma_int_t* ldc, int64_t count,
                  int64_t most_m = 0, int64_t most_n = 0, int64_t most_k = 0) {
  enum : std::uint8_t { kM, kN, kK, kLda, kLdb, kLdc };
  require_trans(trans_a, 1);
  require_trans(trans_b, 2);
  if (!has_members(count, 14)) return;
  const auto [a_rows, a_columns] = stored_order(trans_a, kM, kK);
  const auto [b_rows, b_columns] = stored_order(trans_b, kK, kN);
  UnequalCall call(caller, form, {factors(alpha, a, 7), factors(alpha, b, 9), list(c, 12)}, count,
                   {sizes(m, 3, most_m), sizes(n, 4, most_n), sizes(k, 5, most_k), lds(lda, 8, a_rows),
                    lds(ldb, 10, b_rows), lds(ldc, 13, kM)});
  if (!call.is_empty()) {
    Algorithms<T>::multiply(call.executor(),
                            {call.census(), trans_a, trans_b, alpha, beta,
                             call.listed(a, kLda).matrices(call[a_rows], call[a_columns]),
                             call.listed(b, kLdb).matrices(call[b_rows], call[b_columns]),
                             call.listed(c, kLdc).matrices(call[kM], call[kN]), false, false});
  }
  call.append_maxima();
}

template <class T>
void gemv_unequal(Caller caller, Form form, magma_trans_t trans, magma_int_t* m, magma_int_t* n, T alpha,
                  const T* const* a, magma_int_t* lda, const T* const* x, magma_int_t* incx, T beta, T** y,
                  magma_int_t* incy, int64_t count, int64_t most_m = 0, int64_t most_n = 0) {
  enum : std::uint8_t { kM, kN, kLda, kIncx, kIncy };
  require_trans(trans, 1);
  if (!has_members(count, 12)) return;
  UnequalCall call(
      caller, form, {factors(alpha, a, 5), factors(alpha, x, 7), list(y, 10)}, count,
      {sizes(m, 2, most_m), sizes(n, 3, most_n), lds(lda, 6, kM), steps(incx, 8), steps(incy, 11)});
  const auto [of_y, of_x] = stored_order(trans, call[kM], call[kN]);
  if (!call.is_empty()) {
    Algorithms<T>::multiply(
        call.executor(),
        {call.census(), trans, MagmaTrans, alpha, beta, call.listed(a, kLda).matrices(call[kM], call[kN]),
         call.listed(x, kIncx).vectors(of_x, of_y), call.listed(y, kIncy).vectors(of_y, of_x), true, false});
  }
  call.append_maxima();
}

// A rank-k update passes A's argument numbers for B too.
template <class T>
void update_unequal(Caller caller, Form form, Symmetry symmetry, int rank, magma_uplo_t uplo,
                    magma_trans_t trans, magma_int_t* n, magma_int_t* k, T alpha, const T* const* a,
                    magma_int_t* lda, const T* const* b, magma_int_t* ldb, T beta, T** c, magma_int_t* ldc,
                    int64_t count, int64_t most_n, int64_t most_k) {
  enum : std::uint8_t { kN, kK, kLda, kLdb, kLdc };
  const int at_b = 4 + (2 * rank);
  blas::require_rank_update<T>(symmetry, uplo, trans, 0, 0);
  if (!has_members(count, at_b + 5)) return;
  const auto [rows, columns] = stored_order(trans, kN, kK);
  UnequalCall call(caller, form, {factors(alpha, a, 6), factors(alpha, b, at_b), list(c, at_b + 3)}, count,
                   {sizes(n, 3, most_n), sizes(k, 4, most_k), lds(lda, 7, rows), lds(ldb, at_b + 1, rows),
                    lds(ldc, at_b + 4, kN)},
                   kN);
  const Each<const T> right = call.listed(b, kLdb).matrices(call[rows], call[columns]);
  if (!call.is_empty()) {
    Algorithms<T>::update(call.executor(), call.census(), symmetry, uplo, trans, alpha,
                          call.listed(a, kLda).matrices(call[rows], call[columns]),
                          rank == 2 ? &right : nullptr, beta,
                          call.listed(c, kLdc).matrices(call[kN], call[kN]));
  }
  call.append_maxima();
}

template <class T, class Scalar>
void rank_k_unequal(Caller caller, Form form, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans,
                    magma_int_t* n, magma_int_t* k, Scalar alpha, const T* const* a, magma_int_t* lda,
                    Scalar beta, T** c, magma_int_t* ldc, int64_t count, int64_t most_n = 0,
                    int64_t most_k = 0) {
  update_unequal(caller, form, symmetry, 1, uplo, trans, n, k, blas::widened<T>(alpha), a, lda, a, lda,
                 blas::widened<T>(beta), c, ldc, count, most_n, most_k);
}

template <class T, class Beta>
void rank_2k_unequal(Caller caller, Form form, Symmetry symmetry, magma_uplo_t uplo, magma_trans_t trans,
                     magma_int_t* n, magma_int_t* k, T alpha, const T* const* a, magma_int_t* lda,
                     const T* const* b, magma_int_t* ldb, Beta beta, T** c, magma_int_t* ldc, int64_t count,
                     int64_t most_n = 0, int64_t most_k = 0) {
  update_unequal(caller, form, symmetry, 2, uplo, trans, n, k, alpha, a, lda, b, ldb, blas::widened<T>(beta),
                 c, ldc, count, most_n, most_k);
}

template <class T>
void trsm_unequal(Caller caller, Form form, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                  magma_diag_t diag, int64_t most_m, int64_t most_n, magma_int_t* m, magma_int_t* n, T alpha,
                  const T* const* a, magma_int_t* lda, T** b, magma_int_t* ldb, int64_t count) {
  enum : std::uint8_t { kM, kN, kLda, kLdb };
  const int at_m = form == Form::kMax || form == Form::kMaxNoCheck ? 7 : 5;
  const vendor::Triangle triangle = checked_triangle(side, uplo, trans, diag);
  if (!has_members(count, at_m + 7)) return;
  const int order = side == MagmaLeft ? kM : kN;
  UnequalCall call(caller, form, {factors(alpha, a, at_m + 3), list(b, at_m + 5), {}}, count,
                   {sizes(m, at_m, most_m), sizes(n, at_m + 1, most_n), lds(lda, at_m + 4, order),
                    lds(ldb, at_m + 6, kM)});
  if (!call.is_empty()) {
    Algorithms<T>::trsm(call.executor(), call.census(), side, triangle, alpha,
                        call.listed(a, kLda).matrices(call[order], call[order]),
                        call.listed(b, kLdb).matrices(call[kM], call[kN]));
  }
  call.append_maxima();
}

template <class T>
void trsm_unequal(Caller caller, Form form, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans,
                  magma_diag_t diag, magma_int_t* m, magma_int_t* n, T alpha, const T* const* a,
                  magma_int_t* lda, T** b, magma_int_t* ldb, int64_t count) {
  trsm_unequal(caller, form, side, uplo, trans, diag, 0, 0, m, n, alpha, a, lda, b, ldb, count);
}

// The places of an LU's arguments. The leading dimensions follow A, and the pivots, if any, follow those.
struct LuSignature {
  int a;
  bool has_pivots;
  int info;
  int count;
};

template <class T>
void lu_unequal(Caller caller, Form form, const LuSignature& at, magma_int_t* m, magma_int_t* n,
                int64_t most_m, int64_t most_n, T** a, magma_int_t* lda, magma_int_t** pivots,
                dense::LeastPivot<T> least, magma_int_t* info, int64_t count) {
  enum : std::uint8_t { kM, kN, kLda };
  if (!has_members(count, at.count)) return;
  const Lists lists{
      list(a, at.a), at.has_pivots ? list(pivots, at.a + 2) : List{}, {}, infos(info, at.info, count)};
  UnequalCall call(caller, form, lists, count,
                   {sizes(m, 1, most_m), sizes(n, 2, most_n), lds(lda, at.a + 1, kM)});
  least.stored = call.reach(least.stored);
  Algorithms<T>::factor_lu(call.executor(), call.census(), call.listed(a, kLda).matrices(call[kM], call[kN]),
                           pivots, info, least);
}

// False after a query. No workspace is used, but a caller may mistake a size of 0 for a failed allocation.
inline bool has_workspace(magma_int_t* bytes, int argument) {
  constexpr magma_int_t kTokenBytes = 256;
  require_pointer(bytes, argument);
  if (*bytes >= 0) return true;
  *bytes = kTokenBytes;
  return false;
}

template <class T>
void getrf_unequal(Caller caller, magma_int_t* m, magma_int_t* n, T** a, magma_int_t* lda,
                   magma_int_t** pivots, magma_int_t* info, int64_t count) {
  lu_unequal<T>(caller, Form::kPlain, {3, true, 6, 7}, m, n, 0, 0, a, lda, pivots, {}, info, count);
}

template <class T>
void getrf_trusting(Caller caller, magma_int_t* m, magma_int_t* n, magma_int_t* /*steps*/, int64_t most_m,
                    int64_t most_n, int64_t /*most_steps*/, int64_t /*most_entries*/, int64_t /*nb*/,
                    int64_t /*recnb*/, T** a, magma_int_t* lda, magma_int_t** pivots,
                    magma_int_t** /*permutations*/, magma_int_t* info, int64_t count) {
  lu_unequal<T>(caller, Form::kMaxNoCheck, {10, true, 14, 15}, m, n, most_m, most_n, a, lda, pivots, {}, info,
                count);
}

template <class T>
void getrf_with_work(Caller caller, magma_int_t* m, magma_int_t* n, int64_t most_m, int64_t most_n,
                     int64_t /*most_steps*/, int64_t /*most_entries*/, T** a, magma_int_t* lda,
                     magma_int_t** pivots, magma_int_t* info, void* /*work*/, magma_int_t* bytes,
                     int64_t count) {
  if (has_workspace(bytes, 12))
    lu_unequal<T>(caller, Form::kMaxNoCheck, {7, true, 10, 13}, m, n, most_m, most_n, a, lda, pivots, {},
                  info, count);
}

template <class T>
void nopiv_unequal(Caller caller, magma_int_t* m, magma_int_t* n, T** a, magma_int_t* lda, magma_int_t* info,
                   int64_t count) {
  lu_unequal<T>(caller, Form::kPlain, {3, false, 5, 6}, m, n, 0, 0, a, lda, nullptr, {}, info, count);
}

template <class T>
void nopiv_expert(Caller caller, magma_int_t* m, magma_int_t* n, T** a, magma_int_t* lda,
                  const RealOf<T>* tolerances, RealOf<T> tolerance, magma_int_t* info, int64_t count) {
  lu_unequal<T>(caller, Form::kPlain, {3, false, 7, 8}, m, n, 0, 0, a, lda, nullptr, {tolerance, tolerances},
                info, count);
}

template <class T>
void nopiv_trusting(Caller caller, magma_int_t* m, magma_int_t* n, magma_int_t* /*steps*/, int64_t most_m,
                    int64_t most_n, int64_t /*most_steps*/, int64_t /*most_entries*/, int64_t /*nb*/,
                    int64_t /*recnb*/, T** a, magma_int_t* lda, const RealOf<T>* tolerances,
                    RealOf<T> tolerance, magma_int_t* info, int64_t count) {
  lu_unequal<T>(caller, Form::kMaxNoCheck, {10, false, 14, 15}, m, n, most_m, most_n, a, lda, nullptr,
                {tolerance, tolerances}, info, count);
}

template <class T>
void nopiv_with_work(Caller caller, magma_int_t* m, magma_int_t* n, int64_t most_m, int64_t most_n,
                     int64_t /*most_steps*/, int64_t /*most_entries*/, T** a, magma_int_t* lda,
                     const RealOf<T>* tolerances, RealOf<T> tolerance, magma_int_t* info, void* /*work*/,
                     magma_int_t* bytes, int64_t count) {
  if (!has_workspace(bytes, 13)) return;
  lu_unequal<T>(caller, Form::kMaxNoCheck, {7, false, 11, 14}, m, n, most_m, most_n, a, lda, nullptr,
                {tolerance, tolerances}, info, count);
}

}  // namespace pumice::batched
