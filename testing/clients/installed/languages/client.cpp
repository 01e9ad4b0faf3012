#include <pumice.hpp>
#ifdef WITH_MPI
#include <pumice_mpi.hpp>
#endif

int main() {
  const std::vector<double> sides{3, 4};
  bool right = pumice::norm_2(sides) == 5;
#ifdef WITH_MPI
  MPI_Init(nullptr, nullptr);
  right = right && pumice::mpi::norm_2(sides, MPI_COMM_WORLD) == 5;
  MPI_Finalize();
#endif
  return right ? 0 : 1;
}
