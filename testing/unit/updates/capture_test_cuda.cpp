// Nothing runs while a stream is being captured, so a routine that can be captured does not wait for the GPU.
#include <gtest/gtest.h>

#include <vector>

#include "testing/support/graph.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test {
namespace {

using UpdateCapture = UpdateTest;

TEST_P(UpdateCapture, OnlyNarrowingWaits) {
  const std::vector<double> before{24, 6, 8, 0, 1, 2};
  const auto data = place(before);
  const auto narrow = place(std::vector<float>(1));
  double* a = data.data();
  const magma_int_t pivot = 2;
  magma_int_t scale_info = -1;
  magma_int_t narrow_info = 0;

  const Graph graph(queue(), [&] {
    magmablas_dlascl(MagmaFull, 0, 0, 2, 1, 3, 1, a, 3, queue(), &scale_info);
    magmablas_dlarfg(3, a, a + 1, 1, a + 3, queue());
    magmablas_dlaswp(1, a + 4, 1, 1, 1, &pivot, 1, queue());
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
    magmablas_dlag2s(1, 1, a, 1, narrow.data(), 1, queue(), &narrow_info);
    EXPECT_NE(magma_get_last_error(), MAGMA_SUCCESS);
  });
  EXPECT_EQ(scale_info, 0);
  EXPECT_LT(narrow_info, 0);
  EXPECT_EQ(data.read(), before);

  graph.replay();
  const std::vector<double> want{-13, 3.0 / 25, 4.0 / 25, 25.0 / 13, 2, 1};
  const std::vector<double> got = data.read();
  for (size_t i = 0; i < want.size(); ++i) EXPECT_DOUBLE_EQ(got[i], want[i]) << i;
}

TEST_P(UpdateCapture, EachReplayReadsTheRatioAnew) {
  const auto data = place(std::vector<double>{3, 4, 0, 0});
  double* y = data.data();
  double* sum = y + 2;
  const double on_host = 2;
  const Graph graph(queue(), [&] {
    EXPECT_EQ(magma_dasum_async(2, y, 1, sum, queue()), MAGMA_SUCCESS);
    EXPECT_EQ(magma_daxpby_ratio(2, 0, nullptr, nullptr, nullptr, 1, 1, sum, nullptr, y, 1, queue()),
              MAGMA_SUCCESS);
    // A graph would keep this number's present value for ever.
    EXPECT_NE(magma_daxpby_ratio(2, 0, nullptr, nullptr, nullptr, 1, 1, &on_host, nullptr, y, 1, queue()),
              MAGMA_SUCCESS);
    magma_get_last_error();
  });
  graph.replay();
  graph.replay();
  EXPECT_EQ(data.read(), (std::vector<double>{3 * 7 * 49, 4 * 7 * 49, 49, 0}));
}

INSTANTIATE_TEST_SUITE_P(, UpdateCapture, ::testing::Values(Side::kGpu), name_by_side);

}  // namespace
}  // namespace pumice::test
