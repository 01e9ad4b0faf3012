// Reductions whose operands earlier kernels have only just written.
#include <cmath>
#include <vector>

#include "testing/support/graph.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

using DeviceChains = UpdateTest;

// A launch may overlap the kernel before it, and must read nothing until that has ended.
TEST_P(DeviceChains, EachCallReadsWhatTheOneBeforeWrote) {
  constexpr int kColumns = 24;
  constexpr int kTurns = 10;
  for (const int m : {300, 20000, 70000}) {
    std::vector<double> a(std::size_t{kColumns} * m);
    for (std::size_t k = 0; k < a.size(); ++k)
      a[k] = std::sin(static_cast<double>(k * k % 1009)) / std::sqrt(m);
    std::vector<double> vectors(kColumns + m, 1);
    const auto iterate = [m](const double* matrix, double* x, magma_queue_t on) {
      double* y = x + kColumns;
      for (int turn = 0; turn < kTurns; ++turn) {
        magma_dgemv_exact(MagmaNoTrans, m, kColumns, 1, matrix, m, x, 1, 0.5, y, 1, on);
        magma_ddot_async(m, y, 1, matrix, 1, x, on);
        magma_ddot_async(kColumns, x, 1, matrix, 1, y, on);
        magma_dgemv_exact(MagmaTrans, m, kColumns, 1, matrix, m, y, 1, -0.5, x, 1, on);
      }
    };
    const auto placed_a = place(a);
    const auto placed = place(vectors);
    const auto on_device = [&] { iterate(placed_a.data(), placed.data(), queue()); };
    on_device();
    Graph(queue(), on_device).replay();
    for (int run = 0; run < 2; ++run) iterate(a.data(), vectors.data(), nullptr);
    EXPECT_EQ(placed.read(), vectors) << m << " rows";
  }
}

INSTANTIATE_TEST_SUITE_P(, DeviceChains, ::testing::Values(Side::kGpu), name_by_side);

using DeviceChainsHuge = UpdateTest;

// Its partials outgrow the queue's own workspace.
TEST_P(DeviceChainsHuge, TheInfinityNormOfALargeOddOrder) {
  constexpr magma_int_t kOrder = 11001;
  float* a = nullptr;
  ASSERT_EQ(magma_smalloc(&a, std::size_t{kOrder} * kOrder), MAGMA_SUCCESS);
  for (const magma_int_t row : {0, 5000, kOrder - 1}) {
    magmablas_slaset(MagmaFull, kOrder, kOrder, -1, -1, a, kOrder, queue());
    magmablas_slaset(MagmaFull, 1, kOrder, 2, 3, a + row, kOrder, queue());
    EXPECT_EQ(magmablas_slange(MagmaInfNorm, kOrder, kOrder, a, kOrder, nullptr, 0, queue()),
              (2 * kOrder) + 1);
  }
  magma_free(a);
}

INSTANTIATE_TEST_SUITE_P(, DeviceChainsHuge, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test
