// Without CUDA no call is routed to a GPU; these let the entry points link.
#include "control/errors/error.hpp"
#include "magmablas/batched/cuda/engines.hpp"
#include "magmablas/common/elements.hpp"

namespace pumice::batched {
namespace {

[[noreturn]] void no_gpu() { fail(MAGMA_ERR_NOT_SUPPORTED, "this library was built without CUDA"); }

}  // namespace

template <class T>
bool GpuEngines<T>::lu_in_registers(const Systems<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
bool GpuEngines<T>::small_lu(const Systems<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
bool GpuEngines<T>::small_cholesky(const Systems<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
bool GpuEngines<T>::small_solve(const Systems<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::large_factor(const Systems<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::large_solve(const Systems<T>& /*job*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
bool GpuEngines<T>::small_products(const Products<T>& /*job*/, bool /*at_any_order*/, Stream /*stream*/) {
  no_gpu();
}

template <class T>
void GpuEngines<T>::large_products(const Products<T>& /*job*/, Queue& /*queue*/) {
  no_gpu();
}

PUMICE_INSTANTIATE_CLASS(GpuEngines);

void write_pointers_on_gpu(const Pointers& /*job*/, Stream /*stream*/) { no_gpu(); }

}  // namespace pumice::batched
