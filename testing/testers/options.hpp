// The flags of the testers.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "testing/routines/arguments.hpp"
#include "testing/support/flags.hpp"
#include "testing/support/input_formula.hpp"
#include "testing/support/memory.hpp"
#include "testing/support/sizes.hpp"

namespace pumice::test {

struct Options {
  Options() { call.batch = 100; }

  // Every tester takes these.
  std::vector<Size> sizes;
  bool check = false;
  bool lapack = false;
  bool quick = false;
  int niter = 1;
  int cold_iters = 2;
  uint64_t seed = 1;
  std::optional<Memory> residency;  // unset: the device if there is one
  magma_device_t device = 0;
  int64_t offset = 0;
  std::string csv;

  // A tester takes these only if it names the flag, which is called as the member is unless noted.
  InputKind input = InputKind::kUniform;
  std::optional<magma_route_t> route;
  std::vector<magma_norm_t> norms;  // "norm"; empty means all four
  Arguments call;                   // but for its precision and sizes
};

// Both return flags that write to options. `names` is separated by spaces.
std::vector<Flag> common_flags(Options& options, int dimensions);
std::vector<Flag> optional_flags(Options& options, std::string_view names);

}  // namespace pumice::test
