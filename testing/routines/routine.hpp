// The routines that write arrays, each described once for the testers and the unit tests.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "testing/routines/arguments.hpp"
#include "testing/routines/arrays.hpp"

namespace pumice::tester::described {

enum class Family : uint8_t { kVector, kAuxiliary, kBlas2, kBlas3 };

struct Cost {
  double entries;  // read plus written, in entries of the routine's precision
  double terms;    // that make up one entry of the result; 0 where it is only moved, and so must be exact
  double multiply_adds = 0;
};

struct Routine {
  std::array<const char*, 4> names;  // in s, d, c and z; nullptr where there is no such form
  Family family;
  int dimensions;     // n; m and n; or m, n and k
  const char* flags;  // the other arguments that it takes, as the testers' flags name them
  Shapes (*shapes)(const Arguments&) = nullptr;
  Cost (*cost)(const Arguments&) = nullptr;
  // Returns info, or 0 where there is none.
  magma_int_t (*ours)(const Arguments&, const Places&, magma_queue_t) = nullptr;
  void (*reference)(const Arguments&, const Places&) = nullptr;
  // Turns what the flags can say into what the routine takes.
  void (*prepare)(Arguments&) = [](Arguments& /*arguments*/) {};

  [[nodiscard]] const char* name(Precision precision) const {
    return names.at(static_cast<size_t>(precision));
  }
  [[nodiscard]] std::string_view key() const { return name(Precision::kZ); }
  [[nodiscard]] bool takes(std::string_view flag) const {
    return std::string_view(flags).find(flag) != std::string_view::npos;
  }
  [[nodiscard]] bool is_blas() const { return family == Family::kBlas2 || family == Family::kBlas3; }
};

std::vector<Routine> vector_routines();
std::vector<Routine> matrix_routines();
std::vector<Routine> reordering_routines();
std::vector<Routine> blas2_routines();
std::vector<Routine> blas3_routines();
const std::vector<Routine>& all_routines();

// One call's inputs.
class Problem {
 public:
  Problem(const Routine& routine, Arguments arguments);

  [[nodiscard]] const Routine& routine() const { return *routine_; }
  [[nodiscard]] const Arguments& arguments() const { return arguments_; }
  [[nodiscard]] const Shapes& shapes() const { return shapes_; }
  [[nodiscard]] std::vector<Bytes> make_arrays(uint64_t seed) const;
  [[nodiscard]] Places places_of(std::vector<Bytes>& arrays) const;

  // The largest distance between two sets of results, and the most that rounding explains.
  [[nodiscard]] double error(const std::vector<Bytes>& got, const std::vector<Bytes>& want) const;
  [[nodiscard]] double tolerance() const;

 private:
  const Routine* routine_;
  Arguments arguments_;
  Shapes shapes_;
};

}  // namespace pumice::tester::described
