#include <array>
#include <limits>

#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/cuda_status.hpp"

namespace pumice::test {
namespace {

cublasStatus_t reduce(const Caller& caller, Operands operands, std::byte* result, cublasHandle_t handle) {
  const Reduction& call = caller.call;
  if (call.n > std::numeric_limits<int>::max()) return CUBLAS_STATUS_NOT_SUPPORTED;
  const auto n = static_cast<int>(call.n);
  const auto incx = static_cast<int>(call.incx);
  const auto incy = static_cast<int>(call.incy);
  const auto one = [&](auto f) { return f(handle, n, Typed(operands.x), incx, Typed(result)); };
  const auto two = [&](auto f) {
    return f(handle, n, Typed(operands.x), incx, Typed(operands.y), incy, Typed(result));
  };
  const Precision& p = caller.precision;
  if (call.op == kNrm2) return dispatch(p, one, cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2);
  if (call.op == kAsum) return dispatch(p, one, cublasSasum, cublasDasum, cublasScasum, cublasDzasum);
  if (call.op == kDotc) return dispatch(p, two, cublasSdot, cublasDdot, cublasCdotc, cublasZdotc);
  if (call.op == kDotu) return dispatch(p, two, cublasSdot, cublasDdot, cublasCdotu, cublasZdotu);
  if (call.op == kIamax) return dispatch(p, one, cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax);
  return dispatch(p, one, cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin);
}

}  // namespace

Value cublas_blocking(const Caller& caller, Operands operands, cublasHandle_t handle) {
  alignas(cuDoubleComplex) std::array<std::byte, sizeof(cuDoubleComplex)> result{};
  check_cublas(reduce(caller, operands, result.data(), handle));
  if (is_index(caller.call.op)) return to_value(*reinterpret_cast<const int*>(result.data()));
  return caller.decode(result.data());
}

void cublas_async(const Caller& caller, Operands operands, std::byte* result, cublasHandle_t handle) {
  check_cublas(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
  const cublasStatus_t status = reduce(caller, operands, result, handle);
  check_cublas(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  check_cublas(status);
}

}  // namespace pumice::test
