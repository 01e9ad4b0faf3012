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
  double seconds = 0;

  [[nodiscard]] size_t iterations() const { return history.size() - 1; }
  [[nodiscard]] double seconds_per_iteration() const { return seconds / static_cast<double>(iterations()); }
};

// Iterates until the residual has shrunk by this factor.
inline constexpr double kCgTolerance = 1e-8;

inline bool finished(const std::vector<double>& history, const Strip& strip) {
  // The condition number grows as side^2, so this is over twice what theory allows.
  const size_t most_iterations = size_t{16} * strip.ld();
  return history.back() <= kCgTolerance * history.front() || std::isnan(history.back()) ||
         history.size() > most_iterations;
}

// The iteration's vectors, which start at x = 0.
struct CgVectors {
  CgVectors(const Strip& strip, Memory memory, magma_queue_t queue)
      : b(right_hand_side(strip)),
        x(strip.size(), memory),
        r(strip.size(), memory),
        q(strip.size(), memory),
        p_and_halo(strip.size() + (2 * strip.ld()), memory),
        p(p_and_halo + strip.ld()) {
    const magma_int_t with_halo = strip.size() + (2 * strip.ld());
    magmablas_dlaset(MagmaFull, with_halo, 1, 0, 0, p_and_halo, with_halo, queue);
    magma_dcopy(strip.size(), p, 1, x, 1, queue);
    magma_dsetvector(strip.size(), b.data(), 1, r, 1, queue);
    magma_dcopy(strip.size(), r, 1, p, 1, queue);
  }

  std::vector<double> b;
  Array<double> x;
  Array<double> r;
  Array<double> q;
  Array<double> p_and_halo;
  double* p;
};

// Overwrites all but x.
template <class Ops>
double true_residual(const Ops& ops, const Strip& strip, const CgVectors& v) {
  const magma_int_t n = strip.size();
  ops.copy(n, v.x, v.p);
  apply_stencil(ops, strip, v.p, v.q);
  magma_dsetvector(n, v.b.data(), 1, v.r, 1, ops.queue);
  ops.axpy(n, -1, v.q, v.r);
  return std::sqrt(ops.dot(n, v.r, v.r));
}

// Each dot comes back to the host.
template <class Ops>
CgResult conjugate_gradients(const Ops& ops, const Strip& strip, Memory memory) {
  const magma_int_t n = strip.size();
  const CgVectors v(strip, memory, ops.queue);
  double rho = ops.dot(n, v.r, v.r);
  std::vector history{std::sqrt(rho)};
  const double seconds = seconds_of(ops.queue, [&] {
    while (!finished(history, strip)) {
      apply_stencil(ops, strip, v.p, v.q);
      const double alpha = rho / ops.dot(n, v.p, v.q);
      ops.axpy(n, alpha, v.p, v.x);
      ops.axpy(n, -alpha, v.q, v.r);
      const double last_rho = rho;
      rho = ops.dot(n, v.r, v.r);
      ops.scal(n, rho / last_rho, v.p, 1);
      ops.axpy(n, 1, v.r, v.p);
      history.push_back(std::sqrt(rho));
    }
  });
  return {history, true_residual(ops, strip, v), seconds};
}

// The recurrence drifts from the true residual, which gets a factor of 10.
inline bool converged(const CgResult& result) {
  return result.true_residual <= 10 * kCgTolerance * result.history.front();
}

}  // namespace example
