// Matrix norms on the GPU.
#include "testing/bench/groups.hpp"
#include "testing/bench/shapes.hpp"

namespace pumice::test {
namespace {

constexpr std::array kReal{Precision::kS, Precision::kD};

void ceiling_cell(Rig& rig, const std::string& row, const std::string& column, const Case& c) {
  rig.report().cell(row, column, [&] {
    rig.fill_uniform(c);
    return of_matrix(c, {c.bytes(), rig.time(rig.blocking(c)), {rig.ceiling(c.bytes())}});
  });
}

void lange_rows(Rig& rig, const Precision& precision, const std::vector<MatrixShape>& shapes) {
  for (const MatrixShape& shape : shapes) {
    for (const magma_norm_t norm : kNorms) {
      const Case c = shape.call(precision, kLange, norm, rig.large_bytes());
      if (rig.x().holds(c.bytes())) ceiling_cell(rig, shape.label(), norm_label(precision, norm), c);
    }
  }
}

void bench_lange_latency(Rig& rig) {
  constexpr int64_t kOrder = 1024;
  rig.report().begin({"lange-small", "us / time over our nrm2 of as many entries", Show::kTimeAndSlowdowns});
  for (const Precision& precision : rig.precisions()) {
    for (const magma_norm_t norm : kNorms) {
      const Case c(precision, matrix_norm(kLange, norm, kOrder, kOrder, kOrder));
      if (!rig.x().holds(c.bytes())) continue;
      rig.report().cell(c.name() + " 1024x1024", name(norm), [&] {
        rig.fill_uniform(c);
        const Case nrm2(precision, {kNrm2, c.elements()});
        return of_matrix(c, rig.compare(c.bytes(), rig.blocking(c), {{"nrm2", {rig.blocking(nrm2)}}}));
      });
    }
  }
}

// Every sum that the norm compares lies on a rounding midpoint, and all of them tie.
void fill_worst(Rig& rig, const Case& c) {
  const Reduction& call = c.call;
  if (call.norm == MagmaFrobeniusNorm) {
    rig.fill(InputKind::kNormMidpoint, c, {c.elements()});
  } else if (call.norm == MagmaInfNorm) {
    rig.fill(InputKind::kSumMidpoint, c, {call.n, call.lda, call.m, 1});
  } else {
    rig.fill(InputKind::kSumMidpoint, c, {call.m, 1, call.n, call.lda});
  }
}

void fill_equal(Rig& rig, const Case& c) { rig.fill(InputKind::kTenths, c, {c.elements()}); }

void matrix_inputs_cell(Rig& rig, const std::string& row, const Case& c,
                        void (*fill_special)(Rig&, const Case&)) {
  rig.report().cell(row, norm_label(c.precision, c.call.norm), [&] {
    rig.fill(InputKind::kUniform, c, {c.elements()});
    const Comparison usual{"uniform", rig.time(rig.blocking(c))};
    fill_special(rig, c);
    return of_matrix(c, {c.bytes(), rig.time(rig.blocking(c)), {usual}});
  });
}

}  // namespace

void bench_lange(Rig& rig) {
  rig.report().begin({"lange", "blocking; speed over ceiling"});
  for (const Precision precision : kReal) {
    lange_rows(rig, precision,
               {{},
                {0, 0, true},
                {4, 0},
                {5, 0},
                {7, 0, true},
                {33, 0, true},
                {64, 0},
                {257, 0, true},
                {1000, 0},
                {0, 1000},
                {0, 64},
                {0, 33, true},
                {0, 7, true},
                {0, 5},
                {0, 4}});
  }
  lange_rows(rig, Precision::kD, {{4096, 4096}, {16384, 16384}, {4194304, 64}, {64, 4194304}, {16777216, 8}});

  rig.report().begin({"lange-complex", "blocking; speed over ceiling"});
  for (const Precision precision : rig.precisions()) {
    if (precision.is_complex()) lange_rows(rig, precision, {{}, {8, 0}, {0, 8}});
  }
  bench_lange_latency(rig);
}

void bench_triangles(Rig& rig) {
  rig.report().begin({"triangles", "blocking; speed over ceiling, counting the stored triangle"});
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : {kLanhe, kLantr}) {
      for (const magma_uplo_t uplo : {MagmaLower, MagmaUpper}) {
        for (const magma_norm_t norm : kNorms) {
          Case c = MatrixShape{}.call(precision, op, norm, 2 * rig.large_bytes());
          c.call.uplo = uplo;
          ceiling_cell(rig, c.name(), (uplo == MagmaLower ? "L:" : "U:") + name(norm), c);
        }
      }
    }
  }
}

void bench_matrix_inputs(Rig& rig) {
  rig.report().begin({"matrix-inputs", "lange; time over that on uniform data", Show::kSlowdowns});
  for (const Precision& precision : kReal) {
    for (const MatrixShape& shape : {MatrixShape{}, {8, 0}, {0, 8}}) {
      for (const magma_norm_t norm : {MagmaOneNorm, MagmaInfNorm, MagmaFrobeniusNorm}) {
        const auto of_size = [&](int64_t bytes) { return shape.call(precision, kLange, norm, bytes); };
        matrix_inputs_cell(rig, shape.label() + " equal", of_size(rig.large_bytes()), fill_equal);
        // A quarter of the usual size, since the worst cases are slow.
        matrix_inputs_cell(rig, shape.label() + " worst", of_size(rig.large_bytes() / 4), fill_worst);
      }
    }
  }
}

}  // namespace pumice::test
