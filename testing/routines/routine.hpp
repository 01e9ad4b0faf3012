// A routine that writes arrays, described once for its tester and its unit tests. A file in
// testing/routines/FAMILY adds its rows to Registry<Routine>.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "testing/routines/parameters.hpp"
#include "testing/routines/wide_matrix.hpp"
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
  bool poisons = false;         // all that a routine may not read is NaN
  bool returns_status = false;  // and so reports no illegal argument
  int small_cases = 72;         // enough for each of trsm's 24 sets of options to come up three times
};

// Of one member of a batch.
struct Cost {
  double entries;  // read plus written, in entries of the routine's precision
  double terms;    // that make up one entry of the result; 0 where it is only moved, and so must be exact
  double multiply_adds = 0;
};

// One member's arrays, by their numbers. A vector is a row, in BLAS's order.
struct Widened {
  const Shapes& shapes;
  Places places;

  [[nodiscard]] WideMatrix::Entry entry(size_t array, int64_t i, int64_t j) const;
  WideMatrix operator[](size_t array) const;
};

// A routine at given sizes and options. In a batch, all but the parameters describe one member.
struct Description {
  // In the order of the call. The arrays among them are numbered from 0.
  std::vector<Parameter> parameters;
  Cost cost;
  // A backward error, scaled as in LAPACK's tests. Without one, each entry must match the reference's.
  std::function<double(const Widened& before, const Widened& after)> residual{};
  // Turns the random arrays into legal input, say by factoring one.
  std::function<void(const Places&)> initialise{};
  // Whether every route gives the same bits.
  bool same_bits = true;
};

// What the host's BLAS or LAPACK does in a routine's place: four forms with its parameters, or a function.
struct Reference {
  using Function = void(const Arguments&, const Places&);

  Reference(FortranRoutine* s, FortranRoutine* d, FortranRoutine* c, FortranRoutine* z) : forms{s, d, c, z} {}
  Reference(Function* steps) : function(steps) {}

  std::array<FortranRoutine*, 4> forms{};
  Function* function = nullptr;
};

struct Routine {
  Forms forms;
  Family family;
  int dimensions;     // n; m and n; or m, n and k
  const char* flags;  // the other arguments that it takes, as the testers' flags name them
  // It may first turn what the flags can say into what the routine takes.
  std::function<Description(Arguments&)> describe;
  Reference reference;
  Forms other_names{};

  // Without the prefix, as in "zgemm"; nullptr where there is no such form.
  [[nodiscard]] const char* name(const Precision& precision) const;
  // The last of its names.
  [[nodiscard]] std::string_view key() const;
  [[nodiscard]] bool takes(std::string_view flag) const;
  // Every combination of the options that it takes.
  [[nodiscard]] std::vector<OptionValues> option_values() const;
};

// Throws if there is none with that key.
const Routine& routine_named(std::string_view key);

// One call's inputs, and the judge of its results. All Arrays are in host memory.
class Trial {
 public:
  Trial(const Routine& routine, const Arguments& arguments);

  [[nodiscard]] const Routine& routine() const { return *routine_; }
  // As they were given, and as the description has adjusted them.
  [[nodiscard]] const Arguments& given() const { return given_; }
  [[nodiscard]] const Arguments& arguments() const { return arguments_; }
  [[nodiscard]] const Description& description() const { return description_; }
  [[nodiscard]] const Shapes& shapes() const { return shapes_; }
  [[nodiscard]] const Actuals& actuals() const { return ours_; }
  // The routine's name and its arguments.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] Arrays make_arrays(uint64_t seed) const;

  // Array i, at that address. For a batch, the caller adds a copy of members().
  [[nodiscard]] Place place(size_t i, std::byte* data) const;
  [[nodiscard]] std::vector<std::byte*> members(size_t i, std::byte* data) const;

  // Returns info, or 0 where there is none.
  magma_int_t call(const Places& places, magma_queue_t queue) const {
    return routine_->forms[arguments_.precision](ours_, places, queue);
  }
  void call_reference(const Places& member) const;
  void run_reference(Arrays& arrays) const;
  // What error() compares with: the reference's results, or for a residual the inputs.
  [[nodiscard]] Arrays standard(Arrays inputs) const;
  // The error of our results, and the most that rounding explains.
  [[nodiscard]] double error(Arrays got, Arrays standard) const;
  [[nodiscard]] double tolerance() const;

  [[nodiscard]] bool promises_same_bits() const { return description_.same_bits; }
  [[nodiscard]] bool same_bits(const Arrays& a, const Arrays& b) const;

 private:
  // Points `places` at member k, and returns it.
  const Places& member(Arrays& arrays, int64_t k, Places& places) const;

  const Routine* routine_;
  Arguments given_;
  Arguments arguments_;
  Description description_;
  Shapes shapes_;
  Actuals ours_;
  Actuals lapacks_;
};

}  // namespace pumice::test
