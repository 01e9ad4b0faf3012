// cuBLAS's and cuSOLVER's batched routines. They have 32-bit pivots in one array, as a trial's are without
// ILP64.
#include "testing/routines/batched/systems.hpp"
#include "testing/testers/cusolver_peer.hpp"

namespace pumice::test::batched {
namespace {

cublasStatus_t getrf(cublasHandle_t h, const Arguments& a, const Places& p) {
  return form(a.precision, CUDA_SDCZ(cublas, getrfBatched))(h, a.m, p[kA].pointers, p[kA].ld, p[kPivots],
                                                            p[kInfo], a.batch);
}

cublasStatus_t getrs(cublasHandle_t h, const Arguments& a, const Places& p) {
  int info = 0;
  return form(a.precision, CUDA_SDCZ(cublas, getrsBatched))(h, cublas(a.transa), a.m, a.n, p[kA].pointers,
                                                            p[kA].ld, p[kPivots], p[kB].pointers, p[kB].ld,
                                                            &info, a.batch);
}

cublasStatus_t gesv(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(getrf(h, a, p));
  return getrs(h, a, p);
}

cublasStatus_t getri(cublasHandle_t h, const Arguments& a, const Places& p) {
  return form(a.precision, CUDA_SDCZ(cublas, getriBatched))(h, a.m, p[kA].pointers, p[kA].ld, p[kPivots],
                                                            p[kB].pointers, p[kB].ld, p[kInfo], a.batch);
}

void potrf(Solver& s, const Arguments& a, const Places& p) {
  check_cusolver(form(a.precision, CUDA_SDCZ(cusolverDn, potrfBatched))(
      s.handle(), cublas(a.uplo), a.m, p[kA].pointers, p[kA].ld, p[kInfo], a.batch));
}

void potrs(Solver& s, const Arguments& a, const Places& p) {
  if (a.n == 0) return;
  check_cusolver(form(a.precision, CUDA_SDCZ(cusolverDn, potrsBatched))(
      s.handle(), cublas(a.uplo), a.m, a.n, p[kA].pointers, p[kA].ld, p[kB].pointers, p[kB].ld, s.info(),
      a.batch));
}

void posv(Solver& s, const Arguments& a, const Places& p) {
  potrf(s, a, p);
  potrs(s, a, p);
}

bool suits_lu(const Arguments& a) { return a.m == a.k && sizeof(magma_int_t) == sizeof(int); }
bool has_one_vector(const Arguments& a) { return a.n <= 1; }

const Registry<VendorPeer> kRegistered([] {
  return std::vector{only_if(suits_lu, cublas_peer("zgetrf_batched", getrf)),
                     only_if(suits_lu, cublas_peer("zgetrs_batched", getrs)),
                     only_if(suits_lu, cublas_peer("zgesv_batched", gesv)),
                     only_if(suits_lu, cublas_peer("zgetri_outofplace_batched", getri)),
                     cusolver_peer("zpotrf_batched", potrf),
                     only_if(has_one_vector, cusolver_peer("zpotrs_batched", potrs)),
                     only_if(has_one_vector, cusolver_peer("zposv_batched", posv)),
                     cublas_peer("ztrsm_batched", CUDA_SDCZ(cublas, trsmBatched)),
                     cublas_peer("zgemv_batched", CUDA_SDCZ(cublas, gemvBatched)),
                     cublas_peer("zgemv_batched_strided", CUDA_SDCZ(cublas, gemvStridedBatched)),
                     cublas_peer("zgemm_batched", CUDA_SDCZ(cublas, gemmBatched)),
                     cublas_peer("zgemm_batched_strided", CUDA_SDCZ(cublas, gemmStridedBatched))};
});

}  // namespace
}  // namespace pumice::test::batched
