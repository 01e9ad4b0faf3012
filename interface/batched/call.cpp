#include "interface/batched/call.hpp"

#include <algorithm>
#include <cstring>

#include "control/memory/transfer.hpp"

namespace pumice::batched {
namespace {

// With arrays of sizes, a call gets all the threads, and uses as many as its members justify.
constexpr std::int64_t kUnknownWork = 1 << 30;

// An empty member may have no address.
Operand first_member(const List& list, std::int64_t count) {
  const void* member = nullptr;
  for (std::int64_t k = 0; list.value != nullptr && member == nullptr && k < count; ++k)
    std::memcpy(static_cast<void*>(&member), static_cast<const std::byte*>(list.value) + (k * sizeof member),
                sizeof member);
  return {member, list.place};
}

}  // namespace

BatchCall::BatchCall(Caller caller, Form form, Integer count, SizeArgument& rows, SizeArgument& columns)
    : caller_(caller), form_(form), count_(count), rows_(rows), columns_(columns) {
  size(rows);
  size(columns);
}

void BatchCall::size(SizeArgument& size) {
  if (is_equal()) return require_size(size.most, size.place);
  arrays_[array_count_++] = {&size, nullptr, false};
}

void BatchCall::matrices(Layout& operand, const Size& rows, const Size& columns, bool ld_may_be_0) {
  operand = {operand.place, operand.ld, &rows, &columns};
  if (is_equal())
    return (ld_may_be_0 ? require_loose_ld : require_ld)(operand.ld.most, rows.most, operand.ld.place);
  arrays_[array_count_++] = {&operand.ld, &rows, false};
}

void BatchCall::vectors(Layout& operand, const Size& length, const Size& other) {
  operand = {operand.place, operand.ld, &other, &length, true};
  if (is_equal()) return require_nonzero_stride(operand.ld.most, operand.ld.place);
  arrays_[array_count_++] = {&operand.ld, nullptr, true};
}

bool BatchCall::has_members() const {
  require_size(count(), count_.place);
  return count() > 0;
}

void BatchCall::clear(Integers info) const {
  require_pointer(info.value, info.place);
  fill(info.value, 0, count() * sizeof(magma_int_t), caller_.queue);
}

void BatchCall::start(const std::array<List, 4>& lists, Integers info, std::int64_t work) {
  for (const List& list : {lists[0], lists[1], lists[2], lists[3], List{info.place, info.value}}) {
    if (list.place != 0) require_pointer(list.value, list.place);
  }
  for (int j = 0; j < array_count_; ++j)
    require_pointer(arrays_[j].argument->given, arrays_[j].argument->place);
  route(lists, {info.value, info.place, count() * sizeof(magma_int_t)}, is_equal() ? work : kUnknownWork);
  for (int j = 0; j < array_count_; ++j) arrays_[j].argument->each = reach(arrays_[j].argument->each);
  // Only on the GPU does the scan make the host wait.
  if (!is_equal() && (form_ != Form::kMaxNoCheck || !call_->on_gpu())) survey();
}

void BatchCall::start_on(std::initializer_list<Operand> operands, std::int64_t work) {
  scratch_.emplace(call_.emplace(caller_.routine, caller_.queue, Work::kBlas, operands, count(), work));
}

void BatchCall::route(const std::array<List, 4>& lists, Operand info, std::int64_t work) {
  const auto whole = [&](int j) { return Operand{lists[j].value, lists[j].place, count() * sizeof(void*)}; };
  const std::initializer_list<Operand> arrays{whole(0), whole(1), whole(2), whole(3), info};
  const Placement placement(caller_.queue, arrays);
  Queue& queue = *placement.queue;
  if (queue.device() == kNoDevice || !has_gpu() || is_on_gpu(placement.residency) ||
      (gpu_reaches(placement.residency) && queue.is_capturing()))
    return start_on(arrays, work);

  // Queued work may still be writing the arrays. Only a call that is certain to run on the GPU skips the
  // wait.
  const auto first = [&](int j) { return first_member(lists[j], count()); };
  bool points_to_gpu = false;
  bool points_to_host = false;
  for (const Operand& member : {first(0), first(1), first(2), first(3)}) {
    if (member.data == nullptr) continue;
    const Residency residency = queue.locate(member.data, 1).residency;
    points_to_gpu = points_to_gpu || is_on_gpu(residency);
    points_to_host = points_to_host || residency == Residency::kHost;
  }
  if (!points_to_gpu || points_to_host) queue.wait_if_busy();
  const auto rank = [&](const Operand& array) {
    return std::pair(array.data != nullptr, placement.locations[&array - arrays.begin()].residency);
  };
  const Operand& deciding =
      *std::max_element(arrays.begin(), arrays.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
  start_on({deciding, first(0), first(1), first(2), first(3)}, work);
}

const void* BatchCall::reach(const void* array, std::size_t bytes) {
  if (array == nullptr || !has_gpu() || call_->reaches(array, bytes)) return array;
  std::byte* copy = scratch_->take<std::byte>(bytes);
  copy_and_wait(call_->queue(), copy, array, bytes);
  return copy;
}

void BatchCall::survey() {
  const auto place_of_maximum = [&](const Array& array) {
    const bool stores =
        (form_ == Form::kPlain || form_ == Form::kNoCheck) && array.least == nullptr && !array.is_step;
    return stores ? array.argument->given + count() : nullptr;
  };
  Survey job{count(), {}, &found_, form_ == Form::kPlain || form_ == Form::kMax, true};
  for (int j = 0; j < array_count_; ++j) {
    const auto& [argument, least, is_step] = arrays_[j];
    job.arrays[j] = {argument->each, 0, least != nullptr ? least->each : nullptr, is_step};
    magma_int_t* last = place_of_maximum(arrays_[j]);
    if (last != nullptr && call_->on_gpu() && call_->reaches(last, sizeof *last))
      job.arrays[j].maximum = last;
  }
  call_->run(job);
  is_surveyed_ = true;

  for (int j = 0; j < array_count_; ++j) {
    const auto& [argument, least, is_step] = arrays_[j];
    require((found_.invalid >> j & 1) == 0, argument->place,
            is_step            ? "a member's stride is 0"
            : least != nullptr ? "a member's leading dimension is less than its number of rows"
                               : "a member's size is negative");
    argument->most = static_cast<std::int64_t>(found_.most[j]);
    if (found_.unequal == 0) argument->each = nullptr;
  }
  for (int j = 0; j < array_count_; ++j) {
    const auto most = static_cast<magma_int_t>(found_.most[j]);
    magma_int_t* last = place_of_maximum(arrays_[j]);
    if (last != job.arrays[j].maximum) call_->deliver(last, &most, sizeof most);
  }
}

void set_pointer(Caller caller, std::size_t entry_bytes, void* array, void* input, std::int64_t lda,
                 std::int64_t row, std::int64_t column, std::int64_t offset, std::int64_t count) {
  require_size(count, 7);
  if (count == 0) return;
  require_pointer(array, 1);
  const std::uintptr_t first =
      reinterpret_cast<std::uintptr_t>(input) + ((row + (column * lda)) * entry_bytes);
  const Call call(caller.routine, caller.queue, Work::kBlas, {{array, 1, count * sizeof(void*)}}, count, 0);
  call.run(Pointers{static_cast<void**>(array), count, first, offset * entry_bytes});
}

}  // namespace pumice::batched
