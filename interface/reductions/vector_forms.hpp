// The forms that a reduction of vectors comes in, and macros that stamp out their entry points. T and R are
// the public types of the elements and the result, and `op` is an expression.
#pragma once

#include <cstdint>

#include "interface/arguments.hpp"
#include "interface/edge.hpp"
#include "interface/reductions/run.hpp"
#include "interface/reductions/vector_requests.hpp"

namespace pumice {

// In each, describe() makes the request, and may throw.
template <class Describe>
auto value_form(Caller caller, const Describe& describe) noexcept {
  return value_of(caller.routine, [&] { return reduce(caller.routine, describe(), caller.queue); });
}

template <class Describe, class Result>
magma_int_t async_form(Caller caller, const Describe& describe, Result* result, int argument) noexcept {
  return status_of([&] {
    require_queue(caller.queue);
    reduce_into(caller.routine, describe(), result, argument, caller.queue);
  });
}

// `count` is the argument after the results.
template <class Describe, class Result>
magma_int_t batched_form(Caller caller, const Describe& describe, Result* results, int argument,
                         std::int64_t count) noexcept {
  return status_of([&] {
    require_queue(caller.queue);
    require_size(count, argument + 1);
    reduce_each_into(caller.routine, describe(), results, argument, caller.queue);
  });
}

}  // namespace pumice

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_VECTOR_VALUE(name, op, T, R)                                                               \
  extern "C" R name(magma_int_t n, const T* x, magma_int_t incx, magma_queue_t queue) {                   \
    return outer(value_form({#name, queue}, [&] { return vector_request(op, n, {inner(x), incx, 0}); })); \
  }
#define PUMICE_VECTOR_ASYNC(name, op, T, R)                                                                  \
  extern "C" magma_int_t name##_async(int64_t n, const T* x, int64_t incx, R* result, magma_queue_t queue) { \
    return async_form(                                                                                       \
        {#name "_async", queue}, [&] { return vector_request(op, n, {inner(x), incx, 0}); }, inner(result),  \
        4);                                                                                                  \
  }
#define PUMICE_VECTOR_FORMS(name, op, T, R)                                                                \
  PUMICE_VECTOR_VALUE(name, op, T, R)                                                                      \
  PUMICE_VECTOR_ASYNC(name, op, T, R)                                                                      \
  extern "C" magma_int_t name##_batched_strided(int64_t n, const T* x, int64_t incx, int64_t stride,       \
                                                R* results, int64_t count, magma_queue_t queue) {          \
    return batched_form(                                                                                   \
        {#name "_batched_strided", queue},                                                                 \
        [&] { return vector_request(op, n, {inner(x), incx, stride}, count); }, inner(results), 5, count); \
  }

#define PUMICE_PAIR_FORMS(name, op, T, R)                                                                    \
  extern "C" R name(magma_int_t n, const T* x, magma_int_t incx, const T* y, magma_int_t incy,               \
                    magma_queue_t queue) {                                                                   \
    return outer(value_form(                                                                                 \
        {#name, queue}, [&] { return pair_request(op, n, {inner(x), incx, 0}, {inner(y), incy, 0}, 4); }));  \
  }                                                                                                          \
  extern "C" magma_int_t name##_async(int64_t n, const T* x, int64_t incx, const T* y, int64_t incy,         \
                                      R* result, magma_queue_t queue) {                                      \
    return async_form(                                                                                       \
        {#name "_async", queue},                                                                             \
        [&] { return pair_request(op, n, {inner(x), incx, 0}, {inner(y), incy, 0}, 4); }, inner(result), 6); \
  }
#define PUMICE_PAIR_BATCH(name, op, T, R)                                                                    \
  extern "C" magma_int_t name##_batched_strided(int64_t n, const T* x, int64_t incx, int64_t stridex,        \
                                                const T* y, int64_t incy, int64_t stridey, R* results,       \
                                                int64_t count, magma_queue_t queue) {                        \
    return batched_form(                                                                                     \
        {#name "_batched_strided", queue},                                                                   \
        [&] { return pair_request(op, n, {inner(x), incx, stridex}, {inner(y), incy, stridey}, 5, count); }, \
        inner(results), 8, count);                                                                           \
  }
// NOLINTEND(bugprone-macro-parentheses)
