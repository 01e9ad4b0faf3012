#include "testing/support/input_formula.hpp"

#include <algorithm>
#include <array>

namespace pumice::test {

InputFormula::InputFormula(InputKind kind, Role role, Precision precision, const VectorSet& layout,
                           uint64_t seed, Spread spread)
    : kind_(kind),
      role_(role),
      layout_(layout),
      spread_(spread),
      key_(split_mix(seed)),
      single_(precision.is_single()),
      parts_(precision.parts),
      digits_(precision.digits) {
  // The tops and chain lengths span nearly the whole exponent range, and leave room for 2^32 terms.
  if (kind == InputKind::kOrthogonal && role == Role::kY && elements() > 0) projection_ = find_projection();
  if (kind == InputKind::kTies) plan_chains(1, 0);
  if (kind == InputKind::kSumMidpoint) plan_chains(single_ ? 11 : 32, single_ ? 90 : 700);
  if (kind == InputKind::kNormMidpoint) top_ = single_ ? 120 : 480;
}

Reals InputFormula::values() const {
  Reals all(reals());
  for (int64_t r = 0; r < reals(); ++r) all[r] = single_ ? static_cast<float>(value(0, r)) : value(0, r);
  return all;
}

// conj(x) . y / conj(x) . x, summed in a fixed number of pieces so that the thread count does not matter.
Complex<double> InputFormula::find_projection() const {
  struct Sums {
    long double re = 0;
    long double im = 0;
    long double squares = 0;
  };
  constexpr int kPieces = 64;
  std::array<Sums, kPieces> pieces{};
#pragma omp parallel for
  for (int piece = 0; piece < kPieces; ++piece) {
    Sums sums;
    const int64_t end = layout_.length * (piece + 1) / kPieces;
    for (int64_t i = layout_.length * piece / kPieces; i < end; ++i) {
      const auto entry = [&](Role role, int part) -> long double {
        return part < parts_ ? uniform(random_bits(role, 0, i * parts_ + part)) : 0;
      };
      const Complex<long double> x{entry(Role::kX, 0), entry(Role::kX, 1)};
      const Complex<long double> y{entry(Role::kY, 0), entry(Role::kY, 1)};
      sums.re += x.re * y.re + x.im * y.im;
      sums.im += x.re * y.im - x.im * y.re;
      sums.squares += x.re * x.re + x.im * x.im;
    }
    pieces[piece] = sums;
  }
  Sums all;
  for (const Sums& sums : pieces) all = {all.re + sums.re, all.im + sums.im, all.squares + sums.squares};
  return {static_cast<double>(all.re / all.squares), static_cast<double>(all.im / all.squares)};
}

void InputFormula::plan_chains(int longest_chain, int top) {
  top_ = top;
  chain_ = std::clamp<int64_t>(reals() - 1, 1, longest_chain);
  const auto chains = static_cast<double>(std::max<int64_t>((reals() - 1) / chain_, 1));
  const double ulp = std::ldexp(1.0, std::ilogb(chains) + 1 - digits_);
  // A midpoint that rounds down, so that settling one column of a matrix settles no other.
  to_midpoint_ = std::ldexp(2.5 * ulp - std::fmod(chains, 2 * ulp), top);
}

}  // namespace pumice::test
