#include "testing/tune/dense_problem.hpp"

#include <stdexcept>

#include "testing/support/library.hpp"

namespace pumice::test {
namespace {

Trial trial_of(std::string_view key, magma_int_t order, magma_int_t columns) {
  Arguments a;
  a.m = a.k = order;
  a.n = columns;
  return {routine_named(key), a};
}

}  // namespace

DenseProblem::DenseProblem(std::string_view key, magma_int_t order, Memory memory, magma_queue_t queue,
                           std::optional<magma_int_t> sides)
    : trial_(trial_of(key, order, sides.value_or(order))),
      queue_(queue),
      memory_(memory),
      inputs_(trial_, trial_.make_arrays(1), memory, queue),
      arrays_(trial_, inputs_.read(), memory, queue) {}

Contender DenseProblem::other(const std::function<void()>& call) const {
  // On the host any route may wake the BLAS's threads, or OpenMP's for the copies.
  return {call, memory_ == Memory::kHost, [this] { arrays_.restore(inputs_); }};
}

Contender DenseProblem::ours(magma_route_t route) const {
  return other([this, route] {
    check_status(magma_queue_set_route(queue_, route), "forcing a route");
    const magma_int_t info = arrays_.call();
    check_status(magma_queue_set_route(queue_, MagmaRouteAuto), "forcing a route");
    if (info != 0) throw std::runtime_error("info is " + std::to_string(info));
  });
}

Contender DenseProblem::host_library() const {
  return other([this] { trial_.call_reference(places()); });
}

}  // namespace pumice::test
