// The elementwise operations. Each says what happens to one pair of entries, and how it uses the two
// operands.
#pragma once

#include <cfloat>
#include <variant>

#include "magmablas/common/half.hpp"
#include "magmablas/common/job.hpp"
#include "magmablas/updates/ops/rescale.hpp"
#include "magmablas/updates/ops/sweep.hpp"

// Instantiates run_on_cpu or run_on_gpu for every conversion.
#define PUMICE_INSTANTIATE_CONVERSIONS(run)                                               \
  template bool run(const Executor&, const Conversion<Half, float>&);                     \
  template bool run(const Executor&, const Conversion<float, Half>&);                     \
  template bool run(const Executor&, const Conversion<float, double>&);                   \
  template bool run(const Executor&, const Conversion<double, float>&);                   \
  template bool run(const Executor&, const Conversion<Complex<float>, Complex<double>>&); \
  template bool run(const Executor&, const Conversion<Complex<double>, Complex<float>>&)

namespace pumice::updates {

enum class Access : uint8_t { kNone, kRead, kWrite, kReadWrite };

template <Access kX, Access kY>
struct Uses {
  using Use = Uses;
  static constexpr bool kReadsX = kX == Access::kRead || kX == Access::kReadWrite;
  static constexpr bool kWritesX = kX == Access::kWrite || kX == Access::kReadWrite;
  static constexpr bool kReadsY = kY == Access::kReadWrite;
  // An operation that sets this has a function out_of_range(x), and the engine tells whether it ever held.
  static constexpr bool kChecksRange = false;
};

template <class T>
struct Fill : Uses<Access::kNone, Access::kWrite> {
  T value;
  PUMICE_HD void operator()(T& /*x*/, T& y) const { y = value; }
};

template <class T>
struct Copy : Uses<Access::kRead, Access::kWrite> {
  PUMICE_HD void operator()(T& x, T& y) const { y = x; }
};

template <class T>
struct Swap : Uses<Access::kReadWrite, Access::kReadWrite> {
  PUMICE_HD void operator()(T& x, T& y) const {
    const T old_x = x;
    x = y;
    y = old_x;
  }
};

template <class T, class Factor = T>
struct Scale : Uses<Access::kNone, Access::kReadWrite> {
  Factor alpha;
  PUMICE_HD void operator()(T& /*x*/, T& y) const { y = times(alpha, y); }
};

// Each part of y is multiplied by the same part of x.
template <class T>
struct ScaleParts : Uses<Access::kRead, Access::kReadWrite> {
  PUMICE_HD void operator()(T& x, T& y) const {
    y = from_parts<T>(real_part(x) * real_part(y), imag_part(x) * imag_part(y));
  }
};

template <class T>
struct ScaledCopy : Uses<Access::kRead, Access::kWrite> {
  T alpha;
  PUMICE_HD void operator()(T& x, T& y) const { y = times(alpha, x); }
};

template <class T>
struct Axpy : Uses<Access::kRead, Access::kReadWrite> {
  T alpha;
  PUMICE_HD void operator()(T& x, T& y) const { y = plus(times(alpha, x), y); }
};

template <class T>
struct Axpby : Uses<Access::kRead, Access::kReadWrite> {
  T alpha;
  T beta;
  PUMICE_HD void operator()(T& x, T& y) const { y = plus(times(alpha, x), times(beta, y)); }
};

template <class T, class Sine = T>
struct Rotate : Uses<Access::kReadWrite, Access::kReadWrite> {
  RealOf<T> c;
  Sine s;
  PUMICE_HD void operator()(T& x, T& y) const {
    const T old_x = x;
    x = plus(times(c, old_x), times(s, y));
    y = minus(times(c, y), times(conjugate(s), old_x));
  }
};

// Each part that is smaller than `least` in magnitude becomes 0.
template <class T>
struct ZeroBelow : Uses<Access::kNone, Access::kReadWrite> {
  RealOf<T> least;
  PUMICE_HD void operator()(T& /*x*/, T& y) const {
    const auto kept = [this](RealOf<T> part) { return magnitude(part) < least ? 0 : part; };
    y = from_parts<T>(kept(real_part(y)), kept(imag_part(y)));
  }
};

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

// Two factors whose product may be out of range.
template <class T>
struct Factors {
  RealOf<T> first;
  T second;
};

// Scales by factors that earlier work on the queue has left in memory.
template <class T>
struct ScaleIndirect : Uses<Access::kNone, Access::kReadWrite> {
  const Factors<T>* factors;
  PUMICE_HD void operator()(T& /*x*/, T& y) const {
    const Factors<T> by = *factors;
    y = times(by.second, times(by.first, y));
  }
};

// A number at an address, or else one that is known already.
template <class T>
struct Number {
  const T* address;
  T known;

  [[nodiscard]] PUMICE_HD T value() const { return address == nullptr ? known : *address; }
};

// A scalar that is worked out from numbers which earlier work on the queue has left in memory.
template <class T>
struct Ratio {
  T constant;
  Number<T> numerator;
  Number<T> denominator;

  // 0 / 0 is 0, so that an iteration which has converged exactly may go on without harm.
  [[nodiscard]] PUMICE_HD T value() const {
    const T above = numerator.value();
    const T below = denominator.value();
    return real_part(above) == 0 && imag_part(above) == 0 ? T{} : times(constant, quotient(above, below));
  }
};

// The engines run resolved(op), where a thread's entries share the work of finding the scalars.
template <class Op>
PUMICE_HD Op resolved(const Op& op) {
  return op;
}

template <class Plain, class T>
struct ByRatio : Plain::Use {
  Ratio<T> alpha;
};

template <class Plain, class T>
PUMICE_HD Plain resolved(const ByRatio<Plain, T>& op) {
  return {{}, op.alpha.value()};
}

template <class T>
struct AxpbyRatios : Axpby<T>::Use {
  Ratio<T> alpha;
  Ratio<T> beta;
};

template <class T>
PUMICE_HD Axpby<T> resolved(const AxpbyRatios<T>& op) {
  return {{}, op.alpha.value(), op.beta.value()};
}

template <class T, class... More>
using OperationsAnd =
    std::variant<Fill<T>, Copy<T>, Swap<T>, Scale<T>, ScaledCopy<T>, Axpy<T>, Axpby<T>, Rotate<T>,
                 ScaleIndirect<T>, ByRatio<Scale<T>, T>, ByRatio<ScaledCopy<T>, T>, AxpbyRatios<T>,
                 ZeroBelow<T>, ScaleParts<T>, More...>;

// Any operation between two arrays of T. To add one, write its struct and name it here.
template <class T>
using Operation =
    std::conditional_t<kIsComplex<T>, OperationsAnd<T, Scale<T, RealOf<T>>, Rotate<T, RealOf<T>>>,
                       OperationsAnd<T>>;

template <class T>
struct Elementwise {
  Operation<T> op;
  Sweep<T> sweep;
};

PUMICE_DECLARE_JOB(Elementwise);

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
