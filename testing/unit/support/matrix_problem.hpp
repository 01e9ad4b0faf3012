// Matrices of each structure and kind of input.
#pragma once

#include <cstdint>
#include <string>

#include "testing/support/library.hpp"
#include "testing/unit/support/problem.hpp"

namespace pumice::test {

// The storage of the matrix that a call describes. What the call must not use stays NaN.
class Matrix {
 public:
  Matrix(const Precision& precision, const Reduction& shape, int misalignment = 0);

  // How many of the parts stored at (i, j) count: none outside the triangle or on a unit diagonal, and one on
  // a Hermitian diagonal.
  [[nodiscard]] int used_parts(int64_t i, int64_t j) const;
  [[nodiscard]] double& at(int64_t i, int64_t j, int part = 0) {
    return storage_.reals[storage_.origin + ((i + (j * shape_.lda)) * precision_.parts) + part];
  }

  // Cycles through the values.
  void fill(const Reals& values);
  // Unsteered numbers of the kind, scaled for the shape's norm.
  void fill(const Kind& kind, Random& random);
  // As that, then steers the norm: the Frobenius norm through a few entries, the others through one column or
  // row, which is made the largest.
  void fill_and_steer(const Kind& kind, Random& random);

  // With the shape's norm, or with all four.
  [[nodiscard]] Problem problem(const std::string& label) const;
  [[nodiscard]] Problem problem_of_all_norms(const std::string& label) const;

 private:
  struct Cell {
    int64_t i;
    int64_t j;
  };

  void steer_frobenius(Goal goal, Random& random);
  void steer_line(Goal goal, Random& random);
  void clear(const std::vector<Cell>& cells);
  void plant(const std::vector<Cell>& cells, const std::vector<Factors>& terms, Random& random);

  Precision precision_;
  Reduction shape_;
  Storage storage_;
};

// The library's, which the sums of magnitudes add up.
double modulus_in(const Precision& precision, double re, double im);

// Each triangle and diagonal of each routine that takes an m by n matrix, with the Frobenius norm.
std::vector<Reduction> structures(const Precision& precision, int64_t m, int64_t n, int64_t lda);

// A steered kind is checked in the shape's norm, any other in all four.
Problem random_matrix_problem(const Precision& precision, const Reduction& shape, const Kind& kind,
                              Random& random, int misalignment = 0);

}  // namespace pumice::test
