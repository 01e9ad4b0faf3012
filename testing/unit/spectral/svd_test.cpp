// The SVD, gelsd and the spectral batches, on hard input. routine_test.cpp has their options and bad
// arguments.
#include <algorithm>
#include <cmath>
#include <map>

#include "testing/routines/placed_trial.hpp"
#include "testing/unit/spectral/matrices.hpp"
#include "testing/unit/support/float_mode.hpp"
#include "testing/unit/updates/fixture.hpp"

namespace pumice::test::svd {
namespace {

Trial trial_of(const char* key, Precision precision, magma_int_t m, magma_int_t n, magma_int_t batch = 1,
               OptionValues options = {}) {
  Arguments a{options, precision, m, n, std::min(m, n)};
  a.batch = batch;
  return {routine_named(key), a};
}

// Overwrites one member of an array with the corner of `entries`, whose columns are `ld` long, times
// 2^exponent.
void set(const Trial& trial, Arrays& arrays, size_t array, int64_t member, const Entries& entries, int64_t ld,
         int exponent = 0) {
  const Shape& shape = trial.shapes()[array];
  for (int64_t j = 0; j < shape.columns; ++j) {
    for (int64_t i = 0; i < shape.rows; ++i) {
      const std::complex<double> entry = entries[i + (j * ld)];
      shape.precision.store(arrays[array].data(), (member * shape.stride) + i + (j * shape.ld),
                            {std::ldexp(entry.real(), exponent), std::ldexp(entry.imag(), exponent)});
    }
  }
}

WideMatrix get(const Trial& trial, Arrays arrays, size_t array, int64_t member = 0) {
  const Shape& shape = trial.shapes()[array];
  Places places(arrays.size());
  places[array] = trial.place(array, arrays[array].data()).at(member * shape.stride, shape.precision);
  return Widened{trial.shapes(), places}[array];
}

Bytes bytes_of(const Trial& trial, const Arrays& arrays, size_t array, int64_t member) {
  const Shape& shape = trial.shapes()[array];
  const auto first = arrays[array].begin() + (member * shape.stride * shape.entry_bytes());
  return {first, first + (shape.entries() * shape.entry_bytes())};
}

void expect_sign_rule(const WideMatrix& vectors, magma_int_t first = 0) {
  for (magma_int_t j = first; j < vectors.columns(); ++j) {
    const auto* column = &vectors(0, j);
    const auto peak = *std::max_element(column, column + vectors.rows(),
                                        [](auto x, auto y) { return std::abs(x) < std::abs(y); });
    ASSERT_TRUE(peak.real() > 0 && peak.imag() == 0) << "column " << j << " has " << peak;
  }
}

class Svd : public UpdateTest {
 protected:
  [[nodiscard]] Arrays run(const Trial& trial, const Arrays& inputs) const {
    // Left to itself, a small single call would take the CPU.
    const Route route{"", memory(), side() == Side::kGpu ? MagmaRouteGPU : MagmaRouteAuto, best_isa(), 1};
    const ScopedRoute scope(route, queue());
    return PlacedTrial(trial, inputs, memory(), queue()).run();
  }

  Arrays checked(const Trial& trial, const Arrays& inputs) const {  // NOLINT(modernize-use-nodiscard)
    SCOPED_TRACE(trial.text());
    Arrays got = run(trial, inputs);
    EXPECT_LE(trial.error(got, inputs), trial.tolerance());
    EXPECT_TRUE(side() == Side::kCpu || got == PlacedTrial(trial, inputs, Memory::kHost, queue()).run());
    return got;
  }

  Random random_{21};
};

TEST_P(Svd, HardMatricesAtAnyScale) {
  const std::array<Size, 5> small{{{2, 2}, {21, 21}, {40, 13}, {26, 31}, {64, 64}}};
  const std::array<Size, 3> large{{{130, 130}, {129, 140}, {220, 77}}};
  size_t turn = 0;
  for (const MatrixKind& kind : hermitian_kinds()) {
    for (const Precision precision : kPrecisions) {
      SCOPED_TRACE(kind.name);
      const int exponent = random_.pick(extreme_exponents(precision));
      const Size size = ++turn % 3 == 0 ? random_.pick(large) : random_.pick(small);
      const magma_int_t order = std::max(size.m, size.n);
      Entries entries = kind.make(order, precision, random_);
      // Half of a tridiagonal matrix goes straight to the iteration.
      for (int64_t j = 0; j < order && turn % 5 == 0; ++j)
        std::fill_n(entries.begin() + (j * order) + j + 1, order - j - 1, 0);
      const Trial trial = trial_of("zgesdd", precision, size.m, size.n);
      Arrays inputs = trial.make_arrays(1);
      set(trial, inputs, 0, 0, entries, order, exponent);
      expect_sign_rule(get(trial, checked(trial, inputs), 3).adjoint());
    }
  }
}

TEST_P(Svd, BatchesOfHardEigenproblems) {
  const auto count = static_cast<magma_int_t>(hermitian_kinds().size());
  for (const Precision precision : kPrecisions) {
    for (const magma_int_t n : {2, 3, 26, 42}) {
      const Trial trial = trial_of("zheevd_batched", precision, n, n, count);
      Arrays inputs = trial.make_arrays(1);
      for (magma_int_t k = 0; k < count; ++k)
        set(trial, inputs, 0, k, hermitian_kinds()[k].make(n, precision, random_), n,
            random_.pick(extreme_exponents(precision)) * 9 / 10);
      const Arrays got = checked(trial, inputs);
      for (magma_int_t k = 0; k < count; ++k) expect_sign_rule(get(trial, got, 0, k));
    }
  }
}

// PUMICE_FUZZ_ROUNDS asks for a longer run.
TEST_P(Svd, ExponentPatterns) {
  const char* asked = std::getenv("PUMICE_FUZZ_ROUNDS");
  for (int round = 0; round < (asked != nullptr ? std::stoi(asked) : 32) && !HasFailure(); ++round) {
    SCOPED_TRACE(round);
    const Precision precision = kPrecisions.at(round % 4);
    const bool is_large = round / 4 % 4 == 3;
    const magma_int_t m = is_large ? random_.between(129, 150) : random_.between(1, 30);
    const magma_int_t n = is_large ? random_.between(128, 150) : random_.between(1, 30);
    for (const char* key : {"zgesvj_batched", "zheevd_batched", "zgeqrf_batched"}) {
      const Trial trial = trial_of(key, precision, m, n, is_large ? 1 : 8);
      const Shape& shape = trial.shapes()[0];
      Arrays inputs = trial.make_arrays(1);
      for (int64_t k = 0; k < shape.count; ++k) {
        const Entries entries = with_exponent_pattern(shape.rows, shape.columns, precision, random_);
        // Only the SVD's residual allows for results that are all subnormal.
        set(trial, inputs, 0, k, entries, shape.rows,
            trial.routine().takes("jobu") ? 0 : 2 * precision.digits);
      }
      checked(trial, inputs);
      if (is_large) break;
    }
  }
}

TEST_P(Svd, AJobChangesNoBitOfWhatItGives) {
  for (const auto& [m, n, k] : {Size{9, 5}, Size{5, 9}, Size{140, 131}, Size{70, 250}}) {
    const auto solve = [&, m = m, n = n](magma_vec_t jobu, magma_vec_t jobvt) {
      OptionValues options;
      std::tie(options.jobu, options.jobvt) = std::pair(jobu, jobvt);
      const Trial trial = trial_of("zgesvd", Precision::kC, m, n, 1, options);
      const Arrays got = run(trial, trial.make_arrays(1));
      return std::array{get(trial, got, 1), get(trial, got, jobu == MagmaOverwriteVec ? 0 : 2),
                        get(trial, got, jobvt == MagmaOverwriteVec ? 0 : 3)};
    };
    const auto all = solve(MagmaAllVec, MagmaAllVec);
    expect_sign_rule(all[1], std::min(m, n));
    expect_sign_rule(all[2].adjoint());
    for (const auto& [jobu, jobvt] : {std::pair{MagmaNoVec, MagmaNoVec},
                                      {MagmaSomeVec, MagmaNoVec},
                                      {MagmaNoVec, MagmaOverwriteVec},
                                      {MagmaOverwriteVec, MagmaSomeVec}}) {
      const auto some = solve(jobu, jobvt);
      const magma_int_t order = std::min(m, n);
      EXPECT_EQ((some[0] - all[0]).norm(), 0);
      EXPECT_TRUE(jobu == MagmaNoVec || (some[1].corner(m, order) - all[1].corner(m, order)).norm() == 0);
      EXPECT_TRUE(jobvt == MagmaNoVec || (some[2].corner(order, n) - all[2].corner(order, n)).norm() == 0);
    }
  }
}

// With a neighbour that is not finite.
TEST_P(Svd, AMemberHasTheSingleCallsBits) {
  for (const auto& [batched, single] : {std::pair{"zgesvj_batched", "zgesdd"},
                                        {"zheevd_batched", "zheevd"},
                                        {"zgeqrf_batched", "zgeqrf"},
                                        {"zungqr_batched", "zungqr2"}}) {
    for (const magma_int_t n : {1, 3, 16, 33, 65, 128, 129}) {
      const Precision precision = kPrecisions.at(random_.below(4));
      const Trial batch = trial_of(batched, precision, n, n, 3);
      const Trial alone = trial_of(single, precision, n, n);
      SCOPED_TRACE(batch.text());
      Arrays inputs = batch.make_arrays(n);
      precision.store(inputs[0].data(), n - 1, {n % 2 == 0 ? kNan : kInf});
      Arrays own = alone.make_arrays(1);
      for (const size_t array : {0, 1}) own[array] = bytes_of(batch, inputs, array, 2);
      const Arrays got = run(batch, inputs);
      const Arrays want = run(alone, own);
      const bool is_svd = batch.routine().takes("jobu");
      EXPECT_TRUE(bytes_of(batch, got, 1, 2) == want[1]);
      EXPECT_TRUE(bytes_of(batch, got, is_svd ? 2 : 0, 2) == want[is_svd ? 2 : 0]);
      EXPECT_TRUE(!is_svd || (get(batch, got, 3, 2) - get(alone, want, 3).adjoint()).norm() == 0);
      const auto* infos = reinterpret_cast<const magma_int_t*>(got.back().data());
      const bool iterates = is_svd || batch.routine().takes("jobz");
      EXPECT_EQ(std::vector(infos, infos + 3), (std::vector<magma_int_t>{iterates ? 1 : 0, 0, 0}));
      for (magma_int_t j = 0; j < n && iterates; ++j)
        ASSERT_TRUE(std::isnan(precision.real().load(got[1].data(), j).re));
    }
  }
}

// A release that changes one of these says so in docs/guide/upgrading.md.
TEST_P(Svd, StoredDigestsOnEveryRoute) {
  struct Case {
    const char* key;
    Size size;
    std::array<uint32_t, 4> digests;
  };
  const std::vector<Case> cases{
      {"zgesdd", {150, 131}, {0xeb31146a, 0x23d78e75, 0x371584b7, 0xe12f129d}},
      {"zgesdd", {40, 700}, {0xe58c34df, 0xc773d3ec, 0x53606d25, 0x3fcc1776}},
      {"zgelsd", {180, 130}, {0xee4158c4, 0xf36a27f4, 0x3cba275b, 0x64b2b58d}},
      {"zgesvj_batched", {23, 17}, {0x708a6b4b, 0xe3aab0e1, 0xa5bdf2c7, 0xa1a7ddbe}},
      {"zheevd_batched", {23, 23}, {0x49a01ca4, 0xc83f66b8, 0xfbbd015a, 0x9560f913}},
      {"zgeqrf_batched", {23, 17}, {0xb7c56faf, 0x3ea09299, 0xc42b46ff, 0xba071b0d}},
      {"zungqr_batched", {23, 17}, {0xa48a4bbe, 0x8b561b08, 0xcdd07fba, 0xbfaed389}}};
  for (const Case& each : cases) {
    for (const Precision precision : kPrecisions) {
      const Trial trial = trial_of(each.key, precision, each.size.m, each.size.n, 5);
      Arrays inputs;
      for (const Shape& shape : trial.shapes()) inputs.push_back(make_array(shape, inputs.size()));
      for (const Route& route : routes(side())) {
        // The plain kernels emulate each FMA where the host has none.
        if (route.isa == Isa::kGeneric && trial.arguments().batch == 1 &&
            (precision.letter != 'd' || route.threads > 1))
          continue;
        const ScopedRoute scope(route, queue());
        const PlacedTrial placed(trial, inputs, route.memory, queue());
        set_float_mode({route.threads == 1 ? FE_UPWARD : FE_TONEAREST, route.threads == 1});
        const magma_int_t info = placed.call();
        set_float_mode({});
        uint64_t digest = info;
        for (const Bytes& array : placed.read()) {
          if (array.size() == sizeof(magma_int_t) * trial.arguments().batch) continue;
          for (const std::byte byte : array) digest = split_mix(digest + static_cast<uint64_t>(byte));
        }
        EXPECT_EQ(static_cast<uint32_t>(digest), each.digests.at(precision.element))
            << trial.text() << " on " << route.name;
      }
    }
  }
}

class Gelsd : public UpdateTest {
 protected:
  // Returns B.
  std::vector<double> solve(magma_int_t m, magma_int_t n, const std::vector<double>& a,
                            const std::vector<double>& b, double rcond, magma_int_t rank,
                            magma_int_t info = 0) {
    const magma_int_t ldb = std::max(m, n);
    const Buffer<double> left = place(a);
    const Buffer<double> right = place(b);
    magma_int_t found = -1;
    values_.assign(std::min(m, n), 0);
    EXPECT_EQ(magma_dgelsd(m, n, static_cast<magma_int_t>(b.size()) / ldb, left.data(), m, right.data(), ldb,
                           values_.data(), rcond, &found, nullptr),
              info);
    EXPECT_EQ(found, rank);
    return right.read();
  }

  std::vector<double> values_;
};

TEST_P(Gelsd, GivesTheLeastNormAtAnyScale) {
  for (const double of_a : {1.0, 0x1p1019, 0x1p-1060}) {
    const double of_other = of_a == 1 ? 0x1p-1000 : of_a;
    std::vector<double> a{1, 2, 4, 3, 6, 12};
    for (double& entry : a) entry *= of_a;
    const std::vector<double> x =
        solve(3, 2, a, {of_a, 2 * of_a, 4 * of_a, of_other, 2 * of_other, 4 * of_other}, -1, 1);
    EXPECT_NEAR(x[0], 0.1, 1e-15);
    EXPECT_NEAR(x[1], 0.3, 1e-15);
    EXPECT_NEAR(x[4] / (of_other / of_a), 0.3, 1e-15);
  }
}

TEST_P(Gelsd, CutsAtRcondAndLeavesTheResidual) {
  const std::vector<double> a{4, 0, 0, 0, 0x1p-8, 0};
  EXPECT_EQ(solve(3, 2, a, {4, 1, 7}, 0x1p-11, 2), (std::vector<double>{1, 256, 7}));
  EXPECT_EQ(values_, (std::vector<double>{4, 0x1p-8}));
  EXPECT_EQ(solve(3, 2, a, {4, 1, 7}, 0x1p-10, 1), (std::vector<double>{1, 0, 7}));
  EXPECT_EQ(solve(1, 2, {0, 0}, {5, 6}, -1, 0), (std::vector<double>{0, 0}));
  EXPECT_TRUE(std::isnan(solve(1, 2, {1, kInf}, {5, 6}, -1, 0, 1)[1]) && std::isnan(values_[0]));
}

// Every row is one of three, so x is the same in each third of the unknowns.
TEST_P(Gelsd, FindsTheRankOfALargeMatrix) {
  for (const auto& [m, n, k] : {Size{150, 135}, Size{135, 150}}) {
    std::vector<double> a(static_cast<size_t>(m) * n);
    std::vector<double> b(std::max(m, n));
    for (magma_int_t i = 0; i < m; ++i) {
      b[i] = (i % 3) + 1;
      for (magma_int_t j = i % 3; j < n; j += 3) a[i + (static_cast<size_t>(j) * m)] = 1;
    }
    const std::vector<double> x = solve(m, n, a, b, 1e-13, 3);
    for (magma_int_t j = 0; j < n; ++j) EXPECT_NEAR(x[j], ((j % 3) + 1) * 3.0 / n, 1e-14);
  }
}

TEST(SvdWorkspace, AQueryAsksForOneEntry) {
  const Library library;
  double work = 0;
  EXPECT_EQ(magma_dgesvd(MagmaSomeVec, MagmaSomeVec, 900, 70, nullptr, 900, nullptr, nullptr, 900, nullptr,
                         70, &work, -1, nullptr),
            0);
  EXPECT_EQ(work, 1);
  for (const auto block_size :
       {magma_get_sgesvd_nb, magma_get_dgesvd_nb, magma_get_cgesvd_nb, magma_get_zgesvd_nb})
    EXPECT_GT(block_size(900, 70), 0);
}

INSTANTIATE_TEST_SUITE_P(, Svd, both_sides(), name_by_side);
INSTANTIATE_TEST_SUITE_P(, Gelsd, both_sides(), name_by_side);

}  // namespace
}  // namespace pumice::test::svd
