#include "testing/testers/cublas_peer.hpp"

namespace pumice::test {
namespace {

cublasStatus_t trmm(cublasHandle_t h, const Arguments& a, const Places& p) {
  return form(a.precision, CUDA_SDCZ(cublas, trmm))(h, cublas(a.side), cublas(a.uplo), cublas(a.transa),
                                                    cublas(a.diag), a.m, a.n, a.alpha, p[0], p[0].ld, p[1],
                                                    p[1].ld, p[1], p[1].ld);
}

const Registry<VendorPeer> kRegistered([] {
  return std::vector{cublas_peer("zgemv", CUDA_SDCZ(cublas, gemv)),
                     cublas_peer("zgemv_exact", CUDA_SDCZ(cublas, gemv)),
                     cublas_peer("zgerc", CUDA_SD_CZ(cublas, ger, gerc)),
                     cublas_peer("zgeru", CUDA_SD_CZ(cublas, ger, geru)),
                     cublas_peer("zhemv", CUDA_SD_CZ(cublas, symv, hemv)),
                     cublas_peer("zher", CUDA_SD_CZ(cublas, syr, her)),
                     cublas_peer("zher2", CUDA_SD_CZ(cublas, syr2, her2)),
                     cublas_peer("ztrmv", CUDA_SDCZ(cublas, trmv)),
                     cublas_peer("ztrsv", CUDA_SDCZ(cublas, trsv)),
                     cublas_peer("zgemm", CUDA_SDCZ(cublas, gemm)),
                     cublas_peer("zsymm", CUDA_SDCZ(cublas, symm)),
                     cublas_peer("zhemm", CUDA_SD_CZ(cublas, symm, hemm)),
                     cublas_peer("zsyrk", CUDA_SDCZ(cublas, syrk)),
                     cublas_peer("zherk", CUDA_SD_CZ(cublas, syrk, herk)),
                     cublas_peer("zsyr2k", CUDA_SDCZ(cublas, syr2k)),
                     cublas_peer("zher2k", CUDA_SD_CZ(cublas, syr2k, her2k)),
                     cublas_peer("ztrmm", trmm),
                     cublas_peer("ztrsm", CUDA_SDCZ(cublas, trsm))};
});

}  // namespace
}  // namespace pumice::test
