// GMRES with the matrix's rows shared out among MPI ranks. Every residual and the solution have the bits that
// one process gets on the CPU, whatever the number of ranks.
#include <cstdio>
#include <vector>

#include "examples/gmres/gmres.hpp"
#include "examples/support.hpp"
#include "pumice_mpi.hpp"

namespace example {
namespace {

struct Ranks {
  pumice::Queue queue;
  // Of each rank's rows.
  std::vector<int> firsts;
  std::vector<int> counts;

  [[nodiscard]] double norm(Vector x) const { return pumice::mpi::norm_2(x, MPI_COMM_WORLD, queue); }
  // One allreduce for all the columns.
  void project(Matrix v, Vector w, Vector h) const { pumice::mpi::dot_cols(v, w, h, MPI_COMM_WORLD, queue); }

  // Through the host, so that MPI need not know device memory.
  void gather(Vector part, Vector whole) const {
    std::vector<double> own(part.size());
    std::vector<double> all(whole.size());
    pumice::transfer(part, own, queue);
    MPI_Allgatherv(own.data(), static_cast<int>(own.size()), MPI_DOUBLE, all.data(), counts.data(),
                   firsts.data(), MPI_DOUBLE, MPI_COMM_WORLD);
    pumice::transfer(all, whole, queue);
  }
};

bool run(magma_int_t n) {
  int rank = 0;
  int size = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &size);
  // MAGMA_NUM_GPUS says how many GPUs a node has.
  const magma_device_t device = rank % static_cast<int>(magma_num_gpus());
  magma_setdevice(device);
  Ranks ranks{pumice::Queue(device), {}, {}};
  for (int64_t r = 0; r < size; ++r) {
    ranks.firsts.push_back(static_cast<int>(n * r / size));
    ranks.counts.push_back(static_cast<int>(n * (r + 1) / size) - ranks.firsts.back());
  }
  const GmresResult shared =
      gmres<pumice::DeviceBuffer<double>>(ranks, {n, ranks.firsts[rank], ranks.counts[rank]});
  if (rank != 0) return converged(shared.history);

  const bool same = shared == gmres<std::vector<double>>(OneProcess{ranks.queue}, {n, 0, n});
  std::printf("%d ranks: %zu residuals, the last %a, %s one process\n", size, shared.history.size(),
              shared.history.back(), same ? "all with the bits of" : "differing from");
  return same && converged(shared.history);
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  const int status = example::run_main(argc, argv, {"the order of the matrix", 1000, 46000}, example::run);
  if (status != 0) MPI_Abort(MPI_COMM_WORLD, status);  // or the others would wait for this rank
  MPI_Finalize();
  return status;
}
