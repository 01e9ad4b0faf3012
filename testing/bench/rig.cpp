#include "testing/bench/rig.hpp"

#include <cmath>
#include <cstdio>

#include "testing/support/ceilings.hpp"
#include "testing/support/text.hpp"

namespace pumice::tester {

// The host is so much slower that its cases read half as much.
Rig::Rig(Residency residency, const RigOptions& options, Report& report)
    : on_gpu_(residency == Residency::kDevice),
      quick_(options.quick),
      large_bytes_(on_gpu_ ? options.large_bytes : options.large_bytes / 2),
      cublas_(on_gpu_ ? magma_queue_get_cublas_handle(queue()) : nullptr),
      report_(&report),
      x_(2 * large_bytes_, residency, Role::kX, queue()),
      y_(2 * large_bytes_, residency, Role::kY, queue()),
      results_(large_bytes_ / 8 + kMiB, residency) {
  report.print_section();
  x_.fill_uniform(Precision::kS);
  read_rate_ = measure_ceilings(on_gpu_, x_.data(), options.large_bytes, queue(), '#').read;
}

std::vector<Precision> Rig::precisions() const {
  if (quick_) return {Precision::kS, Precision::kD};
  return {kPrecisions.begin(), kPrecisions.end()};
}

void Rig::fill_uniform(const VectorRoutine& routine) {
  x_.fill_uniform(routine.precision);
  if (routine.is_dot()) y_.fill_uniform(routine.precision);
}

void Rig::fill(InputKind kind, const VectorRoutine& routine, const Layout& layout) {
  x_.fill(kind, routine.precision, layout);
  if (routine.is_dot()) y_.fill(kind, routine.precision, layout);
}

VectorCall Rig::next(const VectorCase& vector_case) {
  const auto& [routine, n, inc, x_offset_bytes] = vector_case;
  const int64_t bytes = vector_case.operand_bytes();
  const std::byte* x = x_.next(bytes + x_offset_bytes) + x_offset_bytes;
  return {routine, n, x, routine.is_dot() ? y_.next(bytes) : nullptr, inc, inc};
}

double Rig::time(const std::function<void()>& call) const {
  constexpr Effort kUsual{1, 5, 2e-3, 0.06};
  constexpr Effort kQuick{1, 3, 1e-3, 0.02};
  return median_seconds(call, queue(), quick_ ? kQuick : kUsual);
}

Measurement Rig::compare(int64_t bytes, const std::function<void()>& ours,
                         const std::vector<Peer>& peers) const {
  constexpr Effort kUsual{1, 15, 1e-3, 0.03};
  constexpr Effort kQuick{1, 5, 1e-3, 0.02};
  // Each turn then waits for threads to sleep.
  constexpr Effort kBesideThreads{0, 3, 0, 0.15};
  std::vector<Contender> contenders{{ours}};
  Effort effort = quick_ ? kQuick : kUsual;
  for (const Peer& peer : peers) {
    contenders.push_back(peer.contender);
    if (peer.contender.has_own_threads) effort = kBesideThreads;
  }
  const auto times = medians_in_turns(contenders, queue(), effort);
  Measurement measurement{bytes, times[0].value(), {}};
  for (size_t i = 0; i < peers.size(); ++i) {
    measurement.comparisons.push_back(
        {peers[i].name, times[i + 1], times[i + 1] ? peers[i].target : Target{}});
  }
  return measurement;
}

std::function<void()> Rig::blocking(const VectorCase& vector_case) {
  return [this, vector_case] { pumice_blocking(next(vector_case), queue()); };
}

std::function<void()> Rig::blocking(MatrixCall call) {
  return [this, call]() mutable {
    call.a = x_.next(call.lda * call.n * element_bytes(call.routine.precision));
    pumice_blocking(call, queue());
  };
}

Comparison Rig::ceiling(int64_t bytes, Target target) const {
  return {"ceiling", static_cast<double>(bytes) / read_rate_, target};
}

std::string size_label(int64_t n) {
  const bool power_of_two = n >= 1024 && (n & (n - 1)) == 0;
  return power_of_two ? format("2^%d", std::ilogb(static_cast<double>(n))) : std::to_string(n);
}

}  // namespace pumice::tester
