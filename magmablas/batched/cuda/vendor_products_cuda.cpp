// Batched gemm and gemv by cuBLAS.
#include <climits>

#include "control/errors/cuda_status.hpp"
#include "magmablas/batched/cuda/engines.hpp"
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
  const int lda = narrow(a.view.column_step);
  const int ldb = narrow(b.view.column_step);
  const int ldc = narrow(c.view.column_step);
  const int count = narrow(job.members.count);
  // gemv and gemm differ only in the arguments before alpha.
  const auto call = [&](auto of_lists, auto of_strides, auto... shape) {
    if (c.starts.listed != nullptr)
      return of_lists(cublas.handle(), shape..., alpha, listed(a), lda, listed(b), ldb, beta, listed(c), ldc,
                      count);
    return of_strides(cublas.handle(), shape..., alpha, to_cuda(a.view.data), lda, a.starts.stride,
                      to_cuda(b.view.data), ldb, b.starts.stride, beta, to_cuda(c.view.data), ldc,
                      c.starts.stride, count);
  };
  const cublasOperation_t of_a = vendor::operation<T>(job.trans_a);
  const cublasStatus_t status =
      job.of_vectors ? call(PUMICE_CUBLAS(gemvBatched), PUMICE_CUBLAS(gemvStridedBatched), of_a,
                            narrow(a.view.rows), narrow(a.view.columns))
                     : call(PUMICE_CUBLAS(gemmBatched), PUMICE_CUBLAS(gemmStridedBatched), of_a,
                            vendor::operation<T>(job.trans_b), narrow(c.view.rows), narrow(c.view.columns),
                            narrow(vendor::columns_of(a.view, job.trans_a)));
  check_cublas(status, "a batch of products");
  return true;
}

PUMICE_INSTANTIATE_OFFER(run_on_gpu, Products);

}  // namespace pumice::batched
