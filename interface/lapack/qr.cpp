// Householder QR in LAPACK's format, and least squares.
#include <utility>
#include <vector>

#include "interface/lapack/driver.hpp"

namespace pumice::lapack {
namespace {

// The first four arguments of both forms of geqrf.
template <class T>
blas::MatrixArgument<T> checked_general(magma_int_t m, magma_int_t n, T* a, magma_int_t lda) {
  require_size(m, 1);
  require_size(n, 2);
  return checked_matrix(a, m, n, lda, 3);
}

template <class T>
magma_int_t factor(Entry entry, const blas::MatrixArgument<T>& a, T* tau) {
  const magma_int_t reflectors = std::min(a.rows, a.columns);
  if (reflectors == 0) return 0;
  require_host_array(tau, 5);
  const auto body = [&](const Call& call, Matrix<T> qr) {
    vendor::geqrf(call, qr, tau);
    return 0;
  };
  return solve(entry, {Dense::kQr, a.rows, a.columns, reflectors}, body, updating(a));
}

template <class T>
magma_int_t geqrf2(Entry entry, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, T* tau) noexcept {
  return info_of(entry, [&] { return factor(entry, checked_general(m, n, a, lda), tau); });
}

template <class T>
magma_int_t geqrf(Entry entry, magma_int_t m, magma_int_t n, T* a, magma_int_t lda, T* tau, T* work,
                  magma_int_t lwork) noexcept {
  return info_of(entry, [&] {
    const auto matrix = checked_general(m, n, a, lda);
    const WorkArgument workspace(work, n, lwork, lwork == kQuery, 6);
    if (lwork != kQuery) factor(entry, matrix, tau);
    workspace.tell_size();
    return 0;
  });
}

template <class T>
magma_int_t ungqr(Entry entry, magma_int_t m, magma_int_t n, magma_int_t k, T* a, magma_int_t lda,
                  const T* tau) noexcept {
  return info_of(entry, [&]() -> magma_int_t {
    require_size(m, 1);
    require(0 <= n && n <= m, 2, "n is outside 0 ... m");
    require(0 <= k && k <= n, 3, "k is outside 0 ... n");
    const auto matrix = checked_matrix(a, m, n, lda, 4);
    if (n == 0) return 0;
    if (k > 0) require_host_array(tau, 6);
    const auto body = [&](const Call& call, Matrix<T> q) {
      vendor::ungqr(call, q, k, tau);
      return 0;
    };
    return solve(entry, {Dense::kQr, m, n, std::max<magma_int_t>(k, 1)}, body, updating(matrix));
  });
}

template <class T>
magma_int_t unmqr(Entry entry, magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,
                  magma_int_t k, T* a, magma_int_t lda, const T* tau, T* c, magma_int_t ldc, T* work,
                  magma_int_t lwork) noexcept {
  return info_of(entry, [&] {
    require_side(side, 1);
    require_trans(trans, 2);
    require(!kIsComplex<T> || trans != MagmaTrans, 2, "a complex Q takes MagmaNoTrans or MagmaConjTrans");
    require_size(m, 3);
    require_size(n, 4);
    const magma_int_t order = side == MagmaLeft ? m : n;
    require(0 <= k && k <= order, 5, "k is outside 0 ... the order of Q");
    const auto reflectors = checked_matrix(a, order, k, lda, 6);
    const auto matrix = checked_matrix(c, m, n, ldc, 9);
    const WorkArgument workspace(work, side == MagmaLeft ? n : m, lwork, lwork == kQuery, 11);
    if (lwork != kQuery && m > 0 && n > 0 && k > 0) {
      require_host_array(tau, 8);
      const auto body = [&](const Call& call, Matrix<T> q, Matrix<T> product) {
        // LAPACK writes to the reflectors while it runs, and other threads may be applying them too.
        blas::SideMemory memory(call);
        if (!call.on_gpu()) {
          const Matrix<T> shared = std::exchange(q, memory.take_matrix<T>(order, k));
          copy_part(call, MagmaFull, shared, q);
        }
        vendor::unmqr(call, side, trans, q, tau, product);
        return 0;
      };
      solve(entry, {Dense::kQr, m, n, k}, body, reading(reflectors), updating(matrix));
    }
    workspace.tell_size();
    return 0;
  });
}

template <class T>
magma_int_t least_squares(const Call& call, Matrix<T> a, Matrix<T> b) {
  std::vector<T> tau(a.columns);
  vendor::geqrf(call, a, tau.data());
  const Matrix<T> r = a.block(0, 0, a.columns, a.columns);
  if (const magma_int_t info = vendor::first_zero_pivot<T>(call, r)) return info;
  vendor::unmqr(call, MagmaLeft, MagmaConjTrans, a, tau.data(), b);
  vendor::solve_triangle<T>(call, {MagmaUpper}, r, b.block(0, 0, a.columns, b.columns));
  return 0;
}

template <class T>
magma_int_t gels(Entry entry, magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs, T* a,
                 magma_int_t lda, T* b, magma_int_t ldb, T* work, magma_int_t lwork) noexcept {
  return info_of(entry, [&] {
    require(trans == MagmaNoTrans, 1, "as in MAGMA, it must be MagmaNoTrans");
    require_size(m, 2);
    require(0 <= n && n <= m, 3, "as in MAGMA, n must be in 0 ... m");
    require_size(nrhs, 4);
    const auto matrix = checked_matrix(a, m, n, lda, 5);
    const auto sides = checked_matrix(b, m, nrhs, ldb, 7);
    const WorkArgument workspace(work, 1, lwork, lwork == kQuery, 9);
    const bool idle = lwork == kQuery || n == 0 || nrhs == 0;
    const magma_int_t info =
        idle ? 0 : solve(entry, {Dense::kQr, m, n, n}, least_squares<T>, updating(matrix), updating(sides));
    workspace.tell_size();
    return info;
  });
}

}  // namespace
}  // namespace pumice::lapack

namespace lapack = pumice::lapack;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_GEQRF(name, T)                                                                       \
  extern "C" magma_int_t name(magma_int_t m, magma_int_t n, T* A, magma_int_t lda, T* tau, T* work, \
                              magma_int_t lwork, magma_int_t* info) {                               \
    return lapack::geqrf({#name, info}, m, n, inner(A), lda, inner(tau), inner(work), lwork);       \
  }
PUMICE_GEQRF(magma_sgeqrf, float)
PUMICE_GEQRF(magma_dgeqrf, double)
PUMICE_GEQRF(magma_cgeqrf, magmaFloatComplex)
PUMICE_GEQRF(magma_zgeqrf, magmaDoubleComplex)

#define PUMICE_GEQRF2(name, T)                                                             \
  extern "C" magma_int_t name(magma_int_t m, magma_int_t n, T* A, magma_int_t lda, T* tau, \
                              magma_int_t* info) {                                         \
    return lapack::geqrf2({#name, info}, m, n, inner(A), lda, inner(tau));                 \
  }
PUMICE_GEQRF2(magma_sgeqrf2_gpu, float)
PUMICE_GEQRF2(magma_dgeqrf2_gpu, double)
PUMICE_GEQRF2(magma_cgeqrf2_gpu, magmaFloatComplex)
PUMICE_GEQRF2(magma_zgeqrf2_gpu, magmaDoubleComplex)

#define PUMICE_UNGQR(name, T)                                                                             \
  extern "C" magma_int_t name(magma_int_t m, magma_int_t n, magma_int_t k, T* A, magma_int_t lda, T* tau, \
                              magma_int_t* info) {                                                        \
    return lapack::ungqr({#name, info}, m, n, k, inner(A), lda, inner(tau));                              \
  }
PUMICE_UNGQR(magma_sorgqr2, float)
PUMICE_UNGQR(magma_dorgqr2, double)
PUMICE_UNGQR(magma_cungqr2, magmaFloatComplex)
PUMICE_UNGQR(magma_zungqr2, magmaDoubleComplex)

#define PUMICE_UNMQR(name, T)                                                                               \
  extern "C" magma_int_t name(magma_side_t side, magma_trans_t trans, magma_int_t m, magma_int_t n,         \
                              magma_int_t k, T* A, magma_int_t lda, T* tau, T* C, magma_int_t ldc, T* work, \
                              magma_int_t lwork, magma_int_t* info) {                                       \
    return lapack::unmqr({#name, info}, side, trans, m, n, k, inner(A), lda, inner(tau), inner(C), ldc,     \
                         inner(work), lwork);                                                               \
  }
PUMICE_UNMQR(magma_sormqr, float)
PUMICE_UNMQR(magma_dormqr, double)
PUMICE_UNMQR(magma_cunmqr, magmaFloatComplex)
PUMICE_UNMQR(magma_zunmqr, magmaDoubleComplex)

#define PUMICE_GELS(name, T)                                                                                 \
  extern "C" magma_int_t name(magma_trans_t trans, magma_int_t m, magma_int_t n, magma_int_t nrhs, T* A,     \
                              magma_int_t lda, T* B, magma_int_t ldb, T* work, magma_int_t lwork,            \
                              magma_int_t* info) {                                                           \
    return lapack::gels({#name, info}, trans, m, n, nrhs, inner(A), lda, inner(B), ldb, inner(work), lwork); \
  }
PUMICE_GELS(magma_sgels, float)
PUMICE_GELS(magma_dgels, double)
PUMICE_GELS(magma_cgels, magmaFloatComplex)
PUMICE_GELS(magma_zgels, magmaDoubleComplex)
PUMICE_GELS(magma_sgels_gpu, float)
PUMICE_GELS(magma_dgels_gpu, double)
PUMICE_GELS(magma_cgels_gpu, magmaFloatComplex)
PUMICE_GELS(magma_zgels_gpu, magmaDoubleComplex)
// NOLINTEND(bugprone-macro-parentheses)
