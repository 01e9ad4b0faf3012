// The elementwise operation that changes precision.
#pragma once

#include <cfloat>

#include "magmablas/common/half.hpp"
#include "magmablas/updates/ops/elementwise.hpp"

// Instantiates run_on_cpu or run_on_gpu for every conversion.
#define PUMICE_INSTANTIATE_CONVERSIONS(run)                                               \
  template bool run(const Executor&, const Conversion<Half, float>&);                     \
  template bool run(const Executor&, const Conversion<float, Half>&);                     \
  template bool run(const Executor&, const Conversion<float, double>&);                   \
  template bool run(const Executor&, const Conversion<double, float>&);                   \
  template bool run(const Executor&, const Conversion<Complex<float>, Complex<double>>&); \
  template bool run(const Executor&, const Conversion<Complex<double>, Complex<float>>&)

namespace pumice::updates {

template <class From, class To>
struct Convert : Uses<Access::kRead, Access::kWrite> {
  static constexpr bool kChecksRange = sizeof(To) < sizeof(From);

  // As in LAPACK, Inf is out of range and NaN is not.
  static PUMICE_HD bool out_of_range(From x) {
    constexpr float kMax = std::is_same_v<To, Half> ? Half::kMax : FLT_MAX;
    return magnitude(real_part(x)) > kMax || magnitude(imag_part(x)) > kMax;
  }

  PUMICE_HD void operator()(From& x, To& y) const {
    if constexpr (std::is_same_v<From, Half>) {
      y = to_float(x);
    } else if constexpr (std::is_same_v<To, Half>) {
      y = to_half(x);
    } else {
      y = from_parts<To>(static_cast<RealOf<To>>(real_part(x)), static_cast<RealOf<To>>(imag_part(x)));
    }
  }
};

// Running it tells whether an entry did not fit, so narrowing waits for the GPU.
template <class From, class To>
struct Conversion {
  Sweep<From, To> sweep;
};

template <class From, class To>
bool run_on_cpu(const Executor& executor, const Conversion<From, To>& job);
template <class From, class To>
bool run_on_gpu(const Executor& executor, const Conversion<From, To>& job);

}  // namespace pumice::updates
