// Shares a loop out among OpenMP threads.
#pragma once

#include <cstdint>

#include "magmablas/common/team.hpp"

namespace pumice::updates {

// Calls body(begin, end) for one run of 0 ... count - 1 on each thread. A thread gets the same run on every
// call, so an iterative solver's vectors stay in its cache. All round as the GPU does, whatever mode the
// caller has set.
template <class Body>
void share_out(int64_t count, int threads, const Body& body) {
  cpu::in_default_float_mode([&] {
    cpu::on_team(threads, [&](const cpu::Member& member) {
      const Range mine = member.share_of({0, count});
      body(mine.begin, mine.end);
    });
  });
}

}  // namespace pumice::updates
