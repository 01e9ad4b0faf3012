// Many vectors in one call, on the GPU.
#include <tuple>

#include "testing/bench/groups.hpp"

namespace pumice::test {
namespace {

void batches_row(Rig& rig, const Precision& precision, Op op, bool columns) {
  for (const int64_t n : {8, 13, 32, 100, 256, 1001, 1 << 12, 1 << 16, 1 << 20, 1 << 24}) {
    const Case c = batch_case(precision, op, n, rig.large_bytes());
    if (c.call.results() == 0) continue;
    const auto as_columns = [&] { c.columns(rig.next(c), rig.results().data(), rig.queue()); };
    rig.report().cell(c.name() + (columns ? "_cols" : ""), size_label(n), [&]() -> Measurement {
      rig.fill_uniform(c);
      return {c.bytes(), rig.time(columns ? as_columns : rig.status_form(c)), {rig.ceiling(c.bytes())}};
    });
  }
}

void batch_inputs_cell(Rig& rig, const Precision& precision, Op op, int64_t n, InputKind kind,
                       const std::string& column) {
  // A quarter of the usual size, since the worst cases are slow.
  const Case c = batch_case(precision, op, n, rig.large_bytes() / 4);
  if (c.call.results() == 0) return;
  const auto time = [&](InputKind data) {
    rig.fill(data, c, {n, 1, c.call.results(), n});
    return rig.time(rig.status_form(c));
  };
  rig.report().cell(c.name() + " " + size_label(n), column, [&]() -> Measurement {
    return {c.bytes(), time(kind), {{"uniform", time(InputKind::kUniform)}}};
  });
}

}  // namespace

void bench_batches(Rig& rig) {
  rig.report().begin({"batches", "by length; speed over ceiling, counting the results"});
  for (const Precision& precision : rig.precisions()) {
    batches_row(rig, precision, kNrm2, true);
    for (const Op op : batched_ops()) {
      if (op != kDotu && (op != kNrm2 || !precision.is_complex())) batches_row(rig, precision, op, false);
    }
  }
}

void bench_batch_inputs(Rig& rig) {
  rig.report().begin(
      {"batch-inputs", "every vector special; time over that on uniform data", Show::kSlowdowns});
  for (const int64_t n : {8, 1000, 1 << 20}) {
    for (const auto& [precision, op, worst] : {std::tuple{Precision::kS, kAsum, InputKind::kSumMidpoint},
                                               {Precision::kD, kNrm2, InputKind::kNormMidpoint},
                                               {Precision::kD, kDotc, InputKind::kWideCancel}}) {
      batch_inputs_cell(rig, precision, op, n, InputKind::kTies, "ties");
      batch_inputs_cell(rig, precision, op, n, worst, "worst");
    }
  }
}

}  // namespace pumice::test
