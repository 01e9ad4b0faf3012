#include "testing/unit/support/steering.hpp"

#include <algorithm>
#include <cmath>

namespace pumice::test {
namespace {

using oracle::BigFloat;

constexpr mpfr_prec_t kProductBits = 128;

int exponent_of(BigFloat& nonzero) { return static_cast<int>(mpfr_get_exp(nonzero.get())) - 1; }

void subtract(BigFloat& from, Factors factors) {
  BigFloat product(kProductBits, factors.x);
  mpfr_mul_d(product.get(), product.get(), factors.y, MPFR_RNDN);
  mpfr_sub(from.get(), from.get(), product.get(), MPFR_RNDN);
}

// Sets `target` to the sum whose result is the first midpoint past that of `sum`, if there is one.
bool next_midpoint(const Precision& precision, Term term, BigFloat& sum, int cancelled_bits,
                   BigFloat& target) {
  BigFloat result(kProductBits);
  mpfr_abs(result.get(), sum.get(), MPFR_RNDU);
  if (term == Term::kSquare) mpfr_sqrt(result.get(), result.get(), MPFR_RNDU);
  mpfr_div_2si(result.get(), result.get(), cancelled_bits, MPFR_RNDU);
  const double above =
      precision.is_single() ? mpfr_get_flt(result.get(), MPFR_RNDU) : mpfr_get_d(result.get(), MPFR_RNDU);
  if (!std::isfinite(above)) return false;
  mpfr_set_d(target.get(), precision.ulp(above), MPFR_RNDN);
  mpfr_div_2si(target.get(), target.get(), 1, MPFR_RNDN);
  mpfr_add_d(target.get(), target.get(), above, MPFR_RNDN);
  if (term == Term::kSquare) mpfr_sqr(target.get(), target.get(), MPFR_RNDN);
  mpfr_copysign(target.get(), target.get(), sum.get(), MPFR_RNDN);
  return true;
}

// The term by which a near miss misses.
Factors hair(const Precision& precision, Term term, BigFloat& target, int miss_bits) {
  const int exponent = exponent_of(target) - miss_bits;
  const bool linear = term == Term::kAbsolute || term == Term::kSigned;
  const double x = std::ldexp(1.0, std::max(linear ? exponent : exponent / 2, precision.min_exponent));
  const double y = linear ? 1 : x;
  return {x, mpfr_signbit(target.get()) != 0 ? -y : y};
}

// The largest term that does not overshoot the gap. The root of a square is cut to a multiple of 2^grain,
// which makes a run of them end with the gap closed exactly.
Factors largest_step(const Precision& precision, Term term, BigFloat& gap, int grain) {
  if (term == Term::kAbsolute || term == Term::kSigned) return {toward_zero(precision, gap), 1};
  BigFloat x(kProductBits);
  if (term == Term::kProduct) {
    const int half = std::clamp(exponent_of(gap) / 2, precision.min_exponent, precision.max_exponent);
    mpfr_div_2si(x.get(), gap.get(), half, MPFR_RNDZ);
    return {toward_zero(precision, x), std::ldexp(1.0, half)};
  }
  mpfr_sqrt(x.get(), gap.get(), MPFR_RNDZ);
  const double root = toward_zero(precision, x);
  const double cut = root - std::fmod(root, std::ldexp(1.0, std::max(grain, precision.min_exponent)));
  return {cut, cut};
}

}  // namespace

double toward_zero(const Precision& precision, BigFloat& value) {
  return precision.is_single() ? mpfr_get_flt(value.get(), MPFR_RNDZ) : mpfr_get_d(value.get(), MPFR_RNDZ);
}

void gap_to(const Precision& precision, BigFloat& sum, Goal goal, BigFloat& gap) {
  mpfr_set_zero(gap.get(), 1);
  if (mpfr_number_p(sum.get()) == 0) return;
  if (goal.aim != Aim::kZero && !next_midpoint(precision, Term::kProduct, sum, goal.cancelled_bits, gap))
    return;
  if (goal.aim == Aim::kAbove || goal.aim == Aim::kBelow) {
    const auto [x, y] = hair(precision, Term::kProduct, gap, goal.miss_bits);
    subtract(gap, {x, goal.aim == Aim::kAbove ? -y : y});
  }
  mpfr_sub(gap.get(), gap.get(), sum.get(), MPFR_RNDN);
}

std::vector<Factors> steer(const Precision& precision, Term term, BigFloat& sum, Goal goal, int64_t slots) {
  const auto [aim, cancelled_bits, miss_bits] = goal;
  std::vector<Factors> terms;
  if (aim == Aim::kNone || slots <= 0 || mpfr_number_p(sum.get()) == 0) return terms;
  BigFloat gap;
  if (aim != Aim::kZero && !next_midpoint(precision, term, sum, cancelled_bits, gap)) return terms;
  if (aim == Aim::kAbove) terms.push_back(hair(precision, term, gap, miss_bits));
  if (aim == Aim::kBelow) subtract(gap, hair(precision, term, gap, miss_bits));
  mpfr_sub(gap.get(), gap.get(), sum.get(), MPFR_RNDN);
  const bool takes_either_sign = term == Term::kProduct || term == Term::kSigned;
  if (mpfr_zero_p(gap.get()) != 0 || (!takes_either_sign && mpfr_signbit(gap.get()) != 0)) return terms;

  const int lowest_bit = exponent_of(gap) + 1 - static_cast<int>(mpfr_min_prec(gap.get()));
  const int grain = static_cast<int>(std::floor(lowest_bit / 2.0));
  while (static_cast<int64_t>(terms.size()) < slots && mpfr_zero_p(gap.get()) == 0) {
    const Factors step = largest_step(precision, term, gap, grain);
    if (step.x == 0) break;
    terms.push_back(step);
    subtract(gap, step);
  }
  return terms;
}

}  // namespace pumice::test
