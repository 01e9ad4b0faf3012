// The singular value decomposition, and least squares of any shape and rank.
#pragma once

#include "interface/lapack/driver.hpp"
#include "magmablas/spectral/svd.hpp"

namespace pumice::lapack {

inline void require_svd_job(magma_vec_t job, int argument) {
  require(job == MagmaAllVec || job == MagmaSomeVec || job == MagmaOverwriteVec || job == MagmaNoVec,
          argument, "it is none of MagmaAllVec, MagmaSomeVec, MagmaOverwriteVec and MagmaNoVec");
}

// The arguments from m on, which is the one at `at`. Any workspace will do.
template <class T, class... Unused>
magma_int_t check_and_run_svd(Caller caller, int at, magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m,
                              magma_int_t n, T* a, magma_int_t lda, RealOf<T>* s, T* u, magma_int_t ldu,
                              T* vt, magma_int_t ldvt, T* work, magma_int_t lwork,
                              Unused... /*rwork_and_iwork*/) {
  require_size(m, at);
  require_size(n, at + 1);
  const magma_int_t order = std::min(m, n);
  const auto stored = [order](magma_vec_t job, magma_int_t all) {
    return job == MagmaAllVec ? all : job == MagmaSomeVec ? order : 0;
  };
  const auto matrix = checked_matrix(a, m, n, lda, at + 2);
  const auto of_u = checked_matrix(u, stored(jobu, 1) > 0 ? m : 0, stored(jobu, m), ldu, at + 5);
  const auto of_vt = checked_matrix(vt, stored(jobvt, n), stored(jobvt, 1) > 0 ? n : 0, ldvt, at + 7);
  const auto body = [&](const Executor& executor, Matrix<T> given, Matrix<T> left, Matrix<T> right) {
    return spectral::Svd<T>::factor(
        executor, given, s, jobu == MagmaOverwriteVec ? given.some_columns(0, order) : left,
        (jobvt == MagmaOverwriteVec ? given.some_rows(0, order) : right).transposed());
  };
  return Workspace(work, 1, lwork, at + 9).around([&]() -> magma_int_t {
    if (order == 0) return 0;
    require_host_array(s, at + 4);
    const bool overwrites = jobu == MagmaOverwriteVec || jobvt == MagmaOverwriteVec;
    return run_hybrid(caller, spectral_work(caller, m, n), body,
                      overwrites ? updating(matrix) : reading(matrix), blas::writing(of_u),
                      blas::writing(of_vt));
  });
}

template <class... Rest>
magma_int_t gesvd(Caller caller, magma_vec_t jobu, magma_vec_t jobvt, Rest... rest) {
  require_svd_job(jobu, 1);
  require_svd_job(jobvt, 2);
  require(jobu != MagmaOverwriteVec || jobvt != MagmaOverwriteVec, 2, "only one of U and VT can overwrite A");
  return check_and_run_svd(caller, 3, jobu, jobvt, rest...);
}

template <class... Rest>
magma_int_t gesdd(Caller caller, magma_vec_t jobz, magma_int_t m, magma_int_t n, Rest... rest) {
  require_svd_job(jobz, 1);
  const magma_vec_t of_square_side = jobz == MagmaOverwriteVec ? MagmaAllVec : jobz;
  return check_and_run_svd(caller, 2, m >= n ? jobz : of_square_side, m >= n ? of_square_side : jobz, m, n,
                           rest...);
}

template <class T>
magma_int_t gelsd(Caller caller, magma_int_t m, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, T* b,
                  magma_int_t ldb, RealOf<T>* s, RealOf<T> rcond, magma_int_t* rank) {
  require_first(m, n, nrhs);
  const auto matrix = checked_matrix(a, m, m > 0 ? n : 0, lda, 4);
  auto sides = checked_matrix(b, std::max(m, n), n > 0 ? nrhs : 0, ldb, 6);
  if (m > 0 && n > 0) require_host_array(s, 8);
  require(!std::isnan(rcond), 9, "rcond is NaN");
  require_host_array(rank, 10);
  magma_int_t found = 0;
  const auto body = [&](const Executor& executor, Matrix<T> given, Matrix<T> x) {
    return spectral::Svd<T>::least_squares(executor, given, x, s, rcond, &found);
  };
  const bool is_idle = matrix.empty() && sides.empty();
  const magma_int_t info =
      is_idle ? 0
              : run_hybrid(caller, spectral_work(caller, std::max<magma_int_t>(m, 1), std::max(n, nrhs)),
                           body, reading(matrix), updating(sides));
  *rank = found;
  return info;
}

}  // namespace pumice::lapack
