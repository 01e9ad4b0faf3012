// The GPU's engines for the updates, in s, d, c and z.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/updates/ops/conversions.hpp"
#include "magmablas/updates/ops/elementwise.hpp"
#include "magmablas/updates/ops/larfg_scalars.hpp"
#include "magmablas/updates/ops/rescale.hpp"
#include "magmablas/updates/ops/row_swaps.hpp"
#include "magmablas/updates/ops/transpose_modes.hpp"

namespace pumice::updates {

template <class T>
void run_on_gpu(const Executor& executor, const Elementwise<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Transposition<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Mirror<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Interchanges<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Reflection<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Rescaling<T>& job);
template <class From, class To>
bool run_on_gpu(const Executor& executor, const Conversion<From, To>& job);

}  // namespace pumice::updates
