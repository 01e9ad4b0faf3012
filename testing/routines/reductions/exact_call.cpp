#include "testing/routines/reductions/exact_call.hpp"

#include <cmath>

#include "testing/oracle/oracle.hpp"

namespace pumice::tester {
namespace {

template <class T>
Value exact_as(const VectorCall& call) {
  const T* x = Typed(call.x);
  const T* y = Typed(call.y);
  switch (call.routine.op) {
    case VectorOp::kNrm2:
      return to_value(oracle::nrm2(call.n, x, call.incx));
    case VectorOp::kAsum:
      return to_value(oracle::asum(call.n, x, call.incx));
    case VectorOp::kDotc:
      return to_value(oracle::dot(oracle::Conjugate::kYes, call.n, x, call.incx, y, call.incy));
    case VectorOp::kDotu:
      return to_value(oracle::dot(oracle::Conjugate::kNo, call.n, x, call.incx, y, call.incy));
    case VectorOp::kIamax:
      return to_value(oracle::iamax(call.n, x, call.incx));
    default:
      return to_value(oracle::iamin(call.n, x, call.incx));
  }
}

template <class T>
Value exact_as(const MatrixCall& call) {
  const T* a = Typed(call.a);
  switch (call.routine.op) {
    case MatrixOp::kLange:
      return to_value(oracle::lange(call.norm, call.m, call.n, a, call.lda));
    case MatrixOp::kLansy:
      return to_value(oracle::lansy(call.norm, call.uplo, call.n, a, call.lda));
    case MatrixOp::kLanhe:
      return to_value(oracle::lanhe(call.norm, call.uplo, call.n, a, call.lda));
    default:
      return to_value(oracle::lantr(call.norm, call.uplo, call.diag, call.m, call.n, a, call.lda));
  }
}

template <class Call>
Value exact_in_its_precision(const Call& call) {
  const auto as_type_of = [&](auto element) { return exact_as<decltype(element)>(call); };
  return dispatch(call.routine.precision, as_type_of, float{}, double{}, Complex<float>{}, Complex<double>{});
}

Complex<float> narrowed(Value value) { return {static_cast<float>(value.re), static_cast<float>(value.im)}; }

}  // namespace

Value exact(const VectorCall& call) { return exact_in_its_precision(call); }
Value exact(const MatrixCall& call) { return exact_in_its_precision(call); }

double ulp_error(Value got, Value want, Precision precision) {
  return is_single(precision) ? oracle::ulp_distance(narrowed(got), narrowed(want))
                              : oracle::ulp_distance(got, want);
}

double ulp_error(Value got, Value want, const VectorRoutine& routine) {
  return routine.is_index() ? std::abs(got.re - want.re) : ulp_error(got, want, routine.precision);
}

}  // namespace pumice::tester
