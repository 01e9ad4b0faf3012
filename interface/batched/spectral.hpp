// Batched eigenproblems, SVDs and QR factorisations.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "interface/batched/route.hpp"
#include "magmablas/spectral/batches.hpp"

namespace pumice::batched {

// An operand, with its list as the route sees it. An empty one is not used.
template <class T>
struct Listed : spectral::Members<T> {
  int argument;

  Listed(T** pointers, std::int64_t rows, std::int64_t columns, std::int64_t ld, int place)
      : spectral::Members<T>{column_major<T>(nullptr, rows, columns, ld),
                             rows > 0 && columns > 0 ? pointers : nullptr},
        argument(place) {}

  [[nodiscard]] List list() const {
    if (this->shape.empty()) return {};
    require_pointer(static_cast<const void*>(this->listed), argument);
    return {static_cast<const void*>(this->listed), argument};
  }
};

template <class T>
Listed<T> listed_vectors(T** pointers, std::int64_t length, int argument) {
  return {pointers, length, 1, length, argument};
}

// The info array is the argument at `at`, and the count is the next.
template <class T, template <class> class Batch, class... Operands>
void check_and_solve(Caller caller, void (*solve)(const Executor&, const Batch<T>&), const Batch<T>& batch,
                     int at, const Operands&... operands) {
  require_size(batch.count, at + 1);
  if (batch.count == 0) return;
  const Matrix<T> a = batch.a.shape;
  const std::array<List, 4> lists{a.empty() ? List{} : operands.list()...};
  require_pointer(batch.info, at);
  const Operand info{batch.info, at, batch.count * sizeof(magma_int_t)};
  if (a.empty()) return deliver_zeros(caller.queue, batch.info, info.bytes);
  // These take about as long as a factorisation with this many times the terms.
  constexpr std::int64_t kPasses = 8;
  const Call call =
      start_batch(caller, {lists[0], lists[1], lists[2], info, lists[3]}, batch.count,
                  work_of(a.rows * a.columns, kPasses * std::min(a.rows, a.columns), sizeof(T), batch.count));
  if (call.on_gpu() && !spectral::is_small(a.rows, a.columns)) call.queue().require_not_capturing();
  solve(call, batch);
}

template <class T>
void heevd(Caller caller, magma_vec_t jobz, magma_uplo_t uplo, std::int64_t n, T** a, std::int64_t lda,
           RealOf<T>** w, magma_int_t* info, std::int64_t count) {
  require(jobz == MagmaVec || jobz == MagmaNoVec, 1, "it is neither MagmaVec nor MagmaNoVec");
  require_uplo(uplo, 2);
  require_size(n, 3);
  require_ld(lda, n, 5);
  const Listed<T> matrices(a, n, n, lda, 4);
  const auto values = listed_vectors(w, n, 6);
  const spectral::Members<T> lower{uplo == MagmaLower ? matrices.shape : matrices.shape.adjoint(), a};
  check_and_solve<T>(caller, spectral::Batches<T>::eigen,
                     {count, lower, Listed<T>(a, n, jobz == MagmaVec ? n : 0, lda, 4), values, info}, 7,
                     matrices, values);
}

template <class T>
void gesvj(Caller caller, magma_vec_t jobu, magma_vec_t jobv, std::int64_t m, std::int64_t n, T** a,
           std::int64_t lda, RealOf<T>** s, T** u, std::int64_t ldu, T** v, std::int64_t ldv,
           magma_int_t* info, std::int64_t count) {
  for (const auto& [job, argument] : {std::pair{jobu, 1}, std::pair{jobv, 2}}) {
    require(job == MagmaNoVec || job == MagmaVec || job == MagmaSomeVec || job == MagmaAllVec, argument,
            "it is none of MagmaNoVec, MagmaVec, MagmaSomeVec and MagmaAllVec");
  }
  require_size(m, 3);
  require_size(n, 4);
  require_ld(lda, m, 6);
  require_ld(ldu, jobu == MagmaNoVec ? 0 : m, 9);
  require_ld(ldv, jobv == MagmaNoVec ? 0 : n, 11);
  const auto columns = [&](magma_vec_t job, std::int64_t all) {
    return job == MagmaNoVec ? 0 : job == MagmaAllVec ? all : std::min(m, n);
  };
  const Listed<T> matrices(a, m, n, lda, 5);
  const auto values = listed_vectors(s, std::min(m, n), 7);
  const Listed<T> left(u, m, columns(jobu, m), ldu, 8);
  Listed<T> right(v, n, columns(jobv, n), ldv, 10);
  right.shape.conjugated = kIsComplex<T>;
  check_and_solve<T>(caller, spectral::Batches<T>::svd, {count, matrices, left, right, values, info}, 12,
                     matrices, values, left, right);
}

// A is the argument at `at`.
template <class T>
void reflect(Caller caller, spectral::QrTask task, int at, std::int64_t m, std::int64_t n, std::int64_t k,
             T** a, std::int64_t lda, T** tau, magma_int_t* info, std::int64_t count) {
  require_ld(lda, m, at + 1);
  const Listed<T> matrices(a, m, n, lda, at);
  const auto factors = listed_vectors(tau, k, at + 2);
  check_and_solve<T>(caller, spectral::Batches<T>::qr, {count, task, matrices, factors, info}, at + 3,
                     matrices, factors);
}

template <class T>
void geqrf(Caller caller, std::int64_t m, std::int64_t n, T** a, std::int64_t lda, T** tau, magma_int_t* info,
           std::int64_t count) {
  require_size(m, 1);
  require_size(n, 2);
  reflect(caller, spectral::QrTask::kFactor, 3, m, n, std::min(m, n), a, lda, tau, info, count);
}

template <class T>
void ungqr(Caller caller, std::int64_t m, std::int64_t n, std::int64_t k, T** a, std::int64_t lda, T** tau,
           magma_int_t* info, std::int64_t count) {
  require_size(m, 1);
  require(0 <= n && n <= m, 2, "n is outside 0 ... m");
  require(0 <= k && k <= n, 3, "k is outside 0 ... n");
  reflect(caller, spectral::QrTask::kGenerate, 4, m, n, k, a, lda, tau, info, count);
}

}  // namespace pumice::batched
