// The OpenMP threads of one call.
#pragma once

#include <pthread.h>

#include <exception>

#include "control/threads/parallel.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/common/matrix.hpp"

namespace pumice::cpu {

struct Worker {
  int rank;
  int size;
  pthread_mutex_t* shared;  // NULL in a team of one

  // An even, contiguous share.
  [[nodiscard]] Range share_of(Range all) const {
    if (size == 1) return all;
    const std::int64_t each = ceil_div(greater<std::int64_t>(all.size(), 0), size);
    return Range{all.begin + rank * each, all.begin + (rank + 1) * each}.within(all);
  }

  // Deals turns to the workers forwards and then backwards, which balances turns that grow or shrink
  // steadily.
  [[nodiscard]] bool takes(std::int64_t turn) const {
    const auto place = static_cast<int>(turn % (2 * std::int64_t{size}));
    return lesser(place, (2 * size) - 1 - place) == rank;
  }

  // Every worker must call it equally often. What any wrote before it, all can read after it.
  void barrier() const {
    if (size > 1) wait_for_team();
  }

  // The body must not throw.
  template <class Body>
  void exclusively(const Body& body) const {
    if (shared != nullptr) pthread_mutex_lock(shared);
    body();
    if (shared != nullptr) pthread_mutex_unlock(shared);
  }
};

// Inlined for a team of one, a body's arrays would also lie on the stack under a larger team's first worker.
template <class Body>
[[gnu::noinline]] void as_worker(const Worker& worker, const void* body) {
  (*static_cast<const Body*>(body))(worker);
}

inline void on_several(Team team, void (*work)(const Worker&, const void*), const void* body) {
  pthread_mutex_t shared = PTHREAD_MUTEX_INITIALIZER;  // <mutex> is slow to compile
  std::exception_ptr failure;
  in_parallel(team, [&](int rank, int size) {
    const DefaultFloatMode mode;
    const Worker worker{rank, size, &shared};
    try {
      work(worker, body);
    } catch (...) {
      worker.exclusively([&] { failure = std::current_exception(); });
    }
  });
  if (failure) std::rethrow_exception(failure);
}

// Runs body(worker) in the default floating-point mode on each thread, of which there may be fewer than were
// asked for. A worker's exception is thrown again once all have ended, so a body with barriers must not
// throw.
template <class Body>
void on_team(Team team, const Body& body) {
  if (team.threads > 1) return on_several(team, as_worker<Body>, &body);
  const DefaultFloatMode mode;
  as_worker<Body>({0, 1, nullptr}, &body);
}

// Calls body(range) for one run of 0 ... count - 1 on each thread. A thread gets the same run on every call,
// so an iterative solver's vectors stay in its cache.
template <class Body>
void share_out(std::int64_t count, Team team, const Body& body) {
  on_team(team, [&](const Worker& worker) { body(worker.share_of({0, count})); });
}

// Calls visit(piece) on consecutive pieces of `all`.
template <class Visit>
void for_each_piece(Range all, std::int64_t piece, const Visit& visit) {
  for (std::int64_t begin = all.begin; begin < all.end; begin += piece)
    visit(Range{begin, lesser(begin + piece, all.end)});
}

}  // namespace pumice::cpu
