// A routine that writes arrays, described once for its tester and its unit test. A file in
// testing/routines/FAMILY adds its descriptions to Registry<Routine>.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "testing/routines/arrays.hpp"
#include "testing/support/registry.hpp"
#include "testing/support/sizes.hpp"

namespace pumice::test {

// What routines of one kind share.
struct Family {
  // The unit test draws m, n and k from the first, and then runs each of the second once.
  std::vector<magma_int_t> small_sizes;
  std::vector<Size> large_sizes;
  // The tester's default, as -n takes it. Empty means up to a gibibyte an operand.
  std::string tester_sizes{};
  bool counts_flops = false;    // the tester shows Gflop/s, not GB/s
  bool whole_elements = false;  // complex numbers are aligned as cuBLAS needs, not just to their real type
  bool spoils_input = false;    // so the tester restores the arrays before each timed call
  bool has_queue = true;        // or else it uses the default queue
  bool obeys_forced_route = false;
  int small_cases = 72;  // enough for each of trsm's 24 sets of options to come up three times
};

// Of one member of a batch.
struct Cost {
  double entries;  // read plus written, in entries of the routine's precision
  double terms;    // that make up one entry of the result; 0 where it is only moved, and so must be exact
  double multiply_adds = 0;
};

// If `flags` names "batch", only `ours` sees the whole batch: the rest describe one member.
struct Routine {
  std::array<const char*, 4> names;  // in s, d, c and z; nullptr where there is no such form
  Family family;
  int dimensions;     // n; m and n; or m, n and k
  const char* flags;  // the other arguments that it takes, as the testers' flags name them

  std::function<Shapes(const Arguments&)> shapes{};
  std::function<Cost(const Arguments&)> cost{};
  // Returns info, or 0 where there is none.
  std::function<magma_int_t(const Arguments&, const Places&, magma_queue_t)> ours{};
  // The host's BLAS or LAPACK, whose result ours must match entry by entry unless there is a residual.
  std::function<void(const Arguments&, const Places&)> reference{};

  // The rest are optional. This turns what the flags can say into what the routine takes.
  std::function<void(Arguments&)> prepare{};
  // Turns the random arrays into legal input, say by factoring one.
  std::function<void(const Arguments&, const Places&)> initialise{};
  // A backward error, scaled as in LAPACK's tests. It gets copies of the arrays, which it may overwrite.
  std::function<double(const Arguments&, const Places& before, const Places& after)> residual{};
  // Whether every route gives the same bits. Unset means yes, unless the family counts flops.
  std::function<bool(const Arguments&)> same_bits{};

  [[nodiscard]] const char* name(const Precision& precision) const { return names.at(precision.element); }
  // The last of its names.
  [[nodiscard]] std::string_view key() const;
  [[nodiscard]] bool takes(std::string_view flag) const {
    return std::string_view(flags).find(flag) != std::string_view::npos;
  }
};

// Throws if there is none with that key.
const Routine& routine_named(std::string_view key);

// One call's inputs, and the judge of its results. All Arrays are in host memory.
class Trial {
 public:
  Trial(const Routine& routine, Arguments arguments);

  [[nodiscard]] const Routine& routine() const { return *routine_; }
  [[nodiscard]] const Arguments& arguments() const { return arguments_; }
  [[nodiscard]] const Shapes& shapes() const { return shapes_; }
  [[nodiscard]] Arrays make_arrays(uint64_t seed) const;

  // Array i, at that address. For a batch, the caller adds a copy of members().
  [[nodiscard]] Place place(size_t i, std::byte* data) const;
  [[nodiscard]] std::vector<std::byte*> members(size_t i, std::byte* data) const;

  void run_reference(Arrays& arrays) const;
  // What error() compares with: the reference's results, or for a residual the inputs.
  [[nodiscard]] Arrays standard(Arrays inputs) const;
  // The error of our results, and the most that rounding explains.
  [[nodiscard]] double error(Arrays got, Arrays standard) const;
  [[nodiscard]] double tolerance() const;

  [[nodiscard]] bool promises_same_bits() const;
  [[nodiscard]] bool same_bits(const Arrays& a, const Arrays& b) const;

 private:
  [[nodiscard]] Places member(Arrays& arrays, int64_t k) const;

  const Routine* routine_;
  Arguments arguments_;
  Shapes shapes_;
};

}  // namespace pumice::test
