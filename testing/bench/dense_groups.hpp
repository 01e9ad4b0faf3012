// The groups that time described routines. Each is a few lines of the table in dense_groups.cpp.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "testing/bench/report.hpp"
#include "testing/support/memory.hpp"

namespace pumice::test {

enum class Beside : uint8_t {
  kVendor,        // on device data, every VendorPeer; or for "A vs B", our call B
  kOneThread,     // on the CPU, the host's library
  kAllThreads,    // likewise
  kOffload,       // on host data and the automatic route, the host's library
  kForcedRoutes,  // likewise, the faster of the forced routes
};

// Every call at every size.
struct DenseGrid {
  std::vector<std::string> calls;  // as trial_of() takes them
  std::string sizes;               // each as -n takes it, with spaces between
};

struct DenseGroup {
  std::string_view name;
  Beside beside;
  std::vector<DenseGrid> grids;

  [[nodiscard]] bool needs_gpu() const {
    return beside != Beside::kOneThread && beside != Beside::kAllThreads;
  }
  // `sizes` replace the grids' own, unless they are empty.
  void run(Report& report, const std::string& sizes, int64_t batch_bytes) const;
};

const std::vector<DenseGroup>& dense_groups();

}  // namespace pumice::test
