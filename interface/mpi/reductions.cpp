// libpumice_mpi: one allreduce merges the ranks' fast partial sums and their statuses. Only if that does not
// settle the rounding, a second adds their exact sums.
#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <cstring>
#include <new>
#include <vector>

#include "interface/mpi/reductions.hpp"

namespace pumice::mpi {
namespace {

// MPI ends a program whose ranks give one collective different lengths. So a call's first allreduce is always
// of one message, which tells whether the ranks agree. This many partials keep it near a kibibyte.
constexpr int64_t kPartialsInMessage = 16;

struct Message {
  pumice_sum_t sum;
  int64_t count;   // of the partials from this message's first to the call's last
  int64_t status;  // the least of the ranks' codes, so that the order of the merges cannot matter
  std::array<pumice_fast_partial_t, kPartialsInMessage> partials;

  void merge(const Message& other) {
    const bool alike = sum.kind == other.sum.kind && sum.type == other.sum.type && count == other.count;
    status = std::min<int64_t>({status, other.status, alike ? MAGMA_SUCCESS : MAGMA_ERR_ILLEGAL_VALUE});
    for (int64_t k = 0; k < std::min(count, kPartialsInMessage) && status == MAGMA_SUCCESS; ++k)
      status = pumice_v1_merge_fast(sum, &partials[k], &other.partials[k]);
  }
};

// MPI's buffers need not be aligned for a Message.
void merge_messages(void* lower_ranks, void* higher_ranks, int* count, MPI_Datatype* /*type*/) {
  for (int i = 0; i < *count; ++i) {
    Message merged;
    Message other;
    std::memcpy(&merged, static_cast<char*>(lower_ranks) + (i * sizeof merged), sizeof merged);
    std::memcpy(&other, static_cast<char*>(higher_ranks) + (i * sizeof other), sizeof other);
    merged.merge(other);
    std::memcpy(static_cast<char*>(higher_ranks) + (i * sizeof merged), &merged, sizeof merged);
  }
}

magma_int_t allreduce_failed() { return pumice_v1_fail(MAGMA_ERR_UNKNOWN, "MPI_Allreduce failed"); }

// A message is one element, so MPI cannot split it. The bits of a merge depend on the order, and all ranks
// must agree on whether they settle the result, so the operation is declared not to commute. Both are made
// for each call, which is cheap and leaves nothing to outlive MPI_Finalize.
magma_int_t allreduce(Message* messages, size_t count, MPI_Comm comm) {
  MPI_Datatype type = MPI_DATATYPE_NULL;
  MPI_Op op = MPI_OP_NULL;
  const bool done =
      MPI_Type_contiguous(sizeof(Message), MPI_BYTE, &type) == MPI_SUCCESS &&
      MPI_Type_commit(&type) == MPI_SUCCESS &&
      MPI_Op_create(merge_messages, /*commute=*/0, &op) == MPI_SUCCESS &&
      MPI_Allreduce(MPI_IN_PLACE, messages, static_cast<int>(count), type, op, comm) == MPI_SUCCESS;
  if (op != MPI_OP_NULL) MPI_Op_free(&op);
  if (type != MPI_DATATYPE_NULL) MPI_Type_free(&type);
  return done ? MAGMA_SUCCESS : allreduce_failed();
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

pumice_operands_t member_of(const Job& job, int64_t k) {
  const pumice_operands_t& all = job.operands;
  if (!job.batch || all.n <= 0) return all;
  const auto start = [&](const void* first, int64_t stride) {
    return static_cast<const std::byte*>(first) + (k * stride * job.result_bytes);
  };
  return {all.n, start(all.x, job.batch->stridex), all.incx, start(all.y, job.batch->stridey), all.incy};
}

// About half a mebibyte of exact sums.
constexpr size_t kMostExactAtOnce = 256;

// All of a call's memory. It is allocated before the first collective, so that a failure can still be
// reported to the other ranks.
struct Buffers {
  std::vector<Message> messages;
  std::vector<std::byte> values;
  std::vector<int64_t> unsettled;
  std::vector<int64_t> slots;
};

// Sums this rank's parts into the messages.
magma_int_t prepare(const Job& job, const void* results, Buffers& buffers) try {
  const int64_t count = job.count();
  if (count < 0 || count > INT_MAX)
    return pumice_v1_fail(MAGMA_ERR_ILLEGAL_VALUE, "count is negative, or more than MPI can count");
  if (count == 0) return MAGMA_SUCCESS;
  if (results == nullptr) return pumice_v1_fail(MAGMA_ERR_INVALID_PTR, "result is NULL");
  std::vector<pumice_fast_partial_t> partials(count);
  const auto [routine, queue] = job.caller;
  const magma_int_t status =
      job.batch
          ? pumice_v1_fast_dot_partials(routine, job.sum, &job.operands, &*job.batch, partials.data(), queue)
          : pumice_v1_fast_partial(routine, job.sum, &job.operands, partials.data(), queue);
  if (status != MAGMA_SUCCESS) return status;
  for (int64_t first = 0; first < count; first += kPartialsInMessage) {
    Message& message = buffers.messages.emplace_back(Message{job.sum, count - first, MAGMA_SUCCESS, {}});
    std::copy_n(&partials[first], std::min(message.count, kPartialsInMessage), message.partials.begin());
  }
  buffers.values.resize(count * job.result_bytes);
  buffers.unsettled.reserve(count);
  buffers.slots.reserve((std::min<size_t>(count, kMostExactAtOnce) * PUMICE_EXACT_SLOTS) + 1);
  return MAGMA_SUCCESS;
} catch (const std::bad_alloc&) {
  return pumice_v1_fail(MAGMA_ERR_HOST_ALLOC, "there is no memory for the messages");
}

// Gives every rank the merged messages, or the same error. A rank that failed in that way keeps its own error
// message.
magma_int_t exchange(const Job& job, magma_int_t own, std::vector<Message>& messages) {
  Message without_partials{job.sum, job.count(), own, {}};
  Message& first = own == MAGMA_SUCCESS && !messages.empty() ? messages[0] : without_partials;
  if (const magma_int_t status = allreduce(&first, 1, job.comm); status != MAGMA_SUCCESS) return status;
  const auto shared = static_cast<magma_int_t>(first.status);
  if (shared != own)
    return pumice_v1_fail(shared, "another rank failed, or called with a different routine or count");
  return own == MAGMA_SUCCESS && messages.size() > 1 ? allreduce(&messages[1], messages.size() - 1, job.comm)
                                                     : own;
}

// Writes those members' values. Their slots are followed by a count of the ranks that failed.
magma_int_t reduce_exactly(const Job& job, const int64_t* members, size_t count, Buffers& buffers) {
  std::vector<int64_t>& slots = buffers.slots;
  slots.assign((count * PUMICE_EXACT_SLOTS) + 1, 0);
  pumice_exact_partial_t partial{};
  magma_int_t own = MAGMA_SUCCESS;
  for (size_t k = 0; k < count && own == MAGMA_SUCCESS; ++k) {
    const pumice_operands_t operands = member_of(job, members[k]);
    own = pumice_v1_exact_partial(job.caller.routine, job.sum, &operands, &partial, job.caller.queue);
    std::copy_n(partial.slots, PUMICE_EXACT_SLOTS, &slots[k * PUMICE_EXACT_SLOTS]);
  }
  slots.back() = own == MAGMA_SUCCESS ? 0 : 1;
  if (MPI_Allreduce(MPI_IN_PLACE, slots.data(), static_cast<int>(slots.size()), MPI_INT64_T, MPI_SUM,
                    job.comm) != MPI_SUCCESS)
    return allreduce_failed();
  if (slots.back() != 0) return exchange(job, own, buffers.messages);  // to agree on the error
  for (size_t k = 0; k < count && own == MAGMA_SUCCESS; ++k) {
    std::copy_n(&slots[k * PUMICE_EXACT_SLOTS], PUMICE_EXACT_SLOTS, partial.slots);
    own = pumice_v1_finish_exact(job.sum, &partial, &buffers.values[members[k] * job.result_bytes], nullptr);
  }
  return own;
}

}  // namespace

magma_int_t reduce_across_ranks(const Job& job, void* results) noexcept {
  if (const magma_int_t status = check_communicator(job.comm); status != MAGMA_SUCCESS) return status;
  Buffers buffers;
  magma_int_t status = exchange(job, prepare(job, results, buffers), buffers.messages);
  for (int64_t k = 0; k < job.count() && status == MAGMA_SUCCESS; ++k) {
    const Message& message = buffers.messages[k / kPartialsInMessage];
    int settled = 0;
    status = pumice_v1_finish_fast(job.sum, &message.partials[k % kPartialsInMessage], &settled,
                                   &buffers.values[k * job.result_bytes], nullptr);
    if (settled == 0) buffers.unsettled.push_back(k);
  }
  const std::vector<int64_t>& unsettled = buffers.unsettled;
  for (size_t first = 0; first < unsettled.size() && status == MAGMA_SUCCESS; first += kMostExactAtOnce)
    status =
        reduce_exactly(job, &unsettled[first], std::min(unsettled.size() - first, kMostExactAtOnce), buffers);
  if (status != MAGMA_SUCCESS || job.count() == 0) return status;
  return pumice_v1_deliver(results, buffers.values.data(), buffers.values.size(), job.caller.queue);
}

}  // namespace pumice::mpi
