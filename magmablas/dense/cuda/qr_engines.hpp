// The GPU's kernels for QR, in s, d, c and z.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/dense/ops/qr_steps.hpp"

namespace pumice::dense {

template <class T>
void run_on_gpu(const Executor& executor, const QrPanel<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const ColumnFields<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Shift<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const WeightedSum<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const SetAside<T>& job);

}  // namespace pumice::dense
