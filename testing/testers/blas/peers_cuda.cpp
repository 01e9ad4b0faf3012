#include "testing/support/cuda_status.hpp"
#include "testing/testers/vendor_peer.hpp"

namespace pumice::test {
namespace {

void gemv(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv)(
      h, cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld));
}

void gerc(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSger, cublasDger, cublasCgerc, cublasZgerc)(
      h, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld));
}

void geru(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSger, cublasDger, cublasCgeru, cublasZgeru)(
      h, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld));
}

void hemv(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsymv, cublasDsymv, cublasChemv, cublasZhemv)(
      h, cublas(a.uplo), a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld));
}

void her(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsyr, cublasDsyr, cublasCher, cublasZher)(
      h, cublas(a.uplo), a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld));
}

void her2(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsyr2, cublasDsyr2, cublasCher2, cublasZher2)(
      h, cublas(a.uplo), a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld));
}

void trmv(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv)(
      h, cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.n, p[0], p[0].ld, p[1], p[1].ld));
}

void trsv(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv)(
      h, cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.n, p[0], p[0].ld, p[1], p[1].ld));
}

void gemm(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm)(
      h, cublas(a.transa), cublas(a.transb), a.m, a.n, a.k, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta,
      p[2], p[2].ld));
}

void symm(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm)(
      h, cublas(a.side), cublas(a.uplo), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
      p[2].ld));
}

void hemm(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsymm, cublasDsymm, cublasChemm, cublasZhemm)(
      h, cublas(a.side), cublas(a.uplo), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
      p[2].ld));
}

void syrk(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk)(
      h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld));
}

void herk(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk)(
      h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld));
}

void syr2k(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k)(
      h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
      p[2].ld));
}

void her2k(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasSsyr2k, cublasDsyr2k, cublasCher2k, cublasZher2k)(
      h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
      p[2].ld));
}

void trmm(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm)(
      h, cublas(a.side), cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.m, a.n, a.alpha, p[0], p[0].ld,
      p[1], p[1].ld, p[1], p[1].ld));
}

void trsm(cublasHandle_t h, const Arguments& a, const Places& p) {
  check_cublas(form(a.precision, cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm)(
      h, cublas(a.side), cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.m, a.n, a.alpha, p[0], p[0].ld,
      p[1], p[1].ld));
}

const Registry<VendorPeer> kRegistered([] {
  return std::vector{
      cublas_peer("zgemv", gemv), cublas_peer("zgerc", gerc),   cublas_peer("zgeru", geru),
      cublas_peer("zhemv", hemv), cublas_peer("zher", her),     cublas_peer("zher2", her2),
      cublas_peer("ztrmv", trmv), cublas_peer("ztrsv", trsv),   cublas_peer("zgemm", gemm),
      cublas_peer("zsymm", symm), cublas_peer("zhemm", hemm),   cublas_peer("zsyrk", syrk),
      cublas_peer("zherk", herk), cublas_peer("zsyr2k", syr2k), cublas_peer("zher2k", her2k),
      cublas_peer("ztrmm", trmm), cublas_peer("ztrsm", trsm),   cublas_peer("zgemv_exact", gemv)};
});

}  // namespace
}  // namespace pumice::test
