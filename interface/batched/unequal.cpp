#include "interface/batched/unequal.hpp"

#include <algorithm>

#include "control/devices/driver.hpp"
#include "control/memory/transfer.hpp"
#include "magmablas/batched/cpu/engines.hpp"
#include "magmablas/batched/cuda/engines.hpp"

namespace pumice::batched {
namespace {

using Kind = SizeArray::Kind;

// The sizes are not known yet, so the call gets all the threads, and uses as many as its members justify.
constexpr std::int64_t kUnknownWork = 1 << 30;

Call start_unequal(Caller caller, const Lists& lists, std::int64_t count,
                   std::initializer_list<SizeArray> arrays) {
  for (const SizeArray& array : arrays) require_pointer(array.each, array.argument);
  return start_batch(caller, lists, count, kUnknownWork);
}

}  // namespace

UnequalCall::UnequalCall(Caller caller, Form form, const Lists& lists, std::int64_t count,
                         std::initializer_list<SizeArray> arrays, int columns)
    : call_(start_unequal(caller, lists, count, arrays)), form_(form), count_(count), columns_(columns) {
  std::copy(arrays.begin(), arrays.end(), arrays_.begin());
  for (std::size_t j = 0; j < arrays.size(); ++j)
    sizes_[j] = {std::max<std::int64_t>(arrays_[j].given_most, 0), reach(arrays_[j].each)};
  if (form != Form::kMaxNoCheck) survey();
}

const void* UnequalCall::reach(const void* array, std::size_t bytes) {
  if (array == nullptr || !has_gpu() || call_.reaches(array, bytes)) return array;
  std::byte* copy = scratch_.take<std::byte>(bytes);
  copy_and_wait(call_.queue(), copy, array, bytes);
  return copy;
}

void UnequalCall::survey() {
  Survey job{count_, {}, sizes_[0].each, sizes_[columns_].each, &found_};
  for (int j = 0; j < Survey::kMostArrays; ++j) {
    const SizeArray& array = arrays_[j];
    job.arrays[j] = {sizes_[j].each, array.kind == Kind::kLd ? sizes_[array.rows].each : nullptr,
                     array.kind == Kind::kStep};
  }
  if (call_.on_gpu()) {
    call_.queue().require_not_capturing();
    on_executor_ = job.findings = scratch_.take<Survey::Findings>(1);
  }
  call_.run(job);
  if (call_.on_gpu()) call_.fetch(&found_, job.findings, sizeof found_);

  const Survey::Maxima& found = found_.maxima;
  for (int j = 0; j < Survey::kMostArrays; ++j) {
    const Kind kind = arrays_[j].kind;
    require(form_ == Form::kNoCheck || found.invalid[j] == 0, arrays_[j].argument,
            kind == Kind::kSize ? "a member's size is negative"
            : kind == Kind::kLd ? "a member's leading dimension is less than its number of rows"
                                : "a member's stride is 0");
    sizes_[j].most = static_cast<std::int64_t>(found.most[j]);
    if (found.unequal == 0)
      sizes_[j] = {kind == Kind::kStep ? static_cast<std::int64_t>(found.first[j]) : sizes_[j].most};
  }
}

void UnequalCall::append_maxima() {
  if (form_ == Form::kMax || form_ == Form::kMaxNoCheck) return;
  for (int j = 0; arrays_[j].kind == Kind::kSize; ++j) {
    magma_int_t* last = arrays_[j].each + count_;
    const auto most = static_cast<magma_int_t>(sizes_[j].most);
    if (call_.on_gpu() && call_.reaches(last, sizeof most)) {
      // The GPU is little-endian.
      driver().enqueue_copy(last, &on_executor_->maxima.most[j], CopyShape{sizeof most}, call_.stream());
    } else {
      call_.deliver(last, &most, sizeof most);
    }
  }
}

}  // namespace pumice::batched
