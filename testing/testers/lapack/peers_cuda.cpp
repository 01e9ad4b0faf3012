// The bare cuSOLVER calls. Their pivots, tau, eigenvalues and info stay on the device.
#include "testing/testers/cusolver_peer.hpp"

namespace pumice::test {
namespace {

#define TYPED_FORMS(real, complex)                                                    \
  form(a.precision, CUDA_SD_CZ(cusolverDn, real##_bufferSize, complex##_bufferSize)), \
      form(a.precision, CUDA_SD_CZ(cusolverDn, real, complex))

void factor_lu(Solver& s, const Arguments& a, const Places& p, magma_int_t columns) {
  const cudaDataType type = type_of(a.precision);
  const auto query = [](auto handle, auto params, auto m, auto n, auto a_type, auto data, auto ld,
                        auto /*pivots*/, auto... rest) {
    return cusolverDnXgetrf_bufferSize(handle, params, m, n, a_type, data, ld, rest...);
  };
  s.run_64_bit(query, cusolverDnXgetrf, nullptr, a.m, columns, type, p[0].data, p[0].ld, s.vector(), type);
}

void solve_lu(Solver& s, const Arguments& a, const Places& p, magma_trans_t trans) {
  const cudaDataType type = type_of(a.precision);
  s.run(cusolverDnXgetrs, nullptr, cublas(trans), a.m, a.n, type, p[0].data, p[0].ld, s.vector(), type,
        p[2].data, p[2].ld);
}

void getrf(Solver& s, const Arguments& a, const Places& p) { factor_lu(s, a, p, a.n); }

void getrs(Solver& s, const Arguments& a, const Places& p) {
  s.load([&] {
    const magma_int_t* pivots = p[1];
    const std::vector<int64_t> wide(pivots, pivots + a.m);
    const auto* first = reinterpret_cast<const std::byte*>(wide.data());
    return Bytes(first, first + (wide.size() * sizeof(int64_t)));
  });
  solve_lu(s, a, p, a.transa);
}

void gesv(Solver& s, const Arguments& a, const Places& p) {
  factor_lu(s, a, p, a.m);
  solve_lu(s, a, p, MagmaNoTrans);
}

void factor_cholesky(Solver& s, const Arguments& a, const Places& p, magma_int_t order) {
  const cudaDataType type = type_of(a.precision);
  s.run_64_bit(cusolverDnXpotrf_bufferSize, cusolverDnXpotrf, nullptr, cublas(a.uplo), order, type, p[0].data,
               p[0].ld, type);
}

void potrf(Solver& s, const Arguments& a, const Places& p) { factor_cholesky(s, a, p, a.n); }

void potrs(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  s.run(cusolverDnXpotrs, nullptr, cublas(a.uplo), a.m, a.n, type, p[0].data, p[0].ld, type, p[1].data,
        p[1].ld);
}

void posv(Solver& s, const Arguments& a, const Places& p) {
  factor_cholesky(s, a, p, a.m);
  potrs(s, a, p);
}

void potri(Solver& s, const Arguments& a, const Places& p) {
  s.run_typed(TYPED_FORMS(potri, potri), cublas(a.uplo), a.n, p[0], p[0].ld);
}

void trtri(Solver& s, const Arguments& a, const Places& p) {
  s.run_64_bit(cusolverDnXtrtri_bufferSize, cusolverDnXtrtri, cublas(a.uplo), cublas(a.diag), a.n,
               type_of(a.precision), p[0].data, p[0].ld);
}

void geqrf(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  s.run_64_bit(cusolverDnXgeqrf_bufferSize, cusolverDnXgeqrf, nullptr, a.m, a.n, type, p[0].data, p[0].ld,
               type, s.vector().data, type);
}

void load_tau(Solver& s, const Arguments& a, const Places& p) {
  s.load([&] { return Bytes(p[1].data, p[1].at(a.k, a.precision).data); });
}

void ungqr(Solver& s, const Arguments& a, const Places& p) {
  load_tau(s, a, p);
  s.run_typed(TYPED_FORMS(orgqr, ungqr), a.m, a.n, a.k, p[0], p[0].ld, s.vector());
}

void unmqr(Solver& s, const Arguments& a, const Places& p) {
  load_tau(s, a, p);
  s.run_typed(TYPED_FORMS(ormqr, unmqr), cublas(a.side), cublas(a.transa), a.m, a.n, a.k, p[0], p[0].ld,
              s.vector(), p[2], p[2].ld);
}

void heevd(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  s.run_64_bit(cusolverDnXsyevd_bufferSize, cusolverDnXsyevd, nullptr, mode_of(a.jobz), cublas(a.uplo), a.n,
               type, p[0].data, p[0].ld, type_of(a.precision.real()), s.vector().data, type);
}

cusolverEigRange_t range_of(const Arguments& a) {
  return a.range == MagmaRangeI   ? CUSOLVER_EIG_RANGE_I
         : a.range == MagmaRangeV ? CUSOLVER_EIG_RANGE_V
                                  : CUSOLVER_EIG_RANGE_ALL;
}

void heevdx(Solver& s, const Arguments& a, const Places& p) {
  s.run_typed(TYPED_FORMS(syevdx, heevdx), mode_of(a.jobz), range_of(a), cublas(a.uplo), a.n, p[0], p[0].ld,
              -kInf, 0, 1, a.k, p[1], s.vector());
}

void hegvdx(Solver& s, const Arguments& a, const Places& p) {
  s.run_typed(TYPED_FORMS(sygvdx, hegvdx), static_cast<cusolverEigType_t>(a.itype), mode_of(a.jobz),
              range_of(a), cublas(a.uplo), a.n, p[0], p[0].ld, p[1], p[1].ld, -kInf, 0, 1, a.k, p[2],
              s.vector());
}

void hegvd(Solver& s, const Arguments& a, const Places& p) {
  s.run_typed(TYPED_FORMS(sygvd, hegvd), static_cast<cusolverEigType_t>(a.itype), mode_of(a.jobz),
              cublas(a.uplo), a.n, p[0], p[0].ld, p[1], p[1].ld, s.vector());
}

// cuSOLVER has no Hermitian form.
void sytrf(Solver& s, const Arguments& a, const Places& p) {
  const auto query = [&](auto handle, auto /*uplo*/, auto n, auto data, auto ld, auto /*pivots*/,
                         int* entries) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, sytrf_bufferSize))(handle, n, data, ld, entries);
  };
  s.run_typed(query, form(a.precision, CUDA_SDCZ(cusolverDn, sytrf)), cublas(a.uplo), a.n, p[0], p[0].ld,
              s.vector());
}

#if CUSOLVER_VERSION >= 11701
void geev(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  const Place right = a.jobz == MagmaVec ? p[a.precision.is_complex() ? 2 : 3] : Place{nullptr, 1};
  s.run_64_bit(cusolverDnXgeev_bufferSize, cusolverDnXgeev, nullptr, CUSOLVER_EIG_MODE_NOVECTOR,
               mode_of(a.jobz), a.n, type, p[0].data, p[0].ld, type, s.vector().data, type, nullptr, 1, type,
               right.data, right.ld, type);
}
#endif

const Registry<VendorPeer> kRegistered([] {
  std::vector<VendorPeer> peers;
  const auto add = [&](void (*call)(Solver&, const Arguments&, const Places&),
                       std::initializer_list<const char*> keys) {
    for (const char* key : keys) peers.push_back(cusolver_peer(key, call));
  };
  add(getrf, {"zgetrf", "zgetrf_gpu", "zgetrf_native"});
  add(getrs, {"zgetrs_gpu"});
  add(gesv, {"zgesv", "zgesv_gpu"});
  add(potrf, {"zpotrf", "zpotrf_gpu", "zpotrf_native"});
  add(potrs, {"zpotrs_gpu"});
  add(posv, {"zposv", "zposv_gpu"});
  add(potri, {"zpotri", "zpotri_gpu"});
  add(trtri, {"ztrtri", "ztrtri_gpu"});
  add(geqrf, {"zgeqrf", "zgeqrf2_gpu"});
  add(ungqr, {"zungqr2"});
  add(unmqr, {"zunmqr"});
  add(heevd, {"zheevd", "zheevd_gpu", "zheevd_m"});
  add(heevdx, {"zheevdx", "zheevdx_gpu", "zheevdx_m"});
  add(hegvd, {"zhegvd", "zhegvd_m"});
  add(hegvdx, {"zhegvdx", "zhegvdx_m"});
  peers.push_back(only_if([](const Arguments& a) { return !a.precision.is_complex(); },
                          cusolver_peer("zhetrf_gpu", sytrf)));
#if CUSOLVER_VERSION >= 11701
  peers.push_back(
      only_if([](const Arguments& a) { return a.side == MagmaRight; }, cusolver_peer("zgeev", geev)));
#endif
  return peers;
});

}  // namespace
}  // namespace pumice::test
