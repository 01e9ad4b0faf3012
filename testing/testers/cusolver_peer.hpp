// A cuSOLVER handle with the memory of one case, for the files that only a CUDA build compiles.
#pragma once

#include <cusolverDn.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "testing/support/memory.hpp"
#include "testing/testers/cublas_peer.hpp"

namespace pumice::test {

inline void check_cusolver(cusolverStatus_t status) {
  if (status != CUSOLVER_STATUS_SUCCESS)
    throw std::runtime_error("cuSOLVER: status " + std::to_string(status));
}

inline cudaDataType type_of(const Precision& precision) {
  return std::array{CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F}.at(precision.element);
}

inline cusolverEigMode_t mode_of(magma_vec_t job) {
  return job == MagmaNoVec ? CUSOLVER_EIG_MODE_NOVECTOR : CUSOLVER_EIG_MODE_VECTOR;
}

// The first call, which warms up, finds the workspace.
class Solver {
 public:
  Solver(const Arguments& a, magma_queue_t queue)
      : queue_(queue),
        vector_(queue, Memory::kDevice, int64_t{std::max(a.m, a.n)} * 16),
        info_(queue, Memory::kDevice, std::max<int64_t>(a.batch, 1)) {
    check_cusolver(cusolverDnCreate(&handle_));
    check_cusolver(cusolverDnSetStream(handle_, magma_queue_get_cuda_stream(queue)));
  }
  ~Solver() { cusolverDnDestroy(handle_); }
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  [[nodiscard]] cusolverDnHandle_t handle() const { return handle_; }
  [[nodiscard]] int* info() const { return info_.data(); }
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
    check_cusolver(routine(handle_, arguments..., info_.data()));
  }

  template <class Query, class Routine, class... Arguments>
  void run_64_bit(Query query, Routine routine, const Arguments&... arguments) {
    if (!work_) {
      size_t device_bytes = 0;
      size_t host_bytes = 0;
      check_cusolver(query(handle_, arguments..., &device_bytes, &host_bytes));
      work_.emplace(queue_, Memory::kDevice, device_bytes);
      host_work_.resize(host_bytes);
    }
    run(routine, arguments..., work_->data(), work_->bytes(), host_work_.data(), host_work_.size());
  }

  template <class Query, class Routine, class... Arguments>
  void run_typed(Query query, Routine routine, const Arguments&... arguments) {
    if (!work_) {
      check_cusolver(query(handle_, arguments..., &work_entries_));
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

inline VendorPeer cusolver_peer(std::string_view key,
                                void (*call)(Solver&, const Arguments&, const Places&)) {
  return {key, "cuSOLVER", [call](const Trial& trial, magma_queue_t queue) {
            const auto solver = std::make_shared<Solver>(trial.arguments(), queue);
            return [call, a = trial.arguments(), solver](const Places& p) { call(*solver, a, p); };
          }};
}

}  // namespace pumice::test
