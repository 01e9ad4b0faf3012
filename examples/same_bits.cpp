// A product, a solve and an eigenproblem on each processor, with Pumice's arithmetic and with the vendors'.
#include <random>
#include <vector>

#include "examples/support.hpp"

namespace {

using example::check;

// The eigenvectors of A^T A, and then the solution X of A X = those.
std::vector<double> solve(magma_int_t n) {
  const size_t entries = static_cast<size_t>(n) * n;
  std::vector<double> a(entries);
  std::vector<double> x(entries);
  std::vector<double> eigenvalues(n);
  std::vector<double> work(1 + (6 * n) + (2 * entries));
  std::vector<magma_int_t> integers(3 + (5 * n));
  std::mt19937_64 engine(n);
  for (double& entry : a) entry = example::random_entry(engine);

  magma_int_t info = 0;
  magma_dgemm(MagmaTrans, MagmaNoTrans, n, n, n, 1, a.data(), n, a.data(), n, 0, x.data(), n, nullptr);
  check(magma_get_last_error());
  check(magma_dsyevd(MagmaVec, MagmaLower, n, x.data(), n, eigenvalues.data(), work.data(),
                     static_cast<magma_int_t>(work.size()), integers.data(),
                     static_cast<magma_int_t>(integers.size()), &info));
  check(magma_dgesv(n, n, a.data(), n, integers.data(), x.data(), n, &info));
  return x;
}

bool compare(magma_int_t n) {
  std::vector<std::vector<double>> repeatable;
  for (const magma_math_t math : {MagmaMathRepeatable, MagmaMathVendor}) {
    for (const magma_route_t route : {MagmaRouteCPU, MagmaRouteGPU}) {
      if (route == MagmaRouteGPU && !example::has_gpu()) continue;
      check(magma_queue_set_math(nullptr, math));
      check(magma_queue_set_route(nullptr, route));
      const std::vector<double> x = solve(n);
      std::printf("%-7s on the %s: ", math == MagmaMathVendor ? "vendors" : "Pumice",
                  route == MagmaRouteGPU ? "GPU" : "CPU");
      example::print_digest(x);
      if (math == MagmaMathRepeatable) repeatable.push_back(x);
    }
  }
  return repeatable.front() == repeatable.back();
}

}  // namespace

int main(int argc, char** argv) { return example::run_main(argc, argv, {"the order", 500, 20000}, compare); }
