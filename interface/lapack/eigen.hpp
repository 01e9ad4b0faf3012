// Hermitian eigenproblems, standard and generalised.
#pragma once

#include <optional>

#include "interface/lapack/driver.hpp"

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
    const auto body = [&](const Call& call, Matrix<T> z) { return vendor::heevd(call, jobz, uplo, z, w); };
    return solve(caller, {Dense::kEigen, n, n, n}, body, use_for(jobz, uplo, matrix));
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

// Mirrors that triangle, and makes the diagonal real.
template <class T>
void make_hermitian(const Call& call, magma_uplo_t uplo, Matrix<T> a) {
  const updates::Onto onto = uplo == MagmaUpper ? updates::Onto::kLower : updates::Onto::kUpper;
  const updates::Mirror<T> job{a.rows, a.data, a.ld, onto, true};
  if (call.on_gpu()) {
    updates::GpuEngines<T>::mirror(job, call.queue().stream());
  } else {
    updates::CpuEngines<T>::mirror(job, call.threads());
  }
}

// On a whole copy of A. cuSOLVER has no hegst, and LAPACK's writes to B while it runs.
template <class T>
void to_standard_form(const Call& call, magma_int_t itype, magma_uplo_t uplo, Matrix<T> a, Matrix<T> factor) {
  blas::SideMemory memory(call);
  const Matrix<T> whole = memory.take_matrix<T>(a.rows, a.rows);
  copy_part(call, uplo, a, whole);
  make_hermitian(call, uplo, whole);
  const T one = from_real<T>(1);
  if (itype == 1) {
    vendor::trsm(call, MagmaLeft, vendor::lower_factor(uplo), one, factor, whole);
    vendor::trsm(call, MagmaRight, vendor::upper_factor(uplo), one, factor, whole);
  } else {
    vendor::trmm(call, MagmaLeft, vendor::upper_factor(uplo), one, factor, whole);
    vendor::trmm(call, MagmaRight, vendor::lower_factor(uplo), one, factor, whole);
  }
  if (kIsComplex<T>) make_hermitian(call, uplo, whole);
  copy_part(call, uplo, whole, a);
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
  const auto body = [&](const Call& call, Matrix<T> c, Matrix<T> l) {
    to_standard_form(call, itype, uplo, c, l);
    return 0;
  };
  return solve(caller, {Dense::kProduct, n, n, n}, body, updating(matrix, uplo), reading(factor, uplo));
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
  const auto body = [&](const Call& call, Matrix<T> z, Matrix<T> l) {
    if (const magma_int_t minor = vendor::potrf(call, uplo, l)) return n + minor;
    to_standard_form(call, itype, uplo, z, l);
    // Beyond n, an info would speak of B.
    const magma_int_t info = std::min(vendor::heevd(call, jobz, uplo, z, w), n);
    if (info != 0 || jobz == MagmaNoVec) return info;
    if (itype == 3) {
      vendor::trmm(call, MagmaLeft, vendor::lower_factor(uplo), from_real<T>(1), l, z);
    } else {
      vendor::trsm(call, MagmaLeft, vendor::upper_factor(uplo), from_real<T>(1), l, z);
    }
    return info;
  };
  return workspaces_of<T>(work...).around(jobz, n, 10, [&] {
    require_host_array(w, 9);
    return solve(caller, {Dense::kEigen, n, n, n}, body, use_for(jobz, uplo, left), updating(right, uplo));
  });
}

}  // namespace pumice::lapack
