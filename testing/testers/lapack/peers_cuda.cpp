// The bare cuSOLVER calls. Their pivots, tau, eigenvalues and info stay on the device.
#include <cusolverDn.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "testing/support/cuda_status.hpp"
#include "testing/support/memory.hpp"
#include "testing/testers/vendor_peer.hpp"

namespace pumice::test {
namespace {

void check(cusolverStatus_t status) {
  if (status != CUSOLVER_STATUS_SUCCESS)
    throw std::runtime_error("cuSOLVER: status " + std::to_string(status));
}

cudaDataType type_of(const Precision& precision) {
  return std::array{CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F}.at(precision.element);
}

cusolverEigMode_t mode_of(magma_vec_t jobz) {
  return jobz == MagmaVec ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
}

// A handle, with the memory of one case. The first call, which warms up, finds the workspace.
class Solver {
 public:
  Solver(const Arguments& a, magma_queue_t queue)
      : queue_(queue),
        vector_(queue, Memory::kDevice, int64_t{std::max(a.m, a.n)} * 16),
        info_(queue, Memory::kDevice, 1) {
    check(cusolverDnCreate(&handle_));
    check(cusolverDnSetStream(handle_, magma_queue_get_cuda_stream(queue)));
  }
  ~Solver() { cusolverDnDestroy(handle_); }
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  // For pivots, tau or eigenvalues.
  [[nodiscard]] Place vector() const { return {vector_.data()}; }

  // Fills it, once.
  void load(const std::function<Bytes()>& values) {
    if (std::exchange(loaded_, true)) return;
    const Bytes bytes = values();
    copy_bytes(bytes.data(), vector_.data(), static_cast<int64_t>(bytes.size()), Memory::kDevice, queue_);
  }

  template <class Routine, class... Arguments>
  void run(Routine routine, const Arguments&... arguments) {
    check(routine(handle_, arguments..., info_.data()));
  }

  template <class Query, class Routine, class... Arguments>
  void run_64_bit(Query query, Routine routine, const Arguments&... arguments) {
    if (!work_) {
      size_t device_bytes = 0;
      size_t host_bytes = 0;
      check(query(handle_, arguments..., &device_bytes, &host_bytes));
      work_.emplace(queue_, Memory::kDevice, device_bytes);
      host_work_.resize(host_bytes);
    }
    run(routine, arguments..., work_->data(), work_->bytes(), host_work_.data(), host_work_.size());
  }

  template <class Query, class Routine, class... Arguments>
  void run_typed(Query query, Routine routine, const Arguments&... arguments) {
    if (!work_) {
      check(query(handle_, arguments..., &work_entries_));
      work_.emplace(queue_, Memory::kDevice, work_entries_ * Precision::kZ.element_bytes());
    }
    run(routine, arguments..., Place{work_->data()}, work_entries_);
  }

 private:
  magma_queue_t queue_;
  cusolverDnHandle_t handle_ = nullptr;
  Buffer<> vector_;
  Buffer<int> info_;
  std::optional<Buffer<>> work_;
  Bytes host_work_;
  int work_entries_ = 0;
  bool loaded_ = false;
};

#define PUMICE_FORMS(s, d, c, z)                                                                        \
  form(a.precision, cusolverDn##s##_bufferSize, cusolverDn##d##_bufferSize, cusolverDn##c##_bufferSize, \
       cusolverDn##z##_bufferSize),                                                                     \
      form(a.precision, cusolverDn##s, cusolverDn##d, cusolverDn##c, cusolverDn##z)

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
  s.run_typed(PUMICE_FORMS(Spotri, Dpotri, Cpotri, Zpotri), cublas(a.uplo), a.n, p[0], p[0].ld);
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
  s.run_typed(PUMICE_FORMS(Sorgqr, Dorgqr, Cungqr, Zungqr), a.m, a.n, a.k, p[0], p[0].ld, s.vector());
}

void unmqr(Solver& s, const Arguments& a, const Places& p) {
  load_tau(s, a, p);
  s.run_typed(PUMICE_FORMS(Sormqr, Dormqr, Cunmqr, Zunmqr), cublas(a.side), cublas(a.transa), a.m, a.n, a.k,
              p[0], p[0].ld, s.vector(), p[2], p[2].ld);
}

void heevd(Solver& s, const Arguments& a, const Places& p) {
  const cudaDataType type = type_of(a.precision);
  s.run_64_bit(cusolverDnXsyevd_bufferSize, cusolverDnXsyevd, nullptr, mode_of(a.jobz), cublas(a.uplo), a.n,
               type, p[0].data, p[0].ld, type_of(a.precision.real()), s.vector().data, type);
}

void hegvd(Solver& s, const Arguments& a, const Places& p) {
  s.run_typed(PUMICE_FORMS(Ssygvd, Dsygvd, Chegvd, Zhegvd), static_cast<cusolverEigType_t>(a.itype),
              mode_of(a.jobz), cublas(a.uplo), a.n, p[0], p[0].ld, p[2], p[2].ld, s.vector());
}

const Registry<VendorPeer> kRegistered([] {
  std::vector<VendorPeer> peers;
  const auto add = [&](void (*call)(Solver&, const Arguments&, const Places&),
                       std::initializer_list<const char*> keys) {
    const auto prepare = [call](const Arguments& a, const Places& /*places*/, magma_queue_t queue) {
      return
          [call, &a, solver = std::make_shared<Solver>(a, queue)](const Places& p) { call(*solver, a, p); };
    };
    for (const char* key : keys) peers.push_back({key, "cuSOLVER", prepare});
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
  add(heevd, {"zheevd", "zheevd_gpu"});
  add(hegvd, {"zhegvd"});
  return peers;
});

}  // namespace
}  // namespace pumice::test
