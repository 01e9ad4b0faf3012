// Matrix norms on the GPU.
#include "testing/bench/groups.hpp"
#include "testing/bench/shapes.hpp"
#include "testing/support/text.hpp"

namespace pumice::tester {
namespace {

constexpr std::array kReal{Precision::kS, Precision::kD};

void ceiling_cell(Rig& rig, const std::string& row, const std::string& column, const MatrixCall& call,
                  Target target) {
  rig.report().cell(row, column, [&]() -> Measurement {
    rig.x().fill_uniform(call.routine.precision);
    return {call.bytes(), rig.time(rig.blocking(call)), {rig.ceiling(call.bytes(), target)}, call.m, call.n};
  });
}

Target lange_target(const MatrixCall& call, const Rig& rig) {
  if (call.bytes() < rig.large_bytes()) return {};
  const bool square = call.m == call.n;
  if (!is_complex(call.routine.precision)) return speed_at_least(square ? 0.88 : 0.75);
  return speed_at_least(call.norm == MagmaFrobeniusNorm ? 0.88 : 0.6);
}

void lange_rows(Rig& rig, Precision precision, const std::vector<Shape>& shapes) {
  for (const Shape& shape : shapes) {
    for (const magma_norm_t norm : kNorms) {
      const MatrixCall call = shape.call({MatrixOp::kLange, precision}, norm, rig.large_bytes());
      if (!rig.x().holds(call.bytes())) continue;
      ceiling_cell(rig, shape.label(), norm_label(precision, norm), call, lange_target(call, rig));
    }
  }
}

void bench_lange_latency(Rig& rig) {
  constexpr int64_t kOrder = 1024;
  rig.report().begin(
      {"lange-small", "us / time over our nrm2 of as many entries. Target: 2", Show::kTimeAndRatios});
  for (const Precision precision : rig.precisions()) {
    for (const magma_norm_t norm : kNorms) {
      const MatrixCall call{{MatrixOp::kLange, precision}, norm, kOrder, kOrder, kOrder};
      if (!rig.x().holds(call.bytes())) continue;
      rig.report().cell(call.routine.name() + " 1024x1024", name(norm), [&]() -> Measurement {
        rig.x().fill_uniform(precision);
        const VectorCase nrm2{{VectorOp::kNrm2, precision}, call.entries()};
        Measurement measurement =
            rig.compare(call.bytes(), rig.blocking(call), {{"nrm2", {rig.blocking(nrm2)}, time_at_most(2)}});
        measurement.m = measurement.n = kOrder;
        return measurement;
      });
    }
  }
}

// Every sum that the norm compares lies on a rounding midpoint, and all of them tie.
void fill_worst(Rig& rig, const MatrixCall& call) {
  const Precision precision = call.routine.precision;
  if (call.norm == MagmaFrobeniusNorm) {
    rig.x().fill(InputKind::kNormMidpoint, precision, {call.entries()});
  } else if (call.norm == MagmaInfNorm) {
    rig.x().fill(InputKind::kSumMidpoint, precision, {call.n, call.lda, call.m, 1});
  } else {
    rig.x().fill(InputKind::kSumMidpoint, precision, {call.m, 1, call.n, call.lda});
  }
}

void fill_equal(Rig& rig, const MatrixCall& call) {
  rig.x().fill(InputKind::kTenths, call.routine.precision, {call.entries()});
}

void matrix_inputs_cell(Rig& rig, const std::string& row, const MatrixCall& call,
                        void (*fill_special)(Rig&, const MatrixCall&), double most_slowdown) {
  rig.report().cell(row, norm_label(call.routine.precision, call.norm), [&]() -> Measurement {
    rig.x().fill(InputKind::kUniform, call.routine.precision, {call.entries()});
    const Comparison usual{"uniform", rig.time(rig.blocking(call)), time_at_most(most_slowdown)};
    fill_special(rig, call);
    return {call.bytes(), rig.time(rig.blocking(call)), {usual}, call.m, call.n};
  });
}

}  // namespace

void bench_lange(Rig& rig) {
  rig.report().begin({"lange", "blocking; speed over ceiling. Targets when large: square 0.88, others 0.75"});
  for (const Precision precision : kReal) {
    lange_rows(rig, precision,
               {{},
                {0, 0, true},
                {4, 0},
                {7, 0, true},
                {33, 0, true},
                {64, 0},
                {257, 0, true},
                {1000, 0},
                {0, 1000},
                {0, 64},
                {0, 33, true},
                {0, 7, true},
                {0, 4}});
  }
  lange_rows(rig, Precision::kD, {{4096, 4096}, {16384, 16384}, {4194304, 64}, {64, 4194304}, {16777216, 8}});

  rig.report().begin({"lange-complex", "blocking; speed over ceiling. Targets: fro 0.88, others 0.6"});
  for (const Precision precision : rig.precisions()) {
    if (is_complex(precision)) lange_rows(rig, precision, {{}, {8, 0}, {0, 8}});
  }
  bench_lange_latency(rig);
}

void bench_triangles(Rig& rig) {
  rig.report().begin(
      {"triangles",
       "blocking; speed over ceiling, counting the stored triangle. Targets: lansy's and lanhe's one "
       "and inf 0.5, others 0.7"});
  for (const Precision precision : rig.precisions()) {
    const MatrixOp mirrored = is_complex(precision) ? MatrixOp::kLanhe : MatrixOp::kLansy;
    for (const MatrixOp op : {mirrored, MatrixOp::kLantr}) {
      for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
        for (const magma_norm_t norm : kNorms) {
          MatrixCall call = Shape{}.call({op, precision}, norm, 2 * rig.large_bytes());
          call.uplo = uplo;
          const bool sums = norm == MagmaOneNorm || norm == MagmaInfNorm;
          const Target target = speed_at_least(op == mirrored && sums ? 0.5 : 0.7);
          ceiling_cell(rig, call.routine.name(),
                       format("%c:%s", uplo == MagmaLower ? 'L' : 'U', name(norm).c_str()), call, target);
        }
      }
    }
  }
}

void bench_matrix_inputs(Rig& rig) {
  rig.report().begin(
      {"matrix-inputs", "lange; time over that on uniform data. Targets: equal 2.5, worst 30"});
  for (const Precision precision : kReal) {
    for (const Shape& shape : {Shape{}, Shape{8, 0}, Shape{0, 8}}) {
      for (const magma_norm_t norm : {MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm}) {
        const auto of_size = [&](int64_t bytes) {
          return shape.call({MatrixOp::kLange, precision}, norm, bytes);
        };
        matrix_inputs_cell(rig, shape.label() + " equal", of_size(rig.large_bytes()), fill_equal,
                           kOrdinarySlowdown);
        // A quarter of the usual size, since the worst cases are slow.
        matrix_inputs_cell(rig, shape.label() + " worst", of_size(rig.large_bytes() / 4), fill_worst,
                           kWorstSlowdown);
      }
    }
  }
}

}  // namespace pumice::tester
