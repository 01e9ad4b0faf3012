// The routines that only cuSOLVER and the host's LAPACK have, guarded against input that those get wrong.
// What cuSOLVER lacks or refuses runs on the host.
#include <numeric>

#include "magmablas/dense/dispatch.hpp"
#include "magmablas/dense/factorisations.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/extremes.hpp"

namespace pumice::dense {
namespace {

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

PUMICE_INSTANTIATE_MEMBER(Lapack, hetrf);
PUMICE_INSTANTIATE_MEMBER(Lapack, hetrs);
PUMICE_INSTANTIATE_MEMBER(Lapack, geev);
PUMICE_INSTANTIATE_MEMBER(Lapack, geqp3);

}  // namespace pumice::dense
