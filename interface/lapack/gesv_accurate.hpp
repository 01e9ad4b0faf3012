// LU, and iterative refinement on exact residuals until the solution is right to its last bit.
#pragma once

#include <vector>

#include "control/queues/library.hpp"
#include "interface/lapack/convergence.hpp"
#include "interface/lapack/driver.hpp"
#include "interface/reductions/gemv_exact.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/vendor/copy_matrix.hpp"

namespace pumice::lapack {

// The Call's side finds the corrections, and the host applies them. The probe is one more column, the last.
template <class T>
class Refinement {
 public:
  using R = RealOf<T>;

  Refinement(const Call& call, Matrix<T> a, Matrix<T> b)
      : call_(call),
        a_(a),
        b_(b),
        memory_(call),
        factors_(memory_.take_matrix<T>(a.rows, a.rows)),
        pivots_(a.rows),
        x_(panel()),
        d_(panel()),
        probe_(parts(x_, b.columns), length()) {}

  magma_int_t factor() {
    copy_part(call_, MagmaFull, a_, factors_);
    return vendor::getrf(call_, factors_, pivots_.data());
  }

  // Returns whether every column has converged.
  bool solve(Matrix<T> solution) {
    find_corrections(0, b_.columns + 1);
    std::copy_n(d_.host.data(), b_.entries(), x_.host.data());
    for (magma_int_t j = 0; j < b_.columns; ++j) iterates_.emplace_back(parts(x_, j), length());
    probe_.correct(parts(d_, b_.columns));
    while (step()) {
    }
    send(x_, 0, b_.columns);
    copy_part(call_, MagmaFull, columns(x_.side, 0, b_.columns), solution);
    const auto has_converged = [](const Iterate<R>& iterate) { return iterate.has_converged(); };
    return probe_.contracts() && std::all_of(iterates_.begin(), iterates_.end(), has_converged);
  }

  [[nodiscard]] R error(magma_int_t j) const { return iterates_[j].error(probe_.contraction()); }

 private:
  // On the CPU the two are one.
  struct Panel {
    std::vector<T> host;
    Matrix<T> side;
  };

  Panel panel() {
    Panel panel{std::vector<T>(b_.entries() + b_.rows), {}};
    panel.side = call_.on_gpu() ? memory_.take_matrix<T>(b_.rows, b_.columns + 1) : on_host(panel);
    return panel;
  }

  Matrix<T> on_host(Panel& panel) const { return {panel.host.data(), b_.rows, b_.columns + 1, b_.rows}; }
  R* parts(Panel& panel, magma_int_t j) const { return reinterpret_cast<R*>(on_host(panel).at(0, j)); }
  [[nodiscard]] std::size_t length() const { return std::size_t{kParts<T>} * b_.rows; }

  static Matrix<T> columns(Matrix<T> matrix, magma_int_t first, magma_int_t end) {
    return matrix.block(0, first, matrix.rows, end - first);
  }

  void send(Panel& panel, magma_int_t first, magma_int_t end) const {
    if (!call_.on_gpu()) return;
    copy_matrix(call_.queue(), columns(on_host(panel), first, end), columns(panel.side, first, end));
  }

  [[nodiscard]] bool is_done(magma_int_t j) const {
    return j == b_.columns ? probe_.is_done() : iterates_[j].is_done();
  }

  // d = A^-1 (b - A x), scaled. Before there are iterates, x is 0.
  void find_corrections(magma_int_t first, magma_int_t end) {
    send(x_, first, end);
    const auto residual = [&](magma_int_t j, R of_product, R of_b) {
      gemv_exact(call_, MagmaNoTrans, a_.rows, a_.rows, from_real<T>(-of_product), a_.data, a_.ld,
                 x_.side.at(0, j), 1, from_real<T>(of_b), d_.side.at(0, j), 1);
    };
    if (const magma_int_t last = std::min(end, b_.columns); first < last) {
      copy_part(call_, MagmaFull, columns(b_, first, last), columns(d_.side, first, last));
      for (magma_int_t j = first; j < last && !iterates_.empty(); ++j) {
        if (!is_done(j)) residual(j, iterates_[j].scale(), iterates_[j].scale());
      }
    }
    if (end > b_.columns) residual(b_.columns, 1, 0);
    const Matrix<T> d = columns(d_.side, first, end);
    vendor::getrs(call_, MagmaNoTrans, factors_, pivots_.data(), d);
    if (call_.on_gpu()) copy_matrix(call_.queue(), d, columns(on_host(d_), first, end));
  }

  // Corrects each column that is not done; false if there is none.
  bool step() {
    magma_int_t first = 0;
    magma_int_t end = b_.columns + 1;
    while (first < end && is_done(first)) ++first;
    while (first < end && is_done(end - 1)) --end;
    if (first == end) return false;
    find_corrections(first, end);
    for (magma_int_t j = first; j < end; ++j) {
      if (is_done(j)) continue;
      j == b_.columns ? probe_.correct(parts(d_, j)) : iterates_[j].correct(parts(d_, j));
    }
    return true;
  }

  const Call& call_;
  Matrix<T> a_;
  Matrix<T> b_;
  blas::SideMemory memory_;
  Matrix<T> factors_;
  std::vector<magma_int_t> pivots_;
  Panel x_;
  Panel d_;
  std::vector<Iterate<R>> iterates_;
  Probe<R> probe_;
};

// One more than a size must fit too.
inline magma_int_t counted(std::int64_t size, int argument) {
  if (size >= std::numeric_limits<magma_int_t>::max())
    fail_argument(MAGMA_ERR_NOT_SUPPORTED, argument, "LAPACK cannot count that far; build with MAGMA_ILP64");
  return static_cast<magma_int_t>(size);
}

template <class T>
blas::MatrixArgument<T> checked(T* data, magma_int_t rows, magma_int_t columns, std::int64_t ld,
                                int argument) {
  require_ld(ld, rows, argument + 1);
  return checked_matrix(data, rows, columns, counted(ld, argument + 1), argument);
}

template <class T>
magma_int_t gesv_accurate(Caller caller, std::int64_t order, std::int64_t sides, const T* a, std::int64_t lda,
                          const T* b, std::int64_t ldb, T* x, std::int64_t ldx, RealOf<T>* errors) {
  require_size(order, 1);
  require_size(sides, 2);
  const magma_int_t n = counted(order, 1);
  const magma_int_t nrhs = counted(sides, 2);
  const auto matrix = checked(a, n, n, lda, 3);
  const auto right = checked(b, n, nrhs, ldb, 5);
  const auto solution = checked(x, n, nrhs, ldx, 7);
  if (nrhs == 0) return 0;
  if (errors != nullptr) require_host_array(errors, 9);
  resolve_queue(caller.queue).require_not_capturing();

  magma_int_t info = 0;
  std::vector<RealOf<T>> estimates(nrhs, n == 0 ? 0 : std::numeric_limits<RealOf<T>>::infinity());
  const auto body = [&](const Call& call, Matrix<T> its_a, Matrix<T> its_b, Matrix<T> its_x) {
    cpu::in_default_float_mode([&] {
      Refinement<T> refinement(call, its_a, its_b);
      info = refinement.factor();
      if (info != 0) return;
      info = refinement.solve(its_x) ? 0 : n + 1;
      for (magma_int_t j = 0; j < nrhs; ++j) estimates[j] = refinement.error(j);
    });
  };
  if (n > 0) {
    blas::run_hybrid(caller, {Dense::kLu, n, n, n}, body, reading(matrix), reading(right),
                     updating(solution));
  }
  if (errors != nullptr) std::copy(estimates.begin(), estimates.end(), errors);
  return info;
}

}  // namespace pumice::lapack
