// An output that shares memory with another operand is refused, and one that only lies among it is not.
#include <array>
#include <numeric>

#include "testing/unit/runtime/fixture.hpp"

namespace pumice::test {
namespace {

class Overlap : public RuntimeTest {
 protected:
  static constexpr magma_int_t kLd = 8;
  using Entries = std::array<double, std::size_t{kLd} * kLd>;

  // Every square block on the diagonal is positive definite.
  static Entries first_entries() {
    Entries entries{};
    std::iota(entries.begin(), entries.end(), 1);
    for (int k = 0; k < kLd; ++k) entries.at(k + (k * kLd)) = 1024;
    return entries;
  }

  double* at(int row, int column) { return &entries_.at(row + (column * kLd)); }
  [[nodiscard]] bool untouched() const { return entries_ == first_entries(); }

  ::testing::AssertionResult refused(magma_int_t argument) {
    if (!untouched()) return ::testing::AssertionFailure() << "it wrote";
    return reported(MAGMA_ERR_ILLEGAL_VALUE, argument);
  }

 private:
  Entries entries_ = first_entries();
};

TEST_F(Overlap, UpdatesRefuseIt) {
  magma_int_t info = 0;
  magma_daxpy(4, 2, at(0, 0), 1, at(3, 0), 1, queue);
  EXPECT_TRUE(refused(5));
  magma_dcopy(4, at(0, 0), 1, at(0, 0), -1, queue);
  EXPECT_TRUE(refused(4));
  magma_dswap(4, at(2, 0), kLd, at(0, 3), 1, queue);
  EXPECT_TRUE(refused(4));
  magmablas_dlacpy(MagmaUpper, 3, 3, at(0, 0), kLd, at(0, 2), kLd, queue);
  EXPECT_TRUE(refused(6));
  magmablas_dgeadd2(3, 3, 1, at(0, 0), kLd, 1, at(2, 2), kLd, queue);
  EXPECT_TRUE(refused(7));
  magmablas_dtranspose(2, 3, at(0, 0), kLd, at(1, 2), kLd, queue);
  EXPECT_TRUE(refused(5));
  magmablas_dlag2s(3, 3, at(0, 0), kLd, reinterpret_cast<float*>(at(0, 0)), 2 * kLd, queue, &info);
  EXPECT_TRUE(refused(5));
  magmablas_dlarfg(4, at(0, 0), at(1, 0), 1, at(3, 0), queue);
  EXPECT_TRUE(refused(5));
}

TEST_F(Overlap, CopymatrixShiftsWithinOneArray) {
  const Entries before = first_entries();
  for (const bool rightwards : {true, false}) {
    std::copy(before.begin(), before.end(), at(0, 0));
    const int from = rightwards ? 0 : 1;
    const int to = 1 - from;
    magma_dcopymatrix(3, 3, at(from, from), kLd, at(to, to), kLd, queue);
    EXPECT_EQ(magma_get_last_error(), MAGMA_SUCCESS);
    for (int j = 0; j < 3; ++j) {
      for (int i = 0; i < 3; ++i) EXPECT_EQ(*at(to + i, to + j), before.at(from + i + ((from + j) * kLd)));
    }
  }
}

TEST_F(Overlap, ProductsAndSolvesRefuseIt) {
  std::array<magma_int_t, 3> pivots{};
  magma_int_t info = 0;
  magma_dgemv(MagmaNoTrans, 3, 2, 1, at(0, 0), kLd, at(0, 7), 1, 0, at(0, 1), 1, queue);
  EXPECT_TRUE(refused(10));
  magma_dger(3, 3, 1, at(0, 7), 1, at(2, 0), kLd, at(0, 0), kLd, queue);
  EXPECT_TRUE(refused(8));
  magma_dtrmv(MagmaLower, MagmaNoTrans, MagmaNonUnit, 3, at(0, 0), kLd, at(0, 2), 1, queue);
  EXPECT_TRUE(refused(7));
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, 3, 1, 2, 1, at(0, 0), kLd, at(0, 7), kLd, 0, at(0, 1), kLd, queue);
  EXPECT_TRUE(refused(12));
  magma_dsyrk(MagmaLower, MagmaNoTrans, 3, 1, 1, at(0, 2), kLd, 0, at(0, 0), kLd, queue);
  EXPECT_TRUE(refused(9));
  magmablas_dgemv_batched_strided(MagmaNoTrans, 2, 2, 1, at(0, 0), kLd, 0, at(0, 6), 1, 0, 0, at(0, 7), 1, 1,
                                  2, queue);
  EXPECT_TRUE(refused(14));
  magmablas_dgemv_batched_strided(MagmaNoTrans, 2, 2, 1, at(0, 0), kLd, 2, at(0, 6), 1, 0, 0, at(3, 1), -1, 2,
                                  2, queue);
  EXPECT_TRUE(refused(12));
  magma_dgesv(3, 1, at(0, 0), kLd, pivots.data(), at(0, 2), kLd, &info);
  EXPECT_TRUE(refused(6));
}

TEST_F(Overlap, StatusFormsRefuseIt) {
  for (const magma_int_t status : {
           magma_dgemv_exact(MagmaNoTrans, 3, 3, 1, at(0, 0), kLd, at(0, 7), 1, 0, at(0, 7), 1, queue),
           magma_dgemv_exact(MagmaTrans, 3, 3, 1, at(0, 0), kLd, at(0, 7), 1, 0, at(2, 2), 1, queue),
           magma_daxpby_ratio(3, 1, nullptr, nullptr, at(0, 0), 1, 1, nullptr, nullptr, at(1, 0), 1, queue),
           magma_dnrm2_batched_strided(3, at(0, 0), kLd, 1, at(2, 2), 3, queue),
           magma_dgesv_accurate(3, 1, at(0, 0), kLd, at(0, 7), kLd, at(1, 7), kLd, nullptr, queue),
       })
    EXPECT_EQ(status, MAGMA_ERR_ILLEGAL_VALUE);
  EXPECT_TRUE(untouched());
}

TEST_F(Overlap, PartsOfOneMatrixAreApart) {
  magma_dswap(kLd, at(0, 0), kLd, at(0, 0), kLd, queue);
  magma_dcopymatrix(3, 3, at(0, 0), kLd, at(0, 0), kLd, queue);
  EXPECT_TRUE(untouched());
  magma_dswap(kLd, at(6, 0), kLd, at(7, 0), kLd, queue);
  EXPECT_EQ(*at(6, 0), 8);
  magma_dgemm(MagmaNoTrans, MagmaNoTrans, 2, 2, 1, -1, at(1, 0), kLd, at(0, 1), kLd, 1, at(1, 1), kLd, queue);
  EXPECT_EQ(*at(2, 1), 11 - (3 * 9));
  // The vector ends on the diagonal, which is not read.
  magma_dtrmv(MagmaLower, MagmaNoTrans, MagmaUnit, 2, at(3, 3), kLd, at(3, 4), 1, queue);
  EXPECT_EQ(*at(4, 4), 1024 + (29 * 36));
  magmablas_dlacpy(MagmaUpper, 2, 2, at(4, 5), kLd, at(5, 4), kLd, queue);
  EXPECT_EQ(*at(5, 4), 45);
}

}  // namespace
}  // namespace pumice::test
