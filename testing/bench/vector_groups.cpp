// Single vectors of uniform data on the GPU.
#include <deque>

#include "testing/bench/cub_call.hpp"
#include "testing/bench/groups.hpp"
#include "testing/routines/reductions/cublas_call.hpp"
#include "testing/support/library.hpp"

namespace pumice::test {
namespace {

Measurement beside_cublas(Rig& rig, const Case& c) {
  Contender cublas;
  // cuBLAS needs a complex element to be aligned as a whole.
  if (cublas_has(c.call.op) && c.x_offset_bytes % c.precision.element_bytes() == 0) {
    cublas.call = [&] { cublas_blocking(c, rig.next(c), rig.cublas()); };
  }
  return rig.compare(c.bytes(), rig.blocking(c), {{"cuBLAS", cublas}});
}

// One row of cells, for the lengths that fit a pool.
void over_lengths(Rig& rig, const Precision& precision, Op op, std::initializer_list<int> powers,
                  Measurement (*measure)(Rig&, const Case&)) {
  for (const int power : powers) {
    const Case c(precision, {op, int64_t{1} << power});
    if (!rig.x().holds(c.operand_bytes())) continue;
    rig.report().cell(c.name(), size_label(c.call.n), [&] {
      rig.fill_uniform(c);
      return measure(rig, c);
    });
  }
}

Measurement measure_async(Rig& rig, const Case& c) {
  std::vector<Peer> peers{
      {"cuBLAS", {[&] { cublas_async(c, rig.next(c), rig.results().data(), rig.cublas()); }}}};
  if (cub_has(c)) peers.push_back({"CUB", {[&] { cub_async(c, rig.next(c), rig.results(), rig.queue()); }}});
  return rig.compare(c.bytes(), rig.status_form(c), peers);
}

void large_row(Rig& rig, Case c) {
  const auto cell = [&](const char* column, int64_t x_offset_bytes, InputKind kind) {
    c.x_offset_bytes = x_offset_bytes;
    rig.report().cell(c.name(), column, [&]() -> Measurement {
      if (kind == InputKind::kUniform) {
        rig.fill_uniform(c);
      } else {
        rig.fill(kind, c, {c.call.n});
      }
      Measurement measurement = beside_cublas(rig, c);
      measurement.comparisons.insert(measurement.comparisons.begin(), rig.ceiling(c.bytes()));
      return measurement;
    });
  };
  cell("aligned", 0, InputKind::kUniform);
  cell("x+1", c.precision.element_bytes(), InputKind::kUniform);
  if (c.precision.is_complex()) cell("x+1/2", c.precision.real_bytes, InputKind::kUniform);
  if (c.call.op == kDotc) cell("orthogonal", 0, InputKind::kOrthogonal);
  if (c.call.op->term == Term::kSquaredDifference) {
    cell("nearly-equal", 0, InputKind::kNearlyEqual);
    cell("equal", 0, InputKind::kEqual);
  }
  c.call.n *= 2;
  if (!cublas_has(c.call.op)) cell("twice", 0, InputKind::kUniform);
}

double mebibytes_taken_by(const std::function<void()>& work, magma_queue_t queue) {
  const auto free_before = static_cast<double>(magma_mem_size(queue));
  work();
  check_last_error();
  return (free_before - static_cast<double>(magma_mem_size(queue))) / kMiB;
}

}  // namespace

void bench_blocking(Rig& rig) {
  rig.report().begin({"blocking", "us / speed over cuBLAS", Show::kTimeAndSpeeds});
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : common_ops())
      over_lengths(rig, precision, op, {10, 16, 18, 20, 22, 24, 26, 28}, beside_cublas);
    if (!precision.is_complex()) over_lengths(rig, precision, kIamin, {10, 20}, beside_cublas);
  }
}

void bench_async(Rig& rig) {
  rig.report().begin(
      {"async", "result on the device; us / speed over cuBLAS / over CUB", Show::kTimeAndSpeeds});
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : common_ops()) {
      if (!precision.is_complex() || op == kNrm2)
        over_lengths(rig, precision, op, {10, 16, 20, 22, 24, 28}, measure_async);
    }
  }
}

void bench_in_graph(Rig& rig) {
  rig.report().begin({"graph", "in a graph, from L2; us / speed over cuBLAS", Show::kTimeAndSpeeds});
  for (const Precision& precision : {Precision::kS, Precision::kD}) {
    for (const Op op : {kNrm2, kDotc}) {
      for (const int64_t n : {1000, 10000, 100000, 300000, 1000000}) {
        const Case c(precision, {op, n});
        rig.report().cell(c.name(), std::to_string(n), [&] {
          rig.fill_uniform(c);
          const Operands operands = rig.next(c);
          std::byte* result = rig.results().data();
          return rig.compare_in_graph(
              c.bytes(),
              [&] { check_status(c.status_form(operands, result, rig.queue()), "the status form"); },
              [&] { cublas_async(c, operands, result, rig.cublas()); });
        });
      }
    }
  }
}

void bench_large(Rig& rig) {
  rig.report().begin({"large", "blocking; speed over ceiling / over cuBLAS"});
  for (const Precision& precision : rig.precisions()) {
    for (const Op op : vector_ops()) {
      if (op != kDotu || precision.is_complex())
        large_row(rig, vector_case(precision, op, rig.large_bytes()));
    }
  }
}

void bench_strides(Rig& rig) {
  constexpr int64_t kLargestStride = 8;
  rig.report().begin({"strides", "blocking, by stride; speed over cuBLAS"});
  const auto row = [&](const Precision& precision, Op op, int64_t n) {
    for (int64_t inc = 2; inc <= kLargestStride; ++inc) {
      const Case c(precision, {op, n, inc, inc});
      rig.report().cell(c.name() + " " + size_label(n), std::to_string(inc), [&] {
        rig.fill_uniform(c);
        return beside_cublas(rig, c);
      });
    }
  };
  for (const Precision& precision : rig.precisions()) {
    const int64_t n = 2 * rig.large_bytes() / (kLargestStride * precision.element_bytes());
    if (!precision.is_complex()) row(precision, kNrm2, n / 64);
    for (const Op op : common_ops()) {
      if (op == kNrm2 || precision == Precision::kD) row(precision, op, n);
    }
  }
}

void bench_workspace(Rig& rig) {
  constexpr int kQueues = 8;
  constexpr int kCalls = 20;
  rig.report().begin(
      {"workspace", "device MiB taken by each queue, and by further calls", Show::kValues, "MiB"});
  const Case c = vector_case(Precision::kD, kNrm2, rig.large_bytes());
  const auto use = [&](magma_queue_t queue) {
    check_status(c.status_form(rig.next(c), rig.results().data(), queue), "the status form");
    c.blocking(rig.next(c), queue);
  };
  rig.report().cell(c.name(), "queue", [&]() -> Measurement {
    rig.fill_uniform(c);
    use(rig.queue());  // loading the kernels takes memory too
    std::deque<Library> queues;
    const auto add_queues = [&] {
      for (int i = 0; i < kQueues; ++i) use(queues.emplace_back(magma_queue_get_device(rig.queue())).queue());
    };
    return {0, mebibytes_taken_by(add_queues, rig.queue()) / kQueues, {Comparison{}}};
  });
  rig.report().cell(c.name(), "calls", [&]() -> Measurement {
    const auto call_again = [&] {
      for (int i = 0; i < kCalls; ++i) use(rig.queue());
    };
    return {0, mebibytes_taken_by(call_again, rig.queue()), {Comparison{}}};
  });
}

}  // namespace pumice::test
