// Conjugate gradients with the grid's columns shared out among MPI ranks. Every residual has the bits that
// one process gets, whatever the number of ranks.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "examples/poisson_cg/cg.hpp"
#include "magma_mpi.h"

namespace example {
namespace {

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the solver is a template on this type
struct MpiOperations : Operations {
  int previous;  // the ranks with the neighbouring strips, or MPI_PROC_NULL
  int next;

  [[nodiscard]] double dot(magma_int_t n, const double* x, const double* y) const {
    double result = 0;
    check(magma_ddot_mpi(n, x, 1, y, 1, &result, MPI_COMM_WORLD, queue));
    return result;
  }

  void exchange_halo(const Strip& strip, double* p) const {
    if (strip.columns == 0) return;
    shift(strip.ld(), p, previous, p + strip.size(), next);
    shift(strip.ld(), p + strip.size() - strip.ld(), next, p - strip.ld(), previous);
  }

  // Through the host, so that MPI need not know device memory.
  void shift(magma_int_t n, const double* outgoing, int to, double* incoming, int from) const {
    std::vector<double> column(n);
    magma_dgetvector(n, outgoing, 1, column.data(), 1, queue);
    MPI_Sendrecv_replace(column.data(), static_cast<int>(n), MPI_DOUBLE, to, 0, from, 0, MPI_COMM_WORLD,
                         MPI_STATUS_IGNORE);
    if (from != MPI_PROC_NULL) magma_dsetvector(n, column.data(), 1, incoming, 1, queue);
  }
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

bool run(magma_int_t side) {
  int rank = 0;
  int ranks = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);
  MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  // MAGMA_NUM_GPUS says how many GPUs a node has.
  const Queue queue(rank % magma_num_gpus());

  // The first ranks take the columns left over, so any empty strips come last.
  const auto first_column_of = [&](magma_int_t r) {
    return (r * (side / ranks)) + std::min<magma_int_t>(r, side % ranks);
  };
  const Strip strip{side, first_column_of(rank), first_column_of(rank + 1) - first_column_of(rank)};
  const MpiOperations operations{{queue},
                                 rank > 0 ? rank - 1 : MPI_PROC_NULL,
                                 first_column_of(rank + 1) < side ? rank + 1 : MPI_PROC_NULL};
  const CgResult shared = conjugate_gradients(operations, strip, Memory::kDevice);
  if (rank != 0) return converged(shared);

  const bool same =
      shared.history == conjugate_gradients(Operations{queue}, {side, 0, side}, Memory::kDevice).history;
  std::printf("%d ranks: %zu iterations, last residual %a, %s one process\n", ranks,
              shared.history.size() - 1, shared.history.back(),
              same ? "every residual with the bits of" : "differing from");
  return same && converged(shared);
}

}  // namespace
}  // namespace example

int main(int argc, char** argv) {
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  const int status = example::run_main(argc, argv, {"the side of the grid", 317, 46000}, example::run);
  if (status != 0) MPI_Abort(MPI_COMM_WORLD, status);  // or the others would wait for this rank
  MPI_Finalize();
  return status;
}
