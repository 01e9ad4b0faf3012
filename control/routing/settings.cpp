#include "control/routing/settings.hpp"

#include <strings.h>

#include <atomic>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>
#include <utility>

#include "control/threads/isa.hpp"

namespace pumice {
namespace {

class Variable {
 public:
  constexpr Variable(const char* name, const char* expected) noexcept : name_(name), expected_(expected) {}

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

  int positive_or(int fallback) {
    const char* text = read();
    if (text == nullptr) return fallback;
    const char* end = text + std::strlen(text);
    int value = 0;
    if (std::from_chars(text, end, value).ptr == end && value > 0) return value;
    warn(text);
    return fallback;
  }

 private:
  [[nodiscard]] const char* read() const {
    const char* text = std::getenv(name_);
    return text != nullptr && *text != '\0' ? text : nullptr;
  }

  void warn(const char* text) {
    if (!warned_.exchange(true))
      std::fprintf(stderr, "pumice: ignoring %s=%s: expected %s\n", name_, text, expected_);
  }

  const char* name_;
  const char* expected_;
  std::atomic<bool> warned_{false};
};

Variable route_variable("MAGMA_ROUTE", "auto, cpu or gpu");
Variable math_variable("MAGMA_MATH", "repeatable or vendor");
Variable log_variable("MAGMA_LOG", "0 or 1");
Variable isa_variable("MAGMA_ISA", "generic, avx2 or avx512");
Variable gpus_variable("MAGMA_NUM_GPUS", "a positive integer");

std::atomic<magma_route_t> route{MagmaRouteAuto};
std::atomic<magma_math_t> math{MagmaMathRepeatable};
std::atomic<bool> log_calls{false};

}  // namespace

void load_settings() {
  route = route_variable.one_of<magma_route_t>(
      {{"auto", MagmaRouteAuto}, {"cpu", MagmaRouteCPU}, {"gpu", MagmaRouteGPU}});
  math =
      math_variable.one_of<magma_math_t>({{"repeatable", MagmaMathRepeatable}, {"vendor", MagmaMathVendor}});
  log_calls = log_variable.one_of<bool>({{"0", false}, {"1", true}});
  cap_isa(
      isa_variable.one_of<Isa>({{"avx512", Isa::kAvx512}, {"avx2", Isa::kAvx2}, {"generic", Isa::kGeneric}}));
}

magma_route_t environment_route() { return route.load(std::memory_order_relaxed); }

magma_math_t environment_math() { return math.load(std::memory_order_relaxed); }

bool logging() { return log_calls.load(std::memory_order_relaxed); }

int requested_gpus() { return gpus_variable.positive_or(1); }

}  // namespace pumice
