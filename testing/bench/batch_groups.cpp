// Many vectors in one call, on the GPU.
#include "testing/bench/groups.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/text.hpp"

namespace pumice::tester {
namespace {

// The vectors follow one another with no gap.
struct BatchCase {
  VectorRoutine routine;
  BatchForm form;
  int64_t n;
  int64_t count;

  [[nodiscard]] int64_t bytes() const { return count * (routine.bytes(n) + routine.result_bytes()); }
};

double time_batch(Rig& rig, const BatchCase& batch) {
  return rig.time([&] {
    VectorCall call = rig.next({batch.routine, batch.n * batch.count});
    call.n = batch.n;
    pumice_batched(call, batch.form, {batch.count, batch.n}, rig.results().data(), rig.queue());
  });
}

void batches_row(Rig& rig, const VectorRoutine& routine, BatchForm form) {
  for (const int64_t n : {8, 13, 32, 100, 256, 1001, 1 << 12, 1 << 16, 1 << 20, 1 << 24}) {
    const BatchCase batch{routine, form, n, rig.large_bytes() / routine.bytes(n)};
    if (batch.count == 0) continue;
    const std::string row = form == BatchForm::kColumns ? name(routine, form) : routine.name();
    rig.report().cell(row, size_label(n), [&]() -> Measurement {
      rig.fill_uniform(routine);
      return {batch.bytes(), time_batch(rig, batch), {rig.ceiling(batch.bytes(), speed_at_least(0.75))}};
    });
  }
}

void batch_inputs_cell(Rig& rig, const VectorRoutine& routine, InputKind kind, int64_t n) {
  // A quarter of the usual size, since the worst cases are slow.
  const BatchCase batch{routine, BatchForm::kStrided, n, rig.large_bytes() / 4 / routine.bytes(n)};
  if (batch.count == 0) return;
  const auto time = [&](InputKind data) {
    rig.fill(data, routine, {n, 1, batch.count, n});
    return time_batch(rig, batch);
  };
  const std::string row = format("%s %s", routine.name().c_str(), size_label(n).c_str());
  const bool ordinary = is_moderate(kind);
  rig.report().cell(row, ordinary ? name(kind) : "worst", [&]() -> Measurement {
    const Target target = time_at_most(ordinary ? kOrdinarySlowdown : kWorstSlowdown);
    return {batch.bytes(), time(kind), {{"uniform", time(InputKind::kUniform), target}}};
  });
}

}  // namespace

void bench_batches(Rig& rig) {
  rig.report().begin({"batches", "by length; speed over ceiling, counting the results. Target: 0.75"});
  for (const Precision precision : rig.precisions()) {
    batches_row(rig, {VectorOp::kNrm2, precision}, BatchForm::kColumns);
    if (!is_complex(precision)) batches_row(rig, {VectorOp::kNrm2, precision}, BatchForm::kStrided);
    batches_row(rig, {VectorOp::kAsum, precision}, BatchForm::kStrided);
    batches_row(rig, {VectorOp::kDotc, precision}, BatchForm::kStrided);
  }
}

void bench_batch_inputs(Rig& rig) {
  rig.report().begin(
      {"batch-inputs", "every vector special; time over that on uniform data. Targets: 2.5, 30"});
  for (const int64_t n : {8, 1000, 1 << 20}) {
    for (const auto& [routine, worst] :
         {std::pair{VectorRoutine{VectorOp::kAsum, Precision::kS}, InputKind::kSumMidpoint},
          {{VectorOp::kNrm2, Precision::kD}, InputKind::kNormMidpoint},
          {{VectorOp::kDotc, Precision::kD}, InputKind::kWideCancel}}) {
      batch_inputs_cell(rig, routine, InputKind::kTies, n);
      batch_inputs_cell(rig, routine, worst, n);
    }
  }
}

}  // namespace pumice::tester
