// How the kind of data changes the time and the error of a vector reduction.
#include <algorithm>

#include "testing/bench/groups.hpp"
#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/threads.hpp"

namespace pumice::test {
namespace {

// By the heading of their column.
std::vector<std::pair<const char*, InputKind>> specials(Op op) {
  std::vector<std::pair<const char*, InputKind>> list{{"zeros", InputKind::kZeros},
                                                      {"ones", InputKind::kOnes},
                                                      {"ints", InputKind::kIntegers},
                                                      {"ties", InputKind::kTies}};
  if (is_index(op)) return list;
  list.insert(list.end(), {{"huge", InputKind::kHuge},
                           {"tiny", InputKind::kTiny},
                           {"wide", InputKind::kWide},
                           {"midpt", op == kNrm2 ? InputKind::kNormMidpoint : InputKind::kSumMidpoint}});
  if (op == kDotc)
    list.insert(list.end(), {{"cancel", InputKind::kCancel}, {"w-can", InputKind::kWideCancel}});
  return list;
}

void inputs_row(Rig& rig, const Case& c) {
  const int64_t n = c.call.n;
  const VectorSet vectors{n, 1, std::max<int64_t>(1, rig.large_bytes() / 2 / c.bytes()), n};
  const auto time = [&](InputKind kind) {
    rig.fill(kind, c, vectors);
    return rig.time(rig.blocking(c));
  };
  std::optional<double> usual;
  for (const auto& special : specials(c.call.op)) {
    rig.report().cell(c.name() + " " + size_label(n), special.first, [&]() -> Measurement {
      // A short call's time drifts with the host's speed, so each cell needs a fresh one beside it.
      if (!usual || c.bytes() < rig.large_bytes()) usual = time(InputKind::kUniform);
      return {c.bytes(), time(special.second), {{"uniform", usual}}};
    });
  }
}

Measurement dot_with_itself(Rig& rig, const Case& c) {
  rig.fill(InputKind::kUniform, c, {c.call.n});
  const Operands apart = rig.next(c);
  return rig.compare(c.bytes(), [&] { c.blocking({apart.x, apart.x}, rig.queue()); },
                     {{"uniform", {rig.blocking(c)}}});
}

// The largest error of ours and of the peer's, over several vectors.
Measurement measure_error(Rig& rig, const Case& c, InputKind kind, int64_t trials) {
  rig.fill(kind, c, {c.call.n, 1, trials, c.call.n});
  Bytes x(c.operand_bytes());
  Bytes y(x.size());
  double ours = 0;
  double theirs = 0;
  for (int64_t trial = 0; trial < trials; ++trial) {
    const Operands operands = rig.next(c);
    const Memory memory = rig.results().memory();
    copy_bytes(operands.x, x.data(), c.operand_bytes(), memory, rig.queue());
    if (has_y(c.call.op)) copy_bytes(operands.y, y.data(), c.operand_bytes(), memory, rig.queue());
    const Value want = c.expected({x.data(), y.data()});
    ours = std::max(ours, c.error(c.blocking(operands, rig.queue()), want));
    theirs = std::max(
        theirs,
        c.error(rig.on_gpu() ? cublas_blocking(c, operands, rig.cublas()) : c.lapack(operands), want));
  }
  check_last_error();
  return {c.bytes(), ours, {{rig.on_gpu() ? "cuBLAS" : "BLAS", theirs}}};
}

}  // namespace

void bench_inputs(Rig& rig) {
  constexpr int64_t kShortLength = 1 << 16;
  rig.report().begin({"inputs", "blocking; time over that on uniform data", Show::kSlowdowns});
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : common_ops()) {
      if (precision.is_complex() && op != kNrm2 && op != kDotc) continue;
      inputs_row(rig, vector_case(precision, op, rig.large_bytes()));
      if (!precision.is_complex() && !is_index(op)) inputs_row(rig, {precision, {op, kShortLength}});
    }
  }
}

void bench_ordinary_inputs(Rig& rig) {
  constexpr int64_t kShortVector = 8;
  rig.report().begin(
      {rig.on_gpu() ? "ordinary" : "host-ordinary",
       std::string(rig.on_gpu() ? "large" : "one thread in L2") + "; time over that on uniform data",
       Show::kSlowdowns});
  const int64_t bytes = rig.on_gpu() ? rig.large_bytes() : kCachedBytes;
  const ThreadCount one(1);
  const auto cell = [&](const Case& c, InputKind kind) {
    const auto time = [&](InputKind data) {
      rig.fill(data, c, {c.call.n, 1, c.call.results(), c.call.n});
      return rig.time(c.call.batch ? rig.status_form(c) : rig.blocking(c));
    };
    rig.report().cell(c.name() + (c.call.batch ? " batches" : ""), name(kind), [&]() -> Measurement {
      return {c.bytes(), time(kind), {{"uniform", time(InputKind::kUniform)}}};
    });
  };
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : without(kDotu, sum_ops())) {
      const Case c = vector_case(precision, op, bytes);
      for (const InputKind kind : {InputKind::kOneNan, InputKind::kOneInf}) cell(c, kind);
      // Equal operands lie apart, so that they take as long to read as uniform ones.
      if (has_y(op)) cell(c, InputKind::kEqual);
      if (op == kDotc) {
        cell(c, InputKind::kEvenAndOdd);
        rig.report().cell(c.name(), "itself", [&] { return dot_with_itself(rig, c); });
      }
      if (op == kDotc || op == kNrm2)
        cell(batch_case(precision, op, kShortVector, bytes), InputKind::kGaussian);
    }
  }
}

void bench_errors(Rig& rig) {
  constexpr int64_t kMostElements = 1 << 22;
  constexpr int64_t kMostTrials = 16;
  rig.report().begin({rig.on_gpu() ? "errors" : "host-errors",
                      std::string("largest error in ulp, ours / ") + (rig.on_gpu() ? "cuBLAS" : "BLAS"),
                      Show::kValues, "ulp"});
  for (const Precision& precision : {Precision::kS, Precision::kD}) {
    const int64_t elements = std::min(kMostElements, rig.large_bytes() / precision.element_bytes());
    for (const Op op : {kNrm2, kAsum, kDotc}) {
      for (const InputKind kind :
           {InputKind::kUniform, op == kDotc ? InputKind::kOrthogonal : InputKind::kTenths}) {
        for (int64_t n = 1024; n <= elements; n *= 16) {
          const Case c(precision, {op, n});
          rig.report().cell(c.name() + " " + name(kind), size_label(n),
                            [&] { return measure_error(rig, c, kind, std::min(kMostTrials, elements / n)); });
        }
      }
    }
  }
}

}  // namespace pumice::test
