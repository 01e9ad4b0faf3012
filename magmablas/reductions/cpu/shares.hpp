// Shares the items of some lines among a team.
#pragma once

#include <cstdint>

#include "magmablas/common/team.hpp"

namespace pumice::cpu {

// Calls visit(line, items) on this worker's share of some lines.
template <class ItemsOf, class Visit>
void for_own_share(const Worker& worker, Range lines, const ItemsOf& items_of, const Visit& visit) {
  // With this many lines a thread, assigning them round robin balances even a triangle.
  constexpr std::int64_t kTurns = 16;
  const bool deals = lines.size() >= 2 * kTurns * worker.size;
  const std::int64_t hand = deals ? lines.size() / (2 * kTurns * worker.size) : lines.size();
  for (std::int64_t first = lines.begin + (deals ? worker.rank * hand : 0); first < lines.end;
       first += worker.size * hand) {
    for (std::int64_t line = first; line < lesser(first + hand, lines.end); ++line)
      visit(line, deals ? items_of(line) : worker.share_of(items_of(line)));
  }
}

}  // namespace pumice::cpu
