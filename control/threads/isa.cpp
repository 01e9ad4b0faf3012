#include "control/threads/isa.hpp"

#include <algorithm>
#include <atomic>

namespace pumice {
namespace {

std::atomic<Isa> active{Isa::kGeneric};

// Ahead of the caller's own static constructors, which may set a cap.
[[gnu::constructor(101)]] void start_uncapped() { active.store(best_isa()); }

}  // namespace

Isa best_isa() {
#ifdef __x86_64__
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("fma")) return Isa::kGeneric;
  const bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
  return avx512 ? Isa::kAvx512 : Isa::kAvx2;
#else
  return Isa::kGeneric;
#endif
}

Isa active_isa() { return active.load(std::memory_order_relaxed); }

void cap_isa(Isa cap) { active.store(std::min(cap, best_isa()), std::memory_order_relaxed); }

const char* name_of(Isa isa) {
  constexpr const char* kNames[] = {"generic", "avx2", "avx512"};
  return kNames[static_cast<int>(isa)];
}

}  // namespace pumice
