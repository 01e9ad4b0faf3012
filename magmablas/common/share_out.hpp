// Shares a loop out among OpenMP threads.
#pragma once

#include <cstdint>

#include "magmablas/common/float_mode.hpp"
#include "magmablas/common/team.hpp"
#include "magmablas/common/views.hpp"

namespace pumice::cpu {

// Calls body(range) for one run of 0 ... count - 1 on each thread. A thread gets the same run on every call,
// so an iterative solver's vectors stay in its cache. All round as the GPU does, whatever mode the caller has
// set.
template <class Body>
void share_out(std::int64_t count, Team team, const Body& body) {
  in_default_float_mode(
      [&] { on_team(team, [&](const Worker& worker) { body(worker.share_of({0, count})); }); });
}

}  // namespace pumice::cpu
