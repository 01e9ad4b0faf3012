#include "testing/support/inputs.hpp"

#include "testing/support/gpu.hpp"
#include "testing/support/library.hpp"
#include "testing/support/text.hpp"

namespace pumice::test {

std::string name(InputKind kind) {
  return std::string(split(kInputKindNames, '|').at(static_cast<size_t>(kind)));
}

void host_fill(const InputFormula& formula, std::byte* data) {
  constexpr int64_t kWorthThreads = 1 << 16;
  const int64_t elements = formula.elements();
#pragma omp parallel for schedule(static) if (elements >= kWorthThreads)
  for (int64_t i = 0; i < elements; ++i) formula.store(i, data);
}

void fill(const InputFormula& formula, const Buffer<>& buffer, magma_queue_t queue) {
  if (buffer.memory() >= Memory::kManaged && has_gpu()) {
    gpu_fill(formula, buffer.data(), queue);
  } else {
    host_fill(formula, buffer.data());
  }
}

}  // namespace pumice::test
