// Calls of BLAS and the factorisations through the C interface, each with what the model makes of it.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "testing/model/dense.hpp"
#include "testing/support/random.hpp"
#include "testing/unit/support/routes.hpp"

namespace pumice::test::calls {

using model::Table;

// What a call reads and writes. What it must leave alone is a NaN that the library never stores.
struct State {
  std::vector<Table> matrices;
  model::Pivots pivots{};
  magma_int_t info = 0;
};

// A matrix, or a batch's list of them, as whichever pointer a routine takes.
struct Placed {
  Typed<std::byte> data;
  magma_int_t ld;
};

struct Site {
  std::vector<Placed> matrices;
  Typed<std::byte> pivots;
  magma_int_t* info;
  magma_int_t members;  // 0 in a single call
  magma_queue_t queue;
};

struct Call {
  State input;
  std::function<void(const Site&)> library;
  std::function<void(State&)> model;
};

struct Sizes {
  magma_int_t m;
  magma_int_t n;
  magma_int_t k;
};

// The choices for one call. Successive trials count through all combinations of a routine's options. Only the
// entries depend on `member`.
class Draw {
 public:
  Draw(const Precision& of, Sizes wanted, int trial, bool special = false, int member = 0);

  template <class Option>
  Option option(std::initializer_list<Option> choices) {
    const Option chosen = choices.begin()[combination_ % choices.size()];
    combination_ /= choices.size();
    return chosen;
  }
  // One of `count` further choices, at random. It is 0 in trial 0.
  int64_t any(int count) { return is_first_ ? 0 : scalars_.below(count); }
  // Alpha, and then beta. They are 1 and 0 in trial 0, and now and then either in a special draw.
  Value scalar(bool is_real = false);
  // A special draw has a few zeros, ties, subnormal and huge entries, and in one of three also Inf and NaN.
  Table matrix(int64_t rows, int64_t columns, magma_uplo_t part = MagmaFull);
  // With a large diagonal, whose imaginary parts must not be read.
  Table dominant(int64_t order, magma_uplo_t part);

  Precision precision;
  Sizes sizes;
  bool is_special;

 private:
  double real();

  size_t combination_;
  Random scalars_;
  Random entries_;
  bool non_finite_;
  bool is_first_;
  bool has_alpha_ = false;
};

struct Routine {
  std::string name;
  Call (*draw)(Draw&);
  int combinations;
  bool has_batch = false;
  bool finite_only = false;  // how far a NaN spreads depends on zeros that the library skips
};

const std::vector<Routine>& routines();
const Routine& routine(const std::string& name);

// Runs the members as a batch, or else the only one alone, with misaligned matrices whose padding must stay
// as it is. With `ld`, they have that leading dimension.
std::vector<State> run(const std::vector<Call>& members, bool as_batch, const Precision& precision,
                       Memory memory, magma_queue_t queue, int64_t ld = 0);

State modelled(const Call& call);
uint32_t digest_of(const State& state);
::testing::AssertionResult same_bits(const State& found, const State& expected, const Precision& precision);

}  // namespace pumice::test::calls
