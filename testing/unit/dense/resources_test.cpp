// The workspace of BLAS and the factorisations, and the switch to the vendors' arithmetic.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <string>

#include "control/memory/scratch.hpp"
#include "testing/unit/dense/calls_fixture.hpp"
#include "testing/unit/runtime/fresh_process.hpp"
#include "testing/unit/support/error_log.hpp"
#include "testing/unit/support/gpu_share.hpp"
#include "testing/unit/support/math_setting.hpp"

namespace pumice::test::calls {
namespace {

class DenseResources : public CallTest {
 protected:
  void TearDown() override {
    block_ledger.most_device_bytes = SIZE_MAX;
    CallTest::TearDown();
  }

  void free_workspace() const {
    magma_queue_sync(queue());
    free_idle_blocks_of(nullptr);
    if (side() == Side::kGpu) free_idle_blocks();
  }

  void expect_frugal(const Routine& routine, Sizes sizes) const {
    Call call = drawn(routine, sizes, 1);
    int64_t operands = 0;
    for (const Table& a : call.input.matrices) operands += a.rows * a.columns * precision().element_bytes();
    call.library = [&, library = call.library](const Site& at) {
      free_workspace();
      block_ledger.allocated_bytes = block_ledger.outgrown_bytes = 0;
      library(at);
      const size_t held = block_ledger.allocated_bytes.exchange(0) - block_ledger.outgrown_bytes;
      EXPECT_LE(held, std::max<size_t>(operands / 4, 64 * kMiB));
      library(at);
      EXPECT_EQ(block_ledger.allocated_bytes, 0U) << "in a repeated call";
    };
    SCOPED_TRACE(label(routine, sizes, 1));
    static_cast<void>(on(fastest(side()), {call}));
  }
};

TEST_P(DenseResources, WorkspaceIsSmallAndIsKept) {
  for (const Routine& routine : routines()) expect_frugal(routine, {150, 140, 130});
}

// Here a copy of any matrix would be too much.
using DenseResourcesHuge = DenseResources;

TEST_P(DenseResourcesHuge, WorkspaceIsAQuarterOfTheOperands) {
  if (!has_whole_gpu()) GTEST_SKIP() << "takes a minute: select it by a filter that has Huge";
  dense::cpu_blocking.bytes_per_thread = dense::Blocking{}.bytes_per_thread;
  for (const char* name : {"hemv", "symm", "trsm", "getrf", "getri", "potri", "geqrf", "ungqr", "unmqr"})
    expect_frugal(routine(name), {2100, 2100, 2100});
  expect_frugal(routine("gemm"), {300, 300, 20'000});
  expect_frugal(routine("gels"), {200'000, 40, 3});
}

INSTANTIATE_TEST_SUITE_P(, DenseResourcesHuge,
                         ::testing::Combine(::testing::Values(3), ::testing::Values(Side::kCpu, Side::kGpu)),
                         CallTest::name_of);

TEST_P(DenseResources, VendorsArithmeticAgreesToRounding) {
  for (const Routine& routine : routines()) {
    Call call = drawn(routine, {23, 9, 7}, 1);
    // LAPACK reads the imaginary parts on a Cholesky factor's diagonal.
    for (Value& entry : call.input.matrices[0].entries) entry.im = std::isnan(entry.im) ? 0 : entry.im;
    const State expected = modelled(call);
    std::optional<ScopedMath> math(std::in_place, MagmaMathVendor, queue());
    EXPECT_EQ(magma_queue_get_math(queue()), MagmaMathVendor);
    const State found = on(fastest(side()), {call})[0];
    EXPECT_EQ(found.pivots, expected.pivots);
    for (size_t i = 0; i < found.matrices.size(); ++i) {
      for (size_t place = 0; place < found.matrices[i].entries.size(); ++place) {
        const Value is = found.matrices[i].entries[place];
        const Value right = expected.matrices[i].entries[place];
        if (std::isnan(right.re) || std::isnan(right.im)) continue;
        const double bound = 1e4 * precision().ulp(1 + std::hypot(right.re, right.im));
        ASSERT_LE(std::hypot(is.re - right.re, is.im - right.im), bound) << routine.name;
      }
    }
    math.reset();
    EXPECT_TRUE(same_bits(on(fastest(side()), {call})[0], expected, precision())) << routine.name;
  }
}

INSTANTIATE_TEST_SUITE_P(, DenseResources, CallTest::all(), CallTest::name_of);

// The queue has its own few megabytes, and gets no more.
using DenseShortOfMemory = DenseResources;

TEST_P(DenseShortOfMemory, GivesTheSameBitsOrChangesNothing) {
  const ErrorLog log;
  constexpr Sizes kSquare{760, 760, 0};
  constexpr Sizes kTall{2000, 1400, 40};
  const std::map<std::string, Sizes> cases{
      {"gemm", {400, 400, 8200}}, {"symm", kSquare}, {"getrf", kSquare}, {"getri", kSquare},
      {"potri", kSquare},         {"gels", kTall},   {"unmqr", kTall}};
  int refusals = 0;
  for (const auto& [name, sizes] : cases) {
    const Routine& routine = calls::routine(name);
    Call call = drawn(routine, sizes, 1);
    block_ledger.most_device_bytes = SIZE_MAX;
    const State expected = on(fastest(Side::kGpu), {call})[0];
    free_workspace();
    block_ledger.most_device_bytes = 0;
    EXPECT_TRUE(same_bits(on(fastest(Side::kCpu), {call})[0], expected, precision()))
        << routine.name << " in host memory";

    bool refused = false;
    call.library = [&, library = call.library](const Site& at) {
      library(at);
      const magma_int_t error = magma_get_last_error();
      refused = error == MAGMA_ERR_DEVICE_ALLOC;
      EXPECT_TRUE(refused || error == MAGMA_SUCCESS);
    };
    const State found = on(fastest(Side::kGpu), {call})[0];
    EXPECT_TRUE(same_bits({found.matrices}, {(refused ? call.input : expected).matrices}, precision()))
        << routine.name;
    refusals += refused ? 1 : 0;
  }
  EXPECT_GT(refusals, 0);
}

INSTANTIATE_TEST_SUITE_P(, DenseShortOfMemory,
                         ::testing::Combine(::testing::Values(3), ::testing::Values(Side::kGpu)),
                         CallTest::name_of);

TEST(MathSetting, ComesFromTheEnvironmentAndShowsInTheLog) {
  in_fresh_process([] {
    setenv("MAGMA_MATH", "vendor", 1);
    setenv("MAGMA_LOG", "1", 1);
    const Library library;
    const auto log_of = [](magma_queue_t queue) {
      const double x = 3;
      double y = 0;
      ::testing::internal::CaptureStderr();
      magma_dgemm(MagmaNoTrans, MagmaNoTrans, 1, 1, 1, 1, &x, 1, &x, 1, 0, &y, 1, queue);
      EXPECT_EQ(y, 9);
      return ::testing::internal::GetCapturedStderr();
    };
    EXPECT_NE(log_of(library.queue()).find("math=vendor"), std::string::npos);
    EXPECT_EQ(magma_queue_set_math(library.queue(), MagmaMathRepeatable), MAGMA_SUCCESS);
    EXPECT_EQ(magma_queue_set_math(library.queue(), static_cast<magma_math_t>(2)), MAGMA_ERR_ILLEGAL_VALUE);
    EXPECT_NE(log_of(library.queue()).find("math=repeatable"), std::string::npos);
    EXPECT_NE(log_of(nullptr).find("math=vendor"), std::string::npos);
  });
}

}  // namespace
}  // namespace pumice::test::calls
