// The transposes and symmetrize.
#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/edge.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {
namespace {

template <class T>
void transpose(Caller caller, bool conjugated, int64_t m, int64_t n, const T* a, int64_t lda, T* at,
               int64_t ldat) noexcept {
  reporting(caller.routine, [&] {
    require_size(m, 1);
    require_size(n, 2);
    // As in MAGMA, an empty matrix may have a leading dimension of 0.
    require(lda >= m, 4, "the leading dimension is less than m");
    require(ldat >= n, 6, "the leading dimension is less than n");
    if (m == 0 || n == 0) return;
    require(a != at || a == nullptr, 5, "AT is A; use the _inplace form");
    const Call call = stream_through<T>(
        caller, {matrix_operand(a, m, n, lda, 3), matrix_operand(at, n, m, ldat, 5)}, m * n);
    const Transposition<T> job{m, n, a, lda, at, ldat, conjugated};
    if (!conjugated && (m == 1 || n == 1)) {
      run<T>(call, Copy<T>{}, vector_sweep(m * n, a, m == 1 ? lda : 1, at, m == 1 ? 1 : ldat));
    } else if (call.on_gpu()) {
      GpuEngines<T>::transpose(job, call.queue().stream());
    } else {
      CpuEngines<T>::transpose(job, call.threads());
    }
  });
}

// n, A and lda are arguments n_argument and the next two.
template <class T>
void mirror(Caller caller, const Mirror<T>& job, int n_argument) {
  require_size(job.n, n_argument);
  require(job.lda >= job.n, n_argument + 2, "the leading dimension is less than n");
  if (job.n == 0) return;
  const Call call = stream_through<T>(caller, {matrix_operand(job.a, job.n, job.n, job.lda, n_argument + 1)},
                                      job.n * job.n);
  if (call.on_gpu()) {
    GpuEngines<T>::mirror(job, call.queue().stream());
  } else {
    CpuEngines<T>::mirror(job, call.threads());
  }
}

template <class T>
void transpose_inplace(Caller caller, bool conjugated, int64_t n, T* a, int64_t lda) noexcept {
  reporting(caller.routine, [&] { mirror<T>(caller, {n, a, lda, Onto::kBoth, conjugated}, 1); });
}

template <class T>
void symmetrize(Caller caller, magma_uplo_t uplo, int64_t n, T* a, int64_t lda) noexcept {
  reporting(caller.routine, [&] {
    const Onto onto = require_triangle(uplo, 1) == Part::kUpper ? Onto::kLower : Onto::kUpper;
    mirror<T>(caller, {n, a, lda, onto, true}, 2);
  });
}

}  // namespace
}  // namespace pumice::updates

namespace updates = pumice::updates;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_TRANSPOSE(name, T, conjugated)                                                              \
  extern "C" void name(magma_int_t m, magma_int_t n, const T* A, magma_int_t lda, T* AT, magma_int_t ldat, \
                       magma_queue_t queue) {                                                              \
    updates::transpose({#name, queue}, conjugated, m, n, inner(A), lda, inner(AT), ldat);                  \
  }
PUMICE_TRANSPOSE(magmablas_stranspose, float, false)
PUMICE_TRANSPOSE(magmablas_dtranspose, double, false)
PUMICE_TRANSPOSE(magmablas_ctranspose, magmaFloatComplex, false)
PUMICE_TRANSPOSE(magmablas_ztranspose, magmaDoubleComplex, false)
PUMICE_TRANSPOSE(magmablas_ctranspose_conj, magmaFloatComplex, true)
PUMICE_TRANSPOSE(magmablas_ztranspose_conj, magmaDoubleComplex, true)

#define PUMICE_TRANSPOSE_INPLACE(name, T, conjugated)                               \
  extern "C" void name(magma_int_t n, T* A, magma_int_t lda, magma_queue_t queue) { \
    updates::transpose_inplace({#name, queue}, conjugated, n, inner(A), lda);       \
  }
PUMICE_TRANSPOSE_INPLACE(magmablas_stranspose_inplace, float, false)
PUMICE_TRANSPOSE_INPLACE(magmablas_dtranspose_inplace, double, false)
PUMICE_TRANSPOSE_INPLACE(magmablas_ctranspose_inplace, magmaFloatComplex, false)
PUMICE_TRANSPOSE_INPLACE(magmablas_ztranspose_inplace, magmaDoubleComplex, false)
PUMICE_TRANSPOSE_INPLACE(magmablas_ctranspose_conj_inplace, magmaFloatComplex, true)
PUMICE_TRANSPOSE_INPLACE(magmablas_ztranspose_conj_inplace, magmaDoubleComplex, true)

#define PUMICE_SYMMETRIZE(name, T)                                                                     \
  extern "C" void name(magma_uplo_t uplo, magma_int_t n, T* A, magma_int_t lda, magma_queue_t queue) { \
    updates::symmetrize({#name, queue}, uplo, n, inner(A), lda);                                       \
  }
PUMICE_SYMMETRIZE(magmablas_ssymmetrize, float)
PUMICE_SYMMETRIZE(magmablas_dsymmetrize, double)
PUMICE_SYMMETRIZE(magmablas_csymmetrize, magmaFloatComplex)
PUMICE_SYMMETRIZE(magmablas_zsymmetrize, magmaDoubleComplex)
// NOLINTEND(bugprone-macro-parentheses)
