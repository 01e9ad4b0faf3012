// lange, lansy, lanhe and lantr against the oracle. In every matrix the padding, the unused triangle, a unit
// diagonal and the imaginary part of a Hermitian diagonal are NaN.
#include <algorithm>
#include <cmath>

#include "testing/unit/support/checker.hpp"
#include "testing/unit/support/matrix_problem.hpp"

namespace pumice::test {
namespace {

using MatrixNorm = ReductionTest;
INSTANTIATE_TEST_SUITE_P(, MatrixNorm, precisions_and_sides(), name_of_parameters);

using Size = std::pair<int64_t, int64_t>;

constexpr std::array kSummedNorms{MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm};

// No padding, padding to whole vector registers, or padding that shifts each column's alignment.
int64_t random_lda(int64_t m, Random& random) {
  const int64_t padded = (m + 4) / 4 * 4;
  return random.pick(std::array{m, m, padded, padded + 1});
}

int random_misalignment(Random& random) { return random.below(3) == 0 ? random.between(1, 3) : 0; }

// Uniform entries half the time, because only they are sure to show one that is dropped or counted twice.
Problem any_problem(const Precision& precision, Reduction shape, Random& random) {
  const Kind kind = random.below(2) == 0 ? kind_named("uniform") : random.pick(kinds(Term::kAbsolute));
  shape.norm = random.pick(kSummedNorms);
  return random_matrix_problem(precision, shape, kind, random, random_misalignment(random));
}

TEST_P(MatrixNorm, ShapesAroundEveryTileBorder) {
  constexpr std::array kSides{1,  2,  3,   4,   5,   7,   8,   9,   15,  16,  17,   31,   32,   33,  63,
                              64, 65, 127, 128, 129, 255, 256, 257, 511, 513, 1023, 1025, 2049, 4097};
  const int most_entries = side() == Side::kGpu ? 70000 : 4500;
  std::vector<Recipe> recipes;
  for (const int m : kSides) {
    for (const int n : kSides) {
      if (m * n > most_entries) continue;
      const std::vector<Reduction> shapes = structures(precision(), m, n, random_lda(m, random()));
      for (const Reduction& shape :
           {shapes[0], shapes[1 + random().below(static_cast<int64_t>(shapes.size()) - 1)]}) {
        recipes.emplace_back([shape](Random& seeded) { return any_problem(precision(), shape, seeded); });
      }
    }
  }
  check(recipes);
}

TEST_P(MatrixNorm, EveryStructureAtEverySmallOrder) {
  std::vector<int64_t> orders{47, 48, 63, 64, 65, 96, 127, 128, 129};
  for (int64_t n = 1; n <= 35; ++n) orders.push_back(n);
  if (side() == Side::kGpu) orders.insert(orders.end(), {191, 255, 256, 257, 511, 513});
  std::vector<Recipe> recipes;
  for (const int64_t n : orders) {
    for (const Reduction& shape : structures(precision(), n, n, random_lda(n, random()))) {
      recipes.emplace_back([shape](Random& seeded) { return any_problem(precision(), shape, seeded); });
    }
  }
  check(recipes);
}

TEST_P(MatrixNorm, EveryKindOfInput) {
  for (const Kind& kind : kinds(Term::kAbsolute)) {
    for (const magma_norm_t norm : kSummedNorms) {
      if (!kind.is_steered() && norm != MagmaOneNorm) continue;
      for (const auto& [m, n] : {Size{3, 150}, {150, 3}, {6, 6}, {41, 41}}) {
        for (Reduction shape : structures(precision(), m, n, random_lda(m, random()))) {
          if (shape.op != kLange && random().below(shape.op == kLantr ? 4 : 2) != 0) continue;
          shape.norm = norm;
          check(random_matrix_problem(precision(), shape, kind, random(), random_misalignment(random())));
        }
      }
    }
  }
}

// Square, tall, wide and triangular matrices of about this many entries.
std::vector<Reduction> shape_classes(int64_t entries, Random& random) {
  const auto order = static_cast<int64_t>(std::sqrt(entries)) / 4 * 4;
  const auto shape = [](Op op, int64_t m, int64_t n, int64_t lda, magma_uplo_t uplo = MagmaFull,
                        magma_diag_t diag = MagmaNonUnit) {
    return matrix_norm(op, MagmaFrobeniusNorm, m, n, lda, uplo, diag);
  };
  const auto general = [&](int64_t m, int64_t n) { return shape(kLange, m, n, random_lda(m, random)); };
  return {shape(kLange, order, order, order),
          shape(kLange, order + 1, order - 3, order + 3),
          shape(kLange, 4, entries / 4, 4),
          general(7, entries / 7),
          general(64, entries / 64),
          general(entries / 4, 4),
          general((entries / 63) | 1, 63),
          shape(kLansy, order, order, order, MagmaLower),
          shape(kLanhe, order + 1, order + 1, order + 3, MagmaUpper),
          shape(kLantr, order + 1, order - 3, order + 4, MagmaLower),
          shape(kLantr, order, order, order, MagmaUpper, MagmaUnit),
          shape(kLantr, entries / 9, 9, entries / 9, MagmaLower, MagmaUnit),
          shape(kLantr, 9, entries / 9, 9, MagmaUpper)};
}

// Each shape with ordinary, huge and tiny entries, and with a tie and two near ties in each summed norm.
void add_recipes(const Precision& precision, int64_t entries, Random& random,
                 std::vector<std::function<Problem(Random&)>>& recipes) {
  for (Reduction shape : shape_classes(entries, random)) {
    const auto add = [&](const char* kind) {
      recipes.emplace_back([precision, shape, kind](Random& seeded) {
        return random_matrix_problem(precision, shape, kind_named(kind), seeded, random_misalignment(seeded));
      });
    };
    for (const char* kind : {"uniform", "huge", "tiny"}) add(kind);
    for (const magma_norm_t norm : kSummedNorms) {
      shape.norm = norm;
      const bool up = random.below(2) == 0;
      add("tie");
      add(up ? "wide-above" : "wide-below");
      add(random.pick(up ? std::array{"huge-below", "tiny-below"} : std::array{"huge-above", "tiny-above"}));
    }
  }
}

TEST_P(MatrixNorm, EveryShapeClassOnManyThreadsOrBlocks) {
  std::vector<Recipe> recipes;
  add_recipes(precision(), threaded_elements(precision()), random(), recipes);
  check(recipes);
}

using HugeMatrixNorm = ReductionTest;
INSTANTIATE_TEST_SUITE_P(, HugeMatrixNorm, precisions_on({Side::kGpu}), name_of_parameters);

TEST_P(HugeMatrixNorm, EveryShapeClassOnAFullGrid) {
  std::vector<Recipe> recipes;
  add_recipes(precision(), (precision().is_single() ? 2400000 : 2000000) / precision().parts, random(),
              recipes);
  check(recipes);
}

// Every line holds the same numbers, rotated, so all tie. Then one line gains an ulp in one entry.
Problem rival_lines(const Precision& precision, Size size, magma_norm_t norm, const Kind& kind,
                    Random& random) {
  const auto [m, n] = size;
  const bool rows = norm == MagmaInfNorm;
  const int64_t length = rows ? n : m;
  const Precision& real = precision.real();
  Reals numbers = make_vectors(real, kind, Term::kAbsolute, length, random).x;
  for (double& number : numbers) number = std::abs(number);
  const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
  const int64_t raised = (random.below(3) == 0 ? most : least) - numbers.begin();
  const int64_t winner = random.pick(border_positions(rows ? m : n, 6, random));
  Matrix matrix(precision, matrix_norm(kLange, norm, m, n, random_lda(m, random)));
  matrix.fill({0});
  for (int64_t j = 0; j < n; ++j) {
    for (int64_t i = 0; i < m; ++i) {
      const int64_t k = (i + j) % length;
      const bool raise = k == raised && (rows ? i : j) == winner;
      matrix.at(i, j, static_cast<int>(i % precision.parts)) =
          numbers[k] + (raise ? precision.ulp(numbers[k]) : 0);
    }
  }
  return matrix.problem(std::string("rival lines, ") + kind.name);
}

TEST_P(MatrixNorm, LinesWhoseSumsDifferInTheLastBitOrLess) {
  std::vector<Size> sizes{{2, 2}, {5, 40}, {40, 5}, {70, 66}, {190, 190}};
  if (side() == Side::kGpu) sizes.insert(sizes.end(), {{900, 700}, {6, 70000}, {70000, 6}});
  std::vector<Recipe> recipes;
  for (const Size& size : sizes) {
    for (const magma_norm_t norm : {MagmaOneNorm, MagmaInfNorm}) {
      for (const char* kind : {"constant", "uniform", "tie", "integers-tie", "wide-tie", "wide-below"}) {
        recipes.emplace_back(
            [=](Random& seeded) { return rival_lines(precision(), size, norm, kind_named(kind), seeded); });
      }
    }
  }
  check(recipes);
}

// The CPU rules out most long rows by plain sums. Those drop all but the first entry of the largest row here.
TEST_P(MatrixNorm, TheLargestRowWinsAlthoughItsPlainSumIsNotTheLargest) {
  if (precision().is_complex()) return;
  constexpr int64_t kColumns = 259;
  for (const auto& [m, largest, rival] : {std::array{531, 530, 3}, {531, 0, 1}, {1600, 1100, 40}}) {
    Matrix matrix(precision(), matrix_norm(kLange, MagmaInfNorm, m, kColumns, random_lda(m, random())));
    matrix.fill(kind_named("uniform"), random());
    check(matrix.problem("uniform"));
    for (int64_t j = 0; j < kColumns; ++j) {
      matrix.at(largest, j) = j == 0 ? 0x1p20 : -0x1p-34;
      matrix.at(rival, j) = j == 0 ? 0x1p20 : (j == 1 ? 0x1p-30 : 0);
    }
    check(matrix.problem("a row of small entries"));
    matrix.at(m - 20, kColumns - 1) = kNan;
    check(matrix.problem("a NaN in another row"));
  }
}

// Each line of a circulant matrix has the same sum, so every one of them is a candidate for the exact pass.
TEST_P(MatrixNorm, SymmetricMatricesWhoseLinesAllTie) {
  const Precision& real = precision().real();
  for (const int64_t n : {9, 70, side() == Side::kGpu ? 600 : 150}) {
    for (const char* kind : {"constant", "tie", "wide-above", "wide-below"}) {
      const Reals numbers = make_vectors(real, kind_named(kind), Term::kAbsolute, n, random()).x;
      const Op op = random().pick(std::array{kLansy, kLanhe});
      Matrix matrix(precision(), matrix_norm(op, MagmaOneNorm, n, n, n,
                                             random().pick(std::array{MagmaLower, MagmaUpper})));
      matrix.fill({0});
      for (int64_t k = 0; k < n * n; ++k) {
        if (matrix.used_parts(k % n, k / n) > 0) matrix.at(k % n, k / n) = numbers[((k % n) + (k / n)) % n];
      }
      check(matrix.problem_of_all_norms(std::string("circulant, ") + kind));
    }
  }
}

TEST_P(MatrixNorm, TheOneNormIsTheInfinityNormOfTheTranspose) {
  for (const Kind& kind : core_kinds(Term::kAbsolute)) {
    for (const auto& [m, n] : {Size{5, 300}, {300, 5}, {67, 45}}) {
      Matrix matrix(precision(), matrix_norm(kLange, MagmaOneNorm, m, n, m));
      matrix.fill_and_steer(kind, random());
      Matrix transpose(precision(), matrix_norm(kLange, MagmaInfNorm, n, m, n));
      for (int64_t k = 0; k < m * n; ++k)
        std::copy_n(&matrix.at(k % m, k / m), precision().parts, &transpose.at(k / m, k % m));
      const Problem problem = matrix.problem(kind.name);
      check(problem);
      check_is(transpose.problem(kind.name), problem.wanted[0][0]);
    }
  }
}

class MatrixSpecialValues : public ReductionTest {
 protected:
  void check_entry(const Problem& problem, const Placed& placed, const Matrix& matrix, int64_t i, int64_t j) {
    if (matrix.used_parts(i, j) == 0) return;
    const int64_t real =
        ((i + (j * problem.calls[0].lda)) * precision().parts) + random().below(matrix.used_parts(i, j));
    const std::string where = " at (" + std::to_string(i) + ", " + std::to_string(j) + ")";
    placed.set(real, kNan);
    for (const Reduction& call : problem.calls)
      check_placed(call, placed.operands(), {{kNan}}, "NaN" + where);
    placed.set(real, -kInf);
    check_placed(random().pick(problem.calls), placed.operands(), {{kInf}}, "Inf" + where);
    placed.set(real, -0x1p100);
    check_placed(problem.calls[0], placed.operands(), {{0x1p100}}, "the largest entry" + where);
    placed.restore(real);
  }

  void check_entries(Size size, int64_t most_each_way) {
    const auto [m, n] = size;
    for (const Reduction& shape : structures(precision(), m, n, random_lda(m, random()))) {
      Matrix matrix(precision(), shape, random_misalignment(random()));
      matrix.fill(kind_named("uniform"), random());
      const Problem problem = matrix.problem_of_all_norms("uniform");
      const std::vector<int64_t> rows = border_positions(shape.m, most_each_way, random());
      const std::vector<int64_t> columns = border_positions(shape.n, most_each_way, random());
      on_main_routes(problem, [&](const Placed& placed) {
        for (const int64_t i : rows) {
          for (const int64_t j : columns) check_entry(problem, placed, matrix, i, j);
        }
      });
    }
  }
};
INSTANTIATE_TEST_SUITE_P(, MatrixSpecialValues, precisions_and_sides(), name_of_parameters);

TEST_P(MatrixSpecialValues, EveryUsedEntryOfASmallMatrixShows) {
  for (const Size& size : {Size{6, 6}, {3, 5}, {5, 3}}) check_entries(size, 6);
}

TEST_P(MatrixSpecialValues, EntriesAtTileBordersShow) {
  for (const Size& size : {Size{67, 67}, {5, 600}, {600, 5}}) check_entries(size, 4);
  check_entries(side() == Side::kGpu ? Size{530, 530} : Size{260, 260}, side() == Side::kGpu ? 4 : 2);
}

}  // namespace
}  // namespace pumice::test
