#include "testing/tune/orders.hpp"

#include <array>
#include <cmath>
#include <cstdio>

#include "control/routing/routing.hpp"
#include "testing/support/library.hpp"
#include "testing/support/progress.hpp"
#include "testing/support/table.hpp"
#include "testing/support/text.hpp"
#include "testing/tune/dense_problem.hpp"

namespace pumice::test {
namespace {

struct Threshold {
  Dense kind;
  const char* variable;
  const char* routine;  // that stands for its kind
};

constexpr std::array<Threshold, 5> kThresholds{{
    {Dense::kProduct, "PUMICE_PRODUCT_GPU_MIN_ORDER", "dgemm"},
    {Dense::kLu, "PUMICE_LU_GPU_MIN_ORDER", "dgetrf"},
    {Dense::kCholesky, "PUMICE_CHOLESKY_GPU_MIN_ORDER", "dpotrf"},
    {Dense::kQr, "PUMICE_QR_GPU_MIN_ORDER", "dgeqrf"},
    {Dense::kEigen, "PUMICE_EIGEN_GPU_MIN_ORDER", "dsyevd"},
}};

constexpr std::array kOrders{32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024, 1536, 2048, 3072, 4096};
// A sweep ends once the GPU is this far ahead.
constexpr double kDecided = 2.5;

// Where the CPU's time over the GPU's, by order, last rises through 1.
long crossing(const std::vector<double>& ratios) {
  size_t first = ratios.size();
  while (first > 0 && ratios[first - 1] >= 1) --first;
  if (first == 0) return kOrders.front();
  if (first == ratios.size()) return 2L * kOrders.back();
  const double share = std::log(ratios[first - 1]) / std::log(ratios[first - 1] / ratios[first]);
  return std::lround(kOrders[first - 1] * std::pow(1.0 * kOrders[first] / kOrders[first - 1], share));
}

}  // namespace

std::string tune_orders() {
  const Library library;
  magma_queue_t queue = magma_default_queue(0);
  // The thresholds are for our own kernels, whatever MAGMA_MATH says.
  check_status(magma_queue_set_math(queue, MagmaMathRepeatable), "choosing the arithmetic");
  std::vector<std::vector<std::string>> grid{{"order", "built"}};
  std::string lines;
  for (const Threshold& threshold : kThresholds) {
    std::vector<double> ratios;
    grid.push_back({threshold.routine, std::to_string(gpu_min_order(threshold.kind))});
    for (const int order : kOrders) {
      show_progress(format("%s, order %d", threshold.routine, order));
      const DenseProblem problem(trial_of(threshold.routine, {order, order, order}), Memory::kHost, queue);
      const auto seconds = medians_in_turns({problem.ours(MagmaRouteCPU), problem.ours(MagmaRouteGPU)}, queue,
                                            {1, 3, 2e-3, 0.02});
      ratios.push_back(*seconds[0] / *seconds[1]);
      grid.back().push_back(format("%.0f/%.0f", *seconds[0] * 1e6, *seconds[1] * 1e6));
      if (grid[0].size() < grid.back().size()) grid[0].push_back(std::to_string(order));
      if (ratios.back() > kDecided && ratios.size() > 1 && ratios[ratios.size() - 2] > 1) break;
    }
    lines += format("%s = %ld\n", threshold.variable, crossing(ratios));
  }
  clear_progress();
  std::printf("# Host matrices on the CPU / on the GPU, in us\n");
  print_grid(grid);
  return lines;
}

}  // namespace pumice::test
