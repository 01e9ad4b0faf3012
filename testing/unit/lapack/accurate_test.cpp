// gesv_accurate against a solve in MPFR, from easy systems to those that it must give up on.
#include <algorithm>
#include <array>

#include "testing/oracle/solve.hpp"
#include "testing/routines/wide_matrix.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/lapack/fixture.hpp"

namespace pumice::test {
namespace {

using Entry = WideMatrix::Entry;
using Doubles = std::vector<double>;

constexpr magma_int_t kColumns = 2;

// Of a run, for each column.
struct Outcome {
  magma_int_t status;
  Doubles ulps;       // the true error; Inf for a singular matrix
  Doubles relative;   // the same over the largest entry
  Doubles estimates;  // of that
};

class AccurateSolve : public FactorisationTest {
 protected:
  void for_each_precision(const std::function<void()>& body) {
    for (const Precision& each : kPrecisions) {
      SCOPED_TRACE(each.letter);
      precision = each;
      body();
    }
  }

  template <class Draw>
  WideMatrix drawn(magma_int_t rows, magma_int_t columns, const Draw& part) {
    WideMatrix matrix(rows, columns);
    for (int64_t j = 0; j < columns; ++j) {
      for (int64_t i = 0; i < rows; ++i) matrix(i, j) = {part(), precision.is_complex() ? part() : 0};
    }
    return matrix;
  }

  WideMatrix uniform(magma_int_t rows, magma_int_t columns) {
    return drawn(rows, columns, [this] { return (2 * random.fraction()) - 1; });
  }

  WideMatrix integers(magma_int_t rows, magma_int_t columns, int most) {
    return drawn(rows, columns, [&] { return 1.0 * random.between(-most, most); });
  }

  WideMatrix unitary(magma_int_t n) {
    WideMatrix product = WideMatrix::identity(n);
    for (int reflections = 0; reflections < 4; ++reflections) {
      const WideMatrix v = uniform(n, 1);
      WideMatrix twice(1, 1);
      twice(0, 0) = 2.0 / (v.adjoint() * v)(0, 0);
      product = product - (product * v * twice * v.adjoint());
    }
    return product;
  }

  // The singular values fall evenly from 1, or only the last does.
  WideMatrix conditioned(magma_int_t n, double condition) {
    const bool evenly = random.below(2) == 0;
    WideMatrix values = WideMatrix::identity(n);
    for (magma_int_t i = evenly ? 1 : std::max<magma_int_t>(n - 1, 1); i < n; ++i)
      values(i, i) = std::pow(condition, -1.0 * i / (n - 1));
    return unitary(n) * values * unitary(n);
  }

  // A diagonal of powers of two, from 2^least to 2^most.
  WideMatrix scales(magma_int_t n, int least, int most) {
    WideMatrix diagonal(n, n);
    for (int64_t i = 0; i < n; ++i) diagonal(i, i) = std::ldexp(1, random.between(least, most));
    return diagonal;
  }

  // Rounded to the precision. A complex column is its parts, and a complex matrix acts on those.
  [[nodiscard]] Doubles parts_of(const WideMatrix& matrix, bool as_operator = false) const {
    Doubles parts;
    for (int64_t j = 0; j < matrix.columns(); ++j) {
      for (int turn = 0; turn < (as_operator ? precision.parts : 1); ++turn) {
        for (int64_t i = 0; i < matrix.rows(); ++i) {
          const Entry entry = matrix(i, j);
          parts.push_back(precision.round(turn == 0 ? entry.real() : -entry.imag()));
          if (precision.is_complex())
            parts.push_back(precision.round(turn == 0 ? entry.imag() : entry.real()));
        }
      }
    }
    return parts;
  }

  Outcome solve(const WideMatrix& a, const WideMatrix& b) {
    const magma_int_t n = a.rows();
    const auto held_a = place(precision.encode(parts_of(a)));
    const auto held_x = place(precision.encode(parts_of(b)));
    Bytes estimates(kColumns * sizeof(double));
    const Place x{held_x.data()};
    Outcome outcome{form(precision, magma_sgesv_accurate, magma_dgesv_accurate, magma_cgesv_accurate,
                         magma_zgesv_accurate)(n, kColumns, Place{held_a.data()}, n, x, n, x, n,
                                               Place{estimates.data()}, queue()),
                    {},
                    {},
                    {}};

    const int64_t length = int64_t{n} * precision.parts;
    const Bytes bytes = held_x.read();
    Doubles got(length * kColumns);
    for (size_t i = 0; i < got.size(); ++i) got[i] = precision.real().load(bytes.data(), i).re;
    const Doubles errors = oracle::solution_errors(length, parts_of(a, true), parts_of(b), got);
    for (int64_t j = 0; j < kColumns; ++j) {
      double largest = 0;
      double error = errors.empty() ? kInf : 0;
      for (int64_t i = j * length; i < (j + 1) * length && !errors.empty(); ++i) {
        largest = std::max(largest, std::abs(got[i]));
        error = std::isnan(errors[i]) ? kInf : std::max(error, std::abs(errors[i]));
      }
      outcome.ulps.push_back(error / precision.ulp(largest));
      outcome.relative.push_back(error / largest);
      outcome.estimates.push_back(precision.real().load(estimates.data(), j).re);
    }
    return outcome;
  }

  void expect_solved(const WideMatrix& a, const WideMatrix& b) {
    const Outcome outcome = solve(a, b);
    EXPECT_EQ(outcome.status, MAGMA_SUCCESS);
    EXPECT_LE(std::max(outcome.ulps[0], outcome.ulps[1]), 1);
  }

  // Counts the outcome.
  void expect_solved_or_refused(const WideMatrix& a, const WideMatrix& b) {
    const Outcome outcome = solve(a, b);
    ++(outcome.status == MAGMA_SUCCESS ? solved : refused);
    EXPECT_TRUE(0 <= outcome.status && outcome.status <= a.rows() + 1) << outcome.status;
    if (outcome.status == MAGMA_SUCCESS) {
      EXPECT_LE(std::max(outcome.ulps[0], outcome.ulps[1]), 1) << "order " << a.rows();
    }
  }

  Precision precision = Precision::kD;
  Random random{14};
  int solved = 0;
  int refused = 0;
};

TEST_P(AccurateSolve, ReachesTheLastBitAndEstimatesItsError) {
  for_each_precision([&] {
    const double most = precision.is_single() ? 1e4 : 1e12;
    for (const magma_int_t n : {1, 2, 7, 40 / precision.parts}) {
      for (const double condition : {1.0, std::sqrt(most), most, most}) {
        SCOPED_TRACE(::testing::Message() << "order " << n << ", condition " << condition);
        const WideMatrix a = conditioned(n, condition);
        const Outcome outcome =
            solve(a, random.below(2) == 0 ? uniform(n, kColumns) : a * uniform(n, kColumns));
        EXPECT_EQ(outcome.status, MAGMA_SUCCESS);
        for (int j = 0; j < kColumns; ++j) {
          EXPECT_LE(outcome.ulps[j], 1);
          EXPECT_NEAR(outcome.estimates[j], outcome.relative[j], outcome.relative[j] / 2);
        }
      }
    }
  });
}

TEST_P(AccurateSolve, NeverClaimsAWrongAnswerNearTheLimit) {
  for_each_precision([&] {
    for (int count = 0; count < 400; ++count) {
      const magma_int_t n = random.between(2, 8);
      const WideMatrix a = conditioned(n, std::ldexp(1, precision.digits + random.between(-8, 4)));
      expect_solved_or_refused(a, count % 2 == 0 ? uniform(n, kColumns) : a * uniform(n, kColumns));
    }
  });
  EXPECT_GT(std::min(solved, refused), 100);
}

// Their entries and right-hand sides are exact, so a wrong solution can have a residual that is tiny, or 0.
TEST_P(AccurateSolve, NeverClaimsAWrongAnswerToAnIntegerSystem) {
  for_each_precision([&] {
    for (int count = 0; count < 40; ++count) {
      const magma_int_t n = random.between(2, 16);
      const int most = 1 << random.between(0, precision.is_single() ? 6 : 12);
      const WideMatrix a = integers(n, n, most).triangle(MagmaLower, MagmaUnit) *
                           integers(n, n, most).triangle(MagmaUpper, MagmaUnit);
      expect_solved_or_refused(a, a * integers(n, kColumns, 3));
    }
  });
  EXPECT_GT(std::min(solved, refused), 10);
}

TEST_P(AccurateSolve, NeverClaimsToSolveASingularSystem) {
  for_each_precision([&] {
    for (int count = 0; count < 60; ++count) {
      const magma_int_t n = count == 0 ? 30 : random.between(2, 9);
      const WideMatrix a = integers(n, n - 1, 9) * integers(n - 1, n, 9);
      const WideMatrix b = count % 3 == 2 ? integers(n, kColumns, 9) : a * integers(n, kColumns, count % 3);
      const Outcome outcome = solve(a, b);
      EXPECT_TRUE(1 <= outcome.status && outcome.status <= n + 1) << outcome.status;
      EXPECT_EQ(outcome.estimates, Doubles(kColumns, kInf));
    }
  });
}

// The rounding of a large unknown may hide the error of one whose column is small.
TEST_P(AccurateSolve, NeverClaimsAWrongAnswerWithBadScaling) {
  for_each_precision([&] {
    for (int count = 0; count < 200; ++count) {
      const magma_int_t n = random.between(2, 6);
      const WideMatrix small = scales(n, -3 * precision.digits / 2, 0);
      const WideMatrix a = count % 4 == 0 ? small * uniform(n, n) : uniform(n, n) * small;
      expect_solved_or_refused(a, a * uniform(n, kColumns));
    }
  });
  EXPECT_GT(std::min(solved, refused), 100);
}

TEST_P(AccurateSolve, SolvesASystemThatIsOnlyBadlyScaled) {
  for_each_precision([&] {
    for (int count = 0; count < 60; ++count) {
      const magma_int_t n = random.between(1, 9);
      // Rows, columns, or both, over nearly the whole range.
      const int range = (precision.max_exponent - 20) / (count % 3 == 2 ? 2 : 1);
      const WideMatrix rows = count % 3 == 0 ? scales(n, 0, 0) : scales(n, -range, range);
      const WideMatrix columns = count % 3 == 1 ? scales(n, 0, 0) : scales(n, -range / 3, range / 3);
      expect_solved(rows * conditioned(n, 10) * columns, rows * uniform(n, kColumns));
    }
  });
}

TEST_P(AccurateSolve, NeverClaimsAWrongAnswerAtTheEndsOfTheRange) {
  for_each_precision([&] {
    for (int count = 0; count < 200; ++count) {
      const magma_int_t n = random.between(2, 5);
      WideMatrix rows = scales(n, -8, 0);
      const int lowest = precision.min_exponent + 8;
      rows(0, 0) = std::ldexp(
          1, count % 4 == 0 ? precision.max_exponent - 2 : lowest + random.between(0, 2 * precision.digits));
      const WideMatrix a = rows * uniform(n, n) * scales(n, count % 3 == 0 ? -2 * precision.digits : 0, 0);
      expect_solved_or_refused(a, count % 2 == 0 ? rows * uniform(n, kColumns) : a * uniform(n, kColumns));
    }
  });
  EXPECT_GT(solved, 3 * refused);
}

TEST_P(AccurateSolve, ATinyRowOrColumnGetsTheKnownSolution) {
  on_every_route([&] {
    const auto solution = [&](const Doubles& a, const Doubles& b) {
      const auto x = hold(b);
      EXPECT_EQ(magma_dgesv_accurate(2, 1, hold(a).data(), 2, x.data(), 2, x.data(), 2, nullptr, queue()), 0);
      return x.read();
    };
    EXPECT_EQ(solution({-0x1.6fa0137d9c673p-1021, -0x1.ee5cef3e875dep-3, -0x1.65b37a2285f78p-1021,
                        -0x1.b779ed62b34a3p-2},
                       {-0x1.3bea37d4ec94p-1013, 0x1.9cc30a22313a6p+6})[0],
              0x1.f5538232099d7p+9);
    EXPECT_EQ(solution({1, 1, 1e-20, 2e-20}, {2, 3}), (Doubles{1, 1e20}));
    EXPECT_EQ(solution({1, 1, 1e-20, 2e-20}, {1, 1}), (Doubles{1, 0}));
    EXPECT_EQ(solution({0x1p1000, 0x1p1000, 0x1p-1000, 0x1p-999}, {2, 3}), (Doubles{0x1p-1000, 0x1p1000}));
  });
}

TEST_P(AccurateSolve, SolvesWhereTheResidualWouldUnderflow) {
  for_each_precision([&] {
    const auto times = [](WideMatrix matrix, int exponent) {
      for (int64_t j = 0; j < matrix.columns(); ++j) {
        for (int64_t i = 0; i < matrix.rows(); ++i) matrix(i, j) *= std::ldexp(1, exponent);
      }
      return matrix;
    };
    const int least = precision.min_exponent;
    const int half = precision.max_exponent / 2;
    for (const auto& [of_a, of_b] : {std::pair{0, least + precision.digits},
                                     {0, least + 8},
                                     {-half, least + 8},
                                     {half, -half - 10},
                                     {half, least + 8},
                                     {-half, half - 12},
                                     {half, 2 * half - 12},
                                     {2 * half, 2 * half},
                                     {least + precision.digits, least + precision.digits}}) {
      SCOPED_TRACE(::testing::Message() << "scales " << of_a << ", " << of_b);
      expect_solved(times(conditioned(6, 100), of_a), times(uniform(6, kColumns), of_b));
    }
    expect_solved(conditioned(6, 100), WideMatrix(6, kColumns));
  });
}

TEST_P(AccurateSolve, RefusesWhatIsNotFinite) {
  for_each_precision([&] {
    for (const double entry : {kNan, kInf}) {
      WideMatrix a = conditioned(4, 10);
      WideMatrix b = uniform(4, kColumns);
      b(2, 0) = entry;
      const Outcome outcome = solve(a, b);
      EXPECT_EQ(outcome.status, 5);
      EXPECT_EQ(outcome.estimates[0], kInf);
      EXPECT_LE(outcome.ulps[1], 1);
      a(1, 2) = entry;
      EXPECT_GT(solve(a, uniform(4, kColumns)).status, 0);
    }
    WideMatrix tiny = WideMatrix::identity(2);
    WideMatrix huge(2, kColumns);
    tiny(0, 0) = 0.25;
    huge(0, 0) = precision.largest();
    EXPECT_EQ(solve(tiny, huge).status, 3);
  });
}

TEST_P(AccurateSolve, AZeroPivotIsNamedAndXIsKept) {
  on_every_route([&] {
    const auto x = hold(Doubles{7, 8});
    double error = 0;
    EXPECT_EQ(magma_dgesv_accurate(2, 1, hold(Doubles{1, 2, 2, 4}).data(), 2, hold(Doubles{1, 1}).data(), 2,
                                   x.data(), 2, &error, queue()),
              2);
    EXPECT_EQ(x.read(), (Doubles{7, 8}));
    EXPECT_EQ(error, kInf);
  });
}

TEST_P(AccurateSolve, ABadArgumentWritesNothing) {
  const auto a = place(Doubles{2, 0, 0, 2});
  const auto b = place(Doubles{1, 1});
  const auto x = place(Doubles{7, 8});
  double error = -1;
  const auto status = [&](int64_t n, int64_t nrhs, const std::array<int64_t, 3>& ld, double* solution) {
    return magma_dgesv_accurate(n, nrhs, a.data(), ld[0], b.data(), ld[1], solution, ld[2], &error, queue());
  };
  EXPECT_EQ(status(-1, 1, {2, 2, 2}, x.data()), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(status(2, -1, {2, 2, 2}, x.data()), MAGMA_ERR_ILLEGAL_VALUE);
  for (const auto& ld : {std::array<int64_t, 3>{1, 2, 2}, {2, 1, 2}, {2, 2, 1}})
    EXPECT_EQ(status(2, 1, ld, x.data()), MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_EQ(status(2, 1, {2, 2, 2}, nullptr), MAGMA_ERR_INVALID_PTR);
  if (sizeof(magma_int_t) < sizeof(int64_t)) {
    EXPECT_EQ(status(2, 1, {(int64_t{1} << 32) + 2, 2, 2}, x.data()), MAGMA_ERR_NOT_SUPPORTED);
  }
  EXPECT_NE(magma_get_last_error(), MAGMA_SUCCESS);
  EXPECT_EQ(x.read(), (Doubles{7, 8}));
  EXPECT_EQ(error, -1);
  EXPECT_EQ(status(0, 1, {1, 1, 1}, nullptr), MAGMA_SUCCESS);
  EXPECT_EQ(error, 0);
}

INSTANTIATE_TEST_SUITE_P(, AccurateSolve, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
