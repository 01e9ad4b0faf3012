// The functions on single operands that the table of routines cannot describe. The others are in
// pumice_forms.hpp. This is a part of pumice.hpp, which is the one to include.
#pragma once

#include <complex>

#include "pumice_forms.hpp"

namespace pumice {
inline namespace v2 {

// ---- Norms ----

// The sum of the moduli, which for complex elements is not asum.
template <class X>
detail::RealOf<X> norm_1(const X& x, magma_queue_t queue = nullptr) {
  if constexpr (!detail::kIsComplex<detail::EntryOf<X>>) return asum(x, queue);
  return norm(Norm::kOne, detail::layout_of(x).entries, queue);
}

// The largest modulus.
template <class X>
detail::RealOf<X> norm_inf(const X& x, magma_queue_t queue = nullptr) {
  return norm(Norm::kMax, detail::layout_of(x).entries, queue);
}

// ---- Updates and products. Work on the GPU is queued, and work on the CPU is done on return ----

// x *= alpha. A real alpha scales the parts of a complex x one by one.
template <class Alpha, class X>
void scal(Alpha alpha, X&& x, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<X>;
  const auto v = detail::writable(detail::layout_of(x).entries);
  if constexpr (std::is_arithmetic_v<Alpha>) {
    c_api::dscal(v.size(), static_cast<Real<T>>(alpha), v, queue);
  } else {
    c_api::scal(v.size(), T(alpha), v, queue);
  }
}

// The rotation that takes (a, b) to (r, 0).
template <class T>
Rotation<T> rotg(T a, T b, magma_queue_t queue = nullptr) {
  Rotation<T> rotation{{}, {}, a};
  c_api::rotg(&rotation.r, &b, &rotation.c, &rotation.s, queue);
  return rotation;
}

// LAPACK's reflector that takes x to (beta, 0, ...). x becomes (beta, v). tau has one entry, in x's memory.
template <class X, class Tau>
void larfg(X&& x, Tau&& tau, magma_queue_t queue = nullptr) {
  const auto v = detail::writable(vector_span(x));
  const auto out = detail::writable(vector_span(tau));
  detail::require(v.size() >= 1 && out.size() == 1,
                  "larfg needs an x that is not empty, and a tau of one entry");
  c_api::larfg(v.size(), v.data(), segment(v, 1, v.size() - 1).data(), v.stride(), out.data(), queue);
}

// b = a. a may be in the other order than b, or an adjoint: so this also transposes.
template <class Source, class Target>
void lacpy(const Source& source, Target&& target, magma_queue_t queue = nullptr) {
  auto a = detail::factor(source);
  const auto to = detail::writable(matrix_span(target));
  detail::require_same_shape(a, to);
  if (to.order() == MagmaRowMajor) a = a.transposed();
  const auto b = detail::stored(to);
  if (a.trans() == MagmaNoTrans) c_api::lacpy(MagmaFull, b.rows(), b.cols(), a, b, queue);
  if (a.trans() == MagmaTrans) c_api::transpose(b.cols(), b.rows(), a, b, queue);
  if (a.trans() == MagmaConjTrans) c_api::transpose_conj(b.cols(), b.rows(), a, b, queue);
}

// Backward undoes what forward does.
enum class Direction { kForward = 1, kBackward = -1 };

// Exchanges row k with row pivots[k] - 1, for each k: pivots count from 1, as getrf gives them.
template <class Matrix>
void laswp(Direction direction, const std::vector<magma_int_t>& pivots, Matrix&& matrix,
           magma_queue_t queue = nullptr) {
  const auto a = detail::writable(matrix_span(matrix));
  const auto count = static_cast<int64_t>(pivots.size());
  const auto is_row = [&a](magma_int_t pivot) { return 1 <= pivot && pivot <= a.rows(); };
  detail::require(count <= a.rows() && std::all_of(pivots.begin(), pivots.end(), is_row),
                  "a pivot is not a row of the matrix");
  if (count == 0) return;
  c_api::laswpx(a.cols(), a.data(), a.stride(0), a.stride(1), 1, count, pivots.data(),
                static_cast<int>(direction), queue);
}

// y = alpha a x + beta y.
template <class Matrix, class X, class Y>
void gemv(detail::EntryOf<Y> alpha, const Matrix& a, const X& x, detail::EntryOf<Y> beta, Y&& y,
          magma_queue_t queue = nullptr) {
  const auto arguments = detail::matrix_vector(alpha, a, x, beta, y);
  // Without columns, BLAS would not scale y.
  detail::factor(a).cols() == 0 ? c_api::gemv_exact(arguments, queue) : c_api::gemv(arguments, queue);
}

// ---- These wait, and throw NoConvergence for a matrix that is not finite ----

// gesv_accurate into a new DeviceBuffer if b is one, and otherwise a new std::vector. It has b's order and no
// padding.
template <class Matrix, class Sides>
[[nodiscard]] auto solve(const Matrix& a, const Sides& b, magma_queue_t queue = nullptr) {
  using Result =
      std::conditional_t<detail::kIsA<DeviceBuffer, Sides>, Sides, std::vector<detail::EntryOf<Sides>>>;
  const auto sides = matrix_span(b);
  const detail::OnDeviceOf device(queue);
  Result x(sides.size());
  gesv_accurate(a, sides, MatrixSpan(x.data(), sides.rows(), sides.cols(), 0, sides.order()), queue);
  return x;
}

// A result that owns its entries. It is column-major without padding, in device memory if the operand was.
template <class T>
class OwnedMatrix : public OwnedVector<T> {
 public:
  OwnedMatrix(int64_t rows, int64_t cols, const void* beside, magma_queue_t queue)
      : OwnedVector<T>(rows * cols, beside, queue), rows_(rows), cols_(cols) {}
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

// heevd for `count` eigenvalues from number `first`, counted from 0. Their vectors go to the first columns.
template <class T>
std::vector<Real<T>> heevdx(Job job, const Triangle<MatrixSpan<T>>& a, int64_t first, int64_t count,
                            magma_queue_t queue = nullptr) {
  std::vector<Real<T>> w(detail::order_of(detail::writable(detail::with_diagonal(a).matrix)));
  detail::require_range(first, count, a.matrix.rows());
  magma_int_t found = 0;
  if (count > 0)
    detail::lapack<NoConvergence>(queue, c_api::heevdx, job, MagmaRangeI, a.uplo, a.matrix.rows(), a.matrix,
                                  0, 0, first + 1, first + count, &found, w);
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
  const auto find = [&](auto*... w) {
    const Job job = v.size() > 0 ? Job::kVectors : Job::kValues;
    detail::lapack<NoConvergence>(queue, c_api::geev, MagmaNoVec, job, n, a, w..., nullptr, 1, v);
  };
  std::vector<std::complex<Real<T>>> values(n);
  if constexpr (detail::kIsComplex<T>) {
    find(values.data());
  } else {
    std::vector<T> parts(2 * n);
    find(parts.data(), parts.data() + n);
    for (int64_t i = 0; i < n; ++i) values[i] = {parts[i], parts[n + i]};
  }
  return values;
}

// ---- So do these, which only read their operands ----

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
                                matrix_span(f.u), matrix_span(f.vh));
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

}  // namespace v2
}  // namespace pumice
