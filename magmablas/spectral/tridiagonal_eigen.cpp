#include "magmablas/spectral/tridiagonal_eigen.hpp"

#include <limits>

#include "magmablas/spectral/merges.hpp"

namespace pumice::spectral {

template <class R>
TridiagonalEigen<R>::TridiagonalEigen(const Executor& executor, Scratch& scratch, Tridiagonal matrix,
                                      std::int64_t order, bool with_vectors)
    : merges_{take_merges(scratch, order, false, std::numeric_limits<R>::epsilon() / 2), matrix, {}},
      coefficients_(scratch.take_matrix<R>(order, ceil_div(merges_.level.padded, 2))),
      with_vectors_(with_vectors) {
  Level& level = merges_.level;
  const Matrix<R> of_odd_levels = scratch.take_matrix<R>(order, coefficients_.columns);
  const Matrix<R> of_even_levels = scratch.take_matrix<R>(order, ceil_div(level.padded, 4));
  for (;; --level.depth) {
    executor.run(Each<ScaleNodes<R>>{{merges_}, level.nodes(), level.width()});
    executor.run(Each<GatherPoles<R>>{{merges_}, order, level.depth + 1});
    solve_merges(executor, merges_);
    if (level.depth == 0) return;
    const Matrix<R> vectors = level.depth % 2 == 1 ? of_odd_levels : of_even_levels;
    write_vectors(executor, {0, level.width()}, vectors);
    merges_.children = vectors;
  }
}

template <class R>
void TridiagonalEigen<R>::write_vectors(const Executor& executor, Range wanted, Matrix<R> vectors) const {
  const Level& level = merges_.level;
  for (std::int64_t first = wanted.begin; first < wanted.end; first += coefficients_.columns) {
    const Range some = Range{first, first + coefficients_.columns}.within(wanted);
    const Matrix<R> coefficients = coefficients_.some_columns(0, some.size());
    const Matrix<R> to = vectors.some_columns(first - wanted.begin, some.size());
    executor.run(Each<WriteVectors<R>>{{merges_, some, coefficients, to}, level.order, level.width()});
    multiply_children<R>(executor, level, merges_.children, coefficients, to, with_vectors_);
  }
}

template class TridiagonalEigen<float>;
template class TridiagonalEigen<double>;

}  // namespace pumice::spectral
