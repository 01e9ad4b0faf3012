// Runs conjugate gradients on one thread, on many, on the GPU and as a CUDA graph, and shows that every
// residual has the same bits.
#include <omp.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "examples/poisson_cg/cg.hpp"
#include "examples/poisson_cg/cublas.hpp"
#include "examples/poisson_cg/queued.hpp"

namespace example {
namespace {

// Returns whether the history equals the first run's.
bool report(const std::string& where, const CgResult& result, const CgResult& first) {
  const auto differing =
      std::mismatch(result.history.begin(), result.history.end(), first.history.begin(), first.history.end());
  const bool same = result.history == first.history;
  const std::string verdict =
      same ? "same bits"
           : "differs from iteration " + std::to_string(differing.first - result.history.begin());
  std::printf("%-12s %10zu %24a %14.1f  %s\n", where.c_str(), result.iterations(), result.history.back(),
              result.seconds_per_iteration() * 1e6, verdict.c_str());
  return same;
}

bool run(magma_int_t side) {
  const Queue queue;
  const Operations operations{queue};
  const Strip grid{side, 0, side};
  const int many = std::max(2, omp_get_max_threads());
  std::printf("%lld unknowns\n%-12s %10s %24s %14s  %s\n", static_cast<long long>(side) * side, "",
              "iterations", "last residual", "us/iteration", "history");

  omp_set_num_threads(1);
  const CgResult first = conjugate_gradients(operations, grid, Memory::kHost);
  bool ok = report("1 thread", first, first) && converged(first);
  omp_set_num_threads(many);
  ok &=
      report(std::to_string(many) + " threads", conjugate_gradients(operations, grid, Memory::kHost), first);
  const CgResult queued = queued_conjugate_gradients(operations, grid);
  ok &= report(has_gpu() ? "GPU, graph" : "queued", queued, first) && converged(queued);

  if (const auto cublas = cg_on_cublas(grid, queue)) {
    conjugate_gradients(operations, grid, Memory::kDevice);  // loads the kernels
    const CgResult gpu = conjugate_gradients(operations, grid, Memory::kDevice);
    ok &= report("GPU", gpu, first);
    report("cuBLAS", *cublas, first);
    std::printf("an iteration runs %.2f times as fast as on cuBLAS, and the graph %.2f times as fast again\n",
                cublas->seconds_per_iteration() / gpu.seconds_per_iteration(), gpu.seconds / queued.seconds);
  }
  return ok;
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  // The largest side whose vectors 32 bits can index.
  return example::run_main(argc, argv, {"the side of the grid", 317, 46000}, example::run);
}
