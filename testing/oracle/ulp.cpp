#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

#include "testing/oracle/oracle.hpp"

namespace pumice::oracle {
namespace {

template <class Bits, class R>
double steps_between(R a, R b) {
  if (std::isnan(a) || std::isnan(b)) {
    return std::isnan(a) && std::isnan(b) ? 0 : std::numeric_limits<double>::infinity();
  }
  const auto rank = [](R value) -> Bits {
    Bits bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    return std::signbit(value) ? ~bits : bits | ~(~Bits{0} >> 1);
  };
  return static_cast<double>(std::max(rank(a), rank(b)) - std::min(rank(a), rank(b)));
}

}  // namespace

double ulp_distance(float a, float b) { return steps_between<uint32_t>(a, b); }
double ulp_distance(double a, double b) { return steps_between<uint64_t>(a, b); }

}  // namespace pumice::oracle
