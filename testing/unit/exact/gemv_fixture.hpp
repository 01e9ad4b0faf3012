// The fixture of the exact gemv's suites.
#pragma once

#include <string>
#include <vector>

#include "control/routing/routing.hpp"
#include "testing/unit/support/checker.hpp"
#include "testing/unit/support/gemv_problem.hpp"

namespace pumice::test {

inline constexpr std::array kTransposes{MagmaNoTrans, MagmaTrans, MagmaConjTrans};

class GemvTest : public ReductionTest {
 protected:
  // Returns y, with its surroundings.
  Bytes run_on(const Route& route, const GemvProblem& problem) {
    const Buffer<> a(route.memory, problem.a, queue());
    const Buffer<> x(route.memory, problem.x, queue());
    const Buffer<> y(route.memory, problem.y, queue());
    const ScopedRoute scope(route, queue());
    if (problem.run(a.data(), x.data(), y.data(), queue()) != MAGMA_SUCCESS)
      fail(route.name + ": " + magma_get_last_error_message());
    return y.read();
  }

  void check_on(const Route& route, const GemvProblem& problem) {
    const std::string fault = problem.fault_in(run_on(route, problem));
    if (!fault.empty()) fail(fault + " on " + route.name);
  }

  // Every CPU route that differs at this size; or device memory, and sometimes one of the slower routes.
  void check_gemv(const GemvNumbers& numbers, int64_t count, const GemvLayout& layout) {
    if (thinned_out()) return;
    const GemvProblem problem(numbers, count, layout);
    if (side() == Side::kGpu) {
      check_on(routes_.front(), problem);
      if (slow_turns_.below(12) == 0) check_on(slow_turns_.pick(routes_), problem);
      return;
    }
    const bool threaded = static_cast<int64_t>(problem.a.size()) >= kBuiltThresholds.openmp_min_bytes;
    for (const Route& route : routes_) {
      if (threaded || route.threads == 1) check_on(route, problem);
    }
  }

  // By rows and by columns.
  void check_both_ways(const GemvNumbers& numbers, int64_t count, Layout layout) {
    for (const magma_trans_t trans : {MagmaNoTrans, kTransposes.at(random().between(1, 2))})
      check_gemv(numbers, count, GemvLayout::drawn(trans, layout, random()));
  }
  void check_both_ways(const GemvNumbers& numbers, int64_t count) {
    check_both_ways(numbers, count, random().pick(kLayouts));
  }

  GemvNumbers draw(const char* kind, Scaling scaling, int64_t rows, int64_t length) {
    return draw_gemv(precision(), kind_named(kind), scaling, rows, length, random());
  }

 private:
  std::vector<Route> routes_ = routes(std::get<Side>(GetParam()));
  Random slow_turns_{3};
};

}  // namespace pumice::test
