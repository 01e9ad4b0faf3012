// Cholesky, the solves and the inverse that follow from it, and the inverse of a triangular matrix.
#include "interface/lapack/driver.hpp"

namespace pumice::lapack {
namespace {

template <class T>
using OnTriangle = magma_int_t (*)(const Call&, magma_uplo_t, Matrix<T>);

// potrf and potri.
template <class T>
magma_int_t in_place(Entry entry, OnTriangle<T> routine, magma_uplo_t uplo, magma_int_t n, T* a,
                     magma_int_t lda) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
    require_uplo(uplo, 1);
    require_size(n, 2);
    const auto matrix = checked_matrix(a, n, n, lda, 3);
    if (n == 0) return 0;
    const auto body = [&](const Call& call, Matrix<T> triangle) { return routine(call, uplo, triangle); };
    return solve(entry, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo));
  });
}

template <class T>
magma_int_t potrf(Entry entry, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda) noexcept {
  return in_place(entry, vendor::potrf<T>, uplo, n, a, lda);
}

template <class T>
magma_int_t potri(Entry entry, magma_uplo_t uplo, magma_int_t n, T* a, magma_int_t lda) noexcept {
  return in_place(entry, vendor::potri<T>, uplo, n, a, lda);
}

template <class T>
magma_int_t potrs(Entry entry, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                  T* b, magma_int_t ldb) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
    require_uplo(uplo, 1);
    require_size(n, 2);
    require_size(nrhs, 3);
    const auto factor = checked_matrix(a, n, n, lda, 4);
    const auto sides = checked_matrix(b, n, nrhs, ldb, 6);
    if (n == 0 || nrhs == 0) return 0;
    const auto body = [&](const Call& call, Matrix<T> l, Matrix<T> x) {
      vendor::potrs(call, uplo, l, x);
      return 0;
    };
    return solve(entry, {Dense::kProduct, n, nrhs, n}, body, reading(factor, uplo), updating(sides));
  });
}

template <class T>
magma_int_t posv(Entry entry, magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, T* b,
                 magma_int_t ldb) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
    require_uplo(uplo, 1);
    require_size(n, 2);
    require_size(nrhs, 3);
    const auto matrix = checked_matrix(a, n, n, lda, 4);
    const auto sides = checked_matrix(b, n, nrhs, ldb, 6);
    if (n == 0) return 0;
    const auto body = [&](const Call& call, Matrix<T> l, Matrix<T> x) {
      const magma_int_t info = vendor::potrf(call, uplo, l);
      if (info == 0 && nrhs > 0) vendor::potrs(call, uplo, l, x);
      return info;
    };
    return solve(entry, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo), updating(sides));
  });
}

template <class T>
magma_int_t trtri(Entry entry, magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, T* a,
                  magma_int_t lda) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
    require_uplo(uplo, 1);
    require_diag(diag, 2);
    require_size(n, 3);
    const auto matrix = checked_matrix(a, n, n, lda, 4);
    if (n == 0) return 0;
    const auto body = [&](const Call& call, Matrix<T> triangle) {
      return vendor::trtri(call, uplo, diag, triangle);
    };
    return solve(entry, {Dense::kCholesky, n, n, n}, body, updating(matrix, uplo));
  });
}

}  // namespace
}  // namespace pumice::lapack

namespace lapack = pumice::lapack;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_POTRF(name, T)                                                                               \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, T* A, magma_int_t lda, magma_int_t* info) { \
    return lapack::potrf({#name, info}, uplo, n, inner(A), lda);                                            \
  }
PUMICE_POTRF(magma_spotrf, float)
PUMICE_POTRF(magma_dpotrf, double)
PUMICE_POTRF(magma_cpotrf, magmaFloatComplex)
PUMICE_POTRF(magma_zpotrf, magmaDoubleComplex)
PUMICE_POTRF(magma_spotrf_gpu, float)
PUMICE_POTRF(magma_dpotrf_gpu, double)
PUMICE_POTRF(magma_cpotrf_gpu, magmaFloatComplex)
PUMICE_POTRF(magma_zpotrf_gpu, magmaDoubleComplex)
PUMICE_POTRF(magma_spotrf_native, float)
PUMICE_POTRF(magma_dpotrf_native, double)
PUMICE_POTRF(magma_cpotrf_native, magmaFloatComplex)
PUMICE_POTRF(magma_zpotrf_native, magmaDoubleComplex)

#define PUMICE_POTRS(name, T)                                                                            \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* A, magma_int_t lda, \
                              T* B, magma_int_t ldb, magma_int_t* info) {                                \
    return lapack::potrs({#name, info}, uplo, n, nrhs, inner(A), lda, inner(B), ldb);                    \
  }
PUMICE_POTRS(magma_spotrs_gpu, float)
PUMICE_POTRS(magma_dpotrs_gpu, double)
PUMICE_POTRS(magma_cpotrs_gpu, magmaFloatComplex)
PUMICE_POTRS(magma_zpotrs_gpu, magmaDoubleComplex)

#define PUMICE_POSV(name, T)                                                                             \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, T* A, magma_int_t lda, \
                              T* B, magma_int_t ldb, magma_int_t* info) {                                \
    return lapack::posv({#name, info}, uplo, n, nrhs, inner(A), lda, inner(B), ldb);                     \
  }
PUMICE_POSV(magma_sposv, float)
PUMICE_POSV(magma_dposv, double)
PUMICE_POSV(magma_cposv, magmaFloatComplex)
PUMICE_POSV(magma_zposv, magmaDoubleComplex)
PUMICE_POSV(magma_sposv_gpu, float)
PUMICE_POSV(magma_dposv_gpu, double)
PUMICE_POSV(magma_cposv_gpu, magmaFloatComplex)
PUMICE_POSV(magma_zposv_gpu, magmaDoubleComplex)

#define PUMICE_POTRI(name, T)                                                                               \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_int_t n, T* A, magma_int_t lda, magma_int_t* info) { \
    return lapack::potri({#name, info}, uplo, n, inner(A), lda);                                            \
  }
PUMICE_POTRI(magma_spotri, float)
PUMICE_POTRI(magma_dpotri, double)
PUMICE_POTRI(magma_cpotri, magmaFloatComplex)
PUMICE_POTRI(magma_zpotri, magmaDoubleComplex)
PUMICE_POTRI(magma_spotri_gpu, float)
PUMICE_POTRI(magma_dpotri_gpu, double)
PUMICE_POTRI(magma_cpotri_gpu, magmaFloatComplex)
PUMICE_POTRI(magma_zpotri_gpu, magmaDoubleComplex)

#define PUMICE_TRTRI(name, T)                                                                             \
  extern "C" magma_int_t name(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, T* A, magma_int_t lda, \
                              magma_int_t* info) {                                                        \
    return lapack::trtri({#name, info}, uplo, diag, n, inner(A), lda);                                    \
  }
PUMICE_TRTRI(magma_strtri, float)
PUMICE_TRTRI(magma_dtrtri, double)
PUMICE_TRTRI(magma_ctrtri, magmaFloatComplex)
PUMICE_TRTRI(magma_ztrtri, magmaDoubleComplex)
PUMICE_TRTRI(magma_strtri_gpu, float)
PUMICE_TRTRI(magma_dtrtri_gpu, double)
PUMICE_TRTRI(magma_ctrtri_gpu, magmaFloatComplex)
PUMICE_TRTRI(magma_ztrtri_gpu, magmaDoubleComplex)
// NOLINTEND(bugprone-macro-parentheses)
