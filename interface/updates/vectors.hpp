// axpy, scal, copy, swap and rot.
#pragma once

#include <cstdint>

#include "interface/updates/dispatch.hpp"

namespace pumice::updates {

// x is argument x_argument, and y comes two places later.
template <class T>
void update_pair(Caller caller, const Operation<T>& op, int64_t n, const T* x, int64_t incx, T* y,
                 int64_t incy, int x_argument) {
  if (n <= 0) return;
  require_same_or_apart(n, x, incx, y, incy, x_argument + 2);
  const Call call = stream_through<T>(
      caller, {vector_operand(x, n, incx, x_argument), vector_operand(y, n, incy, x_argument + 2)}, n);
  run(call, op, vector_sweep(n, x, incx, y, incy));
}

template <class T>
void axpy(Caller caller, int64_t n, T alpha, const T* x, int64_t incx, T* y, int64_t incy) {
  if (!is_zero(alpha)) update_pair<T>(caller, Axpy<T>{{}, alpha}, n, x, incx, y, incy, 3);
}

template <class T, class Factor>
void scal(Caller caller, int64_t n, Factor alpha, T* x, int64_t incx) {
  if (n <= 0 || incx <= 0 || is_one(alpha)) return;
  const Call call = stream_through<T>(caller, {vector_operand(x, n, incx, 3)}, n);
  run<T>(call, Scale<T, Factor>{{}, alpha}, vector_sweep(n, x, incx, x, incx));
}

template <class T>
void copy(Caller caller, int64_t n, const T* x, int64_t incx, T* y, int64_t incy) {
  update_pair<T>(caller, Copy<T>{}, n, x, incx, y, incy, 2);
}

template <class T>
void exchange(Caller caller, int64_t n, T* x, int64_t incx, T* y, int64_t incy) {
  update_pair<T>(caller, Swap<T>{}, n, x, incx, y, incy, 2);
}

template <class T, class Sine>
void rot(Caller caller, int64_t n, T* x, int64_t incx, T* y, int64_t incy, RealOf<T> c, Sine s) {
  update_pair<T>(caller, Rotate<T, Sine>{{}, c, s}, n, x, incx, y, incy, 2);
}

}  // namespace pumice::updates
