#include "testing/unit/support/gemv_problem.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstring>
#include <sstream>

namespace pumice::test {
namespace {

using oracle::BigFloat;

constexpr int kScatteredBinades = 150;
constexpr int64_t kMostSteeringTerms = 16;
constexpr int64_t kFenceBytes = 256;

Value element_of(const Precision& precision, const Reals& reals, int64_t i) {
  return {reals[i * precision.parts], precision.is_complex() ? reals[(2 * i) + 1] : 0};
}

oracle::GemvEntry entry_of(const GemvNumbers& numbers, int64_t row, Value beta) {
  const int parts = numbers.precision.parts;
  const Value y = element_of(numbers.precision, numbers.y, row);
  return oracle::GemvEntry({parts,
                            numbers.length(),
                            numbers.rows.data() + (row * numbers.length() * parts),
                            numbers.x.data(),
                            {numbers.alpha.re, numbers.alpha.im},
                            {beta.re, beta.im},
                            {y.re, y.im}});
}

// Every NaN is the one that the library returns.
Value rounded(const Precision& precision, const oracle::GemvEntry& entry) {
  const auto [re, im] = precision.is_single() ? entry.rounded<float>() : entry.rounded<double>();
  return {std::isnan(re) ? kNan : re, std::isnan(im) ? kNan : im};
}

// The exponent of one factor, such that both are in range.
int share_of(const Precision& precision, int product_exponent, int margin, Random& random) {
  const int lowest = precision.min_exponent + margin;
  const int highest = precision.max_exponent - 1;
  const int exponent = std::clamp(product_exponent, 2 * lowest, 2 * highest);
  return random.between(std::max(lowest, exponent - highest), std::min(highest, exponent - lowest));
}

// Not 0, and of about that size. A complex one is sometimes real or imaginary.
Value draw_scalar(const Precision& precision, bool few_bits, int exponent, Random& random) {
  const auto part = [&] {
    const double significand =
        few_bits ? random.pick(std::array{1.0, 1.0, 1.5, 1.25}) : 1 + random.fraction();
    return precision.round(std::ldexp(random.sign() * significand, exponent));
  };
  const int64_t form = precision.is_complex() ? random.below(4) : 0;
  return {form == 1 ? 0 : part(), form == 0 ? 0 : part()};
}

void cancel_with_y(GemvNumbers& numbers, int64_t row) {
  const Precision& precision = numbers.precision;
  const Value product = rounded(precision, entry_of(numbers, row, {0}));
  const auto y = -std::complex(product.re, product.im) / std::complex(numbers.beta.re, numbers.beta.im);
  for (int part = 0; part < precision.parts; ++part) {
    const double real = precision.round(part == 0 ? y.real() : y.imag());
    if (std::isfinite(real)) numbers.y[(row * precision.parts) + part] = real;
  }
}

// gap /= alpha, which is exact only if alpha divides it.
void divide(std::array<BigFloat, 2>& gap, Value alpha) {
  BigFloat re(BigFloat::kWholeRange, alpha.re);
  BigFloat im(BigFloat::kWholeRange, alpha.im);
  BigFloat norm;
  BigFloat real_part;
  mpfr_fmma(norm.get(), re.get(), re.get(), im.get(), im.get(), MPFR_RNDN);
  mpfr_fmma(real_part.get(), gap[0].get(), re.get(), gap[1].get(), im.get(), MPFR_RNDN);
  mpfr_fmms(gap[1].get(), gap[1].get(), re.get(), gap[0].get(), im.get(), MPFR_RNDN);
  mpfr_div(gap[0].get(), real_part.get(), norm.get(), MPFR_RNDN);
  mpfr_div(gap[1].get(), gap[1].get(), norm.get(), MPFR_RNDN);
}

// At the places, x has falling powers of two and the row has zeros, which become the digits of what its sum
// lacks. A row that cannot reach its goal ends as near as those digits take it.
void steer_row(GemvNumbers& numbers, int64_t row, const std::vector<int64_t>& places, Goal goal) {
  const Precision& precision = numbers.precision;
  oracle::GemvEntry entry = numbers.entry(row);
  std::array<BigFloat, 2> gap{BigFloat(), BigFloat()};
  for (int part = 0; part < precision.parts; ++part) gap_to(precision, entry.part(part), goal, gap.at(part));
  divide(gap, numbers.alpha);
  BigFloat digit;
  for (const int64_t place : places) {
    const int exponent = std::ilogb(numbers.x[place * precision.parts]);
    for (int part = 0; part < precision.parts; ++part) {
      mpfr_div_2si(digit.get(), gap.at(part).get(), exponent, MPFR_RNDN);
      const double real = toward_zero(precision, digit);
      numbers.rows[(((row * numbers.length()) + place) * precision.parts) + part] = real;
      mpfr_sub_d(digit.get(), digit.get(), real, MPFR_RNDN);
      mpfr_mul_2si(gap.at(part).get(), digit.get(), exponent, MPFR_RNDN);
    }
  }
}

// Returns the places.
std::vector<int64_t> make_room_for_steering(GemvNumbers& numbers, int sum_exponent, Random& random) {
  const Precision& precision = numbers.precision;
  const int64_t length = numbers.length();
  const std::vector<int64_t> places =
      distinct_positions(std::min(steering_slots(length), kMostSteeringTerms), length, random);
  for (const int64_t place : places) {
    std::fill_n(&numbers.x[place * precision.parts], precision.parts, 0);
    numbers.x[place * precision.parts] =
        std::ldexp(1.0, std::clamp(sum_exponent / 2, precision.min_exponent, precision.max_exponent));
    sum_exponent -= precision.digits;
    for (int64_t row = 0; row < numbers.distinct_rows(); ++row)
      std::fill_n(&numbers.rows[((row * length) + place) * precision.parts], precision.parts, 0);
  }
  return places;
}

// Room for `span` elements between fences, with every real set to `filler`.
Bytes fenced(const Precision& precision, int64_t origin, int64_t span, double filler) {
  Bytes bytes = precision.encode({filler});
  const size_t size = origin + (span * precision.element_bytes()) + kFenceBytes;
  while (bytes.size() < size) {
    const size_t half = bytes.size();
    bytes.resize(std::min(2 * half, size));
    std::memcpy(&bytes[half], bytes.data(), bytes.size() - half);
  }
  return bytes;
}

// Element i of a BLAS vector, from its lowest address.
int64_t place_of(int64_t i, int64_t size, int64_t inc) { return (inc < 0 ? i - (size - 1) : i) * inc; }

}  // namespace

oracle::GemvEntry GemvNumbers::entry(int64_t row) const { return entry_of(*this, row, beta); }

GemvNumbers draw_gemv(const Precision& precision, const Kind& kind, Scaling scaling, int64_t rows,
                      int64_t length, Random& random) {
  const int parts = precision.parts;
  const bool any_size = scaling == Scaling::kWholeRange;
  const bool scaled = scaling != Scaling::kPlain && scaling != Scaling::kResidual;
  const auto scalar_exponent = [&](int product) {
    return any_size ? share_of(precision, product, 0, random) : (scaled ? random.between(-2, 1) : 0);
  };
  // Each operand's exponent follows from that of the result.
  const int top = top_exponent(precision, kind.scale, length * parts, random);
  const int of_alpha =
      any_size ? random.between(precision.min_exponent, precision.max_exponent - 1) : scalar_exponent(top);
  const int of_beta = scalar_exponent(top);
  const int of_sum = top - of_alpha;
  const int of_x = kind.scale == Scale::kUnit && !any_size ? 0 : share_of(precision, of_sum, 8, random);
  const auto reals = [&](int exponent, int64_t elements) {
    return fill(precision, kind, std::clamp(exponent, precision.min_exponent, precision.max_exponent - 1),
                kScatteredBinades, elements * parts, random);
  };
  GemvNumbers numbers{precision,
                      std::string(kind.name) + ", scaling " + std::to_string(int{uint8_t(scaling)}),
                      {1},
                      {0},
                      reals(of_sum - of_x, rows * length),
                      reals(of_x, length),
                      reals(top - of_beta, rows)};
  if (scaling == Scaling::kResidual) {
    numbers.alpha = {-1};
    numbers.beta = {1};
  } else if (scaled) {
    const bool few_bits = scaling == Scaling::kFewBits || (any_size && random.below(2) == 0);
    numbers.alpha = draw_scalar(precision, few_bits, of_alpha, random);
    numbers.beta = draw_scalar(precision, few_bits, of_beta, random);
  }

  const bool cancels =
      scaling == Scaling::kResidual || scaling == Scaling::kCancelling || (any_size && random.below(3) == 0);
  const auto places =
      kind.is_steered() ? make_room_for_steering(numbers, of_sum, random) : std::vector<int64_t>{};
  for (int64_t row = 0; row < rows; ++row) {
    if (cancels) cancel_with_y(numbers, row);
    Goal goal = kind.goal;
    // From misses that the fast pass can see to those that it cannot.
    goal.miss_bits = random.between(precision.digits + 2, goal.miss_bits);
    if (!places.empty()) steer_row(numbers, row, places, goal);
  }
  return numbers;
}

GemvLayout GemvLayout::drawn(magma_trans_t trans, Layout layout, Random& random) {
  GemvLayout drawn{trans};
  if (layout == Layout::kAligned) return drawn;
  drawn.pad = random.between(0, 3);
  for (int& reals : drawn.misalignment) reals = random.between(0, 7);
  if (layout == Layout::kStrided) {
    drawn.incx = random.pick(std::array{-3, -1, 1, 2});
    drawn.incy = random.pick(std::array{-2, -1, 3});
  }
  return drawn;
}

GemvProblem::GemvProblem(const GemvNumbers& numbers, int64_t count, const GemvLayout& layout)
    : precision_(numbers.precision),
      label_(numbers.label),
      alpha_(numbers.alpha.re, numbers.alpha.im),
      beta_(numbers.beta.re, numbers.beta.im),
      layout_(layout),
      m_(layout.trans == MagmaNoTrans ? count : numbers.length()),
      n_(layout.trans == MagmaNoTrans ? numbers.length() : count),
      lda_(std::max<int64_t>(m_, 1) + layout.pad) {
  // Not a NaN, which a stray write could leave as it was.
  constexpr double kAroundY = 1234.5;
  const int64_t length = numbers.length();
  const int64_t distinct = numbers.distinct_rows();
  const int64_t size = precision_.element_bytes();
  for (size_t i = 0; i < origins_.size(); ++i)
    origins_.at(i) = kFenceBytes + (int64_t{layout.misalignment.at(i)} * precision_.real_bytes);
  a = fenced(precision_, origins_[0], lda_ * n_, kNan);
  x = fenced(precision_, origins_[1], length * std::abs(layout.incx), kNan);
  y = wanted = fenced(precision_, origins_[2], count * std::abs(layout.incy), kAroundY);

  Reals rows = numbers.rows;
  for (size_t i = 1; i < rows.size() && precision_.is_complex() && layout.trans == MagmaConjTrans; i += 2)
    rows[i] = -rows[i];
  const Bytes stored_rows = precision_.encode(rows);
  const Bytes stored_y = precision_.encode(numbers.y);
  Bytes results(stored_y.size());
  for (int64_t row = 0; row < distinct; ++row)
    precision_.store(results.data(), row, rounded(precision_, numbers.entry(row)));

  for (int64_t j = 0; j < length; ++j) {
    precision_.store(&x[origins_[1]], place_of(j, length, layout.incx), element_of(precision_, numbers.x, j));
  }
  const int64_t row_step = (layout.trans == MagmaNoTrans ? 1 : lda_) * size;
  const int64_t step = (layout.trans == MagmaNoTrans ? lda_ : 1) * size;
  for (int64_t i = 0; i < count; ++i) {
    const int64_t row = i % distinct;
    std::byte* to = a.data() + origins_[0] + (i * row_step);
    const std::byte* from = stored_rows.data() + (row * length * size);
    for (int64_t j = 0; j < length; ++j) std::memcpy(to + (j * step), from + (j * size), size);
    const int64_t place = origins_[2] + (place_of(i, count, layout.incy) * size);
    std::memcpy(&y[place], &stored_y[row * size], size);
    std::memcpy(&wanted[place], &results[row * size], size);
  }
}

magma_int_t GemvProblem::run(const std::byte* a_copy, const std::byte* x_copy, std::byte* y_copy,
                             magma_queue_t queue) const {
  return form(precision_, magma_sgemv_exact, magma_dgemv_exact, magma_cgemv_exact, magma_zgemv_exact)(
      layout_.trans, m_, n_, alpha_, Typed(a_copy + origins_[0]), lda_, Typed(x_copy + origins_[1]),
      layout_.incx, beta_, Typed(y_copy + origins_[2]), layout_.incy, queue);
}

std::string GemvProblem::fault_in(const Bytes& got) const {
  if (std::memcmp(got.data(), wanted.data(), wanted.size()) == 0) return {};
  const int64_t byte = std::mismatch(got.begin(), got.end(), wanted.begin()).first - got.begin();
  const int64_t real = byte / precision_.real_bytes;
  const auto in = [&](const Bytes& bytes) { return hex(precision_.real().load(bytes.data(), real)); };
  std::ostringstream text;
  text << precision_.letter << "gemv_exact " << lapack_trans_const(layout_.trans) << " m=" << m_
       << " n=" << n_ << " lda=" << lda_ << " incx=" << layout_.incx << " incy=" << layout_.incy
       << " alpha=" << hex(to_value<magmaDoubleComplex>(alpha_))
       << " beta=" << hex(to_value<magmaDoubleComplex>(beta_)) << " misaligned by " << layout_.misalignment[0]
       << ',' << layout_.misalignment[1] << ',' << layout_.misalignment[2] << " [" << label_ << "]: real "
       << real - (origins_[2] / precision_.real_bytes) << " of y was " << in(y) << ", got " << in(got)
       << ", want " << in(wanted);
  return text.str();
}

}  // namespace pumice::test
