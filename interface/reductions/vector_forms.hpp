// The forms that a reduction of one vector comes in. T is the public element type.
#pragma once

#include <cstdint>

#include "interface/edge.hpp"
#include "interface/reductions/run.hpp"
#include "interface/reductions/vector_requests.hpp"

namespace pumice {

template <class Op, class T>
typename Op::Result vector_value(const char* routine, const Op& op, std::int64_t n, const T* x,
                                 std::int64_t incx, magma_queue_t queue) noexcept {
  return value_of(routine,
                  [&] { return reduce(routine, vector_request(op, n, {inner(x), incx, 0}), queue); });
}

template <class Op, class T>
magma_int_t vector_status(const char* routine, const Op& op, std::int64_t n, const T* x, std::int64_t incx,
                          typename Op::Result* result, magma_queue_t queue) noexcept {
  return status_of([&] {
    require_queue(queue);
    reduce_into(routine, vector_request(op, n, {inner(x), incx, 0}), result, 4, queue);
  });
}

template <class Op, class T>
magma_int_t batch_status(const char* routine, const Op& op, std::int64_t n, const T* x, std::int64_t incx,
                         std::int64_t stride, typename Op::Result* results, std::int64_t count,
                         magma_queue_t queue) noexcept {
  return status_of([&] {
    require_queue(queue);
    require(count >= 0, 6, "count is negative");
    reduce_each_into(routine, vector_request(op, n, {inner(x), incx, stride}, count), results, 5, queue);
  });
}

}  // namespace pumice
