// The members of a Reducer, made from the s, d, c and z forms of a routine.
#pragma once

#include "testing/routines/reductions/reduction.hpp"
#include "testing/support/registry.hpp"

namespace pumice::test {

template <Signature kSignature>
struct FormsOf {
  template <auto... kForms>
  static Value blocking(const Caller& caller, Operands operands, magma_queue_t queue) {
    const auto call = [&](auto form) {
      if constexpr (kSignature >= Signature::kGeneral) {
        return to_value(apply<magma_int_t>(form, caller.call, operands, nullptr, 0, queue));
      } else {
        return to_value(apply<magma_int_t>(form, caller.call, operands, queue));
      }
    };
    return dispatch(caller.precision, call, kForms...);
  }

  template <auto... kForms>
  static magma_int_t async(const Caller& caller, Operands operands, std::byte* result, magma_queue_t queue) {
    const auto call = [&](auto form) {
      return apply<int64_t>(form, caller.call, operands, Typed(result), queue);
    };
    return dispatch(caller.precision, call, kForms...);
  }

  template <auto... kForms>
  static magma_int_t batched(const Caller& caller, Operands operands, std::byte* results,
                             magma_queue_t queue) {
    const Reduction& c = caller.call;
    const auto call = [&, batch = c.batch.value()](auto form) {
      if constexpr (kSignature == Signature::kOneVector) {
        return form(c.n, Typed(operands.x), c.incx, batch.stridex, Typed(results), batch.count, queue);
      } else {
        return form(c.n, Typed(operands.x), c.incx, batch.stridex, Typed(operands.y), c.incy, batch.stridey,
                    Typed(results), batch.count, queue);
      }
    };
    return dispatch(caller.precision, call, kForms...);
  }

  // For the oracle and CBLAS.
  template <auto... kForms>
  static Value host(const Caller& caller, Operands operands) {
    const auto call = [&](auto form) { return to_value(apply<int64_t>(form, caller.call, operands)); };
    return dispatch(caller.precision, call, kForms...);
  }

  // Calls a function on the arguments of the signature, with sizes of type Int, and then on `rest`.
  template <class Int, class Function, class... Rest>
  static auto apply(Function function, const Reduction& c, Operands operands, Rest... rest) {
    const Typed x(operands.x);
    const auto size = [](int64_t value) { return static_cast<Int>(value); };
    if constexpr (kSignature == Signature::kOneVector) {
      return function(size(c.n), x, size(c.incx), rest...);
    } else if constexpr (kSignature == Signature::kTwoVectors) {
      return function(size(c.n), x, size(c.incx), Typed(operands.y), size(c.incy), rest...);
    } else if constexpr (kSignature == Signature::kGeneral) {
      return function(c.norm, size(c.m), size(c.n), x, size(c.lda), rest...);
    } else if constexpr (kSignature == Signature::kMirrored) {
      return function(c.norm, c.uplo, size(c.n), x, size(c.lda), rest...);
    } else {
      return function(c.norm, c.uplo, c.diag, size(c.m), size(c.n), x, size(c.lda), rest...);
    }
  }
};

using OneVector = FormsOf<Signature::kOneVector>;
using TwoVectors = FormsOf<Signature::kTwoVectors>;

using ComplexFloat = Complex<float>;
using ComplexDouble = Complex<double>;

}  // namespace pumice::test
