// LU with partial pivoting, and the solves and the inverse that follow from it.
#pragma once

#include "interface/lapack/driver.hpp"

namespace pumice::lapack {

// A pivot out of range would take the row swaps outside the matrix. Earlier work may still be writing them.
inline void require_pivots(const Call& call, const magma_int_t* ipiv, magma_int_t n, int argument) {
  if (call.on_gpu()) call.queue().synchronize();
  require(std::all_of(ipiv, ipiv + n, [n](magma_int_t pivot) { return 1 <= pivot && pivot <= n; }), argument,
          "a pivot is outside 1 ... n");
}

template <class T>
magma_int_t getrf(Caller caller, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, magma_int_t* ipiv) {
  require_size(m, 1);
  require_size(n, 2);
  const auto matrix = checked_matrix(a, m, n, lda, 3);
  if (m == 0 || n == 0) return 0;
  require_host_array(ipiv, 5);
  const auto body = [&](const Call& call, Matrix<T> lu) { return vendor::getrf(call, lu, ipiv); };
  return solve(caller, {Dense::kLu, m, n, std::min(m, n)}, body, updating(matrix));
}

template <class T>
magma_int_t getrs(Caller caller, magma_trans_t trans, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                  const magma_int_t* ipiv, T* b, magma_int_t ldb) {
  require_trans(trans, 1);
  require_size(n, 2);
  require_size(nrhs, 3);
  const auto factors = checked_matrix(a, n, n, lda, 4);
  const auto sides = checked_matrix(b, n, nrhs, ldb, 7);
  if (n == 0 || nrhs == 0) return 0;
  require_host_array(ipiv, 6);
  const auto body = [&](const Call& call, Matrix<T> lu, Matrix<T> x) {
    require_pivots(call, ipiv, n, 6);
    vendor::getrs(call, trans, lu, ipiv, x);
    return 0;
  };
  return solve(caller, {Dense::kProduct, n, nrhs, n}, body, reading(factors), updating(sides));
}

template <class T>
magma_int_t gesv(Caller caller, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, magma_int_t* ipiv,
                 T* b, magma_int_t ldb) {
  require_size(n, 1);
  require_size(nrhs, 2);
  const auto matrix = checked_matrix(a, n, n, lda, 3);
  const auto sides = checked_matrix(b, n, nrhs, ldb, 6);
  if (n == 0) return 0;
  require_host_array(ipiv, 5);
  const auto body = [&](const Call& call, Matrix<T> lu, Matrix<T> x) {
    const magma_int_t info = vendor::getrf(call, lu, ipiv);
    if (info == 0 && nrhs > 0) vendor::getrs(call, MagmaNoTrans, lu, ipiv, x);
    return info;
  };
  return solve(caller, {Dense::kLu, n, n, n}, body, updating(matrix), updating(sides));
}

// X L = U^-1 is solved in place, by panels from the right, and the columns of X are then swapped back.
template <class T>
magma_int_t invert(const Call& call, Matrix<T> a, const magma_int_t* ipiv) {
  // Wide enough for gemm's full speed on either side.
  const magma_int_t panel_columns = call.on_gpu() ? 512 : 64;
  const magma_int_t n = a.rows;
  blas::SideMemory memory(call);
  const Matrix<T> panel = memory.take_matrix<T>(n, std::min(n, panel_columns));
  if (const magma_int_t info = vendor::trtri(call, MagmaUpper, MagmaNonUnit, a)) return info;

  const T one = from_real<T>(1);
  for (magma_int_t j = (n - 1) / panel_columns * panel_columns; j >= 0; j -= panel_columns) {
    const magma_int_t width = std::min(panel_columns, n - j);
    const magma_int_t end = j + width;
    const Matrix<T> x = a.block(0, j, n, width);
    if (j + 1 < n) {
      const Matrix<T> l = a.block(j + 1, j, n - j - 1, width);
      copy_part(call, MagmaLower, l, panel.block(j + 1, 0, l.rows, width));
      const updates::Region below{l.rows, width, updates::Part::kLower};
      updates::run_beta(call, T{}, updates::matrix_sweep(below, l.data, l.ld, l.data, l.ld));
    }
    if (end < n) {
      vendor::gemm(call, MagmaNoTrans, MagmaNoTrans, from_real<T>(-1), a.block(0, end, n, n - end),
                   panel.block(end, 0, n - end, width), one, x);
    }
    vendor::trsm(call, MagmaRight, {MagmaLower, MagmaNoTrans, MagmaUnit}, one,
                 panel.block(j, 0, width, width), x);
  }

  const updates::Pivots backwards{n - 1, n, ipiv + (n - 1), -1};
  const updates::Entries<T> transposed{a.data, a.ld, 1};
  if (call.on_gpu()) {
    updates::GpuEngines<T>::swap_rows(backwards, n, transposed, call.queue().stream());
  } else {
    updates::CpuEngines<T>::swap_rows(backwards, n, transposed, call.threads());
  }
  return 0;
}

template <class T>
magma_int_t getri(Caller caller, magma_int_t n, T* a, magma_int_t lda, const magma_int_t* ipiv, T* work,
                  magma_int_t lwork) {
  require_size(n, 1);
  const auto factors = checked_matrix(a, n, n, lda, 2);
  if (lwork == kQuery) {
    require_pointer(work, 5);
    const T least = WorkArgument<T>::entry_for(std::max<double>(n, 1));
    deliver_from_host(nullptr, work, &least, sizeof least);
    return 0;
  }
  require(lwork >= n, 6, "the workspace is too small");
  if (n == 0) return 0;
  require_host_array(ipiv, 4);
  const auto body = [&](const Call& call, Matrix<T> lu) {
    require_pivots(call, ipiv, n, 4);
    return invert(call, lu, ipiv);
  };
  return solve(caller, {Dense::kLu, n, n, n}, body, updating(factors));
}

}  // namespace pumice::lapack
