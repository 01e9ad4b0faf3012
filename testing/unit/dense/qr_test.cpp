// What only QR has: the trees of tall panels, wide blocks, and scaling. order_test.cpp has the rest.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <functional>
#include <utility>
#include <vector>

#include "testing/unit/dense/calls_fixture.hpp"
#include "testing/unit/support/gpu_share.hpp"

namespace pumice::test::calls {
namespace {

class QrTest : public CallTest {
 protected:
  using Wide = std::complex<long double>;
  // Entry (i, j), from a random one.
  using Pattern = std::function<double(int64_t i, int64_t j, double random)>;

  static Call call_of(const char* name, Sizes sizes, int trial = 0) {
    return drawn(routine(name), sizes, trial);
  }
  static Call patterned(Sizes sizes, const Pattern& pattern) {
    Call call = call_of("geqrf", sizes);
    Table& a = call.input.matrices[0];
    for (int64_t j = 0; j < a.columns; ++j) {
      for (int64_t i = 0; i < a.rows; ++i) {
        a(i, j) = {precision().round(pattern(i, j, a(i, j).re)),
                   precision().is_complex() ? precision().round(pattern(i, j, a(i, j).im)) : 0};
      }
    }
    return call;
  }
  // Columns at both ends of the range; rows that grow through it; rank 1, whose rounding errors shrink into
  // the subnormals; and nothing to reflect.
  static std::vector<Pattern> hard_patterns(int64_t rows) {
    const int top = precision().max_exponent;
    return {[=](int64_t, int64_t j, double x) {
              return std::ldexp(x, static_cast<int>((j * 7 % 5) - 2) * (top - 9) / 2);
            },
            [=](int64_t i, int64_t, double x) {
              return std::ldexp(x, static_cast<int>((i * 3 * top / (2 * rows)) - (3 * top / 4)));
            },
            [](int64_t, int64_t, double) { return 1; },
            [](int64_t i, int64_t j, double x) { return i > j || j == 2 ? 0 : x; }};
  }

  [[nodiscard]] State result_of(const Call& call) const { return on(fastest(side()), {call})[0]; }

  // On the GPU, also with fewer blocks than the panel has slices.
  void expect_model(const Call& call) const {
    const std::vector<Route> chosen = some_engines();
    if (chosen.empty()) return;
    const State expected = modelled(call);
    for (const Route& route : chosen)
      EXPECT_TRUE(same_bits(on(route, {call})[0], expected, precision())) << route.name;
    if (side() == Side::kCpu) return;
    const int most = std::exchange(dense::gpu_blocking.most_panel_blocks, 3);
    EXPECT_TRUE(same_bits(result_of(call), expected, precision())) << "with three blocks";
    dense::gpu_blocking.most_panel_blocks = most;
  }

  // In some columns: A = Q R relative to the column's own norm, and Q^H Q = I.
  void expect_accurate(const Table& a, const State& factored) const {
    const auto m = static_cast<magma_int_t>(a.rows);
    const auto n = static_cast<magma_int_t>(a.columns);
    Call generate = call_of("ungqr", {m, n, n});
    generate.input = factored;
    const Table& r = factored.matrices[0];
    const Table q = result_of(generate).matrices[0];
    const auto wide = [](Value x) { return Wide(x.re, x.im); };
    const double bound = 2 * (m + 10) * precision().ulp(1);
    for (int64_t j = n - 1; j >= 0; j -= n > 1000 ? n : 1 + (n / 4)) {
      std::vector<Wide> rest(m);
      long double norm = 0;
      for (int64_t i = 0; i < m; ++i) norm += std::norm(rest[i] = wide(a(i, j)));
      for (int64_t k = 0; k <= j; ++k) {
        Wide angle = k == j ? 1 : 0;
        for (int64_t i = 0; i < m; ++i) {
          rest[i] -= wide(q(i, k)) * wide(r(k, j));
          angle -= std::conj(wide(q(i, k))) * wide(q(i, j));
        }
        ASSERT_LE(std::abs(angle), bound) << "columns " << k << " and " << j;
      }
      long double error = 0;
      for (const Wide& entry : rest) error += std::norm(entry);
      EXPECT_LE(std::sqrt(error), bound * std::sqrt(norm)) << "column " << j;
    }
  }
};

// Several slices and runs; more than a group of slices; narrow panels; and several chunks in a slice.
TEST_P(QrTest, TallMatricesHaveTheModelsBits) {
  int trial = 0;
  const auto expect = [&](const char* name, Sizes sizes) {
    SCOPED_TRACE(label(routine(name), sizes, ++trial));
    expect_model(call_of(name, sizes, trial));
  };
  for (const char* name : {"geqrf", "ungqr", "gels"}) expect(name, {801, 35, 33});
  for (int form = 0; form < routine("unmqr").combinations; ++form) expect("unmqr", {801, 3, 33});
  for (const Sizes sizes : {Sizes{8500, 3, 0}, {33'001, 10, 0}, {70'001, 2, 0}}) expect("geqrf", sizes);
}

TEST_P(QrTest, HardMatricesAreAccurateAndHaveTheModelsBits) {
  for (const Sizes sizes : {Sizes{70, 70, 0}, {250, 70, 0}, {1100, 5, 0}, {66'000, 2, 0}}) {
    int kind = 0;
    std::vector<Pattern> patterns = hard_patterns(sizes.m);
    if (sizes.m > 10'000) patterns = {patterns[1]};
    for (const Pattern& pattern : patterns) {
      SCOPED_TRACE(label(routine("geqrf"), sizes, kind++));
      const Call call = patterned(sizes, pattern);
      expect_model(call);
      expect_accurate(call.input.matrices[0], result_of(call));
    }
  }
}

TEST_P(QrTest, NanAndInfinityInALaterSlice) {
  for (const double odd : {kNan, kInf})
    expect_model(patterned({801, 12, 0},
                           [=](int64_t i, int64_t j, double x) { return i == 600 && j == 9 ? odd : x; }));
}

// Too large for the model. A release that changes a digest says so in docs/guide/upgrading.md.
TEST_P(QrTest, WideBlocksAreAccurateAndHaveStoredDigests) {
  constexpr std::array<uint32_t, 4> kDigests{0x1b3cda72, 0xc0ef8d92, 0x12977f76, 0xb909f1c9};
  const magma_int_t n = precision() == Precision::kD ? 2050 : 1030;
  const Call call = call_of("geqrf", {n + 51, n, 0});
  const State factored = result_of(call);
  EXPECT_EQ(digest_of(factored), kDigests.at(precision().element));
  expect_accurate(call.input.matrices[0], factored);
}

TEST_P(QrTest, HugeDiagonal) {
  const double huge = std::ldexp(1.5, precision().max_exponent);
  for (const magma_int_t order : {2, 300}) {
    const int64_t at = order == 2 ? 0 : 127;
    Call call = call_of("geqrf", {order, order, 0});
    Table& a = call.input.matrices[0] = Table::identity(order);
    a(at, at) = a(at + 1, at + 1) = {huge};
    a(at, at + 1) = {0.25};
    a(at + 1, at) = {0.5};
    const Table r = result_of(call).matrices[0];
    EXPECT_TRUE(
        same_bits({{on(fastest(side()), {call, call}, true).back().matrices[0]}}, {{r}}, precision()));
    EXPECT_EQ(std::abs(r(at, at).re), huge);
    EXPECT_EQ(std::abs(r(at + 1, at + 1).re), huge);
    EXPECT_TRUE(
        std::all_of(r.entries.begin(), r.entries.end(), [](Value x) { return std::isfinite(x.re + x.im); }));
  }
}

TEST_P(QrTest, SmallEntryBesideALargeOneSurvives) {
  const double large = std::ldexp(1, 2 * precision().max_exponent / 3);
  Call call = call_of("geqrf", {2, 2, 0});
  call.input.matrices[0].entries = {{1}, {0}, {large}, {1 / large}};
  EXPECT_EQ(result_of(call).matrices[0](1, 1).re, 1 / large);
}

// A = b = (x, x), alone and as one column of a larger system.
TEST_P(QrTest, LeastSquaresAtBothEndsOfTheRange) {
  for (const double x : precision().is_single() ? Reals{2e38, 3e38, 1e-40} : Reals{1e308, 1.7e308, 1e-310}) {
    for (const magma_int_t n : {1, 300}) {
      const int64_t at = n == 1 ? 0 : 127;
      Call call = call_of("gels", {n + 1, n, 0});
      Table& a = call.input.matrices[0] = Table(n + 1, n);
      Table& b = call.input.matrices[1] = Table(n + 1, 1);
      for (int64_t k = 0; k < n; ++k) a(k, k) = {1};
      a(at, at) = a(n, at) = b(at, 0) = b(n, 0) = {precision().round(x)};
      const State result = result_of(call);
      EXPECT_EQ(result.info, 0);
      for (int64_t k = 0; k < n; ++k)
        ASSERT_NEAR(result.matrices[1](k, 0).re, k == at ? 1 : 0, 4 * precision().ulp(1))
            << x << ", row " << k;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, QrTest, CallTest::all(), CallTest::name_of);

// A is a stack of identities, and b one of (1, 2, ...).
void expect_stack_solved(magma_int_t m, magma_int_t n) {
  const Library library;
  const Buffer<float> a(library.queue(), Memory::kDevice, int64_t{m} * n);
  magmablas_slaset(MagmaFull, n, n, 0, 1, a.data(), m, library.queue());
  for (magma_int_t done = n; done < m; done *= 2)
    magmablas_slacpy(MagmaFull, std::min(done, m - done), n, a.data(), m, a.data() + done, m,
                     library.queue());
  std::vector<float> x(m);
  for (magma_int_t i = 0; i < m; ++i) x[i] = static_cast<float>(1 + (i % n));
  const Buffer<float> b(Memory::kDevice, x, library.queue());
  magma_queue_sync(library.queue());
  float work = 0;
  magma_int_t info = 0;
  ASSERT_EQ(magma_sgels_gpu(MagmaNoTrans, m, n, 1, a.data(), m, b.data(), m, &work, 1, &info), 0);
  x = b.read();
  for (magma_int_t i = 0; i < n; ++i) ASSERT_NEAR(x[i], i + 1, 1e-3 * n) << i;
}

TEST(QrTall, NineMillionRows) { expect_stack_solved(9'000'000, 4); }

TEST(QrTallHuge, MoreEntriesThanAnIntCounts) {
  if (!has_gpu() || !may_take_from_gpu(12 * kGiB)) GTEST_SKIP() << kNeedsWholeGpu;
  expect_stack_solved(2'200'000, 1000);
}

}  // namespace
}  // namespace pumice::test::calls
