// The same iteration with its scalars beside the vectors, so that the GPU never waits for the host.
#pragma once

#include <array>

#include "examples/poisson_cg/cg.hpp"
#include "examples/poisson_cg/graph.hpp"

namespace example {

// The host looks at the residuals after this many iterations, so x may get a few more than it needs.
inline constexpr int kBurst = 16;

// Reads the squared residual at rho[0] and writes the next at rho[1].
inline void enqueue_iteration(const Operations& ops, const Strip& strip, const CgVectors& v, double* rho,
                              double* pq) {
  const magma_int_t n = strip.size();
  apply_stencil(ops, strip, v.p, v.q);
  check(magma_ddot_async(n, v.p, 1, v.q, 1, pq, ops.queue));
  check(magma_daxpby_ratio(n, 1, rho, pq, v.p, 1, 1, nullptr, nullptr, v.x, 1, ops.queue));
  check(magma_daxpby_ratio(n, -1, rho, pq, v.q, 1, 1, nullptr, nullptr, v.r, 1, ops.queue));
  check(magma_ddot_async(n, v.r, 1, v.r, 1, rho + 1, ops.queue));
  check(magma_daxpby_ratio(n, 1, nullptr, nullptr, v.r, 1, 1, rho + 1, rho, v.p, 1, ops.queue));
}

inline CgResult queued_conjugate_gradients(const Operations& ops, const Strip& strip) {
  const CgVectors v(strip, Memory::kDevice, ops.queue);
  const Array<double> rho(kBurst + 1);
  const Array<double> pq(1);
  const Work burst = recorded(ops.queue, [&] {
    ops.copy(1, rho + kBurst, rho);
    for (int k = 0; k < kBurst; ++k) enqueue_iteration(ops, strip, v, rho + k, pq);
  });

  const double first_rho = ops.dot(strip.size(), v.r, v.r);
  magma_dsetvector(1, &first_rho, 1, rho + kBurst, 1, ops.queue);
  std::vector history{std::sqrt(first_rho)};
  const double seconds = seconds_of(ops.queue, [&] {
    while (!finished(history, strip)) {
      burst();
      std::array<double, kBurst> squares{};
      magma_dgetvector(kBurst, rho + 1, 1, squares.data(), 1, ops.queue);
      for (const double square : squares) {
        if (!finished(history, strip)) history.push_back(std::sqrt(square));
      }
    }
  });
  return {history, true_residual(ops, strip, v), seconds};
}

}  // namespace example
