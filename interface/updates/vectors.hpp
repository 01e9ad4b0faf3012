// axpy, scal, copy, swap and rot, and axpby_ratio, whose scalars stay in the data's memory.
#pragma once

#include "interface/reductions/request.hpp"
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

// A constant, and the two arguments after it.
template <class T>
struct GivenRatio {
  T constant;
  const T* numerator;
  const T* denominator;
  int argument;
};

// The GPU's threads would read such a number while one of them writes it.
template <class T>
void require_not_written(const GivenRatio<T>& ratio, const Footprint& y) {
  int argument = ratio.argument;
  for (const T* number : {ratio.numerator, ratio.denominator})
    require(!overlap(footprint_of(number, 1, 1), y), ++argument, "it is an entry of y");
}

// A number that the call's processor cannot reach is fetched now.
template <class T>
Ratio<T> within_reach(Call& call, const GivenRatio<T>& ratio) {
  const auto number = [&](const T* address) {
    Number<T> reached{address, from_real<T>(1)};
    if (address == nullptr || call.reaches(address, sizeof(T))) return reached;
    call.queue().require_not_capturing();
    copy_and_wait(call.queue(), &reached.known, address, sizeof(T));
    reached.address = nullptr;
    return reached;
  };
  return {ratio.constant, number(ratio.numerator), number(ratio.denominator)};
}

template <class T>
void axpby_ratio(Caller caller, int64_t n, T a, const T* a_num, const T* a_den, const T* x, int64_t incx, T b,
                 const T* b_num, const T* b_den, T* y, int64_t incy) {
  const GivenRatio<T> alpha{a, a_num, a_den, 2};
  const GivenRatio<T> beta{b, b_num, b_den, 7};
  require_size(n, 1);
  require_nonzero_stride(incy, 11);
  if (n == 0) return;
  const bool reads_x = !is_zero(alpha.constant);
  const bool reads_y = !is_zero(beta.constant);
  const Operand out = checked_operand(y, n, incy, 10);
  if (reads_x) require_not_written(alpha, footprint_of(y, n, incy));
  if (reads_y) require_not_written(beta, footprint_of(y, n, incy));

  if (!reads_x) {
    Call call = stream_through<T>(caller, {out}, n);
    const auto sweep = vector_sweep(n, y, incy, y, incy);
    if (!reads_y) return run<T>(call, Fill<T>{{}, T{}}, sweep);
    return run<T>(call, ByRatio<Scale<T>, T>{{}, within_reach(call, beta)}, sweep);
  }
  const Operand in = checked_operand(x, n, incx, 5);
  require_same_or_apart(n, x, incx, y, incy, 10);
  Call call = stream_through<T>(caller, {in, out}, n);
  const auto sweep = vector_sweep(n, x, incx, y, incy);
  if (!reads_y) return run<T>(call, ByRatio<ScaledCopy<T>, T>{{}, within_reach(call, alpha)}, sweep);
  run<T>(call, AxpbyRatios<T>{{}, within_reach(call, alpha), within_reach(call, beta)}, sweep);
}

}  // namespace pumice::updates
