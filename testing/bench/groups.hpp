// The groups of cases.
#pragma once

#include "testing/bench/rig.hpp"

namespace pumice::test {

// vector_groups.cpp
void bench_blocking(Rig& rig);
void bench_async(Rig& rig);
void bench_in_graph(Rig& rig);
void bench_large(Rig& rig);
void bench_strides(Rig& rig);
void bench_workspace(Rig& rig);

// input_groups.cpp
void bench_inputs(Rig& rig);
void bench_ordinary_inputs(Rig& rig);
void bench_errors(Rig& rig);

// batch_groups.cpp
void bench_batches(Rig& rig);
void bench_batch_inputs(Rig& rig);

// matrix_groups.cpp
void bench_lange(Rig& rig);
void bench_triangles(Rig& rig);
void bench_matrix_inputs(Rig& rig);

// gemv_groups.cpp
void bench_gemv(Rig& rig);
void bench_gemv_in_graph(Rig& rig);
void bench_host_gemv(Rig& rig);

// small_matrix_groups.cpp
void bench_small_matrices(Rig& rig);
void bench_host_small_matrices(Rig& rig);

// unequal_group_cuda.cpp
void bench_unequal(Rig& rig);

// host_groups.cpp
void bench_host_latency(Rig& rig);
void bench_host_vectors(Rig& rig);
void bench_host_sums(Rig& rig);
void bench_host_matrices(Rig& rig);

// runtime_groups.cpp
void bench_transfers(Rig& rig);
void bench_busy_host(Rig& rig);

// Beyond any L1 cache, and within any L2.
inline constexpr int64_t kCachedBytes = kMiB / 8;

inline std::array<Op, 4> common_ops() { return {kNrm2, kAsum, kDotc, kIamax}; }

}  // namespace pumice::test
