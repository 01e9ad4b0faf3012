// rotg, which works on single numbers, on the host.
#pragma once

#include "control/memory/transfer.hpp"
#include "interface/arguments.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/updates/ops/rotation.hpp"

namespace pumice::updates {

template <class T>
void rotg(Caller caller, T* a, T* b, RealOf<T>* c, T* s) {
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
}

}  // namespace pumice::updates
