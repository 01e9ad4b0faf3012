// The fixture of the reduction suites: runs a problem over routes and forms, and compares bit for bit.
#pragma once

#include <functional>
#include <string>
#include <tuple>
#include <vector>

#include "testing/unit/support/problem.hpp"
#include "testing/unit/support/routes.hpp"

namespace pumice::test {

// A problem's operands in one kind of memory.
class Placed {
 public:
  Placed(const Problem& problem, Memory memory, magma_queue_t queue);
  [[nodiscard]] Operands operands() const { return operands_; }
  // Changes one real of x, counted from the caller's pointer; restore undoes that.
  void set(int64_t real, double value) const;
  void restore(int64_t real) const;

 private:
  void copy_in(int64_t real, const std::byte* source) const;

  const Problem& problem_;
  magma_queue_t queue_;
  Buffer<> x_;
  Buffer<> y_;
  Operands operands_;
};

// Room for a call's results, between bytes that must survive it.
class Results {
 public:
  Results(const Caller& caller, int64_t count, Memory memory, magma_queue_t queue);
  [[nodiscard]] std::byte* data() const;
  // Waits for the queue, and fails the test if the bytes around the results have changed.
  [[nodiscard]] std::vector<Value> read() const;
  [[nodiscard]] bool untouched() const;

 private:
  Caller caller_;
  int64_t count_;
  Buffer<> block_;
};

using PrecisionAndSide = std::tuple<size_t, Side>;

class ReductionTest : public RouteTest, public ::testing::WithParamInterface<PrecisionAndSide> {
 protected:
  using Recipe = std::function<Problem(Random&)>;

  [[nodiscard]] Side side() const override { return std::get<Side>(GetParam()); }
  [[nodiscard]] static const Precision& precision() { return kPrecisions.at(std::get<size_t>(GetParam())); }
  [[nodiscard]] Random& random() { return random_; }
  [[nodiscard]] const std::string& route() const { return route_; }
  // The kinds of memory that a result can be in.
  [[nodiscard]] std::vector<Memory> memories() const;

  // For sweeps. The CPU side takes every route that differs at this size. The GPU side takes device memory,
  // and its slower routes in turn. Setting PUMICE_TEST_THINNING=k checks about one problem in k, for runs
  // under a sanitizer.
  void check(const Problem& problem);
  // The same, making several problems at a time, because large ones take longer to make than to run.
  void check(const std::vector<Recipe>& recipes);
  // Every route, with results in every kind of memory.
  void check_everywhere(const Problem& problem);
  // As check, and the oracle too must give this answer to the problem's calls.
  void check_is(const Problem& problem, Value answer);

  // For a test that changes its operands in place: runs the body on each CPU route, or on device memory.
  void on_main_routes(const Problem& problem, const std::function<void(const Placed&)>& body);
  // Runs one call on operands that the test has placed itself.
  void check_placed(const Reduction& call, Operands operands, const std::vector<Value>& wanted,
                    const std::string& label);

  // Reports a difference, and ends the test after a few.
  void expect_same(Value got, Value wanted, const std::function<std::string()>& describe);
  void fail(const std::string& message);
  // Whether PUMICE_TEST_THINNING skips the next problem.
  [[nodiscard]] bool thinned_out();

 private:
  struct Run {
    const Reduction& call;
    Operands operands;
    const std::vector<Value>& wanted;
    const std::string& label;
  };

  [[nodiscard]] std::vector<Route> main_routes(const Problem& problem) const;
  void check_routes(const Problem& problem);
  void check_route(const Problem& problem, const Route& route, const std::vector<Memory>& result_memories);
  void check_forms(const Run& run, const std::vector<Memory>& result_memories);
  void check_lange_ex(const Run& run);
  void compare(const Run& run, const std::string& form, magma_int_t status, const std::vector<Value>& got);
  [[nodiscard]] Memory next_memory();

  Random random_{1};
  Random turns_{2};
  std::string route_ = "the automatic route";
  int64_t problems_ = 0;
  int failures_ = 0;
};

std::string name_of_parameters(const ::testing::TestParamInfo<PrecisionAndSide>& info);

inline auto precisions_on(const std::vector<Side>& sides) {
  return ::testing::Combine(::testing::Range<size_t>(0, kPrecisions.size()), ::testing::ValuesIn(sides));
}

inline auto precisions_and_sides() { return precisions_on({Side::kCpu, Side::kGpu}); }

}  // namespace pumice::test
