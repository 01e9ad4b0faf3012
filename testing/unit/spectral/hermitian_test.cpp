// Hermitian eigenproblems on hard matrices, at every scale, and with the same bits on every route.
#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>

#include "testing/routines/lapack/family.hpp"
#include "testing/unit/dense/calls_fixture.hpp"
#include "testing/unit/spectral/matrices.hpp"
#include "testing/unit/support/error_log.hpp"
#include "testing/unit/support/math_setting.hpp"

namespace pumice::test {
namespace {

// A's other triangle, and the imaginary parts of its diagonal, are NaN.
struct Eigenproblem {
  magma_int_t n;
  Entries a;
  int exponent = 0;  // of a power of two that scales A
  magma_uplo_t uplo = MagmaLower;
  magma_vec_t jobz = MagmaVec;
  magma_range_t range = MagmaRangeAll;
  std::array<double, 2> values{};
  std::array<magma_int_t, 2> places{};
  magma_int_t itype = 0;  // 0 without B
  Entries b{};
};

struct Eigenpairs {
  magma_int_t info = MAGMA_ERR;
  magma_int_t count = -1;
  Bytes values;
  Bytes vectors;

  bool operator==(const Eigenpairs& other) const {
    return std::tie(info, count, values, vectors) ==
           std::tie(other.info, other.count, other.values, other.vectors);
  }
};

class HermitianTest : public calls::CallTest {
 protected:
  // Above it, the reduction has several tiles and the merges use products.
  static constexpr magma_int_t kLarge = 139;

  Eigenproblem of_kind(const std::string& name, magma_int_t n) {
    const auto kind = std::find_if(hermitian_kinds().begin(), hermitian_kinds().end(),
                                   [&](const MatrixKind& each) { return each.name == name; });
    return {n, kind->make(n, precision(), random)};
  }

  static Bytes stored(const Eigenproblem& problem, const Entries& entries, int exponent) {
    const int64_t n = problem.n;
    Bytes bytes(entries.size() * precision().element_bytes());
    for (size_t place = 0; place < entries.size(); ++place) {
      const int64_t below = static_cast<int64_t>(place % n) - static_cast<int64_t>(place / n);
      const Value entry{std::ldexp(entries[place].real(), exponent),
                        below == 0 ? kNan : std::ldexp(entries[place].imag(), exponent)};
      precision().store(bytes.data(), place,
                        (problem.uplo == MagmaLower ? below >= 0 : below <= 0) ? entry : Value{kNan, kNan});
    }
    return bytes;
  }

  [[nodiscard]] Eigenpairs solve(const Eigenproblem& p) const { return solve(p, fastest(side())); }

  [[nodiscard]] Eigenpairs solve(const Eigenproblem& p, const Route& route,
                                 int rounding = FE_TONEAREST) const {
    const ScopedRoute scope(route, queue());
    const Buffer<> a(route.memory, stored(p, p.a, p.exponent), queue());
    const Buffer<> b(route.memory, stored(p, p.b, 0), queue());
    Eigenpairs found;
    found.values.resize(size_t{1} * p.n * precision().real_bytes);
    std::array<magmaDoubleComplex, 3> firsts{};  // only these entries of the workspaces are written
    const auto work = [&](int which) { return Place{reinterpret_cast<std::byte*>(&firsts[which])}; };
    const magma_int_t size = 3 * (p.n + 2) * (p.n + 2);
    const auto run = [&](auto standard, auto generalised, auto... workspaces) {
      const auto call = [&](auto routine, auto... first) {
        routine(first..., p.values[0], p.values[1], p.places[0], p.places[1], &found.count,
                Place{found.values.data()}, workspaces..., &found.info);
      };
      if (p.itype == 0) return call(standard, p.jobz, p.range, p.uplo, p.n, Place{a.data()}, p.n);
      call(generalised, p.itype, p.jobz, p.range, p.uplo, p.n, Place{a.data()}, p.n, Place{b.data()}, p.n);
    };
    std::fesetround(rounding);
    if (precision() == Precision::kS) run(magma_ssyevdx, magma_ssygvdx, work(0), size, work(2), size);
    if (precision() == Precision::kD) run(magma_dsyevdx, magma_dsygvdx, work(0), size, work(2), size);
    if (precision() == Precision::kC)
      run(magma_cheevdx, magma_chegvdx, work(0), size, work(1), size, work(2), size);
    if (precision() == Precision::kZ)
      run(magma_zheevdx, magma_zhegvdx, work(0), size, work(1), size, work(2), size);
    std::fesetround(FE_TONEAREST);
    if (p.jobz == MagmaVec) found.vectors = a.read();
    return found;
  }

  static WideMatrix widened(const Bytes& bytes, magma_int_t n, int exponent = 0) {
    return {n, n, [&](int64_t i, int64_t j) {
              const Value entry = precision().load(bytes.data(), i + (j * n));
              return WideMatrix::Entry{std::ldexp(entry.re, exponent), std::ldexp(entry.im, exponent)};
            }};
  }
  static double value(const Eigenpairs& found, int64_t j) {
    return precision().real().load(found.values.data(), j).re;
  }

  // By our own gemm, which has its own tests. The host's BLAS may be a hundred times slower.
  [[nodiscard]] WideMatrix product(magma_trans_t trans, const WideMatrix& left,
                                   const WideMatrix& right) const {
    const magma_int_t n = left.rows();
    WideMatrix result(n, n);
    magma_zgemm(trans, MagmaNoTrans, n, n, n, Scalar(1), left.place(), n, right.place(), n, Scalar(0),
                result.place(), n, queue());
    magma_queue_sync(queue());
    return result;
  }

  static void expect_fixed_signs(const WideMatrix& z) {
    for (int64_t j = 0; j < z.columns(); ++j) {
      const auto pivot = *std::max_element(&z(0, j), &z(0, j) + z.rows(),
                                           [](auto x, auto y) { return std::abs(x) < std::abs(y); });
      ASSERT_TRUE(pivot.real() > 0 && pivot.imag() == 0) << "vector " << j << " has " << pivot;
    }
  }

  // Within LAPACK's thresholds. A subnormal eigenvalue cannot be nearer than the smallest number.
  void expect_solved(const Eigenproblem& problem, bool repeats = true) const {
    const magma_int_t n = problem.n;
    const Eigenpairs found = solve(problem);
    ASSERT_EQ(found.info, 0);
    ASSERT_EQ(found.count, n);
    for (int64_t j = 1; j < n; ++j) ASSERT_LE(value(found, j - 1), value(found, j));
    const WideMatrix a =
        widened(stored(problem, problem.a, problem.exponent), n, -problem.exponent).hermitian(problem.uplo);
    const WideMatrix z = widened(found.vectors, n);
    const WideMatrix zw(
        n, n, [&](int64_t i, int64_t j) { return z(i, j) * std::ldexp(value(found, j), -problem.exponent); });
    const double underflow =
        std::ldexp(precision().smallest(), precision().digits - std::min(problem.exponent, 0));
    Arguments of;
    of.precision = precision();
    EXPECT_LE(scaled(of, product(MagmaNoTrans, a, z) - zw, a.norm() + underflow), 30);
    EXPECT_LE(departure(of, WideMatrix::identity(n), product(MagmaConjTrans, z, z)), 30);
    expect_fixed_signs(z);
    EXPECT_TRUE(!repeats || side() == Side::kCpu || found == solve(problem, fastest(Side::kCpu)))
        << "the CPU differs";
  }

  magma_uplo_t any_triangle() { return random.pick(std::array{MagmaLower, MagmaUpper}); }

  Random random{21};
};

TEST_P(HermitianTest, EveryKindOfMatrixAtEveryScale) {
  for (const MatrixKind& kind : hermitian_kinds()) {
    for (const magma_int_t n : std::array<magma_int_t, 5>{1, 2, 5, 26, kLarge}) {
      Eigenproblem problem{n, kind.make(n, precision(), random)};
      for (const int exponent : extreme_exponents(precision())) {
        SCOPED_TRACE(::testing::Message() << kind.name << ", order " << n << ", exponent " << exponent);
        problem.exponent = exponent;
        problem.uplo = any_triangle();
        expect_solved(problem);
      }
    }
  }
}

TEST_P(HermitianTest, TheOrdersAtWhichCusolverFails) {
  for (const char* name : {"narrow kernel", "identity plus tiny", "graded down"}) {
    SCOPED_TRACE(name);
    expect_solved(of_kind(name, name[0] == 'n' && precision() == Precision::kD ? 700 : 200));
  }
}

TEST_P(HermitianTest, TheVendorsSolversFollowTheSameRules) {
  const ScopedMath math(MagmaMathVendor, nullptr);
  for (const char* name : {"random", "identity plus tiny"}) {
    SCOPED_TRACE(name);
    Eigenproblem problem = of_kind(name, 40);
    problem.uplo = any_triangle();
    expect_solved(problem, false);
    problem.a[0] = kInf;
    EXPECT_EQ(solve(problem).info, 1);
  }
}

TEST_P(HermitianTest, RandomPatternsOfExponents) {
  for (int trial = 0; trial < 150 && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    const magma_int_t n = trial % 5 == 0 ? random.between(120, 150) : random.between(1, 40);
    expect_solved({n, with_exponent_pattern(n, n, precision(), random),
                   random.pick(extreme_exponents(precision())), any_triangle()});
  }
}

TEST_P(HermitianTest, ASmallBlockBesideALargeOneKeepsItsOwnAccuracy) {
  constexpr magma_int_t kSmall = 40;
  const Eigenproblem block = of_kind("random", kSmall);
  const double tiny = precision().is_single() ? 0x1p-90 : 0x1p-900;
  Eigenproblem problem = of_kind("identity", kLarge);
  for (int64_t j = 0; j < kSmall; ++j) {
    for (int64_t i = 0; i < kSmall; ++i)
      problem.a[(i + 50) + ((j + 50) * kLarge)] = tiny * block.a[i + (j * kSmall)];
  }
  const Eigenpairs alone = solve(block);
  const Eigenpairs together = solve(problem);
  for (int64_t j = 0; j < kSmall; ++j)
    ASSERT_NEAR(value(together, j) / tiny, value(alone, j), 30 * precision().ulp(value(alone, kSmall - 1)));
}

TEST_P(HermitianTest, APartHasTheBitsOfTheWhole) {
  for (const magma_int_t n : std::array<magma_int_t, 2>{20, kLarge}) {
    for (const magma_int_t itype : {0, 1, 2, 3}) {
      SCOPED_TRACE(::testing::Message() << "order " << n << ", type " << itype);
      Eigenproblem problem = of_kind("random", n);
      problem.itype = itype;
      problem.b = of_kind("wide kernel", n).a;
      for (int64_t i = 0; i < n; ++i) problem.b[i * (n + 1)] += 1;
      problem.uplo = any_triangle();
      const Eigenpairs whole = solve(problem);
      expect_fixed_signs(widened(whole.vectors, n));
      const auto expect_pairs = [&](int64_t first, int64_t count) {
        const Eigenpairs part = solve(problem);
        ASSERT_EQ(part.info, 0);
        ASSERT_EQ(part.count, count);
        const auto same = [&](const Bytes& some, const Bytes& all, int64_t each) {
          return some.empty() ||
                 std::equal(some.begin(), some.begin() + (count * each), all.begin() + (first * each));
        };
        EXPECT_TRUE(same(part.values, whole.values, precision().real_bytes));
        EXPECT_TRUE(same(part.vectors, whole.vectors, n * precision().element_bytes()));
      };
      for (const magma_vec_t jobz : {MagmaVec, MagmaNoVec}) {
        problem.jobz = jobz;
        problem.range = MagmaRangeI;
        problem.places = {4, 12};
        expect_pairs(3, 9);
        problem.range = MagmaRangeV;
        problem.values = {value(whole, n - 3), value(whole, n - 1)};
        expect_pairs(n - 2, 2);
        problem.values = {value(whole, n - 1), kInf};
        expect_pairs(0, 0);
      }
    }
  }
}

TEST_P(HermitianTest, AnEmptyIntervalIsRefused) {
  Eigenproblem problem = of_kind("random", 3);
  problem.range = MagmaRangeV;
  for (const double vu : {1.0, 0.0, kNan}) {
    const ErrorLog log;
    problem.values = {1, vu};
    const Eigenpairs found = solve(problem);
    EXPECT_EQ(found.info, -8);
    EXPECT_EQ(found.count, -1);
    EXPECT_TRUE(found.vectors == stored(problem, problem.a, 0));
  }
}

TEST_P(HermitianTest, ANanOrInfIsFound) {
  for (const magma_int_t n : std::array<magma_int_t, 2>{7, kLarge}) {
    for (const double bad : {kNan, kInf, -kInf}) {
      Eigenproblem problem = of_kind("random", n);
      const int64_t j = random.below(n);
      problem.a[j + random.below(n - j) + (j * n)] = bad;
      const Eigenpairs found = solve(problem);
      EXPECT_EQ(found.info, 1);
      EXPECT_EQ(found.count, 0);
      for (int64_t i = 0; i < n; ++i) ASSERT_TRUE(std::isnan(value(found, i)));
    }
  }
}

// A release that changes a digest says so in docs/guide/upgrading.md.
TEST_P(HermitianTest, EveryRouteHasTheStoredDigest) {
  constexpr std::array<uint32_t, 4> kDigests{2700904061, 3899918021, 2234535399, 1554030591};
  std::vector problems{of_kind("random", 200), of_kind("glued Wilkinson", kLarge),
                       of_kind("graded up", kLarge)};
  problems[0].uplo = MagmaUpper;
  problems[2].exponent = extreme_exponents(precision())[0];
  for (const Route& route : engines()) {
    if (route.isa == Isa::kGeneric && route.threads > 1) continue;  // its FMAs are slow
    uint64_t digest = 0;
    dense::gpu_blocking.clusters = route.memory == Memory::kDevice;
    for (const Eigenproblem& problem : problems) {
      const Eigenpairs found = solve(problem, route, route.threads > 1 ? FE_UPWARD : FE_TONEAREST);
      for (const Bytes* bytes : {&found.values, &found.vectors}) {
        for (const std::byte byte : *bytes) digest = split_mix(digest + std::to_integer<uint64_t>(byte));
      }
    }
    EXPECT_EQ(static_cast<uint32_t>(digest), kDigests.at(precision().element)) << route.name;
  }
}

// Each block of the GPU then has several tiles.
TEST_P(HermitianTest, ALargeMatrixHasTheSameBitsOnBothProcessors) {
  if (side() == Side::kCpu) GTEST_SKIP() << "the GPU's test compares them";
  const Eigenproblem problem = of_kind("random", 1600);
  EXPECT_TRUE(solve(problem) == solve(problem, fastest(Side::kCpu)));
}

INSTANTIATE_TEST_SUITE_P(, HermitianTest, calls::CallTest::all(), calls::CallTest::name_of);

TEST(EigenWorkspaces, AreLapacksLeast) {
  std::array<magma_int_t, 10> sizes{};
  magma_ssyevdx_getworksize(10, 4, 1, &sizes[0], &sizes[1]);
  magma_dsyevdx_getworksize(10, 4, 0, &sizes[2], &sizes[3]);
  magma_cheevdx_getworksize(10, 4, 1, &sizes[4], &sizes[5], &sizes[6]);
  magma_zheevdx_getworksize(10, 4, 0, &sizes[7], &sizes[8], &sizes[9]);
  const std::array<magma_int_t, 10> least{261, 53, 21, 1, 120, 251, 53, 11, 10, 1};
  EXPECT_EQ(sizes, least);
  const ErrorLog log;
  magma_zheevdx_getworksize(10, 4, 1, &sizes[7], &sizes[8], nullptr);
  EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);
  EXPECT_EQ(sizes, least);
}

TEST(Letters, NameTheRanges) {
  EXPECT_EQ(magma_range_const('a'), MagmaRangeAll);
  EXPECT_EQ(magma_range_const('V'), MagmaRangeV);
  EXPECT_EQ(magma_range_const(lapacke_range_const(MagmaRangeI)), MagmaRangeI);
}

}  // namespace
}  // namespace pumice::test
