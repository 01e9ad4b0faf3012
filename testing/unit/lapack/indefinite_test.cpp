// LDL^H's order of operations, the inertia, and what the thin drivers make of extreme input.
#include <algorithm>
#include <array>
#include <numeric>

#include "control/threads/parallel.hpp"
#include "magmablas/dense/blocking.hpp"
#include "testing/routines/arguments.hpp"
#include "testing/unit/lapack/fixture.hpp"
#include "testing/unit/support/error_log.hpp"

namespace pumice::test {
namespace {

class Indefinite : public FactorisationTest {
 protected:
  using Reals = std::vector<double>;
  using Integers = std::vector<magma_int_t>;
  using Counts = std::vector<int>;

  void TearDown() override {
    dense::cpu_blocking = cpu_;
    dense::gpu_blocking = gpu_;
    FactorisationTest::TearDown();
  }

  // Every third pivot is negative.
  static Square quasi_definite(magma_int_t n) {
    Square a(n);
    for (int64_t k = 0; k < n; k += 3) a(k, k) = -a(k, k);
    return a;
  }

  // The order of docs/internals/indefinite.md, with the factor in both triangles.
  static Square scalar_ldl(Square a) {
    for (int64_t k = 0; k < a.n; ++k) {
      for (int64_t j = k + 1; j < a.n; ++j) {
        a(j, k) = a(k, j) = a(k, j) * (1 / a(k, k));
        for (int64_t i = k + 1; i <= j; ++i) a(i, j) = std::fma(-(a(k, k) * a(k, i)), a(k, j), a(i, j));
      }
    }
    return a;
  }

 private:
  dense::Blocking cpu_ = dense::cpu_blocking;
  dense::Blocking gpu_ = dense::gpu_blocking;
};

TEST_P(Indefinite, LdlHasTheScalarModelsBitsWithAnyBlocks) {
  for (const magma_int_t n : {300, 41}) {
    const Square given = quasi_definite(n);
    Square factors = scalar_ldl(given);
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      Square wanted = given;
      for (int64_t j = 0; j < n; ++j) {
        for (int64_t i = 0; i <= j; ++i) (uplo == MagmaUpper ? wanted(i, j) : wanted(j, i)) = factors(i, j);
      }
      on_every_route([&] {
        const auto a = hold(given.entries);
        EXPECT_EQ(magma_dsytrf_nopiv_gpu(uplo, n, a.data(), n, &info), 0);
        EXPECT_TRUE(has_bits_of(a, wanted.entries)) << "order " << n << ", uplo " << uplo;
        const auto counts = hold(Counts(3, -1));
        EXPECT_EQ(magmablas_ddiinertia(n, a.data(), n, counts.data(), queue()), 0);
        const int negative = (static_cast<int>(n) + 2) / 3;
        EXPECT_EQ(counts.read(), (Counts{static_cast<int>(n) - negative, negative, 0}));
      });
    }
    dense::cpu_blocking.leaf_order = dense::gpu_blocking.leaf_order = 3;
    dense::gpu_blocking.look_ahead = 7;
  }
}

TEST_P(Indefinite, WithoutPivotsTheFirstBadPivotIsReported) {
  on_every_route([&] {
    for (const double bad : {0.0, kNan, kInf}) {
      Square given = quasi_definite(150);
      for (int64_t i = 0; i < 150; ++i) given(i, 70) = given(70, i) = given(i, 140) = given(140, i) = 0;
      given(70, 70) = bad;
      const auto a = hold(given.entries);
      const auto b = hold(Reals(150, 1));
      EXPECT_EQ(magma_dsysv_nopiv_gpu(MagmaLower, 150, 1, a.data(), 150, b.data(), 150, &info), 71);
      EXPECT_EQ(b.read(), Reals(150, 1));
    }
    const auto a = hold(Reals{0, 1, 1, 0});
    EXPECT_EQ(magma_dgetrf_nopiv_gpu(2, 2, a.data(), 2, &info), 1);
  });
}

TEST_P(Indefinite, LdlTakesSubnormalPivots) {
  on_every_route([&] {
    constexpr double kTiny = 0x1p-1030;
    const auto a = hold(Reals{-4 * kTiny, 2 * kTiny, kNan, kTiny});
    const auto b = hold(Reals{0, 4 * kTiny});
    EXPECT_EQ(magma_dsysv_nopiv_gpu(MagmaLower, 2, 1, a.data(), 2, b.data(), 2, &info), 0);
    EXPECT_EQ(b.read(), (Reals{1, 2}));
  });
}

// [0 I; I 0] needs blocks of order 2, whose determinants leave the range at these scales.
TEST_P(Indefinite, BlocksOfOrderTwoWorkAtAnyScale) {
  constexpr magma_int_t kHalf = 20;
  constexpr magma_int_t kOrder = (2 * kHalf) + 1;
  on_every_route([&] {
    for (const auto& [scale, last] :
         {std::pair{1.0, -1.0}, {0x1p600, -0x1p600}, {0x1p-600, -0x1p-600}, {0x1p-600, -1.0}}) {
      for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
        SCOPED_TRACE(::testing::Message() << "scale " << scale << " beside " << last << ", uplo " << uplo);
        Square given(kOrder);
        std::fill(given.entries.begin(), given.entries.end(), 0);
        Reals right(kOrder, scale);
        for (int64_t k = 0; k < kHalf; ++k) given(k, k + kHalf) = given(k + kHalf, k) = scale;
        right.back() = given(kOrder - 1, kOrder - 1) = last;
        const auto a = hold(given.entries);
        const auto b = hold(right);
        const auto counts = hold(Counts(3));
        Integers ipiv(kOrder);
        ASSERT_EQ(magma_dsytrf_gpu(uplo, kOrder, a.data(), kOrder, ipiv.data(), &info), 0);
        magma_dsytrs_gpu(uplo, kOrder, 1, a.data(), kOrder, ipiv.data(), b.data(), kOrder, &info, queue());
        EXPECT_EQ(b.read(), Reals(kOrder, 1));
        EXPECT_EQ(
            magmablas_dsiinertia(uplo, kOrder, a.data(), kOrder, hold(ipiv).data(), counts.data(), queue()),
            0);
        EXPECT_EQ(counts.read(), (Counts{kHalf, kHalf + 1, 0}));
      }
    }
  });
}

TEST_P(Indefinite, HesvReportsAPivotWhoseReciprocalOverflows) {
  on_every_route([&] {
    const auto b = hold(Reals{1e-310});
    Integers ipiv(1);
    EXPECT_EQ(magma_dsysv(MagmaUpper, 1, 1, hold(Reals{1e-310}).data(), 1, ipiv.data(), b.data(), 1, &info),
              1);
    EXPECT_EQ(b.read(), Reals{1e-310});
  });
}

// cuSOLVER's sytrs gives a wrong solution for so many.
TEST_P(Indefinite, HetrsTakesManyRightHandSides) {
  constexpr magma_int_t kRightSides = 12000;
  on_every_route([&] {
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      Reals right;
      Reals wanted;
      for (int j = 0; j < kRightSides; ++j) {
        right.insert(right.end(), {2.0, -4.0, 2.0 * j});
        wanted.insert(wanted.end(), {1.0 * j, 4.0, 1.0});
      }
      const auto b = hold(right);
      Integers ipiv(3);
      EXPECT_EQ(magma_dsysv(uplo, 3, kRightSides, hold(Reals{0, 0, 2, 0, -1, 0, 2, 0, 0}).data(), 3,
                            ipiv.data(), b.data(), 3, &info),
                0);
      EXPECT_TRUE(b.read() == wanted);
    }
  });
}

TEST_P(Indefinite, InertiaCountsEachKindOfBlock) {
  on_every_route([&] {
    const auto inertia = [&](double a, double b, double c) {
      const std::vector<magmaDoubleComplex> d{{a, kNan}, {0, b}, {kNan, kNan}, {c, kNan}};
      const auto counts = hold(Counts(3));
      magmablas_zheinertia(MagmaLower, 2, hold(d).data(), 2, Integers{-2, -2}.data(), counts.data(), queue());
      return counts.read();
    };
    EXPECT_EQ(inertia(2, 1, 2), (Counts{2, 0, 0}));
    EXPECT_EQ(inertia(-2, 1, -2), (Counts{0, 2, 0}));
    EXPECT_EQ(inertia(-1, 2, -1), (Counts{1, 1, 0}));
    EXPECT_EQ(inertia(-1, 2, -4), (Counts{0, 1, 1}));
    EXPECT_EQ(inertia(3, 0, 0), (Counts{1, 0, 1}));
    const auto counts = hold(Counts(3, -1));
    EXPECT_EQ(magmablas_dsiinertia(MagmaUpper, 0, nullptr, 1, nullptr, counts.data(), queue()), 0);
    EXPECT_EQ(counts.read(), Counts(3));
  });
}

TEST_P(Indefinite, MalformedPivotsAreRefused) {
  on_every_route([&] {
    const ErrorLog log;
    const auto a = hold(Square(3).entries);
    const auto b = hold(Reals(3, 1));
    const auto counts = hold(Counts(3, -1));
    for (Integers ipiv : {Integers{1, 2, 4}, Integers{1, 0, 3}, Integers{1, 2, -3}, Integers{-2, -3, 3}}) {
      EXPECT_EQ(magma_dsytrs_gpu(MagmaLower, 3, 1, a.data(), 3, ipiv.data(), b.data(), 3, &info, queue()),
                -6);
      EXPECT_EQ(magmablas_dsiinertia(MagmaLower, 3, a.data(), 3, ipiv.data(), counts.data(), queue()), -5);
    }
    EXPECT_EQ(magmablas_ddiinertia(3, a.data(), 2, counts.data(), queue()), -3);
    EXPECT_EQ(magmablas_ddiinertia(3, a.data(), 3, nullptr, queue()), -4);
    EXPECT_EQ(magma_get_last_error(), MAGMA_ERR_INVALID_PTR);
    EXPECT_EQ(b.read(), Reals(3, 1));
    EXPECT_EQ(counts.read(), Counts(3, -1));
  });
}

TEST_P(Indefinite, ThinDriversReportWhatIsNotFinite) {
  on_every_route([&] {
    Integers pivots(9);
    Reals w(18);
    double work = 0;
    for (const double bad : {kNan, -kInf}) {
      Square given(9);
      given(7, 2) = bad;
      EXPECT_EQ(magma_dsytrf(MagmaLower, 9, hold(given.entries).data(), 9, pivots.data(), &info), 9);
      EXPECT_EQ(magma_dgeqp3(9, 9, hold(given.entries).data(), 9, pivots.data(), w.data(), &work, 1, &info),
                1);
      EXPECT_EQ(magma_dgeev(MagmaNoVec, MagmaNoVec, 9, hold(given.entries).data(), 9, w.data(), &w[9],
                            nullptr, 1, nullptr, 1, &work, 1, &info),
                9);
      EXPECT_TRUE(std::all_of(w.begin(), w.end(), [](double value) { return std::isnan(value); }));
    }
    // The second pivot overflows.
    EXPECT_EQ(magma_dsytrf(MagmaLower, 2, hold(Reals{0x1p1023, 0x1p1023, 0, -0x1p1023}).data(), 2,
                           pivots.data(), &info),
              2);
  });
}

TEST_P(Indefinite, GeevAndGeqp3WorkAtTheEndsOfTheRange) {
  on_every_route([&] {
    double work = 0;
    for (const double scale : {0x1p1020, 0x1p600, 1.0, 0x1p-600, 0x1p-1060}) {
      SCOPED_TRACE(scale);
      std::array<double, 4> w{};
      EXPECT_EQ(magma_dgeev(MagmaNoVec, MagmaNoVec, 2,
                            hold(Reals{3 * scale, 4 * scale, -4 * scale, 3 * scale}).data(), 2, w.data(),
                            &w[2], nullptr, 1, nullptr, 1, &work, 1, &info),
                0);
      EXPECT_NEAR(w[0] / scale, 3, 1e-14);
      EXPECT_NEAR(w[2] / scale, 4, 1e-14);

      const auto a = hold(Reals{4 * scale, -3 * scale, 9 * scale, 12 * scale});
      Integers jpvt(2);
      EXPECT_EQ(magma_dgeqp3_gpu(2, 2, a.data(), 2, jpvt.data(), hold(Reals(2)).data(), &work, 1, &info), 0);
      EXPECT_EQ(jpvt, (Integers{2, 1}));
      EXPECT_NEAR(a.read()[0] / scale, -15, 1e-14);
      EXPECT_NEAR(a.read()[1], 0.5, 1e-15);
      EXPECT_NEAR(std::abs(a.read()[3]) / scale, 5, 1e-14);
    }
  });
}

TEST_P(Indefinite, Geqp3PutsMarkedColumnsFirstAndAnswersAQuery) {
  on_every_route([&] {
    const auto a = hold(Reals{9, 12, 4, -3});
    const auto work = hold(Reals(1));
    Integers jpvt{0, 1};
    Reals tau(2);
    EXPECT_EQ(magma_dgeqp3_gpu(2, 2, a.data(), 2, jpvt.data(), tau.data(), work.data(), -1, &info), 0);
    EXPECT_EQ(work.read(), Reals{1});
    EXPECT_EQ(magma_dgeqp3_gpu(2, 2, a.data(), 2, jpvt.data(), tau.data(), work.data(), 1, &info), 0);
    EXPECT_EQ(jpvt, (Integers{2, 1}));
    EXPECT_NEAR(a.read()[0], -5, 1e-14);
  });
}

TEST(ClientHelpers, GiveUsableNumbers) {
  for (const auto block_size : {SD_CZ(magma_get_, sytrf_nb, hetrf_nb), SDCZ(magma_get_, gehrd_nb),
                                SD_CZ(magma_get_, sytrf_nopiv_nb, hetrf_nopiv_nb)})
    EXPECT_EQ(block_size(100), magma_get_dpotrf_nb(100));
  for (const auto block_size : {SDCZ(magma_get_, geqp3_nb)})
    EXPECT_EQ(block_size(9, 9), magma_get_dpotrf_nb(9));
  EXPECT_EQ(magma_get_parallel_numthreads(), available_threads());
}

INSTANTIATE_TEST_SUITE_P(, Indefinite, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
