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
    : trial_(trial_of(key, order, sides.value_or(order))), queue_(queue) {
  for (const Bytes& array : trial_.make_arrays(1)) {
    const size_t i = inputs_.size();
    const Memory its_memory = trial_.shapes()[i].on_host ? Memory::kHost : memory;
    inputs_.emplace_back(its_memory, array, queue);
    places_.at(i) = trial_.place(i, arrays_.emplace_back(its_memory, array, queue).data());
  }
}

Contender DenseProblem::other(const std::function<void()>& call) const {
  const auto restore = [this] {
    for (size_t i = 0; i < arrays_.size(); ++i) arrays_[i].write(inputs_[i].data());
  };
  // On the host any route may wake the BLAS's threads, or OpenMP's for the copies.
  return {call, arrays_[0].memory() == Memory::kHost, restore};
}

Contender DenseProblem::ours(magma_route_t route) const {
  return other([this, route] {
    check_status(magma_queue_set_route(queue_, route), "forcing a route");
    const magma_int_t info = trial_.routine().ours(arguments(), places_, queue_);
    check_status(magma_queue_set_route(queue_, MagmaRouteAuto), "forcing a route");
    if (info != 0) throw std::runtime_error("info is " + std::to_string(info));
  });
}

Contender DenseProblem::host_library() const {
  return other([this] { trial_.routine().reference(arguments(), places_); });
}

}  // namespace pumice::test
