// What a group of cases works with: one side's memory and read ceiling, a queue and the report.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "testing/bench/pool.hpp"
#include "testing/bench/report.hpp"
#include "testing/routines/reductions/reduction.hpp"
#include "testing/support/library.hpp"
#include "testing/support/timing.hpp"

namespace pumice::test {

struct RigOptions {
  int64_t large_bytes = kGiB;
  bool quick = false;
};

// A call whose operands the pools supply, afresh each time.
struct Case : Caller {
  using Caller::Caller;

  int64_t x_offset_bytes = 0;

  // From the start of one operand to its end.
  [[nodiscard]] int64_t operand_bytes() const {
    return precision.element_bytes() * call.n * (is_matrix(call.op) ? call.lda : call.incx * call.results());
  }
};

// One vector, or a pair, that has that many bytes in all.
inline Case vector_case(const Precision& precision, Op op, int64_t bytes) {
  return {precision, {op, bytes / Caller(precision, {op, 1}).bytes()}};
}

// Vectors of n elements that follow one another with no gap, and have about that many bytes in all.
inline Case batch_case(const Precision& precision, Op op, int64_t n, int64_t bytes) {
  return {precision, {op, n, 1, 1, Batch{bytes / Caller(precision, {op, n}).bytes(), n, n}}};
}

struct Peer {
  std::string name;
  Contender contender;
};

class Rig {
 public:
  // Measures the read ceiling, and prints it.
  Rig(Memory residency, const RigOptions& options, Report& report);

  [[nodiscard]] Report& report() const { return *report_; }
  [[nodiscard]] magma_queue_t queue() const { return library_.queue(); }
  [[nodiscard]] cublasContext* cublas() const { return cublas_; }
  [[nodiscard]] bool on_gpu() const { return on_gpu_; }
  // What a case from memory reads. A pool holds twice that.
  [[nodiscard]] int64_t large_bytes() const { return large_bytes_; }
  // With --quick, the real ones only.
  [[nodiscard]] std::vector<Precision> precisions() const;

  Pool& x() { return x_; }
  // Room for the results of a batch, or for CUB's workspace.
  [[nodiscard]] const Buffer<>& results() const { return results_; }

  void fill_uniform(const Case& c);
  void fill(InputKind kind, const Case& c, const VectorSet& vectors);
  Operands next(const Case& c);

  // Our call, on the next operands each time. The status form leaves its results in results().
  std::function<void()> blocking(const Case& c);
  std::function<void()> status_form(const Case& c);

  // Times our call and the peers' in turns.
  [[nodiscard]] Measurement compare(int64_t bytes, const Contender& ours,
                                    const std::vector<Peer>& peers) const;
  [[nodiscard]] Measurement compare(int64_t bytes, const std::function<void()>& ours,
                                    const std::vector<Peer>& peers) const {
    return compare(bytes, Contender{ours}, peers);
  }
  // The same for calls that do not block, each replayed many times from a graph.
  [[nodiscard]] Measurement compare_in_graph(int64_t bytes, const std::function<void()>& ours,
                                             const std::function<void()>& cublas) const;
  // For a call with no peer, or whose peer needs other data in the pools.
  [[nodiscard]] double time(const std::function<void()>& call) const;

  [[nodiscard]] Comparison ceiling(int64_t bytes) const;

 private:
  bool on_gpu_;
  bool quick_;
  int64_t large_bytes_;
  // A queue of its own: once cuBLAS has had the stream, a host call on that queue must ask if it is idle.
  Library library_;
  cublasContext* cublas_;
  Report* report_;
  Pool x_;
  Pool y_;
  Buffer<> results_;
  double read_rate_ = 0;
};

// "2^20" for a power of two from 2^10, and otherwise the digits.
std::string size_label(int64_t n);

}  // namespace pumice::test
