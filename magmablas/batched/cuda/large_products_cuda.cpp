// Batched gemm and gemv by cuBLAS.
#include "control/errors/cuda_status.hpp"
#include "magmablas/batched/cuda/launchers.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/vendor/cuda_arguments.hpp"

namespace pumice::batched {
namespace {

using vendor::narrow;
using vendor::to_cuda;

template <class T>
auto listed(const Members<T>& operand) {
  return reinterpret_cast<const decltype(to_cuda(operand.first))*>(operand.pointers);
}

}  // namespace

template <class T>
void Launchers<T>::large_products(const Products<T>& job, Queue& queue) {
  const Members<const T>& a = job.a;
  const Members<const T>& b = job.b;
  const Members<T>& c = job.c;
  const CublasScope cublas(queue);
  const vendor::CudaScalar<T> alpha(job.alpha);
  const vendor::CudaScalar<T> beta(job.beta);
  const cublasOperation_t of_a = vendor::operation<T>(trans_of(a.view));
  const cublasOperation_t of_b = vendor::operation<T>(trans_of(b.view));
  const int m = narrow(job.rows);
  const int n = narrow(job.columns);
  const int k = narrow(job.depth);
  const int count = narrow(job.count);
  const int lda = narrow(a.ld);
  const int ldb = narrow(b.ld);
  const int ldc = narrow(c.ld);
  const int stored_rows = a.view == View::kPlain ? m : k;
  const int stored_columns = a.view == View::kPlain ? k : m;
  cublasStatus_t status{};
  if (job.of_vectors && c.pointers != nullptr) {
    status = PUMICE_CUBLAS(gemvBatched)(cublas.handle(), of_a, stored_rows, stored_columns, alpha, listed(a),
                                        lda, listed(b), ldb, beta, listed(c), ldc, count);
  } else if (job.of_vectors) {
    status = PUMICE_CUBLAS(gemvStridedBatched)(cublas.handle(), of_a, stored_rows, stored_columns, alpha,
                                               to_cuda(a.first), lda, a.stride, to_cuda(b.first), ldb,
                                               b.stride, beta, to_cuda(c.first), ldc, c.stride, count);
  } else if (c.pointers != nullptr) {
    status = PUMICE_CUBLAS(gemmBatched)(cublas.handle(), of_a, of_b, m, n, k, alpha, listed(a), lda,
                                        listed(b), ldb, beta, listed(c), ldc, count);
  } else {
    status = PUMICE_CUBLAS(gemmStridedBatched)(cublas.handle(), of_a, of_b, m, n, k, alpha, to_cuda(a.first),
                                               lda, a.stride, to_cuda(b.first), ldb, b.stride, beta,
                                               to_cuda(c.first), ldc, c.stride, count);
  }
  check_cublas(status, "a batch of products");
}

PUMICE_INSTANTIATE_MEMBER(Launchers, large_products);

}  // namespace pumice::batched
