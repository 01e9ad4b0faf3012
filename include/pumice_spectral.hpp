// Eigenproblems, the SVD and least squares. Each waits, and throws NoConvergence for a matrix that is not
// finite. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <complex>

#include "pumice_forms.hpp"

namespace pumice {
inline namespace v1 {

enum class Vectors { kNone = MagmaNoVec, kThin = MagmaSomeVec, kFull = MagmaAllVec };

// A result that owns its entries. It is column-major without padding, in device memory if the operand was.
template <class T>
class OwnedMatrix : public detail::Scratch<T> {
 public:
  OwnedMatrix(int64_t rows, int64_t cols, const void* beside, magma_queue_t queue)
      : detail::Scratch<T>(rows * cols, beside, queue), rows_(rows), cols_(cols) {}
  [[nodiscard]] static constexpr size_t rank() noexcept { return 2; }
  [[nodiscard]] int64_t extent(size_t axis) const noexcept { return axis == 0 ? rows_ : cols_; }
  [[nodiscard]] int64_t stride(size_t axis) const noexcept { return axis == 0 ? 1 : rows_; }

 private:
  int64_t rows_;
  int64_t cols_;
};

template <class T>
struct Eigenpairs {
  std::vector<Real<T>> values;
  OwnedMatrix<T> vectors;
};

template <class T>
struct Svd {
  OwnedMatrix<T> u;
  std::vector<Real<T>> s;
  OwnedMatrix<T> vh;
};

template <class T>
struct LeastSquares {
  OwnedMatrix<T> x;
  magma_int_t rank;
  std::vector<Real<T>> s;
};

// ---- In place, as in LAPACK ----

// heevd for `count` eigenvalues from number `first`, counted from 0. Their vectors go to the first columns.
template <class T>
std::vector<Real<T>> heevdx(Job job, const Triangle<MatrixSpan<T>>& a, int64_t first, int64_t count,
                            magma_queue_t queue = nullptr) {
  std::vector<Real<T>> w(detail::order_of(detail::writable(detail::with_diagonal(a).matrix)));
  detail::require_range(first, count, a.matrix.rows());
  magma_int_t found = 0;
  if (count > 0)
    detail::lapack<NoConvergence>(queue, c_api::heevdx, job, MagmaRangeI, a.uplo, a.matrix.rows(), a.matrix,
                                  0, 0, first + 1, first + count, &found, w, detail::workspace<T>(),
                                  detail::if_complex<T>(detail::workspace<Real<T>>()),
                                  detail::workspace<magma_int_t>());
  return {w.begin(), w.begin() + found};
}

// The eigenvalues of a general matrix, which is destroyed. `vectors` gets the right eigenvectors in LAPACK's
// format, unless it is empty.
template <class Matrix, class Output, class T = detail::EntryOf<Matrix>>
std::vector<std::complex<Real<T>>> geev(Matrix&& matrix, Output&& vectors, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto v = detail::writable(matrix_span(vectors));
  const int64_t n = detail::order_of(a);
  if (v.size() > 0) detail::require_same_shape(a, v);
  detail::require_apart(a, v);
  std::vector<T> w(2 * n);  // real data has the real parts, and then the imaginary ones
  const auto imaginary = detail::if_complex<T, false>(std::tuple(w.data() + n));
  detail::lapack<NoConvergence>(queue, c_api::geev, MagmaNoVec, v.size() > 0 ? MagmaVec : MagmaNoVec, n, a, w,
                                imaginary, nullptr, 1, v, detail::workspace<T>(), detail::rwork<T>());
  std::vector<std::complex<Real<T>>> values(n);
  for (int64_t i = 0; i < n; ++i) {
    if constexpr (detail::kIsComplex<T>)
      values[i] = {detail::to_c(w[i]).x, detail::to_c(w[i]).y};
    else
      values[i] = {w[i], w[n + i]};
  }
  return values;
}

// ---- These only read their operands ----

// Of the Hermitian matrix that has this triangle, or of a plain matrix's lower triangle.
template <class Matrix, class T = detail::EntryOf<Matrix>>
[[nodiscard]] Eigenpairs<T> eigh(const Matrix& matrix, magma_queue_t queue = nullptr) {
  const auto a = detail::part_of(matrix);
  OwnedMatrix<T> v(detail::order_of(a.matrix), a.matrix.cols(), a.matrix.data(), queue);
  lacpy(a.matrix, v, queue);
  return {heevd(Job::kVectors, a.uplo == MagmaUpper ? upper(v) : lower(v), queue), std::move(v)};
}

// a = u diag(s) vh, with s falling.
template <class Matrix, class T = detail::EntryOf<Matrix>>
[[nodiscard]] Svd<T> svd(const Matrix& matrix, Vectors vectors = Vectors::kThin,
                         magma_queue_t queue = nullptr) {
  const auto a = detail::read_only(matrix_span(matrix));
  const int64_t k = std::min(a.rows(), a.cols());
  const auto count = [&](int64_t all) {
    return vectors == Vectors::kFull ? all : vectors == Vectors::kThin ? k : 0;
  };
  Svd<T> f{{a.rows(), count(a.rows()), a.data(), queue},
           std::vector<Real<T>>(k),
           {count(a.cols()), a.cols(), a.data(), queue}};
  if (k == 0) laset(0, 1, a.rows() > 0 ? f.u : f.vh, queue);  // the C routine would return at once
  detail::lapack<NoConvergence>(queue, c_api::gesvd, vectors, vectors, a.rows(), a.cols(), a, f.s,
                                matrix_span(f.u), matrix_span(f.vh), detail::workspace<T>(),
                                detail::rwork<T>());
  return f;
}

// The x of least norm that minimises the norm of a x - b. Singular values up to rcond times the largest count
// as 0, and a negative rcond stands for max(rows, cols) times the precision's epsilon.
template <class Matrix, class Sides, class T = detail::EntryOf<Matrix>>
[[nodiscard]] LeastSquares<T> lstsq(const Matrix& matrix, const Sides& sides,
                                    detail::RealOf<Matrix> rcond = -1, magma_queue_t queue = nullptr) {
  const auto a = detail::read_only(matrix_span(matrix));
  const auto b = matrix_span(sides);
  const int64_t rows = std::max(a.rows(), a.cols());
  OwnedMatrix<T> both(rows, b.cols(), b.data(), queue);
  lacpy(b, block(both, 0, 0, a.rows(), b.cols()), queue);
  LeastSquares<T> fit{
      {a.cols(), b.cols(), b.data(), queue}, 0, std::vector<Real<T>>(std::min(a.rows(), a.cols()))};
  if (rcond < 0) rcond = rows * std::numeric_limits<Real<T>>::epsilon();
  detail::lapack<NoConvergence>(queue, c_api::gelsd, a.rows(), a.cols(), b.cols(), a, matrix_span(both),
                                fit.s, rcond, &fit.rank);
  transfer(block(both, 0, 0, a.cols(), b.cols()), fit.x, queue);
  return fit;
}

}  // namespace v1
}  // namespace pumice
