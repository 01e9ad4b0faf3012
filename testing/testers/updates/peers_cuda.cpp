#include "testing/testers/cublas_peer.hpp"

namespace pumice::test {
namespace {

// On axpby_ratio's vectors.
cublasStatus_t axpy(cublasHandle_t h, const Arguments& a, const Places& p) {
  return form(a.precision, CUDA_SDCZ(cublas, axpy))(h, a.n, a.alpha, p[2], a.incx, p[5], a.incy);
}

cublasStatus_t geadd(cublasHandle_t h, const Arguments& a, const Places& p) {
  return form(a.precision, CUDA_SDCZ(cublas, geam))(h, CUBLAS_OP_N, CUBLAS_OP_N, a.m, a.n, a.alpha, p[0],
                                                    p[0].ld, a.beta, p[1], p[1].ld, p[1], p[1].ld);
}

cublasStatus_t transpose(cublasHandle_t h, const Arguments& a, const Places& p) {
  return form(a.precision, CUDA_SDCZ(cublas, geam))(h, CUBLAS_OP_T, CUBLAS_OP_N, a.n, a.m, Scalar(1), p[0],
                                                    p[0].ld, Scalar(0), p[1], p[1].ld, p[1], p[1].ld);
}

const Registry<VendorPeer> kRegistered([] {
  return std::vector{cublas_peer("zaxpy", CUDA_SDCZ(cublas, axpy)),
                     cublas_peer("zaxpby_ratio", axpy),
                     cublas_peer("zscal", CUDA_SDCZ(cublas, scal)),
                     cublas_peer("zdscal", nullptr, nullptr, cublasCsscal, cublasZdscal),
                     cublas_peer("zcopy", CUDA_SDCZ(cublas, copy)),
                     cublas_peer("zswap", CUDA_SDCZ(cublas, swap)),
                     cublas_peer("zrot", CUDA_SDCZ(cublas, rot)),
                     cublas_peer("zdrot", nullptr, nullptr, cublasCsrot, cublasZdrot),
                     cublas_peer("zgeadd", geadd),
                     cublas_peer("zgeadd2", geadd),
                     cublas_peer("ztranspose", transpose)};
});

}  // namespace
}  // namespace pumice::test
