// The unusual arguments that the batched routines take.
#include <cmath>

#include "testing/unit/batched/fixture.hpp"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test::batched {
namespace {

class BatchedArguments : public BatchTest {};

TEST_P(BatchedArguments, APivotOutsideTheMatrixGivesNan) {
  for (const magma_int_t n : {5, 70}) {
    std::vector<double> identity(static_cast<size_t>(n) * n);
    std::vector<double> values(n);
    std::vector<magma_int_t> wild(n);
    for (magma_int_t i = 0; i < n; ++i) {
      identity[static_cast<size_t>(i) * (n + 1)] = 1;
      values[i] = static_cast<double>(i);
      wild[i] = std::array<magma_int_t, 4>{0, n + 1, -(1 << 30), 1 << 30}[i % 4];
    }
    const auto a = place(identity);
    const auto b = place(values);
    const auto pivots = place(wild);
    EXPECT_EQ(magma_dgetrs_batched(MagmaNoTrans, n, 1, place(std::vector{a.data()}).data(), n,
                                   place(std::vector{pivots.data()}).data(),
                                   place(std::vector{b.data()}).data(), n, 1, queue()),
              0);
    for (const double entry : b.read()) EXPECT_TRUE(std::isnan(entry)) << n;
  }
}

TEST_P(BatchedArguments, AnEmptyBatchNeedsNoArrays) {
  for (const Routine& described : Registry<Routine>::all()) {
    if (!described.takes("batch")) continue;
    const Trial trial(described,
                      sized(described.forms[Precision::kZ] ? Precision::kZ : Precision::kD, 3, 3, 0));
    Places places;
    for (size_t i = 0; i < trial.shapes().size(); ++i) places.push_back(trial.place(i, nullptr));
    EXPECT_EQ(trial.call(places, queue()), 0) << described.key();
  }
}

TEST_P(BatchedArguments, AProductReadsOnlyWhatItsScalarsAskFor) {
  for (const auto& [stem, suffix] :
       {std::pair{"gemv", ""}, {"gemv", "_strided"}, {"gemm", ""}, {"gemm", "_strided"}}) {
    for (const int order : {3, 70}) {
      for (const double alpha : {0, 2}) {
        Arguments a = sized(Precision::kZ, order, order, 3);
        a.alpha = alpha;
        a.beta = 0;
        const Trial trial(routine(stem, suffix), a);
        Arrays inputs = trial.make_arrays(1);
        const Arrays want = trial.standard(inputs);
        std::fill(inputs[2].begin(), inputs[2].end(), std::byte{0xff});
        PlacedTrial data = placed(trial, inputs);
        for (size_t i = 0; i < 2 && alpha == 0; ++i) data.places.at(i) = {nullptr, data.places.at(i).ld};
        EXPECT_LE(trial.error(data.run(), want), trial.tolerance())
            << stem << suffix << " " << order << " " << alpha;
      }
    }
  }
}

TEST_P(BatchedArguments, AnInputsStrideMayBeZero) {
  constexpr int kCount = 9;
  for (const char* stem : {"gemv", "gemm"}) {
    for (const int order : {4, 70}) {
      for (const size_t shared : {0, 1}) {
        const Trial trial(routine(stem, "_strided"), sized(Precision::kD, order, order, kCount));
        const Arrays inputs = trial.make_arrays(1);
        PlacedTrial data = placed(trial, inputs);
        data.places.at(shared).stride = 0;
        Arrays copies = inputs;
        repeat(copies[shared], copies[shared].size() / kCount, kCount);
        EXPECT_LE(distance(trial.shapes()[2], data.run()[2], trial.standard(copies)[2]), trial.tolerance())
            << stem << order;
      }
    }
  }
}

TEST_P(BatchedArguments, SetPointerSpacesThePointersEvenly) {
  constexpr int kCount = 700;
  constexpr magma_int_t kOffset = 1 << 30;
  const auto expect = [&](auto set_pointer, int64_t entry_bytes) {
    const Buffer<uintptr_t> array(memory(), std::vector<uintptr_t>(kCount + 1, 7), queue());
    const Buffer<> input(queue(), memory(), 64);
    set_pointer(Typed(reinterpret_cast<std::byte*>(array.data())), Typed(input.data()), 5, 2, 3, kOffset,
                kCount, queue());
    std::vector<uintptr_t> want(kCount + 1, 7);
    for (int64_t k = 0; k < kCount; ++k)
      want[k] = reinterpret_cast<uintptr_t>(input.data()) + (((k * kOffset) + 17) * entry_bytes);
    EXPECT_EQ(array.read(), want);
  };
  expect(magma_sset_pointer, sizeof(float));
  expect(magma_dset_pointer, sizeof(double));
  expect(magma_cset_pointer, sizeof(magmaFloatComplex));
  expect(magma_zset_pointer, sizeof(magmaDoubleComplex));
  expect(magma_iset_pointer, sizeof(magma_int_t));

  const ErrorLog log;
  magma_dset_pointer(nullptr, nullptr, 1, 0, 0, 1, 0, queue());
  magma_dset_pointer(nullptr, nullptr, 1, 0, 0, 1, 1, queue());
  magma_dset_pointer(nullptr, nullptr, 1, 0, 0, 1, -1, queue());
  ASSERT_EQ(ErrorLog::reports().size(), 2U);
  EXPECT_EQ(ErrorLog::reports()[0].argument, 1);
  EXPECT_EQ(ErrorLog::reports()[1].argument, 7);
  magma_get_last_error();
}

INSTANTIATE_TEST_SUITE_P(, BatchedArguments, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test::batched
