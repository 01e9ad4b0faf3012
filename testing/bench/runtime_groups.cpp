// The run time: copies of ordinary host memory, and calls on a host with more threads than cores.
#include <atomic>
#include <string>
#include <thread>
#include <vector>

#include "testing/bench/cuda_copy.hpp"
#include "testing/bench/groups.hpp"
#include "testing/support/threads.hpp"

namespace pumice::test {
namespace {

Measurement measure_transfer(const Rig& rig, int64_t bytes, bool to_device, magma_int_t padding) {
  constexpr magma_int_t kRows = 2048;
  constexpr int64_t kEntryBytes = sizeof(double);
  const auto columns = static_cast<magma_int_t>(bytes / kEntryBytes / kRows);
  const magma_int_t ld = kRows + padding;
  std::vector<double> host(static_cast<size_t>(ld) * columns, 1);
  const Buffer<double> device(Memory::kDevice, host, rig.queue());
  double* to = to_device ? device.data() : host.data();
  const double* from = to_device ? host.data() : device.data();
  const auto ours = to_device ? magma_dsetmatrix : magma_dgetmatrix;
  return rig.compare(
      bytes, [&] { ours(kRows, columns, from, ld, to, ld, rig.queue()); },
      {{"cudaMemcpy", {[&] { cuda_copy(to, from, kRows * kEntryBytes, columns, ld * kEntryBytes); }}}});
}

// Threads that keep every core busy twice over.
class Crowd {
 public:
  Crowd() : threads_(size_t{2} * host_threads()) {
    for (std::thread& thread : threads_) {
      thread = std::thread([this] {
        while (!done_.load(std::memory_order_relaxed)) {
        }
      });
    }
  }
  ~Crowd() {
    done_ = true;
    for (std::thread& thread : threads_) thread.join();
  }
  Crowd(const Crowd&) = delete;
  Crowd& operator=(const Crowd&) = delete;

 private:
  std::atomic<bool> done_{false};
  std::vector<std::thread> threads_;
};

// A mean, since a median would hide the stalls.
double mean_seconds(const std::function<void()>& call, int threads) {
  constexpr double kSeconds = 0.3;
  const ThreadCount count(threads);
  const double start = magma_wtime();
  int64_t calls = 0;
  for (; magma_wtime() - start < kSeconds; ++calls) call();
  return (magma_wtime() - start) / static_cast<double>(calls);
}

}  // namespace

void bench_transfers(Rig& rig) {
  rig.report().begin({"transfers", "ordinary host memory, speed over cudaMemcpy's"});
  for (const magma_int_t padding : {0, 3}) {
    for (const bool to_device : {true, false}) {
      const std::string row =
          std::string(to_device ? "dsetmatrix" : "dgetmatrix") + (padding > 0 ? " padded" : "");
      for (const int64_t bytes : {kMiB, 8 * kMiB, rig.large_bytes() / 4}) {
        rig.report().cell(row, std::to_string(bytes / kMiB) + " MiB",
                          [&] { return measure_transfer(rig, bytes, to_device, padding); });
      }
    }
  }
}

void bench_busy_host(Rig& rig) {
  rig.report().begin({"host-busy", "all threads beside two busy ones a core, speed over one thread's"});
  for (const int64_t bytes : {2 * kMiB, rig.large_bytes() / 16}) {
    const Case c = vector_case(Precision::kD, kNrm2, bytes);
    rig.report().cell(c.name(), size_label(c.call.n), [&]() -> Measurement {
      rig.fill_uniform(c);
      const Crowd crowd;
      const double alone = mean_seconds(rig.blocking(c), 1);
      return {bytes, mean_seconds(rig.blocking(c), host_threads()), {{"one thread", alone}}};
    });
  }
}

}  // namespace pumice::test
