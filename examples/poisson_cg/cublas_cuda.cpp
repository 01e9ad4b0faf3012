#include <cublas_v2.h>

#include <stdexcept>

#include "examples/poisson_cg/cublas.hpp"

namespace example {
namespace {

void check_cublas(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error(cublasGetStatusString(status));
}

struct CublasOperations {
  magma_queue_t queue;
  cublasHandle_t handle;

  void copy(int n, const double* x, double* y) const { check_cublas(cublasDcopy(handle, n, x, 1, y, 1)); }
  void axpy(int n, double alpha, const double* x, double* y) const {
    check_cublas(cublasDaxpy(handle, n, &alpha, x, 1, y, 1));
  }
  void scal(int n, double alpha, double* x, int inc) const {
    check_cublas(cublasDscal(handle, n, &alpha, x, inc));
  }
  [[nodiscard]] double dot(int n, const double* x, const double* y) const {
    double result = 0;
    check_cublas(cublasDdot(handle, n, x, 1, y, 1, &result));
    return result;
  }
  void exchange_halo(const Strip& /*strip*/, double* /*p*/) const {}
};

}  // namespace

std::optional<CgResult> cg_on_cublas(const Strip& strip, magma_queue_t queue) {
  if (!has_gpu()) return std::nullopt;
  const CublasOperations operations{queue, magma_queue_get_cublas_handle(queue)};
  conjugate_gradients(operations, strip, Memory::kDevice);  // loads the kernels
  return conjugate_gradients(operations, strip, Memory::kDevice);
}

}  // namespace example
