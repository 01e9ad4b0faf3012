#include "magmablas/dense/dispatch.hpp"

#include <optional>

#include "magmablas/dense/factorisations.hpp"
#include "magmablas/dense/qr.hpp"
#include "magmablas/updates/updates.hpp"

namespace pumice::dense {
namespace {

using vendor::within_reach;

// The info of the vendor's routine, if the queue asks for it and the library takes the call.
template <class T, class Member, class... Operands>
std::optional<magma_int_t> on_vendor(const Executor& executor, Member Vendor<T>::* routine,
                                     Operands... operands) {
  std::optional<magma_int_t> info;
  if (executor.uses_vendor() && vendor::takes<T>(executor, {operands...}))
    vendor::accepted([&] { info = (Vendor<T>::of(executor).*routine)(executor, operands...); });
  return info;
}

// LAPACK's potrf stops at a NaN, but other libraries go on. cuSOLVER takes it to the last pivot; OpenBLAS may
// not.
template <class T>
magma_int_t stopping_at_nan(const Executor& executor, MatrixIn<T> a, magma_int_t info) {
  const auto first_nan = [&](std::int64_t first, std::int64_t order) {
    return vendor::find_on_diagonal<T>(executor, a.block(first, first, order, order),
                                       [](T pivot) { return std::isnan(real_part(pivot)); });
  };
  if (executor.on_gpu() && (info != 0 || first_nan(a.rows - 1, 1) == 0)) return info;
  const magma_int_t place = first_nan(0, info == 0 ? a.rows : info);
  return place != 0 ? place : info;
}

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

}  // namespace

template <class T>
magma_int_t Lapack<T>::getrf(const Executor& executor, Out a, magma_int_t* ipiv) {
  if (ipiv != nullptr) {
    if (const auto info = on_vendor(executor, &Vendor<T>::getrf, a, ipiv)) return *info;
  }
  const std::int64_t count = ipiv != nullptr ? std::min(a.rows, a.columns) : 0;
  return with_info(executor, ipiv, count, [&](magma_int_t* pivots, magma_int_t* info) {
    Factorisations<T>::lu(executor, a, ipiv != nullptr ? pivots : nullptr, info);
  });
}

template <class T>
void Lapack<T>::getrs(const Executor& executor, magma_trans_t trans, In a, const magma_int_t* ipiv, Out b) {
  if (ipiv != nullptr && on_vendor(executor, &Vendor<T>::getrs, trans, a, ipiv, b)) return;
  solve_lu<T>(executor, trans, a, within_reach(executor, ipiv, a.rows).matrix().data, b);
}

template <class T>
magma_int_t Lapack<T>::getri(const Executor& executor, Out a, const magma_int_t* ipiv) {
  if (const magma_int_t info = vendor::first_zero_pivot<T>(executor, a)) return info;
  executor.uses_vendor() ? getri_on_vendor(executor, a, ipiv)
                         : invert_lu(executor, a, within_reach(executor, ipiv, a.rows).matrix().data);
  return 0;
}

template <class T>
magma_int_t Lapack<T>::potrf(const Executor& executor, magma_uplo_t uplo, Out a) {
  // LAPACK ignores the imaginary parts on the diagonal. cuSOLVER does not promise to.
  if (executor.uses_vendor() && executor.on_gpu()) updates::make_diagonal_real(executor, a);
  if (const auto info = on_vendor(executor, &Vendor<T>::potrf, uplo, a))
    return stopping_at_nan<T>(executor, a, *info);
  return with_info(executor, nullptr, 0, [&](magma_int_t* /*pivots*/, magma_int_t* info) {
    Factorisations<T>::cholesky(executor, as_lower(uplo, a).transposed(), info);
  });
}

template <class T>
void Lapack<T>::potrs(const Executor& executor, magma_uplo_t uplo, In a, Out b) {
  const auto by_vendor = [&] {
    vendor::solve_triangle<T>(executor, vendor::lower_factor(uplo), a, b);
    vendor::solve_triangle<T>(executor, vendor::upper_factor(uplo), a, b);
  };
  if (executor.uses_vendor() && vendor::takes<T>(executor, {a, b}) && vendor::accepted(by_vendor)) return;
  solve_cholesky<T>(executor, uplo == MagmaLower ? a : a.adjoint(), b);
}

template <class T>
void Lapack<T>::potri(const Executor& executor, magma_uplo_t uplo, Out a) {
  if (!on_vendor(executor, &Vendor<T>::potri, uplo, a)) invert_cholesky(executor, as_lower(uplo, a));
}

template <class T>
void Lapack<T>::trtri(const Executor& executor, magma_uplo_t uplo, magma_diag_t diag, Out a) {
  if (on_vendor(executor, &Vendor<T>::trtri, uplo, diag, a)) return;
  invert_lower(executor, as_lower(uplo, a), diagonal_of(diag));
}

template <class T>
void Lapack<T>::geqrf(const Executor& executor, Out a, T* tau) {
  if (on_vendor(executor, &Vendor<T>::geqrf, a, tau)) return;
  const auto found = within_reach(executor, tau, std::min(a.rows, a.columns), /*is_read=*/false);
  Qr<T>::factor(executor, a, found.matrix().data);
  found.write_back();
}

template <class T>
void Lapack<T>::ungqr(const Executor& executor, Out a, std::int64_t reflectors, const T* tau) {
  if (on_vendor(executor, &Vendor<T>::ungqr, a, reflectors, tau)) return;
  Qr<T>::generate(executor, a, reflectors, within_reach(executor, tau, reflectors).matrix().data);
}

template <class T>
void Lapack<T>::unmqr(const Executor& executor, magma_side_t side, magma_trans_t trans, Out a, const T* tau,
                      Out c, vendor::Reflectors reflectors) {
  if (on_vendor(executor, &Vendor<T>::unmqr, side, trans, a, tau, c, reflectors)) return;
  Qr<T>::multiply(executor, side, trans, a, within_reach(executor, tau, a.columns).matrix().data, c);
}

PUMICE_INSTANTIATE_CLASS(Lapack);

}  // namespace pumice::dense
