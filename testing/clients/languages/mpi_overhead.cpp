// Times magma_dnrm2_mpi beside the local call, on 1 GiB of device memory a rank.
#include <algorithm>
#include <cstdio>

#include "magma_mpi.h"
#include "pumice.hpp"
#include "testing/support/random.hpp"

namespace {

constexpr magma_int_t kLength = 1 << 27;
constexpr int kRepeats = 21;

template <class Work>
double seconds_of_the_slowest_rank(const Work& work) {
  MPI_Barrier(MPI_COMM_WORLD);
  const double start = magma_wtime();
  work();
  double seconds = magma_wtime() - start;
  MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
  return seconds;
}

double median(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

bool measure(int rank) {
  const pumice::Queue queue;
  pumice::test::Random random(rank);
  std::vector<double> values(kLength);
  for (double& value : values) value = (2 * random.fraction()) - 1;
  const pumice::DeviceBuffer x(values, queue);

  std::vector<double> local(kRepeats);
  std::vector<double> collective(kRepeats);
  bool ok = true;
  for (int k = 0; k < kRepeats; ++k) {
    double norm = 0;
    local[k] = seconds_of_the_slowest_rank([&] { ok &= magma_dnrm2(kLength, x.data(), 1, queue) > 0; });
    collective[k] = seconds_of_the_slowest_rank(
        [&] { ok &= magma_dnrm2_mpi(kLength, x.data(), 1, &norm, MPI_COMM_WORLD, queue) == MAGMA_SUCCESS; });
  }
  if (ok && rank == 0) {
    std::printf("local %.1f us, MPI %.1f us, ratio %.3f\n", median(local) * 1e6, median(collective) * 1e6,
                median(collective) / median(local));
  }
  return ok;
}

}  // namespace

int main(int argc, char** argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  const bool ok = measure(rank);
  MPI_Finalize();
  return ok ? 0 : 1;
}
