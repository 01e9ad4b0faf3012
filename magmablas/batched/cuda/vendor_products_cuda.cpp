// Batched gemm and gemv by cuBLAS.
#include <climits>

#include "control/errors/cuda_status.hpp"
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/vendor/argument.hpp"
#include "magmablas/vendor/cuda_arguments.hpp"

namespace pumice::batched {
namespace {

using vendor::narrow;
using vendor::to_cuda;

template <class T>
auto listed(const Each<T>& operand) {
  return reinterpret_cast<const decltype(to_cuda(operand.view.data))*>(operand.starts.listed);
}

}  // namespace

template <class T>
bool run_on_gpu(const Executor& executor, const Products<T>& job) {
  const Each<const T>& a = job.a;
  const Each<const T>& b = job.b;
  const Each<T>& c = job.c;
  Queue& queue = executor.queue();
  const auto takes = [&](const auto& operand) {
    return operand.view.column_step > 0 && vendor::takes<T>(executor, {operand.view});
  };
  // cuBLAS cannot start during a capture.
  if (!takes(a) || !takes(b) || !takes(c) || job.members.count > INT_MAX ||
      !vendor::takes<T>(executor, {job.beta}) || (!queue.has_cublas() && queue.is_capturing()))
    return false;
  const CublasScope cublas(queue);
  // CUDA's complex types are aligned more strictly than ours.
  alignas(2 * sizeof(T)) const T scalars[] = {job.alpha, job.beta};
  const auto* alpha = to_cuda(&scalars[0]);
  const auto* beta = to_cuda(&scalars[1]);
  const cublasOperation_t of_a = vendor::operation<T>(job.trans_a);
  const cublasOperation_t of_b = vendor::operation<T>(job.trans_b);
  const int m = narrow(c.view.rows);
  const int n = narrow(c.view.columns);
  const int k = narrow(vendor::columns_of(a.view, job.trans_a));
  const int count = narrow(job.members.count);
  const int lda = narrow(a.view.column_step);
  const int ldb = narrow(b.view.column_step);
  const int ldc = narrow(c.view.column_step);
  const int stored_rows = narrow(a.view.rows);
  const int stored_columns = narrow(a.view.columns);
  cublasStatus_t status{};
  if (job.of_vectors && c.starts.listed != nullptr) {
    status = PUMICE_CUBLAS(gemvBatched)(cublas.handle(), of_a, stored_rows, stored_columns, alpha, listed(a),
                                        lda, listed(b), ldb, beta, listed(c), ldc, count);
  } else if (job.of_vectors) {
    status = PUMICE_CUBLAS(gemvStridedBatched)(
        cublas.handle(), of_a, stored_rows, stored_columns, alpha, to_cuda(a.view.data), lda, a.starts.stride,
        to_cuda(b.view.data), ldb, b.starts.stride, beta, to_cuda(c.view.data), ldc, c.starts.stride, count);
  } else if (c.starts.listed != nullptr) {
    status = PUMICE_CUBLAS(gemmBatched)(cublas.handle(), of_a, of_b, m, n, k, alpha, listed(a), lda,
                                        listed(b), ldb, beta, listed(c), ldc, count);
  } else {
    status = PUMICE_CUBLAS(gemmStridedBatched)(
        cublas.handle(), of_a, of_b, m, n, k, alpha, to_cuda(a.view.data), lda, a.starts.stride,
        to_cuda(b.view.data), ldb, b.starts.stride, beta, to_cuda(c.view.data), ldc, c.starts.stride, count);
  }
  check_cublas(status, "a batch of products");
  return true;
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, Products);

}  // namespace pumice::batched
