#include "testing/unit/support/matrix_problem.hpp"

#include <algorithm>
#include <cmath>

#include "magmablas/rounding/modulus.hpp"
#include "testing/oracle/exact_sum.hpp"

namespace pumice::test {
namespace {

// Drawing every entry of a large matrix takes longer than checking it. The period is prime, so that no two
// columns or rows near each other are alike.
constexpr int64_t kLongestDraw = 262139;

}  // namespace

double modulus_in(const Precision& precision, double re, double im) {
  if (precision.is_single()) return modulus(Complex<float>{static_cast<float>(re), static_cast<float>(im)});
  return modulus(Complex<double>{re, im});
}

Matrix::Matrix(const Precision& precision, const Reduction& shape, int misalignment)
    : precision_(precision),
      shape_(shape),
      storage_(Storage::spanning(
          precision, 0, std::max<int64_t>(((shape.n - 1) * shape.lda) + shape.m - 1, 0), misalignment)) {}

int Matrix::used_parts(int64_t i, int64_t j) const {
  if (shape_.op == kLange) return precision_.parts;
  if (i != j) return (i < j) == (shape_.uplo == MagmaUpper) ? precision_.parts : 0;
  if (shape_.diag == MagmaUnit) return 0;
  return shape_.op == kLanhe ? 1 : precision_.parts;
}

void Matrix::fill(const Reals& values) {
  size_t next = 0;
  for (int64_t j = 0; j < shape_.n; ++j) {
    for (int64_t i = 0; i < shape_.m; ++i) {
      for (int part = used_parts(i, j) - 1; part >= 0; --part) {
        if (next == values.size()) next = 0;
        at(i, j, part) = values[next++];
      }
    }
  }
}

void Matrix::fill(const Kind& kind, Random& random) {
  const int64_t reals = shape_.m * shape_.n * precision_.parts;
  const bool ordered = kind.pattern == InputKind::kRising || kind.pattern == InputKind::kFalling;
  const Term term = shape_.norm == MagmaFrobeniusNorm ? Term::kSquare : Term::kAbsolute;
  fill(draw(precision_, kind, term, ordered ? reals : std::min(reals, kLongestDraw),
            4 * std::max(shape_.m, shape_.n), random)
           .x);
}

void Matrix::fill_and_steer(const Kind& kind, Random& random) {
  fill(kind, random);
  if (!kind.is_steered() || shape_.norm == MagmaMaxNorm) return;
  if (shape_.norm == MagmaFrobeniusNorm) {
    steer_frobenius(kind.goal, random);
  } else {
    steer_line(kind.goal, random);
  }
}

void Matrix::clear(const std::vector<Cell>& cells) {
  for (const auto [i, j] : cells) std::fill_n(&at(i, j), used_parts(i, j), 0);
}

// Each term goes in one part of a cleared entry, so it is also that entry's modulus.
void Matrix::plant(const std::vector<Cell>& cells, const std::vector<Factors>& terms, Random& random) {
  for (size_t k = 0; k < terms.size(); ++k) {
    const auto [i, j] = cells[k];
    const int part = random.between(0, used_parts(i, j) - 1);
    at(i, j, part) = random.sign() * terms[k].x;
  }
}

void Matrix::steer_frobenius(Goal goal, Random& random) {
  // Only the diagonal of a mirrored matrix counts once.
  const bool mirrored = is_mirrored(shape_.op);
  const int64_t places = mirrored ? shape_.n : shape_.m * shape_.n;
  std::vector<Cell> cells;
  for (const int64_t place : distinct_positions(steering_slots(places), places, random)) {
    const Cell cell = mirrored ? Cell{place, place} : Cell{place % shape_.m, place / shape_.m};
    if (used_parts(cell.i, cell.j) > 0) cells.push_back(cell);
  }
  clear(cells);
  oracle::ExactSum& sum = oracle::cleared_sum();
  for (int64_t j = 0; j < shape_.n; ++j) {
    for (int64_t i = 0; i < shape_.m; ++i) {
      if (i == j && shape_.diag == MagmaUnit) sum.add(1);
      const double weight = mirrored && i != j ? 2 : 1;
      for (int part = 0; part < used_parts(i, j); ++part)
        sum.add_product(weight * at(i, j, part), at(i, j, part));
    }
  }
  plant(cells, steer(precision_, Term::kSquare, sum.value(), goal, static_cast<int64_t>(cells.size())),
        random);
}

void Matrix::steer_line(Goal goal, Random& random) {
  const bool is_row = shape_.norm == MagmaInfNorm;
  const int64_t length = is_row ? shape_.n : shape_.m;
  // Lines of a trapezoid that miss the diagonal may be empty.
  const int64_t lines = is_row ? shape_.m : shape_.n;
  const bool all_lines_used = shape_.op != kLantr || is_row == (shape_.uplo == MagmaLower);
  const int64_t line = random.below(all_lines_used ? lines : std::min(lines, length));
  std::vector<Cell> used;
  for (int64_t k = 0; k < length; ++k) {
    Cell cell = is_row ? Cell{line, k} : Cell{k, line};
    if (is_mirrored(shape_.op) && used_parts(cell.i, cell.j) == 0) std::swap(cell.i, cell.j);
    if (used_parts(cell.i, cell.j) > 0) used.push_back(cell);
  }
  if (used.empty()) return;

  // Two large entries lift the line above the rest, even above the mirrored lines that each get one of them.
  double largest = 0;
  for (const double real : storage_.reals) largest = std::max(largest, std::abs(real));
  const auto size = static_cast<int64_t>(used.size());
  const int64_t lifts = std::min<int64_t>(size > 4 ? 2 : 1, size);
  std::vector<Cell> slots;
  for (const int64_t k : distinct_positions(std::min(size, lifts + steering_slots(size)), size, random))
    slots.push_back(used[k]);
  clear(slots);
  for (int64_t k = 0; k < lifts; ++k, slots.pop_back()) {
    const double lift = largest * static_cast<double>(length) * (1.5 + random.fraction());
    at(slots.back().i, slots.back().j) = precision_.round(lift);
  }

  oracle::ExactSum& sum = oracle::cleared_sum();
  if (shape_.diag == MagmaUnit && line < length) sum.add(1);
  for (const auto [i, j] : used) {
    sum.add(used_parts(i, j) == 2 ? modulus_in(precision_, at(i, j), at(i, j, 1)) : std::abs(at(i, j)));
  }
  plant(slots, steer(precision_, Term::kAbsolute, sum.value(), goal, static_cast<int64_t>(slots.size())),
        random);
}

Problem Matrix::problem(const std::string& label) const {
  return make_problem(precision_, {shape_}, label, storage_);
}

Problem Matrix::problem_of_all_norms(const std::string& label) const {
  std::vector<Reduction> calls;
  for (const magma_norm_t norm : kNorms) calls.emplace_back(shape_).norm = norm;
  return make_problem(precision_, calls, label, storage_);
}

std::vector<Reduction> structures(const Precision& precision, int64_t m, int64_t n, int64_t lda) {
  std::vector<Reduction> all{matrix_norm(kLange, MagmaFrobeniusNorm, m, n, lda)};
  for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
    for (const magma_diag_t diag : {MagmaNonUnit, MagmaUnit}) {
      all.push_back(matrix_norm(kLantr, MagmaFrobeniusNorm, m, n, lda, uplo, diag));
    }
    if (m != n) continue;
    all.push_back(matrix_norm(kLansy, MagmaFrobeniusNorm, n, n, lda, uplo));
    if (precision.is_complex()) all.push_back(matrix_norm(kLanhe, MagmaFrobeniusNorm, n, n, lda, uplo));
  }
  return all;
}

Problem random_matrix_problem(const Precision& precision, const Reduction& shape, const Kind& kind,
                              Random& random, int misalignment) {
  Matrix matrix(precision, shape, misalignment);
  matrix.fill_and_steer(kind, random);
  return !kind.is_steered() ? matrix.problem_of_all_norms(kind.name) : matrix.problem(kind.name);
}

}  // namespace pumice::test
