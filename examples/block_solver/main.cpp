// Recovers a planted solution with the block solver, and prints a digest of its bits. That is the same on any
// number of threads, with any instruction set, and on the GPU.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <random>
#include <vector>

#include "examples/block_solver/block_cg.hpp"

namespace example {
namespace {

using Entries = std::vector<magmaDoubleComplex>;

Entries fill(const Block& block, std::mt19937_64& engine, magma_queue_t queue) {
  Entries entries(size_t{1} * block.rows * block.columns);
  for (magmaDoubleComplex& entry : entries) entry = {random_entry(engine), random_entry(engine)};
  magma_zsetmatrix(block.rows, block.columns, entries.data(), block.rows, block.data, block.rows, queue);
  return entries;
}

bool run(magma_int_t n) {
  const magma_int_t sides = std::min<magma_int_t>(n, 40);
  const Queue queue;
  const Block a(3 * n, n);
  const Block b(a.rows, sides);
  const Block x(n, sides);
  std::mt19937_64 engine(1);
  fill(a, engine, queue);
  const Entries planted = fill(x, engine, queue);
  multiply(1, MagmaNoTrans, a, x, 0, b, queue);

  BlockCg solver(a, sides, queue);
  int iterations = 0;
  const double seconds = seconds_of(queue, [&] { iterations = solver.solve(b, x, 1e-13); });
  Entries found(planted.size());
  magma_zgetmatrix(n, sides, x.data, n, found.data(), n, queue);
  double squares = 0;
  for (size_t i = 0; i < found.size(); ++i)
    squares += std::pow(MAGMA_Z_ABS(MAGMA_Z_SUB(found[i], planted[i])), 2);
  const double error = std::sqrt(squares / static_cast<double>(found.size()));

  std::printf("%lld unknowns and %lld right-hand sides on the %s: %d iterations in %.1f ms, error %.2e\n",
              static_cast<long long>(n), static_cast<long long>(sides), has_gpu() ? "GPU" : "CPU", iterations,
              seconds * 1e3, error);
  print_digest(found);
  return error <= 1e-11;
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  return example::run_main(argc, argv, {"the number of unknowns", 2048, 1 << 20}, example::run);
}
