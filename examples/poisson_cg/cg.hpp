// Conjugate gradients for the five-point Laplacian on a square grid, from vector updates and dots alone.
#pragma once

#include <cmath>
#include <cstdint>
#include <vector>

#include "examples/support.hpp"

namespace example {

// The columns of a side x side grid that one process holds. Each is followed by a zero, the boundary that
// lies both below it and above the next.
struct Strip {
  magma_int_t side;
  magma_int_t first_column;
  magma_int_t columns;

  [[nodiscard]] magma_int_t ld() const { return side + 1; }
  [[nodiscard]] magma_int_t size() const { return ld() * columns; }
};

// The iteration's operations, on Pumice. A version for several processes replaces the last two.
struct Operations {
  magma_queue_t queue;

  void copy(magma_int_t n, const double* x, double* y) const { magma_dcopy(n, x, 1, y, 1, queue); }
  void axpy(magma_int_t n, double alpha, const double* x, double* y) const {
    magma_daxpy(n, alpha, x, 1, y, 1, queue);
  }
  void scal(magma_int_t n, double alpha, double* x, magma_int_t inc) const {
    magma_dscal(n, alpha, x, inc, queue);
  }
  [[nodiscard]] double dot(magma_int_t n, const double* x, const double* y) const {
    return magma_ddot(n, x, 1, y, 1, queue);
  }
  // Fills the columns before and after the strip, at p - ld and p + size. At the grid's edges they stay zero.
  void exchange_halo(const Strip& /*strip*/, double* /*p*/) const {}
};

// q = A * p, with A scaled to have a unit diagonal.
template <class Ops>
void apply_stencil(const Ops& ops, const Strip& strip, double* p, double* q) {
  ops.exchange_halo(strip, p);
  ops.copy(strip.size(), p, q);
  for (const magma_int_t neighbour : {-strip.ld(), magma_int_t{-1}, magma_int_t{1}, strip.ld()}) {
    ops.axpy(strip.size(), -0.25, p + neighbour, q);
  }
  ops.scal(strip.columns, 0, q + strip.side, strip.ld());
}

// A rough source that depends only on the place in the whole grid.
inline std::vector<double> right_hand_side(const Strip& strip) {
  std::vector<double> b(strip.size());
  for (int64_t j = 0; j < strip.columns; ++j) {
    for (int64_t i = 0; i < strip.side; ++i) {
      const int64_t column = strip.first_column + j;
      b[i + (j * strip.ld())] =
          static_cast<double>(1 + (((i * i) + (7 * column) + (i * column)) % 101)) / 101;
    }
  }
  return b;
}

struct CgResult {
  std::vector<double> history;  // the residual's norm, at the start and after each iteration
  double true_residual = 0;     // the norm of b - A * x at the end
  double seconds_per_iteration = 0;
};

// Iterates until the residual has shrunk by this factor.
inline constexpr double kCgTolerance = 1e-8;

template <class Ops>
CgResult conjugate_gradients(const Ops& ops, const Strip& strip, Memory memory) {
  const magma_int_t n = strip.size();
  const magma_int_t with_halo = n + (2 * strip.ld());
  const Array<double> x(n, memory);
  const Array<double> r(n, memory);
  const Array<double> q(n, memory);
  const Array<double> p_and_halo(with_halo, memory);
  double* p = p_and_halo + strip.ld();
  const std::vector<double> b = right_hand_side(strip);
  magmablas_dlaset(MagmaFull, with_halo, 1, 0, 0, p_and_halo, with_halo, ops.queue);
  ops.copy(n, p, x);
  magma_dsetvector(n, b.data(), 1, r, 1, ops.queue);
  ops.copy(n, r, p);

  double rho = ops.dot(n, r, r);
  CgResult result{{std::sqrt(rho)}};
  // The condition number grows as side^2, so this is over twice what theory allows.
  const size_t most_iterations = size_t{16} * strip.ld();
  const double seconds = seconds_of(ops.queue, [&] {
    while (result.history.back() > kCgTolerance * result.history.front() &&
           result.history.size() <= most_iterations) {
      apply_stencil(ops, strip, p, q);
      const double alpha = rho / ops.dot(n, p, q);
      ops.axpy(n, alpha, p, x);
      ops.axpy(n, -alpha, q, r);
      const double last_rho = rho;
      rho = ops.dot(n, r, r);
      ops.scal(n, rho / last_rho, p, 1);
      ops.axpy(n, 1, r, p);
      result.history.push_back(std::sqrt(rho));
    }
  });
  result.seconds_per_iteration = seconds / static_cast<double>(result.history.size() - 1);

  ops.copy(n, x, p);
  apply_stencil(ops, strip, p, q);
  magma_dsetvector(n, b.data(), 1, r, 1, ops.queue);
  ops.axpy(n, -1, q, r);
  result.true_residual = std::sqrt(ops.dot(n, r, r));
  return result;
}

// The recurrence drifts from the true residual, which gets a factor of 10.
inline bool converged(const CgResult& result) {
  return result.true_residual <= 10 * kCgTolerance * result.history.front();
}

}  // namespace example
