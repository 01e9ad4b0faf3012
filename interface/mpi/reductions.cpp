// libpumice_mpi: one allreduce merges the ranks' fast partial sums and their statuses. Only if that does not
// settle the rounding, a second adds their exact sums.
#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstring>
#include <new>
#include <optional>
#include <vector>

#include "interface/mpi/reductions.hpp"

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
  bool allreduce(std::vector<Message>& messages, MPI_Comm comm) {
    return MPI_Type_contiguous(sizeof(Message), MPI_BYTE, &type_) == MPI_SUCCESS &&
           MPI_Type_commit(&type_) == MPI_SUCCESS &&
           MPI_Op_create(merge_messages, /*commute=*/0, &op_) == MPI_SUCCESS &&
           MPI_Allreduce(MPI_IN_PLACE, messages.data(), static_cast<int>(messages.size()), type_, op_,
                         comm) == MPI_SUCCESS;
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

// One sum, or a batch of dots.
struct Job {
  const char* routine;
  pumice_sum_t sum;
  pumice_operands_t operands;
  std::optional<pumice_batch_t> batch;
  int64_t result_bytes;  // of one; a batch's elements are as large
  MPI_Comm comm;
  magma_queue_t queue;

  [[nodiscard]] int64_t count() const { return batch ? batch->count : 1; }

  [[nodiscard]] pumice_operands_t member(int64_t k) const {
    if (!batch || operands.n <= 0) return operands;
    const auto start = [&](const void* first, int64_t stride) {
      return static_cast<const std::byte*>(first) + (k * stride * result_bytes);
    };
    return {operands.n, start(operands.x, batch->stridex), operands.incx, start(operands.y, batch->stridey),
            operands.incy};
  }

  magma_int_t fast_partials(pumice_fast_partial_t* partials) const {
    return batch ? pumice_v1_fast_dot_partials(routine, sum, &operands, &*batch, partials, queue)
                 : pumice_v1_fast_partial(routine, sum, &operands, partials, queue);
  }
};

// Writes those members' places in `values`. Their slots are followed by a count of the ranks that failed.
magma_int_t reduce_exactly(const Job& job, const int64_t* members, size_t count, std::byte* values) {
  std::vector<int64_t> slots((count * PUMICE_EXACT_SLOTS) + 1);
  pumice_exact_partial_t partial{};
  magma_int_t own = MAGMA_SUCCESS;
  for (size_t k = 0; k < count && own == MAGMA_SUCCESS; ++k) {
    const pumice_operands_t operands = job.member(members[k]);
    own = pumice_v1_exact_partial(job.routine, job.sum, &operands, &partial, job.queue);
    std::copy_n(partial.slots, PUMICE_EXACT_SLOTS, &slots[k * PUMICE_EXACT_SLOTS]);
  }
  slots.back() = own == MAGMA_SUCCESS ? 0 : 1;
  if (MPI_Allreduce(MPI_IN_PLACE, slots.data(), static_cast<int>(slots.size()), MPI_INT64_T, MPI_SUM,
                    job.comm) != MPI_SUCCESS)
    return allreduce_failed();
  if (slots.back() != 0) {
    int64_t shared = own;
    if (MPI_Allreduce(MPI_IN_PLACE, &shared, 1, MPI_INT64_T, MPI_MIN, job.comm) != MPI_SUCCESS)
      return allreduce_failed();
    return shared_failure(own, shared);
  }
  for (size_t k = 0; k < count && own == MAGMA_SUCCESS; ++k) {
    std::copy_n(&slots[k * PUMICE_EXACT_SLOTS], PUMICE_EXACT_SLOTS, partial.slots);
    own = pumice_v1_finish_exact(job.sum, &partial, values + (members[k] * job.result_bytes), nullptr);
  }
  return own;
}

magma_int_t reduce_each(const Job& job, void* results) {
  std::vector<pumice_fast_partial_t> partials(job.count());
  const magma_int_t own = results == nullptr ? pumice_v1_fail(MAGMA_ERR_INVALID_PTR, "result is NULL")
                                             : job.fast_partials(partials.data());
  std::vector<Message> messages;
  messages.reserve(partials.size());
  for (const pumice_fast_partial_t& partial : partials) messages.push_back({partial, job.sum, own});
  if (!MessageMerger().allreduce(messages, job.comm)) return allreduce_failed();
  if (messages[0].status != MAGMA_SUCCESS) return shared_failure(own, messages[0].status);

  std::vector<std::byte> values(job.count() * job.result_bytes);
  std::vector<int64_t> unsettled;
  for (int64_t k = 0; k < job.count(); ++k) {
    int settled = 0;
    const magma_int_t status = pumice_v1_finish_fast(job.sum, &messages[k].partial, &settled,
                                                     &values[k * job.result_bytes], nullptr);
    if (status != MAGMA_SUCCESS) return status;
    if (settled == 0) unsettled.push_back(k);
  }
  // About half a mebibyte of exact sums.
  constexpr size_t kMostAtOnce = 256;
  for (size_t first = 0; first < unsettled.size(); first += kMostAtOnce) {
    const size_t count = std::min(unsettled.size() - first, kMostAtOnce);
    if (const magma_int_t status = reduce_exactly(job, &unsettled[first], count, values.data());
        status != MAGMA_SUCCESS)
      return status;
  }
  return pumice_v1_deliver(results, values.data(), values.size(), job.queue);
}

magma_int_t reduce(const Job& job, void* results) noexcept {
  if (const magma_int_t status = check_communicator(job.comm); status != MAGMA_SUCCESS) return status;
  if (job.count() < 0 || job.count() > INT_MAX)
    return pumice_v1_fail(MAGMA_ERR_ILLEGAL_VALUE, "count is negative, or more than MPI can count");
  if (job.count() == 0) return MAGMA_SUCCESS;
  try {
    return reduce_each(job, results);
  } catch (const std::bad_alloc&) {
    return pumice_v1_fail(MAGMA_ERR_HOST_ALLOC, "there is no memory for the messages");
  }
}

}  // namespace

magma_int_t pumice::mpi::reduce_across_ranks(Caller caller, pumice_sum_t sum,
                                             const pumice_operands_t& operands,
                                             std::optional<pumice_batch_t> batch, void* results,
                                             int64_t result_bytes, MPI_Comm comm) noexcept {
  return reduce({caller.routine, sum, operands, batch, result_bytes, comm, caller.queue}, results);
}
