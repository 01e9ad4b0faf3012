// The GPU's kernels for BLAS 2, in s, d, c and z.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/dense/ops/level2.hpp"

namespace pumice::dense {

template <class T>
void run_on_gpu(const Executor& executor, const MatrixVector<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const TriangleVector<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Substitution<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const RankUpdate<T>& job);

}  // namespace pumice::dense
