// The environment variables, and the instruction set that MAGMA_ISA caps. A value that is not understood gets
// one warning, and the default.
#include <strings.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "control/routing/routing.hpp"

namespace pumice {
namespace {

struct Variable {
  const char* name;
  const char* expected;
  std::atomic<bool> warned{false};

  // NULL if it is unset or empty.
  [[nodiscard]] const char* read() const {
    const char* text = std::getenv(name);
    return text != nullptr && *text != '\0' ? text : nullptr;
  }

  void warn(const char* text) {
    if (!warned.exchange(true))
      std::fprintf(stderr, "pumice: ignoring %s=%s: expected %s\n", name, text, expected);
  }

  // The first choice is the default.
  template <class Value>
  Value one_of(std::initializer_list<std::pair<const char*, Value>> choices) {
    if (const char* text = read()) {
      for (const auto& [word, value] : choices) {
        if (strcasecmp(text, word) == 0) return value;
      }
      warn(text);
    }
    return choices.begin()->second;
  }
};

Variable route{"MAGMA_ROUTE", "auto, cpu or gpu"};
Variable math{"MAGMA_MATH", "repeatable or vendor"};
Variable logs{"MAGMA_LOG", "0 or 1"};
Variable widest_isa{"MAGMA_ISA", "generic, avx2 or avx512"};
Variable gpus{"MAGMA_NUM_GPUS", "a positive integer"};

std::atomic<Isa> isa_in_use{Isa::kGeneric};

// Ahead of the caller's own static constructors, which may set a cap.
[[gnu::constructor(101)]] void start_uncapped() { isa_in_use.store(best_isa()); }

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

Isa active_isa() { return isa_in_use.load(std::memory_order_relaxed); }

void cap_isa(Isa cap) { isa_in_use.store(std::min(cap, best_isa()), std::memory_order_relaxed); }

const char* name_of(Isa isa) {
  constexpr const char* kNames[] = {"generic", "avx2", "avx512"};
  return kNames[static_cast<int>(isa)];
}

void load_settings() {
  default_route =
      route.one_of<magma_route_t>({{"auto", MagmaRouteAuto}, {"cpu", MagmaRouteCPU}, {"gpu", MagmaRouteGPU}});
  default_math =
      math.one_of<magma_math_t>({{"repeatable", MagmaMathRepeatable}, {"vendor", MagmaMathVendor}});
  logs_calls = logs.one_of<bool>({{"0", false}, {"1", true}});
  cap_isa(
      widest_isa.one_of<Isa>({{"avx512", Isa::kAvx512}, {"avx2", Isa::kAvx2}, {"generic", Isa::kGeneric}}));
}

int requested_gpus() {
  const char* text = gpus.read();
  if (text == nullptr) return 1;
  const char* end = text + std::strlen(text);
  if (int count = 0; std::from_chars(text, end, count).ptr == end && count > 0) return count;
  gpus.warn(text);
  return 1;
}

void log_call(const char* routine, std::int64_t size, Residency residency, Route taken) {
  std::fprintf(stderr, "pumice: %s size=%lld residency=%s route=%s threads=%d math=%s\n", routine,
               static_cast<long long>(size), name_of(residency),
               taken.processor == Processor::kGpu ? "gpu" : "cpu", taken.threads,
               std::exchange(vendor_has_run, false) ? "vendor" : "repeatable");
}

}  // namespace pumice
