// The forms of a reduction of vectors: one that returns its result, one that stores it, and a batch.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/reductions/run.hpp"
#include "interface/reductions/vector_requests.hpp"
#include "magmablas/reductions/ops/list.hpp"

namespace pumice {

template <class Op, class T>
auto of_vector(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx) {
  return reduce(caller.routine, vector_request(op, as_rows(x, n, incx)), caller.queue);
}

template <class Op, class T>
void of_vector_into(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx,
                    typename Op::Result* result) {
  reduce_into(caller.routine, vector_request(op, as_rows(x, n, incx)), result, 4, caller.queue);
}

template <class Op, class T>
void of_each_vector(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, int64_t stride,
                    typename Op::Result* results, int64_t count) {
  require_size(count, 6);
  reduce_each_into(caller.routine, vector_request(op, as_rows(x, n, incx, count, stride)), results, 5,
                   caller.queue);
}

template <class Op, class T>
auto of_pair(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy) {
  return reduce(caller.routine, pair_request(op, as_rows(x, n, incx), as_rows(y, n, incy), 4), caller.queue);
}

template <class Op, class T>
void of_pair_into(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, const T* y, int64_t incy,
                  typename Op::Result* result) {
  reduce_into(caller.routine, pair_request(op, as_rows(x, n, incx), as_rows(y, n, incy), 4), result, 6,
              caller.queue);
}

template <class Op, class T>
void of_each_pair(Caller caller, const Op& op, int64_t n, const T* x, int64_t incx, int64_t stridex,
                  const T* y, int64_t incy, int64_t stridey, typename Op::Result* results, int64_t count) {
  require_size(count, 9);
  const Request<Op> request =
      pair_request(op, as_rows(x, n, incx, count, stridex), as_rows(y, n, incy, count, stridey), 5);
  reduce_each_into(caller.routine, request, results, 8, caller.queue);
}

}  // namespace pumice
