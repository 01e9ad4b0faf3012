// The exact gemv against MPFR, bit for bit.
#include <algorithm>
#include <cmath>

#include "testing/unit/exact/gemv_fixture.hpp"
#include "testing/unit/support/float_mode.hpp"
#include "testing/unit/support/mapping.hpp"

namespace pumice::test {
namespace {

// Of op(A).
struct Sides {
  int64_t count;
  int64_t length;
};

class GemvExact : public GemvTest {
 protected:
  // A prime number of different rows, so that no tile or panel lines up with their period.
  static int64_t distinct_rows(Sides sides) {
    return std::min<int64_t>(sides.count, sides.length > 10000 ? 2 : (sides.length > 100 ? 3 : 7));
  }

  // Data that the fast pass settles, and data that it mostly cannot.
  void check_sides(Sides sides) {
    const auto scaling = [&] { return random().pick(kScalings); };
    const char* hard = random().pick(std::array{"tie", "above", "below", "cancels-to-0", "wide-below"});
    check_both_ways(draw("uniform", scaling(), distinct_rows(sides), sides.length), sides.count,
                    Layout::kAligned);
    check_both_ways(draw(hard, scaling(), distinct_rows(sides), sides.length), sides.count);
  }

  // One real row, whose answer is known without the oracle.
  void check_is(double alpha, const Reals& row, const Reals& x, double beta, double y, double answer) {
    const auto elements = [](const Reals& reals) {
      Reals all(reals.size() * precision().parts);
      for (size_t i = 0; i < reals.size(); ++i) all[i * precision().parts] = reals[i];
      return all;
    };
    const GemvNumbers numbers{precision(),   "known",     {alpha},      {beta},
                              elements(row), elements(x), elements({y})};
    const oracle::GemvEntry entry = numbers.entry(0);
    expect_same({(precision().is_single() ? entry.rounded<float>() : entry.rounded<double>()).re}, {answer},
                [&] { return "the oracle, with alpha " + hex({alpha}); });
    check_both_ways(numbers, 1);
    check_both_ways(numbers, 9);
  }

  static auto routine() {
    return form(precision(), magma_sgemv_exact, magma_dgemv_exact, magma_cgemv_exact, magma_zgemv_exact);
  }
  [[nodiscard]] Memory main_memory() const { return routes(side()).front().memory; }
};
INSTANTIATE_TEST_SUITE_P(, GemvExact, precisions_and_sides(), name_of_parameters);

TEST_P(GemvExact, KnownAnswers) {
  const double eps = precision().ulp(1);
  const double big = precision().largest();
  const double tiny = precision().smallest();
  check_is(2, {1, 2, 3}, {4, 5, 6}, -3, 7, 43);
  // A residual that is all rounding error.
  check_is(-1, {1 + eps}, {1 + eps}, 1, 1 + (2 * eps), -eps * eps);
  // Ties go to even, and the least term in either product breaks them.
  check_is(1, {1, eps}, {1, 0.5}, 0, 0, 1);
  check_is(3, {1 + eps}, {1}, 0, 0, 3 + (4 * eps));
  check_is(3, {1 + eps}, {1}, -tiny, tiny, 3 + (2 * eps));
  check_is(1, {tiny, eps}, {tiny, 0.5}, 1, 1, 1 + eps);
  // Only the result overflows or underflows.
  const double high = std::ldexp(1.0, precision().max_exponent);
  check_is(1 / high, {high, high}, {1, 0.5}, 0, 0, 1.5);
  check_is(tiny, {high}, {high}, 0, 0, tiny * high * high);
  check_is(high, {tiny}, {0.25}, 0, 0, high * tiny * 0.25);
  check_is(big, {big, 1}, {1, 0}, -big, big, 0);
  check_is(big, {big, -big}, {big, big}, tiny, 1, tiny);
  check_is(1, {big}, {1}, 0.5, precision().ulp(big), kInf);
  check_is(-1, {big, tiny}, {1, -tiny}, -0.5, precision().ulp(big), -big);
  check_is(tiny, {tiny}, {tiny}, 0.5, tiny, tiny);
  check_is(-tiny, {tiny}, {tiny}, 0, 0, -0.0);
  // An exact zero is positive.
  check_is(-1, {0}, {1}, 1, -0.0, 0);
  check_is(-1, {3}, {5}, 1, 15, 0);
}

TEST_P(GemvExact, EveryKindOfInputAndScaling) {
  for (const Kind& kind : kinds(Term::kProduct)) {
    for (const Scaling scaling : kScalings) {
      const int64_t length = random().pick(std::array{4, 8, 13, 24, 40, 70});
      check_both_ways(draw_gemv(precision(), kind, scaling, 3, length, random()), random().between(3, 20));
    }
  }
}

TEST_P(GemvExact, ScalarsOverTheWholeRange) {
  for (int round = 0; round < 150; ++round) {
    const Kind kind = random().pick(kinds(Term::kProduct));
    check_both_ways(draw_gemv(precision(), kind, Scaling::kWholeRange, 2, random().between(1, 20), random()),
                    2);
  }
}

TEST_P(GemvExact, EveryRouteAndTranspose) {
  for (const Route& route : routes(side())) {
    for (const magma_trans_t trans : kTransposes) {
      const GemvNumbers numbers = draw("above", random().pick(kScalings), 3, 19);
      const GemvLayout layout = GemvLayout::drawn(trans, random().pick(kLayouts), random());
      for (const int64_t count : {1, 11}) {
        if (!thinned_out()) check_on(route, GemvProblem(numbers, count, layout));
      }
    }
  }
}

TEST_P(GemvExact, StridesOfEitherSign) {
  const GemvNumbers numbers = draw("below", Scaling::kFullBits, 5, 21);
  for (const magma_trans_t trans : kTransposes) {
    for (const int64_t incx : {-3, -1, 1, 2}) {
      for (const int64_t incy : {-2, -1, 1, 5}) check_gemv(numbers, 10, {trans, 0, incx, incy});
    }
  }
}

// Around the widths of vector registers, chunks, warps and blocks.
TEST_P(GemvExact, SmallSizes) {
  constexpr std::array kSides{1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 128, 129, 256, 257};
  for (const int side : kSides) {
    check_sides({side, random().pick(kSides)});
    check_sides({random().pick(kSides), side});
  }
}

// Few long lines are shared among threads or blocks, and many short ones are dealt out.
TEST_P(GemvExact, TallWideAndSquare) {
  const int64_t elements = threaded_elements(precision());
  for (const int64_t narrow : {1, 3, 16, 130}) {
    check_sides({narrow, (elements / narrow) + 1});
    check_sides({(elements / narrow) + 1, narrow});
  }
  if (side() == Side::kCpu) return check_sides({1030, 70});
  for (const Sides sides : {Sides{1024, 1024}, {777, 1301}, {4, 131072}, {40, 9001}, {4100, 260}, {65536, 8}})
    check_sides(sides);
}

TEST_P(GemvExact, NanAndInfSpoilOnlyTheEntriesThatReadThem) {
  for (int round = 0; round < 120; ++round) {
    const int64_t length = random().pick(std::array{1, 6, 40, 300});
    GemvNumbers numbers = draw(random().pick(std::array{"uniform", "integers", "tie", "huge"}),
                               random().pick(kScalings), 3, length);
    for (int planted = 0; planted <= round % 2; ++planted) {
      Reals& reals = *random().pick(std::array{&numbers.rows, &numbers.rows, &numbers.x, &numbers.y});
      reals[random().below(static_cast<int64_t>(reals.size()))] =
          random().pick(std::array{kNan, -kNan, kInf, kInf, -kInf, -kInf});
    }
    check_both_ways(numbers, random().pick(std::array{3, 35}));
  }
}

TEST_P(GemvExact, ScalarsThatAreNotFiniteSpoilEveryEntryAlike) {
  const Route host = routes(Side::kCpu).front();
  for (const double special : {kNan, kInf, -kInf}) {
    for (Value GemvNumbers::* scalar : {&GemvNumbers::alpha, &GemvNumbers::beta}) {
      GemvNumbers numbers = draw("uniform", Scaling::kFullBits, 3, 20);
      (numbers.*scalar).re = special;
      GemvProblem problem(numbers, 3, {});
      const Bytes on_host = run_on(host, problem);
      const Precision& real = precision().real();
      for (int64_t i = 0; i < static_cast<int64_t>(on_host.size()) / real.real_bytes; ++i) {
        EXPECT_EQ(std::isfinite(real.load(on_host.data(), i).re),
                  std::isfinite(real.load(problem.wanted.data(), i).re));
      }
      problem.wanted = on_host;
      for (const Route& route : routes(side())) check_on(route, problem);
    }
  }
}

TEST_P(GemvExact, AZeroScalarHidesItsOperands) {
  for (const int64_t count : {1, 5, 300}) {
    for (const auto& [no_alpha, no_beta] : {std::pair{true, false}, {false, true}, {true, true}}) {
      GemvNumbers numbers = draw("tie", Scaling::kFullBits, std::min<int64_t>(count, 3), 20);
      const auto hide = [](Value& scalar, Reals& reals) {
        scalar = {-0.0};
        std::fill(reals.begin(), reals.end(), kNan);
      };
      if (no_alpha) hide(numbers.alpha, numbers.rows);
      if (no_alpha) hide(numbers.alpha, numbers.x);
      if (no_beta) hide(numbers.beta, numbers.y);
      check_both_ways(numbers, count);
    }
  }
}

TEST_P(GemvExact, AnEmptySumStillScalesY) {
  for (const Scaling scaling : kScalings) {
    for (const int64_t count : {0, 1, 5, 300}) {
      GemvNumbers numbers = draw("any-scale", scaling, 5, 0);
      if (count == 5) numbers.alpha = {kNan};
      check_both_ways(numbers, count);
    }
  }
}

TEST_P(GemvExact, OperandsThatAreNotReadMayBeNull) {
  const Buffer<> y(main_memory(), precision().encode(Reals(4, 1)), queue());
  const auto call = [&](int64_t m, int64_t n, double alpha, std::byte* result) {
    return routine()(MagmaNoTrans, m, n, Scalar(alpha), nullptr, 2, nullptr, 1, Scalar(3), Typed(result), 1,
                     queue());
  };
  EXPECT_EQ(call(0, 2, 1, nullptr), MAGMA_SUCCESS);
  EXPECT_EQ(call(2, 0, 1, y.data()), MAGMA_SUCCESS);
  EXPECT_EQ(call(2, 2, 0, y.data()), MAGMA_SUCCESS);
  EXPECT_EQ(precision().load(y.read().data(), 1).re, 9);
}

TEST_P(GemvExact, BadArgumentsAreNamedAndWriteNothing) {
  struct Call {
    magma_trans_t trans = MagmaNoTrans;
    int64_t m = 2, n = 2, lda = 2, incx = 1, incy = 1;
    std::byte *a, *x, *y;
    magma_queue_t queue;
  };
  const Bytes ones = precision().encode(Reals(8, 1));
  const Buffer<> input(main_memory(), ones, queue());
  const Buffer<> output(main_memory(), ones, queue());
  const auto expect = [&](magma_int_t code, const std::string& named,
                          const std::function<void(Call&)>& spoil) {
    Call c{};
    c.a = c.x = input.data();
    c.y = output.data();
    c.queue = queue();
    spoil(c);
    EXPECT_EQ(routine()(c.trans, c.m, c.n, Scalar(1), Typed(c.a), c.lda, Typed(c.x), c.incx, Scalar(2),
                        Typed(c.y), c.incy, c.queue),
              code)
        << named;
    EXPECT_NE(std::string(magma_get_last_error_message()).find(named), std::string::npos)
        << magma_get_last_error_message();
    EXPECT_EQ(output.read(), ones) << named;
  };
  constexpr int64_t kVast = int64_t{1} << 62;
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 1", [](Call& c) { c.trans = magma_trans_t{}; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 2", [](Call& c) { c.m = -1; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 3", [](Call& c) { c.n = -1; });
  expect(MAGMA_ERR_INVALID_PTR, "argument 5", [](Call& c) { c.a = nullptr; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 5", [](Call& c) { c.lda = kVast; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 6", [](Call& c) { c.lda = 1; });
  expect(MAGMA_ERR_INVALID_PTR, "argument 7", [](Call& c) { c.x = nullptr; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 7", [](Call& c) { c.incx = INT64_MIN; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 8", [](Call& c) { c.incx = 0; });
  expect(MAGMA_ERR_INVALID_PTR, "argument 10", [](Call& c) { c.y = nullptr; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 10", [](Call& c) { c.incy = kVast; });
  expect(MAGMA_ERR_ILLEGAL_VALUE, "argument 11", [](Call& c) { c.incy = 0; });
  Bytes on_host = ones;
  if (side() == Side::kGpu)
    expect(MAGMA_ERR_INVALID_PTR, "argument 7", [&](Call& c) { c.x = on_host.data(); });
}

TEST_P(GemvExact, TheCallersFloatModeHasNoEffect) {
  for (int round = 0; round < 24; ++round) {
    GemvNumbers numbers = draw(round % 2 == 0 ? "tiny-above" : "uniform", Scaling::kWholeRange, 3, 20);
    if (round % 3 == 0) numbers.alpha = {3 * precision().smallest()};
    if (round % 4 == 0) numbers.beta = {-precision().smallest()};
    const GemvProblem problem(numbers, 3, {random().pick(kTransposes)});
    const FloatMode mode{random().pick(std::array{FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO}), true};
    set_float_mode(mode);
    const Bytes got = run_on(routes(side()).front(), problem);
    const FloatMode after = current_float_mode();
    set_float_mode({});
    EXPECT_EQ(after, mode);
    EXPECT_EQ(problem.fault_in(got), "");
  }
}

using GemvExactOnHost = GemvExact;
INSTANTIATE_TEST_SUITE_P(, GemvExactOnHost, precisions_on({Side::kCpu}), name_of_parameters);

// A and x end at a page that faults, and their entries are more than 2^32 bytes apart.
TEST_P(GemvExactOnHost, OffsetsAre64BitsWideAndNothingPastTheEndIsRead) {
  constexpr int64_t kBytes = int64_t{5} << 30;
  constexpr int64_t kRows = 19;
  const int64_t elements = kBytes / precision().element_bytes();
  const int64_t lda = elements - kRows;
  const Mapping a(kBytes);
  for (int64_t i = 0; i < kRows; ++i) {
    precision().store(a.data(), i, {1});
    precision().store(a.data(), lda + i, {2});
  }
  std::byte* const last_column = a.data() + (lda * precision().element_bytes());
  for (const Route& route : routes(side())) {
    const ScopedRoute scope(route, queue());
    Bytes y(kRows * precision().element_bytes());
    ASSERT_EQ(routine()(MagmaNoTrans, kRows, 2, Scalar(1), Typed(a.data()), lda, Typed(a.data()),
                        1 - elements, Scalar(0), Typed(y.data()), 1, queue()),
              MAGMA_SUCCESS);
    EXPECT_EQ(precision().load(y.data(), kRows - 1).re, 4);
    ASSERT_EQ(routine()(MagmaTrans, kRows, 2, Scalar(1), Typed(a.data()), lda, Typed(last_column), 1,
                        Scalar(0), Typed(y.data()), 1, queue()),
              MAGMA_SUCCESS);
    EXPECT_EQ(precision().load(y.data(), 1).re, 4 * kRows);
  }
}

TEST_P(GemvExactOnHost, SteeredRowsEndOnOrBesideMidpoints) {
  constexpr int kRows = 40;
  const int digits = precision().digits;
  for (const Scaling scaling : kScalings) {
    const GemvNumbers numbers = draw("tie", scaling, kRows, 30);
    int near = 0;
    int exact = 0;
    for (int row = 0; row < kRows; ++row) {
      oracle::GemvEntry entry = numbers.entry(row);
      mpfr_ptr part = entry.part(precision().parts - 1).get();
      exact += mpfr_min_prec(part) == digits + 1 ? 1 : 0;
      mpfr_prec_round(part, mpfr_prec_t{3} * digits, MPFR_RNDN);
      near += mpfr_min_prec(part) == digits + 1 ? 1 : 0;
    }
    // Over the whole range, the format runs out of digits at its ends.
    EXPECT_TRUE(near == kRows || scaling == Scaling::kWholeRange) << numbers.label;
    EXPECT_TRUE(exact == kRows || scaling > Scaling::kResidual) << numbers.label;
  }
}

using GemvExactOnDevice = GemvExact;
INSTANTIATE_TEST_SUITE_P(, GemvExactOnDevice, precisions_on({Side::kGpu}), name_of_parameters);

// The GPU lists 32,768 undecided lines. Past that it must still not finish a line twice, which would read
// the new y for the old.
TEST_P(GemvExactOnDevice, MoreUndecidedLinesThanTheListHolds) {
  const int parts = precision().parts;
  for (const int64_t length : {8, 24, 66}) {
    // In six rows of seven, two vast terms cancel.
    GemvNumbers numbers = draw("uniform", Scaling::kFullBits, 7, length);
    numbers.x.front() = numbers.x[(length - 1) * parts] = 1024;
    for (int64_t row = 1; row < 7; ++row) {
      numbers.rows[row * length * parts] = precision().largest();
      numbers.rows[(((row + 1) * length) - 1) * parts] = -precision().largest();
      numbers.rows[((row * length) + 1) * parts] *= 0x1p50;
    }
    check_both_ways(numbers, 50001);
  }
}

using HugeGemvExact = GemvExact;
INSTANTIATE_TEST_SUITE_P(, HugeGemvExact, precisions_on({Side::kGpu}), name_of_parameters);

// Grids whose blocks take several turns.
TEST_P(HugeGemvExact, ManyWaves) {
  for (const Sides sides : {Sides{2000003, 2}, {900001, 9}, {2048, 4096}})
    check_both_ways(draw("uniform", Scaling::kResidual, distinct_rows(sides), sides.length), sides.count);
}

}  // namespace
}  // namespace pumice::test
