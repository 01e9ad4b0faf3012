// Hermitian matrices on which the vendors' eigensolvers, called directly, go wrong.
#include <array>
#include <cmath>
#include <functional>

#include "testing/routines/placed_trial.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/lapack/fixture.hpp"

namespace pumice::test {
namespace {

class HardEigenproblems : public FactorisationTest {
 protected:
  using EntryAt = std::function<Value(int64_t i, int64_t j)>;

  // The standard problem, and the generalised one with B = I. entry_at gives the triangle `uplo`.
  void expect_solved(Precision precision, magma_int_t n, magma_uplo_t uplo, const EntryAt& entry_at) {
    for (const std::string key : {"zheevd", "zhegvd"}) {
      Arguments a;
      a.precision = precision;
      a.n = n;
      a.uplo = uplo;
      a.jobz = MagmaVec;
      const Trial trial(routine_named(key), a);
      Arrays inputs = trial.make_arrays(0);
      for (int64_t j = 0; j < n; ++j) {
        for (int64_t i = uplo == MagmaLower ? j : 0; i < (uplo == MagmaLower ? n : j + 1); ++i) {
          const Value entry = entry_at(i, j);
          precision.store(inputs[0].data(), i + (j * n), entry);
          if (key == "zhegvd")
            precision.store(inputs[1].data(), i + (j * n), i == j ? Value{1, entry.im} : Value{0});
        }
      }
      const Arrays got = PlacedTrial(trial, inputs, memory(), queue()).run();
      EXPECT_LE(trial.error(got, inputs), trial.tolerance()) << precision.letter << key << " " << n;
    }
  }

  Random random{19};
};

// The kernel matrix exp(-width |x_i - x_j|^2) of normal points has entries of every size, down to 0.
TEST_P(HardEigenproblems, ANarrowKernelMatrix) {
  for (const Precision precision : {Precision::kS, Precision::kD}) {
    const magma_int_t n = precision.is_single() || side() == Side::kCpu ? 200 : 700;
    std::vector<std::array<double, 8>> points(n);
    for (auto& point : points) {
      for (double& x : point)
        x = std::sqrt(-2 * std::log1p(-random.fraction())) * std::cos(2 * M_PI * random.fraction());
    }
    expect_solved(precision, n, MagmaLower, [&](int64_t i, int64_t j) {
      double square = 0;
      for (int k = 0; k < 8; ++k) square += std::pow(points[i][k] - points[j][k], 2);
      return Value{std::exp(-(precision.is_single() ? 30 : 300) * square)};
    });
  }
}

TEST_P(HardEigenproblems, TheIdentityPlusEntriesWhoseSquaresUnderflow) {
  for (const Precision precision : kPrecisions) {
    const auto tiny = [&] {
      return std::ldexp((2 * random.fraction()) - 1, precision.is_single() ? -70 : -530);
    };
    for (const magma_int_t n : {20, side() == Side::kCpu ? 40 : 200}) {
      expect_solved(precision, n, n == 20 ? MagmaUpper : MagmaLower,
                    [&](int64_t i, int64_t j) { return i == j ? Value{1} : Value{tiny(), tiny()}; });
    }
  }
}

// LAPACK rescales so large a matrix, and then reads them.
TEST_P(HardEigenproblems, TheImaginaryPartsOfTheDiagonalAreIgnored) {
  for (const Precision precision : {Precision::kC, Precision::kZ}) {
    const double scale = precision.is_single() ? 1e16 : 1e150;
    for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
      expect_solved(precision, 26, uplo, [&](int64_t i, int64_t j) {
        return i == j ? Value{2 * scale, kNan} : Value{std::abs(i - j) == 1 ? scale : 0};
      });
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, HardEigenproblems, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test
