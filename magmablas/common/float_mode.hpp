// Error-free arithmetic needs round-to-nearest and gradual underflow, whatever the caller has set.
#pragma once

#ifdef __x86_64__
#include <xmmintrin.h>
#else
#include <cfenv>
#endif

namespace pumice::cpu {

// Puts back the caller's mode, traps and flags at the end.
class DefaultFloatMode {
 public:
#ifdef __x86_64__
  // fegetenv also saves the x87 state, which costs more than a short reduction does.
  DefaultFloatMode() : saved_(_mm_getcsr()) {
    if ((saved_ & ~kFlags) != kDefault) _mm_setcsr(kDefault);
  }
  ~DefaultFloatMode() {
    if (_mm_getcsr() != saved_) _mm_setcsr(saved_);
  }
#else
  DefaultFloatMode() {
    std::fegetenv(&saved_);
    std::fesetenv(FE_DFL_ENV);
  }
  ~DefaultFloatMode() { std::fesetenv(&saved_); }
#endif
  DefaultFloatMode(const DefaultFloatMode&) = delete;
  DefaultFloatMode& operator=(const DefaultFloatMode&) = delete;

 private:
#ifdef __x86_64__
  static constexpr unsigned kFlags = 0x3f;
  static constexpr unsigned kDefault = 0x1f80;
  unsigned saved_;
#else
  std::fenv_t saved_{};
#endif
};

// A compiler may move arithmetic across a change of mode, but not a call.
template <class Body>
[[gnu::noinline]] void call_out_of_line(const Body& body) {
  body();
}

template <class Body>
void in_default_float_mode(const Body& body) {
  const DefaultFloatMode mode;
  call_out_of_line(body);
}

}  // namespace pumice::cpu
