// The eigenproblem of a real symmetric tridiagonal matrix, by divide and conquer. Nothing waits for the GPU.
#pragma once

#include "control/memory/scratch.hpp"
#include "magmablas/spectral/ops/tridiagonal_merges.hpp"

namespace pumice::spectral {

template <class R>
class TridiagonalEigen {
 public:
  // Finds the eigenvalues. They have the same bits with and without the vectors. The matrix is finite, and
  // some binades short of overflow.
  TridiagonalEigen(const Executor& executor, Scratch& scratch, Tridiagonal matrix, std::int64_t order,
                   bool with_vectors);

  // Ascending, in the executor's memory.
  [[nodiscard]] const double* values() const { return merges_.values; }

  // A vector does not depend on which others are wanted.
  void write_vectors(const Executor& executor, Range wanted, Matrix<R> vectors) const;

 private:
  TridiagonalMerges<R> merges_;
  Matrix<R> coefficients_;  // room for half of the root's
  bool with_vectors_;
};

}  // namespace pumice::spectral
