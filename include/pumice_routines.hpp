// Generated from interface/routines/ by `make generate`. Do not edit.
#pragma once

#include "pumice_calls.hpp"

namespace pumice {
inline namespace v2 {

// What a product or a solve does to a matrix first.
enum class Op { kNone = MagmaNoTrans, kTranspose = MagmaTrans, kAdjoint = MagmaConjTrans };

enum class Norm {
  kOne = MagmaOneNorm,
  kFrobenius = MagmaFrobeniusNorm,
  kInf = MagmaInfNorm,
  kMax = MagmaMaxNorm
};

// Which vectors a routine computes. The Hermitian eigensolvers take the first two.
enum class Job { kValues = MagmaNoVec, kVectors = MagmaVec };
enum class Vectors { kNone = MagmaNoVec, kFull = MagmaAllVec, kThin = MagmaSomeVec };

// Whose arithmetic the products, factorisations and eigensolvers use: Pumice's, which has the same bits on
// every route, or that of cuBLAS, cuSOLVER and the host's libraries.
enum class Math { kRepeatable = MagmaMathRepeatable, kVendor = MagmaMathVendor };

// The C routines under their double complex names, less the prefix and the precision. For internal use.
namespace c_api {

inline constexpr detail::Typed<magma_sset_pointer, magma_dset_pointer, magma_cset_pointer, magma_zset_pointer>
    set_pointer;
inline constexpr detail::Typed<magma_sgetrf_batched, magma_dgetrf_batched, magma_cgetrf_batched,
                               magma_zgetrf_batched>
    getrf_batched;
inline constexpr detail::Typed<magma_sgetrf_nopiv_batched, magma_dgetrf_nopiv_batched,
                               magma_cgetrf_nopiv_batched, magma_zgetrf_nopiv_batched>
    getrf_nopiv_batched;
inline constexpr detail::Typed<magma_sgetrs_batched, magma_dgetrs_batched, magma_cgetrs_batched,
                               magma_zgetrs_batched>
    getrs_batched;
inline constexpr detail::Typed<magma_sgesv_batched, magma_dgesv_batched, magma_cgesv_batched,
                               magma_zgesv_batched>
    gesv_batched;
inline constexpr detail::Typed<magma_sgetri_outofplace_batched, magma_dgetri_outofplace_batched,
                               magma_cgetri_outofplace_batched, magma_zgetri_outofplace_batched>
    getri_outofplace_batched;
inline constexpr detail::Typed<magma_spotrf_batched, magma_dpotrf_batched, magma_cpotrf_batched,
                               magma_zpotrf_batched>
    potrf_batched;
inline constexpr detail::Typed<magma_spotrs_batched, magma_dpotrs_batched, magma_cpotrs_batched,
                               magma_zpotrs_batched>
    potrs_batched;
inline constexpr detail::Typed<magma_sposv_batched, magma_dposv_batched, magma_cposv_batched,
                               magma_zposv_batched>
    posv_batched;
inline constexpr detail::Typed<magmablas_strsm_batched, magmablas_dtrsm_batched, magmablas_ctrsm_batched,
                               magmablas_ztrsm_batched>
    trsm_batched;
inline constexpr detail::Typed<magma_sgeqrf_batched, magma_dgeqrf_batched, magma_cgeqrf_batched,
                               magma_zgeqrf_batched>
    geqrf_batched;
inline constexpr detail::Typed<magma_sorgqr_batched, magma_dorgqr_batched, magma_cungqr_batched,
                               magma_zungqr_batched>
    ungqr_batched;
inline constexpr detail::Typed<magma_ssyevd_batched, magma_dsyevd_batched, magma_cheevd_batched,
                               magma_zheevd_batched>
    heevd_batched;
inline constexpr detail::Typed<magma_sgesvj_batched, magma_dgesvj_batched, magma_cgesvj_batched,
                               magma_zgesvj_batched>
    gesvj_batched;
inline constexpr detail::Typed<magmablas_sgemv_batched, magmablas_dgemv_batched, magmablas_cgemv_batched,
                               magmablas_zgemv_batched>
    gemv_batched;
inline constexpr detail::Typed<magmablas_sgemv_batched_strided, magmablas_dgemv_batched_strided,
                               magmablas_cgemv_batched_strided, magmablas_zgemv_batched_strided>
    gemv_batched_strided;
inline constexpr detail::Typed<magma_sgemm_batched, magma_dgemm_batched, magma_cgemm_batched,
                               magma_zgemm_batched>
    gemm_batched;
inline constexpr detail::Typed<magmablas_sgemm_batched_strided, magmablas_dgemm_batched_strided,
                               magmablas_cgemm_batched_strided, magmablas_zgemm_batched_strided>
    gemm_batched_strided;
inline constexpr detail::Typed<magma_sgemv, magma_dgemv, magma_cgemv, magma_zgemv> gemv;
inline constexpr detail::Typed<magma_sger, magma_dger, magma_cgerc, magma_zgerc> gerc;
inline constexpr detail::Typed<magma_sger, magma_dger, magma_cgeru, magma_zgeru> geru;
inline constexpr detail::Typed<magma_ssymv, magma_dsymv, magma_chemv, magma_zhemv> hemv;
inline constexpr detail::Typed<magma_ssyr, magma_dsyr, magma_cher, magma_zher> her;
inline constexpr detail::Typed<magma_ssyr2, magma_dsyr2, magma_cher2, magma_zher2> her2;
inline constexpr detail::Typed<magma_strmv, magma_dtrmv, magma_ctrmv, magma_ztrmv> trmv;
inline constexpr detail::Typed<magma_strsv, magma_dtrsv, magma_ctrsv, magma_ztrsv> trsv;
inline constexpr detail::Typed<magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm> gemm;
inline constexpr detail::Typed<magma_ssymm, magma_dsymm, magma_csymm, magma_zsymm> symm;
inline constexpr detail::Typed<magma_ssymm, magma_dsymm, magma_chemm, magma_zhemm> hemm;
inline constexpr detail::Typed<magma_ssyrk, magma_dsyrk, magma_csyrk, magma_zsyrk> syrk;
inline constexpr detail::Typed<magma_ssyrk, magma_dsyrk, magma_cherk, magma_zherk> herk;
inline constexpr detail::Typed<magma_ssyr2k, magma_dsyr2k, magma_csyr2k, magma_zsyr2k> syr2k;
inline constexpr detail::Typed<magma_ssyr2k, magma_dsyr2k, magma_cher2k, magma_zher2k> her2k;
inline constexpr detail::Typed<magma_strmm, magma_dtrmm, magma_ctrmm, magma_ztrmm> trmm;
inline constexpr detail::Typed<magma_strsm, magma_dtrsm, magma_ctrsm, magma_ztrsm> trsm;
inline constexpr detail::Typed<magma_ssetvector, magma_dsetvector, magma_csetvector, magma_zsetvector>
    setvector;
inline constexpr detail::Typed<magma_sgetvector, magma_dgetvector, magma_cgetvector, magma_zgetvector>
    getvector;
inline constexpr detail::Typed<magma_scopyvector, magma_dcopyvector, magma_ccopyvector, magma_zcopyvector>
    copyvector;
inline constexpr detail::Typed<magma_ssetvector_async, magma_dsetvector_async, magma_csetvector_async,
                               magma_zsetvector_async>
    setvector_async;
inline constexpr detail::Typed<magma_sgetvector_async, magma_dgetvector_async, magma_cgetvector_async,
                               magma_zgetvector_async>
    getvector_async;
inline constexpr detail::Typed<magma_scopyvector_async, magma_dcopyvector_async, magma_ccopyvector_async,
                               magma_zcopyvector_async>
    copyvector_async;
inline constexpr detail::Typed<magma_ssetmatrix, magma_dsetmatrix, magma_csetmatrix, magma_zsetmatrix>
    setmatrix;
inline constexpr detail::Typed<magma_sgetmatrix, magma_dgetmatrix, magma_cgetmatrix, magma_zgetmatrix>
    getmatrix;
inline constexpr detail::Typed<magma_scopymatrix, magma_dcopymatrix, magma_ccopymatrix, magma_zcopymatrix>
    copymatrix;
inline constexpr detail::Typed<magma_ssetmatrix_async, magma_dsetmatrix_async, magma_csetmatrix_async,
                               magma_zsetmatrix_async>
    setmatrix_async;
inline constexpr detail::Typed<magma_sgetmatrix_async, magma_dgetmatrix_async, magma_cgetmatrix_async,
                               magma_zgetmatrix_async>
    getmatrix_async;
inline constexpr detail::Typed<magma_scopymatrix_async, magma_dcopymatrix_async, magma_ccopymatrix_async,
                               magma_zcopymatrix_async>
    copymatrix_async;
inline constexpr detail::Typed<magma_sgetrf, magma_dgetrf, magma_cgetrf, magma_zgetrf> getrf;
inline constexpr detail::Typed<magma_sgetrf_gpu, magma_dgetrf_gpu, magma_cgetrf_gpu, magma_zgetrf_gpu>
    getrf_gpu;
inline constexpr detail::Typed<magma_sgetrf_native, magma_dgetrf_native, magma_cgetrf_native,
                               magma_zgetrf_native>
    getrf_native;
inline constexpr detail::Typed<magma_sgetrs_gpu, magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu>
    getrs_gpu;
inline constexpr detail::Typed<magma_sgesv, magma_dgesv, magma_cgesv, magma_zgesv> gesv;
inline constexpr detail::Typed<magma_sgesv_gpu, magma_dgesv_gpu, magma_cgesv_gpu, magma_zgesv_gpu> gesv_gpu;
inline constexpr detail::Typed<magma_sgetri_gpu, magma_dgetri_gpu, magma_cgetri_gpu, magma_zgetri_gpu>
    getri_gpu;
inline constexpr detail::Typed<magma_sgesv_accurate, magma_dgesv_accurate, magma_cgesv_accurate,
                               magma_zgesv_accurate>
    gesv_accurate;
inline constexpr detail::Typed<magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf> potrf;
inline constexpr detail::Typed<magma_spotrf_gpu, magma_dpotrf_gpu, magma_cpotrf_gpu, magma_zpotrf_gpu>
    potrf_gpu;
inline constexpr detail::Typed<magma_spotrf_native, magma_dpotrf_native, magma_cpotrf_native,
                               magma_zpotrf_native>
    potrf_native;
inline constexpr detail::Typed<magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu>
    potrs_gpu;
inline constexpr detail::Typed<magma_sposv, magma_dposv, magma_cposv, magma_zposv> posv;
inline constexpr detail::Typed<magma_sposv_gpu, magma_dposv_gpu, magma_cposv_gpu, magma_zposv_gpu> posv_gpu;
inline constexpr detail::Typed<magma_spotri, magma_dpotri, magma_cpotri, magma_zpotri> potri;
inline constexpr detail::Typed<magma_spotri_gpu, magma_dpotri_gpu, magma_cpotri_gpu, magma_zpotri_gpu>
    potri_gpu;
inline constexpr detail::Typed<magma_strtri, magma_dtrtri, magma_ctrtri, magma_ztrtri> trtri;
inline constexpr detail::Typed<magma_strtri_gpu, magma_dtrtri_gpu, magma_ctrtri_gpu, magma_ztrtri_gpu>
    trtri_gpu;
inline constexpr detail::Typed<magma_sgetrf_nopiv, magma_dgetrf_nopiv, magma_cgetrf_nopiv, magma_zgetrf_nopiv>
    getrf_nopiv;
inline constexpr detail::Typed<magma_sgetrf_nopiv_gpu, magma_dgetrf_nopiv_gpu, magma_cgetrf_nopiv_gpu,
                               magma_zgetrf_nopiv_gpu>
    getrf_nopiv_gpu;
inline constexpr detail::Typed<magma_sgetf2_nopiv, magma_dgetf2_nopiv, magma_cgetf2_nopiv, magma_zgetf2_nopiv>
    getf2_nopiv;
inline constexpr detail::Typed<magma_sgetrs_nopiv_gpu, magma_dgetrs_nopiv_gpu, magma_cgetrs_nopiv_gpu,
                               magma_zgetrs_nopiv_gpu>
    getrs_nopiv_gpu;
inline constexpr detail::Typed<magma_sgesv_nopiv_gpu, magma_dgesv_nopiv_gpu, magma_cgesv_nopiv_gpu,
                               magma_zgesv_nopiv_gpu>
    gesv_nopiv_gpu;
inline constexpr detail::Typed<magma_ssytrf_nopiv, magma_dsytrf_nopiv, magma_chetrf_nopiv, magma_zhetrf_nopiv>
    hetrf_nopiv;
inline constexpr detail::Typed<magma_ssytrf_nopiv_gpu, magma_dsytrf_nopiv_gpu, magma_chetrf_nopiv_gpu,
                               magma_zhetrf_nopiv_gpu>
    hetrf_nopiv_gpu;
inline constexpr detail::Typed<magma_ssytrs_nopiv_gpu, magma_dsytrs_nopiv_gpu, magma_chetrs_nopiv_gpu,
                               magma_zhetrs_nopiv_gpu>
    hetrs_nopiv_gpu;
inline constexpr detail::Typed<magma_ssysv_nopiv_gpu, magma_dsysv_nopiv_gpu, magma_chesv_nopiv_gpu,
                               magma_zhesv_nopiv_gpu>
    hesv_nopiv_gpu;
inline constexpr detail::Typed<magmablas_sdiinertia, magmablas_ddiinertia, magmablas_cdiinertia,
                               magmablas_zdiinertia>
    diinertia;
inline constexpr detail::Typed<magma_ssytrf, magma_dsytrf, magma_chetrf, magma_zhetrf> hetrf;
inline constexpr detail::Typed<magma_ssytrf_gpu, magma_dsytrf_gpu, magma_chetrf_gpu, magma_zhetrf_gpu>
    hetrf_gpu;
inline constexpr detail::Typed<magma_ssytrs_gpu, magma_dsytrs_gpu, magma_chetrs_gpu, magma_zhetrs_gpu>
    hetrs_gpu;
inline constexpr detail::Typed<magma_ssysv, magma_dsysv, magma_chesv, magma_zhesv> hesv;
inline constexpr detail::Typed<magmablas_ssiinertia, magmablas_dsiinertia, magmablas_cheinertia,
                               magmablas_zheinertia>
    heinertia;
inline constexpr detail::Typed<magma_sgeqrf, magma_dgeqrf, magma_cgeqrf, magma_zgeqrf> geqrf;
inline constexpr detail::Typed<magma_sgeqrf2_gpu, magma_dgeqrf2_gpu, magma_cgeqrf2_gpu, magma_zgeqrf2_gpu>
    geqrf2_gpu;
inline constexpr detail::Typed<magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2> ungqr2;
inline constexpr detail::Typed<magma_sorgqr_gpu, magma_dorgqr_gpu, magma_cungqr_gpu, magma_zungqr_gpu>
    ungqr_gpu;
inline constexpr detail::Typed<magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr> unmqr;
inline constexpr detail::Typed<magma_sgels, magma_dgels, magma_cgels, magma_zgels> gels;
inline constexpr detail::Typed<magma_sgels_gpu, magma_dgels_gpu, magma_cgels_gpu, magma_zgels_gpu> gels_gpu;
inline constexpr detail::Typed<magma_sgeqp3, magma_dgeqp3, magma_cgeqp3, magma_zgeqp3> geqp3;
inline constexpr detail::Typed<magma_sgeqp3_gpu, magma_dgeqp3_gpu, magma_cgeqp3_gpu, magma_zgeqp3_gpu>
    geqp3_gpu;
inline constexpr detail::Typed<magma_sgeev, magma_dgeev, magma_cgeev, magma_zgeev> geev;
inline constexpr detail::Typed<magma_sgeev_m, magma_dgeev_m, magma_cgeev_m, magma_zgeev_m> geev_m;
inline constexpr detail::Typed<magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd> heevd;
inline constexpr detail::Typed<magma_ssyevd_gpu, magma_dsyevd_gpu, magma_cheevd_gpu, magma_zheevd_gpu>
    heevd_gpu;
inline constexpr detail::Typed<magma_ssyevdx, magma_dsyevdx, magma_cheevdx, magma_zheevdx> heevdx;
inline constexpr detail::Typed<magma_ssyevdx_2stage, magma_dsyevdx_2stage, magma_cheevdx_2stage,
                               magma_zheevdx_2stage>
    heevdx_2stage;
inline constexpr detail::Typed<magma_ssyevdx_gpu, magma_dsyevdx_gpu, magma_cheevdx_gpu, magma_zheevdx_gpu>
    heevdx_gpu;
inline constexpr detail::Typed<magma_ssyevdx_getworksize, magma_dsyevdx_getworksize,
                               magma_cheevdx_getworksize, magma_zheevdx_getworksize>
    heevdx_getworksize;
inline constexpr detail::Typed<magma_ssygst, magma_dsygst, magma_chegst, magma_zhegst> hegst;
inline constexpr detail::Typed<magma_ssygst_gpu, magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu>
    hegst_gpu;
inline constexpr detail::Typed<magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd> hegvd;
inline constexpr detail::Typed<magma_ssygvdx, magma_dsygvdx, magma_chegvdx, magma_zhegvdx> hegvdx;
inline constexpr detail::Typed<magma_ssygvdx_2stage, magma_dsygvdx_2stage, magma_chegvdx_2stage,
                               magma_zhegvdx_2stage>
    hegvdx_2stage;
inline constexpr detail::Typed<magma_ssyevd_m, magma_dsyevd_m, magma_cheevd_m, magma_zheevd_m> heevd_m;
inline constexpr detail::Typed<magma_ssyevdx_m, magma_dsyevdx_m, magma_cheevdx_m, magma_zheevdx_m> heevdx_m;
inline constexpr detail::Typed<magma_ssyevdx_2stage_m, magma_dsyevdx_2stage_m, magma_cheevdx_2stage_m,
                               magma_zheevdx_2stage_m>
    heevdx_2stage_m;
inline constexpr detail::Typed<magma_ssygvd_m, magma_dsygvd_m, magma_chegvd_m, magma_zhegvd_m> hegvd_m;
inline constexpr detail::Typed<magma_ssygvdx_m, magma_dsygvdx_m, magma_chegvdx_m, magma_zhegvdx_m> hegvdx_m;
inline constexpr detail::Typed<magma_ssygvdx_2stage_m, magma_dsygvdx_2stage_m, magma_chegvdx_2stage_m,
                               magma_zhegvdx_2stage_m>
    hegvdx_2stage_m;
inline constexpr detail::Typed<magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd> gesvd;
inline constexpr detail::Typed<magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd> gesdd;
inline constexpr detail::Typed<magma_sgelsd, magma_dgelsd, magma_cgelsd, magma_zgelsd> gelsd;
inline constexpr detail::Typed<magma_snrm2_async, magma_dnrm2_async, magma_scnrm2_async, magma_dznrm2_async>
    nrm2_async;
inline constexpr detail::Typed<magma_snrm2_diff_async, magma_dnrm2_diff_async, magma_scnrm2_diff_async,
                               magma_dznrm2_diff_async>
    nrm2_diff_async;
inline constexpr detail::Typed<magma_sasum_async, magma_dasum_async, magma_scasum_async, magma_dzasum_async>
    asum_async;
inline constexpr detail::Typed<magma_ssum_async, magma_dsum_async, magma_csum_async, magma_zsum_async>
    sum_async;
inline constexpr detail::Typed<magma_isamax, magma_idamax, magma_icamax, magma_izamax> iamax;
inline constexpr detail::Typed<magma_isamax_async, magma_idamax_async, magma_icamax_async, magma_izamax_async>
    iamax_async;
inline constexpr detail::Typed<magma_isamin, magma_idamin, magma_icamin, magma_izamin> iamin;
inline constexpr detail::Typed<magma_isamin_async, magma_idamin_async, magma_icamin_async, magma_izamin_async>
    iamin_async;
inline constexpr detail::Typed<magma_sdot_async, magma_ddot_async, magma_cdotu_async, magma_zdotu_async>
    dotu_async;
inline constexpr detail::Typed<magma_sdot_async, magma_ddot_async, magma_cdotc_async, magma_zdotc_async>
    dotc_async;
inline constexpr detail::Typed<magma_snrm2_batched_strided, magma_dnrm2_batched_strided,
                               magma_scnrm2_batched_strided, magma_dznrm2_batched_strided>
    nrm2_batched_strided;
inline constexpr detail::Typed<magma_sasum_batched_strided, magma_dasum_batched_strided,
                               magma_scasum_batched_strided, magma_dzasum_batched_strided>
    asum_batched_strided;
inline constexpr detail::Typed<magma_ssum_batched_strided, magma_dsum_batched_strided,
                               magma_csum_batched_strided, magma_zsum_batched_strided>
    sum_batched_strided;
inline constexpr detail::Typed<magma_sdot_batched_strided, magma_ddot_batched_strided,
                               magma_cdotu_batched_strided, magma_zdotu_batched_strided>
    dotu_batched_strided;
inline constexpr detail::Typed<magma_sdot_batched_strided, magma_ddot_batched_strided,
                               magma_cdotc_batched_strided, magma_zdotc_batched_strided>
    dotc_batched_strided;
inline constexpr detail::Typed<magmablas_snrm2_cols, magmablas_dnrm2_cols, magmablas_scnrm2_cols,
                               magmablas_dznrm2_cols>
    nrm2_cols;
inline constexpr detail::Typed<magmablas_slange_async, magmablas_dlange_async, magmablas_clange_async,
                               magmablas_zlange_async>
    lange_async;
inline constexpr detail::Typed<magmablas_slansy_async, magmablas_dlansy_async, magmablas_clansy_async,
                               magmablas_zlansy_async>
    lansy_async;
inline constexpr detail::Typed<magmablas_slansy_async, magmablas_dlansy_async, magmablas_clanhe_async,
                               magmablas_zlanhe_async>
    lanhe_async;
inline constexpr detail::Typed<magmablas_slantr_async, magmablas_dlantr_async, magmablas_clantr_async,
                               magmablas_zlantr_async>
    lantr_async;
inline constexpr detail::Typed<magma_sgemv_exact, magma_dgemv_exact, magma_cgemv_exact, magma_zgemv_exact>
    gemv_exact;
inline constexpr detail::Typed<magma_smalloc, magma_dmalloc, magma_cmalloc, magma_zmalloc> malloc;
inline constexpr detail::Typed<magma_smalloc_cpu, magma_dmalloc_cpu, magma_cmalloc_cpu, magma_zmalloc_cpu>
    malloc_cpu;
inline constexpr detail::Typed<magma_smalloc_pinned, magma_dmalloc_pinned, magma_cmalloc_pinned,
                               magma_zmalloc_pinned>
    malloc_pinned;
inline constexpr detail::Typed<magma_sprint, magma_dprint, magma_cprint, magma_zprint> print;
inline constexpr detail::Typed<magma_sprint_gpu, magma_dprint_gpu, magma_cprint_gpu, magma_zprint_gpu>
    print_gpu;
inline constexpr detail::Typed<magma_saxpy, magma_daxpy, magma_caxpy, magma_zaxpy> axpy;
inline constexpr detail::Typed<magma_saxpby_ratio, magma_daxpby_ratio, magma_caxpby_ratio, magma_zaxpby_ratio>
    axpby_ratio;
inline constexpr detail::Typed<magma_sscal, magma_dscal, magma_cscal, magma_zscal> scal;
inline constexpr detail::Typed<magma_sscal, magma_dscal, magma_csscal, magma_zdscal> dscal;
inline constexpr detail::Typed<magma_scopy, magma_dcopy, magma_ccopy, magma_zcopy> copy;
inline constexpr detail::Typed<magma_sswap, magma_dswap, magma_cswap, magma_zswap> swap;
inline constexpr detail::Typed<magma_srot, magma_drot, magma_crot, magma_zrot> rot;
inline constexpr detail::Typed<magma_srot, magma_drot, magma_csrot, magma_zdrot> drot;
inline constexpr detail::Typed<magma_srotg, magma_drotg, magma_crotg, magma_zrotg> rotg;
inline constexpr detail::Typed<magmablas_slacpy, magmablas_dlacpy, magmablas_clacpy, magmablas_zlacpy> lacpy;
inline constexpr detail::Typed<magmablas_slaset, magmablas_dlaset, magmablas_claset, magmablas_zlaset> laset;
inline constexpr detail::Typed<magmablas_slascl, magmablas_dlascl, magmablas_clascl, magmablas_zlascl> lascl;
inline constexpr detail::Typed<magmablas_slascl2, magmablas_dlascl2, magmablas_clascl2, magmablas_zlascl2>
    lascl2;
inline constexpr detail::Typed<magmablas_sgeadd, magmablas_dgeadd, magmablas_cgeadd, magmablas_zgeadd> geadd;
inline constexpr detail::Typed<magmablas_sgeadd2, magmablas_dgeadd2, magmablas_cgeadd2, magmablas_zgeadd2>
    geadd2;
inline constexpr detail::Typed<magmablas_ssymmetrize, magmablas_dsymmetrize, magmablas_csymmetrize,
                               magmablas_zsymmetrize>
    symmetrize;
inline constexpr detail::Typed<magmablas_slag2d, magmablas_dlag2s, magmablas_clag2z, magmablas_zlag2c> lag2c;
inline constexpr detail::Typed<magmablas_slat2d, magmablas_dlat2s, magmablas_clat2z, magmablas_zlat2c> lat2c;
inline constexpr detail::Typed<magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose,
                               magmablas_ztranspose>
    transpose;
inline constexpr detail::Typed<magmablas_stranspose, magmablas_dtranspose, magmablas_ctranspose_conj,
                               magmablas_ztranspose_conj>
    transpose_conj;
inline constexpr detail::Typed<magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                               magmablas_ctranspose_inplace, magmablas_ztranspose_inplace>
    transpose_inplace;
inline constexpr detail::Typed<magmablas_stranspose_inplace, magmablas_dtranspose_inplace,
                               magmablas_ctranspose_conj_inplace, magmablas_ztranspose_conj_inplace>
    transpose_conj_inplace;
inline constexpr detail::Typed<magmablas_slaswp, magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp> laswp;
inline constexpr detail::Typed<magmablas_slaswpx, magmablas_dlaswpx, magmablas_claswpx, magmablas_zlaswpx>
    laswpx;
inline constexpr detail::Typed<magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg> larfg;
inline constexpr detail::Typed<magmablas_sgemm_vbatched, magmablas_dgemm_vbatched, magmablas_cgemm_vbatched,
                               magmablas_zgemm_vbatched>
    gemm_vbatched;
inline constexpr detail::Typed<magmablas_sgemm_vbatched_nocheck, magmablas_dgemm_vbatched_nocheck,
                               magmablas_cgemm_vbatched_nocheck, magmablas_zgemm_vbatched_nocheck>
    gemm_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_sgemm_vbatched_max, magmablas_dgemm_vbatched_max,
                               magmablas_cgemm_vbatched_max, magmablas_zgemm_vbatched_max>
    gemm_vbatched_max;
inline constexpr detail::Typed<magmablas_sgemm_vbatched_max_nocheck, magmablas_dgemm_vbatched_max_nocheck,
                               magmablas_cgemm_vbatched_max_nocheck, magmablas_zgemm_vbatched_max_nocheck>
    gemm_vbatched_max_nocheck;
inline constexpr detail::Typed<magmablas_sgemv_vbatched, magmablas_dgemv_vbatched, magmablas_cgemv_vbatched,
                               magmablas_zgemv_vbatched>
    gemv_vbatched;
inline constexpr detail::Typed<magmablas_sgemv_vbatched_nocheck, magmablas_dgemv_vbatched_nocheck,
                               magmablas_cgemv_vbatched_nocheck, magmablas_zgemv_vbatched_nocheck>
    gemv_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_sgemv_vbatched_max, magmablas_dgemv_vbatched_max,
                               magmablas_cgemv_vbatched_max, magmablas_zgemv_vbatched_max>
    gemv_vbatched_max;
inline constexpr detail::Typed<magmablas_sgemv_vbatched_max_nocheck, magmablas_dgemv_vbatched_max_nocheck,
                               magmablas_cgemv_vbatched_max_nocheck, magmablas_zgemv_vbatched_max_nocheck>
    gemv_vbatched_max_nocheck;
inline constexpr detail::Typed<magmablas_strsm_vbatched, magmablas_dtrsm_vbatched, magmablas_ctrsm_vbatched,
                               magmablas_ztrsm_vbatched>
    trsm_vbatched;
inline constexpr detail::Typed<magmablas_strsm_vbatched_nocheck, magmablas_dtrsm_vbatched_nocheck,
                               magmablas_ctrsm_vbatched_nocheck, magmablas_ztrsm_vbatched_nocheck>
    trsm_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_strsm_vbatched_max, magmablas_dtrsm_vbatched_max,
                               magmablas_ctrsm_vbatched_max, magmablas_ztrsm_vbatched_max>
    trsm_vbatched_max;
inline constexpr detail::Typed<magmablas_strsm_vbatched_max_nocheck, magmablas_dtrsm_vbatched_max_nocheck,
                               magmablas_ctrsm_vbatched_max_nocheck, magmablas_ztrsm_vbatched_max_nocheck>
    trsm_vbatched_max_nocheck;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched, magmablas_dsyrk_vbatched, magmablas_csyrk_vbatched,
                               magmablas_zsyrk_vbatched>
    syrk_vbatched;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched_nocheck, magmablas_dsyrk_vbatched_nocheck,
                               magmablas_csyrk_vbatched_nocheck, magmablas_zsyrk_vbatched_nocheck>
    syrk_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched_max, magmablas_dsyrk_vbatched_max,
                               magmablas_csyrk_vbatched_max, magmablas_zsyrk_vbatched_max>
    syrk_vbatched_max;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched_max_nocheck, magmablas_dsyrk_vbatched_max_nocheck,
                               magmablas_csyrk_vbatched_max_nocheck, magmablas_zsyrk_vbatched_max_nocheck>
    syrk_vbatched_max_nocheck;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched, magmablas_dsyrk_vbatched, magmablas_cherk_vbatched,
                               magmablas_zherk_vbatched>
    herk_vbatched;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched_nocheck, magmablas_dsyrk_vbatched_nocheck,
                               magmablas_cherk_vbatched_nocheck, magmablas_zherk_vbatched_nocheck>
    herk_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched_max, magmablas_dsyrk_vbatched_max,
                               magmablas_cherk_vbatched_max, magmablas_zherk_vbatched_max>
    herk_vbatched_max;
inline constexpr detail::Typed<magmablas_ssyrk_vbatched_max_nocheck, magmablas_dsyrk_vbatched_max_nocheck,
                               magmablas_cherk_vbatched_max_nocheck, magmablas_zherk_vbatched_max_nocheck>
    herk_vbatched_max_nocheck;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched, magmablas_dsyr2k_vbatched,
                               magmablas_csyr2k_vbatched, magmablas_zsyr2k_vbatched>
    syr2k_vbatched;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched_nocheck, magmablas_dsyr2k_vbatched_nocheck,
                               magmablas_csyr2k_vbatched_nocheck, magmablas_zsyr2k_vbatched_nocheck>
    syr2k_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched_max, magmablas_dsyr2k_vbatched_max,
                               magmablas_csyr2k_vbatched_max, magmablas_zsyr2k_vbatched_max>
    syr2k_vbatched_max;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched_max_nocheck, magmablas_dsyr2k_vbatched_max_nocheck,
                               magmablas_csyr2k_vbatched_max_nocheck, magmablas_zsyr2k_vbatched_max_nocheck>
    syr2k_vbatched_max_nocheck;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched, magmablas_dsyr2k_vbatched,
                               magmablas_cher2k_vbatched, magmablas_zher2k_vbatched>
    her2k_vbatched;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched_nocheck, magmablas_dsyr2k_vbatched_nocheck,
                               magmablas_cher2k_vbatched_nocheck, magmablas_zher2k_vbatched_nocheck>
    her2k_vbatched_nocheck;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched_max, magmablas_dsyr2k_vbatched_max,
                               magmablas_cher2k_vbatched_max, magmablas_zher2k_vbatched_max>
    her2k_vbatched_max;
inline constexpr detail::Typed<magmablas_ssyr2k_vbatched_max_nocheck, magmablas_dsyr2k_vbatched_max_nocheck,
                               magmablas_cher2k_vbatched_max_nocheck, magmablas_zher2k_vbatched_max_nocheck>
    her2k_vbatched_max_nocheck;
inline constexpr detail::Typed<magma_sgetrf_vbatched, magma_dgetrf_vbatched, magma_cgetrf_vbatched,
                               magma_zgetrf_vbatched>
    getrf_vbatched;
inline constexpr detail::Typed<magma_sgetrf_vbatched_max_nocheck, magma_dgetrf_vbatched_max_nocheck,
                               magma_cgetrf_vbatched_max_nocheck, magma_zgetrf_vbatched_max_nocheck>
    getrf_vbatched_max_nocheck;
inline constexpr detail::Typed<magma_sgetrf_vbatched_max_nocheck_work, magma_dgetrf_vbatched_max_nocheck_work,
                               magma_cgetrf_vbatched_max_nocheck_work, magma_zgetrf_vbatched_max_nocheck_work>
    getrf_vbatched_max_nocheck_work;
inline constexpr detail::Typed<magma_sgetrf_nopiv_vbatched, magma_dgetrf_nopiv_vbatched,
                               magma_cgetrf_nopiv_vbatched, magma_zgetrf_nopiv_vbatched>
    getrf_nopiv_vbatched;
inline constexpr detail::Typed<magma_sgetrf_nopiv_expert_vbatched, magma_dgetrf_nopiv_expert_vbatched,
                               magma_cgetrf_nopiv_expert_vbatched, magma_zgetrf_nopiv_expert_vbatched>
    getrf_nopiv_expert_vbatched;
inline constexpr detail::Typed<
    magma_sgetrf_nopiv_vbatched_max_nocheck, magma_dgetrf_nopiv_vbatched_max_nocheck,
    magma_cgetrf_nopiv_vbatched_max_nocheck, magma_zgetrf_nopiv_vbatched_max_nocheck>
    getrf_nopiv_vbatched_max_nocheck;
inline constexpr detail::Typed<
    magma_sgetrf_nopiv_vbatched_max_nocheck_work, magma_dgetrf_nopiv_vbatched_max_nocheck_work,
    magma_cgetrf_nopiv_vbatched_max_nocheck_work, magma_zgetrf_nopiv_vbatched_max_nocheck_work>
    getrf_nopiv_vbatched_max_nocheck_work;

}  // namespace c_api

}  // namespace v2
}  // namespace pumice
