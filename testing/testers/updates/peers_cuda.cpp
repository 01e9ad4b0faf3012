#include "testing/support/cuda_status.hpp"
#include "testing/testers/vendor_peer.hpp"

namespace pumice::test {
namespace {

void axpy(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy)(h, a.n, a.alpha, p[0],
                                                                                     p[0].ld, p[1], p[1].ld));
}

void scal(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(
      form(a.precision, cublasSscal, cublasDscal, cublasCscal, cublasZscal)(h, a.n, a.alpha, p[0], p[0].ld));
}

void real_scal(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSscal, cublasDscal, cublasCsscal, cublasZdscal)(h, a.n, a.alpha, p[0],
                                                                                       p[0].ld));
}

void copy(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy)(h, a.n, p[0], p[0].ld,
                                                                                     p[1], p[1].ld));
}

void swap(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSswap, cublasDswap, cublasCswap, cublasZswap)(h, a.n, p[0], p[0].ld,
                                                                                     p[1], p[1].ld));
}

void rot(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSrot, cublasDrot, cublasCrot, cublasZrot)(h, a.n, p[0], p[0].ld, p[1],
                                                                                 p[1].ld, a.beta, a.alpha));
}

void real_rot(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSrot, cublasDrot, cublasCsrot, cublasZdrot)(
      h, a.n, p[0], p[0].ld, p[1], p[1].ld, a.beta, a.alpha));
}

void geadd(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam)(
      h, CUBLAS_OP_N, CUBLAS_OP_N, a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld, p[1], p[1].ld));
}

void transpose(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam)(
      h, CUBLAS_OP_T, CUBLAS_OP_N, a.n, a.m, Scalar(1), p[0], p[0].ld, Scalar(0), p[1], p[1].ld, p[1],
      p[1].ld));
}

const Registry<VendorPeer> kRegistered([] {
  return std::vector{cublas_peer("zaxpy", axpy),   cublas_peer("zaxpby_ratio", axpy),
                     cublas_peer("zscal", scal),   cublas_peer("zdscal", real_scal),
                     cublas_peer("zcopy", copy),   cublas_peer("zswap", swap),
                     cublas_peer("zrot", rot),     cublas_peer("zdrot", real_rot),
                     cublas_peer("zgeadd", geadd), cublas_peer("ztranspose", transpose),
                     cublas_peer("zgeadd2", geadd)};
});

}  // namespace
}  // namespace pumice::test
