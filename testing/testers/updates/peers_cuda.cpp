#include <map>

#include "testing/support/cuda_status.hpp"
#include "testing/testers/updates/peers.hpp"

namespace pumice::tester::described {
namespace {

cublasFillMode_t cublas(magma_uplo_t uplo) {
  return uplo == MagmaUpper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
}
cublasSideMode_t cublas(magma_side_t side) {
  return side == MagmaLeft ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
}
cublasDiagType_t cublas(magma_diag_t diag) {
  return diag == MagmaUnit ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
}
cublasOperation_t cublas(magma_trans_t trans) {
  if (trans == MagmaNoTrans) return CUBLAS_OP_N;
  return trans == MagmaTrans ? CUBLAS_OP_T : CUBLAS_OP_C;
}

std::map<std::string_view, Peer> make_peers() {
  std::map<std::string_view, Peer> peers;
  peers["zaxpy"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSaxpy, cublasDaxpy, cublasCaxpy, cublasZaxpy)(
        h, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld));
  };
  peers["zscal"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSscal, cublasDscal, cublasCscal, cublasZscal)(h, a.n, a.alpha, p[0],
                                                                                       p[0].ld));
  };
  peers["zdscal"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSscal, cublasDscal, cublasCsscal, cublasZdscal)(h, a.n, a.alpha,
                                                                                         p[0], p[0].ld));
  };
  peers["zcopy"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasScopy, cublasDcopy, cublasCcopy, cublasZcopy)(h, a.n, p[0], p[0].ld,
                                                                                       p[1], p[1].ld));
  };
  peers["zswap"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSswap, cublasDswap, cublasCswap, cublasZswap)(h, a.n, p[0], p[0].ld,
                                                                                       p[1], p[1].ld));
  };
  peers["zrot"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSrot, cublasDrot, cublasCrot, cublasZrot)(
        h, a.n, p[0], p[0].ld, p[1], p[1].ld, a.beta, a.alpha));
  };
  peers["zdrot"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSrot, cublasDrot, cublasCsrot, cublasZdrot)(
        h, a.n, p[0], p[0].ld, p[1], p[1].ld, a.beta, a.alpha));
  };
  peers["zgeadd"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam)(
        h, CUBLAS_OP_N, CUBLAS_OP_N, a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld, p[1], p[1].ld));
  };
  peers["zgeadd2"] = peers.at("zgeadd");
  peers["ztranspose"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSgeam, cublasDgeam, cublasCgeam, cublasZgeam)(
        h, CUBLAS_OP_T, CUBLAS_OP_N, a.n, a.m, Scalar(1), p[0], p[0].ld, Scalar(0), p[1], p[1].ld, p[1],
        p[1].ld));
  };
  peers["zgemv"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSgemv, cublasDgemv, cublasCgemv, cublasZgemv)(
        h, cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld));
  };
  peers["zgerc"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSger, cublasDger, cublasCgerc, cublasZgerc)(
        h, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld));
  };
  peers["zgeru"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSger, cublasDger, cublasCgeru, cublasZgeru)(
        h, a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld));
  };
  peers["zhemv"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsymv, cublasDsymv, cublasChemv, cublasZhemv)(
        h, cublas(a.uplo), a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2], p[2].ld));
  };
  peers["zher"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsyr, cublasDsyr, cublasCher, cublasZher)(
        h, cublas(a.uplo), a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld));
  };
  peers["zher2"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsyr2, cublasDsyr2, cublasCher2, cublasZher2)(
        h, cublas(a.uplo), a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, p[2], p[2].ld));
  };
  peers["ztrmv"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasStrmv, cublasDtrmv, cublasCtrmv, cublasZtrmv)(
        h, cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.n, p[0], p[0].ld, p[1], p[1].ld));
  };
  peers["ztrsv"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasStrsv, cublasDtrsv, cublasCtrsv, cublasZtrsv)(
        h, cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.n, p[0], p[0].ld, p[1], p[1].ld));
  };
  peers["zgemm"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSgemm, cublasDgemm, cublasCgemm, cublasZgemm)(
        h, cublas(a.transa), cublas(a.transb), a.m, a.n, a.k, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta,
        p[2], p[2].ld));
  };
  peers["zsymm"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsymm, cublasDsymm, cublasCsymm, cublasZsymm)(
        h, cublas(a.side), cublas(a.uplo), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
        p[2].ld));
  };
  peers["zhemm"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsymm, cublasDsymm, cublasChemm, cublasZhemm)(
        h, cublas(a.side), cublas(a.uplo), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
        p[2].ld));
  };
  peers["zsyrk"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsyrk, cublasDsyrk, cublasCsyrk, cublasZsyrk)(
        h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld));
  };
  peers["zherk"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsyrk, cublasDsyrk, cublasCherk, cublasZherk)(
        h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, a.beta, p[1], p[1].ld));
  };
  peers["zsyr2k"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsyr2k, cublasDsyr2k, cublasCsyr2k, cublasZsyr2k)(
        h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
        p[2].ld));
  };
  peers["zher2k"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasSsyr2k, cublasDsyr2k, cublasCher2k, cublasZher2k)(
        h, cublas(a.uplo), cublas(a.transa), a.m, a.n, a.alpha, p[0], p[0].ld, p[1], p[1].ld, a.beta, p[2],
        p[2].ld));
  };
  peers["ztrmm"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasStrmm, cublasDtrmm, cublasCtrmm, cublasZtrmm)(
        h, cublas(a.side), cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.m, a.n, a.alpha, p[0], p[0].ld,
        p[1], p[1].ld, p[1], p[1].ld));
  };
  peers["ztrsm"] = [](cublasHandle_t h, const Arguments& a, const Places& p) {
    check_cublas(form(a.precision, cublasStrsm, cublasDtrsm, cublasCtrsm, cublasZtrsm)(
        h, cublas(a.side), cublas(a.uplo), cublas(a.transa), cublas(a.diag), a.m, a.n, a.alpha, p[0], p[0].ld,
        p[1], p[1].ld));
  };
  return peers;
}

}  // namespace

Peer cublas_peer(const Routine& routine) {
  static const std::map<std::string_view, Peer> peers = make_peers();
  const auto found = peers.find(routine.key());
  return found == peers.end() ? nullptr : found->second;
}

}  // namespace pumice::tester::described
