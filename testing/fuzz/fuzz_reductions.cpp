// A libFuzzer target: any reduction or exact gemv, on each instruction set, must have the oracle's bits.
#include <fuzzer/FuzzedDataProvider.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>

#include "control/routing/routing.hpp"
#include "testing/unit/support/gemv_problem.hpp"
#include "testing/unit/support/matrix_problem.hpp"

namespace pumice::test {
namespace {

template <class R, class Bits>
double from_bits(FuzzedDataProvider& input) {
  const auto bits = input.ConsumeIntegral<Bits>();
  R value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

// Any bits, or a few bits at any scale, which is what makes ties.
double next_number(const Precision& precision, FuzzedDataProvider& input) {
  if (input.ConsumeBool())
    return precision.is_single() ? from_bits<float, uint32_t>(input) : from_bits<double, uint64_t>(input);
  const int significand = input.ConsumeIntegralInRange(-128, 127);
  return precision.round(
      std::ldexp(significand, input.ConsumeIntegralInRange(precision.min_exponent, precision.max_exponent)));
}

Reduction next_call(const Precision& precision, FuzzedDataProvider& input) {
  const auto size = [&](int64_t low, int64_t high) { return input.ConsumeIntegralInRange(low, high); };
  if (input.ConsumeBool()) {
    const int64_t m = size(1, 70);
    const int64_t n = input.ConsumeBool() ? m : size(1, 70);
    const std::vector<Reduction> shapes = structures(precision, m, n, m + size(0, 3));
    Reduction call = shapes[size(0, static_cast<int64_t>(shapes.size()) - 1)];
    call.norm = kNorms.at(size(0, kNorms.size() - 1));
    return call;
  }
  const std::vector<Op> ops = vector_ops();
  Reduction call{ops.at(size(0, static_cast<int64_t>(ops.size()) - 1)), size(1, 600)};
  if (input.ConsumeBool()) {
    call.incx = size(-3, 3);
    call.incy = size(-3, 3);
  }
  if (call.op->batched != nullptr && input.ConsumeBool())
    call.batch = Batch{size(1, 9), size(-700, 700), size(-700, 700)};
  return call;
}

// The input picks a call and a kind of data, and the rest of it overwrites numbers in that data.
Problem next_problem(FuzzedDataProvider& input) {
  const Precision& precision = kPrecisions.at(input.ConsumeIntegralInRange(0, 3));
  const Reduction call = next_call(precision, input);
  const std::vector<Kind>& choices = kinds(call.op->term);
  Kind kind = choices[input.ConsumeIntegralInRange<size_t>(0, choices.size() - 1)];
  kind.goal.miss_bits -= input.ConsumeIntegral<uint8_t>();
  Random random(input.ConsumeIntegral<uint16_t>());
  const Misalignment misalignment{input.ConsumeIntegralInRange(0, 15), input.ConsumeIntegralInRange(0, 15)};
  const auto below = [&](int64_t count) { return input.ConsumeIntegralInRange<int64_t>(0, count - 1); };

  if (is_matrix(call.op)) {
    Matrix matrix(precision, call, misalignment.x);
    matrix.fill_and_steer(kind, random);
    while (input.remaining_bytes() > 0) {
      const std::array place{below(call.m), below(call.n), below(precision.parts)};
      matrix.at(place[0], place[1], static_cast<int>(place[2])) = next_number(precision, input);
    }
    return matrix.problem(kind.name);
  }
  Vectors vectors = make_batch(precision, {kind}, call.op->term, call.n, call.results(), random);
  while (input.remaining_bytes() > 0) {
    Reals& reals = has_y(call.op) && input.ConsumeBool() ? vectors.y : vectors.x;
    const int64_t place = below(static_cast<int64_t>(reals.size()));
    reals[place] = next_number(precision, input);
  }
  return vector_problem(precision, call, kind.name, vectors, misalignment);
}

// The same for a gemv, whose scalars are overwritten too.
GemvProblem next_gemv(FuzzedDataProvider& input) {
  const auto below = [&](size_t count) { return input.ConsumeIntegralInRange<size_t>(0, count - 1); };
  const Precision& precision = kPrecisions.at(below(kPrecisions.size()));
  const Kind& kind = kinds(Term::kProduct)[below(kinds(Term::kProduct).size())];
  const Scaling scaling = kScalings.at(below(kScalings.size()));
  const auto count = input.ConsumeIntegralInRange<int64_t>(1, 40);
  const auto length = input.ConsumeIntegralInRange<int64_t>(1, 200);
  const magma_trans_t trans = input.PickValueInArray({MagmaNoTrans, MagmaTrans, MagmaConjTrans});
  Random random(input.ConsumeIntegral<uint16_t>());
  const GemvLayout layout = GemvLayout::drawn(trans, kLayouts.at(below(kLayouts.size())), random);

  GemvNumbers numbers = draw_gemv(precision, kind, scaling, std::min<int64_t>(count, 3), length, random);
  while (input.remaining_bytes() > 0) {
    const double number = next_number(precision, input);
    if (input.ConsumeBool()) {
      Reals& reals = *input.PickValueInArray({&numbers.rows, &numbers.x, &numbers.y});
      reals[below(reals.size())] = number;
    } else if (!std::isinf(number)) {  // an infinite scalar may give either a NaN or an Inf
      Value& scalar = input.ConsumeBool() ? numbers.alpha : numbers.beta;
      (precision.is_complex() && input.ConsumeBool() ? scalar.im : scalar.re) = number;
    }
  }
  return {numbers, count, layout};
}

void check(const GemvProblem& problem, Isa isa) {
  Bytes y = problem.y;
  const magma_int_t status =
      problem.run(problem.a.data(), problem.x.data(), y.data(), magma_default_queue(0));
  const std::string fault = problem.fault_in(y);
  if (status == MAGMA_SUCCESS && fault.empty()) return;
  std::fprintf(stderr, "%s on %s: status %d\n", fault.c_str(), name_of(isa), static_cast<int>(status));
  std::abort();
}

void check(const Problem& problem, Isa isa) {
  const Caller caller(problem.precision, problem.calls[0]);
  const std::vector<Value>& wanted = problem.wanted[0];
  Bytes results(wanted.size() * caller.result_bytes(), std::byte{0xa5});
  const magma_int_t status = caller.status_form(problem.on_host(), results.data(), magma_default_queue(0));
  for (size_t k = 0; k < wanted.size(); ++k) {
    const Value got = caller.decode(results.data(), static_cast<int64_t>(k));
    if (status == MAGMA_SUCCESS && same(got, wanted[k])) continue;
    std::fprintf(stderr, "%s [%s] on %s: status %d, result %zu is %s, want %s\n", caller.describe().c_str(),
                 problem.label.c_str(), name_of(isa), static_cast<int>(status), k, hex(got).c_str(),
                 hex(wanted[k]).c_str());
    std::abort();
  }
}

template <class AnyProblem>
void check_each_isa(const AnyProblem& problem) {
  for (const Isa isa : {Isa::kGeneric, Isa::kAvx2, Isa::kAvx512}) {
    if (isa > best_isa()) break;
    cap_isa(isa);
    check(problem, isa);
  }
}

}  // namespace
}  // namespace pumice::test

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  return static_cast<int>(magma_init());
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace pumice::test;
  FuzzedDataProvider input(data, size);
  if (input.ConsumeIntegralInRange(0, 3) == 3) {
    check_each_isa(next_gemv(input));
  } else {
    check_each_isa(next_problem(input));
  }
  return 0;
}
