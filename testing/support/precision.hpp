// The four element types as a run-time value, so that most of the harness is compiled once.
#pragma once

#include <array>
#include <cstdint>

namespace pumice::tester {

enum class Precision : std::uint8_t { kS, kD, kC, kZ };

inline constexpr std::array kPrecisions{Precision::kS, Precision::kD, Precision::kC, Precision::kZ};

constexpr bool is_complex(Precision p) { return p == Precision::kC || p == Precision::kZ; }
constexpr bool is_single(Precision p) { return p == Precision::kS || p == Precision::kC; }
constexpr int parts(Precision p) { return is_complex(p) ? 2 : 1; }
constexpr int digits(Precision p) { return is_single(p) ? 24 : 53; }
constexpr int64_t real_bytes(Precision p) { return is_single(p) ? 4 : 8; }
constexpr int64_t element_bytes(Precision p) { return parts(p) * real_bytes(p); }
constexpr Precision real_of(Precision p) { return is_single(p) ? Precision::kS : Precision::kD; }
constexpr char letter(Precision p) { return "sdcz"[static_cast<int>(p)]; }

// Returns call(form) for the form that has this precision.
template <class Call, class S, class D, class C, class Z>
auto dispatch(Precision precision, Call call, S s, D d, C c, Z z) {
  if (precision == Precision::kS) return call(s);
  if (precision == Precision::kD) return call(d);
  return precision == Precision::kC ? call(c) : call(z);
}

}  // namespace pumice::tester
