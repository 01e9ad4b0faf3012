#include "testing/bench/rig.hpp"

#include <cmath>
#include <cstdio>

#include "testing/bench/in_graph.hpp"
#include "testing/support/ceilings.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {

// The host is so much slower that its cases read half as much.
Rig::Rig(Memory residency, const RigOptions& options, Report& report)
    : on_gpu_(residency == Memory::kDevice),
      quick_(options.quick),
      large_bytes_(on_gpu_ ? options.large_bytes : options.large_bytes / 2),
      cublas_(on_gpu_ ? magma_queue_get_cublas_handle(queue()) : nullptr),
      report_(&report),
      x_(2 * large_bytes_, residency, Role::kX, queue()),
      y_(2 * large_bytes_, residency, Role::kY, queue()),
      results_(queue(), residency, large_bytes_ / 8 + kMiB) {
  report.print_section();
  x_.fill_uniform(Precision::kS);
  read_rate_ = measure_ceilings(on_gpu_, x_.data(), options.large_bytes, queue(), '#').read;
}

std::vector<Precision> Rig::precisions() const {
  if (quick_) return {Precision::kS, Precision::kD};
  return {kPrecisions.begin(), kPrecisions.end()};
}

void Rig::fill_uniform(const Case& c) {
  x_.fill_uniform(c.precision);
  if (has_y(c.call.op)) y_.fill_uniform(c.precision);
}

void Rig::fill(InputKind kind, const Case& c, const VectorSet& vectors) {
  x_.fill(kind, c.precision, vectors);
  if (has_y(c.call.op)) y_.fill(kind, c.precision, vectors);
}

Operands Rig::next(const Case& c) {
  const int64_t bytes = c.operand_bytes();
  return {x_.next(bytes + c.x_offset_bytes) + c.x_offset_bytes, has_y(c.call.op) ? y_.next(bytes) : nullptr};
}

double Rig::time(const std::function<void()>& call) const {
  constexpr Effort kUsual{1, 5, 2e-3, 0.06};
  constexpr Effort kQuick{1, 3, 1e-3, 0.02};
  return median_seconds(call, queue(), quick_ ? kQuick : kUsual);
}

Measurement Rig::compare(int64_t bytes, const Contender& ours, const std::vector<Peer>& peers) const {
  constexpr Effort kUsual{1, 15, 1e-3, 0.03};
  constexpr Effort kQuick{1, 5, 1e-3, 0.02};
  // Each turn then waits for threads to sleep.
  constexpr Effort kBesideThreads{0, 3, 0, 0.15};
  std::vector<Contender> contenders{ours};
  Effort effort = quick_ ? kQuick : kUsual;
  for (const Peer& peer : peers) {
    contenders.push_back(peer.contender);
    if (peer.contender.has_own_threads) effort = kBesideThreads;
  }
  const auto times = medians_in_turns(contenders, queue(), effort);
  Measurement measurement{bytes, times[0].value(), {}};
  for (size_t i = 0; i < peers.size(); ++i) {
    measurement.comparisons.push_back({peers[i].name, times[i + 1]});
  }
  return measurement;
}

Measurement Rig::compare_in_graph(int64_t bytes, const std::function<void()>& ours,
                                  const std::function<void()>& cublas) const {
  constexpr int kCalls = 50;
  Measurement measurement =
      compare(bytes, in_graph(ours, kCalls, queue()), {{"cuBLAS", {in_graph(cublas, kCalls, queue())}}});
  measurement.ours /= kCalls;
  std::optional<double>& theirs = measurement.comparisons[0].theirs;
  if (theirs) *theirs /= kCalls;
  return measurement;
}

std::function<void()> Rig::blocking(const Case& c) {
  return [this, c] { c.blocking(next(c), queue()); };
}

std::function<void()> Rig::status_form(const Case& c) {
  return [this, c] { check_status(c.status_form(next(c), results_.data(), queue()), "the status form"); };
}

Comparison Rig::ceiling(int64_t bytes) const { return {"ceiling", static_cast<double>(bytes) / read_rate_}; }

std::string size_label(int64_t n) {
  const bool power_of_two = n >= 1024 && (n & (n - 1)) == 0;
  return power_of_two ? format("2^%d", std::ilogb(static_cast<double>(n))) : std::to_string(n);
}

}  // namespace pumice::test
