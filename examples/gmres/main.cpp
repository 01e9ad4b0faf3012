// Runs GMRES on one thread, on many and on the GPU, and shows that every residual and the solution have the
// same bits.
#include <omp.h>

#include <algorithm>
#include <cstdio>
#include <string>

#include "examples/gmres/gmres.hpp"
#include "examples/support.hpp"

namespace example {
namespace {

bool report(const std::string& where, const GmresResult& result, const GmresResult& first) {
  std::printf("%-12s %10zu %24a  %s\n", where.c_str(), result.history.size(), result.history.back(),
              result == first ? "same bits" : "differ");
  return result == first && converged(result.history);
}

bool run(magma_int_t n) {
  const OneProcess process{pumice::Queue()};
  const Rows all{n, 0, n};
  const int many = std::max(2, omp_get_max_threads());
  std::printf("%-12s %10s %24s  %s\n", "", "residuals", "last residual", "history and solution");

  omp_set_num_threads(1);
  const GmresResult first = gmres<std::vector<double>>(process, all);
  bool ok = report("1 thread", first, first);
  omp_set_num_threads(many);
  ok &= report(std::to_string(many) + " threads", gmres<std::vector<double>>(process, all), first);
  if (has_gpu()) ok &= report("GPU", gmres<pumice::DeviceBuffer<double>>(process, all), first);
  return ok;
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  return example::run_main(argc, argv, {"the order of the matrix", 1000, 46000}, example::run);
}
