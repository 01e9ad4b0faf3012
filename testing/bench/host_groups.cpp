// Ordinary host memory, beside the host's BLAS and LAPACK.
#include "testing/bench/groups.hpp"
#include "testing/bench/shapes.hpp"
#include "testing/support/inputs.hpp"
#include "testing/support/library.hpp"
#include "testing/support/threads.hpp"

namespace pumice::test {
namespace {

// Ours and the BLAS's on one thread, again and again on the same data.
Measurement measure_in_cache(Rig& rig, const Case& c) {
  rig.fill_uniform(c);
  const ThreadCount one(1);
  const Operands operands = rig.next(c);
  return rig.compare(c.bytes(), [&] { c.blocking(operands, rig.queue()); },
                     {{"BLAS", {[&] { c.lapack(operands); }}}});
}

Measurement measure_from_memory(Rig& rig, const Case& c, int threads) {
  rig.fill_uniform(c);
  const ThreadCount count(threads);
  return rig.compare(c.bytes(), rig.blocking(c), {{"BLAS", {[&] { c.lapack(rig.next(c)); }, true}}});
}

void host_vector_row(Rig& rig, const Precision& precision, Op op) {
  const Case c = vector_case(precision, op, rig.large_bytes());
  Report& report = rig.report();
  report.cell(c.name(), "L2",
              [&] { return measure_in_cache(rig, vector_case(precision, op, kCachedBytes)); });
  report.cell(c.name(), "two", [&] { return measure_from_memory(rig, c, 2); });
  report.cell(c.name(), "all", [&] {
    Measurement measurement = measure_from_memory(rig, c, host_threads());
    measurement.comparisons.push_back(rig.ceiling(measurement.bytes));
    return measurement;
  });
}

Measurement measure_host_lange(Rig& rig, const Case& c, int threads, bool with_lapack) {
  rig.fill_uniform(c);
  const ThreadCount count(threads);
  std::vector<Peer> peers{{"asum", {rig.blocking({c.precision, {kAsum, c.elements()}})}}};
  if (with_lapack) peers.push_back({"LAPACK", {[&] { c.lapack(rig.next(c)); }, true}});
  return of_matrix(c, rig.compare(c.bytes(), rig.blocking(c), peers));
}

}  // namespace

void bench_host_latency(Rig& rig) {
  constexpr int64_t kLength = 16;
  rig.report().begin({"host-latency", "ns at n = 16, ours / BLAS", Show::kValues, "ns"});
  for (const Precision& precision : {Precision::kS, Precision::kD}) {
    for (const Op op : common_ops()) {
      const Case c(precision, {op, kLength});
      rig.report().cell(
          precision.is_single() ? "float" : "double", c.name().erase(is_index(op) ? 1 : 0, 1), [&] {
            Measurement measurement = measure_in_cache(rig, c);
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
       "speed over BLAS: one thread in L2; from memory on two threads; on all, also / ceiling"});
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : common_ops()) host_vector_row(rig, precision, op);
  }
}

void bench_host_sums(Rig& rig) {
  rig.report().begin(
      {"host-sums",
       "from memory, on one, two and all threads; sum's speed over our asum's, nrm2_diff's over our dot's"});
  const auto row = [&](const Precision& precision, Op op, Op peer_op, InputKind kind) {
    const Case c = vector_case(precision, op, rig.large_bytes());
    const Case peer(precision, {peer_op, c.call.n});
    for (const auto& threads : {std::pair{"one", 1}, {"two", 2}, {"all", host_threads()}}) {
      rig.report().cell(c.name() + " " + name(kind), threads.first, [&] {
        const auto time = [&](const Case& timed, InputKind data) {
          rig.fill(data, timed, {timed.call.n});
          const ThreadCount count(threads.second);
          return rig.time(rig.blocking(timed));
        };
        return Measurement{c.bytes(), time(c, kind), {{peer.name(), time(peer, InputKind::kUniform)}}};
      });
    }
  };
  for (const Precision& precision : rig.precisions()) {
    row(precision, op_named("zsum"), kAsum, InputKind::kUniform);
    for (const InputKind kind : {InputKind::kUniform, InputKind::kNearlyEqual, InputKind::kEqual})
      row(precision, op_named("dznrm2_diff"), kDotc, kind);
  }
}

void bench_host_matrices(Rig& rig) {
  rig.report().begin({"host-lange", "from memory; speed over our asum / over LAPACK"});
  for (const Precision& precision : {Precision::kS, Precision::kD}) {
    const auto row = [&](const MatrixShape& shape, bool two_threads) {
      for (const magma_norm_t norm : kNorms) {
        const Case c = shape.call(precision, kLange, norm, rig.large_bytes());
        rig.report().cell(c.name() + " " + shape.label() + (two_threads ? " two" : " all"), name(norm), [&] {
          return measure_host_lange(rig, c, two_threads ? 2 : host_threads(), two_threads);
        });
      }
    };
    row({}, true);
    for (const MatrixShape& shape : {MatrixShape{}, {8, 0}, {0, 8}}) row(shape, false);
  }
}

}  // namespace pumice::test
