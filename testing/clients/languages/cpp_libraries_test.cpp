// pumice.hpp on the vectors of Boost.uBLAS and Eigen.
#include <gtest/gtest.h>

#include <Eigen/Core>
#include <boost/numeric/ublas/vector.hpp>

#include "pumice.hpp"

namespace {

TEST(CppLibraries, Ublas) {
  boost::numeric::ublas::vector<std::complex<float>> z(2);
  z(0) = {3, 4};
  z(1) = {0, -12};
  EXPECT_EQ(pumice::asum(z), 19);
  EXPECT_EQ(pumice::norm_1(z), 17);
  EXPECT_EQ(pumice::norm_2(z), 13);
  EXPECT_EQ(pumice::norm_inf(z), 12);
}

TEST(CppLibraries, EigenVectorsAndEvenlySpacedBlocks) {
  Eigen::MatrixXd a(3, 3);
  a << 3, -4, 12, 4, 1, 1, 0, 1, 1;
  const Eigen::VectorXd column = a.col(0);
  EXPECT_EQ(pumice::norm_2(column), 5);
  EXPECT_EQ(pumice::norm_2(a.row(0)), 13);
  EXPECT_EQ(pumice::norm_1(a.row(0)), 19);
  EXPECT_EQ(pumice::norm_inf(a.row(0)), 12);
  EXPECT_EQ(pumice::dot(a.row(0), column), -7);
  EXPECT_EQ(pumice::asum(a), 27);
  EXPECT_THROW(pumice::asum(a.block(0, 0, 2, 2)), pumice::Error);
}

}  // namespace
