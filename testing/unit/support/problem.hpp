// Operands laid out in memory, the calls to make on them, and the right answers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "testing/routines/reductions/reduction.hpp"
#include "testing/unit/support/inputs.hpp"

namespace pumice::test {

// An operand with its surroundings. Every real that a call must not use is NaN.
struct Storage {
  Reals reals;
  int64_t origin = 0;  // where the caller's pointer points

  // Room for the elements at offsets `lowest` to `highest` from the pointer, which is `misalignment` reals
  // past a 256-byte border.
  static Storage spanning(const Precision& precision, int64_t lowest, int64_t highest, int misalignment);
};

struct Problem {
  Precision precision;
  std::vector<Reduction> calls;
  std::string label;
  Bytes x;
  Bytes y;
  int64_t x_origin;  // in bytes
  int64_t y_origin;
  std::vector<std::vector<Value>> wanted;  // by call, then by vector of the batch

  [[nodiscard]] Operands operands_at(const std::byte* x_copy, const std::byte* y_copy) const {
    return {x_copy + x_origin, y_copy + y_origin};
  }
  [[nodiscard]] Operands on_host() const { return operands_at(x.data(), y.data()); }
};

// Asks the oracle for the answers. The label says what kind of input this is.
Problem make_problem(const Precision& precision, std::vector<Reduction> calls, const std::string& label,
                     const Storage& x, const Storage& y = {});

struct Misalignment {
  int x = 0;
  int y = 0;
};

// The three ways in which an engine loads a vector.
enum class Layout : uint8_t { kAligned, kMisaligned, kStrided };
inline constexpr std::array kLayouts{Layout::kAligned, Layout::kMisaligned, Layout::kStrided};

// Lays the vectors out by the call's strides. A batch takes them one after another, and cycles if it needs
// more than there are. A dotc is given conj(x), so that it equals the dotu that the vectors were steered for.
Problem vector_problem(const Precision& precision, const Reduction& call, const std::string& label,
                       const Vectors& vectors, Misalignment misalignment = {});

Problem random_vector_problem(const Precision& precision, const Reduction& call, const Kind& kind,
                              Random& random, Misalignment misalignment = {});

// With strides and alignments drawn to suit the layout.
Problem vector_problem(const Precision& precision, Op op, Layout layout, const std::string& label,
                       const Vectors& vectors, Random& random);
Problem random_vector_problem(const Precision& precision, Op op, int64_t n, Layout layout, const Kind& kind,
                              Random& random);

// `count` vectors of n elements, each of a kind drawn from `choices`.
Vectors make_batch(const Precision& precision, const std::vector<Kind>& choices, Term term, int64_t n,
                   int64_t count, Random& random);

}  // namespace pumice::test
