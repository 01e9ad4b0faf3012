// Solves, factorisations and Hermitian eigenproblems. Each runs after the queue's earlier work, and has
// finished when it returns. Matrices may be in any memory and in either order. This is a part of pumice.hpp,
// which is the one to include.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

#include "pumice_runtime.hpp"
#include "pumice_updates.hpp"

namespace pumice {
inline namespace v1 {

// What a solve or a product does to a factored matrix first.
enum class Op { kNone = MagmaNoTrans, kTranspose = MagmaTrans, kAdjoint = MagmaConjTrans };

// Both refer to the matrix that was factored in place, which must outlive them.
template <class T>
struct LuFactors {
  MatrixSpan<T> matrix;
  std::vector<magma_int_t> pivots;  // counted from 1
};

template <class T>
struct QrFactors {
  MatrixSpan<T> matrix;
  std::vector<T> tau;
};

enum class Job { kValues = MagmaNoVec, kVectors = MagmaVec };

// a x = w b x, a b x = w x, or b a x = w x.
enum class Pencil { kAxBx = 1, kABx = 2, kBAx = 3 };

namespace detail {

// A matrix as LAPACK takes it: itself, or a transposed copy beside it, which costs little next to a
// factorisation.
template <class T>
class ColumnMajor {
 public:
  using Writable = std::remove_const_t<T>;

  ColumnMajor(MatrixSpan<T> a, magma_queue_t queue) : original_(a), span_(nullptr, 0, 0) {
    if (is_in_order(a, MagmaColMajor)) {
      // The C routines lack const on some matrices that they only read.
      span_ = {const_cast<Writable*>(a.data()), a.rows(), a.cols(), in_order(a, MagmaColMajor).ld()};
    } else {
      copy_ = {a.size(), a.data(), queue};
      span_ = {copy_.data(), a.rows(), a.cols()};
      lacpy(a, span_, queue);
    }
  }

  [[nodiscard]] MatrixSpan<Writable> span() const { return span_; }
  void write_back([[maybe_unused]] magma_queue_t queue) const {
    if constexpr (!std::is_const_v<T>) {
      if (span_.data() == original_.data()) return;
      lacpy(span_, original_, queue);
      wait_on(queue);
    }
  }

 private:
  MatrixSpan<T> original_;
  Scratch<Writable> copy_;
  MatrixSpan<Writable> span_;
};

// Returns the info that `body` returns for the column-major forms of the matrices.
template <class Body, class... T>
magma_int_t by_columns(magma_queue_t queue, const Body& body, MatrixSpan<T>... matrices) {
  return [&](const auto&... staged) {
    wait_on(queue);
    const magma_int_t info = body(staged.span()...);
    (staged.write_back(queue), ...);
    return info;
  }(ColumnMajor<T>(matrices, queue)...);
}

template <class T>
MatrixSpan<const T> read_only(MatrixSpan<T> a) {
  return a;
}

// Throws for a negative info, and returns any other.
template <class Routine, class... Values>
magma_int_t info_of(Routine routine, const Values&... values) {
  magma_int_t info = 0;
  run(routine, values..., &info);
  return info;
}

template <class Failure>
void throw_if_positive(magma_int_t info) {
  if (info > 0) throw Failure(info);
}

template <class Matrix, class Sides>
void require_system(const Matrix& a, const Sides& b) {
  require_equal(order_of(a), b.rows(), "the matrix's order and the rows of the right side");
  require_apart(a, b);
}

template <class T>
void require_factors(const LuFactors<T>& lu) {
  require_equal(order_of(lu.matrix), static_cast<int64_t>(lu.pivots.size()),
                "the matrix's order and the pivots' number");
}

template <class T>
int64_t reflectors(const QrFactors<T>& qr) {
  const int64_t count = std::min(qr.matrix.rows(), qr.matrix.cols());
  require_equal(count, static_cast<int64_t>(qr.tau.size()), "the numbers of reflectors and of their scalars");
  return count;
}

// The library checks a workspace's size and leaves it alone, so its pages are never touched.
template <class T>
struct Workspace {
  explicit Workspace(int64_t least = 1) : size(std::max<int64_t>(least, 1)), entries(new CElement<T>[size]) {}
  [[nodiscard]] CElement<T>* data() const { return entries.get(); }

  int64_t size;
  std::unique_ptr<CElement<T>[]> entries;
};

// Calls an eigensolver with these values, and then its workspaces: first to ask for their sizes.
template <class T, class Routine, class... Values>
magma_int_t eigensolve(Routine routine, const Values&... values) {
  const auto call = [&](auto* work, int64_t lwork, [[maybe_unused]] Real<T>* rwork,
                        [[maybe_unused]] int64_t lrwork, magma_int_t* iwork, int64_t liwork) {
    if constexpr (kIsComplex<T>) {
      return info_of(routine, values..., work, lwork, rwork, lrwork, iwork, liwork);
    } else {
      return info_of(routine, values..., work, lwork, iwork, liwork);
    }
  };
  alignas(CElement<T>) Real<T> least[2] = {};
  Real<T> least_real = 0;
  magma_int_t least_integer = 0;
  call(reinterpret_cast<CElement<T>*>(least), -1, &least_real, -1, &least_integer, -1);
  const Workspace<T> work(static_cast<int64_t>(least[0]));
  const Workspace<Real<T>> rwork(static_cast<int64_t>(least_real));
  const Workspace<magma_int_t> iwork(least_integer);
  return call(work.data(), work.size, rwork.data(), rwork.size, iwork.data(), iwork.size);
}

inline void require_converged(magma_int_t info) {
  if (info > 0) throw NoConvergence(info, "the eigenvalues did not converge, or the matrix is not finite");
}

template <class T, class Other>
int64_t pencil_order(const Triangle<MatrixSpan<T>>& a, const Triangle<MatrixSpan<Other>>& b) {
  require_same_shape(with_diagonal(a).matrix, with_diagonal(b).matrix);
  require(a.uplo == b.uplo, "one matrix is given by its lower triangle and the other by its upper");
  require_apart(a.matrix, b.matrix);
  return order_of(a.matrix);
}

template <class T, class Output>
void apply_q(magma_side_t side, Op op, const QrFactors<T>& qr, MatrixSpan<Output> c, magma_queue_t queue) {
  require_equal(qr.matrix.rows(), side == MagmaLeft ? c.rows() : c.cols(), "the inner sizes of a product");
  require_output_apart(c, qr.matrix, vector_span(qr.tau));
  require_supported(!kIsComplex<T> || op != Op::kTranspose,
                    "LAPACK cannot transpose a complex Q without conjugating it");
  const auto trans = static_cast<magma_trans_t>(!kIsComplex<T> && op == Op::kAdjoint ? Op::kTranspose : op);
  const int64_t count = reflectors(qr);
  const Workspace<T> work(side == MagmaLeft ? c.cols() : c.rows());
  const auto body = [&](auto a, auto out) {
    return info_of(pick<T>(magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr), side, trans, c.rows(),
                   c.cols(), count, a.data(), a.ld(), const_cast<T*>(qr.tau.data()), out.data(), out.ld(),
                   work.data(), work.size);
  };
  by_columns(queue, body, read_only(qr.matrix), writable(c));
}

}  // namespace detail

// ---- The accurate solve. A right side is a vector, or a matrix of several ----

// x = a^-1 b, each column within one ulp of its largest entry. x may be b; a and b are otherwise only read.
// Returns each column's estimated relative error. After NoConvergence, x is the best solution that was found.
template <class Matrix, class Sides, class Solution>
std::vector<detail::RealOf<Matrix>> gesv_accurate(const Matrix& matrix, const Sides& sides,
                                                  Solution&& solution, magma_queue_t queue = nullptr) {
  const auto a = detail::read_only(matrix_span(matrix));
  const auto b = detail::read_only(matrix_span(sides));
  const auto x = detail::writable(matrix_span(solution));
  detail::require_equal(detail::order_of(a), b.rows(), "the matrix's order and the rows of the right side");
  detail::require_same_shape(b, x);
  detail::require_apart(a, x);
  detail::is_in_order(b, x.order()) ? detail::require_same_or_apart(b, x) : detail::require_apart(b, x);
  std::vector<detail::RealOf<Matrix>> errors(b.cols());
  const auto body = [&](auto its_a, auto its_b, auto its_x) {
    const magma_int_t status =
        detail::status_of(detail::pick<detail::EntryOf<Matrix>>(magma_sgesv_accurate, magma_dgesv_accurate,
                                                                magma_cgesv_accurate, magma_zgesv_accurate),
                          b.rows(), b.cols(), its_a.data(), its_a.ld(), its_b.data(), its_b.ld(),
                          its_x.data(), its_x.ld(), errors.data(), detail::or_default(queue));
    if (status < 0) detail::check(status);
    return status;
  };
  const magma_int_t info = detail::by_columns(queue, body, a, b, x);
  if (info > a.rows())
    throw NoConvergence(info, "refinement did not converge: the matrix is ill-conditioned, or not finite");
  detail::throw_if_positive<SingularMatrix>(info);
  return errors;
}

// The same, into a new DeviceBuffer if b is one, and otherwise a new std::vector. It has b's order and no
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

// ---- LU. A zero pivot throws SingularMatrix ----

// a = P L U, in place.
template <class Matrix>
LuFactors<detail::EntryOf<Matrix>> getrf(Matrix&& matrix, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Matrix>;
  LuFactors<T> lu{detail::writable(matrix_span(matrix)), {}};
  lu.pivots.resize(std::min(lu.matrix.rows(), lu.matrix.cols()));
  const auto body = [&](auto a) {
    return detail::info_of(detail::pick<T>(magma_sgetrf, magma_dgetrf, magma_cgetrf, magma_zgetrf), a.rows(),
                           a.cols(), a.data(), a.ld(), lu.pivots.data());
  };
  detail::throw_if_positive<SingularMatrix>(detail::by_columns(queue, body, lu.matrix));
  return lu;
}

// b = op(a)^-1 b.
template <class T, class Sides>
void getrs(Op op, const LuFactors<T>& lu, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto target = detail::writable(matrix_span(sides));
  detail::require_factors(lu);
  detail::require_system(lu.matrix, target);
  const auto body = [&](auto a, auto b) {
    return detail::info_of(
        detail::pick<T>(magma_sgetrs_gpu, magma_dgetrs_gpu, magma_cgetrs_gpu, magma_zgetrs_gpu),
        static_cast<magma_trans_t>(op), b.rows(), b.cols(), a.data(), a.ld(),
        const_cast<magma_int_t*>(lu.pivots.data()), b.data(), b.ld());
  };
  detail::by_columns(queue, body, detail::read_only(lu.matrix), target);
}

template <class T, class Sides>
void getrs(const LuFactors<T>& lu, Sides&& b, magma_queue_t queue = nullptr) {
  getrs(Op::kNone, lu, b, queue);
}

// getrf, then getrs.
template <class Matrix, class Sides>
LuFactors<detail::EntryOf<Matrix>> gesv(Matrix&& matrix, Sides&& sides, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Matrix>;
  LuFactors<T> lu{detail::writable(matrix_span(matrix)), {}};
  const auto target = detail::writable(matrix_span(sides));
  detail::require_system(lu.matrix, target);
  if (target.cols() == 0) return getrf(lu.matrix, queue);  // the C routine would return at once
  lu.pivots.resize(target.rows());
  const auto body = [&](auto a, auto b) {
    return detail::info_of(detail::pick<T>(magma_sgesv, magma_dgesv, magma_cgesv, magma_zgesv), b.rows(),
                           b.cols(), a.data(), a.ld(), lu.pivots.data(), b.data(), b.ld());
  };
  detail::throw_if_positive<SingularMatrix>(detail::by_columns(queue, body, lu.matrix, target));
  return lu;
}

// The inverse replaces the factors.
template <class T>
void getri(const LuFactors<T>& lu, magma_queue_t queue = nullptr) {
  detail::require_factors(lu);
  const detail::Workspace<T> work(lu.matrix.rows());
  const auto body = [&](auto a) {
    return detail::info_of(
        detail::pick<T>(magma_sgetri_gpu, magma_dgetri_gpu, magma_cgetri_gpu, magma_zgetri_gpu), a.rows(),
        a.data(), a.ld(), const_cast<magma_int_t*>(lu.pivots.data()), work.data(), work.size);
  };
  detail::throw_if_positive<SingularMatrix>(detail::by_columns(queue, body, lu.matrix));
}

// ---- Cholesky ----

// lower(a) becomes the L of a = L L^H, or upper(a) the U of U^H U. Throws IndefiniteMatrix.
template <class T>
void potrf(const Triangle<MatrixSpan<T>>& triangle, magma_queue_t queue = nullptr) {
  const int64_t n = detail::order_of(detail::with_diagonal(triangle).matrix);
  const auto body = [&](auto a) {
    return detail::info_of(detail::pick<T>(magma_spotrf, magma_dpotrf, magma_cpotrf, magma_zpotrf),
                           triangle.uplo, n, a.data(), a.ld());
  };
  detail::throw_if_positive<IndefiniteMatrix>(
      detail::by_columns(queue, body, detail::writable(triangle.matrix)));
}

// b = a^-1 b, from potrf's factor.
template <class T, class Sides>
void potrs(const Triangle<MatrixSpan<T>>& factor, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto target = detail::writable(matrix_span(sides));
  detail::require_system(detail::with_diagonal(factor).matrix, target);
  const auto body = [&](auto a, auto b) {
    return detail::info_of(
        detail::pick<T>(magma_spotrs_gpu, magma_dpotrs_gpu, magma_cpotrs_gpu, magma_zpotrs_gpu), factor.uplo,
        b.rows(), b.cols(), a.data(), a.ld(), b.data(), b.ld());
  };
  detail::by_columns(queue, body, detail::read_only(factor.matrix), target);
}

// potrf, then potrs.
template <class T, class Sides>
void posv(const Triangle<MatrixSpan<T>>& triangle, Sides&& sides, magma_queue_t queue = nullptr) {
  const auto target = detail::writable(matrix_span(sides));
  detail::require_system(detail::with_diagonal(triangle).matrix, target);
  const auto body = [&](auto a, auto b) {
    return detail::info_of(detail::pick<T>(magma_sposv, magma_dposv, magma_cposv, magma_zposv), triangle.uplo,
                           b.rows(), b.cols(), a.data(), a.ld(), b.data(), b.ld());
  };
  detail::throw_if_positive<IndefiniteMatrix>(
      detail::by_columns(queue, body, detail::writable(triangle.matrix), target));
}

// That triangle of the inverse replaces potrf's factor. Throws SingularMatrix.
template <class T>
void potri(const Triangle<MatrixSpan<T>>& factor, magma_queue_t queue = nullptr) {
  const int64_t n = detail::order_of(detail::with_diagonal(factor).matrix);
  const auto body = [&](auto a) {
    return detail::info_of(detail::pick<T>(magma_spotri, magma_dpotri, magma_cpotri, magma_zpotri),
                           factor.uplo, n, a.data(), a.ld());
  };
  detail::throw_if_positive<SingularMatrix>(detail::by_columns(queue, body, detail::writable(factor.matrix)));
}

// Inverts a triangular matrix in place. Throws SingularMatrix.
template <class T>
void trtri(const Triangle<MatrixSpan<T>>& triangle, magma_queue_t queue = nullptr) {
  const int64_t n = detail::order_of(triangle.matrix);
  const auto body = [&](auto a) {
    return detail::info_of(detail::pick<T>(magma_strtri, magma_dtrtri, magma_ctrtri, magma_ztrtri),
                           triangle.uplo, triangle.diag, n, a.data(), a.ld());
  };
  detail::throw_if_positive<SingularMatrix>(
      detail::by_columns(queue, body, detail::writable(triangle.matrix)));
}

// ---- QR ----

// a = Q R in place: R is upper(a), and Q's reflectors lie below it.
template <class Matrix>
QrFactors<detail::EntryOf<Matrix>> geqrf(Matrix&& matrix, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Matrix>;
  QrFactors<T> qr{detail::writable(matrix_span(matrix)), {}};
  qr.tau.resize(std::min(qr.matrix.rows(), qr.matrix.cols()));
  const auto body = [&](auto a) {
    return detail::info_of(
        detail::pick<T>(magma_sgeqrf2_gpu, magma_dgeqrf2_gpu, magma_cgeqrf2_gpu, magma_zgeqrf2_gpu), a.rows(),
        a.cols(), a.data(), a.ld(), qr.tau.data());
  };
  detail::by_columns(queue, body, qr.matrix);
  return qr;
}

// Q's first min(rows, cols) columns replace those of the factors.
template <class T>
void ungqr(const QrFactors<T>& qr, magma_queue_t queue = nullptr) {
  const int64_t count = detail::reflectors(qr);
  const auto body = [&](auto a) {
    return detail::info_of(detail::pick<T>(magma_sorgqr2, magma_dorgqr2, magma_cungqr2, magma_zungqr2),
                           a.rows(), count, count, a.data(), a.ld(), const_cast<T*>(qr.tau.data()));
  };
  detail::by_columns(queue, body, qr.matrix);
}

// c = op(Q) c.
template <class T, class Matrix>
void unmqr(Op op, const QrFactors<T>& qr, Matrix&& c, magma_queue_t queue = nullptr) {
  detail::apply_q(MagmaLeft, op, qr, matrix_span(c), queue);
}

// c = c op(Q).
template <class Matrix, class T>
void unmqr(Matrix&& c, Op op, const QrFactors<T>& qr, magma_queue_t queue = nullptr) {
  detail::apply_q(MagmaRight, op, qr, matrix_span(c), queue);
}

// Least squares, for rows >= cols. The solution replaces the first cols rows of b, and a is overwritten.
// Throws SingularMatrix if R has a zero on its diagonal.
template <class Matrix, class Sides>
void gels(Matrix&& matrix, Sides&& sides, magma_queue_t queue = nullptr) {
  using T = detail::EntryOf<Matrix>;
  const auto factors = detail::writable(matrix_span(matrix));
  const auto target = detail::writable(matrix_span(sides));
  detail::require_equal(factors.rows(), target.rows(), "the rows of the matrix and of the right side");
  detail::require_supported(factors.rows() >= factors.cols(), "gels needs at least as many rows as columns");
  detail::require_apart(factors, target);
  const detail::Workspace<T> work;
  const auto body = [&](auto a, auto b) {
    return detail::info_of(detail::pick<T>(magma_sgels, magma_dgels, magma_cgels, magma_zgels), MagmaNoTrans,
                           a.rows(), a.cols(), b.cols(), a.data(), a.ld(), b.data(), b.ld(), work.data(),
                           work.size);
  };
  detail::throw_if_positive<SingularMatrix>(detail::by_columns(queue, body, factors, target));
}

// ---- Hermitian and real symmetric eigenproblems. They throw NoConvergence ----

// The eigenvalues, ascending. With kVectors the columns of the whole matrix become the eigenvectors;
// otherwise the triangle is destroyed.
template <class T>
std::vector<Real<T>> heevd(Job job, const Triangle<MatrixSpan<T>>& triangle, magma_queue_t queue = nullptr) {
  const int64_t n = detail::order_of(detail::with_diagonal(triangle).matrix);
  std::vector<Real<T>> values(n);
  const auto body = [&](auto a) {
    return detail::eigensolve<T>(detail::pick<T>(magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd),
                                 static_cast<magma_vec_t>(job), triangle.uplo, n, a.data(), a.ld(),
                                 values.data());
  };
  detail::require_converged(detail::by_columns(queue, body, detail::writable(triangle.matrix)));
  return values;
}

// The same for a pencil. b becomes its Cholesky factor, or IndefiniteMatrix is thrown.
template <class T>
std::vector<Real<T>> hegvd(Job job, Pencil pencil, const Triangle<MatrixSpan<T>>& a,
                           const Triangle<MatrixSpan<T>>& b, magma_queue_t queue = nullptr) {
  const int64_t n = detail::pencil_order(a, b);
  std::vector<Real<T>> values(n);
  const auto body = [&](auto its_a, auto its_b) {
    return detail::eigensolve<T>(detail::pick<T>(magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd),
                                 static_cast<int>(pencil), static_cast<magma_vec_t>(job), a.uplo, n,
                                 its_a.data(), its_a.ld(), its_b.data(), its_b.ld(), values.data());
  };
  const magma_int_t info = detail::by_columns(queue, body, a.matrix, b.matrix);
  if (info > n) throw IndefiniteMatrix(static_cast<magma_int_t>(info - n));
  detail::require_converged(info);
  return values;
}

// Brings a pencil to standard form in a, given potrf's factor of b.
template <class T, class Other>
void hegst(Pencil pencil, const Triangle<MatrixSpan<T>>& a, const Triangle<MatrixSpan<Other>>& factor,
           magma_queue_t queue = nullptr) {
  const int64_t n = detail::pencil_order(a, factor);
  const auto body = [&](auto its_a, auto its_b) {
    return detail::info_of(
        detail::pick<T>(magma_ssygst_gpu, magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu),
        static_cast<int>(pencil), a.uplo, n, its_a.data(), its_a.ld(), its_b.data(), its_b.ld());
  };
  detail::by_columns(queue, body, detail::writable(a.matrix), detail::read_only(factor.matrix));
}

}  // namespace v1
}  // namespace pumice
