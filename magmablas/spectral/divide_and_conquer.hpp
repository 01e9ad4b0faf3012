// The eigenproblem of a real symmetric tridiagonal matrix, or the SVD of a bidiagonal one, by divide and
// conquer. Nothing waits for the GPU.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/spectral/ops/merges.hpp"

namespace pumice::spectral {

template <class R>
class DivideAndConquer {
 public:
  // Finds the values, which have the same bits with and without the vectors. The matrix is finite, and some
  // binades short of overflow. Eigenvectors count as right vectors. A bidiagonal matrix has a last row and
  // column of zeros, so its first value is 0.
  DivideAndConquer(const Executor& executor, Scratch& scratch, Band band, Diagonals matrix,
                   std::int64_t order, bool with_right, bool with_left = false);

  // Ascending, in the executor's memory.
  [[nodiscard]] const double* values() const { return merges_.values; }

  // A vector does not depend on which others are wanted.
  void write_vectors(const Executor& executor, bool left, Range wanted, Matrix<R> vectors) const;

 private:
  MergesOf<R> merges_;
  Matrix<const R> left_children_{};
  Matrix<R> coefficients_;  // room for half of the root's
  bool with_right_;
};

}  // namespace pumice::spectral
