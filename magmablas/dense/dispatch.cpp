#include "magmablas/dense/dispatch.hpp"

#include <numeric>
#include <optional>

#include "magmablas/dense/factorisations.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/extremes.hpp"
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

// A matrix as the host's LAPACK can take it.
template <class T>
vendor::Staged<T> for_lapack(const Executor& executor, Matrix<T> a, bool is_read = true) {
  return {executor, executor.host(), a, is_read,
          executor.on_gpu() || !vendor::takes<std::remove_const_t<T>>(executor, {a})};
}

// NaN if there is one. On the CPU it takes one thread, since the idle threads of a team would spin while
// LAPACK's own are at work.
template <class T>
RealOf<T> largest_modulus(const Executor& executor, const Lines<T>& lines) {
  Scratch scratch(executor);
  auto* result = scratch.take<RealOf<T>>(1);
  (executor.on_gpu() ? executor : executor.host()).run(WholeResult<MaxModulus<T>>{{}, lines, result});
  RealOf<T> largest = 0;
  vendor::transfer(executor, result, &largest, 1);
  return largest;
}

// A host matrix's real and imaginary parts, as a real matrix.
template <class T>
Matrix<RealOf<T>> parts_of(Matrix<T> a) {
  return column_major(reinterpret_cast<RealOf<T>*>(a.data), kParts<T> * a.rows, a.columns,
                      kParts<T> * a.column_step);
}

template <class T>
RealOf<T> largest_part(const Executor& executor, Matrix<T> a) {
  return largest_modulus(executor.host(), Lines<RealOf<T>>::of(parts_of(a).transposed()));
}

// Whether a product of two such numbers is far from overflow and underflow. LAPACK's geev scales any other
// matrix, and cuSOLVER does not.
template <class R>
bool is_moderate(R value) {
  const R least = std::sqrt(std::numeric_limits<R>::min()) / std::numeric_limits<R>::epsilon();
  return value == 0 || (least <= std::abs(value) && std::abs(value) <= 1 / least);
}

template <class R>
bool all_moderate(Matrix<R> a) {
  for (std::int64_t j = 0; j < a.columns; ++j) {
    if (!std::all_of(a.at(0, j), a.at(a.rows, j), [](R x) { return is_moderate(x); })) return false;
  }
  return true;
}

template <class T>
void scale_on_host(RealOf<T> factor, Part part, Matrix<T> a) {
  for (std::int64_t j = 0; j < a.columns && factor != 1; ++j) {
    const std::int64_t rows = part == Part::kUpper ? std::min(j + 1, a.rows) : a.rows;
    for (std::int64_t i = 0; i < rows; ++i) *a.at(i, j) = times(factor, *a.at(i, j));
  }
}

template <class T>
T not_a_number() {
  return times(quiet_nan<RealOf<T>>(), T{});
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
    vendor::solve_triangle<T>(executor, vendor::cholesky_factor(uplo, MagmaLower), a, b);
    vendor::solve_triangle<T>(executor, vendor::cholesky_factor(uplo, MagmaUpper), a, b);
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

template <class T>
magma_int_t Lapack<T>::hetrf(const Executor& executor, magma_uplo_t uplo, Out a, magma_int_t* ipiv) {
  const auto without_pivots = [&](magma_int_t* /*pivots*/, magma_int_t* info) {
    Factorisations<T>::ldl(executor, as_lower(uplo, a).transposed(), info);
  };
  if (ipiv == nullptr) return with_info(executor, nullptr, 0, without_pivots);
  const auto n = static_cast<magma_int_t>(a.rows);
  Lines<T> triangle = Lines<T>::of(a.transposed());
  triangle.stored = uplo == MagmaUpper ? Stored::kUpToDiagonal : Stored::kFromDiagonal;
  triangle.diagonal = pumice::Diagonal::kRealPart;
  const RealOf<T> largest = largest_modulus(executor, triangle);
  if (!is_finite(largest)) {
    std::iota(ipiv, ipiv + n, 1);
    return n;
  }
  magma_int_t info = 0;
  const auto on_gpu = [&] { info = Vendor<T>::of(executor).hetrf(executor, uplo, a, ipiv); };
  if (!(executor.on_gpu() && is_moderate(largest) && vendor::takes<T>(executor, {a}) &&
        vendor::accepted(on_gpu, MAGMA_ERR_DEVICE_ALLOC))) {
    const auto factors = for_lapack(executor, a);
    info = Vendor<T>::of(executor.host()).hetrf(executor.host(), uplo, factors.matrix(), ipiv);
    factors.write_back();
  }
  if (info != 0) return info;
  if (!is_finite(largest_modulus(executor, triangle))) return n;
  // The solve multiplies by the reciprocal of each 1 x 1 pivot.
  const magma_int_t* pivot = ipiv;
  return vendor::find_on_diagonal<T>(executor, a,
                                     [&pivot](T d) { return *pivot++ > 0 && !is_finite(1 / real_part(d)); });
}

template <class T>
void Lapack<T>::hetrs(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> a, const magma_int_t* ipiv,
                      Matrix<T> b) {
  if (ipiv == nullptr) return solve_ldl<T>(executor, uplo == MagmaLower ? a : a.adjoint(), b);
  const auto x = for_lapack(executor, b);
  Vendor<T>::hetrs_on_host(uplo, for_lapack(executor, a).matrix(), ipiv, x.matrix());
  x.write_back();
}

// The host's copy of A also serves if cuSOLVER does not converge.
template <class T>
magma_int_t Lapack<T>::geev(const Executor& executor, Matrix<T> a, T* w, Matrix<T> left, Matrix<T> right) {
  const std::int64_t count = kIsComplex<T> ? a.rows : 2 * a.rows;
  const Matrix<T> values = column_major(w, count, 1, count);
  const auto copy = for_lapack(executor, a);
  magma_int_t info = 0;
  const auto on_gpu = [&] { info = Vendor<T>::of(executor).geev(executor, a, w, left, right); };
  if (executor.on_gpu() && vendor::takes<T>(executor, {a, right}) && all_moderate(parts_of(copy.matrix())) &&
      vendor::accepted(on_gpu, MAGMA_ERR_DEVICE_ALLOC) && info == 0 &&
      is_finite(largest_part(executor, values)))
    return 0;
  const RealOf<T> largest = largest_part(executor, copy.matrix());
  if (!is_finite(largest)) {
    std::fill_n(w, count, not_a_number<T>());
    return static_cast<magma_int_t>(a.rows);
  }
  // LAPACK scales by the largest modulus, which must not overflow.
  const bool fits = !kIsComplex<T> || is_finite(2 * largest);
  scale_on_host<T>(fits ? 1 : 0.5, Part::kFull, copy.matrix());
  const auto its_left = for_lapack(executor, left, /*is_read=*/false);
  const auto its_right = for_lapack(executor, right, /*is_read=*/false);
  const Executor host = executor.host();
  info = Vendor<T>::of(host).geev(host, copy.matrix(), w, its_left.matrix(), its_right.matrix());
  scale_on_host<T>(fits ? 1 : 2, Part::kFull, values);
  its_left.write_back();
  its_right.write_back();
  return info;
}

template <class T>
magma_int_t Lapack<T>::geqp3(const Executor& executor, Matrix<T> a, magma_int_t* jpvt, T* tau) {
  using R = RealOf<T>;
  const auto copy = for_lapack(executor, a);
  const Matrix<T> qr = copy.matrix();
  const R largest = largest_part(executor, qr);
  if (!is_finite(largest)) {
    std::iota(jpvt, jpvt + a.columns, 1);
    std::fill_n(tau, std::min(a.rows, a.columns), not_a_number<T>());
    return 1;
  }
  // As in LAPACK's gels, only a matrix within a factor of epsilon from an end of the range is scaled.
  constexpr R kEpsilon = std::numeric_limits<R>::epsilon();
  constexpr R kTiny = std::numeric_limits<R>::min() / kEpsilon;
  R factor = largest < kTiny ? 1 / (kEpsilon * kEpsilon) : 1;
  if (largest > 1 / kTiny) factor = kEpsilon;
  scale_on_host(factor, Part::kFull, qr);
  Vendor<T>::geqp3_on_host(executor, qr, jpvt, tau);
  scale_on_host(1 / factor, Part::kUpper, qr);
  copy.write_back();
  return 0;
}

PUMICE_INSTANTIATE_CLASS(Lapack);

}  // namespace pumice::dense
