// Lets an algorithm that is written for one matrix run on all the members of a batch, on the GPU.
//
//   const StandIn<T> a(members, matrices);
//   const StandIn<magma_int_t> info(members, infos);
//   Factorisations<T>::cholesky(executor, a.view(), info.view().data);
//
// The view has a reserved, unmapped address, so its blocks, transposes and reversals can be distinguished
// from real matrices, and traced to their place in a member. A job's launcher does that with each_of().
#pragma once

#include <array>

#include "control/devices/device.hpp"
#include "control/errors/error.hpp"
#include "magmablas/dense/ops/members.hpp"

namespace pumice::dense {

// The addresses from 2^62 on, in equal slots. A stand-in starts in the middle of its slot.
struct StandIns {
  static constexpr int kSlots = 16;
  static constexpr int kSlotBits = 58;
  static constexpr std::uintptr_t kHalfSlot = std::uintptr_t{1} << (kSlotBits - 1);

  struct Slot {
    Selection members;
    const void* first;
    const void* listed;
    std::int64_t stride;
    std::int64_t offset;
    std::int64_t ld;
    Sizes sizes;
  };

  // Negative, or kSlots and more, for real memory.
  static int slot_of(const void* data) {
    return static_cast<int>(reinterpret_cast<std::uintptr_t>(data) >> kSlotBits) - kSlots;
  }
  template <class T>
  static T* origin_of(int slot) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): nothing follows this pointer
    return reinterpret_cast<T*>((static_cast<std::uintptr_t>(kSlots + slot) << kSlotBits) + kHalfSlot);
  }

  std::array<Slot, kSlots> slots;
  int used;
};

inline thread_local StandIns stand_ins{};

// It serves the thread that made it, to the end of its scope. The members are column-major.
template <class T>
class StandIn : NonCopyable {
 public:
  [[gnu::noinline]] StandIn(const Selection& members, const Each<T>& whole) : view_(whole.view) {
    constexpr std::int64_t kMostEntries = StandIns::kHalfSlot / sizeof(T);
    if (stand_ins.used == StandIns::kSlots || view_.column_step > kMostEntries / (view_.columns + 1))
      fail(MAGMA_ERR_NOT_SUPPORTED, "the batch's operands are too many or too large");
    const Starts<T>& starts = whole.starts;
    stand_ins.slots[stand_ins.used] = {members,       view_.data,    static_cast<const void*>(starts.listed),
                                       starts.stride, starts.offset, view_.column_step,
                                       whole.sizes};
    view_.data = StandIns::origin_of<T>(stand_ins.used++);
  }
  ~StandIn() { --stand_ins.used; }

  [[nodiscard]] Matrix<T> view() const { return view_; }

 private:
  Matrix<T> view_;
};

inline bool is_stand_in(const void* data) {
  return Range{0, StandIns::kSlots}.contains(StandIns::slot_of(data));
}

// Real memory is a batch of one.
inline Selection members_of(const void* data) {
  return is_stand_in(data) ? stand_ins.slots[StandIns::slot_of(data)].members
                           : Selection{1, 1, {}, {}, {}, false};
}

// Real memory is the same for every member, unless `starts` says otherwise.
template <class T>
[[gnu::noinline]] Each<T> each_of(Matrix<T> view, const Starts<T>& starts = {}) {
  if (!is_stand_in(view.data)) return {view, starts};
  const StandIns::Slot& slot = stand_ins.slots[StandIns::slot_of(view.data)];
  const std::int64_t offset = view.data - StandIns::origin_of<T>(StandIns::slot_of(view.data));
  const auto* listed = static_cast<T* const*>(slot.listed);
  view.data = listed != nullptr ? nullptr : static_cast<T*>(const_cast<void*>(slot.first)) + offset;
  if (slot.sizes.lds == nullptr) return {view, {listed, slot.stride, slot.offset + offset}};
  return {view, {listed}, slot.sizes, offset % slot.ld, offset / slot.ld};
}

// For an array whose size the job knows.
template <class T>
Each<T> each_of(T* array) {
  return each_of(column_major(array, 1, 1, 1));
}

}  // namespace pumice::dense
