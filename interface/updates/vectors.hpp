// axpy, scal, copy, swap and rot, and axpby_ratio, whose scalars stay in the data's memory.
#pragma once

#include "interface/reductions/request.hpp"
#include "interface/updates/dispatch.hpp"

namespace pumice::updates {

template <class T>
void update_pair(Caller caller, const Operation<T>& op, Integer size, PlacedArray<const T> x,
                 PlacedArray<T> y) {
  const int64_t n = size.value;
  if (n <= 0) return;
  require_same_or_apart(n, x.data, x.step, y.data, y.step, y.place);
  const Call call = stream_through<T>(
      caller, {vector_operand(x.data, n, x.step, x.place), vector_operand(y.data, n, y.step, y.place)}, n);
  run(call, op, vector_sweep(n, x.data, x.step, y.data, y.step));
}

template <class T>
void axpy(Caller caller, int64_t n, T alpha, const T* x, int64_t incx, T* y, int64_t incy) {
  if (!is_zero(alpha)) update_pair<T>(caller, Axpy<T>{{}, alpha}, {1, n}, {3, x, incx}, {5, y, incy});
}

template <class T, class Factor>
void scal(Caller caller, int64_t n, Factor alpha, T* x, int64_t incx) {
  if (n <= 0 || incx <= 0 || is_one(alpha)) return;
  const Call call = stream_through<T>(caller, {vector_operand(x, n, incx, 3)}, n);
  run<T>(call, Scale<T, Factor>{{}, alpha}, vector_sweep(n, x, incx, x, incx));
}

// The GPU's threads would read such a number while one of them writes it. The ratio's constant is argument
// `argument`, and its numbers follow.
template <class T>
void require_not_written(const Ratio<T>& ratio, int argument, const Footprint& y) {
  for (const T* number : {ratio.numerator.address, ratio.denominator.address})
    require(!overlap(footprint_of(number, 1, 1), y), ++argument, "it is an entry of y");
}

// A number that the call's processor cannot reach is fetched now.
template <class T>
Ratio<T> within_reach(Call& call, Ratio<T> ratio) {
  for (Number<T>* number : {&ratio.numerator, &ratio.denominator}) {
    if (number->address == nullptr || call.reaches(number->address, sizeof(T))) continue;
    call.queue().require_not_capturing();
    copy_and_wait(call.queue(), &number->known, number->address, sizeof(T));
    number->address = nullptr;
  }
  return ratio;
}

template <class T>
void axpby_ratio(Caller caller, int64_t n, T a, const T* a_num, const T* a_den, const T* x, int64_t incx, T b,
                 const T* b_num, const T* b_den, T* y, int64_t incy) {
  const T one = from_real<T>(1);
  const Ratio<T> alpha{a, {a_num, one}, {a_den, one}};
  const Ratio<T> beta{b, {b_num, one}, {b_den, one}};
  require_size(n, 1);
  require_nonzero_stride(incy, 11);
  if (n == 0) return;
  const bool reads_x = !is_zero(alpha.constant);
  const bool reads_y = !is_zero(beta.constant);
  const Operand out = checked_operand(y, n, incy, 10);
  if (reads_x) require_not_written(alpha, 2, footprint_of(y, n, incy));
  if (reads_y) require_not_written(beta, 7, footprint_of(y, n, incy));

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
