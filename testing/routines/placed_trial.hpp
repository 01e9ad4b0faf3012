// A trial's arrays in some memory, each between guard bytes, and for a batch with its array of pointers.
#pragma once

#include <optional>

#include "testing/routines/routine.hpp"
#include "testing/support/memory.hpp"
#include "testing/support/random.hpp"

namespace pumice::test {

class PlacedTrial {
 public:
  // With `misalign`, the arrays start at random alignments. The pointers are in `memory` too, by default.
  PlacedTrial(const Trial& trial, const Arrays& arrays, Memory memory, magma_queue_t queue,
              Random* misalign = nullptr, std::optional<Memory> of_pointers = {});

  // Entry k of array i's pointers will point to its member order[k].
  void reorder(size_t i, const std::vector<int64_t>& order) const;
  // Copies the arrays of another placement of the trial, in the same memory.
  void restore(const PlacedTrial& original) const;

  [[nodiscard]] magma_int_t call() const { return trial_->call(places, queue_); }
  // Throws if a guard has been written.
  [[nodiscard]] Arrays read() const;
  // Calls and reads. Throws if the call fails.
  [[nodiscard]] Arrays run() const;

  Places places;

 private:
  struct Framed {
    Buffer<> buffer;
    int64_t start;
    int64_t bytes;

    [[nodiscard]] std::byte* data() const { return buffer.data() + start; }
  };

  const Trial* trial_;
  magma_queue_t queue_;
  std::vector<Framed> arrays_;
  std::vector<Buffer<std::byte*>> pointers_;
};

}  // namespace pumice::test
