#include "testing/support/precision.hpp"

#include <algorithm>
#include <cmath>

namespace pumice::test {

double Precision::smallest() const { return std::ldexp(1.0, min_exponent); }

double Precision::largest() const { return std::ldexp(2 - std::ldexp(1.0, 1 - digits), max_exponent); }

double Precision::ulp(double value) const {
  if (!std::isfinite(value)) return std::abs(value);
  return value == 0 ? smallest() : std::ldexp(1.0, std::max(std::ilogb(value) + 1 - digits, min_exponent));
}

Bytes Precision::encode(const Reals& reals) const {
  Bytes bytes(reals.size() * real_bytes);
  for (size_t i = 0; i < reals.size(); ++i) real().store(bytes.data(), static_cast<int64_t>(i), {reals[i]});
  return bytes;
}

Value Precision::load(const std::byte* array, int64_t i) const {
  const auto as = [&](auto zero) { return to_value(reinterpret_cast<const decltype(zero)*>(array)[i]); };
  return dispatch(*this, as, float{}, double{}, Complex<float>{}, Complex<double>{});
}

void Precision::store(std::byte* array, int64_t i, Value value) const {
  for (int part = 0; part < parts; ++part) {
    const double number = part == 0 ? value.re : value.im;
    if (is_single()) {
      reinterpret_cast<float*>(array)[(i * parts) + part] = static_cast<float>(number);
    } else {
      reinterpret_cast<double*>(array)[(i * parts) + part] = number;
    }
  }
}

}  // namespace pumice::test
