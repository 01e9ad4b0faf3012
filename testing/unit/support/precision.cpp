#include "testing/unit/support/precision.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "magmablas/rounding/modulus.hpp"

namespace pumice::test {
namespace {

template <class R>
Bytes encode_as(const Reals& reals) {
  Bytes bytes(reals.size() * sizeof(R));
  std::byte* next = bytes.data();
  for (const double real : reals) {
    const auto narrowed = static_cast<R>(real);
    std::memcpy(next, &narrowed, sizeof(R));
    next += sizeof(R);
  }
  return bytes;
}

template <class R>
double decode_as(const std::byte* bytes) {
  R real = 0;
  std::memcpy(&real, bytes, sizeof(R));
  return real;
}

}  // namespace

double Precision::smallest() const { return std::ldexp(1.0, min_exponent); }

double Precision::largest() const { return std::ldexp(2 - std::ldexp(1.0, 1 - digits), max_exponent); }

double Precision::ulp(double value) const {
  return value == 0 ? smallest() : std::ldexp(1.0, std::max(std::ilogb(value) + 1 - digits, min_exponent));
}

double Precision::modulus(double re, double im) const {
  if (is_single()) return pumice::modulus(Complex<float>{static_cast<float>(re), static_cast<float>(im)});
  return pumice::modulus(Complex<double>{re, im});
}

Bytes Precision::encode(const Reals& reals) const {
  return is_single() ? encode_as<float>(reals) : encode_as<double>(reals);
}

double Precision::decode(const std::byte* real) const {
  return is_single() ? decode_as<float>(real) : decode_as<double>(real);
}

}  // namespace pumice::test
