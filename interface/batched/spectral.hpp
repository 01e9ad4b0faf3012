// Batched eigenproblems, SVDs and QR factorisations.
#pragma once

#include "interface/batched/call.hpp"
#include "magmablas/spectral/solvers.hpp"

namespace pumice::batched {

// The first `columns` of each member. The list is not used if there are none.
template <class T>
spectral::Members<T> matrices_of(const Stack<T>& stack, std::int64_t rows, std::int64_t columns) {
  return {column_major<T>(nullptr, rows, columns, stack.ld.most),
          columns > 0 ? stack.starts.listed : nullptr};
}

template <class T>
spectral::Members<T> vectors_of(const Stack<T>& stack, std::int64_t length) {
  return {column_major<T>(nullptr, length, 1, length), length > 0 ? stack.starts.listed : nullptr};
}

template <class T, template <class> class Batch>
void start_and_solve(BatchCall& call, void (*solve)(const Executor&, const Batch<T>&), const Batch<T>& batch,
                     const std::array<List, 4>& lists, Integers info) {
  if (!call.has_members()) return;
  if (call.is_empty()) return call.clear(info);
  // These take about as long as a factorisation with this many times the terms.
  constexpr std::int64_t kPasses = 8;
  const Matrix<T> a = batch.a.shape;
  call.start(lists, info,
             work_of(a.rows * a.columns, kPasses * lesser(a.rows, a.columns), sizeof(T), batch.count));
  const Executor& executor = call.executor();
  if (executor.on_gpu() && !spectral::is_small(a.rows, a.columns)) executor.queue().require_not_capturing();
  solve(executor, batch);
}

template <class T>
void heevd(Caller caller, magma_vec_t jobz, magma_uplo_t uplo, SizeArgument n, Stack<T> a,
           const Stack<RealOf<T>>& w, Integers info, Integer count) {
  require(jobz == MagmaVec || jobz == MagmaNoVec, 1, "it is neither MagmaVec nor MagmaNoVec");
  require_uplo(uplo, 2);
  BatchCall call(caller, Form::kEqual, count, n, n);
  call.matrices(a, n, n);
  spectral::Members<T> lower = matrices_of(a, n.most, n.most);
  if (uplo == MagmaUpper) lower.shape = lower.shape.adjoint();
  const auto vectors = matrices_of(a, n.most, jobz == MagmaVec ? n.most : 0);
  start_and_solve<T>(call, spectral::Batches<T>::eigen,
                     {count.value, lower, vectors, vectors_of(w, n.most), info.value}, {a.list(), w.list()},
                     info);
}

template <class T>
void gesvj(Caller caller, magma_vec_t jobu, magma_vec_t jobv, SizeArgument m, SizeArgument n, Stack<T> a,
           const Stack<RealOf<T>>& s, const Stack<T>& u, const Stack<T>& v, Integers info, Integer count) {
  for (const auto& [job, argument] : {std::pair{jobu, 1}, std::pair{jobv, 2}}) {
    require(job == MagmaNoVec || job == MagmaVec || job == MagmaSomeVec || job == MagmaAllVec, argument,
            "it is none of MagmaNoVec, MagmaVec, MagmaSomeVec and MagmaAllVec");
  }
  BatchCall call(caller, Form::kEqual, count, m, n);
  call.matrices(a, m, n);
  const std::int64_t rank = lesser(m.most, n.most);
  const auto checked_factor = [rank](const Stack<T>& factor, magma_vec_t job, std::int64_t rows) {
    require_ld(factor.ld.most, job == MagmaNoVec ? 0 : rows, factor.ld.place);
    return matrices_of(factor, rows, job == MagmaNoVec ? 0 : job == MagmaAllVec ? rows : rank);
  };
  const auto left = checked_factor(u, jobu, m.most);
  auto right = checked_factor(v, jobv, n.most);
  right.shape.conjugated = kIsComplex<T>;
  start_and_solve<T>(
      call, spectral::Batches<T>::svd,
      {count.value, matrices_of(a, m.most, n.most), left, right, vectors_of(s, rank), info.value},
      {a.list(), s.list(), u.list(jobu != MagmaNoVec), v.list(jobv != MagmaNoVec)}, info);
}

// geqrf, or ungqr, which is given the number of reflectors.
template <class T>
void qr(Caller caller, SizeArgument m, SizeArgument n, SizeArgument k, Stack<T> a, const Stack<T>& tau,
        Integers info, Integer count) {
  const bool generates = k.place != 0;
  require_size(m.most, m.place);
  require(!generates || (0 <= n.most && n.most <= m.most), n.place, "n is outside 0 ... m");
  require(!generates || (0 <= k.most && k.most <= n.most), k.place, "k is outside 0 ... n");
  BatchCall call(caller, Form::kEqual, count, m, n);
  call.matrices(a, m, n);
  const std::int64_t reflectors = generates ? k.most : lesser(m.most, n.most);
  start_and_solve<T>(call, spectral::Batches<T>::qr,
                     {count.value, generates ? spectral::QrTask::kGenerate : spectral::QrTask::kFactor,
                      matrices_of(a, m.most, n.most), vectors_of(tau, reflectors), info.value},
                     {a.list(), tau.list(reflectors > 0)}, info);
}

}  // namespace pumice::batched
