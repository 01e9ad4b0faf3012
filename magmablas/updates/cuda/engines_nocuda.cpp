// Without CUDA no call is routed to a GPU; these let the entry points link.
#include "control/errors/error.hpp"
#include "magmablas/common/elements.hpp"
#include "magmablas/updates/cuda/engines.hpp"

namespace pumice::updates {
namespace {

[[noreturn]] void no_gpu() { fail(MAGMA_ERR_NOT_SUPPORTED, "this library was built without CUDA"); }

}  // namespace

template <class T>
void GpuEngines<T>::elementwise(const Operation<T>& /*op*/, const Sweep<T>& /*sweep*/, Stream /*stream*/) {
  no_gpu();
}

template <class From, class To>
void GpuConversion<From, To>::convert(const Sweep<From, To>& /*sweep*/, int* /*out_of_range*/,
                                      Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::transpose(const Transposition<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::mirror(const Mirror<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::swap_rows(const Pivots& /*swaps*/, int64_t /*columns*/, const Entries<T>& /*a*/,
                              Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::reflect(const Reflection<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

PUMICE_INSTANTIATE_CLASS(GpuEngines);
PUMICE_INSTANTIATE_CONVERSIONS(GpuConversion);

}  // namespace pumice::updates
