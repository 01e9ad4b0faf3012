// The rules of the C edge, on every routine of the table: a NULL queue works, and a failure is left for
// magma_get_last_error.
#include <array>
#include <cstddef>
#include <cstring>
#include <type_traits>
#include <vector>

#include "testing/unit/runtime/fixture.hpp"

#ifdef PUMICE_CUDA_COMPLEX
#include <cuda_fp16.h>
#endif

namespace pumice::test {
namespace {

// The arguments of a call whose integers are all 1. Each pointer, known by its place, has a slot of its own.
class SmallCall {
 public:
  SmallCall(magma_queue_t on, bool gives_null) : queue(on), gives_null_(gives_null) {
    EXPECT_EQ(magma_malloc(&device_, sizeof host_), MAGMA_SUCCESS);
    magma_event_create(&event);
  }
  ~SmallCall() {
    magma_event_destroy(event);
    magma_free(device_);
  }
  SmallCall(const SmallCall&) = delete;
  SmallCall& operator=(const SmallCall&) = delete;

  // A legal pivot, or a number that differs from place to place.
  template <class T>
  static T scalar(int place) {
    T value{};
    if constexpr (std::is_same_v<T, magmaHalf>) {
      const auto bits = static_cast<uint16_t>(0x4000 + place);
      std::memcpy(static_cast<void*>(&value), &bits, sizeof bits);
    } else if constexpr (std::is_class_v<T>) {
      value.x = place + 2;
    } else if constexpr (!std::is_pointer_v<T>) {
      value = std::is_integral_v<T> ? 1 : place + 2;
    }
    return value;
  }

  template <class T>
  T* on_host(int place) {
    const T value = scalar<T>(place);
    ::new (static_cast<void*>(&host_.at(place))) T(value);
    return gives_null_ ? nullptr : reinterpret_cast<T*>(&host_.at(place));
  }

  template <class T>
  T* on_device(int place) {
    return uploaded(place, scalar<T>(place));
  }

  template <class T>
  T** list(int place) {
    return uploaded(place, on_device<T>(place + kPlaces));
  }

  template <class T>
  void keep(const T& value) {
    ::new (static_cast<void*>(&host_.back())) T(value);
  }

  // All that the call leaves in memory, and its value.
  std::vector<double> outcome(void (*call)(SmallCall&)) {
    host_ = {};
    EXPECT_EQ(magma_memset(device_, 0, sizeof host_), MAGMA_SUCCESS);
    call(*this);
    magma_queue_sync(queue);
    std::vector<double> numbers(2 * sizeof host_ / sizeof(double));
    std::memcpy(numbers.data(), host_.data(), sizeof host_);
    magma_getvector(1, sizeof host_, device_, 1, &numbers[numbers.size() / 2], 1, queue);
    return numbers;
  }

  magma_queue_t queue;
  magma_event_t event = nullptr;

 private:
  static constexpr int kPlaces = 20;
  using Slot = magmaDoubleComplex;

  template <class T>
  T* uploaded(int place, T value) {
    Slot* slot = static_cast<Slot*>(device_) + place;
    magma_setvector(1, sizeof(T), static_cast<const void*>(&value), 1, slot, 1, queue);
    return gives_null_ ? nullptr : reinterpret_cast<T*>(slot);
  }

  bool gives_null_;
  std::array<Slot, 2 * std::size_t{kPlaces}> host_{};
  void* device_ = nullptr;
};

struct TableRow {
  const char* name;
  bool takes_queue;
  bool computes;  // on arrays, which cannot all be NULL
  void (*call)(SmallCall&);
};

constexpr TableRow kEveryRoutine[] = {
#include "testing/unit/runtime/every_routine.inc"
};

using EveryRoutine = RuntimeTest;

TEST_F(EveryRoutine, DoesOnTheNullQueueWhatItDoesOnAnother) {
  SmallCall small(nullptr, /*gives_null=*/false);
  for (const TableRow& row : kEveryRoutine) {
    if (!row.takes_queue) continue;
    small.queue = nullptr;
    const std::vector<double> on_null = small.outcome(row.call);
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS) << row.name << ": " << magma_get_last_error_message();
    if (!row.computes) continue;
    small.queue = queue;
    EXPECT_EQ(on_null, small.outcome(row.call)) << row.name;
  }
}

TEST_F(EveryRoutine, LeavesItsFailureAsTheLastError) {
  SmallCall small(queue, /*gives_null=*/true);
  for (const TableRow& row : kEveryRoutine) {
    if (!row.computes) continue;
    row.call(small);
    EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR) << row.name;
    take_report();
  }
}

}  // namespace
}  // namespace pumice::test
