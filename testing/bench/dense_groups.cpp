// The factorisations and gemm, in double precision.
#include <algorithm>
#include <array>
#include <string>

#include "testing/bench/groups.hpp"
#include "testing/support/threads.hpp"
#include "testing/testers/vendor_peer.hpp"
#include "testing/tune/dense_problem.hpp"

namespace pumice::test {
namespace {

struct Subject {
  const char* label;
  const char* key;
};

constexpr std::array<Subject, 4> kOnDevice{{{"dgetrf_gpu", "zgetrf_gpu"},
                                            {"dpotrf_gpu", "zpotrf_gpu"},
                                            {"dgeqrf2_gpu", "zgeqrf2_gpu"},
                                            {"dsyevd_gpu", "zheevd_gpu"}}};
constexpr std::array<Subject, 5> kOnHost{{{"dgemm", "zgemm"},
                                          {"dgetrf", "zgetrf"},
                                          {"dpotrf", "zpotrf"},
                                          {"dgeqrf", "zgeqrf"},
                                          {"dsyevd", "zheevd"}}};

// Calls on the host wait for one another's threads to sleep, so they take few, long samples.
constexpr Effort kHostEffort{1, 3, 0.01, 0.25};

Measurement of_order(int order, double ours, std::vector<Comparison> comparisons) {
  return {0, ours, std::move(comparisons), order, order};
}

// With one wait for the host's threads to sleep. Taking turns needs two for each sample.
double seconds_alone(Contender contender, magma_queue_t queue) {
  let_workers_sleep();
  contender.has_own_threads = false;
  return *medians_in_turns({contender}, queue, {1, 7, 2e-3, 0.1})[0];
}

Measurement beside_cusolver(const Subject& subject, int order) {
  magma_queue_t queue = magma_default_queue(0);
  const DenseProblem problem(subject.key, order, Memory::kDevice, queue);
  const VendorPeer::Call bare = peer_of(problem.trial().routine()).prepare(problem.trial(), queue);
  const Contender theirs = bare ? problem.other([&] { bare(problem.places()); }) : Contender{};
  const auto seconds = medians_in_turns({problem.ours(), theirs}, queue, {});
  return of_order(order, *seconds[0], {{"cuSOLVER", seconds[1]}});
}

}  // namespace

void bench_factorisations(Rig& rig) {
  rig.report().begin(
      {"factorisations", "device data: us / speed over the bare cuSOLVER call's", Show::kTimeAndSpeeds});
  for (const Subject& subject : kOnDevice) {
    for (const int order : {16, 64, 256, 1024, 2048, 4096})
      rig.report().cell(subject.label, std::to_string(order),
                        [&] { return beside_cusolver(subject, order); });
  }
}

void bench_accurate_solve(Rig& rig) {
  magma_queue_t queue = magma_default_queue(0);
  rig.report().begin(
      {"accurate-solve", "device data, one vector: us / time over gesv's", Show::kTimeAndSlowdowns});
  for (const int order : {128, 1024, 4096, 8192}) {
    rig.report().cell("dgesv_accurate", std::to_string(order), [&] {
      const DenseProblem accurate("zgesv_accurate", order, Memory::kDevice, queue, 1);
      const DenseProblem plain("zgesv_gpu", order, Memory::kDevice, queue, 1);
      const auto seconds = medians_in_turns({accurate.ours(), plain.ours()}, queue, {});
      return of_order(order, *seconds[0], {{"gesv", seconds[1]}});
    });
  }
}

void bench_offload(Rig& rig) {
  magma_queue_t queue = magma_default_queue(0);
  rig.report().begin(
      {"offload", "ordinary host memory: us / speed over the host library's", Show::kTimeAndSpeeds});
  for (const Subject& subject : kOnHost) {
    for (const int order : {1024, 2048, 4096}) {
      rig.report().cell(subject.label, std::to_string(order), [&] {
        const DenseProblem problem(subject.key, order, Memory::kHost, queue);
        const auto seconds = medians_in_turns({problem.ours(), problem.host_library()}, queue, kHostEffort);
        return of_order(order, *seconds[0], {{"LAPACK", seconds[1]}});
      });
    }
  }
}

void bench_size_rule(Rig& rig) {
  // A CPU that is this far behind at one order is not tried at the next.
  constexpr double kHopeless = 4;
  magma_queue_t queue = magma_default_queue(0);
  rig.report().begin({"size-rule",
                      "ordinary host memory: the automatic route's time over the better forced one's",
                      Show::kSlowdowns});
  for (const Subject& subject : kOnHost) {
    bool try_cpu = true;
    // Up to order 8192, unless --large says otherwise.
    for (int order = 16; int64_t{16} * order * order <= rig.large_bytes(); order *= 2) {
      rig.report().cell(subject.label, std::to_string(order), [&] {
        const DenseProblem problem(subject.key, order, Memory::kHost, queue);
        const double gpu = seconds_alone(problem.ours(MagmaRouteGPU), queue);
        const double automatic = seconds_alone(problem.ours(), queue);
        const double cpu = try_cpu ? seconds_alone(problem.ours(MagmaRouteCPU), queue) : kInf;
        try_cpu = cpu < kHopeless * gpu;
        return of_order(order, automatic, {{"forced", std::min(gpu, cpu)}});
      });
    }
  }
}

}  // namespace pumice::test
