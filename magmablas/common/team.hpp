// The OpenMP threads of one call.
#pragma once

#include <cstdint>
#include <mutex>

#include "control/threads/parallel.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/common/views.hpp"

namespace pumice::cpu {

struct Worker {
  int rank;
  int size;
  std::mutex* shared;  // NULL in a team of one

  // An even, contiguous share.
  [[nodiscard]] Range share_of(Range all) const {
    if (size == 1) return all;
    const std::int64_t each = ceil_div(greater<std::int64_t>(all.size(), 0), size);
    return Range{all.begin + rank * each, all.begin + (rank + 1) * each}.within(all);
  }

  // Every worker must call it equally often. What any wrote before it, all can read after it.
  void barrier() const {
    if (size > 1) wait_for_team();
  }

  template <class Body>
  void exclusively(const Body& body) const {
    if (shared == nullptr) return body();
    const std::lock_guard lock(*shared);
    body();
  }
};

// Inlined for a team of one, a body's arrays would also lie on the stack under a larger team's first worker.
template <class Body>
[[gnu::noinline]] void as_worker(const Worker& worker, const Body& body) {
  body(worker);
}

// Runs body(worker) on each thread, of which there may be fewer than were asked for. The calling thread is
// already in the default floating-point mode.
template <class Body>
void on_team(Team team, const Body& body) {
  if (team.threads == 1) return as_worker({0, 1, nullptr}, body);
  std::mutex shared;
  in_parallel(team, [&](int rank, int size) {
    const DefaultFloatMode mode;
    as_worker({rank, size, &shared}, body);
  });
}

// Calls visit(piece) on consecutive pieces of `all`.
template <class Visit>
void for_each_piece(Range all, std::int64_t piece, const Visit& visit) {
  for (std::int64_t begin = all.begin; begin < all.end; begin += piece)
    visit(Range{begin, lesser(begin + piece, all.end)});
}

}  // namespace pumice::cpu
