// A square double-precision problem of a described routine, for timing it on several routes.
#pragma once

#include <optional>
#include <string_view>

#include "testing/routines/placed_trial.hpp"
#include "testing/support/timing.hpp"

namespace pumice::test {

class DenseProblem {
 public:
  // `queue` must be the default queue, whose forced route the factorisations obey. A solve has that many
  // right-hand `sides`, or else `order`.
  DenseProblem(std::string_view key, magma_int_t order, Memory memory, magma_queue_t queue,
               std::optional<magma_int_t> sides = {});
  DenseProblem(const DenseProblem&) = delete;
  DenseProblem& operator=(const DenseProblem&) = delete;

  [[nodiscard]] const Trial& trial() const { return trial_; }
  [[nodiscard]] const Places& places() const { return arrays_.places; }

  // Each restores the input first, untimed.
  [[nodiscard]] Contender ours(magma_route_t route = MagmaRouteAuto) const;
  [[nodiscard]] Contender host_library() const;
  [[nodiscard]] Contender other(const std::function<void()>& call) const;

 private:
  Trial trial_;
  magma_queue_t queue_;
  Memory memory_;
  PlacedTrial inputs_;
  PlacedTrial arrays_;
};

}  // namespace pumice::test
