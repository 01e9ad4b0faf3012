// A build without CUDA never routes to the GPU.
#include "control/errors/error.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/dense/cuda/engines.hpp"

namespace pumice::dense {
namespace {

[[noreturn]] void no_gpu() { fail(MAGMA_ERR_NOT_SUPPORTED, "this build has no GPU kernels"); }

}  // namespace

template <class T>
void run_on_gpu(const Executor& /*executor*/, const Product<T>& /*job*/) {
  no_gpu();
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, Product);

template <class T>
void run_on_gpu(const Executor& /*executor*/, const SmallTriangle<T>& /*job*/) {
  no_gpu();
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, SmallTriangle);

template <class T>
void run_on_gpu(const Executor& /*executor*/, const Expansion<T>& /*job*/) {
  no_gpu();
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, Expansion);

template <class T>
void run_on_gpu(const Executor& /*executor*/, const LuPanel<T>& /*job*/) {
  no_gpu();
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, LuPanel);

template <class T>
void run_on_gpu(const Executor& /*executor*/, const CholeskyBlock<T>& /*job*/) {
  no_gpu();
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, CholeskyBlock);

template <class T>
void run_on_gpu(const Executor& /*executor*/, const RowSwaps<T>& /*job*/) {
  no_gpu();
}
PUMICE_INSTANTIATE_JOB(run_on_gpu, RowSwaps);

Stream urgent_stream(Queue& /*queue*/) { no_gpu(); }
void order_streams(Queue& /*queue*/, Stream /*earlier*/, Stream /*later*/) { no_gpu(); }

}  // namespace pumice::dense
