// rotg and sqrt, which work on single numbers, on the host.
#include <cmath>
#include <complex>

#include "control/memory/transfer.hpp"
#include "interface/arguments.hpp"
#include "interface/edge.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/updates/ops/rotation.hpp"

namespace pumice::updates {
namespace {

template <class T>
void rotg(Caller caller, T* a, T* b, RealOf<T>* c, T* s) noexcept {
  reporting(caller.routine, [&] {
    require_pointer(a, 1);
    require_pointer(b, 2);
    require_pointer(c, 3);
    require_pointer(s, 4);
    const auto move = [&](auto* to, const auto* from) {
      pumice::copy(caller.routine, 1, to, from, {sizeof *to}, caller.queue, Completion::kFinished);
    };
    T x{};
    T y{};
    move(&x, a);
    move(&y, b);
    Rotation<T> rotation{};
    cpu::in_default_float_mode([&] {
      rotation = make_rotation(x, y);
      if constexpr (!kIsComplex<T>) y = packed_rotation(x, y, rotation);
    });
    move(a, &rotation.r);
    if constexpr (!kIsComplex<T>) move(b, &y);
    move(c, &rotation.c);
    move(s, &rotation.s);
  });
}

template <class T>
T complex_sqrt(T a) {
  const auto root = std::sqrt(std::complex(a.x, a.y));
  return {root.real(), root.imag()};
}

}  // namespace
}  // namespace pumice::updates

namespace updates = pumice::updates;
using pumice::inner;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define PUMICE_ROTG(name, T, R)                                       \
  extern "C" void name(T* a, T* b, R* c, T* s, magma_queue_t queue) { \
    updates::rotg({#name, queue}, inner(a), inner(b), c, inner(s));   \
  }
PUMICE_ROTG(magma_srotg, float, float)
PUMICE_ROTG(magma_drotg, double, double)
PUMICE_ROTG(magma_crotg, magmaFloatComplex, float)
PUMICE_ROTG(magma_zrotg, magmaDoubleComplex, double)
// NOLINTEND(bugprone-macro-parentheses)

float magma_ssqrt(float a) { return std::sqrt(a); }
double magma_dsqrt(double a) { return std::sqrt(a); }
magmaFloatComplex magma_csqrt(magmaFloatComplex a) { return updates::complex_sqrt(a); }
magmaDoubleComplex magma_zsqrt(magmaDoubleComplex a) { return updates::complex_sqrt(a); }
