// Single vectors of uniform data on the GPU.
#include <deque>

#include "testing/bench/cub_call.hpp"
#include "testing/bench/groups.hpp"
#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/library.hpp"

namespace pumice::tester {
namespace {

// Up to this length a call is mostly latency.
constexpr int64_t kShortLength = 1 << 20;

Measurement beside_cublas(Rig& rig, const VectorCase& vector_case, Target target) {
  Contender cublas;
  // cuBLAS needs a complex element to be aligned as a whole.
  if (vector_case.x_offset_bytes % element_bytes(vector_case.routine.precision) == 0) {
    cublas.call = [&] { cublas_blocking(rig.next(vector_case), rig.cublas()); };
  }
  return rig.compare(vector_case.bytes(), rig.blocking(vector_case), {{"cuBLAS", cublas, target}});
}

Target blocking_target(const VectorCase& vector_case, const Rig& rig) {
  const VectorRoutine& routine = vector_case.routine;
  const bool is_short = vector_case.n <= kShortLength;
  if (routine.op == VectorOp::kNrm2) return speed_at_least(is_short ? 2 : 1);
  if (is_short) return speed_at_least(routine.is_dot() ? 1.6 : 1.8);
  return vector_case.bytes() < rig.large_bytes() ? Target{} : speed_at_least(routine.is_dot() ? 0.95 : 1);
}

Target ceiling_target(const VectorRoutine& routine) {
  if (routine.is_dot()) return {};
  return speed_at_least(routine.op == VectorOp::kNrm2 && !is_single(routine.precision) ? 0.87 : 0.9);
}

// One row of cells, for the lengths that fit a pool.
void over_lengths(Rig& rig, const VectorRoutine& routine, std::initializer_list<int> powers,
                  Measurement (*measure)(Rig&, const VectorCase&)) {
  for (const int power : powers) {
    const VectorCase vector_case{routine, int64_t{1} << power};
    if (!rig.x().holds(vector_case.operand_bytes())) continue;
    rig.report().cell(routine.name(), size_label(vector_case.n), [&] {
      rig.fill_uniform(routine);
      return measure(rig, vector_case);
    });
  }
}

Measurement measure_blocking(Rig& rig, const VectorCase& vector_case) {
  return beside_cublas(rig, vector_case, blocking_target(vector_case, rig));
}

Measurement measure_async(Rig& rig, const VectorCase& vector_case) {
  std::byte* result = rig.results().data();
  const bool is_nrm2 = vector_case.routine.op == VectorOp::kNrm2;
  const Target target = is_nrm2 ? speed_at_least(vector_case.n <= kShortLength ? 1.5 : 1) : Target{};
  std::vector<Peer> peers{
      {"cuBLAS", {[&] { cublas_async(rig.next(vector_case), result, rig.cublas()); }}, target}};
  if (cub_has(vector_case.routine)) {
    peers.push_back({"CUB", {[&] { cub_async(rig.next(vector_case), rig.results(), rig.queue()); }}});
  }
  return rig.compare(
      vector_case.bytes(), [&] { pumice_async(rig.next(vector_case), result, rig.queue()); }, peers);
}

void large_row(Rig& rig, const VectorRoutine& routine) {
  const auto cell = [&](const char* column, const VectorCase& vector_case, InputKind kind) {
    rig.report().cell(routine.name(), column, [&]() -> Measurement {
      if (kind == InputKind::kUniform) {
        rig.fill_uniform(routine);
      } else {
        rig.fill(kind, routine, {vector_case.n});
      }
      Measurement measurement = beside_cublas(rig, vector_case, speed_at_least(routine.is_dot() ? 0.95 : 1));
      measurement.comparisons.insert(measurement.comparisons.begin(),
                                     rig.ceiling(vector_case.bytes(), ceiling_target(routine)));
      return measurement;
    });
  };
  const int64_t n = rig.large_bytes() / routine.bytes(1);
  const Precision precision = routine.precision;
  cell("aligned", {routine, n}, InputKind::kUniform);
  cell("x+1", {routine, n, 1, element_bytes(precision)}, InputKind::kUniform);
  if (is_complex(precision)) cell("x+1/2", {routine, n, 1, real_bytes(precision)}, InputKind::kUniform);
  if (routine.op == VectorOp::kDotc) cell("orthogonal", {routine, n}, InputKind::kOrthogonal);
}

double mebibytes_taken_by(const std::function<void()>& work, magma_queue_t queue) {
  const auto free_before = static_cast<double>(magma_mem_size(queue));
  work();
  check_last_error();
  return (free_before - static_cast<double>(magma_mem_size(queue))) / kMiB;
}

}  // namespace

void bench_blocking(Rig& rig) {
  rig.report().begin({"blocking",
                      "us / speed over cuBLAS. Targets to 2^20: nrm2 2, dot 1.6, others 1.8; then nrm2 1, "
                      "others as in 'large'",
                      Show::kTimeAndRatios});
  for (const Precision precision : rig.precisions()) {
    for (const VectorOp op : kCommonOps) {
      over_lengths(rig, {op, precision}, {10, 16, 18, 20, 22, 24, 26, 28}, measure_blocking);
    }
    if (!is_complex(precision)) over_lengths(rig, {VectorOp::kIamin, precision}, {10, 20}, measure_blocking);
  }
}

void bench_async(Rig& rig) {
  rig.report().begin({"async",
                      "result on the device; us / speed over cuBLAS / over CUB. Target: nrm2 1.5 cuBLAS to "
                      "2^20, then 1",
                      Show::kTimeAndRatios});
  for (const Precision precision : rig.precisions()) {
    for (const VectorOp op : kCommonOps) {
      if (is_complex(precision) && op != VectorOp::kNrm2) continue;
      over_lengths(rig, {op, precision}, {10, 16, 20, 22, 24, 28}, measure_async);
    }
  }
}

void bench_large(Rig& rig) {
  rig.report().begin({"large",
                      "blocking; speed over ceiling / over cuBLAS. Targets: 0.9 (double nrm2 0.87) / 1; dot "
                      "none / 0.95"});
  for (const Precision precision : rig.precisions()) {
    for (const VectorOp op : {VectorOp::kNrm2, VectorOp::kAsum, VectorOp::kIamax, VectorOp::kIamin,
                              VectorOp::kDotu, VectorOp::kDotc}) {
      if (op != VectorOp::kDotu || is_complex(precision)) large_row(rig, {op, precision});
    }
  }
}

void bench_strides(Rig& rig) {
  constexpr int64_t kLargestStride = 8;
  rig.report().begin({"strides", "blocking, by stride; speed over cuBLAS. Target: nrm2 1"});
  const auto row = [&](const VectorRoutine& routine, int64_t n) {
    for (int64_t inc = 2; inc <= kLargestStride; ++inc) {
      rig.report().cell(routine.name() + " " + size_label(n), std::to_string(inc), [&]() -> Measurement {
        rig.fill_uniform(routine);
        const VectorCase vector_case{routine, n, inc};
        const Target target = routine.op == VectorOp::kNrm2 ? speed_at_least(1) : Target{};
        return beside_cublas(rig, vector_case, target);
      });
    }
  };
  for (const Precision precision : rig.precisions()) {
    const int64_t n = 2 * rig.large_bytes() / (kLargestStride * element_bytes(precision));
    if (!is_complex(precision)) row({VectorOp::kNrm2, precision}, n / 64);
    for (const VectorOp op : kCommonOps) {
      if (op == VectorOp::kNrm2 || precision == Precision::kD) row({op, precision}, n);
    }
  }
}

void bench_workspace(Rig& rig) {
  constexpr int kQueues = 8;
  constexpr int kCalls = 20;
  rig.report().begin({"workspace", "device MiB taken. Targets: 8 for each queue, 0 for further calls",
                      Show::kValues, "MiB"});
  const VectorRoutine routine{VectorOp::kNrm2, Precision::kD};
  const VectorCase vector_case{routine, rig.large_bytes() / routine.bytes(1)};
  const auto use = [&](magma_queue_t queue) {
    pumice_async(rig.next(vector_case), rig.results().data(), queue);
    pumice_blocking(rig.next(vector_case), queue);
  };
  rig.report().cell(routine.name(), "queue", [&]() -> Measurement {
    rig.fill_uniform(routine);
    use(rig.queue());  // loading the kernels takes memory too
    std::deque<Library> queues;
    const auto add_queues = [&] {
      for (int i = 0; i < kQueues; ++i) use(queues.emplace_back(magma_queue_get_device(rig.queue())).queue());
    };
    return {0, mebibytes_taken_by(add_queues, rig.queue()) / kQueues, {{"", std::nullopt, value_at_most(8)}}};
  });
  rig.report().cell(routine.name(), "calls", [&]() -> Measurement {
    const auto call_again = [&] {
      for (int i = 0; i < kCalls; ++i) use(rig.queue());
    };
    return {0, mebibytes_taken_by(call_again, rig.queue()), {{"", std::nullopt, value_at_most(0)}}};
  });
}

}  // namespace pumice::tester
