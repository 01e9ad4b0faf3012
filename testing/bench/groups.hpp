// The groups of cases. Each states its targets beside the cases they apply to.
#pragma once

#include "testing/bench/rig.hpp"

namespace pumice::tester {

// vector_groups.cpp
void bench_blocking(Rig& rig);
void bench_async(Rig& rig);
void bench_large(Rig& rig);
void bench_strides(Rig& rig);
void bench_workspace(Rig& rig);

// input_groups.cpp
void bench_inputs(Rig& rig);
void bench_errors(Rig& rig);

// batch_groups.cpp
void bench_batches(Rig& rig);
void bench_batch_inputs(Rig& rig);

// matrix_groups.cpp
void bench_lange(Rig& rig);
void bench_triangles(Rig& rig);
void bench_matrix_inputs(Rig& rig);

// host_groups.cpp
void bench_host_latency(Rig& rig);
void bench_host_vectors(Rig& rig);
void bench_host_matrices(Rig& rig);

// Time over the usual time: for input that is special but common, and for the worst that can be built.
inline constexpr double kOrdinarySlowdown = 2.5;
inline constexpr double kWorstSlowdown = 30;

inline constexpr std::array kCommonOps{VectorOp::kNrm2, VectorOp::kAsum, VectorOp::kDotc, VectorOp::kIamax};

}  // namespace pumice::tester
