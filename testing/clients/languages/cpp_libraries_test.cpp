// pumice.hpp on the vectors and arrays of Boost and Eigen.
#include <gtest/gtest.h>

#include <Eigen/Core>
#include <boost/multi_array.hpp>
#include <boost/numeric/ublas/tensor.hpp>
#include <boost/numeric/ublas/vector.hpp>
#include <numeric>
#include <unsupported/Eigen/CXX11/Tensor>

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
  pumice::scal(2, z);
  EXPECT_EQ(z(0), std::complex<float>(6, 8));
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

TEST(CppLibraries, EigenBlocksOfOneRowOrColumn) {
  Eigen::MatrixXd a(3, 3);
  a << 3, -4, 12, 4, 1, 1, 0, 1, 1;
  const Eigen::Matrix<double, 3, 3, Eigen::RowMajor> by_rows = a;
  EXPECT_EQ(pumice::norm_2(a.block(0, 0, 1, 3)), 13);
  EXPECT_EQ(pumice::norm_2(by_rows.block(0, 0, 3, 1)), 5);
  EXPECT_EQ(pumice::dot(a.topRows(1), by_rows.leftCols(1)), -7);
  EXPECT_EQ(pumice::asum(a.diagonal()), 5);
  EXPECT_EQ(pumice::asum(a.block(1, 1, 0, 2)), 0);
}

TEST(CppLibraries, EigenMatricesPairByIndexOrAreRefused) {
  Eigen::Matrix2d a;
  a << 1, 2, 3, 4;
  const Eigen::Matrix<double, 2, 2, Eigen::RowMajor> by_rows = a;
  EXPECT_EQ(pumice::dot(a, a), 30);
  EXPECT_EQ(pumice::dot(a.transpose(), by_rows), 29);
  EXPECT_THROW(pumice::dot(a, by_rows), pumice::Error);
  EXPECT_THROW(pumice::dot(a, a.transpose()), pumice::Error);
  EXPECT_THROW(pumice::dot_async(a, by_rows, pumice::Queue()), pumice::Error);
  EXPECT_THROW(pumice::dot(Eigen::Matrix<double, 2, 3>(), Eigen::Matrix<double, 3, 2>()), pumice::Error);

  using Spaced = Eigen::Map<const Eigen::VectorXd, 0, Eigen::InnerStride<>>;
  EXPECT_THROW(pumice::asum(Spaced(a.data(), 2, Eigen::InnerStride<>(0))), pumice::Error);
}

TEST(CppLibraries, EigenMatricesAreOperandsInTheirOwnOrder) {
  Eigen::Matrix3d a;
  a << 3, -4, 12, 4, 1, 1, 0, 1, 1;
  const Eigen::Matrix<double, 3, 3, Eigen::RowMajor> by_rows = a;
  const Eigen::Vector3d b(31, 9, 5);
  EXPECT_EQ(pumice::solve(a, b), (std::vector<double>{1, 2, 3}));
  EXPECT_EQ(pumice::solve(by_rows, b), (std::vector<double>{1, 2, 3}));

  Eigen::Matrix3d c = Eigen::Matrix3d::Zero();
  pumice::gemm(1, by_rows.topRows(2), a.transpose(), 0, c.bottomRows(2));
  pumice::gemv(1, a.leftCols(1), a.block(0, 0, 1, 1), 0, c.row(0));
  Eigen::Matrix3d wanted;
  wanted << 9, 12, 0, 169, 20, 8, 20, 18, 2;
  EXPECT_EQ(c, wanted);

  using Spaced = Eigen::Map<const Eigen::Matrix2d, 0, Eigen::Stride<6, 2>>;
  EXPECT_THROW(pumice::matrix_span(Spaced(a.data())), pumice::Error);
}

TEST(CppLibraries, MultiArrays) {
  boost::multi_array<double, 2> a(boost::extents[4][4]);
  std::iota(a.data(), a.data() + 16, 1);
  const boost::multi_array_ref<double, 2> by_columns(a.data(), boost::extents[4][4],
                                                     boost::fortran_storage_order());
  EXPECT_EQ(pumice::asum(a), 136);
  EXPECT_EQ(pumice::norm_inf(by_columns), 16);
  EXPECT_EQ(pumice::dot(a, a), 1496);
  EXPECT_THROW(pumice::dot(a, by_columns), pumice::Error);

  const size_t order = 0;
  const bool ascending = false;
  const boost::multi_array_ref<double, 1> backwards(a.data(), boost::extents[3],
                                                    boost::general_storage_order<1>(&order, &ascending));
  EXPECT_EQ(pumice::asum(backwards), 6);
  EXPECT_EQ(pumice::dot(backwards, backwards), 14);
  EXPECT_THROW(pumice::dot(backwards, std::vector<double>(3)), pumice::Error);
  EXPECT_THROW(pumice::vector_span(backwards), pumice::Error);
  EXPECT_EQ(pumice::sum(pumice::column(a, 0)), 28);
}

template <class ByColumns, class ByRows>
void check_tensors(ByColumns by_columns, ByRows by_rows) {
  std::iota(by_columns.data(), by_columns.data() + 12, 1);
  std::iota(by_rows.data(), by_rows.data() + 12, 1);
  EXPECT_EQ(pumice::asum(by_rows), 78);
  EXPECT_EQ(pumice::dot(by_columns, by_columns), 650);
  EXPECT_THROW(pumice::dot(by_columns, by_rows), pumice::Error);
}

TEST(CppLibraries, Tensors) {
  namespace ublas = boost::numeric::ublas;
  check_tensors(Eigen::Tensor<double, 3>(2, 3, 2), Eigen::Tensor<double, 3, Eigen::RowMajor>(2, 3, 2));
  check_tensors(ublas::tensor<double, ublas::first_order>{2, 3, 2},
                ublas::tensor<double, ublas::last_order>{2, 3, 2});
}

}  // namespace
