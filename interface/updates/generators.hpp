// rotg and larfg, which generate a rotation and a reflector.
#pragma once

#include "control/memory/scratch.hpp"
#include "control/memory/transfer.hpp"
#include "interface/updates/dispatch.hpp"
#include "magmablas/common/float_mode.hpp"
#include "magmablas/reductions/jobs.hpp"
#include "magmablas/reductions/ops/norms.hpp"
#include "magmablas/updates/ops/generators.hpp"

namespace pumice::updates {

// It works on single numbers, on the host.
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

// The norm of x, the scalars, then x scaled, with nothing brought back to the host in between.
template <class T>
void larfg(Caller caller, int64_t n, T* alpha, T* x, int64_t incx, T* tau) {
  require_size(n, 1);
  require_positive_stride(incx, 4);
  const Operand first = vector_operand(alpha, 1, 1, 2);
  const Operand last = vector_operand(tau, 1, 1, 5);
  if (n == 0) {
    run<T>(stream_through<T>(caller, {last}, 1), Fill<T>{{}, T{}}, vector_sweep(1, tau, 1, tau, 1));
    return;
  }
  const int64_t count = n - 1;
  require_apart(footprint_of(alpha, 1, 1), footprint_of(x, count, incx), 3);
  require_apart(footprint_of(x, count, incx), footprint_of(tau, 1, 1), 5);
  require_apart(footprint_of(alpha, 1, 1), footprint_of(tau, 1, 1), 5);
  const Call call = count == 0
                        ? stream_through<T>(caller, {first, last}, 1)
                        : stream_through<T>(caller, {first, vector_operand(x, count, incx, 3), last}, n);
  Scratch scope(call);
  auto* scratch = scope.take<ReflectorScratch<T>>(1);
  if (count > 0) call.run(WholeResult<Nrm2<T>>{{}, Lines<T>::of(as_rows(x, count, incx)), &scratch->norm});
  call.run(Reflection<T>{alpha, tau, x, count, incx, scratch});
  if (count > 0)
    run<T>(call, ScaleIndirect<T>{{}, &scratch->x_factors}, vector_sweep(count, x, incx, x, incx));
}

}  // namespace pumice::updates
