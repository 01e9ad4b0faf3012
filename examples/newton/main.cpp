// One Newton step on many small nonlinear systems, as an implicit chemistry code takes one in each cell.
// The step is solved once in the device's memory and once in the host's, and the two must have the same bits.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <vector>

#include "examples/support.hpp"

namespace {

using example::Array;
using example::Memory;

constexpr magma_int_t kSpecies = 6;
constexpr magma_int_t kEntries = kSpecies * kSpecies;

// A backward Euler step from y = 1, in which species i reacts with itself to make species i + 1.
struct Cell {
  size_t index;

  [[nodiscard]] double rate(int i) const {
    return 0.02 * static_cast<double>(1 + (((index * 7) + (i * size_t{3})) % 11));
  }

  [[nodiscard]] double residual(const double* y, int i) const {
    const int source = (i + kSpecies - 1) % kSpecies;
    return y[i] - 1 + (rate(i) * y[i] * y[i]) - (rate(source) * y[source] * y[source]);
  }

  // Into a matrix of zeros.
  void jacobian(const double* y, double* matrix) const {
    for (int i = 0; i < kSpecies; ++i) {
      matrix[i + (i * kSpecies)] = 1 + (2 * rate(i) * y[i]);
      matrix[((i + 1) % kSpecies) + (i * kSpecies)] = -2 * rate(i) * y[i];
    }
  }
};

// Solves J step = residual in every cell, with all the data in that memory.
std::vector<double> solve(const std::vector<double>& jacobians, const std::vector<double>& residuals,
                          magma_int_t cells, Memory memory, magma_queue_t queue) {
  const Array<double> a(jacobians.size(), memory);
  const Array<double> b(residuals.size(), memory);
  const Array<magma_int_t> pivots(residuals.size(), memory);
  const Array<magma_int_t> info(cells, memory);
  magma_dsetmatrix(kEntries, cells, jacobians.data(), kEntries, a, kEntries, queue);
  magma_dsetmatrix(kSpecies, cells, residuals.data(), kSpecies, b, kSpecies, queue);

  const Array<double*> a_array(cells, memory);
  const Array<double*> b_array(cells, memory);
  const Array<magma_int_t*> pivot_array(cells, memory);
  magma_dset_pointer(a_array, a, kSpecies, 0, 0, kEntries, cells, queue);
  magma_dset_pointer(b_array, b, kSpecies, 0, 0, kSpecies, cells, queue);
  magma_iset_pointer(pivot_array, pivots, 1, 0, 0, kSpecies, cells, queue);

  const double seconds = example::seconds_of(queue, [&] {
    example::check(magma_dgesv_batched(kSpecies, 1, a_array, kSpecies, pivot_array, b_array, kSpecies, info,
                                       cells, queue));
  });
  std::printf("%s memory: %.2f ms\n", memory == Memory::kDevice ? "device" : "host", seconds * 1e3);

  std::vector<magma_int_t> infos(cells);
  magma_igetvector(cells, info, 1, infos.data(), 1, queue);
  if (std::count(infos.begin(), infos.end(), 0) != cells) throw std::runtime_error("a Jacobian is singular");
  std::vector<double> steps(residuals.size());
  magma_dgetmatrix(kSpecies, cells, b, kSpecies, steps.data(), kSpecies, queue);
  return steps;
}

std::vector<double> residuals_at(const std::vector<double>& y) {
  std::vector<double> residuals(y.size());
  for (size_t at = 0; at < y.size(); ++at)
    residuals[at] = Cell{at / kSpecies}.residual(&y[at - (at % kSpecies)], static_cast<int>(at % kSpecies));
  return residuals;
}

bool newton_step(magma_int_t cells) {
  const example::Queue queue;
  const magma_int_t unknowns = cells * kSpecies;
  std::vector<double> y(unknowns, 1.0);
  std::vector<double> jacobians(y.size() * kSpecies);
  for (size_t k = 0; k < y.size() / kSpecies; ++k)
    Cell{k}.jacobian(&y[k * kSpecies], &jacobians[k * kEntries]);
  const std::vector<double> residuals = residuals_at(y);

  const std::vector<double> steps = solve(jacobians, residuals, cells, Memory::kDevice, queue);
  const std::vector<double> on_host = solve(jacobians, residuals, cells, Memory::kHost, queue);
  const bool same = std::memcmp(steps.data(), on_host.data(), steps.size() * sizeof(double)) == 0;
  std::printf("the two steps have %s bits\n", same ? "the same" : "different");

  magma_daxpy(unknowns, -1, steps.data(), 1, y.data(), 1, queue);
  const double before = magma_dnrm2(unknowns, residuals.data(), 1, queue);
  const double after = magma_dnrm2(unknowns, residuals_at(y).data(), 1, queue);
  std::printf("the residual fell from %.3g to %.3g\n", before, after);
  return same && after < 0.1 * before;
}

}  // namespace

int main(int argc, char** argv) {
  return example::run_main(argc, argv, {"the number of cells", 1'000'000, 50'000'000}, newton_step);
}
