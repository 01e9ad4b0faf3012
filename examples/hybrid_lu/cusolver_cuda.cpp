#include <cusolverDn.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "examples/hybrid_lu/cusolver.hpp"
#include "examples/support.hpp"

namespace example {
namespace {

void check_cusolver(cusolverStatus_t status) {
  if (status != CUSOLVER_STATUS_SUCCESS)
    throw std::runtime_error("cuSOLVER status " + std::to_string(status));
}

}  // namespace

std::optional<LuTimes> time_cusolver(magma_int_t n, const double* a, const double* b, magma_queue_t queue) {
  if (!has_gpu()) return std::nullopt;
  cusolverDnHandle_t handle = nullptr;
  check_cusolver(cusolverDnCreate(&handle));
  const std::unique_ptr<cusolverDnContext, decltype(&cusolverDnDestroy)> owner(handle, cusolverDnDestroy);
  check_cusolver(cusolverDnSetStream(handle, magma_queue_get_cuda_stream(queue)));

  const int order = static_cast<int>(n);
  const Array<float> narrow(size_t{1} * n * n);
  const Array<double> wide(size_t{1} * n * n);
  const Array<double> x(n);
  const Array<int> ipiv(n);
  const Array<int> device_info(1);
  int narrow_size = 0;
  int wide_size = 0;
  check_cusolver(cusolverDnSgetrf_bufferSize(handle, order, order, narrow, order, &narrow_size));
  check_cusolver(cusolverDnDgetrf_bufferSize(handle, order, order, wide, order, &wide_size));
  const Array<float> narrow_work(narrow_size);
  const Array<double> wide_work(wide_size);

  LuTimes times{};
  for (int run = 0; run < 2; ++run) {  // the first loads the kernels
    times.factor = seconds_of(queue, [&] {
      magma_int_t info = 0;
      magmablas_dlag2s(n, n, a, n, narrow, n, queue, &info);
      check_cusolver(cusolverDnSgetrf(handle, order, order, narrow, order, narrow_work, ipiv, device_info));
    });
    times.solve = seconds_of(queue, [&] {
      magmablas_dlacpy(MagmaFull, n, n, a, n, wide, n, queue);
      magma_dcopy(n, b, 1, x, 1, queue);
      check_cusolver(cusolverDnDgetrf(handle, order, order, wide, order, wide_work, ipiv, device_info));
      check_cusolver(
          cusolverDnDgetrs(handle, CUBLAS_OP_N, order, 1, wide, order, ipiv, x, order, device_info));
    });
  }
  return times;
}

}  // namespace example
