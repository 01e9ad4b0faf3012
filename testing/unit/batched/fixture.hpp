// What the tests of batches share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "testing/routines/batched/systems.hpp"
#include "testing/routines/placed_trial.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test::batched {

// By its name in double complex, without the z and "_batched".
inline const Routine& routine(const std::string& stem, const std::string& suffix = "") {
  return routine_named("z" + stem + "_batched" + suffix);
}

inline Arguments sized(Precision precision, magma_int_t m, magma_int_t n, magma_int_t batch) {
  Arguments a;
  a.precision = precision;
  a.m = a.k = m;
  a.n = n;
  a.batch = batch;
  return a;
}

// An order of `count` members, which must not be a multiple of 17.
inline std::vector<int64_t> scattered(int count) {
  std::vector<int64_t> order(count);
  for (int k = 0; k < count; ++k) order[k] = ((k * 17) + 5) % count;
  return order;
}

// The array becomes so many copies of its first `period` bytes.
inline void repeat(Bytes& array, size_t period, size_t copies) {
  array.resize(period * copies);
  for (size_t filled = period; filled < array.size(); filled *= 2)
    std::copy_n(array.data(), std::min(filled, array.size() - filled), &array[filled]);
}

// One member of one of a trial's arrays on the host.
class Member {
 public:
  Member(const Trial& trial, Arrays& arrays, size_t array, int64_t k)
      : shape_(trial.shapes()[array]),
        data_(arrays[array].data() + (k * shape_.stride * shape_.entry_bytes())) {}

  [[nodiscard]] Value get(int64_t i, int64_t j) const {
    return shape_.precision.load(data_, i + (j * shape_.ld));
  }
  void set(int64_t i, int64_t j, Value value) const {
    shape_.precision.store(data_, i + (j * shape_.ld), value);
  }
  [[nodiscard]] magma_int_t integer(int64_t i = 0) const {
    return reinterpret_cast<const magma_int_t*>(data_)[i];
  }
  [[nodiscard]] Bytes bytes() const { return {data_, data_ + (shape_.entries() * shape_.entry_bytes())}; }

  // Each entry becomes change(i, j, entry).
  template <class Change>
  void transform(const Change& change) const {
    for (int64_t j = 0; j < shape_.columns; ++j) {
      for (int64_t i = 0; i < shape_.rows; ++i) set(i, j, change(i, j, get(i, j)));
    }
  }

 private:
  Shape shape_;
  std::byte* data_;
};

class BatchTest : public UpdateTest {
 protected:
  [[nodiscard]] PlacedTrial placed(const Trial& trial, const Arrays& arrays) const {
    return {trial, arrays, memory(), queue()};
  }
  [[nodiscard]] Arrays on_host(const Trial& trial, const Arrays& arrays) const {
    return PlacedTrial(trial, arrays, Memory::kHost, queue()).run();
  }

  void expect_many_to_repeat_a_few(const Routine& described, Arguments a, int copies) const {
    const auto repeated = [copies](Arrays arrays) {
      for (Bytes& array : arrays) repeat(array, array.size(), copies);
      return arrays;
    };
    const Trial few(described, a);
    a.batch *= copies;
    const Trial many(described, a);
    const Arrays inputs = few.make_arrays(1);
    EXPECT_TRUE(placed(many, repeated(inputs)).run() == repeated(placed(few, inputs).run()))
        << described.key();
  }

  void expect_a_million_to_repeat_a_few(const Routine& described, magma_int_t n) const {
    constexpr int kFew = 7;
    constexpr int kCopies = 150'001;
    static_assert(kFew * kCopies > 1 << 20);
    expect_many_to_repeat_a_few(described, sized(Precision::kS, 2, n, kFew), kCopies);
  }

  // Calls check(results) for each instruction set, or for the GPU.
  template <class Check>
  void on_each_kernel(const Trial& trial, const Arrays& arrays, const Check& check) const {
    for (const Route& route : routes(side())) {
      if (route.memory != memory() || route.forced != MagmaRouteAuto ||
          (side() == Side::kCpu && route.threads > 1))
        continue;
      SCOPED_TRACE(trial.text() + " on " + route.name);
      const ScopedRoute scope(route, queue());
      Arrays results = placed(trial, arrays).run();
      check(results);
    }
  }
};

}  // namespace pumice::test::batched
