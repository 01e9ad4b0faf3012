// One run of a tester: its flags, its queue, the ceilings and the table.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "testing/support/ceilings.hpp"
#include "testing/support/library.hpp"
#include "testing/support/table.hpp"
#include "testing/support/timing.hpp"
#include "testing/testers/options.hpp"

namespace pumice::test {

class Session {
 public:
  explicit Session(Options options);

  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] magma_queue_t queue() const { return library_.queue(); }
  [[nodiscard]] Memory residency() const { return residency_; }
  // The seed of the current repeat.
  [[nodiscard]] uint64_t seed() const { return options_.seed + repeat_; }
  // Whether the data is in the GPU's own memory, so that cuBLAS is the peer and the GPU's ceilings apply.
  [[nodiscard]] bool on_gpu() const { return residency_ >= Memory::kManaged && has_gpu(); }

  // The median seconds of each call, which may or may not block.
  [[nodiscard]] std::vector<std::optional<double>> time(const std::vector<Contender>& contenders) const;
  // It runs only with -l.
  [[nodiscard]] Contender lapack_peer(const std::function<void()>& call) const;

  // The seconds that the data's memory needs to deliver that many bytes, or to copy with that many read
  // plus written. With --quick they return nothing.
  [[nodiscard]] std::optional<double> seconds_at_read_ceiling(double bytes) const;
  [[nodiscard]] std::optional<double> seconds_at_copy_ceiling(double bytes) const;

  // Prints a row that ends in "ok" or "failed".
  void report(Row row, bool ok);

  // Calls test --niter times for each size. An exception fails that size only.
  void run(const std::string& routine, const std::vector<Size>& sizes,
           const std::function<void(Session&, const Size&)>& test);

  [[nodiscard]] bool passed() const { return passed_; }

 private:
  void find_ceilings();

  Options options_;
  Library library_;
  Memory residency_;
  std::optional<CsvFile> csv_;
  Table table_;
  std::string routine_;
  std::optional<Ceilings> ceilings_;
  int repeat_ = 0;
  bool passed_ = true;
};

}  // namespace pumice::test
