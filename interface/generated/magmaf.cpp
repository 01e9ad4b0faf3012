// Generated from interface/routines/ by `make generate`. Do not edit.
#include "interface/generated/spellings.hpp"
#include "magma_v2.h"

using pumice::option;

extern "C" {

void magmaf_sgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n, const float* alpha,
                   magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_const_ptr const* x,
                   const magma_int_t* incx, const float* beta, magmaFloat_ptr const* y,
                   const magma_int_t* incy, magma_queue_t const* queue) {
  magma_sgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmaf_dgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n, const double* alpha,
                   magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_const_ptr const* x,
                   const magma_int_t* incx, const double* beta, magmaDouble_ptr const* y,
                   const magma_int_t* incy, magma_queue_t const* queue) {
  magma_dgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmaf_cgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n,
                   const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                   const magmaFloatComplex* beta, magmaFloatComplex_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_cgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmaf_zgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n,
                   const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_zgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmablasf_sgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n, const float* alpha,
                       magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_const_ptr const* x,
                       const magma_int_t* incx, const float* beta, magmaFloat_ptr const* y,
                       const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_sgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                  *queue);
}

void magmablasf_dgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n, const double* alpha,
                       magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_const_ptr const* x,
                       const magma_int_t* incx, const double* beta, magmaDouble_ptr const* y,
                       const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_dgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                  *queue);
}

void magmablasf_cgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n,
                       const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                       const magma_int_t* lda, magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                       const magmaFloatComplex* beta, magmaFloatComplex_ptr const* y, const magma_int_t* incy,
                       magma_queue_t const* queue) {
  magmablas_cgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                  *queue);
}

void magmablasf_zgemv_(const char* trans, const magma_int_t* m, const magma_int_t* n,
                       const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                       const magma_int_t* lda, magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                       const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* y,
                       const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_zgemv(option<magma_trans_t>(*trans), *m, *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                  *queue);
}

void magmaf_sger_(const magma_int_t* m, const magma_int_t* n, const float* alpha,
                  magmaFloat_const_ptr const* x, const magma_int_t* incx, magmaFloat_const_ptr const* y,
                  const magma_int_t* incy, magmaFloat_ptr const* A, const magma_int_t* lda,
                  magma_queue_t const* queue) {
  magma_sger(*m, *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_dger_(const magma_int_t* m, const magma_int_t* n, const double* alpha,
                  magmaDouble_const_ptr const* x, const magma_int_t* incx, magmaDouble_const_ptr const* y,
                  const magma_int_t* incy, magmaDouble_ptr const* A, const magma_int_t* lda,
                  magma_queue_t const* queue) {
  magma_dger(*m, *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_cgerc_(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                   magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaFloatComplex_const_ptr const* y, const magma_int_t* incy,
                   magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_cgerc(*m, *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_zgerc_(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_const_ptr const* y, const magma_int_t* incy,
                   magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_zgerc(*m, *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_cgeru_(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                   magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaFloatComplex_const_ptr const* y, const magma_int_t* incy,
                   magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_cgeru(*m, *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_zgeru_(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_const_ptr const* y, const magma_int_t* incy,
                   magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_zgeru(*m, *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_ssymv_(const char* uplo, const magma_int_t* n, const float* alpha, magmaFloat_const_ptr const* A,
                   const magma_int_t* lda, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                   const float* beta, magmaFloat_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_ssymv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmaf_dsymv_(const char* uplo, const magma_int_t* n, const double* alpha,
                   magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_const_ptr const* x,
                   const magma_int_t* incx, const double* beta, magmaDouble_ptr const* y,
                   const magma_int_t* incy, magma_queue_t const* queue) {
  magma_dsymv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmaf_chemv_(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
                   magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                   const magmaFloatComplex* beta, magmaFloatComplex_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_chemv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

void magmaf_zhemv_(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_zhemv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy, *queue);
}

magma_int_t magmablasf_ssymv_(const char* uplo, const magma_int_t* n, const float* alpha,
                              magmaFloat_const_ptr const* A, const magma_int_t* lda,
                              magmaFloat_const_ptr const* x, const magma_int_t* incx, const float* beta,
                              magmaFloat_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  return magmablas_ssymv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                         *queue);
}

magma_int_t magmablasf_dsymv_(const char* uplo, const magma_int_t* n, const double* alpha,
                              magmaDouble_const_ptr const* A, const magma_int_t* lda,
                              magmaDouble_const_ptr const* x, const magma_int_t* incx, const double* beta,
                              magmaDouble_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  return magmablas_dsymv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                         *queue);
}

magma_int_t magmablasf_chemv_(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
                              magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                              magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                              const magmaFloatComplex* beta, magmaFloatComplex_ptr const* y,
                              const magma_int_t* incy, magma_queue_t const* queue) {
  return magmablas_chemv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                         *queue);
}

magma_int_t magmablasf_zhemv_(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
                              magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                              magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                              const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* y,
                              const magma_int_t* incy, magma_queue_t const* queue) {
  return magmablas_zhemv(option<magma_uplo_t>(*uplo), *n, *alpha, *A, *lda, *x, *incx, *beta, *y, *incy,
                         *queue);
}

void magmaf_ssyr_(const char* uplo, const magma_int_t* n, const float* alpha, magmaFloat_const_ptr const* x,
                  const magma_int_t* incx, magmaFloat_ptr const* A, const magma_int_t* lda,
                  magma_queue_t const* queue) {
  magma_ssyr(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *A, *lda, *queue);
}

void magmaf_dsyr_(const char* uplo, const magma_int_t* n, const double* alpha, magmaDouble_const_ptr const* x,
                  const magma_int_t* incx, magmaDouble_ptr const* A, const magma_int_t* lda,
                  magma_queue_t const* queue) {
  magma_dsyr(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *A, *lda, *queue);
}

void magmaf_cher_(const char* uplo, const magma_int_t* n, const float* alpha,
                  magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                  magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_cher(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *A, *lda, *queue);
}

void magmaf_zher_(const char* uplo, const magma_int_t* n, const double* alpha,
                  magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                  magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_zher(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *A, *lda, *queue);
}

void magmaf_ssyr2_(const char* uplo, const magma_int_t* n, const float* alpha, magmaFloat_const_ptr const* x,
                   const magma_int_t* incx, magmaFloat_const_ptr const* y, const magma_int_t* incy,
                   magmaFloat_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_ssyr2(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_dsyr2_(const char* uplo, const magma_int_t* n, const double* alpha,
                   magmaDouble_const_ptr const* x, const magma_int_t* incx, magmaDouble_const_ptr const* y,
                   const magma_int_t* incy, magmaDouble_ptr const* A, const magma_int_t* lda,
                   magma_queue_t const* queue) {
  magma_dsyr2(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_cher2_(const char* uplo, const magma_int_t* n, const magmaFloatComplex* alpha,
                   magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaFloatComplex_const_ptr const* y, const magma_int_t* incy,
                   magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_cher2(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_zher2_(const char* uplo, const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_const_ptr const* y, const magma_int_t* incy,
                   magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magma_zher2(option<magma_uplo_t>(*uplo), *n, *alpha, *x, *incx, *y, *incy, *A, *lda, *queue);
}

void magmaf_strmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_strmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmaf_dtrmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_dtrmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmaf_ctrmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaFloatComplex_ptr const* x, const magma_int_t* incx, magma_queue_t const* queue) {
  magma_ctrmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmaf_ztrmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaDoubleComplex_ptr const* x, const magma_int_t* incx, magma_queue_t const* queue) {
  magma_ztrmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmablasf_strmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaFloat_const_ptr A, const magma_int_t* lda, magmaFloat_ptr x,
                       const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_strmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  A, *lda, x, *incx, *queue);
}

void magmablasf_dtrmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaDouble_const_ptr A, const magma_int_t* lda, magmaDouble_ptr x,
                       const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_dtrmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  A, *lda, x, *incx, *queue);
}

void magmablasf_ctrmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaFloatComplex_const_ptr A, const magma_int_t* lda, magmaFloatComplex_ptr x,
                       const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_ctrmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  A, *lda, x, *incx, *queue);
}

void magmablasf_ztrmv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaDoubleComplex_const_ptr A, const magma_int_t* lda, magmaDoubleComplex_ptr x,
                       const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_ztrmv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  A, *lda, x, *incx, *queue);
}

void magmaf_strsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_strsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmaf_dtrsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_dtrsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmaf_ctrsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaFloatComplex_ptr const* x, const magma_int_t* incx, magma_queue_t const* queue) {
  magma_ctrsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmaf_ztrsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaDoubleComplex_ptr const* x, const magma_int_t* incx, magma_queue_t const* queue) {
  magma_ztrsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n, *A,
              *lda, *x, *incx, *queue);
}

void magmablasf_strsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* x,
                       const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_strsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  *A, *lda, *x, *incx, *queue);
}

void magmablasf_dtrsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* x,
                       const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_dtrsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  *A, *lda, *x, *incx, *queue);
}

void magmablasf_ctrsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                       magmaFloatComplex_ptr const* x, const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_ctrsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  *A, *lda, *x, *incx, *queue);
}

void magmablasf_ztrsv_(const char* uplo, const char* trans, const char* diag, const magma_int_t* n,
                       magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                       magmaDoubleComplex_ptr const* x, const magma_int_t* incx, magma_queue_t const* queue) {
  magmablas_ztrsv(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), option<magma_diag_t>(*diag), *n,
                  *A, *lda, *x, *incx, *queue);
}

void magmaf_sgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                   const magma_int_t* k, const float* alpha, magmaFloat_const_ptr const* A,
                   const magma_int_t* lda, magmaFloat_const_ptr const* B, const magma_int_t* ldb,
                   const float* beta, magmaFloat_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_sgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A, *lda,
              *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_dgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                   const magma_int_t* k, const double* alpha, magmaDouble_const_ptr const* A,
                   const magma_int_t* lda, magmaDouble_const_ptr const* B, const magma_int_t* ldb,
                   const double* beta, magmaDouble_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_dgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A, *lda,
              *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_cgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                   const magma_int_t* k, const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                   const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_cgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A, *lda,
              *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_zgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                   const magma_int_t* k, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                   const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_zgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A, *lda,
              *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_sgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                       const magma_int_t* k, const float* alpha, magmaFloat_const_ptr const* A,
                       const magma_int_t* lda, magmaFloat_const_ptr const* B, const magma_int_t* ldb,
                       const float* beta, magmaFloat_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_sgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A,
                  *lda, *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_dgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                       const magma_int_t* k, const double* alpha, magmaDouble_const_ptr const* A,
                       const magma_int_t* lda, magmaDouble_const_ptr const* B, const magma_int_t* ldb,
                       const double* beta, magmaDouble_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_dgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A,
                  *lda, *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_cgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                       const magma_int_t* k, const magmaFloatComplex* alpha,
                       magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                       magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                       const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_cgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A,
                  *lda, *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_zgemm_(const char* transA, const char* transB, const magma_int_t* m, const magma_int_t* n,
                       const magma_int_t* k, const magmaDoubleComplex* alpha,
                       magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                       magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                       const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C,
                       const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_zgemm(option<magma_trans_t>(*transA), option<magma_trans_t>(*transB), *m, *n, *k, *alpha, *A,
                  *lda, *B, *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_ssymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                   const float* alpha, magmaFloat_const_ptr const* A, const magma_int_t* lda,
                   magmaFloat_const_ptr const* B, const magma_int_t* ldb, const float* beta,
                   magmaFloat_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magma_ssymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B, *ldb,
              *beta, *C, *ldc, *queue);
}

void magmaf_dsymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                   const double* alpha, magmaDouble_const_ptr const* A, const magma_int_t* lda,
                   magmaDouble_const_ptr const* B, const magma_int_t* ldb, const double* beta,
                   magmaDouble_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magma_dsymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B, *ldb,
              *beta, *C, *ldc, *queue);
}

void magmaf_csymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                   const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                   const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_csymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B, *ldb,
              *beta, *C, *ldc, *queue);
}

void magmaf_zsymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                   const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                   const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_zsymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B, *ldb,
              *beta, *C, *ldc, *queue);
}

void magmablasf_ssymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                       const float* alpha, magmaFloat_const_ptr const* A, const magma_int_t* lda,
                       magmaFloat_const_ptr const* B, const magma_int_t* ldb, const float* beta,
                       magmaFloat_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_ssymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B,
                  *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_dsymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                       const double* alpha, magmaDouble_const_ptr const* A, const magma_int_t* lda,
                       magmaDouble_const_ptr const* B, const magma_int_t* ldb, const double* beta,
                       magmaDouble_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_dsymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B,
                  *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_csymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                       const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                       const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                       const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_csymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B,
                  *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_zsymm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                       const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                       const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                       const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C,
                       const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_zsymm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B,
                  *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_chemm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                   const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                   const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_chemm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B, *ldb,
              *beta, *C, *ldc, *queue);
}

void magmaf_zhemm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                   const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                   const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                   const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_zhemm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B, *ldb,
              *beta, *C, *ldc, *queue);
}

void magmablasf_chemm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                       const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                       const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                       const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_chemm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B,
                  *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_zhemm_(const char* side, const char* uplo, const magma_int_t* m, const magma_int_t* n,
                       const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                       const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                       const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C,
                       const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_zhemm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), *m, *n, *alpha, *A, *lda, *B,
                  *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_ssyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                   const float* alpha, magmaFloat_const_ptr const* A, const magma_int_t* lda,
                   const float* beta, magmaFloat_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_ssyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta, *C,
              *ldc, *queue);
}

void magmaf_dsyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                   const double* alpha, magmaDouble_const_ptr const* A, const magma_int_t* lda,
                   const double* beta, magmaDouble_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_dsyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta, *C,
              *ldc, *queue);
}

void magmaf_csyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                   const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                   const magma_int_t* lda, const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C,
                   const magma_int_t* ldc, magma_queue_t const* queue) {
  magma_csyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta, *C,
              *ldc, *queue);
}

void magmaf_zsyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                   const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                   const magma_int_t* lda, const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C,
                   const magma_int_t* ldc, magma_queue_t const* queue) {
  magma_zsyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta, *C,
              *ldc, *queue);
}

void magmablasf_ssyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                       const float* alpha, magmaFloat_const_ptr const* A, const magma_int_t* lda,
                       const float* beta, magmaFloat_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_ssyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta,
                  *C, *ldc, *queue);
}

void magmablasf_dsyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                       const double* alpha, magmaDouble_const_ptr const* A, const magma_int_t* lda,
                       const double* beta, magmaDouble_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_dsyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta,
                  *C, *ldc, *queue);
}

void magmablasf_csyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                       const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                       const magma_int_t* lda, const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C,
                       const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_csyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta,
                  *C, *ldc, *queue);
}

void magmablasf_zsyrk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                       const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                       const magma_int_t* lda, const magmaDoubleComplex* beta,
                       magmaDoubleComplex_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_zsyrk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta,
                  *C, *ldc, *queue);
}

void magmaf_cherk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                   const float* alpha, magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                   const float* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_cherk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta, *C,
              *ldc, *queue);
}

void magmaf_zherk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                   const double* alpha, magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   const double* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                   magma_queue_t const* queue) {
  magma_zherk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta, *C,
              *ldc, *queue);
}

void magmablasf_cherk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                       const float* alpha, magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                       const float* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_cherk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta,
                  *C, *ldc, *queue);
}

void magmablasf_zherk_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                       const double* alpha, magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                       const double* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                       magma_queue_t const* queue) {
  magmablas_zherk(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *beta,
                  *C, *ldc, *queue);
}

void magmaf_ssyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                    const float* alpha, magmaFloat_const_ptr const* A, const magma_int_t* lda,
                    magmaFloat_const_ptr const* B, const magma_int_t* ldb, const float* beta,
                    magmaFloat_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magma_ssyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B, *ldb,
               *beta, *C, *ldc, *queue);
}

void magmaf_dsyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                    const double* alpha, magmaDouble_const_ptr const* A, const magma_int_t* lda,
                    magmaDouble_const_ptr const* B, const magma_int_t* ldb, const double* beta,
                    magmaDouble_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magma_dsyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B, *ldb,
               *beta, *C, *ldc, *queue);
}

void magmaf_csyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                    const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                    const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                    const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                    magma_queue_t const* queue) {
  magma_csyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B, *ldb,
               *beta, *C, *ldc, *queue);
}

void magmaf_zsyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                    const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                    const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                    const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                    magma_queue_t const* queue) {
  magma_zsyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B, *ldb,
               *beta, *C, *ldc, *queue);
}

void magmablasf_ssyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                        const float* alpha, magmaFloat_const_ptr const* A, const magma_int_t* lda,
                        magmaFloat_const_ptr const* B, const magma_int_t* ldb, const float* beta,
                        magmaFloat_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_ssyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B,
                   *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_dsyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                        const double* alpha, magmaDouble_const_ptr const* A, const magma_int_t* lda,
                        magmaDouble_const_ptr const* B, const magma_int_t* ldb, const double* beta,
                        magmaDouble_ptr const* C, const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_dsyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B,
                   *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_csyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                        const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                        const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                        const magmaFloatComplex* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                        magma_queue_t const* queue) {
  magmablas_csyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B,
                   *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_zsyr2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                        const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                        const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                        const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* C,
                        const magma_int_t* ldc, magma_queue_t const* queue) {
  magmablas_zsyr2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B,
                   *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_cher2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                    const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                    const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                    const float* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                    magma_queue_t const* queue) {
  magma_cher2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B, *ldb,
               *beta, *C, *ldc, *queue);
}

void magmaf_zher2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                    const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                    const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                    const double* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                    magma_queue_t const* queue) {
  magma_zher2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B, *ldb,
               *beta, *C, *ldc, *queue);
}

void magmablasf_cher2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                        const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* A,
                        const magma_int_t* lda, magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb,
                        const float* beta, magmaFloatComplex_ptr const* C, const magma_int_t* ldc,
                        magma_queue_t const* queue) {
  magmablas_cher2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B,
                   *ldb, *beta, *C, *ldc, *queue);
}

void magmablasf_zher2k_(const char* uplo, const char* trans, const magma_int_t* n, const magma_int_t* k,
                        const magmaDoubleComplex* alpha, magmaDoubleComplex_const_ptr const* A,
                        const magma_int_t* lda, magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb,
                        const double* beta, magmaDoubleComplex_ptr const* C, const magma_int_t* ldc,
                        magma_queue_t const* queue) {
  magmablas_zher2k(option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans), *n, *k, *alpha, *A, *lda, *B,
                   *ldb, *beta, *C, *ldc, *queue);
}

void magmaf_strmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const float* alpha,
                   magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                   const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_strmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const double* alpha,
                   magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                   const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_dtrmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                   magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_ctrmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_ztrmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_strmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const float* alpha, magmaFloat_const_ptr A,
                       const magma_int_t* lda, magmaFloat_ptr B, const magma_int_t* ldb,
                       magma_queue_t const* queue) {
  magmablas_strmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, A, *lda, B, *ldb, *queue);
}

void magmablasf_dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const double* alpha,
                       magmaDouble_const_ptr A, const magma_int_t* lda, magmaDouble_ptr B,
                       const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_dtrmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, A, *lda, B, *ldb, *queue);
}

void magmablasf_ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                       magmaFloatComplex_const_ptr A, const magma_int_t* lda, magmaFloatComplex_ptr B,
                       const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_ctrmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, A, *lda, B, *ldb, *queue);
}

void magmablasf_ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                       magmaDoubleComplex_const_ptr A, const magma_int_t* lda, magmaDoubleComplex_ptr B,
                       const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_ztrmm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, A, *lda, B, *ldb, *queue);
}

void magmaf_strsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const float* alpha,
                   magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                   const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_strsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const double* alpha,
                   magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                   const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_dtrsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                   magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_ctrsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                   const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                   magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magma_ztrsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
              option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_strsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const float* alpha,
                       magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                       const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_strsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const double* alpha,
                       magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                       const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_dtrsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                       magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                       magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_ctrsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag,
                       const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                       magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                       magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_ztrsm(option<magma_side_t>(*side), option<magma_uplo_t>(*uplo), option<magma_trans_t>(*trans),
                  option<magma_diag_t>(*diag), *m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmaf_ssetvector_(const magma_int_t* n, magmaFloat_const_ptr src, const magma_int_t* incsrc,
                        magmaFloat_ptr const* dst, const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_ssetvector(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_dsetvector_(const magma_int_t* n, magmaDouble_const_ptr src, const magma_int_t* incsrc,
                        magmaDouble_ptr const* dst, const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_dsetvector(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_csetvector_(const magma_int_t* n, magmaFloatComplex_const_ptr src, const magma_int_t* incsrc,
                        magmaFloatComplex_ptr const* dst, const magma_int_t* incdst,
                        magma_queue_t const* queue) {
  magma_csetvector(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_zsetvector_(const magma_int_t* n, magmaDoubleComplex_const_ptr src, const magma_int_t* incsrc,
                        magmaDoubleComplex_ptr const* dst, const magma_int_t* incdst,
                        magma_queue_t const* queue) {
  magma_zsetvector(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_sgetvector_(const magma_int_t* n, magmaFloat_const_ptr const* src, const magma_int_t* incsrc,
                        magmaFloat_ptr dst, const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_sgetvector(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_dgetvector_(const magma_int_t* n, magmaDouble_const_ptr const* src, const magma_int_t* incsrc,
                        magmaDouble_ptr dst, const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_dgetvector(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_cgetvector_(const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                        const magma_int_t* incsrc, magmaFloatComplex_ptr dst, const magma_int_t* incdst,
                        magma_queue_t const* queue) {
  magma_cgetvector(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_zgetvector_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                        const magma_int_t* incsrc, magmaDoubleComplex_ptr dst, const magma_int_t* incdst,
                        magma_queue_t const* queue) {
  magma_zgetvector(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_scopyvector_(const magma_int_t* n, magmaFloat_const_ptr const* src, const magma_int_t* incsrc,
                         magmaFloat_ptr const* dst, const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_scopyvector(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_dcopyvector_(const magma_int_t* n, magmaDouble_const_ptr const* src, const magma_int_t* incsrc,
                         magmaDouble_ptr const* dst, const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_dcopyvector(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_ccopyvector_(const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                         const magma_int_t* incsrc, magmaFloatComplex_ptr const* dst,
                         const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_ccopyvector(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_zcopyvector_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                         const magma_int_t* incsrc, magmaDoubleComplex_ptr const* dst,
                         const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_zcopyvector(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_ssetvector_async_(const magma_int_t* n, magmaFloat_const_ptr src, const magma_int_t* incsrc,
                              magmaFloat_ptr const* dst, const magma_int_t* incdst,
                              magma_queue_t const* queue) {
  magma_ssetvector_async(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_dsetvector_async_(const magma_int_t* n, magmaDouble_const_ptr src, const magma_int_t* incsrc,
                              magmaDouble_ptr const* dst, const magma_int_t* incdst,
                              magma_queue_t const* queue) {
  magma_dsetvector_async(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_csetvector_async_(const magma_int_t* n, magmaFloatComplex_const_ptr src,
                              const magma_int_t* incsrc, magmaFloatComplex_ptr const* dst,
                              const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_csetvector_async(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_zsetvector_async_(const magma_int_t* n, magmaDoubleComplex_const_ptr src,
                              const magma_int_t* incsrc, magmaDoubleComplex_ptr const* dst,
                              const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_zsetvector_async(*n, src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_sgetvector_async_(const magma_int_t* n, magmaFloat_const_ptr const* src,
                              const magma_int_t* incsrc, magmaFloat_ptr dst, const magma_int_t* incdst,
                              magma_queue_t const* queue) {
  magma_sgetvector_async(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_dgetvector_async_(const magma_int_t* n, magmaDouble_const_ptr const* src,
                              const magma_int_t* incsrc, magmaDouble_ptr dst, const magma_int_t* incdst,
                              magma_queue_t const* queue) {
  magma_dgetvector_async(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_cgetvector_async_(const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                              const magma_int_t* incsrc, magmaFloatComplex_ptr dst, const magma_int_t* incdst,
                              magma_queue_t const* queue) {
  magma_cgetvector_async(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_zgetvector_async_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                              const magma_int_t* incsrc, magmaDoubleComplex_ptr dst,
                              const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_zgetvector_async(*n, *src, *incsrc, dst, *incdst, *queue);
}

void magmaf_scopyvector_async_(const magma_int_t* n, magmaFloat_const_ptr const* src,
                               const magma_int_t* incsrc, magmaFloat_ptr const* dst,
                               const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_scopyvector_async(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_dcopyvector_async_(const magma_int_t* n, magmaDouble_const_ptr const* src,
                               const magma_int_t* incsrc, magmaDouble_ptr const* dst,
                               const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_dcopyvector_async(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_ccopyvector_async_(const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                               const magma_int_t* incsrc, magmaFloatComplex_ptr const* dst,
                               const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_ccopyvector_async(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_zcopyvector_async_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                               const magma_int_t* incsrc, magmaDoubleComplex_ptr const* dst,
                               const magma_int_t* incdst, magma_queue_t const* queue) {
  magma_zcopyvector_async(*n, *src, *incsrc, *dst, *incdst, *queue);
}

void magmaf_ssetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr src,
                        const magma_int_t* ldsrc, magmaFloat_ptr const* dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_ssetmatrix(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_dsetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr src,
                        const magma_int_t* ldsrc, magmaDouble_ptr const* dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_dsetmatrix(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_csetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr src,
                        const magma_int_t* ldsrc, magmaFloatComplex_ptr const* dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_csetmatrix(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_zsetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr src,
                        const magma_int_t* ldsrc, magmaDoubleComplex_ptr const* dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_zsetmatrix(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_sgetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaFloat_ptr dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_sgetmatrix(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_dgetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaDouble_ptr dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_dgetmatrix(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_cgetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaFloatComplex_ptr dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_cgetmatrix(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_zgetmatrix_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaDoubleComplex_ptr dst, const magma_int_t* lddst,
                        magma_queue_t const* queue) {
  magma_zgetmatrix(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_scopymatrix_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* src,
                         const magma_int_t* ldsrc, magmaFloat_ptr const* dst, const magma_int_t* lddst,
                         magma_queue_t const* queue) {
  magma_scopymatrix(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_dcopymatrix_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* src,
                         const magma_int_t* ldsrc, magmaDouble_ptr const* dst, const magma_int_t* lddst,
                         magma_queue_t const* queue) {
  magma_dcopymatrix(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_ccopymatrix_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                         const magma_int_t* ldsrc, magmaFloatComplex_ptr const* dst, const magma_int_t* lddst,
                         magma_queue_t const* queue) {
  magma_ccopymatrix(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_zcopymatrix_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                         const magma_int_t* ldsrc, magmaDoubleComplex_ptr const* dst,
                         const magma_int_t* lddst, magma_queue_t const* queue) {
  magma_zcopymatrix(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_ssetmatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr src,
                              const magma_int_t* ldsrc, magmaFloat_ptr const* dst, const magma_int_t* lddst,
                              magma_queue_t const* queue) {
  magma_ssetmatrix_async(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_dsetmatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr src,
                              const magma_int_t* ldsrc, magmaDouble_ptr const* dst, const magma_int_t* lddst,
                              magma_queue_t const* queue) {
  magma_dsetmatrix_async(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_csetmatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr src,
                              const magma_int_t* ldsrc, magmaFloatComplex_ptr const* dst,
                              const magma_int_t* lddst, magma_queue_t const* queue) {
  magma_csetmatrix_async(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_zsetmatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr src,
                              const magma_int_t* ldsrc, magmaDoubleComplex_ptr const* dst,
                              const magma_int_t* lddst, magma_queue_t const* queue) {
  magma_zsetmatrix_async(*m, *n, src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_sgetmatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* src,
                              const magma_int_t* ldsrc, magmaFloat_ptr dst, const magma_int_t* lddst,
                              magma_queue_t const* queue) {
  magma_sgetmatrix_async(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_dgetmatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* src,
                              const magma_int_t* ldsrc, magmaDouble_ptr dst, const magma_int_t* lddst,
                              magma_queue_t const* queue) {
  magma_dgetmatrix_async(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_cgetmatrix_async_(const magma_int_t* m, const magma_int_t* n,
                              magmaFloatComplex_const_ptr const* src, const magma_int_t* ldsrc,
                              magmaFloatComplex_ptr dst, const magma_int_t* lddst,
                              magma_queue_t const* queue) {
  magma_cgetmatrix_async(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_zgetmatrix_async_(const magma_int_t* m, const magma_int_t* n,
                              magmaDoubleComplex_const_ptr const* src, const magma_int_t* ldsrc,
                              magmaDoubleComplex_ptr dst, const magma_int_t* lddst,
                              magma_queue_t const* queue) {
  magma_zgetmatrix_async(*m, *n, *src, *ldsrc, dst, *lddst, *queue);
}

void magmaf_scopymatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* src,
                               const magma_int_t* ldsrc, magmaFloat_ptr const* dst, const magma_int_t* lddst,
                               magma_queue_t const* queue) {
  magma_scopymatrix_async(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_dcopymatrix_async_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* src,
                               const magma_int_t* ldsrc, magmaDouble_ptr const* dst, const magma_int_t* lddst,
                               magma_queue_t const* queue) {
  magma_dcopymatrix_async(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_ccopymatrix_async_(const magma_int_t* m, const magma_int_t* n,
                               magmaFloatComplex_const_ptr const* src, const magma_int_t* ldsrc,
                               magmaFloatComplex_ptr const* dst, const magma_int_t* lddst,
                               magma_queue_t const* queue) {
  magma_ccopymatrix_async(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_zcopymatrix_async_(const magma_int_t* m, const magma_int_t* n,
                               magmaDoubleComplex_const_ptr const* src, const magma_int_t* ldsrc,
                               magmaDoubleComplex_ptr const* dst, const magma_int_t* lddst,
                               magma_queue_t const* queue) {
  magma_zcopymatrix_async(*m, *n, *src, *ldsrc, *dst, *lddst, *queue);
}

void magmaf_sgetrf_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                    magma_int_t* ipiv, magma_int_t* info) {
  magma_sgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_dgetrf_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                    magma_int_t* ipiv, magma_int_t* info) {
  magma_dgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_cgetrf_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_cgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_zgetrf_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr A,
                    const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_zgetrf(*m, *n, A, *lda, ipiv, info);
}

void magmaf_sgetrf_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_sgetrf_gpu(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_dgetrf_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr const* A,
                        const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_dgetrf_gpu(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_cgetrf_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_cgetrf_gpu(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_zgetrf_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_zgetrf_gpu(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_sgetrf_native_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr const* A,
                           const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_sgetrf_native(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_dgetrf_native_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr const* A,
                           const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_dgetrf_native(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_cgetrf_native_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                           const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_cgetrf_native(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_zgetrf_native_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                           const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_zgetrf_native(*m, *n, *A, *lda, ipiv, info);
}

void magmaf_sgetrs_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaFloat_ptr const* A, const magma_int_t* lda, magma_int_t* ipiv,
                        magmaFloat_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_sgetrs_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_dgetrs_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaDouble_ptr const* A, const magma_int_t* lda, magma_int_t* ipiv,
                        magmaDouble_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_dgetrs_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_cgetrs_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_int_t* ipiv,
                        magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_cgetrs_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_zgetrs_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_int_t* ipiv,
                        magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zgetrs_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_sgesv_(const magma_int_t* n, const magma_int_t* nrhs, magmaFloat_ptr A, const magma_int_t* lda,
                   magma_int_t* ipiv, magmaFloat_ptr B, const magma_int_t* ldb, magma_int_t* info) {
  magma_sgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_dgesv_(const magma_int_t* n, const magma_int_t* nrhs, magmaDouble_ptr A, const magma_int_t* lda,
                   magma_int_t* ipiv, magmaDouble_ptr B, const magma_int_t* ldb, magma_int_t* info) {
  magma_dgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_cgesv_(const magma_int_t* n, const magma_int_t* nrhs, magmaFloatComplex_ptr A,
                   const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, const magma_int_t* ldb,
                   magma_int_t* info) {
  magma_cgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_zgesv_(const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex_ptr A,
                   const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B,
                   const magma_int_t* ldb, magma_int_t* info) {
  magma_zgesv(*n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_sgesv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaFloat_ptr const* A,
                       const magma_int_t* lda, magma_int_t* ipiv, magmaFloat_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_sgesv_gpu(*n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_dgesv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaDouble_ptr const* A,
                       const magma_int_t* lda, magma_int_t* ipiv, magmaDouble_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_dgesv_gpu(*n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_cgesv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaFloatComplex_ptr const* A,
                       const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_cgesv_gpu(*n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_zgesv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex_ptr const* A,
                       const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_zgesv_gpu(*n, *nrhs, *A, *lda, ipiv, *B, *ldb, info);
}

void magmaf_sgetri_gpu_(const magma_int_t* n, magmaFloat_ptr const* A, const magma_int_t* lda,
                        magma_int_t* ipiv, magmaFloat_ptr const* dwork, const magma_int_t* lwork,
                        magma_int_t* info) {
  magma_sgetri_gpu(*n, *A, *lda, ipiv, *dwork, *lwork, info);
}

void magmaf_dgetri_gpu_(const magma_int_t* n, magmaDouble_ptr const* A, const magma_int_t* lda,
                        magma_int_t* ipiv, magmaDouble_ptr const* dwork, const magma_int_t* lwork,
                        magma_int_t* info) {
  magma_dgetri_gpu(*n, *A, *lda, ipiv, *dwork, *lwork, info);
}

void magmaf_cgetri_gpu_(const magma_int_t* n, magmaFloatComplex_ptr const* A, const magma_int_t* lda,
                        magma_int_t* ipiv, magmaFloatComplex_ptr const* dwork, const magma_int_t* lwork,
                        magma_int_t* info) {
  magma_cgetri_gpu(*n, *A, *lda, ipiv, *dwork, *lwork, info);
}

void magmaf_zgetri_gpu_(const magma_int_t* n, magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                        magma_int_t* ipiv, magmaDoubleComplex_ptr const* dwork, const magma_int_t* lwork,
                        magma_int_t* info) {
  magma_zgetri_gpu(*n, *A, *lda, ipiv, *dwork, *lwork, info);
}

void magmaf_spotrf_(const char* uplo, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_spotrf(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_dpotrf_(const char* uplo, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_dpotrf(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_cpotrf_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_cpotrf(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_zpotrf_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_zpotrf(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_spotrf_gpu_(const char* uplo, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_spotrf_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_dpotrf_gpu_(const char* uplo, const magma_int_t* n, magmaDouble_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_dpotrf_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_cpotrf_gpu_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_cpotrf_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_zpotrf_gpu_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_zpotrf_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_spotrf_native_(const char* uplo, const magma_int_t* n, magmaFloat_ptr const* A,
                           const magma_int_t* lda, magma_int_t* info) {
  magma_spotrf_native(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_dpotrf_native_(const char* uplo, const magma_int_t* n, magmaDouble_ptr const* A,
                           const magma_int_t* lda, magma_int_t* info) {
  magma_dpotrf_native(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_cpotrf_native_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                           const magma_int_t* lda, magma_int_t* info) {
  magma_cpotrf_native(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_zpotrf_native_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                           const magma_int_t* lda, magma_int_t* info) {
  magma_zpotrf_native(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_spotrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                        const magma_int_t* ldb, magma_int_t* info) {
  magma_spotrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_dpotrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                        const magma_int_t* ldb, magma_int_t* info) {
  magma_dpotrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_cpotrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda,
                        magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_cpotrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_zpotrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                        magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zpotrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_sposv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaFloat_ptr A,
                   const magma_int_t* lda, magmaFloat_ptr B, const magma_int_t* ldb, magma_int_t* info) {
  magma_sposv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_dposv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaDouble_ptr A,
                   const magma_int_t* lda, magmaDouble_ptr B, const magma_int_t* ldb, magma_int_t* info) {
  magma_dposv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_cposv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaFloatComplex_ptr A,
                   const magma_int_t* lda, magmaFloatComplex_ptr B, const magma_int_t* ldb,
                   magma_int_t* info) {
  magma_cposv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_zposv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex_ptr A,
                   const magma_int_t* lda, magmaDoubleComplex_ptr B, const magma_int_t* ldb,
                   magma_int_t* info) {
  magma_zposv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, B, *ldb, info);
}

void magmaf_sposv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_sposv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_dposv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_dposv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_cposv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaFloatComplex_ptr const* A, const magma_int_t* lda, magmaFloatComplex_ptr const* B,
                       const magma_int_t* ldb, magma_int_t* info) {
  magma_cposv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_zposv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                       magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zposv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_spotri_(const char* uplo, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_spotri(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_dpotri_(const char* uplo, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_dpotri(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_cpotri_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_cpotri(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_zpotri_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                    magma_int_t* info) {
  magma_zpotri(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_spotri_gpu_(const char* uplo, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_spotri_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_dpotri_gpu_(const char* uplo, const magma_int_t* n, magmaDouble_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_dpotri_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_cpotri_gpu_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_cpotri_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_zpotri_gpu_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_zpotri_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_strtri_(const char* uplo, const char* diag, const magma_int_t* n, magmaFloat_ptr A,
                    const magma_int_t* lda, magma_int_t* info) {
  magma_strtri(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, A, *lda, info);
}

void magmaf_dtrtri_(const char* uplo, const char* diag, const magma_int_t* n, magmaDouble_ptr A,
                    const magma_int_t* lda, magma_int_t* info) {
  magma_dtrtri(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, A, *lda, info);
}

void magmaf_ctrtri_(const char* uplo, const char* diag, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, magma_int_t* info) {
  magma_ctrtri(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, A, *lda, info);
}

void magmaf_ztrtri_(const char* uplo, const char* diag, const magma_int_t* n, magmaDoubleComplex_ptr A,
                    const magma_int_t* lda, magma_int_t* info) {
  magma_ztrtri(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, A, *lda, info);
}

void magmaf_strtri_gpu_(const char* uplo, const char* diag, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_strtri_gpu(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, *A, *lda, info);
}

void magmaf_dtrtri_gpu_(const char* uplo, const char* diag, const magma_int_t* n, magmaDouble_ptr const* A,
                        const magma_int_t* lda, magma_int_t* info) {
  magma_dtrtri_gpu(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, *A, *lda, info);
}

void magmaf_ctrtri_gpu_(const char* uplo, const char* diag, const magma_int_t* n,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_int_t* info) {
  magma_ctrtri_gpu(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, *A, *lda, info);
}

void magmaf_ztrtri_gpu_(const char* uplo, const char* diag, const magma_int_t* n,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_int_t* info) {
  magma_ztrtri_gpu(option<magma_uplo_t>(*uplo), option<magma_diag_t>(*diag), *n, *A, *lda, info);
}

void magmaf_sgetrf_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_sgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_dgetrf_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_dgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_cgetrf_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_cgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_zgetrf_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_zgetrf_nopiv(*m, *n, A, *lda, info);
}

void magmaf_sgetrf_nopiv_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_sgetrf_nopiv_gpu(*m, *n, *A, *lda, info);
}

void magmaf_dgetrf_nopiv_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_dgetrf_nopiv_gpu(*m, *n, *A, *lda, info);
}

void magmaf_cgetrf_nopiv_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_cgetrf_nopiv_gpu(*m, *n, *A, *lda, info);
}

void magmaf_zgetrf_nopiv_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_zgetrf_nopiv_gpu(*m, *n, *A, *lda, info);
}

void magmaf_sgetf2_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_sgetf2_nopiv(*m, *n, A, *lda, info);
}

void magmaf_dgetf2_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_dgetf2_nopiv(*m, *n, A, *lda, info);
}

void magmaf_cgetf2_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_cgetf2_nopiv(*m, *n, A, *lda, info);
}

void magmaf_zgetf2_nopiv_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_zgetf2_nopiv(*m, *n, A, *lda, info);
}

void magmaf_sgetrs_nopiv_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                              const magma_int_t* ldb, magma_int_t* info) {
  magma_sgetrs_nopiv_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_dgetrs_nopiv_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                              const magma_int_t* ldb, magma_int_t* info) {
  magma_dgetrs_nopiv_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_cgetrs_nopiv_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaFloatComplex_ptr const* A, const magma_int_t* lda,
                              magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_cgetrs_nopiv_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_zgetrs_nopiv_gpu_(const char* trans, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                              magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zgetrs_nopiv_gpu(option<magma_trans_t>(*trans), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_sgesv_nopiv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaFloat_ptr const* A,
                             const magma_int_t* lda, magmaFloat_ptr const* B, const magma_int_t* ldb,
                             magma_int_t* info) {
  magma_sgesv_nopiv_gpu(*n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_dgesv_nopiv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaDouble_ptr const* A,
                             const magma_int_t* lda, magmaDouble_ptr const* B, const magma_int_t* ldb,
                             magma_int_t* info) {
  magma_dgesv_nopiv_gpu(*n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_cgesv_nopiv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaFloatComplex_ptr const* A,
                             const magma_int_t* lda, magmaFloatComplex_ptr const* B, const magma_int_t* ldb,
                             magma_int_t* info) {
  magma_cgesv_nopiv_gpu(*n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_zgesv_nopiv_gpu_(const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex_ptr const* A,
                             const magma_int_t* lda, magmaDoubleComplex_ptr const* B, const magma_int_t* ldb,
                             magma_int_t* info) {
  magma_zgesv_nopiv_gpu(*n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_ssytrf_nopiv_(const char* uplo, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                          magma_int_t* info) {
  magma_ssytrf_nopiv(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_dsytrf_nopiv_(const char* uplo, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                          magma_int_t* info) {
  magma_dsytrf_nopiv(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_chetrf_nopiv_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_chetrf_nopiv(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_zhetrf_nopiv_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A,
                          const magma_int_t* lda, magma_int_t* info) {
  magma_zhetrf_nopiv(option<magma_uplo_t>(*uplo), *n, A, *lda, info);
}

void magmaf_ssytrf_nopiv_gpu_(const char* uplo, const magma_int_t* n, magmaFloat_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_ssytrf_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_dsytrf_nopiv_gpu_(const char* uplo, const magma_int_t* n, magmaDouble_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_dsytrf_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_chetrf_nopiv_gpu_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_chetrf_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_zhetrf_nopiv_gpu_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                              const magma_int_t* lda, magma_int_t* info) {
  magma_zhetrf_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *A, *lda, info);
}

void magmaf_ssytrs_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                              const magma_int_t* ldb, magma_int_t* info) {
  magma_ssytrs_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_dsytrs_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                              const magma_int_t* ldb, magma_int_t* info) {
  magma_dsytrs_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_chetrs_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaFloatComplex_ptr const* A, const magma_int_t* lda,
                              magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_chetrs_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_zhetrs_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                              magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                              magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zhetrs_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_ssysv_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                             magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                             const magma_int_t* ldb, magma_int_t* info) {
  magma_ssysv_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_dsysv_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                             magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                             const magma_int_t* ldb, magma_int_t* info) {
  magma_dsysv_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_chesv_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                             magmaFloatComplex_ptr const* A, const magma_int_t* lda,
                             magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_chesv_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

void magmaf_zhesv_nopiv_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                             magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                             magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zhesv_nopiv_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, *A, *lda, *B, *ldb, info);
}

magma_int_t magmablasf_sdiinertia_(const magma_int_t* n, magmaFloat_const_ptr const* A,
                                   const magma_int_t* lda, int* inertia, magma_queue_t const* queue) {
  return magmablas_sdiinertia(*n, *A, *lda, inertia, *queue);
}

magma_int_t magmablasf_ddiinertia_(const magma_int_t* n, magmaDouble_const_ptr const* A,
                                   const magma_int_t* lda, int* inertia, magma_queue_t const* queue) {
  return magmablas_ddiinertia(*n, *A, *lda, inertia, *queue);
}

magma_int_t magmablasf_cdiinertia_(const magma_int_t* n, magmaFloatComplex_const_ptr const* A,
                                   const magma_int_t* lda, int* inertia, magma_queue_t const* queue) {
  return magmablas_cdiinertia(*n, *A, *lda, inertia, *queue);
}

magma_int_t magmablasf_zdiinertia_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* A,
                                   const magma_int_t* lda, int* inertia, magma_queue_t const* queue) {
  return magmablas_zdiinertia(*n, *A, *lda, inertia, *queue);
}

void magmaf_ssytrf_(const char* uplo, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                    magma_int_t* ipiv, magma_int_t* info) {
  magma_ssytrf(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_dsytrf_(const char* uplo, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                    magma_int_t* ipiv, magma_int_t* info) {
  magma_dsytrf(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_chetrf_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                    magma_int_t* ipiv, magma_int_t* info) {
  magma_chetrf(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_zhetrf_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                    magma_int_t* ipiv, magma_int_t* info) {
  magma_zhetrf(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_ssytrf_gpu_(const char* uplo, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                        magma_int_t* ipiv, magma_int_t* info) {
  magma_ssytrf_gpu(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_dsytrf_gpu_(const char* uplo, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                        magma_int_t* ipiv, magma_int_t* info) {
  magma_dsytrf_gpu(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_chetrf_gpu_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A,
                        const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_chetrf_gpu(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_zhetrf_gpu_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A,
                        const magma_int_t* lda, magma_int_t* ipiv, magma_int_t* info) {
  magma_zhetrf_gpu(option<magma_uplo_t>(*uplo), *n, A, *lda, ipiv, info);
}

void magmaf_ssytrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaFloat_ptr A,
                        const magma_int_t* lda, magma_int_t* ipiv, magmaFloat_ptr B, const magma_int_t* ldb,
                        magma_int_t* info, magma_queue_t const* queue) {
  magma_ssytrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info, *queue);
}

void magmaf_dsytrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaDouble_ptr A,
                        const magma_int_t* lda, magma_int_t* ipiv, magmaDouble_ptr B, const magma_int_t* ldb,
                        magma_int_t* info, magma_queue_t const* queue) {
  magma_dsytrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info, *queue);
}

void magmaf_chetrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaFloatComplex_ptr A, const magma_int_t* lda, magma_int_t* ipiv,
                        magmaFloatComplex_ptr B, const magma_int_t* ldb, magma_int_t* info,
                        magma_queue_t const* queue) {
  magma_chetrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info, *queue);
}

void magmaf_zhetrs_gpu_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs,
                        magmaDoubleComplex_ptr A, const magma_int_t* lda, magma_int_t* ipiv,
                        magmaDoubleComplex_ptr B, const magma_int_t* ldb, magma_int_t* info,
                        magma_queue_t const* queue) {
  magma_zhetrs_gpu(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info, *queue);
}

void magmaf_ssysv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaFloat_ptr A,
                   const magma_int_t* lda, magma_int_t* ipiv, magmaFloat_ptr B, const magma_int_t* ldb,
                   magma_int_t* info) {
  magma_ssysv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_dsysv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaDouble_ptr A,
                   const magma_int_t* lda, magma_int_t* ipiv, magmaDouble_ptr B, const magma_int_t* ldb,
                   magma_int_t* info) {
  magma_dsysv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_chesv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaFloatComplex_ptr A,
                   const magma_int_t* lda, magma_int_t* ipiv, magmaFloatComplex_ptr B, const magma_int_t* ldb,
                   magma_int_t* info) {
  magma_chesv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

void magmaf_zhesv_(const char* uplo, const magma_int_t* n, const magma_int_t* nrhs, magmaDoubleComplex_ptr A,
                   const magma_int_t* lda, magma_int_t* ipiv, magmaDoubleComplex_ptr B,
                   const magma_int_t* ldb, magma_int_t* info) {
  magma_zhesv(option<magma_uplo_t>(*uplo), *n, *nrhs, A, *lda, ipiv, B, *ldb, info);
}

magma_int_t magmablasf_ssiinertia_(const char* uplo, const magma_int_t* n, magmaFloat_const_ptr const* A,
                                   const magma_int_t* lda, magmaInt_const_ptr ipiv, int* inertia,
                                   magma_queue_t const* queue) {
  return magmablas_ssiinertia(option<magma_uplo_t>(*uplo), *n, *A, *lda, ipiv, inertia, *queue);
}

magma_int_t magmablasf_dsiinertia_(const char* uplo, const magma_int_t* n, magmaDouble_const_ptr const* A,
                                   const magma_int_t* lda, magmaInt_const_ptr ipiv, int* inertia,
                                   magma_queue_t const* queue) {
  return magmablas_dsiinertia(option<magma_uplo_t>(*uplo), *n, *A, *lda, ipiv, inertia, *queue);
}

magma_int_t magmablasf_cheinertia_(const char* uplo, const magma_int_t* n,
                                   magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                                   magmaInt_const_ptr ipiv, int* inertia, magma_queue_t const* queue) {
  return magmablas_cheinertia(option<magma_uplo_t>(*uplo), *n, *A, *lda, ipiv, inertia, *queue);
}

magma_int_t magmablasf_zheinertia_(const char* uplo, const magma_int_t* n,
                                   magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                                   magmaInt_const_ptr ipiv, int* inertia, magma_queue_t const* queue) {
  return magmablas_zheinertia(option<magma_uplo_t>(*uplo), *n, *A, *lda, ipiv, inertia, *queue);
}

void magmaf_sgeqrf_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                    float* tau, float* work, const magma_int_t* lwork, magma_int_t* info) {
  magma_sgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_dgeqrf_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                    double* tau, double* work, const magma_int_t* lwork, magma_int_t* info) {
  magma_dgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_cgeqrf_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, magmaFloatComplex* tau, magmaFloatComplex* work,
                    const magma_int_t* lwork, magma_int_t* info) {
  magma_cgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_zgeqrf_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr A,
                    const magma_int_t* lda, magmaDoubleComplex* tau, magmaDoubleComplex* work,
                    const magma_int_t* lwork, magma_int_t* info) {
  magma_zgeqrf(*m, *n, A, *lda, tau, work, *lwork, info);
}

void magmaf_sgeqrf2_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr const* A,
                         const magma_int_t* lda, float* tau, magma_int_t* info) {
  magma_sgeqrf2_gpu(*m, *n, *A, *lda, tau, info);
}

void magmaf_dgeqrf2_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr const* A,
                         const magma_int_t* lda, double* tau, magma_int_t* info) {
  magma_dgeqrf2_gpu(*m, *n, *A, *lda, tau, info);
}

void magmaf_cgeqrf2_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                         const magma_int_t* lda, magmaFloatComplex* tau, magma_int_t* info) {
  magma_cgeqrf2_gpu(*m, *n, *A, *lda, tau, info);
}

void magmaf_zgeqrf2_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                         const magma_int_t* lda, magmaDoubleComplex* tau, magma_int_t* info) {
  magma_zgeqrf2_gpu(*m, *n, *A, *lda, tau, info);
}

void magmaf_sorgqr2_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, magmaFloat_ptr A,
                     const magma_int_t* lda, float* tau, magma_int_t* info) {
  magma_sorgqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_dorgqr2_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k, magmaDouble_ptr A,
                     const magma_int_t* lda, double* tau, magma_int_t* info) {
  magma_dorgqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_cungqr2_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
                     magmaFloatComplex_ptr A, const magma_int_t* lda, magmaFloatComplex* tau,
                     magma_int_t* info) {
  magma_cungqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_zungqr2_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
                     magmaDoubleComplex_ptr A, const magma_int_t* lda, magmaDoubleComplex* tau,
                     magma_int_t* info) {
  magma_zungqr2(*m, *n, *k, A, *lda, tau, info);
}

void magmaf_sorgqr_gpu_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
                        magmaFloat_ptr const* A, const magma_int_t* lda, float* tau, float* const* dT,
                        const magma_int_t* nb, magma_int_t* info) {
  magma_sorgqr_gpu(*m, *n, *k, *A, *lda, tau, *dT, *nb, info);
}

void magmaf_dorgqr_gpu_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
                        magmaDouble_ptr const* A, const magma_int_t* lda, double* tau, double* const* dT,
                        const magma_int_t* nb, magma_int_t* info) {
  magma_dorgqr_gpu(*m, *n, *k, *A, *lda, tau, *dT, *nb, info);
}

void magmaf_cungqr_gpu_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda, magmaFloatComplex* tau,
                        magmaFloatComplex* const* dT, const magma_int_t* nb, magma_int_t* info) {
  magma_cungqr_gpu(*m, *n, *k, *A, *lda, tau, *dT, *nb, info);
}

void magmaf_zungqr_gpu_(const magma_int_t* m, const magma_int_t* n, const magma_int_t* k,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magmaDoubleComplex* tau,
                        magmaDoubleComplex* const* dT, const magma_int_t* nb, magma_int_t* info) {
  magma_zungqr_gpu(*m, *n, *k, *A, *lda, tau, *dT, *nb, info);
}

void magmaf_sormqr_(const char* side, const char* trans, const magma_int_t* m, const magma_int_t* n,
                    const magma_int_t* k, magmaFloat_ptr A, const magma_int_t* lda, float* tau,
                    magmaFloat_ptr C, const magma_int_t* ldc, float* work, const magma_int_t* lwork,
                    magma_int_t* info) {
  magma_sormqr(option<magma_side_t>(*side), option<magma_trans_t>(*trans), *m, *n, *k, A, *lda, tau, C, *ldc,
               work, *lwork, info);
}

void magmaf_dormqr_(const char* side, const char* trans, const magma_int_t* m, const magma_int_t* n,
                    const magma_int_t* k, magmaDouble_ptr A, const magma_int_t* lda, double* tau,
                    magmaDouble_ptr C, const magma_int_t* ldc, double* work, const magma_int_t* lwork,
                    magma_int_t* info) {
  magma_dormqr(option<magma_side_t>(*side), option<magma_trans_t>(*trans), *m, *n, *k, A, *lda, tau, C, *ldc,
               work, *lwork, info);
}

void magmaf_cunmqr_(const char* side, const char* trans, const magma_int_t* m, const magma_int_t* n,
                    const magma_int_t* k, magmaFloatComplex_ptr A, const magma_int_t* lda,
                    magmaFloatComplex* tau, magmaFloatComplex_ptr C, const magma_int_t* ldc,
                    magmaFloatComplex* work, const magma_int_t* lwork, magma_int_t* info) {
  magma_cunmqr(option<magma_side_t>(*side), option<magma_trans_t>(*trans), *m, *n, *k, A, *lda, tau, C, *ldc,
               work, *lwork, info);
}

void magmaf_zunmqr_(const char* side, const char* trans, const magma_int_t* m, const magma_int_t* n,
                    const magma_int_t* k, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                    magmaDoubleComplex* tau, magmaDoubleComplex_ptr C, const magma_int_t* ldc,
                    magmaDoubleComplex* work, const magma_int_t* lwork, magma_int_t* info) {
  magma_zunmqr(option<magma_side_t>(*side), option<magma_trans_t>(*trans), *m, *n, *k, A, *lda, tau, C, *ldc,
               work, *lwork, info);
}

void magmaf_sgels_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                   magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                   const magma_int_t* ldb, float* hwork, const magma_int_t* lwork, magma_int_t* info) {
  magma_sgels(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_dgels_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                   magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                   const magma_int_t* ldb, double* hwork, const magma_int_t* lwork, magma_int_t* info) {
  magma_dgels(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_cgels_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                   magmaFloatComplex_ptr const* A, const magma_int_t* lda, magmaFloatComplex_ptr const* B,
                   const magma_int_t* ldb, magmaFloatComplex* hwork, const magma_int_t* lwork,
                   magma_int_t* info) {
  magma_cgels(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_zgels_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                   magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magmaDoubleComplex_ptr const* B,
                   const magma_int_t* ldb, magmaDoubleComplex* hwork, const magma_int_t* lwork,
                   magma_int_t* info) {
  magma_zgels(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_sgels_gpu_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                       const magma_int_t* ldb, float* hwork, const magma_int_t* lwork, magma_int_t* info) {
  magma_sgels_gpu(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_dgels_gpu_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                       const magma_int_t* ldb, double* hwork, const magma_int_t* lwork, magma_int_t* info) {
  magma_dgels_gpu(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_cgels_gpu_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaFloatComplex_ptr const* A, const magma_int_t* lda, magmaFloatComplex_ptr const* B,
                       const magma_int_t* ldb, magmaFloatComplex* hwork, const magma_int_t* lwork,
                       magma_int_t* info) {
  magma_cgels_gpu(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_zgels_gpu_(const char* trans, const magma_int_t* m, const magma_int_t* n, const magma_int_t* nrhs,
                       magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                       magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magmaDoubleComplex* hwork,
                       const magma_int_t* lwork, magma_int_t* info) {
  magma_zgels_gpu(option<magma_trans_t>(*trans), *m, *n, *nrhs, *A, *lda, *B, *ldb, hwork, *lwork, info);
}

void magmaf_sgeqp3_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                    magma_int_t* jpvt, float* tau, magmaFloat_ptr work, const magma_int_t* lwork,
                    magma_int_t* info) {
  magma_sgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, info);
}

void magmaf_dgeqp3_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                    magma_int_t* jpvt, double* tau, magmaDouble_ptr work, const magma_int_t* lwork,
                    magma_int_t* info) {
  magma_dgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, info);
}

void magmaf_cgeqp3_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, magma_int_t* jpvt, magmaFloatComplex* tau,
                    magmaFloatComplex_ptr work, const magma_int_t* lwork, float* rwork, magma_int_t* info) {
  magma_cgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, rwork, info);
}

void magmaf_zgeqp3_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr A,
                    const magma_int_t* lda, magma_int_t* jpvt, magmaDoubleComplex* tau,
                    magmaDoubleComplex_ptr work, const magma_int_t* lwork, double* rwork, magma_int_t* info) {
  magma_zgeqp3(*m, *n, A, *lda, jpvt, tau, work, *lwork, rwork, info);
}

void magmaf_sgeqp3_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, magma_int_t* jpvt, float* tau, magmaFloat_ptr const* work,
                        const magma_int_t* lwork, magma_int_t* info) {
  magma_sgeqp3_gpu(*m, *n, *A, *lda, jpvt, tau, *work, *lwork, info);
}

void magmaf_dgeqp3_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr const* A,
                        const magma_int_t* lda, magma_int_t* jpvt, double* tau, magmaDouble_ptr const* work,
                        const magma_int_t* lwork, magma_int_t* info) {
  magma_dgeqp3_gpu(*m, *n, *A, *lda, jpvt, tau, *work, *lwork, info);
}

void magmaf_cgeqp3_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* jpvt, magmaFloatComplex* tau,
                        magmaFloatComplex_ptr const* work, const magma_int_t* lwork, float* rwork,
                        magma_int_t* info) {
  magma_cgeqp3_gpu(*m, *n, *A, *lda, jpvt, tau, *work, *lwork, rwork, info);
}

void magmaf_zgeqp3_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                        const magma_int_t* lda, magma_int_t* jpvt, magmaDoubleComplex* tau,
                        magmaDoubleComplex_ptr const* work, const magma_int_t* lwork, double* rwork,
                        magma_int_t* info) {
  magma_zgeqp3_gpu(*m, *n, *A, *lda, jpvt, tau, *work, *lwork, rwork, info);
}

void magmaf_sgeev_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaFloat_ptr A,
                   const magma_int_t* lda, float* wr, float* wi, magmaFloat_ptr VL, const magma_int_t* ldvl,
                   magmaFloat_ptr VR, const magma_int_t* ldvr, float* work, const magma_int_t* lwork,
                   magma_int_t* info) {
  magma_sgeev(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, wr, wi, VL, *ldvl, VR,
              *ldvr, work, *lwork, info);
}

void magmaf_dgeev_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaDouble_ptr A,
                   const magma_int_t* lda, double* wr, double* wi, magmaDouble_ptr VL,
                   const magma_int_t* ldvl, magmaDouble_ptr VR, const magma_int_t* ldvr, double* work,
                   const magma_int_t* lwork, magma_int_t* info) {
  magma_dgeev(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, wr, wi, VL, *ldvl, VR,
              *ldvr, work, *lwork, info);
}

void magmaf_cgeev_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaFloatComplex_ptr A,
                   const magma_int_t* lda, magmaFloatComplex* w, magmaFloatComplex_ptr VL,
                   const magma_int_t* ldvl, magmaFloatComplex_ptr VR, const magma_int_t* ldvr,
                   magmaFloatComplex* work, const magma_int_t* lwork, float* rwork, magma_int_t* info) {
  magma_cgeev(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, w, VL, *ldvl, VR, *ldvr,
              work, *lwork, rwork, info);
}

void magmaf_zgeev_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaDoubleComplex_ptr A,
                   const magma_int_t* lda, magmaDoubleComplex* w, magmaDoubleComplex_ptr VL,
                   const magma_int_t* ldvl, magmaDoubleComplex_ptr VR, const magma_int_t* ldvr,
                   magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork, magma_int_t* info) {
  magma_zgeev(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, w, VL, *ldvl, VR, *ldvr,
              work, *lwork, rwork, info);
}

void magmaf_sgeev_m_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaFloat_ptr A,
                     const magma_int_t* lda, float* wr, float* wi, magmaFloat_ptr VL, const magma_int_t* ldvl,
                     magmaFloat_ptr VR, const magma_int_t* ldvr, float* work, const magma_int_t* lwork,
                     magma_int_t* info) {
  magma_sgeev_m(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, wr, wi, VL, *ldvl, VR,
                *ldvr, work, *lwork, info);
}

void magmaf_dgeev_m_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaDouble_ptr A,
                     const magma_int_t* lda, double* wr, double* wi, magmaDouble_ptr VL,
                     const magma_int_t* ldvl, magmaDouble_ptr VR, const magma_int_t* ldvr, double* work,
                     const magma_int_t* lwork, magma_int_t* info) {
  magma_dgeev_m(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, wr, wi, VL, *ldvl, VR,
                *ldvr, work, *lwork, info);
}

void magmaf_cgeev_m_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaFloatComplex_ptr A,
                     const magma_int_t* lda, magmaFloatComplex* w, magmaFloatComplex_ptr VL,
                     const magma_int_t* ldvl, magmaFloatComplex_ptr VR, const magma_int_t* ldvr,
                     magmaFloatComplex* work, const magma_int_t* lwork, float* rwork, magma_int_t* info) {
  magma_cgeev_m(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, w, VL, *ldvl, VR,
                *ldvr, work, *lwork, rwork, info);
}

void magmaf_zgeev_m_(const char* jobvl, const char* jobvr, const magma_int_t* n, magmaDoubleComplex_ptr A,
                     const magma_int_t* lda, magmaDoubleComplex* w, magmaDoubleComplex_ptr VL,
                     const magma_int_t* ldvl, magmaDoubleComplex_ptr VR, const magma_int_t* ldvr,
                     magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork, magma_int_t* info) {
  magma_zgeev_m(option<magma_vec_t>(*jobvl), option<magma_vec_t>(*jobvr), *n, A, *lda, w, VL, *ldvl, VR,
                *ldvr, work, *lwork, rwork, info);
}

void magmaf_ssyevd_(const char* jobz, const char* uplo, const magma_int_t* n, magmaFloat_ptr A,
                    const magma_int_t* lda, float* w, float* work, const magma_int_t* lwork,
                    magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_ssyevd(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork, iwork,
               *liwork, info);
}

void magmaf_dsyevd_(const char* jobz, const char* uplo, const magma_int_t* n, magmaDouble_ptr A,
                    const magma_int_t* lda, double* w, double* work, const magma_int_t* lwork,
                    magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_dsyevd(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork, iwork,
               *liwork, info);
}

void magmaf_cheevd_(const char* jobz, const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, float* w, magmaFloatComplex* work, const magma_int_t* lwork,
                    float* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                    magma_int_t* info) {
  magma_cheevd(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork, rwork,
               *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_(const char* jobz, const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A,
                    const magma_int_t* lda, double* w, magmaDoubleComplex* work, const magma_int_t* lwork,
                    double* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                    magma_int_t* info) {
  magma_zheevd(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork, rwork,
               *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevd_gpu_(const char* jobz, const char* uplo, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, float* w, float* wA, const magma_int_t* ldwa, float* work,
                        const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                        magma_int_t* info) {
  magma_ssyevd_gpu(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, *A, *lda, w, wA, *ldwa, work,
                   *lwork, iwork, *liwork, info);
}

void magmaf_dsyevd_gpu_(const char* jobz, const char* uplo, const magma_int_t* n, magmaDouble_ptr const* A,
                        const magma_int_t* lda, double* w, double* wA, const magma_int_t* ldwa, double* work,
                        const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                        magma_int_t* info) {
  magma_dsyevd_gpu(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, *A, *lda, w, wA, *ldwa, work,
                   *lwork, iwork, *liwork, info);
}

void magmaf_cheevd_gpu_(const char* jobz, const char* uplo, const magma_int_t* n,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda, float* w,
                        magmaFloatComplex* wA, const magma_int_t* ldwa, magmaFloatComplex* work,
                        const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                        const magma_int_t* liwork, magma_int_t* info) {
  magma_cheevd_gpu(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, *A, *lda, w, wA, *ldwa, work,
                   *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_gpu_(const char* jobz, const char* uplo, const magma_int_t* n,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda, double* w,
                        magmaDoubleComplex* wA, const magma_int_t* ldwa, magmaDoubleComplex* work,
                        const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork,
                        magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_zheevd_gpu(option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, *A, *lda, w, wA, *ldwa, work,
                   *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                     magmaFloat_ptr A, const magma_int_t* lda, const float* vl, const float* vu,
                     const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w, float* work,
                     const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_ssyevdx(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo), *n, A,
                *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevdx_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                     magmaDouble_ptr A, const magma_int_t* lda, const double* vl, const double* vu,
                     const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w, double* work,
                     const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_dsyevdx(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo), *n, A,
                *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevdx_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                     magmaFloatComplex_ptr A, const magma_int_t* lda, const float* vl, const float* vu,
                     const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w,
                     magmaFloatComplex* work, const magma_int_t* lwork, float* rwork,
                     const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_cheevdx(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo), *n, A,
                *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                     magmaDoubleComplex_ptr A, const magma_int_t* lda, const double* vl, const double* vu,
                     const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                     magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork,
                     const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_zheevdx(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo), *n, A,
                *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_2stage_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                            magmaFloat_ptr A, const magma_int_t* lda, const float* vl, const float* vu,
                            const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w,
                            float* work, const magma_int_t* lwork, magma_int_t* iwork,
                            const magma_int_t* liwork, magma_int_t* info) {
  magma_ssyevdx_2stage(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                       *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevdx_2stage_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                            magmaDouble_ptr A, const magma_int_t* lda, const double* vl, const double* vu,
                            const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                            double* work, const magma_int_t* lwork, magma_int_t* iwork,
                            const magma_int_t* liwork, magma_int_t* info) {
  magma_dsyevdx_2stage(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                       *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevdx_2stage_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                            magmaFloatComplex_ptr A, const magma_int_t* lda, const float* vl, const float* vu,
                            const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w,
                            magmaFloatComplex* work, const magma_int_t* lwork, float* rwork,
                            const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                            magma_int_t* info) {
  magma_cheevdx_2stage(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                       *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork,
                       info);
}

void magmaf_zheevdx_2stage_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                            magmaDoubleComplex_ptr A, const magma_int_t* lda, const double* vl,
                            const double* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                            double* w, magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork,
                            const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                            magma_int_t* info) {
  magma_zheevdx_2stage(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                       *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork, *lrwork, iwork, *liwork,
                       info);
}

void magmaf_ssyevdx_gpu_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                         magmaFloat_ptr const* A, const magma_int_t* lda, const float* vl, const float* vu,
                         const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w, float* wA,
                         const magma_int_t* ldwa, float* work, const magma_int_t* lwork, magma_int_t* iwork,
                         const magma_int_t* liwork, magma_int_t* info) {
  magma_ssyevdx_gpu(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                    *n, *A, *lda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsyevdx_gpu_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                         magmaDouble_ptr const* A, const magma_int_t* lda, const double* vl, const double* vu,
                         const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                         double* wA, const magma_int_t* ldwa, double* work, const magma_int_t* lwork,
                         magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_dsyevdx_gpu(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                    *n, *A, *lda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work, *lwork, iwork, *liwork, info);
}

void magmaf_cheevdx_gpu_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                         magmaFloatComplex_ptr const* A, const magma_int_t* lda, const float* vl,
                         const float* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                         float* w, magmaFloatComplex* wA, const magma_int_t* ldwa, magmaFloatComplex* work,
                         const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork,
                         magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_cheevdx_gpu(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                    *n, *A, *lda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work, *lwork, rwork, *lrwork, iwork,
                    *liwork, info);
}

void magmaf_zheevdx_gpu_(const char* jobz, const char* range, const char* uplo, const magma_int_t* n,
                         magmaDoubleComplex_ptr const* A, const magma_int_t* lda, const double* vl,
                         const double* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                         double* w, magmaDoubleComplex* wA, const magma_int_t* ldwa, magmaDoubleComplex* work,
                         const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork,
                         magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_zheevdx_gpu(option<magma_vec_t>(*jobz), option<magma_range_t>(*range), option<magma_uplo_t>(*uplo),
                    *n, *A, *lda, *vl, *vu, *il, *iu, mout, w, wA, *ldwa, work, *lwork, rwork, *lrwork, iwork,
                    *liwork, info);
}

void magmaf_ssygst_(const magma_int_t* itype, const char* uplo, const magma_int_t* n, magmaFloat_ptr A,
                    const magma_int_t* lda, magmaFloat_const_ptr B, const magma_int_t* ldb,
                    magma_int_t* info) {
  magma_ssygst(*itype, option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_dsygst_(const magma_int_t* itype, const char* uplo, const magma_int_t* n, magmaDouble_ptr A,
                    const magma_int_t* lda, magmaDouble_const_ptr B, const magma_int_t* ldb,
                    magma_int_t* info) {
  magma_dsygst(*itype, option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_chegst_(const magma_int_t* itype, const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, magmaFloatComplex_const_ptr B, const magma_int_t* ldb,
                    magma_int_t* info) {
  magma_chegst(*itype, option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_zhegst_(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
                    magmaDoubleComplex_ptr A, const magma_int_t* lda, magmaDoubleComplex_const_ptr B,
                    const magma_int_t* ldb, magma_int_t* info) {
  magma_zhegst(*itype, option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, info);
}

void magmaf_ssygst_gpu_(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
                        magmaFloat_ptr const* A, const magma_int_t* lda, magmaFloat_const_ptr const* B,
                        const magma_int_t* ldb, magma_int_t* info) {
  magma_ssygst_gpu(*itype, option<magma_uplo_t>(*uplo), *n, *A, *lda, *B, *ldb, info);
}

void magmaf_dsygst_gpu_(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
                        magmaDouble_ptr const* A, const magma_int_t* lda, magmaDouble_const_ptr const* B,
                        const magma_int_t* ldb, magma_int_t* info) {
  magma_dsygst_gpu(*itype, option<magma_uplo_t>(*uplo), *n, *A, *lda, *B, *ldb, info);
}

void magmaf_chegst_gpu_(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda,
                        magmaFloatComplex_const_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_chegst_gpu(*itype, option<magma_uplo_t>(*uplo), *n, *A, *lda, *B, *ldb, info);
}

void magmaf_zhegst_gpu_(const magma_int_t* itype, const char* uplo, const magma_int_t* n,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda,
                        magmaDoubleComplex_const_ptr const* B, const magma_int_t* ldb, magma_int_t* info) {
  magma_zhegst_gpu(*itype, option<magma_uplo_t>(*uplo), *n, *A, *lda, *B, *ldb, info);
}

void magmaf_ssygvd_(const magma_int_t* itype, const char* jobz, const char* uplo, const magma_int_t* n,
                    magmaFloat_ptr A, const magma_int_t* lda, magmaFloat_ptr B, const magma_int_t* ldb,
                    float* w, float* work, const magma_int_t* lwork, magma_int_t* iwork,
                    const magma_int_t* liwork, magma_int_t* info) {
  magma_ssygvd(*itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, w, work,
               *lwork, iwork, *liwork, info);
}

void magmaf_dsygvd_(const magma_int_t* itype, const char* jobz, const char* uplo, const magma_int_t* n,
                    magmaDouble_ptr A, const magma_int_t* lda, magmaDouble_ptr B, const magma_int_t* ldb,
                    double* w, double* work, const magma_int_t* lwork, magma_int_t* iwork,
                    const magma_int_t* liwork, magma_int_t* info) {
  magma_dsygvd(*itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, w, work,
               *lwork, iwork, *liwork, info);
}

void magmaf_chegvd_(const magma_int_t* itype, const char* jobz, const char* uplo, const magma_int_t* n,
                    magmaFloatComplex_ptr A, const magma_int_t* lda, magmaFloatComplex_ptr B,
                    const magma_int_t* ldb, float* w, magmaFloatComplex* work, const magma_int_t* lwork,
                    float* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                    magma_int_t* info) {
  magma_chegvd(*itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, w, work,
               *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvd_(const magma_int_t* itype, const char* jobz, const char* uplo, const magma_int_t* n,
                    magmaDoubleComplex_ptr A, const magma_int_t* lda, magmaDoubleComplex_ptr B,
                    const magma_int_t* ldb, double* w, magmaDoubleComplex* work, const magma_int_t* lwork,
                    double* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                    magma_int_t* info) {
  magma_zhegvd(*itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, w, work,
               *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                     const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda, magmaFloat_ptr B,
                     const magma_int_t* ldb, const float* vl, const float* vu, const magma_int_t* il,
                     const magma_int_t* iu, magma_int_t* mout, float* w, float* work,
                     const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_ssygvdx(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                iwork, *liwork, info);
}

void magmaf_dsygvdx_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                     const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda, magmaDouble_ptr B,
                     const magma_int_t* ldb, const double* vl, const double* vu, const magma_int_t* il,
                     const magma_int_t* iu, magma_int_t* mout, double* w, double* work,
                     const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_dsygvdx(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                iwork, *liwork, info);
}

void magmaf_chegvdx_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                     const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                     magmaFloatComplex_ptr B, const magma_int_t* ldb, const float* vl, const float* vu,
                     const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w,
                     magmaFloatComplex* work, const magma_int_t* lwork, float* rwork,
                     const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_chegvdx(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                     const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                     magmaDoubleComplex_ptr B, const magma_int_t* ldb, const double* vl, const double* vu,
                     const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                     magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork,
                     const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                     magma_int_t* info) {
  magma_zhegvdx(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_2stage_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                            const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda, magmaFloat_ptr B,
                            const magma_int_t* ldb, const float* vl, const float* vu, const magma_int_t* il,
                            const magma_int_t* iu, magma_int_t* mout, float* w, float* work,
                            const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                            magma_int_t* info) {
  magma_ssygvdx_2stage(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                       option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                       *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_2stage_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                            const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                            magmaDouble_ptr B, const magma_int_t* ldb, const double* vl, const double* vu,
                            const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                            double* work, const magma_int_t* lwork, magma_int_t* iwork,
                            const magma_int_t* liwork, magma_int_t* info) {
  magma_dsygvdx_2stage(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                       option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                       *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_2stage_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                            const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                            magmaFloatComplex_ptr B, const magma_int_t* ldb, const float* vl, const float* vu,
                            const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w,
                            magmaFloatComplex* work, const magma_int_t* lwork, float* rwork,
                            const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                            magma_int_t* info) {
  magma_chegvdx_2stage(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                       option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                       *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_2stage_(const magma_int_t* itype, const char* jobz, const char* range, const char* uplo,
                            const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                            magmaDoubleComplex_ptr B, const magma_int_t* ldb, const double* vl,
                            const double* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                            double* w, magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork,
                            const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                            magma_int_t* info) {
  magma_zhegvdx_2stage(*itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                       option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                       *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevd_m_(const magma_int_t* ngpu, const char* jobz, const char* uplo, const magma_int_t* n,
                      magmaFloat_ptr A, const magma_int_t* lda, float* w, float* work,
                      const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                      magma_int_t* info) {
  magma_ssyevd_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork,
                 iwork, *liwork, info);
}

void magmaf_dsyevd_m_(const magma_int_t* ngpu, const char* jobz, const char* uplo, const magma_int_t* n,
                      magmaDouble_ptr A, const magma_int_t* lda, double* w, double* work,
                      const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                      magma_int_t* info) {
  magma_dsyevd_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork,
                 iwork, *liwork, info);
}

void magmaf_cheevd_m_(const magma_int_t* ngpu, const char* jobz, const char* uplo, const magma_int_t* n,
                      magmaFloatComplex_ptr A, const magma_int_t* lda, float* w, magmaFloatComplex* work,
                      const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                      const magma_int_t* liwork, magma_int_t* info) {
  magma_cheevd_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork,
                 rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevd_m_(const magma_int_t* ngpu, const char* jobz, const char* uplo, const magma_int_t* n,
                      magmaDoubleComplex_ptr A, const magma_int_t* lda, double* w, magmaDoubleComplex* work,
                      const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                      const magma_int_t* liwork, magma_int_t* info) {
  magma_zheevd_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, w, work, *lwork,
                 rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                       const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda, const float* vl,
                       const float* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                       float* w, float* work, const magma_int_t* lwork, magma_int_t* iwork,
                       const magma_int_t* liwork, magma_int_t* info) {
  magma_ssyevdx_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork,
                  *liwork, info);
}

void magmaf_dsyevdx_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                       const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda, const double* vl,
                       const double* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                       double* w, double* work, const magma_int_t* lwork, magma_int_t* iwork,
                       const magma_int_t* liwork, magma_int_t* info) {
  magma_dsyevdx_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, iwork,
                  *liwork, info);
}

void magmaf_cheevdx_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                       const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda, const float* vl,
                       const float* vu, const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout,
                       float* w, magmaFloatComplex* work, const magma_int_t* lwork, float* rwork,
                       const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                       magma_int_t* info) {
  magma_cheevdx_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork,
                  *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                       const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                       const double* vl, const double* vu, const magma_int_t* il, const magma_int_t* iu,
                       magma_int_t* mout, double* w, magmaDoubleComplex* work, const magma_int_t* lwork,
                       double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                       const magma_int_t* liwork, magma_int_t* info) {
  magma_zheevdx_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork, rwork,
                  *lrwork, iwork, *liwork, info);
}

void magmaf_ssyevdx_2stage_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                              const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda, const float* vl,
                              const float* vu, const magma_int_t* il, const magma_int_t* iu,
                              magma_int_t* mout, float* w, float* work, const magma_int_t* lwork,
                              magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_ssyevdx_2stage_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                         iwork, *liwork, info);
}

void magmaf_dsyevdx_2stage_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                              const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                              const double* vl, const double* vu, const magma_int_t* il,
                              const magma_int_t* iu, magma_int_t* mout, double* w, double* work,
                              const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                              magma_int_t* info) {
  magma_dsyevdx_2stage_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                         iwork, *liwork, info);
}

void magmaf_cheevdx_2stage_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                              const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                              const float* vl, const float* vu, const magma_int_t* il, const magma_int_t* iu,
                              magma_int_t* mout, float* w, magmaFloatComplex* work, const magma_int_t* lwork,
                              float* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                              const magma_int_t* liwork, magma_int_t* info) {
  magma_cheevdx_2stage_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                         rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zheevdx_2stage_m_(const magma_int_t* ngpu, const char* jobz, const char* range, const char* uplo,
                              const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                              const double* vl, const double* vu, const magma_int_t* il,
                              const magma_int_t* iu, magma_int_t* mout, double* w, magmaDoubleComplex* work,
                              const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork,
                              magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_zheevdx_2stage_m(*ngpu, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, *vl, *vu, *il, *iu, mout, w, work, *lwork,
                         rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvd_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* uplo,
                      const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda, magmaFloat_ptr B,
                      const magma_int_t* ldb, float* w, float* work, const magma_int_t* lwork,
                      magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_ssygvd_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb,
                 w, work, *lwork, iwork, *liwork, info);
}

void magmaf_dsygvd_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* uplo,
                      const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda, magmaDouble_ptr B,
                      const magma_int_t* ldb, double* w, double* work, const magma_int_t* lwork,
                      magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_dsygvd_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb,
                 w, work, *lwork, iwork, *liwork, info);
}

void magmaf_chegvd_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* uplo,
                      const magma_int_t* n, magmaFloatComplex_ptr A, const magma_int_t* lda,
                      magmaFloatComplex_ptr B, const magma_int_t* ldb, float* w, magmaFloatComplex* work,
                      const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                      const magma_int_t* liwork, magma_int_t* info) {
  magma_chegvd_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb,
                 w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvd_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* uplo,
                      const magma_int_t* n, magmaDoubleComplex_ptr A, const magma_int_t* lda,
                      magmaDoubleComplex_ptr B, const magma_int_t* ldb, double* w, magmaDoubleComplex* work,
                      const magma_int_t* lwork, double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                      const magma_int_t* liwork, magma_int_t* info) {
  magma_zhegvd_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb,
                 w, work, *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* range,
                       const char* uplo, const magma_int_t* n, magmaFloat_ptr A, const magma_int_t* lda,
                       magmaFloat_ptr B, const magma_int_t* ldb, const float* vl, const float* vu,
                       const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, float* w, float* work,
                       const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                       magma_int_t* info) {
  magma_ssygvdx_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                  *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* range,
                       const char* uplo, const magma_int_t* n, magmaDouble_ptr A, const magma_int_t* lda,
                       magmaDouble_ptr B, const magma_int_t* ldb, const double* vl, const double* vu,
                       const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                       double* work, const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                       magma_int_t* info) {
  magma_dsygvdx_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                  *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* range,
                       const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr A,
                       const magma_int_t* lda, magmaFloatComplex_ptr B, const magma_int_t* ldb,
                       const float* vl, const float* vu, const magma_int_t* il, const magma_int_t* iu,
                       magma_int_t* mout, float* w, magmaFloatComplex* work, const magma_int_t* lwork,
                       float* rwork, const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                       magma_int_t* info) {
  magma_chegvdx_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                  *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz, const char* range,
                       const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr A,
                       const magma_int_t* lda, magmaDoubleComplex_ptr B, const magma_int_t* ldb,
                       const double* vl, const double* vu, const magma_int_t* il, const magma_int_t* iu,
                       magma_int_t* mout, double* w, magmaDoubleComplex* work, const magma_int_t* lwork,
                       double* rwork, const magma_int_t* lrwork, magma_int_t* iwork,
                       const magma_int_t* liwork, magma_int_t* info) {
  magma_zhegvdx_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                  option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                  *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_ssygvdx_2stage_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz,
                              const char* range, const char* uplo, const magma_int_t* n, magmaFloat_ptr A,
                              const magma_int_t* lda, magmaFloat_ptr B, const magma_int_t* ldb,
                              const float* vl, const float* vu, const magma_int_t* il, const magma_int_t* iu,
                              magma_int_t* mout, float* w, float* work, const magma_int_t* lwork,
                              magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_ssygvdx_2stage_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                         *lwork, iwork, *liwork, info);
}

void magmaf_dsygvdx_2stage_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz,
                              const char* range, const char* uplo, const magma_int_t* n, magmaDouble_ptr A,
                              const magma_int_t* lda, magmaDouble_ptr B, const magma_int_t* ldb,
                              const double* vl, const double* vu, const magma_int_t* il,
                              const magma_int_t* iu, magma_int_t* mout, double* w, double* work,
                              const magma_int_t* lwork, magma_int_t* iwork, const magma_int_t* liwork,
                              magma_int_t* info) {
  magma_dsygvdx_2stage_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                         *lwork, iwork, *liwork, info);
}

void magmaf_chegvdx_2stage_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz,
                              const char* range, const char* uplo, const magma_int_t* n,
                              magmaFloatComplex_ptr A, const magma_int_t* lda, magmaFloatComplex_ptr B,
                              const magma_int_t* ldb, const float* vl, const float* vu, const magma_int_t* il,
                              const magma_int_t* iu, magma_int_t* mout, float* w, magmaFloatComplex* work,
                              const magma_int_t* lwork, float* rwork, const magma_int_t* lrwork,
                              magma_int_t* iwork, const magma_int_t* liwork, magma_int_t* info) {
  magma_chegvdx_2stage_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                         *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_zhegvdx_2stage_m_(const magma_int_t* ngpu, const magma_int_t* itype, const char* jobz,
                              const char* range, const char* uplo, const magma_int_t* n,
                              magmaDoubleComplex_ptr A, const magma_int_t* lda, magmaDoubleComplex_ptr B,
                              const magma_int_t* ldb, const double* vl, const double* vu,
                              const magma_int_t* il, const magma_int_t* iu, magma_int_t* mout, double* w,
                              magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork,
                              const magma_int_t* lrwork, magma_int_t* iwork, const magma_int_t* liwork,
                              magma_int_t* info) {
  magma_zhegvdx_2stage_m(*ngpu, *itype, option<magma_vec_t>(*jobz), option<magma_range_t>(*range),
                         option<magma_uplo_t>(*uplo), *n, A, *lda, B, *ldb, *vl, *vu, *il, *iu, mout, w, work,
                         *lwork, rwork, *lrwork, iwork, *liwork, info);
}

void magmaf_sgesvd_(const char* jobu, const char* jobvt, const magma_int_t* m, const magma_int_t* n,
                    magmaFloat_ptr A, const magma_int_t* lda, float* s, float* U, const magma_int_t* ldu,
                    float* VT, const magma_int_t* ldvt, float* work, const magma_int_t* lwork,
                    magma_int_t* info) {
  magma_sgesvd(option<magma_vec_t>(*jobu), option<magma_vec_t>(*jobvt), *m, *n, A, *lda, s, U, *ldu, VT,
               *ldvt, work, *lwork, info);
}

void magmaf_dgesvd_(const char* jobu, const char* jobvt, const magma_int_t* m, const magma_int_t* n,
                    magmaDouble_ptr A, const magma_int_t* lda, double* s, double* U, const magma_int_t* ldu,
                    double* VT, const magma_int_t* ldvt, double* work, const magma_int_t* lwork,
                    magma_int_t* info) {
  magma_dgesvd(option<magma_vec_t>(*jobu), option<magma_vec_t>(*jobvt), *m, *n, A, *lda, s, U, *ldu, VT,
               *ldvt, work, *lwork, info);
}

void magmaf_cgesvd_(const char* jobu, const char* jobvt, const magma_int_t* m, const magma_int_t* n,
                    magmaFloatComplex_ptr A, const magma_int_t* lda, float* s, magmaFloatComplex* U,
                    const magma_int_t* ldu, magmaFloatComplex* VT, const magma_int_t* ldvt,
                    magmaFloatComplex* work, const magma_int_t* lwork, float* rwork, magma_int_t* info) {
  magma_cgesvd(option<magma_vec_t>(*jobu), option<magma_vec_t>(*jobvt), *m, *n, A, *lda, s, U, *ldu, VT,
               *ldvt, work, *lwork, rwork, info);
}

void magmaf_zgesvd_(const char* jobu, const char* jobvt, const magma_int_t* m, const magma_int_t* n,
                    magmaDoubleComplex_ptr A, const magma_int_t* lda, double* s, magmaDoubleComplex* U,
                    const magma_int_t* ldu, magmaDoubleComplex* VT, const magma_int_t* ldvt,
                    magmaDoubleComplex* work, const magma_int_t* lwork, double* rwork, magma_int_t* info) {
  magma_zgesvd(option<magma_vec_t>(*jobu), option<magma_vec_t>(*jobvt), *m, *n, A, *lda, s, U, *ldu, VT,
               *ldvt, work, *lwork, rwork, info);
}

void magmaf_sgesdd_(const char* jobz, const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr A,
                    const magma_int_t* lda, float* s, float* U, const magma_int_t* ldu, float* VT,
                    const magma_int_t* ldvt, float* work, const magma_int_t* lwork, magma_int_t* iwork,
                    magma_int_t* info) {
  magma_sgesdd(option<magma_vec_t>(*jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, iwork, info);
}

void magmaf_dgesdd_(const char* jobz, const magma_int_t* m, const magma_int_t* n, magmaDouble_ptr A,
                    const magma_int_t* lda, double* s, double* U, const magma_int_t* ldu, double* VT,
                    const magma_int_t* ldvt, double* work, const magma_int_t* lwork, magma_int_t* iwork,
                    magma_int_t* info) {
  magma_dgesdd(option<magma_vec_t>(*jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, iwork, info);
}

void magmaf_cgesdd_(const char* jobz, const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_ptr A,
                    const magma_int_t* lda, float* s, magmaFloatComplex* U, const magma_int_t* ldu,
                    magmaFloatComplex* VT, const magma_int_t* ldvt, magmaFloatComplex* work,
                    const magma_int_t* lwork, float* rwork, magma_int_t* iwork, magma_int_t* info) {
  magma_cgesdd(option<magma_vec_t>(*jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, rwork, iwork,
               info);
}

void magmaf_zgesdd_(const char* jobz, const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_ptr A,
                    const magma_int_t* lda, double* s, magmaDoubleComplex* U, const magma_int_t* ldu,
                    magmaDoubleComplex* VT, const magma_int_t* ldvt, magmaDoubleComplex* work,
                    const magma_int_t* lwork, double* rwork, magma_int_t* iwork, magma_int_t* info) {
  magma_zgesdd(option<magma_vec_t>(*jobz), *m, *n, A, *lda, s, U, *ldu, VT, *ldvt, work, *lwork, rwork, iwork,
               info);
}

magma_int_t magmaf_get_sgetrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_sgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_dgetrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_dgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_cgetrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_cgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_zgetrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_zgetrf_nb(*m, *n);
}

magma_int_t magmaf_get_sgeqrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_sgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_dgeqrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_dgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_cgeqrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_cgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_zgeqrf_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_zgeqrf_nb(*m, *n);
}

magma_int_t magmaf_get_sgeqp3_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_sgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_dgeqp3_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_dgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_cgeqp3_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_cgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_zgeqp3_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_zgeqp3_nb(*m, *n);
}

magma_int_t magmaf_get_sgesvd_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_sgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_dgesvd_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_dgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_cgesvd_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_cgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_zgesvd_nb_(const magma_int_t* m, const magma_int_t* n) {
  return magma_get_zgesvd_nb(*m, *n);
}

magma_int_t magmaf_get_spotrf_nb_(const magma_int_t* n) { return magma_get_spotrf_nb(*n); }

magma_int_t magmaf_get_dpotrf_nb_(const magma_int_t* n) { return magma_get_dpotrf_nb(*n); }

magma_int_t magmaf_get_cpotrf_nb_(const magma_int_t* n) { return magma_get_cpotrf_nb(*n); }

magma_int_t magmaf_get_zpotrf_nb_(const magma_int_t* n) { return magma_get_zpotrf_nb(*n); }

magma_int_t magmaf_get_sgetri_nb_(const magma_int_t* n) { return magma_get_sgetri_nb(*n); }

magma_int_t magmaf_get_dgetri_nb_(const magma_int_t* n) { return magma_get_dgetri_nb(*n); }

magma_int_t magmaf_get_cgetri_nb_(const magma_int_t* n) { return magma_get_cgetri_nb(*n); }

magma_int_t magmaf_get_zgetri_nb_(const magma_int_t* n) { return magma_get_zgetri_nb(*n); }

magma_int_t magmaf_get_ssytrd_nb_(const magma_int_t* n) { return magma_get_ssytrd_nb(*n); }

magma_int_t magmaf_get_dsytrd_nb_(const magma_int_t* n) { return magma_get_dsytrd_nb(*n); }

magma_int_t magmaf_get_chetrd_nb_(const magma_int_t* n) { return magma_get_chetrd_nb(*n); }

magma_int_t magmaf_get_zhetrd_nb_(const magma_int_t* n) { return magma_get_zhetrd_nb(*n); }

magma_int_t magmaf_get_ssytrf_nb_(const magma_int_t* n) { return magma_get_ssytrf_nb(*n); }

magma_int_t magmaf_get_dsytrf_nb_(const magma_int_t* n) { return magma_get_dsytrf_nb(*n); }

magma_int_t magmaf_get_chetrf_nb_(const magma_int_t* n) { return magma_get_chetrf_nb(*n); }

magma_int_t magmaf_get_zhetrf_nb_(const magma_int_t* n) { return magma_get_zhetrf_nb(*n); }

magma_int_t magmaf_get_ssytrf_nopiv_nb_(const magma_int_t* n) { return magma_get_ssytrf_nopiv_nb(*n); }

magma_int_t magmaf_get_dsytrf_nopiv_nb_(const magma_int_t* n) { return magma_get_dsytrf_nopiv_nb(*n); }

magma_int_t magmaf_get_chetrf_nopiv_nb_(const magma_int_t* n) { return magma_get_chetrf_nopiv_nb(*n); }

magma_int_t magmaf_get_zhetrf_nopiv_nb_(const magma_int_t* n) { return magma_get_zhetrf_nopiv_nb(*n); }

magma_int_t magmaf_get_sgehrd_nb_(const magma_int_t* n) { return magma_get_sgehrd_nb(*n); }

magma_int_t magmaf_get_dgehrd_nb_(const magma_int_t* n) { return magma_get_dgehrd_nb(*n); }

magma_int_t magmaf_get_cgehrd_nb_(const magma_int_t* n) { return magma_get_cgehrd_nb(*n); }

magma_int_t magmaf_get_zgehrd_nb_(const magma_int_t* n) { return magma_get_zgehrd_nb(*n); }

float magmaf_snrm2_(const magma_int_t* n, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                    magma_queue_t const* queue) {
  return magma_snrm2(*n, *x, *incx, *queue);
}

double magmaf_dnrm2_(const magma_int_t* n, magmaDouble_const_ptr const* x, const magma_int_t* incx,
                     magma_queue_t const* queue) {
  return magma_dnrm2(*n, *x, *incx, *queue);
}

float magmaf_scnrm2_(const magma_int_t* n, magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                     magma_queue_t const* queue) {
  return magma_scnrm2(*n, *x, *incx, *queue);
}

double magmaf_dznrm2_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                      magma_queue_t const* queue) {
  return magma_dznrm2(*n, *x, *incx, *queue);
}

float magmaf_sasum_(const magma_int_t* n, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                    magma_queue_t const* queue) {
  return magma_sasum(*n, *x, *incx, *queue);
}

double magmaf_dasum_(const magma_int_t* n, magmaDouble_const_ptr const* x, const magma_int_t* incx,
                     magma_queue_t const* queue) {
  return magma_dasum(*n, *x, *incx, *queue);
}

float magmaf_scasum_(const magma_int_t* n, magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                     magma_queue_t const* queue) {
  return magma_scasum(*n, *x, *incx, *queue);
}

double magmaf_dzasum_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                      magma_queue_t const* queue) {
  return magma_dzasum(*n, *x, *incx, *queue);
}

magma_int_t magmaf_isamax_(const magma_int_t* n, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                           magma_queue_t const* queue) {
  return magma_isamax(*n, *x, *incx, *queue);
}

magma_int_t magmaf_idamax_(const magma_int_t* n, magmaDouble_const_ptr const* x, const magma_int_t* incx,
                           magma_queue_t const* queue) {
  return magma_idamax(*n, *x, *incx, *queue);
}

magma_int_t magmaf_icamax_(const magma_int_t* n, magmaFloatComplex_const_ptr const* x,
                           const magma_int_t* incx, magma_queue_t const* queue) {
  return magma_icamax(*n, *x, *incx, *queue);
}

magma_int_t magmaf_izamax_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* x,
                           const magma_int_t* incx, magma_queue_t const* queue) {
  return magma_izamax(*n, *x, *incx, *queue);
}

magma_int_t magmaf_isamin_(const magma_int_t* n, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                           magma_queue_t const* queue) {
  return magma_isamin(*n, *x, *incx, *queue);
}

magma_int_t magmaf_idamin_(const magma_int_t* n, magmaDouble_const_ptr const* x, const magma_int_t* incx,
                           magma_queue_t const* queue) {
  return magma_idamin(*n, *x, *incx, *queue);
}

magma_int_t magmaf_icamin_(const magma_int_t* n, magmaFloatComplex_const_ptr const* x,
                           const magma_int_t* incx, magma_queue_t const* queue) {
  return magma_icamin(*n, *x, *incx, *queue);
}

magma_int_t magmaf_izamin_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* x,
                           const magma_int_t* incx, magma_queue_t const* queue) {
  return magma_izamin(*n, *x, *incx, *queue);
}

float magmaf_sdot_(const magma_int_t* n, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                   magmaFloat_const_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  return magma_sdot(*n, *x, *incx, *y, *incy, *queue);
}

double magmaf_ddot_(const magma_int_t* n, magmaDouble_const_ptr const* x, const magma_int_t* incx,
                    magmaDouble_const_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  return magma_ddot(*n, *x, *incx, *y, *incy, *queue);
}

void magmablasf_snrm2_cols_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* A,
                            const magma_int_t* lda, magmaFloat_ptr const* norms, magma_queue_t const* queue) {
  magmablas_snrm2_cols(*m, *n, *A, *lda, *norms, *queue);
}

void magmablasf_dnrm2_cols_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* A,
                            const magma_int_t* lda, magmaDouble_ptr const* norms,
                            magma_queue_t const* queue) {
  magmablas_dnrm2_cols(*m, *n, *A, *lda, *norms, *queue);
}

void magmablasf_scnrm2_cols_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr const* A,
                             const magma_int_t* lda, magmaFloat_ptr const* norms,
                             magma_queue_t const* queue) {
  magmablas_scnrm2_cols(*m, *n, *A, *lda, *norms, *queue);
}

void magmablasf_dznrm2_cols_(const magma_int_t* m, const magma_int_t* n,
                             magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                             magmaDouble_ptr const* norms, magma_queue_t const* queue) {
  magmablas_dznrm2_cols(*m, *n, *A, *lda, *norms, *queue);
}

float magmablasf_slange_(const char* norm, const magma_int_t* m, const magma_int_t* n,
                         magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* work,
                         const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_slange(option<magma_norm_t>(*norm), *m, *n, *A, *lda, *work, *lwork, *queue);
}

double magmablasf_dlange_(const char* norm, const magma_int_t* m, const magma_int_t* n,
                          magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* work,
                          const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_dlange(option<magma_norm_t>(*norm), *m, *n, *A, *lda, *work, *lwork, *queue);
}

float magmablasf_clange_(const char* norm, const magma_int_t* m, const magma_int_t* n,
                         magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                         magmaFloat_ptr const* work, const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_clange(option<magma_norm_t>(*norm), *m, *n, *A, *lda, *work, *lwork, *queue);
}

double magmablasf_zlange_(const char* norm, const magma_int_t* m, const magma_int_t* n,
                          magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                          magmaDouble_ptr const* work, const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_zlange(option<magma_norm_t>(*norm), *m, *n, *A, *lda, *work, *lwork, *queue);
}

float magmablasf_slansy_(const char* norm, const char* uplo, const magma_int_t* n,
                         magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* work,
                         const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_slansy(option<magma_norm_t>(*norm), option<magma_uplo_t>(*uplo), *n, *A, *lda, *work,
                          *lwork, *queue);
}

double magmablasf_dlansy_(const char* norm, const char* uplo, const magma_int_t* n,
                          magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* work,
                          const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_dlansy(option<magma_norm_t>(*norm), option<magma_uplo_t>(*uplo), *n, *A, *lda, *work,
                          *lwork, *queue);
}

float magmablasf_clansy_(const char* norm, const char* uplo, const magma_int_t* n,
                         magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                         magmaFloat_ptr const* work, const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_clansy(option<magma_norm_t>(*norm), option<magma_uplo_t>(*uplo), *n, *A, *lda, *work,
                          *lwork, *queue);
}

double magmablasf_zlansy_(const char* norm, const char* uplo, const magma_int_t* n,
                          magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                          magmaDouble_ptr const* work, const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_zlansy(option<magma_norm_t>(*norm), option<magma_uplo_t>(*uplo), *n, *A, *lda, *work,
                          *lwork, *queue);
}

float magmablasf_clanhe_(const char* norm, const char* uplo, const magma_int_t* n,
                         magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                         magmaFloat_ptr const* work, const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_clanhe(option<magma_norm_t>(*norm), option<magma_uplo_t>(*uplo), *n, *A, *lda, *work,
                          *lwork, *queue);
}

double magmablasf_zlanhe_(const char* norm, const char* uplo, const magma_int_t* n,
                          magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                          magmaDouble_ptr const* work, const magma_int_t* lwork, magma_queue_t const* queue) {
  return magmablas_zlanhe(option<magma_norm_t>(*norm), option<magma_uplo_t>(*uplo), *n, *A, *lda, *work,
                          *lwork, *queue);
}

void magmaf_init_() { magma_init(); }

void magmaf_finalize_() { magma_finalize(); }

void magmaf_version_(magma_int_t* major, magma_int_t* minor, magma_int_t* micro) {
  magma_version(major, minor, micro);
}

void magmaf_print_environment_() { magma_print_environment(); }

magma_int_t magmaf_num_gpus_() { return magma_num_gpus(); }

void magmaf_getdevice_(magma_device_t* device) { magma_getdevice(device); }

void magmaf_setdevice_(const magma_device_t* device) { magma_setdevice(*device); }

magma_int_t magmaf_getdevice_arch_() { return magma_getdevice_arch(); }

size_t magmaf_mem_size_(magma_queue_t const* queue) { return magma_mem_size(*queue); }

void magmaf_queue_create_(const magma_device_t* device, magma_queue_t* queue) {
  magma_queue_create(*device, queue);
}

void magmaf_queue_destroy_(magma_queue_t const* queue) { magma_queue_destroy(*queue); }

void magmaf_queue_sync_(magma_queue_t const* queue) { magma_queue_sync(*queue); }

magma_int_t magmaf_queue_get_device_(magma_queue_t const* queue) { return magma_queue_get_device(*queue); }

magma_int_t magmaf_malloc_(void** ptr, const magma_int_t* bytes) { return magma_malloc(ptr, *bytes); }

magma_int_t magmaf_malloc_cpu_(void** ptr, const magma_int_t* bytes) { return magma_malloc_cpu(ptr, *bytes); }

magma_int_t magmaf_malloc_pinned_(void** ptr, const magma_int_t* bytes) {
  return magma_malloc_pinned(ptr, *bytes);
}

magma_int_t magmaf_imalloc_(magma_int_t** ptr, const magma_int_t* count) {
  return magma_imalloc(ptr, *count);
}

magma_int_t magmaf_smalloc_(float** ptr, const magma_int_t* count) { return magma_smalloc(ptr, *count); }

magma_int_t magmaf_dmalloc_(double** ptr, const magma_int_t* count) { return magma_dmalloc(ptr, *count); }

magma_int_t magmaf_cmalloc_(magmaFloatComplex** ptr, const magma_int_t* count) {
  return magma_cmalloc(ptr, *count);
}

magma_int_t magmaf_zmalloc_(magmaDoubleComplex** ptr, const magma_int_t* count) {
  return magma_zmalloc(ptr, *count);
}

magma_int_t magmaf_imalloc_cpu_(magma_int_t** ptr, const magma_int_t* count) {
  return magma_imalloc_cpu(ptr, *count);
}

magma_int_t magmaf_smalloc_cpu_(float** ptr, const magma_int_t* count) {
  return magma_smalloc_cpu(ptr, *count);
}

magma_int_t magmaf_dmalloc_cpu_(double** ptr, const magma_int_t* count) {
  return magma_dmalloc_cpu(ptr, *count);
}

magma_int_t magmaf_cmalloc_cpu_(magmaFloatComplex** ptr, const magma_int_t* count) {
  return magma_cmalloc_cpu(ptr, *count);
}

magma_int_t magmaf_zmalloc_cpu_(magmaDoubleComplex** ptr, const magma_int_t* count) {
  return magma_zmalloc_cpu(ptr, *count);
}

magma_int_t magmaf_imalloc_pinned_(magma_int_t** ptr, const magma_int_t* count) {
  return magma_imalloc_pinned(ptr, *count);
}

magma_int_t magmaf_smalloc_pinned_(float** ptr, const magma_int_t* count) {
  return magma_smalloc_pinned(ptr, *count);
}

magma_int_t magmaf_dmalloc_pinned_(double** ptr, const magma_int_t* count) {
  return magma_dmalloc_pinned(ptr, *count);
}

magma_int_t magmaf_cmalloc_pinned_(magmaFloatComplex** ptr, const magma_int_t* count) {
  return magma_cmalloc_pinned(ptr, *count);
}

magma_int_t magmaf_zmalloc_pinned_(magmaDoubleComplex** ptr, const magma_int_t* count) {
  return magma_zmalloc_pinned(ptr, *count);
}

magma_int_t magmaf_free_(void* const* ptr) { return magma_free(*ptr); }

magma_int_t magmaf_free_cpu_(void* const* ptr) { return magma_free_cpu(*ptr); }

magma_int_t magmaf_free_pinned_(void* const* ptr) { return magma_free_pinned(*ptr); }

void magmaf_wtime_(double* time) { *time = magma_wtime(); }

void magmaf_sprint_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr A,
                    const magma_int_t* lda) {
  magma_sprint(*m, *n, A, *lda);
}

void magmaf_dprint_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr A,
                    const magma_int_t* lda) {
  magma_dprint(*m, *n, A, *lda);
}

void magmaf_cprint_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr A,
                    const magma_int_t* lda) {
  magma_cprint(*m, *n, A, *lda);
}

void magmaf_zprint_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr A,
                    const magma_int_t* lda) {
  magma_zprint(*m, *n, A, *lda);
}

void magmaf_sprint_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* A,
                        const magma_int_t* lda, magma_queue_t const* queue) {
  magma_sprint_gpu(*m, *n, *A, *lda, *queue);
}

void magmaf_dprint_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* A,
                        const magma_int_t* lda, magma_queue_t const* queue) {
  magma_dprint_gpu(*m, *n, *A, *lda, *queue);
}

void magmaf_cprint_gpu_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr const* A,
                        const magma_int_t* lda, magma_queue_t const* queue) {
  magma_cprint_gpu(*m, *n, *A, *lda, *queue);
}

void magmaf_zprint_gpu_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr const* A,
                        const magma_int_t* lda, magma_queue_t const* queue) {
  magma_zprint_gpu(*m, *n, *A, *lda, *queue);
}

void magmaf_saxpy_(const magma_int_t* n, const float* alpha, magmaFloat_const_ptr const* x,
                   const magma_int_t* incx, magmaFloat_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_saxpy(*n, *alpha, *x, *incx, *y, *incy, *queue);
}

void magmaf_daxpy_(const magma_int_t* n, const double* alpha, magmaDouble_const_ptr const* x,
                   const magma_int_t* incx, magmaDouble_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_daxpy(*n, *alpha, *x, *incx, *y, *incy, *queue);
}

void magmaf_caxpy_(const magma_int_t* n, const magmaFloatComplex* alpha, magmaFloatComplex_const_ptr const* x,
                   const magma_int_t* incx, magmaFloatComplex_ptr const* y, const magma_int_t* incy,
                   magma_queue_t const* queue) {
  magma_caxpy(*n, *alpha, *x, *incx, *y, *incy, *queue);
}

void magmaf_zaxpy_(const magma_int_t* n, const magmaDoubleComplex* alpha,
                   magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_zaxpy(*n, *alpha, *x, *incx, *y, *incy, *queue);
}

void magmaf_sscal_(const magma_int_t* n, const float* alpha, magmaFloat_ptr const* x, const magma_int_t* incx,
                   magma_queue_t const* queue) {
  magma_sscal(*n, *alpha, *x, *incx, *queue);
}

void magmaf_dscal_(const magma_int_t* n, const double* alpha, magmaDouble_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_dscal(*n, *alpha, *x, *incx, *queue);
}

void magmaf_cscal_(const magma_int_t* n, const magmaFloatComplex* alpha, magmaFloatComplex_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_cscal(*n, *alpha, *x, *incx, *queue);
}

void magmaf_zscal_(const magma_int_t* n, const magmaDoubleComplex* alpha, magmaDoubleComplex_ptr const* x,
                   const magma_int_t* incx, magma_queue_t const* queue) {
  magma_zscal(*n, *alpha, *x, *incx, *queue);
}

void magmaf_csscal_(const magma_int_t* n, const float* alpha, magmaFloatComplex_ptr const* x,
                    const magma_int_t* incx, magma_queue_t const* queue) {
  magma_csscal(*n, *alpha, *x, *incx, *queue);
}

void magmaf_zdscal_(const magma_int_t* n, const double* alpha, magmaDoubleComplex_ptr const* x,
                    const magma_int_t* incx, magma_queue_t const* queue) {
  magma_zdscal(*n, *alpha, *x, *incx, *queue);
}

void magmaf_scopy_(const magma_int_t* n, magmaFloat_const_ptr const* x, const magma_int_t* incx,
                   magmaFloat_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_scopy(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_dcopy_(const magma_int_t* n, magmaDouble_const_ptr const* x, const magma_int_t* incx,
                   magmaDouble_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_dcopy(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_ccopy_(const magma_int_t* n, magmaFloatComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaFloatComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_ccopy(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_zcopy_(const magma_int_t* n, magmaDoubleComplex_const_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_zcopy(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_sswap_(const magma_int_t* n, magmaFloat_ptr const* x, const magma_int_t* incx,
                   magmaFloat_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_sswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_dswap_(const magma_int_t* n, magmaDouble_ptr const* x, const magma_int_t* incx,
                   magmaDouble_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_dswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_cswap_(const magma_int_t* n, magmaFloatComplex_ptr const* x, const magma_int_t* incx,
                   magmaFloatComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_cswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_zswap_(const magma_int_t* n, magmaDoubleComplex_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magma_zswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmablasf_sswap_(const magma_int_t* n, magmaFloat_ptr const* x, const magma_int_t* incx,
                       magmaFloat_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_sswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmablasf_dswap_(const magma_int_t* n, magmaDouble_ptr const* x, const magma_int_t* incx,
                       magmaDouble_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_dswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmablasf_cswap_(const magma_int_t* n, magmaFloatComplex_ptr const* x, const magma_int_t* incx,
                       magmaFloatComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_cswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmablasf_zswap_(const magma_int_t* n, magmaDoubleComplex_ptr const* x, const magma_int_t* incx,
                       magmaDoubleComplex_ptr const* y, const magma_int_t* incy, magma_queue_t const* queue) {
  magmablas_zswap(*n, *x, *incx, *y, *incy, *queue);
}

void magmaf_srot_(const magma_int_t* n, magmaFloat_ptr const* x, const magma_int_t* incx,
                  magmaFloat_ptr const* y, const magma_int_t* incy, const float* c, const float* s,
                  magma_queue_t const* queue) {
  magma_srot(*n, *x, *incx, *y, *incy, *c, *s, *queue);
}

void magmaf_drot_(const magma_int_t* n, magmaDouble_ptr const* x, const magma_int_t* incx,
                  magmaDouble_ptr const* y, const magma_int_t* incy, const double* c, const double* s,
                  magma_queue_t const* queue) {
  magma_drot(*n, *x, *incx, *y, *incy, *c, *s, *queue);
}

void magmaf_crot_(const magma_int_t* n, magmaFloatComplex_ptr const* x, const magma_int_t* incx,
                  magmaFloatComplex_ptr const* y, const magma_int_t* incy, const float* c,
                  const magmaFloatComplex* s, magma_queue_t const* queue) {
  magma_crot(*n, *x, *incx, *y, *incy, *c, *s, *queue);
}

void magmaf_zrot_(const magma_int_t* n, magmaDoubleComplex_ptr const* x, const magma_int_t* incx,
                  magmaDoubleComplex_ptr const* y, const magma_int_t* incy, const double* c,
                  const magmaDoubleComplex* s, magma_queue_t const* queue) {
  magma_zrot(*n, *x, *incx, *y, *incy, *c, *s, *queue);
}

void magmaf_csrot_(const magma_int_t* n, magmaFloatComplex_ptr const* x, const magma_int_t* incx,
                   magmaFloatComplex_ptr const* y, const magma_int_t* incy, const float* c, const float* s,
                   magma_queue_t const* queue) {
  magma_csrot(*n, *x, *incx, *y, *incy, *c, *s, *queue);
}

void magmaf_zdrot_(const magma_int_t* n, magmaDoubleComplex_ptr const* x, const magma_int_t* incx,
                   magmaDoubleComplex_ptr const* y, const magma_int_t* incy, const double* c, const double* s,
                   magma_queue_t const* queue) {
  magma_zdrot(*n, *x, *incx, *y, *incy, *c, *s, *queue);
}

void magmaf_srotg_(magmaFloat_ptr const* a, magmaFloat_ptr const* b, magmaFloat_ptr const* c,
                   magmaFloat_ptr const* s, magma_queue_t const* queue) {
  magma_srotg(*a, *b, *c, *s, *queue);
}

void magmaf_drotg_(magmaDouble_ptr const* a, magmaDouble_ptr const* b, magmaDouble_ptr const* c,
                   magmaDouble_ptr const* s, magma_queue_t const* queue) {
  magma_drotg(*a, *b, *c, *s, *queue);
}

void magmaf_crotg_(magmaFloatComplex_ptr const* a, magmaFloatComplex_ptr const* b, magmaFloat_ptr const* c,
                   magmaFloatComplex_ptr const* s, magma_queue_t const* queue) {
  magma_crotg(*a, *b, *c, *s, *queue);
}

void magmaf_zrotg_(magmaDoubleComplex_ptr const* a, magmaDoubleComplex_ptr const* b, magmaDouble_ptr const* c,
                   magmaDoubleComplex_ptr const* s, magma_queue_t const* queue) {
  magma_zrotg(*a, *b, *c, *s, *queue);
}

void magmablasf_slacpy_(const char* uplo, const magma_int_t* m, const magma_int_t* n,
                        magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                        const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_slacpy(option<magma_uplo_t>(*uplo), *m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_dlacpy_(const char* uplo, const magma_int_t* m, const magma_int_t* n,
                        magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                        const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_dlacpy(option<magma_uplo_t>(*uplo), *m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_clacpy_(const char* uplo, const magma_int_t* m, const magma_int_t* n,
                        magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                        magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_clacpy(option<magma_uplo_t>(*uplo), *m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_zlacpy_(const char* uplo, const magma_int_t* m, const magma_int_t* n,
                        magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                        magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_zlacpy(option<magma_uplo_t>(*uplo), *m, *n, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_slaset_(const char* uplo, const magma_int_t* m, const magma_int_t* n, const float* offdiag,
                        const float* diag, magmaFloat_ptr const* A, const magma_int_t* lda,
                        magma_queue_t const* queue) {
  magmablas_slaset(option<magma_uplo_t>(*uplo), *m, *n, *offdiag, *diag, *A, *lda, *queue);
}

void magmablasf_dlaset_(const char* uplo, const magma_int_t* m, const magma_int_t* n, const double* offdiag,
                        const double* diag, magmaDouble_ptr const* A, const magma_int_t* lda,
                        magma_queue_t const* queue) {
  magmablas_dlaset(option<magma_uplo_t>(*uplo), *m, *n, *offdiag, *diag, *A, *lda, *queue);
}

void magmablasf_claset_(const char* uplo, const magma_int_t* m, const magma_int_t* n,
                        const magmaFloatComplex* offdiag, const magmaFloatComplex* diag,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_claset(option<magma_uplo_t>(*uplo), *m, *n, *offdiag, *diag, *A, *lda, *queue);
}

void magmablasf_zlaset_(const char* uplo, const magma_int_t* m, const magma_int_t* n,
                        const magmaDoubleComplex* offdiag, const magmaDoubleComplex* diag,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_zlaset(option<magma_uplo_t>(*uplo), *m, *n, *offdiag, *diag, *A, *lda, *queue);
}

void magmablasf_slascl_(const char* type, const magma_int_t* kl, const magma_int_t* ku, const float* cfrom,
                        const float* cto, const magma_int_t* m, const magma_int_t* n, magmaFloat_ptr const* A,
                        const magma_int_t* lda, magma_queue_t const* queue, magma_int_t* info) {
  magmablas_slascl(option<magma_uplo_t>(*type), *kl, *ku, *cfrom, *cto, *m, *n, *A, *lda, *queue, info);
}

void magmablasf_dlascl_(const char* type, const magma_int_t* kl, const magma_int_t* ku, const double* cfrom,
                        const double* cto, const magma_int_t* m, const magma_int_t* n,
                        magmaDouble_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue,
                        magma_int_t* info) {
  magmablas_dlascl(option<magma_uplo_t>(*type), *kl, *ku, *cfrom, *cto, *m, *n, *A, *lda, *queue, info);
}

void magmablasf_clascl_(const char* type, const magma_int_t* kl, const magma_int_t* ku, const float* cfrom,
                        const float* cto, const magma_int_t* m, const magma_int_t* n,
                        magmaFloatComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue,
                        magma_int_t* info) {
  magmablas_clascl(option<magma_uplo_t>(*type), *kl, *ku, *cfrom, *cto, *m, *n, *A, *lda, *queue, info);
}

void magmablasf_zlascl_(const char* type, const magma_int_t* kl, const magma_int_t* ku, const double* cfrom,
                        const double* cto, const magma_int_t* m, const magma_int_t* n,
                        magmaDoubleComplex_ptr const* A, const magma_int_t* lda, magma_queue_t const* queue,
                        magma_int_t* info) {
  magmablas_zlascl(option<magma_uplo_t>(*type), *kl, *ku, *cfrom, *cto, *m, *n, *A, *lda, *queue, info);
}

void magmablasf_slascl2_(const char* type, const magma_int_t* m, const magma_int_t* n,
                         magmaFloat_const_ptr const* D, magmaFloat_ptr const* A, const magma_int_t* lda,
                         magma_queue_t const* queue, magma_int_t* info) {
  magmablas_slascl2(option<magma_uplo_t>(*type), *m, *n, *D, *A, *lda, *queue, info);
}

void magmablasf_dlascl2_(const char* type, const magma_int_t* m, const magma_int_t* n,
                         magmaDouble_const_ptr const* D, magmaDouble_ptr const* A, const magma_int_t* lda,
                         magma_queue_t const* queue, magma_int_t* info) {
  magmablas_dlascl2(option<magma_uplo_t>(*type), *m, *n, *D, *A, *lda, *queue, info);
}

void magmablasf_clascl2_(const char* type, const magma_int_t* m, const magma_int_t* n,
                         magmaFloat_const_ptr const* D, magmaFloatComplex_ptr const* A,
                         const magma_int_t* lda, magma_queue_t const* queue, magma_int_t* info) {
  magmablas_clascl2(option<magma_uplo_t>(*type), *m, *n, *D, *A, *lda, *queue, info);
}

void magmablasf_zlascl2_(const char* type, const magma_int_t* m, const magma_int_t* n,
                         magmaDouble_const_ptr const* D, magmaDoubleComplex_ptr const* A,
                         const magma_int_t* lda, magma_queue_t const* queue, magma_int_t* info) {
  magmablas_zlascl2(option<magma_uplo_t>(*type), *m, *n, *D, *A, *lda, *queue, info);
}

void magmablasf_sgeadd_(const magma_int_t* m, const magma_int_t* n, const float* alpha,
                        magmaFloat_const_ptr const* A, const magma_int_t* lda, magmaFloat_ptr const* B,
                        const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_sgeadd(*m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_dgeadd_(const magma_int_t* m, const magma_int_t* n, const double* alpha,
                        magmaDouble_const_ptr const* A, const magma_int_t* lda, magmaDouble_ptr const* B,
                        const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_dgeadd(*m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_cgeadd_(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                        magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                        magmaFloatComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_cgeadd(*m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_zgeadd_(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                        magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                        magmaDoubleComplex_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_zgeadd(*m, *n, *alpha, *A, *lda, *B, *ldb, *queue);
}

void magmablasf_sgeadd2_(const magma_int_t* m, const magma_int_t* n, const float* alpha,
                         magmaFloat_const_ptr const* A, const magma_int_t* lda, const float* beta,
                         magmaFloat_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_sgeadd2(*m, *n, *alpha, *A, *lda, *beta, *B, *ldb, *queue);
}

void magmablasf_dgeadd2_(const magma_int_t* m, const magma_int_t* n, const double* alpha,
                         magmaDouble_const_ptr const* A, const magma_int_t* lda, const double* beta,
                         magmaDouble_ptr const* B, const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_dgeadd2(*m, *n, *alpha, *A, *lda, *beta, *B, *ldb, *queue);
}

void magmablasf_cgeadd2_(const magma_int_t* m, const magma_int_t* n, const magmaFloatComplex* alpha,
                         magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                         const magmaFloatComplex* beta, magmaFloatComplex_ptr const* B,
                         const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_cgeadd2(*m, *n, *alpha, *A, *lda, *beta, *B, *ldb, *queue);
}

void magmablasf_zgeadd2_(const magma_int_t* m, const magma_int_t* n, const magmaDoubleComplex* alpha,
                         magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                         const magmaDoubleComplex* beta, magmaDoubleComplex_ptr const* B,
                         const magma_int_t* ldb, magma_queue_t const* queue) {
  magmablas_zgeadd2(*m, *n, *alpha, *A, *lda, *beta, *B, *ldb, *queue);
}

void magmablasf_ssymmetrize_(const char* uplo, const magma_int_t* n, magmaFloat_ptr const* A,
                             const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_ssymmetrize(option<magma_uplo_t>(*uplo), *n, *A, *lda, *queue);
}

void magmablasf_dsymmetrize_(const char* uplo, const magma_int_t* n, magmaDouble_ptr const* A,
                             const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_dsymmetrize(option<magma_uplo_t>(*uplo), *n, *A, *lda, *queue);
}

void magmablasf_csymmetrize_(const char* uplo, const magma_int_t* n, magmaFloatComplex_ptr const* A,
                             const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_csymmetrize(option<magma_uplo_t>(*uplo), *n, *A, *lda, *queue);
}

void magmablasf_zsymmetrize_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                             const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_zsymmetrize(option<magma_uplo_t>(*uplo), *n, *A, *lda, *queue);
}

void magmablasf_slag2d_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaDouble_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_slag2d(*m, *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_dlag2s_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaFloat_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_dlag2s(*m, *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_clag2z_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaDoubleComplex_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_clag2z(*m, *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_zlag2c_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaFloatComplex_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_zlag2c(*m, *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_slat2d_(const char* uplo, const magma_int_t* n, magmaFloat_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaDouble_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_slat2d(option<magma_uplo_t>(*uplo), *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_dlat2s_(const char* uplo, const magma_int_t* n, magmaDouble_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaFloat_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_dlat2s(option<magma_uplo_t>(*uplo), *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_clat2z_(const char* uplo, const magma_int_t* n, magmaFloatComplex_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaDoubleComplex_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_clat2z(option<magma_uplo_t>(*uplo), *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_zlat2c_(const char* uplo, const magma_int_t* n, magmaDoubleComplex_const_ptr const* src,
                        const magma_int_t* ldsrc, magmaFloatComplex_ptr const* dst, const magma_int_t* lddst,
                        magma_int_t* info) {
  magmablas_zlat2c(option<magma_uplo_t>(*uplo), *n, *src, *ldsrc, *dst, *lddst, nullptr, info);
}

void magmablasf_stranspose_(const magma_int_t* m, const magma_int_t* n, magmaFloat_const_ptr const* A,
                            const magma_int_t* lda, magmaFloat_ptr const* AT, const magma_int_t* ldat,
                            magma_queue_t const* queue) {
  magmablas_stranspose(*m, *n, *A, *lda, *AT, *ldat, *queue);
}

void magmablasf_dtranspose_(const magma_int_t* m, const magma_int_t* n, magmaDouble_const_ptr const* A,
                            const magma_int_t* lda, magmaDouble_ptr const* AT, const magma_int_t* ldat,
                            magma_queue_t const* queue) {
  magmablas_dtranspose(*m, *n, *A, *lda, *AT, *ldat, *queue);
}

void magmablasf_ctranspose_(const magma_int_t* m, const magma_int_t* n, magmaFloatComplex_const_ptr const* A,
                            const magma_int_t* lda, magmaFloatComplex_ptr const* AT, const magma_int_t* ldat,
                            magma_queue_t const* queue) {
  magmablas_ctranspose(*m, *n, *A, *lda, *AT, *ldat, *queue);
}

void magmablasf_ztranspose_(const magma_int_t* m, const magma_int_t* n, magmaDoubleComplex_const_ptr const* A,
                            const magma_int_t* lda, magmaDoubleComplex_ptr const* AT, const magma_int_t* ldat,
                            magma_queue_t const* queue) {
  magmablas_ztranspose(*m, *n, *A, *lda, *AT, *ldat, *queue);
}

void magmablasf_ctranspose_conj_(const magma_int_t* m, const magma_int_t* n,
                                 magmaFloatComplex_const_ptr const* A, const magma_int_t* lda,
                                 magmaFloatComplex_ptr const* AT, const magma_int_t* ldat,
                                 magma_queue_t const* queue) {
  magmablas_ctranspose_conj(*m, *n, *A, *lda, *AT, *ldat, *queue);
}

void magmablasf_ztranspose_conj_(const magma_int_t* m, const magma_int_t* n,
                                 magmaDoubleComplex_const_ptr const* A, const magma_int_t* lda,
                                 magmaDoubleComplex_ptr const* AT, const magma_int_t* ldat,
                                 magma_queue_t const* queue) {
  magmablas_ztranspose_conj(*m, *n, *A, *lda, *AT, *ldat, *queue);
}

void magmablasf_stranspose_inplace_(const magma_int_t* n, magmaFloat_ptr const* A, const magma_int_t* lda,
                                    magma_queue_t const* queue) {
  magmablas_stranspose_inplace(*n, *A, *lda, *queue);
}

void magmablasf_dtranspose_inplace_(const magma_int_t* n, magmaDouble_ptr const* A, const magma_int_t* lda,
                                    magma_queue_t const* queue) {
  magmablas_dtranspose_inplace(*n, *A, *lda, *queue);
}

void magmablasf_ctranspose_inplace_(const magma_int_t* n, magmaFloatComplex_ptr const* A,
                                    const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_ctranspose_inplace(*n, *A, *lda, *queue);
}

void magmablasf_ztranspose_inplace_(const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                                    const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_ztranspose_inplace(*n, *A, *lda, *queue);
}

void magmablasf_ctranspose_conj_inplace_(const magma_int_t* n, magmaFloatComplex_ptr const* A,
                                         const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_ctranspose_conj_inplace(*n, *A, *lda, *queue);
}

void magmablasf_ztranspose_conj_inplace_(const magma_int_t* n, magmaDoubleComplex_ptr const* A,
                                         const magma_int_t* lda, magma_queue_t const* queue) {
  magmablas_ztranspose_conj_inplace(*n, *A, *lda, *queue);
}

void magmablasf_slaswp_(const magma_int_t* n, magmaFloat_ptr const* AT, const magma_int_t* ldat,
                        const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
                        const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_slaswp(*n, *AT, *ldat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_dlaswp_(const magma_int_t* n, magmaDouble_ptr const* AT, const magma_int_t* ldat,
                        const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
                        const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_dlaswp(*n, *AT, *ldat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_claswp_(const magma_int_t* n, magmaFloatComplex_ptr const* AT, const magma_int_t* ldat,
                        const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
                        const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_claswp(*n, *AT, *ldat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_zlaswp_(const magma_int_t* n, magmaDoubleComplex_ptr const* AT, const magma_int_t* ldat,
                        const magma_int_t* k1, const magma_int_t* k2, const magma_int_t* ipiv,
                        const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_zlaswp(*n, *AT, *ldat, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_slaswpx_(const magma_int_t* n, magmaFloat_ptr const* A, const magma_int_t* ldx,
                         const magma_int_t* ldy, const magma_int_t* k1, const magma_int_t* k2,
                         const magma_int_t* ipiv, const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_slaswpx(*n, *A, *ldx, *ldy, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_dlaswpx_(const magma_int_t* n, magmaDouble_ptr const* A, const magma_int_t* ldx,
                         const magma_int_t* ldy, const magma_int_t* k1, const magma_int_t* k2,
                         const magma_int_t* ipiv, const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_dlaswpx(*n, *A, *ldx, *ldy, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_claswpx_(const magma_int_t* n, magmaFloatComplex_ptr const* A, const magma_int_t* ldx,
                         const magma_int_t* ldy, const magma_int_t* k1, const magma_int_t* k2,
                         const magma_int_t* ipiv, const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_claswpx(*n, *A, *ldx, *ldy, *k1, *k2, ipiv, *inci, *queue);
}

void magmablasf_zlaswpx_(const magma_int_t* n, magmaDoubleComplex_ptr const* A, const magma_int_t* ldx,
                         const magma_int_t* ldy, const magma_int_t* k1, const magma_int_t* k2,
                         const magma_int_t* ipiv, const magma_int_t* inci, magma_queue_t const* queue) {
  magmablas_zlaswpx(*n, *A, *ldx, *ldy, *k1, *k2, ipiv, *inci, *queue);
}

void magmaf_ioff1d_(magma_int_t** moved, magma_int_t* const* first, const magma_int_t* inc,
                    const magma_int_t* i) {
  *moved = *first + (int64_t{*i - 1} * *inc);
}

void magmaf_ioff2d_(magma_int_t** moved, magma_int_t* const* first, const magma_int_t* lda,
                    const magma_int_t* i, const magma_int_t* j) {
  *moved = *first + (int64_t{*j - 1} * *lda) + (*i - 1);
}

void magmaf_soff1d_(float** moved, float* const* first, const magma_int_t* inc, const magma_int_t* i) {
  *moved = *first + (int64_t{*i - 1} * *inc);
}

void magmaf_soff2d_(float** moved, float* const* first, const magma_int_t* lda, const magma_int_t* i,
                    const magma_int_t* j) {
  *moved = *first + (int64_t{*j - 1} * *lda) + (*i - 1);
}

void magmaf_doff1d_(double** moved, double* const* first, const magma_int_t* inc, const magma_int_t* i) {
  *moved = *first + (int64_t{*i - 1} * *inc);
}

void magmaf_doff2d_(double** moved, double* const* first, const magma_int_t* lda, const magma_int_t* i,
                    const magma_int_t* j) {
  *moved = *first + (int64_t{*j - 1} * *lda) + (*i - 1);
}

void magmaf_coff1d_(magmaFloatComplex** moved, magmaFloatComplex* const* first, const magma_int_t* inc,
                    const magma_int_t* i) {
  *moved = *first + (int64_t{*i - 1} * *inc);
}

void magmaf_coff2d_(magmaFloatComplex** moved, magmaFloatComplex* const* first, const magma_int_t* lda,
                    const magma_int_t* i, const magma_int_t* j) {
  *moved = *first + (int64_t{*j - 1} * *lda) + (*i - 1);
}

void magmaf_zoff1d_(magmaDoubleComplex** moved, magmaDoubleComplex* const* first, const magma_int_t* inc,
                    const magma_int_t* i) {
  *moved = *first + (int64_t{*i - 1} * *inc);
}

void magmaf_zoff2d_(magmaDoubleComplex** moved, magmaDoubleComplex* const* first, const magma_int_t* lda,
                    const magma_int_t* i, const magma_int_t* j) {
  *moved = *first + (int64_t{*j - 1} * *lda) + (*i - 1);
}
}
