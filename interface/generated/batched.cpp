// Generated from interface/routines/batched.txt by `make generate`. Do not edit.
#include "interface/batched/dense.hpp"
#include "interface/batched/spectral.hpp"
#include "interface/edge.hpp"
#include "pumice_batched.h"

using namespace pumice;

void magma_sset_pointer(float** output_array, float* input, magma_int_t lda, magma_int_t row,
                        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue) {
  const Caller caller{"magma_sset_pointer", queue};
  reporting(caller.routine, [&] {
    batched::set_pointer(caller, output_array, input, lda, row, column, batch_offset, batchCount);
  });
}

void magma_dset_pointer(double** output_array, double* input, magma_int_t lda, magma_int_t row,
                        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue) {
  const Caller caller{"magma_dset_pointer", queue};
  reporting(caller.routine, [&] {
    batched::set_pointer(caller, output_array, input, lda, row, column, batch_offset, batchCount);
  });
}

void magma_cset_pointer(magmaFloatComplex** output_array, magmaFloatComplex* input, magma_int_t lda,
                        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue) {
  const Caller caller{"magma_cset_pointer", queue};
  reporting(caller.routine, [&] {
    batched::set_pointer(caller, inner(output_array), inner(input), lda, row, column, batch_offset,
                         batchCount);
  });
}

void magma_zset_pointer(magmaDoubleComplex** output_array, magmaDoubleComplex* input, magma_int_t lda,
                        magma_int_t row, magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue) {
  const Caller caller{"magma_zset_pointer", queue};
  reporting(caller.routine, [&] {
    batched::set_pointer(caller, inner(output_array), inner(input), lda, row, column, batch_offset,
                         batchCount);
  });
}

void magma_iset_pointer(magma_int_t** output_array, magma_int_t* input, magma_int_t lda, magma_int_t row,
                        magma_int_t column, magma_int_t batch_offset, magma_int_t batchCount,
                        magma_queue_t queue) {
  const Caller caller{"magma_iset_pointer", queue};
  reporting(caller.routine, [&] {
    batched::set_pointer(caller, output_array, input, lda, row, column, batch_offset, batchCount);
  });
}

magma_int_t magma_sgetrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
                                 magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kFactor, {}, {}, {1, m}, {2, n}, {}, {3, dA_array, ldda},
                            {5, dipiv_array}, {}, {6, dinfo_array}, {7, batchCount});
  });
}

magma_int_t magma_dgetrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
                                 magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kFactor, {}, {}, {1, m}, {2, n}, {}, {3, dA_array, ldda},
                             {5, dipiv_array}, {}, {6, dinfo_array}, {7, batchCount});
  });
}

magma_int_t magma_cgetrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda,
                                 magma_int_t** dipiv_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kFactor, {}, {}, {1, m}, {2, n}, {},
                                     {3, inner(dA_array), ldda}, {5, dipiv_array}, {}, {6, dinfo_array},
                                     {7, batchCount});
  });
}

magma_int_t magma_zgetrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magma_int_t** dipiv_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kFactor, {}, {}, {1, m}, {2, n}, {},
                                      {3, inner(dA_array), ldda}, {5, dipiv_array}, {}, {6, dinfo_array},
                                      {7, batchCount});
  });
}

magma_int_t magma_sgetrf_nopiv_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
                                       magma_int_t* dinfo_array, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magma_sgetrf_nopiv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<float>(caller, batched::Form::kEqual, {1, m}, {2, n}, {3, dA_array, ldda}, {}, {},
                       {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_dgetrf_nopiv_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
                                       magma_int_t* dinfo_array, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magma_dgetrf_nopiv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<double>(caller, batched::Form::kEqual, {1, m}, {2, n}, {3, dA_array, ldda}, {}, {},
                        {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_cgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array,
                                       magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magma_cgetrf_nopiv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<float>>(caller, batched::Form::kEqual, {1, m}, {2, n}, {3, inner(dA_array), ldda}, {},
                                {}, {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_zgetrf_nopiv_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
                                       magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                       magma_queue_t queue) {
  const Caller caller{"magma_zgetrf_nopiv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::lu<Complex<double>>(caller, batched::Form::kEqual, {1, m}, {2, n}, {3, inner(dA_array), ldda},
                                 {}, {}, {5, dinfo_array}, {6, batchCount}, {});
  });
}

magma_int_t magma_sgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, float** dA_array,
                                 magma_int_t ldda, magma_int_t** dipiv_array, float** dB_array,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgetrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kSolve, trans, {}, {2, n}, {2, n}, {3, nrhs},
                            {4, dA_array, ldda}, {6, dipiv_array}, {7, dB_array, lddb}, {}, {9, batchCount});
  });
}

magma_int_t magma_dgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, double** dA_array,
                                 magma_int_t ldda, magma_int_t** dipiv_array, double** dB_array,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgetrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kSolve, trans, {}, {2, n}, {2, n}, {3, nrhs},
                             {4, dA_array, ldda}, {6, dipiv_array}, {7, dB_array, lddb}, {}, {9, batchCount});
  });
}

magma_int_t magma_cgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
                                 magmaFloatComplex** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_cgetrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kSolve, trans, {}, {2, n}, {2, n}, {3, nrhs},
                                     {4, inner(dA_array), ldda}, {6, dipiv_array}, {7, inner(dB_array), lddb},
                                     {}, {9, batchCount});
  });
}

magma_int_t magma_zgetrs_batched(magma_trans_t trans, magma_int_t n, magma_int_t nrhs,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda, magma_int_t** dipiv_array,
                                 magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_zgetrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kSolve, trans, {}, {2, n}, {2, n}, {3, nrhs},
                                      {4, inner(dA_array), ldda}, {6, dipiv_array},
                                      {7, inner(dB_array), lddb}, {}, {9, batchCount});
  });
}

magma_int_t magma_sgesv_batched(magma_int_t n, magma_int_t nrhs, float** dA_array, magma_int_t ldda,
                                magma_int_t** dipiv_array, float** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgesv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kFactor, {}, {}, {1, n}, {1, n}, {2, nrhs},
                            {3, dA_array, ldda}, {5, dipiv_array}, {6, dB_array, lddb}, {8, dinfo_array},
                            {9, batchCount});
  });
}

magma_int_t magma_dgesv_batched(magma_int_t n, magma_int_t nrhs, double** dA_array, magma_int_t ldda,
                                magma_int_t** dipiv_array, double** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgesv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kFactor, {}, {}, {1, n}, {1, n}, {2, nrhs},
                             {3, dA_array, ldda}, {5, dipiv_array}, {6, dB_array, lddb}, {8, dinfo_array},
                             {9, batchCount});
  });
}

magma_int_t magma_cgesv_batched(magma_int_t n, magma_int_t nrhs, magmaFloatComplex** dA_array,
                                magma_int_t ldda, magma_int_t** dipiv_array, magmaFloatComplex** dB_array,
                                magma_int_t lddb, magma_int_t* dinfo_array, magma_int_t batchCount,
                                magma_queue_t queue) {
  const Caller caller{"magma_cgesv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kFactor, {}, {}, {1, n}, {1, n}, {2, nrhs},
                                     {3, inner(dA_array), ldda}, {5, dipiv_array}, {6, inner(dB_array), lddb},
                                     {8, dinfo_array}, {9, batchCount});
  });
}

magma_int_t magma_zgesv_batched(magma_int_t n, magma_int_t nrhs, magmaDoubleComplex** dA_array,
                                magma_int_t ldda, magma_int_t** dipiv_array, magmaDoubleComplex** dB_array,
                                magma_int_t lddb, magma_int_t* dinfo_array, magma_int_t batchCount,
                                magma_queue_t queue) {
  const Caller caller{"magma_zgesv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kFactor, {}, {}, {1, n}, {1, n}, {2, nrhs},
                                      {3, inner(dA_array), ldda}, {5, dipiv_array},
                                      {6, inner(dB_array), lddb}, {8, dinfo_array}, {9, batchCount});
  });
}

magma_int_t magma_sgetri_outofplace_batched(magma_int_t n, float** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, float** dinvA_array, magma_int_t lddia,
                                            magma_int_t* dinfo_array, magma_int_t batchCount,
                                            magma_queue_t queue) {
  const Caller caller{"magma_sgetri_outofplace_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kInvert, {}, {}, {1, n}, {1, n}, {1, n},
                            {2, dA_array, ldda}, {4, dipiv_array}, {5, dinvA_array, lddia}, {7, dinfo_array},
                            {8, batchCount});
  });
}

magma_int_t magma_dgetri_outofplace_batched(magma_int_t n, double** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, double** dinvA_array,
                                            magma_int_t lddia, magma_int_t* dinfo_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgetri_outofplace_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kInvert, {}, {}, {1, n}, {1, n}, {1, n},
                             {2, dA_array, ldda}, {4, dipiv_array}, {5, dinvA_array, lddia}, {7, dinfo_array},
                             {8, batchCount});
  });
}

magma_int_t magma_cgetri_outofplace_batched(magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, magmaFloatComplex** dinvA_array,
                                            magma_int_t lddia, magma_int_t* dinfo_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgetri_outofplace_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kInvert, {}, {}, {1, n}, {1, n}, {1, n},
                                     {2, inner(dA_array), ldda}, {4, dipiv_array},
                                     {5, inner(dinvA_array), lddia}, {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_zgetri_outofplace_batched(magma_int_t n, magmaDoubleComplex** dA_array, magma_int_t ldda,
                                            magma_int_t** dipiv_array, magmaDoubleComplex** dinvA_array,
                                            magma_int_t lddia, magma_int_t* dinfo_array,
                                            magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgetri_outofplace_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kInvert, {}, {}, {1, n}, {1, n}, {1, n},
                                      {2, inner(dA_array), ldda}, {4, dipiv_array},
                                      {5, inner(dinvA_array), lddia}, {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_spotrf_batched(magma_uplo_t uplo, magma_int_t n, float** dA_array, magma_int_t ldda,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_spotrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {}, {3, dA_array, ldda},
                            {}, {}, {5, dinfo_array}, {6, batchCount});
  });
}

magma_int_t magma_dpotrf_batched(magma_uplo_t uplo, magma_int_t n, double** dA_array, magma_int_t ldda,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dpotrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {},
                             {3, dA_array, ldda}, {}, {}, {5, dinfo_array}, {6, batchCount});
  });
}

magma_int_t magma_cpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaFloatComplex** dA_array,
                                 magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_cpotrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {},
                                     {3, inner(dA_array), ldda}, {}, {}, {5, dinfo_array}, {6, batchCount});
  });
}

magma_int_t magma_zpotrf_batched(magma_uplo_t uplo, magma_int_t n, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_zpotrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {},
                                      {3, inner(dA_array), ldda}, {}, {}, {5, dinfo_array}, {6, batchCount});
  });
}

magma_int_t magma_spotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float** dA_array,
                                 magma_int_t ldda, float** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_spotrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kSolve, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                            {4, dA_array, ldda}, {}, {6, dB_array, lddb}, {}, {8, batchCount});
  });
}

magma_int_t magma_dpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double** dA_array,
                                 magma_int_t ldda, double** dB_array, magma_int_t lddb,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dpotrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kSolve, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                             {4, dA_array, ldda}, {}, {6, dB_array, lddb}, {}, {8, batchCount});
  });
}

magma_int_t magma_cpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
                                 magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cpotrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kSolve, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                                     {4, inner(dA_array), ldda}, {}, {6, inner(dB_array), lddb}, {},
                                     {8, batchCount});
  });
}

magma_int_t magma_zpotrs_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda,
                                 magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_zpotrs_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kSolve, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                                      {4, inner(dA_array), ldda}, {}, {6, inner(dB_array), lddb}, {},
                                      {8, batchCount});
  });
}

magma_int_t magma_sposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, float** dA_array,
                                magma_int_t ldda, float** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sposv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<float>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                            {4, dA_array, ldda}, {}, {6, dB_array, lddb}, {8, dinfo_array}, {9, batchCount});
  });
}

magma_int_t magma_dposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs, double** dA_array,
                                magma_int_t ldda, double** dB_array, magma_int_t lddb,
                                magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dposv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<double>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                             {4, dA_array, ldda}, {}, {6, dB_array, lddb}, {8, dinfo_array}, {9, batchCount});
  });
}

magma_int_t magma_cposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
                                magma_int_t lddb, magma_int_t* dinfo_array, magma_int_t batchCount,
                                magma_queue_t queue) {
  const Caller caller{"magma_cposv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<float>>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                                     {4, inner(dA_array), ldda}, {}, {6, inner(dB_array), lddb},
                                     {8, dinfo_array}, {9, batchCount});
  });
}

magma_int_t magma_zposv_batched(magma_uplo_t uplo, magma_int_t n, magma_int_t nrhs,
                                magmaDoubleComplex** dA_array, magma_int_t ldda,
                                magmaDoubleComplex** dB_array, magma_int_t lddb, magma_int_t* dinfo_array,
                                magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zposv_batched", queue};
  return reporting(caller.routine, [&] {
    batched::systems<Complex<double>>(caller, batched::Task::kFactor, {}, uplo, {2, n}, {2, n}, {3, nrhs},
                                      {4, inner(dA_array), ldda}, {}, {6, inner(dB_array), lddb},
                                      {8, dinfo_array}, {9, batchCount});
  });
}

void magmablas_strsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, float alpha, float** dA_array, magma_int_t ldda,
                             float** dB_array, magma_int_t lddb, magma_int_t batchCount,
                             magma_queue_t queue) {
  const Caller caller{"magmablas_strsm_batched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<float>(caller, batched::Form::kEqual, side, uplo, transA, diag, {5, m}, {6, n}, alpha,
                         {8, dA_array, ldda}, {10, dB_array, lddb}, {12, batchCount});
  });
}

void magmablas_dtrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, double alpha, double** dA_array, magma_int_t ldda,
                             double** dB_array, magma_int_t lddb, magma_int_t batchCount,
                             magma_queue_t queue) {
  const Caller caller{"magmablas_dtrsm_batched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<double>(caller, batched::Form::kEqual, side, uplo, transA, diag, {5, m}, {6, n}, alpha,
                          {8, dA_array, ldda}, {10, dB_array, lddb}, {12, batchCount});
  });
}

void magmablas_ctrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                             magmaFloatComplex** dA_array, magma_int_t ldda, magmaFloatComplex** dB_array,
                             magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ctrsm_batched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<float>>(caller, batched::Form::kEqual, side, uplo, transA, diag, {5, m}, {6, n},
                                  inner(alpha), {8, inner(dA_array), ldda}, {10, inner(dB_array), lddb},
                                  {12, batchCount});
  });
}

void magmablas_ztrsm_batched(magma_side_t side, magma_uplo_t uplo, magma_trans_t transA, magma_diag_t diag,
                             magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                             magmaDoubleComplex** dA_array, magma_int_t ldda, magmaDoubleComplex** dB_array,
                             magma_int_t lddb, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_ztrsm_batched", queue};
  reporting(caller.routine, [&] {
    batched::trsm<Complex<double>>(caller, batched::Form::kEqual, side, uplo, transA, diag, {5, m}, {6, n},
                                   inner(alpha), {8, inner(dA_array), ldda}, {10, inner(dB_array), lddb},
                                   {12, batchCount});
  });
}

magma_int_t magma_sgeqrf_batched(magma_int_t m, magma_int_t n, float** dA_array, magma_int_t ldda,
                                 float** dtau_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_sgeqrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<float>(caller, {1, m}, {2, n}, {}, {3, dA_array, ldda}, {5, dtau_array}, {6, dinfo_array},
                       {7, batchCount});
  });
}

magma_int_t magma_dgeqrf_batched(magma_int_t m, magma_int_t n, double** dA_array, magma_int_t ldda,
                                 double** dtau_array, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_dgeqrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<double>(caller, {1, m}, {2, n}, {}, {3, dA_array, ldda}, {5, dtau_array}, {6, dinfo_array},
                        {7, batchCount});
  });
}

magma_int_t magma_cgeqrf_batched(magma_int_t m, magma_int_t n, magmaFloatComplex** dA_array, magma_int_t ldda,
                                 magmaFloatComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgeqrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<Complex<float>>(caller, {1, m}, {2, n}, {}, {3, inner(dA_array), ldda},
                                {5, inner(dtau_array)}, {6, dinfo_array}, {7, batchCount});
  });
}

magma_int_t magma_zgeqrf_batched(magma_int_t m, magma_int_t n, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magmaDoubleComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgeqrf_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<Complex<double>>(caller, {1, m}, {2, n}, {}, {3, inner(dA_array), ldda},
                                 {5, inner(dtau_array)}, {6, dinfo_array}, {7, batchCount});
  });
}

magma_int_t magma_sorgqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, float** dA_array,
                                 magma_int_t ldda, float** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sorgqr_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<float>(caller, {1, m}, {2, n}, {3, k}, {4, dA_array, ldda}, {6, dtau_array}, {7, dinfo_array},
                       {8, batchCount});
  });
}

magma_int_t magma_dorgqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, double** dA_array,
                                 magma_int_t ldda, double** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dorgqr_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<double>(caller, {1, m}, {2, n}, {3, k}, {4, dA_array, ldda}, {6, dtau_array},
                        {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_cungqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, magmaFloatComplex** dA_array,
                                 magma_int_t ldda, magmaFloatComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cungqr_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<Complex<float>>(caller, {1, m}, {2, n}, {3, k}, {4, inner(dA_array), ldda},
                                {6, inner(dtau_array)}, {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_zungqr_batched(magma_int_t m, magma_int_t n, magma_int_t k, magmaDoubleComplex** dA_array,
                                 magma_int_t ldda, magmaDoubleComplex** dtau_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zungqr_batched", queue};
  return reporting(caller.routine, [&] {
    batched::qr<Complex<double>>(caller, {1, m}, {2, n}, {3, k}, {4, inner(dA_array), ldda},
                                 {6, inner(dtau_array)}, {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_ssyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, float** dA_array,
                                 magma_int_t ldda, float** dW_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_ssyevd_batched", queue};
  return reporting(caller.routine, [&] {
    batched::heevd<float>(caller, jobz, uplo, {3, n}, {4, dA_array, ldda}, {6, dW_array}, {7, dinfo_array},
                          {8, batchCount});
  });
}

magma_int_t magma_dsyevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n, double** dA_array,
                                 magma_int_t ldda, double** dW_array, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dsyevd_batched", queue};
  return reporting(caller.routine, [&] {
    batched::heevd<double>(caller, jobz, uplo, {3, n}, {4, dA_array, ldda}, {6, dW_array}, {7, dinfo_array},
                           {8, batchCount});
  });
}

magma_int_t magma_cheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, float** dW_array,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cheevd_batched", queue};
  return reporting(caller.routine, [&] {
    batched::heevd<Complex<float>>(caller, jobz, uplo, {3, n}, {4, inner(dA_array), ldda}, {6, dW_array},
                                   {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_zheevd_batched(magma_vec_t jobz, magma_uplo_t uplo, magma_int_t n,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda, double** dW_array,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zheevd_batched", queue};
  return reporting(caller.routine, [&] {
    batched::heevd<Complex<double>>(caller, jobz, uplo, {3, n}, {4, inner(dA_array), ldda}, {6, dW_array},
                                    {7, dinfo_array}, {8, batchCount});
  });
}

magma_int_t magma_sgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 float** dA_array, magma_int_t ldda, float** dS_array, float** dU_array,
                                 magma_int_t lddu, float** dV_array, magma_int_t lddv,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgesvj_batched", queue};
  return reporting(caller.routine, [&] {
    batched::gesvj<float>(caller, jobu, jobv, {3, m}, {4, n}, {5, dA_array, ldda}, {7, dS_array},
                          {8, dU_array, lddu}, {10, dV_array, lddv}, {12, dinfo_array}, {13, batchCount});
  });
}

magma_int_t magma_dgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 double** dA_array, magma_int_t ldda, double** dS_array, double** dU_array,
                                 magma_int_t lddu, double** dV_array, magma_int_t lddv,
                                 magma_int_t* dinfo_array, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgesvj_batched", queue};
  return reporting(caller.routine, [&] {
    batched::gesvj<double>(caller, jobu, jobv, {3, m}, {4, n}, {5, dA_array, ldda}, {7, dS_array},
                           {8, dU_array, lddu}, {10, dV_array, lddv}, {12, dinfo_array}, {13, batchCount});
  });
}

magma_int_t magma_cgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 magmaFloatComplex** dA_array, magma_int_t ldda, float** dS_array,
                                 magmaFloatComplex** dU_array, magma_int_t lddu, magmaFloatComplex** dV_array,
                                 magma_int_t lddv, magma_int_t* dinfo_array, magma_int_t batchCount,
                                 magma_queue_t queue) {
  const Caller caller{"magma_cgesvj_batched", queue};
  return reporting(caller.routine, [&] {
    batched::gesvj<Complex<float>>(caller, jobu, jobv, {3, m}, {4, n}, {5, inner(dA_array), ldda},
                                   {7, dS_array}, {8, inner(dU_array), lddu}, {10, inner(dV_array), lddv},
                                   {12, dinfo_array}, {13, batchCount});
  });
}

magma_int_t magma_zgesvj_batched(magma_vec_t jobu, magma_vec_t jobv, magma_int_t m, magma_int_t n,
                                 magmaDoubleComplex** dA_array, magma_int_t ldda, double** dS_array,
                                 magmaDoubleComplex** dU_array, magma_int_t lddu,
                                 magmaDoubleComplex** dV_array, magma_int_t lddv, magma_int_t* dinfo_array,
                                 magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgesvj_batched", queue};
  return reporting(caller.routine, [&] {
    batched::gesvj<Complex<double>>(caller, jobu, jobv, {3, m}, {4, n}, {5, inner(dA_array), ldda},
                                    {7, dS_array}, {8, inner(dU_array), lddu}, {10, inner(dV_array), lddv},
                                    {12, dinfo_array}, {13, batchCount});
  });
}

void magmablas_sgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                             const float* const* dA_array, magma_int_t ldda, const float* const* dx_array,
                             magma_int_t incx, float beta, float** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<float>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, alpha, {5, dA_array, ldda},
                         {7, dx_array, incx}, beta, {10, dy_array, incy}, {12, batchCount});
  });
}

void magmablas_dgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                             const double* const* dA_array, magma_int_t ldda, const double* const* dx_array,
                             magma_int_t incx, double beta, double** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<double>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, alpha, {5, dA_array, ldda},
                          {7, dx_array, incx}, beta, {10, dy_array, incy}, {12, batchCount});
  });
}

void magmablas_cgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaFloatComplex alpha,
                             const magmaFloatComplex* const* dA_array, magma_int_t ldda,
                             const magmaFloatComplex* const* dx_array, magma_int_t incx,
                             magmaFloatComplex beta, magmaFloatComplex** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<float>>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, inner(alpha),
                                  {5, inner(dA_array), ldda}, {7, inner(dx_array), incx}, inner(beta),
                                  {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_zgemv_batched(magma_trans_t trans, magma_int_t m, magma_int_t n, magmaDoubleComplex alpha,
                             const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                             const magmaDoubleComplex* const* dx_array, magma_int_t incx,
                             magmaDoubleComplex beta, magmaDoubleComplex** dy_array, magma_int_t incy,
                             magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<double>>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, inner(alpha),
                                   {5, inner(dA_array), ldda}, {7, inner(dx_array), incx}, inner(beta),
                                   {10, inner(dy_array), incy}, {12, batchCount});
  });
}

void magmablas_sgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, float alpha,
                                     magmaFloat_const_ptr dA, magma_int_t ldda, magma_int_t strideA,
                                     magmaFloat_const_ptr dx, magma_int_t incx, magma_int_t stridex,
                                     float beta, magmaFloat_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemv_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemv<float>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, alpha, {5, dA, ldda, strideA},
                         {8, dx, incx, stridex}, beta, {12, dy, incy, stridey}, {15, batchCount});
  });
}

void magmablas_dgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n, double alpha,
                                     magmaDouble_const_ptr dA, magma_int_t ldda, magma_int_t strideA,
                                     magmaDouble_const_ptr dx, magma_int_t incx, magma_int_t stridex,
                                     double beta, magmaDouble_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemv_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemv<double>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, alpha, {5, dA, ldda, strideA},
                          {8, dx, incx, stridex}, beta, {12, dy, incy, stridey}, {15, batchCount});
  });
}

void magmablas_cgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                     magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaFloatComplex_const_ptr dx,
                                     magma_int_t incx, magma_int_t stridex, magmaFloatComplex beta,
                                     magmaFloatComplex_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemv_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<float>>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, inner(alpha),
                                  {5, inner(dA), ldda, strideA}, {8, inner(dx), incx, stridex}, inner(beta),
                                  {12, inner(dy), incy, stridey}, {15, batchCount});
  });
}

void magmablas_zgemv_batched_strided(magma_trans_t trans, magma_int_t m, magma_int_t n,
                                     magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex_const_ptr dx,
                                     magma_int_t incx, magma_int_t stridex, magmaDoubleComplex beta,
                                     magmaDoubleComplex_ptr dy, magma_int_t incy, magma_int_t stridey,
                                     magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemv_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemv<Complex<double>>(caller, batched::Form::kEqual, trans, {2, m}, {3, n}, inner(alpha),
                                   {5, inner(dA), ldda, strideA}, {8, inner(dx), incx, stridex}, inner(beta),
                                   {12, inner(dy), incy, stridey}, {15, batchCount});
  });
}

void magma_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
                         const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array,
                         magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_sgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<float>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                         {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                         {14, batchCount});
  });
}

void magma_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
                         const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
                         magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_dgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<double>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                          {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                          {14, batchCount});
  });
}

void magma_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                         magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
                         magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc,
                         magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_cgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<Complex<float>>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k},
                                  inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                  inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
  });
}

void magma_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                         magma_int_t k, magmaDoubleComplex alpha, const magmaDoubleComplex* const* dA_array,
                         magma_int_t ldda, const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
                         magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
                         magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magma_zgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<Complex<double>>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k},
                                   inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                   inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
  });
}

void magmablas_sgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, float alpha, const float* const* dA_array, magma_int_t ldda,
                             const float* const* dB_array, magma_int_t lddb, float beta, float** dC_array,
                             magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<float>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                         {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                         {14, batchCount});
  });
}

void magmablas_dgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, double alpha, const double* const* dA_array, magma_int_t ldda,
                             const double* const* dB_array, magma_int_t lddb, double beta, double** dC_array,
                             magma_int_t lddc, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<double>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                          {7, dA_array, ldda}, {9, dB_array, lddb}, beta, {12, dC_array, lddc},
                          {14, batchCount});
  });
}

void magmablas_cgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaFloatComplex alpha, const magmaFloatComplex* const* dA_array,
                             magma_int_t ldda, const magmaFloatComplex* const* dB_array, magma_int_t lddb,
                             magmaFloatComplex beta, magmaFloatComplex** dC_array, magma_int_t lddc,
                             magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<Complex<float>>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k},
                                  inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                  inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
  });
}

void magmablas_zgemm_batched(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                             magma_int_t k, magmaDoubleComplex alpha,
                             const magmaDoubleComplex* const* dA_array, magma_int_t ldda,
                             const magmaDoubleComplex* const* dB_array, magma_int_t lddb,
                             magmaDoubleComplex beta, magmaDoubleComplex** dC_array, magma_int_t lddc,
                             magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm_batched", queue};
  reporting(caller.routine, [&] {
    batched::gemm<Complex<double>>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k},
                                   inner(alpha), {7, inner(dA_array), ldda}, {9, inner(dB_array), lddb},
                                   inner(beta), {12, inner(dC_array), lddc}, {14, batchCount});
  });
}

void magmablas_sgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, float alpha, magmaFloat_const_ptr dA, magma_int_t ldda,
                                     magma_int_t strideA, magmaFloat_const_ptr dB, magma_int_t lddb,
                                     magma_int_t strideB, float beta, magmaFloat_ptr dC, magma_int_t lddc,
                                     magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_sgemm_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemm<float>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                         {7, dA, ldda, strideA}, {10, dB, lddb, strideB}, beta, {14, dC, lddc, strideC},
                         {17, batchCount});
  });
}

void magmablas_dgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, double alpha, magmaDouble_const_ptr dA, magma_int_t ldda,
                                     magma_int_t strideA, magmaDouble_const_ptr dB, magma_int_t lddb,
                                     magma_int_t strideB, double beta, magmaDouble_ptr dC, magma_int_t lddc,
                                     magma_int_t strideC, magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_dgemm_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemm<double>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k}, alpha,
                          {7, dA, ldda, strideA}, {10, dB, lddb, strideB}, beta, {14, dC, lddc, strideC},
                          {17, batchCount});
  });
}

void magmablas_cgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, magmaFloatComplex alpha, magmaFloatComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaFloatComplex_const_ptr dB,
                                     magma_int_t lddb, magma_int_t strideB, magmaFloatComplex beta,
                                     magmaFloatComplex_ptr dC, magma_int_t lddc, magma_int_t strideC,
                                     magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_cgemm_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemm<Complex<float>>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k},
                                  inner(alpha), {7, inner(dA), ldda, strideA}, {10, inner(dB), lddb, strideB},
                                  inner(beta), {14, inner(dC), lddc, strideC}, {17, batchCount});
  });
}

void magmablas_zgemm_batched_strided(magma_trans_t transA, magma_trans_t transB, magma_int_t m, magma_int_t n,
                                     magma_int_t k, magmaDoubleComplex alpha, magmaDoubleComplex_const_ptr dA,
                                     magma_int_t ldda, magma_int_t strideA, magmaDoubleComplex_const_ptr dB,
                                     magma_int_t lddb, magma_int_t strideB, magmaDoubleComplex beta,
                                     magmaDoubleComplex_ptr dC, magma_int_t lddc, magma_int_t strideC,
                                     magma_int_t batchCount, magma_queue_t queue) {
  const Caller caller{"magmablas_zgemm_batched_strided", queue};
  reporting(caller.routine, [&] {
    batched::gemm<Complex<double>>(caller, batched::Form::kEqual, transA, transB, {3, m}, {4, n}, {5, k},
                                   inner(alpha), {7, inner(dA), ldda, strideA},
                                   {10, inner(dB), lddb, strideB}, inner(beta),
                                   {14, inner(dC), lddc, strideC}, {17, batchCount});
  });
}
