// Operations that the library does not have, written by the recipe in docs/internals/design.md and run on the
// CPU's engines as they are.
#include <gtest/gtest.h>

#include <cstdint>
#include <numeric>
#include <vector>

#ifndef PUMICE_ISA
#define PUMICE_ISA generic
#endif
#include "magmablas/reductions/cpu/line_engine.hpp"
#include "magmablas/reductions/cpu/simd_across.hpp"
#include "magmablas/reductions/cpu/simd_along.hpp"
#include "magmablas/reductions/cpu/whole_engine.hpp"

namespace pumice {
namespace {

// The sum of abs(x - y): two operands, and no dot.
template <class T>
struct Distance : SumOperation<T, T, 2> {
  static constexpr bool kAnswersWhole = !kIsComplex<T>;
  template <class V>
  using Partial = BoundedSum<2, V>;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    return sum_doubles<kItems, 2, Format<T>::kPrecision, V>(items, [&](int k, int term) {
      return term == 0 ? greater(items.x(k), items.y(k)) : -lesser(items.y(k), items.x(k));
    });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, T x, T y) const {
    exact.add_product(0, greater(x, y), 1);
    exact.add_product(0, lesser(y, x), -1);
  }
};

// Floats are stored and summed, a double is returned, and each line's offset is added before the rounding.
struct OffsetSum : SumOperation<float, double, 1> {
  static constexpr bool kAnswersWhole = false;
  static constexpr bool kAnswersEachLine = true;
  template <class V>
  using Partial = BoundedSum<2, V>;

  const float* offsets;

  template <int kItems, class V, class Items>
  [[nodiscard]] PUMICE_HD Partial<V> chunk(const Items& items) const {
    return sum_doubles<kItems, 1, Format<float>::kPrecision, V>(
        items, [&](int k, int /*term*/) { return items.x(k); });
  }

  template <class Exact>
  PUMICE_HD void add_exactly(Exact& exact, float x, float /*y*/) const {
    exact.add_product(0, x, 1);
  }

  [[nodiscard]] Bracket<double> bracket(Partial<double> sum, std::int64_t line) const {
    sum.merge({{offsets[line], 0}, 0});
    return SumOperation::bracket(sum);
  }

  template <class Exact>
  [[nodiscard]] double round(const Exact& exact, std::int64_t line) const {
    ExactSum<float> sum{};
    for (int k = 0; k < ExactLayout<float>::kSlots; ++k) sum.slots[0][k] = exact.slot(0, k);
    sum.add_product(0, offsets[line], 1);
    return SumOperation::round(sum);
  }
};

}  // namespace

// In place of the line in ops/list.hpp, which compiles them for each instruction set.
template <>
const cpu::Kernels<Distance<double>>& cpu::active_table() {
  static constexpr Kernels<Distance<double>> kTable{generic::sum_along, nullptr};
  return kTable;
}
template <>
const cpu::Kernels<OffsetSum>& cpu::active_table() {
  static constexpr Kernels<OffsetSum> kTable{generic::sum_along, generic::sum_across};
  return kTable;
}

namespace {

double distance(const std::vector<double>& x, const std::vector<double>& y, int threads) {
  const auto n = static_cast<std::int64_t>(x.size());
  const Lines<double> lines{as_rows(x.data(), n, 1), as_rows(y.data(), n, 1)};
  double result = 0;
  cpu::reduce(WholeResult<Distance<double>>{{}, lines, &result}, threads);
  return result;
}

TEST(Recipe, AnOperationOfTwoOperandsIsNotTakenForADot) {
  for (const int n : {7, 33, 1000, 5001}) {
    std::vector<double> x(n);
    std::iota(x.begin(), x.end(), 0);
    const std::vector<double> y(n, 3);
    for (const int threads : {1, 2}) EXPECT_EQ(distance(x, y, threads), 6 + (n - 4.0) * (n - 3) / 2) << n;
  }
}

TEST(Recipe, ItsExactPassBreaksATie) {
  EXPECT_EQ(distance({1, 0x1p-53, 0x1p-300}, {0, 0, 0}, 1), 1 + 0x1p-52);
  EXPECT_EQ(distance({1, 0x1p-53, 0x1p-300}, {0, 0, 0x1p-300}, 1), 1);
}

TEST(Recipe, TheFinishingStepAddsBeforeOneRoundingToAWiderType) {
  // The first line is settled by the fast pass, and the second only by the exact one.
  const std::vector<float> items{0x1p30F, 1, 0x1p-30F, 0x1p100F, 0x1p47F, 0x1p-100F};
  const std::vector<float> offsets{-0x1p30F, 0x1p49F};
  std::vector<double> results(2);
  const Lines<float> lines = Lines<float>::of(as_rows(items.data(), 3, 1, 2, 3));
  cpu::reduce(LineResults<OffsetSum>{{{}, offsets.data()}, lines, results.data()}, 1);
  EXPECT_EQ(results[0], 1 + 0x1p-30);
  EXPECT_EQ(results[1], 0x1p100 + 0x1p49 + 0x1p48);
}

}  // namespace
}  // namespace pumice
