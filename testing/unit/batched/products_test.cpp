// Batched gemv and gemm: every order on every kernel, and unusual batches.
#include <climits>
#include <cmath>

#include "testing/unit/batched/fixture.hpp"

namespace pumice::test::batched {
namespace {

class BatchedProducts : public BatchTest {};

TEST_P(BatchedProducts, EveryOrderAgreesWithTheBlas) {
  constexpr std::array kTransposes{MagmaNoTrans, MagmaTrans, MagmaConjTrans};
  for (const std::string stem : {"gemv", "gemm"}) {
    for (int order = 1; order <= 65 && !HasFailure(); ++order) {
      for (const Precision precision : kPrecisions) {
        const int turn = order + precision.element;
        Arguments a = sized(precision, order, order, order <= 20 ? 11 : 1);
        a.transa = kTransposes[turn % 3];
        if (stem == "gemm") a.transb = kTransposes[turn / 3 % 3];
        if (stem == "gemv") a.incx = a.incy = std::array{1, 1, -2, 3}[turn % 4];
        if (turn % 5 == 0) a.beta = 0;
        a.pad = turn % 2;
        const Trial trial(routine(stem, turn % 7 == 0 ? "_strided" : ""), a);
        const Arrays inputs = trial.make_arrays(order);
        const Arrays want = trial.standard(inputs);
        on_each_kernel(trial, inputs,
                       [&](const Arrays& got) { EXPECT_LE(trial.error(got, want), trial.tolerance()); });
      }
    }
  }
}

TEST_P(BatchedProducts, PointersMayBeScatteredAndRepeated) {
  constexpr int kCount = 37;
  for (const char* stem : {"gemv", "gemm"}) {
    for (const int order : {3, 70}) {
      const Trial trial(routine(stem), sized(Precision::kD, order, order, kCount));
      const Arrays inputs = trial.make_arrays(order);
      PlacedTrial data = placed(trial, inputs);
      data.reorder(0, std::vector<int64_t>(kCount, 0));
      for (const size_t array : {1, 2}) data.reorder(array, scattered(kCount));
      Arrays copies = inputs;
      repeat(copies[0], copies[0].size() / kCount, kCount);
      EXPECT_LE(distance(trial.shapes()[2], data.run()[2], trial.standard(copies)[2]), trial.tolerance())
          << stem << order;
    }
  }
}

// One column needs no room for its leading dimension.
TEST_P(BatchedProducts, ALeadingDimensionMayBeHuge) {
  Arguments a = sized(Precision::kD, 5, 7, 9);
  a.k = 1;
  const Trial trial(routine("gemm"), a);
  const Arrays inputs = trial.make_arrays(1);
  PlacedTrial data = placed(trial, inputs);
  data.places[0].ld = INT_MAX;
  EXPECT_LE(trial.error(data.run(), trial.standard(inputs)), trial.tolerance());
}

TEST_P(BatchedProducts, ABetaOfNanSpoilsEveryEntry) {
  for (const char* stem : {"gemv", "gemm"}) {
    for (const int order : {3, 70}) {
      Arguments a = sized(Precision::kD, order, order, 2);
      a.beta = kNan;
      const Trial trial(routine(stem), a);
      const Bytes got = placed(trial, trial.make_arrays(1)).run()[2];
      const auto* first = reinterpret_cast<const double*>(got.data());
      EXPECT_TRUE(std::all_of(first, first + (got.size() / sizeof(double)),
                              [](double entry) { return std::isnan(entry); }))
          << stem << order;
    }
  }
}

TEST_P(BatchedProducts, ABetaOfOneKeepsAnInfinitePartApart) {
  for (const char* stem : {"gemv", "gemm"}) {
    for (const magma_int_t step : {1, 2}) {
      Arguments a = sized(Precision::kZ, 3, 3, 2);
      a.beta = {1, 0};
      a.incy = step;
      const Trial trial(routine(stem), a);
      Arrays inputs = trial.make_arrays(1);
      Member(trial, inputs, 2, 0).set(0, 0, {kInf, 1});
      on_each_kernel(trial, inputs, [&](Arrays& got) {
        const Value entry = Member(trial, got, 2, 0).get(0, 0);
        EXPECT_EQ(entry.re, kInf);
        EXPECT_TRUE(std::isfinite(entry.im));
      });
    }
  }
}

TEST_P(BatchedProducts, TakesMoreThanAMillionMembers) {
  for (const char* stem : {"gemv", "gemm"}) expect_a_million_to_repeat_a_few(routine(stem), 2);
}

INSTANTIATE_TEST_SUITE_P(, BatchedProducts, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test::batched
