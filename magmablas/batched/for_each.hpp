// Runs a dense algorithm on every member of a batch.
#pragma once

#include <cmath>

#include "control/queues/executor.hpp"
#include "control/threads/function_ref.hpp"
#include "magmablas/batched/ops/sizes.hpp"
#include "magmablas/dense/stand_in.hpp"

namespace pumice::batched {

// Calls visit(members, largest extent) for each class of like extent, so that on the GPU small members do not
// go through a large one's steps. It never waits for the host.
void for_each_class(const Executor& executor, const Census& census,
                    FunctionRef<void, const dense::Selection&, std::int64_t> visit);

// An operand of the members up to some extent.
template <class T>
Each<T> cropped(Each<T> operand, const Census& census, std::int64_t extent) {
  const auto crop = [&](const magma_int_t* sizes, std::int64_t& most) {
    if (sizes != nullptr && (sizes == census.rows.each || sizes == census.columns.each))
      most = lesser(most, extent);
  };
  crop(operand.sizes.rows, operand.view.rows);
  crop(operand.sizes.columns, operand.view.columns);
  return operand;
}

template <class T>
[[gnu::noinline]] Matrix<T> member_of(const Each<T>& operand, std::int64_t member) {
  return operand.of(member);
}

// Calls visit(executor, member), with all the threads for a member that would hold up the others, and
// otherwise with one.
void share_members(const Executor& executor, std::int64_t count, FunctionRef<double, std::int64_t> work_of,
                   FunctionRef<void, const Executor&, std::int64_t> visit);

// Calls body(executor, output, others...): on the CPU with the views of each member whose output is not
// empty, and on the GPU with stand-ins.
template <class Body, class Output, class... Others>
void for_each(const Executor& executor, const Census& census, const Body& body, const Each<Output>& output,
              const Each<Others>&... others) {
  const auto run_class = [&](const dense::Selection& members, std::int64_t extent) {
    body(executor, dense::StandIn<Output>(members, cropped(output, census, extent)).view(),
         dense::StandIn<Others>(members, cropped(others, census, extent)).view()...);
  };
  if (executor.on_gpu()) return for_each_class(executor, census, run_class);
  const auto work_of = [&](std::int64_t member) {
    const auto area = [](const auto& view) { return static_cast<double>(view.rows * view.columns); };
    const double entries = (area(member_of(output, member)) + ... + area(member_of(others, member)));
    return entries * std::sqrt(entries) * sizeof(Output);
  };
  const auto visit = [&](const Executor& own, std::int64_t member) {
    const Matrix<Output> written = member_of(output, member);
    if (!written.empty() && (census.failures == nullptr || census.failures[member] == 0))
      body(own, written, member_of(others, member)...);
  };
  share_members(executor, census.count, work_of, visit);
}

// An array with one entry for each member.
template <class T>
Each<T> one_each(T* array) {
  return {column_major(array, 1, 1, 1), {nullptr, array != nullptr ? 1 : 0}};
}

// An array of pointers to matrices, or to arrays whose length the job knows.
template <class T>
Each<T> listed(T* const* pointers, std::int64_t rows = 1, std::int64_t columns = 1, std::int64_t ld = 1) {
  return {column_major<T>(nullptr, rows, columns, ld), {pointers}};
}

}  // namespace pumice::batched
