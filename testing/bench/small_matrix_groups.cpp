// Batches of small matrices, with arrays of pointers: a row for each precision and order.
#include <algorithm>
#include <array>
#include <numeric>

#include "testing/bench/gpu_clock.hpp"
#include "testing/bench/groups.hpp"
#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"
#include "testing/testers/vendor_peer.hpp"
#include "testing/tune/dense_problem.hpp"

namespace pumice::test {
namespace {

struct Subject {
  const char* label;
  const char* stem;
  bool takes_a_vector;
};

constexpr std::array<Subject, 8> kSubjects{{{"getrf", "getrf", false},
                                            {"gesv", "gesv", true},
                                            {"getrs", "getrs", true},
                                            {"getri", "getri_outofplace", false},
                                            {"potrf", "potrf", false},
                                            {"posv", "posv", true},
                                            {"gemv", "gemv", false},
                                            {"gemm", "gemm", false}}};

// OpenBLAS takes a lock in each call, and its threads would queue for minutes over millions of members.
constexpr int64_t kMostOnHost = 1 << 13;

// What must be read and written, with the pointers, pivots and infos.
int64_t bytes_moved(const Trial& trial) {
  const Arguments& a = trial.arguments();
  auto each = static_cast<int64_t>(trial.description().cost.entries) * a.precision.element_bytes();
  for (const Shape& shape : trial.shapes()) {
    const bool is_info = shape.content == Content::kIntegers && &shape == &trial.shapes().back();
    if (shape.content == Content::kIntegers) each += shape.entries() * shape.entry_bytes();
    if (shape.entries() > 0 && !is_info) each += sizeof(void*);
  }
  return each * a.batch;
}

// The median of a few calls, each on fresh input, after one that is not counted. A slow call gets fewer.
double seconds(const Rig& rig, const Contender& contender) {
  constexpr size_t kCalls = 3;
  constexpr double kSlow = 0.02;
  std::vector<double> samples;
  contender.call();
  while (samples.empty() || (samples.size() < kCalls && samples.back() < kSlow)) {
    (contender.reset ? contender.reset : contender.call)();
    samples.push_back(rig.on_gpu() ? gpu_seconds(contender.call, rig.queue())
                                   : median_seconds(contender.call, rig.queue(), kOneCall));
  }
  check_last_error();
  return median(samples);
}

Comparison vendor(const Rig& rig, const DenseProblem& batch) {
  const VendorPeer peer = peers_of(batch.trial().routine()).front();
  const VendorPeer::Call call = peer.prepare(batch.trial(), rig.queue());
  if (!call) return {peer.vendor, std::nullopt};
  return {peer.vendor, seconds(rig, batch.other([&] { call(batch.places()); }))};
}

Comparison loop_over_lapack(const Rig& rig, const DenseProblem& batch) {
  // The BLAS's own threads would fight with the loop's.
  const int threads = host_threads();
  const ThreadCount one(1);
  const auto loop = [&] {
#pragma omp parallel num_threads(threads)
    {
      Places member = batch.places();
#pragma omp for
      for (magma_int_t k = 0; k < batch.trial().arguments().batch; ++k) {
        for (Place& place : member) place.data = static_cast<std::byte* const*>(place.pointers)[k];
        batch.trial().call_reference(member);
      }
    }
  };
  return {"LAPACK", seconds(rig, batch.other(loop))};
}

Measurement measure(const Rig& rig, const Subject& subject, Precision precision, int order, int64_t bytes) {
  if (!rig.on_gpu()) bytes = std::min(bytes, kMostOnHost * order * order * precision.element_bytes());
  const DenseProblem batch(trial_of(format("%c%s_batched", precision.letter, subject.stem),
                                    {order, subject.takes_a_vector ? 1 : order, order}, bytes),
                           rig.on_gpu() ? Memory::kDevice : Memory::kHost, rig.queue());
  const int64_t moved = bytes_moved(batch.trial());
  const double ours = seconds(rig, batch.ours());
  if (!rig.on_gpu()) return {moved, ours, {loop_over_lapack(rig, batch)}, order, order};
  return {moved, ours, {rig.ceiling(moved), vendor(rig, batch)}, order, order};
}

void add_rows(Rig& rig, const std::vector<int>& of_double, const std::vector<int>& of_others, int64_t bytes) {
  for (const Precision& precision : rig.precisions()) {
    for (const int order : precision == Precision::kD ? of_double : of_others) {
      for (const Subject& subject : kSubjects) {
        rig.report().cell(format("%c order %d", precision.letter, order), subject.label,
                          [&] { return measure(rig, subject, precision, order, bytes); });
      }
    }
  }
}

}  // namespace

void bench_small_matrices(Rig& rig) {
  rig.report().begin(
      {"small-matrices",
       "matrices that fill half a large case: speed over ceiling / over cuBLAS's or cuSOLVER's"});
  std::vector<int> every(63);
  std::iota(every.begin(), every.end(), 2);
  every.insert(every.end(), {65, 128});
  add_rows(rig, every, {2, 3, 4, 8, 9, 16, 17, 24, 32, 33, 48, 49, 64}, rig.large_bytes() / 2);
}

void bench_host_small_matrices(Rig& rig) {
  rig.report().begin({"host-small-matrices", "speed over that of an OpenMP loop over the host's LAPACK"});
  add_rows(rig, {2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64}, {4, 16, 64}, rig.large_bytes() / 32);
}

}  // namespace pumice::test
