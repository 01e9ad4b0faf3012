#include "testing/bench/dense_groups.hpp"

#include <algorithm>
#include <array>

#include "testing/support/text.hpp"
#include "testing/support/threads.hpp"
#include "testing/testers/vendor_peer.hpp"
#include "testing/tune/dense_problem.hpp"

namespace pumice::test {

const std::vector<DenseGroup>& dense_groups() {
  const std::vector<std::string> transposes{"dgemm", "dgemm transb=T", "dgemm transa=T",
                                            "dgemm transa=T transb=T"};
  const std::vector<std::string> on_host{"dgemm", "dgetrf", "dpotrf", "dgeqrf"};
  // clang-format off
  static const std::vector<DenseGroup> kGroups{
      {"gemm", Beside::kVendor, {{transposes, "128 256 500 512 1000 1024 2047 2048 4096 5001"},
                                 {{"dgemm"}, "8192"}}},
      {"gemm-shapes", Beside::kVendor, {{transposes, "2000,2000,200 4096,4096,192 6000,6000,201 40,40,1000000 1000000,40"}}},
      {"gemm-precisions", Beside::kVendor,
       {{{"sgemm", "sgemm transa=T", "sgemm transb=T", "cgemm", "cgemm transa=C", "cgemm transb=C", "zgemm",
          "zgemm transa=C", "zgemm transb=C"}, "512 1000 2048 4096"}}},
      {"blas3", Beside::kVendor,
       {{{"dsyrk", "dsyrk uplo=U transa=T", "zherk", "dsyr2k", "dsymm", "dsymm side=R", "zhemm", "dtrsm",
          "dtrsm transa=T", "dtrsm side=R transa=T", "ztrsm", "dtrmm", "dtrmm side=R uplo=U"}, "512 1000 2048 4096"}}},
      {"blas2", Beside::kVendor,
       {{{"dgemv", "dgemv transa=T", "sgemv", "zgemv transa=C", "dsymv", "dsymv uplo=U", "zhemv", "dtrmv", "dtrsv",
          "dtrsv transa=T", "dtrsv uplo=U"}, "1024 4096 8192 12001"},
        {{"dgemv", "dgemv transa=T"}, "1000000,40 40,1000000"}}},
      {"getrf", Beside::kVendor, {{{"dgetrf_gpu"}, "128 256 512 1024 2048 4096 8192"},
                                  {{"sgetrf_gpu", "dgetrf_gpu", "cgetrf_gpu", "zgetrf_gpu"}, "200 1000 3000"}}},
      {"potrf", Beside::kVendor, {{{"dpotrf_gpu", "dpotrf_gpu uplo=U"}, "128 256 512 1024 2048 4096 8192"},
                                  {{"spotrf_gpu", "cpotrf_gpu", "zpotrf_gpu"}, "200 1000 3000"}}},
      {"geqrf", Beside::kVendor, {{{"dgeqrf2_gpu"}, "128 256 512 1024 2048 4096 8192 1000000,64"},
                                  {{"sgeqrf2_gpu", "cgeqrf2_gpu", "zgeqrf2_gpu"}, "200 2000"}}},
      {"solves", Beside::kVendor,
       {{{"dgetrs_gpu", "dpotrs_gpu", "dgesv_gpu", "dposv_gpu"}, "256,1 2048,1 2048,64 2048"}}},
      {"accurate-solve", Beside::kVendor, {{{"dgesv_accurate vs dgesv_gpu"}, "128,1 1024,1 4096,1 8192,1"}}},
      {"large-batches", Beside::kVendor,
       {{{"dgetrf_batched", "dpotrf_batched", "dgemm_batched"}, "65 96 128 200 256 384 512"}}},
      {"small-batched-products", Beside::kVendor,
       {{{"dgemm_batched", "dgemm_batched transa=T", "sgemm_batched", "zgemm_batched", "dgemv_batched",
          "dgemv_batched transa=T", "zgemv_batched transa=C", "dtrsm_batched"}, "8 16 24 32 40 64 128"}}},
      {"syevd", Beside::kVendor, {{{"dsyevd_gpu"}, "256 512 1024 2048 4096 8192"},
                                  {{"ssyevd_gpu", "cheevd_gpu", "zheevd_gpu", "dsygvd"}, "500 2000"},
                                  {{"dsyevdx_gpu"}, "256,26 1024,102 4096,410"}}},
      {"host-syevd-1", Beside::kOneThread, {{{"dsyevd", "zheevd"}, "256 512 1000"}}},
      {"host-syevd", Beside::kAllThreads, {{{"dsyevd"}, "256 512 1000 2048"}}},
      {"svd", Beside::kVendor, {{{"dgesdd"}, "256 512 1024 2048 100000,128"}}},
      {"svd-large", Beside::kVendor, {{{"dgesdd"}, "4096"}}},
      {"spectral-batches", Beside::kVendor,
       {{{"dsyevd_batched batch=10000", "dgesvj_batched batch=10000", "dgeqrf_batched batch=10000"}, "3 8 16 17 32"},
        {{"dsyevd_batched batch=2000", "dgesvj_batched batch=2000", "dgeqrf_batched batch=2000"}, "33 48 64"},
        {{"dorgqr_batched batch=100"}, "8 64"}}},
      {"host-svd-1", Beside::kOneThread, {{{"dgesdd"}, "64 128 256 512 1024 10000,128"}}},
      {"host-svd", Beside::kAllThreads, {{{"dgesdd"}, "256 512 1024 2048"}}},
      {"indefinite", Beside::kVendor, {{{"dsytrf_nopiv_gpu vs dpotrf_gpu"}, "1024 4096"},
                                       {{"dsytrf_gpu", "dgeev side=R"}, "256 1024"}}},
      {"host-drivers", Beside::kAllThreads, {{{"dsytrf_gpu", "dgeqp3_gpu", "dgeev side=R"}, "256 512"}}},
      {"offload", Beside::kOffload, {{on_host, "1024 4096"}}},
      {"size-rule", Beside::kForcedRoutes, {{on_host, "32 64 128 256 512 1024 2048"},
                                            {{"dsyevd"}, "32 64 128 256 512"}}},
      {"host-dense-1", Beside::kOneThread, {{on_host, "256 512 1000 2048"},
                                            {{"dgemm transa=T", "sgemm", "zgemm", "dsyrk", "dtrsm"}, "256 1000"}}},
      {"host-dense", Beside::kAllThreads, {{on_host, "256 512 1000 2048 4096"}}},
  };
  // clang-format on
  return kGroups;
}

namespace {

constexpr Effort kEffort{1, 5, 1e-3, 0.02};

// The two libraries' idle threads spin, so each waits for the other's to sleep, and they do not take turns.
double seconds_alone(const Contender& contender, magma_queue_t queue) {
  let_workers_sleep();
  return *medians_in_turns({contender}, queue, {1, 7, 2e-3, 0.05})[0];
}

Measurement in_turns(const std::vector<Contender>& contenders, const std::vector<std::string>& peers,
                     magma_queue_t queue) {
  const auto seconds = medians_in_turns(contenders, queue, kEffort);
  Measurement measurement{0, *seconds[0], {}};
  for (size_t i = 0; i < peers.size(); ++i) measurement.comparisons.push_back({peers[i], seconds[i + 1]});
  return measurement;
}

Measurement beside_vendor(const DenseProblem& problem, magma_queue_t queue) {
  std::vector<Contender> contenders{problem.ours()};
  std::vector<std::string> names;
  for (const VendorPeer& peer : peers_of(problem.trial().routine())) {
    const VendorPeer::Call call = peer.prepare(problem.trial(), queue);
    contenders.push_back(call ? problem.other([&, call] { call(problem.places()); }) : Contender{});
    names.push_back(peer.vendor);
  }
  return in_turns(contenders, names, queue);
}

Measurement measure(Beside beside, const std::string& call, const Size& size, int64_t batch_bytes) {
  constexpr std::string_view kVersus = " vs ";
  magma_queue_t queue = magma_default_queue(0);
  const Memory memory = beside == Beside::kVendor ? Memory::kDevice : Memory::kHost;
  const size_t versus = call.find(kVersus);
  const DenseProblem problem(trial_of(call.substr(0, versus), size, batch_bytes), memory, queue);
  if (versus != std::string::npos) {
    const std::string second = call.substr(versus + kVersus.size());
    const DenseProblem other(trial_of(second, size, batch_bytes), memory, queue);
    return in_turns({problem.ours(), other.ours()}, {second}, queue);
  }
  if (beside == Beside::kVendor) return beside_vendor(problem, queue);
  if (beside == Beside::kOneThread) {
    const ThreadCount one(1);
    return in_turns({problem.ours(MagmaRouteCPU), problem.host_library()}, {"LAPACK"}, queue);
  }
  const auto on = [&](magma_route_t route) { return seconds_alone(problem.ours(route), queue); };
  const double ours = on(beside == Beside::kAllThreads ? MagmaRouteCPU : MagmaRouteAuto);
  if (beside == Beside::kForcedRoutes)
    return {0, ours, {{"forced", std::min(on(MagmaRouteGPU), on(MagmaRouteCPU))}}};
  return {0, ours, {{"LAPACK", seconds_alone(problem.host_library(), queue)}}};
}

}  // namespace

void DenseGroup::run(Report& report, const std::string& sizes, int64_t batch_bytes) const {
  constexpr std::array kLegends{
      "device data: us / speed over the vendor's bare calls, or over the call named",
      "the CPU, one thread: us / speed over the host library's",
      "the CPU, all threads: us / speed over the host library's",
      "ordinary host memory: us / speed over the host library's",
      "ordinary host memory: us / speed over the faster forced route's"};
  for (const DenseGrid& grid : grids) {
    report.begin({std::string(name), kLegends.at(static_cast<size_t>(beside)), Show::kTimeAndSpeeds});
    for (const std::string& call : grid.calls) {
      for (const std::string_view column : split(sizes.empty() ? grid.sizes : sizes, ' ')) {
        report.cell(call, std::string(column),
                    [&] { return measure(beside, call, parse_sizes(column, 3).at(0), batch_bytes); });
      }
      report.add_geometric_mean(call);
    }
  }
}

}  // namespace pumice::test
