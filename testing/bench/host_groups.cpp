// Ordinary host memory, beside the host's BLAS and LAPACK.
#include "testing/bench/groups.hpp"
#include "testing/bench/shapes.hpp"
#include "testing/routines/reductions/lapack_call.hpp"
#include "testing/support/library.hpp"
#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"

namespace pumice::tester {
namespace {

// Ours and the BLAS's on one thread, again and again on the same data.
Measurement measure_in_cache(Rig& rig, const VectorCase& vector_case, Target target) {
  rig.fill_uniform(vector_case.routine);
  const ThreadCount one(1);
  const VectorCall call = rig.next(vector_case);
  return rig.compare(vector_case.bytes(), [&] { pumice_blocking(call, rig.queue()); },
                     {{"BLAS", {[&] { lapack(call); }}, target}});
}

Measurement measure_from_memory(Rig& rig, const VectorRoutine& routine, int threads, Target target) {
  rig.fill_uniform(routine);
  const ThreadCount count(threads);
  const VectorCase vector_case{routine, rig.large_bytes() / routine.bytes(1)};
  const Contender blas{[&] { lapack(rig.next(vector_case)); }, true};
  return rig.compare(vector_case.bytes(), rig.blocking(vector_case), {{"BLAS", blas, target}});
}

struct HostTargets {
  VectorOp op;
  Target in_cache;
  Target two_threads;
  Target all_threads;
  Target ceiling;
};

void host_vector_row(Rig& rig, Precision precision, const HostTargets& targets) {
  // Beyond any L1 cache, and within any L2.
  constexpr int64_t kCachedBytes = kMiB / 8;
  const VectorRoutine routine{targets.op, precision};
  Report& report = rig.report();
  report.cell(routine.name(), "L2", [&] {
    return measure_in_cache(rig, {routine, kCachedBytes / routine.bytes(1)}, targets.in_cache);
  });
  report.cell(routine.name(), "two",
              [&] { return measure_from_memory(rig, routine, 2, targets.two_threads); });
  report.cell(routine.name(), "all", [&] {
    Measurement measurement = measure_from_memory(rig, routine, host_threads(), targets.all_threads);
    measurement.comparisons.push_back(rig.ceiling(measurement.bytes, targets.ceiling));
    return measurement;
  });
}

Measurement measure_host_lange(Rig& rig, MatrixCall call, int threads, bool with_lapack) {
  const Precision precision = call.routine.precision;
  rig.x().fill_uniform(precision);
  const ThreadCount count(threads);
  const VectorCase asum{{VectorOp::kAsum, precision}, call.entries()};
  std::vector<Peer> peers{{"asum", {rig.blocking(asum)}, speed_at_least(0.7)}};
  const auto lapack_norm = [&] {
    call.a = rig.x().next(call.bytes());
    lapack(call);
  };
  if (with_lapack) peers.push_back({"LAPACK", {lapack_norm, true}, speed_at_least(1.5)});
  Measurement measurement = rig.compare(call.bytes(), rig.blocking(call), peers);
  measurement.m = call.m;
  measurement.n = call.n;
  return measurement;
}

}  // namespace

void bench_host_latency(Rig& rig) {
  constexpr int64_t kLength = 16;
  rig.report().begin({"host-latency",
                      has_gpu() ? "ns at n = 16, ours / BLAS. Target with a GPU: 400 for each operand"
                                : "ns at n = 16, ours / BLAS. Target without a GPU: 100",
                      Show::kValues, "ns"});
  for (const Precision precision : {Precision::kS, Precision::kD}) {
    for (const VectorOp op : kCommonOps) {
      const VectorRoutine routine{op, precision};
      const std::string column = VectorRoutine{op, Precision::kS}.name().erase(routine.is_index() ? 1 : 0, 1);
      rig.report().cell(is_single(precision) ? "float" : "double", column, [&] {
        const Target target = value_at_most(has_gpu() ? 400 * routine.operands() : 100);
        Measurement measurement = measure_in_cache(rig, {routine, kLength}, target);
        measurement.ours *= 1e9;
        measurement.comparisons[0].theirs = measurement.comparisons[0].theirs.value_or(0) * 1e9;
        return measurement;
      });
    }
  }
}

void bench_host_vectors(Rig& rig) {
  rig.report().begin(
      {"host-vectors",
       "speed over BLAS: one thread in L2; from memory on two threads; on all, also / ceiling. "
       "Targets: nrm2 2, 1.5, ceiling 0.7; asum and dot 0.3, 0.85, 0.7; iamax none, 1, 1"});
  const std::array<HostTargets, 4> all_targets{{
      {VectorOp::kNrm2, speed_at_least(2), speed_at_least(1.5), {}, speed_at_least(0.7)},
      {VectorOp::kAsum, speed_at_least(0.3), speed_at_least(0.85), speed_at_least(0.7), {}},
      {VectorOp::kDotc, speed_at_least(0.3), speed_at_least(0.85), speed_at_least(0.7), {}},
      {VectorOp::kIamax, {}, speed_at_least(1), speed_at_least(1), {}},
  }};
  for (const Precision precision : rig.precisions()) {
    for (const HostTargets& targets : all_targets) host_vector_row(rig, precision, targets);
  }
}

void bench_host_matrices(Rig& rig) {
  rig.report().begin({"host-lange", "from memory; speed over our asum / over LAPACK. Targets: 0.7 / 1.5"});
  for (const Precision precision : {Precision::kS, Precision::kD}) {
    const auto row = [&](const Shape& shape, bool two_threads) {
      for (const magma_norm_t norm : kNorms) {
        const MatrixCall call = shape.call({MatrixOp::kLange, precision}, norm, rig.large_bytes());
        rig.report().cell(
            format("%s %s %s", call.routine.name().c_str(), shape.label().c_str(),
                   two_threads ? "two" : "all"),
            name(norm),
            [&] { return measure_host_lange(rig, call, two_threads ? 2 : host_threads(), two_threads); });
      }
    };
    row({}, true);
    for (const Shape& shape : {Shape{}, Shape{8, 0}, Shape{0, 8}}) row(shape, false);
  }
}

}  // namespace pumice::tester
