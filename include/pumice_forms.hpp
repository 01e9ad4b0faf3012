// Generated from interface/routines/ and tools/generate/cpp_reductions.py by `make generate`. Do not edit.
#pragma once

#include "pumice_vbatched.hpp"

namespace pumice {
inline namespace v2 {

// A = P L U, for A of m by n. Each pivot is the first largest entry of its column.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class T = std::remove_const_t<EntryA>>
LuBatch<T> getrf_batched(const Batch<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = a;
  const int64_t m = a_span.first.rows();
  const int64_t n = a_span.first.cols();
  const int64_t least = std::min(a_span.first.rows(), a_span.first.cols());
  detail::require_output(a_span);
  OwnedVector<magma_int_t> ipiv(least * a_span.count, a_span.first.data(), queue);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::getrf_batched, m, n,
                    detail::listed(a_span, queue), detail::listed(ipiv, a_span, queue));
  return {a_span, std::move(ipiv)};
}

// A = L U, with no row exchanges.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void getrf_nopiv_batched(const Batch<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = a;
  const int64_t m = a_span.first.rows();
  const int64_t n = a_span.first.cols();
  detail::require_output(a_span);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::getrf_nopiv_batched, m, n,
                    detail::listed(a_span, queue));
}

// B = op(A)^-1 B, from getrf's factors.
// For each member.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
void getrs_batched(Op trans, const LuBatch<EntryA>& a, const Batch<MatrixSpan<EntryB>>& b,
                   magma_queue_t queue = nullptr) {
  const auto a_span = a.factors;
  const int64_t n = detail::order_of(a_span.first);
  const auto b_span = b;
  detail::require_equal(n, b_span.first.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.first.cols();
  detail::require_output(b_span, a_span);
  detail::batched(queue, a_span.count, c_api::getrs_batched, trans, n, nrhs, detail::listed(a_span, queue),
                  detail::listed(a.pivots, a_span, queue), detail::listed(b_span, queue));
}

// B = op(A)^-1 B, from getrf's factors.
// For each member.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
void getrs_batched(const LuBatch<EntryA>& a, const Batch<MatrixSpan<EntryB>>& b,
                   magma_queue_t queue = nullptr) {
  const auto a_span = a.factors;
  const int64_t n = detail::order_of(a_span.first);
  const auto b_span = b;
  detail::require_equal(n, b_span.first.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.first.cols();
  detail::require_output(b_span, a_span);
  detail::batched(queue, a_span.count, c_api::getrs_batched, MagmaNoTrans, n, nrhs,
                  detail::listed(a_span, queue), detail::listed(a.pivots, a_span, queue),
                  detail::listed(b_span, queue));
}

// getrf, then getrs. A singular member keeps its B.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryA>>
LuBatch<T> gesv_batched(const Batch<MatrixSpan<EntryA>>& a, const Batch<MatrixSpan<EntryB>>& b,
                        magma_queue_t queue = nullptr) {
  const auto a_span = a;
  const int64_t n = detail::order_of(a_span.first);
  const int64_t least = std::min(a_span.first.rows(), a_span.first.cols());
  const auto b_span = b;
  detail::require_equal(n, b_span.first.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.first.cols();
  detail::require_output(a_span);
  detail::require_output(b_span, a_span);
  // The C routine would return at once.
  if (nrhs == 0) return getrf_batched(a, queue);
  OwnedVector<magma_int_t> ipiv(least * a_span.count, a_span.first.data(), queue);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::gesv_batched, n, nrhs,
                    detail::listed(a_span, queue), detail::listed(ipiv, a_span, queue),
                    detail::listed(b_span, queue));
  return {a_span, std::move(ipiv)};
}

// The inverse, from getrf's factors, which stay. That of a singular member is not written.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class EntryInva, class T = std::remove_const_t<EntryInva>>
void getri_batched(const LuBatch<EntryA>& a, const Batch<MatrixSpan<EntryInva>>& inva,
                   magma_queue_t queue = nullptr) {
  const auto a_span = a.factors;
  const int64_t n = detail::order_of(a_span.first);
  const auto inva_span = inva;
  detail::require_equal(n, detail::order_of(inva_span.first), "the matrix's order and the order of inva");
  detail::require_output(inva_span, a_span);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::getri_outofplace_batched, n,
                    detail::listed(a_span, queue), detail::listed(a.pivots, a_span, queue),
                    detail::listed(inva_span, queue));
}

// A = L L^H, or U^H U.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void potrf_batched(const Batch<Triangle<MatrixSpan<EntryA>>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = Batch{detail::with_diagonal(a.first).matrix, a.stride, a.count};
  const int64_t n = detail::order_of(a_span.first);
  detail::require_output(a_span);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::potrf_batched, a.first.uplo, n,
                    detail::listed(a_span, queue));
}

// B = A^-1 B, from potrf's factor.
// For each member.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
void potrs_batched(const Batch<Triangle<MatrixSpan<EntryA>>>& a, const Batch<MatrixSpan<EntryB>>& b,
                   magma_queue_t queue = nullptr) {
  const auto a_span = Batch{detail::with_diagonal(a.first).matrix, a.stride, a.count};
  const int64_t n = detail::order_of(a_span.first);
  const auto b_span = b;
  detail::require_equal(n, b_span.first.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.first.cols();
  detail::require_output(b_span, a_span);
  detail::batched(queue, a_span.count, c_api::potrs_batched, a.first.uplo, n, nrhs,
                  detail::listed(a_span, queue), detail::listed(b_span, queue));
}

// potrf, then potrs. A member that is not positive definite keeps its B.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
void posv_batched(const Batch<Triangle<MatrixSpan<EntryA>>>& a, const Batch<MatrixSpan<EntryB>>& b,
                  magma_queue_t queue = nullptr) {
  const auto a_span = Batch{detail::with_diagonal(a.first).matrix, a.stride, a.count};
  const int64_t n = detail::order_of(a_span.first);
  const auto b_span = b;
  detail::require_equal(n, b_span.first.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.first.cols();
  detail::require_output(a_span);
  detail::require_output(b_span, a_span);
  // The C routine would return at once.
  if (nrhs == 0) return potrf_batched(a, queue);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::posv_batched, a.first.uplo, n, nrhs,
                    detail::listed(a_span, queue), detail::listed(b_span, queue));
}

// B = alpha op(A)^-1 B, or alpha B op(A)^-1, for B of m by n.
// For each member.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
void trsm_batched(std::remove_const_t<EntryB> alpha, const Batch<Triangle<EntryA>>& a,
                  const Batch<MatrixSpan<EntryB>>& b, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(a.first);
  const auto a_span = Batch{triangle.matrix, a.stride, a.count};
  const int64_t m = detail::order_of(a_span.first);
  const auto b_span = b;
  detail::require_equal(m, b_span.first.rows(), "the matrix's order and the rows of b");
  const int64_t n = b_span.first.cols();
  detail::require_output(b_span, a_span);
  detail::batched(queue, a_span.count, c_api::trsm_batched, MagmaLeft, triangle.uplo,
                  detail::factor(a.first.matrix).trans(), triangle.diag, m, n, alpha,
                  detail::listed(a_span, queue), detail::listed(b_span, queue));
}

// A = Q R, in geqrf's format. info is 0.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class T = std::remove_const_t<EntryA>>
OwnedVector<T> geqrf_batched(const Batch<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = a;
  const int64_t m = a_span.first.rows();
  const int64_t n = a_span.first.cols();
  const int64_t least = std::min(a_span.first.rows(), a_span.first.cols());
  detail::require_output(a_span);
  OwnedVector<T> tau(least * a_span.count, a_span.first.data(), queue);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::geqrf_batched, m, n,
                    detail::listed(a_span, queue), detail::listed(tau, a_span, queue));
  return tau;
}

// A = the first n columns of the product of its k reflectors; m >= n >= k. info is 0.
// For each member. A positive info is thrown as BadMembers.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void ungqr_batched(const Batch<MatrixSpan<EntryA>>& a, const OwnedVector<std::remove_const_t<EntryA>>& tau,
                   magma_queue_t queue = nullptr) {
  const auto a_span = a;
  const int64_t m = a_span.first.rows();
  const int64_t n = a_span.first.cols();
  detail::require_output(a_span);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::ungqr_batched, m, n, n,
                    detail::listed(a_span, queue), detail::listed(tau, a_span, queue));
}

// The eigenvalues, ascending. With MagmaVec, A becomes the eigenvectors. info > 0: A is not finite, and is
// left as it is. For each member. A positive info is thrown as BadMembers.
template <class EntryA, class T = std::remove_const_t<EntryA>>
OwnedVector<Real<T>> heevd_batched(Job jobz, const Batch<Triangle<MatrixSpan<EntryA>>>& a,
                                   magma_queue_t queue = nullptr) {
  const auto a_span = Batch{detail::with_diagonal(a.first).matrix, a.stride, a.count};
  const int64_t n = detail::order_of(a_span.first);
  const int64_t least = std::min(a_span.first.rows(), a_span.first.cols());
  detail::require_output(a_span);
  OwnedVector<Real<T>> w(least * a_span.count, a_span.first.data(), queue);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::heevd_batched, jobz, a.first.uplo, n,
                    detail::listed(a_span, queue), detail::listed(w, a_span, queue));
  return w;
}

// A = U diag(S) V^H. A job is MagmaVec or MagmaSomeVec for min(m, n) vectors, MagmaAllVec for a square
// factor, or MagmaNoVec. A is only read, and U may be A itself. info > 0: A is not finite, and the results
// are NaN. For each member. A positive info is thrown as BadMembers.
template <class EntryA, class EntryU, class EntryV, class T = std::remove_const_t<EntryV>>
OwnedVector<Real<T>> gesvj_batched(const Batch<MatrixSpan<EntryA>>& a, const Batch<MatrixSpan<EntryU>>& u,
                                   const Batch<MatrixSpan<EntryV>>& v, magma_queue_t queue = nullptr) {
  const auto a_span = a;
  const int64_t m = a_span.first.rows();
  const int64_t n = a_span.first.cols();
  const int64_t least = std::min(a_span.first.rows(), a_span.first.cols());
  const auto u_span = u;
  detail::require_equal(m, u_span.first.rows(), "the matrix's rows and the rows of u");
  detail::require_equal(least, u_span.first.cols(), "the smaller size of the matrix and the columns of u");
  const auto v_span = v;
  detail::require_equal(n, v_span.first.rows(), "the matrix's columns and the rows of v");
  detail::require_equal(least, v_span.first.cols(), "the smaller size of the matrix and the columns of v");
  detail::require_output(u_span, a_span);
  detail::require_output(v_span, a_span, u_span);
  OwnedVector<Real<T>> s(least * a_span.count, a_span.first.data(), queue);
  detail::with_info(queue, a_span.count, a_span.first.data(), c_api::gesvj_batched, MagmaSomeVec,
                    MagmaSomeVec, m, n, detail::listed(a_span, queue), detail::listed(s, a_span, queue),
                    detail::listed(u_span, queue), detail::listed(v_span, queue));
  return s;
}

// A += alpha * x * y^T, or y^H in gerc.
template <class OperandX, class OperandY, class OperandA, class T = detail::EntryOf<OperandA>>
void ger(detail::EntryOf<OperandA> alpha, const OperandX& x, const OperandY& y, OperandA&& a,
         magma_queue_t queue = nullptr) {
  c_api::gerc(detail::outer_product<detail::Symmetry::kHermitian>(alpha, x, y, a), queue);
}

// A += alpha * x * y^T, or y^H in gerc.
template <class OperandX, class OperandY, class OperandA, class T = detail::EntryOf<OperandA>>
void geru(detail::EntryOf<OperandA> alpha, const OperandX& x, const OperandY& y, OperandA&& a,
          magma_queue_t queue = nullptr) {
  c_api::geru(detail::outer_product<detail::Symmetry::kSymmetric>(alpha, x, y, a), queue);
}

// y = alpha * A * x + beta * y, with A Hermitian. The magmablas_ forms return 0, -i for an illegal argument
// i, or the error's code.
template <class EntryA, class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void hemv(detail::EntryOf<OperandY> alpha, const Triangle<MatrixSpan<EntryA>>& a, const OperandX& x,
          detail::EntryOf<OperandY> beta, OperandY&& y, magma_queue_t queue = nullptr) {
  detail::require_unconjugated(a.matrix);
  const auto triangle = detail::stored(detail::with_diagonal(a));
  const auto a_span = triangle.matrix;
  const int64_t n = detail::order_of(a_span);
  const auto x_span = vector_span(x);
  detail::require_equal(n, x_span.size(), "the matrix's order and a vector's length");
  const auto y_span = detail::writable(vector_span(y));
  detail::require_equal(n, y_span.size(), "the matrix's order and a vector's length");
  c_api::hemv(triangle.uplo, n, alpha, a_span, x_span, beta, y_span, queue);
}

// A += alpha * x * x^H.
template <class OperandX, class EntryA, class T = std::remove_const_t<EntryA>>
void her(Real<std::remove_const_t<EntryA>> alpha, const OperandX& x, const Triangle<MatrixSpan<EntryA>>& a,
         magma_queue_t queue = nullptr) {
  detail::require_unconjugated(a.matrix);
  const auto triangle = detail::stored(detail::with_diagonal(a));
  const auto a_span = detail::writable(triangle.matrix);
  const int64_t n = detail::order_of(a_span);
  const auto x_span = vector_span(x);
  detail::require_equal(n, x_span.size(), "the matrix's order and a vector's length");
  c_api::her(triangle.uplo, n, alpha, x_span, a_span, queue);
}

// A += alpha * x * y^H + conj(alpha) * y * x^H.
template <class OperandX, class OperandY, class EntryA, class T = std::remove_const_t<EntryA>>
void her2(std::remove_const_t<EntryA> alpha, const OperandX& x, const OperandY& y,
          const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  detail::require_unconjugated(a.matrix);
  const auto triangle = detail::stored(detail::with_diagonal(a));
  const auto a_span = detail::writable(triangle.matrix);
  const int64_t n = detail::order_of(a_span);
  const auto x_span = vector_span(x);
  detail::require_equal(n, x_span.size(), "the matrix's order and a vector's length");
  const auto y_span = vector_span(y);
  detail::require_equal(n, y_span.size(), "the matrix's order and a vector's length");
  c_api::her2(triangle.uplo, n, alpha, x_span, y_span, a_span, queue);
}

// x = op(A) * x, with A triangular.
template <class EntryA, class OperandX, class T = detail::EntryOf<OperandX>>
void trmv(const Triangle<EntryA>& a, OperandX&& x, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(a);
  const auto a_span = triangle.matrix;
  const int64_t n = detail::order_of(a_span);
  const auto x_span = detail::writable(vector_span(x));
  detail::require_equal(n, x_span.size(), "the matrix's order and a vector's length");
  c_api::trmv(triangle.uplo, detail::factor(a.matrix).trans(), triangle.diag, n, a_span, x_span, queue);
}

// x = op(A)^-1 * x, with A triangular.
template <class EntryA, class OperandX, class T = detail::EntryOf<OperandX>>
void trsv(const Triangle<EntryA>& a, OperandX&& x, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(a);
  const auto a_span = triangle.matrix;
  const int64_t n = detail::order_of(a_span);
  const auto x_span = detail::writable(vector_span(x));
  detail::require_equal(n, x_span.size(), "the matrix's order and a vector's length");
  c_api::trsv(triangle.uplo, detail::factor(a.matrix).trans(), triangle.diag, n, a_span, x_span, queue);
}

// C = alpha * op(A) * op(B) + beta * C.
template <class OperandA, class OperandB, class OperandC, class T = detail::EntryOf<OperandC>>
void gemm(detail::EntryOf<OperandC> alpha, const OperandA& a, const OperandB& b,
          detail::EntryOf<OperandC> beta, OperandC&& c, magma_queue_t queue = nullptr) {
  c_api::gemm(detail::product(alpha, a, b, beta, c), queue);
}

// C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), with A symmetric or Hermitian.
template <class OperandLeft, class OperandRight, class OperandC, class T = detail::EntryOf<OperandC>>
void symm(detail::EntryOf<OperandC> alpha, const OperandLeft& left, const OperandRight& right,
          detail::EntryOf<OperandC> beta, OperandC&& c, magma_queue_t queue = nullptr) {
  c_api::symm(detail::mirrored_product<detail::Symmetry::kSymmetric>(alpha, left, right, beta, c), queue);
}

// C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), with A symmetric or Hermitian.
template <class OperandLeft, class OperandRight, class OperandC, class T = detail::EntryOf<OperandC>>
void hemm(detail::EntryOf<OperandC> alpha, const OperandLeft& left, const OperandRight& right,
          detail::EntryOf<OperandC> beta, OperandC&& c, magma_queue_t queue = nullptr) {
  c_api::hemm(detail::mirrored_product<detail::Symmetry::kHermitian>(alpha, left, right, beta, c), queue);
}

// One triangle of C = alpha * op(A) * op(A)^T + beta * C, or ^H in herk.
template <class OperandA, class EntryC, class T = std::remove_const_t<EntryC>>
void syrk(std::remove_const_t<EntryC> alpha, const OperandA& a, std::remove_const_t<EntryC> beta,
          const Triangle<MatrixSpan<EntryC>>& c, magma_queue_t queue = nullptr) {
  c_api::syrk(detail::rank_k<detail::Symmetry::kSymmetric>(alpha, a, beta, c), queue);
}

// One triangle of C = alpha * op(A) * op(A)^T + beta * C, or ^H in herk.
template <class OperandA, class EntryC, class T = std::remove_const_t<EntryC>>
void herk(Real<std::remove_const_t<EntryC>> alpha, const OperandA& a, Real<std::remove_const_t<EntryC>> beta,
          const Triangle<MatrixSpan<EntryC>>& c, magma_queue_t queue = nullptr) {
  c_api::herk(detail::rank_k<detail::Symmetry::kHermitian>(alpha, a, beta, c), queue);
}

// One triangle of C = alpha * op(A) * op(B)^T + alpha * op(B) * op(A)^T + beta * C; her2k has ^H and
// conjugates the second alpha.
template <class OperandA, class OperandB, class EntryC, class T = std::remove_const_t<EntryC>>
void syr2k(std::remove_const_t<EntryC> alpha, const OperandA& a, const OperandB& b,
           std::remove_const_t<EntryC> beta, const Triangle<MatrixSpan<EntryC>>& c,
           magma_queue_t queue = nullptr) {
  c_api::syr2k(detail::rank_2k<detail::Symmetry::kSymmetric>(alpha, a, b, beta, c), queue);
}

// One triangle of C = alpha * op(A) * op(B)^T + alpha * op(B) * op(A)^T + beta * C; her2k has ^H and
// conjugates the second alpha.
template <class OperandA, class OperandB, class EntryC, class T = std::remove_const_t<EntryC>>
void her2k(std::remove_const_t<EntryC> alpha, const OperandA& a, const OperandB& b,
           Real<std::remove_const_t<EntryC>> beta, const Triangle<MatrixSpan<EntryC>>& c,
           magma_queue_t queue = nullptr) {
  c_api::her2k(detail::rank_2k<detail::Symmetry::kHermitian>(alpha, a, b, beta, c), queue);
}

// B = alpha * op(A) * B (left) or alpha * B * op(A) (right), in place, with A triangular.
template <class OperandLeft, class OperandRight, class T = detail::EntryOf<OperandRight>>
void trmm(detail::EntryOf<OperandRight> alpha, OperandLeft&& left, OperandRight&& right,
          magma_queue_t queue = nullptr) {
  c_api::trmm(detail::triangular_product(alpha, left, right), queue);
}

// B = alpha * op(A)^-1 * B (left) or alpha * B * op(A)^-1 (right), in place, with A triangular.
template <class OperandLeft, class OperandRight, class T = detail::EntryOf<OperandRight>>
void trsm(detail::EntryOf<OperandRight> alpha, OperandLeft&& left, OperandRight&& right,
          magma_queue_t queue = nullptr) {
  c_api::trsm(detail::triangular_product(alpha, left, right), queue);
}

// A = P L U, with partial pivoting. info = i: U(i, i) is exactly 0, and the factors are complete.
// A positive info is thrown as SingularMatrix.
template <class OperandA, class T = detail::EntryOf<OperandA>>
LuFactors<T> getrf(OperandA&& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  std::vector<magma_int_t> ipiv(least);
  const magma_int_t info = detail::lapack(queue, c_api::getrf, m, n, a_span, ipiv);
  if (info > 0) throw SingularMatrix(info);
  return {a_span, std::move(ipiv)};
}

// B = op(A)^-1 B, from getrf's factors.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void getrs(Op trans, const LuFactors<EntryA>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(a.matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_equal(least, static_cast<int64_t>(a.pivots.size()),
                        "the matrix's order and the pivots' number");
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::getrs_gpu, trans, n, nrhs, a_span, a.pivots, b_span);
}

// B = op(A)^-1 B, from getrf's factors.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void getrs(const LuFactors<EntryA>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(a.matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_equal(least, static_cast<int64_t>(a.pivots.size()),
                        "the matrix's order and the pivots' number");
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::getrs_gpu, MagmaNoTrans, n, nrhs, a_span, a.pivots, b_span);
}

// getrf, and then getrs unless info > 0.
// A positive info is thrown as SingularMatrix.
template <class OperandA, class OperandB, class T = detail::EntryOf<OperandA>>
LuFactors<T> gesv(OperandA&& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  // The C routine would return at once.
  if (nrhs == 0) return getrf(a, queue);
  std::vector<magma_int_t> ipiv(least);
  const magma_int_t info = detail::lapack(queue, c_api::gesv, n, nrhs, a_span, ipiv, b_span);
  if (info > 0) throw SingularMatrix(info);
  return {a_span, std::move(ipiv)};
}

// A = A^-1, from getrf's factors. info = i: U(i, i) is 0, and A is as it was. lwork >= n.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void getri(const LuFactors<EntryA>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(a.matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  detail::require_equal(least, static_cast<int64_t>(a.pivots.size()),
                        "the matrix's order and the pivots' number");
  const magma_int_t info = detail::lapack(queue, c_api::getri_gpu, n, a_span, a.pivots);
  if (info > 0) throw SingularMatrix(info);
}

// Solves A X = B by LU and iterative refinement on exact residuals. It is a status form, with a queue and no
// info, but it blocks. A and B are only read, and X may be B itself. `errors` is NULL, or takes each column's
// estimated relative error, in host memory. It returns
//   MAGMA_SUCCESS  each column of X is within one ulp of its largest entry from the true solution, as far as
//                  a test of convergence can tell;
//   i in 1 ... n   U(i, i) is exactly 0, and X is unchanged;
//   n + 1          refinement did not converge, and X is the best that it found;
// or an error's code.
// A positive info is thrown as SingularMatrix, or beyond n as NoConvergence.
template <class OperandA, class OperandB, class OperandX, class T = detail::EntryOf<OperandX>>
std::vector<Real<T>> gesv_accurate(const OperandA& a, const OperandB& b, OperandX&& x,
                                   magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(matrix_span(a));
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::read_only(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  const auto x_span = detail::writable(matrix_span(x));
  detail::require_equal(n, x_span.rows(), "the matrix's order and the rows of x");
  detail::require_equal(nrhs, x_span.cols(), "the columns of the right side and the columns of x");
  detail::require_apart(a_span, x_span);
  if (!detail::is_in_order(b_span, x_span.order()) ||
      !coincide(detail::footprint(b_span), detail::footprint(x_span)))
    detail::require_apart(b_span, x_span);
  std::vector<Real<T>> errors(nrhs);
  const magma_int_t info =
      detail::lapack(queue, c_api::gesv_accurate, n, nrhs, a_span, b_span, x_span, errors, queue);
  if (info > n)
    throw NoConvergence(info, "refinement did not converge: the matrix is ill-conditioned, or not finite");
  if (info > 0) throw SingularMatrix(info);
  return errors;
}

// A = L L^H or U^H U. info = i: the leading minor of order i is not positive.
// A positive info is thrown as IndefiniteMatrix.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void potrf(const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const magma_int_t info = detail::lapack(queue, c_api::potrf, a.uplo, n, a_span);
  if (info > 0) throw IndefiniteMatrix(info);
}

// B = A^-1 B, from potrf's factor.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void potrs(const Triangle<MatrixSpan<EntryA>>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::potrs_gpu, a.uplo, n, nrhs, a_span, b_span);
}

// potrf, and then potrs unless info > 0.
// A positive info is thrown as IndefiniteMatrix.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void posv(const Triangle<MatrixSpan<EntryA>>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  // The C routine would return at once.
  if (nrhs == 0) return potrf(a, queue);
  const magma_int_t info = detail::lapack(queue, c_api::posv, a.uplo, n, nrhs, a_span, b_span);
  if (info > 0) throw IndefiniteMatrix(info);
}

// That triangle of A^-1, from potrf's factor. info = i: its entry (i, i) is 0, and A is as it was.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void potri(const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const magma_int_t info = detail::lapack(queue, c_api::potri, a.uplo, n, a_span);
  if (info > 0) throw SingularMatrix(info);
}

// A = A^-1 for a triangular A. info = i: A(i, i) is 0, and A is as it was.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void trtri(const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(a.matrix);
  const int64_t n = detail::order_of(a_span);
  const magma_int_t info = detail::lapack(queue, c_api::trtri, a.uplo, a.diag, n, a_span);
  if (info > 0) throw SingularMatrix(info);
}

// A = L U. info = i: U(i, i) is exactly 0, and the later columns are of no use.
// A positive info is thrown as SingularMatrix.
template <class OperandA, class T = detail::EntryOf<OperandA>>
void getrf_nopiv(OperandA&& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  const magma_int_t info = detail::lapack(queue, c_api::getrf_nopiv, m, n, a_span);
  if (info > 0) throw SingularMatrix(info);
}

// B = op(A)^-1 B, from those factors.
template <class OperandA, class OperandB, class T = detail::EntryOf<OperandB>>
void getrs_nopiv(Op trans, const OperandA& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(matrix_span(a));
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::getrs_nopiv_gpu, trans, n, nrhs, a_span, b_span);
}

// B = op(A)^-1 B, from those factors.
template <class OperandA, class OperandB, class T = detail::EntryOf<OperandB>>
void getrs_nopiv(const OperandA& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(matrix_span(a));
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::getrs_nopiv_gpu, MagmaNoTrans, n, nrhs, a_span, b_span);
}

// getrf_nopiv, and then getrs_nopiv unless info > 0.
// A positive info is thrown as SingularMatrix.
template <class OperandA, class OperandB, class T = detail::EntryOf<OperandB>>
void gesv_nopiv(OperandA&& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  // The C routine would return at once.
  if (nrhs == 0) return getrf_nopiv(a, queue);
  const magma_int_t info = detail::lapack(queue, c_api::gesv_nopiv_gpu, n, nrhs, a_span, b_span);
  if (info > 0) throw SingularMatrix(info);
}

// A = L D L^H or U^H D U, with the real D in place of the factor's diagonal of ones. info = i: D(i, i) is 0
// or not finite.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void hetrf_nopiv(const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const magma_int_t info = detail::lapack(queue, c_api::hetrf_nopiv, a.uplo, n, a_span);
  if (info > 0) throw SingularMatrix(info);
}

// B = A^-1 B, from those factors.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void hetrs_nopiv(const Triangle<MatrixSpan<EntryA>>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::hetrs_nopiv_gpu, a.uplo, n, nrhs, a_span, b_span);
}

// hetrf_nopiv, and then hetrs_nopiv unless info > 0.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void hesv_nopiv(const Triangle<MatrixSpan<EntryA>>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  // The C routine would return at once.
  if (nrhs == 0) return hetrf_nopiv(a, queue);
  const magma_int_t info = detail::lapack(queue, c_api::hesv_nopiv_gpu, a.uplo, n, nrhs, a_span, b_span);
  if (info > 0) throw SingularMatrix(info);
}

// How many entries of A's diagonal have a positive, a negative and any other real part, into three ints in
// any memory. It blocks, and returns 0, -i for a bad argument i, or the error's code.
template <class OperandA, class T = detail::EntryOf<OperandA>>
Inertia diinertia(const OperandA& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(matrix_span(a));
  const int64_t n = detail::order_of(a_span);
  std::array<int, 3> counts{};
  detail::lapack(queue, c_api::diinertia, n, a_span, counts, queue);
  return {counts[0], counts[1], counts[2]};
}

// Bunch and Kaufman's factorisation, in LAPACK's format. info = i: D(i, i) is exactly 0. info is n if A or
// the factors are not finite.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class T = std::remove_const_t<EntryA>>
std::vector<magma_int_t> hetrf(const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  std::vector<magma_int_t> ipiv(least);
  const magma_int_t info = detail::lapack(queue, c_api::hetrf, a.uplo, n, a_span, ipiv);
  if (info > 0) throw SingularMatrix(info);
  return ipiv;
}

// B = A^-1 B, from hetrf's factors, after the queue's earlier work.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void hetrs(const Triangle<MatrixSpan<EntryA>>& a, const std::vector<magma_int_t>& ipiv, OperandB&& b,
           magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_equal(least, static_cast<int64_t>(ipiv.size()),
                        "the matrix's order and the pivots' number");
  detail::require_apart(a_span, b_span);
  magma_int_t info = 0;
  detail::lapack(queue, c_api::hetrs_gpu, a.uplo, n, nrhs, a_span, ipiv, b_span, &info, queue);
}

// hetrf, and then hetrs unless info > 0.
// A positive info is thrown as SingularMatrix.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
std::vector<magma_int_t> hesv(const Triangle<MatrixSpan<EntryA>>& a, OperandB&& b,
                              magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(n, b_span.rows(), "the matrix's order and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_apart(a_span, b_span);
  // The C routine would return at once.
  if (nrhs == 0) return hetrf(a, queue);
  std::vector<magma_int_t> ipiv(least);
  const magma_int_t info = detail::lapack(queue, c_api::hesv, a.uplo, n, nrhs, a_span, ipiv, b_span);
  if (info > 0) throw SingularMatrix(info);
  return ipiv;
}

// As diinertia, for the eigenvalues of hetrf's D, whose signs are those of A's. ipiv is in any memory.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Inertia heinertia(const Triangle<MatrixSpan<EntryA>>& a, const std::vector<magma_int_t>& ipiv,
                  magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  detail::require_equal(least, static_cast<int64_t>(ipiv.size()),
                        "the matrix's order and the pivots' number");
  std::array<int, 3> counts{};
  detail::lapack(queue, c_api::heinertia, a.uplo, n, a_span, ipiv, counts, queue);
  return {counts[0], counts[1], counts[2]};
}

// A = Q R, with Q as min(m, n) reflectors below the diagonal and in tau. lwork >= n.
template <class OperandA, class T = detail::EntryOf<OperandA>>
QrFactors<T> geqrf(OperandA&& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  std::vector<T> tau(least);
  detail::lapack(queue, c_api::geqrf2_gpu, m, n, a_span, tau);
  return {a_span, std::move(tau)};
}

// A = the first n columns of the product of its k reflectors; m >= n >= k.
// The same. It reads tau, and uses neither dT nor nb.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void ungqr(const QrFactors<EntryA>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(a.matrix);
  const int64_t m = a_span.rows();
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  detail::require_equal(least, static_cast<int64_t>(a.tau.size()),
                        "the numbers of reflectors and of their scalars");
  detail::lapack(queue, c_api::ungqr2, m, least, least, a_span, a.tau);
}

// C = op(Q) C or C op(Q), from k reflectors. lwork >= n on the left, and >= m on the right.
template <class EntryA, class OperandC, class T = detail::EntryOf<OperandC>>
void unmqr(Op trans, const QrFactors<EntryA>& a, OperandC&& c, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(a.matrix);
  const int64_t m = a_span.rows();
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto c_span = detail::writable(matrix_span(c));
  detail::require_equal(m, c_span.rows(), "the matrix's rows and the rows of c");
  const int64_t n = c_span.cols();
  detail::require_equal(least, static_cast<int64_t>(a.tau.size()),
                        "the numbers of reflectors and of their scalars");
  detail::require_supported(!detail::kIsComplex<T> || trans != Op::kTranspose,
                            "LAPACK cannot transpose a complex Q without conjugating it");
  detail::require_apart(matrix_span(a.tau), c_span);
  detail::require_apart(a_span, c_span);
  detail::lapack(queue, c_api::unmqr, MagmaLeft, trans, m, n, least, a_span, a.tau, c_span);
}

// C = op(Q) C or C op(Q), from k reflectors. lwork >= n on the left, and >= m on the right.
template <class EntryA, class OperandC, class T = detail::EntryOf<OperandC>>
void unmqr(OperandC&& c, Op trans, const QrFactors<EntryA>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::read_only(a.matrix);
  const int64_t n = a_span.rows();
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  const auto c_span = detail::writable(matrix_span(c));
  const int64_t m = c_span.rows();
  detail::require_equal(n, c_span.cols(), "the matrix's rows and the columns of c");
  detail::require_equal(least, static_cast<int64_t>(a.tau.size()),
                        "the numbers of reflectors and of their scalars");
  detail::require_supported(!detail::kIsComplex<T> || trans != Op::kTranspose,
                            "LAPACK cannot transpose a complex Q without conjugating it");
  detail::require_apart(matrix_span(a.tau), c_span);
  detail::require_apart(a_span, c_span);
  detail::lapack(queue, c_api::unmqr, MagmaRight, trans, m, n, least, a_span, a.tau, c_span);
}

// The least-squares solution of A X = B, in the first n rows of B; A becomes its QR factors. As in MAGMA,
// trans is MagmaNoTrans and m >= n. info = i: R(i, i) is 0. lwork >= 1.
// A positive info is thrown as SingularMatrix.
template <class OperandA, class OperandB, class T = detail::EntryOf<OperandB>>
void gels(OperandA&& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  const auto b_span = detail::writable(matrix_span(b));
  detail::require_equal(m, b_span.rows(), "the matrix's rows and the rows of the right side");
  const int64_t nrhs = b_span.cols();
  detail::require_supported(m >= n, "gels needs at least as many rows as columns");
  detail::require_apart(a_span, b_span);
  const magma_int_t info = detail::lapack(queue, c_api::gels, MagmaNoTrans, m, n, nrhs, a_span, b_span);
  if (info > 0) throw SingularMatrix(info);
}

// A P = Q R, by the host's LAPACK. A column whose jpvt is not 0 goes first; column j of A P is then column
// jpvt[j] of A, from 1. tau and work are in any memory. lwork >= 1. info = 1: A is not finite.
// A positive info is thrown as NoConvergence.
template <class OperandA, class T = detail::EntryOf<OperandA>>
QrFactors<T> geqp3(OperandA&& a, std::vector<magma_int_t>& jpvt, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  jpvt.assign(n, 0);
  std::vector<T> tau(least);
  const magma_int_t info = detail::lapack(queue, c_api::geqp3, m, n, a_span, jpvt, tau);
  if (info > 0) throw NoConvergence(info);
  return {a_span, std::move(tau)};
}

// The eigenvalues, ascending, in w. With MagmaVec all of A becomes the eigenvectors; otherwise its
// triangle is destroyed. Each vector's first entry of largest modulus is real and positive. The least
// workspaces are LAPACK's. wA is not used. info > 0: A is not finite.
// A positive info is thrown as NoConvergence.
template <class EntryA, class T = std::remove_const_t<EntryA>>
std::vector<Real<T>> heevd(Job jobz, const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  std::vector<Real<T>> w(least);
  const magma_int_t info = detail::lapack(queue, c_api::heevd, jobz, a.uplo, n, a_span, w);
  if (info > 0) throw NoConvergence(info);
  return w;
}

// To standard form, with potrf's factor L = U^H in B: A = L^-1 A L^-H for itype 1, and L^H A L for 2 and 3.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
void hegst(Pencil itype, const Triangle<MatrixSpan<EntryA>>& a, const Triangle<MatrixSpan<EntryB>>& b,
           magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  detail::require(a.uplo == b.uplo, "one matrix is given by its lower triangle and the other by its upper");
  const auto b_span = detail::read_only(detail::with_diagonal(b).matrix);
  detail::require_equal(n, detail::order_of(b_span), "the matrix's order and the order of b");
  detail::require_apart(a_span, b_span);
  detail::lapack(queue, c_api::hegst, itype, b.uplo, n, a_span, b_span);
}

// heevd for A x = w B x (itype 1), A B x = w x (2) or B A x = w x (3). B becomes its Cholesky factor.
// info = n + i: its leading minor of order i is not positive.
// A positive info is thrown as NoConvergence, or beyond n as IndefiniteMatrix.
template <class EntryA, class EntryB, class T = std::remove_const_t<EntryB>>
std::vector<Real<T>> hegvd(Job jobz, Pencil itype, const Triangle<MatrixSpan<EntryA>>& a,
                           const Triangle<MatrixSpan<EntryB>>& b, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::with_diagonal(a).matrix);
  const int64_t n = detail::order_of(a_span);
  const int64_t least = std::min(a_span.rows(), a_span.cols());
  detail::require(a.uplo == b.uplo, "one matrix is given by its lower triangle and the other by its upper");
  const auto b_span = detail::writable(detail::with_diagonal(b).matrix);
  detail::require_equal(n, detail::order_of(b_span), "the matrix's order and the order of b");
  detail::require_apart(a_span, b_span);
  std::vector<Real<T>> w(least);
  const magma_int_t info = detail::lapack(queue, c_api::hegvd, itype, jobz, b.uplo, n, a_span, b_span, w);
  if (info > n) throw IndefiniteMatrix(static_cast<magma_int_t>(info - n));
  if (info > 0) throw NoConvergence(info);
  return w;
}

// The max, one, infinity or Frobenius norm of a column-major matrix, correctly rounded. The first three
// take a complex entry's modulus within 1 ulp, with the same bits on every route, and round the sum of
// those once. The padding past row m never affects the result. work and lwork are ignored. The blocking
// forms of all matrix norms return -i if argument i is illegal.
template <class OperandA, class T = detail::EntryOf<OperandA>>
Real<T> norm(Norm norm, const OperandA& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::stored(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  return detail::wait_for<Real<T>>(queue, c_api::lange_async,
                                   detail::stored_norm(norm, matrix_span(a).order()), m, n, a_span);
}

// The max, one, infinity or Frobenius norm of a column-major matrix, correctly rounded. The first three
// take a complex entry's modulus within 1 ulp, with the same bits on every route, and round the sum of
// those once. The padding past row m never affects the result. work and lwork are ignored. The blocking
// forms of all matrix norms return -i if argument i is illegal.
template <class OperandA, class T = detail::EntryOf<OperandA>>
Pending<Real<T>> norm_async(Norm norm, const OperandA& a, const Queue& queue) {
  const auto a_span = detail::stored(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  return {queue, c_api::lange_async, detail::stored_norm(norm, matrix_span(a).order()), m, n, a_span};
}

// The max, one, infinity or Frobenius norm of a column-major matrix, correctly rounded. The first three
// take a complex entry's modulus within 1 ulp, with the same bits on every route, and round the sum of
// those once. The padding past row m never affects the result. work and lwork are ignored. The blocking
// forms of all matrix norms return -i if argument i is illegal.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Real<T> norm(Norm norm, const MatrixView<EntryA>& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::stored(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  return detail::wait_for<Real<T>>(queue, c_api::lange_async,
                                   detail::stored_norm(norm, matrix_span(a).order()), m, n, a_span);
}

// The max, one, infinity or Frobenius norm of a column-major matrix, correctly rounded. The first three
// take a complex entry's modulus within 1 ulp, with the same bits on every route, and round the sum of
// those once. The padding past row m never affects the result. work and lwork are ignored. The blocking
// forms of all matrix norms return -i if argument i is illegal.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Pending<Real<T>> norm_async(Norm norm, const MatrixView<EntryA>& a, const Queue& queue) {
  const auto a_span = detail::stored(matrix_span(a));
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  return {queue, c_api::lange_async, detail::stored_norm(norm, matrix_span(a).order()), m, n, a_span};
}

// As lange, for a symmetric matrix of which only the triangle uplo is used.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Real<T> lansy(Norm norm, const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(detail::with_diagonal(a));
  const auto a_span = triangle.matrix;
  const int64_t n = detail::order_of(a_span);
  return detail::wait_for<Real<T>>(queue, c_api::lansy_async, norm, triangle.uplo, n, a_span);
}

// As lange, for a Hermitian matrix of which only the triangle uplo is used. The imaginary part of the
// diagonal counts as 0.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Real<T> lanhe(Norm norm, const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(detail::with_diagonal(a));
  const auto a_span = triangle.matrix;
  const int64_t n = detail::order_of(a_span);
  return detail::wait_for<Real<T>>(queue, c_api::lanhe_async, norm, triangle.uplo, n, a_span);
}

// As lange, for the upper or lower trapezoid of an m by n matrix. With MagmaUnit the diagonal counts as 1
// whatever is stored there.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Real<T> norm(Norm norm, const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(a);
  const auto a_span = triangle.matrix;
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  return detail::wait_for<Real<T>>(queue, c_api::lantr_async, detail::stored_norm(norm, a.matrix.order()),
                                   triangle.uplo, triangle.diag, m, n, a_span);
}

// As lange, for the upper or lower trapezoid of an m by n matrix. With MagmaUnit the diagonal counts as 1
// whatever is stored there.
template <class EntryA, class T = std::remove_const_t<EntryA>>
Pending<Real<T>> norm_async(Norm norm, const Triangle<MatrixSpan<EntryA>>& a, const Queue& queue) {
  const auto triangle = detail::stored(a);
  const auto a_span = triangle.matrix;
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  return {queue,
          c_api::lantr_async,
          detail::stored_norm(norm, a.matrix.order()),
          triangle.uplo,
          triangle.diag,
          m,
          n,
          a_span};
}

// y = alpha * op(A) * x + beta * y, with each real part of y the exact value rounded once; +0 if that is
// exactly zero. A status form with BLAS's strides, neither of which may be 0.
// With alpha = 0 or an empty sum, A and x are not read and y is still scaled. With beta = 0, y's old values
// have no effect. An entry that reads a NaN or an Inf has a NaN or an Inf, alike on every route. On the GPU
// it does not block, and can be captured.
template <class OperandA, class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void gemv_exact(detail::EntryOf<OperandY> alpha, const OperandA& a, const OperandX& x,
                detail::EntryOf<OperandY> beta, OperandY&& y, magma_queue_t queue = nullptr) {
  c_api::gemv_exact(detail::matrix_vector(alpha, a, x, beta, y), queue);
}

// y += alpha * x. With alpha = 0, x is not read.
template <class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void axpy(detail::EntryOf<OperandY> alpha, const OperandX& x, OperandY&& y, magma_queue_t queue = nullptr) {
  const auto [x_span, y_span] = detail::paired(x, y);
  c_api::axpy(x_span.size(), alpha, x_span, detail::writable(y_span), queue);
}

// y = a * x + b * y, where a = alpha * (*alpha_num / *alpha_den) and b likewise. The four numbers are read
// in the queue's order, so an iteration can take them from its _async dots without a trip to the host. NULL
// stands for 1, and a numerator of 0 gives 0 whatever the denominator. None may be an entry of y. With
// alpha = 0, x and its two numbers are not read; with beta = 0, y and its two. A status form: n must not be
// negative, nor incy 0. It blocks only to fetch a number that the computing side cannot reach.
template <class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void axpby(const Ratio<detail::EntryOf<OperandY>>& a, const OperandX& x,
           const Ratio<detail::EntryOf<OperandY>>& b, OperandY&& y, magma_queue_t queue = nullptr) {
  const auto [x_span, y_span] = detail::paired(x, y);
  c_api::axpby_ratio(x_span.size(), a.factor, a.numerator, a.denominator, x_span, b.factor, b.numerator,
                     b.denominator, detail::writable(y_span), queue);
}

// y = x.
template <class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void copy(const OperandX& x, OperandY&& y, magma_queue_t queue = nullptr) {
  const auto [x_span, y_span] = detail::paired(x, y);
  c_api::copy(x_span.size(), x_span, detail::writable(y_span), queue);
}

// Exchanges x and y.
template <class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void swap_elements(OperandX&& x, OperandY&& y, magma_queue_t queue = nullptr) {
  const auto [x_span, y_span] = detail::paired(x, y);
  c_api::swap(x_span.size(), detail::writable(x_span), detail::writable(y_span), queue);
}

// (x, y) = (c * x + s * y, c * y - conj(s) * x).
template <class OperandX, class OperandY, class T = detail::EntryOf<OperandY>>
void rot(const Rotation<detail::EntryOf<OperandY>>& rotation, OperandX&& x, OperandY&& y,
         magma_queue_t queue = nullptr) {
  const auto [x_span, y_span] = detail::paired(x, y);
  c_api::rot(x_span.size(), detail::writable(x_span), detail::writable(y_span), rotation.c, rotation.s,
             queue);
}

// B = A.
template <class EntryA, class OperandB, class T = detail::EntryOf<OperandB>>
void lacpy(const Triangle<MatrixSpan<EntryA>>& a, OperandB&& b, magma_queue_t queue = nullptr) {
  const auto [part, b_span] = detail::stored_alike(a, matrix_span(b));
  const int64_t m = b_span.rows();
  const int64_t n = b_span.cols();
  c_api::lacpy(part.uplo, m, n, part.matrix, b_span, queue);
}

// Sets the diagonal of A to diag and the other entries to offdiag.
template <class OperandA, class T = detail::EntryOf<OperandA>>
void laset(detail::EntryOf<OperandA> offdiag, detail::EntryOf<OperandA> diag, OperandA&& a,
           magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(detail::part_of(a));
  const auto a_span = detail::writable(triangle.matrix);
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  c_api::laset(triangle.uplo, m, n, offdiag, diag, a_span, queue);
}

// Sets the diagonal of A to diag and the other entries to offdiag.
template <class OperandA, class T = detail::EntryOf<OperandA>>
void fill(detail::EntryOf<OperandA> value, OperandA&& a, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(detail::part_of(a));
  const auto a_span = detail::writable(triangle.matrix);
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  c_api::laset(triangle.uplo, m, n, value, value, a_span, queue);
}

// A *= cto / cfrom, in steps that neither overflow nor underflow unless the result does. kl and ku are
// ignored. info is 0, or -i for an illegal argument i.
template <class OperandA, class T = detail::EntryOf<OperandA>>
void lascl(Real<detail::EntryOf<OperandA>> cfrom, Real<detail::EntryOf<OperandA>> cto, OperandA&& a,
           magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(detail::part_of(a));
  const auto a_span = detail::writable(triangle.matrix);
  const int64_t m = a_span.rows();
  const int64_t n = a_span.cols();
  c_api::lascl(triangle.uplo, 0, 0, cfrom, cto, m, n, a_span, queue);
}

// Multiplies row i of A by the real number D[i]. info is 0, or -i for an illegal argument i.
template <class OperandD, class OperandA, class T = detail::EntryOf<OperandA>>
void lascl2(const OperandD& d, OperandA&& a, magma_queue_t queue = nullptr) {
  const auto d_span = detail::in_order(matrix_span(d), MagmaColMajor);
  const int64_t m = d_span.rows();
  detail::require(d_span.cols() == 1, "d must have one column");
  const auto a_span = detail::writable(detail::in_order(matrix_span(a), MagmaColMajor));
  detail::require_equal(m, a_span.rows(), "the matrix's rows and the rows of a");
  const int64_t n = a_span.cols();
  c_api::lascl2(MagmaFull, m, n, d_span.data(), a_span, queue);
}

// B = alpha * A + beta * B. An operand whose factor is 0 is not read.
template <class OperandA, class OperandB, class T = detail::EntryOf<OperandB>>
void geadd(detail::EntryOf<OperandB> alpha, const OperandA& a, detail::EntryOf<OperandB> beta, OperandB&& b,
           magma_queue_t queue = nullptr) {
  const auto [part, b_span] = detail::stored_alike(matrix_span(a), matrix_span(b));
  const int64_t m = b_span.rows();
  const int64_t n = b_span.cols();
  c_api::geadd2(m, n, alpha, part.matrix, beta, b_span, queue);
}

// Mirrors the triangle uplo (MagmaUpper or MagmaLower) onto the other, conjugated, and makes the diagonal
// real.
template <class EntryA, class T = std::remove_const_t<EntryA>>
void symmetrize(const Triangle<MatrixSpan<EntryA>>& a, magma_queue_t queue = nullptr) {
  const auto triangle = detail::stored(detail::with_diagonal(a));
  const auto a_span = detail::writable(triangle.matrix);
  const int64_t n = detail::order_of(a_span);
  c_api::symmetrize(triangle.uplo, n, a_span, queue);
}

// dst = src. info is 0, -i for an illegal argument i, or 1 if an entry is beyond the range of float, which
// leaves dst unspecified. Narrowing waits for the queue, to give info; widening does not.
// A positive info is thrown as NumericalError.
template <class OperandSrc, class OperandDst, class T = detail::EntryOf<OperandDst>>
void convert(const OperandSrc& src, OperandDst&& dst, magma_queue_t queue = nullptr) {
  const auto [part, dst_span] = detail::stored_alike(matrix_span(src), matrix_span(dst));
  const int64_t m = dst_span.rows();
  const int64_t n = dst_span.cols();
  const magma_int_t info = c_api::lag2c(m, n, part.matrix, dst_span, queue);
  if (info > 0) throw NumericalError(info, "an entry is beyond the range of float");
}

// The same for one triangle, MagmaUpper or MagmaLower.
// A positive info is thrown as NumericalError.
template <class EntrySrc, class OperandDst, class T = detail::EntryOf<OperandDst>>
void convert(const Triangle<MatrixSpan<EntrySrc>>& src, OperandDst&& dst, magma_queue_t queue = nullptr) {
  const auto [part, dst_span] = detail::stored_alike(src, matrix_span(dst));
  const int64_t n = detail::order_of(dst_span);
  const magma_int_t info = c_api::lat2c(part.uplo, n, part.matrix, dst_span, queue);
  if (info > 0) throw NumericalError(info, "an entry is beyond the range of float");
}

// A = A^T, or A^H in the _conj forms.
template <class OperandA, class T = detail::EntryOf<OperandA>>
void transpose_inplace(OperandA&& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::stored(matrix_span(a)));
  const int64_t n = detail::order_of(a_span);
  c_api::transpose_inplace(n, a_span, queue);
}

// A = A^T, or A^H in the _conj forms.
template <class OperandA, class T = detail::EntryOf<OperandA>>
void adjoint_inplace(OperandA&& a, magma_queue_t queue = nullptr) {
  const auto a_span = detail::writable(detail::stored(matrix_span(a)));
  const int64_t n = detail::order_of(a_span);
  c_api::transpose_conj_inplace(n, a_span, queue);
}

// C = alpha op(A) op(B) + beta C, for C of m by n.
// For each member.
template <class OperandA, class OperandB, class OperandC,
          class T = detail::EntryOf<detail::MemberOf<OperandC>>>
void gemm_vbatched(detail::EntryOf<detail::MemberOf<OperandC>> alpha, const OperandA& a, const OperandB& b,
                   detail::EntryOf<detail::MemberOf<OperandC>> beta, OperandC&& c,
                   magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& a_member, auto&& b_member, auto&& c_member) {
    return detail::product(alpha, a_member, b_member, beta, c_member);
  };
  const auto calls = detail::calls_for(bind, a, b, c);
  detail::vbatched(c_api::gemm_vbatched, calls, queue);
}

// B = alpha op(A)^-1 B, or alpha B op(A)^-1, for B of m by n.
// For each member.
template <class OperandLeft, class OperandRight, class T = detail::EntryOf<detail::MemberOf<OperandRight>>>
void trsm_vbatched(detail::EntryOf<detail::MemberOf<OperandRight>> alpha, OperandLeft&& left,
                   OperandRight&& right, magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& left_member, auto&& right_member) {
    return detail::triangular_product(alpha, left_member, right_member);
  };
  const auto calls = detail::calls_for(bind, left, right);
  detail::vbatched(c_api::trsm_vbatched, calls, queue);
}

// C = alpha A A^T + beta C, or alpha A^T A + beta C, on one triangle.
// For each member.
template <class OperandA, class OperandC, class T = detail::EntryOf<detail::MemberOf<OperandC>>>
void syrk_vbatched(detail::EntryOf<detail::MemberOf<OperandC>> alpha, const OperandA& a,
                   detail::EntryOf<detail::MemberOf<OperandC>> beta, OperandC&& c,
                   magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& a_member, auto&& c_member) {
    return detail::rank_k<detail::Symmetry::kSymmetric>(alpha, a_member, beta, c_member);
  };
  const auto calls = detail::calls_for(bind, a, c);
  detail::vbatched(c_api::syrk_vbatched, calls, queue);
}

// The same with A^H.
// For each member.
template <class OperandA, class OperandC, class T = detail::EntryOf<detail::MemberOf<OperandC>>>
void herk_vbatched(Real<detail::EntryOf<detail::MemberOf<OperandC>>> alpha, const OperandA& a,
                   Real<detail::EntryOf<detail::MemberOf<OperandC>>> beta, OperandC&& c,
                   magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& a_member, auto&& c_member) {
    return detail::rank_k<detail::Symmetry::kHermitian>(alpha, a_member, beta, c_member);
  };
  const auto calls = detail::calls_for(bind, a, c);
  detail::vbatched(c_api::herk_vbatched, calls, queue);
}

// C = alpha (A B^T + B A^T) + beta C, or alpha (A^T B + B^T A) + beta C, on one triangle.
// For each member.
template <class OperandA, class OperandB, class OperandC,
          class T = detail::EntryOf<detail::MemberOf<OperandC>>>
void syr2k_vbatched(detail::EntryOf<detail::MemberOf<OperandC>> alpha, const OperandA& a, const OperandB& b,
                    detail::EntryOf<detail::MemberOf<OperandC>> beta, OperandC&& c,
                    magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& a_member, auto&& b_member, auto&& c_member) {
    return detail::rank_2k<detail::Symmetry::kSymmetric>(alpha, a_member, b_member, beta, c_member);
  };
  const auto calls = detail::calls_for(bind, a, b, c);
  detail::vbatched(c_api::syr2k_vbatched, calls, queue);
}

// The same with adjoints, and alpha's conjugate in the second term.
// For each member.
template <class OperandA, class OperandB, class OperandC,
          class T = detail::EntryOf<detail::MemberOf<OperandC>>>
void her2k_vbatched(detail::EntryOf<detail::MemberOf<OperandC>> alpha, const OperandA& a, const OperandB& b,
                    Real<detail::EntryOf<detail::MemberOf<OperandC>>> beta, OperandC&& c,
                    magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& a_member, auto&& b_member, auto&& c_member) {
    return detail::rank_2k<detail::Symmetry::kHermitian>(alpha, a_member, b_member, beta, c_member);
  };
  const auto calls = detail::calls_for(bind, a, b, c);
  detail::vbatched(c_api::her2k_vbatched, calls, queue);
}

// A = L U, with no row exchanges. A pivot with |re| + |im| below the member's entry of dtol_array, or below
// eps if that is NULL, becomes that tolerance, with the sign of its real part. With a positive tolerance,
// info counts them. For each member. A positive info is thrown as BadMembers.
template <class OperandA, class T = detail::EntryOf<detail::MemberOf<OperandA>>>
void getrf_nopiv_vbatched(OperandA&& a, magma_queue_t queue = nullptr) {
  const auto bind = [&](auto&& a_member) { return detail::factorisation(a_member); };
  const auto calls = detail::calls_for(bind, a);
  const void* beside = detail::checked_memory(calls);
  detail::with_info(queue, calls.size(), beside, c_api::getrf_nopiv_vbatched,
                    detail::gathered(calls, beside, queue));
}

// The Euclidean norm.
template <class T>
Real<T> nrm2(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(queue, c_api::nrm2_async, n, x, incx);
}

template <class X>
Real<detail::EntryOf<X>> norm_2(const X& x, magma_queue_t queue = nullptr) {
  const auto v = detail::layout_of(x).entries;
  return detail::wait_for<Real<detail::EntryOf<X>>>(queue, c_api::nrm2_async, v.size(), v);
}

template <class X>
Pending<Real<detail::EntryOf<X>>> norm_2_async(const X& x, const Queue& queue) {
  const auto v = detail::layout_of(x).entries;
  return {queue, c_api::nrm2_async, v.size(), v};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Results>
void norm_2_cols(const X& x, Results&& results, magma_queue_t queue = nullptr) {
  const auto a = matrix_span(x);
  c_api::nrm2_batched_strided(a.rows(), a.data(), a.stride(0), a.stride(1),
                              detail::results_for(a.cols(), results), a.cols(), queue);
}

// That of x - y, which is not rounded.
template <class T>
Real<T> nrm2_diff(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy,
                  magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(queue, c_api::nrm2_diff_async, n, x, incx, y, incy);
}

template <class X, class Y>
Real<detail::EntryOf<X>> norm_2_diff(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  return detail::wait_for<Real<detail::EntryOf<X>>>(queue, c_api::nrm2_diff_async, v.size(), v, w);
}

template <class X, class Y>
Pending<Real<detail::EntryOf<X>>> norm_2_diff_async(const X& x, const Y& y, const Queue& queue) {
  const auto [v, w] = detail::paired(x, y);
  return {queue, c_api::nrm2_diff_async, v.size(), v, w};
}

// The sum of abs(re) + abs(im).
template <class T>
Real<T> asum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<Real<T>>(queue, c_api::asum_async, n, x, incx);
}

template <class X>
Real<detail::EntryOf<X>> asum(const X& x, magma_queue_t queue = nullptr) {
  const auto v = detail::layout_of(x).entries;
  return detail::wait_for<Real<detail::EntryOf<X>>>(queue, c_api::asum_async, v.size(), v);
}

template <class X>
Pending<Real<detail::EntryOf<X>>> asum_async(const X& x, const Queue& queue) {
  const auto v = detail::layout_of(x).entries;
  return {queue, c_api::asum_async, v.size(), v};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Results>
void asum_cols(const X& x, Results&& results, magma_queue_t queue = nullptr) {
  const auto a = matrix_span(x);
  c_api::asum_batched_strided(a.rows(), a.data(), a.stride(0), a.stride(1),
                              detail::results_for(a.cols(), results), a.cols(), queue);
}

// The signed sum.
template <class T>
T sum(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(queue, c_api::sum_async, n, x, incx);
}

template <class X>
detail::EntryOf<X> sum(const X& x, magma_queue_t queue = nullptr) {
  const auto v = detail::layout_of(x).entries;
  return detail::wait_for<detail::EntryOf<X>>(queue, c_api::sum_async, v.size(), v);
}

template <class X>
Pending<detail::EntryOf<X>> sum_async(const X& x, const Queue& queue) {
  const auto v = detail::layout_of(x).entries;
  return {queue, c_api::sum_async, v.size(), v};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Results>
void sum_cols(const X& x, Results&& results, magma_queue_t queue = nullptr) {
  const auto a = matrix_span(x);
  c_api::sum_batched_strided(a.rows(), a.data(), a.stride(0), a.stride(1),
                             detail::results_for(a.cols(), results), a.cols(), queue);
}

// The sum of conj(x) y.
template <class T>
T dot(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(queue, c_api::dotc_async, n, x, incx, y, incy);
}

template <class X, class Y>
detail::EntryOf<X> dot(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  return detail::wait_for<detail::EntryOf<X>>(queue, c_api::dotc_async, v.size(), v, w);
}

template <class X, class Y>
Pending<detail::EntryOf<X>> dot_async(const X& x, const Y& y, const Queue& queue) {
  const auto [v, w] = detail::paired(x, y);
  return {queue, c_api::dotc_async, v.size(), v, w};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Y, class Results>
void dot_cols(const X& x, const Y& y, Results&& results, magma_queue_t queue = nullptr) {
  const auto a = matrix_span(x);
  c_api::dotc_batched_strided(a.rows(), a.data(), a.stride(0), a.stride(1),
                              detail::columns_beside(a, matrix_span(y)),
                              detail::results_for(a.cols(), results), a.cols(), queue);
}

// The sum of x y.
template <class T>
T dotu(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy, magma_queue_t queue = nullptr) {
  return detail::wait_for<T>(queue, c_api::dotu_async, n, x, incx, y, incy);
}

template <class X, class Y>
detail::EntryOf<X> dotu(const X& x, const Y& y, magma_queue_t queue = nullptr) {
  const auto [v, w] = detail::paired(x, y);
  return detail::wait_for<detail::EntryOf<X>>(queue, c_api::dotu_async, v.size(), v, w);
}

template <class X, class Y>
Pending<detail::EntryOf<X>> dotu_async(const X& x, const Y& y, const Queue& queue) {
  const auto [v, w] = detail::paired(x, y);
  return {queue, c_api::dotu_async, v.size(), v, w};
}

// A result for each column, in any memory, valid once the queue is synchronised. A vector is one column,
// and a y of one column goes with each column of x.
template <class X, class Y, class Results>
void dotu_cols(const X& x, const Y& y, Results&& results, magma_queue_t queue = nullptr) {
  const auto a = matrix_span(x);
  c_api::dotu_batched_strided(a.rows(), a.data(), a.stride(0), a.stride(1),
                              detail::columns_beside(a, matrix_span(y)),
                              detail::results_for(a.cols(), results), a.cols(), queue);
}

// The first largest entry, counted from 1; 0 if there is none.
template <class T>
int64_t iamax(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(queue, c_api::iamax_async, n, x, incx);
}

// The same for the smallest.
template <class T>
int64_t iamin(int64_t n, const T* x, int64_t incx = 1, magma_queue_t queue = nullptr) {
  return detail::wait_for<int64_t>(queue, c_api::iamin_async, n, x, incx);
}

}  // namespace v2
}  // namespace pumice
