// Generated from interface/routines/lapack.txt by `make generate`. Do not edit.
#include "interface/edge.hpp"
#include "interface/lapack/qr.hpp"
#include "interface/lapack/spectral.hpp"
#include "interface/lapack/systems.hpp"
#include "pumice_lapack.h"

using namespace pumice;

magma_int_t magma_sgetrf(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_int_t* ipiv,
                         magma_int_t* info) {
  const Caller caller{"magma_sgetrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                  {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_dgetrf(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_int_t* ipiv,
                         magma_int_t* info) {
  const Caller caller{"magma_dgetrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                   {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_cgetrf(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_cgetrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m},
                                           {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_zgetrf(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_zgetrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {},
                                            {1, m}, {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_sgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_sgetrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                  {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_dgetrf_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_dgetrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                   {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_cgetrf_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_cgetrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m},
                                           {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_zgetrf_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_zgetrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {},
                                            {1, m}, {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_sgetrf_native(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_sgetrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                  {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_dgetrf_native(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_dgetrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                   {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_cgetrf_native(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_cgetrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m},
                                           {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_zgetrf_native(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_zgetrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {},
                                            {1, m}, {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_sgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb,
                             magma_int_t* info) {
  const Caller caller{"magma_sgetrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {}, {2, n},
                                  {3, nrhs}, {4, A, lda}, {6, ipiv}, {7, B, ldb});
  });
}

magma_int_t magma_dgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb,
                             magma_int_t* info) {
  const Caller caller{"magma_dgetrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {}, {2, n},
                                   {3, nrhs}, {4, A, lda}, {6, ipiv}, {7, B, ldb});
  });
}

magma_int_t magma_cgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info) {
  const Caller caller{"magma_cgetrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {},
                                           {2, n}, {3, nrhs}, {4, inner(A), lda}, {6, ipiv},
                                           {7, inner(B), ldb});
  });
}

magma_int_t magma_zgetrs_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info) {
  const Caller caller{"magma_zgetrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {},
                                            {2, n}, {3, nrhs}, {4, inner(A), lda}, {6, ipiv},
                                            {7, inner(B), ldb});
  });
}

magma_int_t magma_sgesv(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda, magma_int_t* ipiv,
                        magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_sgesv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {}, {1, n},
                                  {2, nrhs}, {3, A, lda}, {5, ipiv}, {6, B, ldb});
  });
}

magma_int_t magma_dgesv(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dgesv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {}, {1, n},
                                   {2, nrhs}, {3, A, lda}, {5, ipiv}, {6, B, ldb});
  });
}

magma_int_t magma_cgesv(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cgesv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {},
                                           {1, n}, {2, nrhs}, {3, inner(A), lda}, {5, ipiv},
                                           {6, inner(B), ldb});
  });
}

magma_int_t magma_zgesv(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zgesv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {},
                                            {1, n}, {2, nrhs}, {3, inner(A), lda}, {5, ipiv},
                                            {6, inner(B), ldb});
  });
}

magma_int_t magma_sgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_sgesv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {}, {1, n},
                                  {2, nrhs}, {3, A, lda}, {5, ipiv}, {6, B, ldb});
  });
}

magma_int_t magma_dgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dgesv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {}, {1, n},
                                   {2, nrhs}, {3, A, lda}, {5, ipiv}, {6, B, ldb});
  });
}

magma_int_t magma_cgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cgesv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {},
                                           {1, n}, {2, nrhs}, {3, inner(A), lda}, {5, ipiv},
                                           {6, inner(B), ldb});
  });
}

magma_int_t magma_zgesv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A, magma_int_t lda,
                            magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zgesv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {},
                                            {1, n}, {2, nrhs}, {3, inner(A), lda}, {5, ipiv},
                                            {6, inner(B), ldb});
  });
}

magma_int_t magma_sgetri_gpu(magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaFloat_ptr dwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_sgetri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::getri<float>(caller, {1, n}, {2, A, lda}, {4, ipiv}, {5, dwork, lwork});
  });
}

magma_int_t magma_dgetri_gpu(magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaDouble_ptr dwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dgetri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::getri<double>(caller, {1, n}, {2, A, lda}, {4, ipiv}, {5, dwork, lwork});
  });
}

magma_int_t magma_cgetri_gpu(magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaFloatComplex_ptr dwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_cgetri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::getri<Complex<float>>(caller, {1, n}, {2, inner(A), lda}, {4, ipiv},
                                         {5, inner(dwork), lwork});
  });
}

magma_int_t magma_zgetri_gpu(magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, magma_int_t* ipiv,
                             magmaDoubleComplex_ptr dwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_zgetri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::getri<Complex<double>>(caller, {1, n}, {2, inner(A), lda}, {4, ipiv},
                                          {5, inner(dwork), lwork});
  });
}

magma_int_t magma_sgesv_accurate(int64_t n, int64_t nrhs, magmaFloat_const_ptr A, int64_t lda,
                                 magmaFloat_const_ptr B, int64_t ldb, magmaFloat_ptr X, int64_t ldx,
                                 float* errors, magma_queue_t queue) {
  const Caller caller{"magma_sgesv_accurate", queue};
  return status_of([&] {
    return lapack::gesv_accurate<float>(caller, {1, n}, {2, nrhs}, {3, A, lda}, {5, B, ldb}, {7, X, ldx},
                                        errors);
  });
}

magma_int_t magma_dgesv_accurate(int64_t n, int64_t nrhs, magmaDouble_const_ptr A, int64_t lda,
                                 magmaDouble_const_ptr B, int64_t ldb, magmaDouble_ptr X, int64_t ldx,
                                 double* errors, magma_queue_t queue) {
  const Caller caller{"magma_dgesv_accurate", queue};
  return status_of([&] {
    return lapack::gesv_accurate<double>(caller, {1, n}, {2, nrhs}, {3, A, lda}, {5, B, ldb}, {7, X, ldx},
                                         errors);
  });
}

magma_int_t magma_cgesv_accurate(int64_t n, int64_t nrhs, magmaFloatComplex_const_ptr A, int64_t lda,
                                 magmaFloatComplex_const_ptr B, int64_t ldb, magmaFloatComplex_ptr X,
                                 int64_t ldx, float* errors, magma_queue_t queue) {
  const Caller caller{"magma_cgesv_accurate", queue};
  return status_of([&] {
    return lapack::gesv_accurate<Complex<float>>(caller, {1, n}, {2, nrhs}, {3, inner(A), lda},
                                                 {5, inner(B), ldb}, {7, inner(X), ldx}, errors);
  });
}

magma_int_t magma_zgesv_accurate(int64_t n, int64_t nrhs, magmaDoubleComplex_const_ptr A, int64_t lda,
                                 magmaDoubleComplex_const_ptr B, int64_t ldb, magmaDoubleComplex_ptr X,
                                 int64_t ldx, double* errors, magma_queue_t queue) {
  const Caller caller{"magma_zgesv_accurate", queue};
  return status_of([&] {
    return lapack::gesv_accurate<Complex<double>>(caller, {1, n}, {2, nrhs}, {3, inner(A), lda},
                                                  {5, inner(B), ldb}, {7, inner(X), ldx}, errors);
  });
}

magma_int_t magma_spotrf(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_spotrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                  {2, n}, {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dpotrf(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_dpotrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                   {2, n}, {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_cpotrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_cpotrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo,
                                           {}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zpotrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_zpotrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {},
                                            uplo, {}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_spotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_spotrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                  {2, n}, {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_dpotrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                   {2, n}, {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_cpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_cpotrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo,
                                           {}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zpotrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_zpotrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {},
                                            uplo, {}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_spotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                magma_int_t* info) {
  const Caller caller{"magma_spotrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                  {2, n}, {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                magma_int_t* info) {
  const Caller caller{"magma_dpotrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                   {2, n}, {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_cpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                magma_int_t* info) {
  const Caller caller{"magma_cpotrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo,
                                           {}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zpotrf_native(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                magma_int_t* info) {
  const Caller caller{"magma_zpotrf_native", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {},
                                            uplo, {}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_spotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                             magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_spotrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kCholesky, lapack::Task::kSolve, {}, uplo, {},
                                  {2, n}, {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_dpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                             magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dpotrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kCholesky, lapack::Task::kSolve, {}, uplo, {},
                                   {2, n}, {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_cpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                             magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cpotrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kCholesky, lapack::Task::kSolve, {}, uplo,
                                           {}, {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_zpotrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zpotrs_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kCholesky, lapack::Task::kSolve, {}, uplo,
                                            {}, {2, n}, {3, nrhs}, {4, inner(A), lda}, {},
                                            {6, inner(B), ldb});
  });
}

magma_int_t magma_sposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                        magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_sposv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                  {2, n}, {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_dposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                        magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dposv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                   {2, n}, {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_cposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                        magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cposv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo,
                                           {}, {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_zposv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                        magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zposv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {},
                                            uplo, {}, {2, n}, {3, nrhs}, {4, inner(A), lda}, {},
                                            {6, inner(B), ldb});
  });
}

magma_int_t magma_sposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                            magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_sposv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                  {2, n}, {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_dposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                            magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dposv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo, {},
                                   {2, n}, {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_cposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                            magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cposv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {}, uplo,
                                           {}, {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_zposv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                            magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zposv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kCholesky, lapack::Task::kFactor, {},
                                            uplo, {}, {2, n}, {3, nrhs}, {4, inner(A), lda}, {},
                                            {6, inner(B), ldb});
  });
}

magma_int_t magma_spotri(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_spotri", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<float>(caller, uplo, {}, {2, n}, {3, A, lda}); });
}

magma_int_t magma_dpotri(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_dpotri", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<double>(caller, uplo, {}, {2, n}, {3, A, lda}); });
}

magma_int_t magma_cpotri(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_cpotri", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<float>>(caller, uplo, {}, {2, n}, {3, inner(A), lda});
  });
}

magma_int_t magma_zpotri(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* info) {
  const Caller caller{"magma_zpotri", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<double>>(caller, uplo, {}, {2, n}, {3, inner(A), lda});
  });
}

magma_int_t magma_spotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_spotri_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<float>(caller, uplo, {}, {2, n}, {3, A, lda}); });
}

magma_int_t magma_dpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_dpotri_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<double>(caller, uplo, {}, {2, n}, {3, A, lda}); });
}

magma_int_t magma_cpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_cpotri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<float>>(caller, uplo, {}, {2, n}, {3, inner(A), lda});
  });
}

magma_int_t magma_zpotri_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* info) {
  const Caller caller{"magma_zpotri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<double>>(caller, uplo, {}, {2, n}, {3, inner(A), lda});
  });
}

magma_int_t magma_strtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_strtri", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<float>(caller, uplo, diag, {3, n}, {4, A, lda}); });
}

magma_int_t magma_dtrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_dtrtri", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<double>(caller, uplo, diag, {3, n}, {4, A, lda}); });
}

magma_int_t magma_ctrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_ctrtri", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<float>>(caller, uplo, diag, {3, n}, {4, inner(A), lda});
  });
}

magma_int_t magma_ztrtri(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_ztrtri", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<double>>(caller, uplo, diag, {3, n}, {4, inner(A), lda});
  });
}

magma_int_t magma_strtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloat_ptr A,
                             magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_strtri_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<float>(caller, uplo, diag, {3, n}, {4, A, lda}); });
}

magma_int_t magma_dtrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDouble_ptr A,
                             magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_dtrtri_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::invert_triangle<double>(caller, uplo, diag, {3, n}, {4, A, lda}); });
}

magma_int_t magma_ctrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaFloatComplex_ptr A,
                             magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_ctrtri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<float>>(caller, uplo, diag, {3, n}, {4, inner(A), lda});
  });
}

magma_int_t magma_ztrtri_gpu(magma_uplo_t uplo, magma_diag_t diag, magma_int_t n, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_ztrtri_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::invert_triangle<Complex<double>>(caller, uplo, diag, {3, n}, {4, inner(A), lda});
  });
}

magma_int_t magma_sgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_sgetrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                  {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_dgetrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                   {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_cgetrf_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_cgetrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m},
                                           {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zgetrf_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_zgetrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {},
                                            {1, m}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_sgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_sgetrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                  {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_dgetrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                   {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_cgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_cgetrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m},
                                           {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zgetrf_nopiv_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_zgetrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {},
                                            {1, m}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_sgetf2_nopiv(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_sgetf2_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                  {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dgetf2_nopiv(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_dgetf2_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m}, {2, n},
                                   {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_cgetf2_nopiv(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_cgetf2_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {1, m},
                                           {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zgetf2_nopiv(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_zgetf2_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {},
                                            {1, m}, {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_sgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                                   magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_sgetrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {}, {2, n},
                                  {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_dgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                                   magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dgetrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {}, {2, n},
                                   {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_cgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                   magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cgetrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {},
                                           {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_zgetrs_nopiv_gpu(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                   magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zgetrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kSolve, trans, {}, {},
                                            {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_sgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                                  magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_sgesv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {}, {1, n},
                                  {2, nrhs}, {3, A, lda}, {}, {5, B, ldb});
  });
}

magma_int_t magma_dgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                                  magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dgesv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {}, {1, n},
                                   {2, nrhs}, {3, A, lda}, {}, {5, B, ldb});
  });
}

magma_int_t magma_cgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A, magma_int_t lda,
                                  magmaFloatComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_cgesv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {},
                                           {1, n}, {2, nrhs}, {3, inner(A), lda}, {}, {5, inner(B), ldb});
  });
}

magma_int_t magma_zgesv_nopiv_gpu(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A, magma_int_t lda,
                                  magmaDoubleComplex_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zgesv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLu, lapack::Task::kFactor, {}, {}, {},
                                            {1, n}, {2, nrhs}, {3, inner(A), lda}, {}, {5, inner(B), ldb});
  });
}

magma_int_t magma_ssytrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_ssytrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                  {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dsytrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_dsytrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                   {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_chetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_chetrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                           {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zhetrf_nopiv(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                               magma_int_t* info) {
  const Caller caller{"magma_zhetrf_nopiv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                            {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_ssytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_ssytrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                  {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_dsytrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_dsytrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                   {}, {3, A, lda}, {}, {});
  });
}

magma_int_t magma_chetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                   magma_int_t* info) {
  const Caller caller{"magma_chetrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                           {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_zhetrf_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                                   magma_int_t lda, magma_int_t* info) {
  const Caller caller{"magma_zhetrf_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                            {2, n}, {}, {3, inner(A), lda}, {}, {});
  });
}

magma_int_t magma_ssytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                                   magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_ssytrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {}, {2, n},
                                  {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_dsytrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                                   magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dsytrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {}, {2, n},
                                   {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_chetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_chetrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {},
                                           {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_zhetrs_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                   magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                                   magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zhetrs_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {},
                                            {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_ssysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                                  magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_ssysv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                  {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_dsysv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                                  magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dsysv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                   {3, nrhs}, {4, A, lda}, {}, {6, B, ldb});
  });
}

magma_int_t magma_chesv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                                  magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb,
                                  magma_int_t* info) {
  const Caller caller{"magma_chesv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                           {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magma_zhesv_nopiv_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                  magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                                  magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_zhesv_nopiv_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                            {2, n}, {3, nrhs}, {4, inner(A), lda}, {}, {6, inner(B), ldb});
  });
}

magma_int_t magmablas_sdiinertia(magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue) {
  const Caller caller{"magmablas_sdiinertia", queue};
  return reporting(caller.routine,
                   [&] { lapack::inertia<float>(caller, {}, {1, n}, {2, A, lda}, {}, {4, inertia}); });
}

magma_int_t magmablas_ddiinertia(magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue) {
  const Caller caller{"magmablas_ddiinertia", queue};
  return reporting(caller.routine,
                   [&] { lapack::inertia<double>(caller, {}, {1, n}, {2, A, lda}, {}, {4, inertia}); });
}

magma_int_t magmablas_cdiinertia(magma_int_t n, magmaFloatComplex_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue) {
  const Caller caller{"magmablas_cdiinertia", queue};
  return reporting(caller.routine, [&] {
    lapack::inertia<Complex<float>>(caller, {}, {1, n}, {2, inner(A), lda}, {}, {4, inertia});
  });
}

magma_int_t magmablas_zdiinertia(magma_int_t n, magmaDoubleComplex_const_ptr A, magma_int_t lda, int* inertia,
                                 magma_queue_t queue) {
  const Caller caller{"magmablas_zdiinertia", queue};
  return reporting(caller.routine, [&] {
    lapack::inertia<Complex<double>>(caller, {}, {1, n}, {2, inner(A), lda}, {}, {4, inertia});
  });
}

magma_int_t magma_ssytrf(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_ssytrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                  {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_dsytrf(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_dsytrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                   {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_chetrf(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_chetrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                           {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_zhetrf(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_zhetrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                            {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_ssytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_ssytrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                  {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_dsytrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_dsytrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                   {}, {3, A, lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_chetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_chetrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                           {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_zhetrf_gpu(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* ipiv, magma_int_t* info) {
  const Caller caller{"magma_zhetrf_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                            {2, n}, {}, {3, inner(A), lda}, {5, ipiv}, {});
  });
}

magma_int_t magma_ssytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue) {
  const Caller caller{"magma_ssytrs_gpu", queue};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {}, {2, n},
                                  {3, nrhs}, {4, A, lda}, {6, ipiv}, {7, B, ldb});
  });
}

magma_int_t magma_dsytrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue) {
  const Caller caller{"magma_dsytrs_gpu", queue};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {}, {2, n},
                                   {3, nrhs}, {4, A, lda}, {6, ipiv}, {7, B, ldb});
  });
}

magma_int_t magma_chetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue) {
  const Caller caller{"magma_chetrs_gpu", queue};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {},
                                           {2, n}, {3, nrhs}, {4, inner(A), lda}, {6, ipiv},
                                           {7, inner(B), ldb});
  });
}

magma_int_t magma_zhetrs_gpu(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb,
                             magma_int_t* info, magma_queue_t queue) {
  const Caller caller{"magma_zhetrs_gpu", queue};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kSolve, {}, uplo, {},
                                            {2, n}, {3, nrhs}, {4, inner(A), lda}, {6, ipiv},
                                            {7, inner(B), ldb});
  });
}

magma_int_t magma_ssysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                        magma_int_t* ipiv, magmaFloat_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_ssysv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<float>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                  {3, nrhs}, {4, A, lda}, {6, ipiv}, {7, B, ldb});
  });
}

magma_int_t magma_dsysv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A,
                        magma_int_t lda, magma_int_t* ipiv, magmaDouble_ptr B, magma_int_t ldb,
                        magma_int_t* info) {
  const Caller caller{"magma_dsysv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<double>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {}, {2, n},
                                   {3, nrhs}, {4, A, lda}, {6, ipiv}, {7, B, ldb});
  });
}

magma_int_t magma_chesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                        magma_int_t lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, magma_int_t ldb,
                        magma_int_t* info) {
  const Caller caller{"magma_chesv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<float>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                           {2, n}, {3, nrhs}, {4, inner(A), lda}, {6, ipiv},
                                           {7, inner(B), ldb});
  });
}

magma_int_t magma_zhesv(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                        magma_int_t lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B, magma_int_t ldb,
                        magma_int_t* info) {
  const Caller caller{"magma_zhesv", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::systems<Complex<double>>(caller, lapack::Method::kLdl, lapack::Task::kFactor, {}, uplo, {},
                                            {2, n}, {3, nrhs}, {4, inner(A), lda}, {6, ipiv},
                                            {7, inner(B), ldb});
  });
}

magma_int_t magmablas_ssiinertia(magma_uplo_t uplo, magma_int_t n, magmaFloat_const_ptr A, magma_int_t lda,
                                 magmaInt_const_ptr ipiv, int* inertia, magma_queue_t queue) {
  const Caller caller{"magmablas_ssiinertia", queue};
  return reporting(caller.routine, [&] {
    lapack::inertia<float>(caller, uplo, {2, n}, {3, A, lda}, {5, ipiv}, {6, inertia});
  });
}

magma_int_t magmablas_dsiinertia(magma_uplo_t uplo, magma_int_t n, magmaDouble_const_ptr A, magma_int_t lda,
                                 magmaInt_const_ptr ipiv, int* inertia, magma_queue_t queue) {
  const Caller caller{"magmablas_dsiinertia", queue};
  return reporting(caller.routine, [&] {
    lapack::inertia<double>(caller, uplo, {2, n}, {3, A, lda}, {5, ipiv}, {6, inertia});
  });
}

magma_int_t magmablas_cheinertia(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_const_ptr A,
                                 magma_int_t lda, magmaInt_const_ptr ipiv, int* inertia,
                                 magma_queue_t queue) {
  const Caller caller{"magmablas_cheinertia", queue};
  return reporting(caller.routine, [&] {
    lapack::inertia<Complex<float>>(caller, uplo, {2, n}, {3, inner(A), lda}, {5, ipiv}, {6, inertia});
  });
}

magma_int_t magmablas_zheinertia(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_const_ptr A,
                                 magma_int_t lda, magmaInt_const_ptr ipiv, int* inertia,
                                 magma_queue_t queue) {
  const Caller caller{"magmablas_zheinertia", queue};
  return reporting(caller.routine, [&] {
    lapack::inertia<Complex<double>>(caller, uplo, {2, n}, {3, inner(A), lda}, {5, ipiv}, {6, inertia});
  });
}

magma_int_t magma_sgeqrf(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float* tau,
                         float* work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_sgeqrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqrf<float>(caller, {1, m}, {2, n}, {3, A, lda}, {5, tau}, {6, work, lwork});
  });
}

magma_int_t magma_dgeqrf(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double* tau,
                         double* work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dgeqrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqrf<double>(caller, {1, m}, {2, n}, {3, A, lda}, {5, tau}, {6, work, lwork});
  });
}

magma_int_t magma_cgeqrf(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magmaFloatComplex* tau, magmaFloatComplex* work, magma_int_t lwork,
                         magma_int_t* info) {
  const Caller caller{"magma_cgeqrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqrf<Complex<float>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, inner(tau)},
                                         {6, inner(work), lwork});
  });
}

magma_int_t magma_zgeqrf(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magmaDoubleComplex* tau, magmaDoubleComplex* work, magma_int_t lwork,
                         magma_int_t* info) {
  const Caller caller{"magma_zgeqrf", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqrf<Complex<double>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, inner(tau)},
                                          {6, inner(work), lwork});
  });
}

magma_int_t magma_sgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float* tau,
                              magma_int_t* info) {
  const Caller caller{"magma_sgeqrf2_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::geqrf<float>(caller, {1, m}, {2, n}, {3, A, lda}, {5, tau}, {}); });
}

magma_int_t magma_dgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double* tau,
                              magma_int_t* info) {
  const Caller caller{"magma_dgeqrf2_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::geqrf<double>(caller, {1, m}, {2, n}, {3, A, lda}, {5, tau}, {}); });
}

magma_int_t magma_cgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                              magmaFloatComplex* tau, magma_int_t* info) {
  const Caller caller{"magma_cgeqrf2_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqrf<Complex<float>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, inner(tau)}, {});
  });
}

magma_int_t magma_zgeqrf2_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                              magmaDoubleComplex* tau, magma_int_t* info) {
  const Caller caller{"magma_zgeqrf2_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqrf<Complex<double>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, inner(tau)}, {});
  });
}

magma_int_t magma_sorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloat_ptr A, magma_int_t lda,
                          float* tau, magma_int_t* info) {
  const Caller caller{"magma_sorgqr2", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::ungqr<float>(caller, {1, m}, {2, n}, {3, k}, {4, A, lda}, {6, tau}); });
}

magma_int_t magma_dorgqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDouble_ptr A, magma_int_t lda,
                          double* tau, magma_int_t* info) {
  const Caller caller{"magma_dorgqr2", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::ungqr<double>(caller, {1, m}, {2, n}, {3, k}, {4, A, lda}, {6, tau});
  });
}

magma_int_t magma_cungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex_ptr A,
                          magma_int_t lda, magmaFloatComplex* tau, magma_int_t* info) {
  const Caller caller{"magma_cungqr2", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::ungqr<Complex<float>>(caller, {1, m}, {2, n}, {3, k}, {4, inner(A), lda}, {6, inner(tau)});
  });
}

magma_int_t magma_zungqr2(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex_ptr A,
                          magma_int_t lda, magmaDoubleComplex* tau, magma_int_t* info) {
  const Caller caller{"magma_zungqr2", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::ungqr<Complex<double>>(caller, {1, m}, {2, n}, {3, k}, {4, inner(A), lda},
                                          {6, inner(tau)});
  });
}

magma_int_t magma_sorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloat_ptr A, magma_int_t lda,
                             float* tau, float* /*dT*/, magma_int_t /*nb*/, magma_int_t* info) {
  const Caller caller{"magma_sorgqr_gpu", nullptr};
  return info_of(caller.routine, info,
                 [&] { return lapack::ungqr<float>(caller, {1, m}, {2, n}, {3, k}, {4, A, lda}, {6, tau}); });
}

magma_int_t magma_dorgqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDouble_ptr A, magma_int_t lda,
                             double* tau, double* /*dT*/, magma_int_t /*nb*/, magma_int_t* info) {
  const Caller caller{"magma_dorgqr_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::ungqr<double>(caller, {1, m}, {2, n}, {3, k}, {4, A, lda}, {6, tau});
  });
}

magma_int_t magma_cungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex_ptr A,
                             magma_int_t lda, magmaFloatComplex* tau, magmaFloatComplex* /*dT*/,
                             magma_int_t /*nb*/, magma_int_t* info) {
  const Caller caller{"magma_cungqr_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::ungqr<Complex<float>>(caller, {1, m}, {2, n}, {3, k}, {4, inner(A), lda}, {6, inner(tau)});
  });
}

magma_int_t magma_zungqr_gpu(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magmaDoubleComplex* tau, magmaDoubleComplex* /*dT*/,
                             magma_int_t /*nb*/, magma_int_t* info) {
  const Caller caller{"magma_zungqr_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::ungqr<Complex<double>>(caller, {1, m}, {2, n}, {3, k}, {4, inner(A), lda},
                                          {6, inner(tau)});
  });
}

magma_int_t magma_sormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaFloat_ptr A, magma_int_t lda, float* tau, magmaFloat_ptr C, magma_int_t ldc,
                         float* work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_sormqr", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::unmqr<float>(caller, side, trans, {3, m}, {4, n}, {5, k}, {6, A, lda}, {8, tau},
                                {9, C, ldc}, {11, work, lwork});
  });
}

magma_int_t magma_dormqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaDouble_ptr A, magma_int_t lda, double* tau, magmaDouble_ptr C, magma_int_t ldc,
                         double* work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dormqr", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::unmqr<double>(caller, side, trans, {3, m}, {4, n}, {5, k}, {6, A, lda}, {8, tau},
                                 {9, C, ldc}, {11, work, lwork});
  });
}

magma_int_t magma_cunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex* tau,
                         magmaFloatComplex_ptr C, magma_int_t ldc, magmaFloatComplex* work, magma_int_t lwork,
                         magma_int_t* info) {
  const Caller caller{"magma_cunmqr", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::unmqr<Complex<float>>(caller, side, trans, {3, m}, {4, n}, {5, k}, {6, inner(A), lda},
                                         {8, inner(tau)}, {9, inner(C), ldc}, {11, inner(work), lwork});
  });
}

magma_int_t magma_zunmqr(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t k,
                         magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex* tau,
                         magmaDoubleComplex_ptr C, magma_int_t ldc, magmaDoubleComplex* work,
                         magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_zunmqr", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::unmqr<Complex<double>>(caller, side, trans, {3, m}, {4, n}, {5, k}, {6, inner(A), lda},
                                          {8, inner(tau)}, {9, inner(C), ldc}, {11, inner(work), lwork});
  });
}

magma_int_t magma_sgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A,
                        magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, float* hwork, magma_int_t lwork,
                        magma_int_t* info) {
  const Caller caller{"magma_sgels", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<float>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, A, lda}, {7, B, ldb},
                               {9, hwork, lwork});
  });
}

magma_int_t magma_dgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, double* hwork,
                        magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dgels", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<double>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, A, lda}, {7, B, ldb},
                                {9, hwork, lwork});
  });
}

magma_int_t magma_cgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb,
                        magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_cgels", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<Complex<float>>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, inner(A), lda},
                                        {7, inner(B), ldb}, {9, inner(hwork), lwork});
  });
}

magma_int_t magma_zgels(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                        magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb,
                        magmaDoubleComplex* hwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_zgels", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<Complex<double>>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, inner(A), lda},
                                         {7, inner(B), ldb}, {9, inner(hwork), lwork});
  });
}

magma_int_t magma_sgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb,
                            float* hwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_sgels_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<float>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, A, lda}, {7, B, ldb},
                               {9, hwork, lwork});
  });
}

magma_int_t magma_dgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb,
                            double* hwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dgels_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<double>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, A, lda}, {7, B, ldb},
                                {9, hwork, lwork});
  });
}

magma_int_t magma_cgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                            magma_int_t ldb, magmaFloatComplex* hwork, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_cgels_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<Complex<float>>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, inner(A), lda},
                                        {7, inner(B), ldb}, {9, inner(hwork), lwork});
  });
}

magma_int_t magma_zgels_gpu(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs,
                            magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                            magma_int_t ldb, magmaDoubleComplex* hwork, magma_int_t lwork,
                            magma_int_t* info) {
  const Caller caller{"magma_zgels_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gels<Complex<double>>(caller, trans, {2, m}, {3, n}, {4, nrhs}, {5, inner(A), lda},
                                         {7, inner(B), ldb}, {9, inner(hwork), lwork});
  });
}

magma_int_t magma_sgeqp3(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magma_int_t* jpvt,
                         float* tau, magmaFloat_ptr work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_sgeqp3", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<float>(caller, {1, m}, {2, n}, {3, A, lda}, {5, jpvt}, {6, tau}, {7, work, lwork});
  });
}

magma_int_t magma_dgeqp3(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magma_int_t* jpvt,
                         double* tau, magmaDouble_ptr work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dgeqp3", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<double>(caller, {1, m}, {2, n}, {3, A, lda}, {5, jpvt}, {6, tau}, {7, work, lwork});
  });
}

magma_int_t magma_cgeqp3(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                         magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex_ptr work,
                         magma_int_t lwork, float* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_cgeqp3", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<Complex<float>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, jpvt},
                                         {6, inner(tau)}, {7, inner(work), lwork});
  });
}

magma_int_t magma_zgeqp3(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                         magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex_ptr work,
                         magma_int_t lwork, double* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_zgeqp3", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<Complex<double>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, jpvt},
                                          {6, inner(tau)}, {7, inner(work), lwork});
  });
}

magma_int_t magma_sgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, float* tau, magmaFloat_ptr work, magma_int_t lwork,
                             magma_int_t* info) {
  const Caller caller{"magma_sgeqp3_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<float>(caller, {1, m}, {2, n}, {3, A, lda}, {5, jpvt}, {6, tau}, {7, work, lwork});
  });
}

magma_int_t magma_dgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, double* tau, magmaDouble_ptr work, magma_int_t lwork,
                             magma_int_t* info) {
  const Caller caller{"magma_dgeqp3_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<double>(caller, {1, m}, {2, n}, {3, A, lda}, {5, jpvt}, {6, tau}, {7, work, lwork});
  });
}

magma_int_t magma_cgeqp3_gpu(magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, magmaFloatComplex* tau, magmaFloatComplex_ptr work,
                             magma_int_t lwork, float* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_cgeqp3_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<Complex<float>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, jpvt},
                                         {6, inner(tau)}, {7, inner(work), lwork});
  });
}

magma_int_t magma_zgeqp3_gpu(magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                             magma_int_t* jpvt, magmaDoubleComplex* tau, magmaDoubleComplex_ptr work,
                             magma_int_t lwork, double* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_zgeqp3_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geqp3<Complex<double>>(caller, {1, m}, {2, n}, {3, inner(A), lda}, {5, jpvt},
                                          {6, inner(tau)}, {7, inner(work), lwork});
  });
}

magma_int_t magma_sgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloat_ptr A,
                        magma_int_t lda, float* wr, float* wi, magmaFloat_ptr VL, magma_int_t ldvl,
                        magmaFloat_ptr VR, magma_int_t ldvr, float* work, magma_int_t lwork,
                        magma_int_t* info) {
  const Caller caller{"magma_sgeev", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<float>(caller, jobvl, jobvr, {3, n}, {4, A, lda}, {6, wr}, {7, wi}, {8, VL, ldvl},
                               {10, VR, ldvr}, {12, work, lwork});
  });
}

magma_int_t magma_dgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDouble_ptr A,
                        magma_int_t lda, double* wr, double* wi, magmaDouble_ptr VL, magma_int_t ldvl,
                        magmaDouble_ptr VR, magma_int_t ldvr, double* work, magma_int_t lwork,
                        magma_int_t* info) {
  const Caller caller{"magma_dgeev", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<double>(caller, jobvl, jobvr, {3, n}, {4, A, lda}, {6, wr}, {7, wi}, {8, VL, ldvl},
                                {10, VR, ldvr}, {12, work, lwork});
  });
}

magma_int_t magma_cgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex_ptr A,
                        magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex_ptr VL, magma_int_t ldvl,
                        magmaFloatComplex_ptr VR, magma_int_t ldvr, magmaFloatComplex* work,
                        magma_int_t lwork, float* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_cgeev", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<Complex<float>>(caller, jobvl, jobvr, {3, n}, {4, inner(A), lda}, {6, inner(w)}, {},
                                        {7, inner(VL), ldvl}, {9, inner(VR), ldvr}, {11, inner(work), lwork});
  });
}

magma_int_t magma_zgeev(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex_ptr A,
                        magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex_ptr VL, magma_int_t ldvl,
                        magmaDoubleComplex_ptr VR, magma_int_t ldvr, magmaDoubleComplex* work,
                        magma_int_t lwork, double* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_zgeev", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<Complex<double>>(caller, jobvl, jobvr, {3, n}, {4, inner(A), lda}, {6, inner(w)}, {},
                                         {7, inner(VL), ldvl}, {9, inner(VR), ldvr},
                                         {11, inner(work), lwork});
  });
}

magma_int_t magma_sgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloat_ptr A,
                          magma_int_t lda, float* wr, float* wi, magmaFloat_ptr VL, magma_int_t ldvl,
                          magmaFloat_ptr VR, magma_int_t ldvr, float* work, magma_int_t lwork,
                          magma_int_t* info) {
  const Caller caller{"magma_sgeev_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<float>(caller, jobvl, jobvr, {3, n}, {4, A, lda}, {6, wr}, {7, wi}, {8, VL, ldvl},
                               {10, VR, ldvr}, {12, work, lwork});
  });
}

magma_int_t magma_dgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDouble_ptr A,
                          magma_int_t lda, double* wr, double* wi, magmaDouble_ptr VL, magma_int_t ldvl,
                          magmaDouble_ptr VR, magma_int_t ldvr, double* work, magma_int_t lwork,
                          magma_int_t* info) {
  const Caller caller{"magma_dgeev_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<double>(caller, jobvl, jobvr, {3, n}, {4, A, lda}, {6, wr}, {7, wi}, {8, VL, ldvl},
                                {10, VR, ldvr}, {12, work, lwork});
  });
}

magma_int_t magma_cgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaFloatComplex_ptr A,
                          magma_int_t lda, magmaFloatComplex* w, magmaFloatComplex_ptr VL, magma_int_t ldvl,
                          magmaFloatComplex_ptr VR, magma_int_t ldvr, magmaFloatComplex* work,
                          magma_int_t lwork, float* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_cgeev_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<Complex<float>>(caller, jobvl, jobvr, {3, n}, {4, inner(A), lda}, {6, inner(w)}, {},
                                        {7, inner(VL), ldvl}, {9, inner(VR), ldvr}, {11, inner(work), lwork});
  });
}

magma_int_t magma_zgeev_m(magma_vec_t jobvl, magma_vec_t jobvr, magma_int_t n, magmaDoubleComplex_ptr A,
                          magma_int_t lda, magmaDoubleComplex* w, magmaDoubleComplex_ptr VL, magma_int_t ldvl,
                          magmaDoubleComplex_ptr VR, magma_int_t ldvr, magmaDoubleComplex* work,
                          magma_int_t lwork, double* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_zgeev_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::geev<Complex<double>>(caller, jobvl, jobvr, {3, n}, {4, inner(A), lda}, {6, inner(w)}, {},
                                         {7, inner(VL), ldvl}, {9, inner(VR), ldvr},
                                         {11, inner(work), lwork});
  });
}

magma_int_t magma_ssyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
                         magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssyevd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, A, lda}, {}, {{}, {}, {}, {}, {}},
                                {6, w}, {}, {7, work, lwork}, {}, {9, iwork, liwork});
  });
}

magma_int_t magma_dsyevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
                         magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsyevd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, A, lda}, {},
                                 {{}, {}, {}, {}, {}}, {6, w}, {}, {7, work, lwork}, {}, {9, iwork, liwork});
  });
}

magma_int_t magma_cheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                         magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, inner(A), lda}, {},
                                         {{}, {}, {}, {}, {}}, {6, w}, {}, {7, inner(work), lwork},
                                         {9, rwork, lrwork}, {11, iwork, liwork});
  });
}

magma_int_t magma_zheevd(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                         double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_int_t* info) {
  const Caller caller{"magma_zheevd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, inner(A), lda}, {},
                                          {{}, {}, {}, {}, {}}, {6, w}, {}, {7, inner(work), lwork},
                                          {9, rwork, lrwork}, {11, iwork, liwork});
  });
}

magma_int_t magma_ssyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                             magma_int_t lda, float* w, float* wA, magma_int_t ldwa, float* work,
                             magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssyevd_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, A, lda}, {}, {{}, {}, {}, {}, {}},
                                {6, w}, {7, wA, ldwa}, {9, work, lwork}, {}, {11, iwork, liwork});
  });
}

magma_int_t magma_dsyevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                             magma_int_t lda, double* w, double* wA, magma_int_t ldwa, double* work,
                             magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsyevd_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, A, lda}, {},
                                 {{}, {}, {}, {}, {}}, {6, w}, {7, wA, ldwa}, {9, work, lwork}, {},
                                 {11, iwork, liwork});
  });
}

magma_int_t magma_cheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                             magma_int_t lda, float* w, magmaFloatComplex* wA, magma_int_t ldwa,
                             magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
                             magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevd_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, inner(A), lda}, {},
                                         {{}, {}, {}, {}, {}}, {6, w}, {7, inner(wA), ldwa},
                                         {9, inner(work), lwork}, {11, rwork, lrwork}, {13, iwork, liwork});
  });
}

magma_int_t magma_zheevd_gpu(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                             magma_int_t lda, double* w, magmaDoubleComplex* wA, magma_int_t ldwa,
                             magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
                             magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zheevd_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {}, jobz, {}, uplo, {3, n}, {4, inner(A), lda}, {},
                                          {{}, {}, {}, {}, {}}, {6, w}, {7, inner(wA), ldwa},
                                          {9, inner(work), lwork}, {11, rwork, lrwork}, {13, iwork, liwork});
  });
}

magma_int_t magma_ssyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaFloat_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                          magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssyevdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, A, lda}, {},
                                {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {}, {13, work, lwork}, {},
                                {15, iwork, liwork});
  });
}

magma_int_t magma_dsyevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaDouble_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                          magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsyevdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, A, lda}, {},
                                 {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {}, {13, work, lwork}, {},
                                 {15, iwork, liwork});
  });
}

magma_int_t magma_cheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                          magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, inner(A), lda}, {},
                                         {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {},
                                         {13, inner(work), lwork}, {15, rwork, lrwork}, {17, iwork, liwork});
  });
}

magma_int_t magma_zheevdx(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                          magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                          magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
                          magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zheevdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, inner(A), lda}, {},
                                          {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {},
                                          {13, inner(work), lwork}, {15, rwork, lrwork}, {17, iwork, liwork});
  });
}

magma_int_t magma_ssyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloat_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                                 magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssyevdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, A, lda}, {},
                                {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {}, {13, work, lwork}, {},
                                {15, iwork, liwork});
  });
}

magma_int_t magma_dsyevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaDouble_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, double* w, double* work,
                                 magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                 magma_int_t* info) {
  const Caller caller{"magma_dsyevdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, A, lda}, {},
                                 {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {}, {13, work, lwork}, {},
                                 {15, iwork, liwork});
  });
}

magma_int_t magma_cheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                                 magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                                 magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, inner(A), lda}, {},
                                         {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {},
                                         {13, inner(work), lwork}, {15, rwork, lrwork}, {17, iwork, liwork});
  });
}

magma_int_t magma_zheevdx_2stage(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                                 magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu,
                                 magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                 magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                 magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                 magma_int_t* info) {
  const Caller caller{"magma_zheevdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, inner(A), lda}, {},
                                          {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {},
                                          {13, inner(work), lwork}, {15, rwork, lrwork}, {17, iwork, liwork});
  });
}

magma_int_t magma_ssyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaFloat_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, float* w, float* wA, magma_int_t ldwa,
                              float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                              magma_int_t* info) {
  const Caller caller{"magma_ssyevdx_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, A, lda}, {},
                                {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {13, wA, ldwa},
                                {15, work, lwork}, {}, {17, iwork, liwork});
  });
}

magma_int_t magma_dsyevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaDouble_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, double* w, double* wA, magma_int_t ldwa,
                              double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                              magma_int_t* info) {
  const Caller caller{"magma_dsyevdx_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, A, lda}, {},
                                 {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w}, {13, wA, ldwa},
                                 {15, work, lwork}, {}, {17, iwork, liwork});
  });
}

magma_int_t magma_cheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* wA,
                              magma_int_t ldwa, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                              magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevdx_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, inner(A), lda}, {},
                                         {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w},
                                         {13, inner(wA), ldwa}, {15, inner(work), lwork}, {17, rwork, lrwork},
                                         {19, iwork, liwork});
  });
}

magma_int_t magma_zheevdx_gpu(magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo, magma_int_t n,
                              magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu, magma_int_t il,
                              magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* wA,
                              magma_int_t ldwa, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                              magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zheevdx_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {}, jobz, range, uplo, {4, n}, {5, inner(A), lda}, {},
                                          {vl, vu, {9, il}, {10, iu}, {11, mout}}, {12, w},
                                          {13, inner(wA), ldwa}, {15, inner(work), lwork},
                                          {17, rwork, lrwork}, {19, iwork, liwork});
  });
}

void magma_ssyevdx_getworksize(magma_int_t n, magma_int_t /*threads*/, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* liwmin) {
  const Caller caller{"magma_ssyevdx_getworksize", nullptr};
  reporting(caller.routine, [&] {
    lapack::eigen_workspaces<float>(caller, {1, n}, {3, wantz}, {4, lwmin}, {}, {5, liwmin});
  });
}

void magma_dsyevdx_getworksize(magma_int_t n, magma_int_t /*threads*/, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* liwmin) {
  const Caller caller{"magma_dsyevdx_getworksize", nullptr};
  reporting(caller.routine, [&] {
    lapack::eigen_workspaces<double>(caller, {1, n}, {3, wantz}, {4, lwmin}, {}, {5, liwmin});
  });
}

void magma_cheevdx_getworksize(magma_int_t n, magma_int_t /*threads*/, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* lrwmin, magma_int_t* liwmin) {
  const Caller caller{"magma_cheevdx_getworksize", nullptr};
  reporting(caller.routine, [&] {
    lapack::eigen_workspaces<Complex<float>>(caller, {1, n}, {3, wantz}, {4, lwmin}, {5, lrwmin},
                                             {6, liwmin});
  });
}

void magma_zheevdx_getworksize(magma_int_t n, magma_int_t /*threads*/, magma_int_t wantz, magma_int_t* lwmin,
                               magma_int_t* lrwmin, magma_int_t* liwmin) {
  const Caller caller{"magma_zheevdx_getworksize", nullptr};
  reporting(caller.routine, [&] {
    lapack::eigen_workspaces<Complex<double>>(caller, {1, n}, {3, wantz}, {4, lwmin}, {5, lrwmin},
                                              {6, liwmin});
  });
}

magma_int_t magma_ssygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_ssygst", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<float>(caller, {1, itype}, uplo, {3, n}, {4, A, lda}, {6, B, ldb});
  });
}

magma_int_t magma_dsygst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dsygst", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<double>(caller, {1, itype}, uplo, {3, n}, {4, A, lda}, {6, B, ldb});
  });
}

magma_int_t magma_chegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, magmaFloatComplex_const_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_chegst", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<Complex<float>>(caller, {1, itype}, uplo, {3, n}, {4, inner(A), lda},
                                         {6, inner(B), ldb});
  });
}

magma_int_t magma_zhegst(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, magmaDoubleComplex_const_ptr B, magma_int_t ldb,
                         magma_int_t* info) {
  const Caller caller{"magma_zhegst", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<Complex<double>>(caller, {1, itype}, uplo, {3, n}, {4, inner(A), lda},
                                          {6, inner(B), ldb});
  });
}

magma_int_t magma_ssygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A,
                             magma_int_t lda, magmaFloat_const_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_ssygst_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<float>(caller, {1, itype}, uplo, {3, n}, {4, A, lda}, {6, B, ldb});
  });
}

magma_int_t magma_dsygst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A,
                             magma_int_t lda, magmaDouble_const_ptr B, magma_int_t ldb, magma_int_t* info) {
  const Caller caller{"magma_dsygst_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<double>(caller, {1, itype}, uplo, {3, n}, {4, A, lda}, {6, B, ldb});
  });
}

magma_int_t magma_chegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A,
                             magma_int_t lda, magmaFloatComplex_const_ptr B, magma_int_t ldb,
                             magma_int_t* info) {
  const Caller caller{"magma_chegst_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<Complex<float>>(caller, {1, itype}, uplo, {3, n}, {4, inner(A), lda},
                                         {6, inner(B), ldb});
  });
}

magma_int_t magma_zhegst_gpu(magma_int_t itype, magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                             magma_int_t lda, magmaDoubleComplex_const_ptr B, magma_int_t ldb,
                             magma_int_t* info) {
  const Caller caller{"magma_zhegst_gpu", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::hegst<Complex<double>>(caller, {1, itype}, uplo, {3, n}, {4, inner(A), lda},
                                          {6, inner(B), ldb});
  });
}

magma_int_t magma_ssygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb, float* w,
                         float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_int_t* info) {
  const Caller caller{"magma_ssygvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {1, itype}, jobz, {}, uplo, {4, n}, {5, A, lda}, {7, B, ldb},
                                {{}, {}, {}, {}, {}}, {9, w}, {}, {10, work, lwork}, {}, {12, iwork, liwork});
  });
}

magma_int_t magma_dsygvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B, magma_int_t ldb, double* w,
                         double* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                         magma_int_t* info) {
  const Caller caller{"magma_dsygvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {1, itype}, jobz, {}, uplo, {4, n}, {5, A, lda}, {7, B, ldb},
                                 {{}, {}, {}, {}, {}}, {9, w}, {}, {10, work, lwork}, {},
                                 {12, iwork, liwork});
  });
}

magma_int_t magma_chegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb,
                         float* w, magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                         magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_chegvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {1, itype}, jobz, {}, uplo, {4, n}, {5, inner(A), lda},
                                         {7, inner(B), ldb}, {{}, {}, {}, {}, {}}, {9, w}, {},
                                         {10, inner(work), lwork}, {12, rwork, lrwork}, {14, iwork, liwork});
  });
}

magma_int_t magma_zhegvd(magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                         magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb,
                         double* w, magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                         magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zhegvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {1, itype}, jobz, {}, uplo, {4, n}, {5, inner(A), lda},
                                          {7, inner(B), ldb}, {{}, {}, {}, {}, {}}, {9, w}, {},
                                          {10, inner(work), lwork}, {12, rwork, lrwork}, {14, iwork, liwork});
  });
}

magma_int_t magma_ssygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B, magma_int_t ldb,
                          float vl, float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                          float* work, magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_int_t* info) {
  const Caller caller{"magma_ssygvdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {1, itype}, jobz, range, uplo, {5, n}, {6, A, lda}, {8, B, ldb},
                                {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {}, {16, work, lwork}, {},
                                {18, iwork, liwork});
  });
}

magma_int_t magma_dsygvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B,
                          magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
                          magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsygvdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {1, itype}, jobz, range, uplo, {5, n}, {6, A, lda}, {8, B, ldb},
                                 {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {}, {16, work, lwork}, {},
                                 {18, iwork, liwork});
  });
}

magma_int_t magma_chegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                          magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, float* w, magmaFloatComplex* work, magma_int_t lwork,
                          float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_int_t* info) {
  const Caller caller{"magma_chegvdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {1, itype}, jobz, range, uplo, {5, n},
                                         {6, inner(A), lda}, {8, inner(B), ldb},
                                         {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {},
                                         {16, inner(work), lwork}, {18, rwork, lrwork}, {20, iwork, liwork});
  });
}

magma_int_t magma_zhegvdx(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                          magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                          magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                          magma_int_t* mout, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                          double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                          magma_int_t* info) {
  const Caller caller{"magma_zhegvdx", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {1, itype}, jobz, range, uplo, {5, n},
                                          {6, inner(A), lda}, {8, inner(B), ldb},
                                          {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {},
                                          {16, inner(work), lwork}, {18, rwork, lrwork}, {20, iwork, liwork});
  });
}

magma_int_t magma_ssygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B,
                                 magma_int_t ldb, float vl, float vu, magma_int_t il, magma_int_t iu,
                                 magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                                 magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssygvdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {}, {1, itype}, jobz, range, uplo, {5, n}, {6, A, lda}, {8, B, ldb},
                                {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {}, {16, work, lwork}, {},
                                {18, iwork, liwork});
  });
}

magma_int_t magma_dsygvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B,
                                 magma_int_t ldb, double vl, double vu, magma_int_t il, magma_int_t iu,
                                 magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                                 magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsygvdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {}, {1, itype}, jobz, range, uplo, {5, n}, {6, A, lda}, {8, B, ldb},
                                 {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {}, {16, work, lwork}, {},
                                 {18, iwork, liwork});
  });
}

magma_int_t magma_chegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                 magmaFloatComplex_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                                 magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                                 magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                                 magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_chegvdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {}, {1, itype}, jobz, range, uplo, {5, n},
                                         {6, inner(A), lda}, {8, inner(B), ldb},
                                         {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {},
                                         {16, inner(work), lwork}, {18, rwork, lrwork}, {20, iwork, liwork});
  });
}

magma_int_t magma_zhegvdx_2stage(magma_int_t itype, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                 magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                                 magmaDoubleComplex_ptr B, magma_int_t ldb, double vl, double vu,
                                 magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                 magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                 magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                 magma_int_t* info) {
  const Caller caller{"magma_zhegvdx_2stage", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {}, {1, itype}, jobz, range, uplo, {5, n},
                                          {6, inner(A), lda}, {8, inner(B), ldb},
                                          {vl, vu, {12, il}, {13, iu}, {14, mout}}, {15, w}, {},
                                          {16, inner(work), lwork}, {18, rwork, lrwork}, {20, iwork, liwork});
  });
}

magma_int_t magma_ssyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaFloat_ptr A, magma_int_t lda, float* w, float* work, magma_int_t lwork,
                           magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssyevd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {1, ngpu}, {}, jobz, {}, uplo, {4, n}, {5, A, lda}, {},
                                {{}, {}, {}, {}, {}}, {7, w}, {}, {8, work, lwork}, {}, {10, iwork, liwork});
  });
}

magma_int_t magma_dsyevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaDouble_ptr A, magma_int_t lda, double* w, double* work, magma_int_t lwork,
                           magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsyevd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {1, ngpu}, {}, jobz, {}, uplo, {4, n}, {5, A, lda}, {},
                                 {{}, {}, {}, {}, {}}, {7, w}, {}, {8, work, lwork}, {}, {10, iwork, liwork});
  });
}

magma_int_t magma_cheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaFloatComplex_ptr A, magma_int_t lda, float* w, magmaFloatComplex* work,
                           magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {1, ngpu}, {}, jobz, {}, uplo, {4, n}, {5, inner(A), lda},
                                         {}, {{}, {}, {}, {}, {}}, {7, w}, {}, {8, inner(work), lwork},
                                         {10, rwork, lrwork}, {12, iwork, liwork});
  });
}

magma_int_t magma_zheevd_m(magma_int_t ngpu, magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                           magmaDoubleComplex_ptr A, magma_int_t lda, double* w, magmaDoubleComplex* work,
                           magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zheevd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {1, ngpu}, {}, jobz, {}, uplo, {4, n}, {5, inner(A), lda},
                                          {}, {{}, {}, {}, {}, {}}, {7, w}, {}, {8, inner(work), lwork},
                                          {10, rwork, lrwork}, {12, iwork, liwork});
  });
}

magma_int_t magma_ssyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float vl, float vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
                            magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssyevdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n}, {6, A, lda}, {},
                                {vl, vu, {10, il}, {11, iu}, {12, mout}}, {13, w}, {}, {14, work, lwork}, {},
                                {16, iwork, liwork});
  });
}

magma_int_t magma_dsyevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double vl, double vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work,
                            magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsyevdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n}, {6, A, lda}, {},
                                 {vl, vu, {10, il}, {11, iu}, {12, mout}}, {13, w}, {}, {14, work, lwork}, {},
                                 {16, iwork, liwork});
  });
}

magma_int_t magma_cheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, float vl, float vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                            magmaFloatComplex* work, magma_int_t lwork, float* rwork, magma_int_t lrwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_cheevdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n}, {6, inner(A), lda},
                                         {}, {vl, vu, {10, il}, {11, iu}, {12, mout}}, {13, w}, {},
                                         {14, inner(work), lwork}, {16, rwork, lrwork}, {18, iwork, liwork});
  });
}

magma_int_t magma_zheevdx_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                            magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, double vl, double vu,
                            magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                            magmaDoubleComplex* work, magma_int_t lwork, double* rwork, magma_int_t lrwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zheevdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n},
                                          {6, inner(A), lda}, {}, {vl, vu, {10, il}, {11, iu}, {12, mout}},
                                          {13, w}, {}, {14, inner(work), lwork}, {16, rwork, lrwork},
                                          {18, iwork, liwork});
  });
}

magma_int_t magma_ssyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaFloat_ptr A, magma_int_t lda, float vl, float vu,
                                   magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w, float* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_ssyevdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n}, {6, A, lda}, {},
                                {vl, vu, {10, il}, {11, iu}, {12, mout}}, {13, w}, {}, {14, work, lwork}, {},
                                {16, iwork, liwork});
  });
}

magma_int_t magma_dsyevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaDouble_ptr A, magma_int_t lda, double vl, double vu,
                                   magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w, double* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_dsyevdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n}, {6, A, lda}, {},
                                 {vl, vu, {10, il}, {11, iu}, {12, mout}}, {13, w}, {}, {14, work, lwork}, {},
                                 {16, iwork, liwork});
  });
}

magma_int_t magma_cheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, float vl,
                                   float vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                                   magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_cheevdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n}, {6, inner(A), lda},
                                         {}, {vl, vu, {10, il}, {11, iu}, {12, mout}}, {13, w}, {},
                                         {14, inner(work), lwork}, {16, rwork, lrwork}, {18, iwork, liwork});
  });
}

magma_int_t magma_zheevdx_2stage_m(magma_int_t ngpu, magma_vec_t jobz, magma_range_t range, magma_uplo_t uplo,
                                   magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, double vl,
                                   double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                   magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_zheevdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {1, ngpu}, {}, jobz, range, uplo, {5, n},
                                          {6, inner(A), lda}, {}, {vl, vu, {10, il}, {11, iu}, {12, mout}},
                                          {13, w}, {}, {14, inner(work), lwork}, {16, rwork, lrwork},
                                          {18, iwork, liwork});
  });
}

magma_int_t magma_ssygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaFloat_ptr A, magma_int_t lda, magmaFloat_ptr B,
                           magma_int_t ldb, float* w, float* work, magma_int_t lwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssygvd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {1, ngpu}, {2, itype}, jobz, {}, uplo, {5, n}, {6, A, lda},
                                {8, B, ldb}, {{}, {}, {}, {}, {}}, {10, w}, {}, {11, work, lwork}, {},
                                {13, iwork, liwork});
  });
}

magma_int_t magma_dsygvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaDouble_ptr A, magma_int_t lda, magmaDouble_ptr B,
                           magma_int_t ldb, double* w, double* work, magma_int_t lwork, magma_int_t* iwork,
                           magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsygvd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {1, ngpu}, {2, itype}, jobz, {}, uplo, {5, n}, {6, A, lda},
                                 {8, B, ldb}, {{}, {}, {}, {}, {}}, {10, w}, {}, {11, work, lwork}, {},
                                 {13, iwork, liwork});
  });
}

magma_int_t magma_chegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda, magmaFloatComplex_ptr B,
                           magma_int_t ldb, float* w, magmaFloatComplex* work, magma_int_t lwork,
                           float* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                           magma_int_t* info) {
  const Caller caller{"magma_chegvd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {1, ngpu}, {2, itype}, jobz, {}, uplo, {5, n},
                                         {6, inner(A), lda}, {8, inner(B), ldb}, {{}, {}, {}, {}, {}},
                                         {10, w}, {}, {11, inner(work), lwork}, {13, rwork, lrwork},
                                         {15, iwork, liwork});
  });
}

magma_int_t magma_zhegvd_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_uplo_t uplo,
                           magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda, magmaDoubleComplex_ptr B,
                           magma_int_t ldb, double* w, magmaDoubleComplex* work, magma_int_t lwork,
                           double* rwork, magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                           magma_int_t* info) {
  const Caller caller{"magma_zhegvd_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {1, ngpu}, {2, itype}, jobz, {}, uplo, {5, n},
                                          {6, inner(A), lda}, {8, inner(B), ldb}, {{}, {}, {}, {}, {}},
                                          {10, w}, {}, {11, inner(work), lwork}, {13, rwork, lrwork},
                                          {15, iwork, liwork});
  });
}

magma_int_t magma_ssygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                            magmaFloat_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, float* w, float* work, magma_int_t lwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_ssygvdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n}, {7, A, lda},
                                {9, B, ldb}, {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                {17, work, lwork}, {}, {19, iwork, liwork});
  });
}

magma_int_t magma_dsygvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                            magmaDouble_ptr B, magma_int_t ldb, double vl, double vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, double* w, double* work, magma_int_t lwork,
                            magma_int_t* iwork, magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_dsygvdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n}, {7, A, lda},
                                 {9, B, ldb}, {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                 {17, work, lwork}, {}, {19, iwork, liwork});
  });
}

magma_int_t magma_chegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                            magmaFloatComplex_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                            magma_int_t lwork, float* rwork, magma_int_t lrwork, magma_int_t* iwork,
                            magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_chegvdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n},
                                         {7, inner(A), lda}, {9, inner(B), ldb},
                                         {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                         {17, inner(work), lwork}, {19, rwork, lrwork}, {21, iwork, liwork});
  });
}

magma_int_t magma_zhegvdx_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                            magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A, magma_int_t lda,
                            magmaDoubleComplex_ptr B, magma_int_t ldb, double vl, double vu, magma_int_t il,
                            magma_int_t iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
                            magma_int_t lwork, double* rwork, magma_int_t lrwork, magma_int_t* iwork,
                            magma_int_t liwork, magma_int_t* info) {
  const Caller caller{"magma_zhegvdx_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n},
                                          {7, inner(A), lda}, {9, inner(B), ldb},
                                          {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                          {17, inner(work), lwork}, {19, rwork, lrwork}, {21, iwork, liwork});
  });
}

magma_int_t magma_ssygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                                   magmaFloat_ptr B, magma_int_t ldb, float vl, float vu, magma_int_t il,
                                   magma_int_t iu, magma_int_t* mout, float* w, float* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_ssygvdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<float>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n}, {7, A, lda},
                                {9, B, ldb}, {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                {17, work, lwork}, {}, {19, iwork, liwork});
  });
}

magma_int_t magma_dsygvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                                   magmaDouble_ptr B, magma_int_t ldb, double vl, double vu, magma_int_t il,
                                   magma_int_t iu, magma_int_t* mout, double* w, double* work,
                                   magma_int_t lwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_dsygvdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<double>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n}, {7, A, lda},
                                 {9, B, ldb}, {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                 {17, work, lwork}, {}, {19, iwork, liwork});
  });
}

magma_int_t magma_chegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaFloatComplex_ptr A, magma_int_t lda,
                                   magmaFloatComplex_ptr B, magma_int_t ldb, float vl, float vu,
                                   magma_int_t il, magma_int_t iu, magma_int_t* mout, float* w,
                                   magmaFloatComplex* work, magma_int_t lwork, float* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_chegvdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<float>>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n},
                                         {7, inner(A), lda}, {9, inner(B), ldb},
                                         {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                         {17, inner(work), lwork}, {19, rwork, lrwork}, {21, iwork, liwork});
  });
}

magma_int_t magma_zhegvdx_2stage_m(magma_int_t ngpu, magma_int_t itype, magma_vec_t jobz, magma_range_t range,
                                   magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex_ptr A,
                                   magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, double vl,
                                   double vu, magma_int_t il, magma_int_t iu, magma_int_t* mout, double* w,
                                   magmaDoubleComplex* work, magma_int_t lwork, double* rwork,
                                   magma_int_t lrwork, magma_int_t* iwork, magma_int_t liwork,
                                   magma_int_t* info) {
  const Caller caller{"magma_zhegvdx_2stage_m", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::heevd<Complex<double>>(caller, {1, ngpu}, {2, itype}, jobz, range, uplo, {6, n},
                                          {7, inner(A), lda}, {9, inner(B), ldb},
                                          {vl, vu, {13, il}, {14, iu}, {15, mout}}, {16, w}, {},
                                          {17, inner(work), lwork}, {19, rwork, lrwork}, {21, iwork, liwork});
  });
}

magma_int_t magma_sgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaFloat_ptr A,
                         magma_int_t lda, float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt,
                         float* work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_sgesvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<float>(caller, jobu, jobvt, {3, m}, {4, n}, {5, A, lda}, {7, s}, {8, U, ldu},
                                {10, VT, ldvt}, {12, work, lwork});
  });
}

magma_int_t magma_dgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n, magmaDouble_ptr A,
                         magma_int_t lda, double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt,
                         double* work, magma_int_t lwork, magma_int_t* info) {
  const Caller caller{"magma_dgesvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<double>(caller, jobu, jobvt, {3, m}, {4, n}, {5, A, lda}, {7, s}, {8, U, ldu},
                                 {10, VT, ldvt}, {12, work, lwork});
  });
}

magma_int_t magma_cgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         magmaFloatComplex_ptr A, magma_int_t lda, float* s, magmaFloatComplex* U,
                         magma_int_t ldu, magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work,
                         magma_int_t lwork, float* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_cgesvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<Complex<float>>(caller, jobu, jobvt, {3, m}, {4, n}, {5, inner(A), lda}, {7, s},
                                         {8, inner(U), ldu}, {10, inner(VT), ldvt}, {12, inner(work), lwork});
  });
}

magma_int_t magma_zgesvd(magma_vec_t jobu, magma_vec_t jobvt, magma_int_t m, magma_int_t n,
                         magmaDoubleComplex_ptr A, magma_int_t lda, double* s, magmaDoubleComplex* U,
                         magma_int_t ldu, magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work,
                         magma_int_t lwork, double* /*rwork*/, magma_int_t* info) {
  const Caller caller{"magma_zgesvd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<Complex<double>>(caller, jobu, jobvt, {3, m}, {4, n}, {5, inner(A), lda}, {7, s},
                                          {8, inner(U), ldu}, {10, inner(VT), ldvt},
                                          {12, inner(work), lwork});
  });
}

magma_int_t magma_sgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloat_ptr A, magma_int_t lda,
                         float* s, float* U, magma_int_t ldu, float* VT, magma_int_t ldvt, float* work,
                         magma_int_t lwork, magma_int_t* /*iwork*/, magma_int_t* info) {
  const Caller caller{"magma_sgesdd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<float>(caller, jobz, {}, {2, m}, {3, n}, {4, A, lda}, {6, s}, {7, U, ldu},
                                {9, VT, ldvt}, {11, work, lwork});
  });
}

magma_int_t magma_dgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDouble_ptr A, magma_int_t lda,
                         double* s, double* U, magma_int_t ldu, double* VT, magma_int_t ldvt, double* work,
                         magma_int_t lwork, magma_int_t* /*iwork*/, magma_int_t* info) {
  const Caller caller{"magma_dgesdd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<double>(caller, jobz, {}, {2, m}, {3, n}, {4, A, lda}, {6, s}, {7, U, ldu},
                                 {9, VT, ldvt}, {11, work, lwork});
  });
}

magma_int_t magma_cgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaFloatComplex_ptr A,
                         magma_int_t lda, float* s, magmaFloatComplex* U, magma_int_t ldu,
                         magmaFloatComplex* VT, magma_int_t ldvt, magmaFloatComplex* work, magma_int_t lwork,
                         float* /*rwork*/, magma_int_t* /*iwork*/, magma_int_t* info) {
  const Caller caller{"magma_cgesdd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<Complex<float>>(caller, jobz, {}, {2, m}, {3, n}, {4, inner(A), lda}, {6, s},
                                         {7, inner(U), ldu}, {9, inner(VT), ldvt}, {11, inner(work), lwork});
  });
}

magma_int_t magma_zgesdd(magma_vec_t jobz, magma_int_t m, magma_int_t n, magmaDoubleComplex_ptr A,
                         magma_int_t lda, double* s, magmaDoubleComplex* U, magma_int_t ldu,
                         magmaDoubleComplex* VT, magma_int_t ldvt, magmaDoubleComplex* work,
                         magma_int_t lwork, double* /*rwork*/, magma_int_t* /*iwork*/, magma_int_t* info) {
  const Caller caller{"magma_zgesdd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gesvd<Complex<double>>(caller, jobz, {}, {2, m}, {3, n}, {4, inner(A), lda}, {6, s},
                                          {7, inner(U), ldu}, {9, inner(VT), ldvt}, {11, inner(work), lwork});
  });
}

magma_int_t magma_sgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloat_ptr A, magma_int_t lda,
                         magmaFloat_ptr B, magma_int_t ldb, float* s, float rcond, magma_int_t* rank,
                         magma_int_t* info) {
  const Caller caller{"magma_sgelsd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gelsd<float>(caller, {1, m}, {2, n}, {3, nrhs}, {4, A, lda}, {6, B, ldb}, {8, s}, rcond,
                                {10, rank});
  });
}

magma_int_t magma_dgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDouble_ptr A, magma_int_t lda,
                         magmaDouble_ptr B, magma_int_t ldb, double* s, double rcond, magma_int_t* rank,
                         magma_int_t* info) {
  const Caller caller{"magma_dgelsd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gelsd<double>(caller, {1, m}, {2, n}, {3, nrhs}, {4, A, lda}, {6, B, ldb}, {8, s}, rcond,
                                 {10, rank});
  });
}

magma_int_t magma_cgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaFloatComplex_ptr A,
                         magma_int_t lda, magmaFloatComplex_ptr B, magma_int_t ldb, float* s, float rcond,
                         magma_int_t* rank, magma_int_t* info) {
  const Caller caller{"magma_cgelsd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gelsd<Complex<float>>(caller, {1, m}, {2, n}, {3, nrhs}, {4, inner(A), lda},
                                         {6, inner(B), ldb}, {8, s}, rcond, {10, rank});
  });
}

magma_int_t magma_zgelsd(magma_int_t m, magma_int_t n, magma_int_t nrhs, magmaDoubleComplex_ptr A,
                         magma_int_t lda, magmaDoubleComplex_ptr B, magma_int_t ldb, double* s, double rcond,
                         magma_int_t* rank, magma_int_t* info) {
  const Caller caller{"magma_zgelsd", nullptr};
  return info_of(caller.routine, info, [&] {
    return lapack::gelsd<Complex<double>>(caller, {1, m}, {2, n}, {3, nrhs}, {4, inner(A), lda},
                                          {6, inner(B), ldb}, {8, s}, rcond, {10, rank});
  });
}

magma_int_t magma_get_sgetrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_sgetrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_dgetrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_dgetrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_cgetrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_cgetrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_zgetrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_zgetrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_sgeqrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_sgeqrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_dgeqrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_dgeqrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_cgeqrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_cgeqrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_zgeqrf_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_zgeqrf_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_sgeqp3_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_sgeqp3_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_dgeqp3_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_dgeqp3_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_cgeqp3_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_cgeqp3_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_zgeqp3_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_zgeqp3_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_sgesvd_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_sgesvd_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_dgesvd_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_dgesvd_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_cgesvd_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_cgesvd_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_zgesvd_nb(magma_int_t m, magma_int_t n) {
  const Caller caller{"magma_get_zgesvd_nb", nullptr};
  return lapack::block_size(caller, m, n);
}

magma_int_t magma_get_spotrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_spotrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_dpotrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_dpotrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_cpotrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_cpotrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_zpotrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_zpotrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_sgetri_nb(magma_int_t n) {
  const Caller caller{"magma_get_sgetri_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_dgetri_nb(magma_int_t n) {
  const Caller caller{"magma_get_dgetri_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_cgetri_nb(magma_int_t n) {
  const Caller caller{"magma_get_cgetri_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_zgetri_nb(magma_int_t n) {
  const Caller caller{"magma_get_zgetri_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_ssytrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_ssytrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_dsytrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_dsytrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_chetrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_chetrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_zhetrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_zhetrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_ssytrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_ssytrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_dsytrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_dsytrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_chetrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_chetrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_zhetrf_nb(magma_int_t n) {
  const Caller caller{"magma_get_zhetrf_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_ssytrf_nopiv_nb(magma_int_t n) {
  const Caller caller{"magma_get_ssytrf_nopiv_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_dsytrf_nopiv_nb(magma_int_t n) {
  const Caller caller{"magma_get_dsytrf_nopiv_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_chetrf_nopiv_nb(magma_int_t n) {
  const Caller caller{"magma_get_chetrf_nopiv_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_zhetrf_nopiv_nb(magma_int_t n) {
  const Caller caller{"magma_get_zhetrf_nopiv_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_sgehrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_sgehrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_dgehrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_dgehrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_cgehrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_cgehrd_nb", nullptr};
  return lapack::block_size(caller, n);
}

magma_int_t magma_get_zgehrd_nb(magma_int_t n) {
  const Caller caller{"magma_get_zgehrd_nb", nullptr};
  return lapack::block_size(caller, n);
}
