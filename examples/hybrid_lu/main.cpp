// Solves a random system with the hybrid LU, checks the answer on the host and prints its digest. It times
// the library's own getrf and gesv, and LAPACK's, beside it.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <cstdio>
#include <random>
#include <stdexcept>
#include <vector>

#include "examples/hybrid_lu/hybrid_lu.hpp"
#include "examples/hybrid_lu/lapack.hpp"

namespace example {
namespace {

using Doubles = std::vector<double>;

// |b - a * x| / (|a| * |x| + |b|) in the infinity norm, by plain loops that share nothing with the solver.
double backward_error(const Doubles& a, const Doubles& x, const Doubles& b) {
  const size_t n = b.size();
  Doubles residual = b;
  Doubles row_sums(n);
  for (size_t j = 0; j < n; ++j) {
    for (size_t i = 0; i < n; ++i) {
      residual[i] -= a[i + (j * n)] * x[j];
      row_sums[i] += std::abs(a[i + (j * n)]);
    }
  }
  const auto norm = [](const Doubles& v) {
    double largest = 0;
    for (const double entry : v) largest = std::isnan(entry) ? INFINITY : std::max(largest, std::abs(entry));
    return largest;
  };
  return norm(residual) / ((norm(row_sums) * norm(x)) + norm(b));
}

struct LuTimes {
  double factor;  // in float
  double solve;   // from the matrix to a double-precision answer
};

// a and b are on the device, and stay as they are.
LuTimes time_drivers(magma_int_t n, const double* a, const double* b, magma_queue_t queue) {
  const Array<float> narrow(size_t{1} * n * n);
  const Array<double> wide(size_t{1} * n * n);
  const Array<double> x(n);
  std::vector<magma_int_t> ipiv(n);
  magma_int_t info = 0;
  LuTimes times{};
  for (int run = 0; run < 2; ++run) {  // the first loads the kernels
    times.factor = seconds_of(queue, [&] {
      magmablas_dlag2s(n, n, a, n, narrow, n, queue, &info);
      magma_sgetrf_gpu(n, n, narrow, n, ipiv.data(), &info);
    });
    times.solve = seconds_of(queue, [&] {
      magmablas_dlacpy(MagmaFull, n, n, a, n, wide, n, queue);
      magma_dcopy(n, b, 1, x, 1, queue);
      magma_dgesv_gpu(n, 1, wide, n, ipiv.data(), x, n, &info);
    });
  }
  if (info != 0) throw std::runtime_error("magma_dgesv_gpu failed");
  return times;
}

LuTimes time_lapack(magma_int_t n, Doubles a, Doubles b, magma_queue_t queue) {
  std::vector<float> narrow(a.begin(), a.end());
  std::vector<magma_int_t> ipiv(n);
  const magma_int_t one = 1;
  magma_int_t info = 0;
  const LuTimes times{
      seconds_of(queue, [&] { sgetrf_(&n, &n, narrow.data(), &n, ipiv.data(), &info); }),
      seconds_of(queue, [&] { dgesv_(&n, &one, a.data(), &n, ipiv.data(), b.data(), &n, &info); })};
  if (info != 0) throw std::runtime_error("LAPACK finds the matrix singular");
  return times;
}

void print(const char* solver, const LuTimes& times) {
  std::printf("%-12s %18.2f %18.2f\n", solver, times.factor * 1e3, times.solve * 1e3);
}

bool run(magma_int_t n) {
  std::mt19937_64 engine(1);
  const auto draw = [&] { return random_entry(engine); };
  Doubles a(size_t{1} * n * n);
  Doubles b(n);
  std::generate(a.begin(), a.end(), draw);
  std::generate(b.begin(), b.end(), draw);

  const Queue queue;
  const Array<double> device_a(a.size());
  const Array<double> device_b(n);
  const Array<double> device_x(n);
  magma_dsetmatrix(n, n, a.data(), n, device_a, n, queue);
  magma_dsetvector(n, b.data(), 1, device_b, 1, queue);

  HybridLu lu(n, queue);
  LuTimes times{};
  int corrections = 0;
  for (int run = 0; run < 2; ++run) {  // the first loads the kernels
    times.factor = seconds_of(queue, [&] { lu.factor(device_a, n); });
    times.solve =
        times.factor + seconds_of(queue, [&] { corrections = lu.solve(device_a, n, device_b, device_x); });
  }
  Doubles x(n);
  magma_dgetvector(n, device_x, 1, x.data(), 1, queue);
  const double error = backward_error(a, x, b);

  std::printf("order %lld, updates on the %s: backward error %.2e after %d corrections\n",
              static_cast<long long>(n), has_gpu() ? "GPU" : "CPU", error, corrections);
  print_digest(x);
  std::printf("%-12s %18s %18s\n", "", "float factor, ms", "double solve, ms");
  print("hybrid LU", times);
  print("getrf, gesv", time_drivers(n, device_a, device_b, queue));
  print("host LAPACK", time_lapack(n, a, b, queue));
  // The solver's own bound, and as much again for the rounding in this check.
  return error <= DBL_EPSILON * std::sqrt(n);
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  return example::run_main(argc, argv, {"the order of the matrix", 4096, 1 << 20}, example::run);
}
