#include "interface/batched/route.hpp"

#include <algorithm>
#include <cstring>

namespace pumice::batched {
namespace {

// An empty member may have no address.
Operand first_member(const List& list, std::int64_t count) {
  const void* member = nullptr;
  for (std::int64_t k = 0; list.pointers != nullptr && member == nullptr && k < count; ++k)
    std::memcpy(static_cast<void*>(&member),
                static_cast<const std::byte*>(list.pointers) + (k * sizeof member), sizeof member);
  return {member, list.argument};
}

}  // namespace

Call start_batch(Caller caller, const Lists& lists, std::int64_t count, std::int64_t work) {
  const auto whole = [count](const List& list) {
    return Operand{list.pointers, list.argument, static_cast<std::size_t>(count) * sizeof(void*)};
  };
  const std::initializer_list<Operand> arrays{whole(lists.a), whole(lists.b), whole(lists.c), whole(lists.d),
                                              lists.info};
  const Placement placement(caller.queue, arrays);
  Queue& queue = *placement.queue;
  if (queue.device() == kNoDevice || !has_gpu() || is_on_gpu(placement.residency) ||
      (gpu_reaches(placement.residency) && queue.is_capturing()))
    return {caller.routine, caller.queue, Work::kBlas, arrays, count, work};

  // Queued work may still be writing the arrays. Only a call that is certain to run on the GPU skips the
  // wait.
  bool points_to_gpu = false;
  bool points_to_host = false;
  for (const List& list : {lists.a, lists.b, lists.c, lists.d}) {
    const void* member = first_member(list, count).data;
    if (member == nullptr) continue;
    const Residency residency = queue.locate(member, 1).residency;
    points_to_gpu = points_to_gpu || is_on_gpu(residency);
    points_to_host = points_to_host || residency == Residency::kHost;
  }
  if (!points_to_gpu || points_to_host) queue.wait_if_busy();
  const auto* firmest =
      std::max_element(arrays.begin(), arrays.end(), [&](const Operand& one, const Operand& other) {
        const auto rank = [&](const Operand& array) {
          return std::pair(array.data != nullptr, placement.locations[&array - arrays.begin()].residency);
        };
        return rank(one) < rank(other);
      });
  return {caller.routine,
          caller.queue,
          Work::kBlas,
          {*firmest, first_member(lists.a, count), first_member(lists.b, count), first_member(lists.c, count),
           first_member(lists.d, count)},
          count,
          work};
}

}  // namespace pumice::batched
