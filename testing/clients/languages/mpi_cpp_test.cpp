// pumice_mpi.hpp. Its main() is that of mpi_test.cpp.
#include <gtest/gtest.h>

#include <complex>

#include "pumice_mpi.hpp"

namespace {

int of_world(int (*question)(MPI_Comm, int*)) {
  int answer = 0;
  question(MPI_COMM_WORLD, &answer);
  return answer;
}

// Every rank holds the same part, so the whole is that part again and again.
template <class T>
void expect_the_whole(T first) {
  const std::vector<T> x{first, -4, 0.25};
  const std::vector<T> y{1, first, 7};
  std::vector<T> all_x;
  std::vector<T> all_y;
  for (int rank = 0; rank < of_world(MPI_Comm_size); ++rank) {
    all_x.insert(all_x.end(), x.begin(), x.end());
    all_y.insert(all_y.end(), y.begin(), y.end());
  }
  const pumice::DeviceBuffer dx(x);
  const pumice::DeviceBuffer dy(y);
  std::vector<T> got{pumice::mpi::norm_2(dx, MPI_COMM_WORLD),
                     pumice::mpi::asum(x, MPI_COMM_WORLD),
                     pumice::mpi::sum(dx, MPI_COMM_WORLD),
                     pumice::mpi::norm_2_diff(dx, dy, MPI_COMM_WORLD),
                     pumice::mpi::dotu(x, y, MPI_COMM_WORLD),
                     pumice::mpi::dot(dx, dy, MPI_COMM_WORLD),
                     0};
  pumice::mpi::dot_cols(dx, dy, pumice::segment(got, 6, 1), MPI_COMM_WORLD);
  const std::vector<T> wanted{pumice::norm_2(all_x),      pumice::asum(all_x),
                              pumice::sum(all_x),         pumice::norm_2_diff(all_x, all_y),
                              pumice::dotu(all_x, all_y), pumice::dot(all_x, all_y),
                              pumice::dot(all_x, all_y)};
  EXPECT_EQ(got, wanted);
}

TEST(MpiCpp, GivesTheBitsOfTheWholeVector) {
  expect_the_whole(0.1F);
  expect_the_whole(0.1);
  expect_the_whole(std::complex<float>(0.1F, 3));
  expect_the_whole(std::complex<double>(0.1, 3));
}

template <class Body>
void expect_illegal(const Body& body) {
  try {
    body();
    ADD_FAILURE() << "nothing was thrown";
  } catch (const pumice::Error& error) {
    EXPECT_EQ(error.code(), MAGMA_ERR_ILLEGAL_VALUE) << error.what();
  }
}

TEST(MpiCpp, OneRanksWrongShapeThrowsOnEveryRank) {
  const int64_t extra = of_world(MPI_Comm_rank) == 0 ? 1 : 0;
  const std::vector<double> a(6, 1);
  const std::vector<double> y(2 + extra, 1);
  std::vector<double> results(2);
  expect_illegal([&] { pumice::mpi::dot(pumice::segment(a, 0, 2), y, MPI_COMM_WORLD); });
  expect_illegal([&] { pumice::mpi::norm_2(pumice::col_major(a, 2, 2, 2 + extra), MPI_COMM_WORLD); });
  expect_illegal([&] { pumice::mpi::dot_cols(pumice::col_major(a, 2, 2), y, results, MPI_COMM_WORLD); });
  expect_illegal([&] {
    pumice::mpi::dot_cols(pumice::col_major(a.data(), 2, 2, 2 - extra), pumice::segment(a, 0, 2), results,
                          MPI_COMM_WORLD);
  });
  expect_illegal([&] {
    pumice::mpi::dot_cols(pumice::col_major(a, 2, 2 + extra), pumice::segment(a, 0, 2), results,
                          MPI_COMM_WORLD);
  });
  EXPECT_EQ(pumice::mpi::sum(a, MPI_COMM_WORLD), 6 * of_world(MPI_Comm_size))
      << "the ranks are still in step";
}

}  // namespace
