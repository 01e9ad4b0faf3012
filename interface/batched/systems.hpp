// Batched factorisations and solves.
#pragma once

#include <cstdint>

#include "interface/batched/route.hpp"
#include "magmablas/batched/algorithms.hpp"

namespace pumice::batched {

// The places of a routine's arguments, or 0 for one that it lacks. A leading dimension follows its array.
struct SystemSignature {
  int rows;
  int columns;
  int right_sides;
  int a;
  int pivots;
  int b;
  int info;
  int count;
};

inline constexpr SystemSignature kGetrf{1, 2, 0, 3, 5, 0, 6, 7};
inline constexpr SystemSignature kGetrs{2, 2, 3, 4, 6, 7, 0, 9};
inline constexpr SystemSignature kGesv{1, 1, 2, 3, 5, 6, 8, 9};
inline constexpr SystemSignature kGetri{1, 1, 1, 2, 4, 5, 7, 8};
inline constexpr SystemSignature kPotrf{2, 2, 0, 3, 0, 0, 5, 6};
inline constexpr SystemSignature kPotrs{2, 2, 3, 4, 0, 6, 0, 8};
inline constexpr SystemSignature kPosv{2, 2, 3, 4, 0, 6, 8, 9};

inline View checked_view(magma_trans_t trans) {
  require_trans(trans, 1);
  return view_of(trans);
}

inline View checked_view(magma_uplo_t uplo) {
  require_uplo(uplo, 1);
  return uplo == MagmaLower ? View::kPlain : View::kAdjoint;
}

template <class T>
void check_and_run(Caller caller, const SystemSignature& at, const Systems<T>& job) {
  require_size(job.rows, at.rows);
  require_size(job.columns, at.columns);
  require_size(job.right_sides, at.right_sides);
  require_ld(job.lda, job.rows, at.a + 1);
  if (at.b != 0) require_ld(job.ldb, job.rows, at.b + 1);
  require_size(job.count, at.count);
  const bool is_idle = job.steps() == 0 || (at.b != 0 && job.right_sides == 0);
  if (job.count == 0 || (job.task == Task::kSolve && is_idle)) return;

  const auto used = [&](const auto* pointers, int argument) {
    return argument == 0 || is_idle ? List{} : list(pointers, argument);
  };
  const Lists lists{used(job.a, at.a), used(job.pivots, at.pivots), used(job.b, at.b),
                    at.info != 0 ? infos(job.info, at.info, job.count) : Operand{nullptr, 0}};
  if (is_idle) return deliver_zeros(caller.queue, job.info, lists.info.bytes);

  const std::int64_t terms = (job.task == Task::kFactor ? job.steps() : 0) + job.right_sides;
  const std::int64_t work = work_of(job.rows * job.columns, terms, sizeof(T), job.count);
  Algorithms<T>::run(start_batch(caller, lists, job.count, work), job);
}

template <class T>
void getrf(Caller caller, int64_t m, int64_t n, T** a, int64_t lda, magma_int_t** pivots, magma_int_t* info,
           int64_t count) {
  check_and_run<T>(
      caller, kGetrf,
      {Method::kLu, Task::kFactor, View::kPlain, count, m, n, a, lda, pivots, info, 0, nullptr, 0});
}

template <class T>
void getrs(Caller caller, magma_trans_t trans, int64_t n, int64_t nrhs, T** a, int64_t lda,
           magma_int_t** pivots, T** b, int64_t ldb, int64_t count) {
  check_and_run<T>(
      caller, kGetrs,
      {Method::kLu, Task::kSolve, checked_view(trans), count, n, n, a, lda, pivots, nullptr, nrhs, b, ldb});
}

template <class T>
void gesv(Caller caller, int64_t n, int64_t nrhs, T** a, int64_t lda, magma_int_t** pivots, T** b,
          int64_t ldb, magma_int_t* info, int64_t count) {
  check_and_run<T>(
      caller, kGesv,
      {Method::kLu, Task::kFactor, View::kPlain, count, n, n, a, lda, pivots, info, nrhs, b, ldb});
}

template <class T>
void getri(Caller caller, int64_t n, T** a, int64_t lda, magma_int_t** pivots, T** inverse, int64_t ldi,
           magma_int_t* info, int64_t count) {
  check_and_run<T>(
      caller, kGetri,
      {Method::kLu, Task::kInvert, View::kPlain, count, n, n, a, lda, pivots, info, n, inverse, ldi});
}

template <class T>
void potrf(Caller caller, magma_uplo_t uplo, int64_t n, T** a, int64_t lda, magma_int_t* info,
           int64_t count) {
  check_and_run<T>(caller, kPotrf,
                   {Method::kCholesky, Task::kFactor, checked_view(uplo), count, n, n, a, lda, nullptr, info,
                    0, nullptr, 0});
}

template <class T>
void potrs(Caller caller, magma_uplo_t uplo, int64_t n, int64_t nrhs, T** a, int64_t lda, T** b, int64_t ldb,
           int64_t count) {
  check_and_run<T>(caller, kPotrs,
                   {Method::kCholesky, Task::kSolve, checked_view(uplo), count, n, n, a, lda, nullptr,
                    nullptr, nrhs, b, ldb});
}

template <class T>
void posv(Caller caller, magma_uplo_t uplo, int64_t n, int64_t nrhs, T** a, int64_t lda, T** b, int64_t ldb,
          magma_int_t* info, int64_t count) {
  check_and_run<T>(caller, kPosv,
                   {Method::kCholesky, Task::kFactor, checked_view(uplo), count, n, n, a, lda, nullptr, info,
                    nrhs, b, ldb});
}

template <class T>
void getrf_nopiv(Caller caller, int64_t m, int64_t n, T** a, int64_t lda, magma_int_t* info, int64_t count) {
  require_size(m, 1);
  require_size(n, 2);
  require_ld(lda, m, 4);
  require_size(count, 6);
  if (count == 0) return;
  const Lists lists{m > 0 && n > 0 ? list(a, 3) : List{}, {}, {}, infos(info, 5, count)};
  Algorithms<T>::factor_lu(start_batch(caller, lists, count, work_of(m * n, lesser(m, n), sizeof(T), count)),
                           {count, {m}, {n}}, listed(a, lda).matrices({m}, {n}), nullptr, info);
}

template <class T>
void trsm(Caller caller, magma_side_t side, magma_uplo_t uplo, magma_trans_t trans, magma_diag_t diag,
          int64_t m, int64_t n, T alpha, const T* const* a, int64_t lda, T** b, int64_t ldb, int64_t count) {
  const vendor::Triangle triangle = checked_triangle(side, uplo, trans, diag);
  const int64_t order = side == MagmaLeft ? m : n;
  require_size(m, 5);
  require_size(n, 6);
  require_ld(lda, order, 9);
  require_ld(ldb, m, 11);
  require_size(count, 12);
  if (count == 0 || m == 0 || n == 0) return;
  const Lists lists{is_zero(alpha) ? List{} : list(a, 8), list(b, 10), {}};
  Algorithms<T>::trsm(start_batch(caller, lists, count, work_of(m * n, order, sizeof(T), count)),
                      {count, {m}, {n}}, side, triangle, alpha, listed(a, lda).matrices({order}, {order}),
                      listed(b, ldb).matrices({m}, {n}));
}

}  // namespace pumice::batched
