#include <array>
#include <limits>

#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/cuda_status.hpp"

namespace pumice::tester {
namespace {

cublasStatus_t reduce(const VectorCall& call, std::byte* result, cublasHandle_t handle) {
  if (call.n > std::numeric_limits<int>::max()) return CUBLAS_STATUS_NOT_SUPPORTED;
  const auto n = static_cast<int>(call.n);
  const auto incx = static_cast<int>(call.incx);
  const auto incy = static_cast<int>(call.incy);
  const auto one = [&](auto f) { return f(handle, n, Typed(call.x), incx, Typed(result)); };
  const auto two = [&](auto f) {
    return f(handle, n, Typed(call.x), incx, Typed(call.y), incy, Typed(result));
  };
  const Precision p = call.routine.precision;
  switch (call.routine.op) {
    case VectorOp::kNrm2:
      return dispatch(p, one, cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2);
    case VectorOp::kAsum:
      return dispatch(p, one, cublasSasum, cublasDasum, cublasScasum, cublasDzasum);
    case VectorOp::kDotc:
      return dispatch(p, two, cublasSdot, cublasDdot, cublasCdotc, cublasZdotc);
    case VectorOp::kDotu:
      return dispatch(p, two, cublasSdot, cublasDdot, cublasCdotu, cublasZdotu);
    case VectorOp::kIamax:
      return dispatch(p, one, cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax);
    default:
      return dispatch(p, one, cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin);
  }
}

}  // namespace

Value cublas_blocking(const VectorCall& call, cublasHandle_t handle) {
  alignas(cuDoubleComplex) std::array<std::byte, sizeof(cuDoubleComplex)> result{};
  check_cublas(reduce(call, result.data(), handle));
  if (call.routine.is_index()) return to_value(*reinterpret_cast<const int*>(result.data()));
  return call.routine.load_result(result.data());
}

void cublas_async(const VectorCall& call, std::byte* result, cublasHandle_t handle) {
  check_cublas(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  const cublasStatus_t status = reduce(call, result, handle);
  check_cublas(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  check_cublas(status);
}

}  // namespace pumice::tester
