// Eigenproblems, the SVD and least squares. Each waits, and throws NoConvergence for a matrix that is not
// finite. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <complex>

#include "pumice_lapack.hpp"

namespace pumice {
inline namespace v1 {

enum class Job { kValues = MagmaNoVec, kVectors = MagmaVec };
enum class Vectors { kNone = MagmaNoVec, kThin = MagmaSomeVec, kFull = MagmaAllVec };

// a x = w b x, a b x = w x, or b a x = w x.
enum class Pencil { kAxBx = 1, kABx = 2, kBAx = 3 };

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

namespace detail {

template <class T>
auto eigen_workspaces() {
  return std::tuple_cat(workspace<T>(), if_complex<T>(workspace<Real<T>>()), workspace<magma_int_t>());
}

template <class T, class Other>
int64_t pencil_order(const Triangle<MatrixSpan<T>>& a, const Triangle<MatrixSpan<Other>>& b) {
  require_same_shape(a.matrix, with_diagonal(b).matrix);
  require(a.uplo == b.uplo, "one matrix is given by its lower triangle and the other by its upper");
  require_apart(a.matrix, b.matrix);
  return order_in_place(a);
}

}  // namespace detail

// ---- In place, as in LAPACK ----

// The eigenvalues, ascending. With kVectors the columns of the whole matrix become the eigenvectors;
// otherwise the triangle is destroyed.
template <class T>
std::vector<Real<T>> heevd(Job job, const Triangle<MatrixSpan<T>>& a, magma_queue_t queue = nullptr) {
  std::vector<Real<T>> w(detail::order_in_place(a));
  detail::lapack<NoConvergence>(queue, c_api::heevd, job, a.uplo, a.matrix.rows(), a.matrix, w,
                                detail::eigen_workspaces<T>());
  return w;
}

// The same for `count` eigenvalues from number `first`, counted from 0. Their vectors go to the first
// columns.
template <class T>
std::vector<Real<T>> heevdx(Job job, const Triangle<MatrixSpan<T>>& a, int64_t first, int64_t count,
                            magma_queue_t queue = nullptr) {
  std::vector<Real<T>> w(detail::order_in_place(a));
  detail::require_range(first, count, a.matrix.rows());
  magma_int_t found = 0;
  if (count > 0)
    detail::lapack<NoConvergence>(queue, c_api::heevdx, job, MagmaRangeI, a.uplo, a.matrix.rows(), a.matrix,
                                  0, 0, first + 1, first + count, &found, w, detail::eigen_workspaces<T>());
  return {w.begin(), w.begin() + found};
}

// heevd for a pencil. b becomes its Cholesky factor, or IndefiniteMatrix is thrown.
template <class T>
std::vector<Real<T>> hegvd(Job job, Pencil pencil, const Triangle<MatrixSpan<T>>& a,
                           const Triangle<MatrixSpan<T>>& b, magma_queue_t queue = nullptr) {
  const int64_t n = detail::pencil_order(a, b);
  std::vector<Real<T>> w(n);
  const magma_int_t info = detail::lapack(queue, c_api::hegvd, pencil, job, a.uplo, n, a.matrix, b.matrix, w,
                                          detail::eigen_workspaces<T>());
  if (info > n) throw IndefiniteMatrix(static_cast<magma_int_t>(info - n));
  if (info > 0) throw NoConvergence(info);
  return w;
}

// Brings a pencil to standard form in a, given potrf's factor of b.
template <class T, class Other>
void hegst(Pencil pencil, const Triangle<MatrixSpan<T>>& a, const Triangle<MatrixSpan<Other>>& b,
           magma_queue_t queue = nullptr) {
  detail::lapack(queue, c_api::hegst_gpu, pencil, a.uplo, detail::pencil_order(a, b), a.matrix,
                 detail::read_only(b.matrix));
}

// The eigenvalues of a general matrix, which is destroyed. `vectors` gets the right eigenvectors in LAPACK's
// format, unless it is empty.
template <class Matrix, class Output, class T = detail::EntryOf<Matrix>>
std::vector<std::complex<Real<T>>> geev(Matrix&& matrix, Output&& vectors, magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto v = detail::writable(matrix_span(vectors));
  const int64_t n = detail::order_of(a);
  if (v.size() > 0) detail::require_same_shape(a, detail::sides_of(a, v));
  std::vector<T> w(2 * n);  // real data has the real parts, and then the imaginary ones
  const auto parts =
      std::tuple_cat(std::tuple(w.data()), detail::if_complex<T, false>(std::tuple(w.data() + n)));
  detail::lapack<NoConvergence>(queue, c_api::geev, MagmaNoVec, v.size() > 0 ? MagmaVec : MagmaNoVec, n, a,
                                parts, nullptr, 1, v, detail::workspace<T>(), detail::rwork<T>());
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
