// A blocked LU in float, with its panels on the CPU and its updates on the GPU, and refinement to double.
#pragma once

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "examples/support.hpp"

namespace example {

class HybridLu {
 public:
  HybridLu(magma_int_t n, magma_queue_t queue)
      : n_(n),
        ld_(magma_roundup(n, 32)),
        compute_(queue),
        lu_(size_t{1} * ld_ * n),
        panel_(size_t{kPanel} * ld_),
        host_panel_(size_t{kPanel} * ld_, Memory::kPinned),
        ipiv_(n) {}

  // Factors a float copy of the n x n device matrix a.
  void factor(const double* a, magma_int_t lda) {
    narrow(n_, a, lda, lu_);
    magmablas_stranspose_inplace(n_, lu_, ld_, compute_);
    fetch_panel(0);
    for (magma_int_t j = 0; j < n_; j += kPanel) {
      factor_panel(j);
      // Look-ahead: the next panel is updated first, so the CPU factors it while the GPU updates the rest.
      const magma_int_t next = j + width(j);
      if (next == n_) break;
      update(j, next, next + width(next));
      fetch_panel(next);
      update(j, next + width(next), n_);
    }
  }

  // Solves a * x = b to double precision, and returns how many corrections that took. All are on the device.
  int solve(const double* a, magma_int_t lda, const double* b, double* x) {
    constexpr int kMaxCorrections = 30;
    const Array<double> r(n_);
    const Array<float> step(n_);
    // The test of LAPACK's dsgesv.
    const double bound = magmablas_dlange(MagmaInfNorm, n_, n_, a, lda, nullptr, 0, compute_) *
                         (DBL_EPSILON / 2) * std::sqrt(n_);
    magmablas_dlaset(MagmaFull, n_, 1, 0, 0, x, n_, compute_);
    magma_dcopy(n_, b, 1, r, 1, compute_);
    for (int corrections = 0; corrections <= kMaxCorrections; ++corrections) {
      narrow(1, r, n_, step);
      magmablas_slaswp(1, step, 1, 1, n_, ipiv_.data(), 1, compute_);
      magma_strsv(MagmaUpper, MagmaTrans, MagmaUnit, n_, lu_, ld_, step, 1, compute_);
      magma_strsv(MagmaLower, MagmaTrans, MagmaNonUnit, n_, lu_, ld_, step, 1, compute_);
      magma_int_t info = 0;
      magmablas_slag2d(n_, 1, step, n_, r, n_, compute_, &info);
      magma_daxpy(n_, 1, r, 1, x, 1, compute_);

      magma_dcopy(n_, b, 1, r, 1, compute_);
      magma_dgemv(MagmaNoTrans, n_, n_, -1, a, lda, x, 1, 1, r, 1, compute_);
      if (largest(r) <= bound * largest(x)) return corrections;
    }
    throw std::runtime_error("refinement did not converge: the matrix is too ill-conditioned for float");
  }

 private:
  // Wide enough for gemm to run near its peak, and narrow enough for the CPU to keep up.
  static constexpr magma_int_t kPanel = 256;

  [[nodiscard]] magma_int_t width(magma_int_t j) const { return std::min(kPanel, n_ - j); }

  // The factors are stored transposed, which makes the rows that pivoting swaps contiguous.
  [[nodiscard]] float* at(int64_t row, int64_t column) const { return lu_ + (row * ld_) + column; }

  void narrow(magma_int_t columns, const double* from, magma_int_t ld, float* to) const {
    magma_int_t info = 0;
    magmablas_dlag2s(n_, columns, from, ld, to, ld_, compute_, &info);
    check(magma_get_last_error());
    if (info != 0) throw std::runtime_error("an entry is beyond the range of float");
  }

  [[nodiscard]] double largest(const double* v) const {
    const magma_int_t index = magma_idamax(n_, v, 1, compute_);
    check(magma_get_last_error());
    double entry = 0;
    magma_dgetvector(1, v + index - 1, 1, &entry, 1, compute_);
    return std::abs(entry);
  }

  // Later work on `waiting` starts when what is now on `awaited` has finished.
  void order(magma_queue_t awaited, magma_queue_t waiting) const {
    magma_event_record(event_, awaited);
    magma_queue_wait_event(waiting, event_);
  }

  void fetch_panel(magma_int_t j) {
    magmablas_stranspose(width(j), n_ - j, at(j, j), ld_, panel_, ld_, compute_);
    order(compute_, transfer_);
    magma_sgetmatrix_async(n_ - j, width(j), panel_, ld_, host_panel_, ld_, transfer_);
  }

  void factor_panel(magma_int_t j) {
    const magma_int_t rows = n_ - j;
    const magma_int_t columns = width(j);
    magma_int_t info = 0;
    // A batch of one, listed in host memory, runs on the CPU and waits only for its own queue.
    float* panel = host_panel_;
    magma_int_t* pivots = &ipiv_[j];
    check(magma_sgetrf_batched(rows, columns, &panel, ld_, &pivots, &info, 1, transfer_));
    if (info != 0) throw std::runtime_error("the matrix is singular in float");
    for (magma_int_t i = j; i < j + columns; ++i) ipiv_[i] += j;

    magma_ssetmatrix_async(rows, columns, host_panel_, ld_, panel_, ld_, transfer_);
    magmablas_slaswp(n_, lu_, ld_, j + 1, j + columns, ipiv_.data(), 1, compute_);
    order(transfer_, compute_);
    magmablas_stranspose(rows, columns, panel_, ld_, at(j, j), ld_, compute_);
  }

  // Applies the panel at j to the columns from `begin` up to `end`.
  void update(magma_int_t j, magma_int_t begin, magma_int_t end) {
    const magma_int_t below = j + kPanel;
    magma_strsm(MagmaRight, MagmaUpper, MagmaNoTrans, MagmaUnit, end - begin, kPanel, 1, at(j, j), ld_,
                at(j, begin), ld_, compute_);
    magma_sgemm(MagmaNoTrans, MagmaNoTrans, end - begin, n_ - below, kPanel, -1, at(j, begin), ld_,
                at(below, j), ld_, 1, at(below, begin), ld_, compute_);
  }

  magma_int_t n_;
  magma_int_t ld_;
  magma_queue_t compute_;
  Array<float> lu_;
  Array<float> panel_;
  Array<float> host_panel_;
  std::vector<magma_int_t> ipiv_;
  Queue transfer_;
  Event event_;
};

}  // namespace example
