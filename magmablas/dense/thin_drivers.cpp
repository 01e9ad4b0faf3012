#include "magmablas/dense/thin_drivers.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "magmablas/common/elements.hpp"
#include "magmablas/dense/dispatch.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/extremes.hpp"
#include "magmablas/vendor/lapack.hpp"

namespace pumice::dense {
namespace {

using vendor::LapackLibrary;

// A matrix as the host's LAPACK can take it: itself, or a copy.
template <class T>
class OnHost {
 public:
  using Value = std::remove_const_t<T>;

  OnHost(const Executor& executor, Matrix<T> given, bool is_read = true)
      : executor_(executor), scratch_(executor.host()), given_(given), matrix_(given) {
    if (given.empty() || (!executor.on_gpu() && vendor_takes(executor, given))) return;
    const Matrix<Value> copy = scratch_.take_matrix<Value>(given.rows, given.columns);
    if (is_read) vendor::transfer(executor, given, copy);
    matrix_ = copy;
  }

  [[nodiscard]] Matrix<T> matrix() const { return matrix_; }
  void write_back() const {
    if (matrix_.data != given_.data) vendor::transfer(executor_, matrix_, given_);
  }

 private:
  const Executor& executor_;
  Scratch scratch_;
  Matrix<T> given_;
  Matrix<T> matrix_;
};

// Whether cuSOLVER took the call. It refuses one before it writes anything.
template <class Call>
bool cusolver_runs(const Call& call) {
  try {
    call();
    return true;
  } catch (const Error& error) {
    if (error.code() != MAGMA_ERR_NOT_SUPPORTED && error.code() != MAGMA_ERR_DEVICE_ALLOC) throw;
    return false;
  }
}

// Of one triangle, and NaN if it has one. The diagonal's imaginary parts are not read.
template <class T>
RealOf<T> largest_modulus(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> a) {
  Lines<T> columns = Lines<T>::of(a.transposed());
  columns.stored = uplo == MagmaUpper ? Stored::kUpToDiagonal : Stored::kFromDiagonal;
  columns.diagonal = pumice::Diagonal::kRealPart;
  Scratch scratch(executor);
  auto* result = scratch.take<RealOf<T>>(1);
  executor.run(WholeResult<MaxModulus<T>>{{}, columns, result});
  RealOf<T> largest = 0;
  vendor::transfer(executor, result, &largest, 1);
  return largest;
}

// Whether a product of two such numbers is far from overflow and underflow. LAPACK's geev scales any other
// matrix, and cuSOLVER does not.
template <class R>
bool is_moderate(R size) {
  const R least = std::sqrt(std::numeric_limits<R>::min()) / std::numeric_limits<R>::epsilon();
  return size == 0 || (least <= size && size <= 1 / least);
}

// Whether every real and imaginary part of a host matrix has a magnitude that passes.
template <class T, class Test>
bool all_parts(MatrixIn<T> a, const Test& passes) {
  using R = RealOf<T>;
  for (std::int64_t j = 0; j < a.columns; ++j) {
    const auto* parts = reinterpret_cast<const R*>(a.at(0, j));
    // With no exit, the loop is vectorised.
    R failed = 0;
#pragma omp simd reduction(+ : failed)
    for (std::int64_t i = 0; i < a.rows * kParts<T>; ++i) failed += passes(std::abs(parts[i])) ? 0 : 1;
    if (failed != 0) return false;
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
magma_int_t ThinDrivers<T>::hetrf(const Executor& executor, magma_uplo_t uplo, Matrix<T> a,
                                  magma_int_t* ipiv) {
  const auto n = static_cast<magma_int_t>(a.rows);
  const RealOf<T> largest = largest_modulus<T>(executor, uplo, a);
  if (!is_finite(largest)) {
    std::iota(ipiv, ipiv + n, 1);
    return n;
  }
  magma_int_t info = 0;
  const auto on_gpu = [&] { info = LapackLibrary<T>::gpu().hetrf(executor, uplo, a, ipiv); };
  if (!(executor.on_gpu() && is_moderate(largest) && vendor_takes(executor, a) && cusolver_runs(on_gpu))) {
    const OnHost factors(executor, a);
    info = LapackLibrary<T>::host().hetrf(executor.host(), uplo, factors.matrix(), ipiv);
    factors.write_back();
  }
  if (info != 0) return info;
  if (!is_finite(largest_modulus<T>(executor, uplo, a))) return n;
  // The solve multiplies by the reciprocal of each 1 x 1 pivot.
  const magma_int_t* pivot = ipiv;
  return vendor::find_on_diagonal<T>(executor, a,
                                     [&pivot](T d) { return *pivot++ > 0 && !is_finite(1 / real_part(d)); });
}

template <class T>
void ThinDrivers<T>::hetrs(const Executor& executor, magma_uplo_t uplo, MatrixIn<T> a,
                           const magma_int_t* ipiv, Matrix<T> b) {
  const OnHost x(executor, b);
  LapackLibrary<T>::host().hetrs(executor.host(), uplo, OnHost(executor, a).matrix(), ipiv, x.matrix());
  x.write_back();
}

// The host's copy of A also serves if cuSOLVER does not converge.
template <class T>
magma_int_t ThinDrivers<T>::geev(const Executor& executor, Matrix<T> a, T* w, Matrix<T> left,
                                 Matrix<T> right) {
  using R = RealOf<T>;
  const std::int64_t values = kIsComplex<T> ? a.rows : 2 * a.rows;
  const OnHost copy(executor, a);
  magma_int_t info = 0;
  if (executor.on_gpu() && vendor_takes(executor, a) && vendor_takes(executor, right) &&
      all_parts<T>(copy.matrix(), is_moderate<R>) &&
      cusolver_runs([&] { info = LapackLibrary<T>::gpu().geev(executor, a, w, left, right); }) && info == 0 &&
      all_parts<T>(column_major(w, values, 1, values), is_finite<R>))
    return 0;
  if (!all_parts<T>(copy.matrix(), is_finite<R>)) {
    std::fill_n(w, values, not_a_number<T>());
    return static_cast<magma_int_t>(a.rows);
  }
  // LAPACK scales by the largest modulus, which must not overflow.
  const bool fits = !kIsComplex<T> || all_parts<T>(copy.matrix(), [](R x) { return is_finite(2 * x); });
  scale_on_host<T>(fits ? 1 : 0.5, Part::kFull, copy.matrix());
  const OnHost its_left(executor, left, /*is_read=*/false);
  const OnHost its_right(executor, right, /*is_read=*/false);
  info =
      LapackLibrary<T>::host().geev(executor.host(), copy.matrix(), w, its_left.matrix(), its_right.matrix());
  scale_on_host<T>(fits ? 1 : 2, Part::kFull, column_major(w, values, 1, values));
  its_left.write_back();
  its_right.write_back();
  return info;
}

template <class T>
magma_int_t ThinDrivers<T>::geqp3(const Executor& executor, Matrix<T> a, magma_int_t* jpvt, T* tau) {
  using R = RealOf<T>;
  // As in LAPACK's gels, only a matrix within a factor of epsilon from an end of the range is scaled.
  constexpr R kEpsilon = std::numeric_limits<R>::epsilon();
  constexpr R kTiny = std::numeric_limits<R>::min() / kEpsilon;
  const OnHost copy(executor, a);
  const Matrix<T> qr = copy.matrix();
  R factor = all_parts<T>(qr, [](R size) { return size < kTiny; }) ? 1 / (kEpsilon * kEpsilon) : 1;
  if (!all_parts<T>(qr, [](R size) { return size <= 1 / kTiny; })) {
    factor = kEpsilon;
    if (!all_parts<T>(qr, is_finite<R>)) {
      std::iota(jpvt, jpvt + a.columns, 1);
      std::fill_n(tau, std::min(a.rows, a.columns), not_a_number<T>());
      return 1;
    }
  }
  scale_on_host(factor, Part::kFull, qr);
  LapackLibrary<T>::host().geqp3(executor.host(), qr, jpvt, tau);
  scale_on_host(1 / factor, Part::kUpper, qr);
  copy.write_back();
  return 0;
}

PUMICE_INSTANTIATE_CLASS(ThinDrivers);

}  // namespace pumice::dense
