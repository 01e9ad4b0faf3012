// A square double-precision problem of a described routine, for timing it on several routes.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "testing/routines/routine.hpp"
#include "testing/support/memory.hpp"
#include "testing/support/timing.hpp"

namespace pumice::test {

class DenseProblem {
 public:
  // `queue` must be the default queue, whose forced route the factorisations obey. A solve has that many
  // right-hand `sides`, or else `order`.
  DenseProblem(std::string_view key, magma_int_t order, Memory memory, magma_queue_t queue,
               std::optional<magma_int_t> sides = {});

  [[nodiscard]] const Arguments& arguments() const { return trial_.arguments(); }
  [[nodiscard]] const Places& places() const { return places_; }

  // Each restores the input first, untimed.
  [[nodiscard]] Contender ours(magma_route_t route = MagmaRouteAuto) const;
  [[nodiscard]] Contender host_library() const;
  [[nodiscard]] Contender other(const std::function<void()>& call) const;

 private:
  Trial trial_;
  magma_queue_t queue_;
  std::vector<Buffer<>> inputs_;
  std::vector<Buffer<>> arrays_;
  Places places_;
};

}  // namespace pumice::test
