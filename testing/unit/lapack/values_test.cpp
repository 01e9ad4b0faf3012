// Known factors, and what singular, indefinite and non-finite matrices give.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <thread>

#include "testing/unit/lapack/fixture.hpp"
#include "testing/unit/support/mapping.hpp"
#include "testing/unit/support/math_setting.hpp"

namespace pumice::test {
namespace {

using Doubles = std::vector<double>;
using Pivots = std::vector<magma_int_t>;

// Below and above the block sizes of LAPACK and cuSOLVER.
constexpr std::array<magma_int_t, 2> kOrders{5, 150};
constexpr std::array kTriangles{MagmaLower, MagmaUpper};

bool is_nan(double value) { return std::isnan(value); }

class FactorisationValues : public FactorisationTest {
 protected:
  // For each order and triangle, on every route. `k` is a row in the middle.
  void for_each_case(const std::function<void(Square, magma_int_t k, magma_uplo_t)>& body) {
    on_every_route([&] {
      for (const magma_int_t n : kOrders) {
        for (const magma_uplo_t uplo : kTriangles) {
          SCOPED_TRACE(::testing::Message() << "order " << n << ", uplo " << uplo);
          body(Square(n), n / 2, uplo);
        }
      }
    });
  }

  struct EigenWork {
    explicit EigenWork(magma_int_t n)
        : lwork(1 + (6 * n) + (2 * n * n)), liwork(3 + (5 * n)), w(n), work(lwork), iwork(liwork) {}

    magma_int_t lwork;
    magma_int_t liwork;
    Doubles w;
    Doubles work;
    Pivots iwork;
  };
};

TEST_P(FactorisationValues, SmallFactorsAreLapacks) {
  on_every_route([&] {
    // The first column ties, and the first of the largest is the pivot.
    const auto a = hold(Doubles{2, -4, 4, 1, 0, 4, 3, 2, 2});
    Pivots ipiv(3);
    EXPECT_EQ(magma_dgetrf_gpu(3, 3, a.data(), 3, ipiv.data(), &info), 0);
    EXPECT_EQ(ipiv, (Pivots{2, 3, 3}));
    EXPECT_EQ(a.read(), (Doubles{-4, -1, -0.5, 0, 4, 0.25, 2, 4, 3}));

    const auto b = hold(Doubles{4, 2, -7, 17});
    EXPECT_EQ(magma_dpotrf_gpu(MagmaLower, 2, b.data(), 2, &info), 0);
    EXPECT_EQ(b.read(), (Doubles{2, 1, -7, 4}));

    const auto c = hold(Doubles{3, 4});
    double tau = 0;
    EXPECT_EQ(magma_dgeqrf2_gpu(2, 1, c.data(), 2, &tau, &info), 0);
    EXPECT_DOUBLE_EQ(c.read()[0], -5);
    EXPECT_DOUBLE_EQ(c.read()[1], 0.5);
    EXPECT_DOUBLE_EQ(tau, 1.6);
  });
}

TEST_P(FactorisationValues, AZeroPivotIsNamedAndNothingIsSolved) {
  for_each_case([&](Square matrix, magma_int_t k, magma_uplo_t /*uplo*/) {
    const magma_int_t n = matrix.n;
    std::fill_n(&matrix(0, k), n, 0);
    const Doubles ones(n, 1);
    const auto a = hold(matrix.entries);
    const auto b = hold(ones);
    Pivots ipiv(n);
    EXPECT_EQ(magma_dgesv_gpu(n, 1, a.data(), n, ipiv.data(), b.data(), n, &info), k + 1);
    EXPECT_EQ(info, k + 1);
    EXPECT_EQ(b.read(), ones);
    const Doubles factors = a.read();
    EXPECT_TRUE(std::none_of(factors.begin(), factors.end(), is_nan));
    EXPECT_EQ(ipiv.back(), n);

    EXPECT_EQ(magma_dgetri_gpu(n, a.data(), n, ipiv.data(), b.data(), n, &info), k + 1);
    EXPECT_EQ(a.read(), factors);

    double work = 0;
    EXPECT_EQ(
        magma_dgels_gpu(MagmaNoTrans, n, n, 1, hold(matrix.entries).data(), n, b.data(), n, &work, 1, &info),
        k + 1);
    EXPECT_EQ(b.read(), ones);
  });
}

TEST_P(FactorisationValues, ASingularTriangleIsLeftAlone) {
  for_each_case([&](Square matrix, magma_int_t k, magma_uplo_t uplo) {
    const magma_int_t n = matrix.n;
    matrix(k, k) = matrix(n - 1, n - 1) = 0;
    const auto a = hold(matrix.entries);
    EXPECT_EQ(magma_dtrtri_gpu(uplo, MagmaNonUnit, n, a.data(), n, &info), k + 1);
    EXPECT_EQ(magma_dpotri_gpu(uplo, n, a.data(), n, &info), k + 1);
    EXPECT_EQ(a.read(), matrix.entries);
    EXPECT_EQ(magma_dtrtri_gpu(uplo, MagmaUnit, n, a.data(), n, &info), 0);
    EXPECT_EQ(a.read().back(), 0);
  });
}

TEST_P(FactorisationValues, TheFirstMinorThatIsNotPositiveIsNamed) {
  for_each_case([&](const Square& definite, magma_int_t k, magma_uplo_t uplo) {
    const magma_int_t n = definite.n;
    for (const double entry : {-1.0, 0.0, kNan}) {
      Square matrix = definite;
      const magma_int_t other = std::isnan(entry) ? 0 : k;
      matrix(k, other) = matrix(other, k) = entry;
      const Doubles ones(n, 1);
      const auto b = hold(ones);
      EXPECT_EQ(magma_dposv_gpu(uplo, n, 1, hold(matrix.entries).data(), n, b.data(), n, &info), k + 1)
          << entry;
      EXPECT_EQ(b.read(), ones);

      EigenWork e(n);
      const auto a = hold(definite.entries);
      EXPECT_EQ(magma_dsygvd(1, MagmaVec, uplo, n, a.data(), n, hold(matrix.entries).data(), n, e.w.data(),
                             e.work.data(), e.lwork, e.iwork.data(), e.liwork, &info),
                n + k + 1);
      EXPECT_EQ(a.read(), definite.entries);
    }
  });
}

TEST_P(FactorisationValues, AnInfiniteEntryOfBIsNamed) {
  for_each_case([&](const Square& definite, magma_int_t k, magma_uplo_t uplo) {
    const magma_int_t n = definite.n;
    for (const magma_int_t other : {k, magma_int_t{0}}) {
      Square b = definite;
      b(k, other) = b(other, k) = kInf;
      EigenWork e(n);
      EXPECT_EQ(magma_dsygvd(1, MagmaNoVec, uplo, n, hold(definite.entries).data(), n, hold(b.entries).data(),
                             n, e.w.data(), e.work.data(), e.lwork, e.iwork.data(), e.liwork, &info),
                n + k + 1);
    }
  });
}

TEST_P(FactorisationValues, WithNoRightHandSideOnlyGelsFactors) {
  on_every_route([&] {
    const Doubles matrix{3, 4, 4, 9};
    const auto a = hold(matrix);
    EXPECT_EQ(magma_dgesv(2, 0, a.data(), 2, nullptr, nullptr, 2, &info), 0);
    EXPECT_EQ(magma_dposv(MagmaLower, 2, 0, a.data(), 2, nullptr, 2, &info), 0);
    EXPECT_EQ(a.read(), matrix);
    double work = 0;
    EXPECT_EQ(magma_dgels(MagmaNoTrans, 2, 2, 0, a.data(), 2, nullptr, 2, &work, 1, &info), 0);
    EXPECT_DOUBLE_EQ(a.read()[0], -5);
  });
}

// cuSOLVER's LU alone would take this one for 0.
TEST_P(FactorisationValues, ANanReachesTheSolution) {
  const auto check = [&](Square matrix, magma_int_t k, magma_uplo_t uplo) {
    const magma_int_t n = matrix.n;
    (uplo == MagmaLower ? matrix(k + 1, k) : matrix(k, k + 1)) = kNan;
    const auto b = hold(Doubles(n, 1));
    Pivots ipiv(n);
    EXPECT_EQ(magma_dgesv_gpu(n, 1, hold(matrix.entries).data(), n, ipiv.data(), b.data(), n, &info), 0);
    EXPECT_TRUE(std::isnan(b.read().back()));
    EXPECT_TRUE(std::all_of(ipiv.begin(), ipiv.end(), [n](magma_int_t row) { return 1 <= row && row <= n; }));

    const auto c = hold(Doubles(n, 1));
    double work = 0;
    EXPECT_EQ(
        magma_dgels_gpu(MagmaNoTrans, n, n, 1, hold(matrix.entries).data(), n, c.data(), n, &work, 1, &info),
        0);
    EXPECT_TRUE(std::isnan(c.read().back()));
  };
  for (const magma_math_t math : kMathSettings) {
    const ScopedMath scope(math, queue());
    for_each_case(check);
  }
}

TEST_P(FactorisationValues, AMatrixThatIsNotFiniteHasNanEigenvalues) {
  for_each_case([&](Square matrix, magma_int_t k, magma_uplo_t uplo) {
    const magma_int_t n = matrix.n;
    for (const double entry : {kNan, kInf}) {
      (uplo == MagmaLower ? matrix(n - 1, k) : matrix(k, n - 1)) = entry;
      for (const magma_vec_t jobz : {MagmaVec, MagmaNoVec}) {
        EigenWork e(n);
        const auto a = hold(matrix.entries);
        EXPECT_EQ(magma_dsyevd(jobz, uplo, n, a.data(), n, e.w.data(), e.work.data(), e.lwork, e.iwork.data(),
                               e.liwork, &info),
                  1);
        EXPECT_TRUE(std::all_of(e.w.begin(), e.w.end(), is_nan));
        EXPECT_TRUE(has_bits_of(a, matrix.entries));
      }
    }
  });
}

TEST_P(FactorisationValues, EachMatrixMayBeInAMemoryOfItsOwn) {
  on_every_route([&] {
    const Doubles matrix{2, 0, 1, 4};
    Pivots ipiv(2);
    Doubles b{4, 8};
    EXPECT_EQ(magma_dgesv(2, 1, hold(matrix).data(), 2, ipiv.data(), b.data(), 2, &info), 0);
    EXPECT_EQ(b, (Doubles{1, 2}));
    Doubles factors = matrix;
    const auto c = hold(Doubles{4, 8});
    EXPECT_EQ(magma_dgetrs_gpu(MagmaNoTrans, 2, 1, factors.data(), 2, ipiv.data(), c.data(), 2, &info), 0);
    EXPECT_EQ(c.read(), b);
  });
}

TEST_P(FactorisationValues, AComplexMatrixNeedsOnlyItsRealTypesAlignment) {
  on_every_route([&] {
    const auto a = hold(Doubles{-1, 4, 0, 0, 2, 7, 7, 17, 0});
    EXPECT_EQ(magma_zpotrf_gpu(MagmaLower, 2, reinterpret_cast<magmaDoubleComplex*>(a.data() + 1), 2, &info),
              0);
    EXPECT_EQ(a.read(), (Doubles{-1, 2, 0, 0, 1, 7, 7, 4, 0}));
  });
}

TEST_P(FactorisationValues, ThreadsFactorAtOnce) {
  const Square matrix(60);
  const auto factors = [&] {
    const Library own;
    const Buffer<double> a(memory(), matrix.entries, own.queue());
    Pivots ipiv(matrix.n);
    magma_int_t status = MAGMA_ERR;
    magma_dgetrf_gpu(matrix.n, matrix.n, a.data(), matrix.n, ipiv.data(), &status);
    if (status == 0) magma_dgetri_gpu(matrix.n, a.data(), matrix.n, ipiv.data(), nullptr, matrix.n, &status);
    EXPECT_EQ(status, 0);
    return a.read();
  };
  const Doubles alone = factors();
  std::array<std::thread, 4> threads;
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int repeat = 0; repeat < 5; ++repeat) EXPECT_EQ(factors(), alone);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

// Threads may then share them.
TEST(HostFactorisations, ReflectorsAreOnlyRead) {
  const Mapping page(sysconf(_SC_PAGESIZE));
  auto* a = reinterpret_cast<double*>(page.data());
  a[0] = -5;
  a[1] = 0.5;
  double tau = 1.6;
  ASSERT_EQ(mprotect(a, sysconf(_SC_PAGESIZE), PROT_READ), 0);
  for (const magma_side_t side : {MagmaLeft, MagmaRight}) {
    for (const magma_math_t math : kMathSettings) {
      const ScopedMath scope(math, nullptr);
      const magma_int_t m = side == MagmaLeft ? 2 : 1;
      Doubles c{3, 4};
      double work = 0;
      EXPECT_EQ(magma_dormqr(side, MagmaTrans, m, 3 - m, 1, a, 2, &tau, c.data(), m, &work, 1, nullptr), 0);
      EXPECT_NEAR(c[0], -5, 1e-14);
      EXPECT_NEAR(c[1], 0, 1e-14);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, FactorisationValues, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
