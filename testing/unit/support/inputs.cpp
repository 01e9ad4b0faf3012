#include "testing/unit/support/inputs.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "testing/oracle/exact_sum.hpp"

namespace pumice::test {
namespace {

constexpr int kWideBinades = 300;
constexpr int64_t kShortestGreedyTie = 16;

std::vector<Kind> make_kinds(bool with_cancellation) {
  std::vector<Kind> all{{"zeros", InputKind::kSignedZeros, Scale::kUnit},
                        {"constant", InputKind::kTenths, Scale::kUnit},
                        {"integers", InputKind::kLargeIntegers, Scale::kUnit},
                        {"uniform", InputKind::kUniform, Scale::kUnit},
                        {"huge", InputKind::kUniform, Scale::kHuge},
                        {"tiny", InputKind::kUniform, Scale::kTiny},
                        {"subnormal", InputKind::kUniform, Scale::kSubnormal},
                        {"any-scale", InputKind::kUniform, Scale::kAny},
                        {"sparse", InputKind::kSparse, Scale::kAny},
                        {"whole-range", InputKind::kScattered, Scale::kAny, {}, true},
                        {"rising", InputKind::kRising, Scale::kHuge},
                        {"falling", InputKind::kFalling, Scale::kHuge},
                        {"tie", InputKind::kUniform, Scale::kUnit, {Aim::kTie}},
                        {"above", InputKind::kUniform, Scale::kUnit, {Aim::kAbove}},
                        {"below", InputKind::kUniform, Scale::kUnit, {Aim::kBelow}},
                        {"integers-tie", InputKind::kLargeIntegers, Scale::kUnit, {Aim::kTie}},
                        {"wide-tie", InputKind::kScattered, Scale::kAny, {Aim::kTie}},
                        {"wide-above", InputKind::kScattered, Scale::kUnit, {Aim::kAbove}},
                        {"wide-below", InputKind::kScattered, Scale::kUnit, {Aim::kBelow}},
                        {"huge-tie", InputKind::kUniform, Scale::kHuge, {Aim::kTie}},
                        {"huge-above", InputKind::kScattered, Scale::kHuge, {Aim::kAbove}},
                        {"huge-below", InputKind::kScattered, Scale::kHuge, {Aim::kBelow}},
                        {"tiny-tie", InputKind::kUniform, Scale::kTiny, {Aim::kTie}},
                        {"tiny-above", InputKind::kScattered, Scale::kTiny, {Aim::kAbove}},
                        {"tiny-below", InputKind::kScattered, Scale::kTiny, {Aim::kBelow}},
                        {"subnormal-above", InputKind::kUniform, Scale::kSubnormal, {Aim::kAbove}},
                        {"subnormal-below", InputKind::kUniform, Scale::kSubnormal, {Aim::kBelow}},
                        {"whole-range-tie", InputKind::kScattered, Scale::kHuge, {Aim::kTie}, true},
                        {"whole-range-above", InputKind::kScattered, Scale::kAny, {Aim::kAbove}, true},
                        {"whole-range-below", InputKind::kScattered, Scale::kAny, {Aim::kBelow}, true}};
  if (with_cancellation) {
    all.insert(all.end(),
               {{"cancels-to-0", InputKind::kUniform, Scale::kUnit, {Aim::kZero}},
                {"cancels-to-0-wide", InputKind::kScattered, Scale::kAny, {Aim::kZero}, true},
                {"cancels-20-bits", InputKind::kUniform, Scale::kUnit, {Aim::kAbove, 20}},
                {"cancels-50-bits", InputKind::kUniform, Scale::kUnit, {Aim::kBelow, 50}},
                {"cancels-100-bits", InputKind::kUniform, Scale::kAny, {Aim::kTie, 100}},
                {"cancels-200-bits", InputKind::kScattered, Scale::kHuge, {Aim::kAbove, 200}},
                {"cancels-1000-bits", InputKind::kScattered, Scale::kHuge, {Aim::kBelow, 1000}, true}});
  }
  return all;
}

// Closing in on a tie of squares takes more terms than a very short vector has. The legs of a right triangle
// whose hypotenuse is odd and one bit too long take two.
void plant_triangle(const Precision& precision, Aim aim, Reals& x, Random& random) {
  const double multiple = random.below(2) == 0 ? 1 : 3;  // the tie then rounds down, or up
  const double side = std::sqrt(std::ldexp(1 / multiple, precision.digits));
  const double u = 2 * std::floor(side * (0.85 + (0.1 * random.fraction())) / 2);
  const double v = 1 + (2 * std::floor(side * (0.6 + (0.1 * random.fraction())) / 2));
  double largest = precision.smallest();
  for (const double real : x) largest = std::max(largest, std::abs(real));
  const int shift = std::max(std::ilogb(largest) - precision.digits, precision.min_exponent);
  const auto size = static_cast<int64_t>(x.size());
  const std::vector<int64_t> at = distinct_positions(std::min<int64_t>(size, 3), size, random);
  std::fill(x.begin(), x.end(), 0);
  x[at[0]] = std::ldexp(multiple * (u + v) * (u - v), shift);
  x[at[1]] = std::ldexp(-multiple * 2 * u * v, shift);
  if (aim == Aim::kAbove && size > 2) x[at[2]] = precision.smallest();
}

void steer_norm(const Precision& precision, Goal goal, Term term, Reals& x, Random& random) {
  const auto size = static_cast<int64_t>(x.size());
  if (term == Term::kSquare && goal.aim != Aim::kBelow && size >= 2 && size < kShortestGreedyTie) {
    plant_triangle(precision, goal.aim, x, random);
    return;
  }
  const int64_t slots = steering_slots(size);
  const std::vector<int64_t> at = distinct_positions(slots, size, random);
  for (const int64_t i : at) x[i] = 0;
  oracle::ExactSum& sum = oracle::cleared_sum();
  for (const double real : x) sum.add_product(std::abs(real), term == Term::kSquare ? std::abs(real) : 1);
  auto next = at.begin();
  for (const Factors step : steer(precision, term, sum.value(), goal, slots)) {
    x[*next++] = random.sign() * step.x;
  }
}

// A steering element has a real y and one nonzero part in x, so it moves just that part of the dot.
void steer_dot(const Precision& precision, const Kind& kind, Vectors& vectors, Random& random) {
  Reals& x = vectors.x;
  Reals& y = vectors.y;
  const int64_t parts = precision.parts;
  const int64_t n = static_cast<int64_t>(x.size()) / parts;
  const int64_t slots = steering_slots(n / parts);
  const std::vector<int64_t> at = distinct_positions(slots * parts, n, random);
  for (const int64_t i : at) {
    std::fill_n(&x[i * parts], parts, 0);
    std::fill_n(&y[i * parts], parts, 0);
  }
  for (int part = 0; part < parts; ++part) {
    oracle::ExactSum& sum = oracle::cleared_sum();
    for (size_t i = 0; i < x.size(); i += parts) {
      sum.add_product(x[i], y[i + part]);
      if (parts == 2) sum.add_product(x[i + 1], part == 0 ? -y[i + 1] : y[i]);
    }
    auto next = at.begin() + (part * slots);
    for (const Factors step : steer(precision, Term::kProduct, sum.value(), kind.goal, slots)) {
      x[(*next * parts) + part] = step.x;
      y[*next++ * parts] = step.y;
    }
  }
}

void steer_sum(const Precision& precision, Goal goal, Reals& x, Random& random) {
  const int64_t n = static_cast<int64_t>(x.size()) / precision.parts;
  for (int part = 0; part < precision.parts; ++part) {
    const std::vector<int64_t> at = distinct_positions(steering_slots(n), n, random);
    for (const int64_t i : at) x[(i * precision.parts) + part] = 0;
    oracle::ExactSum& sum = oracle::cleared_sum();
    for (size_t i = part; i < x.size(); i += precision.parts) sum.add(x[i]);
    auto next = at.begin();
    for (const Factors step : steer(precision, Term::kSigned, sum.value(), goal, steering_slots(n))) {
      x[(*next++ * precision.parts) + part] = step.x * step.y;
    }
  }
}

// Here it is the differences that cancel: y agrees with x in some leading bits, or in all.
void steer_difference(const Precision& precision, Goal goal, Vectors& vectors, Random& random) {
  auto& [x, y] = vectors;
  const auto size = static_cast<int64_t>(x.size());
  if (goal.aim == Aim::kZero) {
    y = x;
    return;
  }
  if (size < kShortestGreedyTie && goal.cancelled_bits == 0) {
    steer_norm(precision, goal, Term::kSquare, x, random);
    for (int64_t i = 0; i < size; ++i) y[i] = random.below(2) == 0 ? 0 : -std::exchange(x[i], 0);
    return;
  }
  for (int64_t i = 0; i < size && goal.cancelled_bits > 0; ++i) {
    y[i] = precision.round(x[i] + std::ldexp(y[i], -(goal.cancelled_bits % precision.digits)));
  }
  goal.cancelled_bits = 0;
  const std::vector<int64_t> at = distinct_positions(steering_slots(size), size, random);
  for (const int64_t i : at) x[i] = y[i] = 0;
  oracle::ExactSum& sum = oracle::cleared_sum();
  for (int64_t i = 0; i < size; ++i) sum.add_squared_difference(x[i], y[i]);
  auto next = at.begin();
  for (const Factors step : steer(precision, Term::kSquare, sum.value(), goal, steering_slots(size))) {
    const double difference = random.sign() * step.x;
    y[*next] = random.between(-1, 1) * difference;
    x[*next] = y[*next] + difference;
    ++next;
  }
}

bool can_cancel(Term term) { return term != Term::kAbsolute && term != Term::kSquare; }

}  // namespace

const std::vector<Kind>& kinds(Term term) {
  static const std::vector<Kind> of_norms = make_kinds(false);
  static const std::vector<Kind> of_dots = make_kinds(true);
  return can_cancel(term) ? of_dots : of_norms;
}

Kind kind_named(std::string_view name) {
  for (const Kind& kind : kinds(Term::kProduct)) {
    if (kind.name == name) return kind;
  }
  throw std::invalid_argument("no such kind of input");
}

std::vector<Kind> core_kinds(Term term) {
  std::vector<Kind> core;
  for (const char* name :
       {"uniform", "huge", "tiny", "tie", "wide-above", "wide-below", "huge-below", "tiny-above"}) {
    core.push_back(kind_named(name));
  }
  if (can_cancel(term)) core.push_back(kind_named("cancels-to-0"));
  return core;
}

int top_exponent(const Precision& precision, Scale scale, int64_t terms, Random& random) {
  const int highest = precision.max_exponent - 2 - std::ilogb(static_cast<double>(terms + 1));
  switch (scale) {
    case Scale::kHuge:
      return highest;
    case Scale::kTiny:
      return precision.min_exponent + (2 * precision.digits);
    case Scale::kSubnormal:
      return precision.min_exponent + 3;
    case Scale::kAny:
      return random.between(precision.min_exponent, highest);
    default:
      return 0;
  }
}

Reals fill(const Precision& precision, const Kind& kind, int top, int wide, int64_t count, Random& random) {
  const int depth = top - precision.min_exponent;
  const bool narrowed = kind.pattern == InputKind::kScattered && !kind.whole_range;
  const Spread spread{top, narrowed ? std::min(wide, depth) : depth};
  return InputFormula(kind.pattern, Role::kX, precision.real(), {count}, random.bits(), spread).values();
}

Vectors draw(const Precision& precision, const Kind& kind, Term term, int64_t reals, int64_t terms,
             Random& random) {
  const int top = top_exponent(precision, kind.scale, terms, random);
  const int wide = term == Term::kAbsolute || term == Term::kSigned ? kWideBinades : kWideBinades / 2;
  if (term == Term::kSquaredDifference)
    return {fill(precision, kind, top, wide, reals, random), fill(precision, kind, top, wide, reals, random)};
  if (term != Term::kProduct) return {fill(precision, kind, top, wide, reals, random), {}};
  // Any split of the product's scale between the factors that leaves both in range.
  const int lowest = precision.min_exponent + precision.digits;
  const int highest = precision.max_exponent - 1;
  const int top_x = kind.scale == Scale::kUnit
                        ? 0
                        : random.between(std::max(lowest, top - highest), std::min(highest, top - lowest));
  return {fill(precision, kind, top_x, wide, reals, random),
          fill(precision, kind, top - top_x, wide, reals, random)};
}

std::vector<int64_t> distinct_positions(int64_t count, int64_t size, Random& random) {
  std::vector<int64_t> positions;
  while (static_cast<int64_t>(positions.size()) < count) {
    const int64_t candidate = random.below(size);
    if (std::count(positions.begin(), positions.end(), candidate) == 0) positions.push_back(candidate);
  }
  return positions;
}

std::vector<int64_t> border_positions(int64_t size, int64_t most, Random& random) {
  std::vector<int64_t> borders;
  const auto add_around = [&](int64_t border) {
    for (const int64_t position : {border - 1, border}) {
      if (position > 0 && position < size - 1) borders.push_back(position);
    }
  };
  for (int64_t step = 1; step < size; step *= 2) {
    for (const int64_t border :
         {step, 3 * step, size / step * step, size / 3 / step * step, 2 * size / 3 / step * step}) {
      add_around(border);
    }
  }
  for (int64_t position = 0; position < size && size <= most; ++position) add_around(position);
  std::sort(borders.begin(), borders.end());
  borders.erase(std::unique(borders.begin(), borders.end()), borders.end());
  std::vector<int64_t> chosen{0, size - 1};
  const auto count = static_cast<int64_t>(borders.size());
  for (const int64_t k : distinct_positions(std::min(count, most - 2), count, random))
    chosen.push_back(borders[k]);
  return chosen;
}

int64_t steering_slots(int64_t size) { return std::min(3 * size / 4, kSteeringTerms); }

Vectors make_vectors(const Precision& precision, const Kind& kind, Term term, int64_t n, Random& random) {
  Vectors vectors = draw(precision, kind, term, n * precision.parts, n * precision.parts, random);
  if (!kind.is_steered()) return vectors;
  if (term == Term::kProduct) {
    steer_dot(precision, kind, vectors, random);
  } else if (term == Term::kSigned) {
    steer_sum(precision, kind.goal, vectors.x, random);
  } else if (term == Term::kSquaredDifference) {
    steer_difference(precision, kind.goal, vectors, random);
  } else {
    steer_norm(precision, kind.goal, term, vectors.x, random);
  }
  return vectors;
}

}  // namespace pumice::test
