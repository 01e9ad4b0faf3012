#include "interface/batched/route.hpp"

#include <algorithm>
#include <cstring>

namespace pumice::batched {
namespace {

Operand first_member(const List& list) {
  const void* member = nullptr;
  if (list.pointers != nullptr) std::memcpy(static_cast<void*>(&member), list.pointers, sizeof member);
  return {member, list.argument};
}

bool is_on_gpu(Residency residency) {
  return residency == Residency::kDevice || residency == Residency::kManaged;
}

}  // namespace

Call start_batch(Caller caller, const Lists& lists, std::int64_t count, std::int64_t work) {
  const auto whole = [count](const List& list) {
    return Operand{list.pointers, list.argument, static_cast<std::size_t>(count) * sizeof(void*)};
  };
  const std::initializer_list<Operand> arrays{whole(lists.a), whole(lists.b), whole(lists.c), lists.info};
  const Placement placement(caller.queue, arrays);
  Queue& queue = *placement.queue;
  if (!has_gpu() || is_on_gpu(placement.residency) ||
      (gpu_reaches(placement.residency) && queue.is_capturing()))
    return {caller.routine, caller.queue, Work::kBlas, arrays, count, work};

  // Queued work may still be writing the arrays. Only the GPU can be spared the wait for it.
  const auto points_to_gpu = [&](const List& list) {
    return is_on_gpu(queue.locate(first_member(list).data, 1).residency);
  };
  if (!points_to_gpu(lists.a) && !points_to_gpu(lists.b) && !points_to_gpu(lists.c)) queue.wait_if_busy();
  const auto* firmest =
      std::max_element(arrays.begin(), arrays.end(), [&](const Operand& one, const Operand& other) {
        const auto rank = [&](const Operand& array) {
          return std::pair(array.data != nullptr, placement.locations[&array - arrays.begin()].residency);
        };
        return rank(one) < rank(other);
      });
  return {caller.routine, caller.queue,
          Work::kBlas,    {*firmest, first_member(lists.a), first_member(lists.b), first_member(lists.c)},
          count,          work};
}

}  // namespace pumice::batched
