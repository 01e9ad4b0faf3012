// Linear systems by LU, Cholesky or LDL^H: the factorisations, their solves, and inverses.
#pragma once

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/cholesky.hpp"
#include "magmablas/dense/getri.hpp"

namespace pumice::lapack {

enum class Method : std::uint8_t { kLu, kCholesky, kLdl };

// Empty in a routine that has none. LU and LDL^H then run on our own kernels whatever the queue's arithmetic.
using Pivots = std::optional<magma_int_t*>;

// Any others would take a solve outside the matrix.
inline void require_pivots(Method method, const magma_int_t* ipiv, magma_int_t n, int argument) {
  for (magma_int_t k = 0; k < n; ++k) {
    const magma_int_t pivot = ipiv[k];
    if (method == Method::kLu) require(1 <= pivot && pivot <= n, argument, "a pivot is outside 1 ... n");
    require(-n <= pivot && pivot <= n && pivot != 0, argument, "a pivot's magnitude is outside 1 ... n");
    if (pivot > 0) continue;
    ++k;
    require(k < n && ipiv[k] == pivot, argument, "a negative pivot has no equal beside it");
  }
}

// What a routine does with A, and with B if it has one.
struct Solver {
  Method method;
  bool factors;
  magma_uplo_t uplo = MagmaFull;
  magma_trans_t trans = MagmaNoTrans;
  Pivots ipiv{};

  // The sizes are A's if it is factored, and otherwise B's.
  [[nodiscard]] DenseWork work(std::int64_t m, std::int64_t n, bool is_complex) const {
    if (method == Method::kLdl && ipiv) {
      // cuSOLVER has only the real forms. Its sytrf overtakes the host's at an order this many times LU's
      // threshold, on an H100 beside 16 threads.
      constexpr std::int64_t kLaterOffload = 4;
      return {Dense::kLu, ceil_div(m, kLaterOffload), ceil_div(n, kLaterOffload), ceil_div(m, kLaterOffload),
              is_complex ? std::optional(Processor::kCpu) : std::nullopt};
    }
    if (!factors) return {Dense::kProduct, m, n, m};
    return {method == Method::kLu ? Dense::kLu : Dense::kCholesky, m, n, std::min(m, n)};
  }

  template <class T>
  [[nodiscard]] magma_int_t factor(const Executor& executor, Matrix<T> a) const {
    if (method == Method::kLu) return Lapack<T>::getrf(executor, a, ipiv.value_or(nullptr));
    if (method == Method::kCholesky) return Lapack<T>::potrf(executor, uplo, a);
    return ipiv ? ThinDrivers<T>::hetrf(executor, uplo, a, *ipiv) : dense::Ldl<T>::factor(executor, uplo, a);
  }

  template <class T>
  void solve(const Executor& executor, Matrix<T> a, Matrix<T> b) const {
    if (method == Method::kLu) return Lapack<T>::getrs(executor, trans, a, ipiv.value_or(nullptr), b);
    if (method == Method::kCholesky) return Lapack<T>::potrs(executor, uplo, a, b);
    ipiv ? ThinDrivers<T>::hetrs(executor, uplo, a, *ipiv, b) : dense::Ldl<T>::solve(executor, uplo, a, b);
  }
};

// The arguments from A on, which is the third.
template <class T>
magma_int_t run_factorisation(Caller caller, const Solver& solver, magma_int_t m, magma_int_t n, T* a,
                              magma_int_t lda) {
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  if (matrix.empty()) return 0;
  if (solver.ipiv) require_host_array(*solver.ipiv, 5);
  const auto body = [&](const Executor& executor, Matrix<T> factors) {
    return solver.factor(executor, factors);
  };
  return run_hybrid(caller, solver.work(m, n, kIsComplex<T>), body, updating(matrix, solver.uplo));
}

// The arguments from n on, which is the one at `at`.
template <class T>
magma_int_t run_system(Caller caller, Solver solver, int at, magma_int_t n, magma_int_t nrhs, T* a,
                       magma_int_t lda, Pivots ipiv, T* b, magma_int_t ldb) {
  require_size(n, at);
  require_size(nrhs, at + 1);
  const auto left = checked_matrix(a, n, n, lda, at + 2);
  const auto right = checked_matrix(b, n, nrhs, ldb, at + (ipiv ? 5 : 4));
  if (right.empty()) return 0;
  if (ipiv) require_host_array(*ipiv, at + 4);
  solver.ipiv = ipiv;
  const auto body = [&](const Executor& executor, Matrix<T> factors, Matrix<T> x) {
    if (ipiv && !solver.factors) {
      executor.finish();  // Earlier work may still be writing the pivots.
      require_pivots(solver.method, *ipiv, n, at + 4);
    }
    const magma_int_t info = solver.factors ? solver.factor(executor, factors) : 0;
    if (info == 0) solver.solve(executor, factors, x);
    return info;
  };
  return run_hybrid(caller, solver.work(n, solver.factors ? n : nrhs, kIsComplex<T>), body,
                    solver.factors ? updating(left, solver.uplo) : reading(left, solver.uplo),
                    updating(right));
}

template <class T>
magma_int_t run_system(Caller caller, const Solver& solver, int at, magma_int_t n, magma_int_t nrhs, T* a,
                       magma_int_t lda, T* b, magma_int_t ldb) {
  return run_system(caller, solver, at, n, nrhs, a, lda, std::nullopt, b, ldb);
}

template <class T>
magma_int_t getrf(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, Pivots ipiv = {}) {
  require_first(m, n);
  return run_factorisation(caller, {Method::kLu, /*factors=*/true, MagmaFull, MagmaNoTrans, ipiv}, m, n, a,
                           lda);
}

template <class... System>
magma_int_t getrs(Caller caller, magma_trans_t trans, System... system) {
  require_first(trans);
  return run_system(caller, {Method::kLu, /*factors=*/false, MagmaFull, trans}, 2, system...);
}

template <class... System>
magma_int_t gesv(Caller caller, System... system) {
  return run_system(caller, {Method::kLu, /*factors=*/true}, 1, system...);
}

// With Method::kCholesky these three are potrf, potrs and posv.
template <class T>
magma_int_t hetrf(Caller caller, Method method, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda,
                  Pivots ipiv = {}) {
  require_first(uplo, n);
  return run_factorisation(caller, {method, /*factors=*/true, uplo, MagmaNoTrans, ipiv}, n, n, a, lda);
}

template <class... System>
magma_int_t hetrs(Caller caller, Method method, magma_uplo_t uplo, System... system) {
  require_first(uplo);
  return run_system(caller, {method, /*factors=*/false, uplo}, 2, system...);
}

template <class... System>
magma_int_t hesv(Caller caller, Method method, magma_uplo_t uplo, System... system) {
  require_first(uplo);
  return run_system(caller, {method, /*factors=*/true, uplo}, 2, system...);
}

template <class T>
magma_int_t getri(Caller caller, magma_int_t n, T* a, magma_int_t lda, const magma_int_t* ipiv, T* work,
                  magma_int_t lwork) {
  require_first(n);
  const auto factors = checked_matrix(a, n, n, lda, 2);
  const auto body = [&](const Executor& executor, Matrix<T> lu) {
    executor.finish();  // Earlier work may still be writing the pivots.
    require_pivots(Method::kLu, ipiv, n, 4);
    return dense::getri(executor, lu, ipiv);
  };
  return around_any_workspace(caller, work, n, lwork, 5, [&]() -> magma_int_t {
    if (n == 0) return 0;
    require_host_array(ipiv, 4);
    return run_hybrid(caller, {Dense::kLu, n, n, n}, body, updating(factors));
  });
}

template <class T>
magma_int_t potri(Caller caller, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda) {
  require_first(uplo, n);
  const auto matrix = checked_matrix(a, n, n, lda, 3);
  const auto body = [&](const Executor& executor, Matrix<T> triangle) {
    const magma_int_t info = vendor::first_zero_pivot<T>(executor, triangle);
    if (info == 0) Lapack<T>::potri(executor, uplo, triangle);
    return info;
  };
  return n == 0 ? 0 : run_hybrid(caller, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo));
}

template <class T>
magma_int_t trtri(Caller caller, magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, T* a, magma_int_t lda) {
  require_first(uplo, diag, n);
  const auto matrix = checked_matrix(a, n, n, lda, 4);
  const auto body = [&](const Executor& executor, Matrix<T> triangle) {
    const magma_int_t info = diag == MagmaUnit ? 0 : vendor::first_zero_pivot<T>(executor, triangle);
    if (info == 0) Lapack<T>::trtri(executor, uplo, diag, triangle);
    return info;
  };
  return n == 0 ? 0 : run_hybrid(caller, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo));
}

}  // namespace pumice::lapack
