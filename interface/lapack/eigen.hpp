// Hermitian eigenproblems, standard and generalised.
#pragma once

#include <optional>

#include "interface/lapack/driver.hpp"
#include "magmablas/dense/heevd.hpp"

namespace pumice::lapack {

inline void require_job(magma_vec_t jobz, int argument) {
  require(jobz == MagmaVec || jobz == MagmaNoVec, argument, "it is neither MagmaVec nor MagmaNoVec");
}

inline void require_type(magma_int_t itype) {
  require(1 <= itype && itype <= 3, 1, "itype is none of 1, 2 and 3");
}

// A driver's last arguments. The real forms have no rwork.
template <class T>
struct Workspaces {
  T* work;
  magma_int_t lwork;
  RealOf<T>* rwork;
  magma_int_t lrwork;
  magma_int_t* iwork;
  magma_int_t liwork;

  // Checks them, from `argument` on, and returns what body() does unless there is nothing to solve.
  template <class Body>
  magma_int_t around(magma_vec_t jobz, magma_int_t n, int argument, const Body& body) const {
    const bool query = lwork == kQuery || lrwork == kQuery || liwork == kQuery;
    const vendor::EigenWorkspaces least = vendor::least_eigen_workspaces<T>(jobz, n);
    const WorkArgument entries(work, least.work, lwork, query, argument);
    std::optional<WorkArgument<RealOf<T>>> reals;
    if (kIsComplex<T>) reals.emplace(rwork, least.rwork, lrwork, query, argument + 2);
    const WorkArgument integers(iwork, least.iwork, liwork, query, argument + (kIsComplex<T> ? 4 : 2));
    const magma_int_t info = query || n == 0 ? 0 : body();
    entries.tell_size();
    if (reals) reals->tell_size();
    integers.tell_size();
    return info;
  }
};

template <class T, class... Rest>
Workspaces<T> workspaces_of(T* work, magma_int_t lwork, Rest... rest) {
  if constexpr (kIsComplex<T>) {
    return {work, lwork, rest...};
  } else {
    return {work, lwork, nullptr, 0, rest...};
  }
}

// Without the vectors, nothing of use is left in A. With them all of it is read, since it comes back even
// after a failure.
template <class T>
blas::Use<T> use_for(magma_vec_t jobz, magma_uplo_t uplo, const blas::MatrixArgument<T>& a) {
  return jobz == MagmaVec ? updating(a) : reading(a, uplo);
}

// The _gpu form has wA and ldwa before its workspaces.
template <class T>
magma_int_t check_and_run_heevd(Caller caller, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, T* a,
                                magma_int_t lda, RealOf<T>* w, std::optional<magma_int_t> ldwa,
                                const Workspaces<T>& workspaces) {
  require_job(jobz, 1);
  require_uplo(uplo, 2);
  require_size(n, 3);
  const auto matrix = checked_matrix(a, n, n, lda, 4);
  if (ldwa) require_ld(*ldwa, n, 8);
  return workspaces.around(jobz, n, ldwa ? 9 : 7, [&] {
    require_host_array(w, 6);
    const auto body = [&](const Executor& executor, Matrix<T> z) {
      return dense::heevd(executor, jobz, uplo, z, w);
    };
    return run_hybrid(caller, {Dense::kEigen, n, n, n}, body, use_for(jobz, uplo, matrix));
  });
}

template <class T, class... Work>
magma_int_t heevd(Caller caller, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda,
                  RealOf<T>* w, Work... work) {
  return check_and_run_heevd(caller, jobz, uplo, n, a, lda, w, std::nullopt, workspaces_of<T>(work...));
}

template <class T, class... Work>
magma_int_t heevd_gpu(Caller caller, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, T* a,
                      magma_int_t lda, RealOf<T>* w, T* /*wa*/, magma_int_t ldwa, Work... work) {
  return check_and_run_heevd(caller, jobz, uplo, n, a, lda, w, ldwa, workspaces_of<T>(work...));
}

template <class T>
magma_int_t hegst(Caller caller, magma_int_t itype, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda,
                  const T* b, magma_int_t ldb) {
  require_type(itype);
  require_uplo(uplo, 2);
  require_size(n, 3);
  const auto matrix = checked_matrix(a, n, n, lda, 4);
  const auto factor = checked_matrix(b, n, n, ldb, 6);
  if (n == 0) return 0;
  const auto body = [&](const Executor& executor, Matrix<T> c, Matrix<T> l) {
    dense::hegst<T>(executor, itype, uplo, c, l);
  };
  return run_hybrid(caller, {Dense::kProduct, n, n, n}, body, updating(matrix, uplo), reading(factor, uplo));
}

template <class T, class... Work>
magma_int_t hegvd(Caller caller, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, T* a,
                  magma_int_t lda, T* b, magma_int_t ldb, RealOf<T>* w, Work... work) {
  require_type(itype);
  require_job(jobz, 2);
  require_uplo(uplo, 3);
  require_size(n, 4);
  const auto left = checked_matrix(a, n, n, lda, 5);
  const auto right = checked_matrix(b, n, n, ldb, 7);
  const auto body = [&](const Executor& executor, Matrix<T> z, Matrix<T> l) {
    return dense::hegvd(executor, itype, jobz, uplo, z, l, w);
  };
  return workspaces_of<T>(work...).around(jobz, n, 10, [&] {
    require_host_array(w, 9);
    return run_hybrid(caller, {Dense::kEigen, n, n, n}, body, use_for(jobz, uplo, left),
                      updating(right, uplo));
  });
}

}  // namespace pumice::lapack
