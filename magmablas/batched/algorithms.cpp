#include "magmablas/batched/algorithms.hpp"

#include <algorithm>
#include <climits>

#include "control/devices/driver.hpp"
#include "magmablas/batched/for_each.hpp"
#include "magmablas/dense/cpu/kernels.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/factorisations.hpp"
#include "magmablas/vendor/blas.hpp"

namespace pumice::batched {
namespace {

using dense::Lapack;
using Integers = Matrix<magma_int_t>;

template <class Job>
bool taken_by_gpu([[maybe_unused]] const Executor& executor, [[maybe_unused]] const Job& job) {
  if constexpr (kWithCuda) {
    if (executor.on_gpu()) return run_on_gpu(executor, job);
  }
  return false;
}

// False, with nothing done, if no kernel for small members takes the job.
template <class T>
bool run_small(const Executor& executor, const Systems<T>& job) {
  if (!executor.on_gpu()) return run_on_cpu(executor, job);
  if (taken_by_gpu(executor, LuInRegisters<T>{job})) return true;
  return job.task == Task::kFactor ? taken_by_gpu(executor, FactorInTiles<T>{job})
                                   : taken_by_gpu(executor, SolveInTiles<T>{job});
}

template <class T>
void scale(const Executor& executor, const Census& members, T factor, const Each<T>& c,
           Part part = Part::kFull, bool hermitian = false) {
  const auto one = [&](const Executor& own, Matrix<T> out) {
    dense::scale(own, factor, out, part, hermitian);
  };
  if (!is_one(factor)) for_each(executor, members, one, c);
}

template <class T>
Each<T> applied(magma_trans_t trans, Each<T> operand) {
  operand.view = dense::applied(trans, operand.view);
  return operand;
}

template <class T>
vendor::Vector<T> as_vector(Matrix<T> row) {
  return {row.column_step < 0 ? row.at(0, row.columns - 1) : row.data, row.columns, row.column_step};
}

// A list of matrices, as an argument that stands for the list's address and their leading dimension.
template <class T>
Matrix<const T> as_list(const Each<T>& operand) {
  return column_major(reinterpret_cast<const T*>(operand.starts.listed), 1, 1, operand.view.column_step);
}

template <class T>
bool multiply_by_cublas(const Executor& executor, const Products<T>& job) {
  using vendor::Routine;
  const auto takes = [&](const auto& operand) {
    return operand.view.column_step > 0 && vendor::takes<T>(executor, {operand.view});
  };
  // cuBLAS cannot start during a capture.
  if (!takes(job.a) || !takes(job.b) || !takes(job.c) || job.members.count > INT_MAX ||
      !vendor::takes<T>(executor, {job.beta}) ||
      (!executor.queue().has_cublas() && executor.queue().is_capturing()))
    return false;
  // gemv and gemm differ only in the arguments before alpha.
  const auto call = [&](Routine of_lists, Routine of_strides, auto... shape) {
    if (job.c.starts.listed != nullptr)
      return vendor::BlasLibrary<T>::run(
          executor, of_lists,
          {shape..., job.alpha, as_list(job.a), as_list(job.b), job.beta, as_list(job.c), job.members.count});
    vendor::BlasLibrary<T>::run(
        executor, of_strides,
        {shape..., job.alpha, job.a.view, job.a.starts.stride, job.b.view, job.b.starts.stride, job.beta,
         job.c.view, job.c.starts.stride, job.members.count});
  };
  if (job.of_vectors) {
    call(Routine::kGemvBatched, Routine::kGemvStridedBatched, job.trans_a, job.a.view.rows,
         job.a.view.columns);
  } else {
    call(Routine::kGemmBatched, Routine::kGemmStridedBatched, job.trans_a, job.trans_b, job.c.view.rows,
         job.c.view.columns, vendor::columns_of(job.a.view, job.trans_a));
  }
  return true;
}

// False, with nothing done, where the vendor has no such batch.
template <class T>
bool multiply_by_vendor(const Executor& executor, const Products<T>& job) {
  if (executor.on_gpu()) return multiply_by_cublas(executor, job);
  const auto one = [&](const Executor& own, Matrix<T> c, MatrixIn<T> a, MatrixIn<T> b) {
    if (!job.of_vectors)
      return dense::Blas<T>::gemm(own, job.trans_a, job.trans_b, job.alpha, a, b, job.beta, c);
    dense::Blas<T>::gemv(own, job.trans_a, job.alpha, a, as_vector(b), job.beta, as_vector(c));
  };
  for_each(executor, job.members, one, job.c, job.a, job.b);
  return true;
}

void clear(const Executor& executor, magma_int_t* info, std::int64_t count) {
  if (executor.on_gpu()) return driver().enqueue_fill(info, 0, count * sizeof *info, executor.stream());
  std::fill_n(info, count, 0);
}

magma_uplo_t uplo_of(magma_trans_t trans) { return trans == MagmaNoTrans ? MagmaLower : MagmaUpper; }

template <class T>
void factor_large(const Executor& executor, const Systems<T>& job) {
  const Census members{job.count, {job.rows}, {job.columns}};
  const Each<T> a = listed(job.a, job.rows, job.columns, job.lda);
  const bool is_lu = job.method == Method::kLu;
  // Only the host has a vendor's routines for these.
  if (is_lu && (executor.on_gpu() || !executor.uses_vendor()))
    return Algorithms<T>::factor_lu(executor, members, a, job.pivots, job.info);
  const magma_uplo_t uplo = uplo_of(job.trans);
  const auto one = [&](const Executor& own, Matrix<T> matrix, Integers pivots, Integers info) {
    if (own.on_gpu())
      return dense::Factorisations<T>::cholesky(own, dense::as_lower(uplo, matrix).transposed(), info.data);
    *info.data = is_lu ? Lapack<T>::getrf(own, matrix, pivots.data) : Lapack<T>::potrf(own, uplo, matrix);
  };
  clear(executor, job.info, job.count);
  for_each(executor, members, one, a, listed(job.pivots), one_each(job.info));
}

template <class T>
void solve_large(const Executor& executor, const Systems<T>& job) {
  const bool is_lu = job.method == Method::kLu;
  if (is_lu && job.task != Task::kFactor) executor.run(SolveStart<T>{job});
  const auto one = [&](const Executor& own, Matrix<T> b, MatrixIn<T> a, Integers pivots) {
    if (!is_lu) {
      if (!own.on_gpu()) return Lapack<T>::potrs(own, uplo_of(job.trans), a, b);
      return dense::solve_cholesky<T>(own, dense::applied(job.trans, a), b);
    }
    if (own.on_gpu()) return dense::solve_lu<T>(own, job.trans, a, pivots.data, b);
    if (!has_stray_pivot(pivots.data, a.rows)) Lapack<T>::getrs(own, job.trans, a, pivots.data, b);
  };
  for_each(executor, {job.count, {job.rows}, {job.right_sides}, nullptr, job.info}, one,
           listed(job.b, job.rows, job.right_sides, job.ldb), listed(job.a, job.rows, job.rows, job.lda),
           listed(job.pivots));
}

}  // namespace

template <class T>
void Algorithms<T>::multiply(const Executor& executor, const Products<T>& job) {
  const magma_trans_t trans_c = job.of_vectors ? MagmaTrans : MagmaNoTrans;
  SmallProducts<T> all{
      job.members.count,      job.alpha, job.beta, applied(job.trans_a, job.a), applied(job.trans_b, job.b),
      applied(trans_c, job.c)};
  const bool only_scales = is_zero(job.alpha) || all.depth() == 0;
  if (only_scales) {
    if (is_one(job.beta)) return;
    all.a = all.b = {};
    all.alpha = T{};
  }
  const bool is_small = !only_scales && all.order() <= dense::kMostSmallOrder;
  if (job.may_use_vendor && executor.uses_vendor() && !only_scales && !is_small &&
      multiply_by_vendor(executor, job))
    return;
  if (taken_by_gpu(executor, all)) return;
  if (only_scales) return scale(executor, job.members, job.beta, job.c);

  // A short gemv is one chain, as a gemm is.
  const bool as_gemv = job.of_vectors && (executor.on_gpu() || !is_small);
  const auto run = [&](const Executor& own, Matrix<T> c, MatrixIn<T> a, MatrixIn<T> b,
                       const dense::Batch<T>& batch) {
    if (as_gemv) return dense::gemv<T>(own, job.alpha, a, b, job.beta, c, batch);
    if (a.columns == 0) return dense::scale(own, job.beta, c);
    own.run(dense::Product<T>{a, b, c, dense::Accumulation::kScaledSums, job.alpha, job.beta, Part::kFull,
                              false, batch});
  };
  if (!job.c.is_unequal())
    return run(executor, all.c.view, all.a.view, all.b.view,
               {all.count, job.a.starts, job.b.starts, job.c.starts});
  const auto one = [&](const Executor& own, Matrix<T> c, MatrixIn<T> a, MatrixIn<T> b) {
    run(own, dense::applied(trans_c, c), dense::applied(job.trans_a, a), dense::applied(job.trans_b, b), {});
  };
  for_each(executor, job.members, one, job.c, job.a, job.b);
}

template <class T>
void Algorithms<T>::update(const Executor& executor, const Census& members, vendor::Symmetry symmetry,
                           magma_uplo_t uplo, magma_trans_t trans, T alpha, const In& a, const In* b, T beta,
                           const Out& c) {
  const bool hermitian = kIsComplex<T> && symmetry == vendor::Symmetry::kHermitian;
  if (is_zero(alpha) || a.view.empty())
    return scale(executor, members, beta, c, dense::part_of(uplo), hermitian);
  const auto one = [&](const Executor& own, Matrix<T> out, MatrixIn<T> x, MatrixIn<T> y) {
    if (x.empty() && is_one(beta)) return;
    dense::rank_update<T>(own, hermitian, uplo, trans, x.empty() ? T{} : alpha, beta, out, x,
                          b == nullptr || x.empty() ? nullptr : &y);
  };
  for_each(executor, members, one, c, a, b != nullptr ? *b : a);
}

template <class T>
void Algorithms<T>::trsm(const Executor& executor, const Census& members, magma_side_t side,
                         vendor::Triangle t, T alpha, const In& a, const Out& b) {
  if (is_zero(alpha)) return scale(executor, members, T{}, b);
  const magma_trans_t to_left = side == MagmaLeft ? MagmaNoTrans : MagmaTrans;
  const dense::Triangular<T> op = dense::applied(to_left, dense::applied(t, a.view));
  const In left{op.matrix, a.starts, a.sizes};
  const SmallTriangles<T> small{members.count, alpha, left, op.part, op.diagonal, applied(to_left, b)};
  if (taken_by_gpu(executor, small)) return;
  const auto one = [&](const Executor& own, Matrix<T> out, MatrixIn<T> triangle) {
    dense::apply_on_side<T>(own, dense::Apply::kSolve, side, t, alpha, triangle, out);
  };
  for_each(executor, members, one, b, a);
}

template <class T>
void Algorithms<T>::run(const Executor& executor, const Systems<T>& job) {
  if (run_small(executor, job)) return;
  if (job.task == Task::kFactor) factor_large(executor, job);
  if (job.right_sides > 0 && !taken_by_gpu(executor, SolveInTiles<T>{job})) solve_large(executor, job);
}

template <class T>
void Algorithms<T>::factor_lu(const Executor& executor, Census members, const Out& a,
                              magma_int_t* const* pivots, magma_int_t* info, dense::LeastPivot<T> least) {
  const Matrix<T>& shape = a.view;
  Systems<T> alike{Method::kLu,   Task::kFactor,   MagmaNoTrans,      members.count, shape.rows,
                   shape.columns, a.starts.listed, shape.column_step, pivots,        info};
  const bool is_small = !shape.empty() && pivots != nullptr && alike.order() <= kSmallOrder;
  if (is_small && !a.is_unequal() && run_small(executor, alike)) return;
  clear(executor, info, members.count);

  // Where the host has not seen the sizes, both ways are queued, and the GPU's own scan calls one off.
  Scratch scratch(executor);
  if (is_small && a.is_unequal() && members.by_level == nullptr) {
    auto* found = scratch.take<Survey::Findings>(1);
    const auto [rows, columns, lds] = a.sizes;
    executor.run(Survey{members.count, {{rows, shape.rows}, {columns, shape.columns}, {lds}}, found});
    alike.unequal = &found->unequal;
    alike.stored_lda = lds;
    if (run_small(executor, alike)) members.exact_count = alike.unequal;
  }
  const auto one = [&](const Executor& own, Matrix<T> matrix, Integers own_pivots, Integers own_info,
                       Matrix<const RealOf<T>> size) {
    dense::Factorisations<T>::lu(own, matrix, pivots != nullptr ? own_pivots.data : nullptr, own_info.data,
                                 {least.size, least.stored != nullptr ? size.data : nullptr});
  };
  if (!shape.empty())
    for_each(executor, members, one, a, listed(pivots), one_each(info), one_each(least.stored));
}

PUMICE_INSTANTIATE_CLASS(Algorithms);

}  // namespace pumice::batched
