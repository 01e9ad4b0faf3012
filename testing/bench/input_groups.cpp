// How the kind of data changes the time and the error of a vector reduction.
#include <algorithm>

#include "testing/bench/groups.hpp"
#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/routines/reductions/exact_call.hpp"
#include "testing/routines/reductions/lapack_call.hpp"
#include "testing/support/inputs.hpp"

namespace pumice::tester {
namespace {

struct Special {
  const char* column;
  InputKind kind;
  double most_slowdown;
};

std::vector<Special> specials(const VectorRoutine& routine) {
  const bool is_nrm2 = routine.op == VectorOp::kNrm2;
  std::vector<Special> list{{"zeros", InputKind::kZeros, is_nrm2 ? 1.1 : kOrdinarySlowdown},
                            {"ones", InputKind::kOnes, kOrdinarySlowdown},
                            {"ints", InputKind::kIntegers, kOrdinarySlowdown},
                            {"ties", InputKind::kTies, kOrdinarySlowdown}};
  if (routine.is_index()) return list;
  const double out_of_range = is_nrm2 ? kOrdinarySlowdown : kWorstSlowdown;
  list.push_back({"huge", InputKind::kHuge, out_of_range});
  list.push_back({"tiny", InputKind::kTiny, out_of_range});
  list.push_back({"wide", InputKind::kWide, kWorstSlowdown});
  list.push_back({"midpt", is_nrm2 ? InputKind::kNormMidpoint : InputKind::kSumMidpoint, kWorstSlowdown});
  if (routine.is_dot()) {
    list.push_back({"cancel", InputKind::kCancel, kOrdinarySlowdown});
    list.push_back({"w-can", InputKind::kWideCancel, kWorstSlowdown});
  }
  return list;
}

void inputs_row(Rig& rig, const VectorCase& vector_case) {
  const VectorRoutine& routine = vector_case.routine;
  const int64_t n = vector_case.n;
  const Layout layout{n, 1, std::max<int64_t>(1, rig.large_bytes() / 2 / vector_case.bytes()), n};
  const auto time = [&](InputKind kind) {
    rig.fill(kind, routine, layout);
    return rig.time(rig.blocking(vector_case));
  };
  std::optional<double> usual;
  for (const Special& special : specials(routine)) {
    rig.report().cell(routine.name() + " " + size_label(n), special.column, [&]() -> Measurement {
      // A short call's time drifts with the host's speed, so each cell needs a fresh one beside it.
      if (!usual || vector_case.bytes() < rig.large_bytes()) usual = time(InputKind::kUniform);
      return {
          vector_case.bytes(), time(special.kind), {{"uniform", usual, time_at_most(special.most_slowdown)}}};
    });
  }
}

// The largest error of ours and of the peer's, over several vectors.
Measurement measure_error(Rig& rig, const VectorCase& vector_case, InputKind kind, int64_t trials) {
  const VectorRoutine& routine = vector_case.routine;
  const int64_t bytes = vector_case.operand_bytes();
  rig.fill(kind, routine, {vector_case.n, 1, trials, vector_case.n});
  const Buffer x(bytes, Residency::kHost);
  const Buffer y(bytes, Residency::kHost);
  double ours = 0;
  double theirs = 0;
  for (int64_t trial = 0; trial < trials; ++trial) {
    const VectorCall call = rig.next(vector_case);
    copy_bytes(call.x, x.data(), bytes, rig.queue());
    if (routine.is_dot()) copy_bytes(call.y, y.data(), bytes, rig.queue());
    const Value want = exact(VectorCall{routine, call.n, x.data(), y.data()});
    const Value peer = rig.on_gpu() ? cublas_blocking(call, rig.cublas()) : lapack(call);
    ours = std::max(ours, ulp_error(pumice_blocking(call, rig.queue()), want, routine));
    theirs = std::max(theirs, ulp_error(peer, want, routine));
  }
  return {vector_case.bytes(), ours, {{rig.on_gpu() ? "cuBLAS" : "BLAS", theirs, value_at_most(0)}}};
}

}  // namespace

void bench_inputs(Rig& rig) {
  constexpr int64_t kShortLength = 1 << 16;
  rig.report().begin(
      {"inputs",
       "blocking; time over that on uniform data. Targets: nrm2 zeros 1.1; wide, midpt, w-can and "
       "asum's and dot's huge and tiny 30; others 2.5"});
  for (const Precision precision : rig.precisions()) {
    for (const VectorOp op : kCommonOps) {
      const VectorRoutine routine{op, precision};
      if (is_complex(precision) && op != VectorOp::kNrm2 && !routine.is_dot()) continue;
      inputs_row(rig, {routine, rig.large_bytes() / routine.bytes(1)});
      if (!is_complex(precision) && !routine.is_index()) inputs_row(rig, {routine, kShortLength});
    }
  }
}

void bench_errors(Rig& rig) {
  constexpr int64_t kMostElements = 1 << 22;
  constexpr int64_t kMostTrials = 16;
  rig.report().begin(
      {rig.on_gpu() ? "errors" : "host-errors",
       std::string("largest error in ulp, ours / ") + (rig.on_gpu() ? "cuBLAS" : "BLAS") + ". Target: 0",
       Show::kValues, "ulp"});
  for (const Precision precision : {Precision::kS, Precision::kD}) {
    const int64_t elements = std::min(kMostElements, rig.large_bytes() / element_bytes(precision));
    for (const VectorOp op : {VectorOp::kNrm2, VectorOp::kAsum, VectorOp::kDotc}) {
      const VectorRoutine routine{op, precision};
      for (const InputKind kind :
           {InputKind::kUniform, routine.is_dot() ? InputKind::kOrthogonal : InputKind::kTenths}) {
        for (int64_t n = 1024; n <= elements; n *= 16) {
          rig.report().cell(routine.name() + " " + name(kind), size_label(n), [&] {
            return measure_error(rig, {routine, n}, kind, std::min(kMostTrials, elements / n));
          });
        }
      }
    }
  }
}

}  // namespace pumice::tester
