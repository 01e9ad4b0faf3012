// Batches through the host's BLAS and LAPACK, a member at a time.
#include <algorithm>
#include <cstdint>
#include <exception>

#include "magmablas/batched/cpu/engines.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/vendor/host_turn.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::batched {
namespace {

// Calls visit(member) for each. The host's BLAS and LAPACK have threads of their own for a few large members.
template <class Visit>
void for_each_member(const Executor& executor, std::int64_t count, const Visit& visit) {
  const auto visit_share = [&](Range share) {
    const vendor::HostTurn turn;
    for (std::int64_t member = share.begin; member < share.end; ++member) visit(member);
  };
  if (executor.threads() == 1 || count < executor.threads()) return visit_share({0, count});
  std::exception_ptr failure;
  cpu::in_default_float_mode([&] {
    cpu::on_team(executor.threads(), [&](const cpu::Worker& worker) {
      try {
        visit_share(worker.share_of({0, count}));
      } catch (...) {
        worker.exclusively([&] { failure = std::current_exception(); });
      }
    });
  });
  if (failure) std::rethrow_exception(failure);
}

// One member as it is stored, of an operand that is `rows` by `columns` in its view.
template <class T>
Matrix<T> stored(const Members<T>& operand, std::int64_t member, std::int64_t rows, std::int64_t columns) {
  const bool plain = operand.view == View::kPlain;
  return column_major(operand[member], plain ? rows : columns, plain ? columns : rows, operand.ld);
}

template <class T>
void multiply(const Executor& executor, const Products<T>& job, std::int64_t member) {
  const auto a = stored(job.a, member, job.rows, job.depth);
  const auto b = stored(job.b, member, job.depth, job.columns);
  const auto c = stored(job.c, member, job.rows, job.columns);
  if (job.of_vectors) {
    dense::dispatch(executor, &dense::Blas<T>::gemv, trans_of(job.a.view), job.alpha, a,
                    {b.data, b.columns, b.column_step}, job.beta, {c.data, c.columns, c.column_step});
  } else {
    dense::dispatch(executor, &dense::Blas<T>::gemm, trans_of(job.a.view), trans_of(job.b.view), job.alpha, a,
                    b, job.beta, c);
  }
}

template <class T>
void fill(Matrix<T> matrix, T off_diagonal, T diagonal) {
  for (std::int64_t j = 0; j < matrix.columns; ++j) {
    for (std::int64_t i = 0; i < matrix.rows; ++i) *matrix.at(i, j) = i == j ? diagonal : off_diagonal;
  }
}

template <class T>
void solve(const Executor& executor, const Systems<T>& job, std::int64_t member) {
  const Matrix<T> a = job.a_of(member);
  const bool is_lu = job.method == Method::kLu;
  const magma_uplo_t uplo = job.view == View::kPlain ? MagmaLower : MagmaUpper;
  magma_int_t* pivots = is_lu ? job.pivots[member] : nullptr;
  if (job.task == Task::kFactor) {
    job.info[member] = is_lu ? dense::dispatch(executor, &dense::Lapack<T>::getrf, a, pivots)
                             : dense::dispatch(executor, &dense::Lapack<T>::potrf, uplo, a);
  } else if (job.task == Task::kInvert) {
    job.info[member] = vendor::first_zero_pivot<T>(executor, a);
  }
  if (job.right_sides == 0 || (job.task != Task::kSolve && job.info[member] != 0)) return;
  const Matrix<T> b = job.b_of(member);
  if (!is_lu) return dense::dispatch(executor, &dense::Lapack<T>::potrs, uplo, a, b);
  if (std::any_of(pivots, pivots + a.rows,
                  [&](magma_int_t pivot) { return exchanged_row(pivot, a.rows) < 0; }))
    return fill(b, not_a_number<T>(), not_a_number<T>());
  if (job.task == Task::kInvert) fill(b, T{}, from_real<T>(1));
  dense::dispatch(executor, &dense::Lapack<T>::getrs, trans_of(job.view), a, pivots, b);
}

}  // namespace

template <class T>
void run_on_vendor(const Executor& executor, const Systems<T>& job) {
  for_each_member(executor, job.count, [&](std::int64_t member) { solve(executor, job, member); });
}

template <class T>
void run_on_vendor(const Executor& executor, const Products<T>& job) {
  for_each_member(executor, job.count, [&](std::int64_t member) { multiply(executor, job, member); });
}

PUMICE_INSTANTIATE_JOB(run_on_vendor, Systems);
PUMICE_INSTANTIATE_JOB(run_on_vendor, Products);

}  // namespace pumice::batched
