// libpumice_mpi: one allreduce merges the ranks' fast partial sums and their statuses. Only if that does not
// settle the rounding, a second adds their exact sums.
#include <algorithm>
#include <array>
#include <cstring>

#include "magma_mpi.h"
#include "pumice_partial_sums.h"

namespace {

struct Message {
  pumice_fast_partial_t partial;
  pumice_sum_t sum;
  int64_t status;
};

// MPI's buffers need not be aligned for a Message.
void merge_messages(void* lower_ranks, void* higher_ranks, int* count, MPI_Datatype* /*type*/) {
  for (int i = 0; i < *count; ++i) {
    Message merged;
    Message other;
    std::memcpy(&merged, static_cast<char*>(lower_ranks) + (i * sizeof merged), sizeof merged);
    std::memcpy(&other, static_cast<char*>(higher_ranks) + (i * sizeof other), sizeof other);
    if (merged.status == MAGMA_SUCCESS) merged.status = other.status;
    if (merged.status == MAGMA_SUCCESS) {
      const bool alike = merged.sum.kind == other.sum.kind && merged.sum.type == other.sum.type;
      merged.status =
          alike ? pumice_v1_merge_fast(merged.sum, &merged.partial, &other.partial) : MAGMA_ERR_ILLEGAL_VALUE;
    }
    std::memcpy(static_cast<char*>(higher_ranks) + (i * sizeof merged), &merged, sizeof merged);
  }
}

// Made for each call, which is cheap and leaves nothing to outlive MPI_Finalize.
class MessageMerger {
 public:
  MessageMerger() = default;
  ~MessageMerger() {
    if (op_ != MPI_OP_NULL) MPI_Op_free(&op_);
    if (type_ != MPI_DATATYPE_NULL) MPI_Type_free(&type_);
  }
  MessageMerger(const MessageMerger&) = delete;
  MessageMerger& operator=(const MessageMerger&) = delete;

  // A message is one element, so MPI cannot split it. The bits of a merge depend on the order, and all ranks
  // must agree on whether they settle the result, so the operation is declared not to commute.
  bool allreduce(Message& message, MPI_Comm comm) {
    return MPI_Type_contiguous(sizeof message, MPI_BYTE, &type_) == MPI_SUCCESS &&
           MPI_Type_commit(&type_) == MPI_SUCCESS &&
           MPI_Op_create(merge_messages, /*commute=*/0, &op_) == MPI_SUCCESS &&
           MPI_Allreduce(MPI_IN_PLACE, &message, 1, type_, op_, comm) == MPI_SUCCESS;
  }

 private:
  MPI_Datatype type_ = MPI_DATATYPE_NULL;
  MPI_Op op_ = MPI_OP_NULL;
};

magma_int_t allreduce_failed() { return pumice_v1_fail(MAGMA_ERR_UNKNOWN, "MPI_Allreduce failed"); }

// A rank that failed in the same way keeps its own account of the cause.
magma_int_t shared_failure(magma_int_t own, int64_t shared) {
  if (own == shared) return own;
  return pumice_v1_fail(static_cast<magma_int_t>(shared),
                        "another rank failed, or called a different routine");
}

magma_int_t check_communicator(MPI_Comm comm) {
  int started = 0;
  int ended = 0;
  MPI_Initialized(&started);
  MPI_Finalized(&ended);
  if (started == 0 || ended != 0) return pumice_v1_fail(MAGMA_ERR_NOT_INITIALIZED, "MPI is not running");
  int is_inter = 0;
  if (comm == MPI_COMM_NULL || MPI_Comm_test_inter(comm, &is_inter) != MPI_SUCCESS || is_inter != 0) {
    return pumice_v1_fail(MAGMA_ERR_ILLEGAL_VALUE, "comm is not an intracommunicator");
  }
  return MAGMA_SUCCESS;
}

// The slots are followed by a count of the ranks that failed.
magma_int_t reduce_exactly(const char* routine, pumice_sum_t sum, const pumice_operands_t& operands,
                           void* result, MPI_Comm comm, magma_queue_t queue) {
  pumice_exact_partial_t partial{};
  const magma_int_t own = pumice_v1_exact_partial(routine, sum, &operands, &partial, queue);
  std::array<int64_t, PUMICE_EXACT_SLOTS + 1> slots{};
  std::copy_n(partial.slots, PUMICE_EXACT_SLOTS, slots.begin());
  slots.back() = own == MAGMA_SUCCESS ? 0 : 1;
  if (MPI_Allreduce(MPI_IN_PLACE, slots.data(), slots.size(), MPI_INT64_T, MPI_SUM, comm) != MPI_SUCCESS)
    return allreduce_failed();
  if (slots.back() != 0) {
    int64_t shared = own;
    if (MPI_Allreduce(MPI_IN_PLACE, &shared, 1, MPI_INT64_T, MPI_MIN, comm) != MPI_SUCCESS)
      return allreduce_failed();
    return shared_failure(own, shared);
  }
  std::copy_n(slots.begin(), PUMICE_EXACT_SLOTS, partial.slots);
  return pumice_v1_finish_exact(sum, &partial, result, queue);
}

magma_int_t reduce(const char* routine, pumice_sum_t sum, const pumice_operands_t& operands, void* result,
                   MPI_Comm comm, magma_queue_t queue) {
  if (const magma_int_t status = check_communicator(comm); status != MAGMA_SUCCESS) return status;
  Message message{{}, sum, MAGMA_SUCCESS};
  const magma_int_t own = result == nullptr
                              ? pumice_v1_fail(MAGMA_ERR_INVALID_PTR, "result is NULL")
                              : pumice_v1_fast_partial(routine, sum, &operands, &message.partial, queue);
  message.status = own;
  if (!MessageMerger().allreduce(message, comm)) return allreduce_failed();
  if (message.status != MAGMA_SUCCESS) return shared_failure(own, message.status);

  int settled = 0;
  const magma_int_t status = pumice_v1_finish_fast(sum, &message.partial, &settled, result, queue);
  return settled != 0 ? status : reduce_exactly(routine, sum, operands, result, comm, queue);
}

}  // namespace

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_OF_VECTOR(name, kind, type, T, R)                                                \
  magma_int_t name(int64_t n_local, const T* x, int64_t incx, R* result, MPI_Comm comm,         \
                   magma_queue_t queue) {                                                       \
    return reduce(__func__, {kind, type}, {n_local, x, incx, nullptr, 0}, result, comm, queue); \
  }
#define PUMICE_OF_PAIR(name, kind, type, T, R)                                                     \
  magma_int_t name(int64_t n_local, const T* x, int64_t incx, const T* y, int64_t incy, R* result, \
                   MPI_Comm comm, magma_queue_t queue) {                                           \
    return reduce(__func__, {kind, type}, {n_local, x, incx, y, incy}, result, comm, queue);       \
  }
// NOLINTEND(bugprone-macro-parentheses)

PUMICE_OF_VECTOR(magma_snrm2_mpi, PumiceNrm2, MagmaRealFloat, float, float)
PUMICE_OF_VECTOR(magma_dnrm2_mpi, PumiceNrm2, MagmaRealDouble, double, double)
PUMICE_OF_VECTOR(magma_scnrm2_mpi, PumiceNrm2, MagmaComplexFloat, magmaFloatComplex, float)
PUMICE_OF_VECTOR(magma_dznrm2_mpi, PumiceNrm2, MagmaComplexDouble, magmaDoubleComplex, double)
PUMICE_OF_VECTOR(magma_sasum_mpi, PumiceAsum, MagmaRealFloat, float, float)
PUMICE_OF_VECTOR(magma_dasum_mpi, PumiceAsum, MagmaRealDouble, double, double)
PUMICE_OF_VECTOR(magma_scasum_mpi, PumiceAsum, MagmaComplexFloat, magmaFloatComplex, float)
PUMICE_OF_VECTOR(magma_dzasum_mpi, PumiceAsum, MagmaComplexDouble, magmaDoubleComplex, double)
PUMICE_OF_PAIR(magma_sdot_mpi, PumiceDotu, MagmaRealFloat, float, float)
PUMICE_OF_PAIR(magma_ddot_mpi, PumiceDotu, MagmaRealDouble, double, double)
PUMICE_OF_PAIR(magma_cdotc_mpi, PumiceDotc, MagmaComplexFloat, magmaFloatComplex, magmaFloatComplex)
PUMICE_OF_PAIR(magma_cdotu_mpi, PumiceDotu, MagmaComplexFloat, magmaFloatComplex, magmaFloatComplex)
PUMICE_OF_PAIR(magma_zdotc_mpi, PumiceDotc, MagmaComplexDouble, magmaDoubleComplex, magmaDoubleComplex)
PUMICE_OF_PAIR(magma_zdotu_mpi, PumiceDotu, MagmaComplexDouble, magmaDoubleComplex, magmaDoubleComplex)
PUMICE_OF_VECTOR(magma_ssum_mpi, PumiceSum, MagmaRealFloat, float, float)
PUMICE_OF_VECTOR(magma_dsum_mpi, PumiceSum, MagmaRealDouble, double, double)
PUMICE_OF_VECTOR(magma_csum_mpi, PumiceSum, MagmaComplexFloat, magmaFloatComplex, magmaFloatComplex)
PUMICE_OF_VECTOR(magma_zsum_mpi, PumiceSum, MagmaComplexDouble, magmaDoubleComplex, magmaDoubleComplex)
PUMICE_OF_PAIR(magma_snrm2_diff_mpi, PumiceNrm2Diff, MagmaRealFloat, float, float)
PUMICE_OF_PAIR(magma_dnrm2_diff_mpi, PumiceNrm2Diff, MagmaRealDouble, double, double)
PUMICE_OF_PAIR(magma_scnrm2_diff_mpi, PumiceNrm2Diff, MagmaComplexFloat, magmaFloatComplex, float)
PUMICE_OF_PAIR(magma_dznrm2_diff_mpi, PumiceNrm2Diff, MagmaComplexDouble, magmaDoubleComplex, double)
