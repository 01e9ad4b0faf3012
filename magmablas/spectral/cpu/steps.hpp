// Shares a step's items among host threads.
#pragma once

#include "magmablas/dense/cpu/crew.hpp"
#include "magmablas/spectral/ops/steps.hpp"

namespace pumice::spectral {

template <class Step>
void run_on_cpu(const Executor& executor, const Each<Step>& job) {
  // A term with a division takes about as long as this many of a product's multiply-adds.
  constexpr double kCostOfTerm = 32;
  const double terms = kCostOfTerm * static_cast<double>(job.items) * static_cast<double>(job.length);
  dense::Crew::of<double>(executor, terms, 0).share_out(job.items, 1, [&](Range items) {
    const Step step = job.step;  // which no store can change
    for (auto item = static_cast<int>(items.begin); item < items.end; ++item) step(HostLanes{}, item);
  });
}

}  // namespace pumice::spectral
