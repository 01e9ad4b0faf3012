// The updates that algorithms compose, on either processor. Matrices are column-major and not empty.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/updates/ops/elementwise.hpp"
#include "magmablas/updates/ops/permutations.hpp"

namespace pumice::updates {

template <class T>
void run(const Executor& executor, const Operation<T>& op, const Sweep<T>& sweep) {
  executor.run(Elementwise<T>{op, sweep});
}

// to = from, on one part.
template <class T>
void copy_part(const Executor& executor, magma_uplo_t part, MatrixIn<T> from, Matrix<T> to) {
  run<T>(executor, Copy<T>{}, matrix_sweep(part_of(part), from, to));
}

template <class T>
void make_diagonal_real(const Executor& executor, Matrix<T> a) {
  if constexpr (kIsComplex<T>) {
    using R = RealOf<T>;
    R* imaginary = &a.data->im;
    const int64_t stride = 2 * (a.column_step + 1);
    run<R>(executor, Fill<R>{{}, 0}, vector_sweep(a.rows, imaginary, stride, imaginary, stride));
  }
}

}  // namespace pumice::updates
