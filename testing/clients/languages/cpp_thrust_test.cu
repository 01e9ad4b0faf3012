// pumice.hpp on Thrust's vectors.
#include <gtest/gtest.h>
#include <thrust/complex.h>
#include <thrust/device_vector.h>

#include "pumice.hpp"

namespace {

TEST(CppLibraries, ThrustDeviceVector) {
  const pumice::Queue queue;
  if (magma_getdevice_arch() == 0) GTEST_SKIP() << "no GPU";
  const thrust::device_vector<thrust::complex<float>> z(
      std::vector<thrust::complex<float>>{{3, 4}, {0, -12}});
  EXPECT_EQ(pumice::asum(z), 19);
  EXPECT_EQ(pumice::norm_1(z, queue), 17);
  EXPECT_EQ(pumice::norm_2_async(z, queue).get(), 13);
  EXPECT_EQ(pumice::norm_inf(z), 12);
  EXPECT_EQ(magma_queue_last_route(queue), MagmaRouteGPU);

  thrust::device_vector<thrust::complex<float>> twice = z;
  pumice::axpy({1, 0}, z, twice, queue);
  EXPECT_EQ(pumice::norm_2(twice, queue), 26);
  const auto x = pumice::solve(pumice::col_major(twice, 1, 1), pumice::segment(z, 0, 1), queue);
  EXPECT_NEAR(thrust::abs(x.at(0) - 0.5F), 0, 1e-7);
}

}  // namespace
