// cuSOLVER's SVDs, and the vendors' batched eigenproblems, SVDs and QR. A trial's members lie a stride apart,
// which without padding is how these take them.
#include "testing/testers/cusolver_peer.hpp"

namespace pumice::test {
namespace {

using Peer = void (*)(Solver&, const Arguments&, const Places&);

// The defaults.
gesvdjInfo_t jacobi_settings() {
  static const std::unique_ptr<gesvdjInfo, decltype(&cusolverDnDestroyGesvdjInfo)> kSettings(
      [] {
        gesvdjInfo_t settings = nullptr;
        check_cusolver(cusolverDnCreateGesvdjInfo(&settings));
        return settings;
      }(),
      cusolverDnDestroyGesvdjInfo);
  return kSettings.get();
}

void gesvd(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  s.run_64_bit(cusolverDnXgesvd_bufferSize, cusolverDnXgesvd, nullptr, lapack_letter(a.jobu),
               lapack_letter(a.jobvt), a.m, a.n, type, p[0].data, p[0].ld, type_of(a.precision.real()),
               s.vector().data, type, p[2].data, p[2].ld, type, p[3].data,
               std::max(p[3].ld, a.n * (a.jobvt != MagmaNoVec)), type);
}

void gesvdj(Solver& s, const Arguments& a, const Places& p) {
  const auto query = [&](auto... arguments) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, gesvdj_bufferSize))(arguments..., jacobi_settings());
  };
  const auto solve = [&](auto... arguments) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, gesvdj))(arguments..., jacobi_settings());
  };
  s.run_typed(query, solve, mode_of(a.jobu), static_cast<int>(a.jobu != MagmaAllVec), a.m, a.n, p[0], p[0].ld,
              s.vector(), p[2], p[2].ld, p[3], p[3].ld);
}

void gesvdp(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  double perturbation = 0;
  const auto solve = [&](auto... arguments) { return cusolverDnXgesvdp(arguments..., &perturbation); };
  s.run_64_bit(cusolverDnXgesvdp_bufferSize, solve, nullptr, mode_of(a.jobu),
               static_cast<int>(a.jobu != MagmaAllVec), a.m, a.n, type, p[0].data, p[0].ld,
               type_of(a.precision.real()), s.vector().data, type, p[2].data, p[2].ld, type, p[3].data,
               p[3].ld, type);
}

void gesvdj_batched(Solver& s, const Arguments& a, const Places& p) {
  const auto query = [&](auto... arguments) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, gesvdjBatched_bufferSize))(arguments..., jacobi_settings(),
                                                                              a.batch);
  };
  const auto solve = [&](auto... arguments) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, gesvdjBatched))(arguments..., jacobi_settings(), a.batch);
  };
  s.run_typed(query, solve, mode_of(a.jobu), a.m, a.n, p[0], p[0].ld, p[1], p[2], p[2].ld, p[3], p[3].ld);
}

// It forms A^H A, so it loses the small values.
void gesvda(Solver& s, const Arguments& a, const Places& p) {
  const auto query = [&](auto... arguments) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, gesvdaStridedBatched_bufferSize))(arguments..., a.batch);
  };
  const auto solve = [&](auto... arguments) {
    return form(a.precision, CUDA_SDCZ(cusolverDn, gesvdaStridedBatched))(arguments..., nullptr, a.batch);
  };
  s.run_typed(query, solve, mode_of(a.jobu), a.n, a.m, a.n, p[0], p[0].ld, p[0].stride, p[1], p[1].stride,
              p[2], p[2].ld, p[2].stride, p[3], p[3].ld, p[3].stride);
}

#if CUSOLVER_VERSION >= 11701
void heevd_batched(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  const auto query = [&](auto... arguments) {
    return cusolverDnXsyevBatched_bufferSize(arguments..., a.batch);
  };
  const auto solve = [&](auto... arguments) { return cusolverDnXsyevBatched(arguments..., a.batch); };
  s.run_64_bit(query, solve, nullptr, mode_of(a.jobz), cublas(a.uplo), a.n, type, p[0].data, p[0].ld,
               type_of(a.precision.real()), p[1].data, type);
}
#endif

cublasStatus_t geqrf_batched(cublasHandle_t h, const Arguments& a, const Places& p) {
  int info = 0;
  return form(a.precision, CUDA_SDCZ(cublas, geqrfBatched))(h, a.m, a.n, p[0].pointers, p[0].ld,
                                                            p[1].pointers, &info, a.batch);
}

// There is no batched one.
void ungqr_in_turn(Solver& s, const Arguments& a, const Places& p) {
  for (int64_t k = 0; k < a.batch; ++k) {
    s.run_typed(form(a.precision, CUDA_SD_CZ(cusolverDn, orgqr_bufferSize, ungqr_bufferSize)),
                form(a.precision, CUDA_SD_CZ(cusolverDn, orgqr, ungqr)), a.m, a.n, a.k,
                p[0].at(k * p[0].stride, a.precision), p[0].ld, p[1].at(k * p[1].stride, a.precision));
  }
}

VendorPeer peer(const char* key, const char* name, Peer call, bool (*takes)(const Arguments&)) {
  return {key, name,
          [takes, prepare = cusolver_peer(key, call).prepare](const Trial& trial, magma_queue_t queue) {
            const Arguments& a = trial.arguments();
            return std::min(a.m, a.n) > 0 && takes(a) ? prepare(trial, queue) : VendorPeer::Call{};
          }};
}

bool is_tall(const Arguments& a) { return a.m >= a.n; }
bool has_both_sides(const Arguments& a) {
  return is_tall(a) && a.jobu == a.jobvt && (a.jobu == MagmaSomeVec || a.jobu == MagmaAllVec);
}

const Registry<VendorPeer> kRegistered([] {
  std::vector<VendorPeer> peers;
  for (const char* key : {"zgesvd", "zgesdd"}) {
    peers.insert(peers.end(),
                 {peer(key, "gesvd", gesvd,
                       [](const Arguments& a) { return is_tall(a) && a.jobvt != MagmaOverwriteVec; }),
                  peer(key, "gesvdj", gesvdj, has_both_sides), peer(key, "gesvdp", gesvdp, has_both_sides)});
  }
  peers.insert(
      peers.end(),
      {peer("zgesvj_batched", "gesvdj", gesvdj_batched,
            [](const Arguments& a) { return has_both_sides(a) && a.m == a.n && a.n <= 32 && a.pad == 0; }),
       peer("zgesvj_batched", "gesvda", gesvda, has_both_sides), cublas_peer("zgeqrf_batched", geqrf_batched),
       peer("zungqr_batched", "cuSOLVER", ungqr_in_turn, is_tall)});
#if CUSOLVER_VERSION >= 11701
  peers.push_back(
      peer("zheevd_batched", "cuSOLVER", heevd_batched, [](const Arguments& a) { return a.pad == 0; }));
#endif
  return peers;
});

}  // namespace
}  // namespace pumice::test
