// axpy, scal, copy, swap and rot.
#include <cstdint>

#include "interface/edge.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {
namespace {

// x is argument x_argument, and y comes two places later.
template <class T>
void update_pair(Caller caller, const Operation<T>& op, int64_t n, const T* x, int64_t incx, T* y,
                 int64_t incy, int x_argument) noexcept {
  if (n <= 0) return;
  reporting(caller.routine, [&] {
    const Call call = stream_through<T>(
        caller, {vector_operand(x, n, incx, x_argument), vector_operand(y, n, incy, x_argument + 2)}, n);
    run(call, op, vector_sweep(n, x, incx, y, incy));
  });
}

template <class T>
void axpy(Caller caller, int64_t n, T alpha, const T* x, int64_t incx, T* y, int64_t incy) noexcept {
  if (!is_zero(alpha)) update_pair<T>(caller, Axpy<T>{{}, alpha}, n, x, incx, y, incy, 3);
}

template <class T, class Factor>
void scal(Caller caller, int64_t n, Factor alpha, T* x, int64_t incx) noexcept {
  if (n <= 0 || incx <= 0 || is_one(alpha)) return;
  reporting(caller.routine, [&] {
    const Call call = stream_through<T>(caller, {vector_operand(x, n, incx, 3)}, n);
    run<T>(call, Scale<T, Factor>{{}, alpha}, vector_sweep(n, x, incx, x, incx));
  });
}

template <class T>
void copy(Caller caller, int64_t n, const T* x, int64_t incx, T* y, int64_t incy) noexcept {
  update_pair<T>(caller, Copy<T>{}, n, x, incx, y, incy, 2);
}

template <class T>
void exchange(Caller caller, int64_t n, T* x, int64_t incx, T* y, int64_t incy) noexcept {
  update_pair<T>(caller, Swap<T>{}, n, x, incx, y, incy, 2);
}

template <class T, class Sine>
void rot(Caller caller, int64_t n, T* x, int64_t incx, T* y, int64_t incy, RealOf<T> c, Sine s) noexcept {
  update_pair<T>(caller, Rotate<T, Sine>{{}, c, s}, n, x, incx, y, incy, 2);
}

}  // namespace
}  // namespace pumice::updates

namespace updates = pumice::updates;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_AXPY(name, T)                                                                         \
  extern "C" void name(magma_int_t n, T alpha, const T* x, magma_int_t incx, T* y, magma_int_t incy, \
                       magma_queue_t queue) {                                                        \
    updates::axpy({#name, queue}, n, inner(alpha), inner(x), incx, inner(y), incy);                  \
  }
PUMICE_AXPY(magma_saxpy, float)
PUMICE_AXPY(magma_daxpy, double)
PUMICE_AXPY(magma_caxpy, magmaFloatComplex)
PUMICE_AXPY(magma_zaxpy, magmaDoubleComplex)

#define PUMICE_SCAL(name, T, Alpha)                                                               \
  extern "C" void name(magma_int_t n, Alpha alpha, T* x, magma_int_t incx, magma_queue_t queue) { \
    updates::scal({#name, queue}, n, inner(alpha), inner(x), incx);                               \
  }
PUMICE_SCAL(magma_sscal, float, float)
PUMICE_SCAL(magma_dscal, double, double)
PUMICE_SCAL(magma_cscal, magmaFloatComplex, magmaFloatComplex)
PUMICE_SCAL(magma_zscal, magmaDoubleComplex, magmaDoubleComplex)
PUMICE_SCAL(magma_csscal, magmaFloatComplex, float)
PUMICE_SCAL(magma_zdscal, magmaDoubleComplex, double)

#define PUMICE_COPY(name, T)                                                                \
  extern "C" void name(magma_int_t n, const T* x, magma_int_t incx, T* y, magma_int_t incy, \
                       magma_queue_t queue) {                                               \
    updates::copy({#name, queue}, n, inner(x), incx, inner(y), incy);                       \
  }
PUMICE_COPY(magma_scopy, float)
PUMICE_COPY(magma_dcopy, double)
PUMICE_COPY(magma_ccopy, magmaFloatComplex)
PUMICE_COPY(magma_zcopy, magmaDoubleComplex)

#define PUMICE_SWAP(name, T)                                                                                 \
  extern "C" void name(magma_int_t n, T* x, magma_int_t incx, T* y, magma_int_t incy, magma_queue_t queue) { \
    updates::exchange({#name, queue}, n, inner(x), incx, inner(y), incy);                                    \
  }
PUMICE_SWAP(magma_sswap, float)
PUMICE_SWAP(magma_dswap, double)
PUMICE_SWAP(magma_cswap, magmaFloatComplex)
PUMICE_SWAP(magma_zswap, magmaDoubleComplex)
PUMICE_SWAP(magmablas_sswap, float)
PUMICE_SWAP(magmablas_dswap, double)
PUMICE_SWAP(magmablas_cswap, magmaFloatComplex)
PUMICE_SWAP(magmablas_zswap, magmaDoubleComplex)

#define PUMICE_ROT(name, T, CType, SType)                                                               \
  extern "C" void name(magma_int_t n, T* x, magma_int_t incx, T* y, magma_int_t incy, CType c, SType s, \
                       magma_queue_t queue) {                                                           \
    updates::rot({#name, queue}, n, inner(x), incx, inner(y), incy, inner(c), inner(s));                \
  }
PUMICE_ROT(magma_srot, float, float, float)
PUMICE_ROT(magma_drot, double, double, double)
PUMICE_ROT(magma_crot, magmaFloatComplex, float, magmaFloatComplex)
PUMICE_ROT(magma_zrot, magmaDoubleComplex, double, magmaDoubleComplex)
PUMICE_ROT(magma_csrot, magmaFloatComplex, float, float)
PUMICE_ROT(magma_zdrot, magmaDoubleComplex, double, double)
// NOLINTEND(bugprone-macro-parentheses)
