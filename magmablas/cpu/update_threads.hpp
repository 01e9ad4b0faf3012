// Shares a loop out among OpenMP threads.
#pragma once

#include <algorithm>
#include <cstdint>

namespace pumice::layer {

// Calls body(begin, end) for one run of 0 ... count - 1 on each thread. A thread gets the same run on every
// call, so an iterative solver's vectors stay in its cache. One thread does not enter OpenMP at all.
template <class Body>
void share_out(int64_t count, int threads, const Body& body) {
  if (threads == 1) {
    body(int64_t{0}, count);
    return;
  }
  const int64_t each = (count + threads - 1) / threads;
#pragma omp parallel for num_threads(threads) schedule(static)
  for (int t = 0; t < threads; ++t) body(std::min(count, t * each), std::min(count, (t + 1) * each));
}

}  // namespace pumice::layer
