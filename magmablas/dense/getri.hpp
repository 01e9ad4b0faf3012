// The inverse of a matrix from its LU factors.
#pragma once

#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/lu.hpp"
#include "magmablas/dense/within_reach.hpp"
#include "magmablas/updates/updates.hpp"

namespace pumice::dense {

// cuSOLVER has no getri. X L = U^-1 is solved in place, by panels from the right, and the columns of X are
// then swapped back.
template <class T>
void getri_on_vendor(const Executor& executor, Matrix<T> a, const magma_int_t* ipiv) {
  // Wide enough for gemm's full speed on either processor.
  const std::int64_t panel_columns = executor.on_gpu() ? 512 : 64;
  const std::int64_t n = a.rows;
  Scratch scratch(executor);
  const Matrix<T> panel = scratch.take_matrix<T>(n, std::min(n, panel_columns));
  Lapack<T>::trtri(executor, MagmaUpper, MagmaNonUnit, a);

  const T one = from_real<T>(1);
  for (std::int64_t j = (n - 1) / panel_columns * panel_columns; j >= 0; j -= panel_columns) {
    const std::int64_t width = std::min(panel_columns, n - j);
    const std::int64_t end = j + width;
    const Matrix<T> x = a.some_columns(j, width);
    if (j + 1 < n) {
      const Matrix<T> l = x.some_rows(j + 1, n - j - 1);
      updates::copy_part(executor, MagmaLower, l, panel.block(j + 1, 0, l.rows, width));
      updates::run<T>(executor, updates::Fill<T>{{}, T{}}, updates::matrix_sweep(Part::kLower, l, l));
    }
    if (end < n) {
      Blas<T>::gemm(executor, MagmaNoTrans, MagmaNoTrans, from_real<T>(-1), a.some_columns(end, n - end),
                    panel.block(end, 0, n - end, width), one, x);
    }
    Blas<T>::triangular(executor, Apply::kSolve, MagmaRight, {MagmaLower, MagmaNoTrans, MagmaUnit}, one,
                        panel.block(j, 0, width, width), x);
  }
  executor.run(updates::Interchanges<T>{{n - 1, n, ipiv + (n - 1), -1}, a.transposed()});
}

// The pivots are in host memory. Returns LAPACK's info.
template <class T>
magma_int_t getri(const Executor& executor, Matrix<T> a, const magma_int_t* ipiv) {
  if (const magma_int_t info = vendor::first_zero_pivot<T>(executor, a)) return info;
  if (executor.uses_vendor()) {
    getri_on_vendor(executor, a, ipiv);
  } else {
    invert_lu(executor, a, WithinReach(executor, ipiv, a.rows).data());
  }
  return 0;
}

}  // namespace pumice::dense
