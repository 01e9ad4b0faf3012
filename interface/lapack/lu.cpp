// LU with partial pivoting, and the solves and the inverse that follow from it.
#include "interface/lapack/driver.hpp"

namespace pumice::lapack {
namespace {

// A pivot out of range would take the row swaps outside the matrix. Earlier work may still be writing them.
void require_pivots(const Call& call, const magma_int_t* ipiv, magma_int_t n, int argument) {
  if (call.on_gpu()) call.queue().synchronize();
  require(std::all_of(ipiv, ipiv + n, [n](magma_int_t pivot) { return 1 <= pivot && pivot <= n; }), argument,
          "a pivot is outside 1 ... n");
}

template <class T>
magma_int_t getrf(Entry entry, magma_int_t m, magma_int_t n, T* a, magma_int_t lda,
                  magma_int_t* ipiv) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
    require_size(m, 1);
    require_size(n, 2);
    const auto matrix = checked_matrix(a, m, n, lda, 3);
    if (m == 0 || n == 0) return 0;
    require_host_array(ipiv, 5);
    const auto body = [&](const Call& call, Matrix<T> lu) { return vendor::getrf(call, lu, ipiv); };
    return solve(entry, {Dense::kLu, m, n, std::min(m, n)}, body, updating(matrix));
  });
}

template <class T>
magma_int_t getrs(Entry entry, magma_trans_t trans, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda,
                  const magma_int_t* ipiv, T* b, magma_int_t ldb) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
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
    return solve(entry, {Dense::kProduct, n, nrhs, n}, body, reading(factors), updating(sides));
  });
}

template <class T>
magma_int_t gesv(Entry entry, magma_int_t n, magma_int_t nrhs, T* a, magma_int_t lda, magma_int_t* ipiv, T* b,
                 magma_int_t ldb) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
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
    return solve(entry, {Dense::kLu, n, n, n}, body, updating(matrix), updating(sides));
  });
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
magma_int_t getri(Entry entry, magma_int_t n, T* a, magma_int_t lda, const magma_int_t* ipiv, T* work,
                  magma_int_t lwork) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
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
    return solve(entry, {Dense::kLu, n, n, n}, body, updating(factors));
  });
}

}  // namespace
}  // namespace pumice::lapack

namespace lapack = pumice::lapack;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_GETRF(name, T)                                                                         \
  extern "C" magma_int_t name(magma_int_t m, magma_int_t n, T* A, magma_int_t lda, magma_int_t* ipiv, \
                              magma_int_t* info) {                                                    \
    return lapack::getrf({#name, info}, m, n, inner(A), lda, ipiv);                                   \
  }
PUMICE_GETRF(magma_sgetrf, float)
PUMICE_GETRF(magma_dgetrf, double)
PUMICE_GETRF(magma_cgetrf, magmaFloatComplex)
PUMICE_GETRF(magma_zgetrf, magmaDoubleComplex)
PUMICE_GETRF(magma_sgetrf_gpu, float)
PUMICE_GETRF(magma_dgetrf_gpu, double)
PUMICE_GETRF(magma_cgetrf_gpu, magmaFloatComplex)
PUMICE_GETRF(magma_zgetrf_gpu, magmaDoubleComplex)
PUMICE_GETRF(magma_sgetrf_native, float)
PUMICE_GETRF(magma_dgetrf_native, double)
PUMICE_GETRF(magma_cgetrf_native, magmaFloatComplex)
PUMICE_GETRF(magma_zgetrf_native, magmaDoubleComplex)

#define PUMICE_GETRS(name, T)                                                                              \
  extern "C" magma_int_t name(magma_trans_t trans, magma_int_t n, magma_int_t nrhs, T* A, magma_int_t lda, \
                              magma_int_t* ipiv, T* B, magma_int_t ldb, magma_int_t* info) {               \
    return lapack::getrs({#name, info}, trans, n, nrhs, inner(A), lda, ipiv, inner(B), ldb);               \
  }
PUMICE_GETRS(magma_sgetrs_gpu, float)
PUMICE_GETRS(magma_dgetrs_gpu, double)
PUMICE_GETRS(magma_cgetrs_gpu, magmaFloatComplex)
PUMICE_GETRS(magma_zgetrs_gpu, magmaDoubleComplex)

#define PUMICE_GESV(name, T)                                                                             \
  extern "C" magma_int_t name(magma_int_t n, magma_int_t nrhs, T* A, magma_int_t lda, magma_int_t* ipiv, \
                              T* B, magma_int_t ldb, magma_int_t* info) {                                \
    return lapack::gesv({#name, info}, n, nrhs, inner(A), lda, ipiv, inner(B), ldb);                     \
  }
PUMICE_GESV(magma_sgesv, float)
PUMICE_GESV(magma_dgesv, double)
PUMICE_GESV(magma_cgesv, magmaFloatComplex)
PUMICE_GESV(magma_zgesv, magmaDoubleComplex)
PUMICE_GESV(magma_sgesv_gpu, float)
PUMICE_GESV(magma_dgesv_gpu, double)
PUMICE_GESV(magma_cgesv_gpu, magmaFloatComplex)
PUMICE_GESV(magma_zgesv_gpu, magmaDoubleComplex)

#define PUMICE_GETRI(name, T)                                                                   \
  extern "C" magma_int_t name(magma_int_t n, T* A, magma_int_t lda, magma_int_t* ipiv, T* work, \
                              magma_int_t lwork, magma_int_t* info) {                           \
    return lapack::getri({#name, info}, n, inner(A), lda, ipiv, inner(work), lwork);            \
  }
PUMICE_GETRI(magma_sgetri_gpu, float)
PUMICE_GETRI(magma_dgetri_gpu, double)
PUMICE_GETRI(magma_cgetri_gpu, magmaFloatComplex)
PUMICE_GETRI(magma_zgetri_gpu, magmaDoubleComplex)
// NOLINTEND(bugprone-macro-parentheses)
