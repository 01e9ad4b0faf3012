// Linear systems by LU, Cholesky or LDL^H: the factorisations, their solves, inverses and inertia.
#pragma once

#include <vector>

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/factorisations.hpp"
#include "magmablas/dense/gesv_accurate.hpp"

namespace pumice::lapack {

enum class Method : std::uint8_t { kLu, kCholesky, kLdl };

enum class Task : std::uint8_t {
  kFactor,  // and then solve, if the routine has a B
  kSolve,
};

// Any others would take a solve outside the matrix.
inline void require_pivots(Method method, const magma_int_t* ipiv, std::int64_t n, int argument) {
  for (std::int64_t k = 0; k < n; ++k) {
    const magma_int_t pivot = ipiv[k];
    if (method == Method::kLu) require(1 <= pivot && pivot <= n, argument, "a pivot is outside 1 ... n");
    require(-n <= pivot && pivot <= n && pivot != 0, argument, "a pivot's magnitude is outside 1 ... n");
    if (pivot > 0) continue;
    ++k;
    require(k < n && ipiv[k] == pivot, argument, "a negative pivot has no equal beside it");
  }
}

// The sizes are A's if it is factored, and otherwise B's.
inline DenseWork system_work(Method method, Task task, bool has_pivots, std::int64_t m, std::int64_t n,
                             bool is_complex) {
  if (method == Method::kLdl && has_pivots) {
    // cuSOLVER has only the real forms. Its sytrf overtakes the host's at an order this many times LU's
    // threshold, on an H100 beside 16 threads.
    constexpr std::int64_t kLaterOffload = 4;
    return {Dense::kLu, ceil_div(m, kLaterOffload), ceil_div(n, kLaterOffload), ceil_div(m, kLaterOffload),
            is_complex ? MagmaRouteCPU : MagmaRouteAuto};
  }
  if (task == Task::kSolve) return {Dense::kProduct, m, n, m};
  return {method == Method::kLu ? Dense::kLu : Dense::kCholesky, m, n, std::min(m, n)};
}

// Only getrf has an m. Without pivots, LU and LDL^H run on our own kernels whatever the queue's arithmetic.
template <class T>
magma_int_t systems(Caller caller, Method method, Task task, std::optional<magma_trans_t> trans,
                    std::optional<magma_uplo_t> uplo, Integer m, Integer n, Integer nrhs, Output<T>&& a,
                    Integers ipiv, Output<T>&& b) {
  require_legal(trans, uplo, m, n, nrhs, a.sized(m.place != 0 ? m : n, n, uplo.value_or(MagmaFull)),
                b.sized(n, nrhs));
  if (b.place != 0 ? b.empty() : a.empty()) return 0;
  require_host_array(ipiv, ipiv.place);
  a.is_written = task == Task::kFactor;
  const auto factor = [&](const Executor& executor, Matrix<T> factors) {
    if (method == Method::kLu) return Lapack<T>::getrf(executor, factors, ipiv);
    if (method == Method::kCholesky) return Lapack<T>::potrf(executor, a.part, factors);
    return Lapack<T>::hetrf(executor, a.part, factors, ipiv);
  };
  const auto solve = [&](const Executor& executor, MatrixIn<T> factors, Matrix<T> x) {
    if (method == Method::kLu)
      return Lapack<T>::getrs(executor, trans.value_or(MagmaNoTrans), factors, ipiv, x);
    if (method == Method::kCholesky) return Lapack<T>::potrs(executor, a.part, factors, x);
    Lapack<T>::hetrs(executor, a.part, factors, ipiv, x);
  };
  const auto body = [&](const Executor& executor, Matrix<T> factors, Matrix<T> x) {
    if (ipiv.place != 0 && task == Task::kSolve) {
      executor.finish();  // Earlier work may still be writing the pivots.
      require_pivots(method, ipiv, n, ipiv.place);
    }
    const magma_int_t info = task == Task::kFactor ? factor(executor, factors) : 0;
    if (info == 0 && b.place != 0) solve(executor, factors, x);
    return info;
  };
  const std::int64_t columns = task == Task::kFactor ? n : nrhs;
  return run_hybrid(caller, system_work(method, task, ipiv.place != 0, a.rows, columns, kIsComplex<T>), body,
                    a, b);
}

template <class T>
magma_int_t getri(Caller caller, Integer n, Output<T>&& a, Integers ipiv, Workspace<T> work) {
  require_legal(n, a.sized(n, n));
  const auto body = [&](const Executor& executor, Matrix<T> lu) {
    executor.finish();  // Earlier work may still be writing the pivots.
    require_pivots(Method::kLu, ipiv, n, ipiv.place);
    return Lapack<T>::getri(executor, lu, ipiv);
  };
  return work.around_in_any_memory(caller, n, [&]() -> magma_int_t {
    if (n == 0) return 0;
    require_host_array(ipiv, ipiv.place);
    return run_hybrid(caller, {Dense::kLu, n, n, n}, body, a);
  });
}

// trtri, or with no `diag`, potri.
template <class T>
magma_int_t invert_triangle(Caller caller, magma_uplo_t uplo, std::optional<magma_diag_t> diag, Integer n,
                            Output<T>&& a) {
  require_legal(uplo, diag, n, a.sized(n, n, uplo));
  const auto body = [&](const Executor& executor, Matrix<T> triangle) {
    const magma_int_t info = diag == MagmaUnit ? 0 : vendor::first_zero_pivot<T>(executor, triangle);
    if (info == 0)
      diag ? Lapack<T>::trtri(executor, uplo, *diag, triangle) : Lapack<T>::potri(executor, uplo, triangle);
    return info;
  };
  return n == 0 ? 0 : run_hybrid(caller, {Dense::kCholesky, n, n, n}, body, a);
}

// Only two diagonals of A are copied to the host. Without pivots, D is A's diagonal.
template <class T>
magma_int_t inertia(Caller caller, std::optional<magma_uplo_t> uplo, Integer n, Input<T>&& a,
                    Input<magma_int_t>&& ipiv, Output<int>&& counts) {
  require_legal(uplo, n, a.sized(n, n));
  if (n > 0) require_pointer(a.data, a.place);
  ipiv.as_column(ipiv.place != 0 ? n.value : 0);
  const auto diagonal = [&](const T* first, std::int64_t length) {
    return Input<T>(a.place, first, a.column_step + 1).sized(1, length);
  };
  const auto beside =
      ipiv.rows > 1 ? diagonal(uplo == MagmaLower ? a.at(1, 0) : a.at(0, 1), n - 1) : Input<T>();
  const auto body = [&](const Executor& /*executor*/, MatrixIn<T> d, MatrixIn<T> e,
                        MatrixIn<magma_int_t> pivots, Matrix<int> result) {
    require_pivots(Method::kLdl, pivots.data, pivots.rows, ipiv.place);
    cpu::in_default_float_mode([&] { dense::inertia<T>(d, e, pivots.data, result.data); });
  };
  return run_hybrid(caller, {Dense::kProduct, n + 1, 1, 1, MagmaRouteCPU}, body, diagonal(a.data, n), beside,
                    ipiv, counts.as_column(3));
}

// One more than a size must fit too.
inline void require_countable(std::int64_t size, int place) {
  if (size >= std::numeric_limits<magma_int_t>::max())
    fail_argument(MAGMA_ERR_NOT_SUPPORTED, place, "LAPACK cannot count that far; build with MAGMA_ILP64");
}

template <class T>
void require_countable(const MatrixArgument<T>& a) {
  require_legal(a);
  require_countable(a.column_step, a.place + 1);
}

// The solve that is right to its last bit.
template <class T>
magma_int_t gesv_accurate(Caller caller, Integer n, Integer nrhs, Input<T>&& a, Input<T>&& b, Output<T>&& x,
                          RealOf<T>* errors) {
  require_legal(n, nrhs);
  require_countable(n, n.place);
  require_countable(nrhs, nrhs.place);
  require_countable(a.sized(n, n));
  require_countable(b.sized(n, nrhs));
  require_countable(x.sized(n, nrhs));
  if (nrhs == 0) return 0;
  if (errors != nullptr) require_host_array(errors, 9);
  resolve_queue(caller.queue).require_not_capturing();

  std::vector<RealOf<T>> estimates(nrhs, n == 0 ? 0 : std::numeric_limits<RealOf<T>>::infinity());
  const auto body = [&](const Executor& executor, MatrixIn<T> its_a, MatrixIn<T> its_b, Matrix<T> its_x) {
    return dense::gesv_accurate<T>(executor, its_a, its_b, its_x, estimates.data());
  };
  b.may_be_output = true;
  const magma_int_t info = n == 0 ? 0 : run_hybrid(caller, {Dense::kLu, n, n, n}, body, a, b, x);
  if (errors != nullptr) std::copy(estimates.begin(), estimates.end(), errors);
  return info;
}

}  // namespace pumice::lapack
