// The GPU's kernels for the dense algorithms, in s, d, c and z.
#pragma once

#include "control/queues/executor.hpp"
#include "magmablas/dense/ops/panels.hpp"
#include "magmablas/dense/ops/product.hpp"
#include "magmablas/dense/ops/triangles.hpp"

namespace pumice::dense {

template <class T>
void run_on_gpu(const Executor& executor, const Product<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const SmallTriangle<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const Expansion<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const LuPanel<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const CholeskyBlock<T>& job);
template <class T>
void run_on_gpu(const Executor& executor, const RowSwaps<T>& job);

// The queue's second stream, whose kernels start before those of the first.
Stream urgent_stream(Queue& queue);
void order_streams(Queue& queue, Stream earlier, Stream later);

}  // namespace pumice::dense
