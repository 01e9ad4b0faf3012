// Batches of eigenproblems, SVDs and QR factorisations. As jobs they must be small; Batches takes any size.
#pragma once

#include "magmablas/common/job.hpp"
#include "magmablas/common/matrix.hpp"
#include "pumice_types.h"

namespace pumice::spectral {

// These choose the algorithm, so they are part of the results' bits. A real double matrix of this size still
// fits an H100's shared memory, and a longer column is too long a chain for one lane.
inline constexpr std::int64_t kMostSmallEntries = std::int64_t{128} * 128;
inline constexpr std::int64_t kMostSmallLength = 1024;

constexpr bool is_small(std::int64_t rows, std::int64_t columns) {
  return rows <= kMostSmallLength && columns <= kMostSmallLength && rows * columns <= kMostSmallEntries;
}

// One operand of every member. With no list, `shape` is the only member's. An unwanted result has no columns.
template <class T>
struct Members {
  Matrix<T> shape{};
  T* const* listed = nullptr;

  [[nodiscard]] PUMICE_HD Matrix<T> of(std::int64_t member) const {
    Matrix<T> one = shape;
    if (listed != nullptr) one.data = listed[member];
    return one;
  }
};

// A = Z diag(values) Z^H, from the lower triangle of the view `a`, whose memory Z may share.
template <class T>
struct EigenBatch {
  std::int64_t count;
  Members<T> a;
  Members<T> vectors;
  Members<RealOf<T>> values;
  magma_int_t* info;
};

// A = L diag(values) R^T, so R is the conjugate of V. Each is thin or square, and may share A's memory. As a
// job, A has no more columns than rows.
template <class T>
struct SvdBatch {
  std::int64_t count;
  Members<T> a;
  Members<T> left;
  Members<T> right;
  Members<RealOf<T>> values;
  magma_int_t* info;
  bool left_sets_phases = false;  // A is the transpose of the caller's matrix
};

enum class QrTask : std::uint8_t { kFactor, kGenerate };

// As dense::Qr's factor and generate. Each reflector has a row of tau. `info`, if there is one, gets zeros.
template <class T>
struct QrBatch {
  std::int64_t count;
  QrTask task;
  Members<T> a;
  Members<T> tau;
  magma_int_t* info = nullptr;
};

// One engine on each processor runs all three, which are the jobs with an info.
template <template <class> class Job, class T, class = decltype(Job<T>::info)>
void run_on_cpu(const Executor& executor, const Job<T>& job);
template <template <class> class Job, class T, class = decltype(Job<T>::info)>
void run_on_gpu(const Executor& executor, const Job<T>& job);

}  // namespace pumice::spectral
