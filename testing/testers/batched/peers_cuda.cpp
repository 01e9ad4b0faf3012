// cuBLAS's and cuSOLVER's batched routines. They have 32-bit pivots in one array, as a trial's are without
// ILP64.
#include <cusolverDn.h>

#include <memory>

#include "testing/routines/batched/systems.hpp"
#include "testing/support/cuda_status.hpp"
#include "testing/support/memory.hpp"
#include "testing/testers/vendor_peer.hpp"

namespace pumice::test::batched {
namespace {

#define PUMICE_FORMS(library, name) \
  form(a.precision, library##S##name, library##D##name, library##C##name, library##Z##name)

void getrf(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(
      PUMICE_FORMS(cublas, getrfBatched)(h, a.m, p[kA].pointers, p[kA].ld, p[kPivots], p[kInfo], a.batch));
}

void getrs(cublasHandle_t h, const Arguments& a, const Places& p) {
  int info = 0;
  check_cublas(PUMICE_FORMS(cublas, getrsBatched)(h, cublas(a.transa), a.m, a.n, p[kA].pointers, p[kA].ld,
                                                  p[kPivots], p[kB].pointers, p[kB].ld, &info, a.batch));
}

void gesv(cublasHandle_t h, const Arguments& a, const Places& p) {
  getrf(h, a, p);
  getrs(h, a, p);
}

void getri(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(PUMICE_FORMS(cublas, getriBatched)(h, a.m, p[kA].pointers, p[kA].ld, p[kPivots],
                                                  p[kB].pointers, p[kB].ld, p[kInfo], a.batch));
}

void gemv(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(PUMICE_FORMS(cublas, gemvBatched)(h, cublas(a.transa), a.m, a.n, a.alpha, p[0].pointers,
                                                 p[0].ld, p[1].pointers, p[1].ld, a.beta, p[2].pointers,
                                                 p[2].ld, a.batch));
}

void gemv_strided(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(PUMICE_FORMS(cublas, gemvStridedBatched)(h, cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld,
                                                        p[0].stride, p[1], p[1].ld, p[1].stride, a.beta, p[2],
                                                        p[2].ld, p[2].stride, a.batch));
}

void gemm(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(PUMICE_FORMS(cublas, gemmBatched)(h, cublas(a.transa), cublas(a.transb), a.m, a.n, a.k,
                                                 a.alpha, p[0].pointers, p[0].ld, p[1].pointers, p[1].ld,
                                                 a.beta, p[2].pointers, p[2].ld, a.batch));
}

void gemm_strided(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(PUMICE_FORMS(cublas, gemmStridedBatched)(
      h, cublas(a.transa), cublas(a.transb), a.m, a.n, a.k, a.alpha, p[0], p[0].ld, p[0].stride, p[1],
      p[1].ld, p[1].stride, a.beta, p[2], p[2].ld, p[2].stride, a.batch));
}

// No call for a matrix that is not square, or with pivots of the wrong width.
VendorPeer lu_peer(std::string_view key, void (*call)(cublasHandle_t, const Arguments&, const Places&)) {
  VendorPeer peer = cublas_peer(key, call);
  peer.prepare = [prepare = peer.prepare](const Arguments& a, const Places& p, magma_queue_t queue) {
    return a.m == a.k && sizeof(magma_int_t) == sizeof(int) ? prepare(a, p, queue) : VendorPeer::Call{};
  };
  return peer;
}

void check_cusolver(cusolverStatus_t status) {
  if (status != CUSOLVER_STATUS_SUCCESS)
    throw std::runtime_error("cuSOLVER: status " + std::to_string(status));
}

// Its potrs takes one right-hand side.
VendorPeer cholesky_peer(std::string_view key, bool factors) {
  return {key, "cuSOLVER",
          [factors](const Arguments& a, const Places& /*places*/, magma_queue_t queue) -> VendorPeer::Call {
            if (a.n > 1) return {};
            cusolverDnHandle_t made = nullptr;
            check_cusolver(cusolverDnCreate(&made));
            const std::shared_ptr<cusolverDnContext> handle(made, cusolverDnDestroy);
            check_cusolver(cusolverDnSetStream(made, magma_queue_get_cuda_stream(queue)));
            const auto info = std::make_shared<Buffer<int>>(queue, Memory::kDevice, 1);
            return [&a, factors, handle, info](const Places& p) {
              if (factors)
                check_cusolver(PUMICE_FORMS(cusolverDn, potrfBatched)(
                    handle.get(), cublas(a.uplo), a.m, p[kA].pointers, p[kA].ld, p[kInfo], a.batch));
              if (a.n > 0)
                check_cusolver(PUMICE_FORMS(cusolverDn, potrsBatched)(
                    handle.get(), cublas(a.uplo), a.m, a.n, p[kA].pointers, p[kA].ld, p[kB].pointers,
                    p[kB].ld, info->data(), a.batch));
            };
          }};
}

const Registry<VendorPeer> kRegistered([] {
  return std::vector{lu_peer("zgetrf_batched", getrf),
                     lu_peer("zgetrs_batched", getrs),
                     lu_peer("zgesv_batched", gesv),
                     lu_peer("zgetri_outofplace_batched", getri),
                     cholesky_peer("zpotrf_batched", true),
                     cholesky_peer("zpotrs_batched", false),
                     cholesky_peer("zposv_batched", true),
                     cublas_peer("zgemv_batched", gemv),
                     cublas_peer("zgemv_batched_strided", gemv_strided),
                     cublas_peer("zgemm_batched", gemm),
                     cublas_peer("zgemm_batched_strided", gemm_strided)};
});

}  // namespace
}  // namespace pumice::test::batched
