// The calling thread's floating-point mode, set the way a caller of the library would set it.
#pragma once

#include <cfenv>

#ifdef __x86_64__
#include <xmmintrin.h>
#else
#include <fpu_control.h>
#endif

namespace pumice::test {

struct FloatMode {
  int rounding = FE_TONEAREST;
  bool flushes = false;  // subnormal inputs and results count as 0

  bool operator==(FloatMode other) const { return rounding == other.rounding && flushes == other.flushes; }
};

#ifdef __x86_64__
inline constexpr unsigned kFlushBits = 0x8040;
inline unsigned control_word() { return _mm_getcsr(); }
inline void set_control_word(unsigned word) { _mm_setcsr(word); }
// fegetround reads the x87 unit, which is not the one in use.
inline int rounding_of(unsigned word) { return static_cast<int>((word >> 3) & FE_TOWARDZERO); }
#else
inline constexpr unsigned kFlushBits = 1U << 24;
inline unsigned control_word() {
  fpu_control_t word = 0;
  _FPU_GETCW(word);
  return word;
}
inline void set_control_word(fpu_control_t word) { _FPU_SETCW(word); }
inline int rounding_of(unsigned /*word*/) { return std::fegetround(); }
#endif

inline FloatMode current_float_mode() {
  return {rounding_of(control_word()), (control_word() & kFlushBits) != 0};
}

inline void set_float_mode(FloatMode mode) {
  std::fesetround(mode.rounding);
  set_control_word((control_word() & ~kFlushBits) | (mode.flushes ? kFlushBits : 0));
}

}  // namespace pumice::test
