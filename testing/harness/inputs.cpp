#include "testing/harness/inputs.hpp"

#include "testing/harness/text.hpp"

namespace pumice::tester {

std::string name(InputKind kind) {
  return std::string(split(kInputKindNames, '|').at(static_cast<size_t>(kind)));
}

void host_fill(const InputFormula& formula, std::byte* data) {
  constexpr int64_t kWorthThreads = 1 << 16;
  const int64_t elements = formula.elements();
#pragma omp parallel for schedule(static) if (elements >= kWorthThreads)
  for (int64_t i = 0; i < elements; ++i) formula.store(i, data);
}

}  // namespace pumice::tester
